//! A boss's phases, which its health moves it through.

use crate::model::defs::Phase;
use crate::model::rows::{Actor, Event, EventKind};
use crate::rules::level::patterns;
use crate::state::State;

/// Moves each living actor through every threshold that its health has fallen to. Healing undoes none.
pub(crate) fn enter_phases(state: &mut State) {
    if !state.catalog.has_phases() {
        return;
    }
    let mut row = 0;
    while let Some(vitals) = state.actors.vitals.get(row) {
        let next = state.catalog.tables.actors[vitals.archetype].phases.get(vitals.phase as usize);
        let reached =
            |phase: &&Phase| vitals.hp > 0.0 && (vitals.hp / vitals.max_hp) as f32 <= phase.threshold;
        let Some(&Phase { fields, steering, speed, pattern, .. }) = next.filter(reached) else {
            row += 1;
            continue;
        };
        let number = vitals.phase + 1;
        state.actors.vitals[row].phase = number;
        state.change_actor(
            row,
            &Actor { fields, steering: state.localized(steering), speed, ..Actor::default() },
        );
        state.emit(state.actors.about(row, Event { number, ..Event::new(EventKind::PHASE) }));
        if !pattern.is_null() {
            // A tick can't fail, so a pattern that has no room to fit in is passed over.
            patterns::apply(state, pattern).ok();
        }
    }
}
