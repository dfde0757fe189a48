//! A square of 64 by 64 tiles, with a plane of bits for everything that a tile can do.

use bytemuck::{Pod, Zeroable};
use glam::{IVec2, ivec2};
use once_cell::sync::OnceCell;

use crate::base::{DefId, DefKind};

pub(crate) const CHUNK_SIDE: usize = 64;

/// What a tile does: the bits of `BlockFlags`, and these.
pub(crate) const BREAKS: u32 = 16;
pub(crate) const HURTS: u32 = 32;
pub(crate) const DRAGS: u32 = 64;
/// It blocks walkers, flyers or both.
pub(crate) const BARS: u32 = 128;
const PLANES: usize = 8;

/// One row of a chunk. A kind is its definition's index plus one, or 0 for none.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub(crate) struct TileRow {
    pub(crate) first: IVec2,
    pub(crate) kinds: [u16; CHUNK_SIDE],
}

/// The damage that a tile has taken.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub(crate) struct Wound {
    pub(crate) cell: IVec2,
    pub(crate) damage: f64,
}

/// The order of cells, and of chunks: by row, then by column.
pub(crate) fn reading_order(cell: IVec2) -> (i32, i32) {
    (cell.y, cell.x)
}

#[derive(Clone, Debug)]
pub(crate) struct Chunk {
    pub(crate) rows: [TileRow; CHUNK_SIDE],
    /// In reading order.
    pub(crate) wounds: Vec<Wound>,
    /// For each trait and each row, a bit for each tile that has it. They follow from `rows` and the content.
    pub(super) planes: [[u64; CHUNK_SIDE]; PLANES],
    /// At least the traits of its tiles.
    pub(super) traits: u32,
    /// The hash of its rows and wounds. An edit forgets it.
    pub(crate) digest: OnceCell<u64>,
}

impl Chunk {
    pub(super) fn empty(place: IVec2) -> Self {
        let row = |y: usize| TileRow { first: (place << 6) + ivec2(0, y as i32), kinds: [0; CHUNK_SIDE] };
        let (wounds, digest) = Default::default();
        Self { rows: std::array::from_fn(row), wounds, planes: [[0; CHUNK_SIDE]; PLANES], traits: 0, digest }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.rows.iter().all(|row| row.kinds == [0; CHUNK_SIDE])
    }

    /// For each row, a bit for each tile that has one trait.
    #[inline(always)]
    pub(crate) fn plane(&self, one: u32) -> &[u64; CHUNK_SIDE] {
        &self.planes[one.trailing_zeros() as usize % PLANES]
    }

    /// A bit for each tile of a row that has any of some traits, of which there is at least one. Only the row's
    /// low bits count.
    #[inline(always)]
    pub(super) fn bits(&self, mut traits: u32, y: i32) -> u64 {
        let mut bits = 0;
        loop {
            bits |= self.plane(traits)[y as usize % CHUNK_SIDE];
            traits &= traits - 1;
            if traits == 0 {
                return bits;
            }
        }
    }

    #[inline]
    pub(crate) fn kind(&self, cell: IVec2) -> DefId {
        let kind = self.rows[cell.y as usize % CHUNK_SIDE].kinds[cell.x as usize % CHUNK_SIDE];
        kind.checked_sub(1).map(|index| DefId::new(DefKind::TILE, index.into())).unwrap_or_default()
    }

    pub(super) fn wound(&self, cell: IVec2) -> Result<usize, usize> {
        self.wounds.binary_search_by_key(&reading_order(cell), |wound| reading_order(wound.cell))
    }

    pub(super) fn mark(&mut self, y: usize, columns: u64, traits: u32) {
        self.traits |= traits;
        for (index, plane) in self.planes.iter_mut().enumerate() {
            plane[y] = if traits >> index & 1 == 1 { plane[y] | columns } else { plane[y] & !columns };
        }
    }

    pub(super) fn mark_all(&mut self, traits: &[u8]) {
        for (y, TileRow { kinds, .. }) in self.rows.into_iter().enumerate() {
            let mut x = 0;
            for run in kinds.chunk_by(|a, b| a == b) {
                self.mark(y, columns(x, x + run.len() as i32 - 1), traits[usize::from(run[0])].into());
                x += run.len() as i32;
            }
        }
    }
}

/// The bits from one column to another of the same chunk.
#[inline(always)]
pub(crate) fn columns(first: i32, last: i32) -> u64 {
    (u64::MAX << (first & 63)) & (u64::MAX >> (63 - (last & 63)))
}
