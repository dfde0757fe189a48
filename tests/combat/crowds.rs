//! How firm a crowd is, and that steering many at once gives what steering each alone does.

use stockade::random::Rng;

use crate::scene::*;

/// A square of chasers with gaps between them, round a hero at the origin.
fn siege(tick_rate: u32, side: u16) -> (Scene, ActorId, Vec<ActorId>) {
    let def = WorldDef { tick_rate, ..WorldDef::default() };
    let mut scene = Scene::with(def, r#""actors": { "rat": { "steering": "chase" } }"#);
    let (hero, mut rng) = (scene.spawn("hero", 0.0, 0.0), Rng::new(1));
    let mut place =
        |index: u16| (f32::from(index) - f32::from(side - 1) / 2.0) * 30.0 + rng.range(-4.0, 4.0) as f32;
    let rats =
        (0..side * side).map(|index| scene.spawn("rat", place(index % side), place(index / side))).collect();
    (scene, hero, rats)
}

/// The mean depth of the pairs that overlap, in diameters.
fn overlap(scene: &Scene, rats: &[ActorId]) -> f32 {
    let spots: Vec<Vec2> = rats.iter().map(|rat| scene.at(*rat)).collect();
    let pairs = spots.iter().enumerate().flat_map(|(index, a)| spots[..index].iter().map(|b| a.distance(*b)));
    let depths: Vec<f32> = pairs.map(|distance| 1.0 - distance / 20.0).filter(|depth| *depth > 0.0).collect();
    assert!(depths.len() > rats.len(), "the crowd is not packed");
    depths.iter().sum::<f32>() / depths.len() as f32
}

/// The mean speed, as a share of the top speed.
fn pace(scene: &Scene, rats: &[ActorId]) -> f32 {
    rats.iter().map(|rat| scene.get(*rat).velocity.length() / 120.0).sum::<f32>() / rats.len() as f32
}

#[test]
fn a_crowd_round_a_still_player_is_firm_and_at_rest_at_any_tick_rate_and_sets_off_again() {
    for rate in [120, 60, 50, 30, 20] {
        let (mut scene, hero, rats) = siege(rate, 40);
        scene.run(15 * rate);
        let (depth, speed) = (overlap(&scene, &rats), pace(&scene, &rats));
        assert!(depth < 0.015 && speed < 0.05, "at {rate}: overlap {depth}, pace {speed}");
        scene.place(hero, 5000.0, 0.0);
        scene.run(2 * rate);
        assert!(pace(&scene, &rats) > 0.9, "at {rate}: pace {}", pace(&scene, &rats));
    }
}

#[test]
fn a_moving_crowd_is_as_firm_in_long_ticks_as_in_short_ones() {
    let depth = |rate: u32| {
        let (mut scene, hero, rats) = siege(rate, 40);
        for tick in 0..12 * rate {
            let spot = Vec2::from_angle(tick as f32 / rate as f32 * 0.5) * 400.0;
            scene.place(hero, spot.x, spot.y);
            scene.run(1);
        }
        assert!(pace(&scene, &rats) > 0.6, "at {rate}: pace {}", pace(&scene, &rats));
        overlap(&scene, &rats)
    };
    let usual = depth(60);
    assert!(usual < 0.05 && depth(30) < 1.3 * usual && depth(20) < 1.3 * usual);
}

#[test]
fn a_crush_holds_back_a_chaser_and_not_one_that_the_host_drives() {
    let gain = |is_driven: bool| {
        let (mut scene, _, mut rats) = siege(60, 16);
        scene.run(600);
        rats.sort_by(|a, b| scene.at(*a).length().total_cmp(&scene.at(*b).length()));
        let rat = rats.remove(30);
        scene.remove_actors(&rats).unwrap();
        let (before, wanted) = (scene.get(rat).velocity, -scene.at(rat).normalize() * 120.0);
        if is_driven {
            scene.drive_actors(&[ActorVector::new(rat, wanted)]).unwrap();
        }
        scene.run(1);
        // With an agility of 3, a free actor gains a twentieth of what it lacks.
        (scene.get(rat).velocity - before).dot(wanted) / ((wanted - before).dot(wanted) / 20.0)
    };
    assert!((gain(true) - 1.0).abs() < 1e-3 && gain(false) < 0.5, "{} and {}", gain(true), gain(false));
}

#[test]
fn a_crush_is_saved_and_restored_whoever_has_left_it() {
    let (mut scene, _, rats) = siege(30, 14);
    scene.run(150);
    for leaving in [&rats[180..], &rats[..20], &rats[100..180]] {
        scene.remove_actors(leaving).unwrap();
        let mut copy = Scene::with(WorldDef { tick_rate: 30, ..WorldDef::default() }, r#""pickups": {}"#);
        copy.restore(&scene.save(&[]).unwrap()).unwrap();
        scene.run(10);
        copy.run(10);
        assert_eq!(copy.hash(), scene.hash());
    }
}

#[test]
fn a_lone_actor_goes_as_far_in_a_tick_that_is_cut_into_steps_and_is_drawn_from_where_it_began() {
    let mut scene = Scene::with(WorldDef { tick_rate: 20, ..WorldDef::default() }, r#""pickups": {}"#);
    let walker = scene.spawn("walker", 0.0, 0.0);
    scene.run(2);
    let mut drawn = Vec::new();
    scene.render(0.0, LayerFlags::ACTORS, None, |row| drawn.push(row.position)).unwrap();
    assert!(
        scene.at(walker).abs_diff_eq(vec2(12.0, 0.0), 1e-4) && drawn[0].abs_diff_eq(vec2(6.0, 0.0), 1e-4)
    );
}

#[test]
fn a_crowd_of_every_kind_in_any_order_steers_as_ghosts_do_one_by_one() {
    for (players, seed) in [(0, 1), (1, 2), (4, 3), (16, 4), (17, 5), (90, 6)] {
        let [crowd, ghosts] = [false, true].map(|ghost| {
            let mut scene = Scene::new(&format!(
                r#""actors": {{ "mob": {{ "ghost": {ghost}, "radius": 3 }}, "wisp": {{ "team": 0, "ghost": true }} }},
                "effects": {{ "slow": {{ "slow": 0.5, "slow_seconds": 9 }}, "stun": {{ "stun_seconds": 9 }} }}"#
            ));
            let mut rng = Rng::new(seed);
            let point = |rng: &mut Rng| vec2(rng.range(-900.0, 900.0) as f32, rng.range(-900.0, 900.0) as f32);
            let heroes: Vec<ActorId> =
                (0..players).map(|_| scene.spawn_as("wisp", Actor { position: point(&mut rng), ..Actor::default() })).collect();
            let mut mobs = Vec::new();
            // Runs of one kind are long and short.
            while mobs.len() < 300 {
                let kind = SteeringKind(rng.int(0, 8).min(rng.int(1, 6)) as u32);
                let target = heroes.get(rng.int(0, 3 * players) as usize).copied().unwrap_or_default();
                let (range, vector) = ([0.0, 0.0, 150.0, 700.0][rng.int(0, 3) as usize], point(&mut rng));
                let steering = Steering { kind, target, range, vector, ..Steering::default() };
                for _ in 0..[1, 1, 1, 13][rng.int(0, 3) as usize] {
                    let row = Actor { position: vec2((mobs.len() % 18) as f32, (mobs.len() / 18) as f32) * 100.0 - 850.0, steering, fields: Fields::STEERING, ..Actor::default() };
                    mobs.push(scene.spawn_as("mob", row));
                }
                let last = mobs[mobs.len() - 1];
                ["slow", "stun"].get(rng.int(0, 7) as usize).inspect(|effect| scene.afflict(last, effect));
            }
            scene.run(1);
            mobs.iter().map(|mob| (scene.get(*mob).velocity, scene.get(*mob).facing)).collect::<Vec<_>>()
        });
        assert!(crowd.iter().any(|(velocity, _)| *velocity != Vec2::ZERO));
        assert_eq!(crowd, ghosts, "{players} players");
    }
}

#[test]
fn a_touch_between_two_of_a_long_ticks_steps_is_a_hit_whoever_runs_into_whom() {
    for (tick_rate, motion) in [60, 30, 20, 10].into_iter().flat_map(|rate| [(rate, "body"), (rate, "crowd")])
    {
        for (lane, speeds) in (0..20u8).flat_map(|lane| [(lane, [300, 0]), (lane, [0, -600])]) {
            let steering = |speed: i32| {
                format!(r#""agility": 60, "steering": {{ "kind": "velocity", "vector": [{speed}, 0] }}"#)
            };
            let content = format!(
                r#""actors": {{ "ship": {{ "team": 0, "hp": 100, "motion": "{motion}", {} }}, "boar": {{ "contact_damage": 1, {} }} }}"#,
                steering(speeds[0]),
                steering(speeds[1]),
            );
            let mut scene = Scene::with(WorldDef { tick_rate, ..WorldDef::default() }, &content);
            let ship = scene.spawn("ship", 0.0, 0.0);
            scene.spawn("boar", 100.0 + 3.1 * f32::from(lane), 0.8 * f32::from(lane));
            scene.run(tick_rate);
            assert!(scene.get(ship).hp < 100.0, "at {tick_rate}: {motion} in lane {lane}, at {speeds:?}");
        }
    }
}

#[test]
fn an_agile_crowd_comes_to_rest_in_long_ticks() {
    let content = r#""actors": { "rat": { "steering": "chase", "agility": 20 } }"#;
    let mut scene = Scene::with(WorldDef { tick_rate: 20, ..WorldDef::default() }, content);
    scene.spawn("hero", 0.0, 0.0);
    let spots = (0..60u8).map(f32::from).map(|index| Vec2::from_angle(2.4 * index) * (40.0 + 4.0 * index));
    let rats: Vec<ActorId> = spots.map(|spot| scene.spawn("rat", spot.x, spot.y)).collect();
    scene.run(400);
    assert!(pace(&scene, &rats) < 0.05, "{}", pace(&scene, &rats));
}
