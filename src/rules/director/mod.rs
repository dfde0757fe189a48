//! What runs a fight by itself: waves and encounters.

pub(crate) mod encounters;
mod spawning;
pub(crate) mod waves;
