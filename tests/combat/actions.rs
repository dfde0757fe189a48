//! What hits and deaths set off: when it runs, in what order, and what is shed.

use crate::scene::*;

#[test]
fn an_impact_area_is_attached_if_its_shooter_lived_at_the_hit() {
    // The reply lands later in the same stage. An attached area ends with its source, and a free one would pulse.
    for (damage, pulses) in [(1, vec![Vec2::ZERO]), (1000, vec![])] {
        let mut scene = Scene::new(&format!(
            r#""areas": {{ "nova": {{ "radius": 5, "attached": true }} }},
               "projectiles": {{ "bolt": {{ "impact_area": "nova" }}, "reply": {{ "damage": {damage} }} }}"#
        ));
        let [hero, dummy] = [("hero", 0.0), ("dummy", 100.0)].map(|(name, x)| scene.spawn(name, x, 0.0));
        scene.fire_from(hero, "bolt");
        scene.launch(Shot { source: dummy, direction: -Vec2::X, ..scene.shot("reply") });
        let log = scene.run(9);
        assert_eq!(log.pluck(EventKind::HIT, |hit| (hit.tick, hit.target)), [(9, dummy), (9, hero)]);
        assert_eq!(log.pluck(EventKind::AREA_PULSED, |pulse| pulse.position), pulses);
    }
}

#[test]
fn drops_fall_in_the_order_of_the_deaths_whatever_the_event_mask() {
    let mut scene = Scene::new(r#""pickups": { "gem": {} }, "actors": { "pot": { "drops": "gem" } }"#);
    scene.set_event_mask(0);
    let pots = [100.0, 200.0, 300.0].map(|x| scene.spawn("pot", x, 0.0));
    [2, 0, 1].into_iter().for_each(|pot| scene.kill(pots[pot]));
    scene.run(1);
    let places: Vec<f32> = scene.rows(LayerFlags::PICKUPS).iter().map(|row| row.position.x).collect();
    assert_eq!(places, [300.0, 100.0, 200.0]);
}

#[test]
fn a_command_runs_what_it_sets_off_before_it_returns() {
    let mut scene =
        Scene::new(r#""pickups": { "gem": {} }, "actors": { "miser": { "player": true, "drops": "gem" } }"#);
    let miser = scene.spawn("miser", 0.0, 0.0);
    scene.kill(miser);
    scene.revive(miser, 1.0).unwrap();
    assert_eq!(scene.info().pickups, 1);
}

#[test]
fn past_the_limit_the_latest_actions_are_shed_and_counted() {
    let (phases, mut scene) = (limits::MAX_PHASES, Scene::new(""));
    let phase = |index: u32| Phase { threshold: 0.9 - 0.01 * index as f32, ..Phase::default() };
    let def = ActorDef { motion: MotionKind::HOST, ..ActorDef::new(1.0) };
    let archetype = Archetype { phases: (0..phases).map(phase).collect(), ..def.into() };
    let archetype = scene.define("boss", archetype).unwrap();
    let (fields, count) = (Fields::HP | Fields::MAX_HP, limits::MAX_STAGE_ACTIONS / phases + 2);
    let wounded = Actor { fields, hp: 1.0, max_hp: 100.0, ..Actor::spawn(archetype, Vec2::ZERO) };
    let last = *scene.spawn_actors(&vec![wounded; count as usize]).unwrap().last().unwrap();
    scene.set_event_mask(1 << EventKind::WORK_SHED.0);
    assert_eq!(scene.run(1).one(EventKind::WORK_SHED).number, count * phases - limits::MAX_STAGE_ACTIONS);
    assert_eq!(scene.get(last).phase, 0);
    scene.run(1).lacks(EventKind::WORK_SHED);
    assert_eq!(scene.get(last).phase, phases);
}
