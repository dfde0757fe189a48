//! A weapon takes only a target that it can hurt, and prefers one that its shot can reach.

use crate::*;

const ARMS: &str = r#"
    "actors": {
        "statue": { "motion": "host", "boss": true, "invulnerable": true },
        "giant": { "motion": "host", "boss": true, "hp": 1000, "radius": 60 },
        "knight": { "motion": "host", "hp": 1000, "armor": 5 },
        "dodger": { "motion": "host", "hp": 1000, "invulnerability": 100 },
    },
    "projectiles": {
        "bolt": {},
        "skipper": { "ricochets": 1 },
        "missile": { "speed": 400, "turn_rate": "180deg", "lifetime": 10 },
    },
    "areas": { "slash": { "shape": "cone", "radius": 70 } },
    "emitters": {
        "gun": { "weapon": "bolt", "interval": 0.5 },
        "cannon": { "weapon": "bolt", "interval": 0.5, "aim": "boss_first" },
        "sword": { "weapon": "slash", "range": 70 },
    }"#;

/// Whom ten seconds of a gun hit, with a decoy 100 away and an enemy 120 away in the open.
fn gun_hits(gun: &str, decoy: impl Fn(&mut Scene)) {
    let mut scene = Scene::staged(ARMS);
    scene.armed(gun);
    decoy(&mut scene);
    let open = scene.spawn("tank", 0.0, 120.0);
    scene.run(0);
    assert_eq!(scene.run(600).victims(), [open; 20]);
}

#[test]
fn a_gun_passes_over_a_nearer_enemy_behind_a_wall_or_tiles() {
    for (gun, name) in [("gun", "tank"), ("cannon", "giant")] {
        gun_hits(gun, |scene| {
            scene.wall(vec2(25.0, 0.0), vec2(4.0, 40.0));
            scene.spawn(name, 100.0, 0.0);
        });
    }
    gun_hits("gun", |scene| {
        scene.tile("wall", [1, -1], [1, 2]);
        scene.spawn("tank", 100.0, 0.0);
    });
}

#[test]
fn a_gun_passes_over_a_nearer_enemy_that_it_cannot_hurt() {
    for (gun, name) in [("gun", "statue"), ("cannon", "statue"), ("gun", "knight")] {
        gun_hits(gun, |scene| _ = scene.spawn(name, 100.0, 0.0));
    }
    gun_hits("gun", |scene| {
        let dodger = scene.spawn("dodger", 100.0, 0.0);
        scene.hurt(dodger, 1.0);
    });
}

#[test]
fn a_gun_finds_the_one_enemy_in_the_open_past_a_hidden_horde() {
    gun_hits("gun", |scene| {
        scene.wall(vec2(25.0, 0.0), vec2(4.0, 100.0));
        (0..1000u16).for_each(|at| _ = scene.spawn("dummy", 60.0 + f32::from(at % 40), f32::from(at / 40)));
    });
}

#[test]
fn a_gun_shoots_at_cover_when_nobody_is_in_the_open_and_never_at_the_invulnerable() {
    let mut scene = Scene::staged(ARMS);
    scene.armed("gun");
    scene.spawn("statue", 0.0, 50.0);
    scene.run(60).lacks(EventKind::FIRED);
    scene.pillar(50.0, 0.0, 20.0, 2.0);
    let hidden = scene.spawn("tank", 100.0, 0.0);
    assert_eq!(scene.run(90).victims(), [hidden]);
}

#[test]
fn a_range_reaches_the_targets_edge() {
    for (x, swings) in [(70.0, 1), (129.0, 1), (131.0, 0)] {
        let mut scene = Scene::staged(ARMS);
        scene.armed("sword");
        scene.spawn("giant", x, 0.0);
        let log = scene.run(30);
        assert_eq!([EventKind::FIRED, EventKind::HIT].map(|kind| log.of(kind).len()), [swings; 2], "{x}");
    }
}

#[test]
fn an_actor_that_steers_to_a_range_ends_within_it() {
    for kind in ["chase", "keep_distance", "circle"] {
        for seed in seeds(16) {
            let mut dice = Dice::new(seed);
            let (motion, range) = (dice.pick(&["crowd", "body"]), dice.within(50.0, 300.0));
            let (speed, agility) = (dice.within(40.0, 360.0), dice.pick(&[3, 3, 20]));
            let mut scene = Scene::staged(&format!(
                r#""actors": {{ "archer": {{ "motion": "{motion}", "speed": {speed}, "agility": {agility},
                    "steering": {{ "kind": "{kind}", "range": {range} }} }} }}"#
            ));
            scene.spawn("hero", 0.0, 0.0);
            let archer = scene.spawn("archer", range + 100.0, 0.0);
            scene.run(900);
            let distance = scene.at(archer).length();
            assert!((0.85 * range..=range).contains(&distance), "{kind} {seed}: {distance} for {range}");
        }
    }
}

#[test]
fn a_shots_reach_and_its_punch_go_by_all_that_it_does() {
    let first_victim = |bolt: &str| {
        let mut scene = Scene::staged(ARMS);
        scene.load(&format!(
            r#""projectiles": {{ "bolt": {{ {bolt} }} }}, "areas": {{ "pop": {{ "radius": 5 }}, "boom": {{ "damage": 6 }} }},
            "effects": {{ "nudge": {{ "knockback": 1 }}, "fire": {{ "burn": 1 }} }}"#
        ));
        scene.armed("gun");
        scene.spawn("knight", 130.0, 0.0);
        scene.spawn("giant", -140.0, 0.0);
        let archetype = scene.run(30).of(EventKind::HIT)[0].target_def;
        scene.name(archetype).unwrap().to_owned()
    };
    for (bolt, name) in [
        (r#""effect": "nudge""#, "giant"),
        (r#""impact_area": "pop""#, "giant"),
        (r#""effect": "fire""#, "knight"),
        (r#""impact_area": "boom""#, "knight"),
        // It stops after 100, short of the knight's edge and past the giant's.
        (r#""damage": 9, "speed": 400, "acceleration": -800"#, "giant"),
    ] {
        assert_eq!(first_victim(bolt), name, "{bolt}");
    }
}

#[test]
fn a_missile_hits_a_still_target_wherever_it_is() {
    let misses = |(distance, turn): &(u16, u16)| {
        let mut scene = Scene::staged(ARMS);
        let at = Vec2::from_angle(f32::from(*turn * 30).to_radians()) * f32::from(*distance);
        scene.spawn("tank", at.x, at.y);
        scene.fire("missile");
        scene.run(300).victims().is_empty()
    };
    let cases =
        [60, 120, 180, 240, 300].into_iter().flat_map(|distance| (0..12).map(move |turn| (distance, turn)));
    assert_eq!(cases.filter(misses).collect::<Vec<_>>(), []);
}

#[test]
fn any_missile_hits_a_still_target() {
    let misses = |seed: &u32| {
        let mut dice = Dice::new(*seed);
        let (tick_rate, speed) = (dice.pick(&[20, 60, 144]), dice.within(100.0, 1500.0));
        let (turn, acceleration) = (dice.within(1.5, 12.0), dice.pick(&[0.0, 100.0, 2000.0]));
        let mut scene = Scene::staged_at(
            tick_rate,
            &format!(
                r#""projectiles": {{ "missile": {{ "speed": {speed}, "turn_rate": {turn}, "lifetime": 0,
                    "seek_range": 10000, "acceleration": {acceleration} }} }}"#
            ),
        );
        let at = dice.way() * dice.within(0.1, 3.0) * speed / turn;
        scene.build("tank", at, dice.within(2.0, 30.0), 1.0);
        scene.fire("missile");
        // Two whole circles.
        scene.run((4.0 * std::f32::consts::PI / turn * tick_rate as f32) as u32).victims().is_empty()
    };
    assert_eq!(seeds(150).filter(misses).collect::<Vec<_>>(), [0u32; 0]);
}

#[test]
fn homing_ricochets_and_the_hosts_shots_choose_as_a_gun_does() {
    let decoys: [fn(&mut Scene); 2] = [
        |scene| _ = scene.spawn("statue", 100.0, 70.0),
        |scene| {
            scene.wall(vec2(50.0, 40.0), vec2(300.0, 4.0));
            scene.spawn("tank", 100.0, 70.0);
        },
    ];
    for decoy in decoys {
        for (name, direction) in [("missile", Vec2::X), ("skipper", Vec2::X), ("bolt", Vec2::ZERO)] {
            let mut scene = Scene::staged(ARMS);
            decoy(&mut scene);
            let first = (name == "skipper").then(|| scene.spawn("tank", 100.0, 0.0));
            let open = scene.spawn("tank", 250.0, -100.0);
            scene.launch(Shot { direction, ..scene.shot(name) });
            assert_eq!(
                scene.run(120).victims(),
                first.into_iter().chain([open]).collect::<Vec<_>>(),
                "{name}"
            );
        }
    }
}

#[test]
fn a_missile_lets_go_of_a_target_that_becomes_invulnerable_or_hidden() {
    for hides in [false, true] {
        let mut scene = Scene::staged(ARMS);
        let (id, other) = (scene.spawn("tank", 350.0, 0.0), scene.spawn("tank", 300.0, 300.0));
        scene.fire("missile");
        scene.run(3);
        if hides {
            scene.wall(vec2(320.0, 0.0), vec2(4.0, 60.0));
        } else {
            let (flags, fields) = (ActorFlags::INVULNERABLE, Fields::FLAGS);
            scene.change_actors(&[Actor { id, flags, fields, ..Actor::default() }]).unwrap();
        }
        assert_eq!(scene.run_saving(120).victims(), [other]);
    }
}

#[test]
fn the_autopilot_goes_for_a_boss_that_it_can_hurt() {
    let mut scene = Scene::staged(ARMS);
    scene.load(
        r#""actors": { "pilot": { "player": true, "team": 0, "motion": "body", "steering": "autopilot" } }"#,
    );
    let pilot = scene.spawn("pilot", 0.0, 0.0);
    scene.spawn("statue", -800.0, 0.0);
    scene.spawn("giant", 1200.0, 0.0);
    scene.run(300);
    assert!(scene.at(pilot).x > 200.0, "{}", scene.at(pilot));
}

#[test]
fn on_any_terrain_a_gun_takes_the_nearest_that_it_can_hurt_and_reach() {
    let mut decided = 0;
    for seed in seeds(200) {
        let (mut scene, mut dice) = (Scene::staged(ARMS), Dice::new(seed));
        let ground = Ground::scatter(&mut scene, &mut dice, 14, [15.0, 300.0]);
        let (mut best, mut doubtful) = (Vec2::MAX, f32::MAX);
        for _ in 0..dice.pick(&[2, 6, 30]) {
            let (name, at) =
                (dice.pick(&["tank", "tank", "statue", "knight"]), dice.way() * dice.within(40.0, 400.0));
            scene.spawn(name, at.x, at.y);
            // A bolt of radius 3 lands 13 from the centre. Round a corner, its room is between 2 and 3 of a box's.
            let is_hidden = |margin| ground.is_between(Vec2::ZERO, at - at.normalize() * 13.0, margin);
            match (name, is_hidden(2.0), is_hidden(3.1)) {
                ("tank", false, false) if at.length() < best.length() => best = at,
                ("tank", false, true) => doubtful = doubtful.min(at.length()),
                _ => {}
            }
        }
        scene.armed("gun");
        let log = scene.run(1);
        if best.length() < doubtful {
            decided += 1;
            assert!(log.one(EventKind::FIRED).direction.distance(best.normalize()) < 1e-5, "{seed}");
        }
    }
    assert!(decided > 100);
}
