//! Each likely mistake, made in the starter, gets its own warning and no other.

use crate::*;

const COVER: &str = r#""layout": "ring", "count": 4, "distance": 0.6, "angle": "45deg""#;
const ROOM: &str = r#""room": { "kind": "sealed", "half_size": 600 },"#;
const LAST: &str = r#""autopilot": true"#;

/// Makes replacements in the starter, and expects warnings with these fields and words, in order.
#[track_caller]
fn warns(edits: &[(&str, &str)], expected: &[(&str, &str)]) {
    warns_in(STARTER, edits, expected);
}

/// The same in any file, and gives the warnings.
#[track_caller]
pub fn warns_in(file: &str, edits: &[(&str, &str)], expected: &[(&str, &str)]) -> Vec<Value> {
    let (desk, mut text) = (Desk::new(), file.to_owned());
    for (old, new) in edits {
        assert!(text.contains(old), "{old}");
        text = text.replacen(old, new, 1);
    }
    desk.write("a.json", text);
    let warnings = desk.json(0, "check a.json")["warnings"].as_array().unwrap().clone();
    assert_eq!(warnings.len(), expected.len(), "{warnings:#?}");
    for (warning, (field, words)) in warnings.iter().zip(expected) {
        assert!(
            warning["field"] == *field && warning["message"].as_str().unwrap().contains(words),
            "{warning}"
        );
    }
    desk.expect((!expected.is_empty()).into(), "check a.json --strict");
    warnings
}

#[test]
fn a_pattern_is_tried_in_its_encounters_room() {
    let field = "encounters.ogre_fight.pattern";
    warns(&[(COVER, r#""from": [0.05, 0]"#)], &[(field, "pillar on the player's spawn")]);
    warns(&[(COVER, r#""from": [0.05, 0]"#), ("\"half_size\": 600", "\"half_size\": 900")], &[]);
    warns(&[(COVER, r#""from": [1.5, 0]"#)], &[(field, "outside the room")]);
    warns(&[(COVER, r#""kind": "hazard""#)], &[(field, "hazard zone where the player starts")]);
    warns(
        &[(COVER, r#""kind": "hazard""#), (r#"["hero","#, r#"[{"spawn": "hero", "offset": [0, 99]},"#)],
        &[],
    );
    warns(&[(COVER, r#""layout": "scatter", "count": 99, "to": [0.5, 0.5]"#)], &[(field, "of 99 fit")]);
}

#[test]
fn a_phases_pattern_and_an_unused_one_are_tried_too() {
    let bad = ("\"patterns\": {", "\"patterns\": {\"bad\": [{}],");
    let phase = ("\"speed\": 120", "\"pattern\": \"bad\"");
    warns(&[bad, phase], &[("actors.ogre.phases[0].pattern", "on the player's spawn")]);
    warns(&[bad], &[("patterns.bad", "on the player's spawn"), ("patterns.bad", "no encounter uses")]);
}

#[test]
fn what_needs_a_room_is_named_when_there_is_none() {
    let edits = [(ROOM, ""), ("\"pattern\": \"cover\",", ""), ("\"speed\": 120", "\"pattern\": \"cover\"")];
    warns(&edits, &[("actors.ogre.phases[0].pattern", "needs a room"), ("waves.trickle.place", "no room")]);
}

#[test]
fn a_fight_needs_a_player_who_can_hurt_the_boss() {
    warns(&[("\"player\": true,", "")], &[("encounters.ogre_fight.groups", "no player")]);
    warns(&[("\"team\": 0,", "")], &[("actors.hero", "hurts no boss")]);
    warns(&[(LAST, r#""next": "more"}, "more": {"groups": ["ogre"]"#)], &[]);
}

#[test]
fn a_goal_that_cant_be_met_is_named() {
    let (whole, win) = ("encounters.ogre_fight", "encounters.ogre_fight.win");
    warns(&[("\"boss\": true,", "")], &[(whole, "no boss")]);
    warns(&[("\"boss\": true,", "\"boss\": true, \"invulnerable\": true,")], &[(whole, "invulnerable")]);
    warns(&[(LAST, r#""win": "enemies_dead""#)], &[(win, "\"trickle\" never ends")]);
    warns(&[(LAST, r#""win": "players_dead""#)], &[(win, "both")]);
    warns(&[(LAST, r#""seconds": 60"#)], &[("encounters.ogre_fight.seconds", "time_up")]);
}

#[test]
fn a_boss_that_comes_from_a_pool_or_a_summons_counts() {
    let no_ogre = ("\"spawn\": \"ogre\"", "\"spawn\": \"grunt\"");
    warns(
        &[
            no_ogre,
            ("\"pools\": {", "\"pools\": {\"any\": {\"ogre\": 1},"),
            ("\"grunt\", \"place", "\"any\", \"place"),
        ],
        &[],
    );
    let call = ("\"emitters\": {", "\"emitters\": {\"call\": {\"weapon\": \"ogre\"},");
    warns(&[no_ogre, call, ("\"hp\": 6,", "\"emitters\": [\"call\"],")], &[]);
}

#[test]
fn a_group_must_fit_the_room_and_the_world() {
    warns(&[("[0, 400]", "[0, 601]")], &[("encounters.ogre_fight.groups[1].offset", "outside the room")]);
    let small = ("\"paths\": true", "\"max_actors\": 1");
    warns(&[small], &[("encounters.ogre_fight.groups", "max_actors")]);
}

#[test]
fn a_key_of_another_kind_is_named() {
    warns(&[("\"sealed\"", "\"closing\"")], &[("encounters.ogre_fight.room.half_size", "it is for sealed")]);
    warns(
        &[(COVER, r#""from": [0.5, 0], "count": 3"#)],
        &[("patterns.cover[0].count", "the layout is point")],
    );
    warns(&[("\"radius\": 40", "\"dps\": 3")], &[("patterns.cover[0].dps", "it is for hazard")]);
    let area = ("\"projectiles\": {", "\"areas\": {\"boom\": {\"width\": 9}}, \"projectiles\": {");
    warns(&[area, ("\"pierce\": 1", "\"impact_area\": \"boom\"")], &[("areas.boom.width", "ring or beam")]);
}

#[test]
fn an_emitter_that_cant_be_meant_is_named() {
    warns(&[("\"phases\": [1]", "\"phases\": [2]")], &[("actors.ogre.emitters[1]", "never fires")]);
    warns(&[("\"50deg\"", "50")], &[("emitters.volley.spread", "\"50deg\"")]);
    warns(&[("\"spread\": \"50deg\",", "")], &[("emitters.volley.count", "spread")]);
}

#[test]
fn what_no_encounter_reaches_is_unused_unless_there_is_no_encounter() {
    warns(
        &[(", \"nova\"]", "]")],
        &[("emitters.nova", "no encounter"), ("projectiles.ember", "no encounter")],
    );
    Desk::with(r#""actors": {"grunt": {}}"#).expect(0, "check --strict a.json");
}

#[test]
fn an_emitter_that_a_pool_offers_is_used() {
    warns(&[(", \"nova\"]", "]"), ("\"pools\": {", "\"pools\": {\"upgrades\": {\"nova\": 1},")], &[]);
}

#[test]
fn a_pool_with_no_weight_or_a_twin_is_named() {
    warns(&[("\"gem\": 1, \"nothing\": 3", "\"gem\": 0")], &[("pools.loot", "every weight")]);
    let desk = Desk::new();
    desk.write("loot.csv", "loot,gem,1\n");
    desk.refuses("check --strict fight.json loot.csv", "replaces the pool \"loot\"");
}
