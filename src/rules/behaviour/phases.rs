//! A boss's phases, which its health moves it through.

use crate::base::ActorId;
use crate::model::defs::Phase;
use crate::model::programs::Hooks;
use crate::model::rows::{Actor, Event, EventKind};
use crate::rules::level::patterns;
use crate::rules::lookup::Lookup;
use crate::state::{Action, State};

/// Queues each waking actor's entry to every phase whose threshold its health has fallen to. Healing undoes none.
pub(crate) fn scan(state: &mut State, lookup: &Lookup) {
    if !state.catalog.has_phases() {
        return;
    }
    let awake = lookup.roster.awake.iter().map(|rows| rows.start as usize..rows.end as usize);
    for (mover, vitals) in
        awake.flat_map(|rows| state.actors.rows[rows.clone()].iter().zip(&state.actors.vitals[rows]))
    {
        let ahead = state.catalog.tables.actors[vitals.archetype].phases.iter().skip(vitals.phase as usize);
        let reached =
            |phase: &&Phase| vitals.hp > 0.0 && (vitals.hp / vitals.max_hp) as f32 <= phase.threshold;
        ahead.take_while(reached).for_each(|_| state.actions.push(Action::NextPhase(mover.id)));
    }
}

/// Moves an actor on by one phase, if it lives and has another.
pub(super) fn enter_next(state: &mut State, actor: ActorId) {
    let Some(row) = state.actors.living(actor) else { return };
    let vitals = &mut state.actors.vitals[row];
    let next = state.catalog.tables.actors[vitals.archetype].phases.get(vitals.phase as usize);
    let Some(&Phase { fields, steering, speed, pattern, .. }) = next else { return };
    vitals.phase += 1;
    let number = vitals.phase;
    state
        .change_actor(row, &Actor { fields, steering: state.localized(steering), speed, ..Actor::default() });
    state.emit(state.actors.about(row, Event { number, ..Event::new(EventKind::PHASE) }));
    state.raise_on_actor(Hooks::PHASE, row, 0, &Event { amount: number.into(), ..Event::default() });
    if !pattern.is_null() {
        // A tick can't fail, so a pattern that has no room to fit in is passed over.
        patterns::apply(state, pattern).ok();
    }
}
