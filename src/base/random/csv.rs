//! Making a table of pools from a file.

use super::pools::Pools;
use super::sheet::{self, TableFault};
use crate::base::error::Result;
use crate::base::limits::MAX_CONTENT_PROBLEMS;

impl Pools {
    /// Reads a table of pool, entry and weight as a spreadsheet saves it. An error gives the line
    /// and the column.
    pub fn from_csv(bytes: &[u8]) -> Result<Self> {
        sheet::read(bytes, 1).map_err(|mut faults| faults.swap_remove(0).into())
    }

    /// As [`from_csv`](Self::from_csv), but it goes on after a bad row and gives up to 1000 faults.
    #[doc(hidden)] // For the tool.
    pub fn check_csv(bytes: &[u8]) -> std::result::Result<Self, Vec<TableFault>> {
        sheet::read(bytes, MAX_CONTENT_PROBLEMS as usize)
    }
}
