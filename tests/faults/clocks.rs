//! A rate holds at any tick rate, nothing skips a cooldown, and each application of an effect runs for its own time.

use crate::*;

const GEAR: &str = r#"
    "projectiles": { "bolt": { "lifetime": 0.01 } },
    "emitters": {
        "gun": { "weapon": "bolt", "aim": "fixed", "interval": 1 },
        "rifle": { "weapon": "bolt", "aim": "fixed", "interval": 1, "burst": 3, "burst_gap": 0.1 },
    },
    "effects": {
        "shove": { "knockback": 200, "knockback_seconds": 0.16 },
        "chill": { "slow": 0.25, "slow_seconds": 3 },
        "freeze": { "slow": 0.75, "slow_seconds": 1 },
    }"#;

#[test]
fn each_step_of_a_quicker_interval_gives_its_rate() {
    let mut scene = Scene::staged(GEAR);
    let hero = scene.armed("gun");
    for step in 0..=8 {
        let interval = 0.1 / 1.1f32.powi(step);
        let row = Equipment { fields: Fields::INTERVAL, interval, ..scene.holding(hero, "gun") };
        scene.equip(&[row]).unwrap();
        let shots = scene.run(1200).of(EventKind::FIRED).len() as f32;
        near(shots * interval / 20.0, 1.0, 0.01);
    }
}

#[test]
fn any_rate_holds_at_any_tick_rate() {
    for seed in seeds(100) {
        let mut dice = Dice::new(seed);
        let (tick_rate, ticks) = (dice.pick(&[10, 30, 60, 144]), 400);
        let kind = dice.pick(&["gun", "aura", "wave", "biter", "saw"]);
        // Touch hurts at most once a tick.
        let least = if matches!(kind, "biter" | "saw") { 1.0 } else { 0.3 };
        let period = dice.within(least, 9.0);
        let interval = period / tick_rate as f32;
        let mut scene = Scene::staged_at(
            tick_rate,
            &format!(
                r#""projectiles": {{ "bolt": {{ "lifetime": 0.01 }},
                    "saw": {{ "speed": 0, "lifetime": 0, "pierce": "unlimited", "rehit": {interval} }} }},
                "emitters": {{ "gun": {{ "weapon": "bolt", "aim": "fixed", "interval": {interval} }} }},
                "areas": {{ "aura": {{ "lifetime": 100, "interval": {interval} }} }},
                "waves": {{ "wave": {{ "spawn": "dummy", "interval": {interval} }} }},
                "actors": {{ "biter": {{ "motion": "host", "team": 0, "contact_damage": 1,
                    "contact_cooldown": {interval} }} }}"#
            ),
        );
        scene.spawn_as("tank", Actor { hp: 1e6, fields: Fields::HP, ..Actor::default() });
        match kind {
            "gun" => _ = scene.armed(kind),
            "wave" => scene.start(kind),
            "biter" => _ = scene.spawn(kind, 0.0, 0.0),
            _ => scene.fire(kind),
        }
        let event =
            [("gun", EventKind::FIRED), ("wave", EventKind::SPAWNED)].into_iter().find(|of| of.0 == kind);
        let log = if seed < 10 { scene.run_saving(ticks) } else { scene.run(ticks) };
        let (count, expected) =
            (log.of(event.map_or(EventKind::HIT, |of| of.1)).len(), ticks as f32 / period);
        assert!((count as f32 - expected).abs() < 1.5, "{seed}: {count} of {kind}, and not {expected}");
    }
}

#[test]
fn nothing_that_a_host_does_with_equipment_skips_a_cooldown() {
    for seed in seeds(40) {
        let (mut scene, mut dice) = (Scene::staged(GEAR), Dice::new(seed));
        let (name, burst) = dice.pick(&[("gun", 1), ("rifle", 3)]);
        let (hero, mut shots) = (scene.armed(name), Vec::new());
        for _ in 0..120 {
            match dice.pick(&[0, 1, 1, 2]) {
                0 => scene.take(hero, name),
                1 => scene.give(hero, name),
                _ => [Scene::take, Scene::give].into_iter().for_each(|call| call(&mut scene, hero, name)),
            }
            let ticks = dice.pick(&[1, 2, 7]);
            shots.extend(
                if seed < 4 { scene.run_saving(ticks) } else { scene.run(ticks) }.ticks(EventKind::FIRED),
            );
        }
        assert!(shots.len() > 3 && shots.windows(2).all(|two| two[1] - two[0] >= 6), "{seed}: {shots:?}");
        assert!(shots.windows(burst + 1).all(|run| run[burst] - run[0] >= 60), "{seed}: {shots:?}");
    }
}

#[test]
fn a_weapon_that_is_put_away_cools_down() {
    let mut scene = Scene::staged(GEAR);
    let hero = scene.armed("gun");
    scene.run(1).one(EventKind::FIRED);
    scene.take(hero, "gun");
    scene.run(40);
    scene.give(hero, "gun");
    assert_eq!(scene.run(30).ticks(EventKind::FIRED), [61]);
}

/// An actor that stands still whenever it is not coasting.
const STONE: &str = r#""actors": { "stone": { "speed": 0 } }"#;

#[test]
fn thirty_knockbacks_go_thirty_times_as_far_as_one() {
    let mut scene = Scene::staged(GEAR);
    scene.load(STONE);
    let stone = scene.spawn("stone", 0.0, 0.0);
    for _ in 0..30 {
        scene.afflict(stone, "shove");
        scene.run(6);
    }
    scene.run(60);
    near(scene.at(stone).x, 30.0 * 200.0 * 0.16, 0.1);
}

#[test]
fn any_knockbacks_add_up_to_their_sum_at_any_tick_rate() {
    for seed in seeds(100) {
        let mut dice = Dice::new(seed);
        let (tick_rate, mut sum) = (dice.pick(&[10, 60, 144]), Vec2::ZERO);
        let mut scene = Scene::staged_at(tick_rate, STONE);
        let target = scene.spawn("stone", 0.0, 0.0);
        for _ in 0..dice.pick(&[1, 2, 12]) {
            let (knockback, knockback_seconds) = (dice.within(-300.0, 900.0), dice.within(0.02, 0.6));
            let effect =
                scene.define("hit", EffectDef { knockback, knockback_seconds, ..EffectDef::default() });
            let (effect, direction) = (effect.unwrap(), dice.way());
            scene.damage_actors(&[Damage { target, effect, direction, ..Damage::default() }]).unwrap();
            sum += direction * knockback * knockback_seconds;
            scene.run_saving(dice.pick(&[0, 1, 5]));
        }
        scene.run(tick_rate);
        assert!(scene.at(target).distance(sum) < 0.1, "{seed}: {} and not {sum}", scene.at(target));
    }
}

#[test]
fn a_weaker_slow_runs_for_its_own_time_under_a_stronger_one() {
    for order in [["chill", "freeze"], ["freeze", "chill"]] {
        let mut scene = Scene::staged(GEAR);
        let walker = scene.spawn("walker", 0.0, 0.0);
        order.into_iter().for_each(|name| scene.afflict(walker, name));
        for share in [0.25, 0.75, 0.75, 1.0] {
            let start = scene.at(walker).x;
            scene.run_saving(60);
            near(scene.at(walker).x - start, 120.0 * share, 0.01);
        }
    }
}

#[test]
fn a_spinning_beam_first_pulses_where_it_was_aimed() {
    let mut scene = Scene::staged(
        r#""areas": { "ray": { "shape": "beam", "spin": "90deg", "delay": 1, "lifetime": 1.5, "interval": 1 } }"#,
    );
    scene.fire("ray");
    scene.run_saving(45);
    assert_eq!(only(scene.rows(LayerFlags::AREAS)).facing, Vec2::X);
    let [first, second] = scene.run(100).pluck(EventKind::AREA_PULSED, |pulse| pulse.direction)[..] else {
        panic!()
    };
    assert_eq!(first, Vec2::X);
    near_point(second, 0.0, 1.0);
}
