//! A file past a stated limit is refused by name, and one at the limit is not.

use stockade::content::{check, world_def};
use stockade::limits::*;

use crate::{file, only_problem};

fn joined(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect::<Vec<String>>().join(",")
}

fn actors(count: usize) -> String {
    format!("\"actors\": {{{}}}", joined(count, |index| format!("\"a{index}\": {{}}")))
}

#[track_caller]
fn assert_refused(file: &str, words: &str) {
    let problem = only_problem(file);
    assert!(problem.message.contains(words), "{problem}");
}

#[test]
fn limit_on_bytes() {
    let full = file(&" ".repeat((16 << 20) - file("").len()));
    assert_eq!(check(full.as_bytes(), None), []);
    assert_refused(&(full + " "), "bytes would pass the limit of 16777216");
}

#[test]
fn limit_on_nesting() {
    assert_refused(&"[".repeat(10_000_000), "nesting would pass the limit of 16");
    assert_refused(&"{\"a\":".repeat(1_000_000), "nesting would pass the limit of 16");
}

#[test]
fn limit_on_values() {
    // Objects of one key take the most memory for their bytes.
    let item = "{\"a\":{\"a\":{\"a\":{\"a\":0}}}},";
    assert_refused(&format!("[{}]", item.repeat(600_000)), "values would pass the limit of 1000000");
}

#[test]
fn limit_on_definitions_and_items() {
    assert_eq!(check(file(&actors(10_000)).as_bytes(), None), []);
    assert_refused(&file(&actors(20_000)), "limit of 10000");
    let pattern = |parts| file(&format!("\"patterns\": {{\"p\": [{}]}}", "{},".repeat(parts)));
    assert_eq!(check(pattern(4096).as_bytes(), None), []);
    assert_refused(&pattern(4097), "limit of 4096");
}

/// Some sections for a count load at the most, and are refused by that number with one more.
#[track_caller]
fn assert_edge(most: u32, sections: impl Fn(usize) -> String) {
    assert_eq!(check(file(&sections(most as usize)).as_bytes(), None), []);
    let problem = &check(file(&sections(most as usize + 1)).as_bytes(), None)[0];
    let is_named =
        ["limit of", "1 to"].iter().any(|words| problem.message.contains(&format!("{words} {most}")));
    assert!(is_named, "{problem}");
}

/// The members of an object that all have one value.
fn members(count: usize, value: &str) -> String {
    joined(count, |index| format!("\"n{index}\": {value}"))
}

#[test]
fn limit_on_the_parts_of_behaviours() {
    let actor = |keys: String| format!(r#""actors": {{"a": {{{keys}}}}}"#);
    let names = |count| joined(count, |index| format!("\"n{index}\""));
    let triggers = |count| format!(r#""triggers": [{}]"#, r#"{"on": "hurt", "do": "end"},"#.repeat(count));
    let wait = |seconds: String| actor(format!(r#""script": {{"wait": "{seconds}"}}"#));
    assert_edge(MAX_STATES, |count| actor(format!(r#""states": {{{}}}"#, members(count, "{}"))));
    assert_edge(MAX_TRIGGERS, |count| actor(triggers(count)));
    assert_edge(MAX_TRIGGERS, |count| {
        actor(format!(r#"{}, "states": {{"s": {{{}}}}}"#, triggers(100), triggers(count - 100)))
    });
    assert_edge(MAX_TAGS, |count| actor(format!(r#""tags": [{}]"#, names(count))));
    assert_edge(MAX_ARGUMENTS, |count| format!(r#""scripts": {{"s": {{"params": [{}]}}}}"#, names(count)));
    assert_edge(MAX_EXPRESSION_BYTES, |count| wait(format!("{:count$}", "hp+".repeat(682) + "1")));
    assert_edge(MAX_SCRIPT_DEPTH, |count| {
        wait("clamp(x, x, x < x + x * ".repeat(count) + "x" + &")".repeat(count))
    });
}

#[test]
fn limit_on_the_parts_of_builds() {
    let modifier = |keys: String| format!(r#""modifiers": {{"m": {{{keys}}}}}"#);
    assert_edge(MAX_STATS, |count| format!(r#""stats": {{{}}}"#, members(count, r#"{"base": 0}"#)));
    assert_edge(MAX_MODIFIERS, |count| {
        let (defined, held) = (members(count, "{}"), members(count, "1"));
        format!(r#""modifiers": {{{defined}}}, "actors": {{"a": {{"modifiers": {{{held}}}}}}}"#)
    });
    assert_edge(MAX_RANKS, |count| modifier(format!(r#""ranks": {count}"#)));
    assert_edge(MAX_EXPERIENCE_LEVEL, |count| modifier(format!(r#""min_level": {count}"#)));
    assert_edge(MAX_STAT_CHANGES, |count| {
        modifier(format!(r#""ranks": {count}, "stats": {{"damage": [{}]}}"#, "1,".repeat(count)))
    });
    assert_edge(MAX_CHOICES, |count| {
        modifier(String::new())
            + &format!(r#", "offers": {{"o": {{"choices": {count}, "upgrades": {{"m": 1}}}}}}"#)
    });
}

#[test]
fn limit_on_pools_groups_and_the_things_of_a_level() {
    assert_edge(MAX_DEFINITIONS, |count| format!(r#""pools": {{{}}}"#, members(count, r#"{"nothing": 1}"#)));
    assert_edge(MAX_ROWS, |count| {
        let groups = format!(r#"["a0", {{"spawn": "a0", "count": {}}}]"#, count - 1);
        format!(r#"{}, "encounters": {{"e": {{"groups": {groups}}}}}"#, actors(1))
    });
    assert_edge(MAX_TERRAIN, |count| {
        let markers = r#"{"name": "m"},"#.repeat(count - 1);
        format!(r#""levels": {{"l": {{"shapes": [{{"radius": 1}}], "markers": [{markers}]}}}}"#)
    });
}

#[test]
fn a_large_pool_can_be_named_many_times() {
    let pool = joined(5000, |index| format!("\"a{index}\": 1"));
    let groups = "\"p\",".repeat(4096);
    let rest = format!(r#""pools": {{"p": {{{pool}}}}}, "encounters": {{"e": {{"groups": [{groups}]}}}}"#);
    assert_eq!(check(file(&format!("{}, {rest}", actors(5000))).as_bytes(), None), []);
    assert_refused(&file(&format!("{}, {rest}", actors(4999))), "no actor is named \"a4999\"");
}

#[test]
fn limit_on_problems() {
    let keys = joined(50_000, |index| format!("\"key{index}\": 0"));
    assert_eq!(check(file(&keys).as_bytes(), None).len(), MAX_CONTENT_PROBLEMS as usize);
    let error = world_def(file(&keys).as_bytes()).unwrap_err().to_string();
    assert!(error.ends_with("(and at least 999 more problems)"), "{error}");
}

#[test]
fn limit_on_how_much_of_the_file_a_message_repeats() {
    let long = "é".repeat(100_000);
    for sections in [format!("\"{long}\": 0"), format!("\"start\": \"{long}\""), format!("\"start\": {long}")]
    {
        assert!(only_problem(&file(&sections)).to_string().len() < 1000);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_largest_files_are_handled_within_a_gigabyte() {
    let script = "ulimit -v 1048576 && exec \"$0\" --test-threads 1 limits::limit_on";
    let output = std::process::Command::new("sh")
        .args(["-c", script])
        .arg(std::env::current_exe().unwrap())
        .output()
        .unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && report.contains("limit_on_values ... ok"), "{report}");
}
