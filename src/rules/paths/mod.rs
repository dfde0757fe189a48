//! Which way each actor wants to go.

mod autopilot;
pub(crate) mod steering;
