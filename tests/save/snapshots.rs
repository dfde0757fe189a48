//! Saving and restoring change nothing that follows, and a diff says where two worlds part.

use proptest::prelude::*;
use stockade::*;

use crate::file::File;
use crate::host::*;
use crate::seeded;

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_restore_at_any_tick_changes_nothing_that_follows(seed: u32, wild: bool, at in 0..120_u64) {
        let (host, mut world, mut copy) = (Host { seed, wild }, fight(seed), stranger());
        (0..at).for_each(|_| host.tick(&mut world));
        // It is saved between a tick's commands and its step, with its events unread.
        host.command(&mut world);
        world.add_time(0.01).unwrap();
        let snapshot = world.save(b"mine").unwrap();
        copy.restore(&snapshot).unwrap();
        prop_assert!(copy.save(b"mine").unwrap() == snapshot);
        prop_assert_eq!(look_around(&copy), look_around(&world));
        for _ in 0..60 {
            prop_assert_eq!(host.play(&mut copy, 1), host.play(&mut world, 1));
            prop_assert_eq!(copy.hash(), world.hash());
        }
        prop_assert_eq!(look_around(&copy), look_around(&world));
        prop_assert_eq!(copy.info(), world.info());
    }

    #[test]
    fn reads_polls_and_frame_rates_change_nothing_that_follows(seed: u32, frame in 0.002..0.1_f64) {
        let (host, mut busy, mut events) = (Host::calm(seed), fight(seed), Vec::new());
        while busy.info().tick < 80 {
            for _ in 0..busy.add_time(frame).unwrap().ticks {
                host.command(&mut busy);
                look_around(&busy);
                busy.step().unwrap();
            }
            look_around(&busy);
            busy.save(&[]).unwrap();
            events.extend(busy.poll_events());
        }
        let (mut quiet, mut deaf, ticks) = (fight(seed), fight(seed), busy.info().tick);
        deaf.set_event_mask(0);
        host.play(&mut deaf, ticks);
        // A shift of the origin moves the events that are still unread.
        let placeless = |events: Vec<Event>| -> Vec<Event> {
            events.into_iter().map(|event| Event { position: Vec2::ZERO, ..event }).collect()
        };
        prop_assert_eq!(placeless(host.play(&mut quiet, ticks)), placeless(events));
        prop_assert_eq!([quiet.hash(), deaf.hash()], [busy.hash(); 2]);
    }

    /// The sync test restores before and after every step.
    #[test]
    fn no_state_that_play_reaches_is_refused(seed: u32, physics: bool, tick_rate in prop_oneof![Just(1), Just(60), Just(400)]) {
        let mut file = File::parse(&fight(seed).save(&[]).unwrap());
        file.table(b"CONF").put(std::mem::offset_of!(WorldDef, tick_rate), tick_rate);
        file.table(b"CONF").put(std::mem::offset_of!(WorldDef, flags), (!physics).into());
        let mut world = stranger();
        world.restore(&file.sealed()).unwrap();
        world.set_sync_test(true);
        (0..120).for_each(|_| drop(Host { seed, wild: true }.play(&mut world, 1)));
        prop_assert_eq!(world.info().tick, 120);
    }
}

#[test]
fn ids_the_clock_and_the_blob_come_back_and_later_ids_are_void() {
    let mut world = empty_world(0);
    let [gone, kept] = [10.0, 90.0].map(|x| spawn(&mut world, "puppet", x, 0.0));
    world.remove_actors(&[gone]).unwrap();
    world.set_time_scale(0.5).unwrap();
    world.set_event_mask(0b110);
    assert_eq!(world.add_time(1.5 / 60.0).unwrap().ticks, 0);
    let snapshot = world.save(b"gold 12").unwrap();
    let later = spawn(&mut world, "puppet", 0.0, 0.0);
    world.set_paused(true);

    world.restore(&snapshot).unwrap();
    assert_eq!(SnapshotInfo::read(&snapshot).unwrap().blob(&snapshot), b"gold 12");
    assert_eq!(world.actor(kept).unwrap().position.x, 90.0);
    assert_eq!([gone, later].map(|id| world.actor(id).unwrap_err().kind()), [ErrorKind::StaleId; 2]);
    assert_eq!(world.info().event_mask, 0b110);
    // Three quarters of a tick were left over.
    assert_eq!(world.add_time(0.5 / 60.0).unwrap().ticks, 1);
}

#[test]
fn a_body_that_was_touching_removed_terrain_moves_on_alike_after_a_restore() {
    let mut world = empty_world(0);
    let ball = world.define("ball", ActorDef { motion: MotionKind::BODY, ..ActorDef::new(1.0) }).unwrap();
    let ball = world.spawn_actors(&[Actor::spawn(ball, Vec2::ZERO)]).unwrap()[0];
    let (kind, shape, position) = (TerrainKind::PIECE, ShapeKind::BOX, Vec2::new(50.0, 0.0));
    let wall = Terrain { kind, shape, position, half_size: Vec2::new(20.0, 99.0), ..Terrain::default() };
    let wall = world.add_terrain(&[wall], &[]).unwrap()[0];
    world.drive_actors(&[ActorVector::new(ball, Vec2::new(200.0, 0.0))]).unwrap();
    (0..60).for_each(|_| world.step().unwrap());
    assert!((world.actor(ball).unwrap().position.x - 20.0).abs() < 1.0, "it rests against the wall");

    world.remove_terrain(&[wall]).unwrap();
    let mut copy = stranger();
    copy.restore(&world.save(&[]).unwrap()).unwrap();
    for _ in 0..60 {
        world.step().and(copy.step()).unwrap();
        assert_eq!(copy.hash(), world.hash());
    }
    assert!(copy.actor(ball).unwrap().position.x > 100.0);
}

#[test]
fn a_diff_names_the_first_entity_and_field_that_differ() {
    let mut world = empty_world(0);
    let [_, second] = [0.0, 50.0].map(|x| spawn(&mut world, "puppet", x, 0.0));
    let before = world.save(&[]).unwrap();
    let mut after = |change: &dyn Fn(&mut World) -> Result<()>| {
        world.restore(&before).unwrap();
        change(&mut world).unwrap();
        snapshot_diff(&before, &world.save(b"other").unwrap()).unwrap()
    };
    let puppet = |rest: &str| Some(format!("actor {:#x} (puppet): {rest}", second.bits));
    let change =
        |row: Actor| move |world: &mut World| world.change_actors(&[Actor { id: second, ..row }]).map(drop);

    assert_eq!(after(&|world| world.add_time(0.001).map(drop)), None);
    let moved = Actor { fields: Fields::POSITION, position: Vec2::new(51.0, 0.0), ..Actor::default() };
    assert_eq!(after(&change(moved)), puppet("position.x: 50.0 against 51.0"));
    let hurt = Actor { fields: Fields::HP, hp: 7.5, ..Actor::default() };
    assert_eq!(after(&change(hurt)), puppet("hp: 50.0 against 7.5"));
    let flyer = Actor { fields: Fields::FLAGS, flags: ActorFlags::FLYER, ..Actor::default() };
    assert_eq!(after(&change(flyer)), puppet("flags: 0x0 against FLYER"));
    assert_eq!(
        after(&|world| world.remove_actors(&[second]).map(drop)),
        puppet("only in the first, of 2 against 1")
    );
    assert_eq!(after(&World::step).unwrap(), "world: tick: 0 against 1");
    let view = Some(Bounds { min: Vec2::ZERO, max: Vec2::Y });
    assert_eq!(after(&|world| world.set_view(view)).unwrap(), "world: view.max.y: 0.0 against 1.0");
    let redefine = |world: &mut World| world.define("gem", PickupDef::new(2.0)).map(drop);
    assert_eq!(after(&redefine).unwrap(), "content: the pickup \"gem\" differs");
    let other = snapshot_diff(&before, &stranger().save(&[]).unwrap()).unwrap();
    assert_eq!(other.unwrap(), "settings: tick_rate: 60 against 7");
}
