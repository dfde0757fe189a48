//! What actors fire by themselves, what upgrades change, and a boss's phases.

use crate::scene::*;

/// A turret of team 0 at the origin, whose one emitter has these keys.
fn turret(keys: &str) -> (Scene, ActorId) {
    let mut scene = Scene::new(&format!(
        r#""actors": {{
            "turret": {{ "team": 0, "motion": "host", "emitters": ["gun"] }},
            "king": {{ "motion": "host", "boss": true }},
        }},
        "projectiles": {{ "bolt": {{}} }},
        "areas": {{ "smite": {{ "radius": 5 }} }},
        "effects": {{ "daze": {{ "stun_seconds": 0.5 }} }},
        "emitters": {{ "gun": {{ {keys} }} }}"#
    ));
    let id = scene.spawn("turret", 0.0, 0.0);
    (scene, id)
}

const FIXED: &str = r#""weapon": "bolt", "aim": "fixed""#;

#[test]
fn an_emitter_waits_then_fires_bursts_with_the_interval_between_them() {
    let (mut scene, _) = turret(&format!(r#"{FIXED}, "delay": 0.5, "burst": 3, "count": 2"#));
    assert_eq!(scene.run(110).ticks(EventKind::FIRED), [30, 36, 42, 102, 108]);
    assert_eq!(scene.info().projectiles, 10);
}

#[test]
fn each_aim_points_where_it_says() {
    let cases =
        [("nearest", Vec2::Y), ("facing", Vec2::NEG_Y), ("fixed", Vec2::X), ("boss_first", Vec2::NEG_X)];
    for (aim, expected) in cases {
        let (mut scene, id) = turret(&format!(r#""weapon": "bolt", "aim": "{aim}", "offset": 25"#));
        scene
            .change_actors(&[Actor { id, fields: Fields::FACING, facing: Vec2::NEG_Y, ..Actor::default() }])
            .unwrap();
        scene.spawn("dummy", 0.0, 200.0);
        scene.spawn("king", -300.0, 0.0);
        scene.run(1);
        assert_eq!((scene.bullet().facing, scene.bullet().position), (expected, expected * 25.0), "{aim}");
    }
}

#[test]
fn a_strike_from_above_lands_on_the_nearest_in_the_next_tick() {
    let (mut scene, source) = turret(r#""weapon": "smite", "aim": "on_nearest""#);
    let [_, close] = [400.0, -300.0].map(|x| scene.spawn("dummy", x, 0.0));
    let hit = scene.run(5).one(EventKind::HIT);
    assert_eq!((hit.tick, hit.target, hit.source), (2, close, source));
}

#[test]
fn an_emitter_holds_fire_until_a_living_target_is_in_range() {
    let (mut scene, _) = turret(r#""weapon": "bolt", "aim": "boss_first", "range": 200"#);
    scene.spawn("king", 0.0, 211.0);
    let dead = scene.spawn("dummy", 50.0, 0.0);
    scene.kill(dead);
    scene.run(10).lacks(EventKind::FIRED);
    scene.spawn("dummy", -209.0, 0.0);
    assert_eq!(
        scene.run(10).pluck(EventKind::FIRED, |fired| (fired.tick, fired.direction)),
        [(11, Vec2::NEG_X)]
    );
}

#[test]
fn spin_adds_up_from_the_angle_and_jitter_stays_within_its_bound() {
    let angles = |keys: &str, ticks| {
        let (mut scene, _) = turret(&format!(r#"{FIXED}, "interval": 0, {keys}"#));
        scene.run(ticks).pluck(EventKind::FIRED, |fired| fired.direction.to_angle())
    };
    let spiral = angles(r#""angle": 0.5, "spin": 0.25"#, 3);
    (0..3).for_each(|volley| near(spiral[volley], 0.5 + 0.25 * volley as f64, 1e-5));
    let jittered = angles(r#""jitter": 0.2"#, 200);
    near(jittered.iter().copied().fold(0.0, f32::max), 0.19, 0.0101);
    near(jittered.iter().copied().fold(0.0, f32::min), -0.19, 0.0101);
}

#[test]
fn a_stun_holds_an_emitters_clock_and_death_stops_it() {
    let (mut scene, id) = turret(FIXED);
    scene.run(10);
    scene.afflict(id, "daze");
    assert_eq!(scene.run(140).ticks(EventKind::FIRED), [91]);
    scene.kill(id);
    scene.run(100).lacks(EventKind::FIRED);
}

#[test]
fn an_upgrade_changes_what_it_names_and_keeps_the_timing() {
    let (mut scene, actor) = turret(FIXED);
    scene.run(30);
    scene.remove_shots(actor, DefId::default()).unwrap();
    scene.spawn("tank", 15.0, 0.0);
    let (emitter, fields) = (scene.id("gun"), Fields::INTERVAL | Fields::COUNT | Fields::DAMAGE);
    let upgrade =
        Equipment { actor, emitter, fields, interval: 0.25, count: 2, damage: 7.0, ..Equipment::default() };
    scene.equip(&[Equipment { speed: f32::NAN, ..upgrade }]).unwrap();
    let Ok(Definition::Projectile(ProjectileDef { radius, speed, lifetime, .. })) =
        scene.definition(scene.id("bolt"))
    else {
        panic!()
    };
    assert_eq!(
        scene.equipment(actor).unwrap().collect::<Vec<_>>(),
        [Equipment { radius, speed, lifetime, ..upgrade }]
    );
    let log = scene.run(50);
    assert_eq!((log.ticks(EventKind::FIRED), log.amounts(EventKind::HIT)), (vec![61, 76], vec![7.0; 4]));
    scene.unequip(&[upgrade]).unwrap();
    scene.run(100).lacks(EventKind::FIRED);
}

#[test]
fn an_actor_in_a_reused_slot_inherits_no_emitter() {
    let (mut scene, id) = turret(FIXED);
    scene.remove_actors(&[id]).unwrap();
    let heir = scene.spawn("dummy", 0.0, 0.0);
    assert_eq!(scene.equipment(heir).unwrap().count(), 0);
    scene.run(5).lacks(EventKind::FIRED);
}

#[test]
fn summons_join_their_summoners_team_and_stop_at_the_limit() {
    let mut scene = Scene::with(
        WorldDef { max_actors: 10, ..WorldDef::default() },
        r#""actors": { "cell": { "emitters": ["split"] } },
        "emitters": { "split": { "weapon": "cell", "aim": "fixed", "interval": 0, "offset": 30 } }"#,
    );
    scene.spawn_as("cell", Actor { fields: Fields::TEAM, team: 5, ..Actor::default() });
    let log = scene.run(9);
    assert_eq!(log.ticks(EventKind::SPAWNED), [1, 2, 2, 3, 3, 3, 3, 4, 4]);
    assert_eq!(
        log.pluck(EventKind::SPAWNED, |event| (event.team, event.weapon)),
        [(5, scene.id("split")); 9]
    );
}

fn boss() -> (Scene, ActorId) {
    let mut scene = Scene::new(
        r#""actors": { "boss": {
            "boss": true, "hp": 100, "emitters": ["calm", "rage"],
            "phases": [{ "threshold": 0.7, "speed": 33 }, { "threshold": 0.3, "steering": "flee", "pattern": "pillar_cross" }],
        } },
        "projectiles": { "orb": {} },
        "emitters": {
            "calm": { "weapon": "orb", "aim": "fixed", "phases": [0, 1] },
            "rage": { "weapon": "orb", "aim": "fixed", "phases": [2], "delay": 0.1 },
        }"#,
    );
    let id = scene.spawn("boss", 0.0, 0.0);
    (scene, id)
}

#[test]
fn a_phase_begins_exactly_at_its_threshold_and_healing_undoes_none() {
    let (mut scene, target) = boss();
    scene.hurt(target, 29.0);
    scene.run(1).lacks(EventKind::PHASE);
    scene.hurt(target, 1.0);
    assert_eq!(scene.run(1).one(EventKind::PHASE).number, 1);
    scene.heal_actors(&[Damage { target, amount: 30.0, ..Damage::default() }]).unwrap();
    scene.run(1);
    scene.hurt(target, 40.0);
    scene.run(1).lacks(EventKind::PHASE);
    assert_eq!((scene.get(target).phase, scene.get(target).speed), (1, 33.0));
}

#[test]
fn one_blow_passes_two_phases_and_switches_emitters_steering_and_pattern() {
    let (mut scene, id) = boss();
    scene.seal_arena(&ArenaDef { flags: RoomFlags::KEEP_ENEMIES, ..ArenaDef::new(1.0) }).unwrap();
    scene.run(9);
    scene.hurt(id, 80.0);
    let log = scene.run(60);
    assert_eq!(log.pluck(EventKind::PHASE, |phase| (phase.tick, phase.number)), [(10, 1), (10, 2)]);
    assert_eq!(log.pluck(EventKind::FIRED, |fired| (fired.tick, fired.target_def)), [(16, scene.id("rage"))]);
    assert_eq!(
        (scene.get(id).speed, scene.get(id).steering.kind, scene.info().terrain),
        (33.0, SteeringKind::FLEE, 4)
    );
}

#[test]
fn a_killing_blow_enters_no_phase_and_a_pattern_without_a_room_is_passed_over() {
    for (blow, phases) in [(100.0, 0), (99.0, 2)] {
        let (mut scene, id) = boss();
        scene.hurt(id, blow);
        assert_eq!((scene.run(1).of(EventKind::PHASE).len(), scene.info().terrain), (phases, 0));
    }
}

#[test]
fn a_batch_that_would_give_an_actor_a_32nd_emitter_changes_nothing() {
    let (mut scene, actor) = turret(FIXED);
    let def = EmitterDef { weapon: scene.id("bolt"), ..EmitterDef::default() };
    let mut extra = |index| Equipment {
        actor,
        emitter: scene.define(&format!("gun{index}"), def).unwrap(),
        ..Equipment::default()
    };
    let rows: Vec<Equipment> = (0..31).map(&mut extra).collect();
    assert!(scene.equip(&rows).unwrap_err().to_string().contains("32 emitters on one actor"));
    assert_eq!(scene.equipment(actor).unwrap().count(), 1);
    for _ in 0..2 {
        assert_eq!(scene.equip(&rows[1..].repeat(2)).unwrap().applied, 60);
    }
    assert_eq!(scene.equipment(actor).unwrap().count(), 31);
}
