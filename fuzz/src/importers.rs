//! `stockade import`, run on files as a user runs it.

use std::fs;

use once_cell::sync::Lazy;
use serde_json::Value;
use stockade::random::Rng;
use stockade::*;
use xxhash_rust::xxh3::xxh3_64;

use crate::edit::{self, Stock};
use crate::report::Failure;
use crate::{accept, arguments, below, import, pick, play, scratch};

/// An input is a map and up to two files that it names as `1` and `2`, with a form feed between them.
const BETWEEN: u8 = 0x0c;

const TILED: [&str; 5] = [
    include_str!("../seeds/map.tmx"),
    include_str!("../seeds/map.tmj"),
    include_str!("../seeds/infinite.tmx"),
    include_str!("../seeds/tileset.tsx"),
    include_str!("../seeds/template.tx"),
];
const LDTK: [&str; 2] = [include_str!("../seeds/project.ldtk"), include_str!("../seeds/level.ldtkl")];
const PATTERNS: [&str; 4] = [
    include_str!("../../tests/bulletml/patterns/recursion.xml"),
    include_str!("../../tests/bulletml/patterns/changes.xml"),
    include_str!("../../tests/bulletml/patterns/firing.xml"),
    include_str!("../../bench/src/danmaku/pattern.xml"),
];
const TILED_READER: [&str; 3] = [
    include_str!("../../src/bin/stockade/import/tiled/json.rs"),
    include_str!("../../src/bin/stockade/import/tiled/plain.rs"),
    include_str!("../../src/bin/stockade/import/tiled/cells.rs"),
];
const FORMULAS: [&str; 10] =
    ["$1", "$2*$rank", "$16", "$rand", "-$1", "1/0", "0/0", "($1+$1)*$1", "9999999999", "0.0000001"];

fn joined(files: &[&str]) -> Vec<u8> {
    Vec::from_iter(files.iter().map(|file| file.as_bytes())).join(&BETWEEN)
}

pub fn maps() -> Vec<Vec<u8>> {
    importable(TILED[..3].iter().map(|map| joined(&[map, TILED[3], TILED[4]])).collect())
}

pub fn projects() -> Vec<Vec<u8>> {
    importable(vec![joined(&LDTK)])
}

fn importable(seeds: Vec<Vec<u8>>) -> Vec<Vec<u8>> {
    for seed in &seeds {
        import(&[&unpack(seed), "--solid=layer:*"]).expect("a seed that is refused reaches little");
    }
    seeds
}

pub fn patterns() -> Vec<Vec<u8>> {
    PATTERNS.map(Vec::from).into()
}

/// Content files to import into, written in several ways.
pub fn hosts() -> Vec<Vec<u8>> {
    let small = [
        "{\"version\":1}",
        "\u{feff}{\r\n\t\"version\": 1, // one\r\n\t\"levels\": { /* none, */ },\r\n\t\"scripts\": {\"a\": [] // b,\r\n},\r\n}",
        r#"{"version": 1, "tiles": {"wall": {}}, "levels": {"map": {}, "b": {},}, "emitters": {}}"#,
        include_str!("../seeds/extends.json"),
        include_str!("../../src/bin/stockade/starter.json"),
    ];
    small.map(Vec::from).into()
}

fn mutate_one(stock: &Stock, input: &mut Vec<u8>, rng: &mut Rng) {
    let mut files: Vec<Vec<u8>> = input.split(|byte| *byte == BETWEEN).map(Vec::from).collect();
    let which = below(rng, 2) * below(rng, files.len());
    stock.mutate(&mut files[which], rng);
    *input = files.join(&BETWEEN);
}

pub fn mutate_map(input: &mut Vec<u8>, rng: &mut Rng) {
    static STOCK: Lazy<Stock> = Lazy::new(|| Stock::new(&[&TILED_READER[..], &TILED].concat(), &TILED));
    mutate_one(&STOCK, input, rng);
}

pub fn mutate_project(input: &mut Vec<u8>, rng: &mut Rng) {
    const READER: &str = include_str!("../../src/bin/stockade/import/ldtk/layers.rs");
    static STOCK: Lazy<Stock> = Lazy::new(|| Stock::new(&[READER, LDTK[0], LDTK[1]], &LDTK));
    mutate_one(&STOCK, input, rng);
}

pub fn mutate_pattern(input: &mut Vec<u8>, rng: &mut Rng) {
    const READER: &str = include_str!("../../src/bin/stockade/import/bulletml/tree.rs");
    static STOCK: Lazy<Stock> = Lazy::new(|| Stock::new(&[READER], &PATTERNS));
    let ends =
        Vec::from_iter((1..input.len()).filter(|at| input[*at] == b'<' && input[at - 1].is_ascii_digit()));
    match pick(rng, &ends) {
        Some(&end) if below(rng, 3) == 0 => {
            let more = [*pick(rng, &["+", "-", "*", "/", "%"]).unwrap(), pick(rng, &FORMULAS).unwrap()];
            input.splice(end..end, more.concat().into_bytes());
        }
        _ => STOCK.mutate(input, rng),
    }
}

/// Writes the files of an input, and gives the path of its map.
pub fn unpack(input: &[u8]) -> String {
    let mut files = input.split(|byte| *byte == BETWEEN);
    let [map, ..] = ["map", "1", "2"].map(|name| scratch(name, files.next().unwrap_or_default()));
    map
}

/// The JSON report of an import, or its one message.
pub fn import(words: &[&str]) -> std::result::Result<Value, String> {
    match import::run(&arguments(words).ok_or("bad usage")?) {
        Ok(report) => {
            assert!(!report.to_string().contains(|letter: char| letter.is_control() && letter != '\n'));
            Ok(serde_json::to_value(report).unwrap())
        }
        Err(Failure(findings)) => Err(findings[0].to_string()),
    }
}

/// Imports into a new file, and gives its text and the report.
fn write(words: &[&str]) -> Option<(String, Value)> {
    let out = scratch("out.json", b"");
    let result = import(&[words, &["-o", &out]].concat());
    let file = fs::read_to_string(out).unwrap();
    match result {
        Ok(report) => {
            serde_json::from_str::<Value>(&file).expect("a new file is plain JSON");
            Some((file, report))
        }
        Err(message) => {
            assert_eq!(file, "", "a refusal writes nothing");
            // The importer loads what it made, which hides its own slips. Only a size may be at fault there.
            let is_size = ["limit", "expected"].iter().any(|word| message.contains(word))
                && !message.contains("in \"")
                && message.contains(|letter: char| letter.is_ascii_digit());
            // So may a project in which two levels have one name.
            let is_twin = message.contains("load: levels.") && message.contains("repeated key");
            assert!(is_size || is_twin || !message.contains("would not load"), "{words:?}: {message}");
            None
        }
    }
}

/// Some of the options that all importers have, and a generator to choose more with. Both go by the input alone.
fn choices(input: &[u8]) -> (Vec<&'static str>, Rng) {
    let mut rng = Rng::new(xxh3_64(input) as u32);
    let scale = *pick(&mut rng, &["--scale=1", "--scale=1", "--scale=0.015625", "--scale=3"]).unwrap();
    ([scale, "--y-up"][..=below(&mut rng, 2)].into(), rng)
}

pub fn map(input: &[u8]) {
    let (map, (mut words, mut rng)) = (unpack(input), choices(input));
    let Ok(listing) = import(&[&map]) else { return };
    let listed = listing["selectors"].as_array().map_or(&[][..], Vec::as_slice);
    let mut selector = || {
        let kind = pick(&mut rng, &["solid", "pit", "breakable", "hazard", "slow"])?;
        Some(format!("--{kind}={}", pick(&mut rng, listed)?["selector"].as_str()?))
    };
    let selectors: Vec<String> = (0..3).filter_map(|_| selector()).collect();
    if selectors.is_empty() {
        return;
    }
    words.extend(selectors.iter().chain([&map]).map(String::as_str));
    let Some((file, report)) = write(&words) else { return };
    accept(input);
    let (mut world, start) = play::loaded(file.as_bytes()).expect("what is written loads");
    for level in report["levels"].as_array().unwrap() {
        world.find(DefKind::LEVEL, level["name"].as_str().unwrap()).expect("the report names the levels");
    }
    world.start_encounter(start).expect("the explorer can start");
    play::ticks(&mut world, 2);
}

pub fn pattern(input: &[u8]) {
    const CAST: &[u8] =
        br#"{ "version": 1, "actors": { "a": { "emitters": ["pattern"] }, "b": { "team": 0 } },
        "encounters": { "e": { "groups": ["a", { "spawn": "b", "offset": [0, 200] }] } } }"#;
    let (path, (mut words, mut rng)) = (scratch("pattern.xml", input), choices(input));
    words.extend([&path, *pick(&mut rng, &["--rank=0", "--rank=difficulty", "--loop"]).unwrap()]);
    let Some((file, _)) = write(&words) else { return };
    accept(input);
    let (mut world, _) = play::loaded(file.as_bytes()).expect("what is written loads");
    let start = world.load_content(CAST).unwrap();
    world.start_encounter(start).unwrap();
    play::ticks(&mut world, 4);
}

/// Adds a map or a pattern to a content file, twice.
pub fn into(input: &[u8]) {
    static MAP: Lazy<String> = Lazy::new(|| unpack(&joined(&TILED[2..4])));
    static PATTERN: Lazy<String> = Lazy::new(|| scratch("pattern.xml", PATTERNS[0].as_bytes()));
    let host = scratch("host.json", input);
    let words: &[&str] = match xxh3_64(input) % 2 {
        0 => &[&MAP, "--solid=layer:*", "--into", &host],
        _ => &[&PATTERN, "--into", &host],
    };
    let (result, after) = (import(words), fs::read(&host).unwrap());
    let (Ok(before), Ok(after)) = (str::from_utf8(input), str::from_utf8(&after)) else {
        return assert!(result.is_err() && after == input);
    };
    if let Err(message) = result {
        // A file that loads can only be refused for a field that it has, such as a tile that is a template.
        let names_field = message.split("would not load: ").nth(1).is_some_and(|cause| cause.contains(": "));
        let is_other = message.contains("UTF-8") || !content::check(input, None).is_empty();
        return assert!(after == before && (names_field || is_other), "{message}");
    }
    accept(input);
    assert_eq!(content::check(after.as_bytes(), None), []);
    let [before, after] = [before, after].map(|text| text.trim_start_matches('\u{feff}'));
    let is_ours = |key: &str| key == "map" || key.starts_with("pattern");
    for member in edit::members(before).into_iter().filter(|it| it.kind.1 == 1 && !is_ours(&it.key)) {
        assert!(after.contains(&before[member.whole]), "{} has changed", member.key);
    }
    import(words).expect("it can be imported again");
    assert_eq!(fs::read_to_string(&host).unwrap().trim_start_matches('\u{feff}'), after);
}
