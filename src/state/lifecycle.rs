//! How an actor is added, changed and removed.

use std::ops::Range;

use glam::Vec2;

use super::State;
use super::actions::Action;
use super::actors::{Mover, Status, Vitals};
use super::cast::{Actors, FRESH_HEADWAY};
use super::things::{EmitterState, Look};
use crate::base::math::vector::{heading, lesser, within};
use crate::base::{ActorId, DefId, Result, check, limits};
use crate::model::defs::{ActorDef, ActorFlags, Archetype, Fields, MotionKind, Steering, SteeringKind};
use crate::model::programs::Holds;
use crate::model::rows::{Actor, Equipment, Event, EventKind};

impl State {
    pub(crate) fn count_bodies(&self) -> usize {
        self.actors.rows.iter().filter(|mover| mover.motion() == MotionKind::BODY).count()
    }

    /// Whether one more of an archetype would stay within the limits.
    pub(crate) fn has_space_for(&self, archetype: DefId) -> bool {
        let Archetype { def, emitters, .. } = &self.catalog.tables.actors[archetype];
        let body = def.motion == MotionKind::BODY;
        self.actors.len() < self.settings.max_actors as usize
            && self.check_emitters(emitters.len()).is_ok()
            && (!body || self.count_bodies() < limits::MAX_BODIES as usize)
    }

    pub(crate) fn count_emitters(&self) -> usize {
        self.actions.drafts.emitters.count(&self.emitters)
    }

    /// Refuses `more` emitters if they would pass the world's limit.
    pub(crate) fn check_emitters(&self, more: usize) -> Result<()> {
        let holstered = self.actions.drafts.holstered.count(&self.holstered);
        let all = if more == 0 { 0 } else { self.count_emitters() + holstered + more };
        check::limit("emitters in the world", all, limits::MAX_WORLD_EMITTERS)
    }

    /// A definition's steering as an actor takes it up. Its point keeps its place when the origin shifts.
    pub(crate) fn localized(&self, steering: Steering) -> Steering {
        if steering.kind != SteeringKind::GO_TO {
            return steering;
        }
        let point = (steering.vector.as_dvec2() - self.globals.origin).as_vec2();
        Steering { vector: within(point, Vec2::splat(self.scale().max_coordinate())), ..steering }
    }

    /// Adds the actor that a checked row describes, and gives its row.
    pub(crate) fn add_actor(&mut self, spawn: &Actor, wave: DefId) -> usize {
        let archetype = &self.catalog.tables.actors[spawn.archetype];
        let (def, fields, steering) = (&archetype.def, spawn.fields, self.localized(archetype.def.steering));
        let max_hp = fields.pick(Fields::MAX_HP, spawn.max_hp, fields.pick(Fields::HP, spawn.hp, def.hp));
        let ActorDef {
            speed, mass, armor, damage_taken, contact_damage, magnet_radius, radius, flags, ..
        } = *def;
        let (has_paths, actors) = (self.has_paths(), &mut self.actors);
        actors.headways.extend(has_paths.then_some(FRESH_HEADWAY));
        actors.vitals.push(Vitals {
            hp: max_hp,
            max_hp,
            user: spawn.user,
            archetype: spawn.archetype,
            speed,
            mass,
            armor,
            damage_taken,
            contact_damage,
            magnet_radius,
            wave,
            ..Vitals::default()
        });
        actors.facings.push(Vec2::X);
        let (team, motion) = (def.team as u8, def.motion.0 as u8);
        let mut mover = Mover { radius, flags, team, motion, ..Mover::default() };
        mover.set_steering(&steering);
        let actor = actors.insert(Look::default(), |id| Mover { id, ..mover });
        for index in 0..archetype.emitters.len() {
            let emitter = self.catalog.tables.actors[spawn.archetype].emitters[index];
            let wait = self.first_wait(emitter);
            let held = EmitterState::new(Equipment { actor, emitter, ..Equipment::default() }, wait);
            self.actions.drafts.emitters.push(&mut self.emitters, held);
            self.emitters_unsorted = true;
        }
        let (row, roster) = (self.actors.len() - 1, self.revisions.roster);
        self.change_actor(row, &Actor { fields: fields | Fields::POSITION, ..*spawn });
        (self.revisions.roster, self.revisions.arrivals) = (roster + 1, self.revisions.arrivals + 1);
        if self.catalog.builds.innate(spawn.archetype).is_some() {
            self.actions.push(Action::Outfit(actor));
        }
        self.greet(spawn.archetype, actor.bits);
        row
    }

    /// The ticks before an emitter first fires.
    pub(crate) fn first_wait(&mut self, emitter: DefId) -> u64 {
        let def = &self.catalog.tables.emitters[emitter];
        let more = if def.random_delay > 0.0 { def.random_delay * self.globals.rng.next_f32() } else { 0.0 };
        self.ticks(def.delay + more)
    }

    /// Writes the fields that a checked row names. The caller deals with health that reaches zero.
    #[inline]
    pub(crate) fn change_actor(&mut self, row: usize, change: &Actor) {
        if self.actors.link(row) == 0 || !change.fields.intersects(Fields::STATS) {
            return self.write_actor(row, change);
        }
        self.rebase(row, change);
        self.write_actor(row, &Actor { fields: change.fields - Fields::STATS, ..*change });
    }

    /// The same, with no regard to its stats.
    pub(super) fn write_actor(&mut self, row: usize, change: &Actor) {
        let Actors { store, vitals, facings, .. } = &mut self.actors;
        let (mover, vitals) = (&mut store.rows[row], &mut vitals[row]);
        let before = (mover.team, mover.flags & ActorFlags::TRAITS, mover.bites);
        for field in change.fields.each() {
            match field {
                Fields::VELOCITY => mover.velocity = change.velocity,
                Fields::FACING => {
                    let facing = heading(change.facing);
                    mover.flags.set(ActorFlags::AIMED, facing.is_some());
                    facings[row] = facing.unwrap_or(facings[row]);
                }
                Fields::USER => vitals.user = change.user,
                Fields::TEAM => mover.team = change.team as u8,
                Fields::FLAGS => {
                    mover.flags = (mover.flags - ActorFlags::TRAITS) | (change.flags & ActorFlags::TRAITS)
                }
                Fields::HP => vitals.hp = change.hp,
                Fields::MAX_HP => vitals.max_hp = change.max_hp,
                Fields::RADIUS => mover.radius = change.radius,
                Fields::SPEED => vitals.speed = change.speed,
                Fields::MASS => vitals.mass = change.mass,
                Fields::DAMAGE => vitals.contact_damage = change.contact_damage,
                Fields::ARMOR => vitals.armor = change.armor,
                Fields::DAMAGE_TAKEN => vitals.damage_taken = change.damage_taken,
                Fields::MAGNET_RADIUS => vitals.magnet_radius = change.magnet_radius,
                _ => {}
            }
        }
        vitals.hp = vitals.hp.min(vitals.max_hp);
        let size = mover.radius / self.settings.length_scale;
        mover.yielding = 1.0 / (vitals.mass * size * size);
        mover.bites = (vitals.contact_damage > 0.0).into();
        self.revisions.roster +=
            u64::from(before != (mover.team, mover.flags & ActorFlags::TRAITS, mover.bites));
        if (before.1 | mover.flags).contains(ActorFlags::ASLEEP) {
            self.revisions.sleepers += 1;
        }
        if mover.is(ActorFlags::ASLEEP) {
            (mover.velocity, store.looks[row].previous) = (Vec2::ZERO, mover.position);
        }
        self.revisions.positions += u64::from(change.fields.contains(Fields::RADIUS));
        if change.fields.contains(Fields::STEERING) {
            self.actors.steer(row, &change.steering);
        }
        if change.fields.contains(Fields::POSITION) {
            self.teleport(row, change.position);
        }
        self.refresh(row);
    }

    /// Puts an actor somewhere within the fence, with nothing drawn in between.
    pub(crate) fn teleport(&mut self, row: usize, position: Vec2) {
        let position = self.fence().clamp(position, self.actors.rows[row].radius);
        self.actors.rows[row].position = position;
        self.actors.looks[row].previous = position;
        self.revisions.positions += 1;
        self.revisions.sleepers += u64::from(self.actors.rows[row].is(ActorFlags::ASLEEP));
    }

    /// Wakes an actor, if it lives and sleeps.
    #[inline(never)]
    pub(crate) fn wake(&mut self, row: usize) {
        let mover = &mut self.actors.rows[row];
        if mover.is(ActorFlags::ASLEEP) && mover.is_alive() {
            mover.flags -= ActorFlags::ASLEEP;
            self.revisions.roster += 1;
            self.revisions.sleepers += 1;
            self.revisions.departures += 1;
            self.emit(self.actors.about(row, Event::new(EventKind::WOKE)));
        }
    }

    /// Removes an actor, and reports that unless its death is its last word.
    pub(crate) fn expel(&mut self, row: usize) {
        if self.actors.rows[row].is_alive() {
            self.emit(self.actors.about(row, Event::new(EventKind::REMOVED)));
        }
        self.remove_actor(row);
    }

    /// Works out an actor's speed, response and state flags from its numbers, timers and state.
    pub(crate) fn refresh(&mut self, row: usize) {
        static NO_TIMERS: Status = bytemuck::zeroed();
        let (now, dt, pace) = (self.now(), self.dt(), self.build(row).map(|build| build.pace));
        let most = self.scale().max_speed();
        let (mover, vitals) = (&mut self.actors.store.rows[row], &self.actors.vitals[row]);
        let status = self.statuses.get((vitals.status as usize).wrapping_sub(1)).unwrap_or(&NO_TIMERS);
        let (stunned, slowed) = (now < status.stunned_until, now < status.slowed_until);
        mover.flags.set(ActorFlags::STUNNED, stunned);
        mover.flags.set(ActorFlags::SLOWED, slowed);
        mover.flags.set(ActorFlags::SHIELDED, now < status.shielded_until);
        mover.flags.set(ActorFlags::BURNING, status.burns.iter().any(|burn| !burn.effect.is_null()));
        let (mut speed, mut agility) =
            (vitals.speed, self.catalog.tables.actors[vitals.archetype].def.agility);
        if let Some(mind) = self.actors.store.extras.get(row) {
            if mind.holds.contains(Holds::SPEED) {
                speed = pace.map_or(mind.speed, |pace| lesser((f64::from(mind.speed) * pace) as f32, most));
            }
            agility = if mind.holds.contains(Holds::AGILITY) { mind.agility } else { agility };
            if mind.holds.contains(Holds::FORWARD) {
                let vector = within(mind.way * speed, Vec2::splat(most));
                mover.set_steering(&Steering { kind: SteeringKind::VELOCITY, vector, ..Steering::default() });
            }
        }
        (mover.speed, mover.response) = match (stunned || !mover.is_alive(), slowed) {
            (true, _) => (0.0, 1.0),
            (false, true) => (speed * (1.0 - status.slow), lesser(agility * dt, 1.0)),
            (false, false) => (speed, lesser(agility * dt, 1.0)),
        };
        if now < status.coasting_until {
            mover.response = 0.0;
        }
    }

    #[inline]
    pub(crate) fn status(&self, row: usize) -> Option<&Status> {
        self.statuses.get((self.actors.vitals[row].status as usize).wrapping_sub(1))
    }

    /// An actor's timers, which it is given if it has none.
    pub(crate) fn status_mut(&mut self, row: usize) -> &mut Status {
        let (actors, statuses) = (&mut self.actors, &mut self.statuses);
        if actors.vitals[row].status == 0 {
            statuses.push(Status { actor: actors.rows[row].id, ..Status::default() });
            actors.vitals[row].status = statuses.len() as u32;
        }
        &mut statuses[actors.vitals[row].status as usize - 1]
    }

    pub(crate) fn drop_status(&mut self, row: usize) {
        let (actors, statuses) = (&mut self.actors, &mut self.statuses);
        let Some(index) = std::mem::take(&mut actors.vitals[row].status).checked_sub(1) else { return };
        statuses.swap_remove(index as usize);
        if let Some(moved) = statuses.get(index as usize).and_then(|status| actors.find(status.actor)) {
            actors.vitals[moved].status = index + 1;
        }
    }

    /// Removes an actor, and moves the last into its row.
    pub(crate) fn remove_actor(&mut self, row: usize) {
        self.drop_status(row);
        if self.actors.link(row) != 0 {
            self.drop_build(row);
        }
        let actors = &mut self.actors;
        let (last, owner) = (actors.len() - 1, actors.owner(row));
        let disturbs = u64::from([row, last].iter().any(|row| actors.rows[*row].is(ActorFlags::ASLEEP)));
        self.revisions.sleepers += disturbs;
        self.revisions.departures += disturbs;
        let moved = actors.owner(last);
        actors.set_owner(row, moved);
        actors.set_owner(last, DefId::default());
        actors.remove(row);
        actors.facings.swap_remove(row);
        if !actors.headways.is_empty() {
            actors.headways.swap_remove(row);
        }
        if row < actors.strains.len() {
            actors.strains[row] = actors.strains.get(last).copied().unwrap_or(0);
            actors.strains.truncate(last);
            actors.trim_strains();
        }
        let wave = actors.vitals.swap_remove(row).wave;
        if let Some(run) = self.waves.iter_mut().find(|run| (run.wave, run.owner) == (wave, owner)) {
            run.present = run.present.saturating_sub(1);
        }
        self.revisions.roster += 1;
    }

    /// The indices of an actor's emitters, which must be sorted and settled.
    pub(crate) fn emitters_of(&self, actor: ActorId) -> Range<usize> {
        let first = self.emitters.partition_point(|held| held.equipment.actor < actor);
        first..first + self.emitters[first..].iter().take_while(|held| held.equipment.actor == actor).count()
    }

    /// The index of an emitter, if its actor has it. The emitters must be sorted.
    pub(crate) fn find_emitter(&self, key: (ActorId, DefId)) -> Option<usize> {
        self.actions.drafts.emitters.find(&self.emitters, &key)
    }

    /// Puts newly added emitters in order.
    pub(crate) fn sort_emitters(&mut self) {
        if std::mem::take(&mut self.emitters_unsorted) {
            self.actions.drafts.emitters.order(&mut self.emitters);
            self.revisions.emitters += 1;
        }
    }
}
