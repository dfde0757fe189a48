//! How crowds flow, and how they rest.

use crate::scene::*;

/// A U-shaped wall that opens away from the player, and then a wall with a door two tiles wide at x = 0.
fn trap(tick_rate: u32) -> (World, Vec<ActorId>) {
    let mut world = empty(WorldDef { tick_rate, ..with_paths() });
    let kind = world.find(DefKind::TILE, "wall").unwrap();
    let walls = [[-8, -10, 1, 21], [-18, -10, 10, 1], [-18, 10, 10, 1], [0, -80, 1, 80], [0, 2, 1, 80]];
    let fill = |[x, y, width, height]: [i32; 4]| TileFill {
        x,
        y,
        width: width as u32,
        height: height as u32,
        kind,
        ..TileFill::default()
    };
    world.set_tiles(&walls.map(fill)).unwrap();
    world.put("hero", tile(14, 0));
    let horde = (0..600)
        .map(|rat| world.put("rat", v(-800.0 + (rat / 25 * 22) as f32, (rat % 25 * 22 - 270) as f32)));
    let horde = horde.collect();
    (world, horde)
}

#[test]
fn six_hundred_get_out_of_a_trap_and_through_a_door_in_thirty_seconds() {
    let (mut world, horde) = trap(60);
    world.run(30 * 60);
    assert_eq!(horde.iter().filter(|rat| world.at(**rat).x > TILE).count(), 600);
}

#[test]
fn a_door_passes_about_as_many_a_second_in_long_ticks_as_in_short_ones() {
    let [usual, others @ ..] = [60, 30, 20].map(|rate| {
        let (mut world, horde) = trap(rate);
        world.run(22 * rate);
        horde.iter().filter(|rat| world.at(**rat).x > TILE).count()
    });
    assert!(others.iter().all(|passed| passed.abs_diff(usual) < usual / 7), "{usual} and {others:?}");
}

/// Open ground, and a wall that hides the player from a crowd that must go round its end at the origin.
fn corner() -> (World, Vec<ActorId>) {
    let mut world = empty(with_paths());
    world.add(block(v(16.0, 3072.0), v(16.0, 3072.0)));
    world.put("hero", v(100.0, 900.0));
    let starts = (0..40).map(|rat| v(-1900.0 + 23.0 * (rat % 7) as f32, 150.0 + 41.0 * rat as f32));
    let horde = starts.map(|start| world.put("rat", start)).collect();
    (world, horde)
}

#[test]
fn actors_head_for_a_corner_at_any_angle_and_do_not_gather_on_grid_lines() {
    let (mut world, horde) = corner();
    let starts: Vec<Vec2> = horde.iter().map(|rat| world.at(*rat)).collect();
    world.run(420);
    for (rat, start) in horde.iter().zip(starts) {
        // Steps to eight neighbours would be up to 22 degrees off.
        let off = (world.at(*rat) - start).angle_to(-start).abs().to_degrees();
        assert!(off < 4.0, "{start}: {off}");
    }
    let is_on_a_line = |rat: &&ActorId| (world.at(**rat).y.rem_euclid(TILE) - 16.0).abs() < 4.0;
    assert!(horde.iter().filter(is_on_a_line).count() < horde.len() / 2);
}

#[test]
fn a_crowd_goes_round_a_corner_many_abreast() {
    let mut world = corner().0;
    (0..300)
        .for_each(|rat| _ = world.put("rat", v((-40 - rat % 15 * 21) as f32, (60 + rat / 15 * 21) as f32)));
    world.run(8 * 60);
    // In single file, 6 a second would pass.
    let round = world.enemies().iter().filter(|at| at.x > TILE).count();
    assert!(round > 3 * 6 * 8, "{round}");
}

const SHUT_OUT: &str = "
    ##############
    #.......#....#
    #.r.....#....#
    #.####..#....#
    #....#..#..@.#
    #....#..#....#
    ##############";

#[test]
fn with_no_route_an_actor_rests_at_the_nearest_point_that_it_can_reach() {
    for archetype in ["rat", "knight", "archer", "skulker", "wolf"] {
        let mut world = level(SHUT_OUT);
        let actor = world.put(archetype, tile(2, 5));
        world.run(20 * 60);
        let trail = world.trail(actor, 120);
        let nearest = v(8.0 * TILE - 10.0, spot(SHUT_OUT, "@").y);
        assert!(
            trail[0].distance(nearest) < 2.0 && length(&trail) < 0.1,
            "{archetype}: {} {}",
            trail[0],
            length(&trail)
        );
    }
}

#[test]
fn a_crowd_with_no_route_comes_to_rest() {
    let mut world = level(SHUT_OUT);
    let horde: Vec<ActorId> =
        (0..24).map(|rat| world.put("rat", tile(1 + rat % 6, 1) + v(0.0, (rat / 6 * 9) as f32))).collect();
    world.run(30 * 60);
    let (before, mut moved) = (world.enemies(), 0.0);
    horde.iter().for_each(|rat| moved += length(&world.trail(*rat, 5)));
    assert!(moved / (24.0 * 5.0) < 0.01 * SPEED / 60.0, "{moved}");
    assert!(before.iter().all(|at| at.x > 5.0 * TILE), "{before:?}");
}

#[test]
fn a_target_in_a_wall_beyond_reach_or_absent_is_normal_play() {
    let mut world = level_with(WorldDef { path_reach: 40, ..with_paths() }, SHUT_OUT);
    let (hero, rat) = (world.hero(), world.put("rat", tile(2, 5)));
    world.teleport_actors(&[ActorVector::new(hero, tile(7, 0))]).unwrap();
    world.run(12 * 60);
    assert!(world.at(rat).distance(v(tile(7, 0).x, TILE + 10.0)) < 8.0, "{}", world.at(rat));

    // Beyond the reach of paths, it heads straight there.
    let far = world.put("rat", v(-5000.0, 16.0));
    assert!(world.trail(far, 60)[60].x > -5000.0 + 0.6 * SPEED);

    world.remove_actors(&[hero]).unwrap();
    world.run(5 * 60);
    assert_eq!([rat, far].map(|actor| length(&world.trail(actor, 30))), [0.0; 2]);
}
