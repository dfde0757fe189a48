//! The terrain as one class of actor meets it.

use std::sync::{MutexGuard, PoisonError};

use glam::{IVec2, Vec2, ivec2};

use super::atlas::Atlas;
use super::lattice::Lattice;
use crate::base::math::vector::greater;
use crate::rules::lookup::Lookup;
use crate::state::State;
use crate::state::patch::Node;
use crate::state::paths::{Class, Manner};

/// A class counts as this much of its radius, so that it fits a gap of just its width.
const SNUG: f32 = 0.99;

impl Lookup {
    /// The charts, up to date. The rest of the lookup must be so already.
    pub(crate) fn atlas(&self, state: &State) -> MutexGuard<'_, Atlas> {
        let mut atlas = self.atlas.lock().unwrap_or_else(PoisonError::into_inner);
        atlas.sync(state);
        atlas
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ground<'a> {
    pub(crate) state: &'a State,
    pub(crate) lookup: &'a Lookup,
    pub(crate) lattice: Lattice,
    pub(crate) class: Class,
}

impl<'a> Ground<'a> {
    /// For an actor of some radius.
    pub(crate) fn new(state: &'a State, lookup: &'a Lookup, radius: f32, manner: Manner) -> Self {
        let lattice = Lattice::of(state);
        Self { state, lookup, lattice, class: lattice.class(radius, manner) }
    }

    /// That of the class.
    pub(super) fn radius(&self) -> f32 {
        self.class.size as f32 * (self.lattice.side * SNUG / 8.0)
    }

    /// How deep a circle is in what stops the class, and the way out.
    pub(super) fn depth(&self, center: Vec2, radius: f32) -> Option<(f32, Vec2)> {
        let deepest = self.lookup.deepest_solid(self.state, center, radius, self.class.gait());
        deepest.map(|(depth, out, _)| (depth, out))
    }

    /// The nearest point at which a circle is within the arena, if there is one.
    pub(super) fn fenced(&self, center: Vec2, radius: f32) -> Vec2 {
        self.state.arena().map_or(center, |arena| arena.clamp(center, radius))
    }

    pub(crate) fn fits(&self, center: Vec2, radius: f32) -> bool {
        let radius = greater(radius * SNUG, self.lattice.side * 1e-4);
        self.fenced(center, radius) == center && self.depth(center, radius).is_none()
    }

    /// Whether the tile under a point brings the class to a stop.
    pub(super) fn stops(&self, point: Vec2) -> bool {
        let kind = self.state.tiles.kind(self.lookup.frame.cell(point));
        let walks = !self.class.manner.contains(Manner::FLIES);
        walks && !kind.is_null() && self.state.catalog.tables.tiles[kind].speed == 0.0
    }

    pub(crate) fn is_clear(&self, from: Vec2, to: Vec2, radius: f32) -> bool {
        self.lookup.first_solid(self.state, from, to - from, radius, self.class.gait()).is_none()
    }

    /// The nearest that a circle gets to a point by sliding from a spot.
    pub(crate) fn approach(&self, spot: Vec2, point: Vec2, radius: f32) -> Vec2 {
        let radius = greater(radius, self.lattice.side * 1e-3);
        let slid = |step: Vec2| spot + self.lookup.slide(self.state, spot, step, radius, self.class.gait()).0;
        match slid(point - spot) {
            end if end.distance(point) < self.lattice.side * 1e-3 && self.fits(point, radius) => point,
            end if end.distance(point) < spot.distance(point) && self.fits(end, radius) => end,
            _ => slid(Vec2::ZERO),
        }
    }

    /// The cell with the nearest spot that a circle at a point has a clear way to, among those up to `rings` away.
    /// The point's own cell comes first.
    pub(crate) fn anchor(
        &self,
        (point, radius): (Vec2, f32),
        rings: i32,
        mut node_at: impl FnMut(IVec2) -> Node,
    ) -> Option<IVec2> {
        let home = self.lattice.cell(point);
        let own = node_at(home);
        if own.is_open() && (own.is_regular() || self.is_clear(point, self.lattice.spot(home, own), radius)) {
            return Some(home);
        }
        (1..=rings).find_map(|ring| {
            let square = (-ring..=ring).flat_map(|y| (-ring..=ring).map(move |x| ivec2(x, y)));
            let mut best = (f32::MAX, None);
            for cell in square.filter(|at| at.abs().max_element() == ring).map(|at| home + at) {
                let node = node_at(cell);
                let spot = self.lattice.spot(cell, node);
                let squared = spot.distance_squared(point);
                if node.is_open() && squared < best.0 && self.is_clear(point, spot, radius) {
                    best = (squared, Some(cell));
                }
            }
            best.1
        })
    }

    /// How many rings away the nearest spot may be from a point in a corner.
    pub(crate) fn corner_rings(&self) -> i32 {
        1 + self.class.size as i32 / 8
    }
}
