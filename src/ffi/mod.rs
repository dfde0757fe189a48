//! The C ABI. Each function checks its pointers, calls the safe core and converts the result.
//!
//! Every function here shares one safety contract, which the header states: a pointer is null or
//! valid for the count and size passed with it, and a handle is null or not yet destroyed.

#![allow(unsafe_code, clippy::missing_safety_doc)]

mod actors;
mod behaviour;
mod builds;
mod content;
mod defs;
mod float_mode;
mod guard;
mod health;
mod level_defs;
mod levels;
mod math;
mod memory;
mod paths;
mod pools;
mod random;
mod replays;
mod rooms;
mod saves;
mod status;
mod terrain;
mod types;
mod weapons;
mod world;

pub use actors::*;
pub use behaviour::*;
pub use builds::*;
pub use content::*;
pub use defs::*;
pub use guard::Handle;
pub use health::*;
pub use level_defs::*;
pub use levels::*;
pub use math::*;
pub use paths::*;
pub use pools::*;
pub use random::*;
pub use replays::*;
pub use rooms::*;
pub use saves::*;
pub use status::*;
pub use terrain::*;
pub use weapons::*;
pub use world::*;
