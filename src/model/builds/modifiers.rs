//! Modifiers: what each changes, grants and requires.

use bitflags::bitflags;
use bytemuck::{Pod, Zeroable};

use crate::base::check::{self, MAX_AMOUNT};
use crate::base::limits::{MAX_EMITTERS, MAX_EXPERIENCE_LEVEL, MAX_MODIFIERS, MAX_RANKS, MAX_STAT_CHANGES};
use crate::base::{DefId, DefKind, Result};
use crate::model::defs::names::Names;
use crate::model::stats::{Slot, Sum};

/// The parts of the formula that a change can go to.
pub(crate) mod parts {
    pub(crate) const FLAT: u32 = 0;
    pub(crate) const PERCENT: u32 = 1;
    pub(crate) const FACTOR: u32 = 2;
}

/// What each of some ranks does to one stat.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Change {
    /// A percent is kept as a share.
    pub(crate) value: f64,
    /// For a resistance, the tags of the damage that it meets.
    pub(crate) against: u64,
    pub(crate) stat: DefId,
    /// It counts once for each point of this stat, unless that is null.
    pub(crate) per: DefId,
    pub(crate) part: u32,
    pub(crate) first_rank: u16,
    pub(crate) last_rank: u16,
}

impl Change {
    pub(crate) fn check(&self, names: &Names) -> Result<()> {
        names.check("stat", self.stat, &[DefKind::STAT])?;
        names.check_optional("per", self.per, &[DefKind::STAT])?;
        check::kind("part", self.part, parts::FACTOR)?;
        check::range("rank", self.first_rank, 1, self.last_rank)?;
        let least = if self.part == parts::FACTOR { 0.0 } else { -MAX_AMOUNT };
        check::range("value", self.value, least, MAX_AMOUNT)
    }

    /// Adds it to a sum, at a rank and for some points of its `per`.
    #[inline]
    pub(crate) fn add_to(&self, sum: &mut Sum, rank: u32, points: f64) {
        let ranks = (rank.min(self.last_rank.into()) + 1).saturating_sub(self.first_rank.into());
        let times = f64::from(ranks) * points;
        match self.part {
            parts::FLAT => sum.flat += self.value * times,
            parts::PERCENT => sum.percent += self.value * times,
            _ if times == 1.0 => sum.factor = (sum.factor * self.value).min(1e100),
            _ => sum.factor = (sum.factor * libm::pow(self.value, times).min(1e100)).min(1e100),
        }
    }
}

/// A modifier at a rank.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
pub(crate) struct Ranked {
    pub(crate) modifier: DefId,
    pub(crate) rank: u32,
}

bitflags! {
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub(crate) struct ModifierFlags: u32 {
        /// When its time is up it loses one rank, and the rest begin again.
        const FADES = 1;
        const NOT_INHERITED = 2;
        /// Its triggers hear that it is gained, and it is not kept.
        const INSTANT = 4;
    }
}

/// The numbers of a modifier.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub(crate) struct Terms {
    pub(crate) ranks: u32,
    pub(crate) seconds: f32,
    pub(crate) flags: ModifierFlags,
    pub(crate) min_level: u32,
    pub(crate) rarity: f32,
}

impl Default for Terms {
    fn default() -> Self {
        Self { ranks: 1, min_level: 1, ..Self::zeroed() }
    }
}

impl Terms {
    pub(crate) fn check(&self) -> Result<()> {
        check::range("ranks", self.ranks, 1, MAX_RANKS)?;
        check::seconds("seconds", self.seconds)?;
        check::bits("flags", self.flags.bits(), ModifierFlags::all().bits())?;
        check::range("min_level", self.min_level, 1, MAX_EXPERIENCE_LEVEL)?;
        check::range("rarity", self.rarity, -10.0, 10.0)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Modifier {
    pub(crate) terms: Terms,
    pub(crate) changes: Vec<Change>,
    /// The tags and the weapons that it is limited to. With none, it reaches all.
    pub(crate) only: Vec<DefId>,
    pub(crate) emitters: Vec<DefId>,
    /// With those that it replaces.
    pub(crate) requires: Vec<Ranked>,
    pub(crate) excludes: Vec<DefId>,
    pub(crate) replaces: Vec<DefId>,
}

/// What `only` can name.
pub(crate) const LIMITS: [DefKind; 4] = [DefKind::TAG, DefKind::EMITTER, DefKind::PROJECTILE, DefKind::AREA];

pub(super) fn check_changes(changes: &[Change], names: &Names) -> Result<()> {
    check::limit("changes to stats", changes.len(), MAX_STAT_CHANGES)?;
    changes.iter().try_for_each(|change| change.check(names)).map_err(|error| error.within("stats"))
}

pub(super) fn check_ranked(field: &str, list: &[Ranked], names: &Names) -> Result<()> {
    check::limit("modifiers in one list", list.len(), MAX_MODIFIERS)?;
    list.iter().try_for_each(|it| {
        names.check(field, it.modifier, &[DefKind::MODIFIER])?;
        check::range(field, it.rank, 1, MAX_RANKS)
    })
}

impl Modifier {
    pub(crate) fn check(&self, names: &Names) -> Result<()> {
        self.terms.check()?;
        check_changes(&self.changes, names)?;
        check::limit("emitters", self.emitters.len(), MAX_EMITTERS)?;
        names.check_list("emitters", &self.emitters, DefKind::EMITTER)?;
        check_ranked("requires", &self.requires, names)?;
        let modifiers = &[DefKind::MODIFIER][..];
        for (field, list, kinds) in [
            ("only", &self.only, &LIMITS[..]),
            ("excludes", &self.excludes, modifiers),
            ("replaces", &self.replaces, modifiers),
        ] {
            check::limit("names in one list", list.len(), MAX_MODIFIERS)?;
            list.iter().try_for_each(|id| names.check(field, *id, kinds))?;
        }
        Ok(())
    }

    /// A copy whose ranks after the first `kept` change no stat. With none kept, it grants and replaces nothing.
    pub(crate) fn blunted(&self, kept: u32) -> Self {
        let cut = |change: &Change| Change {
            last_rank: change.last_rank.min(kept.min(MAX_RANKS) as u16),
            ..*change
        };
        let changes =
            self.changes.iter().map(cut).filter(|change| change.first_rank <= change.last_rank).collect();
        match kept {
            0 => Self { terms: self.terms, excludes: self.excludes.clone(), ..Self::default() },
            _ => Self { changes, ..self.clone() },
        }
    }

    pub(crate) fn is(&self, flag: ModifierFlags) -> bool {
        self.terms.flags.contains(flag)
    }

    /// Whether it may change a stat, by itself or through another.
    pub(crate) fn may_change(&self, slot: Slot) -> bool {
        self.changes.iter().any(|change| Slot::of(change.stat) == slot)
    }
}

/// What the actors of an archetype start with.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Innate {
    pub(crate) changes: Vec<Change>,
    pub(crate) modifiers: Vec<Ranked>,
    /// What each new level offers, or null.
    pub(crate) offer: DefId,
}

impl Innate {
    pub(crate) fn check(&self, names: &Names) -> Result<()> {
        check_changes(&self.changes, names)?;
        check_ranked("modifiers", &self.modifiers, names)?;
        names.check_optional("offer", self.offer, &[DefKind::OFFER])
    }
}
