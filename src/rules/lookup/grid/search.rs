//! Finding the circles of a grid that are in a box, near a circle or along a path.

use std::ops::Range;

use glam::{IVec2, Vec2};
use wide::f32x4;

use super::{Grid, Level, cells_of};
use crate::base::math::vector::{first_lanes, set_bits};
use crate::base::work;
use crate::model::rows::Bounds;

/// Searches reach this much further than asked, so that the caller's exact test has the last word.
pub(super) const SLACK: f32 = 1.001;

/// The rows of a box of cells, as runs of places.
pub(crate) struct Runs<'a> {
    starts: &'a [u32],
    mask: u32,
    stride: u32,
    key: u32,
    width: u32,
    rows: u32,
    /// How many cells of the last row wrapped round to the start of the table.
    wrapped: u32,
}

impl Iterator for Runs<'_> {
    type Item = Range<usize>;

    #[inline(always)]
    fn next(&mut self) -> Option<Range<usize>> {
        let (mut first, mut last) = (0, std::mem::take(&mut self.wrapped));
        if last == 0 {
            self.rows = self.rows.checked_sub(1)?;
            self.wrapped = (self.key + self.width).saturating_sub(self.mask + 1);
            (first, last) = (self.key, self.key + self.width - self.wrapped);
            self.key = (self.key + self.stride) & self.mask;
        }
        Some(self.starts[first as usize] as usize..self.starts[last as usize] as usize)
    }
}

impl Grid {
    /// Runs of places that hold, once each, all of a level's circles centred in a box.
    #[inline(always)]
    pub(crate) fn runs(&self, level: &Level, low: Vec2, high: Vec2) -> Runs<'_> {
        let (mask, stride, cells) = (level.mask, level.stride, level.mask + 1);
        let starts = &self.starts[level.base as usize..];
        let whole = Runs { starts, mask, stride, key: 0, width: cells, rows: 1, wrapped: 0 };
        if cells == 1 {
            return whole;
        }
        let (low, high) = (low.max(self.bounds.min), high.min(self.bounds.max));
        if low.cmpgt(high).any() {
            return Runs { rows: 0, ..whole };
        }
        let [IVec2 { x: left, y: bottom }, IVec2 { x: right, y: top }] =
            cells_of(Bounds { min: low, max: high }, level.per_cell);
        let (width, rows) = ((right - left + 1) as u32, (top - bottom + 1) as u32);
        // A box too large for the table would meet some keys twice, so it takes the level as one run.
        if width > stride || rows > level.rows {
            return whole;
        }
        Runs { key: level.key_of(left, bottom), width, rows, ..whole }
    }

    /// Visits the places of circles near a box that pass a test on x, y and radius. Each circle is
    /// taken to be `growth` times its size.
    #[inline(always)]
    fn search(
        &self,
        (low, high): (Vec2, Vec2),
        growth: f32,
        test: impl Fn([f32x4; 3]) -> f32x4,
        mut visit: impl FnMut(usize),
    ) {
        let columns = self.columns();
        for level in &self.levels {
            let margin = level.reach * growth;
            for run in self.runs(level, low - margin, high + margin) {
                let mut place = run.start;
                while place < run.end {
                    work::count(1);
                    let lanes = first_lanes(run.end - place);
                    for lane in set_bits(test(columns.load(place)).to_bitmask() & lanes) {
                        visit(place + lane);
                    }
                    place += 4;
                }
            }
        }
    }

    /// Visits at least every circle that, at `growth` times its size, touches a circle.
    #[inline(always)]
    pub(crate) fn near_circle(&self, center: Vec2, radius: f32, growth: f32, visit: impl FnMut(usize)) {
        let (radius, growth) = (radius * SLACK, growth * SLACK);
        let test = |[x, y, size]: [f32x4; 3]| {
            let (x, y, reach) = (x - center.x, y - center.y, size * growth + radius);
            (x * x + y * y).simd_le(reach * reach)
        };
        self.search((center - radius, center + radius), growth, test, visit);
    }

    /// Visits at least every circle that a moving circle touches.
    #[inline(always)]
    pub(crate) fn near_path(&self, start: Vec2, step: Vec2, radius: f32, visit: impl FnMut(usize)) {
        let (end, margin) = (start + step, radius * SLACK + (step.x.abs() + step.y.abs()) * 1e-5);
        let bounds = Bounds { min: start.min(end) - margin, max: start.max(end) + margin };
        self.near_path_within(bounds, (start, step, radius), 1.0, visit);
    }

    /// The same for the part of the path that is in a box, with each circle at `growth` times its size.
    #[inline(always)]
    pub(crate) fn near_path_within(
        &self,
        bounds: Bounds,
        (start, step, radius): (Vec2, Vec2, f32),
        growth: f32,
        visit: impl FnMut(usize),
    ) {
        let growth = growth * SLACK;
        let squared = step.length_squared();
        let per_squared = if squared > 1e-30 { step / squared } else { Vec2::ZERO };
        let radius = radius * SLACK + (step.x.abs() + step.y.abs()) * 1e-5;
        let test = |[x, y, size]: [f32x4; 3]| {
            let (x, y, reach) = (x - start.x, y - start.y, size * growth + radius);
            let along = (x * per_squared.x + y * per_squared.y).fast_max(f32x4::ZERO).fast_min(f32x4::ONE);
            let (x, y) = (x - along * step.x, y - along * step.y);
            (x * x + y * y).simd_le(reach * reach)
        };
        self.search((bounds.min, bounds.max), growth, test, visit);
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::super::{Item, center_of, item};
    use super::*;
    use crate::base::random::Rng;

    #[test]
    fn a_search_finds_each_touching_circle_once_whatever_the_sizes_and_spread() {
        let mut rng = Rng::new(7);
        for (count, spread, largest) in [(5, 50.0, 9.0), (40, 9e4, 9.0), (900, 400.0, 7.9), (900, 3e3, 300.0)]
        {
            let mut draw = |low: f32, high: f32| rng.range(low.into(), high.into()) as f32;
            let mut circle = |row: usize| {
                item(vec2(draw(-spread, spread), draw(-spread, spread)), draw(4.0, largest), row as f32)
            };
            let items: Vec<Item> = (0..count).map(&mut circle).collect();
            let mut grid = Grid::default();
            grid.build(&items);
            for round in 0..300 {
                let (center, radius) = (center_of(&circle(0)), spread * (round as f32 / 300.0).powi(3));
                let touches = |row: &usize| {
                    center_of(&items[*row]).distance(center) < radius + items[*row].as_array()[2]
                };
                let mut found = Vec::new();
                grid.near_circle(center, radius, 1.0, |place| found.push(grid.row_at(place)));
                found.retain(touches);
                found.sort_unstable();
                assert_eq!(found, (0..count).filter(touches).collect::<Vec<_>>());
            }
        }
    }
}
