//! `stockade import`: selectors, options, and the file that it writes.

use serde_json::json;

use crate::*;

/// Tile 1 is plain, 2 is a hole, and 3 has a box over the left half of its top half.
pub const TILESET: &str = r#"<tileset firstgid="1" tilewidth="16" tileheight="16">
  <image source="missing.png" width="64" height="16"/>
  <tile id="1" class="Water"><properties>
    <property name="hole" type="bool" value="true"/><property name="depth" type="int" value="3"/>
  </properties></tile>
  <tile id="2"><properties><property name="hole" type="bool" value="false"/></properties>
    <objectgroup><object x="0" y="0" width="8" height="4"/></objectgroup></tile>
</tileset>"#;

/// A map of tiles that are 16 pixels across.
pub fn tmx(width: u32, height: u32, body: &str) -> String {
    let size = format!(r#"width="{width}" height="{height}" tilewidth="16" tileheight="16""#);
    format!("<?xml version=\"1.0\"?>\n<map orientation=\"orthogonal\" {size}>\n{body}\n</map>")
}

/// A tile layer, from rows that end in a semicolon but for the last.
pub fn layer(name: &str, rows: &str) -> String {
    let (height, width) = (rows.split(';').count(), rows.split(';').next().unwrap().split(',').count());
    let data = format!("<data encoding=\"csv\">\n{}\n</data>", rows.replace(';', ",\n"));
    format!(r#"<layer name="{name}" width="{width}" height="{height}">{data}</layer>"#)
}

pub fn objects(body: &str) -> String {
    format!(r#"<objectgroup name="Things">{body}</objectgroup>"#)
}

impl Desk {
    /// A desk with a map as `m.tmx`.
    pub fn with_map(width: u32, height: u32, parts: &[&str]) -> Self {
        let desk = Self::new();
        desk.write("m.tmx", tmx(width, height, &parts.concat()));
        desk
    }

    #[track_caller]
    pub fn blocked(&self, line: &str) -> Value {
        self.json(0, &format!("import {line}"))["blocked"].take()
    }

    /// The content file that an import writes.
    #[track_caller]
    pub fn imported(&self, line: &str) -> Value {
        self.expect(0, &format!("import {line} -o out.json"));
        serde_json::from_str(&self.read("out.json")).unwrap()
    }

    /// The level that `m.tmx` gives.
    #[track_caller]
    pub fn level(&self, options: &str) -> Value {
        self.imported(&format!("m.tmx --bare {options}"))["levels"]["m"].take()
    }
}

fn room() -> Desk {
    let things = objects(r#"<object name="Player" x="24" y="24"><point/></object>"#);
    Desk::with_map(4, 3, &[TILESET, &layer("Walls", "1,1,1,1;1,0,0,2;1,1,1,0"), &things])
}

#[test]
fn a_map_becomes_a_file_that_passes_its_checks_and_plays() {
    let desk = room();
    let report = desk.json(0, "import m.tmx --solid layer:W* --level hall");
    assert_eq!((&report["width"], &report["height"]), (&json!(4), &json!(3)));
    assert_eq!(report["blocked"], json!(["####", "#..#", "###."]));
    assert_eq!(fs::read_dir(&desk.0).unwrap().count(), 2, "nothing is written without -o");

    let file = desk.imported("m.tmx --solid layer:Walls --level hall");
    assert_eq!(file["tiles"], json!({"wall": {"blocks": "all"}}));
    assert_eq!(file["encounters"]["hall"]["groups"][0]["at"], "Player");
    assert!(desk.read("out.json").lines().any(|line| line.trim() == "\"#..#\","));
    desk.expect(0, "check --strict out.json");
    assert_eq!(desk.json(0, "run out.json")["outcome"], "won");
    assert!(desk.imported("m.tmx --solid layer:Walls --bare").get("actors").is_none());
}

#[test]
fn a_new_file_has_paths_on_and_an_old_one_keeps_its_setting() {
    let desk = room();
    for options in ["", "--bare", "--scale 0.015625"] {
        assert_eq!(desk.imported(&format!("m.tmx --solid layer:Walls {options}"))["world"]["paths"], true);
    }
    for old in [
        json!({"version": 1}),
        json!({"version": 1, "world": {"paths": false}}),
        json!({"version": 1, "world": {"paths": true}}),
    ] {
        desk.write("a.json", old.to_string());
        desk.expect(0, "import m.tmx --solid layer:Walls --into a.json");
        let new: Value = serde_json::from_str(&desk.read("a.json")).unwrap();
        assert_eq!((new.get("world"), new["levels"].get("m").is_some()), (old.get("world"), true));
    }
}

#[test]
fn with_no_selector_it_lists_those_that_match() {
    let desk = room();
    let listing = desk.json(0, "import m.tmx -o out.json");
    assert!(!desk.path("out.json").exists());
    let entries = listing["selectors"].as_array().unwrap();
    for (selector, tiles, objects) in
        [("layer:Walls", 9, 0), ("layer:Things", 0, 1), ("property:hole", 1, 0), ("shapes", 0, 0)]
    {
        assert!(entries.contains(&json!({"selector": selector, "tiles": tiles, "objects": objects})));
    }
    for selector in entries.iter().map(|entry| entry["selector"].as_str().unwrap()) {
        assert!(desk.expect(0, "import m.tmx").out.contains(selector));
        desk.expect(0, &format!("import m.tmx --solid {selector}"));
    }
}

#[test]
fn a_property_must_be_true_or_have_the_value_given() {
    let desk = Desk::with_map(3, 1, &[TILESET, &layer("A", "1,2,3")]);
    for selector in ["property:hole", "property:depth=3", "class:Wat*"] {
        assert_eq!(desk.blocked(&format!("m.tmx --solid {selector}")), json!([".#."]));
    }
    assert_eq!(desk.blocked("m.tmx --solid property:hole --solid shapes"), json!([".##"]));
}

#[test]
fn kinds_win_in_their_stated_orders() {
    let desk = Desk::with_map(4, 1, &[TILESET, &layer("A", "1,2,0,0"), &layer("B", "2,0,2,0")]);
    for (options, row, blocked) in [
        ("--solid layer:A --breakable property:hole", "%%%.", "###."),
        ("--solid layer:A --pit property:hole", "#oo.", "###."),
        ("--solid layer:A --hazard property:hole", "##^.", "##.."),
        ("--slow layer:A --hazard layer:B", "^~^.", "...."),
    ] {
        assert_eq!(desk.level(options)["rows"], json!([row]), "{options}");
        assert_eq!(desk.blocked(&format!("m.tmx {options}")), json!([blocked]), "{options}");
    }
}

#[test]
fn y_up_negates_y_and_scale_multiplies_lengths() {
    let desk = room();
    let level = desk.level("--solid layer:Walls --y-up --scale 2");
    assert_eq!((&level["tile_size"], &level["origin"]), (&json!(32), &json!([0, -96])));
    assert_eq!((&level["y_up"], &level["rows"][2]), (&json!(true), &json!("###.")));
    assert_eq!(level["markers"][0]["position"], json!([48, -48]));

    let metres = desk.imported("m.tmx --solid layer:Walls --scale 0.015625");
    assert_eq!(metres["world"]["length_scale"], 0.015625);
    assert_eq!(metres["levels"]["m"]["tile_size"], 0.25);
    assert_eq!(desk.json(0, "run out.json")["outcome"], "won");
    desk.expect(2, "import m.tmx --solid shapes --scale 0");
}

#[test]
fn a_start_in_a_wall_is_passed_over_for_a_free_cell() {
    let things = objects(r#"<object name="start" x="8" y="8"/>"#);
    let desk = Desk::with_map(3, 1, &[&layer("A", "1,1,0"), &layer("Full", "1,1,1"), &things]);
    let file = desk.imported("m.tmx --solid layer:A");
    assert_eq!(file["levels"]["m"]["markers"][1], json!({"name": "start_2", "position": [40, 8]}));
    assert_eq!(file["encounters"]["m"]["groups"][0]["at"], "start_2");
    desk.imported("m.tmx --solid layer:Full");
    assert_eq!(desk.json(0, "run out.json")["outcome"], "won");
}

#[test]
fn an_added_start_is_on_the_side_of_the_wall_that_the_places_are() {
    for size in ["", r#"width="4" height="4""#] {
        let things = objects(&format!(
            r#"<object name="chest" x="72" y="8" {size}/><object name="start" x="18" y="8"/>"#
        ));
        let desk = Desk::with_map(5, 1, &[&layer("A", "0,1,0,0,0"), &things]);
        let file = desk.imported("m.tmx --solid layer:A");
        let added = file["levels"]["m"]["markers"].as_array().unwrap().last().unwrap();
        assert_eq!(added, &json!({"name": "start_2", "position": [40, 8]}));
    }
}

#[test]
fn names_stay_text() {
    let things = objects(r#"<object name="a&quot;\&#27;[2J" x="8" y="8"/>"#);
    let desk = Desk::with_map(1, 1, &[&layer("A", "0"), &layer("it's&#27;[2J", "0"), &things]);
    assert_eq!(desk.level("--solid layer:A")["markers"][0]["name"], "a\"\\\u{1b}[2J");
    assert!(desk.expect(0, "import m.tmx").out.contains(r"'layer:it'\''s\u{1b}[2J'"));
    assert!(!desk.expect(1, "import m.tmx --solid layer:B").err.contains('\u{1b}'));
}

#[test]
fn into_changes_only_the_level_and_the_tiles_that_are_missing() {
    let desk = room();
    let head = "\u{feff}{\r\n  \"version\": 1, // first\r\n  \"tiles\": {\r\n    \"wall\": {\"hp\": 7}";
    let tail = "\"other\": {\"rows\": [\".\"]} /* kept */ },\r\n}\r\n";
    desk.write("a.json", format!("{head} // mine\r\n  }},\r\n  \"levels\": {{ \"m\": {{}}, {tail}"));
    let line = "import m.tmx --solid layer:Walls --pit property:hole --into a.json";
    desk.expect(0, line);
    let once = desk.read("a.json");
    assert!(once.starts_with(&format!("{head}, // mine\r\n    \"pit\"")) && once.ends_with(tail), "{once}");
    assert!(once.contains("\"#..o\"") && once.matches('\n').count() == once.matches("\r\n").count());
    desk.expect(0, line);
    assert_eq!(desk.read("a.json"), once);

    desk.expect(0, "import m.tmx --solid layer:Walls --into fight.json");
    let fight = desk.read("fight.json");
    assert!(fight.contains("\"#..#\"") && STARTER.lines().all(|line| fight.contains(line)));
    desk.write("a.json", r#"{"version": 1, "actors": 3}"#);
    desk.refuses(line, "actors");
    assert_eq!(desk.read("a.json"), r#"{"version": 1, "actors": 3}"#);
}
