//! Ids. Those of things in a world hold a kind, a generation and a slot; zero is null.

use bytemuck::{Pod, Zeroable};

use super::error::{Error, ErrorKind, Result};

/// An actor in one world. Zero is null.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable)]
pub struct ActorId {
    /// Opaque.
    pub bits: u64,
}

/// A projectile in one world. Zero is null.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable)]
pub struct ProjectileId {
    /// Opaque.
    pub bits: u64,
}

/// An area of effect in one world. Zero is null.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable)]
pub struct AreaId {
    /// Opaque.
    pub bits: u64,
}

/// A pickup in one world. Zero is null.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable)]
pub struct PickupId {
    /// Opaque.
    pub bits: u64,
}

/// Terrain of any kind in one world. Zero is null.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable)]
pub struct TerrainId {
    /// Opaque.
    pub bits: u64,
}

/// A named definition in one world: an archetype, a weapon, a wave and so on. Zero is null.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable)]
pub struct DefId {
    /// Opaque.
    pub bits: u32,
}

/// What a definition defines. Each kind has names of its own.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DefKind(pub u32);

impl DefKind {
    /// An archetype of actors.
    pub const ACTOR: DefKind = DefKind(1);
    /// An archetype of projectiles.
    pub const PROJECTILE: DefKind = DefKind(2);
    /// An archetype of areas.
    pub const AREA: DefKind = DefKind(3);
    /// An archetype of pickups.
    pub const PICKUP: DefKind = DefKind(4);
    /// What a hit does besides damage.
    pub const EFFECT: DefKind = DefKind(5);
    /// What an actor fires, how often and at what.
    pub const EMITTER: DefKind = DefKind(6);
    /// Timed spawns.
    pub const WAVE: DefKind = DefKind(7);
    /// A layout of pillars and hazard zones.
    pub const PATTERN: DefKind = DefKind(8);
    /// A whole fight.
    pub const ENCOUNTER: DefKind = DefKind(9);
    /// A weighted list of names.
    pub const POOL: DefKind = DefKind(10);
    /// A kind of tile.
    pub const TILE: DefKind = DefKind(11);
    /// A name that markers, zones and doors go by.
    pub const PLACE: DefKind = DefKind(12);
    /// Tiles and terrain that are loaded together.
    pub const LEVEL: DefKind = DefKind(13);
    /// Steps that other scripts and the host can call.
    pub const SCRIPT: DefKind = DefKind(14);
    /// The name of a state, which all archetypes that have one of that name share.
    pub const STATE: DefKind = DefKind(15);
    /// The name of a signal.
    pub const SIGNAL: DefKind = DefKind(16);
    /// The name of a number that each thing, and the world, has one of.
    pub const COUNTER: DefKind = DefKind(17);
    /// A word that conditions tell things apart by.
    pub const TAG: DefKind = DefKind(18);
    /// A number that modifiers change. The built-in ones, such as "damage", are found by name in any world.
    pub const STAT: DefKind = DefKind(19);
    /// Something that an actor has for a time or for good: an upgrade, a buff, a curse or a poison.
    pub const MODIFIER: DefKind = DefKind(20);
    /// The upgrades that an offer is drawn from.
    pub const OFFER: DefKind = DefKind(21);

    /// Every kind, in order.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=Self::OFFER.0).map(Self)
    }

    pub(crate) fn check(self) -> Result<()> {
        let (kind, last) = (self.0, Self::OFFER.0);
        let unknown = || Error::invalid("kind", format_args!("expected 1 to {last}, got {kind}"));
        if (1..=last).contains(&kind) { Ok(()) } else { Err(unknown()) }
    }

    /// The kind in a word, such as `projectile`.
    pub fn noun(self) -> &'static str {
        let nouns = "unknown actor projectile area pickup effect emitter wave pattern encounter pool tile place level \
            script state signal counter tag stat modifier offer";
        nouns.split(' ').nth(self.0 as usize).unwrap_or("unknown")
    }
}

impl DefId {
    pub(crate) fn new(kind: DefKind, index: usize) -> Self {
        Self { bits: kind.0 << 24 | index as u32 }
    }

    /// What it defines.
    pub fn kind(self) -> DefKind {
        DefKind(self.bits >> 24)
    }

    /// Whether it names nothing.
    pub fn is_null(self) -> bool {
        self.bits == 0
    }

    pub(crate) fn index(self) -> usize {
        (self.bits & 0xff_ffff) as usize
    }
}

/// The id of a thing in a world: 8 bits of kind, 32 of generation and 24 of slot.
pub(crate) trait Id: Pod + Ord {
    const TAG: u64;
    const NOUN: &'static str;

    fn new(slot: u32, generation: u32) -> Self {
        bytemuck::cast(Self::TAG << 56 | u64::from(generation) << 24 | u64::from(slot))
    }

    fn raw(self) -> u64 {
        bytemuck::cast(self)
    }

    fn slot(self) -> usize {
        (self.raw() & 0xff_ffff) as usize
    }

    fn generation(self) -> u32 {
        (self.raw() >> 24) as u32
    }

    fn has_kind(self) -> bool {
        self.raw() >> 56 == Self::TAG
    }

    /// Refuses a null id, and one of another kind.
    #[inline]
    fn check(self, field: &str) -> Result<()> {
        if self.has_kind() {
            return Ok(());
        }
        Err(Error::invalid(field, format_args!("expected the id of {}, got {:#x}", Self::NOUN, self.raw())))
    }

    /// As `check`, but null is accepted.
    #[inline]
    fn check_optional(self, field: &str) -> Result<()> {
        if self.raw() == 0 { Ok(()) } else { self.check(field) }
    }

    fn stale(self, field: &str) -> Error {
        let cause = format_args!("{:#x} is stale: it names {} that no longer exists", self.raw(), Self::NOUN);
        Error::new(ErrorKind::StaleId, cause).within(field)
    }
}

macro_rules! ids {
    ($($name:ident = $tag:literal, $noun:literal;)+) => {$(
        impl Id for $name {
            const TAG: u64 = $tag;
            const NOUN: &'static str = $noun;
        }

        impl $name {
            /// Whether it names nothing.
            pub fn is_null(self) -> bool {
                self.bits == 0
            }
        }
    )+};
}

ids! {
    ActorId = 1, "an actor";
    ProjectileId = 2, "a projectile";
    AreaId = 3, "an area";
    PickupId = 4, "a pickup";
    TerrainId = 5, "terrain";
}
