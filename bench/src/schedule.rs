//! Which ticks of a scene are timed, and which are judged.

use crate::armies;
use crate::scale::Scale;
use crate::scene::{RATE, Scene};

pub struct Schedule {
    /// The ticks before any is timed.
    pub warm_up: u32,
    pub turns: u32,
    /// The ticks of a turn.
    pub turn: u32,
    /// The last ticks, on which the crowd is judged.
    judged: u32,
}

impl Schedule {
    /// `turns` is for the usual rate. Every rate plays the same simulated time.
    pub fn new(scene: &Scene, scale: Scale, turns: u32) -> Self {
        let (rate, turn) = (scene.rate, scale.turn());
        let (warm_up, turns) = match scene.name {
            "armies" => (0, ((armies::seconds(scene.enemies.len()) * rate as f32) as u32).div_ceil(turn)),
            "siege" => (scale.ticks(scene.seconds_to_gather() * rate), turns * rate / RATE),
            _ => (scale.warm_up() * rate / RATE, turns * rate / RATE),
        };
        // Jitter takes three positions.
        Self { warm_up, turns, turn, judged: scale.ticks(rate).max(3) }
    }

    pub fn end(&self) -> u32 {
        self.warm_up + self.turns * self.turn
    }

    pub fn judged_from(&self) -> u32 {
        self.end() - self.judged
    }
}
