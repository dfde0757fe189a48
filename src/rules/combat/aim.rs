//! Where to point a shot at a target, and how one in flight turns or rises to get there.

use std::f32::consts::PI;

use glam::Vec2;

use crate::base::DefKind;
use crate::base::math::vector::{capped, greater, heading, lesser, unit};
use crate::model::defs::{ActorFlags, AimFlags, BlockFlags, Fields, MotionKind, ProjectileDef, RuleFlags};
use crate::model::rows::Shot;
use crate::rules::lookup::Lookup;
use crate::rules::lookup::strides::last_move;
use crate::rules::lookup::targets::Hunt;
use crate::state::{Mover, Projectile, State, heights};

/// The point to aim at, for a shot that starts `offset` from `from`, or with `None`, on the target itself.
pub(crate) fn point(
    state: &State,
    lookup: &Lookup,
    shot: &Shot,
    from: Option<(Vec2, f32)>,
    target: usize,
) -> Vec2 {
    let mover = &state.actors.rows[target];
    if !shot.aim_flags.contains(AimFlags::LEAD) {
        return mover.position;
    }
    let velocity = match mover.motion() {
        MotionKind::HOST => last_move(state, target) / state.dt(),
        _ => mover.velocity,
    };
    let tables = &state.catalog.tables;
    let seconds = match (shot.weapon.kind(), from) {
        (DefKind::AREA, _) => state.seconds(1 + state.ticks(tables.areas[shot.weapon].delay)) as f32,
        (DefKind::PROJECTILE, Some((from, offset))) => {
            let def = &tables.projectiles[shot.weapon];
            let speed = shot.fields.pick(Fields::SPEED, shot.speed, def.speed);
            flight_time(mover.position - from, velocity, offset, [speed, def.acceleration])
        }
        _ => 0.0,
    };
    // It won't walk through a wall.
    let step = capped(velocity * seconds, 2.0 * state.scale().max_coordinate());
    let wall = lookup.first_obstacle(state, mover.position, step, 0.9 * mover.radius, mover.gait());
    let end = mover.position + step * wall.map_or(1.0, |wall| wall.time);
    let room = state.room().filter(|_| mover.is(ActorFlags::PLAYER));
    state.fence().clamp(room.map_or(end, |room| room.clamp(end, mover.radius)), 0.0)
}

/// The seconds until a shot with a head start meets a target that is `apart` and keeps its velocity, or 0 if
/// it never can.
fn flight_time(apart: Vec2, velocity: Vec2, head_start: f32, [speed, acceleration]: [f32; 2]) -> f32 {
    let (apart, velocity, head_start) = (apart.as_dvec2(), velocity.as_dvec2(), f64::from(head_start));
    let at = |speed: f64| {
        let (a, c) =
            (velocity.length_squared() - speed * speed, apart.length_squared() - head_start * head_start);
        let half = apart.dot(velocity) - speed * head_start;
        // The earlier root, in the form that holds when the speeds are equal.
        let seconds = c / ((half * half - a * c).sqrt() - half);
        (c > 0.0 && seconds > 0.0 && seconds < 1e4).then_some(seconds)
    };
    let (speed, acceleration) = (f64::from(speed), f64::from(acceleration));
    if acceleration == 0.0 {
        return at(speed).unwrap_or(0.0) as f32;
    }
    // The time to where it is now gives a mean speed, which gives a better time.
    let left = (apart.length() - head_start).max(0.0);
    let mut seconds = 2.0 * left / (speed + (speed * speed + 2.0 * acceleration * left).max(1e-9).sqrt());
    for _ in 0..8 {
        seconds = 0.5 * (seconds + at((speed + 0.5 * acceleration * seconds).max(0.0)).unwrap_or(seconds));
    }
    seconds.min(1e4) as f32
}

/// Turns a homing projectile towards its target. `was` is its speed before this tick's acceleration.
pub(super) fn turn(state: &State, shot: &mut Projectile, def: &ProjectileDef, target: &Mover, was: f32) {
    let (offset, direction) = (target.position - shot.position, shot.direction);
    let Some(wanted) = heading(offset) else { return };
    let most = unit(lesser(def.turn_rate * state.dt(), PI).into());
    shot.direction = wanted;
    if direction.dot(wanted) >= most.x {
        return;
    }
    let side = if direction.perp_dot(wanted) < 0.0 { -1.0 } else { 1.0 };
    let next = heading(Vec2::new(most.x, most.y * side).rotate(direction)).unwrap_or(wanted);
    let inward = heading((direction + next).perp() * side).unwrap_or(-direction);
    let depth_in_turn = |speed: f32| {
        let radius = speed * state.dt() / greater(next.distance(direction), 1e-9);
        radius - offset.distance(inward * radius)
    };
    // It would never reach a target that is inside its tightest turn. So it gains no speed that would put one there,
    // and once it has passed one, it flies on until it has room to come round.
    if shot.speed > was && depth_in_turn(shot.speed) > 0.0 {
        shot.speed = was;
    }
    let is_inside = depth_in_turn(shot.speed) > 0.5 * (shot.radius + target.radius);
    shot.direction = if is_inside && direction.dot(wanted) < 0.1 { direction } else { next };
}

/// The height at which a projectile that has met terrain goes on over it, if it does.
#[inline]
pub(super) fn height_to_pass(
    state: &State,
    lookup: &Lookup,
    shot: &Projectile,
    def: &ProjectileDef,
) -> Option<u8> {
    if shot.height != heights::LEVEL || !state.catalog.rules().flags.contains(RuleFlags::SHOTS_REACH_FLYERS) {
        return None;
    }
    let is_a_flyers =
        state.actors.find(shot.blame.source).is_some_and(|row| state.actors.rows[row].is(ActorFlags::FLYER));
    if is_a_flyers && !lookup.is_free(state, shot.position, 0.9 * shot.radius, BlockFlags::SHOTS) {
        return Some(heights::DESCENDING);
    }
    rises(state, lookup, shot, def).then_some(heights::RISEN)
}

/// Whether a flyer is over low terrain ahead of a projectile, and is its target or lies on its line.
fn rises(state: &State, lookup: &Lookup, shot: &Projectile, def: &ProjectileDef) -> bool {
    let teams = state.hurts(shot.team) & lookup.roster.flying;
    if teams == 0 {
        return false;
    }
    let hunt = Hunt::of(state, shot, def);
    let beckons = |row: usize| {
        let mover = &state.actors.rows[row];
        let ahead = (mover.position - shot.position).dot(shot.direction);
        let step = shot.direction * greater(ahead - mover.radius, 0.1 * shot.radius);
        ahead > 0.0
            && lookup.is_aloft(state, mover)
            && hunt.can_hurt(state, row)
            && lookup.first_obstacle(state, shot.position, step, shot.radius, BlockFlags::FLYERS).is_none()
    };
    let mut rises = state.actors.find(shot.target).is_some_and(beckons);
    lookup.along(teams, shot.position, shot.direction * def.seek_range, shot.radius, |row, _| {
        rises = rises || beckons(row);
    });
    rises
}
