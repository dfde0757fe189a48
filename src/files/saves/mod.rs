//! A world as bytes: its hash, its snapshots, and the differences between two of them.

mod diff;
pub(crate) mod file;
mod hash;
mod snapshot;
mod tables;
mod validate;

pub(crate) use diff::difference;
pub use diff::snapshot_diff;
pub(crate) use file::REVISION;
pub(crate) use hash::hash;
pub use snapshot::SnapshotInfo;
pub(crate) use snapshot::{Extras, LogMark, Snapshot, size, write};
pub(crate) use tables::Role;

#[cfg(target_endian = "big")]
compile_error!("hashes and stored tables are the bytes of a little-endian machine");
