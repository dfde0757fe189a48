//! Finds a sheet's separator, its header and its three columns from the first rows.

use std::collections::BTreeSet;

use super::columns::Columns;
use super::fault::{Result, TableFault, fault, fault_in_file, fault_on_line};
use super::headings::{header_columns, heading};
use super::number::Number;
use super::rows::{Row, Rows};
use super::{doubt, named};

/// How many rows are searched for the header.
const SAMPLE_ROWS: usize = 100;

/// The columns, in the order that a file with no header has them.
pub(super) const COLUMNS: [&str; 3] = ["pool", "entry", "weight"];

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
    pub(super) fn find(text: &str, wanted: Option<&Columns>) -> Result<Self> {
        // The last of the best wins. A comma is the likeliest of the three to be part of a cell.
        let separator =
            b",;\t".iter().copied().max_by_key(|&separator| fit(text, separator, wanted)).unwrap_or(b',');
        let sample: Vec<Row> = Rows::new(text, separator).take(SAMPLE_ROWS).collect::<Result<_>>()?;
        if let Some(wanted) = wanted {
            return named::layout(separator, &sample, wanted);
        }
        match sample.iter().find_map(|row| Some((row, header_columns(row)?))) {
            Some((header, columns)) => Self::with_header(separator, &sample, header, columns),
            None => Self::without_header(separator, &sample),
        }
    }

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

    fn with_header(separator: u8, sample: &[Row], header: &Row, columns: [usize; 3]) -> Result<Self> {
        let layout = Self::below(separator, sample, header, columns)?;
        for (name, column) in COLUMNS.into_iter().zip(columns) {
            let wanted = heading(header.cell(column));
            if let Some((again, _)) =
                header.filled().find(|&(at, cell)| at > column && heading(cell) == wanted)
            {
                let cause = format_args!("column {} is already the {name}", column + 1);
                return Err(fault(header.line, again, cause).listing(header));
            }
        }
        Ok(layout)
    }

    fn without_header(separator: u8, sample: &[Row]) -> Result<Self> {
        let top = body(sample).next().ok_or_else(|| no_rows(sample))?;
        let layout = Self::from_row(separator, top, first_columns(body(sample)));
        let first = body(sample).find(|row| !layout.skips(row));
        first.and_then(|first| doubt::about_positions(sample, first, layout.columns)).map_or(Ok(layout), Err)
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

/// The rows of a sheet that has no header, less its title and comments.
pub(super) fn body(sample: &[Row]) -> impl Iterator<Item = &Row> {
    // With no header to end the title, a row of two cells may be an entry that lacks its weight.
    let is_title = |row: &&Row| {
        let mut cells = row.filled().map(|(_, cell)| cell);
        cells.next().is_some_and(|cell| !hides_data(cell)) && cells.next().is_none()
    };
    sample.iter().filter(|row| !is_comment(row)).skip_while(is_title)
}

pub(super) fn no_rows(sample: &[Row]) -> TableFault {
    let cause = "found no rows of pool, entry and weight, separated by commas, semicolons or tabs";
    sample.first().map_or(fault_in_file(cause), |row| fault_on_line(row.line, cause))
}

/// How well a separator fits: how much it gives of the header, then whether it gives what looks like
/// one, then how many entries, then how many rows it splits at all. The last part chooses when a bad
/// quote spoils the very first row.
fn fit(text: &str, separator: u8, wanted: Option<&Columns>) -> (usize, bool, usize, usize, bool) {
    let sample: Vec<Row> = Rows::new(text, separator).map_while(Result::ok).take(SAMPLE_ROWS).collect();
    let score = |row: &Row| match wanted {
        Some(wanted) if !wanted.is_by_number() => named::matches(row, wanted),
        _ => header_columns(row).is_some().into(),
    };
    let numbers = wanted.and_then(named::numbers);
    (
        sample.iter().map(score).max().unwrap_or(0),
        separator != b',' && looks_headed(&sample),
        sample.iter().filter(|&row| is_data(row, numbers.unwrap_or_else(|| first_columns([row])))).count(),
        sample.iter().filter(|row| row.cells.len() > 1).count(),
        text.as_bytes().contains(&separator),
    )
}

/// Whether the sample is a row of words over rows of the same width with decimal commas in them. Split at
/// those, such a table could pass for a title and entries.
fn looks_headed(sample: &[Row]) -> bool {
    let rows: Vec<&Row> = body(sample).collect();
    let [header, entries @ ..] = &rows[..] else { return false };
    let mut words = header.cells.iter().flat_map(|cell| cell.split([',', ';', '\t']));
    header.filled().count() >= 3
        && words.all(|word| Number::parse(word.trim()).is_none())
        && entries
            .iter()
            .flat_map(|row| row.filled())
            .any(|(_, cell)| cell.contains(',') && Number::parse(cell).is_some())
        && entries.iter().all(|row| row.cells.len() == header.cells.len())
}

/// Whether a lone cell is really an entry, written with another separator than the rest.
fn hides_data(cell: &str) -> bool {
    cell.split([',', ';', '\t']).nth(2).is_some_and(|weight| Number::parse(weight.trim()).is_some())
}

/// The first three columns that any of the rows fills, since sheets have margins and spacers.
fn first_columns<'a>(rows: impl IntoIterator<Item = &'a Row>) -> [usize; 3] {
    let mut filled: BTreeSet<usize> =
        rows.into_iter().flat_map(|row| row.filled().take(3)).map(|cell| cell.0).collect();
    let mut next = 0;
    [(); 3].map(|()| {
        let column = filled.pop_first().unwrap_or(next);
        next = column + 1;
        column
    })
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
