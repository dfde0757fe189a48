//! The autopilot does what a player does with buttons.

use crate::play::*;

const PILOT: &str = r#"
    "actors": {"pilot": {"player": true, "team": 0, "speed": 0, "steering": "autopilot", "emitters": ["sword", "gun"]},
               "post": {"hp": 1000}},
    "emitters": {"sword": {"weapon": "slash", "aim": "fixed", "manual": true},
                 "gun": {"weapon": "slug", "aim": "fixed", "manual": true}},
    "areas": {"slash": {"radius": 50}}, "projectiles": {"slug": {"range": 300}}"#;

fn fired(play: &mut Play) -> Vec<String> {
    let log = play.run(30);
    sorted(play.named(&log, EventKind::FIRED).iter().map(|(_, name)| name.to_string()).collect())
}

#[test]
fn it_pulls_each_trigger_whose_weapon_would_reach_a_foe() {
    // A post's edge is 10 nearer than its centre, and the slug has a radius of 3.
    for (x, weapons) in [(59.0, &["slash", "slug"][..]), (61.0, &["slug"]), (312.0, &["slug"]), (314.0, &[])]
    {
        let mut play = Play::new(PILOT);
        play.spawn("pilot", 0.0, 0.0);
        play.spawn("post", x, 0.0);
        assert_eq!(fired(&mut play), weapons, "at {x}");
    }
}

#[test]
fn it_aims_a_gun_that_fires_the_way_that_it_faces() {
    let mut play = Play::new(&PILOT.replace("fixed", "facing"));
    play.spawn("pilot", 0.0, 0.0);
    play.spawn("post", -120.0, -160.0);
    near_point(play.run(2).one(EventKind::FIRED).direction, -0.6, -0.8);
}

#[test]
fn it_holds_fire_behind_a_wall_and_when_the_host_drives() {
    let mut play = Play::new(PILOT);
    let pilot = play.spawn("pilot", 0.0, 0.0);
    play.spawn("post", 200.0, 0.0);
    play.wall(vec2(100.0, 0.0), vec2(5.0, 50.0));
    assert_eq!(fired(&mut play), [""; 0]);
    play.spawn("post", 0.0, 40.0);
    play.drive(pilot, 0.0, 0.0);
    assert_eq!(fired(&mut play), [""; 0]);
}

#[test]
fn a_behaviour_can_tell_that_it_is_on_the_autopilot_even_while_a_state_steers() {
    let mut play = Play::new(
        r#""counters": ["seen"], "actors": {"pilot": {"steering": "autopilot",
            "triggers": {"every": "tick", "do": {"set": {"seen": "autopilot"}}},
            "states": {"walk": {}, "roll": {"steering": "forward"}}}}"#,
    );
    let pilot = play.spawn("pilot", 0.0, 0.0);
    let seen = |play: &mut Play| (play.run(3), play.count(pilot, "seen")).1;
    assert_eq!(seen(&mut play), 1.0);
    play.cue(pilot, "roll", 0.0);
    assert_eq!(seen(&mut play), 1.0);
    play.drive(pilot, 1.0, 0.0);
    assert_eq!(seen(&mut play), 0.0);
}

#[test]
fn a_ship_that_grazes_slips_through_the_one_gap_in_a_wall_of_shots() {
    for gap in [-5, -4, 4, 5] {
        let mut play = Play::new(
            r#""actors": {"ship": {"player": true, "team": 0, "radius": 4, "speed": 300, "agility": 40,
                                   "graze_radius": 30, "steering": "autopilot"}},
            "projectiles": {"orb": {"radius": 6}}"#,
        );
        // The shots overlap, but for a gap of 48, and the arena leaves no way round them.
        play.seal(100.0);
        let ship = play.spawn("ship", 0.0, 0.0);
        for column in (-9..=9).filter(|column: &i32| (column - gap).abs() > 2) {
            play.incoming("orb", vec2(10.0 * column as f32, -90.0), vec2(0.0, 200.0));
        }
        let log = play.run(120);
        assert!(play.hp(ship) == 10.0 && !log.of(EventKind::GRAZED).is_empty(), "with the gap at {gap}");
    }
}
