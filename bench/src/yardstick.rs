//! The horde frame: Stockade's frame of `horde` with the usual crowd, timed by turns with another scene.

use crate::scale::{Scale, TURNS, USUAL};
use crate::scene::Scene;
use crate::stockade::Stockade;
use crate::timing::{processor_ms, usual_and_slow};

pub struct Yardstick<'a> {
    scene: &'a Scene,
    scale: Scale,
    world: Stockade<'a>,
    times: Vec<f64>,
}

impl<'a> Yardstick<'a> {
    pub fn scene(scale: Scale) -> Scene {
        Scene::new("horde", scale.crowd(USUAL))
    }

    pub fn new(scene: &'a Scene, scale: Scale) -> Self {
        Self { scene, scale, world: Stockade::after(scene, scale.warm_up()), times: vec![] }
    }

    /// After the ticks that `horde` is timed on, it starts on them again.
    pub fn take_turn(&mut self) {
        if !self.times.is_empty() && self.times.len().is_multiple_of((TURNS * self.scale.turn()) as usize) {
            self.world = Stockade::after(self.scene, self.scale.warm_up());
        }
        self.times.extend((0..self.scale.turn()).map(|_| processor_ms(|| self.world.play(1))));
    }

    pub fn ms(&self) -> f64 {
        usual_and_slow(&self.times, self.scale.turn() as usize)[0]
    }
}
