//! C's own types: libc's, or where a target has no C library, as in a browser, the language's.

#[cfg(not(any(unix, windows, target_os = "wasi")))]
pub(super) use core::ffi::{c_char, c_void};

#[cfg(any(unix, windows, target_os = "wasi"))]
pub(super) use libc::{c_char, c_void};
