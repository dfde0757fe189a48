//! Modifiers that are made at random follow the formula, in any order, and are safe at any size.

use stockade::random::Rng;

use crate::kit::*;

const STATS: &str = "damage area projectile_speed duration cooldown knockback amount pierce crit_chance crit_factor \
    life_steal max_hp move_speed armor damage_taken magnet size dodge resistance regeneration luck experience_gain grit";
const TAME: &str = "0.1 0.3 0.7 1.1 3.3 7";
const WILD: &str = "0 0 1e-300 1e-9 0.5 3 100 1e6 1e15 1e15";
const COUNT: usize = 12;

fn word(rng: &mut Rng, words: &'static str) -> &'static str {
    let words: Vec<&str> = words.split_whitespace().collect();
    words[rng.next_u32() as usize % words.len()]
}

fn content(rng: &mut Rng, numbers: &'static str, ranks: u32) -> String {
    let modifiers = (0..COUNT).map(|index| {
        let stats = STATS.split_whitespace().filter_map(|stat| {
            let (sign, number) = (word(rng, "+ + -"), word(rng, numbers));
            let per = if stat != "grit" && rng.int(0, 4) == 0 { " per grit" } else { "" };
            let forms = [format!("{sign}{number}"), format!("{sign}{number}%"), format!("x{number}")];
            forms.get(rng.int(0, 6) as usize).map(|form| format!(r#""{stat}": "{form}{per}""#))
        });
        let stats = stats.collect::<Vec<String>>().join(", ");
        format!(
            r#""m{index}": {{ "ranks": {ranks}, {} "stats": {{ {stats} }} }}"#,
            if index % 4 == 0 { r#""only": "gun","# } else { "" }
        )
    });
    format!(
        r#""stats": {{ "grit": {{ "base": 1.5 }} }}, "modifiers": {{ {} }},
        "actors": {{ "knight": {{ "player": true, "team": 0, "hp": 97.3, "speed": 113.7, "armor": 1.3, "magnet_radius": 55.1,
                                "contact_damage": 2.1, "emitters": ["gun", "ray", "pets", "ring"] }} }},
        "emitters": {{ "gun": {{ "weapon": "bolt", "interval": 0.3 }}, "ray": {{ "weapon": "beam", "magazine": 2, "reload": 1 }},
                      "pets": {{ "weapon": "dummy" }}, "ring": {{ "weapon": "blade" }} }},
        "projectiles": {{ "bolt": {{ "damage": 3.3, "impact_area": "beam", "effect": "all" }}, "blade": {{ "orbit_radius": 50 }} }},
        "areas": {{ "beam": {{ "shape": "beam", "lifetime": 0.1 }} }},
        "effects": {{ "all": {{ "knockback": 100, "burn": 1, "slow": 0.5, "stun_seconds": 0.1, "modifier": "m1" }} }}"#,
        modifiers.collect::<Vec<String>>().join(", ")
    )
}

/// The bits of all that a host can read of an actor's stats.
fn reading(scene: &Scene, actor: ActorId) -> Vec<u64> {
    let weapons = [DefId::default(), scene.id("gun"), scene.id("ray")];
    let stats =
        weapons.into_iter().flat_map(|weapon| scene.stats(actor, weapon).unwrap()).map(|stat| stat.value);
    let Actor { hp, max_hp, speed, armor, damage_taken, magnet_radius, radius, contact_damage, .. } =
        scene.get(actor);
    let own = [speed, armor, damage_taken, magnet_radius, radius, contact_damage].map(f64::from);
    stats.chain(own).chain([hp, max_hp]).map(f64::to_bits).collect()
}

/// Single ranks of some of the modifiers, in any order.
fn shuffled(rng: &mut Rng, mut names: Vec<String>) -> Vec<String> {
    (1..names.len()).for_each(|last| names.swap(last, rng.int(0, last as i32) as usize));
    names
}

#[test]
fn the_order_of_modifiers_never_matters() {
    for seed in 0..100 {
        let rng = &mut Rng::new(seed);
        let mut scene = Scene::new(&content(rng, if seed % 4 == 0 { WILD } else { TAME }, 3));
        let names: Vec<String> = (0..20).map(|_| format!("m{}", rng.int(0, COUNT as i32 - 1))).collect();
        let [one, other] = [(); 2].map(|()| {
            let knight = scene.spawn("knight", 0.0, 0.0);
            shuffled(rng, names.clone()).iter().for_each(|name| scene.grant(knight, name, 1));
            reading(&scene, knight)
        });
        assert_eq!(one, other, "seed {seed}");
    }
}

#[test]
fn removing_a_modifier_gives_back_the_exact_earlier_values() {
    for seed in 0..100 {
        let rng = &mut Rng::new(seed);
        let mut scene = Scene::new(&content(rng, if seed % 4 == 0 { WILD } else { TAME }, 3));
        let [knight, other] = [(); 2].map(|()| scene.spawn("knight", 0.0, 0.0));
        let names = shuffled(rng, (0..2 * COUNT).map(|index| format!("m{}", index / 2)).collect());
        let mut readings = Vec::new();
        for name in &names {
            readings.push(reading(&scene, knight));
            [knight, other].iter().for_each(|actor| scene.grant(*actor, name, 1));
        }
        assert_ne!(reading(&scene, knight), readings[0]);
        let full = reading(&scene, other);
        for name in names.iter().rev() {
            scene.grant(knight, name, -1);
            assert_eq!(Some(reading(&scene, knight)), readings.pop(), "seed {seed}");
        }
        assert_eq!(reading(&scene, other), full);
    }
}

#[test]
fn a_stat_is_base_and_flats_times_percents_times_factors() {
    for seed in 0..200 {
        let rng = &mut Rng::new(seed);
        let parts = [(); 4]
            .map(|()| (rng.range(-2.0, 9.0), rng.range(-8.0, 50.0), rng.range(0.5, 2.0), rng.int(1, 3)));
        let each = parts.iter().enumerate().map(|(index, (flat, percent, factor, _))| {
            format!(
                r#""m{index}": {{ "ranks": 3, "stats": {{ "max_hp": "{flat}, {percent}%, x{factor}" }} }}"#
            )
        });
        let mut scene =
            Scene::new(&format!(r#""modifiers": {{ {} }}"#, each.collect::<Vec<String>>().join(", ")));
        let (hero, mut sums) = (scene.spawn("hero", 0.0, 0.0), (100.0, 100.0, 1.0));
        for (index, (flat, percent, factor, ranks)) in parts.into_iter().enumerate() {
            scene.grant(hero, &format!("m{index}"), ranks);
            (0..ranks).for_each(|_| sums = (sums.0 + flat, sums.1 + percent, sums.2 * factor));
        }
        near(scene.get(hero).max_hp / (sums.0 * sums.1 / 100.0 * sums.2), 1.0, 1e-12);
    }
}

#[test]
fn no_stack_of_modifiers_gives_a_number_that_is_unsafe_to_play_or_to_save() {
    for seed in 0..60 {
        let rng = &mut Rng::new(seed);
        let def = WorldDef { max_actors: 40, max_projectiles: 200, ..WorldDef::default() };
        let mut play = Play::with(def, &content(rng, WILD, 10_000));
        let knight = play.spawn("knight", 0.0, 0.0);
        play.spawn("tank", 15.0, 0.0);
        for _ in 0..4 {
            let (name, ranks) =
                (format!("m{}", rng.int(0, COUNT as i32 - 1)), [1, 2, 10_000][rng.int(0, 2) as usize]);
            play.grant(knight, &name, ranks);
            assert!(
                reading(&play, knight).into_iter().all(|bits| f64::from_bits(bits).is_finite()),
                "seed {seed}"
            );
            let cooldown = play.stat(knight, play.id("cooldown"), play.id("gun")).unwrap();
            assert!(cooldown.value as f32 >= 1.0 / 60.0, "seed {seed}");
            let log = play.run(3);
            assert!(
                log.0.iter().all(|event| event.amount.is_finite() && event.position.is_finite()),
                "seed {seed}"
            );
            assert!(
                log.of(EventKind::FIRED).len() <= 4 * 3
                    && log.of(EventKind::FIRED).iter().all(|it| it.number <= 64)
            );
        }
    }
}
