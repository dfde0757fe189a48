//! With `crowds_hold_bodies`, a crowd holds a body back by its mass.

use crate::*;

const SPEED: f32 = 120.0;

fn stage_with(holds: bool) -> Scene {
    let mut scene = stage();
    scene.load(&format!(r#""rules": {{ "crowds_hold_bodies": {holds} }}"#));
    scene
}

/// The share of its speed at which a body gets along +x, over some ticks in which it never goes back.
#[track_caller]
fn headway(scene: &mut Scene, body: ActorId, way: Vec2, ticks: u32) -> f32 {
    let start = scene.at(body).x;
    scene.drive(body, way * SPEED);
    for _ in 0..ticks {
        let before = scene.at(body).x;
        scene.run(1);
        let step = scene.at(body).x - before;
        assert!((-1e-3..SPEED / 60.0 + 1e-3).contains(&step), "a step of {step}");
    }
    (scene.at(body).x - start) * 60.0 / (SPEED * ticks as f32)
}

/// A body that 500 chasers have closed in on.
fn ringed(holds: bool, name: &str, mass: f32) -> (Scene, ActorId) {
    let mut scene = stage_with(holds);
    let body = scene.build(name, Vec2::ZERO, RADIUS, mass);
    for index in 0..500u16 {
        let at = Vec2::from_angle(2.399_963 * f32::from(index)) * 11.0 * f32::from(index + 4).sqrt();
        scene.spawn("chaser", at.x, at.y);
    }
    scene.run(30);
    (scene, body)
}

#[test]
fn a_packed_ring_holds_a_body_of_like_mass_only_with_the_rule() {
    let [off, on] = [false, true].map(|holds| {
        let (mut scene, body) = ringed(holds, "runner", 1.0);
        near_point(scene.at(body), 0.0, 0.0);
        headway(&mut scene, body, Vec2::X, 90)
    });
    assert!(off > 0.999 && on < 0.02, "{off} {on}");
}

#[test]
fn a_very_heavy_body_ploughs_through_a_ring_and_one_that_the_host_moves_ignores_it() {
    let (mut scene, body) = ringed(true, "runner", 1000.0);
    let share = headway(&mut scene, body, Vec2::X, 90);
    assert!((0.9..0.9999).contains(&share), "{share}");
    let (mut scene, hero) = ringed(true, "hero", 1.0);
    scene.move_actors(&[ActorVector::new(hero, Vec2::X * 30.0)]).unwrap();
    scene.run(5);
    assert_eq!(scene.at(hero), Vec2::X * 30.0);
}

#[test]
fn each_actor_in_the_way_takes_a_fifth_of_a_like_bodys_speed() {
    // The second counts for nine tenths of the first.
    for (count, load) in [(0u8, 0.0), (1, 1.0), (2, 1.9)] {
        let mut scene = stage_with(true);
        let body = scene.spawn("runner", 0.0, 0.0);
        (1..=count).for_each(|index| _ = scene.spawn("rat", 20.0 * f32::from(index), 0.0));
        near(headway(&mut scene, body, Vec2::X, 60), 1.0 - load / 5.0, 0.04);
    }
}

#[test]
fn a_plug_in_a_corridor_holds_a_body_that_can_still_back_out() {
    for (half, way) in [(11.0, Vec2::X), (16.0, Vec2::X), (32.0, Vec2::X), (16.0, Vec2::ONE)] {
        let [off, on] = [false, true].map(|holds| {
            let mut scene = stage_with(holds);
            [-1.0, 1.0]
                .into_iter()
                .for_each(|side| _ = scene.wall(Vec2::Y * side * (half + 1.0), vec2(2000.0, 1.0)));
            let (body, abreast) = (scene.spawn("runner", 0.0, 0.0), (half / 10.0) as u8);
            for index in 0..24 {
                let y = 20.0 * f32::from(index % abreast) + RADIUS - half;
                scene.spawn("rat", 25.0 + 20.0 * f32::from(index / abreast), y);
            }
            headway(&mut scene, body, way, 60);
            let share = headway(&mut scene, body, way, 120);
            assert!(scene.everyone().iter().all(|actor| actor.position.y.abs() < half - 9.7));
            scene.drive(body, Vec2::X * -SPEED);
            scene.run(1);
            assert!(!holds || scene.get(body).velocity.x == -SPEED);
            share
        });
        assert!(off > 0.99 && on < 0.05, "{half} {way}: {off} {on}");
    }
}

#[test]
fn a_thrown_body_shares_its_momentum_with_one_actor_and_is_stopped_by_a_packed_block() {
    let mut scene = stage_with(true);
    let body = scene.throw("puck", Vec2::ZERO, Vec2::X * 200.0);
    scene.spawn("drifter", 20.0, 0.0);
    scene.run(20);
    near(scene.get(body).velocity.x, 100.0, 5.0);
    let mut scene = stage_with(true);
    let body = scene.throw("puck", Vec2::ZERO, Vec2::X * 20_000.0);
    (0..100u8).for_each(|at| {
        _ = scene.spawn("rat", 100.0 + 20.0 * f32::from(at / 10), 20.0 * f32::from(at % 10) - 80.0)
    });
    scene.run(20);
    near(scene.at(body).x, 80.0, 5.0);
}

#[test]
fn the_dead_sleepers_and_those_behind_a_wall_hold_nobody() {
    let mut scene = stage_with(true);
    let body = scene.spawn("runner", 0.0, 0.0);
    let row = Actor {
        position: Vec2::X * 20.0,
        mass: 100.0,
        fields: Fields::MASS | Fields::FLAGS,
        ..Actor::default()
    };
    scene.spawn_as("rat", Actor { flags: ActorFlags::ASLEEP, ..row });
    let fallen = scene.spawn_as("rat", Actor { flags: ActorFlags::PLAYER, ..row });
    scene.kill(fallen);
    near(headway(&mut scene, body, Vec2::X, 20), 1.0, 1e-4);

    let mut scene = stage_with(true);
    let body = scene.spawn("runner", 0.0, 0.0);
    scene.wall(Vec2::X * 31.0, vec2(1.0, 100.0));
    scene.spawn("rat", 20.0, 0.0);
    scene.build("rat", Vec2::X * 42.0, RADIUS, 100.0);
    near(headway(&mut scene, body, Vec2::X, 1), 0.8, 1e-3);
}

#[test]
fn a_hold_is_the_same_whichever_grids_a_reader_has_built() {
    let [quiet, read] = [false, true].map(|reads| {
        let (mut scene, body) = ringed(true, "runner", 20.0);
        scene.drive(body, vec2(100.0, 30.0));
        for _ in 0..30 {
            if reads {
                scene.query(&[Query { teams: 3, limit: 8, ..Query::default() }], &mut Vec::new()).unwrap();
            }
            scene.run(1);
        }
        scene.hash()
    });
    assert_eq!(quiet, read);
}
