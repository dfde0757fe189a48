//! What each kind of steering does with paths.

use crate::scene::*;

const HALL: &str = "
    ###################
    #.................#
    #.................#
    #.......#.........#
    #.......#.........#
    #......r#@........#
    #.......#.........#
    ###################";

fn go_to(vector: Vec2) -> Steering {
    Steering { kind: SteeringKind::GO_TO, vector, ..Steering::default() }
}

#[test]
fn without_the_switch_or_with_the_opt_out_an_actor_steers_as_it_would_with_no_paths() {
    let trail = |def: WorldDef, archetype: &str| {
        let mut world = level_with(def, HALL);
        let actor = world.put(archetype, spot(HALL, "r"));
        world.trail(actor, 300)
    };
    assert_eq!(trail(with_paths(), "mole"), trail(WorldDef::default(), "rat"));
    assert_ne!(trail(with_paths(), "rat"), trail(WorldDef::default(), "rat"));
}

#[test]
fn with_a_clear_way_an_actor_goes_just_as_it_would_with_no_paths() {
    for archetype in ["rat", "archer", "wolf", "knight"] {
        let [with, without] = [with_paths(), WorldDef::default()].map(|def| {
            let mut world = empty(def);
            world.add(block(v(300.0, -400.0), v(200.0, 20.0)));
            world.put("hero", v(7.0, 3.0));
            let actor = world.put(archetype, v(700.0, 260.0));
            world.trail(actor, 500)
        });
        assert_eq!(with, without, "{archetype}");
    }
}

#[test]
fn a_range_is_not_met_through_a_wall_and_is_across_a_pit() {
    for archetype in ["archer", "skulker", "wolf"] {
        let mut world = level(HALL);
        let actor = world.put(archetype, spot(HALL, "r"));
        let (trail, mut seen) = (world.trail(actor, 360), false);
        world.in_sight(&trail, &[spot(HALL, "@"); 361], |clear| seen |= clear).unwrap();
        assert!(seen, "{archetype}: {}", trail[360]);
    }
    let mut world = level(&HALL.replace(".#.", ".o.").replace("r#", "ro"));
    let archer = world.put("archer", spot(HALL, "r"));
    assert!(length(&world.trail(archer, 120)) < 1.0);
}

#[test]
fn a_flyer_does_not_stop_at_its_range_behind_a_wall_that_it_can_cross() {
    let mut world = empty(with_paths());
    world.load(r#""actors": {"wasp": {"flyer": true, "steering": {"kind": "chase", "range": 150}}}"#);
    world.add(block(v(100.0, 0.0), v(10.0, 300.0)));
    world.put("hero", Vec2::ZERO);
    let wasp = world.put("wasp", v(400.0, 0.0));
    let end = world.trail(wasp, 400)[400];
    assert!((20.0..90.0).contains(&end.x), "{end}");
}

#[test]
fn a_chaser_takes_the_player_who_is_nearest_by_route() {
    let picture = HALL.replace("#......r", "#@.....r");
    let mut world = level(&picture);
    let rat = world.put("rat", spot(HALL, "r"));
    assert!(length(&world.walk(rat, tile(1, 5), 3.0)) < 6.0 * TILE);
}

#[test]
fn a_chaser_with_a_target_passes_a_nearer_player() {
    let mut world = level(HALL);
    let (target, rat) = (world.hero(), world.put("rat", spot(HALL, "r")));
    world.put("hero", tile(5, 5));
    world.steer(rat, Steering { kind: SteeringKind::CHASE, target, ..Steering::default() });
    assert!(length(&world.walk(rat, spot(HALL, "@"), 4.0)) < 8.0 * TILE);
}

#[test]
fn a_chaser_of_its_own_team_finds_the_other_member() {
    let mut world = level(&HALL.replace('@', "."));
    let (rat, _) = (world.put("rat", spot(HALL, "r")), world.put("post", spot(HALL, "@")));
    world.steer(rat, Steering { kind: SteeringKind::CHASE, teams: 2, ..Steering::default() });
    assert!(length(&world.walk(rat, spot(HALL, "@"), 4.0)) < 8.0 * TILE);
}

#[test]
fn two_armies_meet_round_a_wall() {
    let mut world = level(&HALL.replace('@', "."));
    world.load(r#""actors": {"red": {"steering": "chase", "contact_damage": 5}, "blue": {"steering": "chase", "team": 2, "contact_damage": 9}}"#);
    for number in 0..15 {
        world.put("red", tile(1 + number % 5, 4 + number / 5));
        world.put("blue", tile(13 + number % 5, 4 + number / 5));
    }
    world.run(20 * 60);
    assert_eq!(world.count_living(2, ActorFlags::empty()).min(world.count_living(4, ActorFlags::empty())), 0);
}

#[test]
fn a_chaser_follows_a_player_who_runs_round_a_wall() {
    let mut world = level(HALL);
    let (hero, rat) = (world.hero(), world.put("rat", tile(16, 5)));
    for (step, ticks) in [(v(0.0, -3.0), 35), (v(-3.0, 0.0), 25), (v(0.0, 3.0), 45)] {
        for _ in 0..ticks {
            world.move_actors(&[ActorVector::new(hero, world.at(hero) + step)]).unwrap();
            world.run(1);
        }
    }
    assert!(length(&world.walk(rat, world.at(hero), 3.5)) < 10.0 * TILE);
}

/// A comb whose teeth hang from the top and rise from the bottom in turn.
fn comb() -> String {
    let is_wall =
        |x: i32, y: i32| y % 23 == 0 || x % 60 == 0 || (x % 12 == 0 && y > 3) || (x % 12 == 6 && y < 20);
    let row = |y: i32| (0..=60).map(move |x| if is_wall(x, y) { '#' } else { '.' }).chain([' ']);
    (0..=23).flat_map(row).collect()
}

#[test]
fn each_of_many_actors_gets_to_a_point_of_its_own() {
    let mut world = level(&comb());
    let errands = (0..40).map(|number| {
        let (from, to) = (tile(1 + number % 4, 2 + number / 2), tile(55 + number % 2 * 2, 2 + number / 2));
        let actor = world.put("post", from);
        world.steer(actor, go_to(to));
        (actor, to, world.route(query(from, to)).length)
    });
    let errands: Vec<(ActorId, Vec2, f32)> = errands.collect();
    let longest = errands.iter().map(|errand| errand.2).fold(0.0, f32::max);
    world.run((60.0 * (1.25 * longest / SPEED + 8.0)) as u32);
    for (actor, to, _) in errands {
        assert!(world.at(actor).distance(to) < 5.0, "{} against {to}", world.at(actor));
    }
}

#[test]
fn actors_with_points_of_their_own_turn_back_from_a_door_that_shuts_and_rest_when_shut_in() {
    let picture = "
        ################
        #......#.......#
        #......a.......#
        #......#.......#
        #......#.......#
        #......#.......#
        #......b.......#
        ################";
    for shuts_both in [false, true] {
        let mut world = level(picture);
        let doors = ["a", "b"].map(|letter| world.door(spot(picture, letter)));
        let actors = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11].map(|number| {
            let (actor, to) = (
                world.put("post", tile(1 + number % 3, 1 + number / 3)),
                tile(10 + number % 3 * 2, 1 + number / 3),
            );
            world.steer(actor, go_to(to));
            (actor, to)
        });
        world.run(20);
        world.set_doors(&doors[..1 + usize::from(shuts_both)], true).unwrap();
        world.run(15 * 60);
        for (actor, to) in actors {
            let (wanted, slack) = if shuts_both { (v(7.0 * TILE - 10.0, to.y), 60.0) } else { (to, 5.0) };
            assert!(world.at(actor).distance(wanted) < slack, "{} against {wanted}", world.at(actor));
        }
    }
}

#[test]
fn go_to_stops_at_its_point_or_beside_the_wall_that_holds_it() {
    for (point, end) in [(tile(10, 6), tile(10, 6)), (v(500.0, 234.0), v(500.0, 214.0))] {
        let mut world = level(&HALL.replace('@', "."));
        let actor = world.put("post", spot(HALL, "r"));
        world.steer(actor, go_to(point));
        world.run(15 * 60);
        assert!(world.at(actor).distance(end) < 1.0, "{}", world.at(actor));
    }
}

/// Straight away from the player is a dead end. The way on is to the south.
const FORK: &str = "
    ######################
    #@....r......ddddd####
    #............ddddd####
    ##########..##########
    ##########..##########
    ##########..##########
    #....................#
    #....................#
    #.#################..#
    #ffffffffffffffffffff#
    ######################";

#[test]
fn an_actor_that_flees_passes_a_dead_end_by() {
    let mut world = level(FORK);
    let hare = world.put("hare", spot(FORK, "r"));
    let trail = world.trail(hare, 15 * 60);
    assert!(!visits(&trail, FORK, "d") && visits(&trail[900..], FORK, "f"), "{}", trail[900]);
    assert!(length(&world.trail(hare, 60)) < 1.0);
}

#[test]
fn an_actor_that_keeps_its_distance_backs_away_past_a_dead_end() {
    let mut world = level(FORK);
    let (hero, skulker, mut trail) = (world.hero(), world.put("skulker", tile(7, 1)), Vec::new());
    for _ in 0..300 {
        world.move_actors(&[ActorVector::new(hero, world.at(hero) + v(1.0, 0.0))]).unwrap();
        trail.extend(world.trail(skulker, 1));
    }
    trail.extend(world.trail(skulker, 300));
    // It goes down the passage, and stops short of the bend that would cost it its line of fire.
    let end = world.at(skulker);
    assert!(
        !visits(&trail, FORK, "d") && end.y > 6.0 * TILE && end.distance(world.at(hero)) < 205.0,
        "{end}"
    );
}

#[test]
fn in_the_open_an_actor_flees_straight_away_and_only_within_its_range() {
    let mut world = empty(with_paths());
    world.add(block(v(-300.0, 0.0), v(20.0, 20.0)));
    world.put("hero", Vec2::ZERO);
    let (start, hare) = (v(90.0, 31.0), world.put("hare", v(90.0, 31.0)));
    world.steer(hare, Steering { kind: SteeringKind::FLEE, range: 400.0, ..Steering::default() });
    world.run(6 * 60);
    let end = world.at(hare);
    assert!(end.angle_to(start).abs() < 0.01 && (400.0..460.0).contains(&end.length()), "{end}");
}

#[test]
fn knockback_is_not_bent_by_a_route() {
    let [with, without] = [with_paths(), WorldDef::default()].map(|def| {
        let mut world = level_with(def, HALL);
        world.load(r#""actors": {"puck": {"steering": "chase", "agility": 0}}"#);
        let puck = world.put("puck", tile(7, 4));
        world.push_actors(&[ActorVector::new(puck, v(-60.0, -40.0))]).unwrap();
        world.trail(puck, 60)
    });
    assert!(with == without && length(&with) > 70.0);
}

#[test]
fn chasers_that_are_steered_four_at_a_time_go_just_as_each_would_alone() {
    let starts = [tile(1, 22), tile(13, 2), tile(25, 22), tile(37, 2), tile(56, 8)];
    let end = |starts: &[Vec2]| {
        let mut world = level(&comb());
        world.put("hero", tile(58, 22));
        starts.iter().rev().for_each(|start| _ = world.put("rat", *start));
        world.run(200);
        world.enemies()
    };
    assert_eq!(end(&starts), starts.iter().rev().map(|start| end(&[*start])[0]).collect::<Vec<_>>());
}

#[test]
fn a_lone_actor_on_a_route_never_passes_its_speed() {
    let mut world = level(&comb());
    world.put("hero", tile(58, 22));
    let rat = world.put("rat", tile(1, 1));
    let strides = world.trail(rat, 1200).windows(2).map(length).fold(0.0, f32::max);
    assert!((0.99..1.02).contains(&(strides * 60.0 / SPEED)), "{strides}");
}

#[test]
fn beside_a_door_one_that_keeps_its_distance_comes_to_rest_and_one_that_circles_is_caught_in_no_corner() {
    for (from, to) in across_the_door() {
        let [skulker, wolf] = ["skulker", "wolf"].map(|archetype| {
            let mut world = level(TWO_ROOMS);
            let (_, actor) = (world.put("hero", to), world.put(archetype, from));
            world.run(15 * 60);
            world.trail(actor, 180)
        });
        assert!(length(&skulker) < 6.0, "{from} {to}: {}", length(&skulker));
        assert!(length(&wolf) > 120.0, "{from} {to}: {}", wolf[180]);
    }
}

#[test]
fn actors_of_several_sizes_and_ranges_in_any_order_go_just_as_each_would_alone() {
    let starts = [tile(1, 22), tile(13, 2), tile(25, 22), tile(37, 2), tile(56, 8), tile(49, 22)];
    let end = |cast: &[(usize, Vec2)]| {
        let mut world = level(&comb());
        world.load(r#""actors": { "imp": { "steering": "chase", "radius": 6 } }"#);
        world.put("hero", tile(58, 22));
        for (index, start) in cast {
            let actor = world.put(["rat", "imp"][index % 2], *start);
            let kind = [SteeringKind::CHASE, SteeringKind::CIRCLE][index / 4];
            world.steer(actor, Steering { kind, range: 40.0 * (index % 3) as f32, ..Steering::default() });
        }
        world.run(120);
        world.enemies()
    };
    let cast: Vec<(usize, Vec2)> = starts.into_iter().enumerate().collect();
    assert_eq!(end(&cast), cast.iter().map(|one| end(&[*one])[0]).collect::<Vec<_>>());
}
