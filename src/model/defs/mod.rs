//! Definitions: the data that says what things are.

mod actors;
pub(super) mod builtin;
pub(super) mod definition;
mod encounters;
mod levels;
pub(crate) mod names;
mod patterns;
mod rooms;
mod table;
mod terrain;
mod weapons;
mod world;

pub use actors::*;
pub use definition::Definition;
pub use encounters::*;
pub use levels::*;
pub use patterns::*;
pub use rooms::*;
pub use terrain::*;
pub use weapons::*;
pub use world::*;
