//! Tables that are found by their tags, in any order. One that is absent is empty.

use std::fmt::{self, Display};

use crate::base::{Error, ErrorKind, Result};

/// Four letters for a file's table, and a small number for a list in a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tag(pub(super) u32);

impl Tag {
    pub(super) const fn of(letters: &[u8; 4]) -> Self {
        Self(u32::from_le_bytes(*letters))
    }
}

/// Rows as they are in a file.
#[derive(Clone, Copy, Debug)]
pub(super) struct Table<'a> {
    pub(super) tag: Tag,
    /// The bytes of one row. It is never 0.
    pub(super) width: u32,
    pub(super) count: u32,
    pub(super) bytes: &'a [u8],
}

impl<'a> Table<'a> {
    const fn empty(tag: Tag) -> Self {
        Self { tag, width: 1, count: 0, bytes: &[] }
    }

    /// Takes a table's rows from the front of `rest`.
    pub(super) fn split(tag: Tag, width: u32, count: u32, rest: &mut &'a [u8]) -> Result<Self> {
        let fault = |cause: &str| impossible(format_args!("{} {cause}", Self::empty(tag)));
        if width == 0 {
            return Err(fault("has rows of 0 bytes"));
        }
        let bytes = rest.split_off(..(width as usize).saturating_mul(count as usize));
        Ok(Self {
            tag,
            width,
            count,
            bytes: bytes.ok_or_else(|| fault("has more rows than there is room for"))?,
        })
    }
}

impl Display for Table<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.tag.0 {
            number @ ..=0xffff => write!(out, "the list {number}"),
            letters => write!(out, "the table {}", letters.to_le_bytes().escape_ascii()),
        }
    }
}

/// Up to `MOST` tables, each of which must be asked for once.
#[derive(Clone, Debug)]
pub(super) struct Tagged<'a, const MOST: usize> {
    tables: [Table<'a>; MOST],
    count: usize,
    /// Those before this place have been taken.
    taken: usize,
}

impl<'a, const MOST: usize> Tagged<'a, MOST> {
    pub(super) fn new() -> Self {
        Self { tables: [Table::empty(Tag(0)); MOST], count: 0, taken: 0 }
    }

    pub(super) fn push(&mut self, table: Table<'a>) -> Result<()> {
        let full = || newer(format_args!("{table} comes after {MOST} others"));
        *self.tables.get_mut(self.count).ok_or_else(full)? = table;
        self.count += 1;
        Ok(())
    }

    /// Those that are not yet taken.
    pub(super) fn left(&self) -> &[Table<'a>] {
        &self.tables[self.taken..self.count]
    }

    pub(super) fn take(&mut self, tag: Tag) -> Table<'a> {
        let Some(place) = self.left().iter().position(|table| table.tag == tag) else {
            return Table::empty(tag);
        };
        self.tables.swap(self.taken, self.taken + place);
        self.taken += 1;
        self.tables[self.taken - 1]
    }

    /// Takes a table that is plain bytes.
    pub(super) fn bytes(&mut self, tag: Tag) -> Result<&'a [u8]> {
        match self.take(tag) {
            Table { width: 1, bytes, .. } => Ok(bytes),
            table => Err(impossible(format_args!("{table} has rows of {} bytes, and not 1", table.width))),
        }
    }

    /// Refuses a table that nothing asked for, since to pass over it would lose what it holds.
    pub(super) fn finish(&self) -> Result<()> {
        match self.left().first() {
            None => Ok(()),
            Some(table) if self.tables[..self.taken].iter().any(|taken| taken.tag == table.tag) => {
                Err(impossible(format_args!("{table} is there twice")))
            }
            Some(table) => Err(newer(format_args!("{table} is unknown to this one"))),
        }
    }
}

/// What is said of a file that no release could have written. The file's kind goes before it.
#[cold]
pub(super) fn impossible(cause: impl Display) -> Error {
    Error::new(ErrorKind::Data, format_args!("holds something impossible: {cause}"))
}

/// The same for a file that a later release may have written.
#[cold]
pub(super) fn newer(cause: impl Display) -> Error {
    Error::new(ErrorKind::Data, format_args!("needs a newer library: {cause}"))
}
