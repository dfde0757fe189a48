//! Moves the bodies of one island, with mass, bounce and a little friction.
//!
//! Bodies are circles that don't spin. In each slice of a tick, sweeps find what will be met, and impulses slow each
//! body so that it ends just touching. More impulses then stop the approach, and a share of the sum is given back as bounce.

use glam::Vec2;

use super::islands::Member;
use super::landing::{self, WALL_RESTITUTION};
use crate::base::math::vector::{any_heading, between, greater, heading, lesser};
use crate::base::work;
use crate::model::shapes::sweep_circle;
use crate::rules::lookup::Lookup;
use crate::rules::lookup::grid::{Grid, Item, center_of, item};
use crate::state::State;

const FRICTION: f32 = 0.01;
/// A tick is cut into slices in which no body moves further than its radius, but into no more than this.
const MOST_SLICES: u32 = 8;
/// How often in a slice it looks for what the impulses have sent bodies into.
const LOOKS: usize = 4;
/// The most passes over the contacts, each time that they are settled: for many of them, and for a few. A light body between
/// a heavy one and a wall needs about as many as the ratio of their masses.
const PASSES: [usize; 2] = [8, 512];
/// Between those, the passes visit this many contacts in all.
const VISITS: usize = 4096;
/// Two that overlap are parted at no more than this speed, at a length scale of 1. That gives them no velocity.
const PARTING: f32 = 640.0;
/// Pairs past this many pass through each other.
const MOST_PAIRS: usize = 1 << 18;

#[derive(Clone, Copy, Debug, Default)]
struct Ball {
    start: Vec2,
    /// It is kept apart from the start, so that it does not round away far from the origin.
    moved: Vec2,
    velocity: Vec2,
    radius: f32,
    /// One over its mass.
    lightness: f32,
    bounce: f32,
    /// The normal of the last wall that it has found in this slice, or zero.
    wall: Vec2,
}

#[derive(Clone, Copy, Debug)]
struct Contact {
    balls: [usize; 2],
    /// From the second to the first.
    normal: Vec2,
    /// The speed at which they may yet close.
    slack: f32,
    impulse: f32,
}

/// Working memory. Nothing in it lasts from one island to the next.
#[derive(Debug, Default)]
pub(super) struct Solver {
    /// The last stands for all walls and terrain.
    balls: Vec<Ball>,
    /// Those that may meet, in order.
    pairs: Vec<[u32; 2]>,
    /// Those of them that have not met in this slice.
    apart: Vec<[u32; 2]>,
    contacts: Vec<Contact>,
    circles: Vec<Item>,
    grid: Grid,
}

impl Ball {
    fn seen_from(&self, other: &Self) -> Vec2 {
        (self.start - other.start) + (self.moved - other.moved)
    }
}

impl Solver {
    pub(super) fn step(&mut self, state: &mut State, lookup: &Lookup, members: &[Member]) {
        self.gather(state, members);
        self.part(state, lookup, members);
        let radii =
            self.balls[..members.len()].iter().map(|ball| ball.velocity.length() * state.dt() / ball.radius);
        let slices = (radii.fold(0.0, greater).ceil() as u32).clamp(1, MOST_SLICES);
        let seconds = state.dt() / slices as f32;
        for _ in 0..slices {
            self.contacts.clear();
            self.apart.clone_from(&self.pairs);
            for _ in 0..LOOKS {
                let known = self.contacts.len();
                self.find_bodies(seconds);
                self.find_walls(state, lookup, members, seconds);
                if self.contacts.len() == known {
                    break;
                }
                self.settle();
            }
            for ball in &mut self.balls {
                (ball.moved, ball.wall) = (ball.moved + ball.velocity * seconds, Vec2::ZERO);
            }
            self.rebound();
        }
        for (member, ball) in members.iter().zip(&self.balls) {
            landing::land(state, lookup, member.row, ball.moved, ball.velocity);
        }
    }

    fn gather(&mut self, state: &State, members: &[Member]) {
        self.balls.clear();
        self.circles.clear();
        for (index, &Member { row, struck_reach, .. }) in members.iter().enumerate() {
            let (mover, vitals) = (&state.actors.rows[row], &state.actors.vitals[row]);
            let (start, velocity, radius) = (mover.position, mover.velocity, mover.radius);
            let (lightness, bounce) =
                (1.0 / vitals.mass, state.catalog.tables.actors[vitals.archetype].def.bounce);
            self.balls.push(Ball { start, velocity, radius, lightness, bounce, ..Ball::default() });
            self.circles.push(item(start, struck_reach, index as f32));
        }
        self.balls.push(Ball { bounce: WALL_RESTITUTION, ..Ball::default() });
        self.grid.build(&self.circles);
        self.pairs.clear();
        for (one, circle) in self.circles.iter().enumerate() {
            if self.pairs.len() < MOST_PAIRS {
                self.grid.near_circle(center_of(circle), circle.as_array()[2], 1.0, |place| {
                    let two = self.grid.row_at(place);
                    self.pairs.extend((one < two).then_some([one as u32, two as u32]));
                });
            }
        }
        self.pairs.sort_unstable();
    }

    /// Moves apart those that overlap, as far as walls allow.
    fn part(&mut self, state: &State, lookup: &Lookup, members: &[Member]) {
        const ROUNDS: usize = 4;
        let most = state.length(PARTING) * state.dt() / ROUNDS as f32;
        for _ in 0..ROUNDS {
            for &[one, two] in &self.pairs {
                let (a, b) = (self.balls[one as usize], self.balls[two as usize]);
                let (offset, reach) = (a.seen_from(&b), a.radius + b.radius);
                if offset.length_squared() < reach * reach {
                    let out = heading(offset).unwrap_or_else(|| any_heading(one << 16 | two));
                    let push = out * lesser(0.5 * (reach - offset.length()), most);
                    let share = a.lightness / (a.lightness + b.lightness);
                    self.balls[one as usize].moved += push * share;
                    self.balls[two as usize].moved -= push * (1.0 - share);
                }
            }
        }
        for (member, ball) in members.iter().zip(&mut self.balls).filter(|(_, ball)| ball.moved != Vec2::ZERO)
        {
            ball.moved = lookup
                .slide(state, ball.start, ball.moved, ball.radius, state.actors.rows[member.row].gait())
                .0;
            let end = ball.start + ball.moved;
            ball.moved += state.fence().clamp(end, ball.radius) - end;
        }
    }

    fn find_bodies(&mut self, seconds: f32) {
        work::count(self.apart.len());
        self.apart.retain(|pair| {
            let balls = pair.map(|index| index as usize);
            let (a, b) = (&self.balls[balls[0]], &self.balls[balls[1]]);
            let (offset, velocity) = (a.seen_from(b), a.velocity - b.velocity);
            let Some(time) = sweep_circle(offset, velocity * seconds, a.radius + b.radius) else {
                return true;
            };
            let normal = heading(offset + velocity * (seconds * time)).unwrap_or(Vec2::X);
            self.contacts.push(Contact { balls, normal, slack: -velocity.dot(normal) * time, impulse: 0.0 });
            false
        });
    }

    fn find_walls(&mut self, state: &State, lookup: &Lookup, members: &[Member], seconds: f32) {
        for (index, (member, ball)) in members.iter().zip(&mut self.balls).enumerate() {
            // A thinner ball clears the wall that it already slides along, and that wall's seams.
            let (at, step) = (ball.start + ball.moved, ball.velocity * seconds);
            let thinned = if ball.wall == Vec2::ZERO { 0.0 } else { 0.01 * ball.radius };
            let met = lookup.first_obstacle(
                state,
                at,
                step,
                ball.radius - thinned,
                state.actors.rows[member.row].gait(),
            );
            if let Some(met) = met.filter(|met| met.normal != ball.wall) {
                let slack = greater(-step.dot(met.normal) * met.time - thinned, 0.0) / seconds;
                self.contacts.push(Contact {
                    balls: [index, members.len()],
                    normal: met.normal,
                    slack,
                    impulse: 0.0,
                });
                ball.wall = met.normal;
            }
        }
    }

    /// Gives each contact the impulse that leaves its two closing no faster than its slack.
    fn settle(&mut self) {
        for _ in 0..(VISITS / self.contacts.len().max(1)).clamp(PASSES[0], PASSES[1]) {
            work::count(self.contacts.len());
            let mut is_settled = true;
            for contact in &mut self.contacts {
                let (velocity, lightness) = contact.motion(&self.balls);
                let more =
                    greater(-(velocity.dot(contact.normal) + contact.slack) / lightness, -contact.impulse);
                contact.impulse += more;
                contact.kick(&mut self.balls, contact.normal * more);
                is_settled &= more.abs() <= 1e-4 * contact.impulse;
            }
            if is_settled {
                break;
            }
        }
    }

    /// Ends the approach of those that have met, and lets them bounce and rub.
    fn rebound(&mut self) {
        self.contacts
            .retain_mut(|contact| std::mem::take(&mut contact.slack) == 0.0 || contact.impulse > 0.0);
        self.settle();
        for contact in &mut self.contacts {
            let bounce = greater(self.balls[contact.balls[0]].bounce, self.balls[contact.balls[1]].bounce);
            let (impulse, along) = (std::mem::take(&mut contact.impulse), contact.normal.perp());
            let ((velocity, lightness), grip) =
                (contact.motion(&self.balls), FRICTION * (1.0 + bounce) * impulse);
            let rub = between(-velocity.dot(along) / lightness, -grip, grip);
            contact.kick(&mut self.balls, contact.normal * (bounce * impulse) + along * rub);
        }
        self.settle();
    }
}

impl Contact {
    /// The first one's velocity as the second sees it, and how much an impulse changes that.
    fn motion(&self, balls: &[Ball]) -> (Vec2, f32) {
        let (a, b) = (&balls[self.balls[0]], &balls[self.balls[1]]);
        (a.velocity - b.velocity, a.lightness + b.lightness)
    }

    fn kick(&self, balls: &mut [Ball], impulse: Vec2) {
        let [one, two] = self.balls;
        balls[one].velocity += impulse * balls[one].lightness;
        balls[two].velocity -= impulse * balls[two].lightness;
    }
}
