//! What a snapshot holds, and reading that back into a state.

use std::borrow::Cow;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};

use super::column::{Column, Holder, single};
use super::file::{self, Kind, Tables};
use super::held::{self, Held, Phases};
use super::packing::stored;
use super::tagged::Tag;
use super::{catalog, format1, tables, tiles, validate};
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
const HELD: Tag = Tag::of(b"HELD");
const PHASES: Tag = Tag::of(b"PULS");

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
    /// 1 if it is light, and so needs a world that holds its terrain and content.
    #[cfg_attr(api, holds(boolean))]
    pub light: u32,
    /// Room to grow.
    #[doc(hidden)]
    pub reserved: u32,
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

/// Writes a snapshot into the buffer that `buffer` gives for its size. With the key of what is held, it is light.
pub(crate) fn write<'a>(
    state: &State,
    extras: &Extras,
    held: Option<u64>,
    buffer: impl FnOnce(usize) -> Result<&'a mut [u8]>,
) -> Result<()> {
    let (key, tiles, nothing) = (held.unwrap_or(0), tiles::Stored::new(&state.tiles), Column::of::<u8>(&[]));
    let phases = Phases(&state.terrain);
    let front = [
        (TICK, state.globals.tick.column()),
        // It is there even when empty, so that a blob adds just its own size.
        (BLOB, Column::of(extras.blob).always()),
        (CLOCK, extras.clock.column()),
        (MARK, extras.mark.column()),
        (SETTINGS, state.settings.column()),
        held.map_or_else(
            || (CONTENT, catalog::encoded(&state.catalog).bytes.column()),
            |_| (HELD, key.column()),
        ),
        (PHASES, held.map_or(nothing, |_| Column::of_pieces::<f64>(&phases))),
    ];
    const { assert!(9 + tables::COUNT <= file::MOST_TABLES) };
    let holders = tables::holders(state);
    let rest: [(Tag, Column); tables::COUNT] = std::array::from_fn(|index| {
        let about = &tables::ABOUT[index];
        (about.tag, if held.is_some() && about.is_held() { nothing } else { holders[index].column() })
    });
    let tiles = held.is_none().then(|| tiles.columns());
    let all = || {
        front
            .iter()
            .chain(&rest)
            .chain(tiles.iter().flatten())
            .filter(|(_, column)| !column.is_blank)
            .copied()
    };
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
    /// The key of what is held for it, or 0.
    held: u64,
    rest: Tables<'a>,
}

impl<'a> Snapshot<'a> {
    pub(crate) fn open(bytes: &'a [u8]) -> Result<Self> {
        let (file::Header { format, revision, .. }, mut rest) = file::open(Kind::Snapshot, bytes)?;
        let mut front = || {
            let (tick, blob) = (single(rest.take(TICK))?, rest.bytes(BLOB)?);
            let extras = Extras { clock: single(rest.take(CLOCK))?, mark: single(rest.take(MARK))?, blob };
            extras.clock.check().map_err(|error| error.within("clock"))?;
            Ok((tick, extras, single(rest.take(HELD))?))
        };
        let (tick, extras, held) = front().map_err(|error| Kind::Snapshot.refusal(error))?;
        // A blob whose table is absent is nowhere in the file.
        let start = Some(extras.blob.as_ptr()).filter(|start| bytes.as_ptr_range().contains(start));
        let blob_offset = start.map_or(0, |start| start.addr() - bytes.as_ptr().addr()) as u32;
        let (blob_size, light) = (extras.blob.len() as u32, u32::from(held != 0));
        let info = SnapshotInfo { tick, format, revision, blob_offset, blob_size, light, reserved: 0 };
        Ok(Self { info, extras, held, rest })
    }

    /// Overwrites `state`, which is rubbish after a failure. Content and tiles are not decoded again if they are
    /// what `known` or `state` has.
    pub(crate) fn read_into(&self, state: &mut State, known: Option<&State>, held: &Held) -> Result<()> {
        self.fill(state, known, held).map_err(|error| Kind::Snapshot.refusal(error))
    }

    fn fill(&self, state: &mut State, known: Option<&State>, held: &Held) -> Result<()> {
        let (mut rest, light) = (self.rest.clone(), self.held != 0);
        state.settings = single(rest.take(SETTINGS))?;
        let whole = if light { None } else { Some((rest.bytes(CONTENT)?, tiles::take(&mut rest))) };
        let phases = light.then(|| rest.take(PHASES));
        tables::unpack(state, &mut rest, light)?;
        rest.finish()?;
        state.settings.check().map_err(|error| error.within("settings"))?;
        match whole {
            Some((content, tables)) => {
                state.catalog = self.catalog(content, state, known)?;
                state.tiles = tiles::read(tables, &state.catalog, &known.unwrap_or(state).tiles)?;
                validate::terrain(state)?;
            }
            None => held.give(self.held, known, state)?,
        }
        phases.map_or(Ok(()), |phases| held::set_phases(&mut state.terrain, &phases))?;
        check::range("tick", state.now(), self.info.tick, self.info.tick)?;
        validate::all(state)
    }

    fn catalog(&self, content: &[u8], state: &State, known: Option<&State>) -> Result<Arc<Catalog>> {
        let content: Cow<[u8]> =
            if self.info.format == 1 { format1::content(content)?.into() } else { content.into() };
        let scale = Scale(state.settings.length_scale);
        let fits = |it: &&Arc<Catalog>| it.scale() == scale && catalog::encoded(it).bytes == *content;
        match known.into_iter().chain([state]).map(|state| &state.catalog).find(fits) {
            Some(catalog) => Ok(Arc::clone(catalog)),
            None => catalog::decode(&content, scale).map(Arc::new),
        }
    }

    /// Reads it into a state of its own.
    pub(crate) fn read(&self) -> Result<State> {
        let mut state = State::new(WorldDef::default());
        self.read_into(&mut state, None, &Held::default()).map(|()| state)
    }
}
