//! Everything that hurts, and what follows from it.

pub(crate) mod areas;
pub(crate) mod contact;
pub(crate) mod damage;
pub(crate) mod deaths;
pub(crate) mod fire;
pub(crate) mod pickups;
pub(crate) mod projectiles;
pub(crate) mod timers;
