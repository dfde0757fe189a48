//! One engine's play of a scene: its times and its crowd.

use rapier2d::math::Vector;
use serde::{Deserialize, Serialize};

use crate::armies;
use crate::engine::{Engine, Totals};
use crate::quality::{self, Quality};
use crate::scene::Scene;
use crate::timing::{mean, processor_ms, usual_and_slow};

#[derive(Serialize, Deserialize)]
pub struct Outcome {
    pub name: String,
    /// It is a peer's build for AVX2.
    pub avx2: bool,
    /// The time that the scene is judged by: `ms_usual`, or in `armies`, the mean of the slowest turn.
    pub ms: f64,
    /// The median, over the timed turns, of the mean processor time of a frame.
    pub ms_usual: f64,
    /// It leaves out each turn's first frame, which finds the caches full of another engine's data.
    pub ms_p99: f64,
    pub quality: Quality,
    pub totals: Totals,
    /// The teams of `armies` had not closed up at the end.
    pub apart: bool,
}

/// An engine, and what it has done so far.
pub struct Runner<'a> {
    engine: &'a mut dyn Engine,
    scene: &'a Scene,
    ticks: u32,
    totals: Totals,
    times: Vec<f64>,
    positions: Vec<Vec<Vector>>,
}

impl<'a> Runner<'a> {
    pub fn new(engine: &'a mut dyn Engine, scene: &'a Scene) -> Self {
        Self { engine, scene, ticks: 0, totals: Totals::default(), times: vec![], positions: vec![] }
    }

    pub fn play(&mut self, frames: u32) {
        for _ in 0..frames {
            self.totals = self.engine.frame(&self.scene.input(self.ticks, self.totals.deaths));
            self.ticks += 1;
        }
    }

    /// Times some frames, and gives their mean. The crowd is judged on those after the tick `judged_from`.
    pub fn take_turn(&mut self, frames: u32, judged_from: u32) -> f64 {
        for _ in 0..frames {
            let ms: f64 = processor_ms(|| self.play(1));
            self.times.push(ms);
            self.positions.extend((self.ticks > judged_from).then(|| self.engine.positions()));
        }
        mean(&self.times[self.times.len() - frames as usize..])
    }

    pub fn outcome(&self, name: &str, turn: u32) -> Outcome {
        let [ms_usual, ms_p99] = usual_and_slow(&self.times, turn as usize);
        let slowest: f64 = self.times.chunks(turn as usize).map(mean).fold(0.0, f64::max);
        let is_armies: bool = self.scene.name == "armies";
        Outcome {
            name: name.into(),
            avx2: false,
            ms: if is_armies { slowest } else { ms_usual },
            ms_usual,
            ms_p99,
            quality: quality::measure(self.scene, &self.positions),
            totals: self.totals,
            apart: is_armies && !armies::have_met(&self.engine.positions(), &self.scene.kind_of),
        }
    }
}
