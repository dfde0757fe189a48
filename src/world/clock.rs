//! The host's calls on the clock.

use super::World;
use crate::base::{Result, check};
use crate::model::rows::Due;

impl World {
    /// Adds a frame's real time, and says how many times to [`step`](Self::step).
    pub fn add_time(&mut self, seconds: f64) -> Result<Due> {
        check::seconds("seconds", seconds)?;
        let (due, next) = (self.clock.add(seconds, &self.state.settings), self.state.now() + 1);
        self.rest_of_frame = next + 1..next + u64::from(due.ticks);
        Ok(due)
    }

    /// While the clock is paused, added time makes no tick due.
    pub fn set_paused(&mut self, paused: bool) {
        self.clock.paused = paused.into();
    }

    /// Sets the game seconds that pass in each real one, from 0 to 1000.
    pub fn set_time_scale(&mut self, scale: f64) -> Result<()> {
        self.clock.set_scale(scale)
    }
}
