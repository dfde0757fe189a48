//! What happens in a world. Each part takes the state and changes it.

pub(crate) mod behaviour;
pub(crate) mod combat;
pub(crate) mod director;
pub(crate) mod level;
pub(crate) mod lookup;
pub(crate) mod movement;
pub(crate) mod paths;
pub(crate) mod stats;
