//! Waves: timed spawns, their strength and rate, their stragglers, and their end.

use glam::Vec2;

use super::spawning::{Sites, add, draw, in_band, roomy};
use crate::base::check::MAX_AMOUNT;
use crate::base::limits::{MAX_ROWS, MAX_SECONDS};
use crate::base::math::vector::{greater, lesser};
use crate::base::random::Rng;
use crate::base::{DefId, DefKind, math};
use crate::model::defs::{
    ActorDef, ActorFlags, CurveKind, Fields, PlaceKind, ShapeKind, TerrainKind, WaveDef, WaveFlags,
};
use crate::model::rows::{Actor, Event, EventKind, Room, inset};
use crate::rules::behaviour::heirs;
use crate::rules::level::placing::Footprint;
use crate::rules::level::zones;
use crate::rules::lookup::Lookup;
use crate::state::{State, WaveRun};

/// The least gap between a wave's actor and a player, at a length scale of 1, where there is room for it.
const LEAST_SPACE: f32 = 64.0;
/// A spawn gives up when this many actors in a row have found no spot.
const MOST_MISSES: u32 = 4;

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

/// Finds where a run spawns: at its own place, else in the zone of its encounter, else nowhere in particular.
fn find_sites(state: &State, lookup: &Lookup, run: &WaveRun, def: &WaveDef, sites: &mut Sites) {
    sites.find(state, lookup, def.at);
    if let Some(other) = state.zone_runs.iter().find(|other| other.encounter == run.owner) {
        sites.prefer_those_in(state, lookup, other.zone);
        sites.find_zone(state, lookup, other.zone);
    }
}

/// Ends a wave's spawning. It is cleared when the last of its actors is gone.
pub(crate) fn stop(state: &mut State, wave: DefId) {
    state.waves.iter_mut().filter(|run| run.wave == wave).for_each(|run| run.spent = 1);
}

pub(crate) fn tick(state: &mut State, lookup: &Lookup, sites: &mut Sites) {
    let (now, mut index) = (state.now(), 0);
    while let Some(mut run) = state.waves.get(index).copied() {
        let def = state.catalog.tables.waves[run.wave];
        let event = Event { weapon: run.wave, ..Event::new(EventKind::WAVE_STARTED) };
        run.spent |= u32::from(def.seconds > 0.0 && now >= run.begins_at + state.ticks(def.seconds));
        if run.spent == 0 && now == run.begins_at {
            state.emit(event);
        }
        while run.spent == 0 && now >= run.next_spawn {
            spawn(state, lookup, &mut run, &def, sites);
        }
        // Twice a second is often enough, and spares most ticks a pass over the horde.
        if def.recall_distance > 0.0 && now.is_multiple_of(state.ticks(0.5)) {
            recall(state, lookup, &run, &def, sites);
        }
        if run.spent != 0
            && run.present == 0
            && !heirs::are_awaited(state, &|dead, _| (dead.wave, dead.encounter) == (run.wave, run.owner))
        {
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

fn spawn(state: &mut State, lookup: &Lookup, run: &mut WaveRun, def: &WaveDef, sites: &mut Sites) {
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
    run.next_spawn = now + state.beat(bounded(interval, MAX_SECONDS.into()) as f32, &mut run.lag);
    run.carry = due - f64::from(due as u32);

    find_sites(state, lookup, run, def, sites);
    let under = |count: u32, limit: u32| limit == 0 || count < limit;
    let mut misses = 0;
    for _ in 0..due as u32 {
        if misses == MOST_MISSES || !under(run.spawned, def.total) || !under(run.present, def.max_alive) {
            break;
        }
        let Some(archetype) = state.catalog.choose(def.spawn, DefKind::ACTOR, &mut state.globals.rng) else {
            continue;
        };
        if !state.has_space_for(archetype) {
            break;
        }
        let ActorDef { hp, contact_damage, radius, flags, .. } = state.catalog.tables.actors[archetype].def;
        let spot = place(state, lookup, (run, def), sites, Footprint::new(radius, flags));
        misses = if spot.is_some() { 0 } else { misses + 1 };
        let Some(spot) = spot else { continue };
        let actor = Actor {
            fields: Fields::HP | Fields::DAMAGE,
            hp: (hp * strength).clamp(1e-6, MAX_AMOUNT),
            contact_damage: bounded(f64::from(contact_damage) * strength, MAX_AMOUNT) as f32,
            ..Actor::spawn(archetype, spot)
        };
        add(state, &actor, run.wave, run.owner, def.modifier);
        (run.spawned, run.present) = (run.spawned.saturating_add(1), run.present + 1);
    }
    run.spent |= u32::from(!under(run.spawned, def.total));
}

/// The gap that a run's actors must leave to the players. A small room or zone would otherwise have no spot.
fn least_space(state: &State, lookup: &Lookup, run: &WaveRun, sites: &Sites) -> f32 {
    let zone = state.zone_runs.iter().find(|other| other.encounter == run.owner).map(|other| other.zone);
    let parts = zone.into_iter().flat_map(|zone| zones::named(state, lookup, zone, TerrainKind::ZONE));
    let shapes = parts.map(|part| part.shape.reach).chain(sites.parts.iter().map(|part| part.0.reach));
    let room = state.room().map_or(f32::MAX, |room| room.current.radius);
    lesser(state.length(LEAST_SPACE), 0.4 * lesser(shapes.reduce(greater).unwrap_or(f32::MAX), room))
}

/// A good spot for one actor, if it draws one.
fn place(
    state: &mut State,
    lookup: &Lookup,
    (run, def): (&WaveRun, &WaveDef),
    sites: &Sites,
    actor: Footprint,
) -> Option<Vec2> {
    let needs = actor.in_room().apart(least_space(state, lookup, run, sites)).seeking(state);
    if !sites.parts.is_empty() {
        return sites.scatter(state, lookup, None, needs).ok();
    }
    let depth = |rng: &mut Rng| actor.radius + def.depth * rng.next_f32();
    let (tiers, globals) = ([roomy(state, needs), needs], state.globals);
    let spot = match (def.place, state.room().copied()) {
        _ if !sites.markers.is_empty() => draw(state, lookup, [needs; 2], |state, rng| {
            // A marker may be nearer to a wall than this actor is wide.
            let marker = sites.markers[rng.next_u32() as usize % sites.markers.len()];
            let beside = actor.beside(state, lookup, marker, ActorFlags::empty());
            beside.near(state, lookup, marker, 2.0 * actor.radius, 0).unwrap_or(marker)
        }),
        (PlaceKind::ROOM_EDGE, Some(room)) => draw(state, lookup, tiers, |_, rng| {
            room.edge_point(inset(room.current.half(), depth(rng)), rng.next_f64())
        }),
        (PlaceKind::OUTSIDE_VIEW, _) if globals.has_view != 0 => draw(state, lookup, tiers, |_, rng| {
            let half = (globals.view.max - globals.view.min) * 0.5;
            Room::new(ShapeKind::BOX, globals.view.min + half, half)
                .edge_point(half + depth(rng), rng.next_f64())
        }),
        _ => draw(state, lookup, tiers.map(|tier| tier.asked_at(def.distance)), |state, rng| {
            let movers = &state.actors.rows;
            let mut players = lookup.roster.living_players(movers);
            let chosen = rng.next_u32() as usize % players.clone().count().max(1);
            let Some(player) = players.nth(chosen).map(|row| &movers[row]) else {
                return globals.room.center + in_band(rng, def.distance, def.distance + def.depth);
            };
            let near = greater(def.distance, 1.01 * (player.radius + actor.radius));
            player.position + in_band(rng, near, greater(near, def.distance + def.depth))
        }),
    };
    spot.ok()
}

/// Places afresh those of a wave's actors that are far from every living player.
fn recall(state: &mut State, lookup: &Lookup, run: &WaveRun, def: &WaveDef, sites: &mut Sites) {
    find_sites(state, lookup, run, def, sites);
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
            let actor = Footprint::of(&movers[row]);
            place(state, lookup, (run, def), sites, actor).inspect(|spot| state.teleport(row, *spot));
        }
    }
}
