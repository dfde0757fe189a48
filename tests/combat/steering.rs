//! Each kind of steering, targets in co-op, and crowds among cover and each other.

use crate::scene::*;

/// A scene with a hero at the origin, and the archetype `mob` with these keys.
fn mob(keys: &str) -> (Scene, ActorId) {
    let mut scene = Scene::new(&format!(r#""actors": {{ "mob": {{ {keys} }} }}"#));
    let hero = scene.spawn("hero", 0.0, 0.0);
    (scene, hero)
}

#[test]
fn each_kind_of_steering_settles_where_it_says_for_crowds_and_bodies() {
    // With an agility of 3, inertia is worth (1 - 3/60) / 3 seconds of travel.
    // A range is aimed at from 2% inside it.
    let lag = 0.95 / 3.0;
    let cases = [
        (r#""none""#, 300.0, vec2(300.0, 0.0)),
        (r#""chase""#, 2000.0, vec2(2000.0 - 120.0 * (10.0 - lag), 0.0)),
        (r#"{ "kind": "chase", "range": 100 }"#, 300.0, vec2(98.0, 0.0)),
        (r#"{ "kind": "chase", "range": 100 }"#, 50.0, vec2(50.0, 0.0)),
        (r#""flee""#, 50.0, vec2(50.0 + 120.0 * (10.0 - lag), 0.0)),
        (r#"{ "kind": "flee", "range": 400 }"#, 50.0, vec2(401.0 + 120.0 * lag, 0.0)),
        (r#"{ "kind": "keep_distance", "range": 200 }"#, 50.0, vec2(196.0, 0.0)),
        (r#"{ "kind": "keep_distance", "range": 200 }"#, 500.0, vec2(196.0, 0.0)),
        (r#"{ "kind": "go_to", "vector": [300, 400] }"#, 50.0, vec2(300.0, 400.0)),
        (r#"{ "kind": "velocity", "vector": [0, -500] }"#, 50.0, vec2(50.0, -500.0 * (10.0 - lag))),
    ];
    for motion in ["crowd", "body"] {
        for (steering, start, end) in cases {
            let (mut scene, _) = mob(&format!(r#""motion": "{motion}", "steering": {steering}"#));
            let id = scene.spawn("mob", start, 0.0);
            scene.run(600);
            assert!(
                scene.at(id).distance(end) < 1.5,
                "{motion} {steering}: expected {end}, got {}",
                scene.at(id)
            );
        }
    }
}

#[test]
fn circling_keeps_its_range_and_goes_from_x_towards_y() {
    let (mut scene, _) = mob(r#""steering": { "kind": "circle", "range": 200 }"#);
    let id = scene.spawn("mob", 400.0, 0.0);
    scene.run(600);
    let before = scene.at(id);
    scene.run(60);
    near(scene.at(id).length(), 196.0, 4.0);
    near(before.angle_to(scene.at(id)), 120.0 / 200.0, 0.03);
}

#[test]
fn in_co_op_each_chaser_takes_the_nearest_living_player_unless_it_has_a_target() {
    let (mut scene, left) = mob(r#""steering": "chase", "agility": 60"#);
    let right = scene.spawn("hero", 1000.0, 0.0);
    let steering = Steering { kind: SteeringKind::CHASE, target: left, ..Steering::default() };
    let loyal = scene.spawn_as(
        "mob",
        Actor { fields: Fields::STEERING, steering, position: vec2(800.0, 0.0), ..Actor::default() },
    );
    let mobs = [scene.spawn("mob", 400.0, 0.0), scene.spawn("mob", 600.0, 0.0), loyal];
    let ways = |scene: &mut Scene| {
        scene.run(2);
        mobs.map(|id| scene.get(id).velocity.x.round())
    };
    assert_eq!(ways(&mut scene), [-120.0, 120.0, -120.0]);
    scene.kill(left);
    assert_eq!(ways(&mut scene), [120.0; 3]);
    scene.kill(right);
    assert_eq!(ways(&mut scene), [0.0; 3]);
}

#[test]
fn steering_by_a_set_of_teams_passes_over_nearer_foes_and_itself() {
    let (mut scene, _) = mob(r#""steering": { "kind": "chase", "teams": [1] }"#);
    let id = scene.spawn("mob", 50.0, 0.0);
    scene.spawn("dummy", 50.0, 900.0);
    scene.run(1);
    assert_eq!(scene.get(id).facing, Vec2::Y);
}

#[test]
fn the_autopilot_steps_out_of_a_bullets_path_and_fetches_a_pickup() {
    let mut scene = Scene::new(
        r#""actors": { "pilot": { "player": true, "team": 0, "speed": 300, "agility": 10, "steering": "autopilot" } },
        "projectiles": { "orb": { "speed": 200 } }, "pickups": { "gem": {} }"#,
    );
    scene.spawn("pilot", 300.0, 2.0);
    scene.launch(Shot { team: 1, ..scene.shot("orb") });
    scene.run(120).lacks(EventKind::HIT);
    let archetype = scene.id("gem");
    scene
        .spawn_pickups(&[PickupSpawn { archetype, position: vec2(0.0, 200.0), ..PickupSpawn::default() }])
        .unwrap();
    scene.run(180).one(EventKind::PICKUP_COLLECTED);
}

#[test]
fn an_enemy_of_speed_30_keeps_its_speed_at_the_coordinate_limit() {
    let limit = limits::MAX_COORDINATE as f32;
    for motion in ["crowd", "body"] {
        for way in [Vec2::X, vec2(0.6, 0.8), vec2(0.96, 0.28), Vec2::ONE.normalize()] {
            let (mut scene, hero) =
                mob(&format!(r#""motion": "{motion}", "speed": 30, "steering": "chase""#));
            scene.place(hero, limit, limit);
            let start = scene.at(hero) - way * 500.0;
            let id = scene.spawn("mob", start.x, start.y);
            scene.run(120);
            let before = scene.at(id);
            scene.run(120);
            near(scene.at(id).distance(before) / 2.0, 30.0, 1.5);
        }
    }
}

#[test]
fn five_hundred_on_one_point_spread_out_the_same_way_in_every_run() {
    let spread = || {
        let (mut scene, _) = mob("");
        let rows = vec![Actor::spawn(scene.id("mob"), vec2(900.0, 0.0)); 500];
        scene.spawn_actors(&rows).unwrap();
        scene.run(150);
        scene.everyone()[1..].iter().map(|actor| actor.position).collect::<Vec<_>>()
    };
    let points = spread();
    assert_eq!(points, spread());
    for (index, point) in points.iter().enumerate() {
        assert!(point.distance(vec2(900.0, 0.0)) < 600.0, "{point}");
        assert!(points[..index].iter().all(|other| other.distance(*point) > 10.0), "{point}");
    }
}

#[test]
fn an_enemy_exactly_on_its_target_gets_off_it_without_nan() {
    for kind in ["chase", "flee", "keep_distance", "circle", "go_to", "autopilot"] {
        let (mut scene, _) = mob(&format!(r#""steering": "{kind}""#));
        let id = scene.spawn("mob", 0.0, 0.0);
        scene.run(30);
        let Actor { position, velocity, facing, .. } = scene.get(id);
        assert!(
            position.length() > 19.0 && velocity.is_finite() && facing.is_normalized(),
            "{kind}: {position}"
        );
    }
}

/// Whether a chaser that starts exactly across some cover from the hero arrives, and how far it strays.
fn detour(keys: &str, cover: impl Fn(&mut Scene) -> TerrainId) -> (bool, f32) {
    let (mut scene, _) = mob(&format!(r#""steering": "chase", {keys}"#));
    cover(&mut scene);
    let id = scene.spawn("mob", 400.0, 0.0);
    let (mut arrived, mut strayed) = (false, 0.0f32);
    for _ in 0..600 {
        scene.run(1);
        arrived |= scene.at(id).length() < 25.0;
        strayed = if arrived { strayed } else { strayed.max(scene.at(id).y.abs()) };
    }
    (arrived, strayed)
}

#[track_caller]
fn assert_walks_round(keys: &str) {
    let pillar = detour(keys, |scene| scene.pillar(200.0, 0.0, 60.0, 1.0));
    let wall = detour(keys, |scene| scene.wall(vec2(200.0, 0.0), vec2(20.0, 60.0)));
    assert!(
        [pillar, wall].iter().all(|(arrived, strayed)| *arrived && *strayed > 68.0),
        "{pillar:?} {wall:?}"
    );
}

#[test]
fn one_of_a_crowd_exactly_opposite_its_target_walks_round_a_pillar_or_a_box() {
    assert_walks_round(r#""motion": "crowd""#);
}

#[test]
fn a_body_exactly_opposite_its_target_walks_round_a_pillar_or_a_box() {
    assert_walks_round(r#""motion": "body""#);
}

#[test]
fn a_flyer_crosses_terrain_but_not_an_arenas_wall() {
    for motion in ["crowd", "body"] {
        let keys = format!(r#""motion": "{motion}", "flyer": true"#);
        assert_eq!(detour(&keys, |scene| scene.pillar(200.0, 0.0, 60.0, 1.0)), (true, 0.0));
        let (mut scene, _) = mob(&format!(r#"{keys}, "steering": "flee""#));
        scene.seal(200.0);
        let id = scene.spawn("mob", 100.0, 0.0);
        scene.run(200);
        near(scene.at(id).x, 190.0, 0.5);
    }
}

#[test]
fn a_big_enemy_shoulders_small_ones_aside_and_keeps_its_pace() {
    let (mut scene, _) = mob("");
    let small: Vec<_> = (0..25u8)
        .map(|n| scene.spawn("mob", 300.0 + f32::from(n / 5) * 21.0, f32::from(n % 5) * 21.0 - 40.0))
        .collect();
    let big = Actor { fields: Fields::RADIUS, radius: 50.0, position: vec2(200.0, 0.0), ..Actor::default() };
    let big = scene.spawn_as("walker", big);
    scene.run(180);
    let end = scene.at(big);
    assert!(end.x > 200.0 + 0.85 * 360.0 && end.y.abs() < 10.0, "{end}");
    assert!(small.iter().all(|id| scene.at(*id).distance(end) > 55.0));
}

#[test]
fn a_point_in_a_definition_keeps_its_place_when_the_origin_shifts() {
    let (mut scene, _) = mob(r#""steering": { "kind": "go_to", "vector": [300, 0] },
        "phases": [{ "threshold": 0.5, "steering": { "kind": "go_to", "vector": [0, 400] } }]"#);
    scene.load(r#""encounters": { "raid": { "groups": ["mob"] } }"#);
    scene.shift_origin(vec2(1000.0, 0.0)).unwrap();
    scene.start("raid");
    let id = scene.run(0).one(EventKind::SPAWNED).target;
    assert_eq!(scene.get(id).steering.vector, vec2(-700.0, 0.0));
    scene.hurt(id, 5.0);
    scene.run(1);
    assert_eq!(scene.get(id).steering.vector, vec2(-1000.0, 400.0));
}

/// Stacks tiles of 32 by 32 along y, centred on `(x, 0)`.
fn tiles(scene: &mut Scene, x: f32, count: u8) -> TerrainId {
    let place = |index: u8| vec2(x, 32.0 * f32::from(index) - 16.0 * f32::from(count - 1));
    let ids: Vec<TerrainId> = (0..count).map(|index| scene.wall(place(index), vec2(16.0, 16.0))).collect();
    ids[0]
}

#[test]
fn a_chaser_walks_round_a_wall_of_tiles() {
    for (motion, count) in [("crowd", 2), ("crowd", 3), ("crowd", 4), ("body", 2), ("body", 3), ("body", 4)] {
        let (arrived, _) = detour(&format!(r#""motion": "{motion}""#), |scene| tiles(scene, 200.0, count));
        assert!(arrived, "{motion} behind {count} tiles");
    }
}

#[test]
fn a_chaser_that_turns_on_the_spot_walks_round_too() {
    assert_walks_round(r#""motion": "crowd", "agility": 60"#);
    assert_walks_round(r#""motion": "body", "agility": 60"#);
}

#[test]
fn a_body_that_is_put_between_two_tiles_gets_out() {
    let (mut scene, _) = mob(r#""motion": "body""#);
    tiles(&mut scene, 200.0, 4);
    let id = scene.spawn("mob", 200.0, 0.0);
    scene.run(5);
    let offset = (scene.at(id) - vec2(200.0, 0.0)).abs();
    assert!(offset.x > 16.0 || offset.y > 64.0, "{offset}");
}

#[test]
fn a_body_slides_along_a_wall_of_tiles_at_full_speed() {
    let (mut scene, _) = mob(r#""motion": "body", "agility": 60"#);
    tiles(&mut scene, 200.0, 30);
    let actor = scene.spawn("mob", 174.0, -300.0);
    scene.drive_actors(&[ActorVector::new(actor, vec2(300.0, 300.0))]).unwrap();
    scene.run(120);
    assert!(scene.at(actor).distance(vec2(174.0, 300.0)) < 6.0, "{}", scene.at(actor));
}

#[test]
fn a_point_that_hugs_a_wall_is_neared_and_not_walked_past() {
    let (mut scene, _) = mob(r#""steering": { "kind": "go_to", "vector": [220, 0] }"#);
    scene.wall(vec2(200.0, 40.0), vec2(16.0, 400.0));
    let id = scene.spawn("mob", 400.0, 0.0);
    scene.run(600);
    assert!(scene.at(id).distance(vec2(226.0, 0.0)) < 2.0, "{}", scene.at(id));
}

#[test]
fn bodies_that_are_spawned_on_one_point_spread_both_ways() {
    let (mut scene, _) = mob(r#""motion": "body""#);
    let ids: Vec<ActorId> = (0..12).map(|_| scene.spawn("mob", 400.0, 0.0)).collect();
    scene.run(90);
    let spread = ids.iter().fold(Vec2::ZERO, |most, id| most.max((scene.at(*id) - vec2(400.0, 0.0)).abs()));
    assert!(spread.min_element() > 15.0, "{spread}");
}

#[test]
fn overlapping_pairs_on_a_lattice_of_round_numbers_all_part() {
    for pitch in [1000.0, 1024.0, 4096.0, 16384.0] {
        let mut scene = Scene::new(r#""actors": { "idle": { "radius": 8 } }"#);
        let spot =
            |at: u16| vec2((at / 2 % 20).into(), (at / 40).into()) * pitch + vec2((at % 2 * 4).into(), 0.0);
        let rows: Vec<Actor> = (0..800).map(|at| Actor::spawn(scene.id("idle"), spot(at))).collect();
        let ids = scene.spawn_actors(&rows).unwrap().to_vec();
        scene.run(20);
        assert!(ids.chunks(2).all(|pair| scene.at(pair[0]).distance(scene.at(pair[1])) > 15.0), "{pitch}");
    }
}
