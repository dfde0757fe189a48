//! Rows that add and describe terrain.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use crate::base::TerrainId;
use crate::base::layout::records;
use crate::model::defs::{ShapeKind, TerrainKind};

/// A pillar, hazard zone, prop, piece or floater. Adding one reads the fields that its kind and shape use.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Terrain {
    /// Read only: its id.
    pub id: TerrainId,
    /// A value of the host's.
    pub user: u64,
    /// The health of a pillar or a prop.
    pub hp: f64,
    /// Read only: the health that it started with.
    pub max_hp: f64,
    /// Read only: the seconds that a hazard zone has been ticked for, to draw its pulse by.
    pub phase: f64,
    /// What it is.
    pub kind: TerrainKind,
    /// Pillars and hazard zones are circles.
    pub shape: ShapeKind,
    /// Its centre. A polygon is added with its corners' origin here, and read with its centroid.
    pub position: Vec2,
    /// Half a box's width and height.
    pub half_size: Vec2,
    /// A circle's radius. For other shapes, a read gives the distance to the furthest corner.
    pub radius: f32,
    /// How far a box or a polygon is turned.
    pub angle: f32,
    /// A hazard zone's damage a second.
    pub dps: f32,
    /// Read only: 0 for a broken pillar or prop, else 1.
    pub alive: u32,
    /// Where a polygon's corners begin in the array that is added with it.
    pub first_corner: u32,
    /// How many corners a polygon has, 3 to 16, wound either way.
    pub corner_count: u32,
    /// Read only: the chunk that a piece's centroid is in. Shifting the origin does not change it.
    pub chunk_x: i32,
    /// Read only: as `chunk_x`.
    pub chunk_y: i32,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

/// What one hazard zone does to a ship in one tick.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[non_exhaustive]
pub struct HazardHit {
    /// The zone.
    pub zone: TerrainId,
    /// The host's value on it.
    pub user: u64,
    /// Its damage a second, times the time.
    pub amount: f64,
}

records!(Terrain = 96, HazardHit = 24);
