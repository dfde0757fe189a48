//! Making a table of pools from a file.

use super::pools::Pools;
use super::sheet::{self, Columns, HOW_TO_NAME, TableFault};
use crate::base::error::Result;
use crate::base::limits::MAX_CONTENT_PROBLEMS;

impl Pools {
    /// Reads a table of pool, entry and weight as a spreadsheet saves it. An error gives the line
    /// and the column, or lists the headings if they leave the columns in doubt.
    pub fn from_csv(bytes: &[u8]) -> Result<Self> {
        Self::read_csv(bytes, None, HOW_TO_NAME)
    }

    /// As [`from_csv`](Self::from_csv), from the columns that are named. The others are ignored.
    pub fn from_csv_columns(bytes: &[u8], columns: &Columns) -> Result<Self> {
        Self::read_csv(bytes, Some(columns), HOW_TO_NAME)
    }

    /// `how` is what the caller names columns with, for an error to point to.
    pub(crate) fn read_csv(bytes: &[u8], columns: Option<&Columns>, how: &str) -> Result<Self> {
        sheet::read(bytes, columns, 1).map_err(|mut faults| faults.swap_remove(0).into_error(how))
    }

    /// As [`from_csv`](Self::from_csv), but it goes on after a bad row and gives up to 1000 faults.
    #[doc(hidden)] // For the tool.
    pub fn check_csv(bytes: &[u8]) -> std::result::Result<Self, Vec<TableFault>> {
        sheet::read(bytes, None, MAX_CONTENT_PROBLEMS as usize)
    }

    /// The same, from the columns that are named.
    #[doc(hidden)] // For the tool.
    pub fn check_csv_columns(bytes: &[u8], columns: &Columns) -> std::result::Result<Self, Vec<TableFault>> {
        sheet::read(bytes, Some(columns), MAX_CONTENT_PROBLEMS as usize)
    }
}
