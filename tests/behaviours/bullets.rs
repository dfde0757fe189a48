//! The recipes of docs/recipes-bullets.md do what the page says.

use std::collections::BTreeSet;

use crate::play::*;

#[test]
fn the_witchs_attacks_follow_their_order_and_never_overlap() {
    let mut play = Play::recipe("A boss with a sequence of attacks");
    play.spawn("hero", 0.0, 900.0);
    play.spawn("witch", 0.0, 0.0);
    let (log, mut visits) = (play.run(4000), Vec::<(&str, Vec<&str>)>::new());
    for event in &log.0 {
        match event.kind {
            EventKind::STATE => visits.push((play.name(event.weapon).unwrap(), Vec::new())),
            EventKind::FIRED => visits.last_mut().unwrap().1.push(play.name(event.weapon).unwrap()),
            _ => {}
        }
    }
    let mut choices = BTreeSet::new();
    for pair in visits.windows(2) {
        match (pair[0].0, pair[1].0) {
            ("fan", "spiral") => assert_eq!(pair[0].1, ["orb"; 3]),
            ("spiral", "breathe") => assert_eq!(pair[0].1, ["star"; 20]),
            ("breathe", next) if pair[0].1.is_empty() => _ = choices.insert(next),
            _ => panic!("{pair:?}"),
        }
    }
    assert_eq!(choices, BTreeSet::from(["fan", "spiral"]));
}

#[test]
fn the_queens_phase_stops_damage_and_turns_her_shots_into_gems() {
    let mut play = Play::recipe("A phase that can't be skipped");
    let queen = play.spawn("queen", 0.0, 0.0);
    play.run(80);
    let shots = sorted(play.flights().iter().map(|shot| shot.position.to_array()).collect());
    play.incoming("orb", vec2(900.0, 0.0), vec2(1.0, 0.0));
    play.hurt(queen, 5000.0);
    play.run(1);
    assert_eq!(
        (play.hp(queen), play.state(queen), shots.len(), play.info().projectiles),
        (500.0, "change", 24, 1)
    );
    let gems = play.rows(LayerFlags::PICKUPS);
    assert!(
        gems.len() == 24
            && shots.iter().all(|shot| gems.iter().any(|gem| gem.position.distance((*shot).into()) < 3.4))
    );
    play.run(58).lacks(EventKind::FIRED);
    assert_eq!(play.run(30).of(EventKind::FIRED).len(), 1);
}

#[test]
fn a_curve_is_a_quarter_of_a_circle_at_any_tick_rate() {
    for tick_rate in [30, 60, 240] {
        let mut play = Play::recipe_with(
            WorldDef { tick_rate, ..WorldDef::default() },
            "Bullets that curve, aim again and split",
        );
        play.fire("curve");
        play.run(2 * tick_rate);
        let (shot, radius) = (only(play.flights()), 200.0 / std::f32::consts::FRAC_PI_2);
        near_point(shot.velocity, 0.0, 200.0);
        assert!(shot.position.distance(vec2(radius, radius + 200.0)) < 150.0 / tick_rate as f32);
    }
}

#[test]
fn the_stalker_stops_and_aims_at_where_the_player_is_by_then() {
    let mut play = Play::recipe("Bullets that curve, aim again and split");
    let hero = play.spawn("hero", 500.0, 0.0);
    play.incoming("stalker", Vec2::ZERO, vec2(200.0, 0.0));
    play.run(45);
    assert_eq!(only(play.flights()).velocity, Vec2::ZERO);
    near(play.bullet().position.x, 50.0, 1.7);
    play.place(hero, 50.0, -213.0);
    near(play.run(60).one(EventKind::HIT).tick as f64, 90.0, 1.0);
}

#[test]
fn a_seed_splits_to_the_depth_that_it_is_given() {
    let mut play = Play::recipe("Bullets that curve, aim again and split");
    play.armed("tree");
    assert_eq!([0; 6].map(|_| (play.run(30), play.info().projectiles).1), [1, 2, 4, 8, 16, 16]);
    let ways = sorted(play.flights().iter().map(|shot| degrees(shot.velocity).round() as i32).collect());
    assert_eq!(ways, [vec![-80], vec![-40; 4], vec![0; 6], vec![40; 4], vec![80]].concat());
}

#[test]
fn the_beam_starts_where_its_warning_pointed() {
    let mut play = Play::recipe("A sweeping beam with a warning");
    let hero = play.spawn("hero", 0.0, 300.0);
    play.spawn("eye", 0.0, 0.0);
    play.run(30);
    let warning = only(play.rows(LayerFlags::AREAS));
    near(warning.health, 0.5, 0.03);
    play.place(hero, -300.0, 300.0);
    let log = play.run(170);
    let (pulse, hit) = (log.one(EventKind::AREA_PULSED), log.one(EventKind::HIT));
    assert_eq!((warning.facing, pulse.direction, pulse.tick), (Vec2::Y, Vec2::Y, 62));
    // Its edge meets the player's 18 / 424 of a radian before the 45° that takes a second.
    near(hit.tick as f64, 62.0 + 60.0 - 3.24, 1.0);
}

#[test]
fn ten_fairies_fire_out_of_step_and_each_at_its_own_rate() {
    let mut play = Play::recipe("Shooters out of step");
    play.spawn("hero", 0.0, 5000.0);
    let fairies: Vec<ActorId> = (0..10).map(|place| play.spawn("fairy", 50.0 * place as f32, 0.0)).collect();
    let (shots, mut firsts) = (play.run(241).of(EventKind::FIRED), BTreeSet::new());
    for fairy in fairies {
        let ticks: Vec<u64> =
            shots.iter().filter(|shot| shot.source == fairy).map(|shot| shot.tick).collect();
        assert!(ticks[0] <= 121 && ticks[1] == ticks[0] + 120);
        firsts.insert(ticks[0]);
    }
    assert!(firsts.len() >= 8);
}

#[test]
fn each_near_miss_is_one_graze_and_the_bomb_clears_a_circle() {
    let mut play = Play::recipe("Grazing, and a bomb");
    play.load(r#""projectiles": { "orb": {} }"#);
    let ship = play.spawn("ship", 0.0, 0.0);
    for (y, speed) in [(0.0, 600.0), (10.0, 60.0), (-26.0, 600.0), (20.0, 50_000.0), (28.0, 600.0)] {
        play.incoming("orb", vec2(-50.0, y), vec2(speed, 0.0));
    }
    let log = play.run(120);
    assert_eq!(sorted(log.pluck(EventKind::GRAZED, |event| event.position.y)), [-26.0, 10.0, 20.0]);
    assert_eq!((play.count(ship, "grazes"), log.victims().len()), (3.0, 1));

    play.clear_projectiles(&ProjectileFilter::default(), DefId::default()).unwrap();
    [100.0, 302.0, 304.0].into_iter().for_each(|x| play.incoming("orb", vec2(x, 0.0), Vec2::Y));
    play.fire_from(ship, "orb");
    play.cue(ship, "bomb", 0.0);
    assert_eq!(sorted(play.flights().iter().map(|shot| shot.position.x).collect()), [0.0, 304.0]);
    play.run(2);
}

#[test]
fn the_snake_weaves_evenly_about_its_line() {
    let mut play = Play::recipe("A shot that weaves");
    play.incoming("snake", Vec2::ZERO, vec2(0.0, 200.0));
    let path: Vec<Vec2> = (0..60).map(|_| (play.run(1), play.bullet().position).1).collect();
    let mut expected = Vec2::ZERO;
    for (tick, position) in path.iter().enumerate() {
        let swing = 60f32.to_radians() * (tick as f32 / 30.0 * std::f32::consts::TAU).cos();
        expected += Vec2::from_angle(swing).rotate(Vec2::Y) * 200.0 / 60.0;
        near_point(*position, expected.x, expected.y);
    }
}

#[test]
fn revenge_grows_with_the_rank_and_spares_a_close_kill() {
    let mut play = Play::recipe("Revenge bullets, and a rank that rises");
    play.spawn("hero", 0.0, 0.0);
    let mut volleys = Vec::new();
    for x in [300.0, 300.0, 50.0, 300.0, 300.0, 300.0] {
        let drone = play.spawn("drone", x, 0.0);
        play.kill(drone);
        volleys.extend(
            play.run(2).pluck(EventKind::FIRED, |event| (event.number, event.direction == Vec2::NEG_X)),
        );
    }
    assert_eq!(volleys, [1, 2, 4, 5, 5].map(|count| (count, true)));
}

#[test]
fn shots_of_the_ships_colour_pass_through_it() {
    let mut play = Play::recipe("Two colours");
    let ship = play.spawn("ship", 0.0, 0.0);
    for harmful in ["black", "white"] {
        ["white", "black"]
            .into_iter()
            .for_each(|shot| play.incoming(shot, vec2(50.0, 0.0), vec2(-600.0, 0.0)));
        assert_eq!(play.run(20).one(EventKind::HIT).weapon, play.id(harmful));
        play.cue(ship, "flip", 0.0);
    }
}
