//! What a host reads for its own screens.

use crate::kit::*;

fn knight() -> (Play, ActorId) {
    let mut play = Play::recipe("Levels, offers and an evolution");
    let knight = play.spawn("knight", 0.0, 0.0);
    (play, knight)
}

fn preview(play: &Play, actor: ActorId, name: &str, ranks: i32) -> Vec<String> {
    let changes = play.preview_modifier(actor, play.modifier(name), ranks).unwrap();
    let name = |id| play.name(id).unwrap_or("own");
    changes
        .iter()
        .map(|it| format!("{} {} {} {}", name(it.weapon), name(it.stat), it.before, it.after))
        .collect()
}

#[test]
fn a_preview_lists_what_would_change_and_changes_nothing() {
    let (mut play, knight) = knight();
    play.load(r#""tags": "fire", "modifiers": { "ward": { "resistances": { "fire": 0.5 } }, "aegis": { "resistances": { "all": 0.25 } } }"#);
    let hash = play.hash();
    assert_eq!(preview(&play, knight, "whip", 1), ["whip damage 10 15"]);
    assert_eq!(preview(&play, knight, "whip", 99), ["whip damage 10 20"]);
    assert_eq!(preview(&play, knight, "heart", 0), ["own max_hp 100 120"]);
    assert_eq!(preview(&play, knight, "ward", 1), ["fire resistance 0 0.5"]);
    assert_eq!(preview(&play, knight, "aegis", 1), ["own resistance 0 0.25"]);
    assert_eq!(preview(&play, knight, "chicken", 1), [""; 0]);
    let evolved = preview(&play, knight, "bloody_tear", 1);
    for line in ["whip damage 10 0", "tear damage 0 10", "tear cooldown 0 0.5", "tear life_steal 0 0.1"] {
        assert!(evolved.contains(&line.to_owned()), "{evolved:?}");
    }
    assert_eq!(play.hash(), hash);
}

#[test]
fn a_preview_comes_true() {
    let (mut play, knight) = knight();
    for name in ["knife", "knife", "heart", "whip", "heart"] {
        let changes = play.preview_modifier(knight, play.modifier(name), 1).unwrap();
        play.grant(knight, name, 1);
        assert!(!changes.is_empty());
        changes
            .iter()
            .for_each(|it| assert_eq!(play.stat(knight, it.stat, it.weapon).unwrap().value, it.after));
    }
}

#[test]
fn stats_come_with_their_parts_for_an_actor_and_for_a_weapon() {
    let (mut play, knight) = knight();
    play.load(r#""stats": { "fame": { "base": 3 } }, "modifiers": { "might": { "stats": { "damage": "+50%, x2" } } }"#);
    ["whip", "might"].iter().for_each(|name| play.grant(knight, name, 1));
    let parts = |weapon| {
        let it = play.stats(knight, weapon).unwrap()[0];
        (play.name(it.stat).unwrap(), it.base, it.flat, it.percent, it.factor, it.value)
    };
    assert_eq!(parts(DefId::default()), ("damage", 1.0, 0.0, 0.5, 2.0, 3.0));
    assert_eq!(parts(play.id("whip")), ("damage", 10.0, 5.0, 0.5, 2.0, 45.0));
    let all = play.stats(knight, DefId::default()).unwrap();
    assert_eq!(
        Vec::from_iter(all.iter().map(|it| it.stat)),
        Vec::from_iter(play.list_definitions(DefKind::STAT))
    );
    assert_eq!(all.last().map(|it| it.value), Some(3.0));
}

#[test]
fn a_batch_past_the_limit_of_modifiers_is_refused_whole() {
    let names: Vec<String> = (0..=limits::MAX_MODIFIERS).map(|index| format!("\"m{index}\": {{}}")).collect();
    let mut scene = Scene::new(&format!(r#""modifiers": {{ {} }}"#, names.join(", ")));
    let actor = scene.spawn("hero", 0.0, 0.0);
    let rows = Vec::from_iter(scene.list_definitions(DefKind::MODIFIER).map(|modifier| ModifierGrant {
        actor,
        modifier,
        ..ModifierGrant::default()
    }));
    assert_eq!(
        (scene.grant_modifiers(&rows).unwrap_err().kind(), scene.held(actor)),
        (ErrorKind::Limit, vec![])
    );
    assert_eq!(scene.grant_modifiers(&rows[1..]).unwrap().applied, limits::MAX_MODIFIERS);
}
