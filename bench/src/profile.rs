//! Where the time of Stockade's frame goes, by the library's own profile.

use std::ffi::c_void;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::danmaku::{self, Barrage};
use crate::dungeon::{self, scene::Dungeon, stockade::Delve};
use crate::scale::{Scale, TURNS};
use crate::scene::Scene;
use crate::schedule::Schedule;
use crate::stockade::Stockade;
use crate::survivors::{self, Night};
use crate::timing::{self, wall_ms};

unsafe extern "C" {
    fn world_stages(world: *mut c_void, seconds: *mut f32, places: u32);
}

/// More than the number of any stage.
const STAGES: usize = 64;

/// A host of Stockade, with the parts of its frame in order.
pub trait Parts {
    fn command(&mut self);
    fn step(&mut self);
    fn poll(&mut self);
    fn render(&mut self);
    /// Its `StkWorld`, which lives as long as it does.
    fn world(&mut self) -> *mut c_void;

    /// The seconds of the last tick's stages, by their numbers. The first call turns profiling on.
    fn stages(&mut self) -> [f32; STAGES] {
        let mut seconds = [0.0; STAGES];
        unsafe { world_stages(self.world(), seconds.as_mut_ptr(), STAGES as u32) };
        seconds
    }
}

/// The milliseconds of a frame's four parts and of the whole, and then the seconds of each stage.
type Sample = [f64; 5 + STAGES];
/// What stands for all the samples of a run.
type Pick = fn(Vec<Sample>) -> Sample;

fn median(samples: Vec<Sample>) -> Sample {
    std::array::from_fn(|part| timing::median(&samples.iter().map(|all| all[part]).collect::<Vec<f64>>()))
}

fn slowest(samples: Vec<Sample>) -> Sample {
    samples.into_iter().max_by(|a, b| a[4].total_cmp(&b[4])).expect("a run has samples")
}

/// The microseconds of each part of a frame, in order: their medians, or in `armies`, those of the slowest turn.
#[derive(Serialize, Deserialize)]
pub struct Profile {
    pub scene: String,
    pub parts: Vec<(String, f64)>,
}

#[derive(Deserialize)]
struct Stage {
    short: String,
    value: usize,
}

/// The name and number of each stage of a tick.
pub fn stages() -> impl Iterator<Item = (String, usize)> {
    let api: Value = serde_json::from_str(include_str!("../../api/api.json")).expect("api.json is JSON");
    let kind = api["enums"].as_array().into_iter().flatten().find(|kind| kind["name"] == "StkStageKind");
    let stages: Vec<Stage> = kind
        .and_then(|kind| Vec::deserialize(&kind["members"]).ok())
        .expect("api.json has the members of StkStageKind");
    stages.into_iter().map(|stage| (stage.short.to_lowercase(), stage.value))
}

impl Profile {
    pub fn measure(name: &'static str, rate: u32, n: usize, scale: Scale) -> Self {
        let (usual, second) = (scale.warm_up(), scale.ticks(60));
        match name {
            // Paths are built in only some ticks, which the median of single frames would miss.
            dungeon::NAME => Self::of(name, Delve::new(&Dungeon::new(n)), [usual, usual, second], median),
            danmaku::NAME => Self::of(name, Barrage::new(n), [usual, usual, 1], median),
            survivors::NAME => Self::of(name, Night::new(n), [usual, usual, second], median),
            _ => {
                let scene = Scene::new(name, n).at_rate(rate);
                let Schedule { warm_up, turns, turn, .. } = Schedule::new(&scene, scale, TURNS);
                let (span, pick): (u32, Pick) = if name == "armies" { (turn, slowest) } else { (1, median) };
                Self::of(&scene.title(), Stockade::new(&scene), [warm_up, turns * turn, span], pick)
            }
        }
    }

    /// Each sample is the mean of `span` frames.
    fn of<W: Parts>(scene: &str, mut world: W, [warm_up, timed, span]: [u32; 3], pick: Pick) -> Self {
        let frame = [W::command, W::step, W::poll, W::render];
        (0..warm_up).for_each(|_| frame.iter().for_each(|part| part(&mut world)));
        world.stages();
        let mut play = || {
            let parts = frame.map(|part| wall_ms(|| part(&mut world)));
            let mut all = [parts.iter().sum(); 5 + STAGES];
            all[..4].copy_from_slice(&parts);
            all[5..].copy_from_slice(&world.stages().map(f64::from));
            all
        };
        let sample = |_| -> Sample {
            let frames: Vec<Sample> = (0..span).map(|_| play()).collect();
            std::array::from_fn(|part| frames.iter().map(|all| all[part]).sum::<f64>() / f64::from(span))
        };
        let [commands, step, events, rows, frame, seconds @ ..] =
            pick((0..timed / span).map(sample).collect());
        let micro = |(name, ms): (&str, f64)| (name.to_owned(), ms * 1e3);
        let mut parts: Vec<(String, f64)> = [("commands", commands), ("step", step)].map(micro).into();
        parts.extend(stages().map(|(name, number)| (format!("step: {name}"), seconds[number] * 1e6)));
        parts.extend([("events", events), ("render rows", rows), ("frame", frame)].map(micro));
        Self { scene: scene.into(), parts }
    }
}
