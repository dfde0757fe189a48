//! An error or a warning with its place, in the form that editors and CI logs link from.

use std::fmt::{self, Display};
use std::path::Path;

use serde::Serialize;
use stockade::content::Problem;
use stockade::random::TableFault;

use crate::report::printable;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Finding {
    #[serde(skip)]
    pub is_warning: bool,
    /// Whether it asks for a table's columns to be named.
    #[serde(skip)]
    pub is_about_columns: bool,
    pub file: Option<String>,
    pub line: Option<u32>,
    pub column: Option<u32>,
    pub field: String,
    pub message: String,
    pub suggestion: Option<String>,
}

impl Finding {
    pub fn error(message: impl Display) -> Self {
        Self { message: message.to_string(), ..Self::default() }
    }

    pub fn in_file(self, path: &Path) -> Self {
        Self { file: Some(path.display().to_string()), ..self }
    }

    pub fn warning(self) -> Self {
        Self { is_warning: true, ..self }
    }
}

impl From<Problem> for Finding {
    fn from(Problem { line, column, field, message, suggestion, .. }: Problem) -> Self {
        Self { line: Some(line), column: Some(column), field, message, suggestion, ..Self::default() }
    }
}

impl From<TableFault> for Finding {
    fn from(fault: TableFault) -> Self {
        let message = fault.explained("--columns POOL,ENTRY,WEIGHT", 4000);
        let is_about_columns = fault.is_about_columns();
        let TableFault { line, column, field, .. } = fault;
        Self { line, column, field: field.to_owned(), message, is_about_columns, ..Self::default() }
    }
}

impl Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(file) = &self.file {
            out.write_str(&printable(file))?;
            [self.line, self.column].iter().flatten().try_for_each(|number| write!(out, ":{number}"))?;
            out.write_str(": ")?;
        }
        out.write_str(if self.is_warning { "warning: " } else { "error: " })?;
        if !self.field.is_empty() {
            write!(out, "{}: ", printable(&self.field))?;
        }
        out.write_str(&printable(&self.message))?;
        self.suggestion.iter().try_for_each(|meant| write!(out, "; did you mean {meant:?}?"))
    }
}
