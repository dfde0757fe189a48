//! What a field knows of one cell, and how the way on from it follows from the cells that are nearer the target.
//!
//! Costs are those of steps to eight neighbours, and so have only eight directions. The way that actors take comes
//! from a second measure, the time at which a smooth front would arrive (the fast marching method).

use bitflags::bitflags;
use glam::{IVec2, Vec2, ivec2, vec2};

use crate::base::math::vector::lesser;
use crate::state::patch::{Node, PLAIN, STEPS, STRAIGHT};

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

#[derive(Clone, Copy, Debug)]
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

/// The number among the `STEPS` of one along x, y or both, by whether each part is negative.
#[inline(always)]
fn steps_by(west: bool, north: bool) -> [usize; 3] {
    [usize::from(west), 2 + usize::from(north), 4 + usize::from(west) + 2 * usize::from(west != north)]
}

/// A cell that is being settled, and its neighbours.
pub(super) struct Neighbourhood<'a> {
    pub(super) cells: &'a [Flow],
    pub(super) own: Flow,
    pub(super) links: u8,
    pub(super) others: [usize; 8],
}

impl Neighbourhood<'_> {
    #[inline(always)]
    fn at(&self, step: usize) -> &Flow {
        &self.cells[self.others[step % 8]]
    }

    /// Whether a step can be taken, and stays with the same source.
    #[inline(always)]
    fn leads(&self, step: usize) -> bool {
        (self.links >> step & 1 != 0) & (self.at(step).owner == self.own.owner)
    }

    #[inline(always)]
    fn time(&self, step: usize) -> f32 {
        if self.leads(step) { self.at(step).time } else { f32::INFINITY }
    }

    /// The front's time here, and the unit vector back along its path, unless no straight step leads back.
    #[inline(always)]
    fn front(&self) -> Option<(f32, Vec2)> {
        let [east, west, south, north] = [self.time(0), self.time(1), self.time(2), self.time(3)];
        let (x, y, stride) =
            (lesser(east, west), lesser(south, north), f32::from(self.own.weight) / f32::from(PLAIN));
        let first = lesser(x, y);
        if first == f32::INFINITY {
            return None;
        }
        let lag = lesser((x - y).abs(), stride);
        let rise = 0.5 * (lag + (2.0 * stride * stride - lag * lag).sqrt());
        let (more, less) = (rise / stride, (rise - lag) / stride);
        let size = if x <= y { vec2(more, less) } else { vec2(less, more) };
        Some((
            first + rise,
            size * vec2(if west < east { -1.0 } else { 1.0 }, if north < south { -1.0 } else { 1.0 }),
        ))
    }

    /// Whether an actor in any part of the cell can keep to a way whose main step is `ahead`, and meet no corner.
    #[inline(always)]
    fn is_roomy(&self, ahead: usize) -> bool {
        let [sides, corners] =
            [[[2, 3], [4, 6]], [[2, 3], [7, 5]], [[0, 1], [4, 7]], [[0, 1], [6, 5]]][ahead % 4];
        let is_easy = |step: usize| {
            let other = self.at(step);
            (self.links >> step & 1 != 0) & (other.weight <= self.own.weight) & !other.is(Marks::IRREGULAR)
        };
        let is_safe = |hand: usize| is_easy(corners[hand]) | (self.links >> sides[hand] & 1 == 0);
        is_safe(0) & is_safe(1) & !(self.own.is(Marks::IRREGULAR) | self.at(ahead).is(Marks::IRREGULAR))
    }

    /// It mixes the sight of the two neighbours that the line to the source passes between.
    #[inline(always)]
    fn sight(&self, to_source: IVec2) -> u8 {
        let ([along_x, along_y, diagonal], size) =
            (steps_by(to_source.x < 0, to_source.y < 0), to_source.abs());
        let of = |step: usize| f32::from(if self.leads(step) { self.at(step).sight } else { 0 });
        let (straight, slanted) = (of(if size.x >= size.y { along_x } else { along_y }), of(diagonal));
        if straight + slanted == 0.0 || self.own.weight != PLAIN || self.own.is(Marks::IRREGULAR) {
            return 0;
        }
        let share = size.min_element() as f32 / size.max_element().max(1) as f32;
        (straight + (slanted - straight) * share + 0.5) as u8
    }

    /// The cell with its time, sight and aim.
    #[inline(always)]
    pub(super) fn settled(&self, to_source: impl FnOnce() -> Option<IVec2>) -> Flow {
        let (mut own, mut step) = (self.own, self.own.aim[0] as usize);
        own.marks |= Marks::SETTLED;
        own.marks.set(Marks::AWKWARD, own.is(Marks::IRREGULAR));
        if step >= STEPS.len() {
            return Flow {
                time: own.cost as f32 / STRAIGHT as f32,
                marks: own.marks | Marks::END,
                aim: [0; 2],
                ..own
            };
        }
        own.sight = to_source().map_or(0, |offset| self.sight(offset));
        if let Some((time, way)) = self.front() {
            let [along_x, along_y, _] = steps_by(way.x < 0.0, way.y < 0.0);
            (own.time, step) = (time, if way.x.abs() >= way.y.abs() { along_x } else { along_y });
            if self.is_roomy(step) {
                let aim = [(way.x * 127.0) as i8, (way.y * 127.0) as i8];
                return Flow { aim, marks: own.marks | Marks::DRIFTS, ..own };
            }
        } else {
            own.time = self.at(step).time + 1.5 * f32::from(own.weight) / f32::from(PLAIN);
        }
        own.marks.set(Marks::AWKWARD, own.is(Marks::IRREGULAR) | self.at(step).is(Marks::IRREGULAR));
        Flow { aim: [STEPS[step].x as i8, STEPS[step].y as i8], ..own }
    }
}
