//! No centre crosses a wall, however hard it is thrown or squeezed.

use crate::*;

/// Whether a point is inside a convex outline that is wound from +x towards +y.
fn is_inside(outline: &[Vec2], point: Vec2) -> bool {
    sides(outline).all(|(a, b)| (b - a).perp_dot(point - a) > 0.0)
}

fn sides(outline: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

fn pen(scene: &mut Scene, outline: &[Vec2], thickness: f32) {
    sides(outline).for_each(|(from, to)| scene.fence(from, to, thickness));
}

/// How many of 240 leave a closed wedge of 30 degrees, when they are pushed at its tip six at a time.
fn escapes_from_a_wedge(name: &str, tick_rate: u32, physics: bool) -> usize {
    let half = 600.0 * 15f32.to_radians().tan();
    let wedge = [Vec2::ZERO, vec2(-600.0, half), vec2(-600.0, -half)];
    let round = |seed: u32| {
        let (mut scene, mut dice) = (stage_at(tick_rate, physics), Dice::new(seed));
        pen(&mut scene, &wedge, 2.0);
        for index in 0..6u8 {
            let position = vec2(-200.0 - 40.0 * f32::from(index), dice.within(-30.0, 30.0));
            scene.throw(name, position, Vec2::from_angle(dice.within(-0.2, 0.2)) * 50_000.0);
        }
        scene.run(12);
        scene.everyone().iter().filter(|actor| !is_inside(&wedge, actor.position)).count()
    };
    (0..40).map(round).sum()
}

#[test]
fn no_body_escapes_when_six_are_pushed_at_50_000_into_a_wedge() {
    let casts = [("puck", 60, true), ("ball", 60, true), ("puck", 5, true), ("puck", 60, false)];
    assert_eq!(casts.map(|(name, rate, physics)| escapes_from_a_wedge(name, rate, physics)), [0; 4]);
}

#[test]
fn no_crowd_actor_escapes_when_six_are_pushed_at_50_000_into_a_wedge() {
    assert_eq!([60, 5].map(|rate| escapes_from_a_wedge("drifter", rate, true)), [0; 2]);
}

#[test]
fn what_is_thrown_into_a_wedge_goes_in() {
    for (name, physics) in [("drifter", true), ("puck", false)] {
        let mut scene = stage_at(60, physics);
        [-50.0, 50.0].into_iter().for_each(|y| scene.fence(vec2(-600.0, y), Vec2::ZERO, 2.0));
        let actor = scene.throw(name, vec2(-500.0, 0.0), vec2(50_000.0, 0.0));
        scene.run(1);
        // It touches both walls where their middles are 11 from its centre.
        near(scene.at(actor).x, -11.0 * 600f64.hypot(50.0) / 50.0, 15.0);
    }
}

#[test]
fn a_heavy_body_crushes_nobody_through_a_thin_wall() {
    for name in ["puck", "ball", "rat"] {
        for speed in [300.0, 3000.0, 50_000.0] {
            let mut scene = stage();
            scene.wall(vec2(1.0, 0.0), vec2(1.0, 50_000.0));
            let light = scene.build(name, vec2(-11.0, 0.0), RADIUS, 0.01);
            let heavy = scene.build("runner", vec2(-90.0, 0.0), 60.0, 1e6);
            scene.drive(heavy, vec2(speed, 0.0));
            for _ in 0..30 {
                scene.run(1);
                let [light, heavy] = [light, heavy].map(|actor| scene.at(actor).x);
                assert!(light < -0.95 * RADIUS && heavy < -57.0, "{name} {speed}: {light} {heavy}");
            }
        }
    }
}

#[test]
fn walls_hold_in_random_pens() {
    let escapes = |seed: &u32| {
        let mut dice = Dice::new(*seed);
        let mut scene = stage_at(dice.pick(&[1, 5, 20, 60, 60, 400]), dice.pick(&[true, true, false]));
        let (center, outline): (Vec2, Vec<Vec2>) = if seed.is_multiple_of(4) {
            // Tiles that meet only at their corners.
            for step in 0..6 {
                for cell in [[step, 6 - step], [6 - step, -step], [-step, step - 6], [step - 6, step]] {
                    scene.tile("wall", cell, [1, 1]);
                }
            }
            let center = Vec2::splat(16.0);
            (center, [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|way| center + way * 192.0).into())
        } else {
            let (far, turn, count) = (dice.pick(&[0.0, 0.0, 400_000.0]), dice.way(), dice.pick(&[3u8, 4, 7]));
            let (center, stretch) = (dice.point(far), vec2(dice.within(200.0, 900.0), 200.0));
            let way =
                |index: u8| Vec2::from_angle(std::f32::consts::TAU * f32::from(index) / f32::from(count));
            let outline: Vec<Vec2> =
                (0..count).map(|index| center + turn.rotate(way(index) * stretch)).collect();
            pen(&mut scene, &outline, dice.pick(&[0.25, 2.0, 12.0]));
            (center, outline)
        };
        let actors: Vec<ActorId> = (0..dice.pick(&[1, 3, 8, 16]))
            .map(|_| {
                let (name, at) = (dice.pick(&["puck", "ball", "drifter", "rat"]), center + dice.point(55.0));
                scene.build(name, at, dice.pick(&[0.5, 4.0, 10.0, 10.0, 45.0]), dice.pick(&[1e-3, 1.0, 1e6]))
            })
            .collect();
        (0..16).any(|tick| {
            for actor in actors.iter().filter(|_| tick % 4 == 0) {
                scene.set_velocity(*actor, dice.way() * dice.pick(&[0.0, 500.0, 5000.0, 99_000.0]));
            }
            scene.run(1);
            actors.iter().any(|actor| !is_inside(&outline, scene.at(*actor)))
        })
    };
    assert_eq!(seeds(200).filter(escapes).collect::<Vec<_>>(), [0u32; 0]);
}
