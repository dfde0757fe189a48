//! Counts of work, by which tests catch a cost that grows too fast. Outside tests they compile to nothing.

#[cfg(test)]
thread_local!(static DONE: std::cell::Cell<u64> = const { std::cell::Cell::new(0) });

/// Notes some steps of work: things tested, visited or moved.
#[inline(always)]
pub(crate) fn count(_steps: usize) {
    #[cfg(test)]
    DONE.set(DONE.get() + _steps as u64);
}

/// The steps that something takes.
#[cfg(test)]
pub(crate) fn of(task: impl FnOnce()) -> u64 {
    let before = DONE.get();
    task();
    DONE.get() - before
}
