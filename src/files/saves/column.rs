//! Turning rows of any type into a stored table, and back.

use std::borrow::Cow;
use std::fmt::Debug;

use bytemuck::{bytes_of, cast_slice, cast_slice_mut, pod_read_unaligned};
use xxhash_rust::xxh3::{Xxh3, xxh3_64_with_seed};

use super::packing::Row;
use super::tagged::{Table, impossible, newer};
use crate::base::Result;

/// The most bytes that are packed at a time.
const PIECE: usize = 4096;

/// Changes whole rows in place.
type Shuffle = fn(&mut [u8]);

/// A `Row` as data, so that one copy of the code serves them all.
pub(super) struct Form {
    size: usize,
    first_width: usize,
    /// To the stored order and back, unless that is the order in memory.
    shuffles: Option<[Shuffle; 2]>,
}

pub(super) const fn form<T: Row>() -> Form {
    fn shuffle<T: Row, const BACK: bool>(rows: &mut [u8]) {
        for bytes in rows.chunks_exact_mut(size_of::<T>()) {
            let row: T = pod_read_unaligned(bytes);
            bytes.copy_from_slice(bytes_of(&if BACK { row.unpacked() } else { row.packed() }));
        }
    }
    assert!(size_of::<T>() <= PIECE);
    let shuffles: [Shuffle; 2] = [shuffle::<T, false>, shuffle::<T, true>];
    Form {
        size: size_of::<T>(),
        first_width: T::FIRST_WIDTH,
        shuffles: if T::VERBATIM { None } else { Some(shuffles) },
    }
}

/// Rows that are not all in one place.
pub(super) trait Pieces {
    /// Gives whole rows as they are in memory, in order.
    fn each(&self, visit: &mut dyn FnMut(&[u8]));
}

#[derive(Clone, Copy)]
enum Source<'a> {
    Whole(&'a [u8]),
    Pieces(&'a dyn Pieces),
}

/// Rows of any one type, ready to be stored.
#[derive(Clone, Copy)]
pub(super) struct Column<'a> {
    form: &'static Form,
    source: Source<'a>,
    pub(super) count: usize,
    /// The bytes of each row that are stored.
    pub(super) width: usize,
    /// Whether it holds nothing, and so can be left out.
    pub(super) is_blank: bool,
}

#[inline]
fn width_of<T: Row>(rows: &[T]) -> usize {
    let mut used = T::zeroed();
    let added = &mut bytemuck::bytes_of_mut(&mut used)[T::FIRST_WIDTH..];
    for row in if added.is_empty() { &[] } else { rows } {
        let row = if T::VERBATIM { row } else { &row.packed() };
        added.iter_mut().zip(&bytes_of(row)[T::FIRST_WIDTH..]).for_each(|(used, byte)| *used |= byte);
    }
    T::FIRST_WIDTH + added.iter().rposition(|byte| *byte != 0).map_or(0, |last| last + 1)
}

impl<'a> Column<'a> {
    #[inline]
    pub(super) fn of<T: Row>(rows: &'a [T]) -> Self {
        let (form, source) = (&const { form::<T>() }, Source::Whole(cast_slice(rows)));
        Self { form, source, count: rows.len(), width: width_of(rows), is_blank: rows.is_empty() }
    }

    pub(super) fn of_pieces<T: Row>(pieces: &'a dyn Pieces) -> Self {
        let (mut count, mut width) = (0, T::FIRST_WIDTH);
        pieces.each(&mut |rows| {
            (count, width) = (count + rows.len() / size_of::<T>(), width.max(width_of::<T>(cast_slice(rows))))
        });
        Self {
            form: &const { form::<T>() },
            source: Source::Pieces(pieces),
            count,
            width,
            is_blank: count == 0,
        }
    }

    /// Its rows as they are in memory.
    pub(super) fn in_memory(&self) -> Cow<'a, [u8]> {
        match self.source {
            Source::Whole(bytes) => bytes.into(),
            Source::Pieces(pieces) => {
                let mut all = Vec::new();
                pieces.each(&mut |bytes| all.extend_from_slice(bytes));
                all.into()
            }
        }
    }

    /// The same, with this many bytes of each row stored.
    pub(super) fn at_width(self, width: usize) -> Self {
        Self { width, ..self }
    }

    /// The same, to be stored even if it holds nothing.
    pub(super) fn always(self) -> Self {
        Self { is_blank: false, ..self }
    }

    /// The stored bytes, if they are those in memory.
    fn verbatim(&self) -> Option<&'a [u8]> {
        let Source::Whole(bytes) = self.source else { return None };
        self.is_verbatim().then_some(bytes)
    }

    fn is_verbatim(&self) -> bool {
        self.form.shuffles.is_none() && self.width == self.form.size
    }

    /// Gives the stored bytes, in pieces.
    #[inline]
    pub(super) fn pack(&self, mut out: impl FnMut(&[u8])) {
        match self.source {
            Source::Whole(bytes) if self.is_verbatim() => out(bytes),
            Source::Whole(bytes) => self.repack(bytes, &mut out),
            Source::Pieces(pieces) if self.is_verbatim() => pieces.each(&mut out),
            Source::Pieces(pieces) => pieces.each(&mut |bytes| self.repack(bytes, &mut out)),
        }
    }

    /// A hash of the stored bytes.
    #[inline]
    pub(super) fn digest(&self, seed: u64) -> u64 {
        self.verbatim().map_or_else(|| self.digest_in_pieces(seed), |bytes| xxh3_64_with_seed(bytes, seed))
    }

    #[inline(never)]
    fn digest_in_pieces(&self, seed: u64) -> u64 {
        let mut hasher = Xxh3::with_seed(seed);
        self.pack(|bytes| hasher.update(bytes));
        hasher.digest()
    }

    fn repack(&self, bytes: &[u8], out: &mut dyn FnMut(&[u8])) {
        let (size, width) = (self.form.size, self.width);
        if self.form.shuffles.is_none() {
            return bytes.chunks_exact(size).for_each(|row| out(&row[..width]));
        }
        let mut piece = [0; PIECE];
        for rows in bytes.chunks(PIECE / size * size) {
            let (piece, count) = (&mut piece[..rows.len()], rows.len() / size);
            piece.copy_from_slice(rows);
            self.form.shuffles.inspect(|[pack, _]| pack(piece));
            (1..count).for_each(|row| piece.copy_within(row * size..row * size + width, row * width));
            out(&piece[..count * width]);
        }
    }
}

impl Form {
    pub(super) fn check(&self, table: &Table, most: usize) -> Result<()> {
        let (width, size, first_width) = (table.width as usize, self.size, self.first_width);
        match table.count as usize {
            0 => Ok(()),
            _ if width > size => {
                Err(newer(format_args!("{table} has rows of {width} bytes, and not {size}")))
            }
            // This also bounds what a file can make the reader allocate.
            _ if width < first_width => {
                Err(impossible(format_args!("{table} has rows of {width} bytes, and not {first_width}")))
            }
            count if count > most => Err(impossible(format_args!("{table} must have one row"))),
            _ => Ok(()),
        }
    }

    /// Overwrites `rows` with a checked table's. What it lacks is zero.
    pub(super) fn fill(&self, rows: &mut [u8], table: &Table) {
        if rows.len() == table.bytes.len() {
            rows.copy_from_slice(table.bytes);
        } else {
            rows.fill(0);
            for (row, stored) in
                rows.chunks_exact_mut(self.size).zip(table.bytes.chunks_exact(table.width as usize))
            {
                row[..stored.len()].copy_from_slice(stored);
            }
        }
        self.shuffles.inspect(|[_, unpack]| unpack(rows));
    }
}

/// A list of rows, or one row by itself.
pub(super) trait Holder {
    fn column(&self) -> Column<'_>;
    /// Becomes what a stored table holds.
    fn unpack(&mut self, table: &Table) -> Result<()>;
    fn row(&self, row: usize) -> &dyn Debug;

    /// A hash of its pages' hashes, if it has at least `least` pages. That costs only by those that were edited.
    fn digest_of_pages(&self, _least: usize) -> Option<u64> {
        None
    }
}

impl<T: Row> Holder for T {
    fn column(&self) -> Column<'_> {
        let is_blank = bytes_of(&self.packed()).iter().all(|byte| *byte == 0);
        Column { is_blank, ..Column::of(std::slice::from_ref(self)) }
    }

    fn unpack(&mut self, table: &Table) -> Result<()> {
        let form = &const { form::<T>() };
        form.check(table, 1).map(|()| form.fill(bytemuck::bytes_of_mut(self), table))
    }

    fn row(&self, _: usize) -> &dyn Debug {
        self
    }
}

impl<T: Row> Holder for Vec<T> {
    fn column(&self) -> Column<'_> {
        Column::of(self)
    }

    fn unpack(&mut self, table: &Table) -> Result<()> {
        let form = &const { form::<T>() };
        form.check(table, usize::MAX)?;
        self.resize(table.count as usize, T::zeroed());
        form.fill(cast_slice_mut(self), table);
        Ok(())
    }

    fn row(&self, row: usize) -> &dyn Debug {
        &self[row]
    }
}

/// The one row of a table, or zeros if it is absent.
pub(super) fn single<T: Row>(table: Table) -> Result<T> {
    let mut row = T::zeroed();
    row.unpack(&table).map(|()| row)
}

#[cfg(test)]
mod tests {
    use bytemuck::{Pod, Zeroable};

    use super::super::packing::stored;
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
        let (column, mut bytes, mut back) = (rows.column(), Vec::new(), vec![Grown { added: 9, a: 9, b: 9 }]);
        column.pack(|piece| bytes.extend(piece));
        let table = Table::split(Tag(1), column.width as u32, column.count as u32, &mut &bytes[..]);
        back.unpack(&table.unwrap()).unwrap();
        assert_eq!(back, rows);
        bytes
    }

    #[test]
    fn a_table_is_in_the_listed_order_and_as_wide_as_its_widest_row_needs() {
        let rows = |added| vec![Grown { added: 0, a: 1, b: 2 }, Grown { added, a: 0, b: 0 }];
        assert_eq!(round_trip(rows(0)), [2, 1, 0, 0]);
        assert_eq!(round_trip(rows(7)), [2, 1, 0, 0, 0, 7]);
        assert_eq!(round_trip(rows(0x0100)), [2, 1, 0, 0, 0, 0, 0, 1]);
        assert_eq!(round_trip(rows(7).repeat(PIECE)), [2, 1, 0, 0, 0, 7].repeat(PIECE));
    }
}
