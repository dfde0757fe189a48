//! Sliding a circle along terrain and tiles.

use glam::Vec2;

use super::Lookup;
use super::terrain::Solid;
use crate::base::math::vector::lesser;
use crate::model::defs::BlockFlags;
use crate::model::rows::Bounds;
use crate::state::State;

impl Lookup {
    /// Moves a circle by `step`, sliding along terrain and staying within the fence. Gives the step
    /// that it really takes, and the normal of the last thing that it touched, and that thing.
    pub(crate) fn slide(
        &self,
        state: &State,
        start: Vec2,
        step: Vec2,
        radius: f32,
        gait: BlockFlags,
    ) -> (Vec2, Option<(Vec2, Solid)>) {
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
        let fenced = |taken: Vec2| taken + (fence.clamp(start + taken, radius) - (start + taken));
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
                return (taken, touched);
            };
            taken = fenced(taken + normal * (depth + (radius - clearance)));
            (touched, clearance) = (Some((normal, solid)), 0.98 * radius);
        }
        // It is wedged in a gap too narrow for it: it may back out, but gets no further in.
        let depth =
            |center: Vec2| self.deepest_solid(state, center, radius, gait).map_or(0.0, |(depth, ..)| depth);
        let was = depth(start);
        if was >= radius {
            return (self.way_out(state, start, radius, gait).unwrap_or(taken), touched);
        }
        (if depth(start + taken) > was { fenced(Vec2::ZERO) } else { taken }, touched)
    }

    /// A step to somewhere free, for a circle that was put inside terrain that overlaps more.
    fn way_out(&self, state: &State, start: Vec2, radius: f32, gait: BlockFlags) -> Option<Vec2> {
        let (fence, diagonal) = (state.fence(), Vec2::splat(std::f32::consts::FRAC_1_SQRT_2));
        let sides = [Vec2::X, diagonal, Vec2::Y, diagonal.perp()].into_iter().flat_map(|side| [side, -side]);
        let distances = std::iter::successors(Some(2.0 * radius), |distance| Some(distance * 1.5)).take(24);
        let mut spots = distances.flat_map(|distance| sides.clone().map(move |side| start + side * distance));
        let free = |spot: Vec2| {
            self.deepest_solid(state, spot, 0.5 * radius, gait).is_none().then_some(spot - start)
        };
        spots.find_map(|spot| free(fence.clamp(spot, radius)))
    }
}
