//! The nearest of many targets, for many seekers at once.
//!
//! The seekers are halved again and again. Each half keeps only the targets that could be nearest to some point of its
//! box, so a far army is soon down to its front rank, and a mixed one to the neighbours.

use std::hint::select_unpredictable;
use std::ops::Range;

use glam::Vec2;
use wide::f32x4;

use super::grid::{Item, center_of, extremes, item};
use crate::base::cpu::fastest;
use crate::base::math::vector::{each, first_lanes, set_bits};
use crate::base::work;
use crate::state::Mover;

/// A box is not halved once it has this few seekers, or this few targets.
const FEW_SEEKERS: usize = 24;
const FEW_TARGETS: usize = 16;
const DEEPEST: usize = 48;
/// Further than any target, and still finite when squared.
const FAR: f32 = 1e18;

/// Working memory. Nothing in it lasts from one search to the next.
#[derive(Debug, Default)]
pub(crate) struct Pairing {
    /// Each with its row as its payload.
    pub(crate) targets: Vec<Item>,
    /// Each with any payload.
    pub(crate) seekers: Vec<Item>,
}

impl Pairing {
    /// Gives each seeker's payload, with the position of the target that `Lookup::nearest` would find for it. There must
    /// be a target.
    #[inline(always)]
    pub(crate) fn find(&mut self, movers: &[Mover], mut found: impl FnMut(usize, Vec2)) {
        self.targets.resize(self.targets.len().next_multiple_of(4), item(Vec2::splat(FAR), 0.0, 0.0));
        let mut stack = [const { (0..0, 0) }; DEEPEST];
        stack[0] = (0..self.seekers.len(), self.targets.len());
        let mut depth = usize::from(!self.seekers.is_empty());
        fastest(
            #[inline(always)]
            || {
                while depth > 0 {
                    depth -= 1;
                    let (Range { start, end }, count) = stack[depth].clone();
                    let seekers = &mut self.seekers[start..end];
                    let (low, high) = extremes(seekers[0], seekers);
                    let (low, high) = (center_of(&low), center_of(&high));
                    let count = narrow(&mut self.targets[..count], low, high);
                    let is_large = seekers.len() > FEW_SEEKERS && count > FEW_TARGETS && depth + 2 <= DEEPEST;
                    let cut = start + if is_large { halve(seekers, low, high) } else { 0 };
                    if cut > start && cut < end {
                        (stack[depth], stack[depth + 1]) = ((start..cut, count), (cut..end, count));
                        depth += 2;
                    } else {
                        try_all(movers, seekers, &self.targets[..count], &mut found);
                    }
                }
            },
        );
    }
}

/// Brings to the front all targets that may be nearest to a point of a box, and says how many, rounded up to a four.
#[inline(always)]
fn narrow(targets: &mut [Item], low: Vec2, high: Vec2) -> usize {
    work::count(2 * targets.len());
    let middle = (low + high) * 0.5;
    let half = (high - middle).max(middle - low);
    let offsets = |block: [Item; 4]| {
        let [x, y, ..] = f32x4::transpose(block);
        let (x, y) = (x - middle.x, y - middle.y);
        [x, y, x * x + y * y]
    };
    let mut best = [f32x4::INFINITY; 3];
    for block in targets.as_chunks::<4>().0 {
        let [x, y, squared] = offsets(*block);
        let is_nearer = squared.simd_lt(best[2]);
        best = [is_nearer.select(x, best[0]), is_nearer.select(y, best[1]), squared.fast_min(best[2])];
    }
    let [xs, ys, squares] = best.map(f32x4::to_array);
    let lane = (1..4).fold(0, |best, lane| select_unpredictable(squares[lane] < squares[best], lane, best));
    // The margins are many times the rounding of any distance that is compared later.
    let (most, mut kept) = (squares[lane] + 1e-5 * half.length_squared(), 0);
    for first in (0..targets.len()).step_by(4) {
        let block = each([0, 1, 2, 3], |lane| targets[first + lane]);
        let [x, y, squared] = offsets(block);
        // This is the most that it gains on the one that is nearest to the middle, in any corner.
        let gain = (x - xs[lane]).abs() * (2.0 * half.x) + (y - ys[lane]).abs() * (2.0 * half.y);
        let may_win = (squared * (1.0 - 1e-5)).simd_le(gain + most).to_bitmask();
        if may_win != 0 {
            for (lane, target) in block.into_iter().enumerate() {
                targets[first + lane] = targets[kept];
                targets[kept] = target;
                kept += (may_win >> lane & 1) as usize;
            }
        }
    }
    kept.next_multiple_of(4)
}

/// Brings to the front the seekers in the lower half of their box's longer side, and says how many.
#[inline(always)]
fn halve(seekers: &mut [Item], low: Vec2, high: Vec2) -> usize {
    work::count(seekers.len());
    let axis = usize::from(high.y - low.y > high.x - low.x);
    let (middle, mut kept) = ((low[axis] + high[axis]) * 0.5, 0);
    for index in 0..seekers.len() {
        let is_lower = seekers[index].as_array()[axis] < middle;
        seekers.swap(index, kept);
        kept += usize::from(is_lower);
    }
    kept
}

#[inline(always)]
fn try_all(movers: &[Mover], seekers: &[Item], targets: &[Item], found: &mut impl FnMut(usize, Vec2)) {
    work::count(seekers.len().div_ceil(4) * targets.len());
    for four in seekers.chunks(4) {
        let [x, y, _, payloads] = f32x4::transpose(each([0, 1, 2, 3], |lane| four[lane.min(four.len() - 1)]));
        let (mut best, mut second, mut places, mut place) =
            (f32x4::INFINITY, f32x4::INFINITY, f32x4::ZERO, f32x4::ZERO);
        for target in targets {
            let (dx, dy) = (x - target.as_array()[0], y - target.as_array()[1]);
            let squared = dx * dx + dy * dy;
            places = squared.simd_lt(best).select(place, places);
            (best, second) = (best.fast_min(squared), second.fast_min(best.fast_max(squared)));
            place += f32x4::ONE;
        }
        let mut places = places.fast_trunc_int().to_array();
        for lane in set_bits(best.simd_eq(second).to_bitmask() & first_lanes(four.len())) {
            places[lane % 4] = break_tie(movers, center_of(&four[lane]), targets) as i32;
        }
        for (payload, place) in payloads.fast_trunc_int().to_array().into_iter().zip(places) {
            found(payload as usize, center_of(&targets[place as usize]));
        }
    }
}

#[cold]
#[inline(never)]
fn break_tie(movers: &[Mover], seeker: Vec2, targets: &[Item]) -> usize {
    let rank = |place: &usize| {
        let target = &targets[*place];
        (center_of(target).distance_squared(seeker).to_bits(), movers[target.as_array()[3] as usize].id)
    };
    (0..targets.len()).min_by_key(rank).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;
    use crate::base::ActorId;
    use crate::base::random::Rng;

    #[test]
    fn each_seeker_gets_the_target_that_brute_force_finds_with_ties_to_the_least_id() {
        let mut rng = Rng::new(5);
        // How many of each, how far they spread, how far apart the two sides are, and the lattice that they stand on.
        for (count, spread, apart, step) in [
            (1, 10.0, 0.0, 0.01),
            (37, 100.0, 50.0, 0.01),
            (700, 500.0, 0.0, 0.01),
            (700, 500.0, 3000.0, 0.01),
            (700, 300.0, 9e5, 0.01),
            (700, 200.0, 100.0, 20.0),
            (200, 1.0, 40.0, 20.0),
        ] {
            let mut draw = |shift: f32| {
                let mut part = || (rng.range(-spread, spread) as f32 / step).round() * step;
                vec2(part() + shift, part())
            };
            let id = |row: u64| ActorId { bits: row * 7919 % 10_007 };
            let movers: Vec<Mover> = (0..count)
                .map(|row| Mover { position: draw(apart), id: id(row), ..Mover::default() })
                .collect();
            let seekers: Vec<Vec2> = (0..count).map(|_| draw(0.5 * step)).collect();
            let numbered = |(index, point): (usize, Vec2)| item(point, 0.0, index as f32);
            let mut pairing = Pairing {
                targets: movers.iter().map(|mover| mover.position).enumerate().map(numbered).collect(),
                seekers: seekers.iter().copied().enumerate().map(numbered).collect(),
            };
            let mut found = vec![Vec2::NAN; seekers.len()];
            pairing.find(&movers, |seeker, target| found[seeker] = target);
            for (seeker, found) in seekers.iter().zip(found) {
                let rank = |mover: &&Mover| (mover.position.distance_squared(*seeker).to_bits(), mover.id);
                assert_eq!(found, movers.iter().min_by_key(rank).unwrap().position);
            }
        }
    }
}
