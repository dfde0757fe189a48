//! Offers of upgrades: their queue, what may be in one, and drawing that.

use crate::base::limits::{MAX_MODIFIERS, MAX_ROWS};
use crate::base::random::Rng;
use crate::base::{ActorId, DefId};
use crate::model::builds::{Card, Deck, ModifierFlags, Slots};
use crate::model::programs::tag_bits;
use crate::model::rows::{Event, EventKind};
use crate::model::stats::Slot;
use crate::state::State;
use crate::state::builds::Offer;
use crate::state::sheets::Sheet;

/// Adds some offers to the end of the queue of the actor in a row.
pub(crate) fn queue(state: &mut State, row: usize, deck: DefId, count: u32) {
    state.build_index(row);
    let actor = state.actors.rows[row].id;
    let (own, offers) = (state.builds.offers_of(actor), &mut state.builds.offers);
    let is_full = offers.len() >= MAX_ROWS as usize;
    match offers[own.clone()].last_mut().filter(|last| last.deck == deck) {
        Some(last) => last.count = last.count.saturating_add(count),
        None if is_full => state.shed_note(true),
        None => offers.insert(own.end, Offer { actor, deck, count, ..Offer::default() }),
    }
    review(state, row);
}

/// The index of the offer that the actor in a row has open.
pub(crate) fn open(state: &State, row: usize) -> Option<usize> {
    state.builds.offers_of(state.actors.rows[row].id).next()
}

/// Is done with the offer at an index. `review` opens the next.
pub(crate) fn close(state: &mut State, index: usize) {
    let offer = &mut state.builds.offers[index];
    (offer.count, offer.choices) = (offer.count - 1, Default::default());
    if offer.count == 0 {
        state.builds.offers.remove(index);
    }
}

pub(crate) fn banish(state: &mut State, actor: ActorId, modifier: DefId) {
    state.notes.set(actor.bits, modifier.bits.into(), 1.0);
}

/// Sees to it that an actor's first offer has choices, and only such as it can take. One with none is dropped.
pub(crate) fn review(state: &mut State, row: usize) {
    while let Some(index) = open(state, row)
        && !redraw(state, row, index, false)
    {
        state.builds.offers.remove(index);
    }
}

/// Draws in place of the choices that can't be taken, or of them all. False if that leaves none.
pub(crate) fn redraw(state: &mut State, row: usize, index: usize, is_afresh: bool) -> bool {
    let (old, mut rng, sheet) = (state.builds.offers[index], state.globals.rng, state.sheet(row));
    let level = state.level_of(row);
    let table = Table { state, deck: state.catalog.builds.deck(old.deck), actor: old.actor, level, sheet };
    let mut new = old;
    for choice in &mut new.choices {
        let is_kept = !is_afresh
            && table.deck.cards.iter().any(|card| card.modifier == *choice)
            && table.is_open(*choice);
        *choice = if is_kept { *choice } else { DefId::default() };
    }
    if new == old && !old.choices().is_empty() {
        return true;
    }
    for place in 0..table.deck.choices as usize {
        if new.choices[place].is_null() {
            new.choices[place] = table.draw(&new.choices, old.choices(), &mut rng).unwrap_or_default();
        }
    }
    new.choices.sort_by_key(|choice| choice.is_null());
    let (number, work) =
        (new.choices().len() as u32, table.deck.cards.len() * (8 + table.sheet.held().len()));
    (state.builds.offers[index], state.globals.rng) = (new, rng);
    state.actions.steps = state.actions.steps.saturating_add(work as u32);
    if number > 0 {
        state.emit(
            state.actors.about(row, Event { weapon: new.deck, number, ..Event::new(EventKind::OFFERED) }),
        );
    }
    number > 0
}

/// All that decides what one actor can be offered from one deck.
struct Table<'a> {
    state: &'a State,
    deck: &'a Deck,
    actor: ActorId,
    level: u32,
    sheet: Sheet<'a>,
}

impl Table<'_> {
    fn is_open(&self, modifier: DefId) -> bool {
        let (builds, sheet) = (&self.state.catalog.builds, &self.sheet);
        let (def, rank) = (builds.modifier(modifier), sheet.rank(modifier));
        let are_rivals = |other: DefId| {
            def.excludes.contains(&other) || builds.modifier(other).excludes.contains(&modifier)
        };
        let has_slot = |slots: &Slots| {
            let fills = |id: &DefId| self.state.tags_of(*id) & tag_bits(slots.tag) != 0;
            let staying =
                sheet.held().iter().map(|held| held.modifier).filter(|held| !def.replaces.contains(held));
            let count =
                if slots.stat.is_null() { slots.count.into() } else { sheet.value(Slot::of(slots.stat)) };
            !fills(&modifier) || (staying.filter(fills).count() + 1) as f64 <= count
        };
        let may_begin = || {
            def.requires.iter().all(|need| sheet.rank(need.modifier) >= need.rank)
                && !sheet.held().iter().any(|held| are_rivals(held.modifier))
                && (def.is(ModifierFlags::INSTANT)
                    || (sheet.held().len() < MAX_MODIFIERS as usize && self.deck.slots.iter().all(has_slot)))
        };
        rank < def.terms.ranks
            && self.level >= def.terms.min_level
            && self.state.notes.get(self.actor.bits, modifier.bits.into()) == 0.0
            && (rank > 0 || may_begin())
    }

    /// One that is not `taken`. Those that always come are first, then the rest by weight with the `stale` last, and
    /// then those that only fill gaps.
    fn draw(&self, taken: &[DefId], stale: &[DefId], rng: &mut Rng) -> Option<DefId> {
        let (cards, luck) = (&self.deck.cards, self.sheet.value(Slot::LUCK));
        let weigh = |card: &Card| {
            let rarity = self.state.catalog.builds.modifier(card.modifier).terms.rarity;
            match f64::from(card.weight) * libm::pow(luck, rarity.into()).min(1e100) {
                _ if card.weight == Card::ALWAYS => (0, 1.0),
                0.0 => (3, 1.0),
                weight => (1 + u8::from(stale.contains(&card.modifier)), weight),
            }
        };
        let open = cards
            .iter()
            .enumerate()
            .filter(|(_, card)| !taken.contains(&card.modifier) && self.is_open(card.modifier));
        let weighed = open.map(|(index, card)| (index, weigh(card)));
        let first = weighed.clone().map(|(_, (turn, _))| turn).min()?;
        let index = rng.pick_among(
            weighed.filter(|(_, (turn, _))| *turn == first).map(|(index, (_, weight))| (index, weight)),
        )?;
        Some(cards[index].modifier)
    }
}
