//! The tile map: chunks that are found by their places, and shared until they are edited.

use std::collections::HashMap;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use foldhash::fast::FixedState;
use glam::{DVec2, IVec2, Vec2, ivec2};
use once_cell::sync::OnceCell;

use super::chunk::{BARS, BREAKS, CHUNK_SIDE, Chunk, DRAGS, HURTS, TileRow, Wound, columns, reading_order};
use crate::base::DefId;
use crate::model::catalog::Catalog;
use crate::model::defs::{BlockFlags, TileDef};

fn traits_of(def: &TileDef) -> u8 {
    let bit = |holds: bool, bit: u32| if holds { bit } else { 0 };
    let bars = bit(def.blocks.intersects(BlockFlags::WALKERS | BlockFlags::FLYERS), BARS);
    let floor = bit(def.dps > 0.0, HURTS) | bit(def.speed != 1.0, DRAGS);
    (def.blocks.bits() | bit(def.hp > 0.0, BREAKS) | floor | bars) as u8
}

/// The level that is loaded, and its grid. All zero before the first is, which stands for the default grid.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Tiling {
    /// The corner of the tile (0, 0), from where the world's origin first was.
    pub(crate) corner: DVec2,
    pub(crate) tile_size: Vec2,
    pub(crate) level: DefId,
    pub(crate) reserved: u32,
}

#[derive(Clone, Debug, Default)]
struct Chunks {
    by_place: HashMap<u64, Arc<Chunk>, FixedState>,
    /// In reading order.
    places: Vec<IVec2>,
    /// The traits of no tile, and then of each kind.
    kinds: Vec<u8>,
    /// At least the traits of its tiles.
    traits: u32,
    digest: OnceCell<u64>,
}

/// A copy shares all with its original, until one of them is edited.
#[derive(Clone, Debug, Default)]
pub(crate) struct TileMap(Arc<Chunks>);

impl TileMap {
    /// False if no tile has any of some traits.
    #[inline(always)]
    pub(crate) fn may_have(&self, traits: u32) -> bool {
        self.0.traits & traits != 0
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// The hash of its chunks' hashes. An edit forgets it.
    pub(crate) fn digest(&self) -> &OnceCell<u64> {
        &self.0.digest
    }

    /// The places of its chunks, in reading order. A cell's chunk is at `cell >> 6`.
    pub(crate) fn places(&self) -> &[IVec2] {
        &self.0.places
    }

    #[inline(always)]
    pub(crate) fn chunk(&self, place: IVec2) -> Option<&Arc<Chunk>> {
        self.0.by_place.get(&bytemuck::cast(place))
    }

    pub(crate) fn chunks(&self) -> impl Iterator<Item = &Chunk> + Clone {
        self.places().iter().filter_map(|place| self.chunk(*place)).map(Arc::as_ref)
    }

    #[inline]
    pub(crate) fn kind(&self, cell: IVec2) -> DefId {
        self.chunk(cell >> 6).map(|chunk| chunk.kind(cell)).unwrap_or_default()
    }

    #[inline(always)]
    pub(crate) fn has(&self, cell: IVec2, traits: u32) -> bool {
        self.chunk(cell >> 6).is_some_and(|chunk| chunk.bits(traits, cell.y) >> (cell.x & 63) & 1 != 0)
    }

    pub(crate) fn damage(&self, cell: IVec2) -> f64 {
        self.chunk(cell >> 6)
            .and_then(|chunk| Some(chunk.wounds[chunk.wound(cell).ok()?].damage))
            .unwrap_or(0.0)
    }

    /// Whether `found` holds for any tile in a box that has one of some traits. It asks in an order that is
    /// the same on every device.
    #[inline(always)]
    pub(crate) fn any(
        &self,
        [low, high]: [IVec2; 2],
        traits: u32,
        mut found: impl FnMut(IVec2) -> bool,
    ) -> bool {
        let (first, last): (IVec2, IVec2) = (low >> 6, high >> 6);
        let mut in_chunk = |place: IVec2| {
            let Some(chunk) = self.chunk(place).filter(|chunk| chunk.traits & traits != 0) else {
                return false;
            };
            let corner: IVec2 = place << 6;
            let (low, high) = (low.max(corner), high.min(corner + 63));
            let wanted = columns(low.x, high.x);
            for y in low.y..high.y + 1 {
                let mut bits = chunk.bits(traits, y) & wanted;
                while bits != 0 {
                    if found(ivec2(corner.x + bits.trailing_zeros() as i32, y)) {
                        return true;
                    }
                    bits &= bits - 1;
                }
            }
            false
        };
        let count = i64::from(last.x - first.x + 1) * i64::from(last.y - first.y + 1);
        let (mut listed, mut place) = (self.places().iter(), first);
        loop {
            // A box with more places than there are chunks goes by the chunks.
            let next = if count > self.places().len().max(4) as i64 {
                listed.find(|place| place.cmpge(first).all() && place.cmple(last).all()).copied()
            } else {
                let after = if place.x < last.x { place + IVec2::X } else { ivec2(first.x, place.y + 1) };
                (place.y <= last.y).then(|| std::mem::replace(&mut place, after))
            };
            match next {
                Some(place) if in_chunk(place) => return true,
                Some(_) => {}
                None => return false,
            }
        }
    }

    /// A chunk to change, which is added if there is none.
    fn edit(chunks: &mut Chunks, place: IVec2) -> &mut Chunk {
        chunks.digest.take();
        let chunk = chunks.by_place.entry(bytemuck::cast(place)).or_insert_with(|| {
            let index = chunks.places.partition_point(|other| reading_order(*other) < reading_order(place));
            chunks.places.insert(index, place);
            Arc::new(Chunk::empty(place))
        });
        let chunk = Arc::make_mut(chunk);
        chunk.digest.take();
        chunk
    }

    /// Sets a box of cells to a kind that it has learnt, or to null, and heals them.
    pub(crate) fn fill(&mut self, [low, high]: [IVec2; 2], kind: DefId) {
        let chunks = Arc::make_mut(&mut self.0);
        let kind = if kind.is_null() { 0 } else { kind.index() + 1 };
        let traits = chunks.kinds.get(kind).copied().unwrap_or(0).into();
        chunks.traits |= traits;
        for place in places_between(low, high) {
            if kind == 0 && !chunks.by_place.contains_key(&bytemuck::cast(place)) {
                continue;
            }
            let (chunk, corner): (_, IVec2) = (Self::edit(chunks, place), place << 6);
            let (first, last) = (low.max(corner) - corner, high.min(corner + 63) - corner);
            for y in first.y as usize..=last.y as usize {
                chunk.rows[y].kinds[first.x as usize..=last.x as usize].fill(kind as u16);
                chunk.mark(y, columns(first.x, last.x), traits);
            }
            chunk.wounds.retain(|wound| wound.cell.cmplt(low).any() || wound.cell.cmpgt(high).any());
            // An empty chunk is never kept, so the same tiles have the same hash however they came about.
            if kind == 0 && chunk.rows[first.y as usize].kinds == [0; CHUNK_SIDE] && chunk.is_empty() {
                chunks.by_place.remove(&bytemuck::cast(place));
                chunks.places.retain(|other| *other != place);
            }
        }
    }

    /// Sets the damage that a tile has taken.
    pub(crate) fn wound(&mut self, cell: IVec2, damage: f64) {
        let chunk = Self::edit(Arc::make_mut(&mut self.0), cell >> 6);
        match chunk.wound(cell) {
            Ok(index) => chunk.wounds[index].damage = damage,
            Err(index) => chunk.wounds.insert(index, Wound { cell, damage }),
        }
    }

    /// An empty map that knows a catalog's kinds of tile.
    pub(crate) fn new(catalog: &Catalog) -> Self {
        Self(Arc::new(Chunks { kinds: kinds_of(catalog).collect(), ..Chunks::default() }))
    }

    /// Whether each kind does here what a catalog says, and there are no others.
    pub(crate) fn knows(&self, catalog: &Catalog) -> bool {
        kinds_of(catalog).skip(1).eq(self.0.kinds.iter().skip(1).copied())
    }

    /// Takes up a catalog's kinds of tile, which are at least those that it knew.
    pub(crate) fn learn(&mut self, catalog: &Catalog) {
        if self.knows(catalog) {
            return;
        }
        let chunks = Arc::make_mut(&mut self.0);
        let old = std::mem::replace(&mut chunks.kinds, kinds_of(catalog).collect());
        if !chunks.kinds.starts_with(&old) {
            for chunk in chunks.by_place.values_mut().map(Arc::make_mut) {
                chunk.mark_all(&chunks.kinds);
                chunks.traits |= chunk.traits;
            }
        }
    }

    /// Adds a chunk that comes after all that it has, and whose kinds it knows. It shares the one that `similar`
    /// has there, if that is the same.
    pub(crate) fn push(&mut self, rows: [TileRow; CHUNK_SIDE], wounds: Vec<Wound>, similar: &Self) {
        let (chunks, place) = (Arc::make_mut(&mut self.0), rows[0].first >> 6);
        let same = |chunk: &&Arc<Chunk>| {
            similar.0.kinds == chunks.kinds && chunk.rows == rows && chunk.wounds == wounds
        };
        let chunk = similar.chunk(place).filter(same).cloned().unwrap_or_else(|| {
            let mut chunk = Chunk { rows, wounds, ..Chunk::empty(place) };
            chunk.mark_all(&chunks.kinds);
            Arc::new(chunk)
        });
        chunks.traits |= chunk.traits;
        chunks.digest.take();
        chunks.places.push(place);
        chunks.by_place.insert(bytemuck::cast(place), chunk);
    }
}

fn kinds_of(catalog: &Catalog) -> impl Iterator<Item = u8> {
    [0].into_iter().chain(catalog.tables.tiles.iter().map(traits_of))
}

/// The places of the chunks that a box of cells reaches, in reading order.
pub(crate) fn places_between(low: IVec2, high: IVec2) -> impl Iterator<Item = IVec2> {
    (low.y >> 6..=high.y >> 6).flat_map(move |y| (low.x >> 6..=high.x >> 6).map(move |x| ivec2(x, y)))
}
