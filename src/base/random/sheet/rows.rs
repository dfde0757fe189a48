//! Text as rows of cells, each row with the line that it starts on.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::fault::{Result, fault};
use super::row::Row;

/// As many columns as a spreadsheet has.
pub(super) const MAX_COLUMNS: usize = 16_384;

/// The rows of a text whose every line ends with `\n`. Stop at the first error.
pub(super) struct Rows<'a> {
    rest: &'a str,
    line: usize,
    reader: Reader,
    scratch: Vec<u8>,
}

impl<'a> Rows<'a> {
    pub(super) fn new(text: &'a str, separator: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(separator).build();
        Self { rest: text, line: 1, reader, scratch: vec![0; text.len()] }
    }

    /// The next cell, and whether it ends its row.
    fn cell(&mut self, column: usize) -> Result<(String, bool)> {
        // People type a space after a comma, and still mean the quote that follows it.
        let input = self.rest.trim_start_matches(' ');
        let (result, read, written) = self.reader.read_field(input.as_bytes(), &mut self.scratch);
        let (raw, rest) = input.split_at(read);
        // The parser forgives a stray quote, which would swallow the rows up to the next one.
        let closed = || raw[..read - 1].trim_end().ends_with('"');
        match result {
            ReadFieldResult::Field { record_end }
                if !raw.trim_end_matches('\n').contains('\n') || closed() =>
            {
                self.rest = rest;
                self.line += raw.matches('\n').count();
                Ok((String::from_utf8_lossy(&self.scratch[..written]).trim().to_owned(), record_end))
            }
            _ => Err(fault(self.line, column, "a quote opens here and is not closed")),
        }
    }

    fn row(&mut self) -> Result<Option<Row>> {
        loop {
            let start = self.rest.trim_start_matches([' ', '\n']);
            self.line += self.rest[..self.rest.len() - start.len()].matches('\n').count();
            self.rest = start;
            if start.is_empty() {
                return Ok(None);
            }
            let mut row = Row { line: self.line, cells: Vec::new() };
            loop {
                if row.cells.len() == MAX_COLUMNS {
                    return Err(fault(
                        row.line,
                        MAX_COLUMNS,
                        format_args!("a row has at most {MAX_COLUMNS} cells"),
                    ));
                }
                let (cell, last) = self.cell(row.cells.len())?;
                row.cells.push(cell);
                if last {
                    break;
                }
            }
            if row.filled().next().is_some() {
                return Ok(Some(row));
            }
        }
    }
}

impl Iterator for Rows<'_> {
    type Item = Result<Row>;

    fn next(&mut self) -> Option<Self::Item> {
        self.row().transpose()
    }
}
