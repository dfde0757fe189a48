//! What an actor is: its archetype, how it steers, and a boss's phases.

use bitflags::bitflags;
use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::names::Names;
use crate::base::check::{self, Scale};
use crate::base::id::Id;
use crate::base::layout::{records, size_field};
use crate::base::limits::{MAX_EMITTERS, MAX_PHASES};
use crate::base::{ActorId, DefId, DefKind, Result, serde_forms};

/// Who moves an actor.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct MotionKind(pub u32);

impl MotionKind {
    /// The crowd solver: it steers, keeps apart and slides round terrain. For tens of thousands.
    pub const CROWD: MotionKind = MotionKind(0);
    /// The physics engine: mass, bounce and continuous collision. For tens to hundreds.
    pub const BODY: MotionKind = MotionKind(1);
    /// The host, which sets its position.
    pub const HOST: MotionKind = MotionKind(2);
}

bitflags! {
    /// What an actor is, and the state that it is in.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub struct ActorFlags: u32 {
        /// Held by rooms, hurt by hazard zones, collects pickups, and stays in the world when dead.
        const PLAYER = 1;
        /// Counts towards an encounter's goal, and is left alone by a closing room.
        const BOSS = 2;
        /// Passes over all that does not block flyers, and feels no tile underfoot.
        const FLYER = 4;
        /// Immune to knockback.
        const NO_KNOCKBACK = 8;
        /// Immune to stun.
        const NO_STUN = 16;
        /// Takes no damage, and projectiles pass through it.
        const INVULNERABLE = 32;
        /// It does nothing and nothing moves it, until a zone, a player within its wake distance or a hit wakes it.
        const ASLEEP = 64;
        /// It steers and spawns as in a world without paths.
        const NO_PATHS = 128;
        /// Read only: its health has reached zero.
        const DEAD = 256;
        /// Read only: it can't move, fire or deal contact damage.
        const STUNNED = 512;
        /// Read only: a slow is on it.
        const SLOWED = 1024;
        /// Read only: it is taking damage over time.
        const BURNING = 2048;
        /// Read only: it is in the invulnerability frames that follow a hit.
        const SHIELDED = 4096;
        /// Read only: the host has set its facing, which no longer follows its steering.
        const AIMED = 8192;
        /// No hit takes its health past the threshold of its next phase, so that none is skipped.
        const PHASE_GATES = 16384;
        /// It passes through other actors, and they through it. Hits and touches still count.
        const GHOST = 32768;
    }
}

impl ActorFlags {
    /// The flags that a host sets. The rest are state.
    pub(crate) const TRAITS: Self = Self::from_bits_retain(255).union(Self::PHASE_GATES).union(Self::GHOST);
}

bitflags! {
    /// The optional fields of a row that are present. A mask is needed because zero is a value.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub struct Fields: u32 {
        /// `position`.
        const POSITION = 1;
        /// `velocity`.
        const VELOCITY = 2;
        /// `facing`.
        const FACING = 4;
        /// `user`.
        const USER = 8;
        /// `team`.
        const TEAM = 16;
        /// `flags`.
        const FLAGS = 32;
        /// `hp`.
        const HP = 64;
        /// `max_hp`.
        const MAX_HP = 128;
        /// `radius`.
        const RADIUS = 256;
        /// `speed`.
        const SPEED = 512;
        /// `mass`.
        const MASS = 1024;
        /// `damage`, or an actor's `contact_damage`.
        const DAMAGE = 2048;
        /// `armor`.
        const ARMOR = 4096;
        /// `damage_taken`.
        const DAMAGE_TAKEN = 8192;
        /// `magnet_radius`.
        const MAGNET_RADIUS = 16384;
        /// `steering`.
        const STEERING = 32768;
        /// `pierce`.
        const PIERCE = 65536;
        /// `lifetime`.
        const LIFETIME = 131072;
        /// `interval`.
        const INTERVAL = 262144;
        /// `count`.
        const COUNT = 524288;
        /// `value`.
        const VALUE = 1048576;
    }
}

/// What an actor wants to do.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct SteeringKind(pub u32);

impl SteeringKind {
    /// Stand still.
    pub const NONE: SteeringKind = SteeringKind(0);
    /// Head for the target, and stop within `range` of it if that is not zero.
    pub const CHASE: SteeringKind = SteeringKind(1);
    /// Run from the target, but only within `range` of it if that is not zero.
    pub const FLEE: SteeringKind = SteeringKind(2);
    /// Stay `range` from the target.
    pub const KEEP_DISTANCE: SteeringKind = SteeringKind(3);
    /// Go round the target at `range`, from +x towards +y.
    pub const CIRCLE: SteeringKind = SteeringKind(4);
    /// Go to `vector`, and stop within `range` of it.
    pub const GO_TO: SteeringKind = SteeringKind(5);
    /// Move at the velocity `vector`, whatever the actor's own speed.
    pub const VELOCITY: SteeringKind = SteeringKind(6);
    /// Play as a simple player would: dodge, gather pickups, and circle a boss at `range`.
    pub const AUTOPILOT: SteeringKind = SteeringKind(7);
}

/// How an actor steers. Distances are between centres.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Steering {
    /// What it wants to do.
    pub kind: SteeringKind,
    /// Without a living `target`, it takes the nearest of this set of teams. 0: those that it hurts.
    #[cfg_attr(api, holds(teams))]
    pub teams: u32,
    /// The actor to steer by, or null. A definition can't name one.
    #[cfg_attr(api, nullable)]
    pub target: ActorId,
    /// A point or a velocity, for the kinds that take one.
    #[cfg_attr(api, range(point), narrowed)]
    pub vector: Vec2,
    /// A distance, for the kinds that take one.
    #[cfg_attr(api, range(length))]
    pub range: f32,
    /// Zero.
    #[doc(hidden)]
    pub reserved: u32,
}

impl Steering {
    pub(crate) fn check(&self, scale: Scale) -> Result<()> {
        let fields = || {
            check::kind("kind", self.kind.0, SteeringKind::AUTOPILOT.0)?;
            self.target.check_optional("target")?;
            match self.kind {
                SteeringKind::VELOCITY => scale.velocity("vector", self.vector)?,
                _ => scale.point("vector", self.vector)?,
            }
            scale.length("range", self.range)?;
            check::reserved(self.reserved)
        };
        fields().map_err(|error| error.within("steering"))
    }

    pub(crate) fn check_in_definition(&self, scale: Scale) -> Result<()> {
        self.check(scale)?;
        check::that(self.target.is_null(), "steering.target", "a definition can't name an actor")
    }
}

/// An archetype of actors. Default lengths are times the length scale.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct ActorDef {
    /// The size of this struct. The init function sets it.
    #[doc(hidden)]
    pub size: u32,
    /// Default: the crowd.
    pub motion: MotionKind,
    /// Default: none.
    pub flags: ActorFlags,
    /// Default 1. By custom, players are on team 0.
    #[cfg_attr(api, range(team))]
    pub team: u32,
    /// Health at the start, and the most that it can have. Default 10.
    #[cfg_attr(api, range(health))]
    pub hp: f64,
    /// Default: stand still.
    pub steering: Steering,
    /// Default 10.
    #[cfg_attr(api, range(radius))]
    pub radius: f32,
    /// Its top speed when it steers, per second. Default 120.
    #[cfg_attr(api, range(speed))]
    pub speed: f32,
    /// How fast its velocity nears the one it wants, per second. 0 coasts. A horde needs about 3, the default.
    #[cfg_attr(api, range(factor))]
    pub agility: f32,
    /// Divides knockback and pushes, and decides who gives way among actors of one motion. Default 1.
    #[cfg_attr(api, range(mass))]
    pub mass: f32,
    /// A body's restitution, 0 to 1. Default 0.
    #[cfg_attr(api, range(share))]
    pub bounce: f32,
    /// Taken off each hit, before `damage_taken`. Default 0.
    #[cfg_attr(api, range(amount))]
    pub armor: f32,
    /// Multiplies the damage that it takes. Default 1.
    #[cfg_attr(api, range(factor))]
    pub damage_taken: f32,
    /// Seconds of invulnerability after a hit. Default 0.
    #[cfg_attr(api, range(seconds))]
    pub invulnerability: f32,
    /// Damage to an actor that it touches and can hurt. Default 0.
    #[cfg_attr(api, range(amount))]
    pub contact_damage: f32,
    /// Seconds between its contact hits. Default 0.5.
    #[cfg_attr(api, range(seconds))]
    pub contact_cooldown: f32,
    /// The effect of its contact hits, or null.
    #[cfg_attr(api, nullable)]
    pub contact_effect: DefId,
    /// A player draws in the pickups within this distance. Default 0.
    #[cfg_attr(api, range(length))]
    pub magnet_radius: f32,
    /// What it leaves when it dies: a pickup, a pool of pickups' names (and "nothing"), or null.
    #[cfg_attr(api, nullable)]
    pub drops: DefId,
    /// While it is asleep, a player whose centre comes this near wakes it. Default 0, which is never.
    #[cfg_attr(api, range(length))]
    pub wake_distance: f32,
    /// Seconds after a revival in which nothing in the simulation hurts it. Default 0.
    #[cfg_attr(api, range(seconds))]
    pub revival_invulnerability: f32,
    /// A player grazes each hostile projectile that misses it, and comes this near its centre. Default 0: none.
    #[cfg_attr(api, range(length))]
    pub graze_radius: f32,
}

impl ActorDef {
    /// The defaults at a length scale.
    pub fn new(length_scale: f32) -> Self {
        Self {
            size: size_field::<Self>(),
            team: 1,
            hp: 10.0,
            radius: 10.0 * length_scale,
            speed: 120.0 * length_scale,
            agility: 3.0,
            mass: 1.0,
            damage_taken: 1.0,
            contact_cooldown: 0.5,
            ..Self::zeroed()
        }
    }

    fn check(&self, names: &Names) -> Result<()> {
        let scale = names.scale();
        check::kind("motion", self.motion.0, MotionKind::HOST.0)?;
        check::bits("flags", self.flags.bits(), ActorFlags::TRAITS.bits())?;
        check::team("team", self.team)?;
        check::health("hp", self.hp)?;
        self.steering.check_in_definition(scale)?;
        scale.radius("radius", self.radius)?;
        scale.speed("speed", self.speed)?;
        check::factor("agility", self.agility)?;
        check::mass("mass", self.mass)?;
        check::share("bounce", self.bounce)?;
        check::amount("armor", self.armor)?;
        check::factor("damage_taken", self.damage_taken)?;
        check::seconds("invulnerability", self.invulnerability)?;
        check::amount("contact_damage", self.contact_damage)?;
        check::seconds("contact_cooldown", self.contact_cooldown)?;
        names.check_optional("contact_effect", self.contact_effect, &[DefKind::EFFECT])?;
        scale.length("magnet_radius", self.magnet_radius)?;
        if !self.drops.is_null() {
            names.check_choice("drops", self.drops, DefKind::PICKUP)?;
        }
        scale.length("wake_distance", self.wake_distance)?;
        check::seconds("revival_invulnerability", self.revival_invulnerability)?;
        scale.length("graze_radius", self.graze_radius)
    }
}

/// A part of an actor's life. It starts in phase 0, and enters the next at each threshold.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Phase {
    /// It begins when the share of health left falls to this. Each is below the one before.
    #[cfg_attr(api, unmasked, range(share), narrowed)]
    pub threshold: f32,
    /// Which of `steering` and `speed` it sets.
    pub fields: Fields,
    /// The actor's new steering.
    #[cfg_attr(api, mask(STEERING))]
    pub steering: Steering,
    /// The actor's new speed.
    #[cfg_attr(api, mask(SPEED), range(speed))]
    pub speed: f32,
    /// A pattern to apply to the room, or null. It is passed over if there is no room that it fits.
    #[cfg_attr(api, unmasked, nullable)]
    pub pattern: DefId,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl Phase {
    fn check(&self, names: &Names, previous: f32) -> Result<()> {
        let (falls, got) = (self.threshold > 0.0 && self.threshold < previous, self.threshold);
        check::that(falls, "threshold", format_args!("expected above 0 and below {previous}, got {got}"))?;
        check::bits("fields", self.fields.bits(), (Fields::STEERING | Fields::SPEED).bits())?;
        self.steering.check_in_definition(names.scale())?;
        names.scale().speed("speed", self.speed)?;
        names.check_optional("pattern", self.pattern, &[DefKind::PATTERN])
    }
}

/// An archetype of actors, with its lists.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Archetype {
    /// Its numbers.
    #[serde(with = "serde_forms::record")]
    pub def: ActorDef,
    /// The emitters that each actor starts with.
    #[serde(with = "serde_forms::values")]
    pub emitters: Vec<DefId>,
    /// Phases 1 and up.
    #[serde(with = "serde_forms::rows")]
    pub phases: Vec<Phase>,
    #[doc(hidden)]
    #[serde(skip)]
    pub _non_exhaustive: (),
}

impl From<ActorDef> for Archetype {
    fn from(def: ActorDef) -> Self {
        Self { def, emitters: Vec::new(), phases: Vec::new(), _non_exhaustive: () }
    }
}

impl Archetype {
    pub(super) fn check(&self, names: &Names) -> Result<()> {
        self.def.check(names)?;
        check::limit("emitters", self.emitters.len(), MAX_EMITTERS)?;
        names.check_list("emitters", &self.emitters, DefKind::EMITTER)?;
        check::limit("phases", self.phases.len(), MAX_PHASES)?;
        let mut previous = 1.0;
        check::rows(&self.phases, |phase| {
            phase.check(names, std::mem::replace(&mut previous, phase.threshold))
        })
        .map_err(|error| error.within("phases"))
    }
}

records!(ActorDef = 112, Phase = 48);
