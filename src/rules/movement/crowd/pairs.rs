//! Finds, once a tick, each pair of crowd actors that touches or nearly does.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8};
use wide::f32x4;

use super::list::{List, Pair};
use crate::base::cpu::{baseline, widest};
use crate::base::work;
use crate::rules::lookup::grid::{Columns, Grid, Level, center_of};

/// Pairs this much further apart than touching are kept, since the first pass may close the gap.
const MARGIN: f32 = 1.05;
/// An actor looks at no more of one run than this. It bounds the cost of a horde spawned on one
/// point, which still spreads, since everyone in the heap has some of it to push against.
const LONGEST_RUN: usize = 48;
/// An actor stops looking along a run when it has this many pairs from it.
const MOST_PER_RUN: usize = 8;
/// The list holds no more than this many for each actor, or a heap of giants on a swarm would fill any memory.
const MOST_PER_ACTOR: usize = 128;

/// The mask of the first lanes of eight.
#[inline(always)]
fn first_of_eight(count: usize) -> u8 {
    ((1u32 << count.min(8)) - 1) as u8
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
    fn new(simd: S, columns: Columns<'a>, offset: usize, &[x, y, radius, _]: &[f32; 4]) -> Self {
        let circle = [f32x8::splat(simd, x), f32x8::splat(simd, y), f32x8::splat(simd, radius)];
        Self { simd, columns, offset, circle }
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
            *count += self.eight(start, first_of_eight(end - start), &mut out[*count..]);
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
#[inline(always)]
fn within_level<S: Simd>(simd: S, grid: &Grid, level: &Level, list: &mut List) {
    const BATCH: usize = 32;
    let (columns, span, mask) = (grid.columns(), grid.span(level), level.mask as usize);
    let starts = &grid.starts[level.base as usize..][..mask + 2];
    for first in span.clone().step_by(BATCH) {
        let items = &grid.items[first..span.end.min(first + BATCH)];
        // For each: its cell, and which of the next four it is near.
        let (mut keys, mut next) = ([[[0; 4]; 2]; BATCH / 8], [[0; 8]; BATCH / 8]);
        for (index, place) in (first..first + items.len()).step_by(8).enumerate() {
            let (own, mut found) = (columns.load_eight(simd, place), i32x8::splat(simd, 0));
            for step in 0..4 {
                let is_near = near(own, columns.load_eight(simd, place + 1 + step));
                found |= is_near.select(i32x8::splat(simd, 1 << step), i32x8::splat(simd, 0));
            }
            let [x, y]: [[f32x4; 2]; 2] = bytemuck::cast([own[0].to_array(), own[1].to_array()]);
            keys[index] = [level.keys(x[0], y[0]), level.keys(x[1], y[1])];
            next[index] = found.to_array();
        }
        let (base, mut count, out) =
            list.open([first, first + items.len() - 1], 8 + items.len() * 4 * (MOST_PER_RUN + 8));
        for (index, item) in items.iter().enumerate() {
            let (place, key) = (first + index, keys.as_flattened().as_flattened()[index % BATCH] as usize);
            let seeker = Seeker::new(simd, columns, place - base, item.as_array());
            let above = (key + level.stride as usize - 1) & mask;
            if let (Some(&ahead), Some(&[start, _, _, end])) =
                (starts.get(key + 2), starts.get(above..above + 4))
            {
                let (ahead, start, end) = (ahead as usize - (place + 1), start as usize, end as usize);
                if ahead <= 4 && end - start <= 8 {
                    // The usual case in a packed crowd, with no branch that depends on its layout.
                    let (out, next) = (&mut out[count..count + 16], next.as_flattened()[index % BATCH] as u8);
                    let found = Pair::new(seeker.offset, place + 1).spread(
                        simd,
                        next & 15 & first_of_eight(ahead),
                        out,
                    );
                    count += found + seeker.eight(start, first_of_eight(end - start), &mut out[found..]);
                } else {
                    seeker.run(place + 1..place + 1 + ahead, out, &mut count);
                    seeker.run(start..end, out, &mut count);
                }
            } else {
                count = wrapped(grid, [base, place], starts, [key, above], out, count);
            }
        }
        list.count = count;
    }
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
        let seeker = Seeker::new(simd, columns, place - base, item.as_array());
        let enough = (count + most).min(MOST_PER_ACTOR * grid.len());
        for run in grid.runs(smaller, center - reach, center + reach) {
            seeker.look(run, enough, out, &mut count);
        }
        list.count = count;
    }
}

/// The look ahead of an actor whose neighbouring cells wrap round the end of the table.
#[cold]
#[inline(never)]
fn wrapped(
    grid: &Grid,
    [base, place]: [usize; 2],
    starts: &[u32],
    [key, above]: [usize; 2],
    out: &mut [Pair],
    mut count: usize,
) -> usize {
    let seeker = Seeker::new(baseline(), grid.columns(), place - base, grid.items[place].as_array());
    let cells = starts.len() - 1;
    let until = |cell: usize| starts[cell.min(cells)] as usize;
    seeker.run(place + 1..until(key + 2), out, &mut count);
    if cells > 1 {
        let past = |cell: usize| until(0)..until(cell.saturating_sub(cells));
        for run in [past(key + 2), until(above)..until(above + 3), past(above + 3)] {
            seeker.run(run, out, &mut count);
        }
    }
    count
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;
    use crate::base::random::Rng;
    use crate::rules::lookup::grid::{Item, item};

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
