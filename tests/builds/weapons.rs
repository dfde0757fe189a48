//! What each stat of weapons reaches.

use crate::kit::*;

/// A hero with some stats, and the content of some sections.
fn hero_with(stats: &str, sections: &str) -> (Play, ActorId) {
    let mut play = Play::new(sections);
    play.load(&format!(r#""modifiers": {{ "boon": {{ "stats": {{ {stats} }} }} }}"#));
    let hero = play.hero_with(&["boon"]);
    (play, hero)
}

#[test]
fn stats_start_from_the_overrides_of_an_emitter_or_a_shot() {
    let (mut play, actor) = hero_with(
        r#""damage": "+2, +50%", "area": 1, "projectile_speed": "x2", "duration": "+100%", "pierce": 2"#,
        r#""projectiles": { "bolt": { "damage": 4, "lifetime": 1 } }, "emitters": { "gun": { "weapon": "bolt", "aim": "fixed" } }"#,
    );
    let (emitter, fields) = (play.id("gun"), Fields::DAMAGE | Fields::PIERCE);
    play.equip(&[Equipment { actor, emitter, fields, damage: 10.0, pierce: 1, ..Equipment::default() }])
        .unwrap();
    play.run(1);
    play.fire_from(actor, "bolt");
    let shot = Shot { source: actor, fields, damage: 0.0, pierce: limits::UNLIMITED, ..play.shot("bolt") };
    play.launch(shot);
    play.fire("bolt");
    let numbers =
        play.flights().into_iter().map(|it| (it.damage, it.radius, it.velocity.x, it.lifetime, it.pierce));
    let expected = [
        (18.0, 4.0, 1200.0, 2.0, 3),
        (9.0, 4.0, 1200.0, 2.0, 2),
        (0.0, 4.0, 1200.0, 2.0, limits::UNLIMITED),
        (4.0, 3.0, 600.0, 1.0, 0),
    ];
    assert_eq!(Vec::from_iter(numbers), expected);
    assert_eq!(only(play.equipment(actor).unwrap().collect()).damage, 10.0);
}

#[test]
fn knockback_and_duration_reach_effects_and_the_modifiers_that_they_deal() {
    let (mut play, hero) = hero_with(
        r#""knockback": "x3", "duration": "x2""#,
        r#""projectiles": { "bolt": { "effect": "all" } }, "actors": { "crate": { "hp": 100 } },
           "effects": { "all": { "knockback": 100, "knockback_seconds": 0.2, "slow": 0.5, "modifier": "mark" } },
           "modifiers": { "mark": { "seconds": 2 } }"#,
    );
    let victim = play.spawn("crate", 20.0, 0.0);
    play.fire_from(hero, "bolt");
    assert_eq!(play.run(1).amounts(EventKind::MODIFIER_CHANGED), [0.0, 4.0]);
    near_point(play.get(victim).velocity, 300.0, 0.0);
    play.run(120);
    assert!(play.get(victim).flags.contains(ActorFlags::SLOWED));
    play.run(1);
    assert!(!play.get(victim).flags.contains(ActorFlags::SLOWED));
}

#[test]
fn what_a_shot_sets_off_has_its_stats_once_though_its_source_is_gone() {
    let (mut play, hero) = hero_with(
        r#""damage": "x3", "amount": 1"#,
        r#""projectiles": { "shard": { "damage": 2, "speed": 0 }, "bolt": { "damage": 4, "triggers": { "on": "hit", "do": [
            { "damage": 5 }, { "damage": "amount / 2" }, { "wait": 0.1 },
            { "fire": "shard", "offset": 99 }, { "fire": "shard", "offset": 99, "damage": "damage / 4" }] } } }"#,
    );
    play.spawn("tank", 200.0, 0.0);
    play.fire_from(hero, "bolt");
    play.remove_actors(&[hero]).unwrap();
    assert_eq!(play.run(40).amounts(EventKind::HIT), [12.0, 15.0, 6.0]);
    let shards = play.flights().into_iter().filter(|shot| shot.archetype == play.id("shard"));
    assert_eq!(Vec::from_iter(shards.map(|shot| shot.damage)), [6.0, 3.0]);
}

#[test]
fn a_scripted_emitter_and_the_speeds_of_its_shots_take_stats() {
    let (mut play, hero) = hero_with(
        r#""projectile_speed": "x2", "amount": 1"#,
        r#""projectiles": { "bolt": { "script": [{ "wait": 0.1 }, { "speed": 50 }, { "wait": 0.1 }, { "speed": "speed + 1" }] } },
           "emitters": { "gun": { "weapon": "bolt", "aim": "fixed", "script": { "fire": "bolt", "speed": 100 } } }"#,
    );
    play.give(hero, "gun");
    for (ticks, speed) in [(2, 200.0), (6, 100.0), (6, 101.0)] {
        play.run(ticks);
        assert_eq!(
            Vec::from_iter(play.flights().iter().map(|shot| shot.velocity.length().round())),
            [speed; 2]
        );
    }
}

#[test]
fn amount_adds_targets_to_a_strike_and_a_ring_to_an_orbit_and_nothing_to_a_nova_or_to_healing() {
    let (mut play, hero) = hero_with(
        r#""amount": 3, "damage": "x2""#,
        r#""areas": { "bolt": { "radius": 5 }, "nova": { "radius": 20 }, "balm": { "heals": true } },
           "projectiles": { "blade": { "orbit_radius": 50, "speed": 0 } },
           "emitters": { "sky": { "weapon": "bolt", "aim": "on_nearest" }, "nova": { "weapon": "nova" },
                         "ring": { "weapon": "blade", "aim": "fixed" }, "balm": { "weapon": "balm" } }"#,
    );
    ["sky", "nova", "ring", "balm"].iter().for_each(|emitter| play.give(hero, emitter));
    play.hurt(hero, 10.0);
    let tanks = [1.0, 2.0, 3.0, 4.0, 5.0].map(|x| play.spawn("tank", 100.0 * x, 0.0));
    let log = play.run(2);
    assert_eq!(sorted(log.victims())[1..], tanks[..4]);
    assert_eq!(
        (log.of(EventKind::AREA_PULSED).len(), log.amounts(EventKind::HEALED)),
        (4 + 1 + 1, vec![1.0])
    );
    let angles = play.flights().into_iter().map(|shot| (degrees(shot.position).round() + 360.0) % 360.0);
    assert_eq!(Vec::from_iter(angles), [0.0, 90.0, 180.0, 270.0]);
}

#[test]
fn only_limits_a_modifier_to_weapons_by_name_or_by_any_of_their_tags() {
    let mut play = Play::new(
        r#""projectiles": { "plain": {}, "rocket": { "impact_area": "blast" } }, "areas": { "blast": { "effect": "ignite" } },
           "effects": { "ignite": { "tags": "fire" } },
           "emitters": { "a": { "weapon": "plain", "aim": "fixed" }, "b": { "weapon": "plain", "aim": "fixed", "tags": "magic" },
                         "c": { "weapon": "rocket", "aim": "fixed" } },
           "modifiers": { "x2": { "only": "a", "stats": { "damage": "x2" } }, "x3": { "only": ["magic", "fire"], "stats": { "damage": "x3" } },
                          "x5": { "only": "blast", "stats": { "damage": "x5" } }, "x7": { "stats": { "damage": "x7" } } }"#,
    );
    let hero = play.hero_with(&["x2", "x3", "x5", "x7"]);
    ["a", "b", "c"].iter().for_each(|emitter| play.give(hero, emitter));
    play.run(1);
    assert_eq!(Vec::from_iter(play.flights().iter().map(|shot| shot.damage)), [14.0, 21.0, 105.0]);
}

#[test]
fn cooldown_reaches_a_reload_and_never_fires_twice_in_a_tick() {
    let (mut play, hero) = hero_with(
        r#""cooldown": "x0.01""#,
        r#""projectiles": { "bolt": {} },
           "emitters": { "gun": { "weapon": "bolt", "aim": "fixed", "interval": 0.1, "magazine": 3, "reload": 10 } }"#,
    );
    play.give(hero, "gun");
    assert_eq!(play.run(10).ticks(EventKind::FIRED), [1, 2, 3, 9, 10]);
}

#[test]
fn resistances_add_up_by_the_tags_of_what_hurts() {
    let mut play = Play::new(
        r#""actors": { "imp": { "motion": "host", "hp": 1000, "armor": 1, "resistances": { "fire": 0.5, "all": "10%", "holy": "-100%" } },
                       "angel": { "motion": "host", "team": 0, "contact_damage": 10, "contact_cooldown": 99, "tags": "holy" } },
           "projectiles": { "flame": { "damage": 10, "tags": "fire" }, "torch": { "damage": 10, "effect": "ignite" } },
           "effects": { "ignite": { "burn": 10, "burn_seconds": 0.5, "tags": "fire" } }"#,
    );
    let target = play.spawn("imp", 20.0, 0.0);
    ["flame", "torch"].iter().for_each(|name| play.fire(name));
    let weapon = play.id("holy");
    play.damage_actors(&[Damage { target, weapon, amount: 100.0, ..Damage::default() }]).unwrap();
    play.spawn("angel", 35.0, 0.0);
    let amounts = play.run(40).amounts(EventKind::HIT);
    assert_eq!(Vec::from_iter(amounts.iter().map(|amount| amount.round())), [189.0, 3.0, 8.0, 18.0, 2.0]);
}

#[test]
fn a_dodge_spends_the_shot_and_sets_off_nothing_but_its_own_trigger() {
    let (mut play, hero) = hero_with(
        r#""dodge": 1"#,
        r#""signals": ["hit", "dodged"], "effects": { "daze": { "stun_seconds": 1 } },
           "projectiles": { "bolt": { "effect": "daze", "triggers": { "on": "hit", "do": { "signal": "hit" } } } },
           "modifiers": { "ears": { "triggers": [{ "on": "dodge", "do": { "signal": "dodged" } }, { "on": ["hurt", "block"], "do": { "signal": "hit" } }] } }"#,
    );
    play.grant(hero, "ears", 1);
    play.incoming("bolt", vec2(-20.0, 0.0), vec2(600.0, 0.0));
    let log = play.run(2);
    assert_eq!((play.named(&log, EventKind::SIGNAL), play.flights()), (vec![(1, "dodged")], vec![]));
    assert!(!play.get(hero).flags.contains(ActorFlags::STUNNED));
    play.hurt(hero, 1.0);
    assert_eq!(play.hp(hero), 99.0);
}

#[test]
fn shots_keep_their_stats_while_those_that_nothing_has_are_tidied_away() {
    let mut play = Play::new(
        r#""projectiles": { "mine": { "speed": 0, "lifetime": 3, "impact_area": "blast", "burst_on_expiry": true } }, "areas": { "blast": {} },
           "modifiers": { "might": { "ranks": 1000, "stats": { "damage": "+100%" } } }"#,
    );
    let hero = play.spawn("hero", 0.0, 0.0);
    play.spawn("tank", 50.0, 0.0);
    for rank in 1..=400 {
        play.grant(hero, "might", 1);
        if rank % 150 == 0 {
            play.fire_from(hero, "mine");
        }
    }
    play.run(1);
    let before = play.save(&[]).unwrap().len();
    play.run(64);
    assert!(play.save(&[]).unwrap().len() < before / 4);
    assert_eq!(play.run(120).amounts(EventKind::HIT), [151.0, 301.0]);
}
