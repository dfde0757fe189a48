//! Files of format 1, which every later release must open. What is checked was set by a command, so it
//! holds in any revision of the simulation.

use stockade::random::Pools;
use stockade::*;

use crate::commands::*;
use crate::host::*;

const TICKS: u64 = 240;

/// Things with known values, which were added after the last tick.
fn assert_landmarks(world: &World) {
    let landmark = world.actor(world.list_actors(1 << 9, ActorFlags::empty()).next().unwrap()).unwrap();
    assert_eq!((landmark.user, landmark.position), (0xfeed, Vec2::new(4000.0, -25.5)));
    assert_eq!((landmark.hp, landmark.max_hp, world.name(landmark.archetype)), (70.0, 77.0, Ok("landmark")));
    let prop = world.list_terrain(TerrainKind::PROP).find(|prop| prop.user == 0xbeef).unwrap();
    assert_eq!((prop.hp, prop.radius), (12.0, 33.0));
    assert_eq!((world.room().unwrap().center, world.room().unwrap().seconds), (Vec2::new(3.0, 4.0), 45.0));
    assert_eq!((world.def().seed, world.def().max_pickups), (5, 12));
}

#[test]
fn the_snapshot_of_format_1_restores_and_plays_on() {
    let bytes = include_bytes!("../fixtures/format-1.snapshot");
    let (info, mut world) = (SnapshotInfo::read(bytes).unwrap(), stranger());
    assert_eq!((info.format, info.tick, info.blob(bytes)), (1, 40, &b"gold 12"[..]));
    world.restore(bytes).unwrap();
    assert_landmarks(&world);
    assert!(world.poll_events().any(|event| event.target_user == 0xfeed && event.amount == 7.0));
    assert!(world.info().projectiles > 0 && world.info().areas > 0);
    assert!(Host::calm(5).play(&mut world, 60).iter().any(|event| event.cause == CauseKind::PROJECTILE));
}

#[test]
fn the_replay_of_format_1_opens_and_plays_to_its_end() {
    let bytes = include_bytes!("../fixtures/format-1.replay");
    let (replay, mut world) = (Replay::open(bytes).unwrap(), stranger());
    let info = replay.info();
    assert_eq!((info.format, info.first_tick, info.last_tick, info.hashes), (1, 0, TICKS, 13));
    replay.seek(&mut world, TICKS).unwrap();
    // Its damage names an id, which another revision may have given to something else.
    let landmark = world.actor(world.list_actors(1 << 9, ActorFlags::empty()).next().unwrap()).unwrap();
    assert_eq!((landmark.user, landmark.max_hp, world.info().tick), (0xfeed, 77.0, TICKS));
    assert_eq!(world.room().unwrap().seconds, 45.0);
}

/// A recording that no longer plays true under its own revision would look like a desync to its owner.
#[test]
fn results_change_only_with_the_revision() {
    let mut world = fight(5);
    let (grunt, spot) = (world.find(DefKind::ACTOR, "grunt").unwrap(), |at: u16| Vec2::new(at.into(), 250.0));
    world.spawn_actors(&(0..60).map(|at| Actor::spawn(grunt, spot(at))).collect::<Vec<_>>()).unwrap();
    Host::calm(5).play(&mut world, 2 * TICKS);
    let revision = SnapshotInfo::read(&world.save(&[]).unwrap()).unwrap().revision;
    let golden = [0x6e5a_c7db_364c_cc96, 0xa8ac_3620_9865_f83d];
    assert_eq!(
        world.hash(),
        golden[revision as usize - 1],
        "raise REVISION, and add {:#x} here",
        world.hash()
    );
}

#[test]
fn every_command_of_format_1_does_what_the_same_call_does_today() {
    let mut called = World::new(&WorldDef::default()).unwrap();
    give_every_command(&mut called).unwrap();
    let replay = Replay::open(include_bytes!("../fixtures/format-1.commands.replay")).unwrap();
    let mut played = stranger();
    replay.seek(&mut played, 1).unwrap();
    assert_eq!(snapshot_diff(&called.save(&[]).unwrap(), &played.save(&[]).unwrap()), Ok(None));
}

#[test]
fn the_content_file_and_the_pool_table_of_version_1_load_whole() {
    let mut world = World::new(&content::world_def(CONTENT).unwrap()).unwrap();
    let start = world.load_content(CONTENT).unwrap();
    assert_eq!((world.name(start), world.def().max_pickups), (Ok("fight"), 12));
    let counts: Vec<usize> = (1..=10).map(|kind| world.list_definitions(DefKind(kind)).count()).collect();
    assert_eq!(counts[..7], [5, 3, 3, 1, 2, 5, 2]);
    assert_eq!((world.find(DefKind::PATTERN, "yard").is_ok(), &counts[8..]), (true, &[2, 1][..]));
    let Ok(Definition::Actor(boss)) = world.definition(world.find(DefKind::ACTOR, "boss").unwrap()) else {
        panic!("the boss is no actor")
    };
    assert_eq!((boss.def.hp, boss.def.steering.range, boss.phases[0].threshold), (300.0, 150.0, 0.7));
    let pools = Pools::from_csv(TABLE).unwrap();
    assert_eq!((pools.odds("loot"), pools.entries("loot")[1].name.as_str()), (vec![0.25, 0.75], "épée"));
}
