//! The host's calls on the timing of a tick.

use super::World;
use super::tick::STAGES;
use crate::base::{Error, ErrorKind, Result};
use crate::model::rows::StageTime;

impl World {
    /// Turns the timing of each tick's stages on or off. It is not part of the state. WebAssembly has no
    /// clock to read, and refuses.
    pub fn set_profiling(&mut self, on: bool) -> Result<()> {
        if on && cfg!(all(target_family = "wasm", target_os = "unknown")) {
            return Err(Error::new(ErrorKind::State, "this platform has no clock to time a tick with"));
        }
        let kept = self.workspace.profile.take();
        self.workspace.profile = on.then(|| kept.unwrap_or_else(|| Vec::with_capacity(STAGES.len())));
        Ok(())
    }

    /// The time that each stage of the last tick took, in the order that they ran. It is empty until a tick
    /// has run with profiling on.
    pub fn profile(&self) -> &[StageTime] {
        self.workspace.profile.as_deref().unwrap_or_default()
    }
}
