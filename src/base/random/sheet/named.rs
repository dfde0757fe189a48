//! Finds the columns that the caller has named.

use super::columns::Columns;
use super::doubt::likeliest_header;
use super::fault::{Result, TableFault, fault, fault_on_line, no_rows};
use super::headings::{headed, known};
use super::layout::Layout;
use super::number::Number;
use super::row::{COLUMNS, Row, body, has_number, is_comment, is_data, pool_recurs};

pub(super) fn layout(separator: u8, sample: &[Row], wanted: &Columns) -> Result<Layout> {
    let (header, columns) = match numbers(wanted) {
        Some(columns) => (known_header(sample, columns), columns),
        None => find_header(sample, wanted).map(|(header, columns)| (Some(header), columns))?,
    };
    let top = header.or_else(|| body(sample).next()).ok_or_else(|| no_rows(sample))?;
    let mut layout = match header {
        Some(header) => Layout::below(separator, sample, header, columns)?,
        None => {
            // The columns beside a weight are others, unless the row is wider than the rest.
            let width = body(sample).filter(|row| is_data(row, columns)).map(|row| row.cells.len()).min();
            Layout { width, ..Layout::from_row(separator, top, columns) }
        }
    };
    layout.pool_name.clone_from(&wanted.pool_name);
    match misfit(&layout, sample, top) {
        Some(cause) => Err(fault_on_line(top.line, cause).listing(top)),
        None => Ok(layout),
    }
}

/// The columns, if all three are given by number.
pub(super) fn numbers(wanted: &Columns) -> Option<[usize; 3]> {
    let [pool, entry, weight] = &wanted.names;
    Some([pool.place?, entry.place?, weight.place?])
}

/// How many of the headings that are wanted a row has.
pub(super) fn matches(row: &Row, wanted: &Columns) -> usize {
    wanted.names.iter().filter(|name| name.place.is_none() && !headed(row, &name.text).is_empty()).count()
}

/// Numbers don't say whether there is a header, and an entry with a bad weight must not pass for one.
fn known_header(sample: &[Row], columns: [usize; 3]) -> Option<&Row> {
    likeliest_header(sample, known)
        .filter(|row| known(row) > 0 && !is_data(row, columns) && !pool_recurs(sample, row, columns))
}

fn find_header<'a>(sample: &'a [Row], wanted: &Columns) -> Result<(&'a Row, [usize; 3])> {
    let headings = wanted.names.iter().filter(|name| name.place.is_none()).count();
    // A title may have one of the words too, and an entry may be called like a heading.
    let could_be = |row: &&Row| {
        matches(row, wanted) == headings
            && row.filled().count() >= 2
            && (!has_number(row) || wanted.names.iter().all(|name| !headed(row, &name.text).is_empty()))
    };
    let header = (sample.iter().find(could_be))
        .or_else(|| likeliest_header(sample, |row| matches(row, wanted)))
        .or_else(|| body(sample).next())
        .ok_or_else(|| no_rows(sample))?;
    let [pool, entry, weight] = [0, 1, 2].map(|which| column(header, wanted, which));
    let columns = [pool?, entry?, weight?];
    if !could_be(&header) && is_data(header, columns) {
        return Err(fault_on_line(header.line, "this is an entry, and no header is above it").listing(header));
    }
    Ok((header, columns))
}

fn column(header: &Row, wanted: &Columns, which: usize) -> Result<usize> {
    let name = &wanted.names[which];
    let refuse = |fault: TableFault| Err(fault.listing(header));
    match (&headed(header, &name.text)[..], name.place) {
        (&[column], _) | (&[], Some(column)) => Ok(column),
        (&[], None) => {
            refuse(fault_on_line(header.line, format_args!("no column is headed \"{:.40}\"", name.text)))
        }
        (&[one, other, ..], _) => {
            let cause =
                format_args!("columns {} and {} are both headed \"{:.40}\"", one + 1, other + 1, name.text);
            refuse(fault(header.line, other, cause))
        }
    }
}

/// Why the columns can't be the right ones, where each row would otherwise have a fault of its own.
fn misfit(layout: &Layout, sample: &[Row], top: &Row) -> Option<String> {
    let columns = layout.columns;
    let first_role = usize::from(layout.pool_name.is_some());
    for (one, other) in [(0, 1), (0, 2), (1, 2)] {
        if one >= first_role && columns[one] == columns[other] {
            let (column, one, other) = (columns[one] + 1, COLUMNS[one], COLUMNS[other]);
            return Some(format!("column {column} can't be both the {one} and the {other}"));
        }
    }
    let width = sample.iter().filter(|row| !is_comment(row)).chain([top]).map(|row| row.cells.len()).max()?;
    if let Some(column) = columns.iter().find(|&&column| column >= width) {
        return Some(format!("there is no column {}", column + 1));
    }
    let weights: Vec<&str> =
        sample.iter().filter(|row| !layout.skips(row)).map(|row| row.cell(columns[2])).collect();
    (weights.len() > 1 && weights.iter().all(|cell| Number::parse(cell).is_none()))
        .then(|| format!("column {} can't be the weight, as it holds no numbers", columns[2] + 1))
}
