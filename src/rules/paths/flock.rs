//! What four actors want when nothing is in their way, whatever their kinds of steering.
//!
//! It gives the bits that `steering::wanted` and `steering::follow` give one by one.

use bytemuck::cast;
use wide::{f32x4, i32x4};

use super::ways::{EASING, SHORTFALL};
use crate::base::math::vector::{TOO_SHORT, lanes, unit_lanes};
use crate::model::defs::{ActorFlags, SteeringKind};
use crate::state::{Mover, State};

/// Four actors, with a vector for each of their numbers.
pub(crate) struct Flock {
    pub(crate) position: [f32x4; 2],
    pub(crate) velocity: [f32x4; 2],
    pub(crate) radius: f32x4,
    pub(crate) yielding: f32x4,
    pub(crate) speed: f32x4,
    pub(crate) response: f32x4,
    /// The two halves of `Mover::goal`.
    pub(crate) goal: [f32x4; 2],
    pub(crate) range: f32x4,
    pub(crate) teams: i32x4,
    /// The steering's kind in the lowest byte, and the team in the next.
    pub(crate) kinds: i32x4,
    flags: i32x4,
}

/// What four actors want.
pub(crate) struct Wants {
    pub(crate) velocity: [f32x4; 2],
    pub(crate) facing: [f32x4; 2],
    /// The lanes that turn to `facing`.
    pub(crate) turns: f32x4,
    /// The lanes that must be steered one by one.
    pub(crate) odd: f32x4,
}

/// The numbers of a world that steering needs.
#[derive(Clone, Copy)]
pub(crate) struct Units {
    pub(crate) dt: f32,
    length: f32,
}

impl Units {
    pub(crate) fn of(state: &State) -> Self {
        Self { dt: state.dt(), length: state.length(1.0) }
    }
}

impl Flock {
    #[inline(always)]
    pub(crate) fn of(four: [&Mover; 4]) -> Self {
        let quarter =
            |index: usize| lanes(four, |mover| bytemuck::cast_ref::<_, [[f32; 4]; 4]>(mover)[index]);
        let ([x, y, vx, vy], [radius, yielding, speed, response]) = (quarter(0), quarter(1));
        let ([low, high, range, teams], [kinds, flags, ..]) = (quarter(2), quarter(3));
        let (position, velocity, goal) = ([x, y], [vx, vy], [low, high]);
        let [teams, kinds, flags] = cast([teams, kinds, flags]);
        Self { position, velocity, radius, yielding, speed, response, goal, range, teams, kinds, flags }
    }

    #[inline(always)]
    pub(crate) fn steers(&self, kind: SteeringKind) -> f32x4 {
        cast((self.kinds & i32x4::splat(255)).simd_eq(i32x4::splat(kind.0 as i32)))
    }

    #[inline(always)]
    pub(crate) fn is(&self, any_of: ActorFlags) -> f32x4 {
        cast(!(self.flags & i32x4::splat(any_of.bits() as i32)).simd_eq(i32x4::ZERO))
    }

    /// The lanes that chase, and keep no range.
    #[inline(always)]
    pub(crate) fn is_plain(&self) -> f32x4 {
        self.steers(SteeringKind::CHASE) & self.range.simd_eq(f32x4::ZERO)
    }

    /// `ways::easing`.
    #[inline(always)]
    pub(crate) fn easing(&self, units: Units) -> f32x4 {
        (EASING * self.speed * units.dt / self.response.fast_max(f32x4::splat(0.01)))
            .fast_max(f32x4::splat(units.length))
    }

    /// What those want who steer by `goal` in the lanes `seeks`, or who are driven in the lanes `driven`. The rest stand.
    #[inline(always)]
    pub(crate) fn wants(&self, units: Units, goal: [f32x4; 2], seeks: f32x4, driven: f32x4) -> Wants {
        let (x, y) = (goal[0] - self.position[0], goal[1] - self.position[1]);
        let squared = x * x + y * y;
        let (distance, is_plain) = (squared.sqrt(), self.is_plain());
        let (inward, odd) = ([x / distance, y / distance], seeks & !squared.simd_gt(f32x4::splat(TOO_SHORT)));
        let (one, easing) = (f32x4::ONE, self.easing(units));
        let aim =
            self.range - (SHORTFALL[0] * self.range).fast_min(f32x4::splat(SHORTFALL[1] * units.length));
        let pull = ((distance - aim) / easing).fast_max(-one).fast_min(one);
        let runs = self.range.simd_eq(f32x4::ZERO) | distance.simd_lt(self.range);
        let share = self.steers(SteeringKind::KEEP_DISTANCE).select(pull, pull.fast_max(f32x4::ZERO));
        let share = is_plain.select(one, self.steers(SteeringKind::FLEE).select(-one & runs, share));
        let (back, circles) = (share & f32x4::splat(-0.0), self.steers(SteeringKind::CIRCLE));
        let (mut way, mut facing) =
            ([inward[0] * share, inward[1] * share], [inward[0] ^ back, inward[1] ^ back]);
        let mut turns = seeks & (share.simd_ne(f32x4::ZERO) | circles);
        if circles.any() {
            let lag = 0.5 * easing;
            let lean = (pull + lag / (aim + (aim * aim + lag * lag).sqrt())).fast_max(-one).fast_min(one);
            let round = (one - lean * lean).sqrt();
            let own = [inward[0] * lean + inward[1] * round, inward[1] * lean - inward[0] * round];
            (way, facing) = (either(circles, own, way), either(circles, own, facing));
        }
        let mut velocity = [(way[0] * self.speed) & seeks, (way[1] * self.speed) & seeks];
        if driven.any() {
            let (own, has_way) = unit_lanes(self.goal);
            (velocity, facing) = (either(driven, self.goal, velocity), either(driven, own, facing));
            turns |= driven & has_way;
        }
        Wants { velocity, facing, turns, odd }
    }
}

/// One of two vectors in each lane.
#[inline(always)]
pub(crate) fn either(mask: f32x4, yes: [f32x4; 2], no: [f32x4; 2]) -> [f32x4; 2] {
    [mask.select(yes[0], no[0]), mask.select(yes[1], no[1])]
}
