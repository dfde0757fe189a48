//! Where terrain is, by position, by chunk and by name. An edit costs by the pages of rows that it changes.

use std::collections::BTreeSet;

use glam::Vec2;
use xxhash_rust::xxh3::xxh3_64;

use super::buckets::{Buckets, Chain};
use crate::base::{DefId, TerrainId};
use crate::model::defs::{BlockFlags, TerrainFlags, TerrainKind};
use crate::model::rows::Bounds;
use crate::model::shapes::Shape;
use crate::state::chunk::BREAKS;
use crate::state::{Paged, TerrainState};

/// The traits of a node, beside those that it shares with tiles.
pub(crate) const DOOR: u32 = 1 << 8;
pub(crate) const ZONE: u32 = 1 << 9;
/// Its box holds the circle by which its row is culled from drawing.
pub(crate) const DRAWN: u32 = 1 << 10;

/// A polygon that is more than this many times as long as it is wide is indexed in pieces, up to `MOST_PIECES`.
const SLENDER: f32 = 3.0;
const MOST_PIECES: f32 = 32.0;

/// All that is within `radius` of the line from `start` by `step`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Capsule {
    pub(crate) start: Vec2,
    pub(crate) step: Vec2,
    pub(crate) radius: f32,
}

impl Capsule {
    fn round(shape: &Shape) -> Self {
        let may_be_slender = shape.area() < 1.2 * shape.reach * shape.reach;
        match may_be_slender
            .then(|| shape.thinnest_box())
            .flatten()
            .filter(|(_, _, half)| half.x > SLENDER * half.y)
        {
            Some((center, axis, half)) => {
                // A sweep counts a face as a little longer than it is.
                let rounding = center.abs().max_element() * 1e-6 + half.x * 3e-5;
                Self { start: center - axis * half.x, step: axis * (2.0 * half.x), radius: half.y + rounding }
            }
            None => Self { start: shape.center, step: Vec2::ZERO, radius: shape.reach },
        }
    }
}

/// What is known of one row.
#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    /// A hash of all in the row that the index goes by, or 0 for no row.
    print: u64,
    capsule: Capsule,
    chains: [Chain; 2],
    names: [DefId; 2],
    chunk: Option<([i32; 2], TerrainId)>,
    is_hazard: bool,
}

#[derive(Debug, Default)]
pub(crate) struct TerrainIndex {
    /// What blocks, or would if it were shut or whole.
    pub(crate) solids: Buckets,
    /// Hazard zones and zones, and for drawing, what is in `solids` in pieces.
    pub(crate) outlines: Buckets,
    /// The rows of hazard zones.
    pub(crate) hazards: BTreeSet<u32>,
    chunks: BTreeSet<([i32; 2], TerrainId)>,
    /// Rows by their names, and doors' also by their zones.
    names: BTreeSet<(DefId, u32)>,
    entries: Vec<Entry>,
    stamps: Vec<u64>,
}

fn print_of(terrain: &TerrainState) -> u64 {
    xxh3_64(bytemuck::bytes_of(&TerrainState { hp: 0.0, flags: TerrainFlags::empty(), ..*terrain })) | 1
}

fn chunk_of(terrain: &TerrainState) -> Option<([i32; 2], TerrainId)> {
    (terrain.kind == TerrainKind::PIECE).then_some((terrain.chunk, terrain.id))
}

/// A box round a part of a capsule, which leaves the last word to the exact tests.
fn padded(start: Vec2, step: Vec2, radius: f32, scale: f32) -> Bounds {
    Bounds::swept(start, step, radius * 1.002 + scale / 256.0)
}

impl TerrainIndex {
    pub(super) fn update(&mut self, rows: &Paged<TerrainState>, scale: f32) {
        for row in (rows.len()..self.entries.len()).rev() {
            self.forget(row, None);
        }
        self.entries.resize(rows.len(), Entry::default());
        self.stamps.resize(rows.stamps().len(), 0);
        let mut stale = Vec::new();
        for (index, stamp) in rows.stamps().iter().enumerate() {
            if std::mem::replace(&mut self.stamps[index], *stamp) != *stamp {
                let page = (index * Paged::<TerrainState>::PAGE..).zip(rows.pages()[index].rows());
                let prints = page.map(|(row, terrain)| (row, print_of(terrain)));
                stale.extend(prints.filter(|(row, print)| self.entries[*row].print != *print));
            }
        }
        // A piece that has moved to another row must leave the index of chunks before it comes back.
        stale.iter().for_each(|(row, _)| self.forget(*row, chunk_of(&rows[*row])));
        stale.into_iter().for_each(|(row, print)| self.learn(row, &rows[row], print, scale));
    }

    /// A piece stays in the index of chunks if it is to be the row's `next` too.
    fn forget(&mut self, row: usize, next: Option<([i32; 2], TerrainId)>) {
        let mut entry = std::mem::take(&mut self.entries[row]);
        self.solids.remove(&mut entry.chains[0]);
        self.outlines.remove(&mut entry.chains[1]);
        match entry.chunk {
            chunk if chunk == next => self.entries[row].chunk = chunk,
            chunk => _ = chunk.map(|chunk| self.chunks.remove(&chunk)),
        }
        for name in entry.names.into_iter().filter(|name| !name.is_null()) {
            self.names.remove(&(name, row as u32));
        }
        if entry.is_hazard {
            self.hazards.remove(&(row as u32));
        }
    }

    fn learn(&mut self, row: usize, terrain: &TerrainState, print: u64, scale: f32) {
        let (shape, kind, mut chains) = (&terrain.shape, terrain.kind, [Chain::default(); 2]);
        let (capsule, outline) =
            (Capsule::round(shape), padded(shape.center, Vec2::ZERO, shape.reach, scale));
        let traits = (terrain.could_block() & BlockFlags::ALL).bits()
            | if terrain.max_hp > 0.0 { BREAKS } else { 0 }
            | if kind == TerrainKind::DOOR { DOOR } else { 0 };
        match kind {
            TerrainKind::MARKER => {}
            TerrainKind::ZONE => self.outlines.insert(&mut chains[1], row, outline, ZONE),
            TerrainKind::HAZARD => self.outlines.insert(&mut chains[1], row, outline, DRAWN),
            _ if capsule.step == Vec2::ZERO => {
                self.solids.insert(&mut chains[0], row, outline, traits | DRAWN)
            }
            _ => {
                self.outlines.insert(&mut chains[1], row, outline, DRAWN);
                let pieces = (capsule.step.length() / (4.0 * capsule.radius)).ceil().clamp(1.0, MOST_PIECES);
                let (step, radius) = (capsule.step / pieces, capsule.radius);
                for piece in 0..pieces as u32 {
                    let bounds = padded(capsule.start + step * piece as f32, step, radius, scale);
                    self.solids.insert(&mut chains[0], row, bounds, traits);
                }
            }
        }
        let (names, is_hazard) = ([terrain.place, terrain.zone], kind == TerrainKind::HAZARD);
        let chunk = chunk_of(terrain);
        self.chunks.extend(chunk.filter(|_| self.entries[row].chunk.is_none()));
        self.names.extend(names.iter().filter(|name| !name.is_null()).map(|name| (*name, row as u32)));
        self.hazards.extend(is_hazard.then_some(row as u32));
        self.entries[row] = Entry { print, capsule, chains, names, chunk, is_hazard };
    }

    /// What holds the shape in a row.
    #[inline(always)]
    pub(crate) fn capsule(&self, row: u32) -> &Capsule {
        &self.entries[row as usize].capsule
    }

    /// A chunk's pieces, in the order of their ids.
    pub(crate) fn chunk(&self, chunk: [i32; 2]) -> impl Iterator<Item = TerrainId> + Clone {
        let ids = (chunk, TerrainId::default())..=(chunk, TerrainId { bits: u64::MAX });
        self.chunks.range(ids).map(|(_, id)| *id)
    }

    /// In order, the rows that have a place for their name or for their zone.
    pub(crate) fn mentions(&self, place: DefId) -> impl Iterator<Item = usize> + Clone {
        self.names.range((place, 0)..=(place, u32::MAX)).map(|(_, row)| *row as usize)
    }

    /// Lists in order at least the rows that are drawn in a view.
    pub(crate) fn drawn_in(&self, view: &Bounds, rows: &mut Vec<u32>) {
        rows.clear();
        for buckets in [&self.solids, &self.outlines] {
            buckets.any(view, DRAWN, |node| {
                rows.push(node.row);
                false
            });
        }
        rows.sort_unstable();
    }
}
