//! Rows that spawn, describe and change actors.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use crate::base::check::{self, Scale};
use crate::base::layout::records;
use crate::base::{ActorId, DefId, Result};
use crate::model::defs::{ActorFlags, Fields, MotionKind, Steering};

/// One actor. A spawn reads `archetype`, `position`, `user` and what `fields` names. A change reads `id`
/// and what `fields` names. A read fills in everything but `fields`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Actor {
    /// Its id.
    #[cfg_attr(api, unmasked, required)]
    pub id: ActorId,
    /// A value of the host's, which comes back in events and render rows.
    #[cfg_attr(api, mask(USER), holds(bits))]
    pub user: u64,
    /// Health. In a spawn, either of this and `max_hp` given alone sets both. A change to 0 kills.
    #[cfg_attr(api, mask(HP), range(amount), narrowed)]
    pub hp: f64,
    /// The most health that it can have.
    #[cfg_attr(api, mask(MAX_HP), range(health))]
    pub max_hp: f64,
    /// How it steers.
    #[cfg_attr(api, mask(STEERING))]
    pub steering: Steering,
    /// Its centre.
    #[cfg_attr(api, mask(POSITION), range(point))]
    pub position: Vec2,
    /// Per second.
    #[cfg_attr(api, mask(VELOCITY), range(velocity))]
    pub velocity: Vec2,
    /// The way that it faces. Setting it holds it there, and setting zero lets it follow the steering again.
    #[cfg_attr(api, mask(FACING), range(direction))]
    pub facing: Vec2,
    /// Its archetype.
    #[cfg_attr(api, unmasked, required)]
    pub archetype: DefId,
    /// Which of the other fields are present.
    pub fields: Fields,
    /// Read-only flags are ignored when this is written.
    #[cfg_attr(api, mask(FLAGS))]
    pub flags: ActorFlags,
    /// Its team.
    #[cfg_attr(api, mask(TEAM), range(team))]
    pub team: u32,
    /// Its radius.
    #[cfg_attr(api, mask(RADIUS), range(radius))]
    pub radius: f32,
    /// Its top speed, before any slow.
    #[cfg_attr(api, mask(SPEED), range(speed))]
    pub speed: f32,
    /// Its mass.
    #[cfg_attr(api, mask(MASS), range(mass))]
    pub mass: f32,
    /// Damage to an actor that it touches.
    #[cfg_attr(api, mask(DAMAGE), range(amount))]
    pub contact_damage: f32,
    /// Taken off each hit.
    #[cfg_attr(api, mask(ARMOR), range(amount))]
    pub armor: f32,
    /// Multiplies the damage that it takes.
    #[cfg_attr(api, mask(DAMAGE_TAKEN), range(factor))]
    pub damage_taken: f32,
    /// How far a player draws in pickups.
    #[cfg_attr(api, mask(MAGNET_RADIUS), range(length))]
    pub magnet_radius: f32,
    /// Read only: who moves it.
    #[cfg_attr(api, read_only)]
    pub motion: MotionKind,
    /// Read only: its phase.
    #[cfg_attr(api, read_only)]
    pub phase: u32,
    /// Read only: the wave that spawned it, or null.
    #[cfg_attr(api, read_only, nullable)]
    pub wave: DefId,
    /// Read only: its state, or null.
    #[cfg_attr(api, read_only, nullable)]
    pub state: DefId,
    /// Read only: how far through that it is, from 0 to 1, or its seconds in it if that has no set time.
    #[cfg_attr(api, read_only)]
    pub progress: f32,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl Actor {
    /// A row that spawns an archetype as it is defined.
    pub fn spawn(archetype: DefId, position: Vec2) -> Self {
        Self { archetype, position, ..Self::default() }
    }

    /// Checks the fields that are present.
    #[inline]
    pub(crate) fn check(&self, scale: Scale) -> Result<()> {
        // Every field up to the steering belongs to actors.
        check::bits("fields", self.fields.bits(), 2 * Fields::STEERING.bits() - 1)?;
        self.fields.each().try_for_each(|field| match field {
            Fields::POSITION => scale.point("position", self.position),
            Fields::VELOCITY => scale.velocity("velocity", self.velocity),
            Fields::FACING => check::direction("facing", self.facing),
            Fields::TEAM => check::team("team", self.team),
            Fields::FLAGS => check::bits("flags", self.flags.bits(), ActorFlags::all().bits()),
            Fields::HP => check::amount("hp", self.hp),
            Fields::MAX_HP => check::health("max_hp", self.max_hp),
            Fields::RADIUS => scale.radius("radius", self.radius),
            Fields::SPEED => scale.speed("speed", self.speed),
            Fields::MASS => check::mass("mass", self.mass),
            Fields::DAMAGE => check::amount("contact_damage", self.contact_damage),
            Fields::ARMOR => check::amount("armor", self.armor),
            Fields::DAMAGE_TAKEN => check::factor("damage_taken", self.damage_taken),
            Fields::MAGNET_RADIUS => scale.length("magnet_radius", self.magnet_radius),
            Fields::STEERING => self.steering.check(scale),
            _ => Ok(()),
        })
    }
}

/// An actor and one vector: a position, a velocity or an impulse, as the call says.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[non_exhaustive]
pub struct ActorVector {
    /// The actor.
    #[cfg_attr(api, required)]
    pub actor: ActorId,
    /// The vector.
    #[cfg_attr(api, range(direction), narrowed)]
    pub vector: Vec2,
}

impl ActorVector {
    /// A row for one actor.
    pub fn new(actor: ActorId, vector: Vec2) -> Self {
        Self { actor, vector }
    }
}

/// One emitter on one actor, with what upgrades have changed.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Equipment {
    /// Its owner.
    #[cfg_attr(api, unmasked, required)]
    pub actor: ActorId,
    /// The emitter.
    #[cfg_attr(api, unmasked, required)]
    pub emitter: DefId,
    /// Which of the fields below are present. The rest come from the emitter and its weapon.
    pub fields: Fields,
    /// Seconds between bursts.
    #[cfg_attr(api, mask(INTERVAL), range(seconds))]
    pub interval: f32,
    /// Shots in a volley.
    #[cfg_attr(api, mask(COUNT), range(1, MAX_PARTS))]
    pub count: u32,
    /// Each shot's damage.
    #[cfg_attr(api, mask(DAMAGE), range(amount))]
    pub damage: f32,
    /// Each shot's radius.
    #[cfg_attr(api, mask(RADIUS), range(radius))]
    pub radius: f32,
    /// A projectile's speed.
    #[cfg_attr(api, mask(SPEED), range(speed))]
    pub speed: f32,
    /// How many actors a projectile passes through.
    #[cfg_attr(api, mask(PIERCE), holds(unlimited))]
    pub pierce: u32,
    /// Each shot's lifetime.
    #[cfg_attr(api, mask(LIFETIME), range(seconds))]
    pub lifetime: f32,
    /// Zero.
    #[doc(hidden)]
    pub reserved: u32,
}

records!(Actor = 144, ActorVector = 16, Equipment = 48);
const _: () =
    assert!(size_of::<Equipment>() == 48, "saves hold this amid `EmitterState`: store new fields at its end");
