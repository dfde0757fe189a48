//! Sliding a circle along terrain and tiles, with its centre never crossing them.

use glam::Vec2;

use super::Lookup;
use super::terrain::{Obstacle, Solid};
use crate::base::math::vector::{greater, lesser};
use crate::model::defs::BlockFlags;
use crate::model::rows::{Bounds, Room};
use crate::state::State;

/// The share of its radius by which a circle may be left in the walls of a corner.
pub(crate) const SUNK: f32 = 0.02;

/// The normal of something that a circle touched, and that thing.
pub(crate) type Touch = (Vec2, Solid);

impl Lookup {
    /// Moves a circle by `step`, sliding along terrain and staying within the fence. Gives the step that it
    /// really takes, along which its centre meets nothing, and the last thing that it touched.
    pub(crate) fn slide(
        &self,
        state: &State,
        start: Vec2,
        step: Vec2,
        radius: f32,
        gait: BlockFlags,
    ) -> (Vec2, Option<Touch>) {
        let (taken, touched, is_clear) = self.glide(state, start, step, radius, gait);
        // Nothing can lie between two points of a circle that is clear.
        if is_clear && (start + taken).distance_squared(start) < 0.9 * radius * radius {
            return (taken, touched);
        }
        let depth = |taken: Vec2| self.depth(state, start + taken, radius, gait);
        let crossed = |taken: Vec2| self.wall_between(state, start, start + taken, gait);
        let wall = crossed(taken);
        // In a gap too narrow for it, it may back out, but gets no further in.
        if wall.is_none() && (is_clear || depth(taken) <= depth(Vec2::ZERO)) {
            return (taken, touched);
        }
        let touch = |hit: Obstacle| hit.solid.map(|solid| (hit.normal, solid));
        let is_long = step.length_squared() > radius * radius;
        let first = is_long.then(|| self.first_solid(state, start, step, (1.0 - 0.5 * SUNK) * radius, gait));
        let first = first.flatten().filter(|hit| hit.time > 0.0);
        let halted =
            first.map(|hit| fenced(&state.fence(), start, step * hit.time, radius)).filter(|taken| {
                crossed(*taken).is_none() && depth(*taken) <= greater(depth(Vec2::ZERO), SUNK * radius)
            });
        let taken = halted.unwrap_or_else(|| fenced(&state.fence(), start, Vec2::ZERO, radius));
        (taken, first.and_then(touch).or(touched).or(wall.and_then(touch)))
    }

    /// How far a circle is in terrain or tiles, or 0.
    pub(crate) fn depth(&self, state: &State, center: Vec2, radius: f32, gait: BlockFlags) -> f32 {
        self.deepest_solid(state, center, radius, gait).map_or(0.0, |(depth, ..)| depth)
    }

    /// As `slide`, but one wall may push the circle through another. It also says whether the circle ends clear.
    #[inline(always)]
    fn glide(
        &self,
        state: &State,
        start: Vec2,
        step: Vec2,
        radius: f32,
        gait: BlockFlags,
    ) -> (Vec2, Option<Touch>, bool) {
        let (mut taken, mut touched) = (step, None);
        // A step shorter than the radius can't carry the centre into anything, so pushing out is enough.
        if step.length_squared() > radius * radius && self.deepest_solid(state, start, 0.0, gait).is_none() {
            let mut left = step;
            taken = Vec2::ZERO;
            for _ in 0..3 {
                let Some(hit) = self.first_solid(state, start + taken, left, 0.9 * radius, gait) else {
                    taken += left;
                    break;
                };
                taken += left * hit.time;
                left *= 1.0 - hit.time;
                left -= hit.normal * (1.001 * lesser(left.dot(hit.normal), 0.0));
                touched = hit.solid.map(|solid| (hit.normal, solid));
            }
        }
        let fence = state.fence();
        let fenced = |taken: Vec2| fenced(&fence, start, taken, radius);
        taken = fenced(taken);
        // Most pushes are short, and among tiles alone.
        let (first, mut clearance) = (start + taken, radius);
        let near = Bounds::swept(first, Vec2::ZERO, 1.5 * radius);
        let nook = Some(gait.bits()).filter(|one| one.is_power_of_two() && state.tiles.may_have(*one));
        let nook = nook.filter(|one| !self.terrain.solids.any(&near, *one, |_| true));
        let nook = nook.and_then(|one| self.frame.nook(&state.tiles, &near, one));
        let deepest = |center: Vec2, clearance: f32| {
            let nook = nook.filter(|_| (center - first).abs().max_element() < 0.5 * radius);
            match nook.and_then(|nook| self.frame.deepest_in(nook, center, clearance)) {
                Some(tile) => tile.map(|(depth, out, cell)| (depth, out, Solid::Tile(cell))),
                None => self.deepest_solid(state, center, clearance, gait),
            }
        };
        for _ in 0..4 {
            let Some((depth, normal, solid)) = deepest(start + taken, clearance) else {
                return (taken, touched, true);
            };
            taken = fenced(taken + normal * (depth + (radius - clearance)));
            (touched, clearance) = (Some((normal, solid)), (1.0 - SUNK) * radius);
        }
        (taken, touched, false)
    }
}

/// A step, cut short to keep a circle within the fence.
#[inline(always)]
fn fenced(fence: &Room, start: Vec2, step: Vec2, radius: f32) -> Vec2 {
    step + (fence.clamp(start + step, radius) - (start + step))
}
