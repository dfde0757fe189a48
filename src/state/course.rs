//! Turns and changes of speed that take time.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use wide::{f32x4, u32x4};

use crate::base::math::vector::{between, each, heading, lesser, within};

/// A unit vector and a speed.
pub(crate) type Motion = (Vec2, f32);

/// What a course changes, each by its own clock.
pub(crate) mod channels {
    pub(crate) const TURN: usize = 0;
    pub(crate) const PACE: usize = 1;
    pub(crate) const DRIFT_X: usize = 2;
}

/// What a script has set going in something that moves. That goes at its pace along its heading, plus its drift.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Course {
    /// The ticks that each channel has left.
    pub(crate) ticks: [u32; 4],
    /// A tick's turn, as a unit vector.
    pub(crate) rotor: Vec2,
    /// The ticks by which some channels began late, and a bit for each of those.
    pub(crate) late: u8,
    pub(crate) late_channels: u8,
    /// Whether `goal` is a tick's gain, and not the pace to reach.
    pub(crate) is_rate: u8,
    /// Whether it drifts or goes backwards. If not, its heading and pace are its direction and speed.
    pub(crate) is_apart: u8,
    pub(crate) goal: f32,
    pub(crate) heading: Vec2,
    pub(crate) pace: f32,
    /// The whole distance of a projectile that lands, or 0.
    pub(crate) span: f32,
    pub(crate) drift: Vec2,
    pub(crate) drift_step: Vec2,
}

/// Keeps a vector that is nearly a unit one so.
#[inline(always)]
fn rotated(direction: Vec2, rotor: Vec2) -> Vec2 {
    let turned = rotor.rotate(direction);
    turned * (1.5 - 0.5 * turned.length_squared())
}

impl Course {
    #[inline(always)]
    pub(crate) fn is_busy(&self) -> bool {
        self.ticks != [0; 4]
    }

    /// The motion that its heading, pace and drift add up to. `most` is the limit of speed.
    fn sum(&self, most: f32) -> Motion {
        if self.drift == Vec2::ZERO {
            return (-self.heading, -self.pace);
        }
        let velocity = self.heading * self.pace + self.drift;
        (heading(velocity).unwrap_or(self.heading), lesser(velocity.length(), most))
    }

    /// Whether its parts still make up a motion. A bounce, a homing turn or the host may have replaced that.
    #[inline]
    pub(crate) fn explains(&self, motion: Motion, most: f32) -> bool {
        self.is_apart != 0 && self.sum(most) == motion
    }

    /// The heading and the pace of what has a motion.
    #[inline]
    pub(crate) fn own(&self, motion: Motion, most: f32) -> Motion {
        if self.explains(motion, most) { (self.heading, self.pace) } else { motion }
    }

    /// Lets `change` at the heading, pace and drift of what has a motion, and gives its new one.
    #[inline]
    pub(crate) fn edit(&mut self, motion: Motion, most: f32, change: impl FnOnce(&mut Self)) -> Motion {
        if !self.explains(motion, most) {
            ((self.heading, self.pace), self.drift) = (motion, Vec2::ZERO);
        }
        change(self);
        (self.pace, self.drift) = (between(self.pace, -most, most), within(self.drift, Vec2::splat(most)));
        self.is_apart = (self.pace < 0.0 || self.drift != Vec2::ZERO).into();
        if self.is_apart == 0 { (self.heading, self.pace) } else { self.sum(most) }
    }

    /// The motion after one more tick of a busy course.
    #[inline(always)]
    pub(crate) fn advance(&mut self, direction: &mut Vec2, speed: &mut f32, most: f32) {
        if self.only_turns() {
            (self.ticks[channels::TURN], *direction) =
                (self.ticks[channels::TURN].saturating_sub(1), rotated(*direction, self.rotor));
        } else {
            (*direction, *speed) = self.advance_all((*direction, *speed), most);
        }
    }

    #[inline(always)]
    fn only_turns(&self) -> bool {
        let [_, paces, x, y] = self.ticks;
        paces | x | y | u32::from(self.late | self.is_apart) == 0
    }

    /// Advances four courses, busy or not, and gives their new directions. `None` if one does more than turn.
    #[inline(always)]
    pub(crate) fn turn_four(courses: &mut [Self; 4], [x, y]: [f32x4; 2]) -> Option<[f32x4; 2]> {
        let four = [&courses[0], &courses[1], &courses[2], &courses[3]];
        let [a, b, c, d] = each(four, Self::only_turns);
        if !(a & b & c & d) {
            return None;
        }
        let turns = u32x4::from(each(four, |course| course.ticks[channels::TURN]));
        let idle: f32x4 = bytemuck::cast(turns.simd_eq(u32x4::splat(0)));
        let (cos, sin) = (f32x4::from(each(four, |it| it.rotor.x)), f32x4::from(each(four, |it| it.rotor.y)));
        let (to_x, to_y) = (cos * x - sin * y, sin * x + cos * y);
        let scale = f32x4::splat(1.5) - (to_x * to_x + to_y * to_y) * 0.5;
        for course in courses {
            course.ticks[channels::TURN] = course.ticks[channels::TURN].saturating_sub(1);
        }
        Some([idle.select(x, to_x * scale), idle.select(y, to_y * scale)])
    }

    #[inline(never)]
    fn advance_all(&mut self, motion: Motion, most: f32) -> Motion {
        self.edit(motion, most, |course| {
            (0..std::mem::take(&mut course.late)).for_each(|_| course.step(course.late_channels));
            course.late_channels = 0;
            course.step(u8::MAX);
        })
    }

    #[inline(always)]
    fn step(&mut self, some: u8) {
        for channel in (0..4).filter(|channel| some >> channel & 1 != 0) {
            let left @ 1.. = self.ticks[channel] else { continue };
            self.ticks[channel] -= 1;
            match channel {
                channels::TURN => self.heading = rotated(self.heading, self.rotor),
                channels::PACE if self.is_rate != 0 => self.pace += self.goal,
                channels::PACE if left == 1 => self.pace = self.goal,
                channels::PACE => self.pace += (self.goal - self.pace) / left as f32,
                _ => self.drift[channel - channels::DRIFT_X] += self.drift_step[channel - channels::DRIFT_X],
            }
        }
    }
}
