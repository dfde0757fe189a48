//! What snapshots, hashes and rollback cost.

use anyhow::{Result, ensure};

use super::Row;
use crate::profile::Parts;
use crate::rival::Rival;
use crate::scale::{Scale, TURNS, USUAL};
use crate::scene::Scene;
use crate::stockade::{Saved, Stockade};
use crate::timing::{median, medians, processor_ms};

const ROLLED_BACK: usize = 8;

/// The mean processor time of a turn of `work`.
fn each_ms(scale: Scale, mut work: impl FnMut()) -> f64 {
    processor_ms(|| (0..scale.turn()).for_each(|_| work())) / f64::from(scale.turn())
}

pub fn snapshots(scale: Scale) -> Result<Vec<Row>> {
    let scene = Scene::new("storm", scale.crowd(USUAL));
    let (mut world, mut saved) = (Stockade::after(&scene, scale.warm_up()), Saved::default());
    let [frame, save, restore, hash] = medians(TURNS, || {
        [
            each_ms(scale, || world.play(1)),
            each_ms(scale, || world.save(&mut saved)),
            each_ms(scale, || world.restore(&saved)),
            each_ms(scale, || _ = world.hash()),
        ]
    });
    let cost = |ms: f64| format!("{:.2} frames: {ms:.3} ms", ms / frame);
    let row = |what: String, ms: f64| Row::new(what, cost(ms)).target("at most 2 frames", ms <= 2.0 * frame);
    let kilobytes = saved.bytes().len() / 1000;
    Ok(vec![
        row(format!("snapshot of `storm` ({kilobytes} kB)"), save),
        row("restore of `storm`".into(), restore),
        Row::new("state hash of `storm`", cost(hash)),
    ])
}

/// Restores the first snapshot, plays a tick into each of the others, and draws once.
fn roll_back(world: &mut Stockade, ring: &mut [Saved]) {
    world.restore(&ring[0]);
    for saved in &mut ring[1..] {
        world.tick();
        world.save(saved);
    }
    world.render();
}

pub fn rollback(scale: Scale) -> Result<Vec<Row>> {
    let scene = Scene::new("storm", scale.crowd(2000));
    let mut rivals = Rival::all_after(&scene, scale.warm_up())?;
    let mut world = Stockade::after(&scene, scale.warm_up());
    let mut ring: [Saved; ROLLED_BACK + 1] = Default::default();
    world.save(&mut ring[0]);
    let (mut ours, mut theirs): (Vec<f64>, Vec<Vec<f64>>) = (vec![], vec![vec![]; rivals.len()]);
    for _ in 0..TURNS {
        // As in netplay, each rollback ends one tick later than the last.
        ours.push(each_ms(scale, || {
            roll_back(&mut world, &mut ring);
            ring.rotate_left(1);
        }));
        for (rival, turns) in rivals.iter_mut().zip(&mut theirs) {
            turns.push(rival.take_turn(scale.turn(), u32::MAX)?);
        }
    }
    let ours = median(&ours);
    let straight = Stockade::after(&scene, scale.warm_up() + TURNS * scale.turn() + ROLLED_BACK as u32 - 1);
    ensure!(world.hash() == straight.hash(), "rolling back changed the game");
    let frames = ours / theirs.iter().map(|turns| median(turns)).fold(f64::MAX, f64::min);
    let row = Row::new(
        "rollback of `storm` 2000: restore, then 8 ticks, each saved",
        format!("{frames:.2} of the faster peer's frames: {ours:.2} ms"),
    );
    Ok(vec![row.target("at most 3", frames <= 3.0)])
}
