//! Rows that ask what is where, and their answers.

use bitflags::bitflags;
use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use crate::base::layout::records;
use crate::base::{ActorId, DefId, TerrainId};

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
    pub teams: u32,
    /// The most actors to find. 0 is all for a shape, and 1 for the nearest.
    pub limit: u32,
    /// An actor to pass over, or null.
    pub ignore: ActorId,
    /// Its centre.
    pub position: Vec2,
    /// Of any length. Zero is +x.
    pub direction: Vec2,
    /// For a box.
    pub half_size: Vec2,
    /// For the other kinds.
    pub radius: f32,
    /// For a cone.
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
    pub actor: ActorId,
    /// The host's value on it.
    pub user: u64,
    /// Its centre.
    pub position: Vec2,
    /// From the query's position to that centre.
    pub distance: f32,
    /// Its radius.
    pub radius: f32,
    /// Its archetype.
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
    pub from: Vec2,
    /// Where it ends.
    pub to: Vec2,
    /// An actor to pass through, or null.
    pub ignore: ActorId,
    /// 0 for a ray.
    pub radius: f32,
    /// The set of teams whose living actors stop it. It may be empty.
    pub teams: u32,
    /// Its switches.
    pub flags: CastFlags,
    /// Zero.
    #[doc(hidden)]
    pub reserved: u32,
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
    pub actor: ActorId,
    /// The terrain, or null.
    pub terrain: TerrainId,
    /// The host's value on either.
    pub user: u64,
}

records!(Query = 56, Found = 40, Cast = 40, CastHit = 48);
