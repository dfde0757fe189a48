//! Reads a pool table as spreadsheets and people save it. What has two readings is refused.

mod columns;
mod doubt;
mod fault;
mod headings;
mod layout;
mod named;
mod number;
mod row;
mod rows;
mod search;

use std::collections::BTreeSet;
use std::fmt::Display;

pub(super) use self::fault::HOW_TO_NAME;
use self::fault::{fault, fault_in_file, fault_on_line};
use self::headings::heading;
use self::layout::Layout;
use self::number::{Marks, Number};
use self::row::{COLUMNS, Row};
use self::rows::Rows;
use super::pools::{Builder, Pools};
use crate::base::error::Error;
use crate::base::limits::{MAX_CONTENT_BYTES, MAX_ROWS};
use crate::base::{check, decode};

pub use self::columns::Columns;
pub use self::fault::TableFault;

/// A row whose weight waits for the rest of the file to show which decimal mark is in use.
struct Entry {
    line: usize,
    pool: String,
    name: String,
    weight: Number,
}

/// Reads a table, or gives its faults in the order of their lines. It stops looking after `most`.
pub(super) fn read(bytes: &[u8], columns: Option<&Columns>, most: usize) -> Result<Pools, Vec<TableFault>> {
    let text = text(bytes).map_err(|fault| vec![fault])?;
    let layout = search::layout(&text, columns).map_err(|fault| vec![fault])?;
    let (mut entries, mut faults) = (Vec::new(), Vec::new());
    if let Err(fault) = read_rows(&text, &layout, &mut entries, &mut faults, most) {
        faults.push(fault);
    }
    let mut builder = Builder::default();
    faults.extend(build(&layout, &entries, &mut builder).take(most - faults.len()));
    faults.sort_by_key(|fault| fault.line);
    if faults.is_empty() { Ok(builder.table) } else { Err(faults) }
}

fn text(bytes: &[u8]) -> Result<String, TableFault> {
    check::limit("bytes", bytes.len(), MAX_CONTENT_BYTES)?;
    if let [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] = bytes {
        return Err(fault_in_file("this is a workbook or an archive: save the sheet as CSV"));
    }
    decode::text(bytes).map_err(|fault| {
        fault_on_line(fault.line, format_args!("{}: save the file as CSV in UTF-8", fault.cause))
    })
}

/// A bad row goes into `faults`. An error is one that hides where the later rows begin.
fn read_rows(
    text: &str,
    layout: &Layout,
    entries: &mut Vec<Entry>,
    faults: &mut Vec<TableFault>,
    most: usize,
) -> Result<(), TableFault> {
    for row in Rows::new(text, layout.separator) {
        let row = row?;
        if !layout.skips(&row) {
            check::limit("rows", entries.len() + 1, MAX_ROWS)?;
            match entry(layout, &row) {
                Ok(entry) => entries.push(entry),
                Err(fault) if faults.len() + 1 == most => return Err(fault),
                Err(fault) => faults.push(fault),
            }
        }
    }
    Ok(())
}

fn entry(layout: &Layout, row: &Row) -> Result<Entry, TableFault> {
    let refuse = |which: usize, cause: &dyn Display| {
        Err(fault(row.line, layout.columns[which], cause).about(COLUMNS[which]))
    };
    let cells = layout.columns.map(|column| row.cell(column));
    let first = usize::from(layout.pool_name.is_some());
    if let Some(which) = (first..3).find(|&which| cells[which].is_empty()) {
        return refuse(which, &"is empty: every row needs a pool, an entry and a weight");
    }
    if let Some(which) = (first..3).find(|&which| cells[which].contains('\n')) {
        return refuse(which, &"holds a line break: is there a stray quote?");
    }
    let [pool, name, weight] = cells;
    let Some(number) = Number::parse(weight) else {
        let may_be_header = layout.headings.is_none() && row.line == layout.first_line;
        let hint =
            if may_be_header { " (if this row is a header, name the columns by its headings)" } else { "" };
        return refuse(2, &format_args!("expected a number, got \"{weight:.40}\"{hint}"));
    };
    let next = row.cell(layout.columns[2] + 1);
    if layout.separator == b','
        && layout.width.is_none_or(|width| row.cells.len() > width)
        && next.starts_with(|letter: char| letter.is_ascii_digit())
        && Number::parse(&format!("{weight},{next}")).is_some()
    {
        let fix = "put quotes round it, or give every column a heading";
        return refuse(2, &format_args!("{weight},{next} may be one number or two cells: {fix}"));
    }
    if layout.pool_name.is_some() && heading(name) == "total" {
        return refuse(1, &"may be an entry or the sum of the others: remove the row, or add a pool column");
    }
    let pool = layout.pool_name.as_deref().unwrap_or(pool);
    Ok(Entry { line: row.line, pool: pool.to_owned(), name: name.to_owned(), weight: number })
}

/// Adds the entries as it is iterated, and gives the fault of each that is refused.
fn build<'a>(
    layout: &Layout,
    entries: &'a [Entry],
    builder: &mut Builder<'a>,
) -> impl Iterator<Item = TableFault> {
    let mut marks = Marks::default();
    entries.iter().for_each(|entry| marks.note(entry.weight));
    let in_percent: BTreeSet<&str> =
        entries.iter().filter(|entry| entry.weight.is_percentage).map(|entry| entry.pool.as_str()).collect();
    entries.iter().filter_map(move |Entry { line, pool, name, weight: number }| {
        let mut add = || {
            let weight = marks.value(*number, layout.separator).map_err(|(one, other)| {
                let fix = "write it with no thousands separator, or with a fourth decimal";
                Error::invalid("weight", format_args!("may mean {one} or {other}: {fix}"))
            })?;
            let clear = number.is_percentage || weight <= 1.0 || !in_percent.contains(pool.as_str());
            let cause = format_args!("{weight} has no % sign, and other weights of pool {pool:?} have");
            check::that(clear, "weight", cause)?;
            builder.add(pool, name, weight)
        };
        let error = add().err()?;
        let which = COLUMNS.iter().position(|&name| error.field() == Some(name)).unwrap_or(0);
        Some(fault(*line, layout.columns[which], error.cause()).about(COLUMNS[which]))
    })
}
