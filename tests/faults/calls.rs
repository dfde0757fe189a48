//! The host's calls do what the header says, in any order. The ceilings of a tick are in `tests/c/stress`.

use crate::*;

const THINGS: &str = r#"
    "actors": { "bag": { "motion": "host", "drops": "gem" } },
    "pickups": { "gem": {} },
    "projectiles": { "bolt": {} },
    "areas": { "blast": {}, "aura": { "attached": true } }"#;

#[test]
fn an_actor_that_is_killed_and_then_removed_leaves_no_death_and_no_drop() {
    for seed in seeds(40) {
        let (mut scene, mut dice) = (Scene::staged(THINGS), Dice::new(seed));
        let bags: Vec<ActorId> = (0..8u8).map(|at| scene.spawn("bag", 50.0 * f32::from(at), 0.0)).collect();
        let (mut killed, mut removed) = (Vec::new(), Vec::new());
        for _ in 0..12 {
            let bag = dice.pick(&bags);
            if dice.pick(&[true, true, false]) {
                killed.extend((scene.hurt(bag, 1e3).applied == 1).then_some(bag));
            } else {
                scene.remove_actors(&[bag]).unwrap();
                removed.push(bag);
            }
        }
        killed.retain(|bag| !removed.contains(bag));
        assert_eq!(scene.run_saving(2).pluck(EventKind::DEATH, |death| death.target), killed);
        assert_eq!(scene.rows(LayerFlags::PICKUPS).len(), killed.len());
    }
}

#[test]
fn a_shot_from_a_dead_or_gone_source_goes_off_if_it_needs_nothing_but_the_credit() {
    let both = Fields::POSITION | Fields::TEAM;
    for (ticks, name, fields, fires) in [
        (1, "blast", both, true),
        (1, "bolt", Fields::POSITION, true),
        (2, "blast", both, true),
        (2, "bolt", both, true),
        (1, "blast", Fields::TEAM, false),
        (2, "blast", Fields::POSITION, false),
        (1, "aura", both, false),
    ] {
        let mut scene = Scene::staged(THINGS);
        let (source, hero) = (scene.spawn("dummy", 0.0, 0.0), scene.spawn("hero", 50.0, 0.0));
        scene.kill(source);
        scene.run(ticks).one(EventKind::DEATH);
        let batch = scene.launch(Shot { source, fields, team: 1, ..scene.shot(name) });
        assert_eq!(
            (batch.applied, batch.skipped),
            (fires.into(), (!fires).into()),
            "{ticks} {name} {fields:?}"
        );
        let hits = scene.run(10).pluck(EventKind::HIT, |hit| (hit.source, hit.target));
        assert_eq!(hits, Vec::from_iter(fires.then_some((source, hero))));
    }
}
