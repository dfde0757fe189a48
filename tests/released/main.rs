//! Each folder `tests/fixtures/release-N` holds files that a release stored, and beside each, what that release
//! read back from it. Every later build must read the same.

#[path = "../save/commands.rs"]
mod commands;
#[allow(dead_code)]
#[path = "../save/file.rs"]
mod file;
mod games;
#[allow(dead_code)]
#[path = "../save/host.rs"]
mod host;
mod reading;
mod store;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use stockade::*;

use crate::file::File;

fn listed(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn releases() -> impl Iterator<Item = PathBuf> {
    listed(Path::new("tests/fixtures")).filter(|path| path.is_dir())
}

fn stored(kind: &str) -> Vec<PathBuf> {
    let files = releases().flat_map(|folder| listed(&folder));
    let files: Vec<_> = files.filter(|file| file.extension().unwrap() == kind).collect();
    assert!(!files.is_empty());
    files
}

fn revision() -> String {
    SnapshotInfo::read(&host::stranger().save(&[]).unwrap()).unwrap().revision.to_string()
}

/// The recorded fields that today's reading lacks, or gives another value. It may have more.
fn lost(recorded: &str, today: &[String]) -> Vec<String> {
    let today: BTreeMap<_, _> = today.iter().map(|line| line.split_once(": ").unwrap()).collect();
    let mut lost = Vec::new();
    for (what, fields) in recorded.lines().map(|line| line.split_once(": ").unwrap()) {
        let now: BTreeSet<&str> = today.get(what).map(|now| now.split(' ').collect()).unwrap_or_default();
        lost.extend(fields.split(' ').filter(|it| !now.contains(it)).map(|it| format!("{what}: {it}")));
    }
    lost
}

/// The files that today's revision plays otherwise than theirs did. All others must keep their hashes too.
const REVISED: [&str; 13] = [
    "release-1/boss.json",
    "release-1/every-command.replay",
    "release-1/every-key.json",
    "release-1/every-table.snapshot",
    "release-1/extremes.replay",
    "release-1/extremes.snapshot",
    "release-1/game.json",
    "release-1/metres.json",
    "release-1/metres.snapshot",
    "release-1/rolled-back.replay",
    "release-1/starter.json",
    "release-1/survivors.json",
    "release-1/whole-fight.replay",
];

fn assert_read_as_recorded(kind: &str) {
    for file in stored(kind) {
        let same = fs::read_to_string(file.with_file_name("revision.txt")).unwrap().trim() == revision();
        let recorded = fs::read_to_string(file.with_added_extension("txt")).unwrap();
        let mut lost = lost(&recorded, &reading::of(&file));
        let is_revised = !same && REVISED.iter().any(|name| file.ends_with(name));
        lost.retain(|line| !is_revised || !line.starts_with(reading::SAME_REVISION));
        assert!(lost.is_empty(), "{file:?} no longer gives {:#?}", &lost[..lost.len().min(9)]);
    }
}

#[test]
fn content_files_load_as_they_did() {
    assert_read_as_recorded("json");
}

#[test]
fn pool_tables_load_as_they_did() {
    assert_read_as_recorded("csv");
}

#[test]
fn snapshots_restore_as_they_did() {
    assert_read_as_recorded("snapshot");
}

#[test]
fn replays_play_as_they_did() {
    assert_read_as_recorded("replay");
}

/// Timers, marks and free slots can't be read by any call, so they are looked for in a new snapshot.
#[test]
fn a_snapshot_that_is_saved_again_keeps_every_row() {
    for file in stored("snapshot") {
        let (bytes, mut world) = (fs::read(&file).unwrap(), host::stranger());
        world.restore(&bytes).unwrap();
        let new = File::parse(&world.save(SnapshotInfo::read(&bytes).unwrap().blob(&bytes)).unwrap());
        // The content has a form of its own, and the new world is not recording.
        for old in File::parse(&bytes).tables.iter().filter(|old| ![b"DEFS", b"RECD"].contains(&&old.tag)) {
            let kept = match new.tables.iter().find(|new| new.tag == old.tag) {
                Some(new) => new.bytes == old.bytes,
                None => old.bytes.iter().all(|byte| *byte == 0),
            };
            assert!(kept, "{file:?}: {}", old.tag.escape_ascii());
        }
    }
}

/// The tables that have something in them, in any snapshot of a release.
fn filled_tables(folder: &Path) -> BTreeSet<[u8; 4]> {
    let snapshots = listed(folder).filter(|file| file.extension().unwrap() == "snapshot");
    let tables = snapshots.flat_map(|file| File::parse(&fs::read(file).unwrap()).tables);
    tables.filter(|table| table.bytes.iter().any(|byte| *byte != 0)).map(|table| table.tag).collect()
}

#[test]
fn the_snapshots_of_each_release_have_rows_in_every_table_that_it_had() {
    let counts: BTreeSet<usize> = releases().map(|folder| filled_tables(&folder).len()).collect();
    assert_eq!(counts, BTreeSet::from([37, 71]));
}

#[test]
fn a_reading_may_gain_fields_and_may_not_lose_or_change_one() {
    let today = ["actor 0: hp=3 armor=0".to_owned(), "zone 0: size=1".to_owned()];
    assert!(lost("actor 0: hp=3", &today).is_empty());
    assert_eq!(
        lost("actor 0: hp=4 mass=1\nroom: x=1", &today),
        ["actor 0: hp=4", "actor 0: mass=1", "room: x=1"]
    );
}

#[test]
#[ignore = "`make fixtures` runs it, once for each release"]
fn store_this_release() {
    // What is there stands for what players have stored, so it is never written over.
    for folder in releases().filter(|folder| !folder.join("revision.txt").exists()) {
        store::store(&folder).unwrap();
        let (source, filled) =
            (fs::read_to_string("src/files/saves/tables.rs").unwrap(), filled_tables(&folder));
        let tags = source.split("b\"").skip(1).map(|rest| &rest[..4]);
        let empty: Vec<&str> = tags.filter(|tag| !filled.contains(tag.as_bytes())).collect();
        assert!(empty.is_empty(), "no snapshot has rows in {empty:?}");
        for file in listed(&folder).collect::<Vec<_>>() {
            fs::write(file.with_added_extension("txt"), reading::of(&file).join("\n") + "\n").unwrap();
        }
        fs::write(folder.join("revision.txt"), revision() + "\n").unwrap();
    }
}
