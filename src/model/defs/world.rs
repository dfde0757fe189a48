//! A world's fixed settings, its rules of damage and its tuning curves.

use bitflags::bitflags;
use bytemuck::{Pod, Zeroable};

use crate::base::layout::{records, size_field};
use crate::base::limits::{MAX_PATH_REACH, MAX_ROWS};
use crate::base::{Result, check};

bitflags! {
    /// Switches of a world.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub struct WorldFlags: u32 {
        /// Never call the physics engine. Bodies then slide along terrain and pass through each other.
        const NO_PHYSICS = 1;
        /// Actors find their way round terrain, and waves, summons and drops appear only where a player can be reached.
        const PATHS = 2;
    }
}

/// The settings that a world keeps for life.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct WorldDef {
    /// The size of this struct. The init function sets it.
    #[doc(hidden)]
    pub size: u32,
    /// Default: none.
    pub flags: WorldFlags,
    /// The seed of all the world's randomness. Default 0.
    #[cfg_attr(api, holds(bits))]
    pub seed: u32,
    /// Ticks a second, 1 to 400. Default 60.
    #[cfg_attr(api, range(1, 400))]
    pub tick_rate: u32,
    /// The most ticks that adding time makes due at once. The rest is dropped. Default 8.
    #[cfg_attr(api, range(1, 10_000))]
    pub max_catch_up: u32,
    /// Scales every default length, tolerance and limit. 1 suits pixels, and 1/64 metres. Default 1.
    #[cfg_attr(api, range(1.0 / 4096.0, 1024))]
    pub length_scale: f32,
    /// The side of a terrain chunk. The default, 0, stands for 1024 times the length scale.
    #[cfg_attr(api, range(1, 1e6), scaled, also(0))]
    pub chunk_size: f32,
    /// Passes of crowd separation a tick, 1 to 16. More make a firmer crowd. Default 2.
    #[cfg_attr(api, range(1, 16))]
    pub crowd_passes: u32,
    /// A batch that would pass this many actors is refused. Default 100,000.
    #[cfg_attr(api, range(1, MAX_ROWS))]
    pub max_actors: u32,
    /// Shots past this many projectiles are not fired. Default 100,000.
    #[cfg_attr(api, range(1, MAX_ROWS))]
    pub max_projectiles: u32,
    /// Pickups past this many merge into others of their archetype. Default 2000.
    #[cfg_attr(api, range(1, MAX_ROWS / 2))]
    pub max_pickups: u32,
    /// With this many events unread, the world refuses to change until they are polled. Default 1,000,000.
    #[cfg_attr(api, range(1, 4 * MAX_ROWS))]
    pub max_events: u32,
    /// The side of the cells that paths are found on. The default, 0, stands for the shorter side of a tile.
    #[cfg_attr(api, range(1, 10_000), scaled, also(0))]
    pub path_cell: f32,
    /// How far from a target paths go on each axis, in cells. The default, 0, stands for 512.
    #[cfg_attr(api, range(0, MAX_PATH_REACH))]
    pub path_reach: u32,
    /// Seconds that a field takes to build. Actors reroute within twice this. The default, 0, stands for 0.25.
    #[cfg_attr(api, range(0, 10))]
    pub path_interval: f32,
}

impl Default for WorldDef {
    fn default() -> Self {
        Self {
            size: size_field::<Self>(),
            tick_rate: 60,
            max_catch_up: 8,
            length_scale: 1.0,
            crowd_passes: 2,
            max_actors: 100_000,
            max_projectiles: 100_000,
            max_pickups: 2000,
            max_events: 1_000_000,
            ..Self::zeroed()
        }
    }
}

impl WorldDef {
    /// The side of a chunk, with its default worked out.
    pub(crate) fn chunk_side(&self) -> f32 {
        if self.chunk_size > 0.0 { self.chunk_size } else { 1024.0 * self.length_scale }
    }

    pub(crate) fn check(&self) -> Result<()> {
        check::bits("flags", self.flags.bits(), WorldFlags::all().bits())?;
        check::range("tick_rate", self.tick_rate, 1, 400)?;
        check::range("max_catch_up", self.max_catch_up, 1, 10_000)?;
        check::range("length_scale", self.length_scale, 1.0 / 4096.0, 1024.0)?;
        if self.chunk_size != 0.0 {
            check::range("chunk_size", self.chunk_size, self.length_scale, 1e6 * self.length_scale)?;
        }
        check::range("crowd_passes", self.crowd_passes, 1, 16)?;
        check::range("max_actors", self.max_actors, 1, MAX_ROWS)?;
        check::range("max_projectiles", self.max_projectiles, 1, MAX_ROWS)?;
        check::range("max_pickups", self.max_pickups, 1, MAX_ROWS / 2)?;
        check::range("max_events", self.max_events, 1, 4 * MAX_ROWS)?;
        if self.path_cell != 0.0 {
            check::range("path_cell", self.path_cell, self.length_scale, 1e4 * self.length_scale)?;
        }
        check::range("path_reach", self.path_reach, 0, MAX_PATH_REACH)?;
        check::range("path_interval", self.path_interval, 0.0, 10.0)
    }
}

bitflags! {
    /// Switches of the rules.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub struct RuleFlags: u32 {
        /// The simulation reports its hits and changes no health. Damage that the host deals still lands.
        const REPORT_ONLY = 1;
        /// Shots rise over terrain that does not block flyers, to reach a flyer that is over it, or to leave one.
        const SHOTS_REACH_FLYERS = 2;
        /// A magnet does not pull a pickup through what blocks shots.
        const WALLS_STOP_MAGNETS = 4;
        /// A crowd pushes back on bodies by its mass, and so can hold one.
        const CROWDS_HOLD_BODIES = 8;
    }
}

/// Who can hurt whom. It may change at any time.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Rules {
    /// The size of this struct. Reading a world's rules sets it.
    #[doc(hidden)]
    pub size: u32,
    /// Default: none.
    pub flags: RuleFlags,
    /// The set of teams that hazard zones hurt, besides all players. Default: none.
    #[cfg_attr(api, holds(teams))]
    pub hazard_teams: u32,
    /// For each team, the set of teams that it hurts. Default: every team but itself.
    #[cfg_attr(api, holds(teams))]
    pub hurts: [u32; 32],
    /// What expressions read as `difficulty`. Default 0.
    #[cfg_attr(api, range(factor))]
    pub difficulty: f32,
}

impl Default for Rules {
    fn default() -> Self {
        Self { size: size_field::<Self>(), hurts: std::array::from_fn(|team| !(1 << team)), ..Self::zeroed() }
    }
}

impl Rules {
    pub(crate) fn check(&self) -> Result<()> {
        check::bits("flags", self.flags.bits(), RuleFlags::all().bits())?;
        check::factor("difficulty", self.difficulty)
    }
}

/// A tuning curve that a world can replace with its own points.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct CurveKind(pub u32);

impl CurveKind {
    /// Progress to enemy level.
    pub const ENEMY_LEVEL: CurveKind = CurveKind(0);
    /// Enemy level to a multiplier of strength.
    pub const ENEMY_LEVEL_MULT: CurveKind = CurveKind(1);
    /// Progress to a multiplier of the time between spawns.
    pub const SPAWN_DECAY: CurveKind = CurveKind(2);
    /// Distance from the origin to a multiplier of difficulty.
    pub const DISTANCE_DIFFICULTY: CurveKind = CurveKind(3);
    /// Player level to the experience that it takes.
    pub const XP_FOR_LEVEL: CurveKind = CurveKind(4);
    /// Progress to a multiplier of the spawn rate.
    pub const SPAWN_RATE: CurveKind = CurveKind(5);
}

records!(WorldDef = 48, Rules = 140);
