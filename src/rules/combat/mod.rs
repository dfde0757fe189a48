//! Everything that hurts, and what follows from it.

pub(crate) mod aim;
pub(crate) mod areas;
pub(crate) mod caught;
mod coasting;
pub(crate) mod contact;
pub(crate) mod damage;
pub(crate) mod deaths;
pub(crate) mod fire;
mod grazes;
pub(crate) mod impacts;
mod muzzle;
mod odds;
mod parries;
pub(crate) mod pickups;
pub(crate) mod projectiles;
mod summons;
pub(crate) mod timers;
