//! A list of pairs of places, added to eight lanes at a time with no branch on which lanes count.

use bytemuck::{Pod, cast_slice_mut};
use fearless_simd::prelude::*;
use fearless_simd::u32x8;

/// For each mask of eight lanes: those that are set, in order, in the upper halves of words.
#[repr(align(32))]
struct Packed([[u32; 8]; 256]);

static PACKED: Packed = {
    let (mut table, mut bit) = ([[0; 8]; 256], 0);
    while bit < 8 * 256 {
        let (mask, lane) = (bit / 8, bit % 8);
        if mask >> lane & 1 == 1 {
            table[mask][(mask & ((1 << lane) - 1)).count_ones() as usize] = (lane as u32) << 16;
        }
        bit += 1;
    }
    Packed(table)
};

/// Two places in a grid.
pub(super) trait Pair: Pod {
    fn new(first: usize, second: usize) -> Self;

    fn places(&self) -> [usize; 2];

    /// Writes this pair eight times, with the two halves of a word of `steps` added to its places.
    fn write<S: Simd>(self, steps: u32x8<S>, out: &mut [Self]);

    /// Writes this pair once for each lane of a mask, with the lane added to its second place, or to `BOTH`. It says how
    /// many that is, and fills eight slots all the same.
    #[inline(always)]
    fn spread<S: Simd, const BOTH: bool>(self, simd: S, mask: u8, out: &mut [Self]) -> usize {
        let steps = u32x8::from_slice(simd, &PACKED.0[usize::from(mask)]);
        self.write(if BOTH { steps | steps >> 16 } else { steps }, &mut out[..8]);
        u32::from(mask).count_ones() as usize
    }
}

/// For a crowd whose places fit in 16 bits.
#[repr(C, align(4))]
#[derive(Clone, Copy, Debug, Pod, bytemuck::Zeroable)]
pub(super) struct Short([u16; 2]);

impl Pair for Short {
    #[inline(always)]
    fn new(first: usize, second: usize) -> Self {
        bytemuck::cast(first as u32 + ((second as u32) << 16))
    }

    #[inline(always)]
    fn places(&self) -> [usize; 2] {
        [self.0[0].into(), self.0[1].into()]
    }

    #[inline(always)]
    fn write<S: Simd>(self, steps: u32x8<S>, out: &mut [Self]) {
        (steps + bytemuck::cast::<_, u32>(self)).store_slice(cast_slice_mut(out));
    }
}

impl Pair for [u32; 2] {
    #[inline(always)]
    fn new(first: usize, second: usize) -> Self {
        [first as u32, second as u32]
    }

    #[inline(always)]
    fn places(&self) -> [usize; 2] {
        [self[0] as usize, self[1] as usize]
    }

    #[inline(always)]
    fn write<S: Simd>(self, steps: u32x8<S>, out: &mut [Self]) {
        let (low, high) = ((steps & 0xffff) + self[0]).interleave((steps >> 16) + self[1]);
        low.combine(high).store_slice(cast_slice_mut(out));
    }
}

#[derive(Debug)]
pub(super) struct List<P> {
    /// It only grows, and what lies past `count` is junk.
    pairs: Vec<P>,
    pub(super) count: usize,
}

impl<P> Default for List<P> {
    fn default() -> Self {
        Self { pairs: Vec::new(), count: 0 }
    }
}

impl<P: Pair> List<P> {
    /// Makes space for more pairs, and gives the count so far and all the slots.
    #[inline(always)]
    pub(super) fn open(&mut self, more: usize) -> (usize, &mut [P]) {
        if self.pairs.len() < self.count + more {
            self.grow(self.count + more);
        }
        (self.count, &mut self.pairs)
    }

    #[cold]
    fn grow(&mut self, needed: usize) {
        let length = needed + needed / 16;
        self.pairs.reserve_exact(length - self.pairs.len());
        self.pairs.resize(length, P::zeroed());
    }

    /// Fills up the last four with pairs that have a place that touches nothing.
    pub(super) fn close(&mut self, spare: usize) {
        let (count, pairs) = self.open(4);
        pairs[count..count.next_multiple_of(4)].fill(P::new(0, spare));
        self.count = count.next_multiple_of(4);
    }

    #[inline(always)]
    pub(super) fn fours(&self) -> &[[P; 4]] {
        self.pairs[..self.count].as_chunks().0
    }
}

/// One of the lists is empty.
#[derive(Debug, Default)]
pub(super) struct Pairs {
    pub(super) short: List<Short>,
    pub(super) long: List<[u32; 2]>,
    /// Working memory of the search: a bit for each place that has a long way to look.
    pub(super) crowded: Vec<u32>,
}
