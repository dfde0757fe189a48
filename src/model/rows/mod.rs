//! The plain rows that pass between a world and its host, in both directions.

mod actors;
mod behaviour;
mod builds;
mod events;
mod paths;
mod profile;
mod queries;
mod rooms;
mod terrain;
mod weapons;
mod world;

pub use actors::*;
pub use behaviour::*;
pub use builds::*;
pub use events::*;
pub use paths::*;
pub use profile::*;
pub use queries::*;
pub use rooms::*;
pub use terrain::*;
pub use weapons::*;
pub use world::*;
