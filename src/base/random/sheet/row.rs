//! A row of cells, and what it looks like: an entry, a comment or a title.

use super::number::Number;

/// The columns, in the order that a file with no header has them.
pub(super) const COLUMNS: [&str; 3] = ["pool", "entry", "weight"];

/// A row with something in it. Its cells are unquoted and trimmed.
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) cells: Vec<String>,
}

impl Row {
    /// A cell, which is empty past the end of the row.
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }
}

pub(super) fn is_data(row: &Row, columns: [usize; 3]) -> bool {
    let [pool, entry, weight] = columns.map(|column| row.cell(column));
    !pool.is_empty() && !entry.is_empty() && Number::parse(weight).is_some()
}

/// A name may start with `#`, so a comment needs a space after it or a line to itself.
pub(super) fn is_comment(row: &Row) -> bool {
    let first = row.cell(0);
    first.starts_with("# ") || (first.starts_with('#') && row.filled().count() == 1)
}

pub(super) fn has_number(row: &Row) -> bool {
    row.filled().any(|(_, cell)| Number::parse(cell).is_some())
}

/// Whether a later entry is in the pool that a row names, which shows that the row is no header.
pub(super) fn pool_recurs(sample: &[Row], row: &Row, columns: [usize; 3]) -> bool {
    let is_kin = |later: &Row| later.cell(columns[0]) == row.cell(columns[0]) && is_data(later, columns);
    sample.iter().any(|later| later.line > row.line && is_kin(later))
}

/// The rows of a sheet that has no header, less its title and comments.
pub(super) fn body(sample: &[Row]) -> impl Iterator<Item = &Row> {
    // With no header to end the title, a row of two cells may be an entry that lacks its weight.
    let is_title = |row: &&Row| {
        let mut cells = row.filled().map(|(_, cell)| cell);
        cells.next().is_some_and(|cell| !hides_data(cell)) && cells.next().is_none()
    };
    sample.iter().filter(|row| !is_comment(row)).skip_while(is_title)
}

/// Whether a lone cell is really an entry, written with another separator than the rest.
fn hides_data(cell: &str) -> bool {
    cell.split([',', ';', '\t']).nth(2).is_some_and(|weight| Number::parse(weight.trim()).is_some())
}
