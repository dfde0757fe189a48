//! Runs against the copy of the library that `run.sh` has added to.

use stockade::*;

fn released() -> World {
    let mut world = World::new(&WorldDef::default()).unwrap();
    world.restore(include_bytes!("fixtures/release-1/every-table.snapshot")).unwrap();
    world
}

/// An addition changes nothing while it is zero. In use, it is hashed, saved and replayed.
fn assert_counts_once_used(give: impl Fn(&mut World, u32)) {
    let (mut world, mut copy) = (released(), released());
    let (hash, size) = (world.hash(), world.save(&[]).unwrap().len());
    world.start_recording(1).unwrap();
    give(&mut world, 0);
    assert_eq!(world.hash(), hash);
    give(&mut world, 7);
    assert_ne!(world.hash(), hash);
    let snapshot = world.save(&[]).unwrap();
    assert!(snapshot.len() > size);
    copy.restore(&snapshot).unwrap();
    assert_eq!(copy.hash(), world.hash());
    assert_eq!(Replay::open(&world.save_recording().unwrap()).unwrap().verify(), Ok(()));
}

fn redefine(world: &mut World, kind: DefKind, change: impl Fn(&mut Definition)) {
    let id = world.list_definitions(kind).next().unwrap();
    let (name, mut definition) = (world.name(id).unwrap().to_owned(), world.definition(id).unwrap());
    change(&mut definition);
    world.define(&name, definition).unwrap();
}

#[test]
fn a_table() {
    assert_counts_once_used(|world, value| world.score(value.into(), 0));
}

#[test]
fn a_field_of_the_state() {
    assert_counts_once_used(|world, value| world.score(0, value.into()));
}

#[test]
fn a_field_of_a_definition() {
    assert_counts_once_used(|world, value| {
        redefine(world, DefKind::PICKUP, |definition| {
            let Definition::Pickup(def) = definition else { unreachable!() };
            def.shine = value.into();
        });
    });
}

#[test]
fn a_list() {
    assert_counts_once_used(|world, value| {
        redefine(world, DefKind::PATTERN, |definition| {
            let Definition::Pattern(pattern) = definition else { unreachable!() };
            pattern.marks = (0..value).collect();
        });
    });
}
