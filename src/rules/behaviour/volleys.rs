//! One volley of an emitter: whom it is aimed at, and what it fires.

use glam::Vec2;

use crate::base::DefKind;
use crate::base::math::vector::{heading, turned};
use crate::model::defs::{AimKind, EmitterDef, EmitterFlags, Fields};
use crate::model::programs::Hooks;
use crate::model::rows::{Equipment, Event, EventKind, Shot};
use crate::rules::combat::aim;
use crate::rules::combat::fire::{self, Volley};
use crate::rules::lookup::Lookup;
use crate::rules::lookup::targets::Hunt;
use crate::rules::stats::boosts::{self, Starts};
use crate::state::strands::{Context, Figure};
use crate::state::{Action, Blame, State};

/// Who fires an emitter.
#[derive(Clone, Copy)]
pub(super) enum Lay {
    /// Its owner, with the turn that its spin has added up to.
    Equipped(Vec2),
    /// A step, which may give the direction in place of its aim.
    Once(Option<Vec2>),
}

fn hunt(state: &State, (gunner, shot): (&Context, &Shot), def: &EmitterDef) -> Hunt {
    let hunt = Hunt::new(shot.position, state.hurts(shot.team), gunner.blame.source)
        .within(if def.range > 0.0 { def.range } else { f32::MAX }, def.aim == AimKind::BOSS_FIRST)
        .for_volley(state, shot, def.offset);
    if def.strikes() { hunt.on_target() } else { hunt }
}

/// The way to a foe that an emitter's weapon can reach and hurt, if there is one. Its gunner's stats are in hand.
#[inline(never)]
pub(super) fn line_of_fire(
    state: &mut State,
    lookup: &mut Lookup,
    gunner: &Context,
    equipment: &Equipment,
) -> Option<Vec2> {
    let (def, shot) = prepare(state, gunner, equipment);
    let hunt = hunt(state, (gunner, &shot), &def);
    let row = lookup.target(state, &hunt, |_| true).filter(|row| hunt.reaches(state, lookup, *row))?;
    Some(heading(state.actors.rows[row].position - shot.position).unwrap_or(gunner.figure.heading))
}

/// Lists the rows of a volley's targets in `found`.
fn choose(
    state: &mut State,
    lookup: &mut Lookup,
    found: &mut Vec<u64>,
    (gunner, shot): (&Context, &Shot),
    def: &EmitterDef,
) {
    let hunt = hunt(state, (gunner, shot), def);
    let is_random = is_random(def);
    found.clear();
    if is_random || is_distinct(def) {
        let (mut rng, most) = (state.globals.rng, if is_distinct(def) { shot.count as usize } else { 1 });
        lookup.targets(state, (&hunt, most), is_random.then_some(&mut rng), found);
        state.globals.rng = rng;
    } else {
        found.extend(lookup.target(state, &hunt, |_| true).map(|row| row as u64));
    }
    if def.flags.contains(EmitterFlags::NEEDS_LINE) {
        found.retain(|row| hunt.has_line(state, lookup, &state.actors.rows[*row as usize]));
    }
}

fn aims(def: &EmitterDef) -> bool {
    !matches!(def.aim, AimKind::FACING | AimKind::FIXED)
}

pub(super) fn is_random(def: &EmitterDef) -> bool {
    matches!(def.aim, AimKind::RANDOM | AimKind::ON_RANDOM)
}

pub(super) fn is_distinct(def: &EmitterDef) -> bool {
    aims(def) && def.flags.contains(EmitterFlags::DISTINCT)
}

/// An emitter and its volley, as its overrides and the stats in hand make them.
#[inline]
fn prepare(state: &mut State, gunner: &Context, equipment: &Equipment) -> (EmitterDef, Shot) {
    let (mut def, figure) = (state.catalog.tables.emitters[equipment.emitter], gunner.figure);
    let mut shot = Shot {
        weapon: def.weapon,
        position: figure.position,
        direction: if def.aim == AimKind::FIXED { Vec2::X } else { figure.heading },
        team: figure.team,
        count: equipment.fields.pick(Fields::COUNT, equipment.count, def.count),
        spread: def.spread,
        aim_flags: def.aim_flags,
        ..equipment.overrides()
    };
    if state.actions.power != 0 {
        let count = shot.count;
        shot = boosts::in_hand(state, shot, Starts::of(&def));
        // More strikes from above fall on more targets.
        def.flags |= if def.strikes() && count == 1 && shot.count > 1 {
            EmitterFlags::DISTINCT
        } else {
            EmitterFlags::empty()
        };
    }
    (def, shot)
}

/// Fires a volley, or begins the script that stands for one. False if it holds fire. Its gunner's stats are in hand,
/// and `found` is working memory.
pub(super) fn fire(
    state: &mut State,
    lookup: &mut Lookup,
    found: &mut Vec<u64>,
    gunner: &Context,
    equipment: &Equipment,
    lay: Lay,
) -> bool {
    let ((def, mut shot), figure) = (prepare(state, gunner, equipment), gunner.figure);
    if let Lay::Once(Some(direction)) = lay {
        shot.direction = direction;
    } else if aims(&def) || def.range > 0.0 || def.flags.contains(EmitterFlags::NEEDS_LINE) {
        choose(state, lookup, found, (gunner, &shot), &def);
        let is_scripted = state.has_hook(equipment.emitter, Hooks::SCRIPT);
        for target in found.iter().take(if is_scripted { 1 } else { usize::MAX }).map(|row| *row as usize) {
            let count = if is_distinct(&def) { 1 } else { shot.count };
            let (mut shot, mut point) = (Shot { target: state.actors.rows[target].id, count, ..shot }, None);
            if aims(&def) {
                let from = (!def.strikes()).then_some((figure.position, def.offset));
                let aimed = *point.insert(aim::point(state, lookup, &shot, from, target));
                shot.direction = heading(aimed - figure.position).unwrap_or(shot.direction);
                shot.position = if def.strikes() { aimed } else { figure.position };
            }
            release(state, lookup, gunner, (equipment, lay), shot, point);
        }
        return !found.is_empty();
    }
    release(state, lookup, gunner, (equipment, lay), shot, None);
    true
}

fn release(
    state: &mut State,
    lookup: &mut Lookup,
    gunner: &Context,
    (&Equipment { emitter, .. }, lay): (&Equipment, Lay),
    mut shot: Shot,
    point: Option<Vec2>,
) {
    let def = state.catalog.tables.emitters[emitter];
    let jitter = if def.jitter > 0.0 { (2.0 * state.globals.rng.next_f32() - 1.0) * def.jitter } else { 0.0 };
    let turn = if let Lay::Equipped(turn) = lay { turn } else { Vec2::X };
    shot.direction = turned(turn.rotate(shot.direction), def.angle + jitter);
    if state.has_hook(emitter, Hooks::SCRIPT) {
        let figure = Figure { heading: shot.direction, speed: 0.0, ..gunner.figure };
        let token = matches!(lay, Lay::Equipped(_)).then_some(state.now() as u32);
        return state
            .actions
            .push(Action::Play(Context { def: emitter, other: shot.target.bits, figure, ..*gunner }, token));
    }
    // A summoned actor's event names the emitter, since it already names the archetype.
    let blame = Blame {
        weapon: if def.weapon.kind() == DefKind::ACTOR { emitter } else { def.weapon },
        ..gunner.blame
    };
    let (volley, first) = (
        Volley { offset: def.offset, ..Volley::new(&shot, blame, state.now() + 1) },
        state.projectiles.len(),
    );
    let (number, _) = fire::launch_any(state, lookup, &volley);
    if let Some(point) = point.filter(|_| def.flags.contains(EmitterFlags::LANDS)) {
        for row in first..state.projectiles.len() {
            let flown = state.projectiles.rows[row].position.distance(shot.position);
            state.land_after(row, point.distance(shot.position) - flown);
        }
    }
    let Shot { weapon, position, direction, .. } = shot;
    state.emit(Event {
        target_def: emitter,
        weapon,
        position,
        direction,
        number,
        ..blame.event(EventKind::FIRED)
    });
}
