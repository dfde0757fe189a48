//! Emitters: what actors fire by themselves.

use glam::Vec2;

use crate::base::DefKind;
use crate::base::math::vector::{heading, turned};
use crate::model::defs::{ActorFlags, AimKind, Fields};
use crate::model::rows::{Event, EventKind, Shot};
use crate::rules::combat::aim;
use crate::rules::combat::fire::{self, Volley};
use crate::rules::lookup::Lookup;
use crate::rules::lookup::targets::Hunt;
use crate::state::{Blame, EmitterState, State};

/// The emitters whose owners are awake, so that sleepers' cost nothing.
#[derive(Debug, Default)]
pub(crate) struct Manned {
    /// The revisions of the roster and of the emitters that the list is for.
    seen: Option<(u64, u64)>,
    indices: Vec<u32>,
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
    // The emitters of actors that are summoned now begin in the next tick.
    for index in manned.indices.iter().map(|index| *index as usize) {
        let Some(row) = running(state, &state.emitters[index]) else { continue };
        state.emitters[index].wait = state.emitters[index].wait.saturating_sub(1);
        while state.emitters[index].wait == 0 {
            let Some(held) = pull_trigger(state, lookup, row, state.emitters[index]) else { break };
            state.emitters[index] = held;
        }
    }
}

/// The row of an emitter's owner, if its clock runs in this tick.
#[inline]
fn running(state: &State, held: &EmitterState) -> Option<usize> {
    let row = state.actors.living(held.equipment.actor)?;
    let phases = state.catalog.tables.emitters[held.equipment.emitter].phases;
    let is_in_phase = phases == 0 || phases >> state.actors.vitals[row].phase & 1 != 0;
    (is_in_phase && !state.actors.rows[row].is(ActorFlags::STUNNED | ActorFlags::ASLEEP)).then_some(row)
}

/// Runs the clocks of the emitters that have been taken away. A burst that misses its next volley is over.
fn cool(state: &mut State) {
    let mut holstered = std::mem::take(&mut state.holstered);
    holstered.retain_mut(|held| {
        held.wait = held.wait.saturating_sub(running(state, held).is_some().into());
        if held.wait == 0 && std::mem::take(&mut held.volleys) > 0 {
            rewind(state, held);
        }
        held.wait > 0 && state.actors.find(held.equipment.actor).is_some()
    });
    state.holstered = holstered;
}

/// Sets the wait for the next volley.
fn rewind(state: &State, held: &mut EmitterState) {
    let (equipment, def) = (held.equipment, &state.catalog.tables.emitters[held.equipment.emitter]);
    let interval = equipment.fields.pick(Fields::INTERVAL, equipment.interval, def.interval);
    held.wait = state.beat(if held.volleys == 0 { interval } else { def.burst_gap }, &mut held.lag) as u32;
}

/// Fires a volley and gives the emitter as it is afterwards, unless it holds fire.
fn pull_trigger(
    state: &mut State,
    lookup: &mut Lookup,
    row: usize,
    mut held: EmitterState,
) -> Option<EmitterState> {
    let (equipment, owner) = (held.equipment, state.actors.rows[row]);
    let def = state.catalog.tables.emitters[equipment.emitter];
    let mut shot = Shot {
        weapon: def.weapon,
        position: owner.position,
        team: owner.team.into(),
        count: equipment.fields.pick(Fields::COUNT, equipment.count, def.count),
        spread: def.spread,
        aim_flags: def.aim_flags,
        ..equipment.overrides()
    };
    let (aims, strikes) =
        (!matches!(def.aim, AimKind::FACING | AimKind::FIXED), def.aim == AimKind::ON_NEAREST);
    let mut way = if def.aim == AimKind::FIXED { Vec2::X } else { state.actors.facings[row] };
    if aims || def.range > 0.0 {
        let hunt = Hunt::new(owner.position, state.hurts(owner.team), owner.id)
            .within(if def.range > 0.0 { def.range } else { f32::MAX }, def.aim == AimKind::BOSS_FIRST)
            .for_volley(state, &shot, def.offset);
        let target = lookup.target(state, &if strikes { hunt.on_target() } else { hunt }, |_| true)?;
        shot.target = state.actors.rows[target].id;
        if aims {
            let point =
                aim::point(state, lookup, &shot, (!strikes).then_some((owner.position, def.offset)), target);
            way = heading(point - owner.position).unwrap_or(way);
            shot.position = if strikes { point } else { owner.position };
        }
    }
    let jitter = if def.jitter > 0.0 { (2.0 * state.globals.rng.next_f32() - 1.0) * def.jitter } else { 0.0 };
    shot.direction = turned(held.turn.rotate(way), def.angle + jitter);
    // A summoned actor's event names the emitter, since it already names the archetype.
    let weapon = if def.weapon.kind() == DefKind::ACTOR { equipment.emitter } else { def.weapon };
    let blame = Blame { weapon, ..state.actors.blame(row) };
    let volley = Volley { offset: def.offset, ..Volley::new(&shot, blame, state.now() + 1) };
    let (number, _) = fire::launch(state, lookup, &volley);
    let (target_def, position, direction) = (equipment.emitter, shot.position, shot.direction);
    state.emit(Event {
        target_def,
        weapon: def.weapon,
        position,
        direction,
        number,
        ..blame.event(EventKind::FIRED)
    });

    held.turn = turned(held.turn, def.spin);
    held.volleys = if held.volleys + 1 < def.burst { held.volleys + 1 } else { 0 };
    rewind(state, &mut held);
    Some(held)
}
