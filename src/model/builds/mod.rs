//! The definitions that builds are made of: stats, modifiers, offers, and what archetypes start with.

mod knots;
mod modifiers;
mod offers;

use std::collections::BTreeMap;

pub(crate) use self::knots::Knot;
pub(crate) use self::modifiers::{Change, Innate, LIMITS, Modifier, ModifierFlags, Ranked, Terms, parts};
pub(crate) use self::offers::{Card, Deck, Slots};
use super::defs::names::Names;
use super::programs::Programs;
use super::stats::{Slot, StatDef};
use crate::base::{DefId, DefKind, Result};

/// Any one of them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Part {
    Stat(StatDef),
    Modifier(Modifier),
    Deck(Deck),
    Innate(Innate),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct BuildDefs {
    /// By slot, up to the last that has been defined.
    stats: Vec<StatDef>,
    modifiers: Vec<Modifier>,
    decks: Vec<Deck>,
    /// By archetype, up to the last that has any.
    innates: Vec<Option<Innate>>,
    /// The stats that others depend on, each after those that it depends on.
    sources: Vec<Slot>,
}

fn place<T: Clone>(list: &mut Vec<T>, index: usize, blank: T) -> &mut T {
    list.resize(list.len().max(index + 1), blank);
    &mut list[index]
}

impl BuildDefs {
    /// Gives a new name a blank definition.
    pub(super) fn declare(&mut self, id: DefId) {
        match id.kind() {
            DefKind::MODIFIER => _ = place(&mut self.modifiers, id.index(), Modifier::default()),
            DefKind::OFFER => _ = place(&mut self.decks, id.index(), Deck::default()),
            _ => {}
        }
    }

    /// Checks one by itself, and keeps it. `link` must follow the last.
    pub(super) fn set(&mut self, names: &Names, id: DefId, part: Part) -> Result<()> {
        match part {
            Part::Stat(def) => {
                names.check("id", id, &[DefKind::STAT]).and_then(|()| def.check(Slot::of(id)))?;
                let lacking = self.stats.len()..=Slot::of(id).0;
                self.stats.extend(lacking.map(|slot| Slot(slot).usual()));
                self.stats[Slot::of(id).0] = def;
            }
            Part::Modifier(def) => {
                names.check("id", id, &[DefKind::MODIFIER]).and_then(|()| def.check(names))?;
                self.modifiers[id.index()] = def;
            }
            Part::Deck(def) => {
                names.check("id", id, &[DefKind::OFFER]).and_then(|()| def.check(names))?;
                self.decks[id.index()] = def;
            }
            Part::Innate(def) => {
                names.check("id", id, &[DefKind::ACTOR]).and_then(|()| def.check(names))?;
                *place(&mut self.innates, id.index(), None) =
                    Some(def).filter(|def| *def != Innate::default());
                while self.innates.pop_if(|last| last.is_none()).is_some() {}
            }
        }
        Ok(())
    }

    /// Checks them against each other, and finds the order that stats are worked out in.
    pub(super) fn link(&mut self, names: &Names, programs: &Programs) -> std::result::Result<(), Knot> {
        knots::check_requirements(&self.modifiers, names)?;
        self.decks().try_for_each(|deck| knots::check_slots(deck, &self.modifiers, names, programs))?;
        let own = self.innates().map(|(id, def)| (id, &def.changes[..]));
        self.sources =
            knots::order_stats(self.modifiers().map(|(id, def)| (id, &def.changes[..])).chain(own), names)?;
        Ok(())
    }

    /// Copies of all that differ from a blank.
    pub(crate) fn parts(&self) -> BTreeMap<DefId, Part> {
        let stats = self.stats.iter().enumerate().filter(|(slot, def)| **def != Slot(*slot).usual());
        (stats.map(|(slot, def)| (Slot(slot).id(), Part::Stat(*def))))
            .chain(self.modifiers().map(|(id, def)| (id, Part::Modifier(def.clone()))))
            .chain(self.decks().map(|(id, def)| (id, Part::Deck(def.clone()))))
            .chain(self.innates().map(|(id, def)| (id, Part::Innate(def.clone()))))
            .collect()
    }

    #[inline]
    pub(crate) fn stat(&self, slot: Slot) -> StatDef {
        self.stats.get(slot.0).copied().unwrap_or_else(|| slot.usual())
    }

    #[inline]
    pub(crate) fn modifier(&self, id: DefId) -> &Modifier {
        &self.modifiers[id.index()]
    }

    pub(crate) fn deck(&self, id: DefId) -> &Deck {
        &self.decks[id.index()]
    }

    #[inline]
    pub(crate) fn innate(&self, archetype: DefId) -> Option<&Innate> {
        self.innates.get(archetype.index())?.as_ref()
    }

    #[inline]
    pub(crate) fn sources(&self) -> &[Slot] {
        &self.sources
    }

    pub(crate) fn has_modifiers(&self) -> bool {
        !self.modifiers.is_empty()
    }

    fn modifiers(&self) -> impl Iterator<Item = (DefId, &Modifier)> {
        self.modifiers.iter().enumerate().map(|(index, def)| (DefId::new(DefKind::MODIFIER, index), def))
    }

    fn decks(&self) -> impl Iterator<Item = (DefId, &Deck)> {
        self.decks.iter().enumerate().map(|(index, def)| (DefId::new(DefKind::OFFER, index), def))
    }

    fn innates(&self) -> impl Iterator<Item = (DefId, &Innate)> {
        let all = self.innates.iter().enumerate();
        all.filter_map(|(index, def)| Some((DefId::new(DefKind::ACTOR, index), def.as_ref()?)))
    }
}
