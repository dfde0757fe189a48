//! A body meets each shape as it is, and tiles as one surface.

use crate::*;

#[test]
fn a_bouncing_body_is_stopped_by_a_flat_triangle() {
    let mut scene = stage();
    scene.polygon(&[vec2(-500.0, 0.0), vec2(500.0, 0.0), vec2(0.0, 6.0)]).unwrap();
    let body = scene.spawn("bouncer", 0.0, -50.0);
    scene.drive(body, vec2(0.0, 300.0));
    scene.run(60);
    assert!(scene.at(body).y < -0.97 * RADIUS, "{}", scene.at(body));
}

#[test]
fn a_body_bounces_off_the_true_face_of_any_flat_polygon() {
    let is_off = |seed: &u32| {
        let (mut scene, mut dice) = (stage(), Dice::new(*seed));
        // An arc, whose corners are all but the ends nearly flat.
        let (half, turn) = (dice.pick(&[200.0, 500.0, 5000.0, 35_000.0]), dice.way());
        let (rise, count) = (half * dice.pick(&[1e-4, 1e-3, 0.012, 0.05]), dice.pick(&[2u8, 3, 7, 15]));
        let corner = |index: u8| {
            let along = 1.0 - 2.0 * f32::from(index) / f32::from(count);
            turn.rotate(vec2(half * along, rise * (1.0 - along * along)))
        };
        let corners: Vec<Vec2> = (0..=count).map(corner).collect();
        scene.polygon(&corners).unwrap();
        let first = dice.within(0.0, f32::from(count) + 0.99) as usize;
        let (a, b) = (corners[first], corners[(first + 1) % corners.len()]);
        let (out, point) = (-(b - a).perp().normalize(), a.lerp(b, dice.within(0.3, 0.7)));
        let body = scene.throw("ball", point + out * 42.0, -out * 300.0);
        let lowest = (0..14).fold(f32::MAX, |lowest, _| {
            scene.run(1);
            lowest.min((scene.at(body) - point).dot(out))
        });
        // It comes within one step of the face, and leaves at 0.8 of its speed.
        !(9.5..15.0).contains(&lowest) || scene.get(body).velocity.distance(out * 240.0) > 6.0
    };
    assert_eq!(seeds(100).filter(is_off).collect::<Vec<_>>(), [0u32; 0]);
}

#[test]
fn a_body_slides_along_tiles_as_along_one_box_beside_another_or_with_bounce() {
    let differs = |seed: u32| {
        let mut dice = Dice::new(seed);
        let (along, side) = (dice.pick(&[Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y]), dice.pick(&[1.0, -1.0]));
        let (bounce, count) = dice.pick(&[(0.0, 2u8), (0.0, 3), (0.3, 1), (0.9, 1), (0.3, 2)]);
        let (radius, agility) = (dice.pick(&[3.0, 10.0, 10.0, 40.0]), dice.pick(&[3.0, 20.0, 60.0]));
        let (speed, tick_rate) = (dice.pick(&[120.0, 400.0, 1500.0, 5000.0]), dice.pick(&[20, 60, 60, 144]));
        let (out, pressing, start) = (along.perp() * side, dice.within(0.05, 1.5), dice.within(0.0, 32.0));
        let [whole, tiled] = [false, true].map(|is_tiled| {
            let mut scene = stage_at(tick_rate, true);
            let (a, b) = (along * -320.0, along * 6400.0 - out * 64.0);
            let (low, size) = (a.min(b), (a - b).abs());
            if is_tiled {
                scene.tile("wall", (low / 32.0).as_ivec2().into(), (size / 32.0).as_uvec2().into());
            } else {
                scene.wall(low + size / 2.0, size / 2.0);
            }
            let def = ActorDef { motion: MotionKind::BODY, bounce, radius, agility, ..ActorDef::new(1.0) };
            scene.define("slider", def).unwrap();
            for index in 0..count {
                let at = along * (start + (2.0 * radius + 0.5) * f32::from(index)) + out * radius;
                let body = scene.spawn("slider", at.x, at.y);
                scene.drive(body, (along - out * pressing) * speed);
            }
            scene.run(tick_rate / 2);
            scene.everyone()[0].position.dot(along) - start
        });
        assert!(whole > 0.2 * speed, "{seed}: it slides at all");
        ((tiled / whole - 1.0).abs() > 0.005).then_some((seed, tiled / whole))
    };
    assert_eq!(seeds(80).filter_map(differs).collect::<Vec<_>>(), []);
}
