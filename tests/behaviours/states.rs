//! Entering and leaving states, and what the host sees of them.

use crate::play::*;

#[test]
fn events_and_rows_carry_the_state_and_its_progress() {
    let mut play = Play::new(
        r#""actors": { "imp": { "states": { "wind": { "seconds": 0.5, "next": "idle" }, "idle": {} } } }"#,
    );
    let imp = play.spawn("imp", 0.0, 0.0);
    let event = play.run(15).one(EventKind::STATE);
    assert_eq!((event.target, event.weapon, event.amount), (imp, play.id("wind"), 0.5));
    let shown = |play: &Play| {
        only(play.rows(LayerFlags::all()).iter().map(|row| (row.state, row.progress)).collect())
    };
    assert_eq!((shown(&play), play.get(imp).progress), ((play.id("wind"), 16.0 / 30.0), 0.5));
    assert_eq!(play.run(134).one(EventKind::STATE).tick, 30);
    assert_eq!(shown(&play), (play.id("idle"), 2.0));
}

#[test]
fn the_first_exit_that_holds_is_taken_and_the_states_own_work_ends() {
    let mut play = Play::new(
        r#""signals": "say",
           "actors": { "imp": { "states": {
               "calm": { "script": [{ "wait": 1 }, { "signal": "say" }], "triggers": { "on": "hurt", "do": { "signal": "say" } },
                         "exits": [{ "if": "health < 0.5", "to": "flee" }, { "if": "health < 0.8", "to": "rage" }] },
               "flee": {}, "rage": {} } } }"#,
    );
    let imps = [0.0, 50.0, 100.0].map(|x| play.spawn("imp", x, 0.0));
    imps.iter().zip([2.0, 3.0, 6.0]).for_each(|(imp, blow)| _ = play.hurt(*imp, blow));
    assert_eq!(play.run(1).of(EventKind::SIGNAL).len(), 3);
    assert_eq!(imps.map(|imp| play.state(imp)), ["calm", "rage", "flee"]);
    play.hurt(imps[1], 1.0);
    assert_eq!(play.run(90).one(EventKind::SIGNAL).target, imps[0]);
}

/// `+ 0 * tick` hides a condition from the watch, so that it is worked out in every tick.
#[test]
fn a_watched_exit_goes_off_in_the_same_tick_as_one_that_is_worked_out() {
    for condition in [
        "distance < 200",
        "distance > 420",
        "distance <= 150 or time >= 1.25",
        "time > 0.5 and distance < 300",
        "200 > distance",
        "not distance < 420",
    ] {
        for heroes in [1, 3, 17] {
            let entries = [condition.to_owned(), format!("({condition}) + 0 * tick")].map(|condition| {
                let mut play = Play::new(&format!(
                    r#""actors": {{ "imp": {{ "ghost": true, "states": {{ "a": {{ "steering": "forward", "speed": 300, "exits": {{ "if": "{condition}", "to": "b" }} }}, "b": {{}} }} }} }}"#
                ));
                (0..heroes).for_each(|place| _ = play.spawn("hero", 30.0 * place as f32, 0.0));
                (0..8).for_each(|place| _ = play.spawn("imp", -300.0 + 70.0 * place as f32, 45.0 * place as f32));
                play.run(120).pluck(EventKind::STATE, |event| (event.tick, event.target))
            });
            assert!(
                entries[0] == entries[1] && entries[0].len() > 8,
                "{condition} with {heroes}: {entries:?}"
            );
        }
    }
}

#[test]
fn a_state_gives_back_only_what_it_took() {
    let mut play = Play::new(
        r#""actors": { "imp": { "flyer": true, "no_stun": true, "agility": 60, "steering": { "kind": "go_to", "vector": [9000, 0] }, "states": {
               "idle": {}, "land": { "flyer": false, "no_stun": true, "invulnerable": true, "speed": 30, "seconds": 1, "next": "idle" } } } }"#,
    );
    let id = play.spawn("imp", 0.0, 0.0);
    play.cue(id, "land", 0.0);
    play.run(30);
    assert_eq!(
        (play.get(id).flags, play.get(id).velocity.x.round()),
        (ActorFlags::NO_STUN | ActorFlags::INVULNERABLE, 30.0)
    );
    play.change_actors(&[Actor { id, speed: 200.0, fields: Fields::SPEED, ..Actor::default() }]).unwrap();
    play.run(35);
    assert_eq!(
        (play.get(id).flags, play.get(id).velocity.x.round()),
        (ActorFlags::NO_STUN | ActorFlags::FLYER, 200.0)
    );
}

#[test]
fn a_states_time_stands_still_while_its_actor_sleeps() {
    let mut play = Play::new(
        r#""actors": { "imp": { "asleep": true, "states": { "a": { "seconds": 0.5, "next": "b" }, "b": {} } } }"#,
    );
    let imp = play.spawn("imp", 0.0, 0.0);
    play.run(100);
    play.hurt(imp, 1.0);
    assert_eq!(play.run(60).ticks(EventKind::STATE), [130]);
}

#[test]
fn a_flyer_that_lands_over_a_pit_is_put_beside_it() {
    let mut play = Play::new(
        r#""tiles": { "pit": { "blocks": "walkers" } }, "actors": { "imp": { "states": { "a": { "flyer": true, "seconds": 0.1, "next": "b" }, "b": {} } } }"#,
    );
    let imp = play.spawn("imp", 10.0, 0.0);
    play.tile("pit", [0, -5], [3, 10]);
    play.run(3);
    assert_eq!(play.at(imp).x, 10.0);
    play.run(10);
    assert!((-20.0..-9.9).contains(&play.at(imp).x), "{}", play.at(imp));
}

#[test]
fn a_revived_player_takes_up_its_behaviour_again() {
    let mut play = Play::new(
        r#""signals": "say", "actors": { "elf": { "player": true, "team": 0, "triggers": { "every": 0.5, "do": { "signal": "say" } } } }"#,
    );
    let elf = play.spawn("elf", 0.0, 0.0);
    play.run(10);
    play.kill(elf);
    play.run(5);
    play.revive(elf, 10.0).unwrap();
    assert_eq!(play.run(70).ticks(EventKind::SIGNAL), [45, 75]);
}

#[test]
fn a_state_does_not_hear_of_a_hit_from_before_it_began() {
    let mut play = Play::new(
        r#""projectiles": { "dart": {} },
           "actors": { "imp": { "states": { "a": { "exits": { "on": "hurt", "to": "b" } }, "b": { "exits": { "on": "hurt", "to": "c" } }, "c": {} } } }"#,
    );
    let imp = play.spawn("imp", 30.0, 0.0);
    for state in ["b", "c"] {
        (0..2).for_each(|_| play.fire("dart"));
        assert_eq!((play.run(5).victims().len(), play.state(imp)), (2, state));
    }
}
