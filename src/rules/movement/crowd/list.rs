//! A list of pairs of places, added to four lanes at a time with no branch on which lanes count.

use crate::base::math::vector::each;

/// For each mask of four lanes: those that are set, in order, in the second halves of four pairs.
#[repr(align(32))]
struct Packed([[u64; 4]; 16]);

static PACKED: Packed = {
    let (mut table, mut bit) = ([[0; 4]; 16], 0);
    while bit < 64 {
        let (mask, lane) = (bit / 4, bit % 4);
        if mask >> lane & 1 == 1 {
            table[mask][(mask & ((1 << lane) - 1)).count_ones() as usize] = (lane as u64) << 32;
        }
        bit += 1;
    }
    Packed(table)
};

/// Two places in a grid.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pair(u64);

impl Pair {
    #[inline(always)]
    pub(super) fn new(first: usize, second: usize) -> Self {
        Self(first as u64 | (second as u64) << 32)
    }

    #[inline(always)]
    pub(super) fn first(self) -> usize {
        self.0 as u32 as usize
    }

    #[inline(always)]
    pub(super) fn second(self) -> usize {
        (self.0 >> 32) as usize
    }

    /// Writes this pair once for each lane of a mask, with the lane added to its second place, and says how
    /// many that is. It fills four slots all the same.
    #[inline(always)]
    pub(super) fn spread(self, mask: u32, out: &mut [Self]) -> usize {
        let lanes = PACKED.0[mask as usize % 16];
        out[..4].copy_from_slice(&each(lanes, |lane| Self(self.0 + lane)));
        // Each digit is the count of the bits in its own number.
        (0x4332_3221_3221_2110_u64 >> (mask % 16 * 4)) as usize & 7
    }
}
