//! An actor that terrain is put on is moved just clear, and gains no velocity.

use crate::*;

/// A crowd actor, a body that slides, one that goes to the physics engine, and two sleepers.
const KINDS: [(&str, bool); 5] =
    [("rat", false), ("puck", false), ("ball", false), ("rat", true), ("ball", true)];

fn put(scene: &mut Scene, (name, is_asleep): (&str, bool), position: Vec2) -> ActorId {
    let flags = if is_asleep { ActorFlags::ASLEEP } else { ActorFlags::empty() };
    scene.spawn_as(name, Actor { position, flags, fields: Fields::FLAGS, ..Actor::default() })
}

/// Checks, for each kind of actor, where it rests from the first tick after a change.
#[track_caller]
fn ends(
    start: Vec2,
    before: impl Fn(&mut Scene),
    change: impl Fn(&mut Scene),
    is_right: impl Fn(Vec2) -> bool,
) {
    let is_wrong = |kind: (&'static str, bool)| {
        let mut scene = stage();
        before(&mut scene);
        let actor = put(&mut scene, kind, start);
        scene.run(2);
        change(&mut scene);
        [1, 10].into_iter().find_map(|ticks| {
            scene.run(ticks);
            let Actor { position, velocity, flags, .. } = scene.get(actor);
            let is_still = velocity == Vec2::ZERO && flags.contains(ActorFlags::ASLEEP) == kind.1;
            (!is_right(position) || !is_still).then_some((kind, position, velocity))
        })
    };
    assert_eq!(KINDS.into_iter().filter_map(is_wrong).collect::<Vec<_>>(), []);
}

fn at(x: f32, y: f32) -> impl Fn(Vec2) -> bool {
    move |end| end.distance(vec2(x, y)) < 0.05
}

fn door(flags: TerrainFlags) -> Terrain {
    Terrain {
        kind: TerrainKind::DOOR,
        shape: ShapeKind::BOX,
        half_size: vec2(8.0, 50.0),
        flags,
        ..Terrain::default()
    }
}

#[test]
fn a_door_that_is_added_on_an_actor_moves_it_just_clear_with_no_velocity() {
    for x in [3.0, 8.0, 12.0, 17.5] {
        ends(vec2(x, 5.0), |_| {}, |scene| _ = scene.add(door(TerrainFlags::SHUT)), at(18.0, 5.0));
    }
}

#[test]
fn so_does_a_door_that_shuts() {
    let id = std::cell::Cell::new(TerrainId::default());
    let add = |scene: &mut Scene| id.set(scene.add(door(TerrainFlags::empty())));
    ends(vec2(-3.0, 5.0), add, |scene| _ = scene.set_doors(&[id.get()], true).unwrap(), at(-18.0, 5.0));
}

#[test]
fn so_do_a_pillar_a_tile_and_what_a_tile_breaks_into() {
    ends(vec2(3.0, 4.0), |_| {}, |scene| _ = scene.pillar(0.0, 0.0, 40.0, 1.0), at(30.0, 40.0));
    ends(vec2(16.0, 5.0), |_| {}, |scene| scene.tile("wall", [0, 0], [1, 1]), at(16.0, -10.0));
    let hatch = |scene: &mut Scene| _ = scene.damage_tile([0, 0], 5.0).unwrap();
    ends(vec2(16.0, 5.0), |scene| scene.tile("egg", [0, 0], [1, 1]), hatch, at(16.0, -10.0));
}

#[test]
fn an_actor_deep_in_a_rock_or_in_tiles_ends_at_about_the_nearest_free_spot() {
    ends(vec2(300.0, 400.0), |_| {}, |scene| _ = scene.pillar(0.0, 0.0, 4990.0, 1.0), at(3000.0, 4000.0));
    ends(vec2(500.0, 900.0), |_| {}, |scene| scene.tile("wall", [0, 0], [60, 60]), at(-10.0, 900.0));
    let boxes = |scene: &mut Scene| {
        (0..5u8).for_each(|index| _ = scene.wall(vec2(100.0 * f32::from(index), 0.0), vec2(60.0, 900.0)));
    };
    ends(vec2(170.0, 0.0), |_| {}, boxes, at(-70.0, 0.0));
}

#[test]
fn nobody_is_dug_out_of_a_sealed_arena() {
    let rock = |scene: &mut Scene| _ = scene.wall(vec2(100.0, 0.0), vec2(110.0, 900.0));
    ends(vec2(180.0, 0.0), |scene| scene.seal(200.0), rock, at(-20.0, 0.0));
    let all = |scene: &mut Scene| _ = scene.wall(Vec2::ZERO, Vec2::splat(210.0));
    ends(vec2(180.0, 0.0), |scene| scene.seal(200.0), all, at(180.0, 0.0));
}

#[test]
fn a_pillar_beside_a_thin_wall_moves_an_actor_along_the_wall_and_not_through_it() {
    for (x, radius) in [(-45.0, 30.0), (-20.0, 30.0), (-90.0, 100.0)] {
        let wall = |scene: &mut Scene| _ = scene.wall(vec2(1.0, 0.0), vec2(1.0, 900.0));
        // The nearest spot on this side touches both.
        let nearest = ((radius + RADIUS).powi(2) - (x + RADIUS).powi(2)).sqrt();
        let is_right = |end: Vec2| {
            let is_clear = end.x < -9.95 && end.distance(vec2(x, 0.0)) > radius + 9.95;
            is_clear && end.distance(vec2(-10.0, 0.0)) < 1.15 * nearest
        };
        ends(vec2(-10.0, 0.0), wall, |scene| _ = scene.pillar(x, 0.0, radius, 1.0), is_right);
    }
}

#[test]
fn a_walker_that_is_dug_out_keeps_its_own_velocity() {
    let mut scene = stage();
    let actor = scene.throw("drifter", vec2(3.0, 0.0), vec2(0.0, 60.0));
    scene.add(door(TerrainFlags::SHUT));
    scene.run(1);
    near_point(scene.at(actor), 18.0, 1.0);
    near_point(scene.get(actor).velocity, 0.0, 60.0);
}

#[test]
fn an_actor_that_the_host_moves_is_left_in_terrain() {
    let mut scene = stage();
    let actors = [false, true].map(|is_asleep| put(&mut scene, ("dummy", is_asleep), Vec2::X));
    scene.pillar(0.0, 0.0, 40.0, 1.0);
    scene.run(2);
    assert_eq!(actors.map(|actor| scene.at(actor)), [Vec2::X; 2]);
}

#[test]
fn a_sleeper_with_nowhere_to_go_comes_out_when_there_is_room() {
    for breaks in [false, true] {
        let mut scene = stage();
        scene.seal(200.0);
        let sleeper = put(&mut scene, ("rat", true), vec2(150.0, 0.0));
        scene.wall(vec2(150.0, 0.0), vec2(100.0, 900.0));
        let pillar = scene.pillar(-100.0, 0.0, 290.0, 1.0);
        scene.run(2);
        near_point(scene.at(sleeper), 150.0, 0.0);
        if breaks {
            scene.damage_terrain(pillar, 5.0).unwrap();
        } else {
            scene.tear_down_arena().unwrap();
        }
        scene.run(1);
        assert!(at(if breaks { 40.0 } else { 260.0 }, 0.0)(scene.at(sleeper)), "{}", scene.at(sleeper));
    }
}
