//! Moving actors the way that they want to go, as a crowd or as bodies.

pub(crate) mod bodies;
pub(crate) mod crowd;
pub(crate) mod digging;
pub(crate) mod footing;
