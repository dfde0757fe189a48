//! What `run`, `balance` and the data of the replay page say of levels. page.mjs looks at what the page draws.

use serde_json::json;

use crate::*;

/// Plays `a.json` for some ticks, and gives the data of its page.
fn page(desk: &Desk, ticks: u32) -> Value {
    desk.expect(0, &format!("run a.json --ticks {ticks} --record r"));
    desk.expect(0, "replay r --html page");
    let page = desk.read("page");
    let (_, data) = page.split_once("type=\"application/json\">").unwrap();
    serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap()
}

fn story(page: &Value) -> Vec<&str> {
    page["story"]["lines"].as_array().unwrap().iter().map(|line| line["text"].as_str().unwrap()).collect()
}

#[test]
fn the_story_tells_of_levels_zones_doors_and_rooms() {
    let desk = Desk::with(
        r#""actors": {"hero": {"player": true, "team": 0, "speed": 0, "radius": 5}, "rat": {"speed": 0}},
        "places": {"hall": {"teams": [1]}},
        "levels": {"attic": {}, "cellar": {"rows": ["1@r1+"], "legend": {
            "1": {"zone": "hall"}, "@": {"marker": "stairs"}, "r": {"marker": "nest"}, "+": {"door": "gate"}}}},
        "encounters": {
            "down": {"level": "cellar", "groups": [{"spawn": "hero", "at": "stairs"}, {"spawn": "rat", "at": "nest"}],
                "encounters": ["siege"], "win": "encounters_won", "next": "up"},
            "siege": {"zone": "hall", "win": "time_up", "seconds": 1},
            "up": {"level": "attic"}}"#,
    );
    let expected = [
        "the recording starts in the level cellar",
        "hero enters the zone hall",
        "the room siege starts",
        "the door gate shuts",
        "the room siege is won",
        "the door gate opens",
        "down is won",
        "the level attic is loaded",
        "up starts",
    ];
    assert_eq!(story(&page(&desk, 90)), expected);
}

#[test]
fn a_harmful_tile_is_blamed_by_its_name() {
    let desk = Desk::with(
        r#""actors": {"hero": {"player": true, "team": 0, "speed": 0, "hp": 10}}, "tiles": {"lava": {"dps": 20}},
        "levels": {"pool": {"legend": {"^": {"tile": "lava", "marker": "stairs"}}, "rows": ["^"]}},
        "encounters": {"dip": {"level": "pool", "groups": [{"spawn": "hero", "at": "stairs"}]}}"#,
    );
    let share = &desk.json(0, "balance a.json --runs 1")["damage_to_players"][0];
    assert_eq!(share["source"], "lava (tile)");
    assert_near(&share["per_run"], 10.0);
    assert!(desk.expect(0, "run a.json").out.contains("hero was killed by lava (tile).\n"));
    assert!(story(&page(&desk, 60)).contains(&"hero is killed by lava (tile)"));
}

#[test]
fn terrain_and_sleepers_that_stay_as_they_are_cost_no_frames() {
    // Either kind, counted in each of the 61 frames, would be over the budget of a million things.
    let shapes: Vec<Value> =
        (0..20_000).map(|at| json!({"position": [at % 200 * 50, at / 200 * 50], "radius": 9})).collect();
    let sleepers =
        json!({"spawn": "rat", "count": 20_000, "asleep": true, "offset": [-9000, 0], "max_distance": 5000});
    let desk = Desk::with(&format!(
        r#""world": {{"tick_rate": 20}}, "actors": {{"rat": {{}}}}, "levels": {{"wood": {{"shapes": {}}}}},
        "encounters": {{"walk": {{"level": "wood", "groups": [{sleepers}]}}}}"#,
        json!(shapes)
    ));
    let page = page(&desk, 60);
    assert_eq!(page["reel"]["ticks"], json!((0..=60).collect::<Vec<u32>>()));
    // Each thing is one track, of at most 12 bytes before base64.
    assert!(page["reel"]["tracks"].as_str().unwrap().len() <= 40_000 * 16);
}

#[test]
fn a_level_does_not_move_with_the_origin() {
    let desk = Desk::with(r#""levels": {"yard": {"origin": [64, 0], "rows": ["....", "...."]}}"#);
    let mut world = stockade::World::new(&Default::default()).unwrap();
    world.load_content(desk.read("a.json").as_bytes()).unwrap();
    world.load_level(world.find(stockade::DefKind::LEVEL, "yard").unwrap()).unwrap();
    world.start_recording(10).unwrap();
    for _ in 0..9 {
        world.shift_origin(stockade::Vec2::new(1000.1, 0.0)).unwrap();
        world.step().unwrap();
    }
    desk.write("r", world.save_recording().unwrap());
    desk.expect(0, "replay r --html page");
    let stage =
        r#"{"tick":0,"corner":[64.0,0.0],"tile":[32.0,32.0],"y_up":false,"box":[128.0,32.0,64.0,32.0]}"#;
    assert!(desk.read("page").contains(&format!("\"stages\":[{stage}]")));
}
