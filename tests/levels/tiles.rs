//! What tiles do: block, break, hurt and slow; and setting and reading them.

use super::*;

fn plain() -> World {
    world_with(
        r#""areas": {"blast": {"radius": 70, "damage": 30}, "clap": {"radius": 70, "damage": 30, "blocked_by_cover": true}}"#,
    )
}

fn changes(world: &mut World) -> Vec<(i32, i32, String)> {
    let mut tiles = Vec::new();
    world.poll_tiles(|tile| tiles.push(tile));
    let mut named: Vec<_> =
        tiles.iter().map(|tile| (tile.x, tile.y, world.name(tile.kind).unwrap_or("").to_owned())).collect();
    named.sort();
    named
}

#[test]
fn a_tile_and_a_shape_each_stop_just_what_they_block() {
    for (kind, blocks) in [("wall", 15), ("pit", 1), ("net", 2), ("window", 7), ("grass", 8)] {
        for (as_tiles, motion) in
            [true, false].into_iter().flat_map(|it| [0, 1].map(|motion| (it, MotionKind(motion))))
        {
            let mut world = plain();
            let shape = Terrain {
                blocks: BlockFlags::from_bits_retain(blocks),
                ..block(v(112.0, 0.0), v(16.0, 320.0))
            };
            if as_tiles {
                world.fill(kind, [3, -10], [1, 20])
            } else {
                _ = world.add_terrain(&[shape], &[]).unwrap()
            }
            let actors = [(ActorFlags::empty(), -100.0), (ActorFlags::FLYER, 100.0)].map(|(flags, y)| {
                world
                    .define(
                        "it",
                        ActorDef { motion, flags, bounce: 0.1, agility: 60.0, ..ActorDef::new(1.0) },
                    )
                    .unwrap();
                world.put("it", v(0.0, y))
            });
            actors.iter().for_each(|actor| world.drive(*actor, v(200.0, 0.0)));
            world.shoot(Vec2::ZERO, Vec2::X);
            let shot_stopped = !of_kind(&world.run(55), EventKind::PROJECTILE_ENDED).is_empty();
            let stopped = [
                world.at(actors[0]).x < 96.0,
                world.at(actors[1]).x < 96.0,
                shot_stopped,
                !sees(&world, Vec2::ZERO, v(200.0, 0.0)),
            ];
            assert_eq!(stopped, [1, 2, 4, 8].map(|bit| blocks & bit != 0), "{kind} {as_tiles} {motion:?}");
        }
    }
}

#[test]
fn of_four_shots_in_one_tick_three_break_a_tile_of_25_and_the_last_flies_on() {
    let mut world = plain();
    world.fill("crate", [-2, -1], [1, 1]);
    let rat = world.put("rat", v(-200.0, -16.0));
    (0..4).for_each(|_| world.shoot(v(0.0, -16.0), -Vec2::X));
    let events = world.run(30);
    let (hits, broken) = (of_kind(&events, EventKind::TILE_HIT), of_kind(&events, EventKind::TILE_BROKEN));
    assert_eq!(hits.iter().map(|hit| hit.amount).collect::<Vec<_>>(), [10.0, 10.0, 5.0]);
    let [Event { position, object, target_def, weapon, .. }] = broken[..] else { panic!("{broken:?}") };
    assert_eq!((position, object as i32, (object >> 32) as i32), (v(-48.0, -16.0), -2, -1));
    assert_eq!((world.name(target_def), world.name(weapon)), (Ok("crate"), Ok("bolt")));
    assert_eq!(of_kind(&events, EventKind::DEATH)[0].target, rat);
    assert_eq!(changes(&mut world), [(-2, -1, "mud".into())]);
}

#[test]
fn a_blast_breaks_the_tiles_in_it_and_cover_keeps_it_to_those_that_face_it() {
    // From (16, 0), the near faces of the columns 1 and 2 are 16 and 48 away, and reach 68 and 50 up and down.
    for (area, expected) in [("blast", 6 + 4), ("clap", 6)] {
        let mut world = plain();
        world.fill("crate", [1, -9], [3, 18]);
        let weapon = world.id(DefKind::AREA, area);
        world.spawn_areas(&[Shot { weapon, position: v(16.0, 0.0), ..Shot::default() }]).unwrap();
        assert_eq!(of_kind(&world.run(1), EventKind::TILE_BROKEN).len(), expected, "{area}");
    }
}

#[test]
fn the_host_can_damage_a_tile_and_setting_it_again_heals_it() {
    let mut world = plain();
    world.fill("crate", [0, 0], [1, 1]);
    world.fill("wall", [1, 0], [1, 1]);
    let (whole, hp) =
        (world.hash(), |world: &World| world.tiles_at(&[Vec2::ZERO]).unwrap().next().unwrap().hp);
    assert_eq!([[1, 0], [2, 0]].map(|cell| world.damage_tile(cell, 1e9)), [Ok(false), Ok(false)]);
    assert_eq!((world.damage_tile([0, 0], 24.0), hp(&world)), (Ok(false), 1.0));
    assert_ne!(world.hash(), whole);
    world.fill("crate", [0, 0], [1, 1]);
    assert_eq!((hp(&world), world.hash()), (25.0, whole));
    assert_eq!([0; 2].map(|_| world.damage_tile([0, 0], 25.0)), [Ok(true), Ok(false)]);
}

#[test]
fn lava_hurts_players_and_listed_teams_on_foot_at_its_rate() {
    let mut world = world_with(
        r#""actors": {"ox": {"hp": 1000}, "elk": {"hp": 1000, "team": 2}, "owl": {"hp": 1000, "team": 2, "flyer": true}}, "rules": {"hazard_teams": [2]}"#,
    );
    world.fill("lava", [0, 0], [9, 1]);
    let actors = [("hero", 16.0), ("ox", 80.0), ("elk", 144.0), ("owl", 208.0), ("hero", 289.0)]
        .map(|(name, x)| world.put(name, v(x, 16.0)));
    let hit = of_kind(&world.run(600), EventKind::HIT)[0];
    assert_eq!(
        actors.map(|actor| (1000.0 - world.actor(actor).unwrap().hp).round()),
        [180.0, 0.0, 180.0, 0.0, 0.0]
    );
    assert_eq!((hit.cause, world.name(hit.weapon)), (CauseKind::HAZARD, Ok("lava")));
}

#[test]
fn mud_halves_the_speed_of_those_on_foot_and_leaves_their_numbers_alone() {
    let mut world = world_with(
        r#""actors": {"rat": {"agility": 60, "steering": {"kind": "go_to", "vector": [90000, 0]}},
            "bat": {"agility": 60, "flyer": true, "steering": {"kind": "go_to", "vector": [90000, 0]}}}"#,
    );
    world.fill("mud", [0, -50], [200, 100]);
    let rats: Vec<ActorId> =
        (0..7).map(|index| world.put("rat", v(100.0, 180.0 - 30.0 * index as f32))).collect();
    let (hero, bat) = (world.put("hero", v(100.0, 500.0)), world.put("bat", v(100.0, -100.0)));
    world.drive(hero, v(200.0, 0.0));
    world.run(60);
    assert_eq!([rats[6], hero, bat].map(|actor| (world.at(actor).x - 100.0).round()), [60.0, 100.0, 120.0]);
    assert_eq!(
        (world.actor(rats[0]).unwrap().speed, world.actor(hero).unwrap().steering.vector),
        (120.0, v(200.0, 0.0))
    );
}

#[test]
fn polling_gives_just_what_differs_from_the_last_poll_through_edits_and_restores() {
    let mut world = plain();
    world.fill("wall", [63, -1], [2, 1]);
    assert_eq!(changes(&mut world), [(63, -1, "wall".into()), (64, -1, "wall".into())]);
    let saved = world.save(&[]).unwrap();
    world.fill("pit", [63, -1], [1, 1]);
    world.fill("wall", [63, -1], [1, 1]);
    assert_eq!(changes(&mut world), []);
    world.fill("", [64, -1], [1, 1]);
    world.fill("pit", [-900_000_000, 5], [1, 1]);
    assert_eq!(changes(&mut world), [(-900_000_000, 5, "pit".into()), (64, -1, "".into())]);
    world.restore(&saved).unwrap();
    assert_eq!(changes(&mut world), [(-900_000_000, 5, "".into()), (64, -1, "wall".into())]);
    let wall = world.id(DefKind::TILE, "wall");
    let kinds: Vec<bool> = world.tile_kinds([62, -2], [3, 2]).unwrap().map(|kind| kind == wall).collect();
    assert_eq!(kinds, [false, false, false, false, true, true]);
}

#[test]
fn the_same_tiles_have_the_same_hash_however_they_came_about() {
    let (mut one, mut two) = (plain(), plain());
    let empty = one.hash();
    one.fill("pit", [-70, -70], [140, 140]);
    one.fill("", [-70, -70], [140, 139]);
    (-70..70).rev().for_each(|x| two.fill("pit", [x, 69], [0, 0]));
    assert_eq!((one.hash(), one.level_info().chunks), (two.hash(), 4));
    one.fill("", [-70, 69], [140, 1]);
    assert_eq!(one.hash(), empty);
}

#[test]
fn redefining_a_kind_changes_its_tiles_at_once() {
    let mut world = plain();
    world.fill("grass", [1, 0], [1, 1]);
    assert!(!sees(&world, v(0.0, 9.0), v(99.0, 9.0)));
    world.define("grass", TileDef::default()).unwrap();
    assert!(sees(&world, v(0.0, 9.0), v(99.0, 9.0)));
    world.load_content(file(r#""tiles": {"grass": {"blocks": "sight"}}"#).as_bytes()).unwrap();
    assert!(!sees(&world, v(0.0, 9.0), v(99.0, 9.0)));
}

#[test]
fn tiles_stay_put_as_the_origin_travels_far_past_the_limit_of_coordinates() {
    let mut world = plain();
    world.fill("wall", [1_250_003, -1], [1, 2]);
    (0..100).for_each(|_| world.shift_origin(v(400_000.0, 0.0)).unwrap());
    let hit = cast(&world, Cast { to: v(500.0, 0.0), ..Cast::default() });
    assert_eq!((hit.kind, hit.position, hit.tile_x), (StruckKind::TILE, v(96.0, 0.0), 1_250_003));
    assert_eq!(world.level_info().origin, v(-4e7, 0.0));
}

#[test]
fn a_bad_batch_of_tiles_names_its_row_and_changes_nothing() {
    let mut world = plain();
    let (kind, before) = (world.id(DefKind::TILE, "wall"), world.hash());
    let good = TileFill { kind, ..TileFill::default() };
    let bad = [
        (TileFill { kind: world.id(DefKind::ACTOR, "rat"), ..good }, "kind"),
        (TileFill { width: 4097, ..good }, "width"),
        (TileFill { y: 1_000_000_000, height: 2, ..good }, "y"),
    ];
    for (row, field) in bad {
        let error = world.set_tiles(&[good, row]).unwrap_err();
        assert_eq!((error.row(), error.field()), (Some(1), Some(field)));
    }
    let scattered: Vec<TileFill> = (0..=16_384).map(|index| TileFill { x: 64 * index, ..good }).collect();
    for batch in [scattered, vec![TileFill { width: 4096, height: 4096, ..good }; 5]] {
        assert_eq!(world.set_tiles(&batch).unwrap_err().kind(), ErrorKind::Limit);
    }
    assert_eq!(world.hash(), before);
}

/// A wall of 8 units from x = 0, and an actor against it whose emitter points through it, with an offset of 40.
fn muzzle_at_a_wall(weapon: &str) -> World {
    let mut world = world_with(&format!(
        r#""levels": {{"fine": {{"tile_size": 8}}}}, "actors": {{"gun": {{"radius": 10, "emitters": ["e"]}}}},
        "projectiles": {{"ghost": {{"damage": 10, "ignore_terrain": true}}}},
        "areas": {{"blast": {{"radius": 90, "damage": 10, "blocked_by_cover": true}}}},
        "emitters": {{"e": {{"weapon": "{weapon}", "aim": "fixed", "offset": 40, "interval": 9}}}}"#
    ));
    world.load_level(world.id(DefKind::LEVEL, "fine")).unwrap();
    world.fill("wall", [0, -50], [1, 100]);
    world.put("hero", v(60.0, 0.0));
    world.put("gun", v(-10.0, 0.0));
    world.run(40);
    world
}

#[test]
fn an_emitters_offset_reaches_through_no_wall() {
    for (weapon, hp) in [("bolt", 1000.0), ("blast", 1000.0), ("ghost", 990.0)] {
        let world = muzzle_at_a_wall(weapon);
        assert_eq!(world.actor(world.hero()).unwrap().hp, hp, "{weapon}");
    }
    for summon in ["rat", "bat"] {
        let enemies = muzzle_at_a_wall(summon).enemies();
        assert!(enemies.len() == 2 && enemies.iter().all(|enemy| enemy.position.x < 0.0), "{summon}");
    }
}
