//! The rule by which a crowd holds bodies back.
//!
//! A body is slowed by its load: the mass of those that it would push, and of those that they would. The crowd
//! only ever takes speed from it, so nothing is pushed into a wall, and nothing rings.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::Vec2;

use crate::base::ActorId;
use crate::base::math::vector::{between, greater, heading, lesser};
use crate::model::defs::{ActorFlags, MotionKind};
use crate::model::shapes::sweep_circle;
use crate::rules::lookup::Lookup;
use crate::rules::lookup::roster::SLEEPING;
use crate::state::{Mover, State};

/// A load of this many times its own mass stops a body.
const STRENGTH: f32 = 5.0;
/// Each actor of a chain counts for at most this share of the one before.
const FADE: f32 = 0.9;
/// An actor who counts for less is no part of a load.
const FAINT: f32 = 0.1;
/// The most actors in a load.
const MOST: usize = 4096;
/// A body touches an actor from this many times its own radius.
const TOUCH: f32 = 1.01;

/// Working memory. Nothing in it lasts from one body to the next.
#[derive(Debug, Default)]
pub(super) struct Holding {
    /// By row, the share of each actor's mass that is in the load.
    weights: Vec<f32>,
    /// The rows whose weights are not 0.
    weighed: Vec<usize>,
    /// The bits of a weight, with its actor and row. The order owes nothing to that of any search.
    queue: BinaryHeap<(u32, Reverse<ActorId>, usize)>,
}

/// How squarely a push along `way` bears on something that lies towards `offset`: in full up to about 48 degrees.
fn bearing(offset: Vec2, way: Vec2) -> f32 {
    heading(offset).map_or(0.0, |toward| between(1.5 * toward.dot(way), 0.0, 1.0))
}

/// Visits at least every living, waking actor of the crowd that touches a circle.
fn crowd_near(
    state: &State,
    lookup: &Lookup,
    center: Vec2,
    radius: f32,
    mut visit: impl FnMut(usize, &Mover),
) {
    lookup.near(state, lookup.roster.present & !SLEEPING, center, radius, |row| {
        let mover = &state.actors.rows[row];
        if mover.motion() == MotionKind::CROWD && !mover.is(ActorFlags::DEAD | ActorFlags::GHOST) {
            visit(row, mover);
        }
    });
}

impl Holding {
    /// Slows the body in a row, which wants a velocity, and may be touching a wall that has a normal.
    pub(super) fn slow(
        &mut self,
        state: &mut State,
        lookup: &mut Lookup,
        row: usize,
        wanted: Vec2,
        wall: Vec2,
    ) {
        let (body, mass) = (state.actors.rows[row], state.actors.vitals[row].mass);
        let sliding = body.velocity - wall * lesser(body.velocity.dot(wall), 0.0);
        let Some(way) = heading(sliding).filter(|_| body.is_alive()) else { return };
        self.weights.resize(state.actors.len(), 0.0);
        let free = self.meet(state, lookup, &body, sliding * state.dt(), way);
        let (load, momentum) = self.weigh(state, lookup, way, STRENGTH * mass);
        self.queue.clear();
        self.weighed.drain(..).for_each(|row| self.weights[row] = 0.0);
        if load == 0.0 {
            return;
        }
        // Its own drive is cut by the load. Any speed beyond that, it shares with the load as in a collision.
        let (speed, drive) = (sliding.dot(way), greater(wanted.dot(way), 0.0));
        let share = 1.0 - load / (STRENGTH * mass);
        let shared = greater(speed - greater(momentum / load, drive), 0.0) * (load / (load + mass));
        let left = lesser(speed, share * drive) + greater(speed - drive, 0.0) - shared;
        let lost = if share > 0.0 { speed - left } else { speed };
        state.actors.rows[row].velocity -= way * (lost * (1.0 - free));
    }

    fn offer(&mut self, row: usize, mover: &Mover, weight: f32) {
        self.weighed.extend((self.weights[row] == 0.0).then_some(row));
        self.weights[row] = weight;
        self.queue.push((weight.to_bits(), Reverse(mover.id), row));
    }

    /// Starts a load with those that a body's step runs into, and gives the share of the step before the first.
    fn meet(&mut self, state: &State, lookup: &mut Lookup, body: &Mover, step: Vec2, way: Vec2) -> f32 {
        let (mut free, reach) = (1.0, TOUCH * body.radius + 0.5 * step.length());
        lookup.expect_search(state, lookup.roster.present & !SLEEPING);
        crowd_near(state, lookup, body.position + step * 0.5, reach, |row, mover| {
            let offset = mover.position - body.position;
            let Some(time) = sweep_circle(-offset, step, TOUCH * body.radius + mover.radius) else { return };
            let squarely = bearing(offset - step * time, way);
            if squarely * squarely >= FAINT
                && lookup.wall_between(state, body.position, mover.position, body.gait()).is_none()
            {
                self.offer(row, mover, squarely * squarely);
                free = lesser(time, free);
            }
        });
        free
    }

    /// Follows the push through the crowd until the load is `enough`, and gives its mass and momentum along `way`.
    fn weigh(&mut self, state: &State, lookup: &mut Lookup, way: Vec2, enough: f32) -> (f32, f32) {
        let (mut load, mut momentum, mut count) = (0.0, 0.0, 0);
        while let Some((bits, _, row)) = self.queue.pop().filter(|_| load < enough && count < MOST) {
            let (weight, pushed) = (f32::from_bits(bits), &state.actors.rows[row]);
            if weight < self.weights[row] {
                continue;
            }
            let mass = weight * state.actors.vitals[row].mass;
            (load, momentum, count) = (load + mass, momentum + mass * pushed.velocity.dot(way), count + 1);
            lookup.expect_search(state, lookup.roster.present & !SLEEPING);
            crowd_near(state, lookup, pushed.position, 2.0 * pushed.radius, |row, mover| {
                // A gap weakens a link by degrees, so that a load does not flicker as the crowd jostles.
                let offset = mover.position - pushed.position;
                let gap = (offset.length() - mover.radius) / pushed.radius - 1.0;
                let weight = weight * FADE * bearing(offset, way) * between(1.0 - gap, 0.0, 1.0);
                if weight > greater(self.weights[row], FAINT)
                    && lookup.wall_between(state, pushed.position, mover.position, pushed.gait()).is_none()
                {
                    self.offer(row, mover, weight);
                }
            });
        }
        (load, momentum)
    }
}
