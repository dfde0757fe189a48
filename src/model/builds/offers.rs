//! What an offer of upgrades is drawn from.

use bytemuck::{Pod, Zeroable};

use crate::base::limits::{MAX_CHOICES, MAX_MODIFIERS, MAX_PARTS, MAX_TAGS};
use crate::base::{DefId, DefKind, Result, check};
use crate::model::defs::names::Names;

/// One upgrade that may be offered.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Card {
    pub(crate) modifier: DefId,
    /// With 0 it only fills a gap, and with `ALWAYS` it comes before the rest.
    pub(crate) weight: f32,
}

impl Card {
    pub(crate) const ALWAYS: f32 = -1.0;
    pub(crate) const MOST_WEIGHT: f32 = 1e15;
}

/// How many modifiers with one tag an actor can have, before no new one is offered.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Slots {
    pub(crate) tag: DefId,
    pub(crate) count: u32,
    /// The stat that gives the count instead, or null.
    pub(crate) stat: DefId,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Deck {
    pub(crate) choices: u32,
    pub(crate) cards: Vec<Card>,
    pub(crate) slots: Vec<Slots>,
}

impl Default for Deck {
    fn default() -> Self {
        Self { choices: 3, cards: Vec::new(), slots: Vec::new() }
    }
}

impl Deck {
    pub(crate) fn check(&self, names: &Names) -> Result<()> {
        check::range("choices", self.choices, 1, MAX_CHOICES)?;
        check::limit("upgrades", self.cards.len(), MAX_PARTS)?;
        let modifiers: Vec<DefId> = self.cards.iter().map(|card| card.modifier).collect();
        names.check_list("upgrades", &modifiers, DefKind::MODIFIER)?;
        for card in self.cards.iter().filter(|card| card.weight != Card::ALWAYS) {
            check::range("upgrades", card.weight, 0.0, Card::MOST_WEIGHT)?;
        }
        check::limit("kinds of slot", self.slots.len(), MAX_TAGS)?;
        self.slots.iter().try_for_each(|slots| {
            names.check("slots", slots.tag, &[DefKind::TAG])?;
            names.check_optional("slots", slots.stat, &[DefKind::STAT])?;
            check::range("slots", slots.count, 0, MAX_MODIFIERS)
        })
    }
}
