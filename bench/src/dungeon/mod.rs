//! The scene `dungeon`: chasers on paths through rooms and corridors, in Stockade and in DetourCrowd.

pub mod detour;
mod grid;
mod layout;
pub mod progress;
pub mod race;
pub mod scene;
pub mod stockade;

use rapier2d::math::Vector;

pub const NAME: &str = "dungeon";

/// An engine with the scene built in it.
pub trait Crowd {
    /// Plays the scene's next frame: commands, the step, its results, and what is in view.
    fn frame(&mut self);
    /// Each chaser's position after the last frame.
    fn positions(&mut self) -> Vec<Vector>;
    /// The bytes of the host's own buffers, which are not the library's.
    fn host_bytes(&self) -> usize;
}
