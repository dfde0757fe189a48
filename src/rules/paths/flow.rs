//! What a field knows of one cell.

use bitflags::bitflags;
use bytemuck::{Pod, Zeroable, cast};
use glam::{IVec2, Vec2, ivec2, vec2};
use wide::{f32x4, i32x4};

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
/// With this much, the straight way counts as clear.
pub(super) const IN_SIGHT: u8 = 250;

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

    /// Makes it lead on by a step to a settled cell. It is stored whole, since it will soon be loaded so.
    #[inline(always)]
    pub(super) fn lead_to(&mut self, other: &Self, step: usize, cost: u32) {
        let [.., bytes]: [u32; 4] = cast(*self);
        let (halves, marks) = (u32::from(other.owner) | (step as u32) << 16, other.marks & Marks::CUT_OFF);
        let words = i32x4::from(cast::<_, [i32; 4]>([
            cost,
            f32::INFINITY.to_bits(),
            halves,
            bytes | u32::from(marks.bits()) << 8,
        ]));
        *bytemuck::cast_mut(self) = words;
    }

    /// Whether the straight way to its source is clear.
    #[inline(always)]
    pub(super) fn is_in_sight(&self) -> bool {
        self.sight >= IN_SIGHT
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

/// Four flows, by their words. Each test gives a mask of lanes.
#[derive(Clone, Copy)]
pub(super) struct Flows {
    pub(super) cost: i32x4,
    pub(super) time: f32x4,
    /// The owner, then the aim.
    halves: i32x4,
    /// Sight, marks, links and weight, from the lowest byte.
    bytes: i32x4,
}

impl Flows {
    #[inline(always)]
    pub(super) fn of(flows: [Flow; 4]) -> Self {
        let [cost, time, halves, bytes] = f32x4::transpose(cast(flows));
        Self { cost: cast(cost), time, halves: cast(halves), bytes: cast(bytes) }
    }

    #[inline(always)]
    pub(super) fn owner(&self) -> i32x4 {
        self.halves & i32x4::splat(0xffff)
    }

    #[inline(always)]
    pub(super) fn aim(&self) -> [f32x4; 2] {
        let [x, y]: [i32x4; 2] = [(self.halves << 8) >> 24, self.halves >> 24];
        [x.round_float(), y.round_float()]
    }

    #[inline(always)]
    pub(super) fn sight(&self) -> i32x4 {
        self.bytes & i32x4::splat(0xff)
    }

    #[inline(always)]
    pub(super) fn marked(&self, any_of: Marks) -> i32x4 {
        (self.bytes & i32x4::splat(i32::from(any_of.bits()) << 8)).simd_gt(i32x4::ZERO)
    }

    #[inline(always)]
    pub(super) fn weight(&self) -> i32x4 {
        (self.bytes >> 24) & i32x4::splat(0xff)
    }
}
