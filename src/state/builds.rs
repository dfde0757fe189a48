//! The builds of actors: the modifiers that each holds, and what follows from them.

use bytemuck::{Pod, Zeroable};

use super::powers::{PowerId, Powers};
use super::things::Blame;
use crate::base::limits::MAX_CHOICES;
use crate::base::{ActorId, DefId};
use crate::model::builds::Ranked;
use crate::model::programs::Hooks;

/// The numbers of an actor that stats change, as they are without them.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Bases {
    pub(crate) max_hp: f64,
    pub(crate) speed: f32,
    pub(crate) armor: f32,
    pub(crate) damage_taken: f32,
    pub(crate) magnet_radius: f32,
    pub(crate) radius: f32,
    pub(crate) contact_damage: f32,
}

/// What an actor has once anything changes its stats. Its link points here.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Build {
    pub(crate) actor: ActorId,
    /// The summoner whose modifiers it follows, or null.
    pub(crate) patron: ActorId,
    pub(crate) bases: Bases,
    pub(crate) experience: f64,
    /// The levels that it has gained.
    pub(crate) levels: u32,
    /// The rerolls, skips and banishes that it has used.
    pub(crate) used: [u32; 3],
    /// Its first row in `Builds::held` plus one, or 0.
    pub(crate) first: u32,
    /// What summoned it, or null.
    pub(crate) origin: DefId,
    /// Whether any follow its modifiers.
    pub(crate) has_heirs: u32,

    // The rest is worked out when its modifiers change.
    /// That of its touch.
    pub(crate) power: PowerId,
    /// The tick at which the first of its modifiers runs out.
    pub(crate) next_end: u64,
    /// Those that its modifiers give it.
    pub(crate) tags: u64,
    /// The tags of the damage that it has any resistance to.
    pub(crate) resists: u64,
    pub(crate) hooks: Hooks,
    pub(crate) dodge: f32,
    pub(crate) regeneration: f32,
    pub(crate) luck: f32,
    pub(crate) experience_gain: f64,
    /// What its speed has been multiplied by, which a state's own speed is too.
    pub(crate) pace: f64,
}

/// One modifier on one actor. Those of an actor are linked in the order of their modifiers.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Held {
    pub(crate) actor: ActorId,
    /// The first tick without it.
    pub(crate) ends_at: u64,
    pub(crate) giver: Giver,
    pub(crate) modifier: DefId,
    pub(crate) rank: u32,
    /// The ticks that it was last given for, or 0.
    pub(crate) span: u32,
    /// The next row plus one, or 0.
    pub(crate) next: u32,
    /// Its scripts go by this.
    pub(crate) token: u32,
    pub(crate) descent: Descent,
}

/// How a held modifier stands with summons.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub(crate) struct Descent(pub(crate) u32);

impl Descent {
    pub(crate) const KEPT: Self = Self(0);
    pub(crate) const PASSED_ON: Self = Self(1);
    /// It came from a summoner, and so grants no emitters.
    pub(crate) const INHERITED: Self = Self(2);
}

impl Held {
    pub(crate) fn ranked(&self) -> Ranked {
        Ranked { modifier: self.modifier, rank: self.rank }
    }
}

/// Who gave a modifier, as things stood then. It is all zero for one that is the holder's own.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Giver {
    pub(crate) blame: Blame,
    pub(crate) power: PowerId,
    /// Its team plus one.
    pub(crate) side: u32,
}

/// A run of offers from one deck. Only the first row of an actor has choices.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Offer {
    pub(crate) actor: ActorId,
    pub(crate) deck: DefId,
    pub(crate) count: u32,
    /// Those that are not null come first.
    pub(crate) choices: [DefId; MAX_CHOICES as usize],
}

impl Offer {
    pub(crate) fn choices(&self) -> &[DefId] {
        &self.choices[..self.choices.iter().take_while(|choice| !choice.is_null()).count()]
    }
}

#[derive(Debug, Default)]
pub(crate) struct Builds {
    pub(crate) rows: Vec<Build>,
    pub(crate) held: Vec<Held>,
    /// Sorted by actor, and then in the order that they were made.
    pub(crate) offers: Vec<Offer>,
    pub(crate) powers: Powers,
    /// The last token that was given out.
    pub(crate) tokens: u32,
    /// No modifier ends, and nobody regenerates, before this tick. It follows from the rows, and may be too early.
    pub(crate) quiet_until: u64,
}

impl Builds {
    /// False if no actor has a build, and no shot has stats.
    #[inline(always)]
    pub(crate) fn are_used(&self) -> bool {
        self.rows.len() | self.powers.rows.len() != 0
    }

    /// The rows of `held` that are a build's.
    #[inline]
    pub(crate) fn places(&self, build: &Build) -> impl Iterator<Item = usize> + Clone + use<'_> {
        let place = |link: u32| (link as usize).checked_sub(1);
        std::iter::successors(place(build.first), move |at| place(self.held[*at].next))
    }

    #[inline]
    pub(crate) fn held_by(&self, build: &Build) -> impl Iterator<Item = &Held> + Clone + use<'_> {
        self.places(build).map(|place| &self.held[place])
    }

    /// The link, in the list of the build at an index, that is followed by a modifier or would be.
    pub(crate) fn link_to(&mut self, build: usize, modifier: DefId) -> &mut u32 {
        match self.places(&self.rows[build]).take_while(|place| self.held[*place].modifier < modifier).last()
        {
            Some(before) => &mut self.held[before].next,
            None => &mut self.rows[build].first,
        }
    }

    /// The rows of an actor's offers.
    pub(crate) fn offers_of(&self, actor: ActorId) -> std::ops::Range<usize> {
        self.offers.partition_point(|offer| offer.actor < actor)
            ..self.offers.partition_point(|offer| offer.actor <= actor)
    }
}
