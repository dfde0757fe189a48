//! Jacobi passes that push overlapping pairs apart, four pairs at a time.

use glam::Vec2;
use wide::f32x4;

use super::Crowd;
use super::list::Pair;
use crate::base::cpu::fastest;
use crate::base::math::vector::{any_heading, each};
use crate::base::work;
use crate::rules::lookup::grid::{center_of, item};
use crate::state::State;

/// The shares of an overlap that two passes close. The first makes the crowd firm, and the second stills the ringing
/// that the first alone would build up.
const FIRMNESS: [f32; 2] = [0.85, 0.4];
/// The same for a last pass that has no partner.
const LONE_FIRMNESS: f32 = 0.5;

impl Crowd {
    /// Moves the grid's circles apart, and leaves each one's `Shove` in its slot.
    #[inline(never)]
    pub(crate) fn separate(&mut self, state: &State) {
        fastest(
            #[inline(always)]
            || self.run_passes(state.settings.crowd_passes, state.length(1.0)),
        );
    }

    #[inline(always)]
    fn run_passes(&mut self, passes: u32, length_scale: f32) {
        let count = self.grid.len();
        let length = (count + 1).next_multiple_of(4);
        self.slots.clear();
        self.slots.resize(length, f32x4::ZERO);
        for pass in 0..passes {
            let (items, [xs, ys]) = self.grid.moving(length);
            // The spare place touches nothing.
            items[count] = item(Vec2::splat(1e18), 0.0, 1.0);
            let is_last = pass + 1 == passes;
            let firmness = if is_last && pass % 2 == 0 { LONE_FIRMNESS } else { FIRMNESS[pass as usize % 2] };
            push_apart(self.pairs.short.fours(), items, &mut self.slots, firmness, length_scale / 1024.0);
            push_apart(self.pairs.long.fours(), items, &mut self.slots, firmness, length_scale / 1024.0);
            let blocks = items.as_chunks_mut::<4>().0.iter_mut().zip(self.slots.as_chunks_mut::<4>().0);
            for ((items, slots), (x, y)) in blocks.zip(xs.iter().zip(ys)) {
                let ([_, _, radius, yielding], [push_x, push_y, pressure, _]) =
                    (f32x4::transpose(*items), f32x4::transpose(*slots));
                let most = radius * ((pass + 1) as f32 / passes as f32);
                let moved = |push: f32x4| (push * yielding).fast_min(most).fast_max(-most);
                let (by_x, by_y) = (moved(push_x), moved(push_y));
                *items = f32x4::transpose([*x + by_x, *y + by_y, radius, yielding]);
                if is_last {
                    *slots = f32x4::transpose([by_x, by_y, pressure * yielding, f32x4::ZERO]);
                }
            }
        }
    }
}

/// Adds to each circle the pushes of its neighbours and the sum of their sizes, all to be multiplied by how readily it yields.
#[inline(always)]
fn push_apart<P: Pair>(fours: &[[P; 4]], items: &[f32x4], pushes: &mut [f32x4], firmness: f32, tiny: f32) {
    work::count(fours.len());
    let pushes = &mut pushes[..items.len()];
    for four in fours {
        let places = each(four.each_ref(), P::places);
        let gaps = gaps(places, items);
        let [x, y, ..] = f32x4::transpose(gaps);
        if (x * x + y * y).simd_lt(f32x4::splat(tiny * tiny)).any() {
            part_coincident(four, items, pushes, firmness, tiny);
        } else {
            push(places, gaps, pushes, firmness);
        }
    }
}

/// Turns a vector round, and leaves the two numbers after it.
const FLIP: f32x4 = f32x4::from_array([-0.0, -0.0, 0.0, 0.0]);

/// For each pair: `[x, y]` from the second to the first, then the sums of their radii and yieldings.
#[inline(always)]
fn gaps(places: [[usize; 2]; 4], items: &[f32x4]) -> [f32x4; 4] {
    each(places, |[first, second]| items[first] + (items[second] ^ FLIP))
}

#[inline(always)]
fn push(places: [[usize; 2]; 4], gaps: [f32x4; 4], pushes: &mut [f32x4], firmness: f32) {
    let [x, y, reach, yielding] = f32x4::transpose(gaps);
    let distance = (x * x + y * y).sqrt();
    let depth = reach - distance;
    let strengths = (depth * firmness / (distance * yielding)) & depth.simd_gt(f32x4::ZERO);
    for (lane, [first, second]) in places.into_iter().enumerate() {
        // The two are about their reach apart, so that gives the push's size.
        let push = gaps[lane] * strengths.as_array()[lane];
        pushes[first] += push;
        pushes[second] += push ^ FLIP;
    }
}

/// Gives each pair that is on one point a direction to part in, the same in every run.
#[cold]
#[inline(never)]
fn part_coincident<P: Pair>(four: &[P; 4], items: &[f32x4], pushes: &mut [f32x4], firmness: f32, tiny: f32) {
    let places = each(four.each_ref(), P::places);
    let mut gaps = gaps(places, items);
    for (gap, [first, second]) in gaps.iter_mut().zip(places) {
        if center_of(gap).length_squared() < tiny * tiny {
            let key = 32 * rank(items, first) + first.abs_diff(second);
            let [.., reach, yielding] = gap.to_array();
            *gap = item(any_heading(key as u32) * tiny, reach, yielding);
        }
    }
    push(places, gaps, pushes, firmness);
}

/// Tells apart the circles on one point, by how many come just before each. Unlike a place in the grid, that owes
/// nothing to circles elsewhere. Deep in a heap, the place must do.
#[inline(always)]
fn rank(items: &[f32x4], place: usize) -> usize {
    const HEAP: usize = 16;
    let is_here = |other: &&f32x4| other.simd_eq(items[place]).to_bitmask() & 3 == 3;
    if place >= HEAP && is_here(&&items[place - HEAP]) {
        return place;
    }
    items[..place].iter().rev().take(HEAP).take_while(is_here).count()
}
