//! What is read from bytes and written to them.

pub mod content;
pub(crate) mod saves;
