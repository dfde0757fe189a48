//! Bad behaviours are refused at load, with the place and the cause, and change nothing.

use crate::play::*;

/// Each case is the keys of an actor, on line 2, and a part of the message.
#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let mut scene = Scene::new(
        r#""signals": "roar", "counters": "rage", "projectiles": { "dart": {} }, "scripts": { "two": { "params": ["a", "b"] } }"#,
    );
    let (hash, mut wrong) = (scene.hash(), Vec::new());
    for (keys, expected) in cases {
        let file =
            format!("{{ \"version\": 1, \"signals\": \"new\", \"actors\": {{ \"imp\": {{\n{keys} }} }} }}");
        let message = scene
            .load_content(file.as_bytes())
            .map_or_else(|error| error.to_string(), |_| format!("{keys} loads"));
        if !(message.starts_with("line 2, column ") && message.contains(expected)) {
            wrong.push(message);
        }
    }
    assert_eq!((wrong, scene.hash()), (Vec::new(), hash));
}

#[test]
fn unknown_names_come_with_the_nearest_known_one() {
    check(&[
        (
            r#""states": { "idle": { "next": "idel" } }"#,
            r#"actors.imp.states.idle.next: this actor has no state named "idel"; did you mean "idle"?"#,
        ),
        (r#""script": [{ "fier": "dart" }]"#, r#"unknown action "fier"; did you mean "fire"?"#),
        (r#""script": { "signal": "roor" }"#, r#"did you mean "roar"?"#),
        (r#""script": { "fire": "drat" }"#, r#"did you mean "dart"?"#),
        (r#""script": { "fire": "dart", "angel": 1 }"#, r#"did you mean "angle"?"#),
        (r#""script": { "wait": "distence" }"#, r#"did you mean "distance"?"#),
        (r#""script": { "set": { "rgae": 1 } }"#, r#"did you mean "rage"?"#),
        (r#""script": { "wait": "is(bos)" }"#, r#"did you mean "boss"?"#),
        (r#""script": { "heal": 1, "to": "alies" }"#, r#"did you mean "allies"?"#),
        (r#""triggers": { "on": "deth", "do": "end" }"#, r#"did you mean "death"?"#),
    ]);
}

#[test]
fn a_bad_expression_says_where_it_went_wrong() {
    let deep = format!(r#""script": {{ "wait": "{}1{}" }}"#, "(".repeat(33), ")".repeat(33));
    let long = format!(r#""script": {{ "wait": "{}1" }}"#, "1+".repeat(1024));
    check(&[
        (r#""script": { "wait": "1 +" }"#, "expected a number or a name at the end"),
        (r#""script": { "wait": "(1" }"#, "expected ) at the end"),
        (r#""script": { "wait": "hp = 1" }"#, "expected an operator, such as + or == at `= 1`"),
        (r#""script": { "wait": "1 < hp < 3" }"#, "join two comparisons with `and`"),
        (r#""script": { "wait": "min(1)" }"#, "min takes 2 in brackets, and has 1"),
        (r#""script": { "wait": "1e999" }"#, "expected a number"),
        (r#""script": { "wait": [1] }"#, "expected a number, or an expression in quotes"),
        (
            r#""script": [{ "do": { "let": { "n": 1 } } }, { "wait": "n" }]"#,
            r#"no value, variable or counter is named "n""#,
        ),
        (&deep, "deeper than the limit of 32"),
        (&long, "the limit of 2048"),
    ]);
}

#[test]
fn a_step_or_a_trigger_that_makes_no_sense_says_what_it_lacks() {
    let deep = format!(r#""script": {}"end"{}"#, r#"{ "do": "#.repeat(20), " }".repeat(20));
    check(&[
        (r#""script": { "fire": "dart", "wait": 1 }"#, "a step has one action"),
        (r#""script": { "if": "hp" }"#, "this step does nothing"),
        (r#""script": { "repeat": 3 }"#, r#""repeat" needs "do""#),
        (r#""script": { "call": "two", "args": 1 }"#, r#""two" has 2 "params", and is given 1 "args""#),
        (r#""script": { "heal": 1, "within": 5 }"#, "aimed at a group"),
        (r#""script": { "chance": 50, "heal": 1 }"#, "expected 0 to 1"),
        (r#""script": { "let": { "hp": 1 } }"#, "has a meaning in expressions already"),
        (r#""script": { "let": { "rage": 1 } }"#, "is a counter"),
        (r#""triggers": { "do": "end" }"#, r#"every trigger needs "on""#),
        (r#""triggers": { "on": "timer", "do": "end" }"#, r#"a timer needs "every""#),
        (r#""states": { "a": { "exits": { "to": "a" } } }"#, r#"every exit needs "if" or "on""#),
        (r#""states": { "a": { "agility": -1 } }"#, "actors.imp.states.a.agility"),
        (&deep, "16"),
    ]);
}
