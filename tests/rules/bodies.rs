//! What the physics engine adds: bounce off the walls, and pushing by mass.

use proptest::prelude::*;

use super::*;

fn velocity(world: &World, id: ActorId) -> Vec2 {
    world.actor(id).unwrap().velocity
}

/// The velocity of a body after it has met a wall, in the frame where that wall is at +x.
fn rebound(physics: bool, side: Vec2, gap: f32, incoming: Vec2) -> Vec2 {
    let mut world = new_world(physics);
    seal(&mut world, Vec2::ZERO, 1400.0);
    let body =
        launch(&mut world, coaster(MotionKind::BODY), side * (1400.0 - RADIUS - gap), side.rotate(incoming));
    run(&mut world, (gap * 60.0 / incoming.x) as u32 + 6);
    Vec2::new(side.x, -side.y).rotate(velocity(&world, body))
}

fn side() -> impl Strategy<Value = Vec2> {
    prop::sample::select(&[Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][..])
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_body_leaves_a_wall_at_nine_hundredths_of_its_speed_and_barely_drags(
        side in side(), gap in 5.0..100f32, speed in 200.0..5000f32, along in 100.0..400f32,
    ) {
        let after = rebound(true, side, gap, Vec2::new(speed, along));
        prop_assert!((after.x / speed + 0.09).abs() < 0.005, "restitution {}", -after.x / speed);
        // Friction takes at most 0.01 of the wall's impulse, which is 1.09 times the speed.
        prop_assert!((-0.01..=0.0115 * speed).contains(&(along - after.y)), "it lost {}", along - after.y);
    }

    #[test]
    fn with_physics_off_a_body_stops_at_a_wall_and_slides(side in side(), gap in 5.0..100f32, speed in 200.0..5000f32) {
        prop_assert_eq!(rebound(false, side, gap, Vec2::new(speed, 50.0)), Vec2::new(0.0, 50.0));
    }

    #[test]
    fn bodies_push_each_other_by_mass(
        masses in (0.5..50f32, 0.5..50f32), gap in 5.0..60f32, speed in 200.0..5000f32, elastic: bool,
    ) {
        let (mut world, bounce) = (new_world(true), f32::from(elastic));
        let body = |mass| ActorDef { mass, bounce, ..coaster(MotionKind::BODY) };
        let striker = launch(&mut world, body(masses.0), Vec2::ZERO, Vec2::X * speed);
        let struck = launch(&mut world, body(masses.1), Vec2::X * (2.0 * RADIUS + gap), Vec2::ZERO);
        run(&mut world, 30);
        // Momentum is kept, and they part at `bounce` times the speed at which they met.
        let share = masses.0 / (masses.0 + masses.1);
        let wanted = Vec2::new(share - bounce * (1.0 - share), share + bounce * share);
        let got = Vec2::new(velocity(&world, striker).x, velocity(&world, struck).x) / speed;
        prop_assert!(got.abs_diff_eq(wanted, 0.02), "shares of the speed are {}, not {}", got, wanted);
    }
}

#[test]
fn a_heavy_body_that_pins_a_light_one_to_a_wall_does_not_sink_into_it() {
    let mut world = new_world(true);
    seal(&mut world, Vec2::ZERO, 1400.0);
    let steering = Steering { kind: SteeringKind::VELOCITY, vector: Vec2::X * 200.0, ..Steering::default() };
    let heavy = ActorDef { mass: 50.0, agility: 3.0, steering, ..coaster(MotionKind::BODY) };
    let boss = launch(&mut world, heavy, Vec2::X * 1200.0, Vec2::ZERO);
    launch(&mut world, coaster(MotionKind::BODY), Vec2::X * (1400.0 - RADIUS), Vec2::ZERO);
    run(&mut world, 300);
    let x = world.actor(boss).unwrap().position.x;
    assert!((x - (1400.0 - 3.0 * RADIUS)).abs() < 0.1 * RADIUS, "{x}");
}
