//! Patterns: pillars and hazard zones laid out relative to a room.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::names::Names;
use super::terrain::TerrainKind;
use crate::base::check::{self, Scale};
use crate::base::layout::records;
use crate::base::limits::MAX_PARTS;
use crate::base::{Result, serde_forms};

/// How one part of a pattern places its things.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct LayoutKind(pub u32);

impl LayoutKind {
    /// One, at `from`.
    pub const POINT: LayoutKind = LayoutKind(0);
    /// `count`, evenly round `from` at `distance` times the room's radius, the first at `angle` from +x.
    pub const RING: LayoutKind = LayoutKind(1);
    /// `count`, evenly from `from` to `to`. A single one is midway.
    pub const ROW: LayoutKind = LayoutKind(2);
    /// `count` by `rows`, evenly over the box whose corners are `from` and `to`.
    pub const GRID: LayoutKind = LayoutKind(3);
    /// `count`, at random in that box and the room, `gap` clear of each other, of earlier parts and of the spawn.
    pub const SCATTER: LayoutKind = LayoutKind(4);
}

/// One part of a pattern. In a point, x is a share of the room's long half-extent and y of its short one.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct PatternPart {
    /// A pillar's health. Default 300.
    #[cfg_attr(api, range(health))]
    pub hp: f64,
    /// A pillar or a hazard zone.
    #[cfg_attr(api, required)]
    pub kind: TerrainKind,
    /// Default: one point.
    pub layout: LayoutKind,
    /// The radius of each. Default 30 for a pillar and 70 for a hazard zone, times the length scale.
    #[cfg_attr(api, range(radius))]
    pub radius: f32,
    /// A hazard zone's damage a second. Default 18.
    #[cfg_attr(api, range(amount))]
    pub dps: f32,
    /// See the layouts. Default (0, 0).
    #[cfg_attr(api, range(-4, 4))]
    pub from: Vec2,
    /// See the layouts. Default (0, 0).
    #[cfg_attr(api, range(-4, 4))]
    pub to: Vec2,
    /// See the layouts. Default 1.
    #[cfg_attr(api, range(1, MAX_PARTS))]
    pub count: u32,
    /// See the layouts. Default 1.
    #[cfg_attr(api, range(1, MAX_PARTS))]
    pub rows: u32,
    /// See the layouts. Default 0.5.
    #[cfg_attr(api, range(0, 4))]
    pub distance: f32,
    /// See the layouts. Default 0.
    #[cfg_attr(api, range(angle))]
    pub angle: f32,
    /// See the layouts. It is a length, from edge to edge. Default 0.
    #[cfg_attr(api, range(length))]
    pub gap: f32,
    /// A scatter's seed. The same seed gives the same layout in the same room. Default 0.
    #[cfg_attr(api, holds(bits))]
    pub seed: u32,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl PatternPart {
    /// The defaults for a pillar or a hazard zone, at a length scale.
    pub fn new(kind: TerrainKind, length_scale: f32) -> Self {
        let radius = if kind == TerrainKind::HAZARD { 70.0 } else { 30.0 } * length_scale;
        Self { hp: 300.0, kind, radius, dps: 18.0, count: 1, rows: 1, distance: 0.5, ..Self::zeroed() }
    }

    /// How many things it places.
    pub(crate) fn total(&self) -> usize {
        match self.layout {
            LayoutKind::POINT => 1,
            LayoutKind::GRID => self.count as usize * self.rows as usize,
            _ => self.count as usize,
        }
    }

    fn check(&self, scale: Scale) -> Result<()> {
        check::kind("kind", self.kind.0, TerrainKind::HAZARD.0)?;
        check::health("hp", self.hp)?;
        check::kind("layout", self.layout.0, LayoutKind::SCATTER.0)?;
        scale.radius("radius", self.radius)?;
        check::amount("dps", self.dps)?;
        check::vector("from", self.from, 4.0)?;
        check::vector("to", self.to, 4.0)?;
        check::range("count", self.count, 1, MAX_PARTS)?;
        check::range("rows", self.rows, 1, MAX_PARTS)?;
        check::range("distance", self.distance, 0.0, 4.0)?;
        check::angle("angle", self.angle)?;
        scale.length("gap", self.gap)
    }
}

/// A layout of pillars and hazard zones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pattern {
    /// Its parts, in the order that they are placed.
    #[serde(with = "serde_forms::rows")]
    pub parts: Vec<PatternPart>,
    #[doc(hidden)]
    #[serde(skip)]
    pub _non_exhaustive: (),
}

impl Pattern {
    pub(super) fn check(&self, names: &Names) -> Result<()> {
        check::limit("parts", self.parts.len(), MAX_PARTS)?;
        check::rows(&self.parts, |part| part.check(names.scale())).map_err(|error| error.within("parts"))?;
        let total = self.parts.iter().map(PatternPart::total).fold(0, usize::saturating_add);
        check::limit("things in a pattern", total, MAX_PARTS)
    }
}

records!(PatternPart = 64);
