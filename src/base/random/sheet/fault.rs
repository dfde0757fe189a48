//! What is wrong with a pool table, and where.

use std::fmt::Display;

use super::row::{Row, has_number};
use crate::base::error::{Error, ErrorKind};

/// What a Rust caller names columns with.
pub(crate) const HOW_TO_NAME: &str = "Pools::from_csv_columns";

pub(super) type Result<T> = std::result::Result<T, TableFault>;

/// One thing that is wrong with a pool table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableFault {
    /// The line, counted from 1, unless the fault is the whole file's.
    pub line: Option<u32>,
    /// The cell of that line, counted from 1, unless the fault is the whole line's.
    pub column: Option<u32>,
    /// `pool`, `entry` or `weight`, or empty.
    pub field: &'static str,
    /// The cause.
    pub message: String,
    kind: ErrorKind,
    /// If the columns are in doubt, what to call the row that shows them, and its cells.
    listing: Option<(&'static str, Vec<String>)>,
}

impl TableFault {
    pub(super) fn about(self, field: &'static str) -> Self {
        Self { field, ..self }
    }

    /// Marks it as a fault of the choice of columns, which the cells of `row` help to mend.
    pub(super) fn listing(self, row: &Row) -> Self {
        let width = row.filled().last().map_or(0, |(column, _)| column + 1);
        let lead = if has_number(row) { "the row has" } else { "the headings are" };
        Self { listing: Some((lead, row.cells[..width].to_vec())), ..self }
    }

    /// Whether naming other columns would mend it.
    pub fn is_about_columns(&self) -> bool {
        self.listing.is_some()
    }

    /// The message. If the columns are in doubt, it goes on to list the headings, and to say that
    /// `how` names the columns. It leaves out the headings that would take it past `most` bytes.
    pub fn explained(&self, how: &str, most: usize) -> String {
        let Some((lead, cells)) = &self.listing else { return self.message.clone() };
        let advice = format!(
            "; name the columns with {how}, by heading or by number, with =NAME for a pool that has no column"
        );
        let mut text = format!("{}: {lead}", self.message);
        for (index, cell) in cells.iter().enumerate() {
            let shown: String = cell.chars().take(60).collect();
            let cut = if shown.len() < cell.len() { "…" } else { "" };
            let item = format!("{} {:?}", if index == 0 { "" } else { "," }, shown + cut);
            let rest = format!(" and {} more", cells.len() - index);
            if text.len() + item.len() + rest.len() + advice.len() > most {
                text += &rest;
                break;
            }
            text += &item;
        }
        text + &advice
    }

    pub(crate) fn into_error(self, how: &str) -> Error {
        // With the function's name and the place, this fits the message of a C error.
        let message = self.explained(how, 415);
        let Self { line, column, field, kind, .. } = self;
        let column = column.map(|column| format!(", column {column}")).unwrap_or_default();
        let place = line.map(|line| format!("line {line}{column}: ")).unwrap_or_default();
        let colon = if field.is_empty() { "" } else { ": " };
        Error::new(kind, format_args!("{place}{field}{colon}{message}"))
    }
}

/// A fault in a cell. `column` counts from 0.
pub(super) fn fault(line: usize, column: usize, cause: impl Display) -> TableFault {
    TableFault { column: Some(column as u32 + 1), ..fault_on_line(line, cause) }
}

pub(super) fn fault_on_line(line: usize, cause: impl Display) -> TableFault {
    TableFault { line: Some(line as u32), ..fault_in_file(cause) }
}

pub(super) fn fault_in_file(cause: impl Display) -> TableFault {
    TableFault {
        line: None,
        column: None,
        field: "",
        message: cause.to_string(),
        kind: ErrorKind::Data,
        listing: None,
    }
}

pub(super) fn no_rows(sample: &[Row]) -> TableFault {
    let cause = "found no rows of pool, entry and weight, separated by commas, semicolons or tabs";
    sample.first().map_or(fault_in_file(cause), |row| fault_on_line(row.line, cause))
}

impl From<Error> for TableFault {
    fn from(error: Error) -> Self {
        Self { kind: error.kind(), ..fault_in_file(error) }
    }
}

impl From<TableFault> for Error {
    fn from(fault: TableFault) -> Self {
        fault.into_error(HOW_TO_NAME)
    }
}
