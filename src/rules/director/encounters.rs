//! Encounters: setting one up, and judging it.

use super::{groups, levels, waves, zone_runs};
use crate::base::{DefId, DefKind, Result, check};
use crate::model::defs::{
    ActorFlags, Encounter, EncounterDef, EncounterFlags, GoalFlags, RoomFlags, RoomKind,
};
use crate::model::rows::{Event, EventKind, OutcomeKind, Room};
use crate::rules::behaviour::heirs;
use crate::rules::level::{patterns, rooms, terrain};
use crate::rules::lookup::Lookup;
use crate::rules::lookup::roster::each_squad;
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
    let Encounter { def, groups, encounters, .. } = &state.catalog.tables.encounters[id];
    check::rows(encounters, |other| {
        let (zone, name) = (state.catalog.tables.encounters[*other].def.zone, state.catalog.name(*other));
        check::that(!zone.is_null(), "encounters", format_args!("{:?} has no zone", name.unwrap_or_default()))
    })?;
    levels::check(state, def.level)?;
    let room = plan_room(state, lookup, def);
    if let Some(room) = room.filter(|_| !def.pattern.is_null()) {
        patterns::fit(state, def.pattern, &room)?;
    }
    let sweeps = room.is_some_and(|room| room.is_sealed() && !room.flags.contains(RoomFlags::KEEP_ENEMIES))
        || !(def.level.is_null() || state.tiling.level.is_null());
    let staying =
        state.actors.rows.iter().filter(|mover| !(sweeps && lookup.roster.is_enemy(mover.team))).count();
    let wanted = groups.iter().map(|group| group.count as usize).fold(staying, usize::saturating_add);
    check::limit("actors", wanted, state.settings.max_actors)
}

/// Sets an encounter up in place of the one that is running: level, room, pattern, actors, waves and the
/// encounters of zones. One that has a zone itself only begins to wait there.
pub(crate) fn start(state: &mut State, lookup: &mut Lookup, id: DefId) {
    let Encounter { def, waves, encounters, .. } = state.catalog.tables.encounters[id].clone();
    if !def.zone.is_null() {
        return zone_runs::arm(state, lookup, id, false);
    }
    abandon(state, lookup);
    // One that follows another starts inside a tick, which can't fail, so what does not fit is left out.
    if !def.level.is_null() && levels::check(state, def.level).is_ok() {
        if !state.tiling.level.is_null() {
            levels::leave(state, lookup);
        }
        levels::load(state, def.level).ok();
        lookup.sync(state);
        groups::bring_players(state, lookup, id, def.center);
    }
    let room = plan_room(state, lookup, &def);
    let center = room.map_or(def.center, |room| room.center);
    let globals = &mut state.globals;
    (globals.encounter, globals.outcome, globals.encounter_start, globals.boss_seen) =
        (id, OutcomeKind::RUNNING, globals.tick, 0);
    state.emit(Event { weapon: id, position: center, ..Event::new(EventKind::ENCOUNTER_STARTED) });
    if let Some(room) = room {
        rooms::install(state, lookup, room);
        if def.pattern.is_null() || patterns::apply(state, def.pattern).is_err() {
            terrain::cull(state);
        }
    }
    lookup.sync(state);
    groups::spawn(state, lookup, (id, DefId::default()), center, |_| true);
    state.globals.boss_seen =
        state.actors.rows.iter().any(|mover| mover.is(ActorFlags::BOSS) && mover.is_alive()).into();
    waves.iter().for_each(|wave| waves::start(state, *wave, DefId::default()));
    encounters.iter().for_each(|other| zone_runs::arm(state, lookup, *other, true));
}

/// Stops the encounter that is running, if one is, and those that it lists.
fn abandon(state: &mut State, lookup: &mut Lookup) {
    drop_waves(state);
    zone_runs::abandon(state, lookup, |run| run.listed != 0);
    if state.globals.outcome == OutcomeKind::RUNNING {
        state.globals.outcome = OutcomeKind::NONE;
        lookup.sync(state);
        zone_runs::clear_shots(state, lookup, state.globals.encounter, DefId::default());
    }
}

/// Forgets the waves of the encounter that is running.
fn drop_waves(state: &mut State) {
    if state.globals.outcome == OutcomeKind::RUNNING {
        let own = &state.catalog.tables.encounters[state.globals.encounter].waves;
        state.waves.retain(|run| !(run.owner.is_null() && own.contains(&run.wave)));
    }
}

/// The host's end to an encounter: its waves and encounters stop, and the walls, boss terrain and room go.
pub(crate) fn end(state: &mut State, lookup: &mut Lookup) {
    abandon(state, lookup);
    rooms::clear(state);
}

/// Judges the encounters of zones, and then the one that has none.
pub(crate) fn tick(state: &mut State, lookup: &mut Lookup) {
    if !state.zone_runs.is_empty() {
        let sequel = zone_runs::judge(state, lookup);
        if !sequel.is_null() {
            return start(state, lookup, sequel);
        }
    }
    judge(state, lookup);
}

/// Ends the running encounter if a goal is met, and starts the next if it is won.
fn judge(state: &mut State, lookup: &mut Lookup) {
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
    zone_runs::abandon(state, lookup, |run| run.listed != 0 && run.is_open());
    state.globals.outcome = outcome;
    state.emit(Event { weapon: id, amount: state.seconds(age(state)), ..Event::new(kind) });
    zone_runs::clear_shots(state, lookup, id, DefId::default());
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
    let listed = || state.zone_runs.iter().filter(|run| run.listed != 0);
    match goal {
        GoalFlags::BOSSES_DEAD => {
            state.globals.boss_seen != 0
                && roster.bosses.iter().all(dead)
                && !heirs::are_awaited(state, &|_, heir| heir.flags.contains(ActorFlags::BOSS))
        }
        GoalFlags::ENEMIES_DEAD => {
            state.waves.iter().all(|run| !(run.owner.is_null() && encounter.waves.contains(&run.wave)))
                && listed().all(|run| !run.is_open())
                && each_squad(roster.squads(!roster.friendly))
                    .all(|squad| roster.members[squad].iter().all(dead))
                && !heirs::are_awaited(state, &|dead, _| roster.is_enemy(dead.figure.team))
        }
        GoalFlags::TIME_UP => age(state) >= state.ticks(encounter.def.seconds),
        GoalFlags::ENCOUNTERS_WON => {
            listed().next().is_some() && listed().all(|run| run.outcome == OutcomeKind::WON)
        }
        _ => zone_runs::players_meet(state, lookup, goal),
    }
}
