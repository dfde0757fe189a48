//! The heap that every engine shares, as `heap.c` sees it. Without glibc, every figure is 0.

unsafe extern "C" {
    /// The bytes in use.
    #[link_name = "heap_bytes"]
    pub safe fn bytes() -> usize;
    /// The blocks that this thread has allocated or resized.
    #[link_name = "heap_allocations"]
    pub safe fn allocations() -> usize;
}

/// Drops something, and gives the bytes that it held.
pub fn freed_by<T>(holder: T) -> usize {
    let before = bytes();
    drop(holder);
    before.saturating_sub(bytes())
}
