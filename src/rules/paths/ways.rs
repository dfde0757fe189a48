//! What an actor wants when nothing is in its way.

use glam::Vec2;

use crate::base::math::vector::{any_heading, between, greater, heading, lesser};
use crate::model::defs::{Steering, SteeringKind};
use crate::state::{Mover, State};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wanted {
    pub(crate) velocity: Vec2,
    /// The way that it then faces.
    pub(crate) facing: Option<Vec2>,
    /// A change of its velocity that takes no time.
    pub(crate) swerve: Vec2,
    /// Whether strain holds it back. On a route, headway does that.
    pub(crate) minds_strain: bool,
}

impl Wanted {
    pub(super) const STILL: Self = Self::new(Vec2::ZERO, None);

    #[inline(always)]
    pub(super) const fn new(velocity: Vec2, facing: Option<Vec2>) -> Self {
        // Adding a negative zero changes no bit.
        Self { velocity, facing, swerve: Vec2::splat(-0.0), minds_strain: true }
    }

    #[inline(always)]
    pub(super) fn unstrained(self) -> Self {
        Self { minds_strain: false, ..self }
    }

    /// From a share of its top speed.
    #[inline(always)]
    pub(super) fn share(mover: &Mover, way: Vec2) -> Self {
        Self::new(way * mover.speed, heading(way))
    }
}

/// What an actor wants if it is free to chase a point, and keeps no range from it.
pub(crate) fn chase(mover: &Mover, goal: Vec2) -> Wanted {
    let way = heading(goal - mover.position);
    Wanted::new(way.unwrap_or(Vec2::ZERO) * mover.speed, way)
}

/// An actor eases off over this many times the distance that its inertia carries it, and so does not overshoot.
pub(super) const EASING: f32 = 4.0;
/// Easing off never quite arrives, so it makes for a little within its range: by this share, and at most this far.
pub(super) const SHORTFALL: [f32; 2] = [0.02, 4.0];

pub(super) fn easing(state: &State, mover: &Mover) -> f32 {
    greater(EASING * mover.speed * state.dt() / greater(mover.response, 0.01), state.length(1.0))
}

/// The distance that an actor makes for.
pub(super) fn aim_of(state: &State, range: f32) -> f32 {
    range - lesser(SHORTFALL[0] * range, state.length(SHORTFALL[1]))
}

/// What it wants for a goal at `offset`.
pub(super) fn toward(state: &State, mover: &Mover, steering: &Steering, offset: Vec2) -> Wanted {
    let distance = offset.length();
    let inward = heading(offset).unwrap_or_else(|| any_heading(mover.id.bits as u32));
    let easing = easing(state, mover);
    let pull = between((distance - aim_of(state, steering.range)) / easing, -1.0, 1.0);
    let share = match steering.kind {
        SteeringKind::CHASE if steering.range == 0.0 => heading(offset).map_or(0.0, |_| 1.0),
        SteeringKind::FLEE if steering.range == 0.0 || distance < steering.range => -1.0,
        SteeringKind::FLEE => 0.0,
        SteeringKind::KEEP_DISTANCE => pull,
        SteeringKind::CIRCLE => {
            // Its velocity lags a quarter of `easing` behind, so it leans in by as much as holds it on its circle.
            let (lag, aim) = (0.5 * easing, aim_of(state, steering.range));
            let lean = between(pull + lag / (aim + (aim * aim + lag * lag).sqrt()), -1.0, 1.0);
            let way = inward * lean - inward.perp() * (1.0 - lean * lean).sqrt();
            return Wanted::new(way * mover.speed, Some(way));
        }
        _ => greater(pull, 0.0),
    };
    Wanted::new(
        inward * share * mover.speed,
        (share != 0.0).then_some(if share < 0.0 { -inward } else { inward }),
    )
}
