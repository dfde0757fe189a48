//! A square of 32 by 32 cells of ground, as one class of actor finds it: where it can stand, and step.

use bytemuck::{Pod, Zeroable};
use glam::{IVec2, Vec2, ivec2};
use xxhash_rust::xxh3::xxh3_64;

/// A cell's patch is at `cell >> PATCH_BITS`.
pub(crate) const PATCH_BITS: i32 = 5;
pub(crate) const PATCH_SIDE: i32 = 1 << PATCH_BITS;
pub(crate) const PATCH_CELLS: usize = (PATCH_SIDE * PATCH_SIDE) as usize;

/// The steps to a cell's neighbours: four straight, then four diagonal. The opposite of `n` is `n ^ 1`.
pub(crate) const STEPS: [IVec2; 8] = [
    ivec2(1, 0),
    ivec2(-1, 0),
    ivec2(0, 1),
    ivec2(0, -1),
    ivec2(1, 1),
    ivec2(-1, -1),
    ivec2(1, -1),
    ivec2(-1, 1),
];

/// The weight of plain floor.
pub(crate) const PLAIN: u8 = 8;
/// The costs of a straight and a diagonal step over plain floor. Their ratio is within 2 in a million of √2.
pub(crate) const STRAIGHT: u32 = 408;
pub(crate) const DIAGONAL: u32 = 577;

/// The cost of one of the `STEPS` between cells of two weights.
#[inline(always)]
pub(crate) fn step_cost(step: usize, weights: [u8; 2]) -> u32 {
    let length = if step < 4 { STRAIGHT } else { DIAGONAL };
    length * (u32::from(weights[0]) + u32::from(weights[1])) / (2 * u32::from(PLAIN))
}

/// The one spot of a cell that routes go through.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Node {
    /// A bit for each of the `STEPS` that can be taken.
    pub(crate) links: u8,
    /// What it costs to cross, or 0 if the cell has no spot.
    pub(crate) weight: u8,
    /// From the cell's middle to the spot, in 128ths of a cell. The lowest bit of x says whether it is cut.
    nudge: [i8; 2],
}

impl Node {
    /// `nudge` is in cells.
    pub(crate) fn new(weight: u8, nudge: Vec2, is_cut: bool) -> Self {
        let IVec2 { x, y } = (nudge * 64.0).round().as_ivec2() * 2;
        Self { links: 0, weight, nudge: [x as i8 | i8::from(is_cut), y as i8] }
    }

    #[inline(always)]
    pub(crate) fn is_open(self) -> bool {
        self.weight != 0
    }

    /// Whether terrain reaches into the cell, so that its spot may be hidden from other parts of it.
    #[inline(always)]
    pub(crate) fn is_cut(self) -> bool {
        self.nudge[0] & 1 != 0
    }

    /// Whether it is whole, with its spot in its middle.
    #[inline(always)]
    pub(crate) fn is_regular(self) -> bool {
        self.nudge == [0; 2]
    }

    /// In cells.
    #[inline(always)]
    pub(crate) fn nudge(self) -> Vec2 {
        Vec2::new((self.nudge[0] & !1).into(), self.nudge[1].into()) / 128.0
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Patch {
    nodes: [Node; PATCH_CELLS],
    digest: u64,
    open: u32,
}

impl Patch {
    pub(crate) fn new(nodes: [Node; PATCH_CELLS]) -> Self {
        let open = nodes.iter().filter(|node| node.is_open()).count() as u32;
        Self { digest: xxh3_64(bytemuck::cast_slice(&nodes)), nodes, open }
    }

    /// Where a cell is in its patch.
    #[inline(always)]
    pub(crate) fn index(cell: IVec2) -> usize {
        ((cell.y & (PATCH_SIDE - 1)) * PATCH_SIDE + (cell.x & (PATCH_SIDE - 1))) as usize
    }

    /// The cell that the low bits of an index stand for, from its patch's corner.
    #[inline(always)]
    pub(crate) fn offset(index: usize) -> IVec2 {
        ivec2(index as i32, (index >> PATCH_BITS) as i32) & (PATCH_SIDE - 1)
    }

    #[inline(always)]
    pub(crate) fn nodes(&self) -> &[Node; PATCH_CELLS] {
        &self.nodes
    }

    /// How many of its cells have a spot.
    pub(crate) fn open(&self) -> u32 {
        self.open
    }

    /// The hash of its nodes.
    pub(crate) fn digest(&self) -> u64 {
        self.digest
    }
}

/// A box of patches, by the places of its first and its last.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Window {
    pub(crate) low: IVec2,
    pub(crate) high: IVec2,
}

impl Window {
    pub(crate) fn round([low, high]: [IVec2; 2]) -> Self {
        Self { low: low >> PATCH_BITS, high: high >> PATCH_BITS }
    }

    pub(crate) fn len(&self) -> usize {
        (self.high - self.low + 1).max(IVec2::ZERO).element_product() as usize
    }

    /// Where a patch comes among `places`, if it is one of them.
    #[inline(always)]
    pub(crate) fn number(&self, place: IVec2) -> Option<usize> {
        let (at, size) = (place - self.low, self.high - self.low + 1);
        ((at.x as u32) < size.x as u32 && (at.y as u32) < size.y as u32)
            .then(|| (at.y * size.x + at.x) as usize)
    }

    pub(crate) fn holds(&self, cell: IVec2) -> bool {
        self.number(cell >> PATCH_BITS).is_some()
    }

    /// The cell of it that is nearest to any cell.
    pub(crate) fn nearest(&self, cell: IVec2) -> IVec2 {
        cell.clamp(self.low << PATCH_BITS, (self.high << PATCH_BITS) + (PATCH_SIDE - 1))
    }

    /// In reading order.
    pub(crate) fn places(self) -> impl Iterator<Item = IVec2> {
        (self.low.y..=self.high.y).flat_map(move |y| (self.low.x..=self.high.x).map(move |x| ivec2(x, y)))
    }
}
