//! The recipes of docs/recipes-builds.md do what they say. `odds` measures the chances in them.

use crate::kit::*;

#[test]
fn an_aura_is_never_two() {
    for upgrade in ["spellbinder", "tome"] {
        let mut play = Play::recipe("An aura that is upgraded");
        let hero = play.armed("garlic");
        play.spawn("tank", 30.0, 0.0);
        play.grant(hero, upgrade, 4);
        let mut hits = 0;
        for _ in 0..60 {
            hits += play.run(10).victims().len();
            assert_eq!(play.rows(LayerFlags::AREAS).len(), 1);
        }
        // Two a second, for ten seconds.
        assert_eq!(hits, 20, "{upgrade}");
    }
}

#[test]
fn might_reaches_a_rocket_its_blast_and_its_burn() {
    let mut play = Play::recipe("Might on a rocket");
    let hero = play.armed("launcher");
    play.grant(hero, "might", 1);
    play.spawn("tank", 100.0, 0.0);
    assert_eq!(play.run(2).damage(), 0.0);
    // The rocket has left, and keeps what it left with.
    play.grant(hero, "might", -1);
    assert_eq!(play.run(20).damage(), 70.0);
    assert_eq!(play.run(60).amounts(EventKind::HIT), [10.0, 10.0]);
}

#[test]
fn area_doubles_the_width_of_a_beam() {
    // Half of the width and the radius of a tank make 20, and then 30.
    for (ranks, reached, width) in [(-1, 1, 20.0), (1, 2, 40.0)] {
        let mut play = Play::recipe("Area on a beam and an orbit");
        let hero = play.armed("lantern");
        play.grant(hero, "candelabra", ranks);
        let tanks = [19.0, 29.0, 31.0].map(|y| play.spawn("tank", 100.0, y));
        assert_eq!(play.run(3).victims(), tanks[..reached]);
        let beam = only(play.rows(LayerFlags::AREAS));
        assert_eq!((beam.radius, beam.progress), (10.0 * width, width));
    }
}

#[test]
fn area_doubles_an_orbit_which_goes_round_as_often() {
    let mut play = Play::recipe("Area on a beam and an orbit");
    let hero = play.armed("blades");
    play.grant(hero, "candelabra", 1);
    let [_, far] = [80.0, 160.0].map(|y| play.spawn("tank", 0.0, y));
    assert_eq!(play.run(31).victims(), [far]);
    let angle: f32 = 0.5 * 300.0 / 80.0;
    near_point(play.bullet().position, 160.0 * angle.cos(), 160.0 * angle.sin());
    assert_eq!(play.bullet().radius, 6.0);
}

#[test]
fn two_more_shots_lie_apart_and_one_flies_true() {
    let mut play = Play::recipe("More shots");
    let (hero, tank) = (play.armed("wand"), play.spawn("tank", 300.0, 400.0));
    play.grant(hero, "duplicator", 1);
    play.run(2);
    let aim = degrees(vec2(300.0, 400.0));
    let angles = sorted(play.flights().iter().map(|shot| degrees(shot.velocity) - aim).collect());
    assert_eq!(angles.len(), 3);
    angles.iter().zip([-6.0, 0.0, 6.0]).for_each(|(angle, expected)| near(*angle, expected, 1e-3));
    assert_eq!(play.run(60).victims(), [tank]);
}

const CHANCES: &str = "Crits, dodging, life steal, regeneration and luck";

#[test]
fn three_shots_still_kill_three_weak_enemies() {
    let mut play = Play::recipe(CHANCES);
    play.load(r#""projectiles": { "bolt": { "damage": 10 } }"#);
    let hero = play.hero_with(&["lens", "fangs", "clover"]);
    let dummies = [100.0, 125.0, 150.0].map(|x| play.spawn("dummy", x, 0.0));
    (0..3).for_each(|_| play.fire_from(hero, "bolt"));
    assert_eq!(play.run(20).pluck(EventKind::DEATH, |death| death.target), dummies);
}

#[test]
fn life_steal_and_regeneration_heal_and_say_so() {
    let mut play = Play::recipe(CHANCES);
    play.load(r#""projectiles": { "bolt": { "damage": 50 } }"#);
    let hero = play.hero_with(&["fangs", "tomato"]);
    play.hurt(hero, 50.0);
    play.spawn("dummy", 50.0, 0.0);
    play.fire_from(hero, "bolt");
    let log = play.run(300);
    // A tenth of the 10 that the dummy had, and none of the overkill.
    near(only(log.flagged(EventKind::HEALED, EventFlags::LIFE_STEAL)).amount, 1.0, 1e-9);
    assert_eq!(log.flagged(EventKind::HEALED, EventFlags::REGENERATION).len(), 10);
    near(play.hp(hero), 50.0 + 1.0 + 2.0 * 5.0, 1e-9);
}

#[test]
fn a_wait_in_progress_shrinks_with_its_cooldown_and_grows_back() {
    let mut play = Play::recipe("A cooldown that is cut");
    let hero = play.armed("bell");
    assert_eq!(play.run(241).ticks(EventKind::FIRED), [1]);
    play.grant(hero, "hourglass", 1);
    assert_eq!(play.run(36 + 60 + 30).ticks(EventKind::FIRED), [241 + 36, 241 + 96]);
    play.grant(hero, "hourglass", -1);
    assert_eq!(play.run(400).ticks(EventKind::FIRED), [367 + 300]);
}

#[test]
fn a_host_only_passes_on_choices_all_the_way_to_an_evolution() {
    let mut play = Play::recipe("Levels, offers and an evolution");
    let (knight, gem) = (play.spawn("knight", 0.0, 0.0), play.id("gem"));
    assert_eq!(play.guns(knight), ["whip"]);
    // Levels take 5, 10, 15 and so on: 275 for ten.
    play.spawn_pickups(&[PickupSpawn { archetype: gem, ..PickupSpawn::default() }; 56]).unwrap();
    let log = play.run(1);
    assert_eq!(log.pluck(EventKind::LEVEL_UP, |event| event.number), Vec::from_iter(2..=11));
    assert_eq!(log.one(EventKind::OFFERED).number, 3);
    let progress = play.experience(knight).unwrap();
    assert_eq!((progress.level, progress.waiting), (11, 9));
    near(progress.experience, 5.0, 1e-9);
    near(progress.needed, 55.0, 1e-9);
    while let choices @ [_, ..] = &play.offered(knight)[..] {
        let held = play.held(knight);
        let is_ready = held.contains(&("whip", 3)) && held.iter().any(|held| held.0 == "heart");
        assert_eq!(choices.contains(&"bloody_tear".to_owned()), is_ready, "{held:?}");
        let liked = ["bloody_tear", "whip", "heart", "knife", "axe", "chicken"];
        let choice = liked.into_iter().find(|liked| choices.iter().any(|choice| choice == liked)).unwrap();
        play.reply(knight, AnswerKind::TAKE, choice).unwrap();
        play.run(1);
    }
    assert_eq!(play.held(knight), [("knife", 3), ("heart", 2), ("bloody_tear", 1)]);
    assert_eq!(play.guns(knight), ["knife", "tear"]);
    near(play.get(knight).max_hp, 140.0, 1e-9);
}

#[test]
fn a_wave_makes_some_elites_which_drop_chests() {
    let mut play = Play::recipe("An elite");
    let hero = play.spawn("hero", 0.0, 0.0);
    play.start("night");
    play.run(241);
    let (elites, plain): (Vec<Actor>, _) =
        play.all("bat").into_iter().partition(|bat| !play.held(bat.id).is_empty());
    assert!(plain.iter().all(|bat| (bat.hp, bat.contact_damage, bat.radius) == (5.0, 2.0, 10.0)));
    assert!(elites.iter().all(|bat| (bat.hp, bat.contact_damage, bat.radius) == (50.0, 4.0, 15.0)));
    play.place(elites[0].id, 0.0, 0.0);
    play.kill(elites[0].id);
    play.run(2);
    assert_eq!(play.offered(hero), ["ring"]);
}

#[test]
fn poison_stacks_for_its_thrower_and_the_dead_resist_it() {
    let mut play = Play::recipe("Poison that stacks");
    let (hero, tank) = (play.spawn("hero", 0.0, 0.0), play.spawn("tank", 20.0, 0.0));
    (0..7).for_each(|_| play.fire_from(hero, "dart"));
    assert_eq!(play.run(1).damage(), 7.0);
    assert_eq!(play.held(tank), [("poisoned", 5)]);
    let hits = play.run(300).pluck(EventKind::HIT, |hit| (hit.tick, hit.amount, hit.source, hit.object));
    assert_eq!(hits, [61, 121, 181].map(|tick| (tick, 10.0, hero, 0)));
    assert_eq!(play.held(tank), []);

    play.kill(tank);
    let skeleton = play.spawn("skeleton", 20.0, 0.0);
    ["dart", "stone"].iter().for_each(|name| play.fire_from(hero, name));
    play.run(200);
    assert_eq!(play.hp(skeleton), 100.0 - 1.0 - 15.0);
}

#[test]
fn a_banner_speeds_allies_while_they_are_near() {
    let mut play = Play::recipe("A banner and a frenzy");
    let [_, ally, foe] =
        [("captain", 0.0), ("tank", 100.0), ("hero", -100.0)].map(|(name, x)| play.spawn(name, x, 0.0));
    assert_eq!(play.run(120).of(EventKind::MODIFIER_CHANGED).len(), 2);
    assert_eq!([ally, foe].map(|actor| play.get(actor).speed), [180.0, 120.0]);
    play.place(ally, 500.0, 0.0);
    play.run(19);
    assert_eq!(play.get(ally).speed, 120.0);
}

#[test]
fn a_frenzy_fades_a_stack_at_a_time() {
    let mut play = Play::recipe("A banner and a frenzy");
    let source = play.hero_with(&["bloodlust"]);
    play.run(1);
    for _ in 0..3 {
        let target = play.spawn("dummy", 50.0, 0.0);
        play.damage_actors(&[Damage { target, source, amount: 10.0, ..Damage::default() }]).unwrap();
    }
    let changes = play.run(200).pluck(EventKind::MODIFIER_CHANGED, |event| (event.tick, event.number));
    assert_eq!(changes, [(1, 1), (1, 2), (1, 3), (62, 2), (122, 1), (182, 0)]);
}

#[test]
fn strength_gives_health_and_damage_up_to_its_bound() {
    let mut play = Play::recipe("Attributes");
    let barbarian = play.spawn("barbarian", 0.0, 0.0);
    for strength in [10.0, 14.0, 18.0, 20.0, 20.0] {
        assert_eq!(
            (play.value(barbarian, "strength"), play.hp(barbarian)),
            (strength, 50.0 + 5.0 * strength)
        );
        near(play.value(barbarian, "damage"), 1.0 + 0.02 * strength, 1e-12);
        play.grant(barbarian, "belt", 1);
    }
    play.run(1);
}

#[test]
fn the_first_file_of_the_manual_offers_its_three_upgrades() {
    let mut play = Play::new("");
    play.load_content(block(include_str!("../../docs/builds.md"), "Builds").unwrap().as_bytes()).unwrap();
    let hero = play.spawn("hero", 0.0, 0.0);
    play.add_experience(hero, 20.0).unwrap();
    assert_eq!(play.offered(hero), ["boots", "spinach", "wand"]);
}
