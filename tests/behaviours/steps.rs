//! Each step, and the flow of a script.

use crate::play::*;

/// An elf at the origin that runs a script, among some other content.
fn elf(script: &str, more: &str) -> (Play, ActorId) {
    let mut play = Play::new(&format!(
        r#""signals": "say", "projectiles": {{ "dart": {{}} }}, "actors": {{ "elf": {{ "hp": 100, "team": 0, "motion": "host", "script": {script} }} }}, {more}"#
    ));
    let elf = play.spawn("elf", 0.0, 0.0);
    (play, elf)
}

fn said(log: &Log) -> Vec<(u64, f64)> {
    log.pluck(EventKind::SIGNAL, |event| (event.tick, event.amount))
}

#[test]
fn the_example_of_the_manual_stomps_and_bursts() {
    let mut play = Play::new("");
    play.load_content(block(include_str!("../../docs/behaviours.md"), "Behaviours").unwrap().as_bytes())
        .unwrap();
    let (hero, ogre) = (play.spawn("hero", 0.0, 0.0), play.spawn("ogre", 140.0, 0.0));
    let log = play.run(60);
    assert_eq!(
        (play.named(&log, EventKind::SIGNAL), log.ticks(EventKind::HIT), play.hp(hero)),
        (vec![(1, "roar")], vec![32], 88.0)
    );
    play.kill(ogre);
    assert_eq!(play.info().projectiles, 8);
}

#[test]
fn waits_that_are_no_whole_ticks_keep_their_rate() {
    let (mut play, _) = elf(r#"{ "repeat": "forever", "do": [{ "wait": 0.025 }, { "signal": "say" }] }"#, "");
    assert_eq!(said(&play.run(300)).len(), 200);
}

#[test]
fn forks_run_beside_their_script_with_their_own_variables() {
    let (mut play, _) = elf(
        r#"[{ "let": { "n": 1 } },
            { "fork": [{ "wait": 0.1 }, { "signal": "say", "amount": "n" }, "stop", { "signal": "say" }] },
            { "let": { "n": 2 } }, { "wait": 0.05 }, { "signal": "say", "amount": "n" },
            { "repeat": 9, "as": "i", "while": "i < 2", "do": [{ "wait": 0.1 }, { "if": "i", "signal": "say", "amount": 4, "else": { "signal": "say", "amount": 3 } }] }]"#,
        "",
    );
    assert_eq!(said(&play.run(60)), [(3, 2.0), (6, 1.0), (9, 3.0), (15, 4.0)]);
}

#[test]
fn calls_keep_their_arguments_across_waits_and_a_last_one_does_not_nest() {
    let (mut play, _) = elf(
        r#"[{ "call": "down", "args": 3 }, { "call": "spin", "args": 100 }]"#,
        r#""scripts": {
            "down": { "params": "n", "script": { "if": "n", "do": [{ "wait": "tick" }, { "call": "down", "args": "n - 1" }, { "signal": "say", "amount": "n" }] } },
            "spin": { "params": "n", "script": [{ "wait": "tick" }, { "if": "n == 0", "do": [{ "signal": "say" }, "stop"] }, { "call": "spin", "args": "n - 1" }] },
        }"#,
    );
    assert_eq!(said(&play.run(120)), [(3, 1.0), (3, 2.0), (3, 3.0), (104, 0.0)]);
}

#[test]
fn a_script_stands_still_in_a_stun_and_ends_with_its_owner() {
    let (mut play, elf) = elf(
        r#"{ "repeat": "forever", "do": [{ "wait": 0.5 }, { "signal": "say" }] }"#,
        r#""effects": { "daze": { "stun_seconds": 1 } }"#,
    );
    play.run(10);
    play.afflict(elf, "daze");
    assert_eq!(play.run(120).ticks(EventKind::SIGNAL), [90, 120]);
    play.kill(elf);
    play.run(70).lacks(EventKind::SIGNAL);
}

#[test]
fn a_fired_shot_takes_the_steps_place_and_numbers() {
    let (mut play, elf) = elf(
        r#"{ "fire": "dart", "angle": "90deg", "offset": 20, "side": 5, "shift": [100, 200], "speed": 50, "damage": 7,
             "radius": 2, "lifetime": 3, "pierce": 4, "team": 6 }"#,
        "",
    );
    let shot = only(play.flights());
    near_point(shot.position, 95.0, 220.0);
    near_point(shot.velocity, 0.0, 50.0);
    assert_eq!(
        (shot.damage, shot.radius, shot.lifetime, shot.pierce, shot.team, shot.source),
        (7.0, 2.0, 3.0, 4, 6, elf)
    );
    play.run(2);
}

#[test]
fn a_sequence_begins_at_the_target_and_goes_on_from_the_last_shot() {
    let (mut play, _) = elf(
        r#"[{ "wait": "tick" }, { "repeat": 3, "do": { "fire": "dart", "angle": "last_angle + 10deg", "speed": "last_speed - 100" } }]"#,
        "",
    );
    play.spawn("dummy", 0.0, 500.0);
    play.run(1);
    let shots = play
        .flights()
        .iter()
        .map(|shot| (degrees(shot.velocity).round(), shot.velocity.length().round()))
        .collect();
    assert_eq!(sorted(shots), [(90.0, 600.0), (100.0, 500.0), (110.0, 400.0)]);
}

#[test]
fn a_group_is_narrowed_by_distance_condition_and_count() {
    let (mut play, _) = elf(
        r#"[{ "wait": "tick" },
            { "damage": 1, "to": "foes", "within": 100 },
            { "damage": 2, "to": "foes", "most": 2, "where": "other.max_hp > 10" },
            { "heal": 4, "to": "allies" },
            { "each": "foes", "most": 1, "do": [{ "wait": 0.1 }, { "kill": "other" }] }]"#,
        "",
    );
    let foes = [("dummy", 50.0), ("tank", 109.0), ("tank", 111.0), ("tank", 200.0)]
        .map(|(name, x)| play.spawn(name, x, 0.0));
    let hero = play.spawn("hero", -50.0, 0.0);
    play.hurt(hero, 10.0);
    play.run(1);
    assert_eq!((foes.map(|foe| play.hp(foe)), play.hp(hero)), ([9.0, 997.0, 998.0, 1000.0], 94.0));
    let death = play.run(10).one(EventKind::DEATH);
    assert_eq!((death.tick, death.target, death.cause), (7, foes[0], CauseKind::SCRIPT));
}

#[test]
fn settings_change_actors_and_shots() {
    let (mut play, elf) = elf(
        r#"[{ "set": { "max_hp": 300, "hp": 250, "radius": 20, "armor": 2, "team": 3 } }, { "fire": "dart" },
            { "each": "own_shots", "do": { "set": { "other.damage": "other.damage * 5", "other.range": 25 } } }]"#,
        "",
    );
    let actor = play.get(elf);
    assert_eq!((actor.hp, actor.max_hp, actor.radius, actor.armor, actor.team), (250.0, 300.0, 20.0, 2.0, 3));
    assert_eq!(only(play.flights()).damage, 5.0);
    near_point(play.run(5).one(EventKind::PROJECTILE_ENDED).position, 25.0, 0.0);
}

#[test]
fn a_teleport_goes_to_a_marker_and_never_into_a_wall() {
    let (mut play, elf) = elf(
        r#"[{ "wait": "tick" }, { "teleport": "home" }, { "wait": "tick" }, { "teleport": "self", "shift": [64, 0] }]"#,
        r#""tiles": { "rock": { "blocks": "all" } }, "levels": { "cave": { "legend": { "h": { "marker": "home" }, "X": "rock" }, "rows": ["..h.X"] } }"#,
    );
    play.level("cave");
    play.run(1);
    assert_eq!(play.at(elf), vec2(80.0, 16.0));
    play.run(1);
    let gap = ((play.at(elf) - vec2(144.0, 16.0)).abs() - 16.0).max(Vec2::ZERO).length();
    assert!((9.99..40.0).contains(&gap), "{gap}");
}

#[test]
fn a_script_equips_and_unequips() {
    let (mut play, _) = elf(
        r#"[{ "wait": 0.5 }, { "equip": "gun" }, { "wait": 0.5 }, { "unequip": "gun" }]"#,
        r#""emitters": { "gun": { "weapon": "dart", "aim": "fixed", "interval": 0.2 } }"#,
    );
    assert_eq!(play.run(120).ticks(EventKind::FIRED), [30, 42, 54]);
}

#[test]
fn an_area_moves_and_grows_by_its_script() {
    let mut play = Play::new(
        r#""areas": { "cloud": { "radius": 10, "lifetime": 5, "script": [{ "speed": 60 }, { "wait": 1 }, { "set": { "radius": "radius * 3" } }, { "speed": 0 }] } }"#,
    );
    play.fire("cloud");
    play.run(90);
    let cloud = only(play.rows(LayerFlags::AREAS));
    near_point(cloud.position, 60.0, 0.0);
    assert_eq!(cloud.radius, 30.0);
}

#[test]
fn a_negative_speed_flies_backwards() {
    let mut play = Play::new(r#""projectiles": { "yoyo": { "script": { "speed": -600, "over": 2 } } }"#);
    play.fire("yoyo");
    play.run(60);
    near(play.bullet().position.x, 300.0, 5.1);
    play.run(60);
    near_point(only(play.flights()).velocity, -600.0, 0.0);
    near(play.bullet().position.x, 0.0, 10.1);
}

#[test]
fn a_shift_of_the_origin_moves_a_script_that_has_outlived_its_owner() {
    let mut play = Play::new(
        r#""areas": { "boom": {} }, "actors": { "mine": { "triggers": { "on": "death", "do": [{ "wait": 0.5 }, { "fire": "boom" }] } } }"#,
    );
    let mine = play.spawn("mine", 100.0, 0.0);
    let mark = play.spawn("hero", 100.0, 500.0);
    play.kill(mine);
    play.run(10);
    play.shift_origin(vec2(1024.0, 0.0)).unwrap();
    assert_eq!(play.run(30).one(EventKind::AREA_PULSED).position, play.at(mark) - vec2(0.0, 500.0));
}

#[test]
fn a_wait_can_last_for_ever() {
    let (mut play, _) = elf(r#"[{ "wait": "forever" }, { "signal": "say" }]"#, "");
    play.run(10).lacks(EventKind::SIGNAL);
}

#[test]
fn an_actor_that_the_host_moves_reads_as_moving() {
    let (mut play, elf) = elf(
        r#"{ "repeat": 2, "do": [{ "wait": "tick" }, { "signal": "say", "amount": "floor(moving + 0.5)" }] }"#,
        "",
    );
    play.move_actors(&[ActorVector::new(elf, vec2(3.0, 0.0))]).unwrap();
    assert_eq!(said(&play.run(2)), [(1, 180.0), (2, 0.0)]);
}

/// Fewer than four bullets are flown one by one, and more are flown in fours.
#[test]
fn a_scripted_bullet_flies_the_same_alone_as_in_a_crowd() {
    const CONTENT: &str = r#"
        "actors": {
            "post": { "motion": "host", "team": 0, "radius": 24, "hp": 1e9 },
            "runner": { "motion": "host", "team": 0, "radius": 8, "hp": 1e9 }
        },
        "projectiles": {
            "straight": { "script": [{ "wait": 9 }] },
            "curve": { "script": [{ "turn": "heading + 50deg", "over": 0.7 }] },
            "short": { "range": 170, "script": [{ "spin": "30deg" }] },
            "brief": { "lifetime": 0.6, "script": [{ "spin": "-30deg" }] },
            "slowing": { "script": [{ "speed": 90, "over": 0.5 }] }
        }"#;
    let fly = |shots: &[(&str, Vec2, Vec2)]| {
        let mut play = Play::new(CONTENT);
        play.spawn("post", 0.0, 0.0);
        let runner = play.spawn("runner", 80.0, -200.0);
        shots.iter().for_each(|(name, from, velocity)| play.incoming(name, *from, *velocity));
        let mut seen = Vec::new();
        for tick in 0..80 {
            let y = 200.0 - 50.0 * (tick % 16 - 8_i32).abs() as f32;
            play.move_actors(&[ActorVector::new(runner, vec2(80.0, y))]).unwrap();
            let hits = play.run(1).0.into_iter().filter(|event| event.kind == EventKind::HIT);
            seen.extend(hits.map(|hit| (tick, true, [hit.position.to_array(), hit.direction.to_array()])));
            let rows = play.rows(LayerFlags::PROJECTILES).into_iter();
            seen.extend(rows.map(|row| (tick, false, [row.position.to_array(), row.facing.to_array()])));
        }
        seen
    };
    let shots: Vec<_> = (0..60)
        .map(|index| {
            let from = Vec2::from_angle(index as f32 * 0.4) * 250.0;
            let name = ["straight", "curve", "short", "brief", "slowing"][index / 12];
            (name, from, Vec2::from_angle(index as f32 % 5.0 * -0.05).rotate(-from))
        })
        // These lie in the runner's way, and its strides pass over some.
        .chain((0..8).map(|index| ("straight", vec2(80.0, index as f32 * 17.0 - 186.0), Vec2::X)))
        .collect();
    let alone = sorted(shots.chunks(1).flat_map(fly).collect());
    let hits = alone.iter().filter(|(_, is_hit, _)| *is_hit).count();
    assert!((10..50).contains(&hits), "{hits}");
    assert!(sorted(fly(&shots)) == alone);
    let fours: Vec<_> = shots.iter().flat_map(|shot| [*shot; 4]).collect();
    assert!(sorted(fly(&fours)) == sorted(alone.repeat(4)));
}
