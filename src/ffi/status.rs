//! Status codes, and the caller's error struct.

#![cfg_attr(api, group(status))]

use super::types::c_char;
use crate::base::{Error, ErrorKind};

/// The call succeeded.
pub const OK: i32 = 0;
/// An argument is null or out of range, or an id is null or of the wrong kind.
pub const ERROR_INVALID: i32 = 1;
/// An id names something that no longer exists.
pub const ERROR_STALE_ID: i32 = 2;
/// No definition has that name.
pub const ERROR_NOT_FOUND: i32 = 3;
/// The buffer is too small. The count needed was written, and nothing else happened.
pub const ERROR_SHORT_BUFFER: i32 = 4;
/// A stated limit would be passed.
pub const ERROR_LIMIT: i32 = 5;
/// The call needs something that the world lacks right now, such as a room.
pub const ERROR_STATE: i32 = 6;
/// A content file, snapshot or replay can't be read.
pub const ERROR_DATA: i32 = 7;
/// Two runs that should agree do not.
pub const ERROR_DESYNC: i32 = 8;
/// Another thread is using the handle.
pub const ERROR_BUSY: i32 = 9;
/// The library met a bug of its own. A world gives this answer until it is restored or destroyed.
pub const ERROR_POISONED: i32 = 10;

/// The optional last argument of every call that can fail. It is written only on failure.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct StkError {
    /// The status that the call returned.
    pub status: i32,
    /// The row of the batch at fault, or -1.
    pub row: i32,
    /// Room to grow.
    pub reserved: [u32; 6],
    /// UTF-8 that names the function, the field and the value. It always ends with a NUL.
    pub message: [c_char; 480],
}

impl Default for StkError {
    fn default() -> Self {
        Self { status: OK, row: -1, reserved: [0; 6], message: [0; 480] }
    }
}

impl StkError {
    pub(super) fn new(function: &str, error: &Error) -> Self {
        let row = error.row().and_then(|row| i32::try_from(row).ok()).unwrap_or(-1);
        let mut report = Self { status: status_of(error), row, ..Self::default() };
        let text = format!("{function}: {error}");
        let fits = text.floor_char_boundary(report.message.len() - 1);
        for (slot, byte) in report.message.iter_mut().zip(&text.as_bytes()[..fits]) {
            *slot = *byte as c_char;
        }
        report
    }
}

pub(super) fn status_of(error: &Error) -> i32 {
    match error.kind() {
        ErrorKind::Invalid => ERROR_INVALID,
        ErrorKind::StaleId => ERROR_STALE_ID,
        ErrorKind::NotFound => ERROR_NOT_FOUND,
        ErrorKind::ShortBuffer => ERROR_SHORT_BUFFER,
        ErrorKind::Limit => ERROR_LIMIT,
        ErrorKind::State => ERROR_STATE,
        ErrorKind::Data => ERROR_DATA,
        ErrorKind::Desync => ERROR_DESYNC,
        ErrorKind::Busy => ERROR_BUSY,
        ErrorKind::Poisoned => ERROR_POISONED,
    }
}
