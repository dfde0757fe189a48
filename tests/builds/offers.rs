//! What is offered, and what each answer does.

use crate::kit::*;

/// A hero with some of each answer, and an offer of up to eight from some upgrades.
fn table(modifiers: &str, deck: &str) -> (Play, ActorId) {
    let mut play = Play::new(&format!(
        r#""stats": {{ "hands": {{ "base": 1 }} }},
           "modifiers": {{ "kit": {{ "stats": {{ "rerolls": 1, "skips": 99, "banishes": 1 }} }}, {modifiers} }}, "offers": {{ "deck": {{ {deck} }} }}"#
    ));
    let hero = play.hero_with(&["kit"]);
    (play, hero)
}

/// What a new offer holds.
fn peek(play: &mut Play, hero: ActorId) -> String {
    play.deal(hero, "deck");
    play.run(1);
    let names = play.offered(hero).join(" ");
    play.reply(hero, AnswerKind::SKIP, "").ok();
    names
}

#[test]
fn ranks_requirements_rivals_and_levels_decide_what_is_offered() {
    let (mut play, hero) = table(
        r#""a": { "ranks": 2 }, "b": { "requires": { "a": "max" } }, "c": { "excludes": "a" }, "d": { "min_level": 2 }, "e": { "excludes": "f" }, "f": {}"#,
        r#""choices": 8, "upgrades": ["a", "b", "c", "d", "f"]"#,
    );
    assert_eq!(peek(&mut play, hero), "a c f");
    for (name, expected) in [("a", "a f"), ("e", "a"), ("a", "b"), ("b", "")] {
        play.grant(hero, name, 1);
        assert_eq!(peek(&mut play, hero), expected);
    }
    assert_eq!(play.experience(hero).unwrap().offer, DefId::default());
    play.add_experience(hero, 20.0).unwrap();
    assert_eq!(peek(&mut play, hero), "d");
}

#[test]
fn full_slots_keep_out_new_upgrades_but_not_ranks_or_evolutions() {
    let (mut play, hero) = table(
        r#""a": { "ranks": 2, "tags": "gun" }, "b": { "tags": "gun" }, "c": { "tags": "gun", "replaces": "a" }, "arm": { "stats": { "hands": 1 } }"#,
        r#""slots": { "gun": "hands" }, "upgrades": ["a", "b", "c"]"#,
    );
    for (name, expected) in [("a", "a"), ("a", "c"), ("c", ""), ("arm", "b")] {
        play.grant(hero, name, 1);
        assert_eq!(peek(&mut play, hero), expected);
    }
}

const SIX: [&str; 2] = [
    r#""a": {}, "b": {}, "c": {}, "d": {}, "e": {}, "f": {}"#,
    r#""upgrades": ["a", "b", "c", "d", "e", "f"]"#,
];

#[test]
fn a_reroll_brings_other_choices_until_there_are_no_rerolls() {
    let (mut play, hero) = table(SIX[0], SIX[1]);
    play.deal(hero, "deck");
    let first = play.offered(hero);
    play.reply(hero, AnswerKind::REROLL, "").unwrap();
    assert_eq!(sorted([first, play.offered(hero)].concat()).concat(), "abcdef");
    let (hash, error) = (play.hash(), play.reply(hero, AnswerKind::REROLL, "").unwrap_err());
    assert_eq!(error.to_string(), r#"actor: has no rerolls left: the stat "rerolls" gives them"#);
    assert_eq!((play.hash(), play.experience(hero).unwrap().rerolls), (hash, 0));
}

#[test]
fn a_banished_upgrade_is_replaced_in_its_place_and_never_comes_back() {
    let (mut play, hero) = table(SIX[0], SIX[1]);
    play.deal(hero, "deck");
    let ids = |play: &Play| Vec::from_iter(play.choices(hero).unwrap().map(|choice| choice.modifier));
    let before = ids(&play);
    play.answer(hero, AnswerKind::BANISH, before[1]).unwrap();
    let (after, name) = (ids(&play), play.name(before[1]).unwrap().to_owned());
    assert!([after[0], after[2]] == [before[0], before[2]] && !before.contains(&after[1]));
    assert!((0..70).all(|_| !peek(&mut play, hero).contains(&name)));
}

#[test]
fn offers_wait_their_turn_and_are_drawn_from_what_can_be_taken_then() {
    let (mut play, hero) =
        table(r#""a": {}, "b": { "requires": "a" }, "c": {}"#, r#""upgrades": ["a", "b"]"#);
    play.load(r#""offers": { "chest": { "upgrades": "c" } }"#);
    ["deck", "chest", "deck", "deck"].iter().for_each(|offer| play.deal(hero, offer));
    for (waiting, name) in [(3, "a"), (2, "c"), (1, "b")] {
        assert_eq!(
            (play.experience(hero).unwrap().waiting, play.offered(hero)),
            (waiting, vec![name.to_owned()])
        );
        play.run(1);
        play.reply(hero, AnswerKind::TAKE, name).unwrap();
    }
    let log = play.run(1);
    assert_eq!((play.named(&log, EventKind::CHOSEN), play.offered(hero)), (vec![(3, "b")], vec![]));
}

#[test]
fn a_choice_that_can_no_longer_be_taken_is_drawn_again() {
    let (mut play, hero) = table(
        r#""a": {}, "b": {}, "snack": {}"#,
        r#""choices": 2, "upgrades": { "a": 1, "b": 1, "snack": 0 }"#,
    );
    play.deal(hero, "deck");
    assert_eq!(play.offered(hero), ["a", "b"]);
    play.grant(hero, "a", 1);
    assert_eq!(play.offered(hero), ["b", "snack"]);
    assert_eq!(play.run(1).of(EventKind::OFFERED).len(), 2);
}

#[test]
fn a_choice_that_was_not_offered_is_an_error_and_changes_nothing() {
    let (mut play, hero) = table(r#""a": {}, "b": {}"#, r#""upgrades": "a""#);
    assert_eq!(
        play.reply(hero, AnswerKind::TAKE, "a").unwrap_err().to_string(),
        "actor: has no offer to answer"
    );
    play.deal(hero, "deck");
    let hash = play.hash();
    for kind in [AnswerKind::TAKE, AnswerKind::BANISH] {
        let error = play.reply(hero, kind, "b").unwrap_err();
        assert_eq!(error.to_string(), r#"upgrade: "b" was not offered: the choices are ["a"]"#);
    }
    for (kind, name) in [(AnswerKind::TAKE, ""), (AnswerKind::SKIP, "a"), (AnswerKind(4), "")] {
        assert!(play.reply(hero, kind, name).is_err());
    }
    assert_eq!(play.hash(), hash);
}

#[test]
fn experience_is_multiplied_and_ends_at_the_last_level_whatever_the_curve() {
    let mut play = Play::new(
        r#""signals": "up", "curves": { "xp_for_level": [[1, 10], [3, 10], [4, -5]] }, "scripts": { "study": { "experience": 4 } },
           "modifiers": { "crown": { "stats": { "experience_gain": "+200%" },
                                     "triggers": { "on": "level_up", "if": "level < 3", "do": { "signal": "up", "amount": "stat(experience_gain)" } } } }"#,
    );
    let hero = play.hero_with(&["crown"]);
    play.cue(hero, "study", 0.0);
    let ActorExperience { level, experience, .. } = play.experience(hero).unwrap();
    assert_eq!((level, experience, play.run(1).amounts(EventKind::SIGNAL)), (2, 2.0, vec![3.0]));
    play.add_experience(hero, 1e15).unwrap();
    assert_eq!(play.experience(hero).unwrap().level, limits::MAX_EXPERIENCE_LEVEL);
    play.run(1);
}
