//! Writes JSON with one line for each field, parameter and member, so that a diff shows what changed.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use crate::Result;

/// What is nested deeper than this stays on one line.
const DEEPEST: usize = 4;

#[derive(Default)]
struct Lines {
    depth: usize,
    /// Whether a bracket was the last thing to open.
    is_empty: bool,
}

impl Lines {
    fn open<W: Write + ?Sized>(&mut self, out: &mut W, bracket: char) -> io::Result<()> {
        (self.depth, self.is_empty) = (self.depth + 1, true);
        write!(out, "{bracket}")
    }

    fn next<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.is_empty = false;
        let comma = if first { "" } else { "," };
        match self.depth {
            depth @ ..=DEEPEST => write!(out, "{comma}\n{}", "  ".repeat(depth)),
            _ if first => Ok(()),
            _ => write!(out, ", "),
        }
    }

    fn close<W: Write + ?Sized>(&mut self, out: &mut W, bracket: char) -> io::Result<()> {
        self.depth -= 1;
        if !std::mem::take(&mut self.is_empty) && self.depth < DEEPEST {
            self.next(out, true)?;
        }
        write!(out, "{bracket}")
    }
}

impl Formatter for Lines {
    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, '[')
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.next(out, first)
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, ']')
    }

    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, '{')
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.next(out, first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        write!(out, ": ")
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, '}')
    }
}

pub fn text(value: &impl Serialize) -> Result<String> {
    let mut bytes = Vec::new();
    value.serialize(&mut Serializer::with_formatter(&mut bytes, Lines::default()))?;
    Ok(String::from_utf8(bytes)? + "\n")
}
