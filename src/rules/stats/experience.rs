//! Experience, and the levels that it buys.

use super::offers;
use crate::base::check::MAX_AMOUNT;
use crate::base::limits::MAX_EXPERIENCE_LEVEL;
use crate::model::defs::CurveKind;
use crate::model::programs::Hooks;
use crate::model::rows::{Event, EventKind};
use crate::state::State;

/// The experience that leads from a level to the next.
pub(crate) fn needed(state: &State, level: u32) -> f64 {
    state.catalog.curve_at(CurveKind::XP_FOR_LEVEL, level.into()).clamp(1e-6, MAX_AMOUNT)
}

/// Gives the living actor in a row some experience, which its stats then multiply.
pub(crate) fn gain(state: &mut State, row: usize, amount: f64) {
    let build = state.build_mut(row);
    let (mut experience, first) =
        ((build.experience + amount * build.experience_gain).min(MAX_AMOUNT), build.levels + 1);
    let mut level = first;
    while level < MAX_EXPERIENCE_LEVEL && experience >= needed(state, level) {
        (experience, level) = (experience - needed(state, level), level + 1);
        state.emit(state.actors.about(row, Event { number: level, ..Event::new(EventKind::LEVEL_UP) }));
        state.raise_on_actor(Hooks::LEVEL, row, 0, &Event { amount: level.into(), ..Event::default() });
    }
    let build = state.build_mut(row);
    (build.experience, build.levels) = (experience, level - 1);
    let deck = state.catalog.builds.innate(state.actors.vitals[row].archetype).map(|innate| innate.offer);
    if let Some(deck) = deck.filter(|deck| !deck.is_null() && level > first) {
        offers::queue(state, row, deck, level - first);
    }
}
