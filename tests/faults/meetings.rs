//! A hit follows the relative motion of both parties.

use crate::*;

const THINGS: &str = r#"
    "projectiles": { "bolt": {} },
    "pickups": { "gem": {} },
    "actors": { "spike": { "motion": "host", "radius": 3, "contact_damage": 1 } }"#;

#[test]
fn a_body_that_dashes_into_a_shot_is_hit() {
    let misses = |phase: &u8| {
        let mut scene = Scene::staged(THINGS);
        let body = scene.build("puck", vec2(200.0 + 0.25 * f32::from(*phase), 0.0), 3.0, 1.0);
        scene.set_velocity(body, Vec2::X * -900.0);
        scene.fire("bolt");
        scene.run(20).victims() != [body]
    };
    assert_eq!((0..100).filter(misses).count(), 0);
}

#[test]
fn a_dash_meets_a_spike_and_a_gem_that_lie_between_two_ticks() {
    let mut scene = Scene::staged(THINGS);
    let hero = scene.spawn("hero", 0.0, 0.0);
    scene.spawn("spike", 50.0, 0.0);
    let gem = PickupSpawn { archetype: scene.id("gem"), position: vec2(50.0, 0.0), ..PickupSpawn::default() };
    scene.spawn_pickups(&[gem]).unwrap();
    scene.place(hero, 100.0, 0.0);
    assert_eq!(scene.run(1).0, [], "a teleport crosses nothing");
    scene.move_actors(&[ActorVector::new(hero, Vec2::ZERO)]).unwrap();
    let log = scene.run_saving(3);
    assert_eq!((log.victims(), log.one(EventKind::PICKUP_COLLECTED).target), (vec![hero], hero));
}

#[test]
fn a_shot_hits_just_those_whose_nearest_approach_is_a_touch() {
    let mut hits = 0;
    for seed in seeds(400) {
        let mut dice = Dice::new(seed);
        let tick_rate = dice.pick(&[10, 30, 60]);
        let mut scene = Scene::staged_at(tick_rate, THINGS);
        let (name, radius) = (dice.pick(&["puck", "drifter", "tank"]), dice.within(1.0, 12.0));
        let (velocity, when) = (dice.way() * dice.within(400.0, 4000.0), dice.within(0.2, 0.4));
        // They are nearest at `when`, and then this far apart.
        let (bolt, gap) = (Vec2::X * 600.0, dice.within(0.0, 2.0) * (radius + 3.0));
        let start = (bolt - velocity) * when + (bolt - velocity).perp().normalize() * gap;
        let actor = scene.build(name, start, radius, 1.0);
        scene.fire("bolt");
        for tick in 1..=tick_rate / 2 {
            match name {
                "tank" => {
                    let to = start + velocity * tick as f32 / tick_rate as f32;
                    scene.move_actors(&[ActorVector::new(actor, to)]).unwrap();
                }
                _ => scene.set_velocity(actor, velocity),
            }
            scene.step().unwrap();
        }
        let is_hit = scene.run(0).victims() == [actor];
        assert!(is_hit == (gap < radius + 3.0) || (gap - radius - 3.0).abs() < 0.01, "{seed}: {name} {gap}");
        hits += u32::from(is_hit);
    }
    assert!(hits > 150);
}
