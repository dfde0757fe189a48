//! Rows about an actor's build: its modifiers, its stats, its level and its offers.

use bytemuck::{Pod, Zeroable};

use crate::base::layout::records;
use crate::base::{ActorId, DefId};

/// Ranks of a modifier to give an actor, or to take from it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct ModifierGrant {
    /// The actor.
    #[cfg_attr(api, required)]
    pub actor: ActorId,
    /// Who gets the credit for what the modifier deals. Null, or one that is gone, stands for the actor itself.
    #[cfg_attr(api, nullable)]
    pub source: ActorId,
    /// The modifier. Its requirements are not asked for.
    #[cfg_attr(api, required)]
    pub modifier: DefId,
    /// How many to add, up to its last rank, or if negative, to take. 0 counts as 1.
    #[cfg_attr(api, range(any))]
    pub ranks: i32,
    /// How long they last, or 0 for the modifier's own time.
    #[cfg_attr(api, range(seconds))]
    pub seconds: f32,
    /// Zero.
    #[doc(hidden)]
    pub reserved: u32,
}

/// A modifier that an actor has, or is offered.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct HeldModifier {
    /// Who gave it, which is the actor itself unless another did.
    #[cfg_attr(api, nullable)]
    pub source: ActorId,
    /// The modifier.
    #[cfg_attr(api, required)]
    pub modifier: DefId,
    /// Its rank. For a choice, what taking it would make that.
    pub rank: u32,
    /// Its last rank.
    pub max_rank: u32,
    /// The seconds that it has left, or 0 for no limit.
    pub seconds: f32,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

/// One stat of an actor or of one of its weapons.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct StatReading {
    /// The stat.
    #[cfg_attr(api, required)]
    pub stat: DefId,
    /// What it was read for, or null.
    #[cfg_attr(api, nullable)]
    pub weapon: DefId,
    /// `(base + flat) * (1 + percent) * factor`, within the stat's bounds.
    pub value: f64,
    /// What it is with no modifier. With no weapon, a stat that multiplies weapons' numbers has 1, and no `flat`.
    pub base: f64,
    /// The sum of what is added.
    pub flat: f64,
    /// The sum of the percents, as a share.
    pub percent: f64,
    /// The product of the factors.
    pub factor: f64,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

/// What a modifier would do to one stat.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct StatChange {
    /// The stat.
    #[cfg_attr(api, required)]
    pub stat: DefId,
    /// The emitter that it is of, the tag that a resistance is against, or null for the actor itself.
    #[cfg_attr(api, nullable)]
    pub weapon: DefId,
    /// Its value now. It is 0 for an emitter that would be gained.
    pub before: f64,
    /// Its value then. It is 0 for an emitter that would be lost.
    pub after: f64,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

/// How far an actor has come, and what it has to choose.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct ActorExperience {
    /// What it has gained since its last level.
    pub experience: f64,
    /// What that must reach for the next.
    pub needed: f64,
    /// From 1.
    pub level: u32,
    /// The offer that is open, or null.
    #[cfg_attr(api, nullable)]
    pub offer: DefId,
    /// How many more wait behind that.
    pub waiting: u32,
    /// The rerolls that it has left.
    pub rerolls: u32,
    /// The skips that it has left.
    pub skips: u32,
    /// The banishes that it has left.
    pub banishes: u32,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

/// What is done with an offer.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct AnswerKind(pub u32);

impl AnswerKind {
    /// Take one of its choices.
    pub const TAKE: AnswerKind = AnswerKind(0);
    /// Draw it again, with other choices as far as there are any.
    pub const REROLL: AnswerKind = AnswerKind(1);
    /// Take nothing.
    pub const SKIP: AnswerKind = AnswerKind(2);
    /// Never offer this actor one of its choices again, and draw another in its place.
    pub const BANISH: AnswerKind = AnswerKind(3);
}

records!(ModifierGrant = 32, HeldModifier = 24, StatReading = 48, StatChange = 24, ActorExperience = 40);
