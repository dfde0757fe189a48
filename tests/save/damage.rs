//! Bytes that are cut, flipped, newer or forged get a clear error, and harm nothing.

use once_cell::sync::Lazy;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use stockade::*;

use crate::dungeon::{self, dungeon};
use crate::file::{File, Table};
use crate::host::*;
use crate::memory::allocated;
use crate::seeded;

/// Every truncation of a file, and every byte of it with one bit flipped, then all.
fn damaged(bytes: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let flipped = |at: usize, bits: u8| [&bytes[..at], &[bytes[at] ^ bits], &bytes[at + 1..]].concat();
    (0..bytes.len()).flat_map(move |at| [bytes[..at].to_vec(), flipped(at, 1 << (at % 8)), flipped(at, 0xff)])
}

fn assert_clear(error: &Error) {
    let causes = ["cut short", "damaged", "newer than", "after its end"];
    assert!(
        error.kind() == ErrorKind::Data && causes.iter().any(|cause| error.cause().contains(cause)),
        "{error}"
    );
}

#[test]
fn every_truncation_and_flipped_byte_is_refused_and_changes_nothing() {
    let (mut small, mut world) = (stranger(), fight(1));
    let grunt = small.define("grunt", ActorDef::new(1.0)).unwrap();
    small.start_recording(1).unwrap();
    small.spawn_actors(&[Actor::spawn(grunt, Vec2::ONE)]).unwrap();
    small.step().unwrap();
    let before = world.save(&[]).unwrap();
    damaged(&small.save(b"blob").unwrap())
        .for_each(|bytes| assert_clear(&world.restore(&bytes).unwrap_err()));
    assert!(world.save(&[]).unwrap() == before);
    damaged(&small.save_recording().unwrap())
        .for_each(|bytes| assert_clear(&Replay::open(&bytes).unwrap_err()));
}

/// A snapshot of format 1 in which every table has rows.
pub fn released() -> File {
    File::parse(include_bytes!("../fixtures/release-1/every-table.snapshot"))
}

/// The same in today's format.
pub fn crowded() -> &'static File {
    static FILE: Lazy<File> = Lazy::new(|| {
        let mut world = stranger();
        world.restore(&released().sealed()).unwrap();
        world.start_recording(0).unwrap();
        File::parse(&world.save(b"blob").unwrap())
    });
    &FILE
}

pub fn refusal(forge: impl FnOnce(&mut File)) -> String {
    let (mut file, mut world) = (crowded().clone(), fight(2));
    forge(&mut file);
    let (bytes, before) = (file.sealed(), world.save(&[]).unwrap());
    let error = world.restore(&bytes).unwrap_err();
    assert!(error.kind() == ErrorKind::Data && world.save(&[]).unwrap() == before);
    error.to_string()
}

#[test]
fn a_newer_format_is_refused_by_name() {
    assert_eq!(
        refusal(|file| file.format = 3),
        "the snapshot has format 3, which is newer than this library's 2"
    );
}

#[test]
fn impossible_contents_are_refused_by_name() {
    let check = |words: &str, forge: &dyn Fn(&mut File)| {
        let text = refusal(forge);
        assert!(
            text.starts_with("the snapshot holds something impossible") && text.contains(words),
            "{text}"
        );
    };
    check("row 0: actor.position.x: ", &|file| file.table(b"AROW").put(0, f32::NAN.to_bits()));
    check("actor: the list of free slots is broken", &|file| file.table(b"AFRE").put(0, 9999));
    check("row 0: status.actor: ", &|file| file.table(b"STAT").put(0, 9999));
    check("world.tick: ", &|file| {
        [b"TICK", b"GLOB"].into_iter().for_each(|tag| file.table(tag).put(4, u32::MAX))
    });
    check("settings.tick_rate: ", &|file| {
        file.table(b"CONF").put(std::mem::offset_of!(WorldDef, tick_rate), 0)
    });
    check("clock.scale: ", &|file| file.table(b"CLOK").put(12, u32::MAX));
    check("table PROW has more rows than", &|file| file.table(b"PROW").count = u32::MAX);
    check("table PROW has rows of 1 bytes", &|file| {
        let table = file.table(b"PROW");
        (table.row_size, table.count) = (1, table.bytes.len() as u32);
    });
    check("table PROW has rows of 0 bytes", &|file| file.table(b"PROW").row_size = 0);
    check("table TICK is there twice", &|file| file.tables.push(file.tables[0].clone()));
    check("vitals", &|file| file.tables.retain(|table| table.tag != *b"AVIT"));
    check("table GLOB must have one row", &|file| {
        let table = file.table(b"GLOB");
        (table.count, table.bytes) = (2, table.bytes.repeat(2));
    });
    let in_format_1 = |words: &str, forge: fn(&mut File)| {
        check(words, &|file| {
            *file = released();
            forge(file);
        })
    };
    in_format_1("table GUNS is missing", |file| file.tables.retain(|table| table.tag != *b"GUNS"));
    in_format_1("format 1 never had the table TICK", |file| file.tables.push(file.tables[0].clone()));
    in_format_1("a list is cut short", |file| file.table(b"DEFS").set(vec![1, 9, b'a']));
}

#[test]
fn a_long_list_of_empty_things_is_refused_before_it_takes_many_times_its_size() {
    // In the content of format 1, a list begins with its length, which here is 2^21.
    let long = |item: &[u8]| [&[0x80, 0x80, 0x80, 1], &item.repeat(1 << 21)[..]].concat();
    let rules = [&[140, 1][..], &[0; 140]].concat();
    let definitions = long(&[0, 7, 64, 0]);
    let (pool_names, pools) = ([&[0], &long(&[0])[..]].concat(), [&[0, 0], &long(&[0, 0])[..]].concat());
    let curves = [&[0, 0, 0], &rules[..], &long(&[0])].concat();
    // Today a list has a tag and a width before that, and an empty message is a zero.
    let today = [1, 2, 3].map(|tag| (crowded().clone(), [&[tag, 1], &long(&[0])[..], &[0]].concat()));
    let before = [definitions, pool_names, pools, curves].map(|content| (released(), content));
    for (mut file, content) in before.into_iter().chain(today) {
        let mut world = stranger();
        file.table(b"DEFS").set(content);
        let bytes = file.sealed();
        let (result, asked) = allocated(|| world.restore(&bytes));
        assert_eq!(result.unwrap_err().kind(), ErrorKind::Data);
        assert!(asked < 8 * bytes.len(), "it asked for {asked} bytes, for a file of {}", bytes.len());
    }
}

/// One change to a table that leaves the file well formed.
#[derive(Clone, Debug)]
enum Forgery {
    Word(Index, u32),
    Add(Index, i32),
    Bit(Index, u8),
    DropRow,
    RepeatRow(Index),
    SwapRows(Index, Index),
}

fn forgeries() -> impl Strategy<Value = Vec<Forgery>> {
    let floats = [
        f32::NAN,
        f32::INFINITY,
        f32::MAX,
        -1.0,
        -0.0,
        1e-30,
        0.008,
        0.9,
        5e4,
        1e5,
        2e5,
        4e5,
        1e6,
        -1e6,
        1e9,
    ];
    let wholes = [0, 1, 2, 31, 32, 255, 0x0101_0101, 0x7ff0_0000, 0x7fef_ffff, 0x3fff_ffff, u32::MAX];
    let words = select([&floats.map(f32::to_bits)[..], &wholes].concat());
    let one = prop_oneof![
        6 => (any::<Index>(), words).prop_map(|(at, word)| Forgery::Word(at, word)),
        2 => (any::<Index>(), -2..=2).prop_map(|(at, by)| Forgery::Add(at, by)),
        3 => (any::<Index>(), 0..8_u8).prop_map(|(at, bit)| Forgery::Bit(at, bit)),
        1 => prop_oneof![
            Just(Forgery::DropRow),
            any::<Index>().prop_map(Forgery::RepeatRow),
            any::<[Index; 2]>().prop_map(|[a, b]| Forgery::SwapRows(a, b)),
        ],
    ];
    prop::collection::vec(one, 1..=3)
}

fn forge(table: &mut Table, forgery: &Forgery) {
    let (size, length, count) = (table.row_size as usize, table.bytes.len(), table.count as usize);
    if length < 4 {
        return;
    }
    let word = |at: &Index| 4 * at.index(length / 4);
    match forgery {
        Forgery::Word(at, value) => table.put(word(at), *value),
        Forgery::Add(at, by) => table.put(word(at), table.word(word(at)).wrapping_add_signed(*by)),
        Forgery::Bit(at, bit) => table.bytes[at.index(length)] ^= 1 << bit,
        Forgery::DropRow => table.bytes.truncate(length - size),
        Forgery::RepeatRow(row) => {
            table.bytes.extend_from_within(row.index(count) * size..(row.index(count) + 1) * size)
        }
        Forgery::SwapRows(a, b) => {
            (0..size).for_each(|at| table.bytes.swap(a.index(count) * size + at, b.index(count) * size + at))
        }
    }
    table.count = (table.bytes.len() / size) as u32;
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn a_forged_snapshot_is_refused_or_safe_to_play(table: Index, forgeries in forgeries(), seed: u32) {
        let (mut file, mut world) = (if seed % 4 == 0 { released() } else { crowded().clone() }, stranger());
        // Tables with wide rows have the most fields to forge.
        let weight = |table: &Table| 1 + table.row_size.min(128) as usize / 8;
        let tables = file.tables.iter().enumerate().flat_map(|(index, table)| vec![index; weight(table)]);
        let table = *table.get(&tables.collect::<Vec<usize>>());
        forgeries.iter().for_each(|forgery| forge(&mut file.tables[table], forgery));
        let (bytes, before) = (file.sealed(), world.hash());
        let (result, asked) = allocated(|| world.restore(&bytes));
        prop_assert!(asked < 2 << 20, "it asked for {asked} bytes");
        if let Err(error) = result {
            prop_assert_eq!((error.kind(), world.hash()), (ErrorKind::Data, before));
            return Ok(());
        }
        for _ in 0..4 {
            let (.., rows) = look_around(&world);
            prop_assert!(rows.iter().all(|row| row.position.is_finite() && row.facing.is_finite() && row.health >= 0.0));
            world.poll_events();
            world.add_time(0.02).unwrap();
            world.step().unwrap();
            Host::calm(seed).command(&mut world);
        }
    }
}

/// A world in a level that has rows in each of a level's tables, and its full and light snapshots.
fn in_a_level() -> (World, [File; 2]) {
    let (mut world, mut light) = (dungeon(1), Vec::new());
    // One that steers by its own team has a trip.
    let (rat, steering) = (
        world.find(DefKind::ACTOR, "rat").unwrap(),
        Steering { kind: SteeringKind::CHASE, teams: 2, ..Steering::default() },
    );
    world
        .spawn_actors(&[Actor { fields: Fields::STEERING, steering, ..Actor::spawn(rat, Vec2::ZERO) }])
        .unwrap();
    (0..3).for_each(|_| world.step().unwrap());
    world.damage_tile([4, 1], 1.0).unwrap();
    world.save_light_into(&[], &mut light).unwrap();
    let files = [File::parse(&world.save(&[]).unwrap()), File::parse(&light)];
    (world, files)
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_forged_snapshot_of_a_level_is_refused_or_safe_to_play(table: Index, forgeries in forgeries(), seed: u32) {
        let (mut world, [full, light]) = in_a_level();
        let (mut file, tags) = match seed % 4 {
            0 => (light, &[b"HELD", b"PULS", b"CONF", b"GRID", b"GLOB"][..]),
            1 => (full, &[b"WFLD", b"WSRC", b"WSR2", b"WIDX", b"WID2", b"WPAT", b"WTRP", b"AHWY", b"CONF", b"GLOB"][..]),
            _ => (full, &[b"TILE", b"TWND", b"GRID", b"AOWN", b"VSIT", b"ZRUN", b"WAVE", b"TROW", b"DEFS"][..]),
        };
        let table = file.table(tags[table.index(tags.len())]);
        forgeries.iter().for_each(|forgery| forge(table, forgery));
        let before = world.hash();
        if let Err(error) = world.restore(&file.sealed()) {
            prop_assert_eq!((error.kind(), world.hash()), (ErrorKind::Data, before));
            return Ok(());
        }
        world.poll_tiles(drop);
        for _ in 0..4 {
            dungeon::play(&mut world, seed);
            prop_assert!(look_around(&world).2.iter().all(|row| row.position.is_finite()));
        }
    }
}

/// A snapshot in the thick of a file's fight.
fn thick_of(content: &[u8], ticks: u32) -> File {
    let mut world = empty_world(1);
    let fight = world.load_content(content).unwrap();
    world.start_encounter(fight).unwrap();
    (0..ticks).for_each(|_| world.step().unwrap());
    world.poll_events();
    File::parse(&world.save(&[]).unwrap())
}

static ZOO: Lazy<File> = Lazy::new(|| thick_of(include_bytes!("zoo.json"), 106));
static BUILDS: Lazy<File> = Lazy::new(|| thick_of(include_bytes!("builds.json"), 200));

fn assert_refused_or_safe(file: &File) {
    let mut world = stranger();
    let before = world.hash();
    if let Err(error) = world.restore(&file.sealed()) {
        return assert_eq!((error.kind(), world.hash()), (ErrorKind::Data, before));
    }
    for _ in 0..12 {
        world.poll_events();
        for player in Vec::from_iter(world.list_actors(limits::ALL_TEAMS, ActorFlags::PLAYER)) {
            assert!(world.stats(player, DefId::default()).unwrap().iter().all(|stat| stat.value.is_finite()));
            let choice = world.choices(player).unwrap().next();
            choice.map(|choice| world.answer(player, AnswerKind::TAKE, choice.modifier));
        }
        world.step().unwrap();
        assert!(drawn(&world).iter().all(|row| row.position.is_finite() && row.facing.is_finite()));
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_forged_snapshot_of_behaviours_is_refused_or_safe_to_play(table: Index, forgeries in forgeries()) {
        let tags = [b"AMND", b"PCRS", b"SROW", b"SROW", b"SALM", b"SWRD", b"SMAD", b"SGLD", b"NOTE", b"EGLO", b"GUNS", b"EROW", b"DEFS"];
        let mut file = ZOO.clone();
        forgeries.iter().for_each(|forgery| forge(file.table(tags[table.index(tags.len())]), forgery));
        assert_refused_or_safe(&file);
    }

    #[test]
    fn a_forged_snapshot_of_builds_is_refused_or_safe_to_play(table: Index, forgeries in forgeries()) {
        let tags = [b"BHLD", b"BROW", b"BOFR", b"BPOW", b"BTOK", b"ALNK", b"PLNK", b"ELNK", b"SROW", b"STAT", b"DEFS"];
        let mut file = BUILDS.clone();
        forgeries.iter().for_each(|forgery| forge(file.table(tags[table.index(tags.len())]), forgery));
        assert_refused_or_safe(&file);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_forged_replay_is_refused_or_safe_to_play(forgeries in forgeries(), seed in 0..6_u32) {
        let mut world = fight(seed);
        world.start_recording(2).unwrap();
        Host::calm(seed).play(&mut world, 8);
        let released = include_bytes!("../fixtures/format-1.commands.replay");
        let mut file = if seed < 4 { File::parse(&world.save_recording().unwrap()) } else { File::parse(released) };
        forgeries.iter().for_each(|forgery| forge(file.table(b"CMDS"), forgery));
        match Replay::open(&file.sealed()) {
            Err(error) => prop_assert_eq!(error.kind(), ErrorKind::Data),
            Ok(replay) => {
                replay.seek(&mut world, replay.info().last_tick).unwrap();
                prop_assert!(replay.verify().is_err() || world.hash() == replay.info().last_hash);
            }
        }
    }
}
