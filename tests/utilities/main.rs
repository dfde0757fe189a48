//! The rules that need no world: maths, randomness, pools and health.

mod columns;
mod health;
mod math;
mod pools;
mod random;
mod sheets;

use proptest::test_runner::{Config, RngSeed};

/// The seed whose first output is exactly 0: its first step lands on a state of 0.
const DRAWS_ZERO: u32 = 0x6D2B_79F5_u32.wrapping_neg();
/// A seed whose first output is 2³² - 21, which rounds to 1 as an `f32`.
const DRAWS_ALMOST_ONE: u32 = 52_078_625;

const EXTREMES: [f64; 8] = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1e308, -1e308, 5e-324, 0.0, 1.0];

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
