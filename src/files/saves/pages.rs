//! Storing and hashing a list that is kept in pages.

use std::fmt::Debug;

use bytemuck::{bytes_of, cast_slice, cast_slice_mut};
use xxhash_rust::xxh3::xxh3_64;

use super::column::{Column, Holder, Pieces, form};
use super::packing::Row;
use super::tagged::Table;
use crate::base::Result;
use crate::state::Paged;

impl<T: Row> Pieces for Paged<T> {
    fn each(&self, visit: &mut dyn FnMut(&[u8])) {
        self.pages().iter().for_each(|page| visit(cast_slice(page.rows())));
    }
}

impl<T: Row> Holder for Paged<T> {
    fn column(&self) -> Column<'_> {
        match self.pages() {
            [only] => Column::of(only.rows()),
            _ => Column::of_pieces::<T>(self),
        }
    }

    fn unpack(&mut self, table: &Table) -> Result<()> {
        let (form, width) = (&const { form::<T>() }, table.width as usize);
        form.check(table, usize::MAX)?;
        self.resize(table.count as usize, T::zeroed());
        for (index, bytes) in table.bytes.chunks(Self::PAGE * width).enumerate() {
            // A page that has not changed keeps its hash, and its place in the index.
            let (column, mut rest) = (Column::of(self.pages()[index].rows()), Some(bytes));
            let is_narrow = column.width <= width;
            column.at_width(width).pack(|piece| rest = rest.and_then(|rest| rest.strip_prefix(piece)));
            if !(is_narrow && rest.is_some()) {
                form.fill(cast_slice_mut(self.page_mut(index)), &Table { bytes, ..*table });
            }
        }
        Ok(())
    }

    fn row(&self, row: usize) -> &dyn Debug {
        &self[row]
    }

    fn digest_of_pages(&self, least: usize) -> Option<u64> {
        let digests = self.pages().iter().map(|page| {
            *page.digest.get_or_init(|| {
                let column = Column::of(page.rows());
                column.digest(column.width as u64)
            })
        });
        (self.pages().len() >= least).then(|| combined(digests))
    }
}

/// One hash for a list of hashes.
pub(super) fn combined(digests: impl IntoIterator<Item = u64>) -> u64 {
    let placed = |(digest, place): (u64, u64)| xxh3_64(bytes_of(&[digest, place]));
    digests.into_iter().zip(0..).map(placed).fold(0, u64::wrapping_add)
}
