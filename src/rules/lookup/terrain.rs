//! Moving circles against terrain and walls: what is in the way, and sliding along it.

use glam::Vec2;

use super::Lookup;
use crate::base::math::vector::lesser;
use crate::state::State;

/// What a moving circle meets.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Obstacle {
    /// The share of the step.
    pub(crate) time: f32,
    pub(crate) normal: Vec2,
    /// The terrain's row, or `None` for a wall.
    pub(crate) row: Option<usize>,
}

impl Lookup {
    /// The first terrain that a moving circle meets.
    #[inline(never)]
    pub(crate) fn first_solid(
        &self,
        state: &State,
        start: Vec2,
        step: Vec2,
        radius: f32,
    ) -> Option<Obstacle> {
        let solids = &state.terrain.rows;
        let mut first: Option<Obstacle> = None;
        self.solids.near_path(start, step, radius, |place| {
            let row = self.solids.row_at(place);
            let solid = &solids[row];
            let Some((time, normal)) = solid.shape.sweep(start, step, radius).filter(|_| solid.blocks())
            else {
                return;
            };
            let order = |obstacle: Obstacle| (obstacle.time, obstacle.row.map(|row| solids[row].id));
            if first.is_none_or(|first| (time, Some(solid.id)) < order(first)) {
                first = Some(Obstacle { time, normal, row: Some(row) });
            }
        });
        first
    }

    /// The first wall, or terrain too unless it `flies`, that a moving circle meets.
    #[inline(always)]
    pub(crate) fn first_obstacle(
        &self,
        state: &State,
        start: Vec2,
        step: Vec2,
        radius: f32,
        flies: bool,
    ) -> Option<Obstacle> {
        let wall = state.arena().and_then(|arena| arena.exit(start, step, radius));
        let wall = wall.map(|(time, normal)| Obstacle { time, normal, row: None });
        let mut near = false;
        if !flies {
            // One cheap test of the circle round the whole step rules out most steps.
            self.solids.near_circle(start, radius + step.x.abs() + step.y.abs(), 1.0, |_| near = true);
        }
        let solid = if near { self.first_solid(state, start, step, radius) } else { None };
        solid.filter(|solid| wall.is_none_or(|wall| solid.time <= wall.time)).or(wall)
    }

    pub(crate) fn in_sight(&self, state: &State, from: Vec2, to: Vec2) -> bool {
        self.first_obstacle(state, from, to - from, 0.0, false).is_none()
    }

    /// The terrain that a circle is deepest in: the depth, the way out and the row.
    #[inline]
    pub(crate) fn deepest_solid(
        &self,
        state: &State,
        center: Vec2,
        radius: f32,
    ) -> Option<(f32, Vec2, usize)> {
        let mut deepest: Option<(f32, Vec2, usize)> = None;
        self.solids.near_circle(center, radius, 1.0, |place| {
            let row = self.solids.row_at(place);
            let solid = &state.terrain.rows[row];
            let (distance, normal) = solid.shape.distance(center);
            if solid.blocks() && radius - distance > deepest.map_or(0.0, |(depth, ..)| depth) {
                deepest = Some((radius - distance, normal, row));
            }
        });
        deepest
    }

    /// Moves a circle by `step`, sliding along terrain and staying within the fence. Gives the step
    /// that it really takes, and the normal and row of the last terrain that it touched.
    pub(crate) fn slide(
        &self,
        state: &State,
        start: Vec2,
        step: Vec2,
        radius: f32,
    ) -> (Vec2, Option<(Vec2, usize)>) {
        let (mut taken, mut touched) = (step, None);
        // A step shorter than the radius can't carry the centre into anything, so pushing out is enough.
        if step.length_squared() > radius * radius && self.deepest_solid(state, start, 0.0).is_none() {
            let mut left = step;
            taken = Vec2::ZERO;
            for _ in 0..3 {
                let Some(hit) = self.first_solid(state, start + taken, left, 0.9 * radius) else {
                    taken += left;
                    break;
                };
                taken += left * hit.time;
                left *= 1.0 - hit.time;
                left -= hit.normal * (1.001 * lesser(left.dot(hit.normal), 0.0));
                touched = hit.row.map(|row| (hit.normal, row));
            }
        }
        let fence = state.fence();
        let fenced = |taken: Vec2| taken + (fence.clamp(start + taken, radius) - (start + taken));
        taken = fenced(taken);
        let mut clearance = radius;
        for _ in 0..4 {
            let Some((depth, normal, row)) = self.deepest_solid(state, start + taken, clearance) else {
                return (taken, touched);
            };
            taken = fenced(taken + normal * (depth + (radius - clearance)));
            (touched, clearance) = (Some((normal, row)), 0.98 * radius);
        }
        // It is wedged in a gap too narrow for it: it may back out, but gets no further in.
        let depth = |center: Vec2| self.deepest_solid(state, center, radius).map_or(0.0, |(depth, ..)| depth);
        let was = depth(start);
        if was >= radius {
            return (self.way_out(state, start, radius).unwrap_or(taken), touched);
        }
        (if depth(start + taken) > was { fenced(Vec2::ZERO) } else { taken }, touched)
    }

    /// A step to somewhere free, for a circle that was put inside terrain that overlaps more.
    fn way_out(&self, state: &State, start: Vec2, radius: f32) -> Option<Vec2> {
        let (fence, diagonal) = (state.fence(), Vec2::splat(std::f32::consts::FRAC_1_SQRT_2));
        let sides = [Vec2::X, diagonal, Vec2::Y, diagonal.perp()].into_iter().flat_map(|side| [side, -side]);
        let distances = std::iter::successors(Some(2.0 * radius), |distance| Some(distance * 1.5)).take(24);
        let mut spots = distances.flat_map(|distance| sides.clone().map(move |side| start + side * distance));
        let free =
            |spot: Vec2| self.deepest_solid(state, spot, 0.5 * radius).is_none().then_some(spot - start);
        spots.find_map(|spot| free(fence.clamp(spot, radius)))
    }
}
