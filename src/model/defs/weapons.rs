//! What hurts, and what it leaves behind: projectiles, areas, effects, emitters and pickups.

use std::f32::consts::{FRAC_PI_2, TAU};

use bitflags::bitflags;
use bytemuck::{Pod, Zeroable};

use super::names::Names;
use crate::base::layout::{records, size_field};
use crate::base::limits::MAX_PARTS;
use crate::base::{DefId, DefKind, Result, check};

bitflags! {
    /// Switches of a projectile.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub struct ProjectileFlags: u32 {
        /// Flies over terrain, but not through the walls of a sealed arena.
        const IGNORE_TERRAIN = 1;
        /// Sets off its impact area when its lifetime or range runs out, too.
        const BURST_ON_EXPIRY = 2;
        /// The edges of the host's view are walls to it.
        const STAYS_IN_VIEW = 4;
    }
}

/// An archetype of projectiles. Default lengths are times the length scale.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct ProjectileDef {
    /// The size of this struct. The init function sets it.
    #[doc(hidden)]
    pub size: u32,
    /// Default: none.
    pub flags: ProjectileFlags,
    /// Default 3.
    #[cfg_attr(api, range(radius))]
    pub radius: f32,
    /// Per second. Default 600.
    #[cfg_attr(api, range(speed))]
    pub speed: f32,
    /// Added to its speed each second. A negative one slows it to a stop. Default 0.
    #[cfg_attr(api, range(velocity))]
    pub acceleration: f32,
    /// Damage to each actor, pillar or prop that it hits. Default 1.
    #[cfg_attr(api, range(amount))]
    pub damage: f32,
    /// Seconds until it ends, or 0 for no limit. Default 5.
    #[cfg_attr(api, range(seconds))]
    pub lifetime: f32,
    /// The distance after which it ends, or 0 for no limit. Default 0.
    #[cfg_attr(api, range(length))]
    pub range: f32,
    /// How many actors it passes through. It ends on the next. Default 0.
    #[cfg_attr(api, holds(unlimited))]
    pub pierce: u32,
    /// Seconds before it can hit the same actor again, or 0 for never. Default 0.
    #[cfg_attr(api, range(seconds))]
    pub rehit: f32,
    /// How many times it bounces off walls and terrain. Default 0.
    #[cfg_attr(api, holds(unlimited))]
    pub bounces: u32,
    /// How many times a hit turns it to the next target, before any pierce is spent. Default 0.
    #[cfg_attr(api, holds(unlimited))]
    pub ricochets: u32,
    /// Radians a second that it turns towards its target, or 0 to fly straight. Default 0.
    #[cfg_attr(api, range(factor))]
    pub turn_rate: f32,
    /// How far it looks for a target to home on or ricochet to. Default 400.
    #[cfg_attr(api, range(length))]
    pub seek_range: f32,
    /// If not 0, it circles its source at this distance, over terrain and walls, while the source lives.
    #[cfg_attr(api, range(radius), also(0))]
    pub orbit_radius: f32,
    /// An area that it sets off at each hit, or null.
    #[cfg_attr(api, nullable)]
    pub impact_area: DefId,
    /// The effect of its hits, or null.
    #[cfg_attr(api, nullable)]
    pub effect: DefId,
}

impl ProjectileDef {
    /// The defaults at a length scale.
    pub fn new(length_scale: f32) -> Self {
        Self {
            size: size_field::<Self>(),
            radius: 3.0 * length_scale,
            speed: 600.0 * length_scale,
            damage: 1.0,
            lifetime: 5.0,
            seek_range: 400.0 * length_scale,
            ..Self::zeroed()
        }
    }

    pub(super) fn check(&self, names: &Names) -> Result<()> {
        let scale = names.scale();
        check::bits("flags", self.flags.bits(), ProjectileFlags::all().bits())?;
        scale.radius("radius", self.radius)?;
        scale.speed("speed", self.speed)?;
        check::range("acceleration", self.acceleration, -scale.max_speed(), scale.max_speed())?;
        check::amount("damage", self.damage)?;
        check::seconds("lifetime", self.lifetime)?;
        scale.length("range", self.range)?;
        check::seconds("rehit", self.rehit)?;
        check::factor("turn_rate", self.turn_rate)?;
        scale.length("seek_range", self.seek_range)?;
        if self.orbit_radius != 0.0 {
            scale.radius("orbit_radius", self.orbit_radius)?;
        }
        names.check_optional("impact_area", self.impact_area, &[DefKind::AREA])?;
        names.check_optional("effect", self.effect, &[DefKind::EFFECT])
    }
}

/// The shape of an area.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct AreaKind(pub u32);

impl AreaKind {
    /// A disc of `radius`.
    pub const CIRCLE: AreaKind = AreaKind(0);
    /// The outermost `width` of that disc.
    pub const RING: AreaKind = AreaKind(1);
    /// A slice of that disc, `angle` wide, about the area's direction.
    pub const CONE: AreaKind = AreaKind(2);
    /// A rectangle, `radius` long and `width` wide, from the area's position along its direction.
    pub const BEAM: AreaKind = AreaKind(3);
}

bitflags! {
    /// Switches of an area.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub struct AreaFlags: u32 {
        /// Stays centred on its source, and ends when that dies.
        const ATTACHED = 1;
        /// While attached, points the way that its source faces.
        const TURNS_WITH_SOURCE = 2;
        /// Spares whatever has terrain between its centre and the area's position.
        const BLOCKED_BY_COVER = 4;
        /// Heals its own team by `damage`, and hurts nothing.
        const HEALS = 8;
        /// It hits in every tick of its lifetime, but each thing only once.
        const SWING = 16;
        /// It ends if its source is stunned or dies before its first pulse.
        const INTERRUPTIBLE = 32;
        /// A source has only one. Setting off another gives that its numbers and lifetime, and keeps its beat.
        const UNIQUE = 64;
        /// From its first pulse, it ends the hostile projectiles that meet it.
        const CANCELS_SHOTS = 128;
        /// From its first pulse, it sends them back, on its own team.
        const REFLECTS_SHOTS = 256;
    }
}

/// An archetype of areas. Default lengths are times the length scale.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct AreaDef {
    /// The size of this struct. The init function sets it.
    #[doc(hidden)]
    pub size: u32,
    /// Default: a circle.
    pub shape: AreaKind,
    /// Default: none.
    pub flags: AreaFlags,
    /// How far it reaches. Default 100.
    #[cfg_attr(api, range(radius))]
    pub radius: f32,
    /// The width of a ring or a beam. Default 20.
    #[cfg_attr(api, range(radius))]
    pub width: f32,
    /// The whole angle of a cone. Default a quarter turn.
    #[cfg_attr(api, range(0, TAU))]
    pub angle: f32,
    /// Damage to each actor, pillar and prop in it, at each pulse. Default 1.
    #[cfg_attr(api, range(amount))]
    pub damage: f32,
    /// Seconds of warning before its first pulse. Default 0.
    #[cfg_attr(api, range(seconds))]
    pub delay: f32,
    /// Seconds that it lasts from its first pulse, or 0 for that pulse alone. Default 0.
    #[cfg_attr(api, range(seconds))]
    pub lifetime: f32,
    /// Seconds between pulses. Default 0.5.
    #[cfg_attr(api, range(seconds))]
    pub interval: f32,
    /// Radians a second that it turns, from its first pulse. Default 0.
    #[cfg_attr(api, range(angle))]
    pub spin: f32,
    /// The effect of its hits, or null.
    #[cfg_attr(api, nullable)]
    pub effect: DefId,
    /// The most actors that a pulse or a whole swing hits, nearest first. Default 0, which is no limit.
    #[cfg_attr(api, range(any))]
    pub max_hits: u32,
}

impl AreaDef {
    /// The defaults at a length scale.
    pub fn new(length_scale: f32) -> Self {
        Self {
            size: size_field::<Self>(),
            radius: 100.0 * length_scale,
            width: 20.0 * length_scale,
            angle: FRAC_PI_2,
            damage: 1.0,
            interval: 0.5,
            ..Self::zeroed()
        }
    }

    pub(super) fn check(&self, names: &Names) -> Result<()> {
        check::kind("shape", self.shape.0, AreaKind::BEAM.0)?;
        check::bits("flags", self.flags.bits(), AreaFlags::all().bits())?;
        names.scale().radius("radius", self.radius)?;
        names.scale().radius("width", self.width)?;
        check::range("angle", self.angle, 0.0, TAU)?;
        check::amount("damage", self.damage)?;
        check::seconds("delay", self.delay)?;
        check::seconds("lifetime", self.lifetime)?;
        check::seconds("interval", self.interval)?;
        check::angle("spin", self.spin)?;
        names.check_optional("effect", self.effect, &[DefKind::EFFECT])
    }
}

/// What a hit does besides damage. A part whose duration is 0 does nothing.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct EffectDef {
    /// The size of this struct. The init function sets it.
    #[doc(hidden)]
    pub size: u32,
    /// Speed times mass, added along the hit. A negative one pulls. Knockbacks add up. Default 0.
    #[cfg_attr(api, range(-1e12, 1e12))]
    pub knockback: f32,
    /// Seconds that the victim coasts, before it drops back to its own speed. Default 0.15.
    #[cfg_attr(api, range(seconds))]
    pub knockback_seconds: f32,
    /// The share of speed taken away, 0 to 1. Of those on an actor, the strongest counts.
    #[cfg_attr(api, range(share))]
    pub slow: f32,
    /// Default 1.
    #[cfg_attr(api, range(seconds))]
    pub slow_seconds: f32,
    /// Seconds in which the victim can't move, fire or deal contact damage. The latest end wins. Default 0.
    #[cfg_attr(api, range(seconds))]
    pub stun_seconds: f32,
    /// Damage a second. The same effect starts its time again, and up to four different ones add up.
    #[cfg_attr(api, range(amount))]
    pub burn: f32,
    /// Default 3.
    #[cfg_attr(api, range(seconds))]
    pub burn_seconds: f32,
    /// Seconds between the hits of a burn. Default 0.5.
    #[cfg_attr(api, range(seconds))]
    pub burn_interval: f32,
    /// A modifier that the victim gains a rank of, a pool of their names, or null. A healing area gives it too.
    #[cfg_attr(api, nullable)]
    pub modifier: DefId,
}

impl Default for EffectDef {
    fn default() -> Self {
        Self {
            size: size_field::<Self>(),
            knockback_seconds: 0.15,
            slow_seconds: 1.0,
            burn_seconds: 3.0,
            burn_interval: 0.5,
            ..Self::zeroed()
        }
    }
}

impl EffectDef {
    pub(super) fn check(&self, names: &Names) -> Result<()> {
        check::range("knockback", self.knockback, -1e12, 1e12)?;
        check::seconds("knockback_seconds", self.knockback_seconds)?;
        check::share("slow", self.slow)?;
        check::seconds("slow_seconds", self.slow_seconds)?;
        check::seconds("stun_seconds", self.stun_seconds)?;
        check::amount("burn", self.burn)?;
        check::seconds("burn_seconds", self.burn_seconds)?;
        check::seconds("burn_interval", self.burn_interval)?;
        names.check_modifier(self.modifier)
    }
}

/// Where an emitter points.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct AimKind(pub u32);

impl AimKind {
    /// At the nearest actor that it can hurt, and if there is a choice, reach. It holds fire while there is none.
    pub const NEAREST: AimKind = AimKind(0);
    /// The way that its owner faces.
    pub const FACING: AimKind = AimKind(1);
    /// Along +x, so that `angle` and `spin` alone decide.
    pub const FIXED: AimKind = AimKind(2);
    /// As `NEAREST`, but the shot starts on that actor: a strike from above.
    pub const ON_NEAREST: AimKind = AimKind(3);
    /// At the nearest boss that it can hurt and reach, else as `NEAREST`.
    pub const BOSS_FIRST: AimKind = AimKind(4);
    /// As `NEAREST`, but at any one of those in range.
    pub const RANDOM: AimKind = AimKind(5);
    /// As `RANDOM`, but the shot starts on that actor.
    pub const ON_RANDOM: AimKind = AimKind(6);
}

bitflags! {
    /// Switches of an emitter.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub struct EmitterFlags: u32 {
        /// It fires only while the host holds its trigger.
        const MANUAL = 1;
        /// Each shot of a volley takes a different target, for as long as there are any.
        const DISTINCT = 2;
        /// A projectile's range ends at the point that it is aimed at.
        const LANDS = 4;
        /// It holds fire while terrain is in the way of every shot.
        const NEEDS_LINE = 8;
    }
}

bitflags! {
    /// Switches of how a volley is aimed.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub struct AimFlags: u32 {
        /// Aims where a moving target will be when the shot lands.
        const LEAD = 1;
        /// A fan of an even count is turned by half a gap, so that one shot flies true.
        const TRUE_SHOT = 2;
    }
}

/// What an actor fires by itself, how often and at what.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct EmitterDef {
    /// The size of this struct. The init function sets it.
    #[doc(hidden)]
    pub size: u32,
    /// A projectile, an area, or an archetype of actors to summon. It must be set.
    #[cfg_attr(api, required)]
    pub weapon: DefId,
    /// Default: at the nearest.
    pub aim: AimKind,
    /// The set of its owner's phases in which it runs, with bit `1 << phase` for each. Default 0: all.
    #[cfg_attr(api, holds(phases))]
    pub phases: u32,
    /// Seconds before it first fires. Default 0.
    #[cfg_attr(api, range(seconds))]
    pub delay: f32,
    /// Seconds from the last volley of one burst to the first of the next. Default 1.
    #[cfg_attr(api, range(seconds))]
    pub interval: f32,
    /// Volleys in a burst. Default 1.
    #[cfg_attr(api, range(1, MAX_PARTS))]
    pub burst: u32,
    /// Seconds between the volleys of a burst. Default 0.1.
    #[cfg_attr(api, range(seconds))]
    pub burst_gap: f32,
    /// Shots in a volley. Default 1.
    #[cfg_attr(api, range(1, MAX_PARTS))]
    pub count: u32,
    /// The angle that a volley fans across. A full turn makes an even ring. Default 0.
    #[cfg_attr(api, range(factor))]
    pub spread: f32,
    /// Added to the aim. Default 0.
    #[cfg_attr(api, range(angle))]
    pub angle: f32,
    /// Added to that angle after each volley, for spirals. Default 0.
    #[cfg_attr(api, range(angle))]
    pub spin: f32,
    /// Each volley turns by a random angle of up to this, either way. Default 0.
    #[cfg_attr(api, range(factor))]
    pub jitter: f32,
    /// If not 0, it holds fire until the edge of a target is this near. Default 0.
    #[cfg_attr(api, range(length))]
    pub range: f32,
    /// How far along its direction each shot starts, or less if what stops it is in the way. Default 0.
    #[cfg_attr(api, range(length))]
    pub offset: f32,
    /// Default: none.
    pub aim_flags: AimFlags,
    /// Default: none.
    pub flags: EmitterFlags,
    /// Up to this many more seconds, at random, before it first fires. Default 0.
    #[cfg_attr(api, range(seconds))]
    pub random_delay: f32,
    /// The volleys that it fires before it must reload. Default 0, which is no limit.
    #[cfg_attr(api, range(0, MAX_PARTS))]
    pub magazine: u32,
    /// Seconds that a reload takes. Default 0: it stays empty until the host reloads it, or its state begins again.
    #[cfg_attr(api, range(seconds))]
    pub reload: f32,
}

impl Default for EmitterDef {
    fn default() -> Self {
        Self {
            size: size_field::<Self>(),
            interval: 1.0,
            burst: 1,
            burst_gap: 0.1,
            count: 1,
            ..Self::zeroed()
        }
    }
}

impl EmitterDef {
    /// Whether its shots start on their targets.
    pub(crate) fn strikes(&self) -> bool {
        matches!(self.aim, AimKind::ON_NEAREST | AimKind::ON_RANDOM)
    }

    pub(super) fn check(&self, names: &Names) -> Result<()> {
        names.check("weapon", self.weapon, &[DefKind::PROJECTILE, DefKind::AREA, DefKind::ACTOR])?;
        check::kind("aim", self.aim.0, AimKind::ON_RANDOM.0)?;
        check::bits("flags", self.flags.bits(), EmitterFlags::all().bits())?;
        check::seconds("random_delay", self.random_delay)?;
        check::range("magazine", self.magazine, 0, MAX_PARTS)?;
        check::seconds("reload", self.reload)?;
        check::bits("aim_flags", self.aim_flags.bits(), AimFlags::all().bits())?;
        check::seconds("delay", self.delay)?;
        check::seconds("interval", self.interval)?;
        check::range("burst", self.burst, 1, MAX_PARTS)?;
        check::seconds("burst_gap", self.burst_gap)?;
        check::range("count", self.count, 1, MAX_PARTS)?;
        check::factor("spread", self.spread)?;
        check::angle("angle", self.angle)?;
        check::angle("spin", self.spin)?;
        check::factor("jitter", self.jitter)?;
        names.scale().length("range", self.range)?;
        names.scale().length("offset", self.offset)
    }
}

bitflags! {
    /// What a pickup's value is. With neither, the host gives it a meaning.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub struct PickupFlags: u32 {
        /// Experience for its collector.
        const EXPERIENCE = 1;
        /// Health for its collector.
        const HEALS = 2;
    }
}

/// An archetype of pickups. Default lengths are times the length scale.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct PickupDef {
    /// The size of this struct. The init function sets it.
    #[doc(hidden)]
    pub size: u32,
    /// Default 6.
    #[cfg_attr(api, range(radius))]
    pub radius: f32,
    /// What it is worth. Default 1.
    #[cfg_attr(api, range(amount))]
    pub value: f64,
    /// How fast it flies to a player whose magnet has caught it. Default 600.
    #[cfg_attr(api, range(speed))]
    pub speed: f32,
    /// Seconds until it vanishes, or 0 for never. Default 0.
    #[cfg_attr(api, range(seconds))]
    pub lifetime: f32,
    /// Default: none.
    pub flags: PickupFlags,
    /// A modifier that its collector gains a rank of, a pool of their names, or null.
    #[cfg_attr(api, nullable)]
    pub modifier: DefId,
}

impl PickupDef {
    /// The defaults at a length scale.
    pub fn new(length_scale: f32) -> Self {
        let (radius, speed) = (6.0 * length_scale, 600.0 * length_scale);
        Self { size: size_field::<Self>(), radius, value: 1.0, speed, ..Self::zeroed() }
    }

    pub(super) fn check(&self, names: &Names) -> Result<()> {
        names.scale().radius("radius", self.radius)?;
        check::amount("value", self.value)?;
        names.scale().speed("speed", self.speed)?;
        check::seconds("lifetime", self.lifetime)?;
        check::bits("flags", self.flags.bits(), PickupFlags::all().bits())?;
        names.check_modifier(self.modifier)
    }
}

records!(ProjectileDef = 68, AreaDef = 48, EffectDef = 36, EmitterDef = 60, PickupDef = 24);
