//! The host's calls on actors. A batch is checked whole, then applied; a row that names an actor
//! who is dead or gone is skipped and counted.

use glam::Vec2;

use super::World;
use crate::base::id::Id;
use crate::base::limits::MAX_BODIES;
use crate::base::math::vector::{capped, heading};
use crate::base::{ActorId, DefId, DefKind, Error, ErrorKind, Result, check, health};
use crate::model::command::Command;
use crate::model::defs::{ActorFlags, Fields, MotionKind, Steering, SteeringKind};
use crate::model::rows::{Actor, ActorVector, Batch, CauseKind, Event, EventFlags};
use crate::rules::combat::{damage, deaths};
use crate::rules::lookup::Lookup;
use crate::rules::movement::digging;
use crate::state::{Mover, State};

impl World {
    /// Spawns actors, all or none, and gives their ids.
    pub fn spawn_actors(&mut self, rows: &[Actor]) -> Result<&[ActorId]> {
        Ok(self.make(&Command::SpawnActors(rows.into()))?.1)
    }

    /// Writes the fields that each row names.
    pub fn change_actors(&mut self, rows: &[Actor]) -> Result<Batch> {
        self.apply(&Command::ChangeActors(rows.into()))
    }

    /// Steers actors to a velocity, until they are steered otherwise. This is a player's input.
    pub fn drive_actors(&mut self, rows: &[ActorVector]) -> Result<Batch> {
        self.apply(&Command::DriveActors(rows.into()))
    }

    /// Sets the positions of actors that the host moves. They are drawn sliding there.
    pub fn move_actors(&mut self, rows: &[ActorVector]) -> Result<Batch> {
        self.apply(&Command::MoveActors(rows.into()))
    }

    /// Sets actors' positions, with nothing drawn in between. They keep their velocities.
    pub fn teleport_actors(&mut self, rows: &[ActorVector]) -> Result<Batch> {
        self.apply(&Command::TeleportActors(rows.into()))
    }

    /// Adds an impulse, divided by its mass, to each actor's velocity.
    pub fn push_actors(&mut self, rows: &[ActorVector]) -> Result<Batch> {
        self.apply(&Command::PushActors(rows.into()))
    }

    /// Removes actors, dead or alive, with no event and no drop.
    pub fn remove_actors(&mut self, ids: &[ActorId]) -> Result<Batch> {
        self.apply(&Command::RemoveActors(ids.into()))
    }

    /// Brings a dead player back with some health.
    pub fn revive(&mut self, player: ActorId, hp: f64) -> Result<()> {
        self.apply(&Command::Revive(player, hp)).map(drop)
    }

    /// Lowers the player-died flag. The next scan raises it again if a player is still dead.
    pub fn reset_player_died(&mut self) -> Result<()> {
        self.apply(&Command::ResetPlayerDied).map(drop)
    }

    /// One actor.
    pub fn actor(&self, id: ActorId) -> Result<Actor> {
        Ok(self.state.actors.read(self.state.actors.need("actor", id)?, self.state.dt()))
    }

    /// Each of some actors, or `None` where one is gone.
    pub fn get_actors<'a>(&'a self, ids: &'a [ActorId]) -> Result<impl Iterator<Item = Option<Actor>> + 'a> {
        check::rows(ids, |id| id.check("actor"))?;
        let actors = &self.state.actors;
        Ok(ids.iter().map(|id| actors.find(*id).map(|row| actors.read(row, self.state.dt()))))
    }

    /// The actors of a set of teams that have all of some flags, the dead included.
    pub fn list_actors(&self, teams: u32, flags: ActorFlags) -> impl Iterator<Item = ActorId> + Clone {
        self.matching(teams, flags).map(|mover| mover.id)
    }

    /// The first living actor of a set of teams that has all of some flags, or else the first dead one.
    pub fn first_actor(&self, teams: u32, flags: ActorFlags) -> Option<ActorId> {
        let mut found = self.matching(teams, flags);
        found.clone().find(|mover| mover.is_alive()).or_else(|| found.next()).map(|mover| mover.id)
    }

    /// How many living actors of a set of teams have all of some flags.
    pub fn count_living(&self, teams: u32, flags: ActorFlags) -> u32 {
        self.matching(teams, flags).filter(|mover| mover.is_alive()).count() as u32
    }

    fn matching(&self, teams: u32, flags: ActorFlags) -> impl Iterator<Item = &Mover> + Clone {
        let movers = self.state.actors.rows.iter();
        movers.filter(move |mover| teams >> mover.team & 1 != 0 && mover.flags.contains(flags))
    }
}

pub(super) fn spawn(
    state: &mut State,
    lookup: &mut Lookup,
    rows: &[Actor],
    made: &mut Vec<u64>,
) -> Result<Batch> {
    let (mut bodies, mut emitters) = (0, 0);
    check::rows(rows, |row| {
        state.catalog.check("archetype", row.archetype, &[DefKind::ACTOR])?;
        bodies += usize::from(state.catalog.tables.actors[row.archetype].def.motion == MotionKind::BODY);
        emitters += state.catalog.tables.actors[row.archetype].emitters.len();
        state.scale().point("position", row.position)?;
        row.check(state.scale())?;
        check::health("hp", row.fields.pick(Fields::HP, row.hp, 1.0))
    })?;
    check::limit("actors", state.actors.len() + rows.len(), state.settings.max_actors)?;
    if bodies > 0 {
        check::limit("bodies", state.count_bodies() + bodies, MAX_BODIES)?;
    }
    state.check_emitters(emitters)?;
    state.actors.reserve(rows.len());
    made.reserve(rows.len());
    for row in rows {
        let row = state.add_actor(row, DefId::default());
        unbury(state, lookup, row);
        made.push(state.actors.rows[row].id.bits);
    }
    Ok(Batch::tally(rows.len(), rows.len()))
}

/// Moves an actor that the host has put in terrain just clear of it, unless the host is what moves it.
#[inline]
fn unbury(state: &mut State, lookup: &mut Lookup, row: usize) {
    lookup.sync_terrain(state);
    digging::dig_out(state, lookup, row);
}

/// Checks a batch, then acts on each row whose actor is alive.
pub(super) fn each_living<T>(
    state: &mut State,
    rows: &[T],
    (field, actor): (&str, impl Fn(&T) -> ActorId),
    check_row: impl Fn(&State, &T) -> Result<()>,
    mut act: impl FnMut(&mut State, usize, &T),
) -> Result<Batch> {
    check::rows(rows, |row| actor(row).check(field).and_then(|()| check_row(state, row)))?;
    let mut applied = 0;
    for row in rows {
        if let Some(found) = state.actors.living(actor(row)) {
            act(state, found, row);
            applied += 1;
        }
    }
    Ok(Batch::tally(applied, rows.len()))
}

pub(super) fn change(state: &mut State, lookup: &mut Lookup, rows: &[Actor]) -> Result<Batch> {
    each_living(
        state,
        rows,
        ("id", |row: &Actor| row.id),
        |state, row| row.check(state.scale()),
        |state, row, change| {
            let amount = state.actors.vitals[row].hp;
            state.change_actor(row, change);
            if change.fields.intersects(Fields::POSITION | Fields::RADIUS | Fields::FLAGS) {
                unbury(state, lookup, row);
            }
            if health::is_dead(state.actors.vitals[row].hp) {
                damage::kill(
                    state,
                    row,
                    &Event { cause: CauseKind::HOST, flags: EventFlags::KILLING, amount, ..Event::default() },
                );
            }
        },
    )
}

fn each_vector(
    state: &mut State,
    rows: &[ActorVector],
    limit: f32,
    mut act: impl FnMut(&mut State, usize, Vec2),
) -> Result<Batch> {
    let check_row = |_: &State, row: &ActorVector| check::vector("vector", row.vector, limit);
    each_living(state, rows, ("actor", |row: &ActorVector| row.actor), check_row, |state, found, row| {
        act(state, found, row.vector)
    })
}

pub(super) fn drive(state: &mut State, rows: &[ActorVector]) -> Result<Batch> {
    each_vector(state, rows, state.scale().max_speed(), |state, row, vector| {
        state.actors.steer(row, &Steering { kind: SteeringKind::VELOCITY, vector, ..Steering::default() });
    })
}

pub(super) fn relocate(state: &mut State, rows: &[ActorVector]) -> Result<Batch> {
    each_vector(state, rows, state.scale().max_coordinate(), |state, row, position| {
        let (before, mut look) = (state.actors.rows[row], state.actors.looks[row]);
        state.teleport(row, position);
        if std::mem::replace(&mut look.moved, 1) == 0 {
            look.previous = before.position;
        }
        // No tick would end a sleeper's slide.
        if !before.is(ActorFlags::ASLEEP) {
            state.actors.looks[row] = look;
        }
        if let Some(facing) = heading(position - before.position).filter(|_| !before.is(ActorFlags::AIMED)) {
            state.actors.facings[row] = facing;
        }
    })
}

pub(super) fn teleport(state: &mut State, lookup: &mut Lookup, rows: &[ActorVector]) -> Result<Batch> {
    each_vector(state, rows, state.scale().max_coordinate(), |state, row, position| {
        state.teleport(row, position);
        unbury(state, lookup, row);
    })
}

pub(super) fn push(state: &mut State, rows: &[ActorVector]) -> Result<Batch> {
    each_vector(state, rows, 1e12, |state, row, impulse| {
        state.wake(row);
        let velocity = state.actors.rows[row].velocity + impulse / state.actors.vitals[row].mass;
        state.actors.rows[row].velocity = capped(velocity, state.scale().max_speed());
    })
}

/// A death that has not been reported goes with its actor. `gone` is working memory, and is left empty.
pub(super) fn remove(state: &mut State, ids: &[ActorId], gone: &mut Vec<u64>) -> Result<Batch> {
    check::rows(ids, |id| id.check("actor"))?;
    let removed =
        ids.iter().filter_map(|id| state.actors.find(*id).map(|row| state.remove_actor(row))).count();
    if !state.dying.is_empty() {
        gone.extend(ids.iter().map(|id| id.bits));
        gone.sort_unstable();
        state.dying.retain(|death| gone.binary_search(&death.target.bits).is_err());
        gone.clear();
    }
    Ok(Batch::tally(removed, ids.len()))
}

pub(super) fn revive(state: &mut State, player: ActorId, hp: f64) -> Result<()> {
    let row = state.actors.need("player", player)?;
    check::health("hp", hp)?;
    let mover = &state.actors.rows[row];
    check::that(mover.is(ActorFlags::PLAYER), "player", "is no player, and only players can be revived")?;
    if mover.is_alive() {
        return Err(Error::new(ErrorKind::State, "is alive").within("player"));
    }
    deaths::revive(state, row, hp);
    Ok(())
}
