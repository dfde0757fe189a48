//! Rows by which a host takes part in behaviours: cues, held triggers, and projectiles in flight.

use bitflags::bitflags;
use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use crate::base::layout::records;
use crate::base::{ActorId, DefId, ProjectileId};
use crate::model::defs::Fields;

/// Something for an actor to do now.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct ActorCue {
    /// The actor.
    #[cfg_attr(api, required)]
    pub actor: ActorId,
    /// The `other` of the triggers or the script, or null.
    #[cfg_attr(api, nullable)]
    pub other: ActorId,
    /// The `amount` of the triggers or the script, or the counter's new value.
    #[cfg_attr(api, range(-1e15, 1e15))]
    pub amount: f64,
    /// A signal for its triggers, a state to enter, a script to run, or a counter to set.
    #[cfg_attr(api, required)]
    pub what: DefId,
    /// Zero.
    #[doc(hidden)]
    pub reserved: u32,
}

bitflags! {
    /// How an actor's emitter stands.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub struct GunFlags: u32 {
        /// Its trigger is held.
        const HELD = 1;
        /// It is reloading. Setting this starts a reload, unless its magazine is full.
        const RELOADING = 2;
    }
}

/// The trigger and the magazine of one emitter on one actor.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct GunState {
    /// Its owner.
    #[cfg_attr(api, required)]
    pub actor: ActorId,
    /// The emitter.
    #[cfg_attr(api, required)]
    pub emitter: DefId,
    /// How it stands.
    pub flags: GunFlags,
    /// Read only: the volleys left in its magazine, or 0 if it has none.
    #[cfg_attr(api, read_only)]
    pub rounds: u32,
    /// Read only: seconds until it has reloaded, or can fire again.
    #[cfg_attr(api, read_only)]
    pub wait: f32,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

/// One projectile. A change reads `id` and what `fields` names. A read fills in everything but `fields`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct ProjectileState {
    /// Its id.
    #[cfg_attr(api, unmasked, required)]
    pub id: ProjectileId,
    /// A value of the host's, which comes back in events and render rows.
    #[cfg_attr(api, mask(USER), holds(bits))]
    pub user: u64,
    /// Read only: who gets the credit for it, or null.
    #[cfg_attr(api, read_only, nullable)]
    pub source: ActorId,
    /// Its centre.
    #[cfg_attr(api, mask(POSITION), range(point))]
    pub position: Vec2,
    /// Per second. Zero keeps the way that it points.
    #[cfg_attr(api, mask(VELOCITY), range(velocity))]
    pub velocity: Vec2,
    /// Read only: its archetype.
    #[cfg_attr(api, read_only, nullable)]
    pub archetype: DefId,
    /// Which of the other fields are present.
    pub fields: Fields,
    /// Its team.
    #[cfg_attr(api, mask(TEAM), range(team))]
    pub team: u32,
    /// Its radius.
    #[cfg_attr(api, mask(RADIUS), range(radius))]
    pub radius: f32,
    /// Damage to each that it hits.
    #[cfg_attr(api, mask(DAMAGE), range(amount))]
    pub damage: f32,
    /// How many more actors it passes through.
    #[cfg_attr(api, mask(PIERCE), holds(unlimited))]
    pub pierce: u32,
    /// Seconds until it ends, or 0 for no limit.
    #[cfg_attr(api, mask(LIFETIME), range(seconds))]
    pub lifetime: f32,
    /// Zero.
    #[doc(hidden)]
    pub reserved: u32,
}

/// Which projectiles a call is about. Zeros match all.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct ProjectileFilter {
    /// Those that this actor gets the credit for, or null for any.
    #[cfg_attr(api, nullable)]
    pub source: ActorId,
    /// The centre of a circle.
    #[cfg_attr(api, range(point))]
    pub center: Vec2,
    /// Those that overlap the circle of this radius, or 0 for anywhere.
    #[cfg_attr(api, range(length))]
    pub radius: f32,
    /// Those of this set of teams, or 0 for any.
    #[cfg_attr(api, holds(teams))]
    pub teams: u32,
    /// Those of this archetype, or null for any.
    #[cfg_attr(api, nullable)]
    pub archetype: DefId,
    /// Zero.
    #[doc(hidden)]
    pub reserved: u32,
}

records!(ActorCue = 32, GunState = 24, ProjectileState = 72);
