//! What steering knows of paths in this tick, and what it notes for the stage that follows it.

use glam::{IVec2, Vec2};
use wide::i32x4;

use super::floods::Floods;
use super::flow::Flow;
use super::plans::Planner;
use crate::rules::lookup::Lookup;
use crate::rules::lookup::charts::lattice::Lattice;
use crate::state::State;
use crate::state::paths::{Errand, Trip};

/// Those who followed one field in this tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Following {
    pub(super) count: u32,
    /// The box of their cells.
    pub(super) cells: [IVec2; 2],
}

impl Following {
    pub(super) const NONE: Self = Self { count: 0, cells: [IVec2::MAX, IVec2::MIN] };

    #[inline(always)]
    pub(super) fn add(&mut self, cell: IVec2) {
        (self.count, self.cells) = (self.count + 1, [self.cells[0].min(cell), self.cells[1].max(cell)]);
    }
}

/// An actor that found no field for its errand.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ask {
    pub(super) errand: Errand,
    pub(super) row: u32,
    /// The target that is nearest in a straight line.
    pub(super) target: Vec2,
    /// Whether a field would be of no use to it, as it would be among that field's targets or outside it.
    pub(super) is_alone: bool,
}

/// The flows of this many fours of chasers are fetched before any is used, so that the waits for memory overlap.
pub(super) const BATCH: usize = 32;

#[derive(Debug)]
pub(super) struct Batch {
    pub(super) cells: [[i32x4; 2]; BATCH],
    pub(super) indices: [[usize; 4]; BATCH],
    pub(super) flows: [[Flow; 4]; BATCH],
}

impl Default for Batch {
    fn default() -> Self {
        Self { cells: Default::default(), indices: Default::default(), flows: [[Flow::NOWHERE; 4]; BATCH] }
    }
}

/// Apart from the floods, which are a cache, nothing in it lasts from one tick to the next.
#[derive(Debug, Default)]
pub(crate) struct Guide {
    /// Whether the world has paths, and terrain for them to go round.
    pub(crate) is_on: bool,
    pub(super) lattice: Lattice,
    pub(super) floods: Floods,
    /// By field.
    pub(super) followings: Vec<Following>,
    pub(super) asks: Vec<Ask>,
    /// By row: whether an actor who has paths got no help from them, and must feel its way round terrain.
    adrift: Vec<bool>,
    pub(super) batch: Box<Batch>,
    pub(super) planner: Planner,
    pub(super) trips: Vec<Trip>,
    /// Indices into `trips`, each with its actor's ask.
    pub(super) waiting: Vec<(u32, Ask)>,
    pub(super) points: Vec<Vec2>,
}

impl Guide {
    pub(crate) fn begin(&mut self, state: &State, lookup: &Lookup) {
        self.is_on =
            state.has_paths() && (!state.paths.fields.is_empty() || lookup.atlas(state).has_terrain());
        self.asks.clear();
        self.followings.clear();
        self.floods.bind(state);
        if self.is_on {
            self.lattice = Lattice::of(state);
            self.followings.resize(state.paths.fields.len(), Following::NONE);
            self.adrift.clear();
            self.adrift.resize(state.actors.len(), false);
        }
    }

    pub(super) fn set_adrift(&mut self, row: usize) {
        self.adrift.get_mut(row).into_iter().for_each(|is_adrift| *is_adrift = true);
    }

    /// Whether paths chose the way of the actor in a row.
    #[inline]
    pub(crate) fn leads(&self, state: &State, row: usize) -> bool {
        self.is_on && state.has_paths_for(state.actors.rows[row].flags) && !self.adrift[row]
    }
}
