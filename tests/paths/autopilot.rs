//! The autopilot finds its way.

use crate::scene::*;

const PLAYER: &str = r#"
    "emitters": {"bow": {"weapon": "arrow", "aim": "nearest", "interval": 0.2}}, "projectiles": {"arrow": {"damage": 5}},
    "actors": {"bot": {"player": true, "team": 0, "hp": 1000, "agility": 8, "steering": "autopilot", "emitters": ["bow"]}}"#;

const WARREN: &str = "
    ####################
    #b..#......#.......#
    #...#.####.#.#####.#
    #...#.#c.#.#.#...#.#
    #.....#....#...#.#.#
    ###########..###e#.#
    #..u.######.######.#
    #....######........#
    ####################";

fn warren() -> (World, ActorId) {
    let mut world =
        level(&WARREN.replace("#.....#....#...", "#.....#........").replace("#..###e", "#.####e"));
    world.load(PLAYER);
    let bot = world.put("bot", spot(WARREN, "b"));
    (world, bot)
}

#[test]
fn it_finds_an_enemy_behind_walls_and_passes_over_one_that_it_cannot_reach() {
    let (mut world, _) = warren();
    let [reachable, walled_in] = ["e", "u"].map(|letter| world.put("post", spot(WARREN, letter)));
    world.run(20 * 60);
    assert!(world.actor(reachable).is_err() && world.actor(walled_in).is_ok());
}

#[test]
fn it_fetches_a_pickup_round_a_corner_and_leaves_one_that_it_cannot_reach() {
    let (mut world, bot) = warren();
    let archetype = world.find(DefKind::PICKUP, "coin").unwrap();
    for position in [tile(7, 1), spot(WARREN, "u")] {
        world.spawn_pickups(&[PickupSpawn { archetype, position, ..PickupSpawn::default() }]).unwrap();
    }
    world.walk(bot, tile(7, 1), 5.0);
    world.run(60);
    assert_eq!(world.info().pickups, 1);
}

#[test]
fn it_clears_a_level_of_rooms_that_lock() {
    let text = include_str!("../../examples-c/content/crypt.json");
    let mut world =
        World::new(&WorldDef { flags: WorldFlags::PATHS, ..content::world_def(text.as_bytes()).unwrap() })
            .unwrap();
    let start = world.load_content(text.as_bytes()).unwrap();
    world.start_encounter(start).unwrap();
    world.set_event_mask(0);
    let (id, steering) =
        (world.hero(), Steering { kind: SteeringKind::AUTOPILOT, range: 100.0, ..Steering::default() });
    let fields = Fields::STEERING | Fields::FLAGS;
    world
        .change_actors(&[Actor {
            id,
            fields,
            steering,
            flags: ActorFlags::PLAYER | ActorFlags::INVULNERABLE,
            ..Actor::default()
        }])
        .unwrap();
    world.run(90 * 60);
    assert_eq!(world.info().outcome, OutcomeKind::WON, "{}", world.at(id));
}

#[test]
fn it_comes_far_enough_through_a_door_to_shoot() {
    for (from, to) in across_the_door() {
        let mut world = level(TWO_ROOMS);
        world.load(&PLAYER.replace(r#""agility": 8, "#, ""));
        let (_, enemy) = (world.put("bot", from), world.put("post", to));
        world.run(10 * 60);
        assert!(world.actor(enemy).is_err(), "{from} {to}");
    }
}
