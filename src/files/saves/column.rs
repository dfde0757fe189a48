//! Turning rows of any type into a stored table, and back.

use std::fmt::Debug;

use bytemuck::{bytes_of, cast_slice, cast_slice_mut, pod_read_unaligned};

use super::packing::Row;
use super::tagged::{Table, impossible, newer};
use crate::base::Result;

/// The most bytes that are packed at a time.
const PIECE: usize = 4096;

/// Changes whole rows in place.
type Shuffle = fn(&mut [u8]);

/// A `Row` as data, so that one copy of the code serves them all.
struct Form {
    size: usize,
    first_width: usize,
    /// To the stored order and back, unless that is the order in memory.
    shuffles: Option<[Shuffle; 2]>,
}

const fn form<T: Row>() -> Form {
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

/// Rows of any one type, ready to be stored.
#[derive(Clone, Copy)]
pub(super) struct Column<'a> {
    form: &'static Form,
    /// As they are in memory.
    pub(super) bytes: &'a [u8],
    pub(super) count: usize,
    /// The bytes of each row that are stored.
    pub(super) width: usize,
    /// Whether it holds nothing, and so can be left out.
    pub(super) is_blank: bool,
}

impl<'a> Column<'a> {
    #[inline]
    pub(super) fn of<T: Row>(rows: &'a [T]) -> Self {
        let added = |row: &T| bytes_of(&row.packed())[T::FIRST_WIDTH..].iter().rposition(|byte| *byte != 0);
        let grown = if T::FIRST_WIDTH == size_of::<T>() { &[] } else { rows };
        let width = T::FIRST_WIDTH + grown.iter().filter_map(added).max().map_or(0, |last| last + 1);
        Self {
            form: &const { form::<T>() },
            bytes: cast_slice(rows),
            count: rows.len(),
            width,
            is_blank: rows.is_empty(),
        }
    }

    /// The same, to be stored even if it holds nothing.
    pub(super) fn always(self) -> Self {
        Self { is_blank: false, ..self }
    }

    /// The stored bytes, if they are those in memory.
    pub(super) fn verbatim(&self) -> Option<&'a [u8]> {
        (self.form.shuffles.is_none() && self.width == self.form.size).then_some(self.bytes)
    }

    /// Gives the stored bytes, in pieces.
    #[inline]
    pub(super) fn pack(&self, mut out: impl FnMut(&[u8])) {
        match self.verbatim() {
            Some(bytes) => out(bytes),
            None => self.repack(&mut out),
        }
    }

    fn repack(&self, out: &mut dyn FnMut(&[u8])) {
        let (size, width, mut piece) = (self.form.size, self.width, [0; PIECE]);
        for rows in self.bytes.chunks(PIECE / size * size) {
            let (piece, count) = (&mut piece[..rows.len()], rows.len() / size);
            piece.copy_from_slice(rows);
            self.form.shuffles.inspect(|[pack, _]| pack(piece));
            (1..count).for_each(|row| piece.copy_within(row * size..row * size + width, row * width));
            out(&piece[..count * width]);
        }
    }
}

impl Form {
    fn check(&self, table: &Table, most: usize) -> Result<()> {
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
    fn fill(&self, rows: &mut [u8], table: &Table) {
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
