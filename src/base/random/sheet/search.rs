//! Finds a sheet's separator, its header and its three columns from the first rows.

use std::collections::BTreeSet;

use super::columns::Columns;
use super::fault::{Result, fault, no_rows};
use super::headings::{header_columns, heading};
use super::layout::Layout;
use super::number::Number;
use super::row::{COLUMNS, Row, body, is_data};
use super::rows::Rows;
use super::{doubt, named};

/// How many rows are searched for the header.
const SAMPLE_ROWS: usize = 100;

pub(super) fn layout(text: &str, wanted: Option<&Columns>) -> Result<Layout> {
    // The last of the best wins. A comma is the likeliest of the three to be part of a cell.
    let separator =
        b",;\t".iter().copied().max_by_key(|&separator| fit(text, separator, wanted)).unwrap_or(b',');
    let sample: Vec<Row> = Rows::new(text, separator).take(SAMPLE_ROWS).collect::<Result<_>>()?;
    if let Some(wanted) = wanted {
        return named::layout(separator, &sample, wanted);
    }
    match sample.iter().find_map(|row| Some((row, header_columns(row)?))) {
        Some((header, columns)) => with_header(separator, &sample, header, columns),
        None => without_header(separator, &sample),
    }
}

fn with_header(separator: u8, sample: &[Row], header: &Row, columns: [usize; 3]) -> Result<Layout> {
    let layout = Layout::below(separator, sample, header, columns)?;
    for (name, column) in COLUMNS.into_iter().zip(columns) {
        let wanted = heading(header.cell(column));
        if let Some((again, _)) = header.filled().find(|&(at, cell)| at > column && heading(cell) == wanted) {
            let cause = format_args!("column {} is already the {name}", column + 1);
            return Err(fault(header.line, again, cause).listing(header));
        }
    }
    Ok(layout)
}

fn without_header(separator: u8, sample: &[Row]) -> Result<Layout> {
    let top = body(sample).next().ok_or_else(|| no_rows(sample))?;
    let layout = Layout::from_row(separator, top, first_columns(body(sample)));
    let first = body(sample).find(|row| !layout.skips(row));
    first.and_then(|first| doubt::about_positions(sample, first, layout.columns)).map_or(Ok(layout), Err)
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
