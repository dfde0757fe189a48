//! A wall of abutting boxes, or of tiles, acts as one box does.

use super::*;

/// One wall with its face on y = 0 and its body below that, built in each of four ways.
fn walls() -> [World; 4] {
    let mut worlds = [(); 4].map(|()| world_with(r#""pools": {}"#));
    let boxes = |width: f32, from: i32| {
        let one = move |index: i32| {
            block(
                v((index as f32 + 0.5) * width, -16.0 - (index % 2) as f32),
                v(width / 2.0, 16.0 + (index % 2) as f32),
            )
        };
        (from..(3200.0 / width) as i32).map(one).collect::<Vec<_>>()
    };
    worlds[0].add_terrain(&[block(v(1600.0, -16.0), v(1600.0, 16.0))], &[]).unwrap();
    worlds[1].add_terrain(&boxes(16.0, 0), &[]).unwrap();
    worlds[2].fill("wall", [0, -2], [100, 2]);
    worlds[3].fill("wall", [0, -1], [10, 1]);
    worlds[3].add_terrain(&boxes(32.0, 10), &[]).unwrap();
    worlds
}

/// Where some actors in a row are after two seconds of pressing along the wall.
fn slide(world: &mut World, def: ActorDef, count: u32, velocity: Vec2) -> Vec<Vec2> {
    world.define("slider", def).unwrap();
    let actors: Vec<ActorId> =
        (0..count).map(|index| world.put("slider", v(50.0 + 20.5 * index as f32, 10.0))).collect();
    actors.iter().for_each(|actor| world.drive(*actor, velocity));
    world.run(120);
    actors.iter().map(|actor| world.at(*actor)).collect()
}

#[test]
fn crowds_and_bodies_slide_along_a_wall_in_pieces_as_along_one() {
    // A second body, or a bounce, sends them through the physics engine.
    let casts = [
        (MotionKind::CROWD, 1, 0.0),
        (MotionKind::BODY, 1, 0.0),
        (MotionKind::BODY, 2, 0.0),
        (MotionKind::BODY, 1, 0.3),
    ];
    for (motion, count, bounce) in casts {
        for velocity in [v(120.0, -120.0), v(400.0, -40.0), v(1400.0, -600.0)] {
            for agility in [3.0, 60.0] {
                let def = ActorDef { motion, bounce, agility, speed: 2000.0, ..ActorDef::new(1.0) };
                let [whole, others @ ..] = walls().map(|mut world| slide(&mut world, def, count, velocity));
                assert!(whole[0].x - 50.0 > 1.6 * velocity.x, "it slides at all: {whole:?}");
                for (way, ends) in others.iter().enumerate() {
                    let off = whole.iter().zip(ends).map(|(a, b)| a.distance(*b)).fold(0.0, f32::max);
                    assert!(
                        off < 0.002 * velocity.x,
                        "{motion:?} {count} {bounce} {velocity} {agility}, way {way}: {ends:?} {whole:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_cast_or_a_shot_that_grazes_a_wall_meets_no_seam_and_still_meets_what_stands_out() {
    for mut world in walls() {
        world.add_terrain(&[block(v(1010.0, 0.0), v(10.0, 30.0))], &[]).unwrap();
        for height in [2.0, 1.999, 1.5, 0.3] {
            for x in [100.0, 127.5, 128.0] {
                let hit = cast(
                    &world,
                    Cast { from: v(x, height), to: v(2000.0, height), radius: 2.0, ..Cast::default() },
                );
                assert!(
                    (hit.position.x - 999.0).abs() < 1.01 && hit.normal == -Vec2::X,
                    "{x} {height}: {hit:?}"
                );
            }
            world.shoot(v(100.0, height), Vec2::X);
            let ends = of_kind(&world.run(100), EventKind::PROJECTILE_ENDED);
            assert!((ends[0].position.x - 999.0).abs() < 1.01, "{height}: {ends:?}");
        }
    }
}

#[test]
fn nothing_slips_between_tiles_that_meet_at_a_corner_or_along_an_edge() {
    let mut world = world_with(r#""pools": {}"#);
    world.fill("wall", [0, 0], [1, 1]);
    world.fill("wall", [1, 1], [1, 1]);
    world.fill("wall", [5, 0], [1, 2]);
    assert!(!sees(&world, v(0.0, 64.0), v(64.0, 0.0)) && !sees(&world, v(48.0, 16.0), v(16.0, 48.0)));
    assert!(!sees(&world, v(100.0, 32.0), v(300.0, 32.0)) && !sees(&world, v(170.0, 32.0), v(180.0, 32.0)));
    assert!(sees(&world, v(160.0, 10.0), v(100.0, 10.0)), "from a wall's own face, looking away");
}

#[test]
fn an_actor_that_is_walled_in_comes_out_on_the_nearest_side() {
    for archetype in ["rat", "hero"] {
        let mut world = world_with(r#""pools": {}"#);
        world.fill("wall", [-3, 0], [7, 2]);
        world.fill("wall", [100, 0], [40, 40]);
        let (shallow, deep) = (world.put(archetype, v(1.0, 40.0)), world.put(archetype, v(3800.0, 640.0)));
        world.run(1);
        assert!(world.at(shallow).distance(v(1.0, 74.0)) < 0.5, "{}", world.at(shallow));
        world.run(2);
        assert!(
            world.tiles_at(&[world.at(deep)]).unwrap().all(|tile| tile.kind.is_null()),
            "{}",
            world.at(deep)
        );
    }
}

#[test]
fn the_same_holds_at_a_slant_far_from_the_origin_and_up_a_column_of_tiles() {
    let def = ActorDef {
        motion: MotionKind::BODY,
        bounce: 0.3,
        agility: 20.0,
        speed: 9000.0,
        ..ActorDef::new(1.0)
    };
    for (angle, start) in
        [(0.5, Vec2::ZERO), (2.2, v(60_000.0, -9000.0)), (-std::f32::consts::FRAC_PI_2, Vec2::ZERO)]
    {
        for velocity in [v(300.0, -200.0), v(2400.0, -900.0), v(8000.0, -500.0)] {
            let turn = Vec2::from_angle(angle);
            let piece = |along: f32, half: f32| Terrain {
                angle,
                ..block(start + turn.rotate(v(along, -16.0)), v(half, 16.0))
            };
            let [whole, cut] = [false, true].map(|is_cut| {
                let mut world = world_with(r#""pools": {}"#);
                let pieces: Vec<Terrain> =
                    (0..300).map(|index| piece(16.0 + 32.0 * index as f32, 16.0)).collect();
                match (is_cut, angle < 0.0) {
                    (true, true) => world.fill("wall", [-1, -300], [1, 300]),
                    (true, false) => _ = world.add_terrain(&pieces, &[]).unwrap(),
                    _ => _ = world.add_terrain(&[piece(4800.0, 4800.0)], &[]).unwrap(),
                }
                world.define("slider", def).unwrap();
                let actor = world.put("slider", start + turn.rotate(v(50.0, 10.0)));
                world.drive(actor, turn.rotate(velocity));
                world.run(60);
                (world.at(actor) - start).dot(turn)
            });
            assert!(
                whole > 0.9 * velocity.x && (whole - cut).abs() < 0.005 * whole,
                "{angle} {velocity}: {cut} {whole}"
            );
        }
    }
}
