//! Areas: their shapes, timing, anchors, cover and healing.

use crate::scene::*;

fn zone(keys: &str) -> Scene {
    Scene::new(&format!(r#""areas": {{ "zone": {{ {keys} }} }}"#))
}

#[test]
fn each_shape_hits_what_overlaps_it_and_not_what_lies_just_outside() {
    type Points = &'static [(f32, f32)];
    let cases: [(&str, Points, Points); 4] = [
        ("circle", &[(0.0, 0.0), (-109.0, 0.0)], &[(110.0, 0.0), (78.0, 78.0)]),
        ("ring", &[(71.0, 0.0), (0.0, -109.0)], &[(0.0, 0.0), (69.0, 0.0), (0.0, 111.0)]),
        ("cone", &[(109.0, 0.0), (-9.0, 0.0), (40.0, 54.0)], &[(111.0, 0.0), (-11.0, 0.0), (40.0, -55.0)]),
        ("beam", &[(109.0, 0.0), (50.0, 19.0), (-9.0, 0.0)], &[(108.0, 18.0), (50.0, -21.0), (-11.0, 0.0)]),
    ];
    for (shape, inside, outside) in cases {
        let mut scene = zone(&format!(r#""shape": "{shape}""#));
        let ids: Vec<_> = inside.iter().chain(outside).map(|(x, y)| scene.spawn("dummy", *x, *y)).collect();
        scene.fire("zone");
        let log = scene.run(5);
        assert_eq!(log.victims(), ids[..inside.len()], "{shape}");
        assert_eq!(log.one(EventKind::AREA_PULSED).number as usize, inside.len());
    }
}

#[test]
fn a_lasting_area_warns_then_pulses_at_its_interval_until_its_lifetime_ends() {
    let mut scene = zone(r#""delay": 0.5, "lifetime": 1, "interval": 0.25"#);
    scene.spawn("dummy", 0.0, 0.0);
    scene.fire("zone");
    let warning = |scene: &Scene| only(scene.rows(LayerFlags::AREAS)).health;
    assert_eq!(warning(&scene), 0.0);
    scene.run(30).lacks(EventKind::HIT);
    assert!((warning(&scene) - 30.0 / 31.0).abs() < 1e-6);
    assert_eq!(scene.run(59).ticks(EventKind::HIT), [31, 46, 61, 76]);
    assert_eq!(warning(&scene), 1.0);
    assert_eq!(scene.info().areas, 1);
    scene.run(1);
    assert_eq!(scene.info().areas, 0);
}

#[test]
fn an_attached_area_follows_its_source_and_ends_when_that_dies() {
    let mut scene = zone(r#""attached": true, "lifetime": 100, "interval": 0"#);
    let (hero, far) = (scene.spawn("hero", 0.0, 0.0), scene.spawn("dummy", 500.0, 0.0));
    scene.fire_from(hero, "zone");
    scene.run(2).lacks(EventKind::HIT);
    scene.place(hero, 450.0, 0.0);
    assert_eq!(scene.run(2).victims(), [far, far]);
    scene.kill(hero);
    scene.run(1).lacks(EventKind::AREA_PULSED);
    assert_eq!(scene.info().areas, 0);
}

#[test]
fn a_fixed_area_outlives_its_source() {
    let mut scene = zone(r#""delay": 1"#);
    let (bomber, hero) = (scene.spawn("dummy", 0.0, 0.0), scene.spawn("hero", 50.0, 0.0));
    scene.fire_from(bomber, "zone");
    scene.remove_actors(&[bomber]).unwrap();
    let hit = scene.run(61).one(EventKind::HIT);
    assert_eq!((hit.target, hit.source, hit.source_def), (hero, bomber, scene.id("dummy")));
}

#[test]
fn a_beam_turns_with_its_source_and_adds_its_own_spin() {
    let mut scene = zone(
        r#""shape": "beam", "attached": true, "turns_with_source": true, "lifetime": 9, "spin": "90deg""#,
    );
    let id = scene.spawn("hero", 0.0, 0.0);
    scene.fire_from(id, "zone");
    scene
        .change_actors(&[Actor { id, fields: Fields::FACING, facing: Vec2::Y, ..Actor::default() }])
        .unwrap();
    scene.run(1 + 60);
    near_point(only(scene.rows(LayerFlags::AREAS)).facing, -1.0, 0.0);
}

#[test]
fn cover_shields_only_if_asked_and_even_in_the_pulse_that_breaks_it() {
    for (blocked, first) in [(true, 31), (false, 1)] {
        let mut scene = zone(&format!(r#""blocked_by_cover": {blocked}, "lifetime": 1"#));
        scene.pillar(40.0, 0.0, 10.0, 1.0);
        let crate_behind = Terrain {
            kind: TerrainKind::PROP,
            position: vec2(70.0, 0.0),
            radius: 5.0,
            hp: 1.0,
            ..Terrain::default()
        };
        scene.add(crate_behind);
        scene.spawn("dummy", 90.0, 17.0);
        scene.fire("zone");
        let log = scene.run(60);
        assert_eq!(
            (log.ticks(EventKind::HIT)[0], log.ticks(EventKind::TERRAIN_BROKEN)),
            (first, vec![1, first])
        );
    }
}

#[test]
fn two_areas_in_one_tick_kill_once() {
    let mut scene = zone(r#""damage": 10"#);
    scene.spawn("dummy", 0.0, 0.0);
    scene.launch(Shot { count: 2, ..scene.shot("zone") });
    let log = scene.run(1);
    assert_eq!(log.pluck(EventKind::AREA_PULSED, |pulse| pulse.number), [1, 0]);
    assert_eq!(log.one(EventKind::DEATH).object, log.one(EventKind::HIT).object);
}

#[test]
fn a_healing_area_heals_its_own_living_team_and_hurts_nothing() {
    let mut scene = zone(r#""heals": true, "damage": 8"#);
    let [medic, grazed, dead] = [0.0, 30.0, 60.0].map(|x| scene.spawn("hero", x, 0.0));
    let enemy = scene.spawn("dummy", 0.0, 30.0);
    let pillar = scene.pillar(0.0, -50.0, 10.0, 5.0);
    for (id, amount) in [(medic, 20.0), (grazed, 3.0), (dead, 100.0), (enemy, 5.0)] {
        scene.hurt(id, amount);
    }
    scene.fire_from(medic, "zone");
    assert_eq!(scene.run(1).amounts(EventKind::HEALED), [8.0, 3.0]);
    assert_eq!([medic, grazed, dead, enemy].map(|id| scene.hp(id)), [88.0, 100.0, 0.0, 5.0]);
    assert_eq!(scene.terrain(pillar).unwrap().hp, 5.0);
}

#[test]
fn areas_past_the_limit_are_counted_and_not_made() {
    let mut scene = zone("");
    let volleys = [Shot { count: 4000, ..scene.shot("zone") }; 3];
    let dropped = 12_000 - limits::MAX_AREAS;
    assert_eq!(
        scene.spawn_areas(&volleys).unwrap().0,
        Batch { applied: limits::MAX_AREAS, dropped, ..Batch::default() }
    );
}
