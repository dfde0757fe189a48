//! What things do by themselves.
//!
//! `actions` drains the queue, and begins scripts. `run` holds one that is running: `steps` takes it from step to
//! step, and `reading`, `groups`, `deeds`, `grants`, `firing` and `turning` carry those out. `schedule` wakes those that wait.

pub(crate) mod actions;
mod broods;
mod deeds;
pub(crate) mod emitters;
pub(crate) mod exits;
mod firing;
pub(crate) mod glides;
mod grants;
mod groups;
pub(crate) mod guns;
pub(crate) mod heirs;
pub(crate) mod phases;
mod reading;
pub(crate) mod reloads;
pub(crate) mod run;
pub(crate) mod schedule;
pub(crate) mod states;
mod steps;
mod turning;
mod volleys;
