//! What is wrong with a pool table, and where.

use std::fmt::Display;

use crate::base::error::{Error, ErrorKind};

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
}

impl TableFault {
    pub(super) fn about(self, field: &'static str) -> Self {
        Self { field, ..self }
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
    TableFault { line: None, column: None, field: "", message: cause.to_string(), kind: ErrorKind::Data }
}

impl From<Error> for TableFault {
    fn from(error: Error) -> Self {
        Self { kind: error.kind(), ..fault_in_file(error) }
    }
}

impl From<TableFault> for Error {
    fn from(TableFault { line, column, field, message, kind }: TableFault) -> Self {
        let column = column.map(|column| format!(", column {column}")).unwrap_or_default();
        let place = line.map(|line| format!("line {line}{column}: ")).unwrap_or_default();
        let colon = if field.is_empty() { "" } else { ": " };
        Self::new(kind, format_args!("{place}{field}{colon}{message}"))
    }
}
