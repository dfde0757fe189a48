//! Bad builds are refused at load, with the place and the cause, and change nothing.

use crate::kit::*;

/// Each case is some sections, and a part of the message.
#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let mut scene = Scene::new(
        r#""tags": "fire", "stats": { "wit": { "base": 0 }, "grit": { "base": 0 } }, "modifiers": { "old": { "ranks": 2 } }"#,
    );
    let (hash, mut wrong) = (scene.hash(), Vec::new());
    for (sections, expected) in cases {
        let loaded = scene.load_content(format!("{{ \"version\": 1,\n{sections} }}").as_bytes());
        let message = loaded.map_or_else(|error| error.to_string(), |_| format!("{sections} loads"));
        if !(message.starts_with("line 2, column ") && message.contains(expected)) {
            wrong.push(message);
        }
    }
    assert_eq!((wrong, scene.hash()), (Vec::new(), hash));
}

#[test]
fn unknown_stats_tags_and_modifiers_come_with_the_nearest_known_one() {
    check(&[
        (
            r#""modifiers": { "a": { "stats": { "armour": 1 } } }"#,
            r#"modifiers.a.stats.armour: no stat is named "armour"; did you mean "armor"?"#,
        ),
        (r#""modifiers": { "a": { "stats": { "armor": "1 per git" } } }"#, "did you mean"),
        (r#""modifiers": { "a": { "only": "fyre" } }"#, r#"did you mean "fire"?"#),
        (
            r#""actors": { "a": { "resistances": { "fier": 1 } } }"#,
            r#"no tag is named "fier"; did you mean "fire"?"#,
        ),
        (r#""actors": { "a": { "modifiers": ["odl"] } }"#, r#"did you mean "old"?"#),
        (r#""offers": { "a": { "upgrades": "old", "slots": { "fir": 1 } } }"#, r#"did you mean "fire"?"#),
        (r#""offers": { "a": { "upgrades": { "olf": 1 } } }"#, r#"did you mean "old"?"#),
        (r#""scripts": { "a": { "wait": "stat(luk)" } }"#, r#"did you mean "luck"?"#),
        (r#""modifiers": { "a": { "rank": 2 } }"#, r#"did you mean "ranks"?"#),
        (
            r#""pools": { "p": { "ole": 1 } }, "effects": { "a": { "modifier": "p" } }"#,
            r#"did you mean "old"?"#,
        ),
    ]);
}

#[test]
fn stats_in_a_circle_are_named() {
    check(&[
        (
            r#""modifiers": { "a": { "stats": { "wit": "1 per wit" } } }"#,
            r#"in a circle: "wit" depends on "wit""#,
        ),
        (
            r#""modifiers": { "a": { "stats": { "wit": "1 per grit" } } }, "actors": { "b": { "stats": { "grit": "x2 per luck", "luck": "1% per wit" } } }"#,
            r#""luck" depends on "wit", which depends on "grit", which depends on "luck""#,
        ),
    ]);
}

#[test]
fn a_requirement_that_can_never_be_met_says_why() {
    check(&[
        (
            r#""modifiers": { "a": { "requires": { "old": 3 } } }"#,
            r#"never be met: "old" has no rank 3, as its last is 2"#,
        ),
        (
            r#""modifiers": { "a": { "requires": "b" }, "b": { "requires": "a" } }"#,
            r#""a" requires "b", which requires "a""#,
        ),
        (r#""modifiers": { "a": { "replaces": "a" } }"#, "never be met"),
        (r#""modifiers": { "a": { "requires": "old", "excludes": "old" } }"#, "both requires and excludes"),
        (r#""modifiers": { "a": { "requires": "b" }, "b": { "excludes": "a" } }"#, "which excludes it"),
        (
            r#""modifiers": { "a": { "requires": ["b", "old"] }, "b": { "replaces": "old" } }"#,
            "never had together",
        ),
        (r#""modifiers": { "a": { "requires": "b" }, "b": { "instant": true } }"#, "nobody ever has it"),
        (r#""modifiers": { "a": { "min_level": 10001 } }"#, "expected 1 to 10000"),
        (
            r#""modifiers": { "a": { "tags": "gun", "requires": "b" }, "b": { "tags": "gun" } }, "offers": { "o": { "upgrades": "a", "slots": { "gun": 1 } } }"#,
            r#""a" can never be offered"#,
        ),
    ]);
}

#[test]
fn a_bad_number_says_what_was_expected() {
    check(&[
        (r#""modifiers": { "a": { "stats": { "wit": "lots" } } }"#, r#"text such as "+2", "+10%""#),
        (r#""modifiers": { "a": { "stats": { "wit": "1,5" } } }"#, r#"text such as "+2", "+10%""#),
        (r#""modifiers": { "a": { "stats": { "wit": "xNaN" } } }"#, "expected a number"),
        (r#""modifiers": { "a": { "stats": { "wit": "x-1" } } }"#, "expected 0.0 to"),
        (r#""modifiers": { "a": { "stats": { "wit": 1e16 } } }"#, "got 1e16"),
        (r#""modifiers": { "a": { "stats": { "wit": [1, 2] } } }"#, "there is no rank 2"),
        (r#""modifiers": { "a": { "ranks": 0 } }"#, "ranks: expected 1 to 10000"),
        (r#""stats": { "wit": { "base": 2, "min": 2, "max": 1 } }"#, "wit.max: expected 2.0 to"),
        (r#""stats": { "cooldown": { "min": -1 } }"#, "cooldown.min: expected 0.001 to"),
        (r#""stats": { "amount": { "max": 1e9 } }"#, "to 4096.0"),
        (r#""stats": { "damage": { "base": 2 } }"#, "of an actor"),
        (r#""offers": { "a": { "upgrades": { "old": -1 } } }"#, "expected a weight"),
        (r#""offers": { "a": { "upgrades": ["old", "old"] } }"#, "listed twice"),
        (r#""offers": { "a": { "upgrades": "old", "choices": 9 } }"#, "expected 1 to 8"),
        (r#""offers": { "a": {} }"#, r#"needs "upgrades""#),
        (r#""actors": { "a": { "script": { "wait": "rank" } } }"#, "only a modifier has a rank"),
    ]);
}

#[test]
fn a_stat_with_no_base_must_be_built_in() {
    check(&[
        (r#""stats": { "doge": { "max": 0.5 } }"#, r#"a game's own needs "base"; did you mean "dodge"?"#),
        (r#""stats": { "fame": {} }"#, r#"stats.fame: no built-in stat is named "fame""#),
        // The world has this one already.
        (r#""stats": { "wit": { "max": 9 } }"#, r#"needs "base""#),
    ]);
    let mut scene = Scene::new(r#""stats": { "dodge": { "max": 0.5 } }"#);
    let error = scene.define_behaviour(DefKind::STAT, "fame", b"{}").unwrap_err().to_string();
    assert!(error.contains(r#"needs "base""#), "{error}");
    scene.define_behaviour(DefKind::STAT, "fame", br#"{ "base": 0 }"#).unwrap();
}

#[test]
fn a_file_that_would_break_an_earlier_requirement_is_refused() {
    let mut scene =
        Scene::new(r#""modifiers": { "old": { "ranks": 2 }, "new": { "requires": { "old": 2 } } }"#);
    let error = scene.define_behaviour(DefKind::MODIFIER, "old", b"{}").unwrap_err().to_string();
    assert!(
        error.contains("breaks what the world already has") && error.contains("has no rank 2"),
        "{error}"
    );
}

#[test]
fn changes_read_as_people_type_them() {
    for (text, armor) in
        [(" + 2", 12.0), ("+2 ", 12.0), ("−2", 8.0), ("×2", 20.0), ("2x", 20.0), ("50 %", 15.0)]
    {
        let mut scene = Scene::new(&format!(
            r#""actors": {{ "a": {{ "armor": 10, "stats": {{ "armor": "{text}" }} }} }}"#
        ));
        let actor = scene.spawn("a", 0.0, 0.0);
        assert_eq!(scene.get(actor).armor, armor);
    }
}
