//! The recipes of docs/recipes-survivors.md do what the page says.

use std::collections::BTreeSet;

use crate::play::*;

#[test]
fn the_axe_follows_a_parabola_through_enemies() {
    let mut play = Play::recipe("A lobbed axe");
    play.armed("axes");
    let launch = Vec2::from_angle((-80f32).to_radians()) * 600.0;
    let at = |seconds: f32| launch * seconds + vec2(0.0, 300.0 * seconds * seconds);
    let victims = [0.5, 1.5, 2.2].map(|seconds| play.spawn("tank", at(seconds).x, at(seconds).y));
    let mut hit = play.run(1).victims();
    for quarter in 1..=10 {
        hit.extend(play.run(15).victims());
        // Steps of a tick differ from the curve by half a tick's gain in speed, each second.
        assert!(play.bullet().position.distance(at(quarter as f32 / 4.0)) < 1.26 * quarter as f32);
    }
    assert_eq!(hit, victims);
}

#[test]
fn the_boomerang_hits_each_enemy_once_each_way_and_comes_back() {
    let mut play = Play::recipe("A boomerang");
    let hero = play.armed("throw");
    let [near_one, far_one, beyond] = [100.0, 200.0, 340.0].map(|x| play.spawn("tank", x, 0.0));
    let out = play.run(61);
    near(play.bullet().position.x, 300.0, 5.1);
    let back = play.run(70);
    assert_eq!((out.victims(), back.victims()), (vec![near_one, far_one], vec![far_one, near_one]));
    assert!(back.one(EventKind::PROJECTILE_ENDED).position.distance(play.at(hero)) <= 20.0);
    assert_eq!(play.hp(beyond), 1000.0);
}

#[test]
fn lightning_strikes_three_different_enemies_in_range() {
    let mut play = Play::recipe("Lightning on random enemies");
    play.armed("ring");
    let within: BTreeSet<ActorId> =
        (0..6).map(|place| play.spawn("tank", 100.0 + 50.0 * place as f32, 0.0)).collect();
    play.spawn("tank", 0.0, 420.0);
    let volleys: Vec<Vec<ActorId>> = (0..12).map(|_| play.run(60).victims()).collect();
    assert!(volleys.iter().all(|hit| hit.len() == 3 && BTreeSet::from_iter(hit).len() == 3), "{volleys:?}");
    assert_eq!(BTreeSet::from_iter(volleys.concat()), within);
}

#[test]
fn the_flask_leaves_a_puddle_where_it_lands() {
    let mut play = Play::recipe("A flask and its puddle");
    play.armed("flasks");
    let mut spots = Vec::new();
    for _ in 0..3 {
        play.run(1);
        let way = play.flights()[0].velocity.normalize();
        let between = play.spawn("tank", way.x * 30.0, way.y * 30.0);
        play.run(10);
        let progress = play.bullet().progress;
        let log = play.run(169);
        let (landing, pulses) =
            (log.one(EventKind::PROJECTILE_ENDED).position, log.of(EventKind::AREA_PULSED));
        assert!((100.0..250.0).contains(&landing.length()) && play.hp(between) == 1000.0);
        near(progress, f64::from(400.0 / 6.0 / landing.length()), 0.01);
        assert!(pulses.len() == 4 && pulses.iter().all(|pulse| pulse.position == landing));
        assert!(!spots.contains(&landing));
        spots.push(landing);
        play.remove_actors(&[between]).unwrap();
    }
}

#[test]
fn the_rune_never_leaves_the_view_even_as_that_moves() {
    let mut play = Play::recipe("A shot that bounces inside the view");
    play.armed("tracer");
    let (half, mut turns, mut way) = (vec2(200.0, 120.0), 0, Vec2::ZERO);
    for tick in 0..400 {
        let center = vec2(tick as f32 * 4.0, 0.0);
        play.set_view(Some(Bounds { min: center - half, max: center + half })).unwrap();
        play.run(1);
        let rune = play.bullet();
        assert!((rune.position - center).abs().cmple(half).all(), "{tick}: {}", rune.position);
        turns += u32::from(std::mem::replace(&mut way, rune.facing) != rune.facing);
    }
    assert!(turns > 10);
}

#[test]
fn an_upgraded_aura_is_still_one_with_the_same_beat() {
    let mut play = Play::recipe("An aura that never stacks");
    let actor = play.armed("garlic");
    play.spawn("tank", 50.0, 0.0);
    let mut ticks = play.run(100).ticks(EventKind::HIT);
    let (emitter, fields) = (play.id("garlic"), Fields::LIFETIME | Fields::INTERVAL);
    play.equip(&[Equipment { actor, emitter, fields, lifetime: 5.0, interval: 0.2, ..Equipment::default() }])
        .unwrap();
    for _ in 0..40 {
        ticks.extend(play.run(5).ticks(EventKind::HIT));
        assert_eq!(play.info().areas, 1);
    }
    assert_eq!(ticks, (0..10).map(|pulse| 2 + 30 * pulse).collect::<Vec<u64>>());
}

#[test]
fn a_splitters_children_hold_up_its_wave_and_its_encounter() {
    let mut play = Play::recipe("A splitter");
    play.spawn("hero", 0.0, 0.0);
    play.start("cellar");
    play.run(2);
    let slime = only(play.all("slime"));
    play.kill(slime.id);
    assert!(play.all("droplet").iter().all(|it| it.position.distance(slime.position) < 30.0));
    let log = play.run(5);
    log.lacks(EventKind::ENCOUNTER_WON);
    log.lacks(EventKind::WAVE_CLEARED);
    let droplets = play.all("droplet");
    assert_eq!(droplets.len(), 3);
    droplets.iter().for_each(|droplet| _ = play.hurt(droplet.id, 3.0));
    let log = play.run(3);
    assert_eq!(log.one(EventKind::WAVE_CLEARED).tick, log.one(EventKind::ENCOUNTER_WON).tick);
}

#[test]
fn the_exploder_stops_warns_and_bursts_once_however_it_dies() {
    for is_killed in [false, true] {
        let mut play = Play::recipe("An exploder");
        let (hero, bomber) = (play.spawn("hero", 0.0, 0.0), play.spawn("bomber", 100.0, 0.0));
        let lit = play.run(45).of(EventKind::STATE)[1];
        assert_eq!((play.state(bomber), play.hp(hero)), ("fuse", 100.0));
        near(play.at(bomber).x, 59.0, 1.5);
        if is_killed {
            play.kill(bomber);
        }
        let burst = play.run(120).one(EventKind::AREA_PULSED);
        assert_eq!((burst.tick, burst.source), (if is_killed { 46 } else { lit.tick + 61 }, bomber));
        assert_eq!(play.hp(hero), 75.0);
    }
}

#[test]
fn the_swarm_crosses_the_view_in_formation_and_is_gone() {
    let mut play = Play::recipe("A swarm");
    play.spawn("hero", 0.0, 0.0);
    play.view(400.0, 300.0);
    play.start("flock");
    play.run(2);
    let start = play.all("bat");
    let is_seen = |bat: &Actor| bat.position.abs().cmplt(vec2(400.0, 300.0)).all();
    assert!(start.len() == 9 && !start.iter().any(is_seen) && play.all("scout").is_empty());
    play.run(120);
    let moves: Vec<Vec2> = start.iter().map(|bat| play.at(bat.id) - bat.position).collect();
    assert!(
        moves.iter().all(|it| it.distance(moves[0]) < 0.1) && play.all("bat").iter().all(is_seen),
        "{moves:?}"
    );
    near(moves[0].length(), 600.0, 0.1);
    let log = play.run(150);
    assert_eq!((log.of(EventKind::REMOVED).len(), log.of(EventKind::WAVE_CLEARED).len()), (9, 1));
    log.lacks(EventKind::DEATH);
}

#[test]
fn the_charger_dashes_its_whole_distance_along_the_line_that_it_warned_of() {
    let mut play = Play::recipe("A charger");
    play.load(r#""actors": { "cow": { "mass": 100 } }"#);
    let (hero, boar) = (play.spawn("hero", 144.0, 192.0), play.spawn("boar", 0.0, 0.0));
    let herd = [1.0, 2.0, 3.0].map(|place| play.spawn("cow", 60.0 * place, 80.0 * place));
    play.run(5);
    let (start, facing) = (play.at(boar), play.get(boar).facing);
    assert_eq!(play.state(boar), "warn");
    near_point(facing, 0.6, 0.8);
    play.place(hero, -200.0, 0.0);
    let log = play.run(100);
    assert_eq!(play.named(&log, EventKind::STATE), [(46, "dash"), (76, "rest")]);
    near_point(play.at(boar) - start, 240.0, 320.0);
    near_point(play.at(herd[1]), 120.0, 160.0);
}

#[test]
fn the_third_mark_bursts_and_marks_two_neighbours() {
    let mut play = Play::recipe("A plague that spreads");
    let [first, left, right, third] =
        [(50.0, 0.0), (50.0, 40.0), (50.0, -50.0), (120.0, 0.0)].map(|(x, y)| play.spawn("tank", x, y));
    for _ in 0..3 {
        play.fire("dart");
        play.run(10);
    }
    assert_eq!(
        [first, left, right, third].map(|it| (play.hp(it), play.count(it, "marks"))),
        [(967.0, 0.0), (1000.0, 1.0), (1000.0, 1.0), (1000.0, 0.0)]
    );
}

#[test]
fn thorns_answer_touches_alone_and_the_last_stand_comes_once() {
    let mut play = Play::recipe("Thorns, and a last stand");
    play.load(r#""actors": { "biter": { "hp": 100, "contact_damage": 7, "contact_cooldown": 100 } }"#);
    let (knight, biter) = (play.spawn("knight", 0.0, 0.0), play.spawn("biter", 20.0, 0.0));
    play.run(1);
    assert_eq!((play.hp(knight), play.hp(biter)), (93.0, 86.0));
    play.damage_actors(&[Damage { target: knight, source: biter, amount: 73.0, ..Damage::default() }])
        .unwrap();
    play.run(9);
    assert_eq!((play.hp(knight), play.hp(biter)), (70.0, 86.0));
    near(play.at(biter).x, 170.0, 1.0);
    play.hurt(knight, 50.0);
    assert_eq!(play.hp(knight), 20.0);
}

#[test]
fn the_mine_waits_until_it_is_armed_and_an_enemy_is_near() {
    let mut play = Play::recipe("A mine");
    play.fire("mine");
    let tank = play.spawn("tank", 5.0, 0.0);
    play.run(55).lacks(EventKind::HIT);
    play.place(tank, 60.0, 0.0);
    play.run(60).lacks(EventKind::HIT);
    play.place(tank, 45.0, 0.0);
    assert_eq!((play.run(8).amounts(EventKind::HIT), play.info().projectiles), (vec![40.0], 0));
}

#[test]
fn the_hourglass_freezes_all_enemies_but_bosses() {
    let mut play = Play::recipe("A pickup that freezes the horde");
    play.load(r#""actors": { "king": { "boss": true } }"#);
    let all = [("hero", 0.0), ("dummy", 100.0), ("dummy", 9000.0), ("king", 200.0)]
        .map(|(name, x)| play.spawn(name, x, 0.0));
    let archetype = play.id("hourglass");
    play.spawn_pickups(&[PickupSpawn { archetype, ..PickupSpawn::default() }]).unwrap();
    play.run(2);
    assert_eq!(all.map(|it| play.get(it).flags.contains(ActorFlags::STUNNED)), [false, true, true, false]);
}

#[test]
fn the_saint_shrugs_off_one_hit_and_one_death() {
    let mut play = Play::recipe("A shield for one hit, and an extra life");
    play.load(r#""encounters": { "trial": { "win": "time_up", "seconds": 99 } }"#);
    let saint = play.spawn("saint", 0.0, 0.0);
    play.start("trial");
    for (hp, is_lost) in [(6.0, false), (3.0, false), (0.0, true)] {
        play.hurt(saint, 50.0);
        assert_eq!((play.run(125).of(EventKind::ENCOUNTER_LOST).len(), play.hp(saint)), (is_lost.into(), hp));
    }
}

#[test]
fn the_wolf_keeps_to_its_master_but_for_a_kill() {
    let mut play = Play::recipe("A pet");
    let ranger = play.spawn("ranger", 0.0, 0.0);
    let (wolf, prey) = (only(play.all("wolf")).id, play.spawn("dummy", 0.0, 600.0));
    play.run(60).lacks(EventKind::HIT);
    assert!(play.at(wolf).length() <= 50.0);
    play.place(ranger, 0.0, 460.0);
    assert_eq!(play.run(240).one(EventKind::DEATH).target, prey);
    assert!(play.at(wolf).distance(play.at(ranger)) <= 50.0);
}
