//! Playing an emitter or an actor, and the warnings about states and triggers.

use serde_json::json;

use crate::warnings::warns_in;
use crate::*;

const BOAR: &str = r#"{ "version": 1, "signals": "snort",
  "actors": { "boar": { "contact_damage": 4, "contact_cooldown": 9, "triggers": [], "states": {
    "warn": { "script": [{ "turn": "aim" }, { "signal": "snort" }], "seconds": 0.5, "next": "dash" },
    "dash": { "steering": "forward", "speed": 600, "ghost": true, "seconds": 1, "next": "rest" },
    "rest": { "seconds": 9, "next": "warn" } } } },
  "emitters": { "fan": { "weapon": "dart", "count": 3, "spread": "90deg", "manual": true, "phases": [2] } },
  "projectiles": { "dart": { "damage": 2, "triggers": [] } } }"#;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("a.json", BOAR);
    desk
}

#[test]
fn an_actor_is_played_against_a_dummy() {
    let (desk, line) = (desk(), "preview a.json --actor boar --seconds 2");
    let show = desk.json(0, line);
    let states = [(0.0, "warn"), (0.5, "dash"), (1.5, "rest")]
        .map(|(seconds, name)| json!({ "seconds": seconds, "name": name }));
    assert_eq!(
        (&show["states"], &show["signals"][0]["name"], &show["damage"]),
        (&json!(states), &json!("snort"), &json!(4.0))
    );
    assert!(desk.expect(0, line).out.contains("  0.50 s  state dash\n"));
}

#[test]
fn an_emitter_is_played_whatever_it_waits_for_and_drawn() {
    let desk = desk();
    let show =
        desk.json(0, "preview a.json --emitter fan --seconds 3 --target -120,0 -o a.svg --html a.html");
    assert_eq!(
        (&show["fired"], &show["hits"], &show["damage"]),
        (&json!({ "dart": 9 }), &json!(3), &json!(6.0))
    );
    assert!(desk.read("a.svg").contains("9 shots in 3 s") && desk.read("a.html").contains("dart"));
}

#[test]
fn a_preview_of_what_is_not_there_or_runs_away_says_so() {
    let desk = desk();
    desk.refuses("preview a.json --emitter fna", "did you mean \"fan\"?");
    desk.refuses("preview a.json --seconds 1", "--emitter or --actor is needed");
    desk.refuses("preview a.json --emitter fan --target 1e9,0", "--target");
    desk.expect(2, "preview a.json --emitter fan --seconds 601");
    desk.write("a.json", BOAR.replace(r#"{ "turn": "aim" }"#, r#"{ "repeat": "forever", "do": [] }"#));
    assert!(desk.expect(0, "preview a.json --actor boar").err.contains("1 script ran away"));
}

#[track_caller]
fn warns(edits: &[(&str, &str)], expected: &[(&str, &str)]) {
    warns_in(BOAR, edits, expected);
}

#[test]
fn a_state_that_can_not_be_reached_or_left_is_warned_of() {
    let (rest, last, skip) = (
        "actors.boar.states.rest",
        r#""seconds": 9, "next": "warn""#,
        (r#""next": "rest""#, r#""next": "warn""#),
    );
    warns(&[], &[]);
    warns(&[skip], &[(rest, "can't be reached")]);
    warns(&[(r#""next": "rest""#, r#""next": { "warn": 1, "rest": 0 }"#)], &[(rest, "can't be reached")]);
    warns(&[skip, (r#""triggers": []"#, r#""triggers": { "on": "hurt", "do": { "enter": "rest" } }"#)], &[]);
    warns(&[(last, r#""seconds": 9, "next": "rest""#)], &[(rest, "can't be left")]);
    warns(&[(last, r#""final": true"#)], &[]);
    warns(&[(last, r#""script": [{ "wait": 1 }, "kill"]"#)], &[]);
}

#[test]
fn a_trigger_that_can_not_fire_is_warned_of() {
    for (keys, words) in [
        (r#""on": "bounce""#, "no actor has the event \"bounce\""),
        (r#""on": "graze""#, "this actor is no player"),
        (r#""on": "phase""#, "this actor has no \"phases\""),
        (r#""on": "fire""#, "this actor has no weapon"),
        (r#""on": "spawn", "by": "burn""#, "has no cause"),
        (r#""on": "hurt", "chance": 0"#, "its chance is 0"),
        (r#""on": "hurt", "if": "1 > 2""#, "its condition is never true"),
    ] {
        let trigger = format!(r#""triggers": [{{ {keys}, "do": {{ "heal": 1 }} }}]"#);
        warns(&[(r#""triggers": []"#, &trigger)], &[("actors.boar.triggers[0]", words)]);
    }
    let (dart, bounce) = (r#""damage": 2, "triggers": []"#, r#""triggers": { "on": "bounce", "do": "end" }"#);
    warns(&[(dart, bounce)], &[("projectiles.dart.triggers", "its \"bounces\" is 0")]);
    warns(&[(dart, &format!(r#""bounces": 1, {bounce}"#))], &[]);
}

#[test]
fn a_step_that_does_not_do_what_it_seems_to_is_warned_of() {
    for (step, field, words) in [
        (r#""turn": 90"#, ".turn", "for degrees, write \"90deg\""),
        (r#""heal": 1, "to": "allies", "where": "hp < 5""#, ".where", "`other.hp`"),
        (r#""fire": "dart", "count": 8"#, ".count", "on top of each other"),
        (r#""fire": "boar", "lifetime": 2"#, ".lifetime", "an actor has no lifetime"),
        (r#""damage": 5"#, "", "a script has none"),
        (r#""repeat": "forever", "do": { "heal": 1 }"#, "", "never waits"),
    ] {
        warns(
            &[(r#""turn": "aim""#, step)],
            &[(&format!("actors.boar.states.warn.script[0]{field}"), words)],
        );
    }
    warns(&[(r#""seconds": 9, "#, "")], &[("actors.boar.states.rest.next", "ends as it begins")]);
}

#[test]
fn shots_at_different_targets_need_no_spread() {
    warns(&[(r#""spread": "90deg""#, r#""distinct": true"#)], &[]);
}

#[test]
fn no_recipe_has_a_warning_unless_its_encounter_needs_a_player() {
    let desk = Desk::new();
    for page in ["behaviours", "recipes-survivors", "recipes-dungeon", "recipes-bullets"] {
        let text = std::fs::read_to_string(format!("{ROOT}/docs/{page}.md")).unwrap();
        for block in text.split("```jsonc").skip(1) {
            desk.write("a.json", block.split_once("```").unwrap().0);
            let said = desk.json(0, "check a.json")["warnings"].to_string();
            assert!(said == "[]" || block.contains("encounters"), "{said}");
        }
    }
}
