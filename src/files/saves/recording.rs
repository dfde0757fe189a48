//! What a replay holds: a snapshot, the log of all that followed it, and the state hash at its end.

use std::borrow::Cow;

use super::column::{Column, Holder, single};
use super::file::{self, Kind};
use super::log::{self, Entry};
use super::tagged::Tag;
use super::{catalog, format1};
use crate::base::check::Scale;
use crate::base::limits::MAX_SAVE_BYTES;
use crate::base::{Result, check};

const START: Tag = Tag::of(b"SNAP");
const LOG: Tag = Tag::of(b"CMDS");
const END: Tag = Tag::of(b"HASH");

pub(crate) struct Recording<'a> {
    pub(crate) start: &'a [u8],
    pub(crate) log: Cow<'a, [u8]>,
    pub(crate) last_hash: u64,
}

impl<'a> Recording<'a> {
    /// Checks a replay's header and checksum. The log that it gives is in today's format.
    pub(crate) fn open(bytes: &'a [u8]) -> Result<(file::Header, Self)> {
        let (header, mut tables) = file::open(Kind::Replay, bytes)?;
        let mut read = || {
            let (start, log, last_hash) =
                (tables.bytes(START)?, tables.bytes(LOG)?, single(tables.take(END))?);
            tables.finish()?;
            let log = if header.format == 1 { format1::log(log)?.into() } else { log.into() };
            Ok((header, Self { start, log, last_hash }))
        };
        read().map_err(|error| Kind::Replay.refusal(error))
    }

    /// Writes the replay into the buffer that `buffer` gives for its size.
    pub(crate) fn write<'b>(&self, buffer: impl FnOnce(usize) -> Result<&'b mut [u8]>) -> Result<()> {
        let (start, log) = (Column::of(self.start), Column::of(&self.log));
        let tables = [(START, start), (LOG, log), (END, self.last_hash.column())];
        let size = file::size(tables.into_iter());
        check::limit("bytes of replay", size, MAX_SAVE_BYTES)?;
        file::write(Kind::Replay, tables.into_iter(), buffer(size)?);
        Ok(())
    }
}

/// Reads the entry at an offset in a log, and moves the offset past it.
pub(crate) fn entry_at<'a>(log: &'a [u8], offset: &mut usize) -> Result<Entry<'a>> {
    let mut rest = &log[*offset..];
    let entry = log::read(&mut rest).map_err(|error| Kind::Replay.refusal(error))?;
    *offset = log.len() - rest.len();
    Ok(entry)
}

/// Refuses content in a log that can't be read, since playing would pass over it without a word.
pub(crate) fn check_content(content: &[u8], scale: Scale) -> Result<()> {
    catalog::decode(content, scale).map(drop).map_err(|error| Kind::Replay.refusal(error))
}
