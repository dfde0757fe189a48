//! What runs a fight: waves, and encounters with their actors and goals.

use bitflags::bitflags;
use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::names::Names;
use super::rooms::{ArenaDef, ClosingRoomDef, RoomFlags, ShapeKind};
use crate::base::layout::{records, size_field};
use crate::base::limits::{MAX_PARTS, MAX_ROWS};
use crate::base::{DefId, DefKind, Result, check, serde_forms};

/// Where a wave puts what it spawns.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct PlaceKind(pub u32);

impl PlaceKind {
    /// On a ring of `distance` round a living player.
    pub const RING: PlaceKind = PlaceKind(0);
    /// Just inside the room's edge. With no room, on the ring.
    pub const ROOM_EDGE: PlaceKind = PlaceKind(1);
    /// Just outside the view that the host has set. With none, on the ring.
    pub const OUTSIDE_VIEW: PlaceKind = PlaceKind(2);
}

bitflags! {
    /// Switches of a wave, such as which progression curves it follows.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub struct WaveFlags: u32 {
        /// Multiply health and contact damage by the multiplier of the enemy level at its progress.
        const SCALE_STRENGTH = 1;
        /// Multiply `count` by the spawn rate at its progress and the player's distance from the origin.
        const SCALE_COUNT = 2;
        /// Multiply `interval` by the spawn decay at its progress.
        const SCALE_INTERVAL = 4;
        /// What its actors summon is its own too: it is not cleared while they live, and `max_alive` counts them.
        const COUNT_SUMMONS = 8;
    }
}

/// Timed spawns. Default lengths are times the length scale.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct WaveDef {
    /// The size of this struct. The init function sets it.
    #[doc(hidden)]
    pub size: u32,
    /// Default: none.
    pub flags: WaveFlags,
    /// An archetype of actors, or a pool of their names (and "nothing"). It must be set.
    #[cfg_attr(api, required)]
    pub spawn: DefId,
    /// Default: on a ring.
    pub place: PlaceKind,
    /// Seconds before its first spawn. Default 0.
    #[cfg_attr(api, range(seconds))]
    pub delay: f32,
    /// Seconds that it spawns for after that, or 0 for no limit. Default 0.
    #[cfg_attr(api, range(seconds))]
    pub seconds: f32,
    /// Seconds between spawns. Default 1.
    #[cfg_attr(api, range(seconds))]
    pub interval: f32,
    /// Actors in each spawn. Default 1.
    #[cfg_attr(api, range(1, MAX_ROWS))]
    pub count: u32,
    /// It stops after this many actors, or 0 for no limit. Default 0.
    #[cfg_attr(api, range(any))]
    pub total: u32,
    /// It holds back while this many of its actors are alive, or 0 for no limit. Default 0.
    #[cfg_attr(api, range(any))]
    pub max_alive: u32,
    /// The ring's radius. Default 800.
    #[cfg_attr(api, range(length))]
    pub distance: f32,
    /// The depth of the band that spawns are spread over. Default 100.
    #[cfg_attr(api, range(length))]
    pub depth: f32,
    /// Its actors further than this from every player are placed afresh, or 0 for never. Default 0.
    #[cfg_attr(api, range(length))]
    pub recall_distance: f32,
    /// Its progress at its first spawn. Default 0.
    #[cfg_attr(api, range(factor))]
    pub progress: f32,
    /// Progress gained each second. Default 0.
    #[cfg_attr(api, range(factor))]
    pub progress_rate: f32,
    /// It spawns at the markers or in the zone of this place, if there are any, whatever `place` says. Or null.
    #[cfg_attr(api, nullable)]
    pub at: DefId,
    /// A modifier that each of its actors starts with, a pool of their names (and "nothing") to draw from, or null.
    #[cfg_attr(api, nullable)]
    pub modifier: DefId,
}

impl WaveDef {
    /// The defaults at a length scale.
    pub fn new(length_scale: f32) -> Self {
        let (distance, depth) = (800.0 * length_scale, 100.0 * length_scale);
        Self { size: size_field::<Self>(), interval: 1.0, count: 1, distance, depth, ..Self::zeroed() }
    }

    pub(super) fn check(&self, names: &Names) -> Result<()> {
        let scale = names.scale();
        check::bits("flags", self.flags.bits(), WaveFlags::all().bits())?;
        names.check_choice("spawn", self.spawn, DefKind::ACTOR)?;
        check::kind("place", self.place.0, PlaceKind::OUTSIDE_VIEW.0)?;
        check::seconds("delay", self.delay)?;
        check::seconds("seconds", self.seconds)?;
        check::seconds("interval", self.interval)?;
        check::range("count", self.count, 1, MAX_ROWS)?;
        scale.length("distance", self.distance)?;
        scale.length("depth", self.depth)?;
        scale.length("recall_distance", self.recall_distance)?;
        check::factor("progress", self.progress)?;
        check::factor("progress_rate", self.progress_rate)?;
        names.check_optional("at", self.at, &[DefKind::PLACE])?;
        names.check_modifier(self.modifier)
    }
}

/// The room that an encounter makes.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct RoomKind(pub u32);

impl RoomKind {
    /// None: it plays in the world as it is.
    pub const NONE: RoomKind = RoomKind(0);
    /// A sealed arena.
    pub const SEALED: RoomKind = RoomKind(1);
    /// A closing room.
    pub const CLOSING: RoomKind = RoomKind(2);
}

bitflags! {
    /// What can end an encounter. Any one of a set is enough.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub struct GoalFlags: u32 {
        /// A boss has lived during it, and none does now.
        const BOSSES_DEAD = 1;
        /// Its waves and encounters are over, and nobody lives who is on no player's team.
        const ENEMIES_DEAD = 2;
        /// Its `seconds` have passed.
        const TIME_UP = 4;
        /// There are players, and all are dead.
        const PLAYERS_DEAD = 8;
        /// A player is dead.
        const ANY_PLAYER_DEAD = 16;
        /// The encounters that it started, and those that followed them, are all won.
        const ENCOUNTERS_WON = 32;
    }
}

bitflags! {
    /// Switches of an encounter.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub struct EncounterFlags: u32 {
        /// The players that it spawns are on the autopilot, until the host steers them.
        const AUTOPILOT = 1;
        /// Leave its room and pattern standing, or its doors shut, when it is won or lost.
        const KEEP_ROOM = 2;
        /// When it ends, so do the projectiles and areas of enemies: all of them, or those in its zone.
        const CLEAR_SHOTS = 4;
    }
}

/// A whole fight.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct EncounterDef {
    /// The size of this struct. The init function sets it.
    #[doc(hidden)]
    pub size: u32,
    /// Default: none.
    pub flags: EncounterFlags,
    /// Default: none.
    pub room: RoomKind,
    /// The flags of its room. Default: none.
    pub room_flags: RoomFlags,
    /// The centre of its room, and of its actors when it has no room. Default (0, 0).
    #[cfg_attr(api, range(point), narrowed)]
    pub center: Vec2,
    /// The shape of a closing room. Default: a circle.
    pub shape: ShapeKind,
    /// Half the side of a sealed arena. The default is an arena's.
    #[cfg_attr(api, range(radius))]
    pub half_size: f32,
    /// The thickness of a sealed arena's walls. The default is an arena's.
    #[cfg_attr(api, range(radius))]
    pub wall_thickness: f32,
    /// Seconds that a closing room takes. The default is a closing room's.
    #[cfg_attr(api, range(seconds))]
    pub closing_seconds: f32,
    /// A closing room's half-size at the start. The default is a closing room's.
    #[cfg_attr(api, range(length), narrowed)]
    pub start: Vec2,
    /// A closing room's half-size at the end. The default is a closing room's.
    #[cfg_attr(api, range(length), narrowed)]
    pub target: Vec2,
    /// The pattern for its room, or null.
    #[cfg_attr(api, nullable)]
    pub pattern: DefId,
    /// What wins it. Default: the bosses are dead.
    pub win: GoalFlags,
    /// What loses it. If both come in one tick, it is lost. Default: the players are dead.
    pub lose: GoalFlags,
    /// When time is up. Default 0.
    #[cfg_attr(api, range(seconds))]
    pub seconds: f32,
    /// The encounter that starts when this one is won, or null.
    #[cfg_attr(api, nullable)]
    pub next: DefId,
    /// The level that it loads as it starts, or null.
    #[cfg_attr(api, nullable)]
    pub level: DefId,
    /// The place whose zone it belongs to, or null. It then waits for a player to come in, shuts the zone's
    /// doors, counts only its own actors, and runs beside other encounters.
    #[cfg_attr(api, nullable)]
    pub zone: DefId,
}

impl EncounterDef {
    /// The defaults at a length scale.
    pub fn new(length_scale: f32) -> Self {
        let (arena, closing) = (ArenaDef::new(length_scale), ClosingRoomDef::new(length_scale));
        Self {
            size: size_field::<Self>(),
            half_size: arena.half_size,
            wall_thickness: arena.wall_thickness,
            closing_seconds: closing.seconds,
            start: closing.start,
            target: closing.target,
            win: GoalFlags::BOSSES_DEAD,
            lose: GoalFlags::PLAYERS_DEAD,
            ..Self::zeroed()
        }
    }

    pub(crate) fn arena(&self) -> ArenaDef {
        let Self { room_flags: flags, center, half_size, wall_thickness, .. } = *self;
        ArenaDef { size: size_field::<ArenaDef>(), flags, center, half_size, wall_thickness }
    }

    pub(crate) fn closing_room(&self) -> ClosingRoomDef {
        let Self { room_flags: flags, center, shape, closing_seconds: seconds, start, target, .. } = *self;
        ClosingRoomDef { size: size_field::<ClosingRoomDef>(), flags, center, shape, seconds, start, target }
    }

    fn check(&self, names: &Names) -> Result<()> {
        check::bits("flags", self.flags.bits(), EncounterFlags::all().bits())?;
        check::kind("room", self.room.0, RoomKind::CLOSING.0)?;
        check::bits("room_flags", self.room_flags.bits(), RoomFlags::all().bits())?;
        check::seconds("closing_seconds", self.closing_seconds)?;
        self.arena().check(names.scale())?;
        self.closing_room().check(names.scale())?;
        names.check_optional("pattern", self.pattern, &[DefKind::PATTERN])?;
        check::that(self.pattern.is_null() || self.room != RoomKind::NONE, "pattern", "needs a room")?;
        check::bits("win", self.win.bits(), GoalFlags::all().bits())?;
        check::bits("lose", self.lose.bits(), GoalFlags::all().bits())?;
        check::seconds("seconds", self.seconds)?;
        let timed = (self.win | self.lose).contains(GoalFlags::TIME_UP);
        check::that(!timed || self.seconds > 0.0, "seconds", "expected more than 0, since time is a goal")?;
        names.check_optional("next", self.next, &[DefKind::ENCOUNTER])?;
        names.check_optional("level", self.level, &[DefKind::LEVEL])?;
        names.check_optional("zone", self.zone, &[DefKind::PLACE])?;
        let alone = self.room == RoomKind::NONE && self.level.is_null();
        check::that(
            self.zone.is_null() || alone,
            "zone",
            "an encounter in a zone can't have a room or a level",
        )
    }
}

bitflags! {
    /// Switches of a group.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub struct GroupFlags: u32 {
        /// Its actors start asleep. In an encounter of a zone, they are there while that waits for a player.
        const ASLEEP = 1;
        /// It has `count` actors at each of the markers or zones that `at` names, and none if there are none.
        const AT_EACH = 2;
    }
}

/// Actors that an encounter starts with. Players are spawned only in a world that has none.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Group {
    /// An archetype of actors, or a pool of their names (and "nothing").
    #[cfg_attr(api, required)]
    pub spawn: DefId,
    /// How many, at least 1.
    #[cfg_attr(api, range(1, MAX_ROWS))]
    pub count: u32,
    /// The group's place, from its marker or else from the encounter's centre.
    #[cfg_attr(api, range(point))]
    pub offset: Vec2,
    /// They are scattered no nearer to that place than this.
    #[cfg_attr(api, range(length), narrowed)]
    pub min_distance: f32,
    /// They are scattered no further from that place than this.
    #[cfg_attr(api, range(length))]
    pub max_distance: f32,
    /// Its actors take the markers of this place in turn, or are scattered over its zone. Or null.
    #[cfg_attr(api, nullable)]
    pub at: DefId,
    /// Its switches.
    pub flags: GroupFlags,
    /// A modifier that each of them starts with, a pool of their names (and "nothing") to draw from, or null.
    #[cfg_attr(api, nullable)]
    pub modifier: DefId,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl Group {
    fn check(&self, names: &Names) -> Result<()> {
        names.check_choice("spawn", self.spawn, DefKind::ACTOR)?;
        check::range("count", self.count, 1, MAX_ROWS)?;
        names.scale().point("offset", self.offset)?;
        names.scale().length("max_distance", self.max_distance)?;
        check::range("min_distance", self.min_distance, 0.0, self.max_distance)?;
        names.check_optional("at", self.at, &[DefKind::PLACE])?;
        check::bits("flags", self.flags.bits(), GroupFlags::all().bits())?;
        names.check_modifier(self.modifier)
    }
}

/// An encounter, with its lists.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Encounter {
    /// Its room and goals.
    #[serde(with = "serde_forms::record")]
    pub def: EncounterDef,
    /// Who is there at the start.
    #[serde(with = "serde_forms::rows")]
    pub groups: Vec<Group>,
    /// The waves that start and stop with it.
    #[serde(with = "serde_forms::values")]
    pub waves: Vec<DefId>,
    /// The encounters of zones that start and stop with it.
    #[serde(skip)]
    pub encounters: Vec<DefId>,
    #[doc(hidden)]
    #[serde(skip)]
    pub _non_exhaustive: (),
}

impl From<EncounterDef> for Encounter {
    fn from(def: EncounterDef) -> Self {
        Self { def, groups: Vec::new(), waves: Vec::new(), encounters: Vec::new(), _non_exhaustive: () }
    }
}

impl Encounter {
    pub(super) fn check(&self, names: &Names) -> Result<()> {
        self.def.check(names)?;
        check::limit("groups", self.groups.len(), MAX_PARTS)?;
        check::rows(&self.groups, |group| group.check(names)).map_err(|error| error.within("groups"))?;
        // A draw of "nothing" never fills the world, so only this bounds the work of a start.
        let drawn = self.groups.iter().map(|group| group.count as usize).fold(0, usize::saturating_add);
        check::limit("actors in groups", drawn, MAX_ROWS)?;
        check::limit("waves", self.waves.len(), MAX_PARTS)?;
        names.check_list("waves", &self.waves, DefKind::WAVE)?;
        check::limit("encounters", self.encounters.len(), MAX_PARTS)?;
        names.check_list("encounters", &self.encounters, DefKind::ENCOUNTER)?;
        let nests = !self.def.zone.is_null() && !self.encounters.is_empty();
        check::that(!nests, "encounters", "an encounter in a zone can't start others, except as its next")
    }
}

records!(WaveDef = 60, EncounterDef = 76, Group = 24);
