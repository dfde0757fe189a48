//! How modifiers are gained, last, act and are inherited.

use crate::kit::*;

#[test]
fn a_list_gives_each_rank_its_own_change_and_its_last_goes_on() {
    let mut play =
        Play::new(r#""modifiers": { "plate": { "ranks": 5, "stats": { "armor": [1, null, "x3", 2] } } }"#);
    let hero = play.spawn("hero", 0.0, 0.0);
    for armor in [1.0, 1.0, 3.0, 9.0, 15.0, 15.0] {
        play.grant(hero, "plate", 0);
        assert_eq!(play.get(hero).armor, armor);
    }
}

#[test]
fn gaining_it_again_starts_its_time_again_and_its_triggers_hear_of_each_step() {
    let mut play = Play::new(
        r#""signals": ["gain", "lose", "expiry"], "modifiers": { "buff": { "ranks": 2, "seconds": 1, "triggers": [
            { "on": "gain", "do": { "signal": "gain", "amount": "rank" } }, { "on": "lose", "do": { "signal": "lose", "amount": "amount" } },
            { "on": "expiry", "do": { "signal": "expiry" } }] } }"#,
    );
    let (hero, mut events) = (play.spawn("hero", 0.0, 0.0), Vec::new());
    for ticks in [30, 30, 100] {
        play.grant(hero, "buff", 1);
        assert_eq!(only(play.modifiers(hero).unwrap().collect()).seconds, 1.0);
        events.extend(play.run(ticks).0);
    }
    let log = Log(events);
    assert_eq!(
        play.named(&log, EventKind::SIGNAL),
        [(0, "gain"), (30, "gain"), (121, "lose"), (121, "expiry")]
    );
    assert_eq!(log.amounts(EventKind::SIGNAL), [1.0, 2.0, 2.0, 0.0]);
}

#[test]
fn health_keeps_its_share_and_a_write_sets_the_base() {
    let mut play =
        Play::new(r#""modifiers": { "giant": { "stats": { "max_hp": "x2", "move_speed": "x2" } } }"#);
    let id = play.spawn("hero", 0.0, 0.0);
    play.hurt(id, 25.0);
    play.grant(id, "giant", 1);
    let read = play.get(id);
    assert_eq!((read.hp, read.max_hp, read.speed), (150.0, 200.0, 240.0));
    play.change_actors(&[Actor { fields: Fields::HP | Fields::MAX_HP | Fields::SPEED, speed: 50.0, ..read }])
        .unwrap();
    assert_eq!((play.hp(id), play.get(id).max_hp, play.get(id).speed), (150.0, 200.0, 100.0));
    play.grant(id, "giant", -1);
    assert_eq!((play.hp(id), play.get(id).max_hp, play.get(id).speed), (75.0, 100.0, 50.0));
}

#[test]
fn move_speed_reaches_the_speed_of_a_state_once() {
    let mut play = Play::new(
        r#""actors": { "boar": { "speed": 20, "modifiers": ["haste"], "states": { "run": { "steering": "forward", "speed": "speed * 3" } } } },
           "modifiers": { "haste": { "stats": { "move_speed": "x2" } } }"#,
    );
    let boar = play.spawn("boar", 0.0, 0.0);
    play.run(60);
    near_point(play.at(boar), 120.0, 0.0);
}

#[test]
fn an_actor_that_has_lost_its_modifiers_takes_no_more_room_than_before() {
    let mut scene = Scene::new(r#""modifiers": { "buff": { "seconds": 0.1, "stats": { "armor": 1 } } }"#);
    let crowd: Vec<ActorId> = (0..200).map(|x| scene.spawn("dummy", 30.0 * x as f32, 0.0)).collect();
    scene.run(1);
    let before = scene.save(&[]).unwrap().len();
    crowd.iter().for_each(|actor| scene.grant(*actor, "buff", 1));
    scene.run(10);
    // One row of stats stays, which they all shared.
    assert!(scene.save(&[]).unwrap().len() < before + 200);
}

#[test]
fn pickups_groups_and_steps_give_modifiers_and_their_tags() {
    let mut play = Play::new(
        r#""pickups": { "potion": { "modifier": "rage", "heals": true, "value": 7 } },
           "scripts": { "purge": { "revoke": "cursed", "ranks": 2, "to": "foes", "where": "other.is(hexed) and other.rank(cursed) > 2" },
                        "hex": { "grant": "cursed", "ranks": 4, "seconds": 9, "to": "foes", "most": 1 } },
           "modifiers": { "rage": {}, "cursed": { "ranks": 9, "tags": "hexed" } },
           "encounters": { "fight": { "groups": ["hero", { "spawn": "tank", "modifier": "rage", "offset": [99, 0] }] } }"#,
    );
    play.start("fight");
    let (hero, tank, archetype) = (play.all("hero")[0].id, play.all("tank")[0].id, play.id("potion"));
    play.hurt(hero, 10.0);
    play.spawn_pickups(&[PickupSpawn { archetype, ..PickupSpawn::default() }]).unwrap();
    ["hex", "purge", "purge"].iter().for_each(|script| play.cue(hero, script, 0.0));
    play.run(1);
    assert_eq!((play.hp(hero), play.held(hero)), (97.0, vec![("rage", 1)]));
    assert_eq!(play.held(tank), [("rage", 1), ("cursed", 2)]);
    assert_eq!(play.modifiers(tank).unwrap().last().map(|held| held.source), Some(hero));
}

#[test]
fn a_limited_modifier_hears_only_the_hits_of_its_weapons() {
    let mut play = Play::new(
        r#""signals": ["hit", "crit"], "projectiles": { "bolt": {} },
           "emitters": { "a": { "weapon": "bolt" }, "b": { "weapon": "bolt", "delay": 0.5 } },
           "modifiers": { "keen": { "only": "b", "stats": { "crit_chance": 1 },
                                    "triggers": [{ "on": "hit", "do": { "signal": "hit" } }, { "on": "crit", "do": { "signal": "crit" } }] } }"#,
    );
    let hero = play.hero_with(&["keen"]);
    ["a", "b"].iter().for_each(|emitter| play.give(hero, emitter));
    play.spawn("tank", 20.0, 0.0);
    let log = play.run(40);
    assert_eq!(
        (log.amounts(EventKind::HIT), play.named(&log, EventKind::SIGNAL)),
        (vec![1.0, 2.0], vec![(31, "hit"), (31, "crit")])
    );
}

#[test]
fn a_curse_bursts_for_the_one_who_laid_it() {
    let mut play = Play::new(
        r#""areas": { "burst": { "damage": 3 } },
           "modifiers": { "might": { "stats": { "damage": "x2" } }, "doom": { "triggers": { "on": "death", "do": { "fire": "burst" } } } }"#,
    );
    let (source, modifier) = (play.hero_with(&["might"]), play.modifier("doom"));
    let [actor, tank] = ["dummy", "tank"].map(|name| play.spawn(name, 50.0, 0.0));
    play.grant_modifiers(&[ModifierGrant { actor, source, modifier, ..ModifierGrant::default() }]).unwrap();
    play.kill(actor);
    assert_eq!(
        play.run(3).pluck(EventKind::HIT, |hit| (hit.target, hit.source, hit.amount))[1..],
        [(tank, source, 6.0)]
    );
}

const PETS: &str = r#""actors": { "wolf": { "motion": "host", "contact_damage": 2 } }, "projectiles": { "bolt": {} },
    "emitters": { "call": { "weapon": "wolf", "aim": "fixed", "offset": 50, "interval": 99 }, "gun": { "weapon": "bolt" } },
    "modifiers": { "might": { "ranks": 5, "emitters": ["gun"], "stats": { "damage": "+100%" } }, "own": { "inherited": false }, "hex": {},
                   "pack": { "only": "call", "stats": { "max_hp": "x3", "amount": 1 } } }"#;

#[test]
fn summons_inherit_all_but_weapons_and_what_is_kept_or_came_from_a_foe() {
    let mut play = Play::new(PETS);
    let (actor, source, modifier) =
        (play.hero_with(&["might", "own", "pack"]), play.spawn("tank", 999.0, 0.0), play.modifier("hex"));
    play.grant_modifiers(&[ModifierGrant { actor, source, modifier, ..ModifierGrant::default() }]).unwrap();
    play.give(actor, "call");
    play.run(1);
    let wolves = play.all("wolf");
    assert_eq!((wolves.len(), wolves[1].hp, wolves[1].contact_damage, play.hp(actor)), (2, 30.0, 4.0, 100.0));
    assert_eq!((play.held(wolves[1].id), play.guns(wolves[1].id)), (vec![("might", 1), ("pack", 1)], vec![]));
}

#[test]
fn summons_follow_what_their_summoner_gains_and_loses_later() {
    let mut play = Play::new(PETS);
    let hero = play.armed("call");
    play.run(1);
    for (ranks, damage) in [(2, 6.0), (-1, 4.0), (-1, 2.0)] {
        play.grant(hero, "might", ranks);
        play.run(1);
        assert_eq!(only(play.all("wolf")).contact_damage, damage);
    }
}

#[test]
fn an_emitter_stays_while_anything_grants_it() {
    let mut play = Play::new(
        r#""projectiles": { "bolt": {} }, "emitters": { "gun": { "weapon": "bolt" }, "own": { "weapon": "bolt" } },
           "actors": { "knight": { "emitters": ["own"] } }, "modifiers": { "a": { "emitters": ["gun", "own"] }, "b": { "emitters": ["gun"] } }"#,
    );
    let knight = play.spawn("knight", 0.0, 0.0);
    for (name, ranks, count) in [("a", 1, 2), ("b", 1, 2), ("a", -1, 2), ("b", -1, 1)] {
        play.grant(knight, name, ranks);
        assert_eq!(play.guns(knight), ["gun", "own"][2 - count..]);
    }
}

#[test]
fn a_timer_runs_through_a_stun_ends_with_its_modifier_and_begins_again_after_a_revival() {
    let mut play = Play::new(
        r#""signals": "beat", "effects": { "daze": { "stun_seconds": 9 } },
           "modifiers": { "drum": { "triggers": { "every": 0.5, "do": { "signal": "beat" } } } }"#,
    );
    let hero = play.hero_with(&["drum"]);
    play.afflict(hero, "daze");
    assert_eq!(play.run(40).ticks(EventKind::SIGNAL), [30]);
    [-1, 1].iter().for_each(|ranks| play.grant(hero, "drum", *ranks));
    assert_eq!(play.run(40).ticks(EventKind::SIGNAL), [70]);
    play.kill(hero);
    play.run(40).lacks(EventKind::SIGNAL);
    play.revive(hero, 1.0).unwrap();
    assert_eq!(play.run(40).ticks(EventKind::SIGNAL), [150]);
}

#[test]
fn new_content_changes_the_modifiers_that_actors_have() {
    let mut play = Play::new(
        r#""projectiles": { "bolt": {} }, "emitters": { "a": { "weapon": "bolt" }, "b": { "weapon": "bolt" } }, "signals": "beat",
           "modifiers": { "kit": { "ranks": 5, "emitters": ["a"], "stats": { "armor": 1 } } }"#,
    );
    let hero = play.spawn("hero", 0.0, 0.0);
    play.grant(hero, "kit", 4);
    let kit =
        br#"{ "ranks": 2, "emitters": ["b"], "stats": { "armor": 5 }, "script": { "signal": "beat" } }"#;
    play.define_behaviour(DefKind::MODIFIER, "kit", kit).unwrap();
    play.define_behaviour(DefKind::ACTOR, "hero", br#"{ "stats": { "armor": 100 } }"#).unwrap();
    assert_eq!(
        (play.held(hero), play.guns(hero), play.get(hero).armor),
        (vec![("kit", 2)], vec!["b"], 110.0)
    );
    assert_eq!(play.run(2).ticks(EventKind::SIGNAL), [0]);
}

#[test]
fn modifiers_that_set_each_other_off_for_ever_are_stopped() {
    let mut play = Play::new(
        r#""modifiers": { "loop": { "instant": true, "triggers": { "on": "gain", "do": [{ "grant": "loop" }, { "grant": "loop" }] } } }"#,
    );
    play.hero_with(&["loop"]);
    assert_eq!(play.run(1).one(EventKind::RUNAWAY).weapon, play.modifier("loop"));
}

#[test]
fn a_step_that_adds_to_a_setting_adds_just_that_and_a_plain_number_is_a_base() {
    let mut play = Play::new(
        r#""scripts": { "grow": { "set": { "max_hp": "max_hp + 1", "armor": 3 } } },
           "modifiers": { "giant": { "stats": { "max_hp": "+20, x2", "armor": "x2" } } }"#,
    );
    let hero = play.hero_with(&["giant"]);
    (0..4).for_each(|_| play.cue(hero, "grow", 0.0));
    assert_eq!((play.get(hero).max_hp, play.get(hero).armor), (244.0, 6.0));
}

#[test]
fn what_modifiers_fire_sets_off_no_modifiers_hit_but_its_kills_chain() {
    let mut play = Play::new(
        r#""projectiles": { "bolt": {} }, "areas": { "zap": { "radius": 15 }, "blast": { "radius": 25, "damage": 10 } },
           "modifiers": { "a": { "triggers": { "on": "hit", "do": { "fire": "zap", "at": "other" } } },
                          "b": { "triggers": { "on": "hit", "do": { "fire": "zap", "at": "other" } } },
                          "chain": { "triggers": { "on": "kill", "do": { "fire": "blast", "at": "other" } } } }"#,
    );
    let (source, tank) = (play.hero_with(&["a", "b", "chain"]), play.spawn("tank", 50.0, 0.0));
    play.fire_from(source, "bolt");
    assert_eq!(play.run(30).victims(), [tank; 3]);
    let row = [1.0, 2.0, 3.0, 4.0].map(|x| play.spawn("dummy", 30.0 * x, 500.0));
    play.damage_actors(&[Damage { target: row[0], source, amount: 10.0, ..Damage::default() }]).unwrap();
    assert_eq!(play.run(9).pluck(EventKind::DEATH, |death| death.target), row);
}

#[test]
fn the_dead_can_lose_a_modifier_and_a_revival_ends_those_that_have_a_time() {
    let mut play = Play::new(
        r#""modifiers": { "ankh": { "triggers": { "on": "death", "do": [{ "revoke": "ankh" }, { "revive": 50 }] } },
                          "sick": { "seconds": 10, "stats": { "max_hp": "x0.1" } }, "crown": {} }"#,
    );
    let hero = play.hero_with(&["ankh", "sick", "crown"]);
    play.kill(hero);
    assert_eq!((play.hp(hero), play.held(hero)), (50.0, vec![("crown", 1)]));
    play.kill(hero);
    [("crown", -1), ("ankh", 1)].iter().for_each(|(name, ranks)| play.grant(hero, name, *ranks));
    play.run(1);
    assert_eq!((play.hp(hero), play.held(hero)), (0.0, vec![]));
}

#[test]
fn a_doom_goes_by_the_stacks_that_it_had_and_by_the_stats_for_its_type() {
    let mut play = Play::new(
        r#""stats": { "wit": { "base": 2 } }, "projectiles": { "hex": { "damage": 0, "effect": "curse" } }, "effects": { "curse": { "modifier": "doom" } },
           "modifiers": { "occult": { "only": "dark", "stats": { "damage": "x10" } },
                          "doom": { "tags": "dark", "ranks": 5, "seconds": 0.1,
                                    "triggers": { "on": "expiry", "do": { "damage": "rank + source.stat(wit)", "to": "self" } } } }"#,
    );
    let hero = play.hero_with(&["occult"]);
    play.spawn("tank", 20.0, 0.0);
    (0..3).for_each(|_| play.fire_from(hero, "hex"));
    assert_eq!(play.run(20).damage(), 50.0);
}
