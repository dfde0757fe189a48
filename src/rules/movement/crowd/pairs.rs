//! Finds, once a tick, each pair of crowd actors that touches or nearly does.

use std::ops::Range;

use wide::f32x4;

use super::list::Pair;
use crate::base::cpu::fastest;
use crate::base::math::vector::first_lanes;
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

#[derive(Debug, Default)]
pub(super) struct Pairs {
    /// Places in the grid. It only grows, and what lies past `count` is junk.
    list: Vec<Pair>,
    count: usize,
}

/// One actor that is looking for its neighbours.
struct Seeker<'a> {
    columns: Columns<'a>,
    place: usize,
    x: f32x4,
    y: f32x4,
    radius: f32x4,
}

impl<'a> Seeker<'a> {
    #[inline(always)]
    fn new(columns: Columns<'a>, place: usize, item: &Item) -> Self {
        let [x, y, radius, _] = *item.as_array();
        Self { columns, place, x: f32x4::splat(x), y: f32x4::splat(y), radius: f32x4::splat(radius) }
    }

    /// Writes a pair for each that is near of the four from `first`, if it is in the mask, and says how many.
    #[inline(always)]
    fn four(&self, first: usize, mask: u32, out: &mut [Pair]) -> usize {
        let [x, y, radius] = self.columns.load(first);
        let (x, y, reach) = (x - self.x, y - self.y, radius + self.radius);
        let near = (x * x + y * y).simd_lt(reach * reach * (MARGIN * MARGIN)).to_bitmask();
        Pair::new(self.place, first).spread(near & mask, out)
    }

    #[inline(always)]
    fn run(&self, run: Range<usize>, out: &mut [Pair], count: &mut usize) {
        let (enough, end) = (*count + MOST_PER_RUN, run.end.min(run.start + LONGEST_RUN));
        let mut first = run.start;
        while first < end && *count < enough {
            *count += self.four(first, first_lanes(end - first), &mut out[*count..]);
            first += 4;
        }
    }
}

impl Pairs {
    /// The pairs in fours, filled up with pairs of the place past the last, which is padding.
    pub(super) fn blocks(&self) -> &[[Pair; 4]] {
        self.list[..self.count].as_chunks().0
    }

    #[inline(never)]
    pub(super) fn find(&mut self, grid: &Grid) {
        self.count = 0;
        for (index, level) in grid.levels.iter().enumerate() {
            fastest(
                #[inline(always)]
                || self.within_level(grid, level),
            );
            for smaller in &grid.levels[..index] {
                self.across_levels(grid, level, smaller);
            }
        }
        self.make_space(4);
        let (spare, end) = (grid.len(), self.count.next_multiple_of(4));
        self.list[self.count..end].fill(Pair::new(spare, spare + 1));
        self.count = end;
    }

    #[inline(always)]
    fn make_space(&mut self, more: usize) {
        if self.list.len() < self.count + more {
            self.grow((self.count + more) * 9 / 8);
        }
    }

    #[cold]
    fn grow(&mut self, length: usize) {
        self.list.reserve_exact(length - self.list.len());
        self.list.resize(length, Pair::default());
    }

    /// Each actor looks ahead: at the rest of its cell and the next, and at three cells of the next row.
    #[inline(always)]
    fn within_level(&mut self, grid: &Grid, level: &Level) {
        const BATCH: usize = 16;
        let (columns, span, mask) = (grid.columns(), grid.span(level), level.mask as usize);
        let starts = &grid.starts[level.base as usize..][..mask + 2];
        for first in span.clone().step_by(BATCH) {
            self.make_space(BATCH * 4 * (MOST_PER_RUN + 8));
            let (out, mut count) = (&mut self.list[..], self.count);
            let (items, mut keys) = (&grid.items[first..span.end.min(first + BATCH)], [[0; 4]; BATCH / 4]);
            for (keys, place) in keys.iter_mut().zip((first..first + items.len()).step_by(4)) {
                let [x, y, _] = columns.load(place);
                *keys = level.keys(x, y);
            }
            for (index, item) in items.iter().enumerate() {
                let (place, key) = (first + index, keys[index / 4 % (BATCH / 4)][index % 4] as usize);
                let seeker = Seeker::new(columns, place, item);
                let above = (key + level.stride as usize - 1) & mask;
                if let (Some(&ahead), Some(&[start, _, _, end])) =
                    (starts.get(key + 2), starts.get(above..above + 4))
                {
                    let (ahead, start, end) = (ahead as usize - (place + 1), start as usize, end as usize);
                    if ahead <= 4 && end - start <= 8 {
                        // The usual case in a packed crowd, with no branch that depends on its layout.
                        let (out, above) = (&mut out[count..count + 20], (1 << (end - start)) - 1);
                        let mut found = seeker.four(place + 1, (1 << ahead) - 1, out);
                        found += seeker.four(start, above, &mut out[found..]);
                        if above > 15 {
                            found += seeker.four(start + 4, above >> 4, &mut out[found..]);
                        }
                        count += found;
                    } else {
                        count = crowded(grid, place, [place + 1..place + 1 + ahead, start..end], out, count);
                    }
                } else {
                    count = wrapped(grid, place, starts, [key, above], out, count);
                }
            }
            self.count = count;
        }
    }

    /// Each actor of a level looks all round it among smaller ones.
    fn across_levels(&mut self, grid: &Grid, level: &Level, smaller: &Level) {
        let columns = grid.columns();
        for place in grid.span(level) {
            let item = &grid.items[place];
            let (seeker, center) = (Seeker::new(columns, place, item), center_of(item));
            let reach = item.as_array()[2] + smaller.reach;
            // A large actor may touch many small ones, in proportion to its girth.
            let enough = self.count + 4 * MOST_PER_RUN * (reach / smaller.reach) as usize;
            let enough = enough.min(MOST_PER_ACTOR * grid.len());
            for run in grid.runs(smaller, center - reach, center + reach) {
                self.make_space(run.len() + 4);
                let (out, mut count, mut first) = (&mut self.list[..], self.count, run.start);
                while first < run.end && count < enough {
                    count += seeker.four(first, first_lanes(run.end - first), &mut out[count..]);
                    first += 4;
                }
                self.count = count;
            }
        }
    }
}

/// The look ahead of an actor whose neighbouring cells hold many.
#[inline(never)]
fn crowded(grid: &Grid, place: usize, runs: [Range<usize>; 2], out: &mut [Pair], mut count: usize) -> usize {
    let seeker = Seeker::new(grid.columns(), place, &grid.items[place]);
    runs.into_iter().for_each(|run| seeker.run(run, out, &mut count));
    count
}

/// The look ahead of an actor whose neighbouring cells wrap round the end of the table.
#[cold]
#[inline(never)]
fn wrapped(
    grid: &Grid,
    place: usize,
    starts: &[u32],
    [key, above]: [usize; 2],
    out: &mut [Pair],
    mut count: usize,
) -> usize {
    let seeker = Seeker::new(grid.columns(), place, &grid.items[place]);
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
            grid.build(&items);
            pairs.find(&grid);
            let overlap = |[a, b]: &[u32; 2]| {
                let (a, b) = (&grid.items[*a as usize], &grid.items[*b as usize]);
                center_of(a).distance(center_of(b)) < a.as_array()[2] + b.as_array()[2]
            };
            let ordered = pairs
                .blocks()
                .iter()
                .flatten()
                .map(|pair| [pair.first() as u32, pair.second() as u32])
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
