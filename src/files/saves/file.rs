//! The container that snapshots and replays share: a header, then tagged tables in a set order.

use std::fmt::Display;

use bytemuck::{Pod, Zeroable};
use xxhash_rust::xxh3::xxh3_64;

use crate::base::{Error, ErrorKind, Result};

/// Raise this with any change that makes the same commands give other bits.
pub(crate) const REVISION: u32 = 1;
/// The newest format that this release reads, and the one that it writes.
const FORMAT: u32 = 1;
/// A row may have grown this many times over since it was stored, which bounds what a file can make
/// the reader allocate.
const MOST_GROWTH: usize = 4;

pub(crate) type Tag = [u8; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Snapshot,
    Replay,
}

impl Kind {
    fn magic(self) -> [u8; 8] {
        if self == Self::Snapshot { *b"STKSNAP\n" } else { *b"STKPLAY\n" }
    }

    fn noun(self) -> &'static str {
        if self == Self::Snapshot { "snapshot" } else { "replay" }
    }

    /// The error for a file whose checksum is right, and whose contents can't be.
    #[cold]
    pub(crate) fn impossible(self, cause: impl Display) -> Error {
        Error::new(ErrorKind::Data, format_args!("the {} holds something impossible: {cause}", self.noun()))
    }
}

/// The same in every format.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Header {
    magic: [u8; 8],
    /// Of every byte after it.
    pub(crate) checksum: u64,
    pub(crate) format: u32,
    pub(crate) revision: u32,
    /// Of the whole file.
    length: u64,
}

const CHECKED_FROM: usize = std::mem::offset_of!(Header, format);

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct TableHeader {
    tag: Tag,
    row_size: u32,
    count: u32,
}

/// A table as it is in a file.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stored<'a> {
    tag: Tag,
    row_size: usize,
    pub(crate) bytes: &'a [u8],
}

impl<'a> Stored<'a> {
    pub(crate) fn new(tag: Tag, row_size: usize, bytes: &'a [u8]) -> Self {
        Self { tag, row_size, bytes }
    }

    pub(crate) fn one<T: Pod>(tag: Tag, row: &'a T) -> Self {
        Self::new(tag, size_of::<T>(), bytemuck::bytes_of(row))
    }

    pub(crate) fn count(&self) -> usize {
        self.bytes.len() / self.row_size
    }

    /// Fills as many rows as it has, which may be longer than its own. The rest of each is zeroed.
    pub(crate) fn copy_to(&self, rows: &mut [u8]) {
        if rows.len() == self.bytes.len() {
            return rows.copy_from_slice(self.bytes);
        }
        rows.fill(0);
        let row_size = rows.len() / self.count();
        for (row, stored) in rows.chunks_exact_mut(row_size).zip(self.bytes.chunks_exact(self.row_size)) {
            row[..self.row_size].copy_from_slice(stored);
        }
    }
}

/// The size of a file that holds some tables.
pub(crate) fn size<'a>(tables: impl Iterator<Item = Stored<'a>>) -> usize {
    tables.fold(size_of::<Header>(), |sum, table| sum + size_of::<TableHeader>() + table.bytes.len())
}

/// Writes a file into a buffer of exactly its `size`.
pub(crate) fn write<'a>(kind: Kind, tables: impl Iterator<Item = Stored<'a>>, out: &mut [u8]) {
    let (magic, length, mut at) = (kind.magic(), out.len() as u64, 0);
    let mut put = |bytes: &[u8]| {
        out[at..at + bytes.len()].copy_from_slice(bytes);
        at += bytes.len();
    };
    put(bytemuck::bytes_of(&Header { magic, checksum: 0, format: FORMAT, revision: REVISION, length }));
    for table in tables {
        let (tag, row_size, count) = (table.tag, table.row_size as u32, table.count() as u32);
        put(bytemuck::bytes_of(&TableHeader { tag, row_size, count }));
        put(table.bytes);
    }
    let checksum = xxh3_64(&out[CHECKED_FROM..]);
    out[magic.len()..CHECKED_FROM].copy_from_slice(&checksum.to_le_bytes());
}

/// A place in a file whose header and checksum are right.
#[derive(Clone, Debug)]
pub(crate) struct Reader<'a> {
    kind: Kind,
    pub(crate) header: Header,
    rest: &'a [u8],
}

impl<'a> Reader<'a> {
    pub(crate) fn open(kind: Kind, bytes: &'a [u8]) -> Result<Self> {
        let (noun, size) = (kind.noun(), bytes.len());
        let refuse = |cause: std::fmt::Arguments| Err(Error::new(ErrorKind::Data, cause));
        if !kind.magic().starts_with(&bytes[..size.min(8)]) {
            return match [Kind::Snapshot, Kind::Replay].iter().find(|other| bytes.starts_with(&other.magic()))
            {
                Some(other) => refuse(format_args!("this is a {}, and not a {noun}", other.noun())),
                None => refuse(format_args!("this is not a Stockade {noun}, or its first bytes are damaged")),
            };
        }
        let Some((header, rest)) = bytes.split_at_checked(size_of::<Header>()) else {
            return refuse(format_args!("the {noun} is cut short, at {size} bytes"));
        };
        let header: Header = bytemuck::pod_read_unaligned(header);
        let Header { format, length, .. } = header;
        if format > FORMAT {
            return refuse(format_args!(
                "the {noun} has format {format}, which is newer than this library's {FORMAT}"
            ));
        }
        if length != size as u64 {
            let fault = if length > size as u64 { "is cut short" } else { "has bytes after its end" };
            return refuse(format_args!(
                "the {noun} {fault}: its header says {length} bytes, and got {size}"
            ));
        }
        if format == 0 || header.checksum != xxh3_64(&bytes[CHECKED_FROM..]) {
            return refuse(format_args!("the {noun} is damaged: its checksum is wrong"));
        }
        Ok(Self { kind, header, rest })
    }

    /// The next table, which must have this tag, and rows that `row_size` bytes can have grown from.
    pub(crate) fn table(&mut self, tag: Tag, row_size: usize) -> Result<Stored<'a>> {
        let (head, rest) = self
            .rest
            .split_at_checked(size_of::<TableHeader>())
            .ok_or_else(|| self.fault(tag, "is missing"))?;
        let head: TableHeader = bytemuck::pod_read_unaligned(head);
        if head.tag != tag {
            return Err(self.fault(tag, "is missing"));
        }
        let stored_size = head.row_size as usize;
        if !(row_size.div_ceil(MOST_GROWTH)..=row_size).contains(&stored_size) {
            return Err(self.fault(tag, format_args!("has rows of {stored_size} bytes, and not {row_size}")));
        }
        let split = rest.split_at_checked(stored_size.saturating_mul(head.count as usize));
        let (bytes, rest) =
            split.ok_or_else(|| self.fault(tag, "has more rows than the file has room for"))?;
        self.rest = rest;
        Ok(Stored::new(tag, stored_size, bytes))
    }

    /// The next table, which is plain bytes.
    pub(crate) fn bytes(&mut self, tag: Tag) -> Result<&'a [u8]> {
        Ok(self.table(tag, 1)?.bytes)
    }

    /// The next table, which has one row.
    pub(crate) fn one<T: Pod>(&mut self, tag: Tag) -> Result<T> {
        let (table, mut row) = (self.table(tag, size_of::<T>())?, T::zeroed());
        if table.count() != 1 {
            return Err(self.not_single(tag));
        }
        table.copy_to(bytemuck::bytes_of_mut(&mut row));
        Ok(row)
    }

    /// How many bytes have been read.
    pub(crate) fn offset(&self) -> usize {
        self.header.length as usize - self.rest.len()
    }

    pub(crate) fn finish(self) -> Result<()> {
        if self.rest.is_empty() { Ok(()) } else { Err(self.kind.impossible("bytes follow its last table")) }
    }

    pub(super) fn not_single(&self, tag: Tag) -> Error {
        self.fault(tag, "must have one row")
    }

    #[cold]
    fn fault(&self, tag: Tag, cause: impl Display) -> Error {
        self.kind.impossible(format_args!("the table {} {cause}", tag.escape_ascii()))
    }
}
