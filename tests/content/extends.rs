//! A definition that extends others is the one that would have been written out.

use stockade::content::check;
use stockade::{DefKind, World, WorldDef};

use crate::problems::assert_fault;
use crate::{file, only_problem};

/// A snapshot holds all of a world's content, with its programs.
fn loaded(sections: &str) -> Vec<u8> {
    let mut world = World::new(&WorldDef::default()).unwrap();
    world.load_content(file(sections).as_bytes()).unwrap();
    world.save(&[]).unwrap()
}

#[track_caller]
fn assert_means(short: &str, long: &str) {
    assert!(loaded(short) == loaded(long), "{short}");
}

#[test]
fn own_keys_replace_those_of_a_parent_wherever_that_is_written() {
    let heirs = r#""actors": {"c": {"extends": "b", "hp": 3}, "a": {"hp": 1, "speed": 5, "flyer": true}, "b": {"extends": "a", "flyer": false}}"#;
    assert_means(
        heirs,
        r#""actors": {"c": {"hp": 3, "speed": 5}, "a": {"hp": 1, "speed": 5, "flyer": true}, "b": {"hp": 1, "speed": 5}}"#,
    );
    assert!(loaded(heirs) != loaded(&heirs.replace(r#""extends": "b", "#, "")));
}

#[test]
fn a_later_parent_wins_and_a_template_is_not_defined() {
    let sections = r#""projectiles": {"p": {}}, "emitters": {
        "slow": {"template": true, "interval": 9, "count": 2}, "ring": {"template": true, "count": 8, "spread": 1},
        "e": {"extends": ["slow", "ring"], "weapon": "p"}}"#;
    assert_means(
        sections,
        r#""projectiles": {"p": {}}, "emitters": {"e": {"weapon": "p", "interval": 9, "count": 8, "spread": 1}}"#,
    );
    let mut world = World::new(&WorldDef::default()).unwrap();
    world.load_content(file(sections).as_bytes()).unwrap();
    assert!(world.find(DefKind::EMITTER, "slow").is_err());
}

#[test]
fn tables_merge_by_entry_and_other_objects_are_replaced_whole() {
    assert_means(
        r#""modifiers": {"a": {"template": true, "stats": {"damage": 1, "armor": 2}}, "b": {"extends": "a", "stats": {"armor": 3, "luck": 4}}},
        "actors": {"a": {"template": true, "steering": {"kind": "flee", "range": 9}, "script": {"wait": 1}},
                   "b": {"extends": "a", "steering": {"kind": "chase"}, "script": {"heal": 1}}}"#,
        r#""modifiers": {"b": {"stats": {"damage": 1, "armor": 3, "luck": 4}}}, "actors": {"b": {"steering": "chase", "script": {"heal": 1}}}"#,
    );
}

#[test]
fn states_merge_key_by_key_and_extend_each_other_as_the_heir_has_them() {
    assert_means(
        r#""actors": {
            "a": {"template": true, "states": {"any": {"template": true, "speed": 1, "ghost": true},
                                               "one": {"extends": "any", "seconds": 1, "next": "one"}}},
            "b": {"extends": "a", "states": {"two": {"extends": "one"}, "any": {"speed": 2}, "one": {"next": "two"}}}}"#,
        r#""actors": {"b": {"states": {"one": {"speed": 2, "ghost": true, "seconds": 1, "next": "two"},
                                       "two": {"speed": 2, "ghost": true, "seconds": 1, "next": "two"}}}}"#,
    );
}

#[test]
fn three_dots_stand_for_the_inherited_items_but_not_among_the_rows_of_a_level() {
    assert_means(
        r#""actors": {"a": {"template": true, "script": {"wait": 1}}, "mixin": {"template": true, "script": ["...", {"wait": 2}]},
            "b": {"extends": ["a", "mixin"], "script": [{"wait": 3}, "...", {"wait": 4}]},
            "c": {"extends": "mixin"}, "d": {"extends": "a", "script": []}},
        "levels": {"a": {"rows": ["   ", "   "]}, "b": {"extends": "a", "rows": ["..."]}}"#,
        r#""actors": {"b": {"script": [{"wait": 3}, {"wait": 1}, {"wait": 2}, {"wait": 4}]}, "c": {"script": {"wait": 2}}, "d": {"script": []}},
        "levels": {"a": {"rows": ["   ", "   "]}, "b": {"rows": ["..."]}}"#,
    );
}

#[test]
fn what_is_only_named_like_these_keys_is_left_alone() {
    let names = r#""pools": {"p": {"extends": 1, "template": 2}}, "projectiles": {"extends": {}, "b": {"extends": "extends"}},
        "emitters": {"...": {"weapon": "b"}}, "actors": {"template": {"emitters": ["..."]}, "c": {"template": false}}"#;
    assert_means(names, &names.replace(r#""extends": "extends""#, "").replace(r#""template": false"#, ""));
}

#[test]
#[rustfmt::skip]
fn a_fault_is_reported_once_where_it_is_written() {
    for (sections, field, words) in [
        (r#""emitters": {"a": {"extends": ^"b"}}"#, "emitters.a.extends", "nothing of this kind in this file is named \"b\""),
        (r#""areas": {"b": {}}, "actors": {"a": {"extends": [^"b"]}}"#, "actors.a.extends[0]", "nothing of this kind"),
        (r#""actors": {"a": {"extends": ^5}}"#, "actors.a.extends", "expected a name, got 5"),
        (r#""actors": {"a": {"template": ^"yes"}}"#, "actors.a.template", "true or false"),
        (r#""actors": {"a": {"extends": ^"a"}}"#, "actors.a.extends", "circle"),
        (r#""actors": {"a": {"extends": "b"}, "b": {"extends": ^"a"}, "c": {"extends": "a"}}"#, "actors.b.extends", "circle"),
        (r#""actors": {"a": {"states": {"s": {"extends": ^"t"}}}}"#, "actors.a.states.s.extends", "named \"t\""),
        (r#""patterns": {"a": [], "b": {"extends": ^"a"}}"#, "patterns.b.extends", "written as an object"),
        (r#""actors": {"b": {"extends": "a"}, "c": {"extends": "a"}, "a": {"template": true, "hp": ^-1}}"#, "actors.a.hp", "as \"b\" inherits it"),
        (r#""actors": {"a": {"template": true, ^"hpp": 1}, "b": {"extends": "a"}}"#, "actors.a.hpp", "unknown key"),
        (r#""actors": {"a": {"hp": 1}, "b": {"extends": "a", "hp": ^-1}}"#, "actors.b.hp", "-1"),
        (r#""emitters": {"a": {"template": true}, "b": ^{"extends": "a"}}"#, "emitters.b", "needs \"weapon\""),
        (r#""actors": {"a": {"template": true}}, "waves": {"w": {"spawn": ^"a"}}"#, "waves.w.spawn", "only there to be extended"),
    ] {
        assert_fault(&file(sections), field, words);
    }
    for (keys, meant) in [(r#""extends": "gholu""#, "ghoul"), (r#""extend": "ghoul""#, "extends")] {
        let slip = only_problem(&file(&format!(r#""actors": {{"ghoul": {{}}, "b": {{{keys}}}}}"#)));
        assert_eq!(slip.suggestion.as_deref(), Some(meant));
    }
}

fn family(count: usize, parent: impl Fn(usize) -> usize, first: &str, is_reversed: bool) -> String {
    let mut all: Vec<String> =
        (1..=count).map(|index| format!(r#""a{index}": {{"extends": "a{}"}}"#, parent(index))).collect();
    all.insert(0, format!(r#""a0": {{{first}}}"#));
    if is_reversed {
        all.reverse();
    }
    file(&format!(r#""actors": {{{}}}"#, all.join(",")))
}

#[test]
fn limit_on_generations() {
    for is_reversed in [false, true] {
        assert_eq!(check(family(16, |index| index - 1, "", is_reversed).as_bytes(), None), []);
        for count in [17, 9000] {
            let problems = check(family(count, |index| index - 1, "", is_reversed).as_bytes(), None);
            assert!(
                problems[0].message.contains("generations would pass the limit of 16"),
                "{}",
                problems[0]
            );
        }
    }
}

#[test]
fn limit_on_inherited_values() {
    let steps = format!(r#""script": [{}]"#, r#""end","#.repeat(4000));
    let text = format!(r#""tags": "{}""#, "x".repeat(1 << 20));
    for first in [steps, text] {
        let problem = only_problem(&family(9000, |_| 0, &first, false));
        assert!(problem.message.contains("inherited values would pass the limit of 1000000"), "{problem}");
    }
}
