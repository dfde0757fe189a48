//! The autopilot's picks, what `balance` says of upgrades, its sweeps and comparisons, and warnings about builds.

use crate::warnings::warns_in;
use crate::*;

/// A hero has ten seconds and twenty zaps to kill a rock, and gains a level in each of the first three.
const GAME: &str = r#"{ "version": 1,
  "actors": {
    "hero": { "player": true, "team": 0, "speed": 0, "modifiers": ["zapper"], "offer": "level_up", "stats": { "crit_chance": 0.3 },
              "script": { "repeat": 3, "do": [{ "wait": 1 }, { "experience": 1 }] } },
    "rock": { "boss": true, "hp": 330 },
  },
  "curves": { "xp_for_level": [[1, 1]] },
  "emitters": { "zapper": { "weapon": "zap", "aim": "on_nearest", "interval": 0.5 } },
  "areas": { "zap": { "damage": 10 } },
  "modifiers": {
    "zapper": { "emitters": ["zapper"], "only": "zapper", "ranks": 3, "stats": { "damage": [0, 1] } },
    "nuke": { "stats": { "damage": "x5" } },
    "dud": { "ranks": 3, "stats": { "magnet": 50 } },
    "spinach": { "ranks": 3, "stats": { "damage": "+5%" } },
    "lens": { "ranks": 3, "stats": { "crit_chance": "+5%" } },
    "tome": { "ranks": 3, "stats": { "cooldown": "-5%" } },
  },
  "offers": { "level_up": { "upgrades": ["zapper", "nuke", "dud", "spinach", "lens", "tome"] } },
  "encounters": { "quarry": { "groups": ["hero", { "spawn": "rock", "offset": [300, 0] }], "lose": "time_up", "seconds": 10 } },
}"#;

fn desk(edits: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    desk.write("a.json", edits.iter().fold(GAME.to_owned(), |game, (old, new)| game.replace(old, new)));
    desk
}

fn upgrade<'a>(report: &'a Value, name: &str) -> &'a Value {
    report["upgrades"].as_array().unwrap().iter().find(|upgrade| upgrade["name"] == name).unwrap()
}

const NO_CRITS: (&str, &str) = (r#""crit_chance": 0.3"#, r#""crit_factor": "x0.5""#);

#[test]
fn one_upgrade_that_is_far_too_strong_and_one_that_does_nothing_are_singled_out() {
    let desk = desk(&[]);
    let report = desk.json(0, "balance a.json --runs 60 -o plots.svg");
    let all = report["upgrades"].as_array().unwrap();
    let judged = all
        .iter()
        .filter(|it| !it["verdict"].is_null())
        .map(|it| format!("{} {}", it["name"], it["verdict"]));
    assert_eq!(Vec::from_iter(judged), [r#""nuke" "too_strong""#, r#""dud" "does_nothing""#]);
    assert_eq!(
        all.iter().map(|it| it["picked"].as_u64().unwrap()).sum::<u64>(),
        all.iter().map(|it| it["offered"].as_u64().unwrap()).sum::<u64>() / 3
    );
    let (nuke, dud) = (&all[0], upgrade(&report, "dud"));
    assert!(nuke["win_effect_interval"][0].as_f64() > Some(0.5), "{nuke}");
    assert_eq!((&dud["win_effect"], &dud["damage_share"]), (&0.0.into(), &0.0.into()));
    // With no seed that differs, Bonett and Price give 1.96 √2 / (n + 2) either way.
    assert_near(&dud["win_effect_interval"][1], 1.96 * 2f64.sqrt() / (dud["trials"].as_f64().unwrap() + 2.0));
    let text = desk.expect(0, "balance a.json --runs 60 --jobs 1").out;
    assert!(
        text.contains("nuke: far stronger than the rest") && text.contains("dud: does nothing"),
        "{text}"
    );
    assert!(desk.read("plots.svg").contains(">does nothing in this fight<"));
}

#[test]
fn damage_is_shared_between_a_weapon_and_what_multiplies_it() {
    let report = desk(&[NO_CRITS]).json(0, "balance a.json --runs 2 --build zapper,nuke");
    assert_near(&upgrade(&report, "nuke")["damage_share"], 0.8);
    assert_near(&upgrade(&report, "zapper")["damage_share"], 0.2);
    assert_near(&upgrade(&report, "nuke")["win_effect"], 1.0);
}

#[test]
fn a_fixed_build_is_there_from_the_start_and_takes_no_offers() {
    // Each zap deals (10 + 2) × 5, so the sixth kills.
    let report = desk(&[NO_CRITS]).json(0, "run a.json --build zapper=3,nuke");
    assert_eq!((&report["outcome"], &report["tick"]), (&"won".into(), &(2 + 5 * 30).into()));
}

#[test]
fn a_preferred_upgrade_is_taken_whenever_it_is_offered() {
    let report = desk(&[]).json(0, "balance a.json --runs 20 --prefer dud,nuke --trials 0");
    let dud = upgrade(&report, "dud");
    assert!(dud["picked"] == dud["offered"] && dud["picked"].as_u64() > Some(20), "{dud}");
    assert_eq!(dud["win_effect_interval"], serde_json::json!([-1.0, 1.0]));
}

#[test]
fn a_run_that_is_resumed_makes_the_same_picks() {
    let desk = desk(&[]);
    desk.expect(0, "run a.json --seed 5 --ticks 120 --save half.save");
    assert_eq!(
        desk.json(0, "run --resume half.save"),
        desk.json(0, "run a.json --seed 5 --record whole.replay")
    );
    desk.expect(0, "replay whole.replay");
}

#[test]
fn a_sweep_plays_each_value_and_a_second_file_is_compared_seed_by_seed() {
    // With no upgrades, twenty zaps deal 200.
    let desk = desk(&[NO_CRITS]);
    let rates = |report: &Value, key: &str| {
        Vec::from_iter(report["variants"].as_array().unwrap().iter().map(|it| it[key].as_f64().unwrap()))
    };
    for (sweep, expected) in [
        ("actors.rock.hp=150,200,250", vec![1.0, 1.0, 0.0]),
        ("modifiers.dud.stats.damage=+10%,x2", vec![0.0, 1.0]),
        ("modifiers.dud.stats.damage=[0,50],[50,0]", vec![0.0, 1.0]),
        ("encounters.quarry.groups[1].offset.0=300,200", vec![0.0, 0.0]),
    ] {
        let report =
            desk.json(0, &format!("balance a.json --runs 3 --build dud --sweep {sweep} -o sweep.svg"));
        assert_eq!(rates(&report, "win_rate"), expected, "{sweep}");
    }
    desk.write("b.json", desk.read("a.json").replace("330", "100"));
    let report = desk.json(0, "balance a.json --runs 3 --build dud --against b.json");
    assert_eq!(
        (rates(&report, "win_effect"), &report["variants"][1]["value"]),
        (vec![0.0, 1.0], &"b.json".into())
    );
}

#[test]
fn a_bad_pick_or_sweep_names_its_cause() {
    let desk = desk(&[]);
    for (options, words) in [
        ("--prefer spinnach", "did you mean \"spinach\""),
        ("--build nuke=lots", "expected a rank"),
        ("--sweep actors.rok.hp=1,2", "did you mean \"rock\""),
        ("--sweep actors.rock.hpp=1,2", "did you mean \"hp\""),
        ("--sweep actors.rock.hp=5,-1", "actors.rock.hp"),
        ("--sweep actors.rock.hp", "2 to 50 values"),
        ("--against nowhere.json", "nowhere.json"),
    ] {
        desk.refuses(&format!("balance a.json {options}"), words);
    }
}

#[test]
fn modifiers_that_do_less_than_they_seem_to_are_warned_of() {
    warns_in(GAME, &[], &[]);
    warns_in(include_str!("../../examples-c/content/game.json"), &[], &[]);
    let dud = r#""ranks": 3, "stats": { "magnet": 50 }"#;
    for (edit, field, words) in [
        ((dud, r#""instant": true, "stats": { "armor": 1 }"#), "modifiers.dud.stats", "is not kept"),
        ((dud, r#""resistances": { "all": "x0.5" }"#), "modifiers.dud.resistances.all", "for half damage"),
        ((dud, ""), "modifiers.dud", "does nothing"),
        (
            (dud, r#""only": "zap", "stats": { "armor": 1 }"#),
            "modifiers.dud.stats.armor",
            "what those weapons summon",
        ),
        ((dud, r#""stats": { "dodge": 10 }"#), "modifiers.dud.stats.dodge", "write \"+10%\""),
        (
            (dud, r#""triggers": { "on": "spawn", "do": "end" }"#),
            "modifiers.dud.triggers",
            "no modifier has the event",
        ),
        ((r#""dud", "#, ""), "modifiers.dud", "no encounter uses this modifier"),
        ((r#"{ "experience": 1 }"#, r#"{ "heal": 1 }"#), "actors.hero.offer", "gives \"experience\""),
    ] {
        warns_in(GAME, &[edit], &[(field, words)]);
    }
    let edits = [(r#""dud", "#, ""), (r#""nuke": {"#, r#""nuke": { "requires": "dud","#)];
    warns_in(
        GAME,
        &edits,
        &[("modifiers.nuke.requires", "nothing in this file gives"), ("modifiers.dud", "no encounter")],
    );
}

#[test]
fn emitters_that_fire_the_same_thing_share_its_damage_by_their_rates() {
    let slow = (
        r#""emitters": { "#,
        r#""emitters": { "slow": { "weapon": "zap", "aim": "on_nearest", "interval": 2 }, "#,
    );
    let report = desk(&[NO_CRITS, slow, (r#""dud": {"#, r#""dud": { "emitters": ["slow"],"#)])
        .json(0, "balance a.json --runs 1 --build zapper,dud");
    assert_near(&upgrade(&report, "dud")["damage_share"], 0.2);
}

#[test]
fn an_upgrade_that_only_unlocks_another_is_worth_what_that_is() {
    let desk = desk(&[NO_CRITS, (r#""nuke": {"#, r#""nuke": { "requires": "dud","#)]);
    let report = desk.json(0, "balance a.json --runs 20 --prefer nuke,dud");
    assert!(upgrade(&report, "dud")["win_effect_interval"][0].as_f64() > Some(0.0), "{report:#}");
}

#[test]
fn a_fight_that_is_always_won_says_that_it_shows_no_effects() {
    assert!(
        desk(&[("330", "100")]).expect(0, "balance a.json --runs 5").out.contains("make the fight harder")
    );
}

#[test]
fn an_upgrade_that_deals_most_of_the_damage_is_singled_out_though_every_run_is_won() {
    let desk = desk(&[("330", "1e6"), (r#""lose": "time_up""#, r#""win": "time_up""#)]);
    let report = desk.json(0, "balance a.json --runs 10");
    let strong = report["upgrades"].as_array().unwrap().iter().filter(|it| it["verdict"] == "too_strong");
    assert_eq!(Vec::from_iter(strong.map(|it| &it["name"])), ["nuke"]);
}
