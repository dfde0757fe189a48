//! Snapshots and replays, given the right length and checksum so that what is behind those is reached.

use std::ops::Range;

use libfuzzer_sys::fuzzer_mutate;
use stockade::random::Rng;
use stockade::*;
use xxhash_rust::xxh3::xxh3_64;

use crate::content::FILES;
use crate::host::{Host, fight, stranger};
use crate::{below, dungeon, play};

/// How many of the content target's first seeds are played.
const GAMES: usize = 6;
const HEADER: usize = 32;
const TABLE_HEADER: usize = 12;
const FLOATS: [f32; 14] =
    [f32::NAN, f32::MAX, -1.0, -0.0, 1e-30, 1e-44, 0.0078125, 1.0, 5e4, 1e5, 4e5, 5e5, -1e6, 1e15];
const WHOLES: [u32; 10] = [0, 1, 2, 31, 255, 4096, 0x3fff_ffff, 0x7ff0_0000, u32::MAX - 1, u32::MAX];

fn hosts() -> impl Iterator<Item = Host> {
    (0..24).map(|seed| Host { seed, wild: seed % 3 == 0 })
}

/// Worlds that have played in a level, and recorded that.
fn dungeons() -> impl Iterator<Item = World> {
    (0..8).map(|seed| {
        let mut world = dungeon::dungeon(seed);
        (0..10 * seed).for_each(|_| _ = dungeon::play(&mut world, seed));
        world.start_recording(4).unwrap();
        (0..20).for_each(|_| _ = dungeon::play(&mut world, seed));
        world
    })
}

/// Worlds of the games, with their scripts, states, builds and paths under way, that have recorded the last ticks.
fn games() -> impl Iterator<Item = World> {
    let moments = FILES[..GAMES].iter().flat_map(|file| [(file, 30), (file, 400)]);
    moments.map(|(file, ticks)| {
        let (mut world, start) = play::loaded(file.as_bytes()).expect("a seed loads");
        let first = world.list_definitions(DefKind::ENCOUNTER).next().unwrap();
        world.start_encounter(if start.is_null() { first } else { start }).unwrap();
        play::ticks(&mut world, ticks);
        world.start_recording(4).unwrap();
        for turn in 0..4 {
            Host::calm(turn).command(&mut world);
            play::ticks(&mut world, 2);
        }
        world
    })
}

pub fn snapshots() -> Vec<Vec<u8>> {
    let moment = |host: Host| {
        let mut world = fight(host.seed);
        host.play(&mut world, 4 * u64::from(host.seed));
        host.tick(&mut world);
        host.command(&mut world);
        world.save(b"blob").unwrap()
    };
    let released = include_bytes!("../../tests/fixtures/release-1/every-table.snapshot");
    hosts()
        .map(moment)
        .chain(dungeons().chain(games()).map(|world| world.save(&[]).unwrap()))
        .chain([released.to_vec()])
        .collect()
}

pub fn replays() -> Vec<Vec<u8>> {
    let recording = |host: Host| {
        let mut world = fight(host.seed);
        world.start_recording(4).unwrap();
        (0..8).for_each(|turn| Host { seed: 100 * host.seed + turn, ..host }.command(&mut world));
        host.play(&mut world, 6);
        world.save_recording().unwrap()
    };
    let released = include_bytes!("../../tests/fixtures/format-1.commands.replay");
    hosts()
        .map(recording)
        .chain(dungeons().chain(games()).map(|world| world.save_recording().unwrap()))
        .chain([released.to_vec()])
        .collect()
}

fn word(file: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*file.get(at..)?.first_chunk()?) as usize)
}

/// The row size of each table and where its rows are, as far as the file is well formed.
fn tables(file: &[u8]) -> Vec<(usize, Range<usize>)> {
    let mut at = HEADER;
    let next = || {
        let (row_size, start) = (word(file, at + 4)?, at + TABLE_HEADER);
        at = start + row_size.checked_mul(word(file, at + 8)?).filter(|size| start + size <= file.len())?;
        Some((row_size, start..at))
    };
    std::iter::from_fn(next).collect()
}

/// Changes one table, and keeps its header true.
pub fn mutate(file: &mut Vec<u8>, rng: &mut Rng) {
    // Wide rows have the most fields, and a replay's log is nearly all that it adds to a snapshot.
    let weight = |(size, rows): &(usize, Range<usize>)| match &file[rows.start - TABLE_HEADER..][..4] {
        _ if rows.len() < 4 => 0,
        b"CMDS" => 200,
        b"DEFS" | b"SNAP" => 20,
        _ => 1 + size.min(&128) / 8,
    };
    let choices: Vec<_> = tables(file).iter().flat_map(|table| vec![table.clone(); weight(table)]).collect();
    let Some((row_size, rows)) = choices.get(below(rng, choices.len())).cloned() else { return };
    let mut bytes = file[rows.clone()].to_vec();
    let (length, step) = (bytes.len(), row_size.min(4));
    let [at, other] = [(); 2].map(|()| step * below(rng, (length - 4) / step + 1));
    let (row, old) = (at - at % row_size, word(&bytes, at).unwrap_or(0) as u32);
    match below(rng, 10) {
        0..=2 => bytes[at..at + 4].copy_from_slice(&FLOATS[below(rng, FLOATS.len())].to_le_bytes()),
        3..=4 => bytes[at..at + 4].copy_from_slice(&WHOLES[below(rng, WHOLES.len())].to_le_bytes()),
        5 => bytes[at..at + 4].copy_from_slice(&old.wrapping_add_signed(rng.int(-2, 2)).to_le_bytes()),
        6 => bytes.copy_within(other..other + 4, at),
        7 if row_size > 1 && below(rng, 2) == 0 => bytes.extend_from_within(row..row + row_size),
        7 if row_size > 1 => drop(bytes.drain(row..row + row_size)),
        _ => {
            bytes.resize(length + 256, 0);
            let new = fuzzer_mutate(&mut bytes, length, length + 256);
            bytes.truncate(if row_size == 1 { new } else { length });
        }
    }
    file[rows.start - 4..rows.start].copy_from_slice(&((bytes.len() / row_size) as u32).to_le_bytes());
    file.splice(rows, bytes);
}

fn seal(file: &mut [u8]) {
    if file.len() >= HEADER {
        let length = file.len() as u64;
        file[24..32].copy_from_slice(&length.to_le_bytes());
        let checksum = xxh3_64(&file[16..]);
        file[8..16].copy_from_slice(&checksum.to_le_bytes());
    }
}

pub fn restore(input: &[u8]) {
    let (mut file, mut world) = (input.to_vec(), stranger());
    seal(&mut file);
    let (before, known) = (world.hash(), world.save(&[]).unwrap());
    if let Err(error) = world.restore(&file) {
        return assert_eq!((error.kind(), world.hash()), (ErrorKind::Data, before));
    }
    SnapshotInfo::read(&file).unwrap().blob(&file);
    assert_eq!(snapshot_diff(&file, &known).unwrap().is_none(), world.hash() == before);
    if play::is_small(&world) {
        play::ticks(&mut world, 2);
        world.add_time(0.02).unwrap();
        Host::calm(input.len() as u32).command(&mut world);
        play::ticks(&mut world, 2);
    }
}

pub fn replay(input: &[u8]) {
    let (mut file, mut world) = (input.to_vec(), stranger());
    let mut places = tables(input).into_iter().map(|(_, rows)| rows);
    let start =
        places.find(|rows| input[rows.start - TABLE_HEADER..].starts_with(b"SNAP")).unwrap_or_default();
    seal(&mut file[start.clone()]);
    seal(&mut file);
    let replay = match Replay::open(&file) {
        Ok(replay) => replay,
        Err(error) => return assert_eq!(error.kind(), ErrorKind::Data),
    };
    let info = replay.info();
    world.restore(&file[start]).unwrap();
    if play::is_small(&world) && info.last_tick - info.first_tick <= 30 {
        replay.seek(&mut world, info.last_tick).unwrap();
        assert!(replay.verify().is_err() || world.hash() == info.last_hash);
        play::ticks(&mut world, 1);
    }
}
