//! The health scan inside the tick: deaths and their drops, burial and revival.

use super::damage;
use crate::base::{DefId, health};
use crate::model::defs::{ActorFlags, Fields};
use crate::model::programs::Hooks;
use crate::model::rows::{Actor, Event, EventKind};
use crate::rules::lookup::Lookup;
use crate::rules::stats::modifiers;
use crate::state::{Action, State, Vitals};

/// Reports each death once. A dead player raises the flag, and anyone else is removed in the next
/// tick. `rows` is working memory.
pub(crate) fn scan(state: &mut State, lookup: &Lookup, rows: &mut Vec<u32>) {
    rows.clone_from(&lookup.roster.players);
    for index in 0..state.dying.len() {
        let death = state.dying[index];
        report(state, &death);
        rows.extend(state.actors.find(death.target).map(|row| row as u32));
    }
    state.dying.clear();
    let entry = |row: &u32| {
        (state.actors.vitals[*row as usize].hp, state.actors.rows[*row as usize].is(ActorFlags::PLAYER))
    };
    health::scan(rows.iter().map(entry), |index, is_player| match is_player {
        true => state.globals.player_died = 1,
        false => state.doomed.push(state.actors.rows[rows[index] as usize].id),
    });
}

fn report(state: &mut State, death: &Event) {
    state.emit(*death);
    let drops = state.catalog.tables.actors[death.target_def].def.drops;
    if !drops.is_null() {
        state.actions.push(Action::Drop(drops, death.position, state.luck_of(death.source)));
    }
}

/// Removes those whom the last scan found dead.
pub(crate) fn bury(state: &mut State) {
    while let Some(id) = state.doomed.pop() {
        if let Some(row) = state.actors.find(id) {
            state.remove_actor(row);
        }
    }
}

/// Brings the dead actor in a row back. A player's death that no scan has reported yet is reported first.
pub(crate) fn revive(state: &mut State, row: usize, hp: f64) {
    let id = state.actors.rows[row].id;
    if let Some(index) = state.dying.iter().position(|death| death.target == id) {
        let death = state.dying.remove(index);
        // A host takes any other death for the last that it will hear of that actor.
        if state.actors.rows[row].is(ActorFlags::PLAYER) {
            report(state, &death);
        }
    }
    state.actors.rows[row].flags -= ActorFlags::DEAD;
    modifiers::revive(state, row);
    state.change_actor(row, &Actor { fields: Fields::HP, hp, ..Actor::default() });
    let Vitals { hp: amount, archetype, .. } = state.actors.vitals[row];
    if let ticks @ 1.. = state.ticks(state.catalog.tables.actors[archetype].def.revival_invulnerability) {
        damage::protect(state, row, state.now() + ticks + 1, true);
    }
    state.emit(state.actors.about(row, Event { amount, ..Event::new(EventKind::REVIVED) }));
    if state.has_hook(archetype, Hooks::START) {
        state.actors.extra_mut(row).state = DefId::default();
        state.actions.push(Action::Start { own: id.bits, arguments: [0; 2], is_new: false });
    }
}
