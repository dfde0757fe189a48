//! Each fault gets one message, at its place. In the samples, `^` marks that place.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use stockade::content::{Outline, Problem, check, world_def};
use stockade::random::Pools;

use crate::{file, only_problem};

fn marks(marked: &str) -> Vec<(u32, u32)> {
    let place = |(offset, _)| {
        let before = marked[..offset].replace('^', "");
        (before.split('\n').count() as u32, before.rsplit('\n').next().unwrap().chars().count() as u32 + 1)
    };
    marked.match_indices('^').map(place).collect()
}

#[track_caller]
pub fn assert_fault(marked: &str, field: &str, words: &str) -> Problem {
    let problem = only_problem(&marked.replace('^', ""));
    assert_eq!([(problem.line, problem.column)], *marks(marked), "{marked}: {problem}");
    assert_eq!(problem.field, field, "{problem}");
    assert!(problem.message.contains(words), "{problem}");
    problem
}

#[test]
#[rustfmt::skip]
fn a_value_of_the_wrong_form_is_told_what_was_expected() {
    for (sections, field, words) in [
        (r#""actors": {"é": {"hp": ^"5"}}"#, "actors.é.hp", "expected a number, got the text \"5\""),
        (r#""actors": {"a": {"boss": ^1}}"#, "actors.a.boss", "true or false"),
        (r#""actors": {"a": {"team": ^1.5}}"#, "actors.a.team", "whole number"),
        (r#""actors": {"a": {"speed": ^1e39}}"#, "actors.a.speed", "smaller number"),
        (r#""actors": {"a": {"phases": [^7]}}"#, "actors.a.phases[0]", "an object"),
        (r#""actors": {"a": {"steering": ^{"range": 1}}}"#, "actors.a.steering", "needs \"kind\""),
        (r#""actors": ^[]"#, "actors", "an object"),
        (r#""actors": {^"": {}}"#, "actors", "1 to 255 bytes"),
        (r#""areas": {"a": {"angle": ^"90"}}"#, "areas.a.angle", "90deg"),
        (r#""areas": {"a": {"angle": ^"NaNdeg"}}"#, "areas.a.angle", "90deg"),
        (r#""projectiles": {"p": {"pierce": ^-1}}"#, "projectiles.p.pierce", "unlimited"),
        (r#""emitters": {"e": ^{}}"#, "emitters.e", "needs \"weapon\""),
        (r#""emitters": {"e": {"weapon": ^null}}"#, "emitters.e.weapon", "got null"),
        (r#""encounters": {"e": {"center": ^[1, 2, 3]}}"#, "encounters.e.center", "[x, y]"),
        (r#""encounters": {"e": {^"half_size": 1}}"#, "encounters.e.half_size", "\"room\" has"),
        (r#""rules": {"hazard_teams": [^32]}"#, "rules.hazard_teams[0]", "0 to 31"),
        (r#""rules": {"hurts": {^"01": []}}"#, "rules.hurts.01", "a team"),
        (r#""pools": {"p": ^{}}"#, "pools.p", "at least one"),
        (r#""pools": {"p": {"a": 1, "b": ^null}}"#, "pools.p.b", "a number"),
        (r#""pools": {"p": {"a": 1, ^"a": 2}}"#, "pools.p.a", "repeated key"),
        (r#""actors": {"a": {"hp": 1, ^"h\u0070": 2}}"#, "actors.a.hp", "also at line 2, column 18"),
        (r#""effects": {"e": {}}, "start": ^"e""#, "start", "among the effects"),
    ] {
        assert_fault(&file(sections), field, words);
    }
}

#[test]
#[rustfmt::skip]
fn a_value_out_of_range_is_traced_to_its_place() {
    for (sections, field, words) in [
        (r#""actors": {"a": {"bounce": ^2}}"#, "actors.a.bounce", "0.0 to 1.0, got 2"),
        (r#""actors": {"a": {"phases": [{"threshold": 0.5}, {"threshold": ^0.6}]}}"#,
            "actors.a.phases[1].threshold", "below 0.5"),
        (r#""actors": {"a": {"phases": [{"threshold": 0.5, "steering": {"kind": "go_to", "vector": [0, ^1e9]}}]}}"#,
            "actors.a.phases[0].steering.vector[1]", "500000"),
        (r#""actors": {"a": {"emitters": ["e", ^"e"]}}, "emitters": {"e": {"weapon": "a"}}"#,
            "actors.a.emitters[1]", "twice"),
        (r#""patterns": {"p": [{}, {"count": ^0}]}"#, "patterns.p[1].count", "1 to 4096"),
        (r#""patterns": {"p": ^[{"layout": "grid", "count": 99, "rows": 99}]}"#, "patterns.p", "9801"),
        (r#""encounters": {"e": {"room": {"kind": "sealed", "half_size": ^0}}}"#, "encounters.e.room.half_size", "got 0"),
        (r#""encounters": {"e": {"room": {"kind": "closing", "target": ^3000}}}"#, "encounters.e.room.target", "2000"),
        (r#""encounters": {"e": {"room": {"kind": "closing", "start": ^-1, "target": 3000}}}"#,
            "encounters.e.room.start", "got -1"),
        (r#""encounters": {"e": ^{"room": {"kind": "closing", "start": 500}}}"#, "encounters.e", "target.x"),
        (r#""encounters": {"e": {"pattern": ^"open"}}"#, "encounters.e.pattern", "needs a room"),
        (r#""encounters": {"e": ^{"win": "time_up"}}"#, "encounters.e", "seconds"),
        (r#""pools": {"p": {"a": 1, "b": ^-1}}"#, "pools.p.b", "got -1"),
        (r#""curves": {"spawn_rate": [[1, 1], ^[1, 2]]}"#, "curves.spawn_rate[1]", "more than"),
        (r#""world": {"tick_rate": ^0}"#, "world.tick_rate", "1 to 400"),
    ] {
        assert_fault(&file(sections), field, words);
    }
}

#[test]
#[rustfmt::skip]
fn a_misspelt_key_word_or_name_gets_a_suggestion_if_one_is_near() {
    for (sections, field, meant) in [
        (r#"^"actor": {}"#, "actor", Some("actors")),
        (r#""actors": {"a": {^"raduis": 1}}"#, "actors.a.raduis", Some("radius")),
        (r#""actors": {"a": {^"HP": 1}}"#, "actors.a.HP", Some("hp")),
        (r#""actors": {"a": {^"contactDamage": 1}}"#, "actors.a.contactDamage", Some("contact_damage")),
        (r#""actors": {"a": {^"colour": 1}}"#, "actors.a.colour", None),
        (r#""actors": {"a": {}}, "emitters": {"e": {^"wepon": "a"}}"#, "emitters.e.wepon", Some("weapon")),
        (r#""encounters": {"e": {"room": ^"seald", "pattern": "open"}}"#, "encounters.e.room", Some("sealed")),
        (r#""encounters": {"e": {"win": [^"boss_dead"]}}"#, "encounters.e.win[0]", Some("bosses_dead")),
        (r#""encounters": {"e": {"pattern": ^"coridor"}}"#, "encounters.e.pattern", Some("corridor")),
        (r#""actors": {"grunt": {}}, "pools": {"p": {"nothing": 1, ^"grnut": 1}},
            "waves": {"v": {"spawn": "p"}, "w": {"spawn": "p"}}"#, "pools.p.grnut", Some("grunt")),
        (r#""curves": {^"spawn_rat": []}"#, "curves.spawn_rat", Some("spawn_rate")),
    ] {
        assert_eq!(assert_fault(&file(sections), field, "").suggestion.as_deref(), meant);
    }
}

#[test]
fn a_fault_of_syntax_or_version_is_reported_alone() {
    for (marked, field, words) in [
        ("^", "", "the end of the file"),
        ("^[]", "", "an object"),
        ("^{}", "", "needs \"version\": 1"),
        ("{\"version\": ^2, \"lasers\": {}}", "version", "version 2 needs a newer Stockade"),
        ("{\"version\": 1\n  ^\"actors\": {}}", "", "a comma"),
        ("{\"version\": 1, \"actors\": {\"a\": {\"hp\": ^ten, \"x\": 1}}}", "actors.a.hp", "got `ten`"),
        ("{\"version\": 1, \"start\": ^\"a,\n\"actors\": {}}", "start", "no closing quote"),
        ("{\"version\": 1, ^actors: {}}", "", "double quotes"),
        ("{\"version\": 1, ^“actors”: {}}", "", "double quotes"),
        ("{\"version\": 1,^, }", "", "a key"),
        ("{\"version\": 1,\n\"actors\": {\"a\": {}^", "actors", "what line 2 opens"),
        ("{\"version\": 1} ^{}", "", "the end of the file"),
        ("{\"version\": 1 ^/* }", "version", "comment"),
    ] {
        assert_fault(marked, field, words);
    }
}

#[test]
fn check_lists_every_problem_in_the_order_of_the_file() {
    let marked = file(
        r#""emitters": {"e": {"count": ^0, "weapon": ^"ghost", "interval": ^-1, ^"x": 1}},
        "pools": {"p": {"a": ^-1, "b": 1, "c": ^-2}},
        "actors": {"a": {"mass": ^0, "motion": ^"walk", "hp": ^0, "emitters": [^"f", "e"]}}"#,
    );
    let problems = check(marked.replace('^', "").as_bytes(), None);
    let places: Vec<(u32, u32)> = problems.iter().map(|problem| (problem.line, problem.column)).collect();
    assert_eq!(places, marks(&marked), "{problems:#?}");
}

#[test]
fn check_uses_the_files_length_scale_and_the_pools_that_it_is_given() {
    let tiny = r#""actors": {"a": {"radius": 0.001}}"#;
    assert_eq!(only_problem(&file(tiny)).field, "actors.a.radius");
    assert_eq!(check(file(&format!(r#"{tiny}, "world": {{"length_scale": 0.01}}"#)).as_bytes(), None), []);

    let wave = file(r#""actors": {"grunt": {}}, "waves": {"w": {"spawn": "mix"}}"#);
    let with = |entry| check(wave.as_bytes(), Some(&Pools::from_rows([("mix", entry, 1.0)]).unwrap()));
    assert_eq!(with("grunt"), []);
    assert_eq!(
        (&*with("grant")[0].field, with("grant")[0].suggestion.as_deref()),
        ("waves.w.spawn", Some("grunt"))
    );
}

#[test]
fn the_world_settings_need_no_other_section_to_be_right() {
    assert_eq!(world_def(file(r#""waves": {"w": {"spawn": "mix"}}"#).as_bytes()), Ok(Default::default()));
    assert!(world_def(file(r#""wrold": {}"#).as_bytes()).unwrap_err().to_string().contains("\"world\""));
}

#[test]
fn an_outline_finds_values_by_path() {
    let marked = file(r#""patterns": {"a.b": [{}, ^{}], "0": []}"#);
    let outline = Outline::new(marked.replace('^', "").as_bytes()).unwrap();
    let patterns = outline.root().get("patterns").unwrap();
    let remark = outline.remark(patterns.nearest(&["a.b", "1", "count"]), "hm");
    assert_eq!(((remark.line, remark.column), &*remark.field), (marks(&marked)[0], "patterns.a.b[1]"));
    assert!(patterns.get("a.b").unwrap().get("2").is_none());
    assert!(patterns.members().map(|(key, _)| key).eq(["a.b", "0"]));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_damaged_file_gets_problems_on_its_own_lines_and_no_panic(
        edits in prop::collection::vec((any::<prop::sample::Index>(), any::<prop::sample::Index>()), 1..4),
    ) {
        let page = include_str!("../../docs/reference/content.md");
        let example = page.split("```jsonc").nth(1).unwrap().split("```").next().unwrap();
        let mut words: Vec<&str> = example.split_inclusive([' ', ',']).filter(|word| *word != " ").collect();
        let spare = [&words[..], &["null", "[]", "{}", "-1", "1e99", "\"\\u", "é", "\"\\ud800é\"", "-é", ""]].concat();
        for (place, word) in edits {
            *place.get_mut(&mut words) = *word.get(&spare);
        }
        let damaged = words.concat();
        for problem in check(damaged.as_bytes(), None) {
            let line = damaged.lines().nth(problem.line as usize - 1).unwrap();
            prop_assert!(problem.column as usize <= line.chars().count() + 1, "{problem}");
        }
    }
}

#[test]
fn a_word_from_elsewhere_is_told_the_formats_own() {
    for (keys, meant) in [
        (r#""stats": {"speed": 1}"#, "move_speed"),
        (r#""stats": {"hp": 1}"#, "max_hp"),
        (r#""stacks": 3"#, "ranks"),
        (r#""script": {"remove": "m"}"#, "revoke"),
        (r#""script": {"apply": "m"}"#, "grant"),
    ] {
        let problem = only_problem(&file(&format!(r#""modifiers": {{"m": {{{keys}}}}}"#)));
        assert_eq!(problem.suggestion.as_deref(), Some(meant), "{problem}");
    }
    let undeclared = only_problem(&file(r#""actors": {"a": {"script": {"signal": "dodge"}}}"#));
    assert!(undeclared.message.contains("list it in \"signals\""), "{undeclared}");
}
