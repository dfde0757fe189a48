//! Giving actors emitters and taking them away. None of it skips a cooldown.

use crate::base::limits::MAX_EMITTERS;
use crate::base::{ActorId, DefId};
use crate::model::rows::Equipment;
use crate::state::{EmitterState, Firing, State};

/// Gives actors emitters that they lack, with no overrides. `added` is sorted. One pass places them all, since an
/// insertion for each would make a large batch quadratic.
pub(crate) fn add(state: &mut State, added: &[(ActorId, DefId)]) {
    for &(actor, emitter) in added {
        let delay = state.first_wait(emitter);
        let mut held = EmitterState::new(Equipment { actor, emitter, ..Equipment::default() }, delay);
        if let Ok(index) = state.holstered.binary_search_by_key(&held.key(), EmitterState::key) {
            let EmitterState { wait, volleys, lag, spent, flags, .. } = state.holstered[index];
            held = EmitterState {
                wait: wait.max(held.wait),
                volleys,
                lag,
                spent,
                flags: flags & Firing::RELOADING,
                ..held
            };
        }
        // One alone goes straight to its place.
        let emitters = &mut state.emitters;
        let place = if added.len() == 1 {
            emitters.partition_point(|other| other.key() < held.key())
        } else {
            emitters.len()
        };
        emitters.insert(place, held);
    }
    if added.len() > 1 {
        state.emitters.sort_by_key(EmitterState::key);
    }
    if !added.is_empty() {
        state.holstered.retain(|held| added.binary_search(&held.key()).is_err());
        state.revisions.emitters += 1;
    }
}

/// Gives the actor in a row an emitter if it lacks that and has room, or takes it away.
pub(crate) fn set(state: &mut State, row: usize, emitter: DefId, is_wanted: bool) {
    state.sort_emitters();
    let key = (state.actors.rows[row].id, emitter);
    let own = &state.emitters[state.emitters_of(key.0)];
    let has_room = own.len() < MAX_EMITTERS as usize && state.check_emitters(1).is_ok();
    match (is_wanted, own.iter().any(|held| held.key() == key)) {
        (true, false) if has_room => add(state, &[key]),
        (false, true) => remove(state, &[key]),
        _ => {}
    }
}

/// Changes the overrides of an emitter that an actor has, which keeps its timing.
pub(crate) fn upgrade(state: &mut State, equipment: &Equipment) {
    let key = (equipment.actor, equipment.emitter);
    if let Ok(index) = state.emitters.binary_search_by_key(&key, EmitterState::key) {
        state.emitters[index].equipment = equipment.cleaned();
    }
}

/// Takes away those of some emitters that their actors have. `removed` is sorted.
pub(crate) fn remove(state: &mut State, removed: &[(ActorId, DefId)]) {
    let mut emitters = std::mem::take(&mut state.emitters);
    for held in emitters.extract_if(.., |held| removed.binary_search(&held.key()).is_ok()) {
        if is_worth_keeping(state, &held) {
            state.holstered.push(held);
        }
    }
    state.emitters = emitters;
    state.holstered.sort_by_key(EmitterState::key);
    state.revisions.emitters += 1;
}

/// Whether an emitter that has been taken away has a clock running, or lacks rounds that only a reload gives back.
pub(crate) fn is_worth_keeping(state: &State, held: &EmitterState) -> bool {
    let reloads = state.catalog.tables.emitters[held.equipment.emitter].reload > 0.0;
    held.wait > 0 || held.volleys > 0 || (held.spent > 0 && reloads)
}
