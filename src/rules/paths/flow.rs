//! What a field knows of one cell.

use bitflags::bitflags;
use bytemuck::{Pod, Zeroable};
use glam::{IVec2, Vec2, ivec2, vec2};

use crate::state::patch::Node;

bitflags! {
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub(super) struct Marks: u8 {
        /// All else about it is final.
        const SETTLED = 1;
        /// Its `aim` is a direction, and not a step.
        const DRIFTS = 2;
        /// The way ends here.
        const END = 4;
        /// It has no route to any target, and leads to the spot that is nearest to one.
        const CUT_OFF = 8;
        /// As its node is.
        const CUT = 16;
        const IRREGULAR = 32;
        /// A search for the nearest spot has been here, or it is within the horizon of a field that leads away.
        const SEEN = 64;
        /// Terrain may be between an actor here and the spot that its step leads to.
        const AWKWARD = 128;
    }
}

/// The `step` of a cell that a search began in.
pub(super) const NO_STEP: u8 = 8;
pub(super) const IN_FULL_SIGHT: u8 = 255;

/// It is four words, so that four neighbours load as four vectors.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(super) struct Flow {
    pub(super) cost: u32,
    /// In cells of plain floor. It is infinite until the cell is settled.
    pub(super) time: f32,
    /// The source that it leads to.
    pub(super) owner: u16,
    /// The way on: a direction or a step. Until it is settled, the first place holds the number of a step.
    pub(super) aim: [i8; 2],
    /// How much of the straight way to its source is over open, plain floor.
    pub(super) sight: u8,
    pub(super) marks: Marks,
    pub(super) links: u8,
    pub(super) weight: u8,
}

impl Flow {
    /// Stands in for a cell that has no way.
    pub(super) const NOWHERE: Self = Self {
        cost: 0,
        time: 0.0,
        owner: 0,
        aim: [0; 2],
        sight: 0,
        marks: Marks::AWKWARD,
        links: 0,
        weight: 0,
    };

    #[inline(always)]
    pub(super) fn unseen(node: &Node) -> Self {
        let marks = Marks::from_bits_retain(
            u8::from(node.is_cut()) * Marks::CUT.bits()
                + u8::from(!node.is_regular()) * Marks::IRREGULAR.bits(),
        );
        let Node { links, weight, .. } = *node;
        Self {
            cost: u32::MAX,
            time: f32::INFINITY,
            owner: 0,
            aim: [NO_STEP as i8, 0],
            sight: 0,
            marks,
            links,
            weight,
        }
    }

    #[inline(always)]
    pub(super) fn is(&self, any_of: Marks) -> bool {
        self.marks.intersects(any_of)
    }

    /// Whether the straight way to its source is clear.
    #[inline(always)]
    pub(super) fn is_in_sight(&self) -> bool {
        self.sight >= 250
    }

    /// The step to the cell that it leads to, unless it drifts or ends.
    #[inline(always)]
    pub(super) fn step(&self) -> Option<IVec2> {
        (!self.is(Marks::DRIFTS | Marks::END)).then(|| ivec2(self.aim[0].into(), self.aim[1].into()))
    }

    /// The way on, of any length, from a point that is `offset` cells from its middle. It is not for one that is awkward.
    #[inline(always)]
    pub(super) fn way(&self, offset: Vec2) -> Vec2 {
        if self.is(Marks::DRIFTS) { self.aim() } else { self.aim() - offset }
    }

    #[inline(always)]
    pub(super) fn aim(&self) -> Vec2 {
        vec2(self.aim[0].into(), self.aim[1].into())
    }
}
