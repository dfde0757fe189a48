//! What a world tells its host.

use bitflags::bitflags;
use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use crate::base::layout::records;
use crate::base::{ActorId, DefId};

/// What happened. Later releases add kinds, so ignore those that you don't know.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
pub struct EventKind(pub u32);

impl EventKind {
    /// `target` lost `amount` of health to `source`, through `object`: a projectile, area or hazard zone. A
    /// tile that hurts is named by `weapon`.
    pub const HIT: EventKind = EventKind(1);
    /// `target` died. The rest is as in the hit that killed it. Its id is readable until the next step.
    pub const DEATH: EventKind = EventKind(2);
    /// `target` gained `amount` of health.
    pub const HEALED: EventKind = EventKind(3);
    /// The player `target`, or an actor that a script has revived, lives again, with `amount` of health.
    pub const REVIVED: EventKind = EventKind(4);
    /// An encounter, a wave, an emitter or the script of a definition, which `weapon` names, spawned `target`.
    pub const SPAWNED: EventKind = EventKind(5);
    /// A room, a change of level or a script removed `target`, without killing it.
    pub const REMOVED: EventKind = EventKind(6);
    /// `target` entered phase `number`.
    pub const PHASE: EventKind = EventKind(7);
    /// The emitter `target_def` of `source`, or a script of that definition, fired `number` shots of `weapon`.
    pub const FIRED: EventKind = EventKind(8);
    /// The projectile `object` ended. `cause` is `PROJECTILE` if it hit something, `AREA` if one cancelled it,
    /// and otherwise `NONE`.
    pub const PROJECTILE_ENDED: EventKind = EventKind(9);
    /// The area `object` pulsed. `amount` is its radius, and `number` how many actors were in it.
    pub const AREA_PULSED: EventKind = EventKind(10);
    /// The player `target` collected the pickup `object`, of archetype `weapon`, worth `amount`.
    pub const PICKUP_COLLECTED: EventKind = EventKind(11);
    /// The pillar or prop `object` lost `amount` of health. `number` is its terrain kind.
    pub const TERRAIN_HIT: EventKind = EventKind(12);
    /// The pillar or prop `object` broke. The rest is as in the hit that broke it.
    pub const TERRAIN_BROKEN: EventKind = EventKind(13);
    /// A sealing arena removed the piece or floater `object`. `number` is its terrain kind.
    pub const TERRAIN_REMOVED: EventKind = EventKind(14);
    /// The pattern `weapon` placed `number` things.
    pub const PATTERN_APPLIED: EventKind = EventKind(15);
    /// An arena sealed round `position`.
    pub const ARENA_SEALED: EventKind = EventKind(16);
    /// The arena's walls came down.
    pub const ARENA_OPENED: EventKind = EventKind(17);
    /// The closing room reached its target size.
    pub const ROOM_LOCKED: EventKind = EventKind(18);
    /// The wave `weapon` began to spawn.
    pub const WAVE_STARTED: EventKind = EventKind(19);
    /// The wave `weapon` has finished spawning, and none of its `number` actors is left.
    pub const WAVE_CLEARED: EventKind = EventKind(20);
    /// The encounter `weapon` started.
    pub const ENCOUNTER_STARTED: EventKind = EventKind(21);
    /// The encounter `weapon` was won, after `amount` seconds.
    pub const ENCOUNTER_WON: EventKind = EventKind(22);
    /// The encounter `weapon` was lost, after `amount` seconds.
    pub const ENCOUNTER_LOST: EventKind = EventKind(23);
    /// A tick passed a ceiling, and left `number` things undone. `cause` says which: `NONE` for impact areas, drops,
    /// phases and triggers, `PROJECTILE` for piercing, `CONTACT` for touches, `SCRIPT` for counters, swings, modifiers and offers, and
    /// `HOST` for events, which changes no result.
    pub const WORK_SHED: EventKind = EventKind(24);
    /// A tile of the kind `target_def` lost `amount` of health. The low half of `object` is its column, and the
    /// high half its row, each signed.
    pub const TILE_HIT: EventKind = EventKind(25);
    /// The tile whose centre is at `position` broke. The rest is as in the hit that broke it.
    pub const TILE_BROKEN: EventKind = EventKind(26);
    /// The centre of `target` came into the zone `weapon`.
    pub const ZONE_ENTERED: EventKind = EventKind(27);
    /// `target` left the zone `weapon`, or died or was removed there.
    pub const ZONE_LEFT: EventKind = EventKind(28);
    /// The door `object`, whose name is `weapon`, shut.
    pub const DOOR_SHUT: EventKind = EventKind(29);
    /// The door `object`, whose name is `weapon`, opened.
    pub const DOOR_OPENED: EventKind = EventKind(30);
    /// The level `weapon`, which may be null, replaced the one before.
    pub const LEVEL_LOADED: EventKind = EventKind(31);
    /// A zone, a player, a hit or a push woke `target`.
    pub const WOKE: EventKind = EventKind(32);
    /// `target` entered the state `weapon`.
    pub const STATE: EventKind = EventKind(33);
    /// A script of `source` sent the signal `weapon` to `target` or `object`, with `amount`.
    pub const SIGNAL: EventKind = EventKind(34);
    /// The projectile `object` just missed the player `target`.
    pub const GRAZED: EventKind = EventKind(35);
    /// An area of `source` sent the projectile `object` back along `direction`.
    pub const REFLECTED: EventKind = EventKind(36);
    /// The emitter `weapon` of `target` began a reload of `amount` seconds.
    pub const RELOAD_STARTED: EventKind = EventKind(37);
    /// The emitter `weapon` of `target` has reloaded.
    pub const RELOADED: EventKind = EventKind(38);
    /// The warning of the area `object` ended with no pulse, since `source` was stunned or died.
    pub const INTERRUPTED: EventKind = EventKind(39);
    /// `number` scripts or triggers passed a limit, and were stopped. The first was of the definition `weapon`.
    pub const RUNAWAY: EventKind = EventKind(40);
    /// `target` now has rank `number` of the modifier `weapon`, which is 0 if it has lost it, for `amount` seconds or for good.
    pub const MODIFIER_CHANGED: EventKind = EventKind(41);
    /// `target` reached level `number`.
    pub const LEVEL_UP: EventKind = EventKind(42);
    /// `target` has `number` new choices from the offer `weapon`, in place of any that it had.
    pub const OFFERED: EventKind = EventKind(43);
    /// `target` took the upgrade `weapon`, or if that is null, skipped its offer.
    pub const CHOSEN: EventKind = EventKind(44);
}

/// What dealt a hit.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
pub struct CauseKind(pub u32);

impl CauseKind {
    /// The event is no hit.
    pub const NONE: CauseKind = CauseKind(0);
    /// A call of the host's.
    pub const HOST: CauseKind = CauseKind(1);
    /// A projectile.
    pub const PROJECTILE: CauseKind = CauseKind(2);
    /// An area.
    pub const AREA: CauseKind = CauseKind(3);
    /// An actor's touch.
    pub const CONTACT: CauseKind = CauseKind(4);
    /// A hazard zone, or a tile.
    pub const HAZARD: CauseKind = CauseKind(5);
    /// Damage over time.
    pub const BURN: CauseKind = CauseKind(6);
    /// A step of a script or a trigger.
    pub const SCRIPT: CauseKind = CauseKind(7);
}

bitflags! {
    /// More about an event.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub struct EventFlags: u32 {
        /// The target is a player.
        const PLAYER = 1;
        /// The target is a boss.
        const BOSS = 2;
        /// The hit took the last of the target's health.
        const KILLING = 4;
        /// In report-only mode: nothing was dealt, and `amount` is the weapon's damage, before armour.
        const REPORTED = 8;
        /// The host polled this same event before a rollback, so it has already shown it.
        const REPEAT = 16;
        /// The hit was critical.
        const CRITICAL = 32;
        /// The target dodged the hit, whose `amount` is 0.
        const DODGED = 64;
        /// The healing was life steal.
        const LIFE_STEAL = 128;
        /// The healing was regeneration.
        const REGENERATION = 256;
        /// The pickup would not have dropped without luck.
        const LUCKY = 512;
    }
}

/// One thing that happened. It holds all that is needed to react, even when its actors are gone.
/// Fields that its kind has no use for are zero.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Event {
    /// What happened.
    pub kind: EventKind,
    /// More about it.
    pub flags: EventFlags,
    /// The tick in which it happened. For a call between steps, the last tick.
    pub tick: u64,
    /// The actor that it happened to.
    #[cfg_attr(api, nullable)]
    pub target: ActorId,
    /// The actor that did it.
    #[cfg_attr(api, nullable)]
    pub source: ActorId,
    /// The `bits` of the id of the projectile, area, pickup or terrain that took part.
    #[cfg_attr(api, holds(bits))]
    pub object: u64,
    /// The host's value on the target, or on the terrain that it happened to.
    #[cfg_attr(api, holds(bits))]
    pub target_user: u64,
    /// The host's value on the source.
    #[cfg_attr(api, holds(bits))]
    pub source_user: u64,
    /// The host's value on the shot, the damage row, the hazard zone or the pickup.
    #[cfg_attr(api, holds(bits))]
    pub weapon_user: u64,
    /// For a hit, the health that was really lost, without overkill.
    pub amount: f64,
    /// Where it happened.
    pub position: Vec2,
    /// The way that the hit or shot went, as a unit vector.
    pub direction: Vec2,
    /// The target's archetype.
    #[cfg_attr(api, nullable)]
    pub target_def: DefId,
    /// The source's archetype.
    #[cfg_attr(api, nullable)]
    pub source_def: DefId,
    /// The archetype of the projectile or area, or the definition that the kind names.
    #[cfg_attr(api, nullable)]
    pub weapon: DefId,
    /// What dealt the hit.
    pub cause: CauseKind,
    /// The target's team.
    pub team: u32,
    /// A count or a number, as the kind says.
    pub number: u32,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl Event {
    #[inline(always)]
    pub(crate) fn new(kind: EventKind) -> Self {
        Self { kind, ..Self::default() }
    }
}

records!(Event = 112);
