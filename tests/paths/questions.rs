//! The host's questions, and the settings.

use crate::scene::*;

const BEND: &str = "
    #########
    #a..#..b#
    #...#...#
    #...d...#
    #########";

#[test]
fn a_route_sees_a_door_at_once_needs_no_switch_and_changes_nothing() {
    let mut world = level_with(WorldDef::default(), BEND);
    let (door, asked) = (world.door(spot(BEND, "d")), query(spot(BEND, "a"), spot(BEND, "b")));
    let before = world.hash();
    // Two diagonal steps on either side, and two straight ones through the door.
    let route = world.route(asked);
    assert!(route.reached == 1 && (route.cost - TILE * (2.0 + 4.0 * 2f32.sqrt())).abs() < 0.01, "{route:?}");
    assert_eq!(world.hash(), before);
    world.set_doors(&[door], true).unwrap();
    let route = world.route(asked);
    assert!(route.reached == 0 && route.end.distance(v(4.0 * TILE - 10.0, asked.to.y)) < 0.1, "{route:?}");
}

#[test]
fn waypoints_run_from_each_start_to_its_end() {
    let (world, mut points) = (level(BEND), Vec::new());
    let queries = [
        query(spot(BEND, "a"), spot(BEND, "b")),
        query(tile(1, 1), v(101.0, 77.0)),
        query(tile(0, 0), tile(1, 1)),
    ];
    world.find_paths(&queries, &mut points).unwrap();
    let routes: Vec<&[PathWaypoint]> = points.chunk_by(|a, b| a.query == b.query).collect();
    let ends = |route: &[PathWaypoint]| (route.len(), route[0].position, route[route.len() - 1].position);
    assert_eq!(ends(routes[0]), (world.route(queries[0]).waypoints as usize, queries[0].from, queries[0].to));
    assert_eq!(ends(routes[1]), (2, queries[1].from, queries[1].to));
    // From inside a wall, there is nowhere to go.
    assert_eq!(ends(routes[2]), (1, tile(0, 0), tile(0, 0)));
}

#[test]
fn the_nearest_free_point_is_just_clear_of_what_holds_it() {
    let mut world = empty(with_paths());
    world.add(block(v(0.0, 0.0), v(500.0, 300.0)));
    world.add(block(v(0.0, 400.0), v(500.0, 100.0)));
    let cases = [
        (v(600.0, 7.0), v(600.0, 7.0)),
        (v(505.0, 7.0), v(510.0, 7.0)),
        (v(3.0, -150.0), v(3.0, -310.0)),
        (v(3.0, 290.0), v(3.0, 510.0)),
    ];
    let mut found = Vec::new();
    world.nearest_free(&cases.map(|case| case.0), 10.0, PathFlags::empty(), |free| found.push(free)).unwrap();
    assert!(cases.iter().zip(&found).all(|(case, free)| case.1.distance(*free) < 0.2), "{found:?}");
    world.nearest_free(&[Vec2::ZERO], 10.0, PathFlags::FLYER, |free| assert_eq!(free, Vec2::ZERO)).unwrap();
}

#[test]
fn a_field_tells_a_clear_way_from_a_route_and_from_none() {
    let mut world = level(&BEND.replace('b', "@"));
    let samples = world.field(&[tile(5, 1), spot(BEND, "a"), tile(4, 1), tile(-3, 1)]);
    let kinds: Vec<FlowKind> = samples.iter().map(|sample| sample.kind).collect();
    assert_eq!(kinds, [FlowKind::CLEAR, FlowKind::ROUTE, FlowKind::NONE, FlowKind::CUT_OFF]);
    assert_eq!((samples[0].direction, samples[0].cost, samples[0].target), (Vec2::X, 64.0, world.hero()));
    assert!(samples[1].direction.dot(v(0.8, 0.6)) > 0.95);
    world.remove_actors(&[world.hero()]).unwrap();
    assert_eq!(world.field(&[tile(5, 1)]), [FlowSample::default()]);
}

#[test]
fn a_bad_question_or_setting_is_refused_by_name() {
    let (world, good) = (level(BEND), query(Vec2::ZERO, Vec2::ONE));
    let error =
        world.measure_paths(&[good, PathQuery { radius: f32::NAN, ..good }], |_| panic!()).unwrap_err();
    assert!(error.to_string().contains("radius") && error.to_string().contains('1'), "{error}");
    assert!(
        world.read_flow(&[], 0, 1.0, PathFlags::empty(), drop).unwrap_err().to_string().contains("teams")
    );
    let error = World::new(&WorldDef { path_reach: 100_000, ..with_paths() }).unwrap_err().to_string();
    assert!(error.contains("path_reach") && error.contains(&limits::MAX_PATH_REACH.to_string()), "{error}");
}

#[test]
fn questions_at_the_limits_of_size_and_place_are_answered() {
    let mut world = level_with(WorldDef { path_reach: 64, ..with_paths() }, BEND);
    world.put("hero", v(-500_000.0, 500_000.0));
    for radius in [0.0, 1e-3, 300.0, 1e6] {
        let far = PathQuery { radius, ..query(v(-500_000.0, 500_000.0), v(500_000.0, -500_000.0)) };
        assert_eq!(world.route(far).reached, 0);
        world
            .nearest_free(&[far.to], radius.min(300.0), PathFlags::all(), |free| assert_eq!(free, far.to))
            .unwrap();
        world
            .read_flow(&[far.to], 1, radius, PathFlags::all(), |sample| {
                assert_eq!(sample.kind, FlowKind::NONE)
            })
            .unwrap();
    }
}
