//! Rows that ask what is where, and their answers.

use bitflags::bitflags;
use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use crate::base::layout::records;
use crate::base::{ActorId, DefId, TerrainId};
use crate::model::defs::BlockFlags;

/// What a query looks for. Shapes find every actor that overlaps them.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct QueryKind(pub u32);

impl QueryKind {
    /// The `limit` nearest, whose centres are within `radius` if that is not zero.
    pub const NEAREST: QueryKind = QueryKind(0);
    /// A circle of `radius`.
    pub const CIRCLE: QueryKind = QueryKind(1);
    /// A box of `half_size`, whose x axis lies along `direction`.
    pub const BOX: QueryKind = QueryKind(2);
    /// A slice of a circle of `radius`, `angle` wide, about `direction`.
    pub const CONE: QueryKind = QueryKind(3);
}

bitflags! {
    /// Switches of a query.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub struct QueryFlags: u32 {
        /// Only actors whose centres can be seen from `position`.
        const IN_SIGHT = 1;
    }
}

/// A search for living actors. They come nearest centre first, with ties broken by id.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Query {
    /// What it looks for.
    pub kind: QueryKind,
    /// Its switches.
    pub flags: QueryFlags,
    /// The set of teams to look among. It can't be empty.
    #[cfg_attr(api, required, holds(teams))]
    pub teams: u32,
    /// The most actors to find. 0 is all for a shape, and 1 for the nearest.
    #[cfg_attr(api, range(any))]
    pub limit: u32,
    /// An actor to pass over, or null.
    #[cfg_attr(api, nullable)]
    pub ignore: ActorId,
    /// Its centre.
    #[cfg_attr(api, range(point))]
    pub position: Vec2,
    /// Of any length. Zero is +x.
    #[cfg_attr(api, range(direction))]
    pub direction: Vec2,
    /// For a box.
    #[cfg_attr(api, range(length), narrowed)]
    pub half_size: Vec2,
    /// For the other kinds.
    #[cfg_attr(api, range(length), narrowed)]
    pub radius: f32,
    /// For a cone.
    #[cfg_attr(api, range(0, TAU))]
    pub angle: f32,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

/// An actor that a query found.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[non_exhaustive]
pub struct Found {
    /// The actor.
    #[cfg_attr(api, required)]
    pub actor: ActorId,
    /// The host's value on it.
    #[cfg_attr(api, holds(bits))]
    pub user: u64,
    /// Its centre.
    pub position: Vec2,
    /// From the query's position to that centre.
    pub distance: f32,
    /// Its radius.
    pub radius: f32,
    /// Its archetype.
    #[cfg_attr(api, required)]
    pub archetype: DefId,
    /// The row of the query that found it.
    pub query: u32,
}

bitflags! {
    /// Switches of a cast.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub struct CastFlags: u32 {
        /// Pass through terrain and walls.
        const IGNORE_TERRAIN = 1;
    }
}

/// A ray or a moving circle.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Cast {
    /// Where it starts.
    #[cfg_attr(api, range(point))]
    pub from: Vec2,
    /// Where it ends.
    #[cfg_attr(api, range(point))]
    pub to: Vec2,
    /// An actor to pass through, or null.
    #[cfg_attr(api, nullable)]
    pub ignore: ActorId,
    /// 0 for a ray.
    #[cfg_attr(api, range(length))]
    pub radius: f32,
    /// The set of teams whose living actors stop it. It may be empty.
    #[cfg_attr(api, holds(teams))]
    pub teams: u32,
    /// Its switches.
    pub flags: CastFlags,
    /// It is stopped by what blocks any of these. 0 stands for shots.
    pub blocks: BlockFlags,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

/// What stopped a cast.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct StruckKind(pub u32);

impl StruckKind {
    /// Nothing: it reached its end.
    pub const NOTHING: StruckKind = StruckKind(0);
    /// An actor.
    pub const ACTOR: StruckKind = StruckKind(1);
    /// Terrain.
    pub const TERRAIN: StruckKind = StruckKind(2);
    /// A wall of the sealed arena.
    pub const WALL: StruckKind = StruckKind(3);
    /// A tile.
    pub const TILE: StruckKind = StruckKind(4);
}

/// Where a cast stopped.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[non_exhaustive]
pub struct CastHit {
    /// What stopped it.
    pub kind: StruckKind,
    /// How much of the way it got, 0 to 1.
    pub fraction: f32,
    /// Its centre there.
    pub position: Vec2,
    /// The unit vector out of what stopped it, or zero.
    pub normal: Vec2,
    /// The actor, or null.
    #[cfg_attr(api, nullable)]
    pub actor: ActorId,
    /// The terrain, or null.
    #[cfg_attr(api, nullable)]
    pub terrain: TerrainId,
    /// The host's value on either.
    #[cfg_attr(api, holds(bits))]
    pub user: u64,
    /// The kind of the tile, or null.
    #[cfg_attr(api, nullable)]
    pub tile: DefId,
    /// The tile's column.
    pub tile_x: i32,
    /// The tile's row.
    pub tile_y: i32,
    /// Room to grow.
    #[doc(hidden)]
    pub reserved: u32,
}

records!(Query = 56, Found = 40, Cast = 40, CastHit = 48);
