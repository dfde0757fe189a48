//! What things do by themselves.

pub(crate) mod actions;
pub(crate) mod emitters;
pub(crate) mod equipment;
pub(crate) mod phases;
