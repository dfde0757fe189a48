//! Each option of taste, off and on. That of crowds is in `holding`.

use crate::*;

/// What happens with an option left out, and with it set. `OPTION` in the content stands for it.
fn off_and_on<T>(option: &str, sections: &str, play: impl Fn(&mut Scene) -> T) -> [T; 2] {
    ["", option].map(|text| play(&mut Scene::staged(&sections.replace("OPTION", text))))
}

#[test]
fn a_gun_leads_a_moving_target() {
    for weapon in ["bolt", "rocket", "shell"] {
        let aim = if weapon == "shell" { "on_nearest" } else { "nearest" };
        let sections = format!(
            r#""projectiles": {{ "bolt": {{}}, "rocket": {{ "speed": 100, "acceleration": 900 }} }},
            "areas": {{ "shell": {{ "radius": 20, "delay": 0.7 }} }},
            "emitters": {{ "gun": {{ "weapon": "{weapon}", "aim": "{aim}", "offset": 5, OPTION }} }}"#
        );
        let hits = off_and_on(r#""lead": true"#, &sections, |scene| {
            scene.armed("gun");
            scene.throw("drifter", vec2(400.0, -300.0), vec2(0.0, 200.0));
            scene.run_saving(180).victims().len()
        });
        assert_eq!(hits, [0, 3], "{weapon}");
    }
}

#[test]
fn a_led_shot_hits_whatever_keeps_its_course_and_is_slower() {
    let misses = |seed: &u32| {
        let (mut scene, mut dice) = (Scene::staged(r#""projectiles": { "bolt": {} }"#), Dice::new(*seed));
        let (at, velocity) = (dice.way() * dice.within(50.0, 500.0), dice.way() * dice.within(0.0, 450.0));
        let target = scene.throw(dice.pick(&["drifter", "puck"]), at, velocity);
        scene.launch(Shot { direction: Vec2::ZERO, aim_flags: AimFlags::LEAD, ..scene.shot("bolt") });
        scene.run(220).victims() != [target]
    };
    assert_eq!(seeds(60).filter(misses).collect::<Vec<_>>(), [0u32; 0]);
}

#[test]
fn a_lead_stops_where_a_wall_or_the_rooms_edge_will_stop_the_target() {
    for has_wall in [false, true] {
        let mut scene = Scene::staged(r#""projectiles": { "bolt": {} }"#);
        if has_wall {
            scene.wall(vec2(400.0, 0.0), vec2(100.0, 900.0));
        } else {
            let (shape, flags, half) = (ShapeKind::BOX, RoomFlags::AT_CENTER, vec2(300.0, 900.0));
            scene
                .close_room(&ClosingRoomDef {
                    shape,
                    flags,
                    start: half,
                    target: half,
                    ..ClosingRoomDef::new(1.0)
                })
                .unwrap();
        }
        scene.throw("runner", vec2(250.0, 0.0), vec2(300.0, 0.0));
        let shot =
            Shot { position: vec2(290.0, 600.0), team: 1, aim_flags: AimFlags::LEAD, ..scene.shot("bolt") };
        scene.launch(Shot { direction: Vec2::ZERO, ..shot });
        near_point(scene.bullet().facing, 0.0, -1.0);
    }
}

#[test]
fn an_even_fan_has_one_shot_that_flies_true() {
    for (count, expected) in [(2, [0, 1]), (3, [1, 1]), (4, [0, 1])] {
        let sections = format!(
            r#""projectiles": {{ "bolt": {{}} }},
            "emitters": {{ "gun": {{ "weapon": "bolt", "count": {count}, "spread": "60deg", OPTION }} }}"#
        );
        let hits = off_and_on(r#""true_shot": true"#, &sections, |scene| {
            scene.armed("gun");
            scene.spawn("tank", 300.0, 0.0);
            scene.run(1);
            let angles: Vec<f32> =
                scene.rows(LayerFlags::PROJECTILES).iter().map(|row| row.facing.to_angle()).collect();
            near((angles[count - 1] - angles[0]).to_degrees(), 60.0, 1e-3);
            scene.run(50).victims().len()
        });
        assert_eq!(hits, expected);
    }
}

#[test]
fn a_phase_is_not_skipped_by_one_big_hit_or_by_two_in_a_tick() {
    let sections = r#""actors": { "lich": { "hp": 100, "phases": [{ "threshold": 0.5 }, { "threshold": 0.25 }], OPTION } }"#;
    let ends = off_and_on(r#""phase_gates": true"#, sections, |scene| {
        let lich = scene.spawn("lich", 0.0, 0.0);
        [(); 3].map(|()| {
            (0..2).for_each(|_| scene.kill(lich));
            let log = scene.run(1);
            (log.amounts(EventKind::HIT).iter().sum::<f64>(), log.of(EventKind::PHASE).len())
        })
    });
    assert_eq!(ends, [[(100.0, 0), (0.0, 0), (0.0, 0)], [(50.0, 1), (25.0, 1), (25.0, 0)]]);
}

const AIR: &str = r#""rules": { OPTION },
    "actors": { "bat": { "flyer": true, "motion": "host", "hp": 1000 } },
    "projectiles": { "bolt": {} },
    "emitters": { "gun": { "weapon": "bolt" } }"#;

#[test]
fn shots_reach_a_flyer_that_is_over_low_terrain_and_nobody_else() {
    for (name, x, has_wall, expected) in [
        ("bat", 200.0, false, [0, 1]),
        ("bat", 200.0, true, [0, 0]),
        ("bat", 400.0, false, [0, 0]),
        ("tank", 200.0, false, [0, 0]),
    ] {
        let hits = off_and_on(r#""shots_reach_flyers": true"#, AIR, |scene| {
            scene.wall(vec2(200.0, 0.0), Vec2::splat(100.0));
            if has_wall {
                scene.high_wall(vec2(150.0, 0.0), vec2(4.0, 100.0));
            }
            scene.spawn(name, x, 0.0);
            scene.armed("gun");
            scene.run_saving(50).victims().len()
        });
        assert_eq!(hits, expected, "{name} {x} {has_wall}");
    }
}

#[test]
fn a_flyer_that_can_be_shot_over_low_terrain_can_shoot_back() {
    let hits = off_and_on(r#""shots_reach_flyers": true"#, AIR, |scene| {
        scene.wall(vec2(200.0, 0.0), Vec2::splat(100.0));
        scene.spawn("hero", 0.0, 0.0);
        let bat = scene.spawn("bat", 200.0, 0.0);
        scene.give(bat, "gun");
        scene.run_saving(50).victims().len()
    });
    assert_eq!(hits, [0, 1]);
}

#[test]
fn a_magnet_does_not_pull_through_a_wall() {
    let sections = r#""rules": { OPTION }, "pickups": { "gem": {} },
        "actors": { "miser": { "player": true, "motion": "host", "magnet_radius": 200 } }"#;
    let left = off_and_on(r#""walls_stop_magnets": true"#, sections, |scene| {
        scene.spawn("miser", 0.0, 0.0);
        scene.wall(vec2(50.0, 0.0), vec2(4.0, 50.0));
        let gem = |x: f32| PickupSpawn {
            archetype: scene.id("gem"),
            position: vec2(x, 0.0),
            ..PickupSpawn::default()
        };
        let gems = [gem(100.0), gem(-100.0)];
        scene.spawn_pickups(&gems).unwrap();
        scene.run(60);
        scene.rows(LayerFlags::PICKUPS).iter().map(|gem| gem.position.x).collect::<Vec<_>>()
    });
    assert_eq!(left, [vec![], vec![100.0]]);
}

#[test]
fn an_encounters_end_clears_hostile_shots() {
    let sections = r#""projectiles": { "bolt": { "speed": 0 } }, "areas": { "fire": { "lifetime": 9, "damage": 0 } },
        "encounters": { "fight": { "groups": ["hero"], "win": "time_up", "seconds": 0.5, OPTION } }"#;
    let ends: [fn(&mut Scene); 3] =
        [|_| {}, |scene| scene.end_encounter().unwrap(), |scene| scene.start("fight")];
    for end in ends {
        let left = off_and_on(r#""clear_shots": true"#, sections, |scene| {
            scene.start("fight");
            for (name, team) in [("bolt", 0), ("bolt", 1), ("fire", 0), ("fire", 1)] {
                scene.launch(Shot {
                    team,
                    user: team.into(),
                    position: vec2(500.0, 0.0),
                    ..scene.shot(name)
                });
            }
            scene.run(20);
            end(scene);
            let ended = scene.run(20).of(EventKind::PROJECTILE_ENDED).len();
            let rows = scene.rows(LayerFlags::PROJECTILES | LayerFlags::AREAS);
            (ended, rows.len(), rows.iter().map(|row| row.user).sum::<u64>())
        });
        assert_eq!(left, [(0, 4, 2), (1, 2, 0)]);
    }
}

#[test]
fn revival_gives_a_moment_of_invulnerability() {
    let sections = r#""actors": { "me": { "player": true, "team": 0, "motion": "host", "hp": 100, OPTION },
        "spike": { "motion": "host", "contact_damage": 1 } }"#;
    let first_hits = off_and_on(r#""revival_invulnerability": 0.5"#, sections, |scene| {
        let me = scene.spawn("me", 0.0, 0.0);
        scene.spawn("spike", 0.0, 0.0);
        scene.add(Terrain { kind: TerrainKind::HAZARD, radius: 50.0, dps: 1.0, ..Terrain::default() });
        scene.kill(me);
        scene.run(10);
        scene.revive(me, 100.0).unwrap();
        scene.run_saving(40).ticks(EventKind::HIT)[..2].to_vec()
    });
    assert_eq!(first_hits, [[11, 11], [41, 41]]);
}

#[test]
fn summons_count_towards_their_wave() {
    let sections = r#""actors": { "queen": { "motion": "host", "emitters": ["nest"] } },
        "emitters": { "nest": { "weapon": "dummy", "aim": "fixed", "count": 2, "offset": 40, "interval": 99 } },
        "waves": { "wave": { "spawn": "queen", "total": 2, "max_alive": 3, "interval": 0.1, OPTION } }"#;
    let results = off_and_on(r#""count_summons": true"#, sections, |scene| {
        scene.start("wave");
        let born = scene.run_saving(30).of(EventKind::SPAWNED).len();
        for _ in 0..2 {
            let queens = scene.everyone().into_iter().filter(|actor| actor.archetype == scene.id("queen"));
            queens.collect::<Vec<_>>().into_iter().for_each(|queen| scene.kill(queen.id));
            (0..10).for_each(|_| scene.step().unwrap());
        }
        let without_queens = scene.run(0).of(EventKind::WAVE_CLEARED).len();
        scene.everyone().into_iter().for_each(|actor| scene.kill(actor.id));
        (born, without_queens, scene.run(3).of(EventKind::WAVE_CLEARED).len())
    });
    assert_eq!(results, [(6, 1, 0), (3, 0, 1)]);
}
