//! The stored format as docs/reference/saves.md gives it: tags, what is left out, and what is too new to read.

use stockade::*;

use crate::damage::{crowded, refusal};
use crate::file::{File, Table};
use crate::host::*;

fn restored(file: &File) -> World {
    let mut world = stranger();
    world.restore(&file.sealed()).unwrap();
    world
}

/// A replay of an empty world, with this log.
fn replay(log: &[u8]) -> Result<Replay> {
    let mut world = World::new(&WorldDef::default()).unwrap();
    world.start_recording(0).unwrap();
    let mut file = File::parse(&world.save_recording().unwrap());
    file.single(b"CMDS", 1).set(log.to_vec());
    Replay::open(&file.sealed())
}

#[test]
fn tables_are_found_in_any_order() {
    let mut file = crowded().clone();
    assert_eq!(file.tables.len(), 37);
    file.tables.reverse();
    file.tables.rotate_left(11);
    assert!(restored(&file).save(&[]) == restored(crowded()).save(&[]));
    assert_eq!(SnapshotInfo::read(&file.sealed()).unwrap().blob(&file.sealed()), b"blob");
}

#[test]
fn an_absent_table_empties_what_the_world_had() {
    let mut file = crowded().clone();
    file.tables.retain(|table| table.tag[0] != b'K' && table.tag != *b"MASK");
    let mut world = restored(crowded());
    // The second restore is into the memory of the first.
    for _ in 0..2 {
        world.restore(&file.sealed()).unwrap();
        assert_eq!((world.info().pickups, world.info().event_mask), (0, 0));
    }
    assert!(restored(crowded()).info().pickups > 0);
}

#[test]
fn what_is_empty_or_zero_takes_no_space() {
    let bytes = World::new(&WorldDef { seed: 1, ..WorldDef::default() }).unwrap().save(&[]).unwrap();
    let tags = File::parse(&bytes).tables.iter().map(|table| table.tag).collect::<Vec<_>>();
    assert_eq!(tags, [*b"BLOB", *b"CLOK", *b"CONF", *b"DEFS", *b"GLOB", *b"MASK"]);
    assert_eq!(SnapshotInfo::read(&bytes).unwrap().blob(&bytes), b"");
}

#[test]
fn a_table_a_field_or_a_list_of_a_later_release_is_refused_by_name() {
    let table = Table { tag: *b"ZZZZ", row_size: 4, count: 1, bytes: vec![1; 4] };
    assert_eq!(
        refusal(|file| file.tables.push(table)),
        "the snapshot needs a newer library: the table ZZZZ is unknown to this one"
    );
    let widen = |file: &mut File| {
        let table = file.table(b"MASK");
        (table.row_size, table.bytes) = (9, vec![1; 9]);
    };
    assert_eq!(
        refusal(widen),
        "the snapshot needs a newer library: the table MASK has rows of 9 bytes, and not 8"
    );
    let lengthen = |file: &mut File| {
        let content = [&[99, 1, 1, 7], &file.table(b"DEFS").bytes[..]].concat();
        file.table(b"DEFS").set(content);
    };
    assert_eq!(refusal(lengthen), "the snapshot needs a newer library: the list 99 is unknown to this one");
}

#[test]
fn a_command_or_an_argument_of_a_later_release_is_refused_by_name() {
    let refusal = |log: &[u8]| replay(log).unwrap_err().to_string();
    // The content that this loads is one message, with the list 99 in it.
    assert_eq!(
        refusal(&[6, 1, 1, 5, 99, 1, 1, 7, 0, 0]),
        "the replay needs a newer library: the list 99 is unknown to this one"
    );
    assert_eq!(
        refusal(&[127, 0]),
        "the replay needs a newer library: the command 127 is unknown to this one"
    );
    assert_eq!(
        refusal(&[1, 9, 1, 1, 7, 0]),
        "the replay needs a newer library: the list 9 is unknown to this one"
    );
}

#[test]
fn a_log_is_opcodes_and_tagged_arguments() {
    // Shift the origin by one vector of 8 bytes, shift it by an absent one, and step.
    let log = [&[44, 1, 8, 1], bytemuck::bytes_of(&Vec2::new(3.0, -4.0)), &[0, 44, 0, 1, 0]].concat();
    let (replay, mut world) = (replay(&log).unwrap(), stranger());
    replay.seek(&mut world, 1).unwrap();
    assert_eq!((replay.info().commands, world.info().origin_x, world.info().origin_y), (2, 3.0, -4.0));

    let mut world = World::new(&WorldDef::default()).unwrap();
    world.start_recording(0).unwrap();
    world.shift_origin(Vec2::new(3.0, -4.0)).unwrap();
    world.shift_origin(Vec2::ZERO).unwrap();
    world.step().unwrap();
    assert_eq!(File::parse(&world.save_recording().unwrap()).table(b"CMDS").bytes, log);
}

#[test]
fn a_recording_goes_on_from_a_snapshot_of_format_1() {
    let mut world = stranger();
    world.start_recording(1).unwrap();
    world.restore(&crate::damage::released().sealed()).unwrap();
    Host::calm(3).play(&mut world, 20);
    let replay = Replay::open(&world.save_recording().unwrap()).unwrap();
    assert_eq!((replay.info().format, replay.info().last_hash, replay.verify()), (2, world.hash(), Ok(())));
}

#[test]
fn the_size_that_a_definition_begins_with_is_no_part_of_the_hash() {
    let [sized, bare] = [size_of::<Rules>() as u32, 0].map(|size| {
        let mut world = stranger();
        world.set_rules(&Rules { size, ..bytemuck::zeroed() }).unwrap();
        world.hash()
    });
    assert_eq!(sized, bare);
}
