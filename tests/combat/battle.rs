//! A fight with every feature in it: its books balance, and neither units nor the origin change it.

use std::collections::BTreeMap;

use crate::scene::*;

/// Each length, speed and impulse is marked with `#`.
const CONTENT: &str = r##"
    "actors": {
        "ship": {
            "player": true, "team": 0, "motion": "body", "hp": 5000, "speed": #250, "armor": 0.5, "invulnerability": 0.1,
            "magnet_radius": #150, "steering": "autopilot", "emitters": ["gun", "blades", "halo", "lance", "balm"],
        },
        "grunt": { "hp": 6, "steering": "chase", "contact_damage": 3, "contact_effect": "chill", "drops": "loot" },
        "bat": { "hp": 3, "flyer": true, "radius": #5, "steering": { "kind": "circle", "range": #120 }, "drops": "gem" },
        "ogre": { "hp": 40, "radius": #30, "mass": 4, "damage_taken": 0.7, "steering": { "kind": "go_to", "vector": [#-300, #200] } },
        "warden": {
            "boss": true, "motion": "body", "hp": 900, "radius": #50, "mass": 20, "bounce": 0.5, "contact_damage": 9,
            "steering": "chase", "emitters": ["nova", "brood"],
            "phases": [{ "threshold": 0.9, "speed": #160, "steering": { "kind": "keep_distance", "range": #250 }, "pattern": "hazard_pads" }],
        },
    },
    "emitters": {
        "gun": { "weapon": "bolt", "aim": "boss_first", "interval": 0.15, "jitter": 0.2, "offset": #15 },
        "blades": { "weapon": "blade", "aim": "facing", "interval": 2, "count": 2, "spread": "360deg" },
        "halo": { "weapon": "halo", "aim": "fixed", "interval": 3 },
        "lance": { "weapon": "lance", "range": #300 },
        "balm": { "weapon": "balm", "aim": "fixed" },
        "nova": { "weapon": "orb", "aim": "fixed", "count": 8, "spread": "360deg", "spin": 0.3 },
        "brood": { "weapon": "bat", "aim": "fixed", "count": 2, "spread": 2, "offset": #70 },
    },
    "projectiles": {
        "bolt": { "damage": 4, "pierce": 1, "ricochets": 1, "turn_rate": 3, "range": #700, "impact_area": "splash", "effect": "shove" },
        "blade": { "orbit_radius": #70, "pierce": "unlimited", "rehit": 0.3, "lifetime": 2, "radius": #12, "effect": "fire" },
        "orb": { "speed": #150, "acceleration": #100, "bounces": 2, "damage": 5, "lifetime": 3 },
    },
    "areas": {
        "splash": { "shape": "cone", "radius": #50, "blocked_by_cover": true },
        "halo": { "shape": "ring", "attached": true, "lifetime": 3, "effect": "chill" },
        "lance": { "shape": "beam", "radius": #300, "damage": 3, "delay": 0.2, "lifetime": 0.6, "spin": 1, "effect": "daze" },
        "balm": { "heals": true, "damage": 2.5 },
    },
    "effects": { "shove": { "knockback": #200 }, "chill": { "slow": 0.3 }, "fire": { "burn": 3.3 }, "daze": { "stun_seconds": 0.2 } },
    "pickups": { "gem": {} },
    "pools": { "loot": { "gem": 3, "nothing": 1 }, "horde": { "grunt": 6, "bat": 2, "ogre": 1 } },
    "waves": {
        "edge": { "spawn": "horde", "place": "room_edge", "count": 8, "max_alive": 40, "scale_count": true, "scale_strength": true, "progress_rate": 9 },
        "ring": { "spawn": "grunt", "distance": #200, "recall_distance": #350, "interval": 0.4 },
        "view": { "spawn": "bat", "place": "outside_view", "interval": 0.7 },
    },
    "rules": { "hazard_teams": [1] },
    "encounters": { "fight": {
        "room": { "kind": "sealed", "half_size": #500 }, "pattern": "pillar_ring", "waves": ["edge", "ring", "view"],
        "groups": ["ship", "grunt", { "spawn": "warden", "offset": [#420, #30] }, { "spawn": "horde", "count": 30, "min_distance": #100, "max_distance": #400 }],
    } }"##;

fn battle(seed: u32, length_scale: f32, flags: WorldFlags) -> Scene {
    let scaled = |part: &str| {
        let (number, rest) = part.split_at(part.find([',', ' ', ']']).unwrap());
        format!("{}{rest}", number.parse::<f64>().unwrap() * f64::from(length_scale))
    };
    let mut parts = CONTENT.split('#');
    let content = parts.next().unwrap().to_owned() + &parts.map(scaled).collect::<String>();
    let def = WorldDef { seed, length_scale, flags, max_pickups: 8, ..WorldDef::default() };
    let mut scene = Scene(World::new(&def).unwrap());
    scene.load(&content);
    scene.set_view(Some(Bounds::around(Vec2::ZERO, vec2(300.0, 200.0) * length_scale))).unwrap();
    scene.start("fight");
    scene.wall(vec2(-90.0, 110.0) * length_scale, vec2(60.0, 15.0) * length_scale);
    scene
}

#[test]
fn the_damage_and_healing_in_the_events_add_up_to_the_health_of_everything() {
    let mut causes = 0;
    for seed in 0..3 {
        let mut scene = battle(seed, 1.0, WorldFlags::empty());
        let (mut lost, mut deaths) = (BTreeMap::<u64, f64>::new(), Vec::new());
        for _ in 0..400 {
            for event in scene.run(1).0 {
                match event.kind {
                    EventKind::HIT => *lost.entry(event.target.bits).or_default() += event.amount,
                    EventKind::HEALED => *lost.entry(event.target.bits).or_default() -= event.amount,
                    EventKind::TERRAIN_HIT => *lost.entry(event.object).or_default() += event.amount,
                    EventKind::DEATH => deaths.push(event.target),
                    _ => {}
                }
                causes |= 1 << event.cause.0;
            }
            let lost = |id: u64| lost.get(&id).copied().unwrap_or(0.0);
            for actor in scene.everyone() {
                near(lost(actor.id.bits), actor.max_hp - actor.hp, 1e-9);
                assert_eq!(deaths.iter().filter(|id| **id == actor.id).count(), usize::from(actor.hp == 0.0));
            }
            scene
                .list_terrain(TerrainKind::PILLAR)
                .for_each(|pillar| near(lost(pillar.id.bits), pillar.max_hp - pillar.hp, 1e-9));
        }
        assert!(deaths.len() > 20, "{}", deaths.len());
    }
    assert_eq!(causes, 0b111_1101, "every cause but the host took part");
}

/// Steps a world in metres, and gives its events and rows in pixels.
fn step_in_pixels(scene: &mut Scene) -> (Vec<Event>, Vec<RenderRow>) {
    let factor = 1.0 / scene.def().length_scale;
    let event = |event: Event| {
        let amount = event.amount * if event.kind == EventKind::AREA_PULSED { factor.into() } else { 1.0 };
        Event { position: event.position * factor, amount, ..event }
    };
    let row = |mut row: RenderRow| {
        (row.position, row.radius) = (row.position * factor, row.radius * factor);
        row.progress *= if row.layer == LayerFlags::AREAS { factor } else { 1.0 };
        row
    };
    (
        scene.run(1).0.into_iter().map(event).collect(),
        scene.rows(LayerFlags::ALL).into_iter().map(row).collect(),
    )
}

#[test]
fn with_physics_on_or_off_a_fight_in_metres_is_exactly_the_fight_in_pixels() {
    let [on, off] = [WorldFlags::empty(), WorldFlags::NO_PHYSICS].map(fight_in_both_units);
    assert_ne!(on, off, "physics played no part");
}

/// Gives the rows at the end.
fn fight_in_both_units(flags: WorldFlags) -> Vec<RenderRow> {
    let [mut pixels, mut metres] = [1.0, 1.0 / 64.0].map(|scale| battle(1, scale, flags));
    let mut kinds = 0u64;
    for tick in 1..=600 {
        let (expected, got) = (step_in_pixels(&mut pixels), step_in_pixels(&mut metres));
        assert_eq!(expected.0, got.0, "tick {tick}");
        assert_eq!(expected.1.len(), got.1.len());
        expected.1.iter().zip(&got.1).for_each(|(expected, got)| assert_eq!(expected, got, "tick {tick}"));
        kinds = expected.0.iter().fold(kinds, |kinds, event| kinds | 1 << event.kind.0);
    }
    for kind in [EventKind::DEATH, EventKind::PHASE, EventKind::PICKUP_COLLECTED, EventKind::TERRAIN_HIT] {
        assert!(kinds >> kind.0 & 1 != 0, "{kind:?} never happened");
    }
    pixels.rows(LayerFlags::ALL)
}

/// Checks that two steps did the same things in the same order, in places that differ by `offset`.
#[track_caller]
fn assert_alike(
    expected: (Vec<Event>, Vec<RenderRow>),
    got: (Vec<Event>, Vec<RenderRow>),
    offset: Vec2,
    tolerance: f64,
) {
    let gist = |event: &Event| (event.kind, event.tick, event.target, event.object, event.amount);
    assert_eq!(expected.0.iter().map(gist).collect::<Vec<_>>(), got.0.iter().map(gist).collect::<Vec<_>>());
    assert_eq!(expected.1.len(), got.1.len());
    for (expected, got) in expected.1.iter().zip(&got.1) {
        assert_eq!((expected.id, expected.health, expected.flags), (got.id, got.health, got.flags));
        near((got.position + offset).distance(expected.position), 0.0, tolerance);
    }
}

#[test]
fn shifting_the_origin_mid_fight_loses_nothing() {
    let offset = vec2(700.0, -300.0);
    for moment in [45, 130, 260] {
        let [mut still, mut shifted] = [0; 2].map(|_| battle(2, 1.0, WorldFlags::empty()));
        for scene in [&mut still, &mut shifted] {
            scene.run(moment);
            let doomed = scene.spawn("bat", 400.0, 400.0);
            scene.kill(doomed);
        }
        shifted.shift_origin(offset).unwrap();
        let halfway = |scene: &mut Scene| {
            let mut rows = Vec::new();
            scene.render(0.5, LayerFlags::ALL, None, |row| rows.push(row)).unwrap();
            (scene.run(0).0, rows)
        };
        let unread = halfway(&mut shifted);
        near_point(unread.0[0].position, -300.0, 700.0);
        assert_alike(halfway(&mut still), unread, offset, 1e-3);
        // Positions now round differently, and a crowd magnifies that, so the two stay close only for a time.
        for _ in 0..45 {
            assert_alike(step_in_pixels(&mut still), step_in_pixels(&mut shifted), offset, 1.0);
        }
    }
}
