//! When triggers go off, and what they are told.

use crate::play::*;

/// A trigger for each of some events, which sends a signal of that name with its amount.
fn telling(events: &[&str]) -> String {
    let each = events.iter().map(|event| {
        format!(r#"{{ "on": "{event}", "do": {{ "signal": "{event}", "amount": "amount" }} }}"#)
    });
    format!(r#""triggers": [{}]"#, each.collect::<Vec<String>>().join(","))
}

const SIGNALS: &str = r#""signals": ["spawn", "hit", "kill", "hurt", "death", "expiry", "bounce", "pulse", "fire", "phase", "pickup", "say"]"#;

fn told<'a>(play: &'a Play, log: &Log) -> Vec<(&'a str, f64)> {
    log.pluck(EventKind::SIGNAL, |event| (play.name(event.weapon).unwrap(), event.amount))
}

#[test]
fn a_projectile_hears_of_its_whole_flight() {
    let triggers = telling(&["spawn", "hit", "kill", "bounce", "death", "expiry"]);
    let mut play = Play::new(&format!(
        r#"{SIGNALS}, "projectiles": {{ "dart": {{ "damage": 25, "pierce": 1, "bounces": 1, "lifetime": 1, {triggers} }} }}"#
    ));
    play.spawn("dummy", 50.0, 0.0);
    play.spawn("tank", -50.0, 0.0);
    play.wall(vec2(110.0, 0.0), vec2(10.0, 50.0));
    play.fire("dart");
    let log = play.run(70);
    let names: Vec<&str> = told(&play, &log).iter().map(|it| it.0).collect();
    assert_eq!(names, ["spawn", "hit", "kill", "bounce", "hit", "death"]);
    assert_eq!([1, 4].map(|place| told(&play, &log)[place].1), [10.0, 25.0]);
    play.incoming("dart", vec2(0.0, 500.0), Vec2::Y);
    let log = play.run(70);
    assert_eq!(play.named(&log, EventKind::SIGNAL), [(70, "spawn"), (130, "expiry")]);
}

#[test]
fn an_actor_hears_of_what_it_does_and_what_is_done_to_it() {
    let triggers = telling(&["spawn", "hit", "kill", "hurt", "death", "fire", "phase", "pickup"]);
    let mut play = Play::new(&format!(
        r#"{SIGNALS}, "projectiles": {{ "dart": {{ "damage": 25 }} }}, "emitters": {{ "gun": {{ "weapon": "dart" }} }}, "pickups": {{ "coin": {{ "value": 5 }} }},
           "actors": {{ "elf": {{ "player": true, "team": 0, "hp": 100, "magnet_radius": 200, "emitters": ["gun"], "phases": [{{ "threshold": 0.5 }}], {triggers} }},
                        "imp": {{ "drops": "coin" }} }}"#
    ));
    let elf = play.spawn("elf", 0.0, 0.0);
    play.spawn("imp", 100.0, 0.0);
    let mut log = play.run(40);
    play.hurt(elf, 60.0);
    log.0.extend(play.run(2).0);
    play.hurt(elf, 60.0);
    log.0.extend(play.run(2).0);
    assert_eq!(
        told(&play, &log),
        [
            ("spawn", 0.0),
            ("fire", 0.0),
            ("hit", 10.0),
            ("kill", 10.0),
            ("pickup", 5.0),
            ("hurt", 60.0),
            ("phase", 1.0),
            ("death", 40.0)
        ]
    );
}

#[test]
fn an_area_counts_what_each_pulse_catches() {
    let mut play = Play::new(&format!(
        r#"{SIGNALS}, "areas": {{ "fog": {{ "lifetime": 1, {} }} }}"#,
        telling(&["pulse", "expiry"])
    ));
    [20.0, 60.0].into_iter().for_each(|x| _ = play.spawn("tank", x, 0.0));
    play.fire("fog");
    let log = play.run(90);
    assert_eq!(told(&play, &log), [("pulse", 2.0), ("pulse", 2.0), ("expiry", 0.0)]);
}

#[test]
fn what_a_hit_fires_passes_over_the_victim_and_keeps_the_credit_of_the_dead() {
    let mut play = Play::new(
        r#""projectiles": { "shard": {}, "dart": { "triggers": { "on": "hit", "do": [{ "fire": "shard", "angle": "heading" }] } } }"#,
    );
    let hero = play.spawn_as("tank", Actor { team: 0, fields: Fields::TEAM, ..Actor::default() });
    let victims = [100.0, 200.0].map(|x| play.spawn("tank", x, 0.0));
    play.fire_from(hero, "dart");
    play.remove_actors(&[hero]).unwrap();
    assert_eq!(
        play.run(30).pluck(EventKind::HIT, |hit| (hit.target, hit.source)),
        victims.map(|victim| (victim, hero))
    );
}

#[test]
fn a_trigger_tells_weapons_apart_by_tag_and_rests_for_its_cooldown() {
    let mut play = Play::new(
        r#""signals": "say", "projectiles": { "flame": { "tags": "fire" }, "dart": {} },
           "actors": { "troll": { "hp": 100, "triggers": { "on": "hurt", "if": "weapon.is(fire)", "cooldown": 0.5, "do": { "signal": "say" } } } }"#,
    );
    play.spawn("troll", 18.0, 0.0);
    let mut ticks = Vec::new();
    for weapon in ["dart", "flame", "flame", "flame", "flame"] {
        play.fire(weapon);
        ticks.extend(play.run(10).ticks(EventKind::SIGNAL));
    }
    assert_eq!(ticks, [11, 41]);
}

#[test]
fn a_signal_reaches_a_group_with_its_sender_and_amount() {
    let mut play = Play::new(
        r#""signals": ["alarm", "chat"],
           "actors": { "orc": { "triggers": [{ "on": "hurt", "do": [{ "signal": "alarm", "to": "allies", "within": 100, "amount": 3 }, { "signal": "chat", "to": "allies" }] },
                                             { "signal": "alarm", "do": { "heal": "amount", "to": "other" } }] } }"#,
    );
    let orcs = [0.0, 50.0, -50.0, 500.0].map(|x| play.spawn("orc", x, 0.0));
    play.hurt(orcs[0], 9.0);
    assert_eq!((play.hp(orcs[0]), play.run(1).of(EventKind::SIGNAL).len()), (7.0, 5));
}

#[test]
fn a_tile_keeps_its_cooldown_for_each_walker_and_a_prop_hears_its_breaking() {
    let mut play = Play::new(
        r#""pickups": { "coin": {} }, "places": { "urn": { "triggers": { "on": "death", "do": { "drop": "coin", "count": 3 } } } },
           "tiles": { "spring": { "triggers": { "on": "touch", "cooldown": 1, "do": { "heal": 1, "to": "other" } } } },
           "levels": { "spa": { "legend": { "s": "spring" }, "rows": ["ss"], "shapes": [{ "name": "urn", "position": [300, 0], "radius": 9, "hp": 1 }] } }"#,
    );
    play.level("spa");
    let tanks = [16.0, 48.0, 80.0].map(|x| play.spawn("tank", x, 16.0));
    tanks.iter().for_each(|tank| _ = play.hurt(*tank, 100.0));
    play.run(90);
    assert_eq!(tanks.map(|tank| play.hp(tank)), [902.0, 902.0, 900.0]);
    let urn = play.list_place(play.id("urn")).unwrap()[0].id;
    play.damage_terrain(urn, 1.0).unwrap();
    play.run(1);
    assert_eq!(play.info().pickups, 3);
}

#[test]
fn a_chain_of_a_hundred_deaths_is_no_runaway() {
    let mut play = Play::new(
        r#""actors": { "keg": { "triggers": { "on": "death", "do": { "damage": 10, "to": "allies", "within": 25 } } } }"#,
    );
    let kegs: Vec<ActorId> = (0..100).map(|place| play.spawn("keg", 30.0 * place as f32, 0.0)).collect();
    play.kill(kegs[0]);
    let log = play.run(1);
    log.lacks(EventKind::RUNAWAY);
    assert_eq!(log.of(EventKind::DEATH).len(), 100);
}

#[test]
fn what_a_parry_sets_off_is_done_before_any_shot_flies() {
    let mut play = Play::new(
        r#""projectiles": { "dart": {} },
           "areas": { "guard": { "radius": 30, "reflects_shots": true,
                                 "triggers": { "on": "parry", "do": [{ "set": { "other.damage": 50 } }, { "fire": "dummy", "shift": [0, 500] }] } } }"#,
    );
    let tank = play.spawn("tank", 90.0, 0.0);
    play.incoming("dart", vec2(60.0, 0.0), vec2(-9000.0, 0.0));
    play.fire("guard");
    play.run(1);
    assert_eq!((play.hp(tank), play.all("dummy").len()), (950.0, 1));
}

#[test]
fn a_touch_in_passing_counts_in_the_tick_that_a_trigger_removes_someone() {
    let mut play = Play::new(
        r#""areas": { "purge": { "radius": 5, "triggers": { "on": "hit", "do": { "end": "other" } } } },
           "actors": { "biter": { "motion": "host", "contact_damage": 7 } }"#,
    );
    play.spawn("tank", 0.0, 0.0);
    play.spawn("biter", 0.0, 500.0);
    let hero = play.spawn("hero", -100.0, 500.0);
    play.run(1);
    play.fire("purge");
    play.move_actors(&[ActorVector::new(hero, vec2(100.0, 500.0))]).unwrap();
    assert_eq!((play.run(1).of(EventKind::REMOVED).len(), play.hp(hero)), (1, 93.0));
}

#[test]
fn an_enemy_that_revives_itself_has_no_death_and_no_drop() {
    let mut play = Play::new(
        r#""pickups": { "gem": {} }, "actors": { "globin": { "drops": "gem", "states": {
               "walk": { "triggers": { "on": "death", "do": [{ "revive": 4 }, { "enter": "pile" }] } }, "pile": { "seconds": 1, "next": "walk" } } } }"#,
    );
    let globin = play.spawn("globin", 0.0, 0.0);
    play.kill(globin);
    play.run(5).lacks(EventKind::DEATH);
    assert_eq!((play.state(globin), play.hp(globin), play.info().pickups), ("pile", 4.0, 0));
    play.kill(globin);
    assert_eq!((play.run(5).of(EventKind::DEATH).len(), play.info().pickups), (1, 1));
}

#[test]
fn a_summons_that_follows_a_death_holds_up_its_wave_and_its_encounter() {
    for (zone, goal) in [
        ("null", "enemies_dead"),
        ("\"den\"", "enemies_dead"),
        ("null", "bosses_dead"),
        ("\"den\"", "bosses_dead"),
    ] {
        let mut play = Play::new(&format!(
            r#""pickups": {{ "chest": {{}} }}, "places": {{ "den": {{ "triggers": {{ "on": "won", "do": {{ "drop": "chest" }} }} }} }},
               "levels": {{ "cave": {{ "zones": [{{ "name": "den", "radius": 500 }}] }} }},
               "actors": {{ "lich": {{ "boss": true, "triggers": {{ "on": "death", "do": [{{ "wait": 0.5 }}, {{ "call": "rise" }}] }} }},
                            "shade": {{ "boss": true, "triggers": {{ "on": "death", "do": {{ "wait": 9 }} }} }} }},
               "scripts": {{ "rise": {{ "fire": "shade" }} }}, "waves": {{ "one": {{ "spawn": "lich", "total": 1, "distance": 200 }} }},
               "encounters": {{ "fight": {{ "zone": {zone}, "waves": ["one"], "win": "{goal}" }} }}"#
        ));
        play.level("cave");
        play.spawn("hero", 100.0, 0.0);
        play.start("fight");
        for name in ["lich", "shade"] {
            let log = play.run(40);
            log.lacks(EventKind::ENCOUNTER_WON);
            log.lacks(EventKind::WAVE_CLEARED);
            let foe = only(play.all(name)).id;
            play.kill(foe);
        }
        assert_eq!(
            (play.run(3).of(EventKind::ENCOUNTER_WON).len(), play.info().pickups),
            (1, (zone != "null").into())
        );
    }
}

#[test]
fn an_actor_hears_of_healing_and_of_reloads() {
    let mut play = Play::new(&format!(
        r#""signals": ["heal", "reload"], "projectiles": {{ "dart": {{}} }}, "emitters": {{ "gun": {{ "weapon": "dart", "aim": "fixed", "magazine": 1, "reload": 2 }} }},
           "actors": {{ "elf": {{ "emitters": ["gun"], {} }} }}"#,
        telling(&["heal", "reload"])
    ));
    let target = play.spawn("elf", 0.0, 0.0);
    play.hurt(target, 3.0);
    play.heal_actors(&[Damage { target, amount: 9.0, ..Damage::default() }]).unwrap();
    let log = play.run(2);
    assert_eq!(told(&play, &log), [("heal", 3.0), ("reload", 2.0)]);
}
