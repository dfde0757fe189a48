//! Projectiles in flight: each is swept along its path, and hits what it meets in order.

use std::sync::Arc;

use glam::Vec2;

use super::coasting::Swept;
use super::impacts::{self, blow, burst, spend};
use super::{aim, coasting, damage, grazes, parries};
use crate::base::ActorId;
use crate::base::math::vector::{between, heading, lesser, turned};
use crate::model::defs::{ActorFlags, BlockFlags, ProjectileDef, ProjectileFlags, ShapeKind};
use crate::model::programs::Hooks;
use crate::model::rows::{Bounds, DamageFlags, Room};
use crate::model::shapes::sweep_circle;
use crate::rules::lookup::Lookup;
use crate::rules::lookup::sweeps::Ahead;
use crate::rules::lookup::targets::Hunt;
use crate::rules::lookup::terrain::Obstacle;
use crate::state::ceilings::CEILING;
use crate::state::drafts;
use crate::state::heights::{DESCENDING, LEVEL, RISEN};
use crate::state::{Mark, Mover, Projectile, State};

/// A projectile turns at most this often in a tick, by bounce or ricochet, and then waits for the next.
const MOST_LEGS: u32 = 8;

/// Seconds between a homing projectile's looks at whether it can still reach its target.
const REVIEW: f32 = 0.25;

/// Working memory. Nothing in it lasts from one tick to the next.
#[derive(Debug, Default)]
pub(crate) struct Flights {
    parries: parries::Parries,
    /// The actors on one leg: the bits of the share of the leg, the id and the row.
    met: Vec<(u32, ActorId, u32)>,
    /// This tick's marks.
    fresh: Vec<Mark>,
    swept: Swept,
    ended: Vec<u32>,
}

/// A straight part of a flight.
#[derive(Clone, Copy)]
struct Course {
    step: Vec2,
    /// The share of the tick that is left at its start, and the share that it takes.
    left: f32,
    span: f32,
}

/// How a leg of a flight ended.
enum Leg {
    Flown,
    /// It turned, with this share of the leg left.
    Turned(f32),
    Stopped,
}

impl Flights {
    /// Sets each projectile's speed and direction for this tick.
    pub(crate) fn steer(&mut self, state: &mut State, lookup: &mut Lookup) {
        forget(state);
        let guided = |def: &ProjectileDef| def.acceleration != 0.0 || def.turn_rate > 0.0;
        if state.projectiles.len() > 0 && state.catalog.tables.projectiles.iter().any(guided) {
            let mut shots = std::mem::take(&mut state.projectiles.rows);
            shots.iter_mut().for_each(|shot| self.guide(state, lookup, shot));
            state.projectiles.rows = shots;
        }
        self.parries.tick(state, lookup);
    }

    /// Finds what is ahead of each, and lets some coast. It sets nothing off, so all that it finds is still there when they fly.
    pub(crate) fn look_ahead(&mut self, state: &mut State, lookup: &mut Lookup) {
        lookup.strides.gather(state, &lookup.roster.others, &mut lookup.items);
        coasting::sweep(state, lookup, &mut self.swept);
    }

    #[inline(always)]
    fn guide(&self, state: &State, lookup: &mut Lookup, shot: &mut Projectile) {
        let (def, speed) = (&state.catalog.tables.projectiles[shot.blame.weapon], shot.speed);
        if def.acceleration != 0.0 {
            shot.speed = between(shot.speed + def.acceleration * state.dt(), 0.0, state.scale().max_speed());
        }
        if def.turn_rate > 0.0 && def.orbit_radius == 0.0 {
            let target = self.review(state, lookup, shot, def).map(|row| &state.actors.rows[row]);
            shot.target = target.map(|target| target.id).unwrap_or_default();
            target.inspect(|target| aim::turn(state, shot, def, target, speed));
        }
    }

    pub(crate) fn tick(&mut self, state: &mut State, lookup: &mut Lookup) {
        let has_hooks = state.catalog.programs.may_have(Hooks::STRIKE | Hooks::IGNORES);
        match has_hooks || !state.projectiles.extras.is_empty() || state.builds.are_used() {
            true => self.fly_all::<true>(state, lookup),
            false => self.fly_all::<false>(state, lookup),
        }
    }

    /// `BEHAVES` is false in a world where no hit sets a trigger off, and nothing has a course or stats.
    #[inline(never)]
    fn fly_all<const BEHAVES: bool>(&mut self, state: &mut State, lookup: &mut Lookup) {
        let (catalog, now, limit) = (Arc::clone(&state.catalog), state.now(), state.scale().max_coordinate());
        // Nothing that a hit causes adds a projectile, so the rows can be held apart from the world.
        let (mut shots, dt) = (std::mem::take(&mut state.projectiles), state.dt());
        let (swept, most) = (std::mem::take(&mut self.swept), state.scale().max_speed());
        let has_stats = BEHAVES && state.builds.are_used();
        let (rows, looks) = (&mut shots.rows[..], &mut shots.looks[..]);
        for (row, ahead) in swept.left() {
            let (shot, previous) = (&mut rows[row], &mut looks[row]);
            let def = &catalog.tables.projectiles[shot.blame.weapon];
            let distance = lesser(shot.speed * dt, shot.range);
            (*previous, shot.range) = (shot.position, shot.range - distance);
            if has_stats {
                state.actions.power = shots.links.get(row).copied().unwrap_or(0);
            }
            // Most flights meet nothing, or end on the first actor that they meet.
            let stopped = match ahead {
                _ if def.orbit_radius > 0.0 => self.orbit(state, lookup, shot, def, distance),
                _ if def.flags.contains(ProjectileFlags::STAYS_IN_VIEW) => {
                    self.fly(state, lookup, shot, def, distance)
                }
                Ahead::Nothing if shot.height == LEVEL => {
                    shot.position += shot.direction * distance;
                    false
                }
                Ahead::Actor(row, at)
                    if shot.pierce | shot.ricochets | u32::from(shot.height) == 0
                        && !(BEHAVES
                            && state.has_hook(shot.blame.weapon, Hooks::STRIKE | Hooks::IGNORES))
                        && self.is_fair_game(state, shot, &state.actors.rows[row]) =>
                {
                    shot.position += shot.direction * at;
                    match has_stats {
                        true => _ = damage::strike(state, row, &blow(shot), DamageFlags::empty(), def.effect),
                        false => {
                            _ = damage::strike_inline(
                                state,
                                row,
                                blow(shot),
                                DamageFlags::empty(),
                                def.effect,
                            )
                        }
                    }
                    burst(state, shot, def);
                    true
                }
                _ => self.fly(state, lookup, shot, def, distance),
            };
            let expired = now >= shot.ends_at || shot.range == 0.0;
            let lost = shot.range < 0.0 || shot.position.abs().cmpgt(Vec2::splat(limit)).any();
            if stopped || expired || lost {
                impacts::finish(state, shot, def, stopped, expired);
                self.ended.push(row as u32);
            }
            if BEHAVES && let Some(course) = shots.extras.get_mut(row).filter(|course| course.is_busy()) {
                course.advance(&mut shot.direction, &mut shot.speed, most);
            }
        }
        state.actions.power = 0;
        grazes::report(state, lookup, &shots.rows, &shots.looks);
        self.ended.drain(..).rev().for_each(|row| shots.remove(row as usize));
        (state.projectiles, self.swept) = (shots, swept);
        if !self.fresh.is_empty() {
            self.fresh.sort_unstable();
            state.marks.extend_from_slice(&self.fresh);
            drafts::merge(&mut state.marks, &self.fresh);
            self.fresh.clear();
        }
    }

    /// Flies a distance, leg by leg. True if something stops it.
    #[inline(never)]
    fn fly(
        &mut self,
        state: &mut State,
        lookup: &mut Lookup,
        shot: &mut Projectile,
        def: &ProjectileDef,
        mut distance: f32,
    ) -> bool {
        let (flies, mut left) = (def.flags.contains(ProjectileFlags::IGNORE_TERRAIN), 1.0);
        let pen = pen(state, def);
        // A view that moves carries along what would bounce off it.
        if let Some(pen) = pen.filter(|_| shot.bounces > 0) {
            shot.position = pen.clamp(shot.position, shot.radius);
        }
        for _ in 0..MOST_LEGS {
            if shot.height == DESCENDING
                && lookup.is_free(state, shot.position, shot.radius, BlockFlags::SHOTS)
            {
                shot.height = LEVEL;
            }
            let blocks = if shot.height == LEVEL { BlockFlags::SHOTS } else { BlockFlags::FLYERS };
            let (step, blocks) =
                (shot.direction * distance, if flies { BlockFlags::empty() } else { blocks });
            let mut obstacle = lookup.first_obstacle(state, shot.position, step, shot.radius, blocks);
            if let Some((time, normal)) = pen.and_then(|pen| pen.exit(shot.position, step, shot.radius))
                && obstacle.is_none_or(|obstacle| time < obstacle.time)
            {
                obstacle = Some(Obstacle { time, normal, solid: None });
            }
            match self.leg(state, lookup, shot, def, Course { step, left, span: left }, obstacle) {
                Leg::Flown => break,
                Leg::Turned(share) => (distance, left) = (distance * share, left * share),
                Leg::Stopped => return true,
            }
        }
        false
    }

    /// Flies one straight leg, which `obstacle` may cut short.
    fn leg(
        &mut self,
        state: &mut State,
        lookup: &mut Lookup,
        shot: &mut Projectile,
        def: &ProjectileDef,
        course: Course,
        obstacle: Option<Obstacle>,
    ) -> Leg {
        let (start, step, reach) =
            (shot.position, course.step, obstacle.map_or(1.0, |obstacle| obstacle.time));
        self.list(state, lookup, shot, course, reach);
        for index in 0..self.met.len() {
            let (time, row) = (f32::from_bits(self.met[index].0), self.met[index].2 as usize);
            if !self.can_hit(state, shot, row) {
                continue;
            }
            shot.position = start + step * time;
            match self.hit(state, lookup, shot, def, row) {
                Leg::Flown => {}
                Leg::Turned(_) => return Leg::Turned(1.0 - time),
                Leg::Stopped => return Leg::Stopped,
            }
        }
        shot.position = start + step * reach;
        let Some(obstacle) = obstacle else { return Leg::Flown };
        match aim::height_to_pass(state, lookup, shot, def) {
            Some(height) => {
                shot.height = height;
                Leg::Turned(1.0 - reach)
            }
            None if impacts::rebound(state, lookup, shot, def, obstacle) => Leg::Turned(1.0 - reach),
            None => Leg::Stopped,
        }
    }

    /// Lists the actors on a leg, up to the share `reach` of it, in the order that they are met.
    fn list(&mut self, state: &State, lookup: &Lookup, shot: &Projectile, course: Course, reach: f32) {
        self.met.clear();
        let (start, step, movers, teams) =
            (shot.position, course.step, &state.actors.rows, state.hurts(shot.team));
        // Times are never negative, so their bits sort as they do.
        let mut meet = |row: usize, time: f32| {
            self.met.extend((time <= reach).then_some((time.to_bits(), movers[row].id, row as u32)));
        };
        let strides = Some(&lookup.strides).filter(|strides| strides.teams & teams != 0);
        lookup.along(teams, start, step, shot.radius, |row, time| {
            if strides.is_none_or(|strides| strides.of(state, row) == Vec2::ZERO) {
                meet(row, time);
            }
        });
        if let Some(strides) = strides {
            strides.grid.near_path(start, step, shot.radius, |place| {
                let row = strides.grid.row_at(place);
                let (mover, stride) = (&movers[row], strides.of(state, row));
                let apart = start - (mover.position - stride * course.left);
                let time = sweep_circle(apart, step - stride * course.span, shot.radius + mover.radius);
                time.filter(|_| teams >> mover.team & 1 != 0).inspect(|time| meet(row, *time));
            });
        }
        // All that it starts inside are met at once, so the rearmost centre comes first.
        let ahead = |row: u32| (movers[row as usize].position - start).dot(step) + 0.0;
        self.met.sort_unstable_by(|a, b| {
            a.0.cmp(&b.0).then_with(|| ahead(a.2).total_cmp(&ahead(b.2))).then(a.1.cmp(&b.1))
        });
    }

    #[inline(always)]
    fn can_hit(&self, state: &State, shot: &Projectile, row: usize) -> bool {
        self.is_fair_game(state, shot, &state.actors.rows[row]) && !state.ignores(shot.blame.weapon, row)
    }

    #[inline(always)]
    fn is_fair_game(&self, state: &State, shot: &Projectile, mover: &Mover) -> bool {
        mover.is_exposed() && !self.spares(state, shot, mover)
    }

    /// Whether a projectile passes an actor by: its own source, one that it has hit too lately, or one below it.
    #[inline(always)]
    fn spares(&self, state: &State, shot: &Projectile, mover: &Mover) -> bool {
        let key = |mark: &Mark| (mark.projectile, mark.actor);
        let marked = || {
            let mut own = self.fresh.iter().rev().take_while(|mark| mark.projectile == shot.id);
            own.any(|mark| mark.actor == mover.id)
                || state.marks.binary_search_by_key(&(shot.id, mover.id), key).is_ok()
        };
        mover.id == shot.blame.source
            || (shot.marked != 0 && marked())
            || (shot.height == RISEN && !mover.is(ActorFlags::FLYER))
    }

    #[inline(always)]
    fn hit(
        &mut self,
        state: &mut State,
        lookup: &mut Lookup,
        shot: &mut Projectile,
        def: &ProjectileDef,
        row: usize,
    ) -> Leg {
        impacts::strike(state, shot, def, row);
        if shot.pierce == 0 && shot.ricochets == 0 {
            return Leg::Stopped;
        }
        if state.marks.len() + self.fresh.len() >= CEILING {
            state.shed.pierces += 1;
            return Leg::Stopped;
        }
        let until = if def.rehit > 0.0 { state.rest(def.rehit) } else { u64::MAX };
        self.fresh.push(Mark { projectile: shot.id, actor: state.actors.rows[row].id, until });
        (shot.marked, shot.target) = (1, ActorId::default());
        let next = (shot.ricochets > 0 && def.orbit_radius == 0.0)
            .then(|| self.seek(state, lookup, shot, &Hunt::of(state, shot, def)))
            .flatten();
        match next.map(|row| &state.actors.rows[row]) {
            Some(next) if spend(&mut shot.ricochets) => {
                (shot.target, shot.direction) =
                    (next.id, heading(next.position - shot.position).unwrap_or(shot.direction));
                Leg::Turned(0.0)
            }
            _ if spend(&mut shot.pierce) => Leg::Flown,
            _ => Leg::Stopped,
        }
    }

    /// The row of the actor to turn to.
    fn seek(&self, state: &State, lookup: &mut Lookup, shot: &Projectile, hunt: &Hunt) -> Option<usize> {
        let is_ignored = |mover: &Mover| {
            state.has_hook(shot.blame.weapon, Hooks::IGNORES)
                && state.actors.find(mover.id).is_some_and(|row| state.ignores(shot.blame.weapon, row))
        };
        lookup.target(state, hunt, |mover| !self.spares(state, shot, mover) && !is_ignored(mover))
    }

    /// The row of its target. It takes another if its own can't be hurt, or is hidden while the other is not.
    fn review(
        &self,
        state: &State,
        lookup: &mut Lookup,
        shot: &Projectile,
        def: &ProjectileDef,
    ) -> Option<usize> {
        let (hunt, movers, kept) =
            (Hunt::of(state, shot, def), &state.actors.rows, state.actors.living(shot.target));
        let is_due = || (state.now() + (shot.id.bits & 0xffff)).is_multiple_of(state.ticks(REVIEW));
        let better = match kept.filter(|row| hunt.can_hurt(state, *row)) {
            None => self.seek(state, lookup, shot, &hunt),
            Some(row) if is_due() && !hunt.has_line(state, lookup, &movers[row]) => self
                .seek(state, lookup, shot, &hunt)
                .filter(|row| hunt.has_line(state, lookup, &movers[*row])),
            Some(_) => None,
        };
        better.or(kept)
    }

    /// Sweeps round its source, in chords short enough to follow the circle.
    #[inline(never)]
    fn orbit(
        &mut self,
        state: &mut State,
        lookup: &mut Lookup,
        shot: &mut Projectile,
        def: &ProjectileDef,
        distance: f32,
    ) -> bool {
        let Some(source) = state.actors.living(shot.blame.source) else {
            // Below zero, it ends without having expired.
            shot.range = -1.0;
            return false;
        };
        let radius = state.widened(state.actions.power, def.orbit_radius);
        let (center, angle) = (state.actors.rows[source].position, distance / radius);
        let chords = ((angle * 4.0) as u32).saturating_add(1).min(MOST_LEGS);
        let (stride, span) = (lookup.strides.of(state, source), 1.0 / chords as f32);
        (0..chords).any(|chord| {
            let (next, left) =
                (turned(shot.direction, angle / chords as f32), (chords - chord) as f32 * span);
            shot.position = center - stride * left + shot.direction * radius;
            let step = (next - std::mem::replace(&mut shot.direction, next)) * radius + stride * span;
            matches!(self.leg(state, lookup, shot, def, Course { step, left, span }, None), Leg::Stopped)
        })
    }
}

/// The box that a projectile must stay in, if it has one.
fn pen(state: &State, def: &ProjectileDef) -> Option<Room> {
    let Bounds { min, max } = state.globals.view;
    (def.flags.contains(ProjectileFlags::STAYS_IN_VIEW) && state.globals.has_view != 0)
        .then(|| Room::new(ShapeKind::BOX, (min + max) * 0.5, (max - min) * 0.5))
}

/// Drops the marks that no longer matter.
fn forget(state: &mut State) {
    let now = state.now();
    let (shots, actors) = (&state.projectiles, &state.actors);
    state.marks.retain(|mark| {
        now < mark.until && shots.find(mark.projectile).is_some() && actors.find(mark.actor).is_some()
    });
}
