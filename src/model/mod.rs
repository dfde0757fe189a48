//! The nouns, with no world in them: definitions and their catalog, rows, shapes and commands.

/// cbindgen:ignore
pub(crate) mod builds;
pub(crate) mod catalog;
pub(crate) mod command;
pub(crate) mod defs;
/// cbindgen:ignore
pub(crate) mod programs;
pub(crate) mod rows;
pub(crate) mod shapes;
/// cbindgen:ignore
pub(crate) mod stats;
