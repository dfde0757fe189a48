//! Emitters: what actors fire by themselves.

use glam::Vec2;

use crate::base::math::vector::{heading, turned};
use crate::base::{ActorId, DefId, DefKind};
use crate::model::defs::{ActorFlags, AimKind, EmitterDef, Fields};
use crate::model::rows::{Equipment, Event, EventKind, Shot};
use crate::rules::combat::fire::{self, Muzzle, Volley};
use crate::rules::lookup::Lookup;
use crate::state::{Blame, EmitterState, Mover, State};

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
    // The emitters of actors that are summoned now begin in the next tick.
    for index in manned.indices.iter().map(|index| *index as usize) {
        let (actors, held) = (&state.actors, &mut state.emitters[index]);
        let Some(row) = actors.living(held.equipment.actor) else { continue };
        let phases = state.catalog.tables.emitters[held.equipment.emitter].phases;
        if actors.rows[row].is(ActorFlags::STUNNED)
            || (phases != 0 && phases >> actors.vitals[row].phase & 1 == 0)
        {
            continue;
        }
        held.wait = held.wait.saturating_sub(1);
        if held.wait == 0 {
            let held = *held;
            state.emitters[index] = pull_trigger(state, lookup, row, held).unwrap_or(held);
        }
    }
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
    let aims = !matches!(def.aim, AimKind::FACING | AimKind::FIXED);
    let target = if aims || def.range > 0.0 {
        Some(state.actors.rows[find_target(state, lookup, &owner, &def)?])
    } else {
        None
    };
    let facing = state.actors.facings[row];
    let aim = match (def.aim, target) {
        (AimKind::FIXED, _) => Vec2::X,
        (_, Some(target)) if aims => heading(target.position - owner.position).unwrap_or(facing),
        _ => facing,
    };
    let jitter = if def.jitter > 0.0 { (2.0 * state.globals.rng.next_f32() - 1.0) * def.jitter } else { 0.0 };
    let shot = Shot {
        weapon: def.weapon,
        target: target.map(|target| target.id).unwrap_or_default(),
        position: target.filter(|_| def.aim == AimKind::ON_NEAREST).unwrap_or(owner).position,
        direction: turned(held.turn.rotate(aim), def.angle + jitter),
        team: owner.team.into(),
        count: equipment.fields.pick(Fields::COUNT, equipment.count, def.count),
        spread: def.spread,
        ..equipment.overrides()
    };
    // A summoned actor's event names the emitter, since it already names the archetype.
    let weapon = if def.weapon.kind() == DefKind::ACTOR { equipment.emitter } else { def.weapon };
    let blame = Blame { weapon, ..state.actors.blame(row) };
    let is_placed = def.offset != 0.0 || (state.has_paths() && def.weapon.kind() == DefKind::ACTOR);
    let muzzle = is_placed.then_some(Muzzle { offset: def.offset, lookup });
    let (number, _) = fire::launch(state, &Volley { muzzle, ..Volley::new(&shot, blame, state.now() + 1) });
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
    let interval = equipment.fields.pick(Fields::INTERVAL, equipment.interval, def.interval);
    held.wait = state.ticks(if held.volleys == 0 { interval } else { def.burst_gap }) as u32;
    Some(held)
}

fn find_target(state: &State, lookup: &mut Lookup, owner: &Mover, def: &EmitterDef) -> Option<usize> {
    let (teams, range) = (state.hurts(owner.team), if def.range > 0.0 { def.range } else { f32::MAX });
    let boss =
        (def.aim == AimKind::BOSS_FIRST).then(|| lookup.nearest_boss(state, teams, owner, range)).flatten();
    boss.or_else(|| lookup.nearest(state, teams, owner.position, range, |other| other.id != owner.id))
}

/// Gives actors emitters that they lack, with no overrides. One pass places them all, since an insertion
/// for each would make a large batch quadratic.
pub(crate) fn add(state: &mut State, added: &[(ActorId, DefId)]) {
    for &(actor, emitter) in added {
        let wait = state.ticks(state.catalog.tables.emitters[emitter].delay);
        state.emitters.push(EmitterState::new(Equipment { actor, emitter, ..Equipment::default() }, wait));
    }
    if !added.is_empty() {
        state.emitters.sort_by_key(EmitterState::key);
        state.revisions.emitters += 1;
    }
}

fn find<'a>(state: &'a mut State, equipment: &Equipment) -> Option<&'a mut EmitterState> {
    let index = state.emitters.binary_search_by_key(&(equipment.actor, equipment.emitter), EmitterState::key);
    state.emitters.get_mut(index.ok()?)
}

/// Changes the overrides of an emitter that an actor has, which keeps its timing.
pub(crate) fn upgrade(state: &mut State, equipment: &Equipment) {
    if let Some(held) = find(state, equipment) {
        held.equipment = equipment.cleaned();
    }
}

/// More volleys than any burst has.
const CONDEMNED: u32 = u32::MAX;

/// Marks an emitter, if the actor has it, for `remove_condemned`.
pub(crate) fn condemn(state: &mut State, equipment: &Equipment) {
    if let Some(held) = find(state, equipment) {
        held.volleys = CONDEMNED;
    }
}

pub(crate) fn remove_condemned(state: &mut State) {
    state.emitters.retain(|held| held.volleys != CONDEMNED);
    state.revisions.emitters += 1;
}
