//! When an emitter may fire: its trigger, its magazine, its owner's state and its script.

use glam::Vec2;

use crate::base::{ActorId, DefId};
use crate::model::defs::{EmitterDef, EmitterFlags, Fields};
use crate::model::programs::Hooks;
use crate::model::rows::{Equipment, Event, EventKind};
use crate::model::stats::Slot;
use crate::rules::stats::refits;
use crate::state::strands::{Strand, Tie};
use crate::state::{EmitterState, Firing, State};

/// Whether the state of the actor in a row runs an emitter, or `None` if its states have no say.
#[inline]
fn gate(state: &State, row: usize, emitter: DefId) -> Option<bool> {
    let archetype =
        Some(state.actors.vitals[row].archetype).filter(|def| state.has_hook(*def, Hooks::STATES));
    let program = state.catalog.programs.get(archetype?)?;
    let bit = program.emitters.iter().position(|listed| *listed == emitter)?;
    Some(
        program
            .states
            .get(state.actors.mind(row).index as usize)
            .is_some_and(|def| def.emitters >> bit & 1 != 0),
    )
}

#[inline]
pub(super) fn is_in_phase(state: &State, row: usize, emitter: DefId) -> bool {
    let phases = state.catalog.tables.emitters[emitter].phases;
    phases == 0 || phases >> state.actors.vitals[row].phase & 1 != 0
}

/// Runs the clock of the emitter at an index, whose owner is in a row. False if it can't fire in this tick.
#[inline]
pub(super) fn advance(state: &mut State, row: usize, index: usize) -> bool {
    let (emitter, now) = (state.emitters[index].equipment.emitter, state.now() as u32);
    let (gate, visit) = (gate(state, row, emitter), state.actors.mind(row).visit);
    let held = &mut state.emitters[index];
    let is_new = gate == Some(true) && std::mem::replace(&mut held.visit, visit) != visit;
    if is_new || gate == Some(false) || held.flags.contains(Firing::ENDING) {
        held.volleys = if gate.is_some() { 0 } else { held.volleys };
        (held.flags, held.strands) = (held.flags - (Firing::PLAYING | Firing::ENDING), 0);
    }
    // The wait after a script counts from the tick in which that ends.
    if held.flags.contains(Firing::PLAYING) {
        return false;
    } else if held.play != now || now == 0 {
        held.wait = held.wait.saturating_sub(1);
    }
    if is_new || (held.wait == 0 && held.flags.contains(Firing::RELOADING)) {
        ready(state, row, index, is_new);
    }
    gate != Some(false)
}

/// Ends a reload that is over, and starts the emitter afresh in a state that has just begun.
#[inline(never)]
fn ready(state: &mut State, row: usize, index: usize, is_new: bool) {
    let mut held = state.emitters[index];
    let emitter = held.equipment.emitter;
    if held.wait == 0 && held.flags.contains(Firing::RELOADING) {
        (held.spent, held.flags) = (0, held.flags - Firing::RELOADING);
        state.emit(state.actors.about(row, Event { weapon: emitter, ..Event::new(EventKind::RELOADED) }));
    }
    if is_new {
        let def = state.catalog.tables.emitters[emitter];
        // Its owner's first state has drawn a delay already.
        if state.actors.mind(row).visit != 1 {
            let must_wait =
                def.flags.contains(EmitterFlags::MANUAL) || held.flags.contains(Firing::RELOADING);
            held.wait = (state.first_wait(emitter) as u32).max(if must_wait { held.wait } else { 0 });
        }
        (held.turn, held.spent) = (Vec2::X, if def.reload == 0.0 { 0 } else { held.spent });
    }
    state.emitters[index] = held;
}

/// Whether an emitter whose wait is over has a volley to fire.
#[inline]
pub(super) fn is_loaded(held: &EmitterState, def: &EmitterDef) -> bool {
    !held.flags.intersects(Firing::PLAYING | Firing::RELOADING)
        && (def.magazine == 0 || u32::from(held.spent) < def.magazine)
}

/// Whether an emitter waits for someone to pull its trigger. A burst that has begun goes on.
#[inline]
pub(super) fn lacks_a_pull(held: &EmitterState, def: &EmitterDef) -> bool {
    def.flags.contains(EmitterFlags::MANUAL)
        && !held.flags.intersects(Firing::HELD | Firing::PULLED)
        && held.volleys == 0
}

/// Takes a volley from the magazine, and reloads if that was the last.
#[inline]
pub(super) fn spend(state: &mut State, row: usize, held: &mut EmitterState, def: &EmitterDef) {
    if def.magazine > 0 {
        held.spent += 1;
        if u32::from(held.spent) >= def.magazine && def.reload > 0.0 {
            reload(state, row, held);
        }
    }
}

/// Starts a reload, unless one is under way or the magazine is full.
pub(crate) fn reload(state: &mut State, row: usize, held: &mut EmitterState) {
    if held.spent > 0 && !held.flags.contains(Firing::RELOADING) {
        let weapon = held.equipment.emitter;
        let power = state.power_for(row, weapon);
        let cooldown = state.builds.powers.get(power).term(Slot::COOLDOWN).scaling();
        let ticks =
            state.ticks(refits::cooled(state, &cooldown, state.catalog.tables.emitters[weapon].reload))
                as u32;
        // It can't be used to cut a cooldown short.
        (held.wait, held.volleys, held.flags) = (held.wait.max(ticks), 0, held.flags | Firing::RELOADING);
        let amount = state.seconds(held.wait.into());
        let event = Event { weapon, amount, ..Event::new(EventKind::RELOAD_STARTED) };
        state.emit(state.actors.about(row, event));
        state.raise_on_actor(Hooks::RELOAD, row, 0, &event);
    }
}

fn find(state: &State, key: (ActorId, DefId), token: u32) -> Option<usize> {
    let index = state.find_emitter(key)?;
    (state.emitters[index].flags.contains(Firing::PLAYING) && state.emitters[index].play == token)
        .then_some(index)
}

/// The index of an emitter whose script is on a play.
pub(super) fn playing(state: &mut State, key: (ActorId, DefId), token: u32) -> Option<usize> {
    if state.emitters_unsorted {
        state.actions.steps = state.actions.steps.saturating_add(state.count_emitters() as u32);
        state.sort_emitters();
    }
    find(state, key, token)
}

fn key_of(strand: &Strand) -> (ActorId, DefId) {
    (ActorId { bits: strand.context.own }, strand.context.def)
}

/// Whether the play of a strand goes on. Its owner is in a row, and the emitters are sorted.
pub(super) fn wants(state: &State, row: usize, strand: &Strand) -> bool {
    let emitter = strand.context.def;
    find(state, key_of(strand), strand.token).is_some_and(|index| {
        let is_same_visit = state.emitters[index].visit == state.actors.mind(row).visit;
        is_in_phase(state, row, emitter)
            && gate(state, row, emitter).is_none_or(|is_on| is_on && is_same_visit)
    })
}

/// Counts a strand in or out of its play, if it has one. The play ends with its last. False if there are too many.
#[inline]
pub(super) fn count_strands(state: &mut State, strand: &Strand, change: i16) -> bool {
    let index = (strand.tie == Tie::PLAY).then(|| playing(state, key_of(strand), strand.token));
    let (Some(index), now) = (index.flatten(), state.now() as u32) else { return true };
    let held = &mut state.emitters[index];
    let Some(strands) = held.strands.checked_add_signed(change) else { return false };
    held.strands = strands;
    if strands == 0 {
        (held.flags, held.play) = (held.flags - (Firing::PLAYING | Firing::ENDING), now);
    }
    true
}

/// Ends the play of a strand, once those that are due in this tick have run.
pub(super) fn end_play(state: &mut State, strand: &Strand) {
    if let Some(index) =
        (strand.tie == Tie::PLAY).then(|| playing(state, key_of(strand), strand.token)).flatten()
    {
        state.emitters[index].flags |= Firing::ENDING;
    }
}

/// What a step fires `weapon` with. In an emitter's script, that emitter's own weapon has its overrides.
pub(super) fn equipment_for(state: &mut State, strand: &Strand, weapon: DefId) -> Equipment {
    let index = (strand.tie == Tie::PLAY).then(|| playing(state, key_of(strand), strand.token)).flatten();
    let own = index.map(|index| state.emitters[index].equipment);
    let own =
        own.filter(|own| state.catalog.tables.emitters[own.emitter].weapon == weapon).unwrap_or_default();
    Equipment { emitter: weapon, count: 1, fields: own.fields - Fields::COUNT, ..own }
}
