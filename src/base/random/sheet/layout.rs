//! Finds a sheet's separator, its header and its three columns from the first rows.

use std::collections::BTreeSet;

use super::fault::{Result, fault, fault_in_file, fault_on_line};
use super::number::Number;
use super::rows::{Row, Rows};

/// How many rows are searched for the header.
const SAMPLE_ROWS: usize = 100;

/// The columns, in the order that a file with no header has them.
pub(super) const COLUMNS: [&str; 3] = ["pool", "entry", "weight"];

/// What a header may call each column, in lower-case letters and digits alone. Earlier names win.
const HEADINGS: [&[&str]; 3] = [
    &["poolid", "pool", "poolname", "pools", "loottable", "table", "group"],
    &["entryid", "entry", "entryname", "entries", "itemid", "item", "itemname", "name", "id"],
    &["weight", "weights", "entryweight", "dropweight", "chance", "probability", "odds"],
];

pub(super) struct Layout {
    pub(super) separator: u8,
    /// Where each of `COLUMNS` is.
    pub(super) columns: [usize; 3],
    /// The number of cells in the header, if there is one.
    pub(super) width: Option<usize>,
    /// Rows that start before this line are the title and the header.
    pub(super) first_line: usize,
}

impl Layout {
    pub(super) fn find(text: &str) -> Result<Self> {
        // The last of the best wins. A comma is the likeliest of the three to be part of a cell.
        let separator = b",;\t".iter().copied().max_by_key(|&separator| fit(text, separator)).unwrap_or(b',');
        let sample: Vec<Row> = Rows::new(text, separator).take(SAMPLE_ROWS).collect::<Result<_>>()?;
        match sample.iter().enumerate().find_map(|(index, row)| Some((index, header_columns(row)?))) {
            Some((index, columns)) => Self::with_header(separator, &sample[..index], &sample[index], columns),
            None => Self::without_header(separator, &sample),
        }
    }

    fn with_header(separator: u8, title: &[Row], header: &Row, columns: [usize; 3]) -> Result<Self> {
        if let Some(row) = title.iter().find(|row| is_data(row, columns) && !is_comment(row)) {
            let cause = format_args!("looks like an entry, but is above the header on line {}", header.line);
            return Err(fault_on_line(row.line, cause));
        }
        for (name, column) in COLUMNS.into_iter().zip(columns) {
            let wanted = heading(header.cell(column));
            if let Some((again, _)) =
                header.filled().find(|&(at, cell)| at > column && heading(cell) == wanted)
            {
                let cause = format_args!("column {} is already the {name}: rename one of them", column + 1);
                return Err(fault(header.line, again, cause));
            }
        }
        Ok(Self { separator, columns, width: Some(header.cells.len()), first_line: header.line + 1 })
    }

    fn without_header(separator: u8, sample: &[Row]) -> Result<Self> {
        // With no header to end the title, a row of two cells may be an entry that lacks its weight.
        let is_title = |row: &Row| {
            let mut cells = row.filled().map(|(_, cell)| cell);
            cells.next().is_some_and(|cell| !hides_data(cell)) && cells.next().is_none()
        };
        let mut body = sample.iter().filter(|row| !is_comment(row)).skip_while(|row| is_title(row));
        let Some(first) = body.next() else {
            let cause = "found no rows of pool, entry and weight, separated by commas, semicolons or tabs";
            return Err(sample.first().map_or(fault_in_file(cause), |row| fault_on_line(row.line, cause)));
        };
        let columns = first_columns([first].into_iter().chain(body));
        let named = find_headings(first);
        if !is_data(first, columns)
            && named.iter().flatten().count() == 2
            && let Some(missing) = named.iter().position(Option::is_none)
        {
            let cause = format_args!("the header has no column named {:?}", COLUMNS[missing]);
            return Err(fault_on_line(first.line, cause));
        }
        Ok(Self { separator, columns, width: None, first_line: first.line })
    }

    /// Whether a row is no entry: a title, a comment, a total, or the header over again.
    pub(super) fn skips(&self, row: &Row) -> bool {
        let [pool, entry, _] = self.columns.map(|column| row.cell(column));
        row.line < self.first_line
            || (entry.is_empty() && heading(pool) == "total")
            || is_comment(row)
            || (!is_data(row, self.columns) && header_columns(row) == Some(self.columns))
    }
}

/// How well a separator fits: whether it gives a header, then how many entries, then how many
/// rows it splits at all. The last part chooses when a bad quote spoils the very first row.
fn fit(text: &str, separator: u8) -> (bool, usize, usize, bool) {
    let sample: Vec<Row> = Rows::new(text, separator).map_while(Result::ok).take(SAMPLE_ROWS).collect();
    (
        sample.iter().any(|row| header_columns(row).is_some()),
        sample.iter().filter(|&row| is_data(row, first_columns([row]))).count(),
        sample.iter().filter(|row| row.cells.len() > 1).count(),
        text.as_bytes().contains(&separator),
    )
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

fn is_data(row: &Row, columns: [usize; 3]) -> bool {
    let [pool, entry, weight] = columns.map(|column| row.cell(column));
    !pool.is_empty() && !entry.is_empty() && Number::parse(weight).is_some()
}

/// A name may start with `#`, so a comment needs a space after it or a line to itself.
fn is_comment(row: &Row) -> bool {
    let first = row.cell(0);
    first.starts_with("# ") || (first.starts_with('#') && row.filled().count() == 1)
}

/// A heading without its case, spacing, punctuation or unit in brackets.
fn heading(cell: &str) -> String {
    let name = cell.split(['(', '[']).find(|part| !part.is_empty()).unwrap_or(cell);
    name.chars().filter(|letter| letter.is_alphanumeric()).map(|letter| letter.to_ascii_lowercase()).collect()
}

fn find_headings(row: &Row) -> [Option<usize>; 3] {
    let cells: Vec<String> = row.cells.iter().map(|cell| heading(cell)).collect();
    HEADINGS.map(|names| names.iter().find_map(|name| cells.iter().position(|cell| cell == name)))
}

fn header_columns(row: &Row) -> Option<[usize; 3]> {
    let [pool, entry, weight] = find_headings(row);
    Some([pool?, entry?, weight?])
}
