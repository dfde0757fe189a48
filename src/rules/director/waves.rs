//! Waves: timed spawns, their strength and rate, their stragglers, and their end.

use glam::Vec2;

use super::spawning::{Footprint, Sites, add, free_spot, in_band};
use crate::base::check::MAX_AMOUNT;
use crate::base::limits::{MAX_ROWS, MAX_SECONDS};
use crate::base::random::Rng;
use crate::base::{DefId, DefKind, math};
use crate::model::defs::{ActorDef, ActorFlags, CurveKind, Fields, PlaceKind, ShapeKind, WaveDef, WaveFlags};
use crate::model::rows::{Actor, Event, EventKind, Room, inset};
use crate::rules::lookup::Lookup;
use crate::state::{State, WaveRun};

/// Starts a wave for the encounter of a zone, or for null, or starts it again. Those of its actors that are
/// still here stay its own.
pub(crate) fn start(state: &mut State, wave: DefId, owner: DefId) {
    let begins_at = state.now() + 1 + state.ticks(state.catalog.tables.waves[wave].delay);
    let mut run = WaveRun { begins_at, next_spawn: begins_at, wave, owner, ..WaveRun::default() };
    run.present = (0..state.actors.len()).filter(|row| is_of(state, *row, &run)).count() as u32;
    state.waves.retain(|run| (run.wave, run.owner) != (wave, owner));
    state.waves.push(run);
}

fn is_of(state: &State, row: usize, run: &WaveRun) -> bool {
    state.actors.vitals[row].wave == run.wave && state.actors.owner(row) == run.owner
}

/// Forgets the waves of the encounter of a zone.
pub(super) fn forget(state: &mut State, owner: DefId) {
    state.waves.retain(|run| run.owner != owner);
}

/// Where a run spawns: at its own place, else in the zone of its encounter, else nowhere in particular.
fn sites_of(state: &State, lookup: &Lookup, run: &WaveRun, def: &WaveDef) -> Sites {
    let own = Sites::of(state, lookup, def.at);
    match state.zone_runs.iter().find(|other| other.encounter == run.owner) {
        Some(other) if own.len() == 0 => Sites::of_zone(state, lookup, other.zone),
        _ => own,
    }
}

/// Ends a wave's spawning. It is cleared when the last of its actors is gone.
pub(crate) fn stop(state: &mut State, wave: DefId) {
    state.waves.iter_mut().filter(|run| run.wave == wave).for_each(|run| run.spent = 1);
}

pub(crate) fn tick(state: &mut State, lookup: &Lookup) {
    let (now, mut index) = (state.now(), 0);
    while let Some(mut run) = state.waves.get(index).copied() {
        let def = state.catalog.tables.waves[run.wave];
        let event = Event { weapon: run.wave, ..Event::new(EventKind::WAVE_STARTED) };
        run.spent |= u32::from(def.seconds > 0.0 && now >= run.begins_at + state.ticks(def.seconds));
        if run.spent == 0 && now >= run.next_spawn {
            if now == run.begins_at {
                state.emit(event);
            }
            spawn(state, lookup, &mut run, &def);
        }
        // Twice a second is often enough, and spares most ticks a pass over the horde.
        if def.recall_distance > 0.0 && now.is_multiple_of(state.ticks(0.5)) {
            recall(state, lookup, &run, &def);
        }
        if run.spent != 0 && run.present == 0 {
            state.emit(Event { kind: EventKind::WAVE_CLEARED, number: run.spawned, ..event });
            state.waves.remove(index);
        } else {
            state.waves[index] = run;
            index += 1;
        }
    }
}

/// A curve's height as a factor: a host's own points may lead anywhere.
fn bounded(value: f64, most: f64) -> f64 {
    if value > 0.0 { value.min(most) } else { 0.0 }
}

fn spawn(state: &mut State, lookup: &Lookup, run: &mut WaveRun, def: &WaveDef) {
    let (now, catalog, movers) = (state.now(), &state.catalog, &state.actors.rows);
    let progress = f64::from(def.progress)
        + f64::from(def.progress_rate) * state.seconds(now.saturating_sub(run.begins_at));
    let scaled = |flag: WaveFlags, factor: f64| {
        if def.flags.contains(flag) { bounded(factor, MAX_AMOUNT) } else { 1.0 }
    };
    let level = catalog.curve_at(CurveKind::ENEMY_LEVEL, progress);
    let strength = scaled(WaveFlags::SCALE_STRENGTH, catalog.curve_at(CurveKind::ENEMY_LEVEL_MULT, level));
    let player = lookup.roster.leader(movers).map_or(Vec2::ZERO, |row| movers[row].position);
    let difficulty =
        catalog.curve_at(CurveKind::DISTANCE_DIFFICULTY, (state.globals.origin + player.as_dvec2()).length());
    let rate = math::spawn_rate_from(catalog.curve_at(CurveKind::SPAWN_RATE, progress), difficulty, 1.0);
    let due =
        bounded(run.carry + f64::from(def.count) * scaled(WaveFlags::SCALE_COUNT, rate), MAX_ROWS.into());
    let interval = f64::from(def.interval)
        * scaled(WaveFlags::SCALE_INTERVAL, catalog.curve_at(CurveKind::SPAWN_DECAY, progress));
    run.next_spawn = now + state.ticks(bounded(interval, MAX_SECONDS.into()) as f32).max(1);
    run.carry = due - f64::from(due as u32);

    let sites = sites_of(state, lookup, run, def);
    let under = |count: u32, limit: u32| limit == 0 || count < limit;
    for _ in 0..due as u32 {
        if !under(run.spawned, def.total) || !under(run.present, def.max_alive) {
            break;
        }
        let Some(archetype) = state.catalog.choose(def.spawn, DefKind::ACTOR, &mut state.globals.rng) else {
            continue;
        };
        if !state.has_space_for(archetype) {
            break;
        }
        let ActorDef { hp, contact_damage, radius, flags, .. } = state.catalog.tables.actors[archetype].def;
        let Some(spot) = place(state, lookup, def, &sites, Footprint::seeking(state, radius, flags)) else {
            break;
        };
        let actor = Actor {
            fields: Fields::HP | Fields::DAMAGE,
            hp: (hp * strength).clamp(1e-6, MAX_AMOUNT),
            contact_damage: bounded(f64::from(contact_damage) * strength, MAX_AMOUNT) as f32,
            ..Actor::spawn(archetype, spot)
        };
        add(state, &actor, run.wave, run.owner);
        (run.spawned, run.present) = (run.spawned.saturating_add(1), run.present + 1);
    }
    run.spent |= u32::from(!under(run.spawned, def.total));
}

/// A spot for one actor, unless none is found in its zone, or with a way to a player.
fn place(state: &mut State, lookup: &Lookup, def: &WaveDef, sites: &Sites, actor: Footprint) -> Option<Vec2> {
    if !sites.parts.is_empty() {
        let (spot, is_clear) = sites.scatter(state, lookup, None, actor);
        return is_clear.then_some(spot);
    }
    let spot = free_spot(state, lookup, actor, |state: &State, rng: &mut Rng| {
        if !sites.markers.is_empty() {
            return sites.markers[rng.next_u32() as usize % sites.markers.len()];
        }
        let (globals, movers) = (&state.globals, &state.actors.rows);
        let depth = actor.radius + def.depth * rng.next_f32();
        match (def.place, state.room()) {
            (PlaceKind::ROOM_EDGE, Some(room)) => {
                room.edge_point(inset(room.current.half(), depth), rng.next_f64())
            }
            (PlaceKind::OUTSIDE_VIEW, _) if globals.has_view != 0 => {
                let half = (globals.view.max - globals.view.min) * 0.5;
                Room::new(ShapeKind::BOX, globals.view.min + half, half)
                    .edge_point(half + depth, rng.next_f64())
            }
            _ => {
                let mut players = lookup.roster.living_players(movers);
                let chosen = rng.next_u32() as usize % players.clone().count().max(1);
                let center = players.nth(chosen).map_or(globals.room.center, |row| movers[row].position);
                center + in_band(rng, def.distance, def.distance + def.depth)
            }
        }
    });
    actor.leads_on(state, lookup, spot).then_some(spot)
}

/// Places afresh those of a wave's actors that are far from every living player.
fn recall(state: &mut State, lookup: &Lookup, run: &WaveRun, def: &WaveDef) {
    let sites = sites_of(state, lookup, run, def);
    for row in 0..state.actors.len() {
        let movers = &state.actors.rows;
        if !is_of(state, row, run) || movers[row].is(ActorFlags::DEAD | ActorFlags::ASLEEP) {
            continue;
        }
        let distances = lookup
            .roster
            .living_players(movers)
            .map(|player| movers[player].position.distance(movers[row].position));
        if distances.reduce(f32::min).is_some_and(|nearest| nearest > def.recall_distance) {
            let actor = Footprint::seeking(state, movers[row].radius, movers[row].flags);
            place(state, lookup, def, &sites, actor).inspect(|spot| state.teleport(row, *spot));
        }
    }
}
