//! A grid of circles for a world without bounds, rebuilt by one counting sort.
//!
//! Circles are split into levels whose radii are within a factor of two, and a level's cells go by
//! its largest circle. Cell `(x, y)` has the key `x + y * stride`, wrapped to the level's
//! table, so a row of neighbouring cells is one contiguous run. Far cells that share a key only add
//! candidates, which the distance test drops.

mod search;
pub(crate) mod sweep;

use std::ops::Range;

use fearless_simd::{Simd, SimdBase, f32x8};
use glam::{IVec2, Vec2, vec2};
use wide::{f32x4, i32x4};

use crate::base::cpu::fastest;
use crate::base::math::vector::{each, greater, lanes, lesser};
use crate::base::work;
use crate::model::rows::Bounds;

/// A circle as `[x, y, radius, payload]`.
pub(crate) type Item = f32x4;

/// A level with no more circles than this is a single cell.
const FEW: u32 = 12;
/// Cells are this much wider than they need be, so that things on a lattice of round numbers spread over the keys.
const WIDENING: f32 = 1.0037;
const CLASSES: usize = 64;
/// Loads of eight may run this far past the last circle.
const PADDING: usize = 16;

/// The four numbers that make a key are neighbours, for one load.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Level {
    /// Its largest radius.
    pub(crate) reach: f32,
    per_cell: Vec2,
    pub(crate) stride: u32,
    /// Its number of cells, less one.
    pub(crate) mask: u32,
    /// Where its cells begin in `starts`.
    pub(crate) base: u32,
    /// How many rows of cells fit in its table.
    rows: u32,
    pub(crate) count: u32,
}

#[derive(Debug, Default)]
pub(crate) struct Grid {
    /// From the smallest circles to the largest.
    pub(crate) levels: Vec<Level>,
    /// Where each cell's circles begin, and after the last cell, where they end.
    pub(crate) starts: Vec<u32>,
    /// The circles, by level and cell, and then some padding.
    pub(crate) items: Vec<Item>,
    /// Their x, y and radius as they were sorted, in blocks of four, for unaligned loads.
    columns: [Vec<f32x4>; 3],
    /// For each circle as it was given, its place in `items`.
    pub(crate) places: Vec<u32>,
    /// The box round every centre.
    pub(crate) bounds: Bounds,
}

#[inline(always)]
pub(crate) fn item(center: Vec2, radius: f32, payload: f32) -> Item {
    f32x4::from([center.x, center.y, radius, payload])
}

#[inline(always)]
pub(crate) fn center_of(item: &Item) -> Vec2 {
    vec2(item.as_array()[0], item.as_array()[1])
}

#[inline(always)]
fn class_of(radius: f32) -> usize {
    (radius.to_bits() >> 23).wrapping_sub(100) as usize % CLASSES
}

#[inline(always)]
pub(crate) fn floor(values: f32x4) -> i32x4 {
    let whole = values.fast_trunc_int();
    whole + bytemuck::cast::<f32x4, i32x4>(whole.round_float().simd_gt(values))
}

/// The cells that a box's corners are in, for any grid that has `per_cell` cells to a unit.
#[inline(always)]
pub(crate) fn cells_of(bounds: Bounds, per_cell: Vec2) -> [IVec2; 2] {
    let scaled = bytemuck::cast::<_, f32x4>(bounds) * bytemuck::cast::<_, f32x4>([per_cell; 2]);
    bytemuck::cast(floor(scaled))
}

impl Level {
    /// Its cells are `stretch` times as tall as its largest circle, and as many times narrower.
    fn new(reach: f32, count: u32, base: u32, stretch: f32) -> Self {
        let cells = if count <= FEW { 1 } else { (count + count / 2).next_power_of_two().max(64) };
        let stride = ((cells as f32).sqrt() * 1.1 * stretch) as u32 | 1;
        Self {
            reach,
            per_cell: vec2(stretch, 1.0 / stretch) * (0.5 / (reach * WIDENING)),
            base,
            mask: cells - 1,
            stride,
            rows: cells / stride,
            count,
        }
    }

    /// The key of the cell that a circle's centre is in.
    #[inline(always)]
    pub(crate) fn key(&self, item: Item) -> u32 {
        let [x, y, ..] = floor(item * f32x4::from([self.per_cell.x, self.per_cell.y, 0.0, 0.0])).to_array();
        self.key_of(x, y)
    }

    /// The keys of the cells that four points are in.
    #[inline(always)]
    pub(crate) fn keys(&self, x: f32x4, y: f32x4) -> [u32; 4] {
        bytemuck::cast(self.keys_of(floor(x * self.per_cell.x), floor(y * self.per_cell.y)))
    }

    #[inline(always)]
    fn keys_of(&self, x: i32x4, y: i32x4) -> i32x4 {
        (x + y * self.stride as i32) & i32x4::splat(self.mask as i32)
    }

    #[inline(always)]
    fn key_of(&self, x: i32, y: i32) -> u32 {
        (x as u32).wrapping_add((y as u32).wrapping_mul(self.stride)) & self.mask
    }
}

/// The sorted circles, to be read four at a time.
#[derive(Clone, Copy)]
pub(crate) struct Columns<'a>([&'a [f32]; 3]);

impl Columns<'_> {
    #[inline(always)]
    fn four(&self, column: usize, place: usize) -> f32x4 {
        bytemuck::pod_read_unaligned(bytemuck::cast_slice(&self.0[column][place..place + 4]))
    }

    /// The x, y and radius of the eight circles from a place.
    #[inline(always)]
    pub(crate) fn load_eight<S: Simd>(&self, simd: S, place: usize) -> [f32x8<S>; 3] {
        let [x, y, radius] = self.0;
        let places = place..place + 8;
        [
            f32x8::from_slice(simd, &x[places.clone()]),
            f32x8::from_slice(simd, &y[places.clone()]),
            f32x8::from_slice(simd, &radius[places]),
        ]
    }

    /// The same for four.
    #[inline(always)]
    pub(crate) fn load(&self, place: usize) -> [f32x4; 3] {
        [self.four(0, place), self.four(1, place), self.four(2, place)]
    }
}

/// The least and the greatest of each part of some circles.
#[inline(always)]
fn extremes(first: Item, items: &[Item]) -> (Item, Item) {
    let ((blocks, rest), all) = (items.as_chunks::<4>(), (first, first));
    let widen =
        |(low, high): (Item, Item), (least, most): (Item, Item)| (low.fast_min(least), high.fast_max(most));
    let of_block = |&[a, b, c, d]: &[Item; 4]| widen(widen((a, a), (b, b)), widen((c, c), (d, d)));
    blocks.iter().map(of_block).chain(rest.iter().map(|item| (*item, *item))).fold(all, widen)
}

impl Grid {
    /// Builds it for searches, whose cost goes by the rows of cells that they cross. So its cells are tall and narrow.
    pub(crate) fn build(&mut self, items: &[Item]) {
        self.build_with(items, 2.0);
    }

    /// Builds it so that circles of one level touch only those in the cells next to their own.
    pub(crate) fn build_square(&mut self, items: &[Item]) {
        self.build_with(items, 1.0);
    }

    #[inline(never)]
    fn build_with(&mut self, items: &[Item], stretch: f32) {
        work::count(items.len());
        fastest(
            #[inline(always)]
            || self.rebuild(items, stretch),
        );
    }

    #[inline(always)]
    fn rebuild(&mut self, items: &[Item], stretch: f32) {
        self.levels.clear();
        self.items.resize(items.len().next_multiple_of(4) + PADDING, Item::ZERO);
        self.places.resize(items.len(), 0);
        let Some(&first) = items.first() else { return };
        let (low, high) = extremes(first, items);
        self.bounds = Bounds { min: center_of(&low), max: center_of(&high) };
        let (smallest, largest) = (low.as_array()[2], high.as_array()[2]);
        if largest <= 2.0 * smallest || items.len() <= FEW as usize {
            self.key_one_level(items, Level::new(largest, items.len() as u32, 0, stretch));
        } else {
            self.key_levels(items, stretch);
        }
        self.sort(items);
        self.fill_columns();
    }

    /// Leaves each circle's cell in `places`.
    #[inline(always)]
    fn key_one_level(&mut self, items: &[Item], level: Level) {
        self.levels.push(level);
        let ((cells, last_cells), (blocks, rest)) =
            (self.places.as_chunks_mut::<4>(), items.as_chunks::<4>());
        for (cells, block) in cells.iter_mut().zip(blocks) {
            let [x, y, ..] = f32x4::transpose(*block);
            *cells = level.keys(x, y);
        }
        last_cells.iter_mut().zip(rest).for_each(|(cell, item)| *cell = level.key(*item));
    }

    /// The same for mixed sizes. Each power of two of radius has a level, unless it can share the one before.
    #[inline(always)]
    fn key_levels(&mut self, items: &[Item], stretch: f32) {
        // Neighbours count into tables of their own, so that none waits for the last one's store.
        let mut tallies = [[(0, f32::MAX, 0.0); CLASSES]; 4];
        for (index, radius) in items.iter().map(|item| item.as_array()[2]).enumerate() {
            let (count, smallest, largest) = &mut tallies[index % 4][class_of(radius)];
            (*count, *smallest, *largest) =
                (*count + 1, lesser(radius, *smallest), greater(radius, *largest));
        }
        let sum = |a: (u32, f32, f32), b: (u32, f32, f32)| (a.0 + b.0, lesser(a.1, b.1), greater(a.2, b.2));
        let [a, b, c, d] = &tallies;
        let classes: [_; CLASSES] = std::array::from_fn(|at| sum(sum(a[at], b[at]), sum(c[at], d[at])));
        let (mut level_of, mut limit) = ([0; CLASSES], 0.0);
        for (class, &(count, smallest, largest)) in
            classes.iter().enumerate().filter(|(_, class)| class.0 > 0)
        {
            let shared = self.levels.pop_if(|_| largest <= limit);
            limit = if shared.is_some() { limit } else { 2.0 * smallest };
            let base = self.levels.last().map_or(0, |level| level.base + level.mask + 1);
            level_of[class] = self.levels.len();
            self.levels.push(Level::new(
                largest,
                count + shared.map_or(0, |level| level.count),
                base,
                stretch,
            ));
        }
        let level_of = |item: &Item| &self.levels[level_of[class_of(item.as_array()[2])]];
        let ((cells, last_cells), (blocks, rest)) =
            (self.places.as_chunks_mut::<4>(), items.as_chunks::<4>());
        for (cells, block) in cells.iter_mut().zip(blocks) {
            let ([x, y, ..], levels) = (f32x4::transpose(*block), each(block.each_ref(), level_of));
            let [per_x, per_y, stride, mask] = lanes(levels, |level| {
                [level.per_cell.x, level.per_cell.y, f32::from_bits(level.stride), f32::from_bits(level.mask)]
            });
            let [stride, mask]: [i32x4; 2] = bytemuck::cast([stride, mask]);
            let keys = (floor(x * per_x) + floor(y * per_y) * stride) & mask;
            *cells = bytemuck::cast(keys + i32x4::from(each(levels, |level| level.base as i32)));
        }
        for (cell, item) in last_cells.iter_mut().zip(rest) {
            *cell = level_of(item).base + level_of(item).key(*item);
        }
    }

    /// Turns the cells in `places` into places.
    #[inline(always)]
    fn sort(&mut self, items: &[Item]) {
        let cells = self.levels.last().map_or(0, |level| level.base + level.mask + 1) as usize;
        self.starts.clear();
        self.starts.resize((cells + 2).next_multiple_of(4), 0);
        // Counts go two places up, so that placing the circles leaves each cell's start in its own place.
        let (starts, sorted) = (&mut self.starts[..], &mut self.items[..]);
        // Each four are read before any is written, since a load may wait for the address of an earlier store.
        let (fours, rest) = self.places.as_chunks_mut::<4>();
        fours.iter().for_each(|&four| four.into_iter().for_each(|cell| starts[cell as usize + 2] += 1));
        rest.iter().for_each(|cell| starts[*cell as usize + 2] += 1);
        let mut total = 0;
        for block in starts.as_chunks_mut::<4>().0 {
            let [a, b, c, d] = *block;
            *block = [total + a, total + (a + b), total + (a + b + c), total + (a + b + (c + d))];
            total = block[3];
        }
        let mut take = |cell: u32| {
            let next = &mut starts[cell as usize + 1];
            std::mem::replace(next, *next + 1)
        };
        for four in &mut *fours {
            let [a, b, c, d] = *four;
            *four = [take(a), take(b), take(c), take(d)];
        }
        rest.iter_mut().for_each(|cell| *cell = take(*cell));
        let (blocks, last) = items.as_chunks::<4>();
        for (&four, &block) in fours.iter().zip(blocks) {
            (0..4).for_each(|lane| sorted[four[lane] as usize] = block[lane]);
        }
        rest.iter().zip(last).for_each(|(place, item)| sorted[*place as usize] = *item);
    }

    #[inline(always)]
    fn fill_columns(&mut self) {
        let blocks = self.items.as_chunks::<4>().0;
        self.columns.iter_mut().for_each(|column| column.resize(blocks.len(), f32x4::ZERO));
        let [xs, ys, radii] = &mut self.columns;
        for (((block, x), y), radius) in blocks.iter().zip(xs).zip(ys).zip(radii) {
            [*x, *y, *radius, _] = f32x4::transpose(*block);
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.places.len()
    }

    #[inline(always)]
    pub(crate) fn columns(&self) -> Columns<'_> {
        let floats = |column: usize| bytemuck::cast_slice(&self.columns[column][..self.columns[0].len()]);
        Columns([floats(0), floats(1), floats(2)])
    }

    /// The first places, to be moved, with their x and y as they were sorted.
    #[inline(always)]
    pub(crate) fn moving(&mut self, count: usize) -> (&mut [Item], [&[f32x4]; 2]) {
        (&mut self.items[..count], [&self.columns[0], &self.columns[1]])
    }

    /// The payload of the circle at a place, as the row number that it was given as.
    #[inline(always)]
    pub(crate) fn row_at(&self, place: usize) -> usize {
        self.items[place].as_array()[3] as u32 as usize
    }

    /// The places of all of a level's circles.
    pub(crate) fn span(&self, level: &Level) -> Range<usize> {
        let first = self.starts[level.base as usize] as usize;
        first..first + level.count as usize
    }
}
