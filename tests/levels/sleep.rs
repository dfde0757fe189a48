//! Sleepers do nothing, and what wakes them.

use super::*;

fn den(more: &str) -> World {
    world_with(&format!(
        r#""actors": {{"guard": {{"asleep": true, "hp": 100, "steering": "chase", "contact_damage": 1, "emitters": ["gun"] {more}}}}},
        "emitters": {{"gun": {{"weapon": "bolt", "aim": "nearest"}}}}, "places": {{"library": {{"quiet": true}}}},
        "levels": {{"l": {{"zones": [{{"name": "hall", "position": [5000, 0], "half_size": 200}},
            {{"name": "library", "position": [9000, 0], "half_size": 200}}]}}}}, "encounters": {{"e": {{"level": "l"}}}}"#
    ))
}

fn woken(world: &mut World, ticks: u32) -> Vec<ActorId> {
    of_kind(&world.run(ticks), EventKind::WOKE).iter().map(|event| event.target).collect()
}

#[test]
fn a_sleeper_neither_moves_nor_fires_nor_bites_and_a_query_still_finds_it() {
    let mut world = den("");
    let (_, guard) = (world.put("hero", Vec2::ZERO), world.put("guard", v(15.0, 0.0)));
    world.run(0);
    assert_eq!((world.run(120), world.at(guard)), (vec![], v(15.0, 0.0)));
    let mut found = Vec::new();
    world.query(&[Query { teams: 2, ..Query::default() }], &mut found).unwrap();
    assert_eq!(found[0].actor, guard);
    world.change_actors(&[Actor { id: guard, fields: Fields::FLAGS, ..Actor::default() }]).unwrap();
    assert_eq!(of_kind(&world.run(1), EventKind::FIRED).len(), 1);
}

#[test]
fn a_player_wakes_it_at_just_its_wake_distance() {
    let mut world = den(r#", "wake_distance": 300"#);
    let (hero, near) = (world.put("hero", Vec2::ZERO), world.put("guard", v(401.0, 0.0)));
    world.put("guard", v(0.0, 900.0));
    world.put("rat", v(401.0, 50.0));
    world.drive(hero, v(120.0, 0.0));
    assert_eq!((woken(&mut world, 50), woken(&mut world, 1)), (vec![], vec![near]));
}

#[test]
fn a_player_who_enters_a_zone_wakes_those_in_it_unless_it_is_quiet() {
    let mut world = den("");
    let [hero, inside, ..] = [("hero", 0.0), ("guard", 5190.0), ("guard", 5205.0), ("guard", 9100.0)]
        .map(|(name, x)| world.put(name, v(x, 0.0)));
    world.place(hero, v(9000.0, 0.0));
    assert_eq!(woken(&mut world, 1), []);
    world.place(hero, v(4900.0, 0.0));
    assert_eq!(woken(&mut world, 1), [inside]);
}

#[test]
fn shots_find_and_wake_sleepers_as_rows_move_and_sleepers_do() {
    let mut world = den("");
    let rats: Vec<ActorId> = (0..20).map(|index| world.put("rat", v(-900.0, 30.0 * index as f32))).collect();
    let guards: Vec<ActorId> =
        (0..40).map(|index| world.put("guard", v(100.0, 30.0 * index as f32))).collect();
    for (index, rat) in rats.iter().enumerate() {
        // Each removal moves the last sleeper into another row.
        world.remove_actors(&[*rat]).unwrap();
        let (guard, spot) = (
            guards[39 - index],
            v(100.0, if index % 2 == 0 { 30.0 * (39 - index) as f32 } else { -30.0 * index as f32 }),
        );
        if world.at(guard) != spot {
            world.run(1);
            world.place(guard, spot);
        }
        world.shoot(spot - v(50.0, 0.0), Vec2::X);
        assert_eq!((woken(&mut world, 5), world.actor(guard).unwrap().hp), (vec![guard], 90.0));
    }
}

#[test]
fn one_that_is_put_to_sleep_stops_at_once_and_is_drawn_still() {
    let mut world = den("");
    let rat = world.put("rat", Vec2::ZERO);
    world.drive(rat, v(100.0, 0.0));
    world.run(30);
    world
        .change_actors(&[Actor {
            id: rat,
            fields: Fields::FLAGS,
            flags: ActorFlags::ASLEEP,
            ..Actor::default()
        }])
        .unwrap();
    let spot = world.at(rat);
    world.run(30);
    let mut drawn = Vec::new();
    world.render(0.5, LayerFlags::ACTORS, None, |row| drawn.push(row.position)).unwrap();
    assert_eq!(drawn, [spot]);
}
