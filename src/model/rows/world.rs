//! Rows about a whole world: its state, its clock, the result of a batch, and what to draw.

use bitflags::bitflags;
use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use crate::base::DefId;
use crate::base::layout::records;
use crate::model::defs::ActorFlags;

/// What a batch did.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct Batch {
    /// Rows that were applied. For shots, the projectiles or areas that were made.
    pub applied: u32,
    /// Rows that were passed over, because they name something that is dead or gone.
    pub skipped: u32,
    /// Projectiles or areas that were not made, because the world is full.
    pub dropped: u32,
    /// Room to grow.
    #[doc(hidden)]
    pub reserved: [u32; 5],
}

/// What adding time to the clock gave.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[non_exhaustive]
pub struct Due {
    /// How many times to step now.
    pub ticks: u32,
    /// How far the clock is into the next tick, 0 to 1. Pass it on when you ask for render rows.
    pub alpha: f32,
    /// Game seconds that were thrown away, because they were past the catch-up limit.
    pub dropped: f64,
    /// Room to grow.
    #[doc(hidden)]
    pub reserved: [u32; 4],
}

/// How an encounter stands.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct OutcomeKind(pub u32);

impl OutcomeKind {
    /// None has started, or the host ended it.
    pub const NONE: OutcomeKind = OutcomeKind(0);
    /// It is being played.
    pub const RUNNING: OutcomeKind = OutcomeKind(1);
    /// It was won.
    pub const WON: OutcomeKind = OutcomeKind(2);
    /// It was lost.
    pub const LOST: OutcomeKind = OutcomeKind(3);
    /// It belongs to a zone, and no player has come in yet.
    pub const WAITING: OutcomeKind = OutcomeKind(4);
}

/// How one encounter of a zone stands.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[non_exhaustive]
pub struct ZoneEncounter {
    /// Seconds since it started, or 0 if it is not running.
    pub time: f64,
    /// The encounter.
    #[cfg_attr(api, required)]
    pub encounter: DefId,
    /// Its zone.
    #[cfg_attr(api, nullable)]
    pub zone: DefId,
    /// Whether it waits, runs or is over.
    pub outcome: OutcomeKind,
    /// How many of its own actors and their offspring are alive.
    pub actors: u32,
}

bitflags! {
    /// What is true of a world now.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub struct InfoFlags: u32 {
        /// It has a room.
        const HAS_ROOM = 1;
        /// That room is a sealed arena.
        const SEALED = 2;
        /// The health scan has found a dead player since the host last reset this.
        const PLAYER_DIED = 4;
        /// Its clock is paused.
        const PAUSED = 8;
    }
}

/// A world at a glance.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[non_exhaustive]
pub struct WorldInfo {
    /// Steps taken.
    pub tick: u64,
    /// The same, in game seconds.
    pub time: f64,
    /// Seconds since the running encounter started, or 0 if none is running.
    pub encounter_time: f64,
    /// The clock's time scale.
    pub time_scale: f64,
    /// The sum of all shifts of the origin, along x.
    pub origin_x: f64,
    /// The same along y.
    pub origin_y: f64,
    /// Grows by one each time that the chunk index changes.
    pub chunk_revision: u64,
    /// The set of event kinds that are on.
    #[cfg_attr(api, holds(events))]
    pub event_mask: u64,
    /// What is true of it now.
    pub flags: InfoFlags,
    /// The last encounter that started and belongs to no zone, or null.
    #[cfg_attr(api, nullable)]
    pub encounter: DefId,
    /// How that stands.
    pub outcome: OutcomeKind,
    /// Actors, the dead that are still readable included.
    pub actors: u32,
    /// Projectiles.
    pub projectiles: u32,
    /// Areas.
    pub areas: u32,
    /// Pickups.
    pub pickups: u32,
    /// Terrain of all kinds.
    pub terrain: u32,
    /// Waves that are not yet cleared.
    pub waves: u32,
    /// Events that are waiting to be polled.
    pub events: u32,
}

bitflags! {
    /// The kinds of thing that can be drawn. Rows come in this order, which suits drawing back to front.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub struct LayerFlags: u32 {
        /// Hazard zones.
        const HAZARDS = 1;
        /// Pillars, broken ones included.
        const PILLARS = 2;
        /// Props, pieces, floaters and doors. Read one's shape by its id.
        const OBSTACLES = 4;
        /// Areas. Their archetypes give their shapes.
        const AREAS = 8;
        /// Pickups.
        const PICKUPS = 16;
        /// Actors.
        const ACTORS = 32;
        /// Projectiles.
        const PROJECTILES = 64;
        /// All of these.
        const ALL = 127;
    }
}

/// One thing to draw, between the last two ticks.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[non_exhaustive]
pub struct RenderRow {
    /// The `bits` of its id.
    #[cfg_attr(api, holds(bits))]
    pub id: u64,
    /// The host's value on it.
    #[cfg_attr(api, holds(bits))]
    pub user: u64,
    /// Its centre. It never slides across a teleport.
    pub position: Vec2,
    /// The way that it faces, as a unit vector.
    pub facing: Vec2,
    /// Its radius.
    pub radius: f32,
    /// The share of its health that is left, or 1 if it has none. For an area, this rises from 0 during
    /// its warning, and is 1 from its first pulse. An open door has 0.
    pub health: f32,
    /// Seconds since it was last hit, or an area last pulsed: 1e9 if never. A hazard zone gives its phase.
    pub since_hit: f32,
    /// Its archetype. Terrain has its name here, or null.
    #[cfg_attr(api, nullable)]
    pub archetype: DefId,
    /// The one layer that it is in.
    pub layer: LayerFlags,
    /// An actor's flags.
    pub flags: ActorFlags,
    /// An actor's state, or null.
    #[cfg_attr(api, nullable)]
    pub state: DefId,
    /// How far through that it is, from 0 to 1, or its seconds in it if that has no set time. For a projectile that
    /// lands, how far along it is. For a ring or a beam, its width.
    pub progress: f32,
}

records!(WorldInfo = 104, ZoneEncounter = 24, RenderRow = 56);

impl Batch {
    /// A batch in which `applied` of `rows` took effect.
    pub(crate) fn tally(applied: usize, rows: usize) -> Self {
        Self { applied: applied as u32, skipped: (rows - applied) as u32, ..Self::default() }
    }
}
