//! Which way each actor wants to go, and the fields and routes that lead it round terrain.

mod autopilot;
pub(crate) mod flock;
mod flood;
mod floods;
mod flow;
mod front;
mod gait;
pub(crate) mod guide;
mod herd;
mod lead;
mod plans;
mod quests;
mod queue;
mod reading;
mod routed;
mod sample;
pub(crate) mod schedule;
pub(crate) mod steering;
mod threading;
mod trips;
pub(crate) mod ways;
