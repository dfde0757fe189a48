//! Draws that need no generator, for effects. The simulation never uses them.

use once_cell::sync::Lazy;
use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicU64, Ordering};

use super::rng::{Rng, SPLIT_MIX_STEP, split_mix};

/// The library's one mutable global. `RandomState` has the system's entropy where there is any,
/// and needs no import on bare WebAssembly, where there is none.
static STATE: Lazy<AtomicU64> = Lazy::new(|| AtomicU64::new(RandomState::new().hash_one(0_u8)));

/// Mixes the host's entropy into the unseeded draws. Bare WebAssembly has no other source, and
/// without this call it repeats the same draws on every run.
pub fn rand_stir(entropy: u64) {
    STATE.fetch_add(split_mix(entropy), Ordering::Relaxed);
}

/// 32 unseeded bits, such as a seed for a new run.
pub fn rand_u32() -> u32 {
    (split_mix(STATE.fetch_add(SPLIT_MIX_STEP, Ordering::Relaxed)) >> 32) as u32
}

fn fresh() -> Rng {
    Rng::new(rand_u32())
}

/// An unseeded draw in [0, 1).
pub fn rand() -> f64 {
    fresh().next_f64()
}

/// [`Rng::to`], unseeded.
pub fn rand_to(max: f64) -> f64 {
    fresh().to(max)
}

/// [`Rng::range`], unseeded.
pub fn rand_range(min: f64, max: f64) -> f64 {
    fresh().range(min, max)
}

/// [`Rng::int`], unseeded.
pub fn rand_int(min: i32, max: i32) -> i32 {
    fresh().int(min, max)
}

/// [`Rng::weighted_pick`], unseeded.
pub fn weighted_pick(weights: &[f64]) -> Option<usize> {
    fresh().weighted_pick(weights)
}
