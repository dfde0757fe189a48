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
    pub id: ActorId,
    /// A value of the host's, which comes back in events and render rows.
    pub user: u64,
    /// Health. In a spawn, either of this and `max_hp` given alone sets both. A change to 0 kills.
    pub hp: f64,
    /// The most health that it can have.
    pub max_hp: f64,
    /// How it steers.
    pub steering: Steering,
    /// Its centre.
    pub position: Vec2,
    /// Per second.
    pub velocity: Vec2,
    /// The way that it faces. Setting it holds it there, and setting zero lets it follow the steering again.
    pub facing: Vec2,
    /// Its archetype.
    pub archetype: DefId,
    /// Which of the other fields are present.
    pub fields: Fields,
    /// Read-only flags are ignored when this is written.
    pub flags: ActorFlags,
    /// Its team.
    pub team: u32,
    /// Its radius.
    pub radius: f32,
    /// Its top speed, before any slow.
    pub speed: f32,
    /// Its mass.
    pub mass: f32,
    /// Damage to an actor that it touches.
    pub contact_damage: f32,
    /// Taken off each hit.
    pub armor: f32,
    /// Multiplies the damage that it takes.
    pub damage_taken: f32,
    /// How far a player draws in pickups.
    pub magnet_radius: f32,
    /// Read only: who moves it.
    pub motion: MotionKind,
    /// Read only: its phase.
    pub phase: u32,
    /// Read only: the wave that spawned it, or null.
    pub wave: DefId,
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
    pub actor: ActorId,
    /// The vector.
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
    pub actor: ActorId,
    /// The emitter.
    pub emitter: DefId,
    /// Which of the fields below are present. The rest come from the emitter and its weapon.
    pub fields: Fields,
    /// Seconds between bursts.
    pub interval: f32,
    /// Shots in a volley.
    pub count: u32,
    /// Each shot's damage.
    pub damage: f32,
    /// Each shot's radius.
    pub radius: f32,
    /// A projectile's speed.
    pub speed: f32,
    /// How many actors a projectile passes through.
    pub pierce: u32,
    /// Each shot's lifetime.
    pub lifetime: f32,
    /// Zero.
    #[doc(hidden)]
    pub reserved: u32,
}

records!(Actor = 144, ActorVector = 16, Equipment = 48);
const _: () =
    assert!(size_of::<Equipment>() == 48, "saves hold this amid `EmitterState`: store new fields at its end");
