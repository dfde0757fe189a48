//! The end of a body's move. Whatever moved it, its centre crosses no wall and it is left in none.

use glam::Vec2;

use crate::base::math::vector::greater;
use crate::rules::lookup::Lookup;
use crate::rules::lookup::slide::SUNK;
use crate::state::State;

pub(super) const WALL_RESTITUTION: f32 = 0.09;

/// Moves a body without the solver, by its velocity and a nudge. It slides along terrain, and meets
/// nothing else.
pub(super) fn slide(state: &mut State, lookup: &Lookup, row: usize, nudge: Vec2) {
    let step = state.actors.rows[row].velocity * state.dt() + nudge;
    slide_by(state, lookup, row, step, 0.0);
}

fn slide_by(state: &mut State, lookup: &Lookup, row: usize, mut step: Vec2, bounce: f32) {
    let mut mover = state.actors.rows[row];
    if let (taken, Some((normal, _))) = lookup.slide(state, mover.position, step, mover.radius, mover.gait())
    {
        step = taken;
        mover.velocity += normal * ((1.0 + bounce) * greater(-mover.velocity.dot(normal), 0.0));
    }
    mover.position += step;
    state.actors.rows[row] = mover;
}

/// Gives a body the step and the velocity that the solver found, as far as walls allow. It follows a body into only
/// a few walls in a slice, so one in a tight wedge may be in another.
pub(super) fn land(state: &mut State, lookup: &Lookup, row: usize, step: Vec2, velocity: Vec2) {
    let mover = state.actors.rows[row];
    let (start, radius, gait) = (mover.position, mover.radius, mover.gait());
    let (end, velocity) = state.fence().confine(start + step, velocity, radius);
    state.actors.rows[row].velocity = velocity;
    let (depth, is_open) = (
        |spot: Vec2| lookup.depth(state, spot, radius, gait),
        |spot: &Vec2| lookup.wall_between(state, start, *spot, gait).is_none(),
    );
    let spot = if lookup.is_free(state, end, radius, gait) {
        Some(end).filter(|end| end.distance_squared(start) < radius * radius || is_open(end))
    } else {
        let freed = end + lookup.slide(state, end, Vec2::ZERO, radius, gait).0;
        Some(freed).filter(|spot| is_open(spot) && depth(*spot) <= greater(depth(start), SUNK * radius))
    };
    match spot {
        Some(spot) => state.actors.rows[row].position = spot,
        None => {
            let bounce = state.catalog.tables.actors[state.actors.vitals[row].archetype].def.bounce;
            slide_by(state, lookup, row, end - start, greater(bounce, WALL_RESTITUTION));
        }
    }
}
