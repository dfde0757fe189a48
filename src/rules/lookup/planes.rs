//! Asks one thing of the tiles under a whole horde, four actors at a time.

use glam::{IVec2, ivec2};
use wide::i32x4;

use crate::state::TileMap;
use crate::state::chunk::{CHUNK_SIDE, columns};

type Plane = [u64; CHUNK_SIDE];

static EMPTY: Plane = [0; CHUNK_SIDE];

/// One trait's planes, with those of the last 8 by 8 chunks at hand.
pub(crate) struct Planes<'a> {
    map: &'a TileMap,
    one: u32,
    known: [(IVec2, &'a Plane); 64],
}

impl<'a> Planes<'a> {
    pub(crate) fn new(map: &'a TileMap, one: u32) -> Self {
        Self { map, one, known: [(IVec2::MAX, &EMPTY); 64] }
    }

    #[inline(always)]
    fn under(&mut self, x: i32, y: i32) -> &'a Plane {
        let place = ivec2(x >> 6, y >> 6);
        let known = &mut self.known[((place.y & 7) * 8 + (place.x & 7)) as usize];
        if known.0 != place {
            *known = (place, self.map.chunk(place).map_or(&EMPTY, |chunk| chunk.plane(self.one)));
        }
        known.1
    }

    /// The lanes whose cells have the trait.
    #[inline(always)]
    pub(crate) fn at(&mut self, cells: [i32x4; 2]) -> u32 {
        let (x, y, mut lanes) = (cells[0].to_array(), cells[1].to_array(), 0);
        for lane in 0..4 {
            let row = self.under(x[lane], y[lane])[y[lane] as usize % 64];
            lanes |= ((row >> (x[lane] & 63)) as u32 & 1) << lane;
        }
        lanes
    }

    /// The lanes whose boxes have a cell with the trait.
    #[inline(always)]
    pub(crate) fn within(&mut self, low: [i32x4; 2], high: [i32x4; 2]) -> u32 {
        // Most boxes are in one chunk, and no more than three rows high.
        let straddles: i32x4 = ((low[0] ^ high[0]) | (low[1] ^ high[1])) >> 6;
        let is_easy =
            (straddles.simd_eq(i32x4::ZERO) & (high[1] - low[1]).simd_lt(i32x4::splat(3))).to_bitmask();
        let ([left, top], [right, bottom], mut lanes) =
            ([low[0].to_array(), low[1].to_array()], [high[0].to_array(), high[1].to_array()], 0);
        for lane in 0..4 {
            let (left, top, right, bottom) = (left[lane], top[lane], right[lane], bottom[lane]);
            let has = if is_easy >> lane & 1 == 1 {
                let plane = self.under(left, top);
                let row = |y: i32| plane[y as usize % 64];
                (row(top) | row((top + 1).min(bottom)) | row(bottom)) & columns(left, right) != 0
            } else {
                self.anywhere([ivec2(left, top), ivec2(right, bottom)])
            };
            lanes |= u32::from(has) << lane;
        }
        lanes
    }

    #[inline(never)]
    fn anywhere(&self, cells: [IVec2; 2]) -> bool {
        self.map.any(cells, self.one, |_| true)
    }
}
