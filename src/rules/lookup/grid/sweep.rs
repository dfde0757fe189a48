//! Sweeps moving circles through a grid, four at a time, for the first circle that each one meets.
//!
//! Eight places of each row of cells are tested whether it is full or empty, so few branches are hard to foresee.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, u32x8};
use wide::{f32x4, i32x4};

use super::search::SLACK;
use super::{Columns, Grid, Level, floor};
use crate::base::math::vector::each;
use crate::base::work;

/// Four circles, each moving along a straight path.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Paths {
    pub(crate) start: [f32x4; 2],
    /// Unit vectors.
    pub(crate) direction: [f32x4; 2],
    pub(crate) length: f32x4,
    pub(crate) radius: f32x4,
}

/// The first circle on each of four paths.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Firsts {
    /// How far the path goes before it meets one, which is negative if it starts inside. One past the path's
    /// length means none.
    pub(crate) distance: f32x4,
    /// The same for the second, by which a tie shows.
    pub(crate) runner_up: f32x4,
    pub(crate) payload: f32x4,
}

/// Eight of these, from some place on, rule out all but the first few of eight places.
static BEYOND: [f32; 16] = {
    const OUT: f32 = f32::INFINITY;
    [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, OUT, OUT, OUT, OUT, OUT, OUT, OUT, OUT]
};

/// One path, and `Firsts` among every eighth place that it has been tested against.
struct Probe<S: Simd> {
    simd: S,
    /// Its start, its direction and its radius.
    path: [f32x8<S>; 5],
    distance: f32x8<S>,
    runner_up: f32x8<S>,
    /// The first place of the eight that the nearest was among.
    places: u32x8<S>,
}

impl<S: Simd> Probe<S> {
    #[inline(always)]
    fn new(simd: S, paths: &Paths, lane: usize) -> Self {
        let all = |lanes: &f32x4| f32x8::splat(simd, lanes.as_array()[lane]);
        let Paths { start: [x, y], direction: [dx, dy], radius, .. } = paths;
        let (path, none) =
            ([all(x), all(y), all(dx), all(dy), all(radius)], f32x8::splat(simd, f32::INFINITY));
        Self { simd, path, distance: none, runner_up: none, places: u32x8::splat(simd, 0) }
    }

    /// `Paths::entry` and `Firsts::offer`, for the circles from one place up to another.
    #[inline(always)]
    fn test(&mut self, columns: Columns, mut place: u32, end: u32) {
        let (simd, [from_x, from_y, dx, dy, radius]) = (self.simd, self.path);
        loop {
            work::count(1);
            let [x, y, size] = columns.load_eight(simd, place as usize);
            let (x, y, reach) = (x - from_x, y - from_y, size + radius);
            let (along, aside) = (x * dx + y * dy, x * dy - y * dx);
            let half_chord = (reach * reach - aside * aside).sqrt();
            let least = f32x8::from_slice(simd, &BEYOND[8 - (end - place).min(8) as usize..][..8]);
            let entry = (-along)
                .max(least)
                .simd_lt(half_chord)
                .select(along - half_chord, f32x8::splat(simd, f32::INFINITY));
            self.places = entry.simd_lt(self.distance).select(u32x8::splat(simd, place), self.places);
            (self.runner_up, self.distance) =
                (self.runner_up.min(self.distance.max(entry)), self.distance.min(entry));
            place += 8;
            if place >= end {
                break;
            }
        }
    }

    /// Its findings in four lanes, with the bits of places for payloads.
    #[inline(always)]
    fn halved(&self) -> Firsts {
        let places = self.places + u32x8::from_fn(self.simd, |lane| lane as u32);
        let [distances, runners_up]: [[f32x4; 2]; 2] =
            bytemuck::cast([self.distance.to_array(), self.runner_up.to_array()]);
        let (payloads, runner_up): ([f32x4; 2], _) =
            (bytemuck::cast(places.to_array()), runners_up[0].fast_min(runners_up[1]));
        let mut half = Firsts { distance: distances[0], runner_up, payload: payloads[0] };
        half.offer(distances[1], payloads[1]);
        half
    }
}

impl Paths {
    /// The distance at which each path would enter the circle in its lane if it had no end, or infinity.
    #[inline(always)]
    fn entry(&self, [x, y, size]: [f32x4; 3]) -> f32x4 {
        let (x, y, reach, [dx, dy]) =
            (x - self.start[0], y - self.start[1], size + self.radius, self.direction);
        let (along, aside) = (x * dx + y * dy, x * dy - y * dx);
        // This is NaN for a miss and zero for a graze, and both fail the comparison.
        let half_chord = (reach * reach - aside * aside).sqrt();
        (-along).fast_max(f32x4::ZERO).simd_lt(half_chord).select(along - half_chord, f32x4::INFINITY)
    }
}

impl Firsts {
    pub(crate) const NONE: Self =
        Self { distance: f32x4::INFINITY, runner_up: f32x4::INFINITY, payload: f32x4::ZERO };

    #[inline(always)]
    fn offer(&mut self, distance: f32x4, payload: f32x4) {
        self.payload = distance.simd_lt(self.distance).select(payload, self.payload);
        self.runner_up = self.runner_up.fast_min(self.distance.fast_max(distance));
        self.distance = self.distance.fast_min(distance);
    }

    /// Brings each of four paths' findings into its own lane.
    #[inline(always)]
    fn gather([distances, runners_up, payloads]: [[f32x4; 4]; 3]) -> Self {
        let (distances, payloads) = (f32x4::transpose(distances), f32x4::transpose(payloads));
        let [a, b, c, d] = f32x4::transpose(runners_up);
        let runner_up = a.fast_min(b).fast_min(c.fast_min(d));
        let mut all = Self { distance: distances[0], runner_up, payload: payloads[0] };
        (1..4).for_each(|lane| all.offer(distances[lane], payloads[lane]));
        all
    }
}

impl Grid {
    /// Offers `firsts` at least every circle here that the paths meet, in the lanes of the mask `wanted`.
    #[inline(always)]
    pub(crate) fn sweep<S: Simd>(&self, simd: S, paths: &Paths, wanted: f32x4, firsts: &mut Firsts) {
        for level in &self.levels {
            if level.mask > 0 {
                self.sweep_cells(simd, level, paths, wanted, firsts);
                continue;
            }
            let half = paths.length * 0.5;
            let ([x, y], [dx, dy]) = (paths.start, paths.direction);
            for item in &self.items[self.span(level)] {
                let [at_x, at_y, size, payload] = each(item.to_array(), f32x4::splat);
                // A circle round the whole path rules most out.
                let (x, y, reach) =
                    (at_x - x - dx * half, at_y - y - dy * half, size + (paths.radius + half));
                let near = (x * x + y * y).simd_le(reach * reach * 1.002) & wanted;
                if near.any() {
                    firsts.offer(near.select(paths.entry([at_x, at_y, size]), f32x4::INFINITY), payload);
                }
            }
        }
    }

    /// The cells round each path: the key of the first, the width and the number of rows.
    #[inline(always)]
    fn cells_round(&self, level: &Level, paths: &Paths, wanted: f32x4) -> [i32x4; 3] {
        let margin = (paths.radius + level.reach) * SLACK + paths.length * 1e-5;
        let cells = |axis: usize| {
            let (start, step) = (paths.start[axis], paths.direction[axis] * paths.length);
            let low = start + (step.fast_min(f32x4::ZERO) - margin);
            let high = start + (step.fast_max(f32x4::ZERO) + margin);
            let low = low.fast_max(f32x4::splat(self.bounds.min[axis]));
            let high = high.fast_min(f32x4::splat(self.bounds.max[axis]));
            let first = floor(low * level.per_cell[axis]);
            (first, floor(high * level.per_cell[axis]) - first + 1, low.simd_le(high))
        };
        let ((left, width, across), (bottom, rows, up)) = (cells(0), cells(1));
        let touches: i32x4 = bytemuck::cast(across & up & wanted);
        // A box too large for the table would meet some keys twice, so it takes the level as one run.
        let whole =
            width.simd_gt(i32x4::splat(level.stride as i32)) | rows.simd_gt(i32x4::splat(level.rows as i32));
        [
            level.keys_of(left, bottom) & !whole,
            whole.select(i32x4::splat(level.mask as i32 + 1), width),
            whole.select(i32x4::ONE, rows) & touches,
        ]
    }

    #[inline(always)]
    fn sweep_cells<S: Simd>(
        &self,
        simd: S,
        level: &Level,
        paths: &Paths,
        wanted: f32x4,
        firsts: &mut Firsts,
    ) {
        let [keys, widths, rows] = self.cells_round(level, paths, wanted);
        let most_rows = rows.reduce_max();
        if most_rows == 0 {
            return;
        }
        let (columns, mask, stride) = (self.columns(), level.mask as usize, level.stride as usize);
        let (starts, mut found) = (&self.starts[level.base as usize..][..=mask + 1], [[f32x4::ZERO; 4]; 3]);
        for (lane, key) in keys.as_array().iter().enumerate() {
            let mut probe = Probe::new(simd, paths, lane);
            let (mut key, width) = (*key as usize & mask, widths.as_array()[lane] as u32 as usize);
            for row in 0..most_rows {
                let end = key + select_unpredictable(row < rows.as_array()[lane], width, 0);
                if end <= mask + 1 {
                    probe.test(columns, starts[key], starts[end]);
                } else {
                    // The row wraps round the end of the table.
                    for [from, to] in [[key, mask + 1], [0, end - mask - 1]] {
                        probe.test(columns, starts[from], starts[to]);
                    }
                }
                key = (key + stride) & mask;
            }
            let half = probe.halved();
            [found[0][lane], found[1][lane], found[2][lane]] = [half.distance, half.runner_up, half.payload];
        }
        let Firsts { distance, runner_up, payload } = Firsts::gather(found);
        let places: [u32; 4] = bytemuck::cast(payload);
        firsts.offer(distance, each(places, |place| self.items[place as usize].as_array()[3]).into());
        firsts.runner_up = firsts.runner_up.fast_min(runner_up);
    }
}

#[cfg(test)]
mod tests {
    use glam::{Vec2, vec2};

    use super::super::{Item, center_of, item};
    use super::*;
    use crate::base::cpu::baseline;
    use crate::base::random::Rng;

    /// Where a path enters a circle, in `f64` and by the quadratic formula.
    fn entry(item: &Item, start: Vec2, direction: Vec2, length: f32) -> Option<f64> {
        let (offset, reach) = ((start - center_of(item)).as_dvec2(), 3.0 + f64::from(item.as_array()[2]));
        let half = offset.dot(direction.as_dvec2().normalize());
        let root = (half * half - offset.length_squared() + reach * reach).sqrt();
        (root - half > 0.0 && -half - root <= f64::from(length)).then_some(-half - root)
    }

    #[test]
    fn the_first_circle_on_each_path_is_the_one_that_brute_force_finds() {
        let mut rng = Rng::new(11);
        let mut draw = |most: f64| vec2(rng.range(-most, most) as f32, rng.range(-most, most) as f32);
        for (count, spread) in [(7, 40.0), (40, 300.0), (600, 60.0), (600, 500.0), (600, 5000.0)] {
            let items: Vec<Item> =
                (0..count).map(|row| item(draw(spread), [5.0, 7.0, 30.0][row % 3], row as f32)).collect();
            let (mut grid, mut met) = (Grid::default(), 0);
            grid.build(&items);
            for round in 0..300 {
                let starts = [(); 4].map(|()| draw(1.1 * spread));
                let directions = [(); 4].map(|()| draw(1.0).normalize());
                let mut lengths = [0.0, 15.0, 200.0, 9000.0];
                lengths.rotate_left(round % 4);
                let axes = |points: [Vec2; 4]| [0, 1].map(|axis| points.map(|point| point[axis]).into());
                let (start, direction, radius) = (axes(starts), axes(directions), f32x4::splat(3.0));
                let mut firsts = Firsts::NONE;
                let wanted = f32x4::from([0.0, 1.0, 2.0, 3.0]).simd_ne(f32x4::splat((round % 5) as f32));
                grid.sweep(
                    baseline(),
                    &Paths { start, direction, length: lengths.into(), radius },
                    wanted,
                    &mut firsts,
                );
                for lane in 0..4 {
                    let entry = |item: &Item| entry(item, starts[lane], directions[lane], lengths[lane]);
                    let mut entries: Vec<f64> =
                        items.iter().filter_map(entry).filter(|_| lane != round % 5).collect();
                    entries.sort_by(f64::total_cmp);
                    let found = [firsts.distance, firsts.runner_up].map(|lanes| lanes.as_array()[lane]);
                    for (index, found) in found.into_iter().enumerate() {
                        let found = if found > lengths[lane] { f32::INFINITY } else { found };
                        let expected = entries.get(index).map_or(f32::INFINITY, |entry| *entry as f32);
                        assert!(found == expected || (found - expected).abs() < 0.05, "{found} {expected}");
                    }
                    if let Some(first) = entries.first() {
                        let named = entry(&items[firsts.payload.as_array()[lane] as usize]).unwrap();
                        assert!(named - first < 0.05);
                        met += 1;
                    }
                }
            }
            assert!(met > 20, "{met} of {count} in {spread}");
        }
    }
}
