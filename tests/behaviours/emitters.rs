//! Emitters with scripts, magazines and chosen targets, and the rows of brief areas.

use crate::play::*;

#[test]
fn a_script_plays_in_place_of_each_volley_and_the_interval_follows_it() {
    let mut play = Play::new(
        r#""projectiles": { "dart": {} },
           "emitters": { "gun": { "weapon": "dart", "interval": 0.5,
                                  "script": [{ "spin": "60deg" }, { "repeat": 2, "do": [{ "fire": "dart", "angle": "heading" }, { "wait": 0.25 }] }] } }"#,
    );
    let actor = play.armed("gun");
    play.spawn("dummy", 0.0, 5000.0);
    let emitter = play.id("gun");
    play.equip(&[Equipment { actor, emitter, damage: 9.0, fields: Fields::DAMAGE, ..Equipment::default() }])
        .unwrap();
    let shots = play.run(80).pluck(EventKind::FIRED, |event| (event.tick, degrees(event.direction).round()));
    assert_eq!(shots, [(1, 90.0), (16, 105.0), (61, 90.0), (76, 105.0)]);
    assert!(play.flights().iter().all(|shot| shot.damage == 9.0));
}

#[test]
fn taking_an_emitter_away_ends_its_script() {
    let mut play = Play::new(
        r#""projectiles": { "dart": {} },
           "emitters": { "gun": { "weapon": "dart", "aim": "fixed", "script": { "repeat": "forever", "do": [{ "fire": "dart" }, { "wait": 0.1 }] } } }"#,
    );
    let actor = play.armed("gun");
    assert_eq!(play.run(15).ticks(EventKind::FIRED), [1, 7, 13]);
    let emitter = play.id("gun");
    play.unequip(&[Equipment { actor, emitter, ..Equipment::default() }]).unwrap();
    play.run(30).lacks(EventKind::FIRED);
}

#[test]
fn distinct_shots_take_the_nearest_few_and_land_on_them() {
    let mut play = Play::new(
        r#""projectiles": { "shell": { "ignores": "all" } }, "emitters": { "mortar": { "weapon": "shell", "count": 2, "distinct": true, "lands": true, "offset": 20 } }"#,
    );
    play.armed("mortar");
    [(0.0, 200.0), (105.0, 0.0), (-300.0, 0.0)].into_iter().for_each(|(x, y)| _ = play.spawn("tank", x, y));
    let ends = play.run(50).pluck(EventKind::PROJECTILE_ENDED, |event| event.position.round());
    assert_eq!(ends, [vec2(105.0, 0.0), vec2(0.0, 200.0)]);
}

#[test]
fn a_magazine_with_no_reload_is_filled_by_each_visit_to_its_state() {
    let mut play = Play::new(
        r#""projectiles": { "dart": {} }, "emitters": { "gun": { "weapon": "dart", "aim": "fixed", "magazine": 2, "interval": 0.1 } },
           "actors": { "imp": { "states": { "rest": { "seconds": 0.5, "next": "shoot" }, "shoot": { "emitters": "gun", "seconds": 0.5, "next": "rest" } } } }"#,
    );
    play.spawn("imp", 0.0, 0.0);
    assert_eq!(play.run(130).ticks(EventKind::FIRED), [30, 36, 90, 96]);
}

#[test]
fn a_step_fires_one_volley_of_an_emitter() {
    let mut play = Play::new(
        r#""projectiles": { "dart": {} }, "emitters": { "fan": { "weapon": "dart", "count": 3, "spread": "20deg" } },
           "actors": { "imp": { "script": { "fire": "fan" } } }"#,
    );
    play.spawn("hero", 0.0, -5000.0);
    play.spawn("imp", 0.0, 0.0);
    play.run(90);
    assert_eq!(
        sorted(play.flights().iter().map(|shot| degrees(shot.velocity).round()).collect()),
        [-100.0, -90.0, -80.0]
    );
}

#[test]
fn every_area_is_drawn_in_at_least_one_frame() {
    for ticks_a_frame in [1, 3] {
        let mut scene = Scene::new(
            r#""areas": { "pop": { "radius": 33 } }, "projectiles": { "rocket": { "impact_area": "pop" } }"#,
        );
        scene.spawn("tank", 50.0, 0.0);
        scene.fire("rocket");
        let mut drawn = Vec::new();
        for _ in 0..10 {
            let due = scene.add_time(f64::from(ticks_a_frame) / 60.0 + 1e-9).unwrap();
            scene.run(due.ticks);
            drawn.extend(scene.rows(LayerFlags::AREAS).iter().map(|row| (row.position.round(), row.radius)));
        }
        assert_eq!(drawn, [(vec2(37.0, 0.0), 33.0)]);
    }
}

#[test]
fn each_visit_starts_an_emitter_from_its_delay_unless_it_is_manual() {
    for (manual, ticks) in [(false, vec![12, 132, 252]), (true, vec![12, 252])] {
        let mut play = Play::new(&format!(
            r#""projectiles": {{ "dart": {{}} }}, "emitters": {{ "gun": {{ "weapon": "dart", "aim": "fixed", "delay": 0.2, "interval": 3, "manual": {manual} }} }},
               "actors": {{ "imp": {{ "states": {{ "shoot": {{ "emitters": "gun", "seconds": 1, "next": "rest" }}, "rest": {{ "seconds": 1, "next": "shoot" }} }} }} }}"#
        ));
        let imp = play.spawn("imp", 0.0, 0.0);
        play.pull(imp, "gun", GunFlags::HELD);
        assert_eq!(play.run(260).ticks(EventKind::FIRED), ticks);
    }
}
