//! Waves, summons and drops appear only where a player can be reached.

use crate::scene::*;

/// The player's room, a room that is shut off, and solid rock.
const ROOMS: &str = "
    #####################
    #.......#.....#######
    #.......#.....#######
    #...@...d..s..###k###
    #.......#.....#######
    #.......#.....#######
    #####################";

fn rooms() -> (World, TerrainId) {
    let mut world = level(&ROOMS.replace('k', "#"));
    let door = world.door(spot(ROOMS, "d"));
    world.set_doors(&[door], true).unwrap();
    (world, door)
}

fn is_at_home(at: &Vec2) -> bool {
    at.cmpgt(v(TILE, TILE)).all() && at.cmplt(v(8.0, 6.0) * TILE).all()
}

fn start_wave(world: &mut World, keys: &str) {
    world.load(&format!(r#""waves": {{"wave": {{"interval": 0.1, "total": 40, "count": 4, {keys}}}}}"#));
    world.start_wave(world.find(DefKind::WAVE, "wave").unwrap()).unwrap();
}

#[test]
fn a_wave_spawns_only_where_there_is_a_way_to_a_player() {
    let (mut world, _) = rooms();
    start_wave(&mut world, r#""spawn": "post", "distance": 60, "depth": 250"#);
    world.run(120);
    assert!(world.enemies().len() == 40 && world.enemies().iter().all(is_at_home), "{:?}", world.enemies());
}

#[test]
fn a_wave_with_no_such_spot_waits_until_a_door_opens() {
    let (mut world, door) = rooms();
    start_wave(&mut world, r#""spawn": "post", "distance": 200, "depth": 80"#);
    world.run(60);
    assert_eq!(world.enemies(), []);
    world.set_doors(&[door], false).unwrap();
    world.run(6);
    assert!(
        !world.enemies().is_empty()
            && world.enemies().iter().all(|at| at.x > 9.0 * TILE && at.x < 14.0 * TILE)
    );
}

#[test]
fn a_wave_goes_by_the_size_of_its_actors_and_by_their_opting_out() {
    for (archetype, spawns) in [("ogre", false), ("rat", true), ("mole", true)] {
        let (mut world, door) = rooms();
        world.set_doors(&[door], archetype == "mole").unwrap();
        start_wave(&mut world, &format!(r#""spawn": "{archetype}", "distance": 200, "depth": 80"#));
        world.run(30);
        assert_eq!(!world.enemies().is_empty(), spawns, "{archetype}");
    }
}

#[test]
fn a_wave_of_flyers_spawns_at_its_marker_over_a_pit_and_one_of_walkers_does_not() {
    for (archetype, count) in [("bat", 4), ("rat", 0)] {
        let mut world = level(&ROOMS.replace('d', "o"));
        let name = world.define("nest", PlaceDef::default()).unwrap();
        world.add(Terrain {
            kind: TerrainKind::MARKER,
            place: name,
            position: spot(ROOMS, "d"),
            ..Terrain::default()
        });
        start_wave(&mut world, &format!(r#""spawn": "{archetype}", "at": "nest""#));
        world.run(1);
        assert_eq!(world.enemies().len(), count, "{archetype}");
    }
}

#[test]
fn a_summoner_calls_up_nobody_who_could_not_reach_a_player() {
    let summoned = |flyer: bool, at: Vec2, picture: &str| {
        let mut world = level(picture);
        world.load(&format!(
            r#""emitters": {{"call": {{"weapon": "post", "aim": "fixed", "count": 3, "interval": 10}}}},
            "actors": {{"witch": {{"flyer": {flyer}, "motion": "host", "emitters": ["call"]}}}}"#
        ));
        world.put("witch", at);
        world.run(1);
        world.enemies().split_off(1)
    };
    assert_eq!(summoned(false, tile(6, 3), ROOMS), [tile(6, 3); 3]);
    assert_eq!(summoned(false, spot(ROOMS, "s"), &ROOMS.replace('d', "#")), []);
    // One that hovers over a pit puts them down on the player's side of it.
    let over_a_pit = summoned(true, spot(ROOMS, "d") + v(10.0, 0.0), &ROOMS.replace('d', "o"));
    assert!(over_a_pit.len() == 3 && over_a_pit.iter().all(is_at_home), "{over_a_pit:?}");
}

#[test]
fn a_drop_lands_at_the_nearest_point_that_a_player_can_get_to() {
    let beside_the_door = v(8.0 * TILE - 10.0, spot(ROOMS, "d").y);
    for (at, wanted) in
        [(tile(6, 5), tile(6, 5)), (spot(ROOMS, "s"), beside_the_door), (spot(ROOMS, "k"), beside_the_door)]
    {
        let (mut world, _) = rooms();
        world.load(r#""actors": {"ghost": {"motion": "host", "drops": "coin"}}"#);
        let target = world.put("ghost", at);
        world.damage_actors(&[Damage { target, amount: 99.0, ..Damage::default() }]).unwrap();
        world.run(1);
        let mut drops = Vec::new();
        world.render(1.0, LayerFlags::PICKUPS, None, |row| drops.push(row.position)).unwrap();
        assert!(drops.len() == 1 && drops[0].distance(wanted) < 0.5, "{at}: {drops:?}");
    }
}

#[test]
fn a_player_in_a_tight_corridor_draws_no_big_actor_into_the_sealed_room_beside_it() {
    let mut world = level("######### #...@...# ######### #.......# #.......# #.......# #########");
    start_wave(&mut world, r#""spawn": "ogre", "distance": 60, "depth": 100"#);
    world.run(30);
    assert_eq!(world.enemies(), []);
}
