//! Rows that describe tiles, the level, and what hazard zones do.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use crate::base::layout::records;
use crate::base::{DefId, TerrainId};
use crate::model::defs::BlockFlags;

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

/// One cell of the tile map.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[non_exhaustive]
pub struct Tile {
    /// The health that it has left, or 0 if it can't be broken.
    pub hp: f64,
    /// Its column.
    pub x: i32,
    /// Its row.
    pub y: i32,
    /// Its centre.
    pub position: Vec2,
    /// Its kind, or null if it is empty.
    #[cfg_attr(api, nullable)]
    pub kind: DefId,
    /// What it blocks.
    pub blocks: BlockFlags,
}

/// The level that is loaded, and the grid that tiles lie on.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[non_exhaustive]
pub struct LevelInfo {
    /// The level, or null.
    #[cfg_attr(api, nullable)]
    pub level: DefId,
    /// The width and the height of a tile.
    pub tile_size: Vec2,
    /// Where the tile (0, 0) has its least x and y. It follows shifts of the world's origin.
    pub origin: Vec2,
    /// How many squares of 64 by 64 tiles are in use.
    pub chunks: u32,
}

records!(HazardHit = 24, Tile = 32, LevelInfo = 24);
