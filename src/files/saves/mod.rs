//! A world as bytes: its hash, its snapshots and replays, and the differences between two of them.

pub(crate) mod catalog;
mod column;
mod definitions;
mod diff;
mod file;
mod format1;
mod hash;
mod held;
pub(crate) mod log;
mod message;
mod packing;
mod pages;
mod patches;
pub(crate) mod recording;
mod rows;
mod snapshot;
mod tables;
mod tagged;
mod tiles;
mod validate;

pub(crate) use diff::difference;
pub use diff::snapshot_diff;
pub(crate) use file::REVISION;
pub(crate) use hash::hash;
pub(crate) use held::Held;
pub use snapshot::SnapshotInfo;
pub(crate) use snapshot::{Extras, LogMark, Snapshot, write};
pub(crate) use tables::Role;

#[cfg(target_endian = "big")]
compile_error!("stored numbers are little-endian, and are copied as they are");
