//! The one place where the caller's pointers become values and slices, and where results go back.

use core::ffi::CStr;
use std::borrow::Cow;
use std::marker::PhantomData;

use bytemuck::Pod;

use super::types::c_char;
use crate::base::layout::Record;
use crate::base::limits::{MAX_ROWS, MAX_SAVE_BYTES};
use crate::base::{Error, ErrorKind, Result, check};

fn not_null<T>(field: &str, pointer: *const T) -> Result<()> {
    check::that(!pointer.is_null(), field, "is null")
}

/// A run of bytes. Null is accepted when it is empty.
pub(super) unsafe fn bytes<'a>(field: &str, pointer: *const u8, size: u32) -> Result<&'a [u8]> {
    if size == 0 {
        return Ok(&[]);
    }
    not_null(field, pointer)?;
    check::limit("bytes", size as usize, MAX_SAVE_BYTES).map_err(|error| error.within(field))?;
    // SAFETY: the caller's contract makes `size` bytes readable.
    Ok(unsafe { std::slice::from_raw_parts(pointer, size as usize) })
}

unsafe fn row_bytes<'a>(field: &str, pointer: *const u8, count: u32, row_size: u32) -> Result<&'a [u8]> {
    check::limit("rows", count as usize, MAX_ROWS).map_err(|error| error.within(field))?;
    // SAFETY: the caller's contract makes `count` rows readable.
    unsafe { bytes(field, pointer, count.saturating_mul(row_size)) }
}

/// An array of a type that never grows: numbers, ids or vectors. It is copied only if misaligned.
pub(super) unsafe fn values<'a, T: Pod>(field: &str, pointer: *const T, count: u32) -> Result<Cow<'a, [T]>> {
    // SAFETY: the caller's contract makes `count` values readable.
    let bytes = unsafe { row_bytes(field, pointer.cast(), count, size_of::<T>() as u32) }?;
    Ok(bytemuck::try_cast_slice(bytes)
        .map_or_else(|_| Cow::Owned(bytemuck::pod_collect_to_vec(bytes)), Cow::Borrowed))
}

/// An array of records, as this or any earlier header laid them out.
pub(super) unsafe fn rows<'a, T: Record>(
    field: &str,
    pointer: *const T,
    count: u32,
    row_size: u32,
) -> Result<Cow<'a, [T]>> {
    T::check_size("row_size", row_size as usize)?;
    // SAFETY: the caller's contract makes `count` rows of `row_size` bytes readable.
    unsafe {
        if row_size as usize == size_of::<T>() {
            return values(field, pointer, count);
        }
        let bytes = row_bytes(field, pointer.cast(), count, row_size)?;
        Ok(bytes.chunks_exact(row_size as usize).map(T::from_prefix).collect())
    }
}

/// A definition struct, which begins with its own size.
pub(super) unsafe fn definition<T: Record>(pointer: *const T) -> Result<T> {
    // SAFETY: every definition begins with a `u32`, and is readable for the size that this gives.
    unsafe {
        let size = value("def", pointer.cast::<u32>())?;
        check::that(
            size != 0,
            "def.size",
            format_args!("is 0: fill the {} with its init function first", T::NAME),
        )?;
        T::check_size("def.size", size as usize)?;
        bytes("def", pointer.cast(), size).map(T::definition_from_prefix)
    }
}

/// One value that must be there.
pub(super) unsafe fn value<T: Copy>(field: &str, pointer: *const T) -> Result<T> {
    // SAFETY: passed on from the caller.
    unsafe { optional(pointer) }.ok_or_else(|| Error::invalid(field, "is null"))
}

/// One value that may be left out.
pub(super) unsafe fn optional<T: Copy>(pointer: *const T) -> Option<T> {
    // SAFETY: it is not null, so the caller's contract makes it readable.
    (!pointer.is_null()).then(|| unsafe { pointer.read_unaligned() })
}

/// UTF-8 that ends with a NUL.
pub(super) unsafe fn text<'a>(field: &str, pointer: *const c_char) -> Result<&'a str> {
    not_null(field, pointer)?;
    // SAFETY: the caller's contract puts a NUL at the end.
    let text = unsafe { CStr::from_ptr(pointer) }.to_str();
    text.map_err(|error| Error::invalid(field, format_args!("is not UTF-8 at byte {}", error.valid_up_to())))
}

/// Writes a result that the caller may decline with null.
pub(super) unsafe fn give<T>(pointer: *mut T, value: T) {
    if !pointer.is_null() {
        // SAFETY: it is not null, so the caller's contract makes it writable.
        unsafe { pointer.write_unaligned(value) };
    }
}

/// Writes values that the caller may decline with null.
pub(super) unsafe fn give_all<T: Pod>(pointer: *mut T, values: &[T]) {
    if !pointer.is_null() {
        // SAFETY: it is not null, so the caller's contract leaves room for one value a row.
        unsafe { std::ptr::copy(values.as_ptr().cast::<u8>(), pointer.cast(), size_of_val(values)) };
    }
}

/// Writes the first bytes of a word.
#[cold]
#[inline(never)]
unsafe fn give_part(pointer: *mut u8, word: u64, length: usize) {
    // SAFETY: the caller leaves room for that many.
    unsafe { give_all(pointer, &word.to_ne_bytes()[..length]) };
}

/// Writes the result that is the point of the call, so null is refused before `make` runs.
pub(super) unsafe fn answer<T>(field: &str, pointer: *mut T, make: impl FnOnce() -> Result<T>) -> Result<()> {
    not_null(field, pointer)?;
    // SAFETY: passed on from the caller.
    unsafe { give(pointer, make()?) };
    Ok(())
}

/// Writes one record of the caller's size.
pub(super) unsafe fn answer_record<T: Record>(pointer: *mut T, size: u32, record: T) -> Result<()> {
    T::check_size("size", size as usize)?;
    // SAFETY: the caller's contract makes `size` bytes writable.
    unsafe { Buffer::rows(pointer, 1, size, std::ptr::null_mut()) }?.fill(&[record])
}

/// Writes a definition struct of the caller's size, with that size in its first field.
pub(super) unsafe fn answer_definition<T: Record>(pointer: *mut T, size: u32, mut def: T) -> Result<()> {
    bytemuck::bytes_of_mut(&mut def)[..4].copy_from_slice(&size.to_ne_bytes());
    // SAFETY: passed on from the caller.
    unsafe { answer_record(pointer, size, def) }
}

/// Writes text and its NUL. `length` gets the bytes needed, the NUL included.
pub(super) unsafe fn answer_text(
    pointer: *mut c_char,
    capacity: u32,
    length: *mut u32,
    text: &str,
) -> Result<()> {
    // SAFETY: the caller's contract covers both pointers.
    let mut buffer = unsafe { Buffer::values(pointer.cast::<u8>(), capacity, length) }?;
    buffer.reserve(text.len() + 1)?;
    buffer.extend(text.as_bytes());
    buffer.push(0);
    buffer.finish()
}

/// The caller's array for results. Call `reserve` before anything changes, then push, then `finish`.
pub(super) struct Buffer<T> {
    start: *mut u8,
    capacity: usize,
    row_size: usize,
    length: usize,
    count: *mut u32,
    rows: PhantomData<T>,
}

impl<T: Pod> Buffer<T> {
    /// An array of a type that never grows. `count`, if not null, gets the number written or needed.
    pub(super) unsafe fn values(pointer: *mut T, capacity: u32, count: *mut u32) -> Result<Self> {
        if capacity > 0 {
            not_null("out", pointer)?;
        }
        let (capacity, row_size) = (capacity as usize, size_of::<T>());
        Ok(Self { start: pointer.cast(), capacity, row_size, length: 0, count, rows: PhantomData })
    }

    /// An array of records, as this or any earlier header laid them out.
    pub(super) unsafe fn rows(pointer: *mut T, capacity: u32, row_size: u32, count: *mut u32) -> Result<Self>
    where
        T: Record,
    {
        T::check_size("row_size", row_size as usize)?;
        // SAFETY: passed on from the caller.
        Ok(Self { row_size: row_size as usize, ..unsafe { Self::values(pointer, capacity, count) }? })
    }

    pub(super) fn capacity(&self) -> usize {
        self.capacity
    }

    /// Refuses a buffer that can't hold `needed`, and tells the caller that number.
    pub(super) fn reserve(&self, needed: usize) -> Result<()> {
        if needed <= self.capacity {
            return Ok(());
        }
        // SAFETY: the constructor's contract covers `count`.
        unsafe { give(self.count, u32::try_from(needed).unwrap_or(u32::MAX)) };
        let cause = format_args!("is {}, and {needed} are needed", self.capacity);
        Err(Error::new(ErrorKind::ShortBuffer, cause).within("capacity"))
    }

    /// Whether the caller's rows are this release's, and not shorter ones from an earlier header.
    fn is_current(&self) -> bool {
        self.row_size == size_of::<T>()
    }

    pub(super) fn push(&mut self, row: T) {
        assert!(self.length < self.capacity, "more rows than were reserved");
        // SAFETY: the slot is within the capacity, and `row_size` is at most the size of `T`.
        unsafe {
            give_all(self.start.add(self.length * self.row_size), &bytemuck::bytes_of(&row)[..self.row_size])
        };
        self.length += 1;
    }

    /// As `push`, for a hot loop: the row goes from registers to its slot, a word at a time.
    #[inline(always)]
    pub(super) fn push_quickly(&mut self, row: T)
    where
        T: Record,
    {
        const { assert!(size_of::<T>().is_multiple_of(8)) };
        assert!(self.length < self.capacity, "more rows than were reserved");
        let slot = self.start.wrapping_add(self.length * self.row_size);
        for (place, word) in (0..).step_by(8).zip(bytemuck::bytes_of(&row).as_chunks::<8>().0) {
            // SAFETY: the slot is within the capacity, and `row_size` is at least the first size of `T`.
            unsafe {
                if place + 8 <= T::FIRST_SIZE || place + 8 <= self.row_size {
                    slot.add(place).cast::<[u8; 8]>().write(*word);
                } else if place < self.row_size {
                    give_part(slot.add(place), u64::from_ne_bytes(*word), self.row_size - place);
                }
            }
        }
        self.length += 1;
    }

    pub(super) fn extend(&mut self, rows: &[T]) {
        if !self.is_current() {
            return rows.iter().for_each(|row| self.push(*row));
        }
        assert!(rows.len() <= self.capacity - self.length, "more rows than were reserved");
        // SAFETY: the rows fit in what is left of the capacity.
        unsafe { give_all(self.start.wrapping_add(self.length * self.row_size).cast(), rows) };
        self.length += rows.len();
    }

    pub(super) fn finish(self) -> Result<()> {
        // SAFETY: the constructor's contract covers `count`.
        unsafe { give(self.count, self.length as u32) };
        Ok(())
    }

    /// Reserves, writes and finishes.
    pub(super) fn fill(mut self, rows: &[T]) -> Result<()> {
        self.reserve(rows.len())?;
        self.extend(rows);
        self.finish()
    }

    /// As `fill`, from rows that can be counted first.
    pub(super) fn fill_from(mut self, rows: impl Iterator<Item = T> + Clone) -> Result<()> {
        self.reserve(rows.clone().count())?;
        rows.for_each(|row| self.push(row));
        self.finish()
    }
}
