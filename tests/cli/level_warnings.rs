//! Each likely mistake, made in a small level, gets its own warning and no other.

use serde_json::json;

use crate::warnings::warns_in;
use crate::*;

/// Tiles are 32 a side. The hall is the columns 4 to 7 of the rows 1 to 3, with a door at either end.
const KEEP: &str = r###############"{"version": 1,
"tiles": {"wall": {"blocks": "all"}, "pit": {"blocks": "walkers"}, "crate": {"blocks": "all", "hp": 5}},
"levels": {"keep": {
  "legend": {"#": "wall", "o": "pit", "x": "crate", "@": {"marker": "stairs"}, "g": {"marker": "grave"},
    "1": {"zone": "hall"}, "+": {"door": "gate"}},
  "rows": [
    "############",
    "#..#1..g#.o#",
    "#@.+....+..#",
    "#..#...1#.x#",
    "############"]}},
"actors": {"hero": {"player": true, "team": 0, "radius": 10}, "rat": {"hp": 1}},
"waves": {"rats": {"spawn": "rat", "at": "grave", "total": 3}},
"encounters": {
  "raid": {"level": "keep", "groups": [{"spawn": "hero", "at": "stairs"}], "encounters": ["hall"], "win": "encounters_won"},
  "hall": {"zone": "hall", "waves": ["rats"], "win": "enemies_dead"}}}"###############;

const HALL: &str = "encounters.hall.zone";
const HERO: &str = r#"{"spawn": "hero", "at": "stairs"}"#;

#[track_caller]
fn warns(edits: &[(&str, &str)], expected: &[(&str, &str)]) -> Vec<Value> {
    warns_in(KEEP, edits, expected)
}

/// The same, with more keys in the level.
#[track_caller]
fn warns_with(keys: &str, edits: &[(&str, &str)], expected: &[(&str, &str)]) -> Vec<Value> {
    warns_in(&KEEP.replace("\"keep\": {", &format!("\"keep\": {{{keys},")), edits, expected)
}

#[test]
fn sound_levels_get_no_warning() {
    warns(&[], &[]);
    warns_in(include_str!("../../examples-c/content/crypt.json"), &[], &[]);
    warns_with(
        r#""markers": [{"name": "spare", "position": [48, 48]}], "zones": [{"name": "nook", "position": [48, 48], "radius": 9}]"#,
        &[],
        &[],
    );
    let stroll = r#"{"version": 1, "levels": {"yard": {"legend": {"@": {"marker": "stairs"}}, "rows": [".@"]}},
        "actors": {"hero": {"player": true}}, "encounters": {"walk": {"level": "yard", "groups": [HERO]}}}"#;
    warns_in(stroll, &[("HERO", HERO)], &[]);
    warns_in(
        stroll,
        &[("HERO]", &format!("{HERO}], \"win\": \"bosses_dead\""))],
        &[("encounters.walk.win", "no boss")],
    );
}

#[test]
fn what_is_inherited_is_judged_once_where_it_is_written_and_so_is_an_idle_template() {
    let rat = r#""rat": {"hp": 1}"#;
    let heir = r#""pest": {"template": true, "states": {"a": {}, "b": {}}}, "rat": {"extends": "pest"}"#;
    let found = warns(
        &[(rat, &heir.replace(r#""a": {}"#, r#""a": {"final": true}"#))],
        &[("actors.pest.states.b", "can't be reached")],
    );
    assert_eq!(found.len(), 1);
    warns(
        &[(rat, r#""rat": {}, "pest": {"template": true, "hpp": 1}"#)],
        &[("actors.pest", "nothing extends")],
    );
}

#[test]
fn a_boss_in_a_room_counts_for_the_encounter_that_lists_it() {
    let goal = ("encounters_won", "bosses_dead");
    warns(&[goal], &[("encounters.raid.win", "no boss")]);
    warns(&[goal, ("\"hp\": 1", "\"boss\": true")], &[]);
}

#[test]
fn a_marker_in_a_tile_is_named_at_its_character() {
    let torch = ("\"o\": \"pit\"", r#""o": {"tile": "pit", "marker": "torch"}"#);
    let expected = [("levels.keep.rows[1]", "\"torch\" at (336, 48) is inside a pit (the tile \"pit\")")];
    let place = |warnings: Vec<Value>| (warnings[0]["line"].clone(), warnings[0]["column"].clone());
    // The row is the file's eighth line. Four spaces, a quote and ten characters come before the marker.
    assert_eq!(place(warns(&[torch], &expected)), (8.into(), 16.into()));
    let escaped = [torch, ("\"x\": ", r#""\\": "wall", "x": "#), ("\"#..#1", r#""\\..#1"#)];
    assert_eq!(place(warns(&escaped, &expected)), (8.into(), 17.into()));
    let flipped = warns_with("\"y_up\": true", &[torch], &[("levels.keep.rows[1]", "at (336, 112)")]);
    assert_eq!(place(flipped), (8.into(), 16.into()));
    warns(&[("\"x\": \"crate\"", r#""x": {"tile": "crate", "marker": "loot"}"#)], &[]);
}

#[test]
fn a_marker_may_be_over_a_pit_if_only_flyers_spawn_there() {
    let over = ("{\"marker\": \"grave\"}", r#"{"marker": "grave", "tile": "pit"}"#);
    warns(&[over], &[("levels.keep.rows[1]", "inside a pit")]);
    warns(&[over, ("\"hp\": 1", "\"flyer\": true")], &[]);
}

#[test]
fn a_marker_in_a_shape_is_named() {
    // The bar reaches 14 from (320, 80) along the diagonal on which x and y rise together.
    let keys = r#""shapes": [{"position": [320, 80], "half_size": [14, 2], "angle": "45deg"}, {"position": [48, 48], "radius": 5}],
        "markers": [{"name": "m", "position": [328, 72]}, {"name": "m", "position": [328, 88]}, {"name": "m", "position": [51, 51]},
            {"name": "m", "position": [52, 52]}]"#;
    let inside = "inside a wall (a shape)";
    warns_with(keys, &[], &[("levels.keep.markers[1]", inside), ("levels.keep.markers[2]", inside)]);
}

#[test]
fn a_zone_needs_free_ground_in_one_of_its_parts() {
    let buried = r#"{"name": "vault", "position": [192, 16], "half_size": [100, 15]}"#;
    warns_with(&format!("\"zones\": [{buried}]"), &[], &[("levels.keep.zones[0]", "no free ground")]);
    warns_with(
        &format!(r#""zones": [{buried}, {{"name": "vault", "position": [48, 30], "radius": 9}}]"#),
        &[],
        &[],
    );
}

#[test]
fn a_place_must_be_in_the_level_that_it_is_used_in() {
    let declared = ("\"actors\"", "\"places\": {\"attic\": {}}, \"actors\"");
    let lacks = "the level \"keep\" has no marker or zone \"attic\"";
    warns(&[declared], &[("places.attic", "no encounter uses this place")]);
    warns(&[declared, ("\"at\": \"grave\"", "\"at\": \"attic\"")], &[("waves.rats.at", lacks)]);
    warns(
        &[declared, ("\"at\": \"stairs\"", "\"at\": \"attic\"")],
        &[("encounters.raid.groups[0].at", lacks)],
    );
    warns(&[declared, ("\"zone\": \"hall\", ", "\"zone\": \"attic\", ")], &[(HALL, "has no zone \"attic\"")]);
    let sequel =
        r#""next": "more"}, "more": {"groups": [{"spawn": "rat", "at": "attic"}], "win": "enemies_dead"}"#;
    warns(&[declared, ("_won\"}", &format!("_won\", {sequel}"))], &[("encounters.more.groups[0].at", lacks)]);
}

#[test]
fn an_encounter_that_names_places_needs_a_level() {
    let unused =
        ["tiles.wall", "tiles.pit", "tiles.crate", "levels.keep"].map(|field| (field, "no encounter uses"));
    warns(
        &[("\"level\": \"keep\", ", "")],
        &[&unused[..], &[("encounters.raid", "has no \"level\"")]].concat(),
    );
}

#[test]
fn a_group_with_no_place_must_not_start_in_a_wall() {
    warns(&[(HERO, "\"hero\"")], &[("encounters.raid.groups[0]", "starts at (0, 0), inside a wall")]);
    warns(&[(HERO, r#"{"spawn": "hero", "offset": [48, 48]}"#)], &[]);
}

#[test]
fn a_door_needs_a_zone_or_a_game_to_move_it() {
    // The hall ends at x = 256, and a door within 1 of it touches it.
    let door = |more: &str| format!(r#""doors": [{{"half_size": [2, 2], {more}}}]"#);
    let field = "levels.keep.doors[0]";
    warns_with(&door(r#""position": [259.5, 48]"#), &[], &[(field, "touches no zone")]);
    warns_with(&door(r#""position": [258.5, 48]"#), &[], &[]);
    warns_with(&door(r#""position": [259.5, 48], "manual": true"#), &[], &[]);
    warns_with(&door(r#""position": [259.5, 48], "zone": "hall""#), &[], &[]);
    warns_with(
        &door(r#""position": [259.5, 48], "zone": "grave""#),
        &[],
        &[(field, "which this level lacks")],
    );
    let stray = warns(&[("+..#\"", "+.+#\"")], &[("levels.keep.rows[2]", "the door at (336, 80)")]);
    assert_eq!((&stray[0]["line"], &stray[0]["column"]), (&9.into(), &16.into()));
}

#[test]
fn an_encounter_of_a_zone_must_be_listed_or_follow_one_that_is() {
    let unlisted =
        [("encounters.raid.win", "lists no \"encounters\""), ("encounters.hall", "needs a game to start it")];
    warns(&[("\"encounters\": [\"hall\"], ", "")], &unlisted);
    let again = r#""win": "enemies_dead", "next": "again"}, "again": {"zone": "hall", "win": "enemies_dead""#;
    warns(&[("\"win\": \"enemies_dead\"", again)], &[]);
}

#[test]
fn a_room_that_locks_must_hold_the_player() {
    let (top, west, east) = ("\"############\"", ("#..#1", "#...1"), ("g#.o", "g..o"));
    warns(
        &[west],
        &[(
            HALL,
            "walk out while its doors are shut, at (112, 48) in the level \"keep\", which is character 4 of rows[1]",
        )],
    );
    warns(&[east], &[(HALL, "character 9 of rows[1]")]);
    warns(&[(top, "\"#####.######\"")], &[(HALL, "character 6 of rows[0]")]);
    warns(&[("@.+", "@..")], &[(HALL, "character 4 of rows[2]")]);
    // An alcove leads nowhere, and a crate must be broken first.
    warns(&[("#..#1", "#.#.1")], &[]);
    warns(&[("#..#1", "#..x1")], &[]);
    warns(&[west, ("\"radius\": 10", "\"radius\": 17")], &[]);
    warns_with(r#""shapes": [{"position": [112, 48], "half_size": [1, 16]}]"#, &[west], &[]);
}

#[test]
fn a_pit_holds_a_walker_and_not_a_flyer() {
    let pit = ("#..#1", "#..o1");
    warns(&[pit], &[]);
    warns(&[pit, ("\"radius\": 10", "\"radius\": 10, \"flyer\": true")], &[(HALL, "walk out")]);
}

#[test]
fn a_room_must_be_within_the_players_reach() {
    let unreached = [(HALL, "can't walk to this zone")];
    warns(&[("@.+", "@#+")], &unreached);
    warns(&[("@.+", "@.x")], &[]);
    warns_with(r#""shapes": [{"position": [80, 80], "half_size": [16, 48]}]"#, &[], &unreached);
}

#[test]
fn those_who_must_die_for_the_doors_to_open_must_spawn_behind_them() {
    let outside = ("g#.o#\",\n    \"#@.+....+..#", ".#.o#\",\n    \"#@.+....+g.#");
    // While the room has a marker of that name, it uses no other.
    warns(&[("+..#\"", "+g.#\"")], &[]);
    warns(
        &[outside],
        &[("waves.rats.at", "spawns at (304, 80) in the level \"keep\", outside the zone \"hall\"")],
    );
    warns(&[outside, ("\"enemies_dead\"", "\"time_up\", \"seconds\": 9")], &[]);
    warns(&[outside, ("\"gate\"", "\"gate\", \"manual\": true")], &[]);
    warns(&[("#..#1", "#.#g1")], &[]);
}

#[test]
fn something_must_wake_a_sleeper() {
    let group = |at: &str| format!(r#"{HERO}, {{"spawn": "rat", "at": "{at}", "asleep": true}}"#);
    let (outside, inside) = (group("stairs"), group("grave"));
    let expected = [("encounters.raid.groups[1].asleep", "nothing but a hit can wake \"rat\"")];
    warns(&[(HERO, &outside)], &expected);
    warns(&[(HERO, &outside), ("\"hp\": 1", "\"wake_distance\": 50")], &[]);
    warns(&[(HERO, &inside)], &[]);
    warns(&[(HERO, &inside), ("\"actors\"", r#""places": {"hall": {"quiet": true}}, "actors""#)], &expected);
    warns(&[("\"hp\": 1", "\"asleep\": true")], &[("waves.rats", "after the player has come in")]);
    warns_in(
        STARTER,
        &[("\"spawn\": \"ogre\"", "\"spawn\": \"ogre\", \"asleep\": true")],
        &[("encounters.ogre_fight.groups[1].asleep", "in no zone")],
    );
}

#[test]
fn what_does_nothing_is_named() {
    warns(
        &[("\"x\": ", "\"?\": \"wall\", \"x\": ")],
        &[("levels.keep.legend.?", "no row has the character '?'")],
    );
    warns(&[("\"hp\": 5", "\"breaks_into\": \"pit\"")], &[("tiles.crate.breaks_into", "without \"hp\"")]);
    warns(
        &[("\"stairs\"}, \"g\"", "\"stairs\", \"shut\": true}, \"g\"")],
        &[("levels.keep.legend.@.shut", "without \"door\"")],
    );
    let rubble = ("\"tiles\": {", "\"tiles\": {\"rubble\": {}, ");
    warns(&[rubble], &[("tiles.rubble", "no encounter uses this tile")]);
    warns(&[rubble, ("\"hp\": 5", "\"hp\": 5, \"breaks_into\": \"rubble\"")], &[]);
}

#[test]
fn the_search_of_levels_stops_at_its_budget() {
    // Each of 2000 doors is tried against each of 2000 zones that it misses, at 256 pairs of edges of 8 steps a time.
    let ring = |radius: f64| -> Vec<[f64; 2]> {
        (0..16)
            .map(|corner| (f64::from(corner) * 22.5).to_radians())
            .map(|at| [radius * at.cos(), radius * at.sin()])
            .collect()
    };
    let zones = vec![json!({"name": "z", "corners": ring(100.0)}); 2000];
    let doors = vec![json!({"position": [95, 95], "corners": ring(4.0)}); 2000];
    let desk = Desk::with(&format!("\"levels\": {}", json!({"maze": {"zones": zones, "doors": doors}})));
    let verdict = desk.json(0, "check a.json");
    let (stop, rest) = verdict["warnings"].as_array().unwrap().split_first().unwrap();
    assert!(
        stop["field"] == "levels.maze" && stop["message"].as_str().unwrap().contains("too intricate"),
        "{stop}"
    );
    assert!(rest.len() <= 100_000_000 / (2000 * 256 * 8));
}
