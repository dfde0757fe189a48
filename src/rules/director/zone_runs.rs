//! Encounters that belong to zones: each waits for a player, shuts its doors, and is judged by its own actors.

use glam::Vec2;

use super::spawning::Sites;
use super::{groups, waves};
use crate::base::DefId;
use crate::model::defs::{ActorFlags, EncounterFlags, GoalFlags, GroupFlags, TerrainFlags};
use crate::model::rows::{CauseKind, Event, EventKind, OutcomeKind};
use crate::rules::behaviour::heirs;
use crate::rules::combat::impacts;
use crate::rules::level::placing::Footprint;
use crate::rules::level::{doors, zones};
use crate::rules::lookup::Lookup;
use crate::state::{State, ZoneRun};

/// Has an encounter wait in its zone, with its sleeping groups there. One that waits or runs is left as it is.
/// What is left of an earlier try goes.
pub(super) fn arm(state: &mut State, lookup: &mut Lookup, encounter: DefId, listed: bool) {
    if !is_open(state, encounter) {
        let left =
            state.actors.owned_by(encounter).filter(|row| !state.actors.rows[*row].is(ActorFlags::PLAYER));
        left.collect::<Vec<usize>>().into_iter().rev().for_each(|row| state.expel(row));
    }
    wait(state, lookup, encounter, listed);
}

fn is_open(state: &State, encounter: DefId) -> bool {
    state.zone_runs.iter().any(|run| run.encounter == encounter && run.is_open())
}

fn wait(state: &mut State, lookup: &mut Lookup, encounter: DefId, listed: bool) {
    let def = state.catalog.tables.encounters[encounter].def;
    if def.zone.is_null() || is_open(state, encounter) {
        return;
    }
    state.zone_runs.retain(|run| run.encounter != encounter);
    let (zone, outcome, listed) = (def.zone, OutcomeKind::WAITING, listed.into());
    state.zone_runs.push(ZoneRun { encounter, zone, outcome, listed, ..ZoneRun::default() });
    lookup.sync(state);
    groups::spawn(state, lookup, (encounter, zone), def.center, |group| {
        group.flags.contains(GroupFlags::ASLEEP)
    });
}

/// Forgets the runs that `chosen` picks, and their waves. The caller frees their doors, or removes them.
pub(super) fn stop_where(state: &mut State, chosen: impl Fn(&ZoneRun) -> bool) -> Vec<ZoneRun> {
    let stopped: Vec<ZoneRun> = state.zone_runs.extract_if(.., |run| chosen(run)).collect();
    stopped.iter().for_each(|run| waves::forget(state, run.encounter));
    stopped
}

/// Stops the runs that `chosen` picks with no outcome, and leaves their doors as they were before.
pub(crate) fn abandon(state: &mut State, lookup: &mut Lookup, chosen: impl Fn(&ZoneRun) -> bool) {
    for run in stop_where(state, chosen).iter().filter(|run| run.outcome != OutcomeKind::WAITING) {
        lookup.sync(state);
        release(state, lookup, run.zone, TerrainFlags::empty());
        if run.outcome == OutcomeKind::RUNNING {
            clear_shots(state, lookup, run.encounter, run.zone);
        }
    }
}

/// Ends the projectiles and areas of enemies in a zone, or with a null one everywhere, if an encounter that has just
/// ended asks for that.
pub(super) fn clear_shots(state: &mut State, lookup: &Lookup, encounter: DefId, zone: DefId) {
    if !state.catalog.tables.encounters[encounter].def.flags.contains(EncounterFlags::CLEAR_SHOTS) {
        return;
    }
    let (mut shots, mut areas) = (std::mem::take(&mut state.projectiles), std::mem::take(&mut state.areas));
    let goes = |state: &State, team: u32, position: Vec2| {
        lookup.roster.is_enemy(team) && (zone.is_null() || zones::contains(state, lookup, zone, position))
    };
    for shot in &shots.rows {
        if goes(state, shot.team.into(), shot.position) {
            state.emit(impacts::ending(shot, CauseKind::NONE));
        }
    }
    shots.remove_where(|shot| goes(state, shot.team.into(), shot.position));
    areas.remove_where(|area| goes(state, area.team, area.position));
    (state.projectiles, state.areas) = (shots, areas);
}

/// Unlocks those of a zone's doors that no running encounter holds, and clears `also` on them all.
fn release(state: &mut State, lookup: &Lookup, zone: DefId, also: TerrainFlags) {
    let running = state.zone_runs.iter().filter(|run| run.outcome == OutcomeKind::RUNNING);
    let mut held: Vec<usize> = running.flat_map(|run| doors::of_zone(state, lookup, run.zone)).collect();
    held.sort_unstable();
    for door in doors::of_zone(state, lookup, zone) {
        let lock =
            if held.binary_search(&door).is_ok() { TerrainFlags::empty() } else { TerrainFlags::LOCKED };
        doors::change(state, door, TerrainFlags::empty(), lock | also);
    }
}

/// The zone's doors, if a living player is in it and clear of them all.
fn entered(state: &State, lookup: &Lookup, zone: DefId) -> Option<Vec<usize>> {
    let first = state.visits.partition_point(|visit| visit.zone < zone);
    let visitors = state.visits[first..].iter().take_while(|visit| visit.zone == zone);
    let movers =
        visitors.filter_map(|visit| state.actors.living(visit.actor)).map(|row| &state.actors.rows[row]);
    let mut players = movers.filter(|mover| mover.is(ActorFlags::PLAYER)).peekable();
    let doors = players.peek().map(|_| doors::of_zone(state, lookup, zone))?;
    let is_clear = |center: Vec2, radius: f32| {
        let mut open = doors.iter().map(|door| &state.terrain.rows[*door]).filter(|door| !door.stands());
        open.all(|door| door.shape.distance(center).0 >= radius)
    };
    players.any(|player| is_clear(player.position, player.radius)).then_some(doors)
}

/// Starts the run at an index, if it waits and a player has come in.
fn try_start(state: &mut State, lookup: &mut Lookup, index: usize) {
    let ZoneRun { encounter, zone, outcome, .. } = state.zone_runs[index];
    let Some(doors) = (outcome == OutcomeKind::WAITING).then(|| entered(state, lookup, zone)).flatten()
    else {
        return;
    };
    (state.zone_runs[index].outcome, state.zone_runs[index].started_at) = (OutcomeKind::RUNNING, state.now());
    let (sites, catalog) = (Sites::of_zone(state, lookup, zone), state.catalog.clone());
    let position = sites.parts.first().map_or(Vec2::ZERO, |part| part.0.center);
    state.emit(Event { weapon: encounter, position, ..Event::new(EventKind::ENCOUNTER_STARTED) });
    doors
        .into_iter()
        .for_each(|door| doors::change(state, door, TerrainFlags::LOCKED, TerrainFlags::empty()));
    for row in state.actors.owned_by(encounter).collect::<Vec<usize>>() {
        let mover = state.actors.rows[row];
        // One that was woken early and has strayed would be locked out, and the doors would never open.
        let strayed = !zones::contains(state, lookup, zone, mover.position)
            || lookup.deepest_solid(state, mover.position, 0.5 * mover.radius, mover.gait()).is_some();
        if strayed && !mover.is(ActorFlags::ASLEEP | ActorFlags::PLAYER) && sites.len() > 0 {
            let needs = Footprint::of(&mover).in_room().apart(0.0);
            let spot = sites.scatter(state, lookup, None, needs);
            state.teleport(row, spot.unwrap_or_else(|last| needs.settle(state, lookup, last)));
        }
        state.wake(row);
    }
    let own = &catalog.tables.encounters[encounter];
    groups::spawn(state, lookup, (encounter, zone), own.def.center, |group| {
        !group.flags.contains(GroupFlags::ASLEEP)
    });
    own.waves.iter().for_each(|wave| waves::start(state, *wave, encounter));
    lookup.sync(state);
    state.zone_runs[index].boss_seen |=
        u16::from(has_living(state, encounter, |flags, _| flags.contains(ActorFlags::BOSS)));
}

fn has_living(state: &State, encounter: DefId, chosen: impl Fn(ActorFlags, u8) -> bool) -> bool {
    state
        .actors
        .owned_by(encounter)
        .any(|row| chosen(state.actors.rows[row].flags, state.actors.rows[row].team))
}

/// Whether one of the goals that go by the players alone is met.
pub(super) fn players_meet(state: &State, lookup: &Lookup, goal: GoalFlags) -> bool {
    let (players, dead) = (&lookup.roster.players, |row: &u32| !state.actors.rows[*row as usize].is_alive());
    match goal {
        GoalFlags::PLAYERS_DEAD => !players.is_empty() && players.iter().all(dead),
        GoalFlags::ANY_PLAYER_DEAD => players.iter().any(dead),
        _ => false,
    }
}

/// How the running run at an index has come out, if it has.
fn verdict(state: &mut State, lookup: &Lookup, index: usize) -> Option<OutcomeKind> {
    let ZoneRun { encounter, started_at, .. } = state.zone_runs[index];
    let def = state.catalog.tables.encounters[encounter].def;
    let minds_bosses = (def.win | def.lose).contains(GoalFlags::BOSSES_DEAD);
    let has_boss = minds_bosses && has_living(state, encounter, |flags, _| flags.contains(ActorFlags::BOSS));
    state.zone_runs[index].boss_seen |= u16::from(has_boss);
    let is_met = |goal: GoalFlags| match goal {
        GoalFlags::BOSSES_DEAD => {
            state.zone_runs[index].boss_seen != 0
                && !has_boss
                && !heirs::are_awaited(state, &|dead, heir| {
                    dead.encounter == encounter && heir.flags.contains(ActorFlags::BOSS)
                })
        }
        GoalFlags::ENEMIES_DEAD => {
            state.waves.iter().all(|run| run.owner != encounter)
                && !has_living(state, encounter, |_, team| lookup.roster.is_enemy(team))
                && !heirs::are_awaited(state, &|dead, _| {
                    dead.encounter == encounter && lookup.roster.is_enemy(dead.figure.team)
                })
        }
        GoalFlags::TIME_UP => state.now().saturating_sub(started_at) >= state.ticks(def.seconds),
        _ => players_meet(state, lookup, goal),
    };
    // A room that has had no boss would stay shut for ever.
    let lacks_boss = def.win == GoalFlags::BOSSES_DEAD && state.zone_runs[index].boss_seen == 0;
    let win = if lacks_boss { GoalFlags::ENEMIES_DEAD } else { def.win };
    let outcomes = [(def.lose, OutcomeKind::LOST), (win, OutcomeKind::WON)];
    outcomes.into_iter().find(|(goals, _)| goals.iter().any(is_met)).map(|(_, outcome)| outcome)
}

/// Starts each run that a player has come to, and ends each whose goal is met. Gives the encounter with no zone
/// that is to follow one, or null.
pub(super) fn judge(state: &mut State, lookup: &mut Lookup) -> DefId {
    let (mut decided, mut sequel) = (Vec::new(), DefId::default());
    for index in 0..state.zone_runs.len() {
        if state.zone_runs[index].outcome != OutcomeKind::RUNNING {
            try_start(state, lookup, index);
        } else if let Some(outcome) = verdict(state, lookup, index) {
            let run = ZoneRun { outcome, ..state.zone_runs[index] };
            let kind = if outcome == OutcomeKind::WON {
                EventKind::ENCOUNTER_WON
            } else {
                EventKind::ENCOUNTER_LOST
            };
            let amount = state.seconds(state.now().saturating_sub(run.started_at));
            state.emit(Event { weapon: run.encounter, amount, ..Event::new(kind) });
            waves::forget(state, run.encounter);
            clear_shots(state, lookup, run.encounter, run.zone);
            if outcome == OutcomeKind::WON {
                zones::announce_win(state, lookup, run.zone);
            }
            state.zone_runs[index] = run;
            decided.push(run);
        }
    }
    for run in decided {
        let (def, won) =
            (state.catalog.tables.encounters[run.encounter].def, run.outcome == OutcomeKind::WON);
        let next = Some(def.next).filter(|next| won && !next.is_null());
        match next.map(|next| (next, state.catalog.tables.encounters[next].def.zone)) {
            Some((next, zone)) if zone.is_null() => sequel = next,
            // One that follows in the same room starts before the doors can open.
            Some((next, _)) => {
                wait(state, lookup, next, run.listed != 0);
                lookup.sync(state);
                try_start(state, lookup, state.zone_runs.len() - 1);
            }
            None => {}
        }
        let keeps = def.flags.contains(EncounterFlags::KEEP_ROOM);
        for door in doors::of_zone(state, lookup, run.zone) {
            if keeps && state.terrain.rows[door].stands() {
                doors::change(state, door, TerrainFlags::SHUT, TerrainFlags::empty());
            }
        }
        let opened = if won && !keeps { TerrainFlags::SHUT } else { TerrainFlags::empty() };
        release(state, lookup, run.zone, opened);
    }
    lookup.sync(state);
    sequel
}
