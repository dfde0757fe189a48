//! Where the time of Stockade's frame goes, by the library's own profile.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::scale::Scale;
use crate::scene::Scene;
use crate::stockade::{STAGES, Stockade};
use crate::timing::{medians, wall_ms};

/// The median microseconds of each part of a frame, in order.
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
    pub fn measure(scene: &Scene, scale: Scale) -> Self {
        let mut world = Stockade::after(scene, scale.warm_up());
        world.stages();
        let [commands, step, events, rows, frame, seconds @ ..] =
            medians::<{ 5 + STAGES }>(scale.warm_up(), || {
                let parts = [Stockade::command, Stockade::step, Stockade::poll, Stockade::render]
                    .map(|part| wall_ms(|| part(&mut world)));
                let mut all = [parts.iter().sum(); 5 + STAGES];
                all[..4].copy_from_slice(&parts);
                all[5..].copy_from_slice(&world.stages().map(f64::from));
                all
            });
        let micro = |(name, ms): (&str, f64)| (name.to_owned(), ms * 1e3);
        let mut parts: Vec<(String, f64)> = [("commands", commands), ("step", step)].map(micro).into();
        parts.extend(stages().map(|(name, number)| (format!("step: {name}"), seconds[number] * 1e6)));
        parts.extend([("events", events), ("render rows", rows), ("frame", frame)].map(micro));
        Self { scene: scene.name.into(), parts }
    }
}
