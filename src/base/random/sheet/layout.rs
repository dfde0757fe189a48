//! Where a sheet's entries are.

use super::fault::{Result, fault_on_line};
use super::headings::{header_columns, heading};
use super::row::{Row, has_number, is_comment, is_data};

pub(super) struct Layout {
    pub(super) separator: u8,
    /// Where each of `COLUMNS` is. With a `pool_name`, the pool's is the entry's.
    pub(super) columns: [usize; 3],
    /// The one pool of a table that has no column for it.
    pub(super) pool_name: Option<String>,
    /// The headings of `columns`, if there is a header.
    pub(super) headings: Option<[String; 3]>,
    /// The number of cells that a row should have, if that is known.
    pub(super) width: Option<usize>,
    /// Rows that start before this line are the title and the header.
    pub(super) first_line: usize,
}

impl Layout {
    /// The entries start at `first`.
    pub(super) fn from_row(separator: u8, first: &Row, columns: [usize; 3]) -> Self {
        Self { separator, columns, pool_name: None, headings: None, width: None, first_line: first.line }
    }

    /// The entries start below `header`.
    pub(super) fn below(separator: u8, sample: &[Row], header: &Row, columns: [usize; 3]) -> Result<Self> {
        let mut title = sample.iter().take_while(|row| row.line < header.line);
        if let Some(row) = title.find(|row| is_data(row, columns) && !is_comment(row)) {
            let cause = format_args!("looks like an entry, but is above the header on line {}", header.line);
            return Err(fault_on_line(row.line, cause));
        }
        Ok(Self {
            headings: Some(columns.map(|column| header.cell(column).to_owned())),
            width: Some(header.cells.len()),
            first_line: header.line + 1,
            ..Self::from_row(separator, header, columns)
        })
    }

    /// Whether a row is no entry: a title, a comment, a note, a total, or the header over again.
    pub(super) fn skips(&self, row: &Row) -> bool {
        let cells = self.columns.map(|column| row.cell(column));
        let [pool, entry, _] = cells;
        // Neither an entry with another separator nor one in the wrong columns is a note.
        let is_note = || {
            cells == [""; 3]
                && self.columns.iter().all(|&column| column < row.cells.len())
                && (row.filled().count() < 3 || !has_number(row))
        };
        let is_total = || match (pool, entry) {
            (label, "") | ("", label) if !label.is_empty() => heading(label) == "total",
            ("", "") => row.filled().next().is_some_and(|(_, label)| heading(label) == "total"),
            _ => false,
        };
        row.line < self.first_line
            || is_comment(row)
            || is_note()
            || is_total()
            || self.headings.as_ref().is_some_and(|headings| *headings == cells)
            || (!is_data(row, self.columns) && header_columns(row) == Some(self.columns))
    }
}
