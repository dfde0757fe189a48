//! Snapshots, rollback, replays and sync tests.

mod ageing;
mod commands;
mod damage;
mod dungeon;
mod file;
mod fixtures;
mod format;
mod host;
mod levels;
mod memory;
mod replays;
mod rollback;
mod snapshots;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
