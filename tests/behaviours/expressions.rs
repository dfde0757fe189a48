//! What expressions come to.

use std::f64::consts::PI;

use crate::play::*;

/// The values of some expressions for a hurt elf at (30, 40), with a hero at the origin and two allies.
#[track_caller]
fn check(cases: &[(&str, f64)]) {
    let steps: Vec<String> =
        cases.iter().map(|case| format!(r#"{{ "signal": "say", "amount": "{}" }}"#, case.0)).collect();
    let mut play = Play::new(&format!(
        r#""signals": "say", "counters": "mana", "tags": "undead", "rules": {{ "difficulty": 0.25 }},
           "actors": {{ "elf": {{ "hp": 80, "armor": 0, "tags": "fair", "contact_damage": 3, "states": {{ "idle": {{}}, "gone": {{}} }} }} }},
           "scripts": {{ "think": {{ "params": "n", "script": [{}] }} }}"#,
        steps.join(",")
    ));
    let (hero, actor) = (play.spawn("hero", 0.0, 0.0), play.spawn("elf", 30.0, 40.0));
    play.spawn("dummy", 130.0, 40.0);
    play.spawn("dummy", 530.0, 40.0);
    play.hurt(actor, 20.0);
    play.cue(actor, "mana", 4.0);
    let (mana, what) = (play.id("mana"), play.id("think"));
    play.set_counter(ActorId::default(), mana, 9.0).unwrap();
    play.run(30);
    play.cue_actors(&[ActorCue { actor, other: hero, what, amount: 7.0, ..ActorCue::default() }]).unwrap();
    let values = play.run(0).amounts(EventKind::SIGNAL);
    assert_eq!(values.len(), cases.len());
    for ((text, expected), value) in cases.iter().zip(values) {
        assert!((value - expected).abs() < 1e-5, "{text} is {value}");
    }
}

#[test]
fn operators_bind_as_in_arithmetic() {
    check(&[
        ("1 + n * 2", 15.0),
        ("(1 + n) * 2", 16.0),
        ("20 - n - 3", 10.0),
        ("28 / n / 2", 2.0),
        ("-n * -2", 14.0),
        ("n % 4", 3.0),
        ("1e2 + .5", 100.5),
        ("90deg + (n * 10)deg", PI * 160.0 / 180.0),
        ("(n < 7) + (n <= 7) * 2 + (n > 7) * 4 + (n >= 7) * 8 + (n == 7) * 16 + (n != 7) * 32", 26.0),
        ("n > 9 and n > 1 or n == 7", 1.0),
        ("not n > 9 and n", 1.0),
        ("!n || false", 0.0),
    ]);
}

#[test]
fn what_is_not_a_number_is_false_whether_or_not_it_is_constant() {
    for nan in ["0 / 0", "(n - 7) / 0", "7 % 0", "n % 0", "sqrt(-7)", "sqrt(-n)"] {
        check(&[(&format!("if({nan}, 1, 2)"), 2.0), (&format!("{nan} > n"), 0.0), (nan, 0.0)]);
    }
}

#[test]
fn functions_give_their_values() {
    check(&[
        ("abs(-n) + floor(-n / 2)", 3.0),
        ("sqrt(n + 2)", 3.0),
        ("sin(n * 30deg) + cos(pi)", -1.5),
        ("atan2(n, -n)", 0.75 * PI),
        ("min(n, 3) + max(n, 30)", 33.0),
        ("clamp(n, 1, 5) + clamp(n, 10, 20)", 15.0),
        ("if(n > 3, 1, 2) + if(n > 30, 10, 20)", 21.0),
        ("rand(n, n)", 7.0),
    ]);
}

#[test]
fn readings_are_of_the_owner_the_target_or_whoever_is_named() {
    check(&[
        ("hp + max_hp + health", 140.75),
        ("x * 1000 + y", 30_040.0),
        ("radius + damage + team + speed", 134.0),
        ("distance", 50.0),
        ("aim", (-40f64).atan2(-30.0)),
        ("sight + clear_shot + alive + in_view + stunned", 4.0),
        ("other.hp + target.team", 100.0),
        ("foes * 100 + allies * 10 + allies(100)", 121.0),
        ("is(fair) + is(undead) * 2 + other.is(player) * 4 + is(all) * 8", 13.0),
        ("in(idle) + in(gone) * 2", 1.0),
        ("mana * 100 + world.mana * 10 + other.mana", 490.0),
        ("time + clock + tick * 60 + difficulty + amount", 9.25),
        ("(source.distance == forever) + source.hp + source.alive", 1.0),
    ]);
}

#[test]
fn what_is_no_finite_number_counts_as_left_out() {
    check(&[("n / 0", 0.0), ("sqrt(-n)", 0.0), ("n % 0", 0.0), ("last_angle", 0.0), ("1e300 * n", 1e15)]);
}

#[test]
fn chances_and_weights_come_up_as_often_as_they_say() {
    let mut play = Play::new(
        r#""counters": ["a", "b", "c", "d", "sum"],
           "actors": { "die": { "script": { "repeat": 4000, "do": [
               { "chance": 0.25, "set": { "a": "a + 1" } },
               { "choose": [{ "set": { "b": "b + 1" } }, { "weight": 3, "set": { "c": "c + 1" } }, { "weight": "a - 1e6", "set": { "d": 1 } }] },
               { "set": { "sum": "sum + rand(2, 4)" } },
           ] } } }"#,
    );
    let die = play.spawn("die", 0.0, 0.0);
    let [a, b, c, d, sum] = ["a", "b", "c", "d", "sum"].map(|counter| play.count(die, counter));
    // Four standard deviations.
    near(a, 1000.0, 110.0);
    near(b, 1000.0, 110.0);
    near(sum, 12_000.0, 146.0);
    assert_eq!((b + c, d), (4000.0, 0.0));
}
