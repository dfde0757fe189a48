//! `preview` of a level's field: whose it is, where it leads, and how it is listed and drawn.

use serde_json::json;

use crate::*;

/// A file with paths on and one level, of tiles that are 32 a side.
fn file(rows: &[impl AsRef<str>]) -> Value {
    let rows: Vec<&str> = rows.iter().map(AsRef::as_ref).collect();
    let mut legend = json!({"#": "wall", "o": "pit", "~": "mud", "^": "lava", "+": {"door": "gate"},
        "a": {"marker": "altar"}, "b": {"marker": "bed"}, "z": {"zone": "hall"}});
    legend.as_object_mut().unwrap().retain(|letter, _| rows.iter().any(|row| row.contains(letter.as_str())));
    json!({
        "version": 1,
        "world": {"paths": true},
        "tiles": {"wall": {"blocks": "all"}, "pit": {"blocks": "walkers"}, "mud": {"speed": 0.5}, "lava": {"dps": 20}},
        "levels": {"keep": {"legend": legend, "rows": rows}},
        "actors": {
            "a_hero": {"player": true, "team": 0, "steering": "autopilot"},
            "bat": {"flyer": true, "steering": "chase"},
            "ghost": {"paths": false, "steering": "chase"},
            "post": {},
            "rat": {"radius": 8, "steering": "chase"},
            "troll": {"radius": 24, "steering": "chase"},
        },
    })
}

fn desk(file: &Value) -> Desk {
    let desk = Desk::new();
    desk.write("a.json", file.to_string());
    desk
}

#[track_caller]
fn field(file: &Value, options: &str) -> Value {
    desk(file).json(0, &format!("preview a.json {options}"))["paths"].take()
}

fn picture(file: &Value, options: &str) -> String {
    let desk = desk(file);
    desk.expect(0, &format!("preview a.json {options} -o a.svg"));
    desk.read("a.svg")
}

/// The numbers in the outline of the path of a class.
fn outline(svg: &str, class: &str) -> Vec<f64> {
    let (_, rest) = svg.split_once(&format!("<path class=\"{class}\"")).unwrap();
    let numbers =
        rest.split_once(" d=\"").unwrap().1.split('"').next().unwrap().split(['M', 'm', 'l', 'h', ' ']);
    numbers.filter(|it| !it.is_empty()).map(|it| it.parse().unwrap()).collect()
}

fn corridor(inside: &str) -> Value {
    let wall = "#".repeat(inside.len() + 2);
    file(&[&wall, &format!("#{inside}#"), &wall])
}

#[test]
fn a_field_leads_along_a_corridor_and_costs_its_length() {
    let file = corridor("a...b#.");
    let field = field(&file, "");
    assert_eq!(field["rows"], json!(["#########", "#@←←←←#x#", "#########"]));
    assert_eq!(
        (&field["reached"], &field["cut_off"], &field["square"]),
        (&json!(5), &json!(1), &json!(32.0))
    );
    assert_eq!((&field["to"], &field["targets"]), (&json!("altar"), &json!([[48.0, 48.0]])));
    assert_near(&field["markers"][1]["cost"], 4.0 * 32.0);
    assert_near(&field["greatest_cost"], 4.0 * 32.0);
    let text = desk(&file).expect(0, "preview a.json").out;
    for line in [
        "The paths of rat (a walker of radius 8) to altar: 5 squares reached, 1 cut off",
        "  #@←←←←#x#",
        "  from bed at (176, 48): costs 128",
    ] {
        assert!(text.lines().any(|own| own == line), "{text}");
    }
}

#[test]
fn an_actor_is_played_even_in_a_file_with_a_level() {
    let shown = desk(&corridor("a.b")).json(0, "preview a.json --actor rat");
    assert_eq!((&shown["name"], &shown["paths"]), (&"rat".into(), &Value::Null));
}

#[test]
fn the_files_switch_decides_unless_an_option_does() {
    let (on, mut off) = (corridor("a.b"), corridor("a.b"));
    off["world"]["paths"] = false.into();
    assert!(field(&on, "--no-paths").is_null() && field(&off, "").is_null());
    assert_eq!(picture(&on, "--no-paths"), picture(&off, ""));
    for options in ["--paths", "--paths-for rat", "--to altar"] {
        assert_eq!(field(&off, options), field(&on, ""));
    }
    let nowhere = corridor("...");
    assert!(field(&nowhere, "").is_null());
    desk(&nowhere).refuses("preview a.json --paths", "--to is needed");
    for options in [
        "--no-paths --paths",
        "--no-paths --paths-for rat",
        "--paths-for rat --actor rat",
        "--doors ajar",
        "--paths-for rat --pattern open --arena circle:9",
        "--doors open --pattern open --arena circle:9",
    ] {
        desk(&on).expect(2, &format!("preview a.json {options}"));
    }
}

#[test]
fn size_and_flight_decide_who_gets_through() {
    let way = |file: &Value, actor| field(file, &format!("--paths-for {actor}"))["markers"][1]["way"].take();
    let moat = corridor("a.o.b");
    assert_eq!([way(&moat, "rat"), way(&moat, "bat")], ["cut_off", "reached"]);
    let door = file(&["#########", "#...#...#", "#.a...b.#", "#...#...#", "#########"]);
    assert_eq!([way(&door, "rat"), way(&door, "troll")], ["reached", "cut_off"]);
    assert_eq!(field(&door, "--paths-for troll")["rows"][2].as_str().unwrap().chars().nth(4), Some('-'));
    desk(&door).refuses("preview a.json --paths-for trol", "did you mean \"troll\"?");
}

#[test]
fn mud_costs_walkers_more_and_lava_only_those_that_it_hurts() {
    let cost = |file: &Value, actor| {
        field(file, &format!("--paths-for {actor}"))["markers"][1]["cost"].as_f64().unwrap()
    };
    let (mud, mut lava) = (corridor("a.~~.b"), corridor("a.^^.b"));
    assert_eq!(
        [cost(&mud, "rat"), cost(&mud, "bat"), cost(&lava, "rat")],
        [7.0 * 32.0, 5.0 * 32.0, 5.0 * 32.0]
    );
    assert!(cost(&lava, "a_hero") > 5.0 * 32.0);
    lava["rules"] = json!({"hazard_teams": [1]});
    assert!(cost(&lava, "rat") > 5.0 * 32.0);
}

#[test]
fn it_leads_to_the_players_start_or_to_the_place_that_is_named() {
    let mut file = corridor("a.b.z.z.a");
    file["encounters"] = json!({"raid": {"level": "keep", "groups": [
        {"spawn": "rat", "at": "altar"}, {"spawn": "a_hero", "at": "bed", "offset": [32, 0]}]}});
    for (options, targets, row) in [
        ("", json!([[144.0, 48.0]]), "#→→→@←←←←←#"),
        ("--to hall", json!([[208.0, 48.0]]), "#→→→→→@←←←#"),
        ("--to 80,48", json!([[80.0, 48.0]]), "#→@←←←←←←←#"),
    ] {
        let field = field(&file, options);
        assert_eq!((&field["targets"], &field["rows"][1]), (&targets, &json!(row)));
    }
    assert_near(&field(&file, "--to altar")["greatest_cost"], 4.0 * 32.0);
    desk(&file).refuses("preview a.json --to alter", "did you mean \"altar\"?");
    desk(&file).refuses("preview a.json --to 1,2,3", "expected X,Y or one of altar, bed, hall");
    desk(&file).refuses("preview a.json --to -1e30,0", "a field can't lead to");
}

#[test]
fn doors_are_as_they_start_or_as_the_option_says() {
    let mut file = corridor("a.+.b");
    for starts_shut in [false, true] {
        file["levels"]["keep"]["legend"]["+"]["shut"] = starts_shut.into();
        for (options, is_shut) in [("", starts_shut), ("--doors open", false), ("--doors shut", true)] {
            let survey = desk(&file).json(0, &format!("preview a.json {options}"));
            assert_eq!(survey["doors"][0]["shut"], is_shut);
            assert_eq!(survey["paths"]["markers"][1]["way"], if is_shut { "cut_off" } else { "reached" });
        }
    }
}

#[test]
fn ground_beyond_the_reach_is_told_from_ground_that_is_cut_off() {
    let mut file = corridor(&format!("a{}b", ".".repeat(200)));
    assert_eq!(field(&file, "")["beyond_reach"], 0);
    file["world"]["path_reach"] = 50.into();
    let field = field(&file, "");
    assert_eq!((&field["markers"][1]["way"], &field["cut_off"]), (&json!("beyond_reach"), &json!(0)));
    assert!(field["reached"].as_u64().unwrap() > 50);
    assert!(picture(&file, "").contains(">beyond path_reach</text>"));
}

#[test]
fn arrows_point_to_the_target_as_the_rows_are_written_whichever_way_y_runs() {
    let mut file = file(&["###", "#a#", "#.#", "#.#", "###", "#.#", "###"]);
    for y_up in [false, true] {
        file["levels"]["keep"]["y_up"] = y_up.into();
        assert_eq!(field(&file, "")["rows"], json!(["###", "#@#", "#↑#", "#↑#", "###", "#x#", "###"]));
        // An arrow is five moves: to its tail, along it, and three for its head.
        let arrows = outline(&picture(&file, ""), "arrows");
        assert_eq!(arrows.len(), 2 * 10);
        assert!(arrows.chunks(10).all(|arrow| arrow[2] == 0.0 && arrow[3] < 0.0), "{arrows:?}");
    }
}

#[test]
fn the_picture_shades_from_the_target_and_its_key_names_only_what_is_there() {
    let svg = picture(&corridor("a....#.."), "");
    // A run is a move from the last, after one to the middle of the first row, and then its length.
    assert_eq!(outline(&svg, "shade c0"), [0.0, 0.5, 1.0, 1.0, 1.0]);
    assert_eq!(outline(&svg, "shade c15"), [0.0, 0.5, 5.0, 1.0, 1.0]);
    assert_eq!(outline(&svg, "shade cut-off"), [0.0, 0.5, 7.0, 1.0, 2.0]);
    let says = |words| svg.contains(&format!(">{words}</text>"));
    assert_eq!(["target", "cut off", "no room", "beyond path_reach"].map(says), [true, true, false, false]);
    let is_striped = |actor| picture(&corridor("ao."), actor).contains("class=\"pit crossed\"");
    assert_eq!(["--paths-for bat", "--paths-for rat"].map(is_striped), [true, false]);
}

#[test]
fn a_large_level_is_read_in_larger_squares_and_its_picture_stays_small() {
    for (side, square) in [(256, 32.0), (600, 64.0)] {
        // Every other row is a wall with a gap, which a square must not be taken for.
        let row = |y: usize| match y {
            1 => format!("a{}", ".".repeat(side - 1)),
            _ if y % 2 == 1 => ".".repeat(side),
            _ => format!(".{}", "#".repeat(side - 1)),
        };
        let mut file = file(&(0..side).map(row).collect::<Vec<String>>());
        file["world"]["path_reach"] = side.into();
        let desk = desk(&file);
        let field = desk.json(0, "preview a.json -o a.svg")["paths"].take();
        assert_eq!((&field["square"], &field["cut_off"]), (&json!(square), &json!(0)));
        assert!(field["reached"].as_u64().unwrap() >= if side == 256 { 256 * 128 } else { 300 * 300 });
        let svg = desk.read("a.svg");
        assert!((1000..=6200).contains(&(outline(&svg, "arrows").len() / 10)) && svg.len() < 500_000);
    }
}

#[test]
fn names_stay_text_and_a_file_needs_no_actors() {
    let (name, mut file) = ("<b>&\u{9b}", corridor("a.."));
    file["levels"]["keep"]["legend"]["a"]["marker"] = name.into();
    file["actors"] = json!({name: {}});
    let svg = picture(&file, "");
    assert!(svg.contains("The paths of &lt;b&gt;&amp;\\u{9b} (a walker") && !svg.contains("<b>"));
    assert!(!desk(&file).expect(0, "preview a.json").out.contains('\u{9b}'));
    file["actors"] = json!({});
    assert_eq!(field(&file, "")["rows"][1], "#@←←#");
}
