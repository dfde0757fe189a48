//! Finds, once a tick, each pair of crowd actors that touches or nearly does.

use std::ops::Range;

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::list::{List, Pair, Pairs};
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
const MOST_PER_RUN: usize = 6;
/// The list holds no more than this many for each actor, or a heap of giants on a swarm would fill any memory.
const MOST_PER_ACTOR: usize = 128;

/// How many each actor looks at, of those after it in the grid's order, whatever their cells.
const NEXT: usize = 3;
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
    place: usize,
    circle: [f32x8<S>; 3],
}

impl<'a, S: Simd> Seeker<'a, S> {
    #[inline(always)]
    fn new(simd: S, columns: Columns<'a>, place: usize, item: &Item) -> Self {
        Self { simd, columns, place, circle: circle(simd, item) }
    }

    /// Writes a pair for each that is near of the eight from `first`, if it is in the mask, and says how many.
    #[inline(always)]
    fn eight<P: Pair>(&self, first: usize, mask: u8, out: &mut [P]) -> usize {
        work::count(1);
        let found = near(self.circle, self.columns.load_eight(self.simd, first)).to_bitmask() as u8;
        P::new(self.place, first).spread::<S, false>(self.simd, found & mask, out)
    }

    /// Looks along a run until the list has `enough`.
    #[inline(always)]
    fn look<P: Pair>(
        &self,
        Range { mut start, end }: Range<usize>,
        enough: usize,
        out: &mut [P],
        count: &mut usize,
    ) {
        while start < end && *count < enough {
            *count += self.eight(start, low_bits((end - start).min(8) as u32) as u8, &mut out[*count..]);
            start += 8;
        }
    }

    #[inline(always)]
    fn run<P: Pair>(&self, Range { start, end }: Range<usize>, out: &mut [P], count: &mut usize) {
        self.look(start..end.min(start + LONGEST_RUN), *count + MOST_PER_RUN, out, count);
    }
}

/// The place past the grid's last must be made to touch nothing.
pub(super) fn find(grid: &Grid, pairs: &mut Pairs) {
    (pairs.short.count, pairs.long.count) = (0, 0);
    match grid.items.len() <= usize::from(u16::MAX) {
        true => fill(grid, &mut pairs.short, &mut pairs.crowded),
        false => fill(grid, &mut pairs.long, &mut pairs.crowded),
    }
}

#[inline(never)]
fn fill<P: Pair>(grid: &Grid, list: &mut List<P>, crowded: &mut Vec<u32>) {
    for (index, level) in grid.levels.iter().enumerate() {
        widest!(simd => beside(simd, grid, level, list));
        widest!(simd => above(simd, grid, level, list, crowded));
        widest!(simd => {
            in_the_crush(simd, grid, level, list, crowded);
            for smaller in &grid.levels[..index] {
                across_levels(simd, grid, level, smaller, list);
            }
        });
    }
    list.close(grid.len());
}

/// Each actor looks at the next few in the grid's order, which are mostly all the rest of its cell and the next.
#[inline(always)]
fn beside<S: Simd, P: Pair>(simd: S, grid: &Grid, level: &Level, list: &mut List<P>) {
    let (columns, span) = (grid.columns(), grid.span(level));
    work::count(span.len() / 2);
    for step in 1..=NEXT {
        let (mut count, out) = list.open(span.len() + 8);
        let (mut place, end) = (span.start, span.end.saturating_sub(step));
        while place < end {
            let found =
                near(columns.load_eight(simd, place), columns.load_eight(simd, place + step)).to_bitmask();
            let own = if end - place < 8 { low_bits((end - place) as u32) } else { 255 };
            count += P::new(place, place + step).spread::<S, true>(
                simd,
                found as u8 & own as u8,
                &mut out[count..],
            );
            place += 8;
        }
        list.count = count;
    }
}

/// Each actor looks at three cells of the next row. One that has more than eight there, or more beside it than have been
/// looked at, gets a bit in `crowded` instead. So does one whose cells wrap round the end of the table.
#[inline(always)]
fn above<S: Simd, P: Pair>(simd: S, grid: &Grid, level: &Level, list: &mut List<P>, crowded: &mut Vec<u32>) {
    let (columns, span, cells) = (grid.columns(), grid.span(level), level.mask as usize + 1);
    let (starts, stride) = (&grid.starts[level.base as usize..][..=cells], level.stride as usize);
    let (own_cells, next_row) =
        (starts.get(2..).unwrap_or_default(), starts.get(stride - 1..).unwrap_or_default());
    work::count(span.len());
    crowded.clear();
    let (mut masks, mut pairs) = ([0; BATCH], [P::zeroed(); BATCH]);
    for first in span.clone().step_by(BATCH) {
        let (items, mut keys, mut skipped) =
            (&grid.items[first..span.end.min(first + BATCH)], [[0; 4]; BATCH / 4], 0);
        for (keys, place) in keys.iter_mut().zip((first..first + items.len()).step_by(4)) {
            let [x, y, _] = columns.load(place);
            *keys = level.keys(x, y);
        }
        // All tests come before any pair is written, since a load may wait for the address of an earlier store.
        let count = items.len().min(BATCH);
        for index in 0..count {
            let (key, unseen) = (keys.as_flattened()[index] as usize, (first + index + 1 + NEXT) as u32);
            if let (Some(&[start, _, _, end]), Some(&ahead)) =
                (next_row.get(key..key + 4), own_cells.get(key))
                && let length @ ..=8 = end - start
                && ahead <= unseen
                && (start >= unseen || length == 0)
            {
                let found =
                    near(circle(simd, &items[index]), columns.load_eight(simd, start as usize)).to_bitmask();
                (masks[index], pairs[index]) =
                    (found as u32 & low_bits(length), P::new(first + index, start as usize));
            } else {
                (masks[index], skipped) = (0, skipped | 1 << index);
            }
        }
        let (before, out) = list.open(8 * BATCH + 8);
        let (out, mut found) = (&mut out[before..][..8 * BATCH + 8], 0);
        for index in 0..count {
            found +=
                pairs[index].spread::<S, false>(simd, masks[index] as u8, &mut out[found % (8 * BATCH)..]);
        }
        list.count = before + found;
        crowded.push(skipped);
    }
}

/// The rest of the look ahead of those that `above` has left.
#[inline(always)]
fn in_the_crush<S: Simd, P: Pair>(simd: S, grid: &Grid, level: &Level, list: &mut List<P>, crowded: &[u32]) {
    let (columns, span, cells) = (grid.columns(), grid.span(level), level.mask as usize + 1);
    let (starts, stride) = (&grid.starts[level.base as usize..][..=cells], level.stride as usize);
    let until = |cell: usize| starts[cell.min(cells)] as usize;
    for (first, &skipped) in span.step_by(BATCH).zip(crowded).filter(|(_, skipped)| **skipped != 0) {
        let (mut count, out) = list.open(8 + skipped.count_ones() as usize * 4 * (MOST_PER_RUN + 8));
        for place in set_bits(skipped).map(|index| first + index) {
            let (item, unseen) = (&grid.items[place], place + 1 + NEXT);
            let (seeker, key) = (Seeker::new(simd, columns, place, item), level.key(*item) as usize);
            seeker.run(unseen..until(key + 2), out, &mut count);
            if cells > 1 {
                seeker.run(until(key + stride - 1).max(unseen)..until(key + stride + 2), out, &mut count);
                if key + stride + 2 > cells {
                    // Those just before it have looked at it already.
                    for [from, to] in [[0, key + 2], [key + stride - 1, key + stride + 2]] {
                        let [start, end] = [from, to].map(|cell| until(cell.saturating_sub(cells)));
                        seeker.run(start..end.min(place.saturating_sub(NEXT)), out, &mut count);
                    }
                }
            }
        }
        list.count = count;
    }
}

/// Each actor of a level looks all round it among smaller ones.
#[inline(always)]
fn across_levels<S: Simd, P: Pair>(simd: S, grid: &Grid, level: &Level, smaller: &Level, list: &mut List<P>) {
    let columns = grid.columns();
    for place in grid.span(level) {
        let item = &grid.items[place];
        let (center, reach) = (center_of(item), item.as_array()[2] + smaller.reach);
        // A large actor may touch many small ones, in proportion to its girth.
        let most = (5 * MOST_PER_RUN * (reach / smaller.reach) as usize).min(smaller.count as usize);
        let (mut count, out) = list.open(most + 16);
        let seeker = Seeker::new(simd, columns, place, item);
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
            [(9, 30.0, 9.0), (30, 60.0, 7.9), (800, 260.0, 7.9), (800, 1500.0, 70.0)]
        {
            let mut draw = |low: f32, high: f32| rng.range(low.into(), high.into()) as f32;
            let items: Vec<Item> = (0..count)
                .map(|_| item(vec2(draw(-spread, spread), draw(-spread, spread)), draw(4.0, largest), 1.0))
                .collect();
            let (mut grid, mut pairs) = (Grid::default(), Pairs::default());
            grid.build_square(&items);
            find(&grid, &mut pairs);
            let overlap = |[a, b]: &[u32; 2]| {
                let (a, b) = (&grid.items[*a as usize], &grid.items[*b as usize]);
                center_of(a).distance(center_of(b)) < a.as_array()[2] + b.as_array()[2]
            };
            let mut long = List::<[u32; 2]>::default();
            fill(&grid, &mut long, &mut Vec::new());
            let listed = pairs.short.fours().iter().flatten().map(Pair::places);
            assert!(listed.clone().eq(long.fours().iter().flatten().map(Pair::places)));
            let ordered = listed.map(|[a, b]| [a.min(b) as u32, a.max(b) as u32]);
            let mut found: Vec<[u32; 2]> = ordered.filter(|pair| pair[1] < count).filter(overlap).collect();
            found.sort_unstable();
            let all: Vec<[u32; 2]> =
                (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b])).filter(overlap).collect();
            assert!(!all.is_empty());
            assert_eq!(found, all);
        }
    }
}
