//! The host's calls on behaviours and on projectiles in flight.

use crate::play::*;

fn volley() -> (Play, ActorId) {
    let mut play = Play::new(
        r#""pickups": { "gem": {} }, "projectiles": { "dart": {}, "orb": { "script": [{ "wait": 0.5 }, { "speed": "speed * 2" }] } }"#,
    );
    let hero = play.spawn("hero", 0.0, -500.0);
    play.fire_from(hero, "dart");
    [100.0, 200.0, 300.0].into_iter().for_each(|x| play.incoming("orb", vec2(x, 0.0), vec2(0.0, 60.0)));
    (play, hero)
}

#[test]
fn a_filter_matches_by_source_team_archetype_and_circle() {
    let (play, source) = volley();
    let any = ProjectileFilter::default();
    let circle = ProjectileFilter { center: vec2(100.0, 0.0), radius: 98.0, ..any };
    let filters = [
        any,
        ProjectileFilter { source, ..any },
        ProjectileFilter { teams: 2, ..any },
        ProjectileFilter { archetype: play.id("dart"), ..any },
        circle,
    ];
    assert_eq!(filters.map(|filter| play.list_projectiles(&filter).unwrap().count()), [4, 1, 3, 1, 2]);
}

#[test]
fn a_changed_projectile_goes_on_with_its_script() {
    let (mut play, _) = volley();
    let shot = play.flights()[1];
    let change = ProjectileState {
        fields: Fields::VELOCITY | Fields::TEAM | Fields::USER,
        velocity: vec2(-30.0, 0.0),
        team: 0,
        user: 7,
        ..shot
    };
    assert_eq!(play.change_projectiles(&[change]).unwrap().applied, 1);
    play.run(60);
    let now = *play.flights().iter().find(|other| other.id == shot.id).unwrap();
    near_point(now.position, 55.0, 0.0);
    assert_eq!((now.velocity, now.team, now.user), (vec2(-60.0, 0.0), 0, 7));
}

#[test]
fn clearing_leaves_pickups_and_a_bad_batch_changes_nothing() {
    let (mut play, _) = volley();
    let (hash, shot, gem) = (play.hash(), play.flights()[0], play.id("gem"));
    let rows = [5.0, f32::NAN].map(|radius| ProjectileState { fields: Fields::RADIUS, radius, ..shot });
    assert!(play.change_projectiles(&rows).unwrap_err().to_string().starts_with("row 1: radius"));
    let dart = play.id("dart");
    assert!(
        play.clear_projectiles(&ProjectileFilter::default(), dart)
            .unwrap_err()
            .to_string()
            .starts_with("pickup")
    );
    assert_eq!(play.hash(), hash);
    assert_eq!(
        play.clear_projectiles(&ProjectileFilter { teams: 2, ..ProjectileFilter::default() }, gem).unwrap(),
        3
    );
    assert_eq!(
        (play.run(40).of(EventKind::PROJECTILE_ENDED).len(), play.info().pickups, play.info().projectiles),
        (3, 3, 1)
    );
}

#[test]
fn a_cue_for_a_state_that_the_actor_lacks_refuses_its_batch() {
    let mut play = Play::new(r#""actors": { "imp": { "states": { "a": {}, "b": {} } } }"#);
    let (actors, what) = ([play.spawn("imp", 0.0, 0.0), play.spawn("hero", 50.0, 0.0)], play.id("b"));
    let error =
        play.cue_actors(&actors.map(|actor| ActorCue { actor, what, ..ActorCue::default() })).unwrap_err();
    assert_eq!(
        (error.to_string().as_str(), play.state(actors[0])),
        (r#"row 1: what: the actor "hero" has no state "b""#, "a")
    );
}

#[test]
fn a_behaviour_can_be_given_to_what_was_defined_in_code() {
    let mut play = Play::new("");
    let def = ProjectileDef::new(1.0);
    play.define("dart", def).unwrap();
    play.define_behaviour(
        DefKind::PROJECTILE,
        "dart",
        br#"{ "signals": "pop", "script": [{ "wait": 0.1 }, { "signal": "pop" }] }"#,
    )
    .unwrap();
    play.define("dart", ProjectileDef { speed: 60.0, ..def }).unwrap();
    play.fire("dart");
    near_point(play.run(10).one(EventKind::SIGNAL).position, 6.0, 0.0);
    let hash = play.hash();
    let errors = [
        ("dart", r#"{ "speed": 1 }"#),
        ("drat", "{}"),
        ("dart", r#"{ "signals": "new", "script": { "wait": "1 +" } }"#),
    ]
    .map(|(name, json)| {
        play.define_behaviour(DefKind::PROJECTILE, name, json.as_bytes()).unwrap_err().kind()
    });
    assert_eq!((errors, play.hash()), ([ErrorKind::Data, ErrorKind::NotFound, ErrorKind::Data], hash));
}
