//! The fuzz targets, in one program so that it links once. `STOCKADE_FUZZ` names the one to run,
//! and its first inputs are written into the folder `STOCKADE_FUZZ_CORPUS`.

#![no_main]

mod api;
mod content;
#[path = "../../tests/save/dungeon.rs"]
mod dungeon;
mod edit;
mod expression;
#[allow(dead_code)]
#[path = "../../tests/save/host.rs"]
mod host;
mod importers;
mod options;
mod play;
mod saves;
mod sheet;

/// The parts of the tool that read input. They are in a binary crate, so they are compiled here again.
#[allow(dead_code)]
#[path = "../../src/bin/stockade"]
mod tool {
    pub mod cells;
    pub mod check;
    pub mod files;
    pub mod finding;
    pub mod import;
    pub mod lint;
    pub mod picks;
    pub mod report;
    pub mod source;
    pub mod svg;
    pub mod tables;
    pub mod balance {
        pub mod sweep;
    }
    pub mod preview {
        mod chart;
        pub mod figure;
        pub mod plan;
        pub mod role;
        pub use chart::tidy;
    }
}

use std::collections::VecDeque;
use std::sync::Mutex;
use std::{env, fs, path::PathBuf, process};

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use once_cell::sync::Lazy;
use stockade::random::Rng;

// The tool's modules look for each other at the root of the crate.
use crate::tool::*;

struct Target {
    name: &'static str,
    seeds: fn() -> Vec<Vec<u8>>,
    /// A change that knows the format. It takes turns with libFuzzer's own.
    mutate: Option<fn(&mut Vec<u8>, &mut Rng)>,
    run: fn(&[u8]),
}

static TARGETS: &[Target] = &[
    Target { name: "content", seeds: content::seeds, mutate: Some(content::mutate), run: content::run },
    Target { name: "extends", seeds: content::seeds, mutate: Some(content::mutate), run: content::extend },
    Target { name: "lint", seeds: content::seeds, mutate: Some(content::mutate), run: content::warn },
    Target {
        name: "expression",
        seeds: expression::seeds,
        mutate: Some(expression::mutate),
        run: expression::run,
    },
    Target {
        name: "tiled",
        seeds: importers::maps,
        mutate: Some(importers::mutate_map),
        run: importers::map,
    },
    Target {
        name: "ldtk",
        seeds: importers::projects,
        mutate: Some(importers::mutate_project),
        run: importers::map,
    },
    Target {
        name: "bulletml",
        seeds: importers::patterns,
        mutate: Some(importers::mutate_pattern),
        run: importers::pattern,
    },
    Target { name: "into", seeds: importers::hosts, mutate: Some(content::mutate), run: importers::into },
    Target { name: "options", seeds: options::seeds, mutate: Some(options::mutate), run: options::run },
    Target { name: "csv", seeds: sheet::seeds, mutate: None, run: sheet::run },
    Target { name: "snapshot", seeds: saves::snapshots, mutate: Some(saves::mutate), run: saves::restore },
    Target { name: "replay", seeds: saves::replays, mutate: Some(saves::mutate), run: saves::replay },
    Target { name: "api", seeds: api::seeds, mutate: None, run: api::run },
];

static TARGET: Lazy<&Target> = Lazy::new(|| {
    let name = env::var("STOCKADE_FUZZ").unwrap_or_default();
    TARGETS.iter().find(|target| target.name == name).expect("STOCKADE_FUZZ names a target")
});

static SEEDS: Lazy<Vec<Vec<u8>>> = Lazy::new(|| (TARGET.seeds)());

/// The latest inputs that a reader of text has accepted.
static ACCEPTED: Mutex<VecDeque<Vec<u8>>> = Mutex::new(VecDeque::new());

fn accept(input: &[u8]) {
    let mut accepted = ACCEPTED.lock().unwrap();
    accepted.push_front(input.into());
    accepted.truncate(256);
}

/// The input to change next. Each kind of refusal earns a place in libFuzzer's corpus, so nearly all of that is
/// refused. Most changes must start from elsewhere, or little would be played.
fn starting_point(offered: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut accepted = ACCEPTED.lock().unwrap();
    match (pick(rng, accepted.make_contiguous()), below(rng, 4)) {
        (None, _) | (_, 0) => offered.into(),
        (_, 1) => pick(rng, &SEEDS).unwrap().clone(),
        (Some(input), _) => input.clone(),
    }
}

fn write_seeds() {
    let Some(folder) = env::var_os("STOCKADE_FUZZ_CORPUS").map(PathBuf::from) else { return };
    let mut seeds = SEEDS.clone();
    // libFuzzer makes nothing longer than the longest input that it has, so one is given room to grow.
    let longest = seeds.iter().map(Vec::len).max().unwrap_or(0);
    seeds.push(vec![b' '; longest + longest / 4]);
    for (number, seed) in seeds.iter().enumerate() {
        fs::write(folder.join(format!("seed-{number}")), seed).expect("the corpus can be written");
    }
}

/// A number below `end`, or 0.
fn below(rng: &mut Rng, end: usize) -> usize {
    rng.next_u32() as usize % end.max(1)
}

fn pick<'a, T>(rng: &mut Rng, items: &'a [T]) -> Option<&'a T> {
    items.get(below(rng, items.len()))
}

/// Writes a file for the tool to read, in a folder that this process has to itself, and gives its path.
fn scratch(name: &str, bytes: &[u8]) -> String {
    static FOLDER: Lazy<PathBuf> = Lazy::new(|| {
        let folder = env::temp_dir().join(format!("stockade-fuzz-{}", process::id()));
        fs::create_dir_all(&folder).expect("the temporary folder can be written");
        folder
    });
    let path = FOLDER.join(name);
    fs::write(&path, bytes).expect("the temporary folder can be written");
    path.display().to_string()
}

/// Reads some words as the tool does after the name of a command.
fn arguments<T: clap::Args>(words: &[&str]) -> Option<T> {
    let command = T::augment_args(clap::Command::new("stockade").no_binary_name(true));
    T::from_arg_matches(&command.try_get_matches_from(words).ok()?).ok()
}

fuzz_target!(init: write_seeds(), |data: &[u8]| (TARGET.run)(data));

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    let Some(mutate) = TARGET.mutate.filter(|_| !seed.is_multiple_of(4)) else {
        return fuzzer_mutate(data, size, most);
    };
    let mut rng = Rng::new(seed);
    let mut input = starting_point(&data[..size], &mut rng);
    mutate(&mut input, &mut rng);
    input.truncate(most);
    data[..input.len()].copy_from_slice(&input);
    input.len()
});
