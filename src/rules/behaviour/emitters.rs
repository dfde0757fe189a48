//! Emitters: what actors fire by themselves.

use super::volleys::{self, Lay};
use super::{guns, states};
use crate::base::math::vector::turned;
use crate::model::defs::{ActorFlags, Fields};
use crate::model::programs::Hooks;
use crate::model::rows::Event;
use crate::model::stats::Slot;
use crate::rules::lookup::Lookup;
use crate::rules::stats::{equipment, refits};
use crate::state::{EmitterState, Firing, State, Thing};

/// The emitters whose owners are awake, so that sleepers' cost nothing.
#[derive(Debug, Default)]
pub(crate) struct Manned {
    /// The revisions of the roster and of the emitters that the list is for.
    seen: Option<(u64, u64)>,
    indices: Vec<u32>,
    targets: Vec<u64>,
}

pub(crate) fn tick(state: &mut State, lookup: &mut Lookup, manned: &mut Manned) {
    let (actors, revisions) = (&state.actors, (state.revisions.roster, state.revisions.emitters));
    if manned.seen.replace(revisions) != Some(revisions) {
        manned.indices.clear();
        let mut kept = 0;
        state.emitters.retain(|held| {
            let Some(row) = actors.find(held.equipment.actor) else { return false };
            manned.indices.extend((!actors.rows[row].is(ActorFlags::ASLEEP)).then_some(kept));
            kept += 1;
            true
        });
    }
    cool(state);
    let is_plain = !state.catalog.programs.may_have(Hooks::STATES | Hooks::SCRIPT);
    // The emitters of actors that are summoned now begin in the next tick.
    for index in manned.indices.iter().map(|index| *index as usize) {
        let row = running(state, &state.emitters[index]);
        let held = &mut state.emitters[index];
        // Most only count down.
        if row.is_some() && is_plain && held.wait > 1 && held.flags.is_empty() {
            held.wait -= 1;
            continue;
        }
        if let Some(row) = row
            && guns::advance(state, row, index)
        {
            while state.emitters[index].wait == 0
                && pull_trigger(state, lookup, &mut manned.targets, row, index)
            {}
            state.actions.power = 0;
        }
        state.emitters[index].flags -= Firing::PULLED;
    }
}

/// The row of an emitter's owner, if its clock runs in this tick.
#[inline(always)]
fn running(state: &State, held: &EmitterState) -> Option<usize> {
    let row = state.actors.living(held.equipment.actor)?;
    let is_up = !state.actors.rows[row].is(ActorFlags::STUNNED | ActorFlags::ASLEEP);
    (is_up && guns::is_in_phase(state, row, held.equipment.emitter)).then_some(row)
}

/// Runs the clocks of the emitters that have been taken away. A burst that misses its next volley is over.
fn cool(state: &mut State) {
    let mut holstered = std::mem::take(&mut state.holstered);
    holstered.retain_mut(|held| {
        held.wait = held.wait.saturating_sub(running(state, held).is_some().into());
        if held.wait == 0 && std::mem::take(&mut held.volleys) > 0 {
            rewind(state, held);
        }
        if held.wait == 0 && held.flags.contains(Firing::RELOADING) {
            (held.spent, held.flags) = (0, held.flags - Firing::RELOADING);
        }
        equipment::is_worth_keeping(state, held) && state.actors.find(held.equipment.actor).is_some()
    });
    state.holstered = holstered;
}

/// Sets the wait for the next volley, with the stats that are in hand.
fn rewind(state: &State, held: &mut EmitterState) {
    let (equipment, def) = (held.equipment, &state.catalog.tables.emitters[held.equipment.emitter]);
    let interval = equipment.fields.pick(Fields::INTERVAL, equipment.interval, def.interval);
    let interval = match state.actions.power {
        0 => interval,
        _ => refits::cooled(state, state.power().term(Slot::COOLDOWN), interval),
    };
    held.wait = state.beat(if held.volleys == 0 { interval } else { def.burst_gap }, &mut held.lag) as u32;
}

/// Fires a volley of the emitter at an index. False if it holds fire.
fn pull_trigger(
    state: &mut State,
    lookup: &mut Lookup,
    targets: &mut Vec<u64>,
    row: usize,
    index: usize,
) -> bool {
    let mut held = state.emitters[index];
    let (emitter, def) = (held.equipment.emitter, state.catalog.tables.emitters[held.equipment.emitter]);
    let lacks_a_pull = guns::lacks_a_pull(&held, &def);
    if !guns::is_loaded(&held, &def) || (lacks_a_pull && !states::is_on_autopilot(state, row)) {
        return false;
    }
    let mut gunner = state.context(Thing::Actor(row));
    (gunner.figure.heading, gunner.power) = (state.actors.facings[row], state.power_for(row, emitter));
    state.actions.power = gunner.power;
    // The autopilot aims as it pulls, as a player would with a second stick.
    if lacks_a_pull {
        let Some(way) = volleys::line_of_fire(state, lookup, &gunner, &held.equipment) else { return false };
        gunner.figure.heading = way;
    }
    if !volleys::fire(state, lookup, targets, &gunner, &held.equipment, Lay::Equipped(held.turn)) {
        return false;
    }
    if state.has_hook(emitter, Hooks::SCRIPT) {
        // The play counts as a strand until it has begun.
        (held.flags, held.strands, held.play) = (held.flags | Firing::PLAYING, 1, state.now() as u32);
    }
    held.turn = turned(held.turn, def.spin);
    held.volleys = if held.volleys + 1 < def.burst { held.volleys + 1 } else { 0 };
    rewind(state, &mut held);
    guns::spend(state, row, &mut held, &def);
    state.emitters[index] = held;
    state.raise_on_actor(Hooks::FIRE, row, 0, &Event { weapon: emitter, ..Event::default() });
    true
}
