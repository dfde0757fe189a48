//! `run` and `replay`: the autopilot, snapshots and recordings.

use stockade::*;

use crate::*;

/// The starter as a host starts it.
fn hosted(seed: u32) -> World {
    let def = content::world_def(STARTER.as_bytes()).unwrap();
    let mut world = World::new(&WorldDef { seed, ..def }).unwrap();
    let encounter = world.load_content(STARTER.as_bytes()).unwrap();
    world.start_encounter(encounter).unwrap();
    world
}

#[test]
fn a_file_with_its_own_autopilot_gets_no_command() {
    let (desk, mut world) = (Desk::new(), hosted(3));
    (0..200).for_each(|_| world.step().unwrap());
    let ran = desk.json(0, "run fight.json --seed 3 --ticks 200 --record r");
    assert_eq!((&ran["tick"], &ran["outcome"]), (&200.into(), &"running".into()));
    assert_eq!(ran["hash"], format!("{:016x}", world.hash()));
    assert_eq!(desk.json(0, "replay r")["commands"], 0);
}

#[test]
fn any_other_file_has_its_players_put_on_the_autopilot() {
    let desk = Desk::new();
    desk.write("a.json", STARTER.replace("\"autopilot\": true", "\"autopilot\": false"));
    let (own, given) = (desk.json(0, "run fight.json"), desk.json(0, "run a.json --record r"));
    assert_eq!(
        ["tick", "health", "outcome"].map(|key| &given[key]),
        ["tick", "health", "outcome"].map(|key| &own[key])
    );
    assert_eq!(desk.json(0, "replay r")["commands"], 1);
    desk.write("a.json", STARTER.replace("\"team\": 0", "\"team\": 0, \"motion\": \"host\""));
    assert!(desk.expect(0, "run a.json --ticks 1").err.contains("no player that the autopilot can move"));
}

#[test]
#[ignore = "needs the C examples: run `make test-cli`"]
fn the_boss_fight_ends_on_the_hash_of_the_c_example() {
    let desk = Desk::new();
    desk.write("boss.json", include_str!("../../examples-c/content/boss.json"));
    let ran = desk.expect(0, "run boss.json --seed 2");
    assert_eq!(ran.out.lines().last().unwrap(), desk.play_from_c("boss.json", 2));
}

#[test]
fn the_seed_and_the_encounter_are_the_files_unless_given() {
    let desk = Desk::with(r#""world": {"seed": 9}, "start": "two", "encounters": {"one": {}, "two": {}}"#);
    let (own, given) =
        (desk.json(0, "run a.json --ticks 0"), desk.json(0, "run a.json --ticks 0 --seed 4 --encounter one"));
    assert_eq!((&own["seed"], &own["encounter"]), (&9.into(), &"two".into()));
    assert_eq!((&given["seed"], &given["encounter"]), (&4.into(), &"one".into()));
    desk.refuses("run a.json --encounter twoo", "did you mean \"two\"?");
    Desk::with("").refuses("run a.json", "no encounter");
}

#[test]
fn a_resumed_run_ends_as_an_unbroken_one() {
    let desk = Desk::new();
    desk.expect(0, "run fight.json --seed 3 --ticks 100 --save s");
    assert_eq!(desk.json(0, "run --resume s --ticks 150 --save s")["tick"], 250);
    let whole = desk.json(0, "run fight.json --seed 3");
    assert_eq!(desk.json(0, "run --resume s --record r --save end"), whole);
    assert_eq!(desk.json(0, "run --resume end"), whole);
    let replayed = desk.json(0, "replay r");
    assert_eq!(replayed["first_tick"], 250);
    whole.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&replayed[key], value));
}

#[test]
fn a_games_snapshot_keeps_its_blob_and_gives_up_the_controls() {
    let (desk, mut world) = (Desk::new(), hosted(1));
    let actor = world.list_actors(1, ActorFlags::PLAYER).next().unwrap();
    world.drive_actors(&[ActorVector::new(actor, Vec2::X)]).unwrap();
    desk.write("s", world.save(b"score 7").unwrap());
    desk.expect(0, "run --resume s --ticks 5 --save s");
    let saved = fs::read(desk.path("s")).unwrap();
    assert_eq!(SnapshotInfo::read(&saved).unwrap().blob(&saved), b"score 7");
    world.restore(&saved).unwrap();
    assert_eq!(world.actor(actor).unwrap().steering.kind, SteeringKind::AUTOPILOT);
}

#[test]
fn a_games_recording_plays_its_commands_and_shows_its_obstacles() {
    let (desk, mut world) = (Desk::new(), hosted(1));
    world.start_recording(10).unwrap();
    let (position, half_size) = (Vec2::new(-300.0, 0.0), Vec2::new(80.0, 20.0));
    let wall = Terrain {
        kind: TerrainKind::PIECE,
        shape: ShapeKind::BOX,
        position,
        half_size,
        ..Terrain::default()
    };
    world.add_terrain(&[wall], &[]).unwrap();
    for _ in 0..30 {
        world.shift_origin(Vec2::new(1000.0, 0.0)).unwrap();
        world.step().unwrap();
    }
    desk.write("r", world.save_recording().unwrap());
    let replayed = desk.json(0, "replay r --html page");
    assert_eq!(
        (&replayed["hash"], &replayed["commands"]),
        (&format!("{:016x}", world.hash()).into(), &31.into())
    );
    // The room is in each of 11 frames, and does not move with the origin.
    let page = desk.read("page");
    assert!(page.contains("[-80,20]") && page.matches("[1,0,0,600,600]").count() == 11);
}

#[test]
fn a_damaged_or_mistaken_file_is_refused_and_makes_no_page() {
    let desk = Desk::new();
    desk.expect(0, "run fight.json --ticks 100 --save s --record r");
    desk.refuses("replay s", "snapshot");
    desk.refuses("run --resume r", "replay");
    let mut bytes = fs::read(desk.path("r")).unwrap();
    desk.write("cut", &bytes[..bytes.len() - 1]);
    *bytes.last_mut().unwrap() ^= 1;
    desk.write("bent", bytes);
    desk.refuses("replay cut --html page", "cut: error");
    desk.refuses("replay bent --html page", "bent: error");
    assert!(!desk.path("page").exists());
}

#[test]
fn a_whole_recording_that_plays_to_another_hash_is_refused() {
    let desk = Desk::new();
    desk.expect(0, "run fight.json --ticks 100 --record r");
    // The file ends with the last state hash, and bytes 8 to 16 are the checksum of all after them.
    let mut bytes = fs::read(desk.path("r")).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    let checksum = xxhash_rust::xxh3::xxh3_64(&bytes[16..]);
    bytes[8..16].copy_from_slice(&checksum.to_le_bytes());
    desk.write("r", bytes);
    desk.refuses("replay r", "by tick 100");
}

#[test]
fn the_page_of_a_large_fight_is_thinned_to_a_few_megabytes() {
    // At 20 frames a second, this is 2.4 million things, of at least 2 bytes each before base64.
    let desk = Desk::with(
        r#""world": {"tick_rate": 20}, "actors": {"post": {"motion": "host"}},
        "encounters": {"field": {"groups": [{"spawn": "post", "count": 3000, "max_distance": 5000}]}}"#,
    );
    desk.expect(0, "run a.json --ticks 800 --record r");
    desk.expect(0, "replay r --html page");
    assert!((1_000_000..3_000_000).contains(&desk.read("page").len()));
}

#[test]
fn a_player_who_rolls_plays_on_as_in_a_host_that_only_steps() {
    let file = r#"{"version": 1, "actors": {"post": {"boss": true}, "rogue": {"player": true, "team": 0,
        "steering": {"kind": "autopilot", "range": 100},
        "states": {"walk": {"seconds": 1, "next": "roll"}, "roll": {"steering": "forward", "seconds": 0.2, "next": "walk"}}}},
        "encounters": {"e": {"groups": ["rogue", {"spawn": "post", "offset": [200, 0]}], "autopilot": true}}}"#;
    let (desk, mut world) = (Desk::new(), World::new(&WorldDef::default()).unwrap());
    let encounter = world.load_content(file.as_bytes()).unwrap();
    world.start_encounter(encounter).unwrap();
    (0..200).for_each(|_| world.step().unwrap());
    desk.write("roll.json", file);
    assert_eq!(desk.json(0, "run roll.json --ticks 200")["hash"], format!("{:016x}", world.hash()));
}

#[test]
fn a_replay_that_an_older_revision_played_otherwise_fails_to_verify_and_can_still_be_watched() {
    let desk = Desk::new();
    desk.write("old", include_bytes!("../fixtures/release-1/whole-fight.replay"));
    desk.refuses("replay old", "revision 1");
    let played = desk.json(0, "replay old --html page");
    let last_tick = Replay::open(&std::fs::read(desk.path("old")).unwrap()).unwrap().info().last_tick;
    assert_eq!((&played["verified"], &played["tick"]), (&false.into(), &last_tick.into()));
    assert!(desk.read("page").contains("<script>"));
    desk.expect(0, "run fight.json --ticks 9 --record new");
    assert_eq!(desk.json(0, "replay new --html page")["verified"], true);
}
