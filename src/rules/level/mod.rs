//! The place that a fight is in: its room, terrain, patterns and hazard zones.

pub(crate) mod hazards;
pub(crate) mod patterns;
pub(crate) mod rooms;
pub(crate) mod terrain;
