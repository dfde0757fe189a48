//! Encounters: setting one up, and judging it.

use super::spawning::{add, free_spot, in_band};
use super::waves;
use crate::base::math::vector::set_bits;
use crate::base::{DefId, DefKind, Result, check, random};
use crate::model::defs::{
    ActorDef, ActorFlags, Encounter, EncounterDef, EncounterFlags, Fields, GoalFlags, RoomFlags, RoomKind,
    Steering, SteeringKind,
};
use crate::model::rows::{Actor, Event, EventKind, OutcomeKind, Room};
use crate::rules::level::{patterns, rooms, terrain};
use crate::rules::lookup::Lookup;
use crate::state::State;

fn plan_room(state: &State, lookup: &Lookup, def: &EncounterDef) -> Option<Room> {
    match def.room {
        RoomKind::SEALED => Some(rooms::plan_arena(state, lookup, &def.arena())),
        RoomKind::CLOSING => Some(rooms::plan_closing(state, lookup, &def.closing_room())),
        _ => None,
    }
}

/// Refuses an encounter that can't be set up whole.
pub(crate) fn check_start(state: &State, lookup: &Lookup, id: DefId) -> Result<()> {
    state.catalog.check("encounter", id, &[DefKind::ENCOUNTER])?;
    let Encounter { def, groups, .. } = &state.catalog.tables.encounters[id];
    let room = plan_room(state, lookup, def);
    if let Some(room) = room.filter(|_| !def.pattern.is_null()) {
        patterns::fit(state, def.pattern, &room)?;
    }
    let sweeps = room.is_some_and(|room| room.is_sealed() && !room.flags.contains(RoomFlags::KEEP_ENEMIES));
    let staying =
        state.actors.rows.iter().filter(|mover| !(sweeps && lookup.roster.is_enemy(mover.team))).count();
    let wanted = groups.iter().map(|group| group.count as usize).fold(staying, usize::saturating_add);
    check::limit("actors", wanted, state.settings.max_actors)
}

/// Sets an encounter up in place of the one that is running: room, pattern, actors and waves.
pub(crate) fn start(state: &mut State, lookup: &mut Lookup, id: DefId) {
    drop_waves(state);
    let Encounter { def, groups, waves, .. } = state.catalog.tables.encounters[id].clone();
    let has_players = !lookup.roster.players.is_empty();
    let room = plan_room(state, lookup, &def);
    let center = room.map_or(def.center, |room| room.center);
    let globals = &mut state.globals;
    (globals.encounter, globals.outcome, globals.encounter_start, globals.boss_seen) =
        (id, OutcomeKind::RUNNING, globals.tick, 0);
    state.emit(Event { weapon: id, position: center, ..Event::new(EventKind::ENCOUNTER_STARTED) });
    if let Some(room) = room {
        rooms::install(state, lookup, room);
        // One that follows another starts inside a tick, which can't fail, so what does not fit is left out.
        if def.pattern.is_null() || patterns::apply(state, def.pattern).is_err() {
            terrain::cull(state);
        }
    }
    lookup.sync(state);
    for group in groups.iter().flat_map(|group| std::iter::repeat_n(group, group.count as usize)) {
        let Some(archetype) = state.catalog.choose(group.spawn, DefKind::ACTOR, &mut state.globals.rng)
        else {
            continue;
        };
        let ActorDef { flags, radius, steering, .. } = state.catalog.tables.actors[archetype].def;
        let is_player = flags.contains(ActorFlags::PLAYER);
        if !state.has_space_for(archetype) {
            break;
        }
        if !(is_player && has_players) {
            let spot = |_: &State, rng: &mut random::Rng| {
                center + group.offset + in_band(rng, group.min_distance, group.max_distance)
            };
            let piloted = is_player && def.flags.contains(EncounterFlags::AUTOPILOT);
            let actor = Actor {
                fields: if piloted { Fields::STEERING } else { Fields::empty() },
                steering: Steering { kind: SteeringKind::AUTOPILOT, ..steering },
                ..Actor::spawn(archetype, free_spot(state, lookup, radius, spot))
            };
            add(state, &actor, DefId::default(), id);
        }
    }
    state.globals.boss_seen =
        state.actors.rows.iter().any(|mover| mover.is(ActorFlags::BOSS) && mover.is_alive()).into();
    waves.iter().for_each(|wave| waves::start(state, *wave));
}

/// Forgets the waves of the encounter that is running.
fn drop_waves(state: &mut State) {
    if state.globals.outcome == OutcomeKind::RUNNING {
        let own = &state.catalog.tables.encounters[state.globals.encounter].waves;
        state.waves.retain(|run| !own.contains(&run.wave));
    }
}

/// The host's end to an encounter: its waves stop, and the walls, boss terrain and room go.
pub(crate) fn end(state: &mut State) {
    drop_waves(state);
    if state.globals.outcome == OutcomeKind::RUNNING {
        state.globals.outcome = OutcomeKind::NONE;
    }
    rooms::clear(state);
}

/// Ends the running encounter if a goal is met, and starts the next if it is won.
pub(crate) fn judge(state: &mut State, lookup: &mut Lookup) {
    let id = state.globals.encounter;
    if state.globals.outcome != OutcomeKind::RUNNING {
        return;
    }
    let lives = |row: &u32| state.actors.rows[*row as usize].is_alive();
    state.globals.boss_seen |= u32::from(lookup.roster.bosses.iter().any(lives));
    let def = state.catalog.tables.encounters[id].def;
    let met = |goals: GoalFlags| goals.iter().any(|goal| is_met(state, lookup, goal));
    let (outcome, kind) = match () {
        () if met(def.lose) => (OutcomeKind::LOST, EventKind::ENCOUNTER_LOST),
        () if met(def.win) => (OutcomeKind::WON, EventKind::ENCOUNTER_WON),
        () => return,
    };
    drop_waves(state);
    state.globals.outcome = outcome;
    state.emit(Event { weapon: id, amount: state.seconds(age(state)), ..Event::new(kind) });
    if def.room != RoomKind::NONE && !def.flags.contains(EncounterFlags::KEEP_ROOM) {
        rooms::clear(state);
    }
    if outcome == OutcomeKind::WON && !def.next.is_null() {
        start(state, lookup, def.next);
    }
}

fn age(state: &State) -> u64 {
    state.now().saturating_sub(state.globals.encounter_start)
}

fn is_met(state: &State, lookup: &Lookup, goal: GoalFlags) -> bool {
    let (roster, encounter) = (&lookup.roster, &state.catalog.tables.encounters[state.globals.encounter]);
    let dead = |row: &u32| !state.actors.rows[*row as usize].is_alive();
    match goal {
        GoalFlags::BOSSES_DEAD => state.globals.boss_seen != 0 && roster.bosses.iter().all(dead),
        GoalFlags::ENEMIES_DEAD => {
            state.waves.iter().all(|run| !encounter.waves.contains(&run.wave))
                && set_bits(roster.present & !roster.friendly)
                    .all(|team| roster.members[team].iter().all(dead))
        }
        GoalFlags::TIME_UP => age(state) >= state.ticks(encounter.def.seconds),
        GoalFlags::PLAYERS_DEAD => !roster.players.is_empty() && roster.players.iter().all(dead),
        _ => roster.players.iter().any(dead),
    }
}
