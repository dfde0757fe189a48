//! What paths go round, and how soon they follow a change.

use stockade::random::Rng;

use crate::scene::*;

const TWO_DOORS: &str = "
    ###############
    #......#......#
    #.r....n....@.#
    #......#......#
    #......#......#
    #......#......#
    #......w......#
    #......w......#
    #......#......#
    ###############";

/// The trail of an actor from a picture's `r` to its player.
#[track_caller]
fn cross(world: &mut World, picture: &str, archetype: &str) -> Vec<Vec2> {
    let actor = world.put(archetype, spot(picture, "r"));
    let trail = world.walk(actor, spot(picture, "@"), 15.0);
    world.remove_actors(&[actor]).unwrap();
    trail
}

#[test]
fn each_size_takes_the_nearest_door_that_it_fits() {
    for (radius, door) in [(3, "n"), (10, "n"), (16, "n"), (17, "w"), (24, "w"), (31, "w")] {
        let mut world = level(TWO_DOORS);
        world.load(&format!(r#""actors": {{"beast": {{"steering": "chase", "radius": {radius}}}}}"#));
        assert!(visits(&cross(&mut world, TWO_DOORS, "beast"), TWO_DOORS, door), "{radius}");
    }
    let too_big = PathQuery { radius: 33.0, ..query(tile(3, 3), tile(11, 3)) };
    assert_eq!(level(TWO_DOORS).route(too_big).reached, 0);
}

#[test]
fn a_flyer_crosses_a_pit_and_goes_round_a_wall() {
    let pit = TWO_DOORS.replace('n', "o");
    assert!(visits(&cross(&mut level(&pit), &pit, "bat"), &pit, "o"));
    assert!(visits(&cross(&mut level(&pit), &pit, "rat"), &pit, "w"));
    let wall = TWO_DOORS.replace('n', "#");
    assert!(visits(&cross(&mut level(&wall), &wall, "bat"), &wall, "w"));
}

const FORD: &str = "
    #############
    #...........#
    #....***....#
    #.r..***..@.#
    #....***....#
    #############";

#[test]
fn slow_floor_is_walked_round_unless_the_way_round_is_longer() {
    for (floor, is_crossed) in [("~", true), ("g", false)] {
        let ford = FORD.replace('*', floor);
        assert!(!visits(&cross(&mut level(&ford), &ford, "rat"), &ford, floor), "{floor}");
        assert!(visits(&cross(&mut level(&ford), &ford, "bat"), &ford, floor));
        let only_way = ford.replace("#...........#", "#.....#.....#");
        assert_eq!(level(&only_way).route(query(tile(2, 3), tile(10, 3))).reached == 1, is_crossed);
    }
    // One tile of mud costs three more than plain floor, and the way round costs six more.
    let puddle =
        TWO_DOORS.replace('n', "~").replace("#......w......#\n    #......w", "#......#......#\n    #......w");
    assert!(visits(&cross(&mut level(&puddle), &puddle, "rat"), &puddle, "~"));
}

#[test]
fn harmful_floor_is_walked_round_by_those_whom_it_hurts() {
    let lava = FORD.replace('*', "^");
    for is_zone in [false, true] {
        let mut world = level(if is_zone { FORD } else { &lava });
        if is_zone {
            world.add(Terrain {
                kind: TerrainKind::HAZARD,
                position: tile(6, 4),
                radius: 55.0,
                dps: 10.0,
                ..Terrain::default()
            });
        }
        assert!(visits(&cross(&mut world, FORD, "rat"), FORD, "*"));
        world.load(r#""rules": {"hazard_teams": [1]}"#);
        let rat = world.put("rat", spot(FORD, "r"));
        world.walk(rat, spot(FORD, "@"), 6.0);
        assert_eq!(world.actor(rat).unwrap().hp, 10.0, "{is_zone}");
    }
}

#[test]
fn actors_turn_within_half_a_second_of_a_door_shutting_and_of_a_wall_breaking() {
    let long = TWO_DOORS
        .replace("......#......", ".................#......")
        .replace("#.r....", "#.r...............");
    let long = long
        .replace("#......w", "#.................w")
        .replace("###############", "##########################");
    for wait in 0..15 {
        let mut world = level(&long);
        let (door, rat) = (world.door(spot(&long, "n")), world.put("rat", tile(16, 2)));
        world
            .change_actors(&[Actor { id: rat, fields: Fields::SPEED, speed: 0.01, ..Actor::default() }])
            .unwrap();
        let heads_south = |world: &World| world.actor(rat).unwrap().facing.y > 0.7;
        world.run(20 + wait);
        assert!(!heads_south(&world));
        world.set_doors(&[door], true).unwrap();
        world.run(30);
        assert!(heads_south(&world), "{wait}");

        let kind = world.find(DefKind::TILE, "crate").unwrap();
        world.set_tiles(&[TileFill { x: 18, y: 1, kind, ..TileFill::default() }]).unwrap();
        world.run(31);
        assert!(heads_south(&world));
        assert!(world.damage_tile([18, 1], 5.0).unwrap());
        world.run(30);
        assert!(!heads_south(&world), "{wait}");
    }
}

#[test]
fn a_gap_in_a_thin_wall_is_found_at_any_place_and_angle_by_those_who_fit() {
    let mut rng = Rng::new(8);
    for round in 0..24 {
        let (center, angle) = (v(rng.next_f32(), rng.next_f32()) * 200.0, rng.next_f32() * 6.3);
        let (along, mut world) = (Vec2::from_angle(angle), empty(with_paths()));
        // The gap is 34 wide, and the wall reaches 600 to either side of it.
        for side in [-1.0, 1.0] {
            world.add(Terrain {
                angle,
                ..block(center + along * (side * 317.0), v(300.0, [1.0, 6.0, 30.0][round % 3]))
            });
        }
        let [from, to] = [-1.0, 1.0].map(|side| center + along * 120.0 + along.perp() * (side * 120.0));
        world.put("hero", to);
        for (archetype, fits) in [("rat", true), ("ogre", false)] {
            let actor = world.put(archetype, from);
            let walked = length(&world.walk(actor, to, 14.0));
            assert_eq!(walked < 450.0, fits, "{round}: the {archetype} walked {walked}");
            world.remove_actors(&[actor]).unwrap();
        }
    }
}

#[test]
fn actors_get_through_a_forest_of_pillars_and_polygons() {
    let mut rng = Rng::new(9);
    for round in 0..6 {
        let mut world = empty(with_paths());
        for _ in 0..90 {
            let position = v(100.0 + 700.0 * rng.next_f32(), 1000.0 * rng.next_f32() - 500.0);
            let (size, angle) = (3.0 + 40.0 * rng.next_f32(), 6.3 * rng.next_f32());
            let corners = [v(size, 0.0), v(-size, size), v(-size, -0.3 * size)];
            let row = match rng.next_u32() % 3 {
                0 => Terrain { kind: TerrainKind::PILLAR, radius: size, hp: 1.0, ..Terrain::default() },
                1 => Terrain {
                    kind: TerrainKind::PIECE,
                    shape: ShapeKind::POLYGON,
                    corner_count: 3,
                    ..Terrain::default()
                },
                _ => block(position, v(2.0 * size, 3.0)),
            };
            world.add_terrain(&[Terrain { position, angle, ..row }], &corners).unwrap();
        }
        world.put("hero", v(950.0, 0.0));
        for number in 0..6 {
            let from = v(-20.0, 120.0 * number as f32 - 300.0);
            let actor = world.put(["rat", "knight", "ogre"][number % 3], from);
            let radius = world.actor(actor).unwrap().radius;
            let best = world.route(PathQuery { radius, ..query(from, v(950.0, 0.0)) }).cost;
            let walked = length(&world.walk(actor, v(950.0, 0.0), 1.25 * best / SPEED + 2.0));
            assert!(walked < 1.08 * best + TILE, "{round} {number}: {walked} against {best}");
            world.remove_actors(&[actor]).unwrap();
        }
    }
}

#[test]
fn a_route_does_not_leave_a_sealed_arena() {
    let mut world = empty(with_paths());
    world.put("hero", Vec2::ZERO);
    world.seal_arena(&ArenaDef { half_size: 400.0, ..ArenaDef::new(1.0) }).unwrap();
    // It stops 10 short of the arena's wall at +y, and 100 short of the other.
    world.add(block(v(-100.0, 45.0), v(10.0, 345.0)));
    let rat = world.put("rat", v(-200.0, 350.0));
    assert!(world.walk(rat, Vec2::ZERO, 12.0).iter().any(|at| at.y < -300.0));
    let round = query(v(-200.0, 350.0), v(0.0, 350.0));
    assert!(world.route(round).length > 1300.0);
    world.tear_down_arena().unwrap();
    assert!(world.route(round).length < 300.0);
}

#[test]
fn the_usual_reach_crosses_256_tiles_from_corner_to_corner() {
    let mut world = empty(with_paths());
    let kind = world.find(DefKind::TILE, "wall").unwrap();
    world.set_tiles(&[TileFill { x: 2, y: 0, height: 250, kind, ..TileFill::default() }]).unwrap();
    world.set_tiles(&[TileFill { x: -1, y: -1, width: 258, kind, ..TileFill::default() }]).unwrap();
    world.set_tiles(&[TileFill { x: -1, y: -1, height: 258, kind, ..TileFill::default() }]).unwrap();
    world.put("hero", tile(255, 255));
    let rat = world.put("rat", tile(0, 0));
    let end = world.trail(rat, 120)[120];
    assert!(end.y > 170.0 && end.x < 40.0, "{end}");
}

#[test]
fn a_level_in_metres_with_oblong_tiles_far_from_the_origin_plays_alike() {
    let rows: Vec<String> = TWO_DOORS
        .split_whitespace()
        .map(|row| format!("{:?}", row.replace(['r', 'n', '@'], "#").replace('w', ".")))
        .collect();
    for path_cell in [0.0, 0.2, 0.7] {
        let mut world =
            World::new(&WorldDef { length_scale: 1.0 / 64.0, path_cell, ..with_paths() }).unwrap();
        world.load(&format!(
            r##""tiles": {{"wall": {{"blocks": "all"}}}}, "actors": {{"hero": {{"player": true, "team": 0}}, "rat": {{"steering": "chase"}}}},
            "levels": {{"hall": {{"tile_size": [0.5, 0.4], "origin": [3000.1, -2000.3], "legend": {{"#": "wall"}}, "rows": [{}]}}}}"##,
            rows.join(",")
        ));
        world.load_level(world.find(DefKind::LEVEL, "hall").unwrap()).unwrap();
        let at = |x: f32, y: f32| v(3000.1, -2000.3) + v(x * 0.5, y * 0.4);
        let (hero, rat) = (world.put("hero", at(9.5, 1.5)), world.put("rat", at(5.5, 1.5)));
        world.run(60);
        world.shift_origin(v(2999.0, -1990.0)).unwrap();
        world.run(180);
        assert!(world.at(rat).distance(world.at(hero)) < 0.4, "{path_cell}: {}", world.at(rat));
    }
}

#[test]
fn chasers_find_their_way_to_players_who_are_further_apart_than_the_reach() {
    let mut world = empty(WorldDef { path_reach: 32, ..with_paths() });
    let pairs = [0.0, 9000.0].map(|x| {
        [(0.0, 0.0, 8.0, 100.0), (-60.0, 100.0, 60.0, 8.0), (-60.0, -100.0, 60.0, 8.0)]
            .into_iter()
            .for_each(|(dx, y, width, height)| _ = world.add(block(v(x + dx, y), v(width, height))));
        (world.put("hero", v(x + 100.0, 0.0)), world.put("rat", v(x - 50.0, 0.0)))
    });
    world.run(6 * 60);
    assert!(pairs.iter().all(|(hero, rat)| world.at(*hero).distance(world.at(*rat)) < 25.0));
}

#[test]
fn an_actor_with_no_route_keeps_off_floor_that_it_could_never_leave() {
    let picture = "########### #.r..g..@.# #....g....# ###########";
    let mut world = level(picture);
    let rat = world.put("rat", spot(picture, "r"));
    let trail = world.trail(rat, 600);
    assert!(!visits(&trail, picture, "g") && trail[600].x > 4.0 * TILE, "{}", trail[600]);
}
