//! The steps that turn something, and change its speed.

use std::f64::consts::PI;

use glam::Vec2;

use super::glides::{self, Handle};
use super::run::Run;
use crate::base::DefKind;
use crate::base::limits::MAX_SECONDS;
use crate::base::math::vector::unit;
use crate::model::programs::{Code, Op, Whom};
use crate::model::stats::Slot;
use crate::state::Thing;
use crate::state::course::Course;
use crate::state::course::channels::{DRIFT_X, PACE, TURN};
use crate::state::strands::Tie;

/// The short way round from a heading to another. A half turn goes by way of -y.
fn arc(from: Vec2, to: Vec2) -> f64 {
    let (from, to) = (from.as_dvec2(), to.as_dvec2());
    match libm::atan2(from.perp_dot(to), from.dot(to)) {
        arc if arc.abs() < PI - 1e-5 => arc,
        _ if from.x > -1e-5 => -PI,
        _ => PI,
    }
}

impl Run<'_> {
    fn handle(&mut self, whom: Whom) -> Option<Handle> {
        let (context, token) = (self.strand.context, self.strand.token);
        if whom == Whom::OWN && self.is_muzzle() {
            return (self.strand.tie == Tie::PLAY).then_some(Handle::Muzzle(
                context.own,
                context.def,
                token,
                context.figure.heading,
            ));
        }
        match self.thing(whom).filter(|thing| self.state.is_whole(*thing))? {
            Thing::Actor(row) => Some(Handle::Actor(row)),
            Thing::Shot(row) => Some(Handle::Shot(row)),
            Thing::Area(row) => Some(Handle::Area(row)),
            _ => None,
        }
    }

    pub(super) fn drift(&mut self, whom: Whom) -> Vec2 {
        self.handle(whom).map_or(Vec2::ZERO, |handle| glides::drift(self.state, handle))
    }

    /// What stats multiply the two speeds of a step by. They reach those that a projectile gives itself.
    fn pace(&self, op: &Op) -> [f64; 2] {
        let context = &self.strand.context;
        if context.power == 0 || op.whom != Whom::OWN || context.def.kind() != DefKind::PROJECTILE {
            return [1.0; 2];
        }
        let times = self.state.builds.powers.get(context.power).term(Slot::PROJECTILE_SPEED).times;
        [0, 1].map(
            |place| {
                if matches!(op.code, Code::TURN | Code::SPIN) || op.is_exact(place) { 1.0 } else { times }
            },
        )
    }

    #[inline(never)]
    pub(super) fn steer(&mut self, op: &Op) {
        let [first, second, over] = self.operands(op);
        let pace = self.pace(op);
        let (given, [first, second]) =
            (first, [0, 1].map(|place| Some([first, second][place]? * pace[place])));
        let (dt, most) = (self.state.seconds(1), self.state.scale().max_speed());
        let is_rate = matches!(op.code, Code::SPIN | Code::ACCELERATE | Code::PULL);
        let over = over.map(|over| over.clamp(0.0, MAX_SECONDS.into()));
        let ticks = over.map_or(if is_rate { u32::MAX } else { 0 }, |over| {
            self.state.ticks(over as f32).min(u32::MAX.into()) as u32
        });
        // What a rate adds up to is the same at any tick rate.
        let tick = over.map_or(dt, |over| over / f64::from(ticks.max(1)));
        let late = (0.5 - self.strand.lag) as u8;
        let speed = |value: f64| value.clamp((-most).into(), most.into()) as f32;
        let start = |course: &mut Course, channel: usize| {
            course.ticks[channel] = ticks;
            if late > 0 && ticks > 0 {
                (course.late, course.late_channels) = (late, course.late_channels | 1 << channel);
            }
        };
        let change = |course: &mut Course| match (op.code, first) {
            (Code::DRIFT | Code::PULL, _) => {
                for (axis, value) in [first, second].into_iter().enumerate() {
                    let Some(value) = value else { continue };
                    start(course, DRIFT_X + axis);
                    match op.code {
                        Code::PULL => course.drift_step[axis] = speed(value * tick),
                        _ if ticks == 0 => course.drift[axis] = speed(value),
                        _ => course.drift_step[axis] = (speed(value) - course.drift[axis]) / ticks as f32,
                    }
                }
            }
            (_, None) => {}
            (Code::TURN | Code::SPIN, Some(angle)) => {
                start(course, TURN);
                match op.code {
                    Code::SPIN => course.rotor = unit(angle.clamp(-1e6, 1e6) * tick),
                    _ if ticks == 0 => course.heading = unit(angle),
                    _ => course.rotor = unit(arc(course.heading, unit(angle)) / f64::from(ticks)),
                }
            }
            (_, Some(value)) => {
                start(course, PACE);
                (course.is_rate, course.goal) =
                    (is_rate.into(), speed(if is_rate { value * tick } else { value }));
                course.pace = if ticks == 0 && !is_rate { course.goal } else { course.pace };
            }
        };
        self.charge(
            16 + if op.whom == Whom::OWN && ticks == 0 { 0 } else { self.state.strands.glides.len() / 64 },
        );
        match self.handle(op.whom) {
            Some(handle) => glides::edit(self.state, handle, &change),
            // What has no course of its own, or is gone, can still change the way that it fires.
            None if op.whom == Whom::OWN => {
                let figure = &mut self.strand.context.figure;
                first.filter(|_| op.code == Code::TURN).inspect(|angle| figure.heading = unit(*angle));
                first.filter(|_| op.code == Code::SPEED).inspect(|value| figure.speed = speed(*value));
            }
            None => {}
        }
        if op.whom == Whom::OWN {
            if ticks == 0 && !matches!(self.state.thing(self.strand.context.own), Some(Thing::Terrain(_))) {
                self.look_at_self();
            }
            match (op.code, given) {
                (Code::TURN, Some(angle)) => self.strand.last_angle = angle,
                (Code::SPEED, Some(value)) => self.strand.last_speed = value,
                _ => {}
            }
        }
    }
}
