//! A list of pairs of places, added to eight lanes at a time with no branch on which lanes count.

use fearless_simd::{Simd, SimdBase, u32x8};

/// A pair's first place is kept in this many bits, as an offset from its stretch's base. The rest hold any place.
const OFFSET_BITS: u32 = 12;
const _: () = assert!(crate::base::limits::MAX_ROWS < 1 << (32 - OFFSET_BITS));

/// For each mask of eight lanes: those that are set, in order, as the second places of pairs.
#[repr(align(32))]
struct Packed([[u32; 8]; 256]);

static PACKED: Packed = {
    let (mut table, mut bit) = ([[0; 8]; 256], 0);
    while bit < 8 * 256 {
        let (mask, lane) = (bit / 8, bit % 8);
        if mask >> lane & 1 == 1 {
            table[mask][(mask & ((1 << lane) - 1)).count_ones() as usize] = (lane as u32) << OFFSET_BITS;
        }
        bit += 1;
    }
    Packed(table)
};

/// Two places in a grid.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
pub(super) struct Pair(u32);

impl Pair {
    #[inline(always)]
    pub(super) fn new(offset: usize, second: usize) -> Self {
        Self(offset as u32 + ((second as u32) << OFFSET_BITS))
    }

    #[inline(always)]
    pub(super) fn places(self, base: usize) -> [usize; 2] {
        [base + self.0 as usize % (1 << OFFSET_BITS), (self.0 >> OFFSET_BITS) as usize]
    }

    /// Writes this pair once for each lane of a mask, with the lane added to its second place, and says how
    /// many that is. It fills eight slots all the same.
    #[inline(always)]
    pub(super) fn spread<S: Simd>(self, simd: S, mask: u8, out: &mut [Self]) -> usize {
        let pairs = u32x8::from_slice(simd, &PACKED.0[usize::from(mask)]) + self.0;
        pairs.store_slice(bytemuck::cast_slice_mut(&mut out[..8]));
        mask.count_ones() as usize
    }
}

/// It is in stretches, each of whole fours, whose first places are all a little way past a base.
#[derive(Debug, Default)]
pub(super) struct List {
    /// It only grows, and what lies past `count` is junk.
    pairs: Vec<Pair>,
    pub(super) count: usize,
    /// The base of each stretch that is closed, and where it ends.
    closed: Vec<[usize; 2]>,
    base: usize,
    /// A place that touches nothing, to fill up the fours with.
    spare: usize,
    /// Working memory of the search that fills it: a bit for each place that has a long way to look.
    pub(super) crowded: Vec<u32>,
}

impl List {
    pub(super) fn clear(&mut self, spare: usize) {
        self.closed.clear();
        (self.count, self.base, self.spare) = (0, 0, spare);
    }

    /// Makes space for `more` pairs whose first places are from `first` to `last`. Gives their base, the count so far
    /// and all the slots.
    #[inline(always)]
    pub(super) fn open(&mut self, [first, last]: [usize; 2], more: usize) -> (usize, usize, &mut [Pair]) {
        if first < self.base || last >= self.base + (1 << OFFSET_BITS) {
            self.close();
            self.base = first;
        }
        if self.pairs.len() < self.count + more {
            self.grow(self.count + more);
        }
        (self.base, self.count, &mut self.pairs)
    }

    #[cold]
    fn grow(&mut self, needed: usize) {
        let length = needed + needed / 8;
        self.pairs.reserve_exact(length - self.pairs.len());
        self.pairs.resize(length, Pair(0));
    }

    #[inline(never)]
    pub(super) fn close(&mut self) {
        let end = self.count.next_multiple_of(4);
        if self.pairs.len() < end {
            self.grow(end);
        }
        self.pairs[self.count..end].fill(Pair::new(0, self.spare));
        self.closed.push([self.base, end]);
        self.count = end;
    }

    /// Each stretch's base, and its pairs.
    #[inline(always)]
    pub(super) fn stretches(&self) -> impl Iterator<Item = (usize, &[[Pair; 4]])> {
        let mut start = 0;
        self.closed.iter().map(move |&[base, end]| {
            (base, self.pairs[std::mem::replace(&mut start, end)..end].as_chunks().0)
        })
    }
}
