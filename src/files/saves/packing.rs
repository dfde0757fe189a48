//! Rows as they are stored and hashed, which need not be as they are in memory.
//!
//! A stored row is its fields in the order that `rows.rs` lists them: those that it was first released with,
//! then those that were added. A table leaves out the added bytes that are zero in all its rows. So a field
//! that nothing uses takes no space, and changes no hash.

use std::fmt::Debug;

use bytemuck::{Pod, bytes_of, bytes_of_mut, cast_slice, cast_slice_mut};

use super::tagged::{Table, impossible, newer};
use crate::base::Result;

/// The most bytes that are packed at a time.
const PIECE: usize = 4096;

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

/// Something that holds rows: a list, a slice, or one row by itself.
pub(super) trait Holder {
    type Row: Row;
    /// Whether it always holds one row, so that a row of zeros stands for nothing.
    const SINGLE: bool = false;

    fn rows(&self) -> &[Self::Row];
    /// `count` rows for the caller to overwrite, unless it can't hold that many.
    fn resized(&mut self, count: usize) -> Option<&mut [Self::Row]>;
}

impl<T: Row> Holder for T {
    type Row = T;
    const SINGLE: bool = true;

    fn rows(&self) -> &[T] {
        std::slice::from_ref(self)
    }

    fn resized(&mut self, count: usize) -> Option<&mut [T]> {
        *self = T::zeroed().unpacked();
        std::slice::from_mut(self).get_mut(..count)
    }
}

impl<T: Row> Holder for Vec<T> {
    type Row = T;

    fn rows(&self) -> &[T] {
        self
    }

    fn resized(&mut self, count: usize) -> Option<&mut [T]> {
        self.resize(count, T::zeroed());
        Some(self)
    }
}

/// Rows that are only to be written.
pub(super) struct Borrowed<'a, T>(pub(super) &'a [T]);

impl<T: Row> Holder for Borrowed<'_, T> {
    type Row = T;

    fn rows(&self) -> &[T] {
        self.0
    }

    fn resized(&mut self, _: usize) -> Option<&mut [T]> {
        None
    }
}

/// Rows of any one type.
pub(super) trait Column {
    fn count(&self) -> usize;
    /// Whether it holds nothing, and so is left out of a file.
    fn is_blank(&self) -> bool;
    /// The bytes of each row that are stored.
    fn width(&self) -> usize;
    /// The stored bytes, if they are those in memory.
    fn verbatim(&self, width: usize) -> Option<&[u8]>;
    /// Gives the stored bytes, in pieces.
    fn pack(&self, width: usize, out: &mut dyn FnMut(&[u8]));
    /// Becomes what a stored table holds. It is rubbish after a failure.
    fn unpack(&mut self, table: Table) -> Result<()>;
    /// The bytes in memory, for comparing.
    fn bytes(&self) -> &[u8];
    fn row(&self, row: usize) -> &dyn Debug;
}

impl<T: Row, H: Holder<Row = T>> Column for H {
    fn count(&self) -> usize {
        self.rows().len()
    }

    fn is_blank(&self) -> bool {
        self.rows()
            .first()
            .is_none_or(|row| H::SINGLE && bytes_of(&row.packed()).iter().all(|byte| *byte == 0))
    }

    fn width(&self) -> usize {
        let added = |row: &T| bytes_of(&row.packed())[T::FIRST_WIDTH..].iter().rposition(|byte| *byte != 0);
        let rows = if T::FIRST_WIDTH == size_of::<T>() { &[] } else { self.rows() };
        T::FIRST_WIDTH + rows.iter().filter_map(added).max().map_or(0, |last| last + 1)
    }

    fn verbatim(&self, width: usize) -> Option<&[u8]> {
        (T::VERBATIM && width == size_of::<T>()).then(|| self.bytes())
    }

    fn pack(&self, width: usize, out: &mut dyn FnMut(&[u8])) {
        if let Some(bytes) = self.verbatim(width) {
            return out(bytes);
        }
        const { assert!(size_of::<T>() <= PIECE) };
        let mut piece = [0; PIECE];
        for rows in self.rows().chunks(PIECE / size_of::<T>()) {
            // Each row is copied whole, and the next covers what is not stored of it.
            for (index, row) in rows.iter().enumerate() {
                piece[index * width..][..size_of::<T>()].copy_from_slice(bytes_of(&row.packed()));
            }
            out(&piece[..rows.len() * width]);
        }
    }

    fn unpack(&mut self, table: Table) -> Result<()> {
        let (width, count) = (table.width as usize, table.count());
        if count > 0 && width > size_of::<T>() {
            return Err(newer(format_args!("{table} has rows of {width} bytes, and not {}", size_of::<T>())));
        }
        // This also bounds what a file can make the reader allocate.
        if count > 0 && width < T::FIRST_WIDTH {
            return Err(impossible(format_args!(
                "{table} has rows of {width} bytes, and not {}",
                T::FIRST_WIDTH
            )));
        }
        let rows =
            self.resized(count).ok_or_else(|| impossible(format_args!("{table} must have one row")))?;
        if T::VERBATIM && width == size_of::<T>() {
            cast_slice_mut(rows).copy_from_slice(table.bytes);
            return Ok(());
        }
        for (row, stored) in rows.iter_mut().zip(table.bytes.chunks_exact(width)) {
            let mut packed = T::zeroed();
            bytes_of_mut(&mut packed)[..width].copy_from_slice(stored);
            *row = packed.unpacked();
        }
        Ok(())
    }

    fn bytes(&self) -> &[u8] {
        cast_slice(self.rows())
    }

    fn row(&self, row: usize) -> &dyn Debug {
        &self.rows()[row]
    }
}

/// The one row of a table, or zeros if it is absent.
pub(super) fn single<T: Row>(table: Table) -> Result<T> {
    let mut row = T::zeroed();
    row.unpack(table).map(|()| row)
}

#[cfg(test)]
mod tests {
    use bytemuck::Zeroable;

    use super::super::tagged::Tag;
    use super::*;

    /// It was released as `b` then `a`, and has since gained `added`, at its front.
    #[repr(C)]
    #[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
    struct Grown {
        added: u16,
        a: u8,
        b: u8,
    }

    stored!(Grown = 2 { b, a; added });

    fn round_trip(rows: Vec<Grown>) -> Vec<u8> {
        let (width, mut bytes, mut back) = (rows.width(), Vec::new(), vec![Grown { added: 9, a: 9, b: 9 }]);
        rows.pack(width, &mut |piece| bytes.extend(piece));
        back.unpack(Table { tag: Tag(1), width: width as u32, bytes: &bytes }).unwrap();
        assert_eq!(back, rows);
        bytes
    }

    #[test]
    fn a_table_is_in_the_listed_order_and_as_wide_as_its_widest_row_needs() {
        let rows = |added| vec![Grown { added: 0, a: 1, b: 2 }, Grown { added, a: 0, b: 0 }];
        assert_eq!(round_trip(rows(0)), [2, 1, 0, 0]);
        assert_eq!(round_trip(rows(7)), [2, 1, 0, 0, 0, 7]);
        assert_eq!(round_trip(rows(0x0100)), [2, 1, 0, 0, 0, 0, 0, 1]);
    }
}
