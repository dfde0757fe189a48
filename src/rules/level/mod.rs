//! The place that a fight is in: its room, terrain, tiles, zones, doors, patterns and hazard zones, and where
//! things may appear in it.

pub(crate) mod doors;
pub(crate) mod hazards;
pub(crate) mod patterns;
pub(crate) mod placing;
pub(crate) mod rooms;
pub(crate) mod terrain;
pub(crate) mod tiles;
pub(crate) mod zones;
