//! A world with paths plays on alike from any tick, whatever its caches held.

use stockade::random::Rng;

use crate::scene::*;

const SIDE: i32 = 72;

/// Rooms with doors, mud and pillars, and actors of every kind. Some have points of their own.
fn busy(seed: u32) -> World {
    let is_wall = |x: i32, y: i32| {
        (x % 9 == 0 && y % 9 / 2 != 2) || (y % 9 == 0 && x % 9 != 4) || x.min(y) == 0 || x.max(y) == SIDE
    };
    let letter = |x: i32, y: i32| {
        if is_wall(x, y) {
            '#'
        } else {
            ['~', '^', 'o'].get(((x * 7 + y * 13) % 29) as usize).copied().unwrap_or('.')
        }
    };
    let picture: String =
        (0..=SIDE).flat_map(|y| (0..=SIDE).map(move |x| letter(x, y)).chain([' '])).collect();
    let (mut world, mut rng) = (level_with(WorldDef { seed, ..with_paths() }, &picture), Rng::new(seed));
    world.load(r#""rules": {"hazard_teams": [1]}, "waves": {"rats": {"spawn": "rat", "interval": 0.2, "distance": 300}}"#);
    world.start_wave(world.find(DefKind::WAVE, "rats").unwrap()).unwrap();
    let mut room = || tile(4 + 9 * (rng.next_u32() % 8) as i32, 4 + 9 * (rng.next_u32() % 8) as i32);
    for _ in 0..12 {
        world.door(room() + v(0.0, 5.0 * TILE));
        world.add(Terrain {
            kind: TerrainKind::PILLAR,
            position: room() + 70.0,
            radius: 25.0,
            hp: 9.0,
            ..Terrain::default()
        });
        let post = world.put("post", room());
        world.steer(post, Steering { kind: SteeringKind::GO_TO, vector: room(), ..Steering::default() });
    }
    for archetype in
        ["hero", "hero", "rat", "rat", "ogre", "bat", "knight", "archer", "skulker", "wolf", "hare"]
    {
        world.put(archetype, room());
    }
    world
}

/// Changes something, by the seed and the tick alone, and steps.
fn play(world: &mut World, seed: u32) {
    let mut rng = Rng::new(seed * 7919 + world.info().tick as u32);
    let mut below = |end: usize| rng.next_u32() as usize % end;
    let ([x, y], hero) = ([below(SIDE as usize) as i32, below(SIDE as usize) as i32], world.hero());
    let of_kind =
        |kind: TerrainKind| world.list_terrain(kind).map(|terrain| terrain.id).collect::<Vec<TerrainId>>();
    let (doors, pillars, pieces) =
        (of_kind(TerrainKind::DOOR), of_kind(TerrainKind::PILLAR), of_kind(TerrainKind::PIECE));
    let rat = world.list_actors(2, ActorFlags::empty()).last().unwrap();
    match below(24) {
        0..4 => world.set_doors(&[doors[below(12)]], below(2) == 0).map(drop),
        4..8 => world.set_tiles(&[TileFill {
            x,
            y,
            kind: world.list_definitions(DefKind::TILE).nth(below(8)).unwrap_or_default(),
            ..TileFill::default()
        }]),
        8 => world.damage_terrain(pillars[below(12)], 5.0).map(drop),
        9 | 10 => world
            .add_terrain(&[Terrain { angle: x as f32, ..block(tile(x, y), v(90.0, 4.0)) }], &[])
            .map(drop),
        11 => world.remove_terrain(&pieces[..pieces.len().min(1)]).map(drop),
        12 if below(8) == 0 => world.shift_origin(v(3.3, -1.7)),
        13 => world.damage_actors(&[Damage { target: rat, amount: 99.0, ..Damage::default() }]).map(drop),
        _ => world.move_actors(&[ActorVector::new(hero, world.at(hero) + v(5.0, 3.0))]).map(drop),
    }
    .unwrap();
    world.step().unwrap();
}

#[test]
fn a_world_that_is_restored_at_any_point_of_a_build_plays_on_alike() {
    for seed in 0..2 {
        let [mut straight, mut saved] = [seed; 2].map(busy);
        for tick in 0..160 {
            // Nine and the 14 ticks of a build have no common factor.
            if tick % 9 == 0 {
                let snapshot = saved.save(&[]).unwrap();
                saved = World::new(&WorldDef::default()).unwrap();
                saved.restore(&snapshot).unwrap();
            }
            [&mut straight, &mut saved].into_iter().for_each(|world| play(world, seed));
            let difference = || snapshot_diff(&straight.save(&[]).unwrap(), &saved.save(&[]).unwrap());
            assert_eq!(saved.hash(), straight.hash(), "{seed} {tick}: {:?}", difference());
        }
    }
}

#[test]
fn rollbacks_and_questions_change_nothing_and_the_replay_verifies() {
    let ([mut straight, mut rolled], mut light) = ([5; 2].map(busy), Vec::new());
    rolled.start_recording(10).unwrap();
    for tick in 0..160 {
        if tick % 4 == 0 {
            rolled.save_light_into(&[], &mut light).unwrap();
            (0..[2, 9, 40][tick / 4 % 7 % 3]).for_each(|_| play(&mut rolled, 100));
            rolled.restore(&light).unwrap();
            rolled.field(&[tile(70, 70), tile(-9, 3)]);
            rolled.route(query(tile(4, 4), tile(67, 67)));
        }
        [&mut straight, &mut rolled].into_iter().for_each(|world| play(world, 5));
        assert_eq!(rolled.hash(), straight.hash(), "{tick}");
    }
    Replay::open(&rolled.save_recording().unwrap()).unwrap().verify().unwrap();
}

#[test]
fn a_light_snapshot_does_not_grow_with_the_patches() {
    let (mut world, mut sizes, mut light) = (busy(1), Vec::new(), Vec::new());
    for _ in 0..2 {
        world.save_light_into(&[], &mut light).unwrap();
        sizes.push(light.len());
        world.run(1);
    }
    // One patch of the dozens in use takes 4096 bytes.
    assert!(sizes[1] - sizes[0] < 2 * 4096, "{sizes:?}");
}

/// Plays a world beside a copy that is restored from it, whose caches are cold.
fn assert_copy_agrees(world: &mut World, ticks: u32) {
    let mut copy = World::new(&WorldDef::default()).unwrap();
    copy.restore(&world.save(&[]).unwrap()).unwrap();
    for tick in 0..ticks {
        [&mut *world, &mut copy].into_iter().for_each(|world| world.run(1));
        assert_eq!(copy.hash(), world.hash(), "{tick}");
    }
}

#[test]
fn a_point_outside_a_sealed_arena_is_neared_alike_after_a_restore() {
    let mut world = empty(with_paths());
    world.seal_arena(&ArenaDef { half_size: 400.0, ..ArenaDef::new(1.0) }).unwrap();
    world.add(block(v(0.0, 100.0), v(20.0, 100.0)));
    let post = world.put("post", v(-200.0, 100.0));
    world
        .steer(post, Steering { kind: SteeringKind::GO_TO, vector: v(1500.0, 100.0), ..Steering::default() });
    world.run(40);
    assert_copy_agrees(&mut world, 900);
    assert!(world.at(post).distance(v(390.0, 100.0)) < 2.0, "{}", world.at(post));
}

#[test]
fn ground_that_is_surveyed_again_round_a_new_box_is_as_if_surveyed_afresh() {
    for y in 2..9 {
        let mut world = empty(with_paths());
        let kind = world.find(DefKind::TILE, "glue").unwrap();
        world.set_tiles(&[TileFill { x: 0, y, kind, ..TileFill::default() }]).unwrap();
        world.put("hero", tile(12, 12));
        world.put("rat", tile(-12, 9));
        world.run(3);
        world.add(block(Vec2::ZERO, v(160.0, 64.0)));
        assert_copy_agrees(&mut world, 15);
    }
}

#[test]
fn a_pocket_that_is_settled_out_of_turn_leads_as_it_would_in_turn() {
    let mut world = level("####### #.....# #.###.# #.....# ####### ....... ...@...");
    // The far one makes the field reach past the pocket before anyone in it asks.
    let far = world.put("rat", tile(60, 60));
    world.run(40);
    world.remove_actors(&[far]).unwrap();
    let caged = world.put("rat", tile(3, 1));
    assert_copy_agrees(&mut world, 600);
    assert!(world.at(caged).distance(v(tile(3, 3).x, 4.0 * TILE - 10.0)) < 2.0, "{}", world.at(caged));
}
