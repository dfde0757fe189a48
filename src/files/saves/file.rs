//! The container that snapshots and replays share: a header, then tagged tables.

use bytemuck::{Pod, Zeroable};
use xxhash_rust::xxh3::xxh3_64;

use super::column::Column;
use super::format1;
use super::tagged::{Table, Tag, Tagged, impossible};
use crate::base::{Error, ErrorKind, Result};

/// Raise this with any change that makes the same commands give other bits.
pub(crate) const REVISION: u32 = 2;
/// The newest format that this release reads, and the one that it writes.
const FORMAT: u32 = 2;

pub(super) const MOST_TABLES: usize = 96;
pub(super) type Tables<'a> = Tagged<'a, MOST_TABLES>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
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

    /// The error for a file whose checksum is right, from what was found in it.
    #[cold]
    pub(super) fn refusal(self, error: Error) -> Error {
        let error = if error.kind() == ErrorKind::Data { error } else { impossible(error) };
        Error::new(ErrorKind::Data, format_args!("the {} {error}", self.noun()))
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
    tag: u32,
    width: u32,
    count: u32,
}

/// The size of a file that holds some tables.
pub(super) fn size<'a>(tables: impl Iterator<Item = (Tag, Column<'a>)>) -> usize {
    let each = |(_, column): (Tag, Column)| size_of::<TableHeader>() + column.width * column.count;
    size_of::<Header>() + tables.map(each).sum::<usize>()
}

/// Writes a file into a buffer of exactly its `size`.
pub(super) fn write<'a>(kind: Kind, tables: impl Iterator<Item = (Tag, Column<'a>)>, out: &mut [u8]) {
    let (magic, length, mut at) = (kind.magic(), out.len() as u64, 0);
    let mut put = |bytes: &[u8]| {
        out[at..at + bytes.len()].copy_from_slice(bytes);
        at += bytes.len();
    };
    put(bytemuck::bytes_of(&Header { magic, checksum: 0, format: FORMAT, revision: REVISION, length }));
    for (Tag(tag), column) in tables {
        put(bytemuck::bytes_of(&TableHeader { tag, width: column.width as u32, count: column.count as u32 }));
        column.pack(&mut put);
    }
    let checksum = xxh3_64(&out[CHECKED_FROM..]);
    out[magic.len()..CHECKED_FROM].copy_from_slice(&checksum.to_le_bytes());
}

/// Checks a file's header and checksum, and finds its tables.
pub(super) fn open(kind: Kind, bytes: &[u8]) -> Result<(Header, Tables<'_>)> {
    let (header, mut rest) = split_header(kind, bytes)?;
    let mut tables = Tables::new();
    let mut find = || {
        while !rest.is_empty() {
            let head = rest.split_off(..size_of::<TableHeader>());
            let head = head.ok_or_else(|| impossible("bytes follow its last table"))?;
            let TableHeader { tag, width, count } = bytemuck::pod_read_unaligned(head);
            tables.push(Table::split(Tag(tag), width, count, &mut rest)?)?;
        }
        if header.format == 1 { format1::check_tables(tables.left(), kind == Kind::Replay) } else { Ok(()) }
    };
    find().map_err(|error| kind.refusal(error))?;
    Ok((header, tables))
}

fn split_header(kind: Kind, bytes: &[u8]) -> Result<(Header, &[u8])> {
    let (noun, size) = (kind.noun(), bytes.len());
    let refuse = |cause: std::fmt::Arguments| Err(Error::new(ErrorKind::Data, cause));
    if !kind.magic().starts_with(&bytes[..size.min(8)]) {
        return match [Kind::Snapshot, Kind::Replay].iter().find(|other| bytes.starts_with(&other.magic())) {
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
        return refuse(format_args!("the {noun} {fault}: its header says {length} bytes, and got {size}"));
    }
    if format == 0 || header.checksum != xxh3_64(&bytes[CHECKED_FROM..]) {
        return refuse(format_args!("the {noun} is damaged: its checksum is wrong"));
    }
    Ok((header, rest))
}
