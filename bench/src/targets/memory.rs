//! What each engine holds on the heap, and how often it allocates.

use anyhow::{Result, ensure};

use super::{Goal, Row};
use crate::box2d::Box2d;
use crate::engine::{Peer, Physics};
use crate::heap;
use crate::rapier::Rapier;
use crate::runner::Runner;
use crate::scale::{Scale, USUAL};
use crate::scene::{NAMES, Scene};
use crate::stockade::{Saved, Stockade};

const BYTES: Goal = Goal { floor: 256.0, aim: 224.0, unit: "" };

/// The bytes that what `make` returns holds.
fn held<T>(make: impl FnOnce() -> T) -> (T, f64) {
    let before = heap::bytes() as f64;
    let made = make();
    (made, heap::bytes() as f64 - before)
}

fn ours(scene: &Scene, frames: u32) -> f64 {
    let (world, bytes) = held(|| Stockade::after(scene, frames));
    (bytes - world.host_bytes() as f64) / scene.enemies.len() as f64
}

fn theirs<P: Physics>(scene: &Scene, frames: u32) -> f64 {
    let play = || {
        let mut peer = Peer::<P>::new(scene);
        Runner::new(&mut peer, scene).play(frames);
        peer
    };
    held(play).1 / scene.enemies.len() as f64
}

pub fn bytes(scale: Scale) -> Result<Vec<Row>> {
    ensure!(heap::bytes() > 0, "the heap can be measured only with glibc");
    let ([horde, storm], frames) =
        (["horde", "storm"].map(|name| Scene::new(name, scale.crowd(USUAL))), 2 * scale.warm_up());
    let actor = ours(&horde, frames);
    let projectile = ours(&storm, frames) - actor;
    let (rapier, box2d) = (theirs::<Rapier>(&horde, frames), theirs::<Box2d>(&horde, frames));
    let bullet = size_of::<crate::engine::Bullet>();
    Ok(vec![
        Row::new("bytes a crowd actor", format!("{actor:.0} (rapier2d {rapier:.0}, box2d {box2d:.0})"))
            .graded(actor, BYTES),
        Row::new(
            "bytes a projectile, with its events",
            format!("{projectile:.0} (the peers keep none; their host keeps {bullet})"),
        )
        .graded(projectile, BYTES),
    ])
}

fn counted(work: impl FnOnce()) -> usize {
    let before = heap::allocations();
    work();
    heap::allocations() - before
}

/// A buffer grows when the world is busier than it has ever been. Frames that are played again are warm.
pub fn allocations(scale: Scale) -> Result<Vec<Row>> {
    let (mut first, mut warm) = (0, 0);
    for name in NAMES {
        let scene = Scene::new(name, scale.crowd(USUAL));
        let (mut world, mut start) = (Stockade::new(&scene), Saved::default());
        ensure!(counted(|| world.play(scale.warm_up())) > 0, "allocations can be counted only with glibc");
        world.save(&mut start);
        // A world that is restored has two copies of its state, which take turns, so the third run is warm.
        let counts: [usize; 3] = std::array::from_fn(|_| {
            let count = counted(|| world.play(scale.warm_up()));
            world.restore(&start);
            count
        });
        (first, warm) = (first + counts[0], warm + counts[2]);
    }
    let figure = format!("{warm} when played again; {first} at first, as buffers grow");
    Ok(vec![
        Row::new("allocations in the timed frames of all six scenes", figure)
            .target("0 once warm", warm == 0),
    ])
}
