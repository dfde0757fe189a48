//! Scripts that never stop are stopped, with an event, and the world plays on.

use crate::play::*;

#[test]
fn each_kind_of_runaway_is_stopped_and_named() {
    for keys in [
        r#""script": { "repeat": "forever", "do": [] }"#,
        r#""script": { "repeat": "forever", "do": { "wait": 0 } }"#,
        r#""script": { "call": "again" }"#,
        r#""script": { "call": "deeper" }"#,
        r#""script": { "call": "wider" }"#,
        r#""script": { "signal": "ping" }, "triggers": { "signal": "ping", "do": { "signal": "ping" } }"#,
        r#""states": { "a": { "next": "b" }, "b": { "next": "a" } }"#,
        r#""script": { "fire": "imp" }"#,
    ] {
        let mut play = Play::new(&format!(
            r#""signals": "ping", "actors": {{ "imp": {{ {keys} }} }},
               "scripts": {{ "again": [{{ "call": "again" }}], "deeper": [{{ "call": "deeper" }}, {{ "wait": 1 }}],
                             "wider": [{{ "fork": {{ "call": "wider" }} }}, {{ "fork": {{ "call": "wider" }} }}] }}"#
        ));
        let walker = play.spawn("walker", 0.0, 5000.0);
        play.spawn("imp", 0.0, 0.0);
        assert_eq!(play.run(3).one(EventKind::RUNAWAY).weapon, play.id("imp"), "{keys}");
        near(play.at(walker).x, 6.0, 0.1);
    }
}

#[test]
fn shots_that_double_without_a_wait_are_bounded() {
    let def = WorldDef { max_projectiles: 5000, ..WorldDef::default() };
    let mut play = Play::with(
        def,
        r#""projectiles": { "germ": { "script": [{ "fire": "germ", "count": 2 }, "end"] } }"#,
    );
    play.fire("germ");
    assert_eq!(play.run(2).of(EventKind::RUNAWAY)[0].weapon, play.id("germ"));
    assert!(play.info().projectiles <= 5000);
}

#[test]
fn a_tick_that_has_spent_its_steps_puts_off_the_scripts_that_are_due() {
    let mut scene = Scene::new(
        r#""signals": "say", "actors": { "hog": { "motion": "host", "script": [{ "wait": 0.1 }, { "repeat": "forever", "do": [] }] },
                                         "imp": { "script": [{ "wait": 0.1 }, { "signal": "say" }] } }"#,
    );
    let hogs = limits::MAX_TICK_STEPS / limits::MAX_SCRIPT_STEPS + 4;
    (0..hogs).for_each(|_| _ = scene.spawn("hog", 0.0, 0.0));
    scene.spawn("imp", 100.0, 0.0);
    let log = scene.run(10);
    assert_eq!((log.ticks(EventKind::RUNAWAY), log.ticks(EventKind::SIGNAL)), (vec![6, 7], vec![7]));
    assert_eq!(log.pluck(EventKind::RUNAWAY, |event| event.number).iter().sum::<u32>(), hogs);
}

#[test]
fn a_spent_tick_names_the_spender_and_still_runs_a_death() {
    let mut scene = Scene::new(
        r#""signals": "say", "areas": { "doom": { "damage": 99, "delay": 0.1 } },
           "actors": { "hog": { "triggers": { "on": "hurt", "do": { "repeat": 20000, "do": [] } }, "hp": 1000, "motion": "host" },
                       "imp": { "triggers": { "on": "death", "do": { "signal": "say" } } } }"#,
    );
    (0..60).for_each(|_| _ = scene.spawn("hog", 0.0, 0.0));
    scene.spawn("imp", 90.0, 0.0);
    scene.fire("doom");
    let log = scene.run(10);
    assert_eq!((log.one(EventKind::RUNAWAY).weapon, log.of(EventKind::SIGNAL).len()), (scene.id("hog"), 1));
}

#[test]
fn the_variables_of_waiting_scripts_are_bounded() {
    let variables: Vec<String> = (0..60).map(|number| format!("\"v{number}\": 0")).collect();
    let mut scene = Scene::new(&format!(
        r#""scripts": {{ "sink": {{ "params": "n", "script": [{{ "let": {{ {} }} }}, {{ "if": "n", "call": "sink", "args": "n - 1", "else": {{ "wait": 999 }} }}, "end"] }} }},
           "actors": {{ "hog": {{ "script": {{ "repeat": "forever", "do": [{{ "repeat": 1500, "do": {{ "fork": {{ "call": "sink", "args": 30 }} }} }}, {{ "wait": "tick" }}] }} }} }}"#,
        variables.join(", ")
    ));
    scene.spawn("hog", 0.0, 0.0);
    // Each tick asks for 1500 times 31 calls of 64 words, which is 3 million, of the 16 million that there are.
    assert_eq!(scene.run(6).ticks(EventKind::RUNAWAY), [5, 6]);
}

#[test]
fn summons_that_find_no_room_are_paid_for() {
    let mut scene = Scene::new(
        r#""tiles": { "rock": { "blocks": "all" } },
           "actors": { "imp": {}, "hog": { "flyer": true, "motion": "host", "script": { "repeat": 99, "do": { "fire": "imp", "count": 4096 } } } }"#,
    );
    let kind = scene.find(DefKind::TILE, "rock").unwrap();
    scene
        .set_tiles(&[TileFill { kind, x: -20, y: -20, width: 40, height: 40, ..TileFill::default() }])
        .unwrap();
    scene.spawn("hog", 0.0, 0.0);
    assert_eq!(scene.run(0).one(EventKind::RUNAWAY).weapon, scene.id("hog"));
}
