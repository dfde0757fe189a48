//! Carries out a command: checks that the world can take it, runs it, and records it.

use std::sync::PoisonError;

use super::recorder::Recorder;
use super::{World, actors, behaviour, builds, content, flights, levels as level_calls, tick, view, weapons};
use crate::base::{DefId, DefKind, Error, ErrorKind, Result, check};
use crate::model::command::Command;
use crate::model::defs::{CurveKind, TerrainFlags};
use crate::model::rows::{AnswerKind, Batch};
use crate::rules::behaviour::actions;
use crate::rules::combat::areas;
use crate::rules::director::{encounters, levels, waves, zone_runs};
use crate::rules::level::{hazards, patterns, placing, rooms, terrain, tiles};
use crate::rules::lookup::Lookup;
use crate::state::State;

impl World {
    /// Checks a command and carries it out. The ids that it makes are left in `made`.
    pub(crate) fn apply(&mut self, command: &Command) -> Result<Batch> {
        self.check_unread()?;
        self.execute(command)
    }

    pub(crate) fn check_unread(&self) -> Result<()> {
        let (unread, most) = (self.state.events.len(), self.state.settings.max_events);
        if unread >= most as usize {
            let cause = format_args!(
                "{unread} events are unread, and max_events is {most}: poll them, or mask their kinds"
            );
            return Err(Error::new(ErrorKind::Limit, cause));
        }
        Ok(())
    }

    /// As `apply`, however many events are unread: a replay does not know when the host polled.
    pub(crate) fn execute(&mut self, command: &Command) -> Result<Batch> {
        self.recorder.as_ref().map_or(Ok(()), Recorder::check_space)?;
        let twice = self.sync_test.automatic && matches!(command, Command::Step);
        let batch = if twice { self.step_twice() } else { self.run(command) }?;
        self.cursor = None;
        if let Some(recorder) = &mut self.recorder {
            recorder.add(command, &self.state);
        }
        Ok(batch)
    }

    /// Changes the state, and nothing else.
    pub(super) fn run(&mut self, command: &Command) -> Result<Batch> {
        let lookup = self.lookup.get_mut().unwrap_or_else(PoisonError::into_inner);
        let ground = |state: &State| (state.revisions.terrain, state.revisions.barriers);
        let before = ground(&self.state);
        // The ids of a batch that grew the world are not worth the room, since the next is seldom as large.
        if std::mem::take(&mut self.has_grown) {
            self.made = Vec::new();
        }
        self.made.clear();
        let room = self.state.actors.rows.capacity();
        self.state.actions.steps = 0;
        let result = match command {
            Command::Step => {
                if !self.rest_of_frame.contains(&(self.state.now() + 1)) {
                    areas::next_frame(&mut self.state);
                }
                lookup.sync(&self.state);
                tick::run(&mut self.state, lookup, &mut self.workspace);
                Ok(Batch::default())
            }
            _ => dispatch(&mut self.state, lookup, &mut self.made, command),
        };
        actions::drain(&mut self.state, lookup, &mut self.workspace.machine);
        if ground(&self.state) != before {
            placing::pickups::dig_out(&mut self.state, lookup);
        }
        self.state.sort_emitters();
        self.state.settle_drafts();
        self.has_grown = self.made.len() > 256 && self.state.actors.rows.capacity() > room;
        result
    }

    /// Carries out a command that makes ids, and gives them.
    pub(super) fn make<I: bytemuck::Pod>(&mut self, command: &Command) -> Result<(Batch, &[I])> {
        Ok((self.apply(command)?, bytemuck::cast_slice(&self.made)))
    }
}

fn dispatch(state: &mut State, lookup: &mut Lookup, made: &mut Vec<u64>, command: &Command) -> Result<Batch> {
    use Command::*;
    let count = |applied: u32| Batch { applied, ..Batch::default() };
    // Only these read the caches, and a host may send many of the others between two steps.
    if matches!(
        command,
        SealArena(_) | CloseRoom(_) | AdvanceRoom(_) | PulseHazards(_) | StartEncounter(_) | RemoveChunk(..)
    ) {
        lookup.sync(state);
    }
    match command {
        Step => {}
        Define(name, definition) => made.push(content::define(state, name, definition)?.bits.into()),
        AddPools(pools) => content::add_pools(state, pools)?,
        SetRules(rules) => content::edit(state).set_rules(*rules)?,
        SetCurve(kind, points) => content::edit(state).set_curve(CurveKind(*kind), points)?,
        ReplaceContent(bytes) => content::replace(state, bytes)?,
        SpawnActors(rows) => return actors::spawn(state, lookup, rows, made),
        ChangeActors(rows) => return actors::change(state, lookup, rows),
        DriveActors(rows) => return actors::drive(state, rows),
        MoveActors(rows) => return actors::relocate(state, rows),
        TeleportActors(rows) => return actors::teleport(state, lookup, rows),
        PushActors(rows) => return actors::push(state, rows),
        RemoveActors(ids) => return actors::remove(state, ids, made),
        DamageActors(rows) => return weapons::deal(state, rows, false),
        HealActors(rows) => return weapons::deal(state, rows, true),
        Revive(actor, hp) => actors::revive(state, *actor, *hp)?,
        ResetPlayerDied => state.globals.player_died = 0,
        Equip(rows) => return weapons::equip(state, rows),
        Unequip(rows) => return weapons::unequip(state, rows),
        FireProjectiles(shots) => return weapons::fire(state, lookup, shots, DefKind::PROJECTILE, made),
        SpawnAreas(shots) => return weapons::fire(state, lookup, shots, DefKind::AREA, made),
        RemoveProjectiles(ids) => return weapons::remove(&mut state.projectiles, ids),
        RemoveAreas(ids) => return weapons::remove(&mut state.areas, ids),
        RemoveShots(source, weapon) => return weapons::cancel(state, *source, *weapon).map(count),
        SpawnPickups(rows) => return weapons::drop_pickups(state, lookup, rows, made),
        RemovePickups(ids) => return weapons::remove(&mut state.pickups, ids),
        SealArena(def) => {
            def.check(state.scale())?;
            rooms::install(state, lookup, rooms::plan_arena(state, lookup, def));
        }
        TearDownArena => rooms::tear_down(state),
        CloseRoom(def) => {
            def.check(state.scale())?;
            rooms::install(state, lookup, rooms::plan_closing(state, lookup, def));
        }
        AdvanceRoom(seconds) => {
            check::seconds("seconds", *seconds).map(|()| rooms::advance(state, lookup, *seconds))?
        }
        AddTerrain(rows, corners) => terrain::add(state, (rows, corners), TerrainFlags::empty(), made)?,
        RemoveTerrain(ids) => return super::terrain::remove(state, ids),
        RemoveChunk(x, y) => return Ok(count(terrain::remove_chunk(state, lookup, [*x, *y]))),
        ApplyPattern(pattern) => return patterns::apply(state, *pattern).map(count),
        CullTerrain => return Ok(count(terrain::cull(state))),
        DamageTerrain(id, amount) => {
            return super::terrain::damage(state, *id, *amount).map(|broke| count(broke.into()));
        }
        ReapTerrain => return Ok(count(terrain::reap(state))),
        PulseHazards(seconds) => check::seconds("seconds", *seconds)
            .map(|()| hazards::pulse(state, &lookup.terrain.hazards, *seconds))?,
        StartWave(wave) => state
            .catalog
            .check("wave", *wave, &[DefKind::WAVE])
            .map(|()| waves::start(state, *wave, DefId::default()))?,
        StopWave(wave) => {
            state.catalog.check("wave", *wave, &[DefKind::WAVE]).map(|()| waves::stop(state, *wave))?
        }
        StartEncounter(id) => {
            encounters::check_start(state, lookup, *id).map(|()| encounters::start(state, lookup, *id))?
        }
        EndEncounter => encounters::end(state, lookup),
        SetView(bounds) => view::set_view(state, bounds.first())?,
        ShiftOrigin(offset) => view::shift_origin(state, *offset)?,
        LoadLevel(level) => levels::load(state, *level)?,
        SetTiles(fills) => tiles::set(state, fills)?,
        DamageTile(x, y, amount) => {
            return level_calls::damage_tile(state, [*x, *y], *amount).map(|broke| count(broke.into()));
        }
        SetDoors(doors, shut) => return level_calls::set_doors(state, doors, *shut != 0),
        CueActors(rows) => return behaviour::cue(state, lookup, rows),
        SetCounter(counter, value) => behaviour::set_counter(state, *counter, *value)?,
        SetGuns(rows) => return behaviour::set_guns(state, rows),
        ChangeProjectiles(rows) => return flights::change(state, rows),
        ClearProjectiles(filter, pickup) => return flights::clear(state, filter, *pickup).map(count),
        GrantModifiers(rows) => return builds::grant(state, rows),
        AddExperience(actor, amount) => builds::add_experience(state, *actor, *amount)?,
        Offer(actor, offer) => builds::offer(state, *actor, *offer)?,
        Answer(actor, kind, upgrade) => builds::answer(state, *actor, AnswerKind(*kind), *upgrade)?,
        StopEncounter(id) => {
            state.catalog.check("encounter", *id, &[DefKind::ENCOUNTER])?;
            zone_runs::abandon(state, lookup, |run| run.encounter == *id);
        }
    }
    Ok(Batch::default())
}
