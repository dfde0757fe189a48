//! What must hold of any world that the library has accepted.

use stockade::*;

use crate::host::{look_around, stranger};

/// The most actors, projectiles or pickups in a world that is played. A larger one is only slower.
pub const CROWD: u32 = 200;

pub fn is_small(world: &World) -> bool {
    let def = world.def();
    def.max_actors.max(def.max_projectiles).max(def.max_pickups) <= CROWD
}

/// A world with some settings, but for those that would make it large.
pub fn small_world(def: WorldDef) -> World {
    let [max_actors, max_projectiles, max_pickups] =
        [def.max_actors, def.max_projectiles, def.max_pickups].map(|most| most.min(CROWD));
    let path_reach = def.path_reach.clamp(1, 64);
    World::new(&WorldDef { max_actors, max_projectiles, max_pickups, path_reach, ..def }).unwrap()
}

/// A small world with a file's content, and the encounter that the file starts with.
pub fn loaded(file: &[u8]) -> Option<(World, DefId)> {
    let mut world = small_world(content::world_def(file).ok()?);
    let start = world.load_content(file).ok()?;
    Some((world, start))
}

/// Steps a world, and reads it after each tick. All that the host is shown is finite.
pub fn ticks(world: &mut World, count: u32) {
    for _ in 0..count {
        for event in world.poll_events() {
            let finite = event.position.is_finite() && event.direction.is_finite();
            assert!(finite && event.amount.is_finite(), "{event:?}");
        }
        if world.info().areas > CROWD {
            break;
        }
        world.step().expect("a step with no unread events");
    }
    for row in look_around(world).2 {
        assert!(row.position.is_finite() && row.facing.is_finite() && row.health.is_finite(), "{row:?}");
    }
}

/// A world's own snapshot is accepted, and the copy plays on as it does.
pub fn copy_agrees(world: &mut World) {
    let mut copy = stranger();
    copy.restore(&world.save(&[]).expect("a small world")).expect("a state that play reached");
    for world in [&mut *world, &mut copy] {
        ticks(world, 1);
    }
    assert_eq!(world.hash(), copy.hash());
}
