//! The rows of everything that is neither an actor nor terrain.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use super::store::entities;
use crate::base::{ActorId, AreaId, DefId, PickupId, ProjectileId};
use crate::model::rows::{Equipment, Event, EventKind, LayerFlags, OutcomeKind, RenderRow};

/// Who gets the credit for a hit. It is a copy, since the source may be gone by then.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Blame {
    pub(crate) source: ActorId,
    pub(crate) source_user: u64,
    pub(crate) weapon_user: u64,
    pub(crate) source_def: DefId,
    pub(crate) weapon: DefId,
}

impl Blame {
    #[inline(always)]
    pub(crate) fn event(&self, kind: EventKind) -> Event {
        let Self { source, source_user, weapon_user, source_def, weapon } = *self;
        Event { source, source_user, weapon_user, source_def, weapon, ..Event::new(kind) }
    }

    pub(crate) fn of(event: &Event) -> Self {
        let Event { source, source_user, weapon_user, source_def, weapon, .. } = *event;
        Self { source, source_user, weapon_user, source_def, weapon }
    }
}

/// Something in a world, by its row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Thing {
    Actor(usize),
    Shot(usize),
    Area(usize),
    Pickup(usize),
    Terrain(usize),
}

/// What is kept to draw something that moves and flashes. Hits follow an actor's move from `previous`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Look {
    /// Where it was a tick ago.
    pub(crate) previous: Vec2,
    /// The low bits of the tick of its last hit or pulse.
    pub(crate) hit_at: u32,
    /// Whether there has been one.
    pub(crate) was_hit: u16,
    /// Whether the host has moved it since the last tick, and so has set `previous`. An area has 1 here once a frame
    /// could have shown its warning, and 2 once one could have shown it after a pulse.
    pub(crate) moved: u16,
}

impl Area {
    /// Its row to draw, at a position. `warned` is how much of its warning has gone by.
    #[inline(always)]
    pub(crate) fn drawn(&self, position: Vec2, width: f32, warned: f32, since_hit: f32) -> RenderRow {
        let (id, user, archetype) = (self.id.bits, self.blame.weapon_user, self.blame.weapon);
        let (facing, radius, layer) = (self.direction, self.radius, LayerFlags::AREAS);
        RenderRow {
            id,
            user,
            position,
            facing,
            radius,
            health: warned,
            since_hit,
            archetype,
            layer,
            progress: width,
            ..RenderRow::default()
        }
    }
}

impl Look {
    /// The `since_hit` of something that has never been hit.
    pub(crate) const NEVER: f32 = 1e9;

    pub(crate) fn at(position: Vec2) -> Self {
        Self { previous: position, ..Self::default() }
    }

    #[inline]
    pub(crate) fn flash(&mut self, tick: u64) {
        (self.hit_at, self.was_hit) = (tick as u32, 1);
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Projectile {
    pub(crate) id: ProjectileId,
    /// Its weapon is the projectile's archetype.
    pub(crate) blame: Blame,
    /// Whom it homes on, or null.
    pub(crate) target: ActorId,
    /// The last tick in which it flies.
    pub(crate) ends_at: u64,
    pub(crate) position: Vec2,
    /// A unit vector: the way that it flies, or for an orbit, from its source to it.
    pub(crate) direction: Vec2,
    pub(crate) speed: f32,
    pub(crate) radius: f32,
    pub(crate) damage: f32,
    /// The distance left to it, or `f32::MAX`.
    pub(crate) range: f32,
    pub(crate) pierce: u32,
    pub(crate) bounces: u32,
    pub(crate) ricochets: u32,
    pub(crate) team: u16,
    /// Whether it may have marks.
    pub(crate) marked: u8,
    /// One of `heights`.
    pub(crate) height: u8,
}

/// How a projectile flies with regard to low terrain, which blocks shots and not flyers.
pub(crate) mod heights {
    /// It is stopped by it.
    pub(crate) const LEVEL: u8 = 0;
    /// It flies over it, and over all who walk, after a flyer.
    pub(crate) const RISEN: u8 = 1;
    /// A flyer fired it from over some, and it is level once it is clear of that.
    pub(crate) const DESCENDING: u8 = 2;
}

/// A projectile's memory of an actor that it has hit.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
pub(crate) struct Mark {
    pub(crate) projectile: ProjectileId,
    pub(crate) actor: ActorId,
    /// The first tick in which it may hit that actor again.
    pub(crate) until: u64,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Area {
    pub(crate) id: AreaId,
    /// Its weapon is the area's archetype.
    pub(crate) blame: Blame,
    pub(crate) next_pulse: u64,
    /// The last tick of its life.
    pub(crate) ends_at: u64,
    pub(crate) position: Vec2,
    pub(crate) direction: Vec2,
    /// The angle from its source's facing to its direction, as a unit vector.
    pub(crate) bearing: Vec2,
    pub(crate) radius: f32,
    pub(crate) damage: f32,
    pub(crate) team: u32,
    pub(crate) attached: u32,
    /// The part of a tick by which its pulses are early.
    pub(crate) lag: f32,
    /// Whether its spin waits for its first pulse.
    pub(crate) is_still: u16,
    /// Whether it has pulsed. Only those whose flags need this keep it.
    pub(crate) has_begun: u16,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Pickup {
    pub(crate) id: PickupId,
    pub(crate) user: u64,
    pub(crate) value: f64,
    /// The player that it is flying to, or null.
    pub(crate) collector: ActorId,
    pub(crate) ends_at: u64,
    pub(crate) position: Vec2,
    pub(crate) archetype: DefId,
    /// Whether it would not have dropped without luck.
    pub(crate) is_lucky: u32,
}

/// One emitter on one actor.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct EmitterState {
    pub(crate) equipment: Equipment,
    /// Ticks of running to pass before its next volley.
    pub(crate) wait: u32,
    /// Volleys fired in this burst.
    pub(crate) volleys: u32,
    /// The angle that its spin has added up to, as a unit vector.
    pub(crate) turn: Vec2,
    /// The part of a tick by which its volleys are early.
    pub(crate) lag: f32,
    /// The volleys that are gone from its magazine.
    pub(crate) spent: u16,
    pub(crate) flags: Firing,
    /// The visit to a state in which it last ran.
    pub(crate) visit: u16,
    /// How many strands its script has.
    pub(crate) strands: u16,
    /// The low bits of the tick in which its script began, or once that is over, ended.
    pub(crate) play: u32,
}

bitflags::bitflags! {
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub(crate) struct Firing: u16 {
        const HELD = 1;
        const RELOADING = 2;
        /// Its trigger has been held since the last tick, if only for a moment.
        const PULLED = 4;
        const PLAYING = 8;
        /// Its script has ended itself.
        const ENDING = 16;
    }
}

impl EmitterState {
    pub(crate) fn new(equipment: Equipment, wait: u64) -> Self {
        Self { equipment, wait: wait as u32, turn: Vec2::X, ..Self::default() }
    }

    pub(crate) fn key(&self) -> (ActorId, DefId) {
        (self.equipment.actor, self.equipment.emitter)
    }
}

/// A wave that has been started and not yet cleared.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct WaveRun {
    /// The tick of its first spawn.
    pub(crate) begins_at: u64,
    pub(crate) next_spawn: u64,
    /// The part of an actor that its scaled counts have left over.
    pub(crate) carry: f64,
    pub(crate) wave: DefId,
    pub(crate) spawned: u32,
    /// Whether it has finished spawning.
    pub(crate) spent: u32,
    /// How many of its actors are in the world.
    pub(crate) present: u32,
    /// The encounter of a zone that it runs for, or null.
    pub(crate) owner: DefId,
    /// The part of a tick by which its spawns are early.
    pub(crate) lag: f32,
}

/// An encounter of a zone that is waiting, running or over.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct ZoneRun {
    pub(crate) started_at: u64,
    pub(crate) encounter: DefId,
    /// The zone that its definition named when it began to wait.
    pub(crate) zone: DefId,
    pub(crate) outcome: OutcomeKind,
    /// Whether a boss of its own has lived.
    pub(crate) boss_seen: u16,
    /// Whether it stops with the encounter that has no zone.
    pub(crate) listed: u16,
}

impl ZoneRun {
    pub(crate) fn is_open(&self) -> bool {
        self.outcome == OutcomeKind::WAITING || self.outcome == OutcomeKind::RUNNING
    }
}

/// An actor that is in a zone, with what an event must say of it once it is gone.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Visit {
    pub(crate) actor: ActorId,
    pub(crate) user: u64,
    pub(crate) zone: DefId,
    pub(crate) archetype: DefId,
}

impl Visit {
    pub(crate) fn key(&self) -> (DefId, ActorId) {
        (self.zone, self.actor)
    }
}

entities!(Projectile: ProjectileId, Area: AreaId, Pickup: PickupId);
