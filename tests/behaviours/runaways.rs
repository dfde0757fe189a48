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
