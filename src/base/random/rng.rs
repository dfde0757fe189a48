//! The seeded generator, the weighted pick, and seeds for chunks.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use crate::base::math::lerp;

/// A Mulberry32 generator. Copy it to save it. It is not for secrets.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
pub struct Rng {
    /// The whole state. The seed is the first state, and any value will do.
    #[cfg_attr(api, holds(bits))]
    pub state: u32,
}

impl Rng {
    /// A generator that starts from `seed`.
    pub const fn new(seed: u32) -> Self {
        Self { state: seed }
    }

    /// The next 32 bits.
    #[inline]
    pub fn next_u32(&mut self) -> u32 {
        self.state = self.state.wrapping_add(0x6D2B_79F5);
        let mut bits = self.state;
        bits = (bits ^ (bits >> 15)).wrapping_mul(bits | 1);
        bits ^= bits.wrapping_add((bits ^ (bits >> 7)).wrapping_mul(bits | 61));
        bits ^ (bits >> 14)
    }

    /// The next 32 bits divided by 2³², so in [0, 1).
    #[inline]
    pub fn next_f64(&mut self) -> f64 {
        f64::from(self.next_u32()) / 4_294_967_296.0
    }

    /// A draw in [0, 1) from the top 24 bits. Narrowing `next_f64` instead could round up to 1.
    #[inline]
    pub fn next_f32(&mut self) -> f32 {
        (self.next_u32() >> 8) as f32 / 16_777_216.0
    }

    /// A draw from 0 up to `max`.
    #[inline]
    pub fn to(&mut self, max: f64) -> f64 {
        self.next_f64() * max
    }

    /// A draw from `min` up to `max`.
    #[inline]
    pub fn range(&mut self, min: f64, max: f64) -> f64 {
        lerp(min, max, self.next_f64())
    }

    /// A whole number from `min` to `max`, both included. The ends may come in either order.
    #[inline]
    pub fn int(&mut self, min: i32, max: i32) -> i32 {
        let choices = u64::from(min.abs_diff(max)) + 1;
        min.min(max).wrapping_add_unsigned(((u64::from(self.next_u32()) * choices) >> 32) as u32)
    }

    /// An index, chosen in proportion to its weight, or `None` if there are no weights. If their sum
    /// is not above zero, it is the first and nothing is drawn.
    pub fn weighted_pick(&mut self, weights: &[f64]) -> Option<usize> {
        self.pick_among(weights.iter().copied().enumerate())
    }

    /// The weighted pick, over `(index, weight)` pairs.
    pub(crate) fn pick_among(
        &mut self,
        choices: impl Iterator<Item = (usize, f64)> + Clone,
    ) -> Option<usize> {
        let sum: f64 = choices.clone().map(|(_, weight)| weight).sum();
        if sum <= 0.0 || sum.is_nan() {
            return choices.map(|(index, _)| index).next();
        }
        let roll = self.to(sum);
        let (mut total, mut last_positive) = (0.0, None);
        for (index, weight) in choices {
            total += weight;
            // Strictly more, so that a roll of exactly 0 passes over leading weights of 0.
            if total > roll {
                return Some(index);
            }
            if weight > 0.0 {
                last_positive = Some(index);
            }
        }
        last_positive
    }
}

/// The classic seed of a chunk. Many mirrored chunks, such as (1, 1) and (-1, -1), share one, so
/// new games should use [`mixed_chunk_seed`].
pub fn chunk_seed(world_seed: u32, cx: i32, cy: i32) -> u32 {
    world_seed.wrapping_mul(73_856_093)
        ^ cx.cast_unsigned().wrapping_mul(19_349_663)
        ^ cy.cast_unsigned().wrapping_mul(83_492_791)
}

/// A seed for a chunk in which every bit depends on every bit of the input.
pub fn mixed_chunk_seed(world_seed: u32, cx: i32, cy: i32) -> u32 {
    let chunk = (u64::from(cx.cast_unsigned()) << 32) | u64::from(cy.cast_unsigned());
    (split_mix(split_mix(world_seed.into()) ^ chunk) >> 32) as u32
}

/// What SplitMix64 adds to its state for each output.
pub(super) const SPLIT_MIX_STEP: u64 = 0x9E37_79B9_7F4A_7C15;

/// The first output of SplitMix64 from `state`.
pub(super) fn split_mix(state: u64) -> u64 {
    let mut bits = state.wrapping_add(SPLIT_MIX_STEP);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}
