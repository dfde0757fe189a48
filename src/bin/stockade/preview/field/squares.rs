//! A field, read once in each square of a grid over its level.

use glam::{IVec2, ivec2};
use serde::Serialize;
use stockade::{FlowKind, FlowSample, Vec2, World};

use super::subject::Traveller;
use crate::cells::Cells;
use crate::preview::plan::Plan;
use crate::report::Result;

/// In a level of more cells than this, a square is several of them.
const MOST_SQUARES: i64 = 90_000;

/// What a point is to a traveller.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Way {
    Reached,
    CutOff,
    /// No tile is there that stops it, and yet it does not fit.
    NoRoom,
    BeyondReach,
    Blocked,
}

impl Way {
    pub fn words(self) -> &'static str {
        ["reached", "cut off", "no room", "beyond path_reach", "blocked"][self as usize]
    }
}

#[derive(Clone, Copy)]
pub struct Reading {
    pub at: Vec2,
    pub way: Way,
    /// Of the way to a target, if it has one.
    pub cost: Option<f32>,
    /// Zero where nobody goes, or goes no further.
    pub direction: Vec2,
}

pub struct Squares {
    pub cells: Cells,
    /// How many cells there are along the side of each.
    pub stride: i32,
    /// Columns and rows.
    pub size: IVec2,
    /// Row after row, from the least y.
    pub readings: Vec<Reading>,
}

/// Reads the field that leads to `targets`, at each of which the world has an actor.
pub struct Reader<'a> {
    pub world: &'a World,
    pub plan: &'a Plan<'a>,
    pub traveller: &'a Traveller,
    pub targets: &'a [Vec2],
}

impl Reader<'_> {
    /// The squares, and the readings at some more points. It is one call, as the library builds a field for each.
    pub fn read(&self, more: impl Iterator<Item = Vec2>) -> Result<(Squares, Vec<Reading>)> {
        let cells = Cells::of(self.world.def(), self.plan.level);
        let size_at = |stride: i32| (cells.count + stride - 1) / stride;
        let is_few =
            |stride: &i32| i64::from(size_at(*stride).x) * i64::from(size_at(*stride).y) <= MOST_SQUARES;
        let stride = (1..).find(is_few).expect("one square covers any level");
        let size = size_at(stride);
        let corners = (0..size.y).flat_map(|y| (0..size.x).map(move |x| cells.first + ivec2(x, y) * stride));
        let points: Vec<Vec2> = corners.map(|corner| self.spot(&cells, corner, stride)).chain(more).collect();

        let (Traveller { radius, flags, .. }, mut samples) = (self.traveller, Vec::new());
        self.world.read_flow(&points, u32::MAX, *radius, *flags, |sample| samples.push(sample))?;
        let readings = points.iter().zip(&samples).map(|(at, sample)| self.reading(&cells, *at, sample));
        let mut readings = readings.collect::<Result<Vec<Reading>>>()?;
        let more = readings.split_off(size.element_product() as usize);
        Ok((Squares { cells, stride, size, readings }, more))
    }

    fn is_blocked(&self, at: Vec2) -> bool {
        self.plan.tile(self.plan.cell_at(at)).is_some_and(|(_, tile)| self.traveller.is_stopped_by(tile))
    }

    /// Where a square is read: in its middle cell, or one near that if a wall is there.
    fn spot(&self, cells: &Cells, corner: IVec2, stride: i32) -> Vec2 {
        const STEPS: [i32; 5] = [0, -1, 1, -2, 2];
        let last = (corner + stride).min(cells.first + cells.count) - 1;
        let middle = corner + (last - corner) / 2;
        let near = STEPS.into_iter().flat_map(|y| STEPS.map(|x| middle + ivec2(x, y)));
        let mut spots = near.filter(|cell| cell.clamp(corner, last) == *cell).map(|cell| cells.middle(cell));
        spots.find(|at| !self.is_blocked(*at)).unwrap_or(cells.middle(middle))
    }

    fn reading(&self, cells: &Cells, at: Vec2, sample: &FlowSample) -> Result<Reading> {
        let apart = |other: &Vec2| f64::from((*other - at).abs().max_element()) / cells.side;
        let way = match sample.kind {
            _ if self.is_blocked(at) => Way::Blocked,
            FlowKind::NONE if self.targets.iter().any(|to| apart(to) > cells.reach.into()) => {
                Way::BeyondReach
            }
            FlowKind::NONE => Way::NoRoom,
            // A field also leads out of a gap that is too narrow, which would look like a way through it.
            _ if apart(&self.nearest_free(at)?) > 0.5 => Way::NoRoom,
            FlowKind::CUT_OFF => Way::CutOff,
            _ => Way::Reached,
        };
        let direction = if matches!(way, Way::Reached | Way::CutOff) { sample.direction } else { Vec2::ZERO };
        Ok(Reading { at, way, cost: (way == Way::Reached).then_some(sample.cost), direction })
    }

    fn nearest_free(&self, mut at: Vec2) -> Result<Vec2> {
        self.world.nearest_free(&[at], self.traveller.radius, self.traveller.flags, |found| at = found)?;
        Ok(at)
    }
}

impl Squares {
    pub fn side(&self) -> f64 {
        self.cells.side * f64::from(self.stride)
    }

    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[Reading]> {
        self.readings.chunks(self.size.x as usize)
    }

    pub fn count(&self, way: Way) -> usize {
        self.readings.iter().filter(|reading| reading.way == way).count()
    }
}
