//! No valid scene makes the physics engine panic.

use crate::*;

#[test]
fn bodies_and_shapes_at_the_limits_stay_finite() {
    for seed in seeds(150) {
        let mut dice = Dice::new(seed);
        let (length_scale, tick_rate) = (dice.pick(&[1.0 / 4096.0, 1.0, 1024.0]), dice.pick(&[1, 60, 400]));
        let mut scene =
            Scene(World::new(&WorldDef { length_scale, tick_rate, ..WorldDef::default() }).unwrap());
        let size = |dice: &mut Dice| dice.pick(&[1.0 / 128.0, 0.3, 10.0, 700.0, 50_000.0]) * length_scale;
        let center = dice.pick(&[0.0, 440_000.0]) * length_scale * dice.way();
        let spot = |dice: &mut Dice| center + dice.pick(&[0.0, 1e-20, 0.3, 1.0]) * size(dice) * dice.way();
        if seed.is_multiple_of(3) {
            let (half_size, wall_thickness) = (size(&mut dice), size(&mut dice));
            let flags = RoomFlags::AT_CENTER;
            // Some of these are refused, as are some of the polygons.
            _ = scene.seal_arena(&ArenaDef {
                half_size,
                wall_thickness,
                center,
                flags,
                ..ArenaDef::new(1.0)
            });
        }
        for _ in 0..dice.pick(&[0, 1, 6]) {
            let shape = dice.pick(&[ShapeKind::CIRCLE, ShapeKind::BOX, ShapeKind::POLYGON]);
            let (position, half_size) = (spot(&mut dice), vec2(size(&mut dice), size(&mut dice)));
            let (kind, radius, angle) = (TerrainKind::PIECE, half_size.x, dice.pick(&[0.0, 0.7]));
            let row = Terrain {
                kind,
                shape,
                position,
                half_size,
                radius,
                angle,
                corner_count: 4,
                ..Terrain::default()
            };
            let corners = [-Vec2::X, Vec2::ZERO, Vec2::X, Vec2::Y].map(|corner| corner * half_size);
            _ = scene.add_terrain(&[row], &corners);
        }
        for index in 0..dice.pick(&[1, 2, 5, 12]) {
            let (radius, mass, bounce) =
                (size(&mut dice), dice.pick(&[1e-3, 1.0, 1e9]), dice.pick(&[0.0, 1.0]));
            let def = ActorDef {
                motion: MotionKind::BODY,
                radius,
                mass,
                bounce,
                agility: 0.0,
                ..ActorDef::new(length_scale)
            };
            scene.define(&index.to_string(), def).unwrap();
            let velocity = dice.way() * length_scale * dice.pick(&[0.0, 1e-3, 100.0, 99_999.0]);
            scene.throw(&index.to_string(), spot(&mut dice), velocity);
        }
        scene.run(6);
        for Actor { position, velocity, .. } in scene.everyone() {
            let [place, speed] =
                [position.abs().max_element(), velocity.length()].map(|it| it / length_scale);
            assert!(
                position.is_finite() && place <= 500_000.0 && speed <= 100_001.0,
                "{seed}: {position} {velocity}"
            );
        }
    }
}
