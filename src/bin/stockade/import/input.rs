//! The files of one map, as text.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use stockade::content::{Unreadable, decode};
use stockade::limits::MAX_NAME_BYTES;

use super::limits::{self, Budget, MAX_FILE_BYTES, fault};
use crate::files;
use crate::finding::Finding;
use crate::report::{Failure, Result};

pub struct Input {
    /// All that were read, none of which may be written over.
    pub paths: Vec<PathBuf>,
    pub bytes: Budget,
    files: Budget,
}

impl Input {
    pub fn new() -> Self {
        Self { paths: Vec::new(), bytes: limits::BYTES, files: limits::FILES }
    }

    pub fn read(&mut self, path: &Path) -> Result<String> {
        let bytes = files::read(path, MAX_FILE_BYTES)?;
        self.files.spend(1)?;
        self.bytes.spend(bytes.len())?;
        self.paths.push(path.to_owned());
        decode(&bytes).map_err(|Unreadable { line, cause }| {
            let finding = Finding::error(format_args!("the line {cause}: expected a file saved as text"));
            Finding { line: Some(line as u32), ..finding }.in_file(path).into()
        })
    }
}

/// Where the file is that another one names. It is never a pipe or a device.
pub fn linked(from: &Path, name: &str, noun: &str) -> Result<PathBuf> {
    let path = from.with_file_name(name.replace('\\', "/"));
    if path.is_file() {
        return Ok(path);
    }
    Err(fault(format_args!("the {noun} {:?} is missing: there is no file at {}", clip(name), path.display())))
}

/// Gives a file to the findings that have none.
pub fn within(path: &Path) -> impl Fn(Failure) -> Failure {
    move |Failure(findings)| {
        let placed = |finding: Finding| if finding.file.is_some() { finding } else { finding.in_file(path) };
        Failure(findings.into_iter().map(placed).collect())
    }
}

/// Reads JSON that has at most `limit` lists and objects, since each costs far more than its text.
pub fn json<'a, T: Deserialize<'a>>(text: &'a str, limit: usize) -> Result<T> {
    if text.matches('{').count() + text.matches('[').count() > limit {
        return Err(limits::exceeded(limit, "lists and objects in a file"));
    }
    serde_json::from_str(text).map_err(|error| {
        let message = error.to_string();
        let cause = clip(message.rsplit_once(" at line ").map_or(&message, |(cause, _)| cause));
        let finding = Finding::error(format_args!("can't read the JSON: {cause}"));
        Finding { line: Some(error.line() as u32), column: Some(error.column() as u32), ..finding }.into()
    })
}

/// As much of a text as a name can hold.
pub fn clip(text: &str) -> &str {
    &text[..text.floor_char_boundary(MAX_NAME_BYTES as usize)]
}

/// The text of a JSON string, or else the JSON itself.
pub fn unquoted(value: &serde_json::value::RawValue) -> String {
    serde_json::from_str(value.get()).unwrap_or_else(|_| clip(value.get()).to_owned())
}
