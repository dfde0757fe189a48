//! Zones, their doors, and the encounters that belong to them.

use super::*;

/// A porch and two rooms, each 160 wide. The doors' middles are at x = 112, 304 and 496, and y = 112.
const LEVEL: &str = r#"
    "levels": {"keep": {
        "legend": {"W": "wall", "@": {"marker": "start"}, "a": {"zone": "west"}, "b": {"zone": "east"},
            "1": {"door": "front"}, "2": {"door": "middle"}, "3": {"door": "back", "shut": true}},
        "rows": ["WWWWWWWWWWWWWWWW",
                 "W..Wa....Wb....W",
                 "W..W.....W.....W",
                 "W@.1.....2.....3",
                 "W..W.....W.....W",
                 "W..W....aW....bW",
                 "WWWWWWWWWWWWWWWW"]}}"#;
const PORCH: Vec2 = Vec2::new(48.0, 112.0);
const WEST: Vec2 = Vec2::new(200.0, 112.0);
const EAST: Vec2 = Vec2::new(400.0, 112.0);
const RATS: &str = r#""groups": [{"spawn": "rat", "count": 3}], "win": "enemies_dead""#;

/// The level, with an encounter in each room, and some more sections.
fn keep(west: &str, east: &str, more: &str) -> World {
    let main =
        r#""level": "keep", "groups": [{"spawn": "hero", "at": "start"}], "encounters": ["west", "east"]"#;
    world_with(&format!(
        r#"{LEVEL}, "encounters": {{"all": {{{main}, "win": "encounters_won"}},
            "west": {{"zone": "west", {west}}}, "east": {{"zone": "east", {east}}} {more}}}"#
    ))
}

fn shut(world: &World) -> [bool; 3] {
    ["front", "middle", "back"]
        .map(|name| world.list_place(world.id(DefKind::PLACE, name)).unwrap()[0].alive == 0)
        .map(|open| !open)
}

fn outcomes(world: &World) -> Vec<OutcomeKind> {
    world.list_zone_encounters().map(|run| run.outcome).collect()
}

/// The events that name a definition, each as its kind and that name.
fn story(world: &mut World, ticks: u32) -> Vec<(EventKind, String)> {
    let events = world
        .run(ticks)
        .into_iter()
        .filter(|event| !event.weapon.is_null() && event.kind != EventKind::SPAWNED);
    events.map(|event| (event.kind, world.name(event.weapon).unwrap().to_owned())).collect()
}

fn enter(world: &mut World, position: Vec2) {
    world.place(world.hero(), position);
    world.run(1);
}

#[test]
fn a_room_locks_behind_the_player_and_opens_when_its_own_enemies_are_dead() {
    let mut world = keep(RATS, RATS, "");
    let (hero, stranger) = (world.hero(), world.put("rat", v(80.0, 48.0)));
    assert_eq!((world.at(hero), shut(&world), world.run(5).len()), (PORCH, [false, false, true], 3));
    world.drive(hero, v(120.0, 0.0));
    // At 2 a tick its centre is in the zone after 40 ticks, and all of it is past the door after 45.
    assert_eq!(story(&mut world, 44), [(EventKind::ZONE_ENTERED, "west".into())]);
    let told = [
        (EventKind::ENCOUNTER_STARTED, "west"),
        (EventKind::DOOR_SHUT, "front"),
        (EventKind::DOOR_SHUT, "middle"),
    ];
    assert_eq!(story(&mut world, 2), told.map(|(kind, name)| (kind, name.into())));
    world.run(200);
    assert!((world.at(hero).x - 278.0).abs() < 0.5 && !sees(&world, WEST, EAST));
    assert_eq!(outcomes(&world), [OutcomeKind::RUNNING, OutcomeKind::WAITING]);

    let rats: Vec<Actor> = world.enemies().into_iter().filter(|rat| rat.id != stranger).collect();
    assert!(rats.len() == 3 && rats.iter().all(|rat| (138.0..=278.5).contains(&rat.position.x)), "{rats:?}");
    world.kill(&rats[1..]);
    assert_eq!(story(&mut world, 5), []);
    world.kill(&rats[..1]);
    let told = [
        (EventKind::ENCOUNTER_WON, "west"),
        (EventKind::DOOR_OPENED, "front"),
        (EventKind::DOOR_OPENED, "middle"),
    ];
    assert_eq!(story(&mut world, 1), told.map(|(kind, name)| (kind, name.into())));
    assert_eq!((world.at(stranger), world.info().outcome), (v(80.0, 48.0), OutcomeKind::RUNNING));

    world.run(60);
    assert_eq!(shut(&world), [false, true, true]);
    let rats: Vec<Actor> = world.enemies().into_iter().filter(|rat| rat.id != stranger).collect();
    world.kill(&rats);
    world.run(1);
    assert_eq!((shut(&world), world.info().outcome), ([false; 3], OutcomeKind::WON));
}

#[test]
fn two_rooms_run_at_once_with_one_wave_and_their_door_waits_for_both() {
    let content = r#""waves": ["rats"], "win": "enemies_dead""#;
    let mut world = keep(
        content,
        content,
        r#"}, "waves": {"rats": {"spawn": "rat", "count": 2, "total": 4, "interval": 0.1}"#,
    );
    world.put("hero", EAST);
    enter(&mut world, WEST);
    world.run(30);
    let (west, east): (Vec<Actor>, Vec<Actor>) =
        world.enemies().iter().partition(|rat| rat.position.x < 304.0);
    assert_eq!(world.list_zone_encounters().map(|run| run.actors).collect::<Vec<_>>(), [4, 4]);
    assert_eq!((west.len(), east.len(), shut(&world)), (4, 4, [true; 3]));
    world.kill(&east);
    world.run(2);
    assert_eq!(
        (outcomes(&world), shut(&world)),
        (vec![OutcomeKind::RUNNING, OutcomeKind::WON], [true, true, false])
    );
    world.kill(&west);
    world.run(2);
    assert_eq!(shut(&world), [false; 3]);
}

#[test]
fn offspring_keep_a_room_shut() {
    let more = r#"}, "actors": {"witch": {"emitters": ["hatch"]}, "egg": {"emitters": ["crack"]}},
        "emitters": {"hatch": {"weapon": "egg", "aim": "fixed", "interval": 99}, "crack": {"weapon": "rat", "aim": "fixed", "interval": 99}"#;
    let mut world = keep(r#""groups": ["witch"], "win": "enemies_dead""#, RATS, more);
    enter(&mut world, WEST);
    world.run(5);
    for left in [3, 2, 1] {
        assert_eq!((world.enemies().len(), outcomes(&world)[0]), (left, OutcomeKind::RUNNING));
        let eldest = world.enemies().into_iter().min_by_key(|actor| actor.id).unwrap();
        world.kill(&[eldest]);
        world.run(2);
    }
    assert_eq!(outcomes(&world)[0], OutcomeKind::WON);
}

#[test]
fn the_doors_stay_shut_from_one_encounter_to_its_next_in_the_same_room() {
    let more = format!(r#", "again": {{"zone": "west", {RATS}}}"#);
    let mut world = keep(&format!(r#"{RATS}, "next": "again""#), RATS, &more);
    enter(&mut world, WEST);
    world.kill(&world.enemies());
    assert_eq!(
        story(&mut world, 3),
        [(EventKind::ENCOUNTER_WON, "west".into()), (EventKind::ENCOUNTER_STARTED, "again".into())]
    );
    world.kill(&world.enemies());
    world.run(1);
    assert_eq!(shut(&world), [false, false, true]);
}

#[test]
fn a_room_that_is_lost_or_stopped_lets_go_of_its_doors_and_leaves_a_shut_one_shut() {
    let mut world = keep(RATS, &format!(r#"{RATS}, "lose": "time_up", "seconds": 1"#), "");
    enter(&mut world, EAST);
    world.run(59);
    assert_eq!(shut(&world), [false, true, true]);
    world.run(1);
    assert_eq!((outcomes(&world)[1], shut(&world)), (OutcomeKind::LOST, [false, false, true]));
    enter(&mut world, WEST);
    world.stop_zone_encounter(world.id(DefKind::ENCOUNTER, "west")).unwrap();
    assert_eq!(
        (outcomes(&world), shut(&world), world.enemies().len()),
        (vec![OutcomeKind::LOST], [false, false, true], 6)
    );
    world.start_encounter(world.id(DefKind::ENCOUNTER, "west")).unwrap();
    world.run(1);
    assert_eq!(shut(&world), [true; 3]);
    world.kill(&[world.actor(world.hero()).unwrap()]);
    world.run(1);
    assert_eq!((world.info().outcome, shut(&world)), (OutcomeKind::LOST, [false, false, true]));
}

#[test]
fn a_sleeping_group_waits_in_its_room_and_one_that_strayed_is_brought_back() {
    let mut world =
        keep(r#""groups": [{"spawn": "rat", "count": 3, "asleep": true}], "win": "enemies_dead""#, RATS, "");
    let rats = world.enemies();
    world.run(30);
    assert!(
        rats.len() == 3 && world.enemies() == rats && rats.iter().all(|rat| rat.flags == ActorFlags::ASLEEP)
    );
    world.push_actors(&[ActorVector::new(rats[0].id, Vec2::ZERO)]).unwrap();
    world.place(rats[0].id, PORCH);
    enter(&mut world, WEST);
    assert!(
        world.enemies().iter().all(|rat| rat.flags.is_empty() && (128.0..288.0).contains(&rat.position.x))
    );
}

#[test]
fn a_door_belongs_to_the_zone_that_it_names_and_a_manual_one_to_the_host() {
    let mut world = keep(RATS, RATS, "");
    let door = |position| Terrain { kind: TerrainKind::DOOR, ..block(position, v(16.0, 16.0)) };
    let rows = [
        Terrain { zone: world.id(DefKind::PLACE, "west"), ..door(v(9000.0, 0.0)) },
        Terrain { zone: world.id(DefKind::PLACE, "east"), ..door(v(200.0, 16.0)) },
        Terrain { flags: TerrainFlags::MANUAL, ..door(v(232.0, 16.0)) },
        door(v(264.0, 14.0)),
    ];
    let doors = world.add_terrain(&rows, &[]).unwrap().to_vec();
    let alive =
        |world: &World| doors.iter().map(|door| world.terrain(*door).unwrap().alive).collect::<Vec<u32>>();
    enter(&mut world, WEST);
    assert_eq!(alive(&world), [1, 0, 0, 0]);
    world.set_doors(&doors[..1], false).unwrap();
    world.set_doors(&doors[2..3], true).unwrap();
    assert_eq!(story(&mut world, 0), []);
    assert_eq!(alive(&world), [0, 0, 1, 0]);
    let wall = world.add_terrain(&[block(v(0.0, 900.0), Vec2::ONE)], &[]).unwrap()[0];
    assert_eq!(world.set_doors(&[doors[0], wall], true).unwrap_err().row(), Some(1));
    assert_eq!(alive(&world), [0, 0, 1, 0]);
}

#[test]
fn a_zone_of_several_parts_is_entered_and_left_once_by_players_and_by_the_teams_that_it_watches() {
    let mut world = world_with(
        r#""places": {"yard": {"teams": [1]}}, "actors": {"elk": {"team": 2}},
        "levels": {"field": {"zones": [{"name": "yard", "position": [50, 0], "half_size": 50},
            {"name": "yard", "position": [100, 0], "corners": [[0, -50], [0, 50], [100, 0]]}, {"name": "pond", "position": [300, 0], "radius": 20}]}},
        "encounters": {"walk": {"level": "field"}}"#,
    );
    let (hero, rat) = (world.put("hero", v(-9.0, 0.0)), world.put("rat", v(50.0, 40.0)));
    world.put("elk", v(20.0, -40.0));
    world.drive(hero, v(120.0, 0.0));
    world.run(0);
    let mut events = world.run(200);
    world.remove_actors(&[rat]).unwrap();
    events.extend(world.run(1));
    let told: Vec<_> = events
        .iter()
        .map(|event| {
            (
                event.tick,
                event.kind == EventKind::ZONE_ENTERED,
                event.target,
                world.name(event.weapon).unwrap(),
            )
        })
        .collect();
    let passes = |x: u64| (x + 10) / 2;
    let expected = [
        (1, true, rat, "yard"),
        (passes(0), true, hero, "yard"),
        (passes(200), false, hero, "yard"),
        (passes(280), true, hero, "pond"),
        (passes(320), false, hero, "pond"),
        (201, false, rat, "yard"),
    ];
    assert_eq!(told, expected);
}

#[test]
fn stairs_lead_to_the_next_level_which_keeps_only_the_players_and_the_hosts_terrain() {
    let more = r#", "cellar": {"level": "cellar", "groups": [{"spawn": "hero", "at": "start"}]}},
        "start": "all", "places": {"start": {}"#;
    let mut world = world_with(
        r#""levels": {"cellar": {"tile_size": 10, "legend": {"W": "wall", "@": {"marker": "start"}}, "rows": ["W....@"]}}"#,
    );
    let content = format!(
        r#"{LEVEL}, "encounters": {{"all": {{"level": "keep", "groups": [{{"spawn": "hero", "at": "start"}}, {{"spawn": "rat", "at": "west"}}], "encounters": ["stairs"]}},
            "stairs": {{"zone": "east", "win": "enemies_dead", "next": "cellar"}} {more}}}"#
    );
    let start = world.load_content(file(&content).as_bytes()).unwrap();
    world.start_encounter(start).unwrap();
    let (hero, own) = (world.hero(), world.add_terrain(&[block(v(0.0, 900.0), Vec2::ONE)], &[]).unwrap()[0]);
    enter(&mut world, EAST);
    let events = world.run(1);
    assert_eq!(world.name(of_kind(&events, EventKind::LEVEL_LOADED)[0].weapon), Ok("cellar"));
    assert_eq!(
        (of_kind(&events, EventKind::REMOVED).len(), of_kind(&events, EventKind::ZONE_LEFT).len()),
        (1, 1)
    );
    assert_eq!((world.at(hero), world.info().actors, world.info().terrain), (v(55.0, 5.0), 1, 2));
    assert!(world.terrain(own).is_ok() && outcomes(&world).is_empty() && sees(&world, PORCH + 20.0, EAST));
}

#[test]
fn a_levels_hazard_zone_outlasts_a_cull_and_goes_with_the_level() {
    let mut world = world_with(
        r#""levels": {"l": {"shapes": [{"radius": 9, "dps": 1}]}}, "encounters": {"e": {"level": "l"}}"#,
    );
    assert_eq!((world.cull_terrain(), world.info().terrain), (Ok(0), 1));
    world.load_level(DefId::default()).unwrap();
    assert_eq!((world.info().terrain, world.level_info().level), (0, DefId::default()));
}

fn is_in_west(actor: &Actor) -> bool {
    (128.0..288.0).contains(&actor.position.x) && (32.0..192.0).contains(&actor.position.y)
}

#[test]
fn a_rooms_group_stays_in_it_however_far_it_is_scattered() {
    for more in [r#""max_distance": 150"#, r#""max_distance": 150, "asleep": true"#, r#""offset": [0, 400]"#]
    {
        let mut world = keep(&format!(r#""groups": [{{"spawn": "rat", "count": 12, {more}}}]"#), RATS, "");
        enter(&mut world, WEST);
        assert_eq!(world.enemies().into_iter().filter(is_in_west).count(), 12, "{more}");
    }
    let mut world = keep(r#""groups": [{"spawn": "rat", "at": "start"}]"#, RATS, "");
    enter(&mut world, WEST);
    assert_eq!(world.enemies()[0].position, PORCH);
}

#[test]
fn a_room_with_no_boss_is_won_when_its_enemies_are_dead() {
    let mut world = keep(r#""groups": ["rat"]"#, r#""groups": []"#, "");
    enter(&mut world, WEST);
    world.run(5);
    assert_eq!(outcomes(&world)[0], OutcomeKind::RUNNING);
    world.kill(&world.enemies());
    enter(&mut world, EAST);
    world.run(1);
    assert_eq!(outcomes(&world), [OutcomeKind::WON; 2]);
}

#[test]
fn kept_doors_outlast_their_encounter_until_the_host_or_the_next_room_opens_them() {
    let mut world = keep(&format!(r#"{RATS}, "keep_room": true"#), RATS, "");
    enter(&mut world, WEST);
    world.kill(&world.enemies());
    world.run(1);
    world.stop_zone_encounter(world.id(DefKind::ENCOUNTER, "west")).unwrap();
    assert_eq!(shut(&world), [true; 3]);
    enter(&mut world, EAST);
    world.kill(&world.enemies());
    world.run(1);
    assert_eq!(shut(&world), [true, false, false]);
    let front = world.list_place(world.id(DefKind::PLACE, "front")).unwrap()[0].id;
    world.set_doors(&[front], false).unwrap();
    assert_eq!(shut(&world), [false; 3]);
}

#[test]
fn a_room_that_is_started_again_has_one_set_of_actors() {
    let mut world = keep(r#""groups": [{"spawn": "rat", "count": 3, "asleep": true}]"#, RATS, "");
    let west = world.id(DefKind::ENCOUNTER, "west");
    for position in [PORCH, WEST, PORCH] {
        enter(&mut world, position);
        world.stop_zone_encounter(west).unwrap();
        world.start_encounter(west).unwrap();
        assert_eq!(world.enemies().len(), 3);
    }
}
