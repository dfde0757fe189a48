//! Knockback, slow, stun and burn, and how each stacks. A walker goes 2 a tick along +x, with no inertia.

use crate::scene::*;

const CONTENT: &str = r#"
    "actors": {
        "post": { "speed": 0, "mass": 2, "hp": 100 },
        "barrel": { "motion": "body", "speed": 0, "mass": 4 },
        "golem": { "speed": 0, "no_knockback": true, "no_stun": true },
        "leech": { "motion": "host", "contact_damage": 1, "contact_effect": "half" },
    },
    "areas": { "vortex": { "damage": 0, "effect": "pull" } },
    "effects": {
        "shove": { "knockback": 1200, "knockback_seconds": 0.1 },
        "pull": { "knockback": -600, "knockback_seconds": 0.1 },
        "half": { "slow": 0.5 },
        "quarter": { "slow": 0.25, "slow_seconds": 2 },
        "daze": { "stun_seconds": 0.5 },
        "blink": { "stun_seconds": 0.1 },
        "a": { "burn": 6, "burn_seconds": 1.25 },
        "b": { "burn": 10 }, "c": { "burn": 20 }, "d": { "burn": 40 }, "e": { "burn": 80 },
    }"#;

/// Applies each effect to an actor, and runs for the ticks that go with it.
fn suffer(archetype: &str, script: &[(&str, u32)]) -> Actor {
    let mut scene = Scene::new(CONTENT);
    let id = scene.spawn(archetype, 0.0, 0.0);
    for (effect, ticks) in script {
        scene.afflict(id, effect);
        scene.run(*ticks);
    }
    scene.get(id)
}

#[test]
fn knockback_carries_a_crowd_or_a_body_by_its_mass_and_adds_up() {
    near_point(suffer("post", &[("shove", 60)]).position, 60.0, 0.0);
    near_point(suffer("barrel", &[("shove", 60)]).position, 30.0, 0.0);
    near_point(suffer("post", &[("shove", 0), ("shove", 60)]).position, 120.0, 0.0);
    near_point(suffer("post", &[("shove", 0), ("daze", 60)]).position, 60.0, 0.0);
}

#[test]
fn a_walker_takes_up_its_own_speed_again_after_a_knockback() {
    near_point(suffer("walker", &[("shove", 16)]).position, 6.0 * 20.0 + 10.0 * 2.0, 0.0);
}

#[test]
fn a_negative_knockback_pulls_towards_the_areas_centre() {
    let mut scene = Scene::new(CONTENT);
    let post = scene.spawn("post", 0.0, 80.0);
    scene.fire("vortex");
    scene.run(30);
    near_point(scene.at(post), 0.0, 50.0);
}

#[test]
fn a_hit_with_no_direction_knocks_nothing_back() {
    let mut scene = Scene::new(CONTENT);
    let (target, effect) = (scene.spawn("walker", 0.0, 0.0), scene.id("shove"));
    scene.damage_actors(&[Damage { target, effect, ..Damage::default() }]).unwrap();
    scene.run(10);
    near_point(scene.at(target), 20.0, 0.0);
}

#[test]
fn the_immune_are_neither_knocked_back_nor_stunned_but_can_be_slowed() {
    let golem = suffer("golem", &[("shove", 0), ("daze", 0), ("half", 5)]);
    assert_eq!(
        (golem.position, golem.flags),
        (Vec2::ZERO, ActorFlags::NO_KNOCKBACK | ActorFlags::NO_STUN | ActorFlags::SLOWED)
    );
}

#[test]
fn the_strongest_slow_wins_and_an_equal_one_extends_it() {
    let walked = |script: &[(&str, u32)], x: f32| near_point(suffer("walker", script).position, x, 0.0);
    walked(&[("half", 100)], 60.0 + 80.0);
    walked(&[("half", 0), ("quarter", 100)], 60.0 + 60.0);
    walked(&[("quarter", 20), ("half", 80)], 30.0 + 60.0 + 30.0);
    walked(&[("half", 30), ("half", 70)], 90.0 + 20.0);
    walked(&[("half", 60), ("quarter", 40)], 60.0 + 60.0);
}

#[test]
fn a_slow_from_a_touch_halves_the_velocity_that_the_host_drives() {
    let mut scene = Scene::new(CONTENT);
    let actor = scene.spawn_as("walker", Actor { fields: Fields::TEAM, ..Actor::default() });
    scene.spawn("leech", -20.0, 0.0);
    scene.drive_actors(&[ActorVector::new(actor, Vec2::ZERO)]).unwrap();
    scene.run(1);
    scene.drive_actors(&[ActorVector::new(actor, vec2(600.0, 0.0))]).unwrap();
    scene.run(10);
    near_point(scene.at(actor), 50.0, 0.0);
}

#[test]
fn the_stun_that_ends_latest_wins() {
    near_point(suffer("walker", &[("daze", 10), ("blink", 40)]).position, 40.0, 0.0);
    near_point(suffer("walker", &[("daze", 28), ("blink", 22)]).position, 32.0, 0.0);
}

#[test]
fn a_burn_pays_at_its_interval_and_pays_the_rest_at_its_end() {
    let mut scene = Scene::new(CONTENT);
    let tank = scene.spawn("tank", 0.0, 0.0);
    scene.afflict(tank, "a");
    assert_eq!(
        scene.run(200).pluck(EventKind::HIT, |hit| (hit.tick, hit.amount))[1..],
        [(30, 3.0), (60, 3.0), (75, 1.5)]
    );
    assert_eq!(scene.get(tank).flags, ActorFlags::empty());
}

#[test]
fn the_same_burn_starts_its_time_again_and_loses_nothing_owed() {
    near(suffer("tank", &[("b", 15), ("b", 15), ("b", 300)]).hp, 1000.0 - 10.0 * 3.5, 1e-9);
}

#[test]
fn four_burns_add_up_and_a_fifth_replaces_the_one_that_ends_soonest() {
    near(suffer("tank", &[("b", 0), ("a", 0), ("c", 0), ("d", 200)]).hp, 1000.0 - 7.5 - 3.0 * 70.0, 1e-9);
    near(
        suffer("tank", &[("b", 0), ("a", 0), ("c", 0), ("d", 0), ("e", 200)]).hp,
        1000.0 - 3.0 * 150.0,
        1e-9,
    );
}

#[test]
fn a_burn_that_kills_credits_its_source_once_and_leaves_others_burning() {
    let mut scene = Scene::new(CONTENT);
    let source = scene.spawn("hero", 0.0, 0.0);
    let [frail, tank] = ["dummy", "tank"].map(|name| scene.spawn(name, 50.0, 0.0));
    for (target, name) in [(frail, "d"), (frail, "e"), (tank, "b")] {
        let effect = scene.id(name);
        scene.damage_actors(&[Damage { target, source, effect, ..Damage::default() }]).unwrap();
    }
    let death = scene.run(200).one(EventKind::DEATH);
    assert_eq!((death.tick, death.target, death.source, death.cause), (30, frail, source, CauseKind::BURN));
    assert_eq!(scene.hp(tank), 970.0);
}
