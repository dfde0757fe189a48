//! The cells that a world finds paths on in a level.

use glam::{DVec2, IVec2};
use stockade::{Level, Vec2, WorldDef};

use crate::preview::plan;

/// What a `path_reach` of 0 stands for.
const USUAL_REACH: u32 = 512;

/// Square cells that begin where the level's tiles do.
#[derive(Clone, Copy)]
pub struct Cells {
    origin: DVec2,
    pub side: f64,
    /// The first of those that the level reaches into, and how many columns and rows they are.
    pub first: IVec2,
    pub count: IVec2,
    /// How many cells from a target paths go.
    pub reach: u32,
}

impl Cells {
    pub fn of(world: &WorldDef, level: &Level) -> Self {
        let side = if world.path_cell > 0.0 { world.path_cell } else { level.def.tile_size.min_element() };
        let reach = if world.path_reach > 0 { world.path_reach } else { USUAL_REACH };
        let (origin, side) = (level.def.origin.as_dvec2(), f64::from(side));
        let extent = plan::extent(level).unwrap_or([level.def.origin; 2]);
        let [low, high] = extent.map(|corner| (corner.as_dvec2() - origin) / side);
        // An edge that lies on a line of the grid may have been rounded to either side of it.
        let (first, end) = ((low + 0.01).floor().as_ivec2(), (high - 0.01).ceil().as_ivec2());
        Self { origin, side, first, count: (end - first).max(IVec2::ONE), reach }
    }

    /// The corner of a cell that has the least x and y.
    pub fn corner(&self, cell: IVec2) -> DVec2 {
        self.origin + cell.as_dvec2() * self.side
    }

    pub fn middle(&self, cell: IVec2) -> Vec2 {
        (self.corner(cell) + self.side / 2.0).as_vec2()
    }
}
