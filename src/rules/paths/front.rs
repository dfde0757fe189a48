//! How the way on from a cell follows from its neighbours that are nearer the target.
//!
//! Costs are those of steps to eight neighbours, and so have only eight directions. The way that actors take comes
//! from a second measure, the time at which a smooth front would arrive (the fast marching method).

use bytemuck::cast;
use glam::{IVec2, Vec2, vec2};
use wide::{f32x4, i32x4};

use super::flow::{Flow, Flows, Marks};
use crate::base::math::vector::{each, lesser};
use crate::state::patch::{DIAGONAL, PLAIN, STEPS, STRAIGHT};

/// The number among the `STEPS` of one along x, y or both, by whether each part is negative.
#[inline(always)]
fn steps_by(west: bool, north: bool) -> [usize; 3] {
    [usize::from(west), 2 + usize::from(north), 4 + usize::from(west) + 2 * usize::from(west != north)]
}

/// A cell that is being settled, and its neighbours. A set of those has a bit for each of the `STEPS`.
pub(super) struct Neighbourhood {
    own: Flow,
    links: u32,
    /// The straight ones and the diagonal.
    fours: [Flows; 2],
}

impl Neighbourhood {
    #[inline(always)]
    pub(super) fn new(cells: &[Flow], own: Flow, links: u8, [a, b, c, d, e, f, g, h]: [usize; 8]) -> Self {
        Self {
            own,
            links: links.into(),
            fours: [
                Flows::of(each([a, b, c, d], |index| cells[index])),
                Flows::of(each([e, f, g, h], |index| cells[index])),
            ],
        }
    }

    #[inline(always)]
    fn those(&self, test: impl Fn(&Flows) -> i32x4) -> u32 {
        test(&self.fours[0]).to_bitmask() | test(&self.fours[1]).to_bitmask() << 4
    }

    #[inline(always)]
    pub(super) fn marked(&self, marks: Marks) -> u32 {
        self.those(|four| four.marked(marks))
    }

    /// Those that it links to and is a cheaper way to, and the cost of each by way of it, as `step_cost` has that.
    #[inline(always)]
    pub(super) fn cheaper(&self) -> (u32, [u32; 8]) {
        let by = |four: &Flows, length: u32| {
            let step: i32x4 =
                ((four.weight() + i32::from(self.own.weight)) * length as i32) >> (2 * PLAIN).ilog2();
            let (cost, top) = (step + self.own.cost as i32, i32x4::splat(i32::MIN));
            // The costs have no sign, and a sum that wraps round is no way at all.
            let is_lower = (cost ^ top).simd_lt(four.cost ^ top)
                & (cost ^ top).simd_gt(i32x4::splat(self.own.cost as i32) ^ top);
            (is_lower.to_bitmask(), cost)
        };
        let (straight, diagonal) = (by(&self.fours[0], STRAIGHT), by(&self.fours[1], DIAGONAL));
        ((straight.0 | diagonal.0 << 4) & self.links, cast([straight.1, diagonal.1]))
    }

    /// The front's time here, and the unit vector back along its path, unless no straight step leads back.
    #[inline(always)]
    fn front(&self) -> Option<(f32, Vec2)> {
        let (straight, bits) = (&self.fours[0], i32x4::from([1, 2, 4, 8]));
        let leads = (i32x4::splat(self.links as i32) & bits).simd_eq(bits)
            & straight.owner().simd_eq(i32x4::splat(self.own.owner.into()));
        let [east, west, south, north] =
            cast::<_, f32x4>(leads).select(straight.time, f32x4::INFINITY).to_array();
        let (x, y, stride) =
            (lesser(east, west), lesser(south, north), f32::from(self.own.weight.max(1)) / f32::from(PLAIN));
        let first = lesser(x, y);
        if first == f32::INFINITY {
            return None;
        }
        let lag = lesser((x - y).abs(), stride);
        let time = first + 0.5 * (lag + (2.0 * stride * stride - lag * lag).sqrt());
        let rises = (f32x4::splat(time) - f32x4::from([x, y, x, y])).fast_max(f32x4::ZERO) / stride;
        let backwards = f32x4::from([west, north, 0.0, 0.0]).simd_lt(f32x4::from([east, south, 0.0, 0.0]));
        let [x, y, ..] = (rises ^ (backwards & f32x4::splat(-0.0))).to_array();
        Some((time, vec2(x, y)))
    }

    /// Whether an actor in any part of the cell can keep to a way whose main step is `ahead`, and meet no corner.
    #[inline(always)]
    fn is_roomy(&self, ahead: usize, irregular: u32) -> bool {
        let [sides, corners] =
            [[[2, 3], [4, 6]], [[2, 3], [7, 5]], [[0, 1], [4, 7]], [[0, 1], [6, 5]]][ahead % 4];
        let heavier = self.those(|four| four.weight().simd_gt(i32x4::splat(self.own.weight.into())));
        let hard = !self.links | heavier | irregular;
        let meets = |hand: usize| (self.links >> sides[hand]) & (hard >> corners[hand]);
        (meets(0) | meets(1) | irregular >> ahead) & 1 == 0 && !self.own.is(Marks::IRREGULAR)
    }

    /// It mixes the sight of the two neighbours that the line to the source passes between.
    #[inline(always)]
    fn sight(&self, to_source: impl FnOnce() -> Option<IVec2>) -> Option<u8> {
        let sight = |four: &Flows| four.sight() & four.owner().simd_eq(i32x4::splat(self.own.owner.into()));
        let seeing = self.those(|four| sight(four).simd_gt(i32x4::ZERO)) & self.links;
        if seeing == 0 || self.own.weight != PLAIN || self.own.is(Marks::IRREGULAR) {
            return None;
        }
        let (offset, sights): (_, [i32; 8]) =
            (to_source()?, cast([sight(&self.fours[0]), sight(&self.fours[1])]));
        let ([along_x, along_y, diagonal], size) = (steps_by(offset.x < 0, offset.y < 0), offset.abs());
        let of = |step: usize| (sights[step % 8] * (seeing >> step & 1) as i32) as f32;
        let (straight, slanted) = (of(if size.x >= size.y { along_x } else { along_y }), of(diagonal));
        let share = size.min_element() as f32 / size.max_element().max(1) as f32;
        Some((straight + (slanted - straight) * share + 0.5) as u8)
    }

    /// The cell with its time, sight and aim.
    #[inline(always)]
    pub(super) fn settled(&self, to_source: impl FnOnce() -> Option<IVec2>) -> Flow {
        let (mut own, mut step, irregular) =
            (self.own, self.own.aim[0] as usize, self.marked(Marks::IRREGULAR));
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
        own.sight = self.sight(to_source).unwrap_or(0);
        if let Some((time, way)) = self.front() {
            let [along_x, along_y, _] = steps_by(way.x < 0.0, way.y < 0.0);
            (own.time, step) = (time, if way.x.abs() >= way.y.abs() { along_x } else { along_y });
            if self.is_roomy(step, irregular) {
                let [x, y, ..] = (f32x4::from([way.x, way.y, 0.0, 0.0]) * 126.0).fast_trunc_int().to_array();
                return Flow { aim: [x as i8, y as i8], marks: own.marks | Marks::DRIFTS, ..own };
            }
        } else {
            own.time = self.fours[step / 4].time.as_array()[step % 4]
                + 1.5 * f32::from(own.weight) / f32::from(PLAIN);
        }
        own.marks.set(Marks::AWKWARD, own.is(Marks::IRREGULAR) | (irregular >> step & 1 != 0));
        Flow { aim: [STEPS[step].x as i8, STEPS[step].y as i8], ..own }
    }
}
