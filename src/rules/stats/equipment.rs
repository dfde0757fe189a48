//! Giving actors emitters and taking them away. None of it skips a cooldown.

use crate::base::limits::MAX_EMITTERS;
use crate::base::{ActorId, DefId};
use crate::model::rows::Equipment;
use crate::state::{EmitterState, Firing, State};

/// Gives actors emitters that they lack, with no overrides. None is in `added` twice.
pub(crate) fn add(state: &mut State, added: &[(ActorId, DefId)]) {
    for &(actor, emitter) in added {
        let (delay, drafts) = (state.first_wait(emitter), &mut state.actions.drafts);
        let mut held = EmitterState::new(Equipment { actor, emitter, ..Equipment::default() }, delay);
        if let Some(EmitterState { wait, volleys, lag, spent, flags, .. }) =
            drafts.holstered.take(&mut state.holstered, &held.key())
        {
            held = EmitterState {
                wait: wait.max(held.wait),
                volleys,
                lag,
                spent,
                flags: flags & Firing::RELOADING,
                ..held
            };
        }
        drafts.emitters.put(&mut state.emitters, held);
    }
    state.actions.drafts.emitters.order(&mut state.emitters);
    state.revisions.emitters += u64::from(!added.is_empty());
}

/// Gives the actor in a row an emitter if it lacks that and has room, or takes it away.
pub(crate) fn set(state: &mut State, row: usize, emitter: DefId, is_wanted: bool) {
    state.sort_emitters();
    let key = (state.actors.rows[row].id, emitter);
    let own = state.actions.drafts.emitters.of(&state.emitters, key.0).count();
    let has_room = own < MAX_EMITTERS as usize && state.check_emitters(1).is_ok();
    match (is_wanted, state.find_emitter(key).is_some()) {
        (true, false) if has_room => add(state, &[key]),
        (false, true) => remove(state, &[key]),
        _ => {}
    }
}

/// Changes the overrides of an emitter that an actor has, which keeps its timing.
pub(crate) fn upgrade(state: &mut State, equipment: &Equipment) {
    let key = (equipment.actor, equipment.emitter);
    if let Some(index) = state.find_emitter(key) {
        state.emitters[index].equipment = equipment.cleaned();
    }
}

/// Takes away those of some emitters that their actors have.
pub(crate) fn remove(state: &mut State, removed: &[(ActorId, DefId)]) {
    for key in removed {
        let held = state.actions.drafts.emitters.take(&mut state.emitters, key);
        if let Some(held) = held.filter(|held| is_worth_keeping(state, held)) {
            state.actions.drafts.holstered.put(&mut state.holstered, held);
        }
    }
    state.actions.drafts.holstered.order(&mut state.holstered);
    state.revisions.emitters += 1;
}

/// Whether an emitter that has been taken away has a clock running, or lacks rounds that only a reload gives back.
pub(crate) fn is_worth_keeping(state: &State, held: &EmitterState) -> bool {
    let reloads = state.catalog.tables.emitters[held.equipment.emitter].reload > 0.0;
    held.wait > 0 || held.volleys > 0 || (held.spent > 0 && reloads)
}
