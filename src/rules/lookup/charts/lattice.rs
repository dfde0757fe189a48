//! The cells that paths are found on.

use glam::{IVec2, Vec2};
use wide::{f32x4, i32x4};

use crate::model::rows::Bounds;
use crate::rules::lookup::tiles::Frame;
use crate::state::State;
use crate::state::patch::Node;
use crate::state::paths::{Class, Manner};

const USUAL_REACH: i32 = 512;

/// Square cells that begin where the tiles do.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Lattice {
    frame: Frame,
    pub(crate) side: f32,
    /// Whether its cells are the tiles.
    pub(super) is_aligned: bool,
    /// How many cells from a target paths go.
    pub(crate) reach: i32,
}

impl Lattice {
    pub(crate) fn of(state: &State) -> Self {
        let (tile, settings) = (Frame::tile_size(state), &state.settings);
        let side = if settings.path_cell > 0.0 { settings.path_cell } else { tile.min_element() };
        let reach = if settings.path_reach > 0 { settings.path_reach as i32 } else { USUAL_REACH };
        Self {
            frame: Frame::sized(state, Vec2::splat(side)),
            side,
            is_aligned: tile == Vec2::splat(side),
            reach,
        }
    }

    #[inline(always)]
    pub(crate) fn cell(&self, point: Vec2) -> IVec2 {
        self.frame.cell(point)
    }

    #[inline(always)]
    pub(crate) fn cell_of_each(&self, points: [f32x4; 2]) -> [i32x4; 2] {
        self.frame.cell_of_each(points)
    }

    #[inline(always)]
    pub(crate) fn middle_of_each(&self, cells: [i32x4; 2]) -> [f32x4; 2] {
        self.frame.center_of_each(cells)
    }

    pub(crate) fn cells(&self, bounds: &Bounds) -> [IVec2; 2] {
        self.frame.cells(bounds)
    }

    #[inline(always)]
    pub(crate) fn middle(&self, cell: IVec2) -> Vec2 {
        self.frame.center_of(cell)
    }

    pub(crate) fn spot(&self, cell: IVec2, node: Node) -> Vec2 {
        self.middle(cell) + node.nudge() * self.side
    }

    #[inline(always)]
    pub(crate) fn class(&self, radius: f32, manner: Manner) -> Class {
        Class::new(radius / self.side, manner)
    }
}
