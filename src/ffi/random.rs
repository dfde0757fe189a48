//! Seeded and unseeded draws in C.

use super::guard::call;
use super::memory::{answer, give, value, values};
use super::status::StkError;
use crate::base::Result;
use crate::base::random::{self, Rng};

/// The index that a pick gives when there is nothing to pick from.
pub const NO_ENTRY: u32 = 0xFFFF_FFFF;

pub(super) fn index_or_none(index: Option<usize>) -> u32 {
    index.map_or(NO_ENTRY, |index| index as u32)
}

/// Draws from the caller's generator. A null one gives zero.
unsafe fn draw<T: Default>(rng: *mut Rng, with: impl FnOnce(&mut Rng) -> T) -> T {
    // SAFETY: passed on from the caller.
    unsafe { advance(rng, |rng| Ok(with(rng))) }.unwrap_or_default()
}

/// Runs `body` on the caller's generator, which moves on only if that succeeds.
pub(super) unsafe fn advance<T>(rng: *mut Rng, body: impl FnOnce(&mut Rng) -> Result<T>) -> Result<T> {
    // SAFETY: the caller's contract makes `rng` readable and writable unless it is null.
    unsafe {
        let mut copy = value("rng", rng)?;
        let result = body(&mut copy)?;
        give(rng, copy);
        Ok(result)
    }
}

/// The next 32 bits divided by 2^32, so in [0, 1). This and the draws below give 0 for a null `rng`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_rng_next(#[cfg_attr(api, one, updated, nullable)] rng: *mut Rng) -> f64 {
    // SAFETY: the caller's contract covers `rng`.
    unsafe { draw(rng, Rng::next_f64) }
}

/// The next 32 bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_rng_next_u32(#[cfg_attr(api, one, updated, nullable)] rng: *mut Rng) -> u32 {
    // SAFETY: the caller's contract covers `rng`.
    unsafe { draw(rng, Rng::next_u32) }
}

/// A draw in [0, 1) as a float. Casting `stk_rng_next` instead could round up to 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_rng_next_f32(#[cfg_attr(api, one, updated, nullable)] rng: *mut Rng) -> f32 {
    // SAFETY: the caller's contract covers `rng`.
    unsafe { draw(rng, Rng::next_f32) }
}

/// A draw from 0 up to `max`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_rng_to(#[cfg_attr(api, one, updated, nullable)] rng: *mut Rng, max: f64) -> f64 {
    // SAFETY: the caller's contract covers `rng`.
    unsafe { draw(rng, |rng| rng.to(max)) }
}

/// A draw from `min` up to `max`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_rng_range(
    #[cfg_attr(api, one, updated, nullable)] rng: *mut Rng,
    min: f64,
    max: f64,
) -> f64 {
    // SAFETY: the caller's contract covers `rng`.
    unsafe { draw(rng, |rng| rng.range(min, max)) }
}

/// A whole number from `min` to `max`, both included. The ends may come in either order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_rng_int(
    #[cfg_attr(api, one, updated, nullable)] rng: *mut Rng,
    min: i32,
    max: i32,
) -> i32 {
    // SAFETY: the caller's contract covers `rng`.
    unsafe { draw(rng, |rng| rng.int(min, max)) }
}

/// Picks an index in proportion to its weight, with one draw. If the sum is not above zero, it is
/// 0 and nothing is drawn. No weights give `STK_NO_ENTRY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_rng_weighted_pick(
    #[cfg_attr(api, one, updated)] rng: *mut Rng,
    #[cfg_attr(api, array(count))] weights: *const f64,
    count: u32,
    #[cfg_attr(api, one)] index: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        call(error, || {
            let weights = values("weights", weights, count)?;
            answer("index", index, || advance(rng, |rng| Ok(index_or_none(rng.weighted_pick(&weights)))))
        })
    }
}

/// world_seed * 73856093 ^ cx * 19349663 ^ cy * 83492791, wrapping. Many mirrored chunks share a
/// seed, so new games should use `stk_mixed_chunk_seed`.
#[unsafe(no_mangle)]
pub extern "C" fn stk_chunk_seed(world_seed: u32, cx: i32, cy: i32) -> u32 {
    random::chunk_seed(world_seed, cx, cy)
}

/// A seed for a chunk in which every bit depends on every bit of the input.
#[unsafe(no_mangle)]
pub extern "C" fn stk_mixed_chunk_seed(world_seed: u32, cx: i32, cy: i32) -> u32 {
    random::mixed_chunk_seed(world_seed, cx, cy)
}

/// An unseeded draw in [0, 1). Any thread may call the unseeded family. No world uses it.
#[cfg_attr(api, varies)]
#[unsafe(no_mangle)]
pub extern "C" fn stk_rand() -> f64 {
    random::rand()
}

/// 32 unseeded bits, such as a seed for a new run.
#[cfg_attr(api, varies)]
#[unsafe(no_mangle)]
pub extern "C" fn stk_rand_u32() -> u32 {
    random::rand_u32()
}

/// `stk_rng_to`, unseeded.
#[cfg_attr(api, varies)]
#[unsafe(no_mangle)]
pub extern "C" fn stk_rand_to(max: f64) -> f64 {
    random::rand_to(max)
}

/// `stk_rng_range`, unseeded.
#[cfg_attr(api, varies)]
#[unsafe(no_mangle)]
pub extern "C" fn stk_rand_range(min: f64, max: f64) -> f64 {
    random::rand_range(min, max)
}

/// `stk_rng_int`, unseeded.
#[cfg_attr(api, varies)]
#[unsafe(no_mangle)]
pub extern "C" fn stk_rand_int(min: i32, max: i32) -> i32 {
    random::rand_int(min, max)
}

/// `stk_rng_weighted_pick`, unseeded.
#[cfg_attr(api, varies)]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_weighted_pick(
    #[cfg_attr(api, array(count))] weights: *const f64,
    count: u32,
    #[cfg_attr(api, one)] index: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        call(error, || {
            let weights = values("weights", weights, count)?;
            answer("index", index, || Ok(index_or_none(random::weighted_pick(&weights))))
        })
    }
}

/// Mixes the host's entropy into the unseeded draws. Bare WebAssembly has no other source, and
/// without this call it repeats the same draws on every run.
#[unsafe(no_mangle)]
pub extern "C" fn stk_rand_stir(entropy: u64) {
    random::rand_stir(entropy);
}
