//! Finds, once a tick, each pair of crowd actors that touches or nearly does.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8};
use wide::f32x4;

use super::list::{List, Pair};
use crate::base::cpu::widest;
use crate::base::math::vector::set_bits;
use crate::base::work;
use crate::rules::lookup::grid::{Columns, Grid, Item, Level, center_of};

/// Pairs this much further apart than touching are kept, since the first pass may close the gap.
const MARGIN: f32 = 1.05;
/// An actor looks at no more of one run than this. It bounds the cost of a horde spawned on one
/// point, which still spreads, since everyone in the heap has some of it to push against.
const LONGEST_RUN: usize = 48;
/// An actor stops looking along a run when it has this many pairs from it.
const MOST_PER_RUN: usize = 8;
/// The list holds no more than this many for each actor, or a heap of giants on a swarm would fill any memory.
const MOST_PER_ACTOR: usize = 128;

const BATCH: usize = u32::BITS as usize;

/// The mask of the first lanes, if they are fewer than 32.
#[inline(always)]
fn low_bits(count: u32) -> u32 {
    1u32.wrapping_shl(count) - 1
}

/// A circle's x, y and radius, in every lane.
#[inline(always)]
fn circle<S: Simd>(simd: S, item: &Item) -> [f32x8<S>; 3] {
    let &[x, y, radius, _] = item.as_array();
    [f32x8::splat(simd, x), f32x8::splat(simd, y), f32x8::splat(simd, radius)]
}

/// The lanes in which two circles, as x, y and radius, touch or nearly do.
#[inline(always)]
fn near<S: Simd>(one: [f32x8<S>; 3], two: [f32x8<S>; 3]) -> fearless_simd::mask32x8<S> {
    let (x, y, reach) = (two[0] - one[0], two[1] - one[1], two[2] + one[2]);
    (x * x + y * y).simd_lt(reach * reach * (MARGIN * MARGIN))
}

/// One actor that is looking for its neighbours.
struct Seeker<'a, S: Simd> {
    simd: S,
    columns: Columns<'a>,
    /// From the base of the list's stretch.
    offset: usize,
    circle: [f32x8<S>; 3],
}

impl<'a, S: Simd> Seeker<'a, S> {
    #[inline(always)]
    fn new(simd: S, columns: Columns<'a>, offset: usize, item: &Item) -> Self {
        Self { simd, columns, offset, circle: circle(simd, item) }
    }

    /// Writes a pair for each that is near of the eight from `first`, if it is in the mask, and says how many.
    #[inline(always)]
    fn eight(&self, first: usize, mask: u8, out: &mut [Pair]) -> usize {
        work::count(1);
        let found = near(self.circle, self.columns.load_eight(self.simd, first)).to_bitmask() as u8;
        Pair::new(self.offset, first).spread(self.simd, found & mask, out)
    }

    /// Looks along a run until the list has `enough`.
    #[inline(always)]
    fn look(
        &self,
        Range { mut start, end }: Range<usize>,
        enough: usize,
        out: &mut [Pair],
        count: &mut usize,
    ) {
        while start < end && *count < enough {
            *count += self.eight(start, low_bits((end - start).min(8) as u32) as u8, &mut out[*count..]);
            start += 8;
        }
    }

    #[inline(always)]
    fn run(&self, Range { start, end }: Range<usize>, out: &mut [Pair], count: &mut usize) {
        self.look(start..end.min(start + LONGEST_RUN), *count + MOST_PER_RUN, out, count);
    }
}

/// Fills a list. The place past the grid's last is its spare.
#[inline(never)]
pub(super) fn find(grid: &Grid, list: &mut List) {
    list.clear(grid.len());
    for (index, level) in grid.levels.iter().enumerate() {
        widest!(simd => {
            within_level(simd, grid, level, list);
            for smaller in &grid.levels[..index] {
                across_levels(simd, grid, level, smaller, list);
            }
        });
    }
    list.close();
}

/// Each actor looks ahead: at the rest of its cell and the next, and at three cells of the next row.
///
/// For most that is at most four actors and eight, which takes no branch. A batch's tests all come before any of its pairs
/// is written, since a load may wait for the address of an earlier store.
#[inline(always)]
fn within_level<S: Simd>(simd: S, grid: &Grid, level: &Level, list: &mut List) {
    let (columns, span, mask) = (grid.columns(), grid.span(level), level.mask as usize);
    let (starts, stride) = (&grid.starts[level.base as usize..][..mask + 2], level.stride as usize);
    // For each: its cell, which of the next four it is near, where the next row's run starts, and which of that it is near.
    let (mut keys, mut next, mut aboves, mut masks) = ([0; BATCH], [0; BATCH], [0; BATCH], [[0u8; 2]; BATCH]);
    let mut crowded = std::mem::take(&mut list.crowded);
    crowded.clear();
    for first in span.clone().step_by(BATCH) {
        let (items, mut skipped) = (&grid.items[first..span.end.min(first + BATCH)], 0);
        let eights = keys.as_chunks_mut::<8>().0.iter_mut().zip(next.as_chunks_mut::<8>().0);
        for (place, (keys, next)) in (first..first + items.len()).step_by(8).zip(eights) {
            let (own, mut found) = (columns.load_eight(simd, place), i32x8::splat(simd, 0));
            for step in (0..4).rev() {
                let is_near = near(own, columns.load_eight(simd, place + 1 + step));
                found |= is_near.select(i32x8::splat(simd, 1 << step), i32x8::splat(simd, 0));
            }
            let [x, y]: [[f32x4; 2]; 2] = bytemuck::cast([own[0].to_array(), own[1].to_array()]);
            (*keys, *next) =
                (bytemuck::cast([level.keys(x[0], y[0]), level.keys(x[1], y[1])]), found.to_array());
        }
        work::count(items.len());
        for (index, item) in items.iter().enumerate().take(BATCH) {
            let key: u32 = keys[index];
            let above = (key as usize + stride - 1) & mask;
            if let (Some(&ahead), Some(&[start, _, _, end])) =
                (starts.get(key as usize + 2), starts.get(above..above + 4))
                && let (ahead @ ..=4, length @ ..=8) = (ahead - (first + index + 1) as u32, end - start)
            {
                let found =
                    near(circle(simd, item), columns.load_eight(simd, start as usize)).to_bitmask() as u32;
                masks[index] =
                    [(next[index] as u32 & low_bits(ahead)) as u8, (found & low_bits(length)) as u8];
                aboves[index] = start;
            } else {
                (masks[index], skipped) = ([0; 2], skipped | 1 << index);
            }
        }
        crowded.push(skipped);
        let (base, mut count, out) = list.open([first, first + items.len() - 1], 12 * items.len() + 8);
        for (place, (&above, &[next, near])) in (first..).zip(aboves.iter().zip(&masks).take(items.len())) {
            let out = &mut out[count..count + 12];
            let found = Pair::new(place - base, place + 1).spread(simd, next & 15, out);
            count += found + Pair::new(place - base, above as usize).spread(simd, near, &mut out[found..]);
        }
        list.count = count;
    }
    for (first, &skipped) in span.step_by(BATCH).zip(&crowded).filter(|(_, skipped)| **skipped != 0) {
        let (base, mut count, out) =
            list.open([first, first + BATCH], 8 + skipped.count_ones() as usize * 4 * (MOST_PER_RUN + 8));
        for place in set_bits(skipped).map(|index| first + index) {
            let (item, cells) = (&grid.items[place], mask + 1);
            let (seeker, key) = (Seeker::new(simd, columns, place - base, item), level.key(*item) as usize);
            let (above, until) = ((key + stride - 1) & mask, |cell: usize| starts[cell.min(cells)] as usize);
            seeker.run(place + 1..until(key + 2), out, &mut count);
            if cells > 1 {
                seeker.run(until(above)..until(above + 3), out, &mut count);
                // Either may wrap round the end of the table.
                for end in [key + 2, above + 3].into_iter().filter(|end| *end > cells) {
                    seeker.run(until(0)..until(end - cells), out, &mut count);
                }
            }
        }
        list.count = count;
    }
    list.crowded = crowded;
}

/// Each actor of a level looks all round it among smaller ones.
#[inline(always)]
fn across_levels<S: Simd>(simd: S, grid: &Grid, level: &Level, smaller: &Level, list: &mut List) {
    let columns = grid.columns();
    for place in grid.span(level) {
        let item = &grid.items[place];
        let (center, reach) = (center_of(item), item.as_array()[2] + smaller.reach);
        // A large actor may touch many small ones, in proportion to its girth.
        let most = (4 * MOST_PER_RUN * (reach / smaller.reach) as usize).min(smaller.count as usize);
        let (base, mut count, out) = list.open([place, place], most + 16);
        let seeker = Seeker::new(simd, columns, place - base, item);
        let enough = (count + most).min(MOST_PER_ACTOR * grid.len());
        for run in grid.runs(smaller, center - reach, center + reach) {
            seeker.look(run, enough, out, &mut count);
        }
        list.count = count;
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;
    use crate::base::random::Rng;
    use crate::rules::lookup::grid::item;

    #[test]
    fn every_overlapping_pair_of_a_loose_crowd_is_found_once() {
        let mut rng = Rng::new(3);
        for (count, spread, largest) in
            [(9, 30.0, 9.0), (30, 60.0, 7.9), (800, 260.0, 7.9), (800, 1500.0, 70.0), (4500, 1100.0, 12.0)]
        {
            let mut draw = |low: f32, high: f32| rng.range(low.into(), high.into()) as f32;
            let items: Vec<Item> = (0..count)
                .map(|_| item(vec2(draw(-spread, spread), draw(-spread, spread)), draw(4.0, largest), 1.0))
                .collect();
            let (mut grid, mut pairs) = (Grid::default(), List::default());
            grid.build(&items);
            find(&grid, &mut pairs);
            let overlap = |[a, b]: &[u32; 2]| {
                let (a, b) = (&grid.items[*a as usize], &grid.items[*b as usize]);
                center_of(a).distance(center_of(b)) < a.as_array()[2] + b.as_array()[2]
            };
            let ordered = pairs
                .stretches()
                .flat_map(|(base, blocks)| blocks.iter().flatten().map(move |pair| pair.places(base)))
                .map(|places| places.map(|place| place as u32))
                .map(|[a, b]| [a.min(b), a.max(b)]);
            let mut found: Vec<[u32; 2]> = ordered.filter(|pair| pair[1] < count).filter(overlap).collect();
            found.sort_unstable();
            let all: Vec<[u32; 2]> =
                (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b])).filter(overlap).collect();
            assert!(!all.is_empty());
            assert_eq!(found, all);
        }
    }
}
