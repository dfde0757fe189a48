//! The wrapper round every entry: null check, try-lock, panic catch and error report.

use std::any::{Any, type_name};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{RwLock, TryLockError, TryLockResult};

use super::float_mode::isolated;
use super::status::{OK, StkError, status_of};
use crate::base::{Error, ErrorKind, Result};

/// What an opaque pointer points at: a value behind a lock that nobody waits on.
#[derive(Debug)]
pub struct Handle<T> {
    value: RwLock<T>,
    poisoned: AtomicBool,
}

/// An opaque C type that wraps a `Handle`.
pub(super) trait Opaque: Sized {
    /// The Rust value inside.
    type Value;
    /// The name of the argument, for errors.
    const ARGUMENT: &'static str;
    fn wrap(handle: Handle<Self::Value>) -> Self;
    fn handle(&self) -> &Handle<Self::Value>;
}

/// Implements `Opaque` for a tuple struct round a `Handle`.
macro_rules! opaque {
    ($name:ident, $value:ty, $argument:literal) => {
        impl $crate::ffi::guard::Opaque for $name {
            type Value = $value;
            const ARGUMENT: &'static str = $argument;
            fn wrap(handle: $crate::ffi::guard::Handle<$value>) -> Self {
                Self(handle)
            }
            fn handle(&self) -> &$crate::ffi::guard::Handle<$value> {
                &self.0
            }
        }
    };
}
pub(super) use opaque;

/// Runs the body of a function that takes no handle.
pub(super) unsafe fn call<F: FnOnce() -> Result<()>>(error: *mut StkError, body: F) -> i32 {
    let result = isolated(body).unwrap_or_else(|panic| Err(panicked(&*panic)));
    // SAFETY: the caller's contract covers `error`.
    unsafe { report(result, type_name::<F>(), error) }
}

/// Runs the body of a function that only reads. Any number of these may run at once.
pub(super) unsafe fn read<H: Opaque, F: FnOnce(&H::Value) -> Result<()>>(
    pointer: *const H,
    error: *mut StkError,
    body: F,
) -> i32 {
    // SAFETY: the caller's contract covers both pointers.
    unsafe { report(with_read(pointer, body), type_name::<F>(), error) }
}

/// Runs the body of a function that changes the value.
pub(super) unsafe fn write<H: Opaque, F: FnOnce(&mut H::Value) -> Result<()>>(
    pointer: *mut H,
    error: *mut StkError,
    body: F,
) -> i32 {
    // SAFETY: the caller's contract covers both pointers.
    unsafe { report(with_write(pointer, body), type_name::<F>(), error) }
}

/// As `write`, but it also runs on a poisoned handle, and its success cures that. The body is
/// told whether the handle is poisoned.
pub(super) unsafe fn repair<H: Opaque, F: FnOnce(&mut H::Value, bool) -> Result<()>>(
    pointer: *mut H,
    error: *mut StkError,
    body: F,
) -> i32 {
    // SAFETY: the caller's contract covers `pointer`.
    let result = unsafe { handle_at(pointer) }.and_then(|handle| {
        let mut value = locked::<H, _>(handle.value.try_write())?;
        let poisoned = handle.poisoned.load(Ordering::Relaxed);
        handle.catch(|| body(&mut value, poisoned))?;
        handle.poisoned.store(false, Ordering::Relaxed);
        Ok(())
    });
    // SAFETY: the caller's contract covers `error`.
    unsafe { report(result, type_name::<F>(), error) }
}

/// Reads a further handle from inside a body.
pub(super) unsafe fn with_read<H: Opaque, R>(
    pointer: *const H,
    body: impl FnOnce(&H::Value) -> Result<R>,
) -> Result<R> {
    // SAFETY: the caller's contract covers `pointer`.
    let handle = unsafe { handle_at(pointer) }?;
    let value = locked::<H, _>(handle.value.try_read())?;
    handle.check_health(H::ARGUMENT)?;
    handle.catch(|| body(&value))
}

/// Changes a further handle from inside a body.
pub(super) unsafe fn with_write<H: Opaque, R>(
    pointer: *mut H,
    body: impl FnOnce(&mut H::Value) -> Result<R>,
) -> Result<R> {
    // SAFETY: the caller's contract covers `pointer`.
    let handle = unsafe { handle_at(pointer) }?;
    let mut value = locked::<H, _>(handle.value.try_write())?;
    handle.check_health(H::ARGUMENT)?;
    handle.catch(|| body(&mut value))
}

/// Moves a value to the heap, for the caller to own.
pub(super) fn create<H: Opaque>(value: H::Value) -> *mut H {
    Box::into_raw(Box::new(H::wrap(Handle { value: RwLock::new(value), poisoned: AtomicBool::new(false) })))
}

/// Frees what `create` made, unless a call is still running on it. Null is accepted.
pub(super) unsafe fn destroy<H: Opaque>(pointer: *mut H) -> Result<()> {
    if pointer.is_null() {
        return Ok(());
    }
    // SAFETY: the pointer came from `create`. No call holds the lock, and the caller's contract
    // says that none starts from here on.
    unsafe {
        drop(locked::<H, _>(handle_at(pointer)?.value.try_write())?);
        drop(Box::from_raw(pointer));
    }
    Ok(())
}

impl<T> Handle<T> {
    fn check_health(&self, argument: &str) -> Result<()> {
        if self.poisoned.load(Ordering::Relaxed) {
            return Err(
                Error::new(ErrorKind::Poisoned, "poisoned by an earlier internal error").within(argument)
            );
        }
        Ok(())
    }

    fn catch<R>(&self, body: impl FnOnce() -> Result<R>) -> Result<R> {
        isolated(body).unwrap_or_else(|panic| {
            self.poisoned.store(true, Ordering::Relaxed);
            Err(panicked(&*panic))
        })
    }
}

unsafe fn handle_at<'a, H: Opaque + 'a>(pointer: *const H) -> Result<&'a Handle<H::Value>> {
    // SAFETY: a handle that is not null came from `create` and is not yet destroyed.
    unsafe { pointer.as_ref() }.map(H::handle).ok_or_else(|| Error::invalid(H::ARGUMENT, "is null"))
}

fn locked<H: Opaque, G>(attempt: TryLockResult<G>) -> Result<G> {
    match attempt {
        Ok(guard) => Ok(guard),
        Err(TryLockError::Poisoned(guard)) => Ok(guard.into_inner()),
        Err(TryLockError::WouldBlock) => {
            Err(Error::new(ErrorKind::Busy, "busy in a call on another thread").within(H::ARGUMENT))
        }
    }
}

fn panicked(panic: &(dyn Any + Send)) -> Error {
    let text = panic.downcast_ref::<&str>().copied().or(panic.downcast_ref::<String>().map(String::as_str));
    Error::new(
        ErrorKind::Poisoned,
        format_args!("poisoned by an internal error: {}", text.unwrap_or("unknown")),
    )
}

/// Turns a result into a status. `closure` is the type name of a body, which holds the name of the
/// exported function that it is written in, so no function has to repeat its own name.
unsafe fn report(result: Result<()>, closure: &str, error: *mut StkError) -> i32 {
    let Err(failure) = result else { return OK };
    if !error.is_null() {
        let function =
            closure.split([':', '<', '>']).find(|part| part.starts_with("stk_")).unwrap_or("stockade");
        // SAFETY: it is not null, so the caller's contract makes it writable.
        unsafe { error.write_unaligned(StkError::new(function, &failure)) };
    }
    status_of(&failure)
}

#[cfg(test)]
mod tests {
    use std::ptr::null_mut;

    use super::super::{ERROR_BUSY, ERROR_DATA, ERROR_POISONED};
    use super::*;

    struct Counter(Handle<u32>);
    opaque!(Counter, u32, "counter");

    #[test]
    fn a_panic_poisons_its_handle_until_a_repair_succeeds() {
        let counter: *mut Counter = create(0);
        // SAFETY: the handle lives until the last line, and a null error is accepted.
        unsafe {
            assert_eq!(write(counter, null_mut(), |_| panic!("a bug")), ERROR_POISONED);
            assert_eq!(write(counter, null_mut(), |_| Ok(())), ERROR_POISONED);
            assert_eq!(
                repair(counter, null_mut(), |_, _| Err(Error::new(ErrorKind::Data, "bad"))),
                ERROR_DATA
            );
            assert_eq!(read(counter, null_mut(), |_| Ok(())), ERROR_POISONED);
            assert_eq!(repair(counter, null_mut(), |_, _| Ok(())), OK);
            assert_eq!(read(counter, null_mut(), |_| Ok(())), OK);
            destroy(counter).unwrap();
        }
    }

    #[test]
    fn readers_share_a_handle_and_all_else_is_busy() {
        let counter: *mut Counter = create(0);
        // SAFETY: the handle lives until the last line, since a destroy that is busy frees nothing.
        unsafe {
            let others = || {
                let (reader, writer) =
                    (read(counter, null_mut(), |_| Ok(())), write(counter, null_mut(), |_| Ok(())));
                Ok([reader, writer, call(null_mut(), || destroy(counter))])
            };
            assert_eq!(with_read(counter, |_| others()), Ok([OK, ERROR_BUSY, ERROR_BUSY]));
            assert_eq!(with_write(counter, |_| others()), Ok([ERROR_BUSY; 3]));
            destroy(counter).unwrap();
        }
    }
}
