//! How the autopilot of a ship that grazes slips between shots: it tries some velocities, and takes the safest.

use glam::{Vec2, vec2};

use crate::base::math::vector::{between, greater, unit};
use crate::base::random::Rng;
use crate::state::{Mover, State};

/// The seconds that it looks ahead.
const HORIZON: f32 = 0.3;
/// The gap that it would like to leave to a shot, at a length scale of 1.
const MARGIN: f32 = 12.0;
/// What a certain hit costs, where going the opposite way to its wish costs 4.
const HIT: f32 = 60.0;
/// How far off it may judge a shot to be on each axis, at a length scale of 1. A pilot who never erred would say
/// nothing of how hard a pattern is.
const BLUR: f32 = 10.0;
const DIRECTIONS: usize = 12;
/// It heeds no more shots than this, so a tick's cost is bounded.
const MOST_SHOTS: usize = 512;

/// Whether the autopilot threads the actor in a row between shots, and so does not shy from them.
pub(super) fn threads(state: &State, row: usize) -> bool {
    state.catalog.tables.actors[state.actors.vitals[row].archetype].def.graze_radius > 0.0
}

/// The share of its speed that is nearest to `wish`, of those that keep it clear of shots that fly straight on.
pub(super) fn thread(state: &State, me: &Mover, wish: Vec2) -> Vec2 {
    let margin = state.length(MARGIN);
    let ways: [Vec2; 2 + 2 * DIRECTIONS] = std::array::from_fn(|index| match index {
        0 => wish,
        1 => Vec2::ZERO,
        _ => {
            let angle = (index / 2) as f64 * std::f64::consts::TAU / DIRECTIONS as f64;
            unit(angle) * if index % 2 == 0 { 1.0 } else { 0.4 }
        }
    });
    // A wall cuts a move short.
    let moves = ways.map(|way| {
        let end = me.position + way * (me.speed * HORIZON);
        state.room().map_or(end, |room| room.clamp(end, me.radius)) - me.position
    });
    let mut costs = ways.map(|way| way.distance_squared(wish));
    let near = state.projectiles.rows.iter().filter(|shot| {
        let reach = (me.speed + shot.speed.abs()) * HORIZON + me.radius + shot.radius + margin;
        state.hurts(shot.team) >> me.team & 1 != 0
            && shot.position.distance_squared(me.position) < reach * reach
    });
    for shot in near.take(MOST_SHOTS) {
        let mut eye = Rng::new((shot.id.bits ^ shot.id.bits >> 24 ^ shot.ends_at << 12) as u32);
        let error = (2.0 * vec2(eye.next_f32(), eye.next_f32()) - 1.0) * state.length(BLUR);
        let (offset, flight) = (shot.position + error - me.position, shot.direction * (shot.speed * HORIZON));
        for (cost, step) in costs.iter_mut().zip(moves) {
            let closing = flight - step;
            let when = between(-offset.dot(closing) / greater(closing.length_squared(), 1e-20), 0.0, 1.0);
            let gap = (offset + closing * when).length() - me.radius - shot.radius;
            let nearness = greater(1.0 - gap / margin, 0.0);
            *cost += HIT * nearness * nearness * (1.0 - 0.7 * when);
        }
    }
    ways[(1..ways.len()).fold(0, |best, index| if costs[index] < costs[best] { index } else { best })]
}
