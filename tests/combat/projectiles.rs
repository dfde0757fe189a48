//! Flight, hits, pierce, bounces, ricochets, homing, orbits and volleys.

use std::f32::consts::{PI, TAU};

use crate::scene::*;

fn bolt(keys: &str) -> Scene {
    Scene::new(&format!(
        r#""areas": {{ "blast": {{ "radius": 50, "damage": 4 }} }}, "projectiles": {{ "bolt": {{ {keys} }} }}"#
    ))
}

#[test]
fn a_hit_says_who_what_where_and_how_much() {
    let mut scene = bolt(r#""damage": 4"#);
    let source = scene.spawn_as("hero", Actor { user: 7, ..Actor::default() });
    let target = scene.spawn_as("dummy", Actor { user: 8, position: vec2(100.0, 0.0), ..Actor::default() });
    let shot = Shot { source, user: 9, ..scene.shot("bolt") };
    let object = scene.fire_projectiles(&[shot]).unwrap().1[0].bits;
    let log = scene.run(20);
    let hit = log.one(EventKind::HIT);
    near_point(hit.position, 87.0, 0.0);
    let expected = Event {
        kind: EventKind::HIT,
        tick: 9,
        target,
        source,
        object,
        target_user: 8,
        source_user: 7,
        weapon_user: 9,
        amount: 4.0,
        position: hit.position,
        direction: Vec2::X,
        target_def: scene.id("dummy"),
        source_def: scene.id("hero"),
        weapon: scene.id("bolt"),
        cause: CauseKind::PROJECTILE,
        team: 1,
        ..Event::default()
    };
    assert_eq!(hit, expected);
    assert_eq!((log.one(EventKind::PROJECTILE_ENDED).cause, scene.hp(target)), (CauseKind::PROJECTILE, 6.0));
}

#[test]
fn three_bullets_in_one_tick_make_one_death_and_two_fly_on() {
    let mut scene = bolt(r#""damage": 10"#);
    scene.spawn("dummy", 100.0, 0.0);
    for user in 1..=3 {
        scene.launch(Shot { user, ..scene.shot("bolt") });
    }
    let log = scene.run(20);
    assert_eq!((log.one(EventKind::HIT).weapon_user, log.one(EventKind::DEATH).weapon_user), (1, 1));
    let flying = scene.rows(LayerFlags::PROJECTILES);
    assert_eq!(flying.len(), 2);
    flying.iter().for_each(|row| near_point(row.position, 200.0, 0.0));
}

fn crossing(keys: &str) -> Vec<u64> {
    let mut scene = bolt(keys);
    scene.spawn_as(
        "tank",
        Actor { fields: Fields::RADIUS, radius: 97.0, position: vec2(105.0, 0.0), ..Actor::default() },
    );
    scene.fire("bolt");
    scene.run(40).ticks(EventKind::HIT)
}

#[test]
fn a_piercing_bullet_that_takes_twenty_ticks_to_cross_an_enemy_hits_once() {
    assert_eq!(crossing(r#""pierce": "unlimited""#), [1]);
}

#[test]
fn a_bullet_with_a_rehit_time_hits_again_after_it_and_spends_pierce_each_time() {
    assert_eq!(crossing(r#""pierce": "unlimited", "rehit": 0.1"#), [1, 7, 13, 19]);
    assert_eq!(crossing(r#""pierce": 1, "rehit": 0.1"#), [1, 7]);
}

#[test]
fn a_bullet_that_overlaps_two_enemies_hits_the_first_along_its_path() {
    // It reaches both within one tick in the first case, and starts inside both in the second.
    for (far, close) in [(21.0, 16.0), (6.0, 2.0)] {
        let mut scene = bolt("");
        scene.spawn("dummy", far, 0.0);
        let first = scene.spawn("dummy", close, 0.0);
        scene.fire("bolt");
        assert_eq!(scene.run(5).victims(), [first]);
    }
}

#[test]
fn pierce_passes_through_that_many_in_order_and_ends_on_the_next() {
    let mut scene = bolt(r#""pierce": 2, "speed": 60000"#);
    let [d, b, a, c] = [400.0, 200.0, 100.0, 300.0].map(|x| scene.spawn("dummy", x, 0.0));
    scene.fire("bolt");
    assert_eq!(scene.run(1).victims(), [a, b, c]);
    assert_eq!((scene.hp(d), scene.info().projectiles), (10.0, 0));
}

#[test]
fn a_bullet_at_500_a_tick_hits_a_small_enemy_and_another_stops_at_a_pillar() {
    let mut scene = bolt(r#""speed": 30000, "damage": 2"#);
    let small = Actor { fields: Fields::RADIUS, radius: 4.0, position: vec2(730.0, 0.0), ..Actor::default() };
    let small = scene.spawn_as("dummy", small);
    scene.spawn("dummy", 0.0, 300.0);
    let pillar = scene.pillar(0.0, 200.0, 30.0, 50.0);
    scene.fire("bolt");
    scene.launch(Shot { direction: Vec2::Y, ..scene.shot("bolt") });
    let log = scene.run(3);
    assert_eq!(log.victims(), [small]);
    near_point(log.one(EventKind::TERRAIN_HIT).position, 0.0, 167.0);
    assert_eq!((scene.terrain(pillar).unwrap().hp, scene.info().projectiles), (48.0, 0));
}

#[test]
fn the_second_bullet_of_a_tick_passes_the_pillar_that_the_first_broke() {
    let mut scene = bolt(r#""speed": 30000"#);
    scene.pillar(100.0, 0.0, 30.0, 1.0);
    let behind = scene.spawn("dummy", 300.0, 0.0);
    scene.launch(Shot { count: 2, ..scene.shot("bolt") });
    let log = scene.run(1);
    assert_eq!((log.ticks(EventKind::TERRAIN_BROKEN), log.victims()), (vec![1], vec![behind]));
}

#[test]
fn a_bullet_passes_its_own_team_and_the_invulnerable_without_spending_pierce() {
    let mut scene = bolt("");
    scene.spawn("hero", 50.0, 0.0);
    let (fields, flags) = (Fields::FLAGS, ActorFlags::INVULNERABLE);
    scene.spawn_as("dummy", Actor { fields, flags, position: vec2(100.0, 0.0), ..Actor::default() });
    let last = scene.spawn("dummy", 150.0, 0.0);
    scene.fire("bolt");
    assert_eq!(scene.run(20).victims(), [last]);
}

#[test]
fn a_bullet_that_ignores_terrain_still_bounces_between_an_arenas_walls() {
    let mut scene = bolt(r#""bounces": 2, "ignore_terrain": true"#);
    scene.seal(108.0);
    scene.pillar(50.0, 0.0, 10.0, 5.0);
    scene.fire("bolt");
    scene.run(15);
    near_point(scene.bullet().position, 60.0, 0.0);
    // Its centre turns at ±105, so the third wall is 105 + 210 + 210 away.
    let ended = scene.run(60).one(EventKind::PROJECTILE_ENDED);
    assert_eq!(ended.tick, 53);
    near_point(ended.position, 105.0, 0.0);
}

#[test]
fn a_bounce_mirrors_the_path_and_keeps_the_rest_of_the_step() {
    let mut scene = bolt(r#""bounces": 1"#);
    scene.wall(vec2(113.0, 0.0), vec2(10.0, 500.0));
    scene.launch(Shot { direction: vec2(3.0, 4.0), ..scene.shot("bolt") });
    scene.run(30);
    near_point(scene.bullet().position, 20.0, 240.0);
    near_point(scene.bullet().facing, -0.6, 0.8);
}

#[test]
fn endless_bounces_in_a_tiny_arena_never_get_out() {
    let mut scene = bolt(r#""bounces": "unlimited", "speed": 100000, "lifetime": 0"#);
    scene.seal(20.0);
    scene.launch(Shot { count: 16, spread: TAU, ..scene.shot("bolt") });
    scene.run(60);
    let rows = scene.rows(LayerFlags::PROJECTILES);
    assert!(rows.len() == 16 && rows.iter().all(|row| row.position.abs().max_element() < 17.01), "{rows:?}");
}

#[test]
fn a_ricochet_turns_to_the_nearest_that_it_has_not_hit() {
    for (keys, hits) in [
        (r#""ricochets": 2"#, 3),
        (r#""ricochets": "unlimited""#, 4),
        (r#""ricochets": 9, "seek_range": 110"#, 2),
    ] {
        let mut scene = bolt(keys);
        let chain = [(100.0, 0.0), (100.0, 100.0), (-50.0, 100.0), (-50.0, 400.0)]
            .map(|(x, y)| scene.spawn("dummy", x, y));
        scene.fire("bolt");
        assert_eq!(scene.run(120).victims(), chain[..hits]);
        assert_eq!(scene.info().projectiles, 0);
    }
}

#[test]
fn homing_turns_no_faster_than_its_rate_and_arrives() {
    let mut scene = bolt(r#""turn_rate": 6"#);
    let target = scene.spawn("dummy", 0.0, -350.0);
    scene.fire("bolt");
    scene.run(5);
    near(scene.bullet().facing.to_angle(), -0.5, 1e-4);
    assert_eq!(scene.run(100).victims(), [target]);
}

#[test]
fn homing_keeps_its_named_target_and_takes_the_nearest_when_that_dies() {
    let mut scene = bolt(r#""turn_rate": 600"#);
    let (close, target) = (scene.spawn("dummy", 0.0, 100.0), scene.spawn("dummy", 0.0, -300.0));
    scene.launch(Shot { target, ..scene.shot("bolt") });
    scene.run(5);
    near_point(scene.bullet().position, 0.0, -50.0);
    scene.remove_actors(&[target]).unwrap();
    assert_eq!(scene.run(30).victims(), [close]);
}

#[test]
fn an_orbit_follows_its_source_and_ends_when_that_dies() {
    let mut scene = bolt(r#""orbit_radius": 100, "lifetime": 0"#);
    let hero = scene.spawn("hero", 0.0, 0.0);
    scene.pillar(100.0, 30.0, 20.0, 5.0);
    scene.fire_from(hero, "bolt");
    scene.run(5);
    scene.place(hero, 500.0, 0.0);
    scene.run(5);
    near_point(scene.bullet().position, 500.0 + 100.0 * 1f32.cos(), 100.0 * 1f32.sin());
    scene.kill(hero);
    assert_eq!(scene.run(1).one(EventKind::PROJECTILE_ENDED).cause, CauseKind::NONE);
}

#[test]
fn a_weapon_that_stays_with_its_source_is_refused_without_one() {
    let mut scene = bolt(r#""orbit_radius": 100"#);
    let shot = scene.shot("bolt");
    assert!(scene.fire_projectiles(&[shot]).unwrap_err().to_string().contains("source"));
}

#[test]
fn acceleration_adds_to_the_speed_and_never_reverses_it() {
    // The steps are 11, 12, … 30 in the first case, and 9, 8, … 0 in the second.
    for (acceleration, distance) in [(3600, 410.0), (-3600, 45.0)] {
        let mut scene = bolt(&format!(r#""acceleration": {acceleration}"#));
        scene.fire("bolt");
        scene.run(20);
        near_point(scene.bullet().position, distance, 0.0);
    }
}

#[test]
fn lifetime_and_range_end_a_flight_whichever_comes_first() {
    for (keys, tick, x) in [(r#""lifetime": 0.5, "range": 400"#, 30, 300.0), (r#""range": 95"#, 10, 95.0)] {
        let mut scene = bolt(keys);
        scene.spawn("dummy", x + 14.0, 0.0);
        scene.fire("bolt");
        let ended = only(scene.run(60).0);
        assert_eq!(
            (ended.kind, ended.tick, ended.cause),
            (EventKind::PROJECTILE_ENDED, tick, CauseKind::NONE)
        );
        near_point(ended.position, x, 0.0);
    }
}

#[test]
fn an_impact_area_pulses_in_the_tick_of_the_hit_and_credits_a_shooter_who_is_gone() {
    let mut scene = bolt(r#""impact_area": "blast""#);
    let hero = scene.spawn("hero", 0.0, 0.0);
    let [struck, beside, _] = [0.0, 55.0, 65.0].map(|y| scene.spawn("dummy", 100.0, y));
    scene.fire_from(hero, "bolt");
    scene.remove_actors(&[hero]).unwrap();
    let hits = scene.run(20).pluck(EventKind::HIT, |hit| (hit.tick, hit.target, hit.amount, hit.source));
    assert_eq!(hits, [(9, struck, 1.0, hero), (9, struck, 4.0, hero), (9, beside, 4.0, hero)]);
}

#[test]
fn a_projectile_bursts_on_expiry_only_if_asked() {
    for (asked, pulses) in [(false, vec![]), (true, vec![10])] {
        let mut scene = bolt(&format!(r#""impact_area": "blast", "range": 95, "burst_on_expiry": {asked}"#));
        scene.fire("bolt");
        assert_eq!(scene.run(20).ticks(EventKind::AREA_PULSED), pulses);
    }
}

#[test]
fn one_call_fires_a_ring_a_fan_or_an_aimed_burst() {
    let cases: [(Vec2, f32, &[Vec2]); 3] = [
        (Vec2::X, TAU, &[Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]),
        (Vec2::X, PI, &[Vec2::NEG_Y, Vec2::X, Vec2::Y]),
        (Vec2::ZERO, 0.0, &[vec2(-0.6, 0.8); 2]),
    ];
    for (direction, spread, expected) in cases {
        let mut scene = bolt("");
        scene.spawn("dummy", 600.0, 0.0);
        scene.spawn("dummy", -300.0, 400.0);
        let count = expected.len() as u32;
        assert_eq!(scene.launch(Shot { direction, spread, count, ..scene.shot("bolt") }).applied, count);
        for (row, expected) in scene.rows(LayerFlags::PROJECTILES).iter().zip(expected) {
            near_point(row.facing, expected.x, expected.y);
        }
    }
}

#[test]
fn a_shot_overrides_what_its_mask_names_even_with_zero() {
    let mut scene = bolt(r#""damage": 5, "pierce": 3"#);
    scene.spawn("dummy", 105.0, 0.0);
    let fields = Fields::DAMAGE | Fields::PIERCE | Fields::SPEED | Fields::RADIUS;
    scene.launch(Shot { fields, speed: 1200.0, radius: 40.0, lifetime: 0.01, ..scene.shot("bolt") });
    assert_eq!(scene.run(3).pluck(EventKind::HIT, |hit| (hit.tick, hit.amount)), [(3, 0.0)]);
    assert_eq!(scene.info().projectiles, 0);
}

#[test]
fn at_the_limit_the_call_says_how_many_were_fired_and_recycles_none() {
    let mut scene = Scene::with(
        WorldDef { max_projectiles: 5, ..WorldDef::default() },
        r#""projectiles": { "bolt": {} }"#,
    );
    let volley = |user| Shot { count: 3, user, ..scene.shot("bolt") };
    let volleys = [volley(1), volley(2), volley(3)];
    let (batch, ids) = scene.fire_projectiles(&volleys).unwrap();
    assert_eq!(batch, Batch { applied: 5, dropped: 4, ..Batch::default() });
    assert_eq!(ids.iter().map(|id| id.bits == 0).collect::<Vec<_>>(), [false, false, true]);
    assert_eq!(
        scene.rows(LayerFlags::PROJECTILES).iter().map(|row| row.user).collect::<Vec<_>>(),
        [1, 1, 1, 2, 2]
    );
}

#[test]
fn the_dead_fire_nothing_and_cancelling_takes_only_one_sources_shots() {
    let mut scene = bolt("");
    let [first, second] = [0.0, 50.0].map(|y| scene.spawn("hero", 0.0, y));
    scene.fire_from(first, "bolt");
    scene.fire_from(second, "bolt");
    scene.kill(first);
    assert_eq!(
        scene.launch(Shot { source: first, ..scene.shot("bolt") }),
        Batch { skipped: 1, ..Batch::default() }
    );
    assert_eq!(scene.remove_shots(first, DefId::default()).unwrap(), 1);
    near_point(scene.bullet().position, 0.0, 50.0);
}

#[test]
fn a_bullet_that_only_grazes_an_actor_misses_with_or_without_pierce() {
    for (keys, aside, hits) in [("", 13.0, 0), (r#""pierce": 1"#, 13.0, 0), ("", 12.9, 1)] {
        let mut scene = bolt(keys);
        scene.spawn("dummy", 105.0, aside);
        scene.fire("bolt");
        assert_eq!(scene.run(30).of(EventKind::HIT).len(), hits, "{keys} {aside}");
    }
}

#[test]
fn a_ricochet_passes_over_an_actor_in_its_invulnerability_frames() {
    let mut scene = bolt(r#""ricochets": 1"#);
    scene.load(r#""actors": { "tough": { "invulnerability": 5 } }"#);
    let (first, exposed) = (scene.spawn("dummy", 100.0, 0.0), scene.spawn("dummy", 100.0, -90.0));
    let shielded = scene.spawn("tough", 100.0, 50.0);
    scene.hurt(shielded, 1.0);
    scene.poll_events();
    scene.fire("bolt");
    assert_eq!(scene.run(40).victims(), [first, exposed]);
}

#[test]
fn an_orbit_that_ends_with_its_source_has_not_expired() {
    let mut scene = bolt(r#""orbit_radius": 40, "impact_area": "blast", "burst_on_expiry": true"#);
    let source = scene.spawn("hero", 0.0, 0.0);
    scene.fire_from(source, "bolt");
    scene.run(3);
    scene.remove_actors(&[source]).unwrap();
    let log = scene.run(3);
    log.one(EventKind::PROJECTILE_ENDED);
    log.lacks(EventKind::AREA_PULSED);
}

#[test]
fn a_batch_of_like_shots_makes_what_one_call_for_each_does_and_one_bad_row_refuses_it() {
    let [mut batched, mut single] = [(); 2].map(|()| {
        Scene::with(
            WorldDef { max_projectiles: 50, ..WorldDef::default() },
            r#""projectiles": { "bolt": {} }"#,
        )
    });
    let source = [&mut batched, &mut single].map(|scene| scene.spawn("hero", 5.0, 7.0))[0];
    let mut shots: Vec<Shot> = (0..60u8)
        .map(|index| Shot {
            source: if index / 20 == 1 { ActorId::default() } else { source },
            fields: [Fields::empty(), Fields::DAMAGE, Fields::POSITION][usize::from(index / 7 % 3)],
            direction: if index % 11 == 5 { Vec2::ZERO } else { Vec2::from_angle(index.into()) * 3.0 },
            position: Vec2::splat(index.into()),
            damage: index.into(),
            user: index.into(),
            ..batched.shot("bolt")
        })
        .collect();
    let ids: Vec<ProjectileId> =
        shots.iter().map(|shot| single.fire_projectiles(&[*shot]).unwrap().1[0]).collect();
    let (batch, made) = batched.fire_projectiles(&shots).unwrap();
    assert_eq!((batch.applied, batch.dropped, made), (50, 10, &ids[..]));
    assert_eq!(batched.hash(), single.hash());
    shots[9].damage = f32::NAN;
    assert!(batched.fire_projectiles(&shots).unwrap_err().to_string().contains("damage"));
}
