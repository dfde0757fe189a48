//! Content files: read, loaded and played.

use std::ops::Range;

use once_cell::sync::Lazy;
use stockade::random::Rng;
use stockade::*;

use crate::{below, play};

const FILES: [&str; 7] = [
    include_str!("../../tests/save/builds.json"),
    include_str!("../../tests/save/zoo.json"),
    include_str!("../../tests/save/dungeon.json"),
    include_str!("../../tests/save/everything.json"),
    include_str!("../../examples-c/content/boss.json"),
    include_str!("../../examples-c/content/survivors.json"),
    include_str!("../../src/bin/stockade/starter.json"),
];
const VALUES: &str = "0 -0 1 -1 2 3 31 32 400 4096 4097 0.0078125 0.001 0.999 1e-6 1e-30 1e-45 5e4 1e5 5e5 \
    -5e5 1e6 1e7 1e9 1e12 1e15 1e39 1e999 4294967295 true false null [] {} [0,0] [5e5,-5e5] [4,4] \"720deg\"";

/// Every word that the schema quotes: the keys and the named values, among others.
static WORDS: Lazy<Vec<&str>> = Lazy::new(|| {
    let schema = include_str!("../../schema/content.schema.json");
    let is_word = |text: &&str| text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
    let mut words: Vec<&str> = schema.split('"').filter(is_word).collect();
    words.sort_unstable();
    words.dedup();
    words
});

pub fn seeds() -> Vec<Vec<u8>> {
    FILES.map(Vec::from).into()
}

/// Where the numbers and words are.
fn tokens(text: &[u8]) -> Vec<Range<usize>> {
    let inside = |byte: &u8| byte.is_ascii_alphanumeric() || b"\"_.-".contains(byte);
    let runs = text.chunk_by(|a, b| inside(a) == inside(b)).scan(0, |at, run| {
        *at += run.len();
        Some(*at - run.len()..*at)
    });
    runs.filter(|run| inside(&text[run.start])).collect()
}

/// Replaces a value, or adds a key, so that most files are still JSON.
pub fn mutate(text: &mut Vec<u8>, rng: &mut Rng) {
    let (keys, values): (Vec<_>, Vec<_>) =
        tokens(text).into_iter().partition(|token| text.get(token.end) == Some(&b':'));
    let (Some(key), Some(value)) = (keys.get(below(rng, keys.len())), values.get(below(rng, values.len())))
    else {
        return;
    };
    let word = |rng: &mut Rng| format!("\"{}\"", WORDS[below(rng, WORDS.len())]).into_bytes();
    let literals: Vec<&str> = VALUES.split(' ').collect();
    let new = match below(rng, 8) {
        0 => word(rng),
        1 => text[values[below(rng, values.len())].clone()].to_vec(),
        _ => literals[below(rng, literals.len())].into(),
    };
    if below(rng, 2) == 0 {
        text.splice(value.clone(), new);
    } else {
        text.splice(key.start..key.start, [&word(rng)[..], b":", &new, b","].concat());
    }
}

pub fn run(file: &[u8]) {
    let problems = content::check(file, None);
    let def = match content::world_def(file) {
        Ok(def) => def,
        Err(error) => return assert!(error.kind() == ErrorKind::Data && !problems.is_empty(), "{error}"),
    };
    let [max_actors, max_projectiles, max_pickups] =
        [def.max_actors, def.max_projectiles, def.max_pickups].map(|most| most.min(play::CROWD));
    let mut world = World::new(&WorldDef {
        max_actors,
        max_projectiles,
        max_pickups,
        path_reach: def.path_reach.clamp(1, 64),
        ..def
    })
    .unwrap();
    let before = world.hash();
    if let Err(error) = world.load_content(file) {
        assert!(error.kind() == ErrorKind::Data && !problems.is_empty(), "{error}");
        return assert_eq!(world.hash(), before);
    }
    assert_eq!(problems, []);
    for encounter in world.list_definitions(DefKind::ENCOUNTER).take(3) {
        let before = world.hash();
        match world.start_encounter(encounter) {
            Ok(()) => play::ticks(&mut world, 12),
            Err(_) => assert_eq!(world.hash(), before),
        }
    }
    play::copy_agrees(&mut world);
}
