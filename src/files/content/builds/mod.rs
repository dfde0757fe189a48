//! Reads stats, modifiers and offers, and what archetypes start with.

mod changes;
#[cfg(test)]
pub(super) mod schema;

use bytemuck::pod_read_unaligned;

use super::format::builds::{MODIFIER, OFFER, STAT};
use super::reader::Reader;
use super::shape::Draft;
use super::tree::{Json, Node, Place, clip};
use crate::base::limits::{MAX_MODIFIERS, MAX_RANKS};
use crate::base::{DefId, DefKind, Result};
use crate::model::builds::{Card, Deck, Innate, Knot, LIMITS, Modifier, Part, Ranked, Slots, Terms};
use crate::model::stats::{BUILT_IN, Slot, StatDef};

/// The keys of an archetype that are read here.
pub(super) const INNATE_KEYS: [&str; 4] = ["stats", "resistances", "modifiers", "offer"];

impl Reader<'_> {
    /// Defines the builds of some definitions, whose names and tags are all known.
    pub(super) fn builds(&mut self, owners: &[(DefId, &Node)]) {
        // A requirement may be for a last rank, so the numbers of all modifiers come first.
        let of_kind = |kind: DefKind| owners.iter().filter(move |(id, _)| id.kind() == kind);
        let terms: Vec<Modifier> =
            of_kind(DefKind::MODIFIER).map(|(id, node)| self.terms(*id, node)).collect();
        for ((id, node), numbers) in of_kind(DefKind::MODIFIER).zip(terms) {
            let part = Part::Modifier(self.modifier(node, numbers));
            self.keep(*id, node, part);
        }
        for (id, node) in owners {
            let part = match id.kind() {
                DefKind::STAT => Part::Stat(self.stat(Slot::of(*id), node)),
                DefKind::OFFER => Part::Deck(self.deck(node)),
                DefKind::ACTOR => Part::Innate(self.innate(node)),
                _ => continue,
            };
            self.keep(*id, node, part);
        }
        if self.problems.is_empty()
            && let Err(knot) = self.catalog.link_builds()
        {
            self.blame(knot, owners);
        }
    }

    fn keep(&mut self, id: DefId, node: &Node, part: Part) {
        if !self.problems.any_within(node)
            && let Err(error) = self.catalog.set_part(id, part)
        {
            let culprit = error.field().and_then(|field| node.get(field.split('.').next()?)).unwrap_or(node);
            self.problems.add(culprit.place, error.cause());
        }
    }

    fn blame(&mut self, knot: Knot, owners: &[(DefId, &Node)]) {
        match owners.iter().find(|(id, _)| *id == knot.owner) {
            Some((_, node)) => self.problems.add(node.get(knot.key).unwrap_or(node).place, knot.cause),
            None => {
                let error = self.catalog.explain(knot);
                self.problems
                    .add(self.root.place, format_args!("this breaks what the world already has: {error}"));
            }
        }
    }

    /// The stat that an entry is about. One that gives no `base` must be built in, so that a stat which a later release
    /// adds never takes the place of a game's own.
    pub(super) fn declare_stat(&mut self, name: &str, place: Place, node: &Node) -> Result<DefId> {
        if node.get("base").is_none() {
            if let Some(slot) = Slot::named(name) {
                return Ok(slot.id());
            }
            let meant = self.problems.nearest(name, &mut BUILT_IN.iter().map(|stat| stat.name));
            let cause =
                format_args!("no built-in stat is named {:?}, and a game's own needs \"base\"", clip(name));
            self.problems.suggest(place, &cause, meant);
        }
        self.catalog.declare(DefKind::STAT, name)
    }

    fn stat(&mut self, slot: Slot, node: &Node) -> StatDef {
        let (stated, usual): (StatDef, _) =
            (pod_read_unaligned(&self.record(&STAT, node, &mut Draft::default())), slot.usual());
        let pick = |key: &str, stated: f64, usual: f64| node.get(key).map_or(usual, |_| stated);
        let (min, max) = (pick("min", stated.min, usual.min), pick("max", stated.max, usual.max));
        StatDef { base: pick("base", stated.base, usual.base), min, max }
    }

    /// Defines a modifier with its numbers and its emitters alone.
    fn terms(&mut self, id: DefId, node: &Node) -> Modifier {
        let mut draft = Draft::default();
        let mut terms: Terms = pod_read_unaligned(&self.record(&MODIFIER, node, &mut draft));
        if let Err(error) = terms.check() {
            let key = error.field().unwrap_or_default();
            self.problems.add(node.get(key).unwrap_or(node).place, error.cause());
            terms = Terms { ranks: MAX_RANKS, ..Terms::default() };
        }
        self.catalog.set_part(id, Part::Modifier(Modifier { terms, ..Modifier::default() })).ok();
        Modifier { terms, emitters: draft.ids, ..Modifier::default() }
    }

    fn modifier(&mut self, node: &Node, numbers: Modifier) -> Modifier {
        let (mut requires, replaces) =
            (self.ranked(node.get("requires")), self.names(node.get("replaces"), &[DefKind::MODIFIER]));
        for modifier in replaces.iter().copied() {
            if requires.iter().all(|need| need.modifier != modifier) {
                requires.push(Ranked { modifier, rank: self.catalog.builds.modifier(modifier).terms.ranks });
            }
        }
        Modifier {
            changes: self.changes(node, numbers.terms.ranks),
            only: self.names(node.get("only"), &LIMITS),
            excludes: self.names(node.get("excludes"), &[DefKind::MODIFIER]),
            requires,
            replaces,
            ..numbers
        }
    }

    fn innate(&mut self, node: &Node) -> Innate {
        let offer = node.get("offer").filter(|offer| !matches!(offer.value, Json::Null));
        Innate {
            changes: self.changes(node, 1),
            modifiers: self.ranked(node.get("modifiers")),
            offer: offer.and_then(|offer| self.name(&[DefKind::OFFER], offer)).unwrap_or_default(),
        }
    }

    fn deck(&mut self, node: &Node) -> Deck {
        let mut deck = Deck {
            choices: pod_read_unaligned(&self.record(&OFFER, node, &mut Draft::default())),
            ..Deck::default()
        };
        self.each_modifier(node.get("upgrades"), &mut |reader, modifier, weight| {
            let weight = match weight {
                None => Some(1.0),
                Some(node) if node.text() == Some("always") => Some(Card::ALWAYS),
                Some(node) => {
                    let wanted = "a weight from 0 to 1e15, or \"always\"";
                    let weight =
                        reader.f32(node, wanted).filter(|weight| (0.0..=Card::MOST_WEIGHT).contains(weight));
                    weight.or_else(|| reader.expected(node, wanted))
                }
            };
            deck.cards.extend(weight.map(|weight| Card { modifier, weight }));
        });
        for member in node.get("slots").map_or(&[][..], |slots| self.object(slots)) {
            let (count, stat) = match member.node.text() {
                Some(_) => (Some(0), self.name(&[DefKind::STAT], &member.node)),
                None => (
                    self.whole(&member.node, MAX_MODIFIERS, ", or the name of a stat"),
                    Some(DefId::default()),
                ),
            };
            if let (Some(tag), Some(count), Some(stat)) =
                (self.name(&[DefKind::TAG], &member.key_node()), count, stat)
            {
                deck.slots.push(Slots { tag, count, stat });
            }
        }
        deck
    }

    /// One name, or a list of them.
    fn names(&mut self, node: Option<&Node>, kinds: &[DefKind]) -> Vec<DefId> {
        node.map_or(&[][..], Node::one_or_many).iter().filter_map(|item| self.name(kinds, item)).collect()
    }

    /// Visits the modifiers that are the keys of an object, with their values, or those that are named with none.
    fn each_modifier(&mut self, node: Option<&Node>, visit: &mut dyn FnMut(&mut Self, DefId, Option<&Node>)) {
        let Some(Json::Object(members)) = node.map(|node| &node.value) else {
            return self.names(node, &[DefKind::MODIFIER]).into_iter().for_each(|id| visit(self, id, None));
        };
        for member in members {
            self.name(&[DefKind::MODIFIER], &member.key_node())
                .inspect(|id| visit(self, *id, Some(&member.node)));
        }
    }

    fn ranked(&mut self, node: Option<&Node>) -> Vec<Ranked> {
        let mut list = Vec::new();
        self.each_modifier(node, &mut |reader, modifier, rank| {
            let rank = match rank {
                None => Some(1),
                Some(node) if node.text() == Some("max") => {
                    Some(reader.catalog.builds.modifier(modifier).terms.ranks)
                }
                Some(node) => reader.whole(node, MAX_RANKS, ", or \"max\""),
            };
            list.extend(rank.filter(|rank| *rank > 0).map(|rank| Ranked { modifier, rank }));
        });
        list
    }
}
