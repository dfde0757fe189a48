//! The nearest of many targets, for many seekers at once.
//!
//! The seekers are halved again and again. Each half keeps only the targets that could be nearest to some point of its
//! box, so a far army is soon down to its front rank, and a mixed one to the neighbours.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, mask32x8};
use glam::{Vec2, vec2};

use crate::base::cpu::widest;
use crate::base::work;

/// A box is not halved once it has this few seekers, or this few targets.
const FEW_SEEKERS: usize = 40;
const FEW_TARGETS: usize = 16;
const DEEPEST: usize = 48;
/// Further than any target, and still finite when squared.
const FAR: f32 = 1e18;

/// Columns of numbers, with space past their ends for loads and stores of eight.
#[derive(Debug)]
struct Table<const WIDTH: usize>([Vec<f32>; WIDTH]);

impl<const WIDTH: usize> Default for Table<WIDTH> {
    fn default() -> Self {
        Self([const { Vec::new() }; WIDTH])
    }
}

impl<const WIDTH: usize> Table<WIDTH> {
    #[inline(always)]
    fn make_space(&mut self, rows: usize) {
        if self.0[0].len() < rows + 8 {
            self.0.iter_mut().for_each(|column| column.resize(rows + 8, 0.0));
        }
    }

    /// Writes rows from the first on, and says how many.
    #[inline(always)]
    fn fill(&mut self, rows: impl Iterator<Item = [f32; WIDTH]>) -> usize {
        rows.fold(0, |count, row| {
            self.make_space(count + 1);
            self.0.iter_mut().zip(row).for_each(|(column, number)| column[count] = number);
            count + 1
        })
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, column: usize, row: usize) -> f32x8<S> {
        f32x8::from_slice(simd, &self.0[column][row..row + 8])
    }

    /// Writes the lanes of a mask from a row on, and says how many.
    #[inline(always)]
    fn keep<S: Simd>(&mut self, row: usize, numbers: [f32x8<S>; WIDTH], mask: mask32x8<S>) -> usize {
        for (column, numbers) in self.0.iter_mut().zip(numbers) {
            numbers.compress(mask).store_slice(&mut column[row..row + 8]);
        }
        mask.to_bitmask().count_ones() as usize
    }
}

/// Working memory. Nothing in it lasts from one search to the next.
#[derive(Debug, Default)]
pub(crate) struct Pairing {
    /// Their x and y. Each box's are after those of the box that it is half of, and end in a whole eight.
    targets: Table<2>,
    /// Their x, y and number.
    seekers: Table<3>,
    upper: Table<3>,
}

impl Pairing {
    /// Writes the nearest target at each seeker's number in `found`: the first, of any that are as near. There must be one.
    #[inline(always)]
    pub(crate) fn find(
        &mut self,
        seekers: impl Iterator<Item = (u32, Vec2)>,
        targets: impl Iterator<Item = Vec2>,
        found: &mut [Vec2],
    ) {
        let seekers = self.seekers.fill(seekers.map(|(number, at)| [at.x, at.y, number as f32]));
        let targets = self.targets.fill(targets.map(|at| at.to_array()));
        self.upper.make_space(seekers);
        let targets = self.close(0..targets);
        widest!(simd => self.search(simd, 0..seekers, targets.clone(), found));
    }

    /// Fills a list of targets up to a whole eight.
    #[inline(always)]
    fn close(&mut self, Range { start, end }: Range<usize>) -> Range<usize> {
        self.targets.0.iter_mut().for_each(|column| column[end..end + 8].fill(FAR));
        start..end
    }

    #[inline(always)]
    fn search<S: Simd>(&mut self, simd: S, seekers: Range<usize>, targets: Range<usize>, found: &mut [Vec2]) {
        let mut stack = [const { (0..0, 0..0) }; DEEPEST];
        let mut depth = usize::from(!seekers.is_empty());
        stack[0] = (seekers, targets);
        while depth > 0 {
            depth -= 1;
            let (seekers, targets) = stack[depth].clone();
            let (low, high) = self.bounds(simd, seekers.clone());
            let targets = self.narrow(simd, targets, low, high);
            let is_large = seekers.len() > FEW_SEEKERS && targets.len() > FEW_TARGETS && depth + 2 <= DEEPEST;
            let cut = if is_large { self.halve(simd, seekers.clone(), low, high) } else { seekers.start };
            if cut > seekers.start && cut < seekers.end {
                (stack[depth], stack[depth + 1]) =
                    ((seekers.start..cut, targets.clone()), (cut..seekers.end, targets));
                depth += 2;
            } else {
                self.try_all(simd, seekers, targets, found);
            }
        }
    }

    #[inline(always)]
    fn bounds<S: Simd>(&self, simd: S, seekers: Range<usize>) -> (Vec2, Vec2) {
        let mut sides = [(0.0, 0.0); 2];
        for (axis, sides) in sides.iter_mut().enumerate() {
            let first = f32x8::splat(simd, self.seekers.0[axis][seekers.start]);
            let (mut low, mut high) = (first, first);
            for row in seekers.clone().step_by(8) {
                let part =
                    first_lanes(simd, seekers.end - row).select(self.seekers.load(simd, axis, row), first);
                (low, high) = (low.min(part), high.max(part));
            }
            *sides = (low.reduce_min(), high.reduce_max());
        }
        (vec2(sides[0].0, sides[1].0), vec2(sides[0].1, sides[1].1))
    }

    /// Lists, in order, all of some targets that may be nearest to a point of a box.
    #[inline(always)]
    fn narrow<S: Simd>(&mut self, simd: S, targets: Range<usize>, low: Vec2, high: Vec2) -> Range<usize> {
        work::count(targets.len() / 4);
        let (middle, start) = ((low + high) * 0.5, targets.end + 8);
        let half = (high - middle).max(middle - low);
        self.targets.make_space(start + targets.len() + 8);
        let [mut least, mut at_x, mut at_y] = [f32x8::splat(simd, f32::INFINITY); 3];
        for row in targets.clone().step_by(8) {
            let (x, y) =
                (self.targets.load(simd, 0, row) - middle.x, self.targets.load(simd, 1, row) - middle.y);
            let squared = x * x + y * y;
            let is_nearer = squared.simd_lt(least);
            (least, at_x, at_y) = (least.min(squared), is_nearer.select(x, at_x), is_nearer.select(y, at_y));
        }
        let lane = least.simd_eq(least.reduce_min()).to_bitmask().trailing_zeros() as usize % 8;
        // The margins are many times the rounding of any distance that is compared later.
        let (most, nearest, mut end) =
            (least[lane] + 1e-5 * half.length_squared(), vec2(at_x[lane], at_y[lane]), start);
        for row in targets.step_by(8) {
            let target = [self.targets.load(simd, 0, row), self.targets.load(simd, 1, row)];
            let (x, y) = (target[0] - middle.x, target[1] - middle.y);
            // This is the most that it gains, in any corner, on the one that is nearest to the middle.
            let gain = (x - nearest.x).abs() * (2.0 * half.x) + (y - nearest.y).abs() * (2.0 * half.y);
            end += self.targets.keep(end, target, ((x * x + y * y) * (1.0 - 1e-5)).simd_le(gain + most));
        }
        self.close(start..end)
    }

    /// Brings to the front the seekers in the lower half of their box's longer side, and says where those end.
    #[inline(always)]
    fn halve<S: Simd>(&mut self, simd: S, seekers: Range<usize>, low: Vec2, high: Vec2) -> usize {
        work::count(seekers.len() / 8);
        let axis = usize::from(high.y - low.y > high.x - low.x);
        let (middle, mut cut, mut uppers) = ((low[axis] + high[axis]) * 0.5, seekers.start, 0);
        let after = [0, 1, 2].map(|column| self.seekers.load(simd, column, seekers.end));
        for row in seekers.clone().step_by(8) {
            let load = |column: usize| self.seekers.load(simd, column, row);
            let (eight, own) = ([load(0), load(1), load(2)], first_lanes(simd, seekers.end - row));
            let is_lower = load(axis).simd_lt(middle);
            uppers += self.upper.keep(uppers, eight, own & !is_lower);
            cut += self.seekers.keep(cut, eight, own & is_lower);
        }
        for ((column, upper), after) in self.seekers.0.iter_mut().zip(&self.upper.0).zip(after) {
            column[cut..seekers.end].copy_from_slice(&upper[..uppers]);
            after.store_slice(&mut column[seekers.end..seekers.end + 8]);
        }
        cut
    }

    #[inline(always)]
    fn try_all<S: Simd>(&self, simd: S, seekers: Range<usize>, targets: Range<usize>, found: &mut [Vec2]) {
        work::count(seekers.len().div_ceil(8) * targets.len());
        let (xs, ys) = (&self.targets.0[0][targets.clone()], &self.targets.0[1][targets]);
        for row in seekers.clone().step_by(8) {
            let (x, y) = (self.seekers.load(simd, 0, row), self.seekers.load(simd, 1, row));
            let [mut least, mut at_x, mut at_y] = [f32x8::splat(simd, f32::INFINITY); 3];
            for (&to_x, &to_y) in xs.iter().zip(ys) {
                let (to_x, to_y) = (f32x8::splat(simd, to_x), f32x8::splat(simd, to_y));
                let squared = (to_x - x) * (to_x - x) + (to_y - y) * (to_y - y);
                let is_nearer = squared.simd_lt(least);
                (least, at_x, at_y) =
                    (least.min(squared), is_nearer.select(to_x, at_x), is_nearer.select(to_y, at_y));
            }
            for (lane, number) in self.seekers.0[2][row..seekers.end].iter().take(8).enumerate() {
                found[*number as i32 as usize] = vec2(at_x[lane], at_y[lane]);
            }
        }
    }
}

#[inline(always)]
fn first_lanes<S: Simd>(simd: S, count: usize) -> mask32x8<S> {
    f32x8::from_fn(simd, |lane| lane as f32).simd_lt(count as i32 as f32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Rng;

    #[test]
    fn each_seeker_gets_the_first_of_the_targets_that_brute_force_finds_nearest() {
        let (mut rng, mut pairing) = (Rng::new(5), Pairing::default());
        // How many of each, how far they spread, how far apart the two sides are, and the lattice that they stand on.
        for (count, spread, apart, step) in [
            (1, 10.0, 0.0, 0.01),
            (700, 500.0, 0.0, 0.01),
            (57, 100.0, 50.0, 0.01),
            (700, 500.0, 3000.0, 0.01),
            (700, 300.0, 9e5, 0.01),
            (700, 200.0, 100.0, 20.0),
            (200, 1.0, 40.0, 20.0),
        ] {
            let mut draw = |shift: f32| {
                let mut part = || (rng.range(-spread, spread) as f32 / step).round() * step;
                vec2(part() + shift, part())
            };
            let targets: Vec<Vec2> = (0..count).map(|_| draw(apart)).collect();
            let seekers: Vec<Vec2> = (0..count).map(|_| draw(0.5 * step)).collect();
            let mut found = vec![Vec2::NAN; count];
            pairing.find((0..).zip(seekers.iter().copied()), targets.iter().copied(), &mut found);
            for (seeker, found) in seekers.iter().zip(found) {
                let nearest = targets.iter().min_by_key(|target| target.distance_squared(*seeker).to_bits());
                assert_eq!(Some(&found), nearest);
            }
        }
    }
}
