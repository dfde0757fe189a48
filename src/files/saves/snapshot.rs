//! What a snapshot holds, in what order, and reading that back into a simulation.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};

use super::file::{self, Kind, Reader, Stored};
use super::{tables, validate};
use crate::base::check::{self, Scale};
use crate::base::layout::records;
use crate::base::limits::MAX_SAVE_BYTES;
use crate::base::{Error, Result};
use crate::model::catalog::Catalog;
use crate::model::defs::WorldDef;
use crate::state::{Clock, State};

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

/// What a snapshot holds besides the simulation.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extras<'a> {
    pub(crate) clock: Clock,
    pub(crate) mark: LogMark,
    pub(crate) blob: &'a [u8],
}

fn contents<'a>(state: &'a State, extras: &'a Extras) -> impl Iterator<Item = Stored<'a>> {
    let front = [
        Stored::one(*b"TICK", &state.globals.tick),
        Stored::new(*b"BLOB", 1, extras.blob),
        Stored::one(*b"CLOK", &extras.clock),
        Stored::one(*b"RECD", &extras.mark),
        Stored::one(*b"CONF", &state.settings),
        Stored::new(*b"DEFS", 1, &state.catalog.encoded().0),
    ];
    let state = tables::of(state).into_iter();
    front.into_iter().chain(state.map(|it| Stored::new(it.tag, it.column.row_size(), it.column.bytes())))
}

/// The bytes that a snapshot takes.
pub(crate) fn size(state: &State, extras: &Extras) -> Result<usize> {
    let size = file::size(contents(state, extras));
    check::limit("bytes of snapshot", size, MAX_SAVE_BYTES).map(|()| size)
}

/// Writes a snapshot into a buffer of exactly its `size`.
pub(crate) fn write(state: &State, extras: &Extras, out: &mut [u8]) {
    file::write(Kind::Snapshot, contents(state, extras), out);
}

/// A snapshot whose checksum is right, read as far as its simulation.
#[derive(Debug)]
pub(crate) struct Snapshot<'a> {
    pub(crate) info: SnapshotInfo,
    pub(crate) extras: Extras<'a>,
    reader: Reader<'a>,
}

fn impossible(error: Error) -> Error {
    Kind::Snapshot.impossible(error)
}

impl<'a> Snapshot<'a> {
    pub(crate) fn open(bytes: &'a [u8]) -> Result<Self> {
        let mut reader = Reader::open(Kind::Snapshot, bytes)?;
        let (tick, blob) = (reader.one(*b"TICK")?, reader.bytes(*b"BLOB")?);
        let (blob_offset, blob_size) = ((reader.offset() - blob.len()) as u32, blob.len() as u32);
        let (format, revision) = (reader.header.format, reader.header.revision);
        let extras = Extras { clock: reader.one(*b"CLOK")?, mark: reader.one(*b"RECD")?, blob };
        extras.clock.check().map_err(|error| impossible(error.within("clock")))?;
        Ok(Self { info: SnapshotInfo { tick, format, revision, blob_offset, blob_size }, extras, reader })
    }

    /// Overwrites `state`, which is rubbish after a failure. Content is not decoded again if it is
    /// what `known` or `state` has.
    pub(crate) fn read_into(&self, state: &mut State, known: Option<&Arc<Catalog>>) -> Result<()> {
        let mut reader = self.reader.clone();
        state.settings = WorldDef { size: size_of::<WorldDef>() as u32, ..reader.one(*b"CONF")? };
        state.settings.check().map_err(|error| impossible(error.within("settings")))?;
        let (content, scale) = (reader.bytes(*b"DEFS")?, Scale(state.settings.length_scale));
        let fits = |catalog: &&Arc<Catalog>| catalog.scale() == scale && catalog.encoded().0 == content;
        state.catalog = match known.filter(fits).or(Some(&state.catalog).filter(fits)) {
            Some(catalog) => Arc::clone(catalog),
            None => Arc::new(Catalog::decode(content, scale).map_err(impossible)?),
        };
        for table in tables::of_mut(state) {
            let stored = reader.table(table.tag, table.column.row_size())?;
            stored.copy_to(table.column.resized(stored.count()).ok_or_else(|| reader.not_single(table.tag))?);
        }
        reader.finish()?;
        check::range("tick", state.now(), self.info.tick, self.info.tick).map_err(impossible)?;
        validate::all(state).map_err(impossible)
    }

    /// Reads it into a simulation of its own.
    pub(crate) fn read(&self) -> Result<State> {
        let mut state = State::new(WorldDef::default());
        self.read_into(&mut state, None).map(|()| state)
    }
}
