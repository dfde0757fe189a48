//! Definitions: the data that says what things are.

mod actors;
pub(super) mod builtin;
pub(super) mod definition;
mod encounters;
pub(super) mod names;
mod patterns;
mod rooms;
mod table;
mod weapons;
mod world;

pub use actors::*;
pub use definition::Definition;
pub use encounters::*;
pub use patterns::*;
pub use rooms::*;
pub use weapons::*;
pub use world::*;
