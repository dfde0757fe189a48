//! The fuzz targets, in one program so that it links once. `STOCKADE_FUZZ` names the one to run,
//! and its first inputs are written into the folder `STOCKADE_FUZZ_CORPUS`.

#![no_main]

mod api;
mod content;
#[path = "../../tests/save/dungeon.rs"]
mod dungeon;
#[allow(dead_code)]
#[path = "../../tests/save/host.rs"]
mod host;
mod play;
mod saves;
mod sheet;

use std::{env, fs, path::PathBuf};

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use once_cell::sync::Lazy;
use stockade::random::Rng;

struct Target {
    name: &'static str,
    seeds: fn() -> Vec<Vec<u8>>,
    /// A change that knows the format. It takes turns with libFuzzer's own.
    mutate: Option<fn(&mut Vec<u8>, &mut Rng)>,
    run: fn(&[u8]),
}

static TARGETS: &[Target] = &[
    Target { name: "content", seeds: content::seeds, mutate: Some(content::mutate), run: content::run },
    Target { name: "csv", seeds: sheet::seeds, mutate: None, run: sheet::run },
    Target { name: "snapshot", seeds: saves::snapshots, mutate: Some(saves::mutate), run: saves::restore },
    Target { name: "replay", seeds: saves::replays, mutate: Some(saves::mutate), run: saves::replay },
    Target { name: "api", seeds: api::seeds, mutate: None, run: api::run },
];

static TARGET: Lazy<&Target> = Lazy::new(|| {
    let name = env::var("STOCKADE_FUZZ").unwrap_or_default();
    TARGETS.iter().find(|target| target.name == name).expect("STOCKADE_FUZZ names a target")
});

fn write_seeds() {
    let Some(folder) = env::var_os("STOCKADE_FUZZ_CORPUS").map(PathBuf::from) else { return };
    for (number, seed) in (TARGET.seeds)().iter().enumerate() {
        fs::write(folder.join(format!("seed-{number}")), seed).expect("the corpus can be written");
    }
}

/// A number below `end`, or 0.
fn below(rng: &mut Rng, end: usize) -> usize {
    rng.next_u32() as usize % end.max(1)
}

fuzz_target!(init: write_seeds(), |data: &[u8]| (TARGET.run)(data));

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    let Some(mutate) = TARGET.mutate.filter(|_| !seed.is_multiple_of(4)) else {
        return fuzzer_mutate(data, size, most);
    };
    let mut input = data[..size].to_vec();
    mutate(&mut input, &mut Rng::new(seed));
    input.truncate(most);
    data[..input.len()].copy_from_slice(&input);
    input.len()
});
