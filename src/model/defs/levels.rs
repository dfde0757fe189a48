//! Levels, the kinds of tile that they are made of, and the names of their places.

use bitflags::bitflags;
use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::names::Names;
use super::terrain::{BlockFlags, Terrain};
use crate::base::layout::{records, size_field};
use crate::base::limits::{
    MAX_CORNERS, MAX_LEVEL_SIDE, MAX_RADIUS, MAX_TERRAIN, MAX_TILE_COORDINATE, MAX_TILES,
};
use crate::base::{DefId, DefKind, Result, check, serde_forms};

/// A kind of tile. With its defaults it is plain floor.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct TileDef {
    /// The size of this struct. The init function sets it.
    #[doc(hidden)]
    pub size: u32,
    /// Default: nothing.
    pub blocks: BlockFlags,
    /// The health of each tile, or 0 if it can't be broken. Default 0.
    #[cfg_attr(api, range(amount))]
    pub hp: f64,
    /// The kind that a broken one becomes, or null to leave its cell empty.
    #[cfg_attr(api, nullable)]
    pub breaks_into: DefId,
    /// Damage a second to a walker whose centre is on it, if hazard zones hurt that one. Default 0.
    #[cfg_attr(api, range(amount))]
    pub dps: f32,
    /// Multiplies the speed of a walker whose centre is on it. Default 1.
    #[cfg_attr(api, range(0, 100))]
    pub speed: f32,
    /// Zero.
    #[doc(hidden)]
    pub reserved: u32,
}

impl Default for TileDef {
    fn default() -> Self {
        Self { size: size_field::<Self>(), speed: 1.0, ..Self::zeroed() }
    }
}

impl TileDef {
    pub(super) fn check(&self, names: &Names) -> Result<()> {
        check::bits("blocks", self.blocks.bits(), BlockFlags::ALL.bits())?;
        check::amount("hp", self.hp)?;
        names.check_optional("breaks_into", self.breaks_into, &[DefKind::TILE])?;
        check::amount("dps", self.dps)?;
        check::range("speed", self.speed, 0.0, 100.0)?;
        check::reserved(self.reserved)
    }
}

bitflags! {
    /// Switches of a place.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub struct PlaceFlags: u32 {
        /// A player who enters its zone does not wake those who sleep there.
        const QUIET = 1;
    }
}

/// A name for markers, zones and doors, by which waves, groups and encounters find them in any level.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct PlaceDef {
    /// The size of this struct. The init function sets it.
    #[doc(hidden)]
    pub size: u32,
    /// Default: none.
    pub flags: PlaceFlags,
    /// The set of teams whose coming and going its zone reports, besides all players'. Default: none.
    #[cfg_attr(api, holds(teams))]
    pub teams: u32,
}

impl Default for PlaceDef {
    fn default() -> Self {
        Self { size: size_field::<Self>(), ..Self::zeroed() }
    }
}

impl PlaceDef {
    pub(super) fn check(&self, _: &Names) -> Result<()> {
        check::bits("flags", self.flags.bits(), PlaceFlags::all().bits())
    }
}

/// Sets a box of tiles to one kind, at its full health.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct TileFill {
    /// Its first column.
    #[cfg_attr(api, range(-MAX_TILE_COORDINATE, MAX_TILE_COORDINATE), narrowed)]
    pub x: i32,
    /// Its first row.
    #[cfg_attr(api, range(-MAX_TILE_COORDINATE, MAX_TILE_COORDINATE), narrowed)]
    pub y: i32,
    /// How many columns. 0 stands for 1.
    #[cfg_attr(api, range(0, MAX_LEVEL_SIDE))]
    pub width: u32,
    /// How many rows. 0 stands for 1.
    #[cfg_attr(api, range(0, MAX_LEVEL_SIDE))]
    pub height: u32,
    /// The kind, or null to empty them.
    #[cfg_attr(api, nullable)]
    pub kind: DefId,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl TileFill {
    /// Its first cell and its last.
    pub(crate) fn cells(&self) -> [glam::IVec2; 2] {
        let first = glam::ivec2(self.x, self.y);
        [first, first + glam::uvec2(self.width.max(1) - 1, self.height.max(1) - 1).as_ivec2()]
    }

    pub(crate) fn check_box(&self) -> Result<()> {
        let most = MAX_TILE_COORDINATE as i32;
        check::range("width", self.width, 0, MAX_LEVEL_SIDE)?;
        check::range("height", self.height, 0, MAX_LEVEL_SIDE)?;
        check::range("x", self.x, -most, most + 1 - self.width.max(1) as i32)?;
        check::range("y", self.y, -most, most + 1 - self.height.max(1) as i32)
    }

    pub(crate) fn check_all(fills: &[Self], names: &Names) -> Result<()> {
        check::rows(fills, |fill| {
            fill.check_box().and_then(|()| names.check_optional("kind", fill.kind, &[DefKind::TILE]))
        })?;
        let area = |fill: &Self| fill.width.max(1) as usize * fill.height.max(1) as usize;
        check::limit("tiles", fills.iter().map(area).fold(0, usize::saturating_add), MAX_TILES)
    }
}

bitflags! {
    /// Switches of a level.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub struct LevelFlags: u32 {
        /// It is meant to be drawn with +y upwards. In a file, its first row of text then has the greatest y.
        const Y_UP = 1;
    }
}

/// A level's grid. Default lengths are times the length scale.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct LevelDef {
    /// The size of this struct. The init function sets it.
    #[doc(hidden)]
    pub size: u32,
    /// Default: none.
    pub flags: LevelFlags,
    /// The width and the height of a tile. Default (32, 32).
    #[cfg_attr(api, range(1, MAX_RADIUS), scaled)]
    pub tile_size: Vec2,
    /// Where the tile (0, 0) has its least x and y. Default (0, 0).
    #[cfg_attr(api, range(point))]
    pub origin: Vec2,
    /// How many columns there are to draw. It bounds nothing. Default 0.
    #[cfg_attr(api, range(0, MAX_LEVEL_SIDE))]
    pub width: u32,
    /// The same for rows. Default 0.
    #[cfg_attr(api, range(0, MAX_LEVEL_SIDE))]
    pub height: u32,
}

impl LevelDef {
    /// The defaults at a length scale.
    pub fn new(length_scale: f32) -> Self {
        Self { size: size_field::<Self>(), tile_size: Vec2::splat(32.0 * length_scale), ..Self::zeroed() }
    }

    pub(crate) fn check(&self, scale: check::Scale) -> Result<()> {
        check::bits("flags", self.flags.bits(), LevelFlags::all().bits())?;
        check::range("tile_size.x", self.tile_size.x, scale.0, MAX_RADIUS as f32 * scale.0)?;
        check::range("tile_size.y", self.tile_size.y, scale.0, MAX_RADIUS as f32 * scale.0)?;
        scale.point("origin", self.origin)?;
        check::range("width", self.width, 0, MAX_LEVEL_SIDE)?;
        check::range("height", self.height, 0, MAX_LEVEL_SIDE)
    }
}

/// A level, with its lists.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Level {
    /// Its grid.
    #[serde(with = "serde_forms::record")]
    pub def: LevelDef,
    /// Its tiles, which are set in order. They lie in the columns and rows from 0 to 4095.
    #[serde(with = "serde_forms::rows")]
    pub tiles: Vec<TileFill>,
    /// Its shapes, markers, zones and doors.
    #[serde(with = "serde_forms::rows")]
    pub terrain: Vec<Terrain>,
    /// The corners of the polygons among those.
    #[serde(with = "serde_forms::values")]
    pub corners: Vec<Vec2>,
    #[doc(hidden)]
    #[serde(skip)]
    pub _non_exhaustive: (),
}

impl From<LevelDef> for Level {
    fn from(def: LevelDef) -> Self {
        Self { def, tiles: Vec::new(), terrain: Vec::new(), corners: Vec::new(), _non_exhaustive: () }
    }
}

impl Level {
    /// Drops all of a checked level's terrain that loading passes over, so that it leaves no trace in a hash.
    pub(crate) fn keep_what_is_used(&mut self) {
        let given = std::mem::take(&mut self.corners);
        self.terrain.iter_mut().for_each(|row| *row = row.used(&given, &mut self.corners));
    }

    pub(super) fn check(&self, names: &Names) -> Result<()> {
        self.def.check(names.scale())?;
        let within = |fill: &TileFill| {
            check::range("x", fill.x, 0, (MAX_LEVEL_SIDE - fill.width.max(1)) as i32)?;
            check::range("y", fill.y, 0, (MAX_LEVEL_SIDE - fill.height.max(1)) as i32)
        };
        TileFill::check_all(&self.tiles, names)
            .and_then(|()| check::rows(&self.tiles, within))
            .map_err(|error| error.within("tiles"))?;
        check::limit("things of terrain", self.terrain.len(), MAX_TERRAIN)?;
        check::limit("corners", self.corners.len(), MAX_TERRAIN * MAX_CORNERS)?;
        check::rows(&self.terrain, |row| row.check(names, &self.corners).map(drop))
            .map_err(|error| error.within("terrain"))
    }
}

records!(TileDef = 32, PlaceDef = 12, TileFill = 20, LevelDef = 32);
