//! `preview` of a level: its list, its picture, and which level is meant.

use serde_json::json;

use crate::*;

const TILES: &str = r#""tiles": {
    "stone": {"blocks": "all"}, "chasm": {"blocks": "walkers"}, "bush": {"blocks": "sight"},
    "crate": {"blocks": "all", "hp": 5}, "lava": {"dps": 9}, "mud": {"speed": 0.5}}"#;

/// A level of 4 by 3 tiles of 10 by 20, from (100, 200), with some keys more.
fn cellar(more: &str) -> Desk {
    Desk::with(&format!(
        r###"{TILES}, "levels": {{"cellar": {{"tile_size": [10, 20], "origin": [100, 200], {more}
        "legend": {{"#": "stone", "o": "chasm", "b": "bush", "x": "crate", "^": "lava", "~": "mud",
            "@": {{"marker": "stairs"}}, "1": {{"zone": "hall"}}, "+": {{"door": "gate", "shut": true}}}},
        "rows": ["##o@", "1bx+", "^1~+"]}}}}"###
    ))
}

#[test]
fn a_level_is_listed_with_its_things_where_the_rows_put_them() {
    let tally = |name, role, count| json!({"name": name, "role": role, "count": count});
    let expected = json!({
        "level": "cellar", "width": 4, "height": 3, "tile_size": [10.0, 20.0], "origin": [100.0, 200.0], "y_up": false,
        "blocked_tiles": ["###.", "..#.", "...."],
        "tiles": [
            tally("stone", "wall", 2), tally("chasm", "pit", 1), tally("bush", "cover", 1),
            tally("crate", "breakable", 1), tally("lava", "harmful", 1), tally("mud", "slow", 1),
        ],
        "shapes": [{"name": "", "x": 3.0, "y": 1.0, "width": 6.0, "height": 2.0, "role": "breakable"}],
        "markers": [{"name": "stairs", "x": 135.0, "y": 210.0}],
        "zones": [{"name": "hall", "x": 110.0, "y": 240.0, "width": 20.0, "height": 40.0}],
        "doors": [{"name": "gate", "x": 135.0, "y": 240.0, "width": 10.0, "height": 40.0, "shut": true, "manual": false}],
    });
    let desk = cellar(r#""shapes": [{"corners": [[0, 0], [6, 0], [0, 2]], "hp": 1}],"#);
    assert_eq!(desk.json(0, "preview a.json --level cellar"), expected);
    let text = desk.expect(0, "preview a.json").out;
    for line in ["  ..#.", "  2 tiles of stone (wall)", "  door gate at (135, 240), 10 × 40, shut"] {
        assert!(text.lines().any(|own| own == line), "{text}");
    }
}

#[test]
fn a_level_looks_as_its_rows_are_written_whichever_way_y_runs() {
    // The level is 40 by 60, and is fitted to a height of 800 pixels from (80, 100).
    let zoom = 800.0 / 60.0;
    let marker =
        format!("class=\"marker\" cx=\"{:.2}\" cy=\"{:.2}\"", 80.0 + 35.0 * zoom, 100.0 + 10.0 * zoom);
    for (y_up, y) in [(false, 210.0), (true, 250.0)] {
        let desk = cellar(&format!("\"y_up\": {y_up},"));
        let survey = desk.json(0, "preview a.json -o a.svg");
        assert_eq!((&survey["blocked_tiles"][0], &survey["markers"][0]["y"]), (&"###.".into(), &y.into()));
        assert!(desk.read("a.svg").contains(&marker), "{}", desk.read("a.svg"));
    }
}

#[test]
fn the_key_names_each_role_and_its_tiles() {
    let desk = cellar("");
    desk.expect(0, "preview a.json -o a.svg");
    let roles =
        ["wall: stone", "pit: chasm", "cover: bush", "breakable: crate", "harmful: lava", "slow: mud"];
    for words in roles.into_iter().chain(["shut door", "zone", "marker", "stairs", "hall", "gate"]) {
        assert!(desk.read("a.svg").contains(&format!(">{words}</text>")), "{words}");
    }
    assert!(!desk.read("a.svg").contains("open door"));
}

#[test]
fn with_no_name_it_is_the_level_that_the_file_starts_in() {
    let levels = r#""levels": {"one": {}, "two": {}}"#;
    let desk = Desk::with(&format!(
        r#"{levels}, "start": "b", "encounters": {{"a": {{"level": "one"}}, "b": {{"level": "two"}}}}"#
    ));
    assert_eq!(desk.json(0, "preview a.json -o empty.svg")["level"], "two");
    assert!(!desk.read("empty.svg").contains("NaN"));
    assert_eq!(desk.json(0, "preview a.json --level one")["level"], "one");
    desk.refuses("preview a.json --level twoo", "did you mean \"two\"?");
    Desk::with(levels).refuses("preview a.json", "--level is needed, to choose one of one, two");
}

#[test]
fn a_level_and_a_pattern_are_two_forms_that_do_not_mix() {
    let desk = cellar("");
    for line in [
        "",
        "fight.json",
        "--level cellar",
        "--pattern open",
        "--arena circle:9",
        "a.json --pattern open",
        "a.json --arena circle:9",
        "a.json --center 1,1",
        "a.json --level cellar --center 1,1",
        "a.json --level cellar --pattern open --arena circle:9",
    ] {
        assert!(desk.expect(2, &format!("preview {line}")).out.is_empty());
    }
    assert_eq!(
        desk.json(0, "preview a.json --pattern open --arena circle:9"),
        json!({"pillars": [], "hazards": []})
    );
}

#[test]
fn a_million_tiles_are_one_path_for_each_kind() {
    // There are 40 runs in a row, and 40,000 in all, of under 10 bytes each.
    let rows = vec![format!("{}{}", "#".repeat(30), "~".repeat(20)).repeat(20); 1000];
    let level = json!({"legend": {"#": "stone", "~": "mud"}, "rows": rows});
    let desk = Desk::with(&format!("{TILES}, \"levels\": {{\"plain\": {level}}}"));
    desk.expect(0, "preview a.json -o a.svg");
    let svg = desk.read("a.svg");
    assert_eq!((svg.matches("<path").count(), svg.matches("h30").count()), (2, 20_000));
    assert!(svg.len() < 400_000);
}

#[test]
fn names_do_nothing_to_a_terminal() {
    let name = "\u{9b}31m";
    let level =
        json!({"legend": {"#": {"tile": name, "marker": name, "zone": name, "door": name}}, "rows": ["#"]});
    let desk = Desk::with(&format!("\"tiles\": {}, \"levels\": {}", json!({name: {}}), json!({name: level})));
    let text = desk.expect(0, "preview a.json").out;
    assert_eq!((text.matches("\\u{9b}31m").count(), text.contains('\u{9b}')), (5, false), "{text}");
}
