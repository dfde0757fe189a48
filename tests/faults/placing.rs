//! Nothing appears in terrain, beyond a wall from what made it, or on a player.

use crate::*;

const THINGS: &str = r#"
    "actors": {
        "bat": { "flyer": true, "drops": "gem" },
        "picker": { "player": true, "team": 0, "motion": "body", "agility": 60 },
    },
    "pickups": { "gem": {} },
    "projectiles": { "bolt": {} },
    "areas": { "blast": { "radius": 5 } },
    "emitters": {
        "gun": { "weapon": "bolt", "aim": "fixed", "offset": 24, "interval": 0.1 },
        "mortar": { "weapon": "blast", "aim": "fixed", "offset": 60 },
        "nest": { "weapon": "dummy", "aim": "fixed", "offset": 60 },
    }"#;

fn wave(keys: &str) -> Scene {
    Scene::staged(&format!(r#""waves": {{ "wave": {{ "spawn": "dummy", {keys} }} }}"#))
}

/// Where the actors of the next ticks appear, which must be where their events say.
#[track_caller]
fn spawns(scene: &mut Scene, ticks: u32) -> Vec<Vec2> {
    let events = scene.run(ticks).of(EventKind::SPAWNED);
    events.iter().for_each(|event| assert_eq!(scene.at(event.target), event.position));
    events.iter().map(|event| event.position).collect()
}

fn close(scene: &mut Scene, start: f32, target: f32, seconds: f32) {
    let (start, target, flags) = (Vec2::splat(start), Vec2::splat(target), RoomFlags::AT_CENTER);
    scene.close_room(&ClosingRoomDef { start, target, seconds, flags, ..ClosingRoomDef::new(1.0) }).unwrap();
}

#[test]
fn a_shot_with_an_offset_ends_on_the_wall_that_its_owner_stands_against() {
    let mut scene = Scene::staged(THINGS);
    scene.wall(vec2(14.0, 0.0), vec2(4.0, 100.0));
    scene.spawn("tank", 100.0, 0.0);
    scene.armed("gun");
    let log = scene.run(60);
    log.lacks(EventKind::HIT);
    assert_eq!(log.pluck(EventKind::PROJECTILE_ENDED, |end| end.position.x.round()), [7.0; 10]);
}

#[test]
fn a_shot_with_an_offset_hits_what_is_between() {
    let mut scene = Scene::staged(THINGS);
    let gnat = scene.build("tank", vec2(12.0, 0.0), 2.0, 1.0);
    scene.armed("gun");
    assert_eq!(scene.run(60).victims(), [gnat; 10]);
}

#[test]
fn an_area_and_a_summons_stay_on_their_owners_side_of_a_wall() {
    let mut scene = Scene::staged(THINGS);
    scene.wall(vec2(44.0, 0.0), vec2(4.0, 100.0));
    let hero = scene.armed("mortar");
    scene.give(hero, "nest");
    let log = scene.run(2);
    assert!((35.0..40.0).contains(&log.one(EventKind::AREA_PULSED).position.x));
    assert!((25.0..=30.0).contains(&log.one(EventKind::SPAWNED).position.x));
}

#[test]
fn a_ring_that_lies_in_solid_rock_puts_nobody_in_the_room_and_its_wave_waits() {
    let mut scene = wave(r#""count": 20, "total": 200, "interval": 0.1"#);
    let rocks = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y]
        .map(|way| scene.wall(way * 1256.0, Vec2::splat(2256.0) - way.abs() * 1256.0));
    scene.spawn("hero", 0.0, 0.0);
    scene.start("wave");
    assert_eq!(spawns(&mut scene, 120), []);
    scene.remove_terrain(&rocks).unwrap();
    assert_eq!(spawns(&mut scene, 120).len(), 200);
}

#[test]
fn no_wave_appears_within_60_of_a_player() {
    let ring = r#""distance": 800"#;
    for (place, players) in
        [(r#""place": "room_edge""#, [480.0; 2]), (ring, [-425.0, 425.0]), (ring, [480.0; 2])]
    {
        let mut scene = wave(&format!(r#""count": 2000, {place}"#));
        if players[0] > 0.0 {
            scene.seal(500.0);
        }
        players.into_iter().for_each(|x| _ = scene.spawn("hero", x, 0.0));
        scene.start("wave");
        let spots = spawns(&mut scene, 1);
        assert_eq!(spots.len(), 2000);
        assert!(
            spots
                .iter()
                .all(|spot| players.iter().all(|x| spot.distance(vec2(*x, 0.0)) > 60.0 + 2.0 * RADIUS))
        );
    }
}

#[test]
fn the_drop_of_a_flyer_that_dies_over_a_rock_can_be_collected() {
    let mut scene = Scene::staged(THINGS);
    scene.wall(Vec2::ZERO, Vec2::splat(100.0));
    let (picker, bat) = (scene.spawn("picker", 300.0, 0.0), scene.spawn("bat", 20.0, 0.0));
    scene.kill(bat);
    scene.run(1);
    near(only(scene.rows(LayerFlags::PICKUPS)).position.x, 108.0, 2.01);
    scene.drive(picker, Vec2::X * -300.0);
    scene.run(60).one(EventKind::PICKUP_COLLECTED);
}

#[test]
fn a_room_that_closes_on_a_wall_leaves_the_player_on_free_ground_inside() {
    for motion in ["body", "crowd", "host"] {
        let mut scene =
            Scene::staged(&format!(r#""actors": {{ "me": {{ "player": true, "motion": "{motion}" }} }}"#));
        scene.wall(vec2(300.0, 0.0), vec2(60.0, 1000.0));
        let player = scene.spawn("me", 400.0, 0.0);
        close(&mut scene, 500.0, 300.0, 1.0);
        scene.run(90);
        near(scene.at(player).x, 230.0, 1.0);
    }
}

#[test]
fn what_the_host_puts_in_terrain_is_just_clear_at_once() {
    let mut scene = Scene::staged(THINGS);
    scene.wall(Vec2::ZERO, vec2(50.0, 500.0));
    let rat = scene.spawn("rat", 20.0, 0.0);
    near_point(scene.at(rat), 60.0, 0.0);
    scene.place(rat, -20.0, 0.0);
    near_point(scene.at(rat), -60.0, 0.0);
    scene
        .change_actors(&[Actor { id: rat, radius: 30.0, fields: Fields::RADIUS, ..Actor::default() }])
        .unwrap();
    near_point(scene.at(rat), -80.0, 0.0);
    let gem = PickupSpawn { archetype: scene.id("gem"), position: vec2(20.0, 0.0), ..PickupSpawn::default() };
    scene.spawn_pickups(&[gem]).unwrap();
    near(only(scene.rows(LayerFlags::PICKUPS)).position.x, 58.0, 2.01);
}

#[test]
fn a_group_is_not_put_on_a_player_even_if_it_is_listed_first() {
    let mut scene = Scene::staged(r#""encounters": { "fight": { "groups": ["dummy", "hero"] } }"#);
    scene.start("fight");
    let [hero, dummy] = spawns(&mut scene, 0)[..] else { panic!() };
    assert_eq!(hero, Vec2::ZERO);
    assert!((21.0..23.0).contains(&dummy.length()), "it is just out of touch");
}

#[test]
fn a_boss_that_has_no_room_beside_the_player_still_appears() {
    let mut scene = Scene::staged(
        r#""actors": { "whale": { "boss": true, "radius": 100 } }, "encounters": { "fight": {
            "room": { "kind": "sealed", "half_size": 150 }, "groups": ["hero", "whale"] } }"#,
    );
    scene.start("fight");
    assert_eq!(spawns(&mut scene, 0).len(), 2);
}

/// A room whose zone takes in a hollow, at x from 192 to 288 and y from 96 to 128.
const DEN: &str = r#"
    "levels": { "den": {
        "legend": { "X": "wall", "@": { "marker": "stairs" }, "1": { "zone": "den" } },
        "rows": ["XXXXXXXXXXXXX", "X1..........X", "X....XXXXX..X", "X.@..X...X..X", "X....XXXXX..X", "X..........1X",
            "XXXXXXXXXXXXX"],
    } },
    "actors": { "pet": { "team": 0 }, "whale": { "radius": 90 } },
    "waves": { "rats": { "spawn": "dummy", "at": "den", "count": 100, "total": 100 } },
    "encounters": {
        "visit": { "level": "den", "groups": [{ "spawn": "hero", "at": "stairs" }], "encounters": ["den"] },
        "den": { "zone": "den", "groups": [{ "spawn": "dummy", "count": 100 }, "whale"], "waves": ["rats"] },
    }"#;

#[test]
fn nobody_appears_in_a_hollow_of_a_zone_or_outside_one_that_is_too_small() {
    let mut scene = Scene::staged(DEN);
    scene.start("visit");
    let spots = spawns(&mut scene, 3);
    assert_eq!(spots.len(), 1 + 200);
    assert!(spots.iter().all(|spot| !((192.0..288.0).contains(&spot.x) && (96.0..128.0).contains(&spot.y))));
}

#[test]
fn an_ally_comes_along_to_a_new_level() {
    let mut scene = Scene::staged(DEN);
    let (hero, pet) = (scene.spawn("hero", -500.0, 0.0), scene.spawn("pet", -550.0, 0.0));
    scene.start("visit");
    near_point(scene.at(hero), 80.0, 112.0);
    near(scene.at(pet).distance(scene.at(hero)), 22.0, 0.5);
}

#[test]
fn a_pickup_that_terrain_is_put_on_comes_out_unless_that_is_a_crate() {
    type Cover = fn(&mut Scene);
    let covers: [(Cover, f32); 4] = [
        (|scene| _ = scene.pillar(10.0, 16.0, 22.0, 9.0), 38.0),
        (|scene| scene.tile("wall", [0, -5], [1, 10]), 38.0),
        (|scene| scene.tile("egg", [0, -5], [1, 10]), 20.0),
        (
            |scene| {
                _ = scene.add(Terrain {
                    kind: TerrainKind::PROP,
                    radius: 50.0,
                    hp: 9.0,
                    ..Terrain::default()
                })
            },
            20.0,
        ),
    ];
    for (cover, x) in covers {
        let mut scene = Scene::staged(THINGS);
        let gem =
            PickupSpawn { archetype: scene.id("gem"), position: vec2(20.0, 16.0), ..PickupSpawn::default() };
        scene.spawn_pickups(&[gem]).unwrap();
        cover(&mut scene);
        near(only(scene.rows(LayerFlags::PICKUPS)).position.x, x.into(), 0.2);
    }
}

#[test]
fn a_drop_past_the_cap_joins_no_pickup_beyond_a_wall() {
    let mut scene = Scene::with(WorldDef { max_pickups: 1, ..WorldDef::default() }, THINGS);
    scene.wall(vec2(100.0, 0.0), vec2(4.0, 100.0));
    let gems = [130.0, 70.0].map(|x| PickupSpawn {
        archetype: scene.id("gem"),
        position: vec2(x, 0.0),
        ..PickupSpawn::default()
    });
    scene.spawn_pickups(&gems).unwrap();
    near_point(only(scene.rows(LayerFlags::PICKUPS)).position, 70.0, 0.0);
}

#[test]
fn on_any_terrain_no_shot_area_or_summons_appears_in_it_or_beyond_a_wall() {
    let mut made = 0;
    for seed in seeds(120) {
        let (mut dice, mut scene) = (Dice::new(seed), Scene::staged(THINGS));
        let (offset, size) = (dice.within(5.0, 200.0), dice.pick(&[3.0, 10.0, 25.0]));
        let (weapon, radius) = dice.pick(&[("bolt", 3.0), ("blast", 0.0), ("imp", size)]);
        scene.load(&format!(
            r#""actors": {{ "imp": {{ "motion": "host", "radius": {size} }} }}, "emitters": {{ "ring": {{
                "weapon": "{weapon}", "aim": "fixed", "count": 24, "spread": "360deg", "offset": {offset} }} }}"#
        ));
        let ground = Ground::scatter(&mut scene, &mut dice, 10, [RADIUS, 200.0]);
        let hero = scene.armed("ring");
        scene.run(1);
        for row in scene.rows(LayerFlags::ACTORS | LayerFlags::PROJECTILES | LayerFlags::AREAS) {
            let at = row.position;
            assert!(ground.gap(at) > 0.97 * radius || row.id == hero.bits, "{seed}: {at} is in terrain");
            assert!(!ground.is_between(Vec2::ZERO, at, -0.01), "{seed}: {at} is beyond a wall");
            assert!(weapon != "imp" || row.id == hero.bits || at.length() >= RADIUS + size, "{seed}: {at}");
            made += 1;
        }
    }
    assert!(made > 120 * 22);
}

#[test]
fn on_any_terrain_no_wave_group_or_drop_appears_in_it_outside_the_room_or_on_a_player() {
    let mut made = 0;
    for seed in seeds(120) {
        let mut dice = Dice::new(seed);
        let def = WorldDef { seed, ..WorldDef::default() };
        let flags = dice.pick(&[def.flags, def.flags | WorldFlags::PATHS]);
        let mut scene = Scene::with(WorldDef { flags, ..def }, CAST);
        let (place, radius) =
            (dice.pick(&["ring", "room_edge", "outside_view"]), dice.pick(&[4.0, 10.0, 30.0]));
        let (distance, flyer) = (dice.pick(&[0.0, 150.0, 800.0]), dice.pick(&[false, true]));
        scene.load(&format!(
            r#""pickups": {{ "gem": {{}} }},
            "actors": {{ "imp": {{ "motion": "host", "radius": {radius}, "flyer": {flyer}, "drops": "gem" }} }},
            "waves": {{ "wave": {{ "spawn": "imp", "place": "{place}", "distance": {distance}, "count": 20 }} }},
            "encounters": {{ "fight": {{ "waves": ["wave"],
                "groups": [{{ "spawn": "imp", "count": 10, "max_distance": {distance} }}] }} }}"#
        ));
        let room = dice.pick(&[400.0, 400.0, 1e6]);
        match seed % 2 {
            _ if room > 400.0 => {}
            0 => scene.seal(room),
            _ => close(&mut scene, room, room, 0.0),
        }
        let ground = Ground::scatter(&mut scene, &mut dice, 25, [RADIUS, 500.0]);
        let players = [Vec2::ZERO, dice.point(250.0)];
        players.iter().for_each(|at| _ = scene.spawn("hero", at.x, at.y));
        let players: Vec<Vec2> = scene.everyone().iter().map(|hero| hero.position).collect();
        scene.set_view(Some(Bounds { min: Vec2::splat(-200.0), max: Vec2::splat(200.0) })).unwrap();
        scene.start("fight");
        let is_free = |at: Vec2, radius: f32| {
            ground.gap(at) > 0.99 * radius && at.abs().max_element() < room - 0.99 * radius
        };
        for event in scene.run(1).of(EventKind::SPAWNED) {
            let at = event.position;
            assert!(is_free(at, radius), "{seed}: {at}");
            assert!(players.iter().all(|player| player.distance(at) >= RADIUS + radius), "{seed}: {at}");
            let to = dice.point(500.0);
            scene.place(event.target, to.x, to.y);
            scene.kill(event.target);
            made += 1;
        }
        scene.step().unwrap();
        scene
            .rows(LayerFlags::PICKUPS)
            .iter()
            .for_each(|gem| assert!(is_free(gem.position, 6.0), "{seed}: {gem:?}"));
    }
    assert!(made > 120 * 25, "{made}");
}
