//! Groups and waves at markers and in zones.

use super::*;

/// Three nests, and a zone of 320 by 64 whose left half is wall.
fn spawned(encounter: &str, wave: &str) -> Vec<Vec2> {
    let mut world = world_with(&format!(
        r#""levels": {{"l": {{"legend": {{"W": "wall", "n": {{"marker": "nest"}}, "z": {{"tile": "wall", "zone": "den"}}, "y": {{"zone": "den"}}}},
            "rows": ["zWWWW.....", "WWWWW.....", "..........", "n.n.n....."],
            "zones": [{{"name": "den", "position": [160, 32], "half_size": [160, 32]}}, {{"name": "rock", "position": [80, 32], "radius": 20}}]}}}},
        "places": {{"nowhere": {{}}}}, "waves": {{"w": {{"spawn": "rat", {wave}}}}}, "encounters": {{"e": {{"level": "l", {encounter}}}}}"#
    ));
    of_kind(&world.run(1), EventKind::SPAWNED).iter().map(|event| event.position).collect()
}

fn group(keys: &str) -> Vec<Vec2> {
    spawned(&format!(r#""groups": [{{"spawn": "rat", {keys}}}]"#), r#""count": 1"#)
}

fn wave(at: &str) -> Vec<Vec2> {
    spawned(r#""waves": ["w"]"#, &format!(r#""count": 200, "at": "{at}""#))
}

const NESTS: [Vec2; 3] = [Vec2::new(16.0, 112.0), Vec2::new(80.0, 112.0), Vec2::new(144.0, 112.0)];

#[test]
fn a_group_takes_its_markers_in_turn_or_has_its_count_at_each() {
    assert_eq!(group(r#""at": "nest", "count": 4"#), [NESTS[0], NESTS[1], NESTS[2], NESTS[0]]);
    assert_eq!(group(r#""at": "nest", "count": 2, "at_each": true"#), NESTS.repeat(2));
    assert_eq!(group(r#""at": "nest", "offset": [1, 2]"#), [NESTS[0] + v(1.0, 2.0)]);
    assert_eq!(group(r#""at": "nowhere", "at_each": true"#), []);
}

#[test]
fn a_wave_uses_all_its_markers_and_nothing_else() {
    let spots = wave("nest");
    let counts = NESTS.map(|nest| spots.iter().filter(|spot| **spot == nest).count());
    assert!(counts.iter().sum::<usize>() == 200 && counts.iter().all(|count| *count > 40), "{counts:?}");
}

#[test]
fn spawns_in_a_zone_spread_over_its_free_ground_and_a_wave_waits_if_it_has_none() {
    for spots in [wave("den"), group(r#""at": "den", "count": 200"#)] {
        assert!(
            spots.len() == 200
                && spots
                    .iter()
                    .all(|spot| (170.0..=320.0).contains(&spot.x) && (0.0..=64.0).contains(&spot.y))
        );
        assert!((70..130).contains(&spots.iter().filter(|spot| spot.x < 245.0).count()));
    }
    assert_eq!(wave("rock"), []);
}

#[test]
fn a_wave_whose_place_the_level_lacks_spawns_on_its_ring() {
    let spots = wave("nowhere");
    assert!(spots.len() == 200 && spots.iter().all(|spot| (799.0..901.0).contains(&spot.length())));
}

#[test]
fn a_room_uses_the_markers_that_are_in_its_zone_or_with_none_there_all_of_them() {
    let spots = |zone_x: f32, spawns: &str| {
        let mut world = world_with(&format!(
            r#""levels": {{"l": {{"legend": {{"n": {{"marker": "nest"}}}}, "rows": [".....", ".....", ".....", "n.n.n"],
                "zones": [{{"name": "den", "position": [{zone_x}, 0], "half_size": [60, 400]}}]}}}},
            "actors": {{"guest": {{"player": true, "team": 0}}}}, "waves": {{"w": {{"spawn": "rat", "at": "nest", "count": 50}}}},
            "encounters": {{"e": {{"level": "l", "groups": [{{"spawn": "guest", "offset": [{zone_x}, -300]}}], "encounters": ["den"]}},
                            "den": {{"zone": "den", {spawns}}}}}"#
        ));
        let spawned = of_kind(&world.run(3), EventKind::SPAWNED);
        NESTS.map(|nest| spawned.iter().any(|event| event.position == nest))
    };
    for spawns in [r#""waves": ["w"]"#, r#""groups": [{"spawn": "rat", "at": "nest", "at_each": true}]"#] {
        assert_eq!(spots(50.0, spawns), [true, true, false]);
        assert_eq!(spots(500.0, spawns), [true; 3]);
    }
}
