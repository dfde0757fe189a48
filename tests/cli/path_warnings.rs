//! The warnings that only a file with paths on gets.

use serde_json::json;

use crate::warnings::warns_in;
use crate::*;

/// Expects a warning of these words, or none, for a level in a world with these settings.
#[track_caller]
fn warns(world: Value, level: &Value, words: Option<&str>) {
    let file = json!({"version": 1, "world": world, "levels": {"road": level}});
    warns_in(&file.to_string(), &[], &Vec::from_iter(words.map(|words| ("levels.road", words))));
}

fn road(tiles: usize) -> Value {
    json!({"rows": [".".repeat(tiles)]})
}

#[test]
fn a_level_whose_ends_are_beyond_the_reach_is_told_the_reach_to_set() {
    // The ends of 513 cells are 512 apart.
    warns(json!({"paths": true}), &road(513), None);
    let words = "514 cells across, and paths go only 512 from a target: set \"path_reach\": 514 in \"world\"";
    warns(json!({"paths": true}), &road(514), Some(words));
    warns(json!({"paths": true, "path_reach": 514}), &road(514), None);
    warns(
        json!({"paths": true, "path_reach": 20}),
        &json!({"rows": vec!["."; 30]}),
        Some("\"path_reach\": 30"),
    );
    warns(json!({"path_reach": 20}), &road(514), None);
}

#[test]
fn the_reach_is_counted_in_cells_and_covers_shapes() {
    warns(json!({"paths": true, "path_cell": 16}), &road(300), Some("set \"path_reach\": 600"));
    warns(json!({"paths": true, "path_cell": 64}), &road(1000), None);
    let oblong = json!({"tile_size": [30, 10], "rows": [".".repeat(200)]});
    warns(json!({"paths": true}), &oblong, Some("set \"path_reach\": 600"));
    let fence = json!({"shapes": [{"half_size": [300 * 32, 10]}]});
    warns(json!({"paths": true}), &fence, Some("set \"path_reach\": 600"));
}

#[test]
fn a_level_beyond_the_greatest_reach_is_told_to_use_larger_cells() {
    warns(json!({"paths": true}), &road(2049), Some("set \"path_reach\": 2048"));
    warns(json!({"paths": true}), &road(3000), Some("set \"path_cell\": 64 and \"path_reach\": 1500"));
    warns(json!({"paths": true, "path_cell": 64, "path_reach": 1500}), &road(3000), None);
}

#[test]
fn a_wave_that_is_walled_off_from_the_player_never_spawns() {
    const ISLAND: &str = r########"{"version": 1, "world": {"paths": true},
    "tiles": {"pit": {"blocks": "walkers"}},
    "levels": {"isle": {"legend": {"o": "pit", "@": {"marker": "stairs"}, "g": {"marker": "grave"}},
        "rows": ["....ooo", "@...ogo", "....ooo"]}},
    "actors": {"hero": {"player": true, "team": 0}, "rat": {"hp": 1}},
    "waves": {"rats": {"spawn": "rat", "at": "grave", "total": 1}},
    "encounters": {"raid": {"level": "isle", "groups": [{"spawn": "hero", "at": "stairs"}], "waves": ["rats"],
        "win": "enemies_dead"}}}"########;
    let spawns = |edits: &[(&str, &str)]| {
        let text = edits.iter().fold(ISLAND.to_owned(), |text, (old, new)| text.replacen(old, new, 1));
        let mut world =
            stockade::World::new(&stockade::content::world_def(text.as_bytes()).unwrap()).unwrap();
        let raid = world.load_content(text.as_bytes()).unwrap();
        world.start_encounter(raid).unwrap();
        (0..120).for_each(|_| world.step().unwrap());
        world.info().actors == 2
    };
    warns_in(ISLAND, &[], &[("waves.rats.at", "no way leads from \"grave\" to the player's start")]);
    assert!(!spawns(&[]));
    for edit in [
        ("\"paths\": true", "\"paths\": false"),
        ("\"hp\": 1", "\"paths\": false"),
        ("\"hp\": 1", "\"flyer\": true"),
        ("@...ogo", "@....go"),
        ("@...ogo", "@..gogo"),
    ] {
        warns_in(ISLAND, &[edit], &[]);
        assert!(spawns(&[edit]), "{edit:?}");
    }
}

#[test]
fn the_fights_that_show_paths_get_no_warning() {
    warns_in(include_str!("../../examples-c/content/maze.json"), &[], &[]);
    warns_in(include_str!("../cross/paths.json"), &[], &[]);
}
