//! Levels through snapshots, light snapshots and replays.

use super::*;

const CRYPT: &[u8] = include_bytes!("../../examples-c/content/crypt.json");

fn crypt() -> World {
    let mut world = World::new(&WorldDef::default()).unwrap();
    let start = world.load_content(CRYPT).unwrap();
    world.start_encounter(start).unwrap();
    let far: Vec<Terrain> =
        (0..300).map(|index| block(v(40.0 * index as f32, 2000.0), v(9.0, 9.0))).collect();
    world.add_terrain(&far, &[]).unwrap();
    world
}

/// One tick of a host that gives each command of levels now and then, by the tick alone.
fn play(world: &mut World) {
    let (tick, hero) = (world.info().tick as i32, world.hero());
    world.drive(hero, v(200.0, 0.0));
    match tick % 40 {
        3 => world.fill("crate", [tick, 40], [2, 2]),
        9 => _ = world.damage_tile([tick - 6, 40], 7.0).unwrap(),
        11 => _ = world.damage_tile([tick - 7, 40], 99.0).unwrap(),
        17 => _ = world.add_terrain(&[block(v(tick as f32, 3000.0), Vec2::ONE)], &[]).unwrap(),
        23 => _ = world.remove_chunk([tick / 40, 1]).unwrap(),
        29 => {
            _ = world
                .define("mud", TileDef { speed: 0.5 + tick as f32 * 1e-4, ..TileDef::default() })
                .unwrap()
        }
        31 => {
            let door = world.list_terrain(TerrainKind::DOOR).map(|door| door.id).max().unwrap();
            world.set_doors(&[door], tick % 80 < 40).unwrap();
        }
        _ => {}
    }
    world.run(1);
}

fn light(world: &World) -> Vec<u8> {
    let mut snapshot = Vec::new();
    world.save_light_into(b"mine", &mut snapshot).unwrap();
    snapshot
}

#[test]
fn a_dungeon_plays_on_alike_from_a_save_in_another_world_and_through_light_rollbacks() {
    let (mut straight, mut rolled, mut ring) = (crypt(), crypt(), Vec::new());
    for tick in 0..500 {
        if tick % 25 == 24 {
            let mut other = World::new(&WorldDef::default()).unwrap();
            other.restore(&straight.save(&[]).unwrap()).unwrap();
            straight = other;
        }
        ring.push(light(&rolled));
        play(&mut straight);
        play(&mut rolled);
        if tick % 9 == 8 {
            // What a wrong guess did is undone with the rest.
            rolled.load_level(DefId::default()).unwrap();
            rolled.restore(&ring[tick - 7]).unwrap();
            (0..8).for_each(|_| play(&mut rolled));
        }
        assert_eq!(rolled.hash(), straight.hash(), "tick {tick}");
    }
    assert_eq!(rolled.save(&[]), straight.save(&[]));
    assert_eq!(straight.list_zone_encounters().next().unwrap().outcome, OutcomeKind::WON);
}

#[test]
fn a_dungeon_passes_the_sync_test_and_its_replay_verifies() {
    let mut world = crypt();
    world.start_recording(1).unwrap();
    world.set_sync_test(true);
    (0..120).for_each(|_| play(&mut world));
    world.stop_zone_encounter(world.id(DefKind::ENCOUNTER, "tomb")).unwrap();
    world.load_level(world.level_info().level).unwrap();
    let (replay, mut viewer) = (Replay::open(&world.save_recording().unwrap()).unwrap(), crypt());
    replay.verify().unwrap();
    assert_eq!(replay.info().last_hash, world.hash());
    replay.seek(&mut viewer, 60).unwrap();
    let mut again = crypt();
    (0..60).for_each(|_| play(&mut again));
    assert_eq!(viewer.hash(), again.hash());
}

#[test]
fn a_light_snapshot_does_not_grow_with_the_terrain_or_the_content() {
    let mut world = crypt();
    world.run(0);
    let before = light(&world);
    world.fill("wall", [100, 100], [256, 256]);
    world.add_terrain(&vec![block(v(-900.0, 0.0), Vec2::ONE); 5000], &[]).unwrap();
    world.define("another", ActorDef::new(1.0)).unwrap();
    let info = SnapshotInfo::read(&before).unwrap();
    assert_eq!((light(&world).len(), info.light, info.blob(&before)), (before.len(), 1, &b"mine"[..]));
    assert_eq!(SnapshotInfo::read(&world.save(&[]).unwrap()).unwrap().light, 0);
}

fn assert_refused(world: &mut World, snapshot: &[u8]) {
    let before = world.save(&[]);
    let error = world.restore(snapshot).unwrap_err();
    assert!(error.kind() == ErrorKind::Data && error.cause().contains("is light"), "{error}");
    assert_eq!(world.save(&[]), before);
}

#[test]
fn a_light_snapshot_restores_into_a_world_with_the_same_ground_and_into_no_other() {
    let (mut world, mut peer) = (crypt(), crypt());
    world.run(3);
    let snapshot = light(&world);
    peer.restore(&snapshot).unwrap();
    assert_eq!(peer.hash(), world.hash());
    peer.damage_tile([10, 3], 1.0).unwrap();
    assert_refused(&mut peer, &snapshot);
    assert_refused(&mut World::new(&WorldDef::default()).unwrap(), &snapshot);
    assert!(snapshot_diff(&snapshot, &snapshot).unwrap_err().cause().contains("is light"));
}

#[test]
fn a_world_holds_its_last_256_terrains_and_none_from_over_3600_ticks_ago() {
    let mut world = world_with(r#""pools": {}"#);
    let edit = |world: &mut World, x: i32| {
        world.fill("wall", [x, 0], [1, 1]);
        light(world);
        light(world)
    };
    let ring: Vec<Vec<u8>> = (0..257).map(|x| edit(&mut world, x)).collect();
    assert_refused(&mut world, &ring[0]);
    world.restore(&ring[1]).unwrap();
    world.run(3600);
    let late = edit(&mut world, 300);
    world.restore(&ring[2]).unwrap();
    world.restore(&late).unwrap();
    world.run(1);
    light(&world);
    assert_refused(&mut world, &ring[2]);
}

#[test]
fn a_recording_that_starts_afresh_from_a_light_snapshot_stands_by_itself() {
    let mut world = crypt();
    let before = light(&world);
    (0..5).for_each(|_| play(&mut world));
    world.start_recording(1).unwrap();
    world.restore(&before).unwrap();
    (0..5).for_each(|_| play(&mut world));
    Replay::open(&world.save_recording().unwrap()).unwrap().verify().unwrap();
}

#[test]
fn a_comparison_names_the_tile_that_differs() {
    let (one, mut two) = (crypt(), crypt());
    let difference = |two: &World| snapshot_diff(&one.save(&[]).unwrap(), &two.save(&[]).unwrap()).unwrap();
    assert_eq!(difference(&two), None);
    two.fill("pit", [-1, 70], [1, 1]);
    assert_eq!(difference(&two).unwrap(), r#"tile (-1, 70): kind: "" against "pit""#);
}

#[test]
fn a_hazard_zones_pulse_rolls_back_and_is_no_change_of_terrain() {
    let mut world = world_with(r#""pools": {}"#);
    let zone = world
        .add_terrain(&[Terrain { kind: TerrainKind::HAZARD, radius: 9.0, ..Terrain::default() }], &[])
        .unwrap()[0];
    world.run(30);
    let first = light(&world);
    for _ in 0..300 {
        world.run(1);
        light(&world);
    }
    world.restore(&first).unwrap();
    assert!((world.terrain(zone).unwrap().phase - 0.5).abs() < 1e-9);
}
