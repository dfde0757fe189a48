//! The recipes of docs/recipes-dungeon.md do what the page says.

use crate::play::*;

const ARROW: &str =
    r#""projectiles": { "dart": { "damage": 10 } }, "tiles": { "stone": { "blocks": "all" } }"#;

#[test]
fn a_room_locks_until_its_own_enemies_are_dead_and_the_next_sleeps() {
    let mut play = Play::recipe("A room that locks");
    let hero = play.spawn("hero", 48.0, 80.0);
    play.start("halls");
    play.run(5).lacks(EventKind::DOOR_SHUT);
    let (cellar, vault): (Vec<Actor>, Vec<Actor>) =
        play.all("rat").into_iter().partition(|rat| rat.position.x < 256.0);
    assert_eq!((cellar.len(), vault.len()), (3, 2));
    play.place(hero, 160.0, 80.0);
    assert_eq!(play.run(30).of(EventKind::DOOR_SHUT).len(), 2);
    cellar[..2].iter().for_each(|rat| play.kill(rat.id));
    play.run(5).lacks(EventKind::DOOR_OPENED);
    play.kill(cellar[2].id);
    assert_eq!(play.run(5).of(EventKind::DOOR_OPENED).len(), 2);
    assert!(vault.iter().all(|rat| play.get(rat.id) == *rat && rat.flags.contains(ActorFlags::ASLEEP)));
}

#[test]
fn pits_cover_and_walls_each_stop_what_they_should() {
    for (tile, stops_shots, stops_sight) in
        [("pit", false, false), ("cover", true, false), ("cracked", true, true)]
    {
        let mut play = Play::recipe("A pit, low cover and a wall that breaks");
        play.load(ARROW);
        play.tile(tile, [3, -9], [1, 20]);
        let (walker, tank) = (play.spawn("walker", 0.0, 100.0), play.spawn("tank", 200.0, 0.0));
        play.fire("dart");
        play.run(90);
        let mut is_seen = false;
        play.in_sight(&[Vec2::ZERO], &[vec2(200.0, 0.0)], |it| is_seen = it).unwrap();
        assert_eq!((play.hp(tank) == 1000.0, !is_seen), (stops_shots, stops_sight), "{tile}");
        near(play.at(walker).x, 86.0, 0.1);
    }
}

#[test]
fn a_broken_wall_opens_a_route_at_once() {
    let mut play = Play::recipe_with(with_paths(), "A pit, low cover and a wall that breaks");
    play.tile("cracked", [3, -20], [1, 41]);
    let cost = |play: &Play| {
        let (query, mut cost) = (
            PathQuery { from: vec2(16.0, 16.0), to: vec2(208.0, 16.0), radius: 10.0, ..PathQuery::default() },
            0.0,
        );
        play.measure_paths(&[query], |route| cost = route.cost).unwrap();
        cost
    };
    play.run(2);
    assert!(cost(&play) > 1200.0);
    assert!(play.damage_tile([3, 0], 20.0).unwrap());
    near(cost(&play), 192.0, 0.1);
    play.run(2);
}

#[test]
fn the_roll_passes_enemies_shots_and_pits_and_leaves_other_flags_alone() {
    let mut play = Play::recipe("A dodge roll");
    play.load(ARROW);
    play.load(r#""tiles": { "pit": { "blocks": "walkers" } }, "actors": { "brute": { "motion": "body", "mass": 1e6, "contact_damage": 5 } }"#);
    play.tile("pit", [3, -5], [2, 10]);
    let (rogue, brute) = (play.spawn("rogue", 0.0, 0.0), play.spawn("brute", 50.0, 0.0));
    let flags = play.get(rogue).flags;
    play.incoming("dart", vec2(200.0, 0.0), vec2(-600.0, 0.0));
    play.drive(rogue, 100.0, 0.0);
    play.cue(rogue, "dodge", 0.0);
    play.run(12);
    play.cue(rogue, "dodge", 0.0);
    play.drive(rogue, 0.0, 100.0);
    assert_eq!(play.get(rogue).progress, 0.5);
    play.run(12);
    near_point(play.at(rogue), 200.0, 0.0);
    assert_eq!((play.state(rogue), play.hp(rogue), play.get(rogue).flags), ("walk", 10.0, flags));
    play.run(30);
    near_point(play.get(rogue).velocity, 0.0, 100.0);
    assert_eq!(play.at(brute), vec2(50.0, 0.0));
}

#[test]
fn a_roll_that_ends_in_a_pit_comes_out_on_its_own_side_of_the_wall_beyond() {
    for tiles in [2, 5] {
        let mut play = Play::recipe("A dodge roll");
        play.load(r#""tiles": { "pit": { "blocks": "walkers" }, "wall": { "blocks": "all" } }"#);
        play.tile("pit", [1, -50], [tiles, 100]);
        play.tile("wall", [1 + tiles as i32, -50], [1, 100]);
        let rogue = play.spawn("rogue", 0.0, 0.0);
        play.drive(rogue, 100.0, 0.0);
        play.cue(rogue, "dodge", 0.0);
        play.run(40);
        near(play.at(rogue).x, 32.0 - 10.0, 0.5);
    }
}

#[test]
fn the_swing_hits_each_once_a_latecomer_too_up_to_three() {
    let mut play = Play::recipe("A sword swing");
    let hero = play.armed("sword");
    let [first, second, late, later] = [30.0, 50.0, 300.0, 400.0].map(|x| play.spawn("tank", x, 0.0));
    play.run(5).lacks(EventKind::HIT);
    play.pull(hero, "sword", GunFlags::HELD);
    play.pull(hero, "sword", GunFlags::empty());
    assert_eq!(play.run(8).victims(), [first, second]);
    play.place(late, 40.0, 20.0);
    assert_eq!(play.run(2).victims(), [late]);
    play.place(later, 40.0, -20.0);
    play.run(60).lacks(EventKind::HIT);
}

#[test]
fn a_swing_cancels_or_reflects_shots_at_any_speed() {
    for speed in [60.0, 900.0, 6000.0, 99_000.0] {
        for (swing, archer_hp) in [("swat", 1000.0), ("parry", 990.0)] {
            let mut play = Play::recipe("A swing that cancels or reflects shots");
            play.load(ARROW);
            let (hero, archer) = (play.spawn("hero", 0.0, 0.0), play.spawn("tank", 90.0, 0.0));
            play.incoming("dart", vec2(70.0, 0.0), vec2(-speed, 0.0));
            play.fire_from(hero, swing);
            let log = play.run(120);
            assert_eq!(
                (play.hp(hero), play.hp(archer), play.info().projectiles),
                (100.0, archer_hp, 0),
                "{swing} {speed}"
            );
            match swing {
                "swat" => assert_eq!(log.one(EventKind::PROJECTILE_ENDED).cause, CauseKind::AREA),
                _ => assert_eq!(
                    (log.one(EventKind::REFLECTED).source, log.one(EventKind::HIT).source),
                    (hero, hero)
                ),
            }
        }
    }
}

#[test]
fn the_guard_wanders_notices_follows_round_a_corner_and_gives_up() {
    let mut play = Play::recipe_with(with_paths(), "A guard");
    play.load(ARROW);
    play.tile("stone", [4, -5], [1, 10]);
    let (hero, guard) = (play.spawn("hero", 200.0, 0.0), play.spawn("guard", 0.0, 0.0));
    let log = play.run(150);
    assert!(
        play.named(&log, EventKind::STATE).iter().all(|it| it.1 == "wander")
            && log.of(EventKind::STATE).len() > 1
    );
    assert!(play.at(guard).length() > 5.0);
    play.place(guard, 100.0, 100.0);
    play.place(hero, -250.0, 100.0);
    play.run(2);
    assert_eq!(play.state(guard), "wander");
    play.place(hero, -100.0, 100.0);
    play.run(2);
    assert_eq!(play.state(guard), "chase");
    play.place(hero, 200.0, 60.0);
    play.run(200);
    assert!(play.state(guard) == "chase" && play.at(guard).distance(play.at(hero)) < 30.0);
    play.tile("stone", [-100, 30], [200, 1]);
    play.place(hero, 200.0, 1100.0);
    let log = play.run(190);
    assert_eq!(play.named(&log, EventKind::STATE), [(355, "search"), (535, "wander")]);
}

#[test]
fn the_archer_moves_until_she_has_a_clear_shot_and_wastes_no_arrow() {
    let mut play = Play::recipe_with(with_paths(), "An archer");
    play.load(ARROW);
    play.tile("stone", [4, -3], [1, 6]);
    let (hero, archer) = (play.spawn("hero", 350.0, 0.0), play.spawn("archer", 0.0, 0.0));
    play.run(30).lacks(EventKind::FIRED);
    let log = play.run(250);
    assert_eq!((play.state(archer), play.get(archer).velocity), ("shoot", Vec2::ZERO));
    assert!(log.victims().len() >= 2 && play.at(archer).distance(play.at(hero)) > 150.0);
    assert_eq!(log.of(EventKind::PROJECTILE_ENDED).len(), log.victims().len());
    play.tile("stone", [8, -40], [1, 80]);
    play.run(90).lacks(EventKind::FIRED);
    assert_eq!(play.state(archer), "move");
}

#[test]
fn the_pistol_fires_at_its_rate_while_held_and_reloads() {
    let mut play = Play::recipe("A gun with a magazine");
    let hero = play.armed("pistol");
    play.run(10).lacks(EventKind::FIRED);
    play.pull(hero, "pistol", GunFlags::HELD);
    let log = play.run(130);
    assert_eq!(log.ticks(EventKind::FIRED), [11, 17, 23, 29, 35, 41, 131, 137]);
    assert_eq!((log.ticks(EventKind::RELOAD_STARTED), log.ticks(EventKind::RELOADED)), (vec![41], vec![131]));
    play.pull(hero, "pistol", GunFlags::empty());
    play.run(30).lacks(EventKind::FIRED);
    assert_eq!(play.gun(hero, play.id("pistol")).unwrap().rounds, 4);
    play.pull(hero, "pistol", GunFlags::RELOADING);
    play.run(30);
    let gun = play.gun(hero, play.id("pistol")).unwrap();
    assert_eq!((gun.flags, gun.wait), (GunFlags::RELOADING, 1.0));
    play.run(60);
    assert_eq!(play.gun(hero, play.id("pistol")).unwrap().rounds, 6);
}

#[test]
fn a_stun_cancels_the_casters_warning() {
    for (is_stunned, hp) in [(false, 70.0), (true, 100.0)] {
        let mut play = Play::recipe("A caster whom a stun interrupts");
        let (hero, warlock) = (play.spawn("hero", 0.0, 0.0), play.spawn("warlock", 300.0, 0.0));
        play.run(30);
        assert_eq!(play.info().areas, 1);
        if is_stunned {
            play.afflict(warlock, "bash");
        }
        assert_eq!((play.run(60).of(EventKind::INTERRUPTED).len(), play.hp(hero)), (is_stunned.into(), hp));
    }
}

#[test]
fn the_turret_and_the_horde_both_hold_against_a_body() {
    const RUNNER: &str =
        r#""actors": { "runner": { "player": true, "team": 0, "motion": "body", "agility": 20 } }"#;
    let mut play = Play::recipe("A turret, and a horde that pens the player in");
    play.load(RUNNER);
    let (runner, turret) = (play.spawn("runner", 0.0, 0.0), play.spawn("turret", 60.0, 0.0));
    play.drive(runner, 300.0, 0.0);
    play.run(120);
    near_point(play.at(turret), 60.0, 0.0);
    near(play.at(runner).x, 30.0, 1.0);
    play.remove_actors(&[turret]).unwrap();
    play.drive(runner, 0.0, 0.0);
    for place in 0..60 {
        let spot = Vec2::from_angle(place as f32 * 2.4) * (60.0 + place as f32);
        play.spawn("zombie", 30.0 + spot.x, spot.y);
    }
    play.run(90);
    let start = play.at(runner);
    play.drive(runner, 300.0, 0.0);
    play.run(60);
    assert!(play.at(runner).distance(start) < 40.0, "{}", play.at(runner) - start);
}

#[test]
fn spikes_and_mud_reach_walkers_and_not_flyers() {
    let mut play = Play::recipe("Spikes on a timer, and mud");
    play.load(
        r#""actors": { "bat": { "flyer": true, "motion": "host" },
                       "bird": { "flyer": true, "agility": 60, "steering": { "kind": "go_to", "vector": [100000, 0] } } }"#,
    );
    play.level("bog");
    let [hero, bat, walker, bird] = [("hero", 16.0), ("bat", 10.0), ("walker", 48.0), ("bird", 80.0)]
        .map(|(name, y)| play.spawn(name, 16.0, y));
    let mut log = play.run(60);
    near(play.at(walker).x, 76.0, 1.1);
    near(play.at(bird).x, 136.0, 0.1);
    log.0.extend(play.run(240).0);
    assert_eq!((log.ticks(EventKind::HIT), play.hp(hero), play.hp(bat)), (vec![151, 271], 80.0, 10.0));
}

#[test]
fn the_gate_is_open_while_anyone_is_on_the_plate() {
    let mut play = Play::recipe("A pressure plate");
    play.level("hall");
    let [first, second] = [100.0, 200.0].map(|y| play.spawn("hero", 16.0, y));
    for (hero, y, opened, shut) in
        [(first, 16.0, 1, 0), (second, 20.0, 0, 0), (first, 100.0, 0, 0), (second, 200.0, 0, 1)]
    {
        play.place(hero, 16.0, y);
        let log = play.run(3);
        assert_eq!(
            [EventKind::DOOR_OPENED, EventKind::DOOR_SHUT].map(|kind| log.of(kind).len()),
            [opened, shut]
        );
    }
}

#[test]
fn barrels_go_off_in_a_chain_and_hurt_both_sides() {
    let mut play = Play::recipe("Barrels that set each other off");
    [0, 2, 4, 9].into_iter().for_each(|x| play.tile("barrel", [x, 0], [1, 1]));
    let (hero, tank) = (play.spawn("hero", 144.0, 60.0), play.spawn("tank", 190.0, 16.0));
    play.damage_tile([0, 0], 5.0).unwrap();
    assert_eq!(play.run(60).ticks(EventKind::TILE_BROKEN), [0, 7, 14]);
    assert_eq!((play.hp(hero), play.hp(tank)), (80.0, 980.0));
}

#[test]
fn the_necromancer_is_open_only_when_alone_and_then_blinks_behind() {
    let mut play = Play::recipe("A necromancer behind his minions");
    play.spawn("hero", 0.0, 0.0);
    let necromancer = play.spawn("necromancer", 300.0, 0.0);
    let is_warded = |play: &Play| play.get(necromancer).flags.contains(ActorFlags::INVULNERABLE);
    for skeleton in play.all("skeleton") {
        play.run(10);
        assert!(is_warded(&play));
        play.kill(skeleton.id);
    }
    play.run(10);
    assert!(!is_warded(&play) && play.all("skeleton").is_empty());
    play.run(180);
    near_point(play.at(necromancer), -150.0, 0.0);
    assert!(is_warded(&play) && play.all("skeleton").len() == 3);
}

#[test]
fn the_shield_stops_shots_from_the_way_that_its_bearer_faces() {
    let mut play = Play::recipe("A shield that faces forward");
    play.load(ARROW);
    let id = play.spawn("hoplite", 100.0, 0.0);
    for (facing, hp) in [(Vec2::X, 40.0), (Vec2::NEG_X, 40.0), (Vec2::Y, 30.0)] {
        play.change_actors(&[Actor { id, facing, fields: Fields::FACING, ..Actor::default() }]).unwrap();
        play.fire("dart");
        play.run(20);
        assert_eq!(play.hp(id), hp);
    }
}
