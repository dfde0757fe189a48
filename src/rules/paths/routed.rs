//! How each kind of steering makes use of paths.

use glam::Vec2;

use super::guide::Guide;
use super::lead::{Kind, Lead};
use super::ways::{self, Wanted};
use crate::base::math::vector::{between, greater, heading, lesser};
use crate::model::defs::{ActorFlags, BlockFlags, Steering, SteeringKind};
use crate::rules::lookup::Lookup;
use crate::state::paths::Goal;
use crate::state::{Mover, State};

/// An actor with at least this agility keeps its pace round a route's bends.
pub(super) const NIMBLE: f32 = 3.0;
/// It turns on the spot to a way whose cosine from its facing is below this, or below this share of its speed.
pub(super) const BACKWARDS: f32 = -0.5;
pub(super) const CRAWL: f32 = 0.1;

/// The share of the way from its facing to a route's way that an actor turns in a tick: for each unit of speed, which
/// takes a quarter of a cell, and at the least.
pub(super) fn turn_rates(tick_rate: f32, side: f32) -> [f32; 2] {
    [4.0 / (side * tick_rate), 8.0 / tick_rate]
}

/// What an actor that steers by a target or a point wants. With no target, it is nothing.
#[inline(always)]
pub(super) fn wanted(
    state: &State,
    lookup: &mut Lookup,
    guide: &mut Guide,
    row: usize,
    steering: &Steering,
) -> Option<Wanted> {
    let mover = &state.actors.rows[row];
    let (goal, known) = match state.actors.living(steering.target) {
        _ if steering.kind == SteeringKind::GO_TO => (
            Goal::new(Goal::CELL, bytemuck::cast(guide.lattice.cell(steering.vector))),
            Some(steering.vector),
        ),
        Some(target) => {
            (Goal::new(Goal::ACTOR, steering.target.bits), Some(state.actors.rows[target].position))
        }
        None => (Goal::new(Goal::TEAMS, state.quarry(mover).into()), None),
    };
    let lead = guide.lead(state, lookup, row, goal, known)?;
    Some(match lead.kind {
        _ if steering.kind != SteeringKind::CHASE || steering.range != 0.0 => {
            by_range(state, lookup, guide, (row, steering), goal, &lead)
        }
        Kind::Route => along(state, guide, row, lead.way, 1.0),
        Kind::CutOff => {
            along(state, guide, row, lead.way, resting(state, lead.left, ways::easing(state, mover)))
        }
        Kind::Clear => ways::chase(mover, lead.target),
        Kind::Unknown => {
            guide.set_adrift(row);
            ways::chase(mover, lead.target)
        }
    })
}

fn by_range(
    state: &State,
    lookup: &Lookup,
    guide: &mut Guide,
    (row, steering): (usize, &Steering),
    goal: Goal,
    lead: &Lead,
) -> Wanted {
    let (mover, Steering { kind, range, .. }) = (&state.actors.rows[row], *steering);
    let (offset, easing) = (lead.target - mover.position, ways::easing(state, mover));
    let (distance, inward) = (offset.length(), heading(offset).unwrap_or(Vec2::ZERO));
    // What stops shots keeps a range from being met, and a pit does not.
    let blocks = if kind == SteeringKind::GO_TO { mover.gait() } else { BlockFlags::SHOTS };
    let is_near = range > 0.0 && distance <= range + easing;
    let is_open = is_near
        && (lead.kind == Kind::Clear
            || lookup.first_solid(state, mover.position, offset, 0.0, blocks).is_none());
    let straight = Wanted::share(mover, ways::toward(state, mover, steering, offset));
    let runs = match kind {
        SteeringKind::FLEE => {
            range == 0.0
                || if is_open { distance < range } else { lead.kind == Kind::Route && lead.left < range }
        }
        _ => kind == SteeringKind::KEEP_DISTANCE && is_open && distance < range,
    };
    let may_run = kind == SteeringKind::FLEE || kind == SteeringKind::KEEP_DISTANCE;
    // Its field is kept ready, whether or not it is needed now.
    let retreat = may_run.then(|| {
        guide.retreat(
            state,
            lookup,
            row,
            goal,
            (runs && (is_open || lead.kind == Kind::Clear)).then_some(-inward),
        )
    });
    let orbits = kind == SteeringKind::CIRCLE
        && (lead.kind == Kind::Clear || (is_open && distance <= range + 0.25 * easing));
    match (lead.kind, retreat.flatten().filter(|_| runs)) {
        (_, Some(way)) if way == -inward => straight,
        (_, Some(way)) => along(
            state,
            guide,
            row,
            way,
            if kind == SteeringKind::FLEE { 1.0 } else { lesser((range - distance) / easing, 1.0) },
        ),
        _ if runs || orbits || lead.kind == Kind::Unknown => {
            guide.set_adrift(row);
            straight
        }
        _ if kind == SteeringKind::FLEE => Wanted::STILL,
        (Kind::Clear, _) => straight,
        _ if is_open && distance <= range => Wanted::STILL,
        (Kind::CutOff, _) => along(state, guide, row, lead.way, resting(state, lead.left, easing)),
        _ if is_open && lead.way.dot(inward) > 0.7 => {
            along(state, guide, row, lead.way, between((distance - range) / easing, 0.25, 1.0))
        }
        _ => along(state, guide, row, lead.way, 1.0),
    }
}

/// The share of its speed with which an actor nears the point where it will rest.
fn resting(state: &State, left: f32, easing: f32) -> f32 {
    if left > state.length(0.5) { lesser(left / easing, 1.0) } else { 0.0 }
}

/// Takes a way at a share of the top speed. It eases from the way that it faces, which hides the edges of cells, and
/// its momentum turns with it: inertia would otherwise carry it past each door.
#[inline(always)]
pub(super) fn along(state: &State, guide: &Guide, row: usize, way: Vec2, share: f32) -> Wanted {
    let (mover, facing): (&Mover, Vec2) = (&state.actors.rows[row], state.actors.facings[row]);
    let facing = if mover.is(ActorFlags::AIMED) { heading(mover.velocity).unwrap_or(way) } else { facing };
    let (pace, rate) = (mover.velocity.dot(facing), state.settings.tick_rate as f32);
    if way == Vec2::ZERO || share == 0.0 {
        return Wanted::STILL;
    }
    if facing.dot(way) < BACKWARDS || pace < mover.speed * CRAWL {
        return Wanted::new(way * (mover.speed * share), Some(way));
    }
    let [per_speed, least] = turn_rates(rate, guide.lattice.side);
    let turn = lesser(greater(mover.speed * per_speed, least), 1.0);
    let way = heading(facing + (way - facing) * turn).unwrap_or(way);
    let grip = lesser(mover.response * rate / NIMBLE, 1.0);
    Wanted {
        velocity: way * (mover.speed * share),
        facing: Some(way),
        swerve: (way - facing) * (lesser(pace, mover.speed) * grip),
    }
}
