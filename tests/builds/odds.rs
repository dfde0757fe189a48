//! Crits, dodges, drops, elites and offers come at their stated odds.

use crate::kit::*;

const TRIES: usize = 20_000;

fn scene(heading: &str, sections: &str) -> Scene {
    let mut scene = Scene::new(sections);
    scene
        .load_content(block(include_str!("../../docs/recipes-builds.md"), heading).unwrap().as_bytes())
        .unwrap();
    scene
}

fn chances() -> Scene {
    let sections = r#""projectiles": { "bolt": { "damage": 2 } }, "actors": { "wall": { "motion": "host", "hp": 1e9 } }"#;
    scene("Crits, dodging, life steal, regeneration and luck", sections)
}

#[test]
fn a_quarter_of_the_hits_that_are_not_dodged_are_critical() {
    let mut scene = chances();
    let (hero, wall) = (scene.hero_with(&["lens"]), scene.spawn("wall", 20.0, 0.0));
    scene.grant(wall, "cloak", 1);
    (0..TRIES).for_each(|_| scene.fire_from(hero, "bolt"));
    let log = scene.run(1);
    let [dodged, crits] =
        [EventFlags::DODGED, EventFlags::CRITICAL].map(|flag| log.flagged(EventKind::HIT, flag));
    at_odds(dodged.len(), TRIES, 0.3);
    at_odds(crits.len(), TRIES - dodged.len(), 0.25);
    assert!(dodged.iter().all(|hit| hit.amount == 0.0) && crits.iter().all(|hit| hit.amount == 6.0));
    assert_eq!(1e9 - scene.hp(wall), (2 * (TRIES - dodged.len()) + 4 * crits.len()) as f64);
}

#[test]
fn luck_multiplies_the_chance_of_a_drop() {
    for (modifiers, odds, lucky) in [(&[][..], 0.1, 0.0), (&["clover"], 0.3, 0.2), (&["jinx"], 0.05, 0.0)] {
        let mut scene = chances();
        scene.load(r#""modifiers": { "jinx": { "stats": { "luck": "-50%" } } }"#);
        let (source, mut collected) = (scene.hero_with(modifiers), Vec::new());
        for _ in 0..TRIES / 100 {
            let targets = [(); 100].map(|()| scene.spawn("zombie", 0.0, 0.0));
            scene
                .damage_actors(&targets.map(|target| Damage {
                    target,
                    source,
                    amount: 10.0,
                    ..Damage::default()
                }))
                .unwrap();
            collected.extend(scene.run(1).of(EventKind::PICKUP_COLLECTED));
            scene.remove_actors(&targets).unwrap();
            let left: Vec<_> = scene.rows(LayerFlags::PICKUPS).iter().map(|row| row.position).collect();
            for spot in left {
                scene.place(source, spot.x, spot.y);
                collected.extend(scene.run(1).of(EventKind::PICKUP_COLLECTED));
            }
        }
        at_odds(collected.len(), TRIES, odds);
        at_odds(Log(collected).flagged(EventKind::PICKUP_COLLECTED, EventFlags::LUCKY).len(), TRIES, lucky);
    }
}

#[test]
fn one_of_a_wave_in_ten_is_an_elite() {
    let mut scene = scene("An elite", "");
    scene.load(
        r#""waves": { "night": { "spawn": "bat", "count": 5000, "depth": 5000, "modifier": "rank" } }"#,
    );
    scene.spawn("hero", 0.0, 0.0);
    scene.start("night");
    let log = scene.run(1);
    at_odds(log.of(EventKind::MODIFIER_CHANGED).len(), log.of(EventKind::SPAWNED).len(), 0.1);
}

/// How often each of some upgrades is in an offer of some choices.
fn counts(choices: u32, luck: f64) -> [usize; 3] {
    let mut scene = Scene::new(&format!(
        r#""modifiers": {{ "a": {{}}, "b": {{}}, "c": {{ "rarity": 2 }}, "kit": {{ "stats": {{ "skips": 1e6, "luck": "x{luck}" }} }} }},
           "offers": {{ "deck": {{ "choices": {choices}, "upgrades": {{ "a": 6, "b": 3, "c": 1 }} }} }}"#
    ));
    let (hero, mut counts) = (scene.hero_with(&["kit"]), [0; 3]);
    for _ in 0..TRIES {
        scene.deal(hero, "deck");
        scene.offered(hero).iter().for_each(|name| counts[usize::from(name.as_bytes()[0] - b'a')] += 1);
        scene.reply(hero, AnswerKind::SKIP, "").unwrap();
    }
    counts
}

#[test]
fn an_offer_draws_by_weight_and_without_putting_back() {
    let weights = [0.6, 0.3, 0.1];
    counts(1, 1.0).into_iter().zip(weights).for_each(|(count, odds)| at_odds(count, TRIES, odds));
    for (own, count) in counts(2, 1.0).into_iter().enumerate() {
        let second = |first: usize| weights[first] * weights[own] / (1.0 - weights[first]);
        at_odds(count, TRIES, weights[own] + (0..3).filter(|first| *first != own).map(second).sum::<f64>());
    }
}

#[test]
fn luck_raises_the_weight_of_a_rare_upgrade() {
    // Its weight is 1 × 3², of 18 in all.
    counts(1, 3.0)
        .into_iter()
        .zip([6.0, 3.0, 9.0])
        .for_each(|(count, weight)| at_odds(count, TRIES, weight / 18.0));
}
