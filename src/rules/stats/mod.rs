//! What changes an actor's numbers.

pub(crate) mod effects;
