//! Jacobi passes that push overlapping pairs apart, four pairs at a time.

use glam::Vec2;
use wide::f32x4;

use super::Crowd;
use super::list::Pair;
use crate::base::cpu::fastest;
use crate::base::math::vector::{any_heading, each};
use crate::rules::lookup::grid::{center_of, item};
use crate::state::State;

/// The share of an overlap that one pass closes. More would make a packed crowd ring.
const FIRMNESS: f32 = 0.5;

impl Crowd {
    /// Moves the grid's circles apart, and sums each one's moves in the second half of its slot.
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
        let items = &mut self.grid.items[..count + 2];
        // The two spare places pad the last block of pairs, and never overlap.
        (items[count], items[count + 1]) =
            (item(Vec2::ZERO, 0.0, 1.0), item(Vec2::splat(length_scale), 0.0, 1.0));
        self.slots.clear();
        self.slots.resize(count + 2, f32x4::ZERO);
        let (slots, per_pass) = (&mut self.slots[..], 1.0 / passes as f32);
        let plane = f32x4::from([1.0, 1.0, 0.0, 0.0]).simd_gt(f32x4::ZERO);
        for _ in 0..passes {
            push_apart(self.pairs.blocks(), items, slots, length_scale / 1024.0);
            for (item, slot) in items.iter_mut().zip(slots.iter_mut()) {
                let [_, _, radius, yielding] = *item.as_array();
                let most = f32x4::splat(radius * per_pass);
                let moved = (*slot * yielding).fast_min(most).fast_max(-most) & plane;
                let [x, y, zero, _] = moved.to_array();
                *item += moved;
                *slot = (*slot & !plane) + f32x4::from([zero, zero, x, y]);
            }
        }
    }
}

/// Adds to each circle the pushes of its neighbours, to be multiplied by how readily it yields.
#[inline(always)]
fn push_apart(blocks: &[[Pair; 4]], items: &[f32x4], pushes: &mut [f32x4], tiny: f32) {
    let pushes = &mut pushes[..items.len()];
    for block in blocks {
        let gaps = gaps(block, items);
        let [x, y, ..] = f32x4::transpose(gaps);
        if (x * x + y * y).simd_lt(f32x4::splat(tiny * tiny)).any() {
            part_coincident(block, items, pushes, tiny);
        } else {
            push(*block, gaps, pushes);
        }
    }
}

/// For each pair: `[x, y]` from the second to the first, then the sums of their radii and yieldings.
#[inline(always)]
fn gaps(block: &[Pair; 4], items: &[f32x4]) -> [f32x4; 4] {
    let flip = f32x4::from([-0.0, -0.0, 0.0, 0.0]);
    each(*block, |pair| items[pair.first()] + (items[pair.second()] ^ flip))
}

#[inline(always)]
fn push(block: [Pair; 4], gaps: [f32x4; 4], pushes: &mut [f32x4]) {
    let [x, y, reach, yielding] = f32x4::transpose(gaps);
    let distance = (x * x + y * y).sqrt();
    let depth = reach - distance;
    let strengths = (depth * FIRMNESS / (distance * yielding)) & depth.simd_gt(f32x4::ZERO);
    let pushed = f32x4::transpose([x * strengths, y * strengths, f32x4::ZERO, f32x4::ZERO]);
    for lane in 0..4 {
        let push = pushed[lane];
        pushes[block[lane].first()] += push;
        pushes[block[lane].second()] -= push;
    }
}

/// Gives each pair that is on one point a direction to part in, the same in every run.
#[cold]
#[inline(never)]
fn part_coincident(block: &[Pair; 4], items: &[f32x4], pushes: &mut [f32x4], tiny: f32) {
    let mut gaps = gaps(block, items);
    for (gap, pair) in gaps.iter_mut().zip(block) {
        if center_of(gap).length_squared() < tiny * tiny {
            let key = 32 * rank(items, pair.first()) + pair.first().abs_diff(pair.second());
            let [.., reach, yielding] = gap.to_array();
            *gap = item(any_heading(key as u32) * tiny, reach, yielding);
        }
    }
    push(*block, gaps, pushes);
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
