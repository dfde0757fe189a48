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
    #[cfg_attr(api, read_only, required)]
    pub id: TerrainId,
    /// A value of the host's.
    #[cfg_attr(api, holds(bits))]
    pub user: u64,
    /// The health of a pillar or a prop.
    #[cfg_attr(api, range(health))]
    pub hp: f64,
    /// Read only: the health that it started with.
    #[cfg_attr(api, read_only)]
    pub max_hp: f64,
    /// Read only: the seconds that a hazard zone has been ticked for, to draw its pulse by.
    #[cfg_attr(api, read_only)]
    pub phase: f64,
    /// What it is.
    pub kind: TerrainKind,
    /// Pillars and hazard zones are circles.
    pub shape: ShapeKind,
    /// Its centre. A polygon is added with its corners' origin here, and read with its centroid.
    #[cfg_attr(api, range(point), narrowed)]
    pub position: Vec2,
    /// Half a box's width and height.
    #[cfg_attr(api, range(radius), narrowed)]
    pub half_size: Vec2,
    /// A circle's radius. For other shapes, a read gives the distance to the furthest corner.
    #[cfg_attr(api, range(radius))]
    pub radius: f32,
    /// How far a box or a polygon is turned.
    #[cfg_attr(api, range(angle))]
    pub angle: f32,
    /// A hazard zone's damage a second.
    #[cfg_attr(api, range(amount))]
    pub dps: f32,
    /// Read only: 0 for a broken pillar or prop, else 1.
    #[cfg_attr(api, read_only, holds(boolean))]
    pub alive: u32,
    /// Where a polygon's corners begin in the array that is added with it.
    #[cfg_attr(api, range(any), narrowed)]
    pub first_corner: u32,
    /// How many corners a polygon has, 3 to 16, wound either way.
    #[cfg_attr(api, range(3, MAX_CORNERS), narrowed)]
    pub corner_count: u32,
    /// Read only: the chunk that a piece's centroid is in. Shifting the origin does not change it.
    #[cfg_attr(api, read_only)]
    pub chunk_x: i32,
    /// Read only: as `chunk_x`.
    #[cfg_attr(api, read_only)]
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
    #[cfg_attr(api, required)]
    pub zone: TerrainId,
    /// The host's value on it.
    #[cfg_attr(api, holds(bits))]
    pub user: u64,
    /// Its damage a second, times the time.
    pub amount: f64,
}

records!(Terrain = 96, HazardHit = 24);
