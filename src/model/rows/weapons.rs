//! Rows that fire shots, deal damage and drop pickups.

use bitflags::bitflags;
use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use super::actors::Equipment;
use crate::base::check::{self, Scale};
use crate::base::layout::records;
use crate::base::limits::MAX_PARTS;
use crate::base::math::vector::set_bits;
use crate::base::{ActorId, DefId, Result};
use crate::model::defs::{AimFlags, Fields};

/// A volley of projectiles or areas. Its source gives the position and the team, unless `fields` names
/// them; with no source, both are always read.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Shot {
    /// The archetype of the projectiles or areas.
    #[cfg_attr(api, unmasked, required)]
    pub weapon: DefId,
    /// Which of `position`, `team` and the overrides at the end are present.
    pub fields: Fields,
    /// Who fires it, or null. An orbit or an attached area needs a living one. Otherwise it may be dead if
    /// `position` is present, and gone if `team` is too.
    #[cfg_attr(api, unmasked, nullable)]
    pub source: ActorId,
    /// Whom to aim at and home on, or null.
    #[cfg_attr(api, unmasked, nullable)]
    pub target: ActorId,
    /// A value of the host's, which comes back in events and render rows.
    #[cfg_attr(api, unmasked, holds(bits))]
    pub user: u64,
    /// Where it starts.
    #[cfg_attr(api, mask(POSITION), range(point))]
    pub position: Vec2,
    /// Of any length. Zero aims at `target`, else at the one that an emitter would pick, else as the source faces.
    #[cfg_attr(api, unmasked, range(direction))]
    pub direction: Vec2,
    /// Its team.
    #[cfg_attr(api, mask(TEAM), range(team))]
    pub team: u32,
    /// Shots in the volley. 0 counts as 1.
    #[cfg_attr(api, unmasked, range(0, MAX_PARTS))]
    pub count: u32,
    /// The angle that the volley fans across. A full turn makes an even ring.
    #[cfg_attr(api, unmasked, range(factor))]
    pub spread: f32,
    /// Overrides the archetype's.
    #[cfg_attr(api, mask(DAMAGE), range(amount))]
    pub damage: f32,
    /// Overrides the archetype's.
    #[cfg_attr(api, mask(RADIUS), range(radius))]
    pub radius: f32,
    /// Overrides a projectile archetype's.
    #[cfg_attr(api, mask(SPEED), range(speed))]
    pub speed: f32,
    /// Overrides a projectile archetype's.
    #[cfg_attr(api, mask(PIERCE), holds(unlimited))]
    pub pierce: u32,
    /// Overrides the archetype's.
    #[cfg_attr(api, mask(LIFETIME), range(seconds))]
    pub lifetime: f32,
    /// How it is aimed. It leads a target only if `direction` is zero.
    #[cfg_attr(api, unmasked)]
    pub aim_flags: AimFlags,
    /// Zero.
    #[doc(hidden)]
    pub reserved: u32,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl Fields {
    /// What a shot can override.
    pub(crate) const OVERRIDES: Self =
        Self::DAMAGE.union(Self::RADIUS).union(Self::SPEED).union(Self::PIERCE).union(Self::LIFETIME);

    /// What stats change of an actor.
    pub(crate) const STATS: Self = Self::MAX_HP
        .union(Self::SPEED)
        .union(Self::ARMOR)
        .union(Self::DAMAGE_TAKEN)
        .union(Self::MAGNET_RADIUS)
        .union(Self::RADIUS)
        .union(Self::DAMAGE);

    /// `present` if the field is, else `absent`.
    #[inline(always)]
    pub(crate) fn pick<T>(self, field: Self, present: T, absent: T) -> T {
        if self.contains(field) { present } else { absent }
    }

    #[inline(always)]
    pub(crate) fn each(self) -> impl Iterator<Item = Self> {
        set_bits(self.bits()).map(|bit| Self::from_bits_retain(1 << bit))
    }
}

impl Shot {
    #[inline]
    pub(crate) fn check_overrides(&self, scale: Scale) -> Result<()> {
        (self.fields & Fields::OVERRIDES).each().try_for_each(|field| match field {
            Fields::DAMAGE => check::amount("damage", self.damage),
            Fields::RADIUS => scale.radius("radius", self.radius),
            Fields::SPEED => scale.speed("speed", self.speed),
            Fields::LIFETIME => check::seconds("lifetime", self.lifetime),
            _ => Ok(()),
        })
    }
}

impl Equipment {
    /// A shot with this equipment's overrides.
    pub(crate) fn overrides(&self) -> Shot {
        let Self { damage, radius, speed, pierce, lifetime, .. } = *self;
        Shot {
            fields: self.fields & Fields::OVERRIDES,
            damage,
            radius,
            speed,
            pierce,
            lifetime,
            ..Shot::default()
        }
    }

    pub(crate) fn check_overrides(&self, scale: Scale) -> Result<()> {
        check::bits(
            "fields",
            self.fields.bits(),
            (Fields::OVERRIDES | Fields::INTERVAL | Fields::COUNT).bits(),
        )?;
        check::seconds("interval", self.fields.pick(Fields::INTERVAL, self.interval, 0.0))?;
        check::range("count", self.fields.pick(Fields::COUNT, self.count, 1), 1, MAX_PARTS)?;
        check::reserved(self.reserved)?;
        self.overrides().check_overrides(scale)
    }

    /// Zeroes the fields that are absent, so that junk in them never enters a world's state.
    pub(crate) fn cleaned(&self) -> Self {
        let fields = self.fields;
        Self {
            interval: fields.pick(Fields::INTERVAL, self.interval, 0.0),
            count: fields.pick(Fields::COUNT, self.count, 0),
            damage: fields.pick(Fields::DAMAGE, self.damage, 0.0),
            radius: fields.pick(Fields::RADIUS, self.radius, 0.0),
            speed: fields.pick(Fields::SPEED, self.speed, 0.0),
            pierce: fields.pick(Fields::PIERCE, self.pierce, 0),
            lifetime: fields.pick(Fields::LIFETIME, self.lifetime, 0.0),
            ..*self
        }
    }
}

bitflags! {
    /// Switches of the host's damage.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub struct DamageFlags: u32 {
        /// Armour takes nothing off.
        const IGNORE_ARMOR = 1;
        /// It lands during invulnerability frames, and starts none.
        const IGNORE_SHIELD = 2;
    }
}

/// Damage or healing that the host deals. The table of teams does not apply.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Damage {
    /// Who takes it.
    #[cfg_attr(api, required)]
    pub target: ActorId,
    /// Who gets the credit, or null. It may no longer exist.
    #[cfg_attr(api, nullable)]
    pub source: ActorId,
    /// A value of the host's, which comes back as the event's `weapon_user`.
    #[cfg_attr(api, holds(bits))]
    pub user: u64,
    /// How much.
    #[cfg_attr(api, range(amount))]
    pub amount: f64,
    /// The way that it pushes, of any length. Zero is away from the source.
    #[cfg_attr(api, range(direction))]
    pub direction: Vec2,
    /// Any definition, which comes back in the event, or null.
    #[cfg_attr(api, nullable)]
    pub weapon: DefId,
    /// An effect to apply, or null. Healing applies none.
    #[cfg_attr(api, nullable)]
    pub effect: DefId,
    /// Healing ignores these.
    pub flags: DamageFlags,
    /// Zero.
    #[doc(hidden)]
    pub reserved: u32,
}

/// A pickup to drop.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct PickupSpawn {
    /// Its archetype.
    #[cfg_attr(api, unmasked, required)]
    pub archetype: DefId,
    /// Whether `value` is present.
    pub fields: Fields,
    /// Where it lies.
    #[cfg_attr(api, unmasked, range(point))]
    pub position: Vec2,
    /// A value of the host's. It is lost if the pickup merges into another.
    #[cfg_attr(api, unmasked, holds(bits))]
    pub user: u64,
    /// Overrides the archetype's.
    #[cfg_attr(api, mask(VALUE), range(amount))]
    pub value: f64,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

records!(Shot = 80, Damage = 56, PickupSpawn = 32);
