//! Rows for a host's profiler.

use bytemuck::{Pod, Zeroable};

use crate::base::layout::records;

/// A part of a tick. Later releases may add stages, or move work between them.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
pub struct StageKind(pub u32);

impl StageKind {
    /// Removing the dead, and running effects' timers.
    pub const TIMERS: StageKind = StageKind(1);
    /// Spawning waves.
    pub const WAVES: StageKind = StageKind(2);
    /// Moving bodies.
    pub const BODIES: StageKind = StageKind(3);
    /// Steering the crowd.
    pub const STEERING: StageKind = StageKind(4);
    /// Sorting the crowd into its grid.
    pub const SORTING: StageKind = StageKind(5);
    /// Finding the crowd's touching pairs.
    pub const PAIRS: StageKind = StageKind(6);
    /// Pushing those pairs apart.
    pub const SEPARATION: StageKind = StageKind(7);
    /// Moving the crowd round bodies, terrain and walls.
    pub const OBSTACLES: StageKind = StageKind(8);
    /// Closing the room, and finding who is in which zone.
    pub const ROOM: StageKind = StageKind(9);
    /// Finding what projectiles will meet.
    pub const SWEEPS: StageKind = StageKind(10);
    /// Moving projectiles, and dealing their hits.
    pub const PROJECTILES: StageKind = StageKind(11);
    /// Pulsing areas.
    pub const AREAS: StageKind = StageKind(12);
    /// Contact damage, hazard zones and harmful tiles.
    pub const CONTACT: StageKind = StageKind(13);
    /// Firing emitters.
    pub const EMITTERS: StageKind = StageKind(14);
    /// Deaths, drops and bosses' phases.
    pub const DEATHS: StageKind = StageKind(15);
    /// Moving and collecting pickups.
    pub const PICKUPS: StageKind = StageKind(16);
    /// Starting and judging encounters.
    pub const ENCOUNTER: StageKind = StageKind(17);
    /// Building fields, and planning routes. Only a world with paths has it.
    pub const PATHS: StageKind = StageKind(18);
    /// Leaving states, and running scripts. Only a world with behaviours has it.
    pub const SCRIPTS: StageKind = StageKind(19);
}

/// The time that one stage of the last tick took.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[non_exhaustive]
pub struct StageTime {
    /// Which stage.
    pub stage: StageKind,
    /// Seconds of real time.
    pub seconds: f32,
}

records!(StageTime = 8);
