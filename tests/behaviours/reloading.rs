//! Loading content over behaviours that are running.

use crate::play::*;

fn imp(amount: u32) -> String {
    format!(
        r#""signals": "say", "scripts": {{ "talk": [{{ "wait": 0.5 }}, {{ "signal": "say", "amount": {amount} }}] }},
           "actors": {{ "imp": {{ "states": {{ "a": {{}}, "b": {{ "invulnerable": true, "script": {{ "repeat": "forever", "do": {{ "call": "talk" }} }} }} }} }} }}"#
    )
}

#[test]
fn the_same_file_disturbs_nothing_and_a_changed_script_begins_again() {
    let mut play = Play::new(&imp(1));
    let actor = play.spawn("imp", 0.0, 0.0);
    play.cue(actor, "b", 0.0);
    let mut said = Vec::new();
    for amount in [1, 1, 2] {
        play.load(&imp(amount));
        said.extend(play.run(40).pluck(EventKind::SIGNAL, |event| (event.tick, event.amount)));
    }
    assert_eq!(said, [(30, 1.0), (60, 1.0), (110, 2.0)]);
}

#[test]
fn an_actor_whose_states_are_taken_away_gets_back_its_own_flags() {
    let mut play = Play::new(&imp(1));
    let actor = play.spawn("imp", 0.0, 0.0);
    play.cue(actor, "b", 0.0);
    play.load(r#""actors": { "imp": {} }"#);
    play.run(60).lacks(EventKind::SIGNAL);
    assert_eq!((play.get(actor).flags, play.get(actor).state), (ActorFlags::empty(), DefId::default()));
}

#[test]
fn a_living_actor_gains_and_loses_the_emitters_of_its_states() {
    let mut play = Play::new(r#""actors": { "imp": {} }"#);
    play.spawn("imp", 0.0, 0.0);
    play.load(
        r#""projectiles": { "dart": {} }, "emitters": { "gun": { "weapon": "dart", "aim": "fixed" } },
           "actors": { "imp": { "states": { "shoot": { "emitters": "gun" } } } }"#,
    );
    assert_eq!(play.run(70).ticks(EventKind::FIRED), [1, 61]);
    play.load(r#""actors": { "imp": { "states": { "shoot": {} } } }"#);
    play.run(70).lacks(EventKind::FIRED);
}
