//! How each kind of steering makes use of paths.

use glam::Vec2;

use super::gait::{Pace, along, course};
use super::guide::Guide;
use super::lead::{Kind, Lead};
use super::ways::{self, Wanted};
use crate::base::math::vector::{between, heading, lesser};
use crate::model::defs::{BlockFlags, Steering, SteeringKind};
use crate::rules::lookup::Lookup;
use crate::state::State;
use crate::state::paths::Goal;

/// One that keeps a range is a plain chaser until it is within this many times its easing of that.
pub(super) const FAR_OFF: f32 = 2.0;

/// What an actor that steers by a target or a point wants. With no target, it is nothing.
#[inline(always)]
pub(super) fn wanted(
    state: &State,
    lookup: &mut Lookup,
    guide: &mut Guide,
    row: usize,
    steering: &Steering,
) -> Option<Wanted> {
    let (mover, side) = (&state.actors.rows[row], guide.lattice.side);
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
    let reach = steering.range + FAR_OFF * ways::easing(state, mover);
    let only_chases = match steering.kind {
        SteeringKind::FLEE | SteeringKind::GO_TO => false,
        SteeringKind::CHASE if steering.range == 0.0 => true,
        _ => lead.target.distance_squared(mover.position) > reach * reach,
    };
    Some(match lead.kind {
        _ if !only_chases => by_range(state, lookup, guide, (row, steering), goal, &lead),
        Kind::Route => along(state, side, row, lead.way, Pace::Hasty),
        Kind::CutOff => along(
            state,
            side,
            row,
            lead.way,
            Pace::Steady(resting(state, lead.left, ways::easing(state, mover))),
        ),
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
    let range = if kind == SteeringKind::FLEE { range } else { ways::aim_of(state, range) };
    let (offset, easing) = (lead.target - mover.position, ways::easing(state, mover));
    let (distance, inward, side) =
        (offset.length(), heading(offset).unwrap_or(Vec2::ZERO), guide.lattice.side);
    // What stops shots keeps a range from being met, and a pit does not.
    let blocks = if kind == SteeringKind::GO_TO { mover.gait() } else { BlockFlags::SHOTS };
    let is_near = range > 0.0 && distance <= range + easing;
    let is_open = is_near && lookup.first_solid(state, mover.position, offset, 0.0, blocks).is_none();
    let straight = ways::toward(state, mover, steering, offset);
    let runs = match kind {
        SteeringKind::FLEE => {
            range == 0.0
                || if is_open || lead.kind == Kind::Clear {
                    distance < range
                } else {
                    lead.kind == Kind::Route && lead.left < range
                }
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
    // It would have to come straight back from where it had no line of fire.
    let loses_sight = |way: Vec2| {
        let there = mover.position + way * (0.5 * side + 0.25 * lesser(range - distance, easing));
        kind == SteeringKind::KEEP_DISTANCE
            && lookup.wall_between(state, there, lead.target, blocks).is_some()
    };
    match (lead.kind, retreat.flatten().filter(|_| runs)) {
        (_, Some(way)) if loses_sight(way) => Wanted::STILL,
        (_, Some(way)) if way == -inward => straight,
        (_, Some(way)) => along(
            state,
            side,
            row,
            way,
            Pace::Steady(if kind == SteeringKind::FLEE {
                1.0
            } else {
                lesser((range - distance) / easing, 1.0)
            }),
        ),
        _ if orbits => orbit(state, lookup, (row, side), lead.target, straight),
        _ if runs || lead.kind == Kind::Unknown => {
            guide.set_adrift(row);
            straight
        }
        _ if kind == SteeringKind::FLEE => Wanted::STILL,
        // A flyer may have a clear way over a wall that stops its shots.
        (Kind::Clear, _) if is_near && !is_open => ways::chase(mover, lead.target),
        (Kind::Clear, _) => straight,
        _ if is_open && distance <= range => Wanted::STILL,
        (Kind::CutOff, _) => {
            along(state, side, row, lead.way, Pace::Steady(resting(state, lead.left, easing)))
        }
        _ if is_open && lead.way.dot(inward) > 0.7 => {
            along(state, side, row, lead.way, Pace::Steady(between((distance - range) / easing, 0.25, 1.0)))
        }
        _ => along(state, side, row, lead.way, Pace::Hasty),
    }
}

/// An orbit tightens where terrain is in its way, and turns back where that is not enough.
fn orbit(state: &State, lookup: &Lookup, (row, side): (usize, f32), target: Vec2, free: Wanted) -> Wanted {
    let mover = &state.actors.rows[row];
    let (Some(way), Some(inward)) = (free.facing, heading(target - mover.position)) else { return free };
    let (onward, reach) = (-inward.perp(), mover.range + mover.radius + side);
    let is_cramped = || {
        state.arena().is_some_and(|arena| arena.clamp(target, reach) != target)
            || lookup.deepest_solid(state, target, reach, mover.gait()).is_some()
    };
    // The way that it faces is its memory of having turned back.
    let is_back = course(mover, state.actors.facings[row]).dot(onward) < -0.3 && is_cramped();
    let is_clear = |way: &Vec2| {
        lookup.first_obstacle(state, mover.position, *way * side, 0.9 * mover.radius, mover.gait()).is_none()
    };
    if !is_back && is_clear(&way) {
        return free;
    }
    let ways = |round: Vec2| {
        let own = inward * way.dot(inward) + round * way.dot(onward);
        [own, round, round + inward * 0.5, round + inward].into_iter().filter_map(heading)
    };
    let rounds = if is_back { [-onward, onward] } else { [onward, -onward] };
    Wanted::share(mover, rounds.into_iter().flat_map(ways).find(is_clear).unwrap_or(Vec2::ZERO))
}

/// The share of its speed with which an actor nears the point where it will rest.
fn resting(state: &State, left: f32, easing: f32) -> f32 {
    if left > state.length(0.5) { lesser(left / easing, 1.0) } else { 0.0 }
}
