//! Levels in content files: what they come to, and what is said of bad ones.

use super::*;

fn level(keys: &str) -> (World, Level) {
    let world =
        world_with(&format!(r#""levels": {{"l": {{{keys}}}}}, "encounters": {{"e": {{"level": "l"}}}}"#));
    let Ok(Definition::Level(level)) = world.definition(world.id(DefKind::LEVEL, "l")) else { panic!() };
    (world, level)
}

/// The one problem of a file, as its path and its message.
fn problem(sections: &str) -> (String, String) {
    let found =
        stockade::content::check(file(&format!(r#""tiles": {{"wall": {{}}}}, {sections}"#)).as_bytes(), None);
    let [only] = &found[..] else { panic!("{sections}: {found:?}") };
    (only.field.clone(), only.message.clone())
}

#[test]
fn rows_lie_on_the_grid_from_the_top_whichever_way_y_points() {
    for (y_up, y) in [(false, 205.0), (true, 225.0)] {
        let (world, level) = level(&format!(
            r#""rows": ["é█.", "   ", "..."], "legend": {{"█": {{"tile": "wall", "marker": "m"}}, "é": null}},
            "tile_size": [20, 10], "origin": [-100, 200], "y_up": {y_up}"#
        ));
        assert_eq!(
            world.list_terrain(TerrainKind::MARKER).map(|marker| marker.position).collect::<Vec<_>>(),
            [v(-70.0, y)]
        );
        let tile = world.tiles_at(&[v(-70.0, y)]).unwrap().next().unwrap();
        assert_eq!((world.name(tile.kind), tile.x, tile.position), (Ok("wall"), 1, v(-70.0, y)));
        assert_eq!((level.def.width, level.def.height, level.tiles.len()), (3, 3, 1));
    }
}

#[test]
fn each_block_of_a_doors_character_is_one_door_and_a_zone_covers_the_box_round_its_own() {
    for y_up in [false, true] {
        let (_, level) = level(&format!(
            r#""legend": {{"+": {{"door": "d"}}, "z": {{"zone": "z"}}}}, "y_up": {y_up}, "rows": ["++.+z", "++...", "z..+."]"#
        ));
        let sizes = |kind| {
            level
                .terrain
                .iter()
                .filter(|it| it.kind == kind)
                .map(|it| it.half_size / 16.0)
                .collect::<Vec<Vec2>>()
        };
        assert_eq!(
            (sizes(TerrainKind::DOOR), sizes(TerrainKind::ZONE)),
            (vec![v(2.0, 2.0), Vec2::ONE, Vec2::ONE], vec![v(5.0, 3.0)])
        );
    }
}

#[test]
fn a_file_can_say_all_that_a_row_of_terrain_can() {
    let (world, level) = level(
        r#""shapes": [{"position": [1, 2], "half_size": [3, 4], "angle": 5, "user": 6, "name": "n", "blocks": ["shots", "sight"]},
            {"radius": 7, "hp": 8}, {"radius": 9, "dps": 10}, {"corners": [[0, 0], [9, 0], [0, 9]]}],
        "doors": [{"name": "n", "zone": "n", "corners": [[0, 0], [3, 0], [0, 3]], "shut": true, "manual": true, "blocks": "walkers"}]"#,
    );
    let (name, solid) =
        (world.id(DefKind::PLACE, "n"), Terrain { blocks: BlockFlags::ALL, ..Terrain::default() });
    let polygon = Terrain { kind: TerrainKind::PIECE, shape: ShapeKind::POLYGON, corner_count: 3, ..solid };
    let flags = TerrainFlags::SHUT | TerrainFlags::MANUAL;
    let expected = [
        Terrain {
            angle: 5.0,
            user: 6,
            place: name,
            blocks: BlockFlags::SHOTS | BlockFlags::SIGHT,
            ..block(v(1.0, 2.0), v(3.0, 4.0))
        },
        Terrain { kind: TerrainKind::PROP, radius: 7.0, hp: 8.0, ..solid },
        Terrain { kind: TerrainKind::HAZARD, radius: 9.0, dps: 10.0, ..Terrain::default() },
        polygon,
        Terrain {
            kind: TerrainKind::DOOR,
            first_corner: 3,
            place: name,
            zone: name,
            flags,
            blocks: BlockFlags::WALKERS,
            ..polygon
        },
    ];
    assert_eq!((&level.terrain[..], level.corners[4]), (&expected[..], v(3.0, 0.0)));
}

#[test]
fn each_mistake_in_a_level_gets_one_message_at_its_place() {
    let long = format!(r#""rows": ["{}"]"#, ".".repeat(4097));
    let large = format!(r#""rows": [{}]"#, vec![format!("{:?}", ".".repeat(4096)); 1025].join(","));
    let cases = [
        (r#""rows": ["...", "..", "..."]"#, "rows[1]", "has 2 characters, and others have 3"),
        (r#""rows": ["..", "...", "..."]"#, "rows[0]", "has 2 characters, and others have 3"),
        (r#""rows": ["...", ".X.", "XXX"]"#, "rows[1]", "character 2 is 'X', which the legend lacks"),
        (r#""rows": ["...", ".\t."]"#, "rows[1]", r"character 2 is '\t'"),
        (r#""rows": ["...", 7]"#, "rows[1]", "expected text"),
        (r#""rows": "...""#, "rows", "expected a list of rows"),
        (&long, "rows", "4097 columns would pass the limit of 4096"),
        (&large, "rows", "would pass the limit of 4194304"),
        (r#""tile_size": 50000, "rows": ["..........."]"#, "rows", "too far"),
        (r#""legend": {"ab": "wall"}, "rows": ["ab"]"#, "legend.ab", "one character"),
        (r#""legend": {"w": "wal"}, "rows": ["w"]"#, "legend.w", "no tile is named \"wal\""),
        (r#""tile_size": 0"#, "tile_size", "expected 1.0 to 50000.0"),
        (r#""shapes": [{"position": [0, 0]}]"#, "shapes[0]", "just one of"),
        (r#""shapes": [{"radius": 1, "half_size": 1}]"#, "shapes[0]", "just one of"),
        (r#""shapes": [{"radios": 1}]"#, "shapes[0].radios", "unknown key"),
        (r#""shapes": [{"radius": -1}]"#, "shapes[0].radius", "got -1"),
        (r#""shapes": [{"radius": "big"}]"#, "shapes[0].radius", "expected a number"),
        (r#""shapes": [{"radius": 1, "hp": 0}]"#, "shapes[0].hp", "got 0"),
        (r#""shapes": [{"radius": 1, "blocks": []}]"#, "shapes[0].blocks", "at least one"),
        (r#""shapes": [{"radius": 1, "blocks": "walker"}]"#, "shapes[0].blocks", "unknown word"),
        (r#""shapes": [{"half_size": 1, "dps": 1}]"#, "shapes[0].dps", "must be a circle"),
        (r#""shapes": [{"corners": [[0, 0], [1, 1]]}]"#, "shapes[0].corners", "expected 3 to 16"),
        (r#""shapes": [{"corners": [[0, 0], [9, 0], [1, 1], [0, 9]]}]"#, "shapes[0].corners", "convex"),
        (r#""shapes": [{"corners": [[0, 0], [9, 0], 4]}]"#, "shapes[0].corners[2]", "expected [x, y]"),
        (r#""markers": [{"position": [0, 0]}]"#, "markers[0]", "needs \"name\""),
        (r#""markers": [{"name": ""}]"#, "markers[0].name", "1 to 255 bytes"),
        (r#""doors": [{"radius": 1, "zone": "hal"}]"#, "doors[0].zone", "no place is named"),
    ];
    for (keys, path, words) in cases {
        let (field, message) = problem(&format!(r#""levels": {{"l": {{{keys}}}}}"#));
        assert!(
            field == format!("levels.l.{path}") && message.contains(words),
            "{keys:.80}: {field}: {message}"
        );
    }
}

#[test]
fn an_encounter_is_refused_what_a_zone_rules_out() {
    let cases = [
        (r#""e": {"zone": "z", "room": "sealed"}"#, "e.zone", "can't have a room"),
        (
            r#""e": {"zone": "z", "encounters": ["f"]}, "f": {"zone": "z"}"#,
            "e.encounters",
            "can't start others",
        ),
        (r#""e": {"encounters": ["f"]}, "f": {}"#, "e.encounters[0]", "has no \"zone\""),
    ];
    for (encounters, path, words) in cases {
        let (field, message) =
            problem(&format!(r#""places": {{"z": {{}}}}, "encounters": {{{encounters}}}"#));
        assert!(field == format!("encounters.{path}") && message.contains(words), "{field}: {message}");
    }
}

#[test]
fn the_manuals_level_locks_its_room_and_is_won() {
    let page = include_str!("../../docs/levels.md");
    let example = page.split("```jsonc").nth(1).unwrap().split("```").next().unwrap();
    let mut world = World::new(&WorldDef::default()).unwrap();
    let start = world.load_content(example.as_bytes()).unwrap();
    world.start_encounter(start).unwrap();
    world.drive(world.hero(), v(100.0, 0.0));
    let events = world.run(1200);
    let counts = [EventKind::DOOR_SHUT, EventKind::DEATH, EventKind::DOOR_OPENED]
        .map(|kind| of_kind(&events, kind).len());
    assert_eq!((counts, world.info().outcome), ([1, 5, 1], OutcomeKind::WON));
}
