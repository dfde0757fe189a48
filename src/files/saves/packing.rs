//! Rows as they are stored and hashed, which need not be as they are in memory.
//!
//! A stored row is its fields in the order that `rows.rs` lists them: those that it was first released with,
//! then those that were added. A table leaves out the added bytes that are zero in all its rows. So a field
//! that nothing uses takes no space, and changes no hash.

use std::fmt::Debug;

use bytemuck::{Pod, bytes_of, bytes_of_mut};

pub(super) trait Row: Pod + Debug {
    /// The bytes that it took when it was first released.
    const FIRST_WIDTH: usize;
    /// Whether it is stored just as it is in memory.
    const VERBATIM: bool = true;

    /// Its bytes in their stored order.
    fn packed(&self) -> Self {
        *self
    }

    fn unpacked(&self) -> Self {
        *self
    }
}

/// The offset and the size of a field in memory.
pub(super) type Span = (usize, usize);

pub(super) const fn span<T, F>(offset: usize, _: fn(&T) -> &F) -> Span {
    (offset, size_of::<F>())
}

/// Whether each field begins in memory where the one before it ends.
pub(super) const fn in_order(spans: &[Span], at: usize) -> bool {
    match spans {
        [] => true,
        [(offset, size), rest @ ..] => *offset == at && in_order(rest, at + *size),
    }
}

/// Whether no two fields begin in the same place.
pub(super) const fn distinct(spans: &[Span]) -> bool {
    let [(offset, _), rest @ ..] = spans else { return true };
    let mut index = 0;
    while index < rest.len() && rest[index].0 != *offset {
        index += 1;
    }
    index == rest.len() && distinct(rest)
}

pub(super) const fn total(spans: &[Span]) -> usize {
    match spans {
        [] => 0,
        [(_, size), rest @ ..] => *size + total(rest),
    }
}

/// Moves each field from its place in memory to its stored place, or with `BACK`, the other way.
#[inline(always)]
pub(super) fn shuffled<T: Pod, const BACK: bool>(row: &T, spans: &[Span]) -> T {
    let (mut out, mut at) = (T::zeroed(), 0);
    for &(offset, size) in spans {
        let (from, to) = if BACK { (at, offset) } else { (offset, at) };
        bytes_of_mut(&mut out)[to..to + size].copy_from_slice(&bytes_of(row)[from..from + size]);
        at += size;
    }
    out
}

/// Gives the stored order of a struct's fields, as `Name = first width { first fields; added fields }`.
macro_rules! stored {
    ($($row:ident = $width:literal { $($($first:ident).+),+ $(; $($($added:ident).+),+)? })+) => {$(
        const _: () = {
            use std::mem::offset_of;
            use $crate::files::saves::packing::{Row, Span, distinct, in_order, shuffled, span, total};
            const FIRST: &[Span] = &[$(span(offset_of!($row, $($first).+), |row: &$row| &row.$($first).+)),+];
            const ALL: &[Span] = &[
                $(span(offset_of!($row, $($first).+), |row: &$row| &row.$($first).+),)+
                $($(span(offset_of!($row, $($added).+), |row: &$row| &row.$($added).+),)+)?
            ];
            assert!(total(FIRST) == $width, concat!("the first fields of ", stringify!($row), " have changed"));
            let complete = total(ALL) == size_of::<$row>() && distinct(ALL);
            assert!(complete, concat!("list each field of ", stringify!($row), " once"));

            impl Row for $row {
                const FIRST_WIDTH: usize = $width;
                const VERBATIM: bool = in_order(ALL, 0);

                fn packed(&self) -> Self {
                    shuffled::<Self, false>(self, ALL)
                }

                fn unpacked(&self) -> Self {
                    shuffled::<Self, true>(self, ALL)
                }
            }
        };
    )+};
}
pub(super) use stored;
