//! What changes an actor's numbers.

pub(crate) mod boosts;
pub(crate) mod effects;
pub(crate) mod equipment;
pub(crate) mod experience;
pub(crate) mod modifiers;
pub(crate) mod offers;
pub(crate) mod refits;
