//! What a snapshot holds, and reading that back into a state.

use std::borrow::Cow;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};

use super::column::{Column, Holder, single};
use super::file::{self, Kind, Tables};
use super::packing::stored;
use super::tagged::Tag;
use super::{catalog, format1, tables, validate};
use crate::base::Result;
use crate::base::check::{self, Scale};
use crate::base::layout::records;
use crate::base::limits::MAX_SAVE_BYTES;
use crate::model::catalog::Catalog;
use crate::model::defs::WorldDef;
use crate::state::{Clock, State};

const TICK: Tag = Tag::of(b"TICK");
const BLOB: Tag = Tag::of(b"BLOB");
const CLOCK: Tag = Tag::of(b"CLOK");
const MARK: Tag = Tag::of(b"RECD");
const SETTINGS: Tag = Tag::of(b"CONF");
const CONTENT: Tag = Tag::of(b"DEFS");

/// A snapshot at a glance.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[non_exhaustive]
pub struct SnapshotInfo {
    /// The steps that its world had taken.
    pub tick: u64,
    /// The version of its format.
    pub format: u32,
    /// The revision of the simulation that saved it.
    pub revision: u32,
    /// Where the host's blob begins in it, in bytes. The blob is not aligned.
    pub blob_offset: u32,
    /// The size of the host's blob.
    pub blob_size: u32,
}

records!(SnapshotInfo = 24);

impl SnapshotInfo {
    /// Checks a snapshot's header and checksum, and describes it.
    pub fn read(snapshot: &[u8]) -> Result<Self> {
        Snapshot::open(snapshot).map(|snapshot| snapshot.info)
    }

    /// The host's blob, from the snapshot that this describes.
    pub fn blob<'a>(&self, snapshot: &'a [u8]) -> &'a [u8] {
        &snapshot[self.blob_offset as usize..][..self.blob_size as usize]
    }
}

/// How far a recording had got, so that a rollback can cut it back to there. Zero if there was none.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub(crate) struct LogMark {
    pub(crate) entries: u64,
    /// A hash of the recording's start, and of those entries.
    pub(crate) chain: u64,
}

stored!(LogMark = 16 { entries, chain });

/// What a snapshot holds besides the state.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extras<'a> {
    pub(crate) clock: Clock,
    pub(crate) mark: LogMark,
    pub(crate) blob: &'a [u8],
}

/// Writes a snapshot into the buffer that `buffer` gives for its size.
pub(crate) fn write<'a>(
    state: &State,
    extras: &Extras,
    buffer: impl FnOnce(usize) -> Result<&'a mut [u8]>,
) -> Result<()> {
    let front = [
        (TICK, state.globals.tick.column()),
        // It is there even when empty, so that a blob adds just its own size.
        (BLOB, Column::of(extras.blob).always()),
        (CLOCK, extras.clock.column()),
        (MARK, extras.mark.column()),
        (SETTINGS, state.settings.column()),
        (CONTENT, catalog::encoded(&state.catalog).bytes.column()),
    ];
    const { assert!(6 + tables::COUNT <= file::MOST_TABLES) };
    let rest = tables::columns(state);
    let all = || front.iter().chain(&rest).filter(|(_, column)| !column.is_blank).copied();
    let size = file::size(all());
    check::limit("bytes of snapshot", size, MAX_SAVE_BYTES)?;
    file::write(Kind::Snapshot, all(), buffer(size)?);
    Ok(())
}

/// A snapshot whose checksum is right, read as far as its state.
#[derive(Debug)]
pub(crate) struct Snapshot<'a> {
    pub(crate) info: SnapshotInfo,
    pub(crate) extras: Extras<'a>,
    rest: Tables<'a>,
}

impl<'a> Snapshot<'a> {
    pub(crate) fn open(bytes: &'a [u8]) -> Result<Self> {
        let (file::Header { format, revision, .. }, mut rest) = file::open(Kind::Snapshot, bytes)?;
        let mut front = || {
            let (tick, blob) = (single(rest.take(TICK))?, rest.bytes(BLOB)?);
            let extras = Extras { clock: single(rest.take(CLOCK))?, mark: single(rest.take(MARK))?, blob };
            extras.clock.check().map_err(|error| error.within("clock")).map(|()| (tick, extras))
        };
        let (tick, extras) = front().map_err(|error| Kind::Snapshot.refusal(error))?;
        // A blob whose table is absent is nowhere in the file.
        let start = Some(extras.blob.as_ptr()).filter(|start| bytes.as_ptr_range().contains(start));
        let blob_offset = start.map_or(0, |start| start.addr() - bytes.as_ptr().addr()) as u32;
        let info = SnapshotInfo { tick, format, revision, blob_offset, blob_size: extras.blob.len() as u32 };
        Ok(Self { info, extras, rest })
    }

    /// Overwrites `state`, which is rubbish after a failure. Content is not decoded again if it is
    /// what `known` or `state` has.
    pub(crate) fn read_into(&self, state: &mut State, known: Option<&Arc<Catalog>>) -> Result<()> {
        self.fill(state, known).map_err(|error| Kind::Snapshot.refusal(error))
    }

    fn fill(&self, state: &mut State, known: Option<&Arc<Catalog>>) -> Result<()> {
        let mut rest = self.rest.clone();
        state.settings = single(rest.take(SETTINGS))?;
        let content = rest.bytes(CONTENT)?;
        tables::unpack(state, &mut rest)?;
        rest.finish()?;
        state.settings.check().map_err(|error| error.within("settings"))?;
        let content: Cow<[u8]> =
            if self.info.format == 1 { format1::content(content)?.into() } else { content.into() };
        let scale = Scale(state.settings.length_scale);
        let fits = |it: &&Arc<Catalog>| it.scale() == scale && catalog::encoded(it).bytes == *content;
        state.catalog = match known.filter(fits).or_else(|| Some(&state.catalog).filter(fits)) {
            Some(catalog) => Arc::clone(catalog),
            None => Arc::new(catalog::decode(&content, scale)?),
        };
        check::range("tick", state.now(), self.info.tick, self.info.tick)?;
        validate::all(state)
    }

    /// Reads it into a state of its own.
    pub(crate) fn read(&self) -> Result<State> {
        let mut state = State::new(WorldDef::default());
        self.read_into(&mut state, None).map(|()| state)
    }
}
