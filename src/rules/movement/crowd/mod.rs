//! The crowd solver: steer, keep apart, give way to bodies, and slide round terrain.
//!
//! An actor's velocity is its last real displacement, moved part of the way to the one that it wants.
//! That inertia is what stops a horde from collapsing into itself. The displacement is a sum of
//! moves and never a difference of positions, which would round away far from the origin.

mod land;
mod list;
mod pairs;
mod separate;
mod steer;
mod touching;

use self::pairs::Pairs;
use crate::rules::lookup::grid::{Grid, Item};

/// The solver's working memory. Nothing in it lasts from one tick to the next.
#[derive(Debug, Default)]
pub(crate) struct Crowd {
    /// Until the sort, in roster order: where each actor would be if it were alone, with how readily it yields.
    /// After it, by place in the grid: the push of one pass, and then the sum of the moves that others have forced.
    slots: Vec<Item>,
    grid: Grid,
    pairs: Pairs,
    /// Those of a run of chasers who are steered one at a time.
    odd: Vec<u32>,
}

impl Crowd {
    pub(crate) fn sort(&mut self) {
        self.grid.build(&self.slots);
    }

    pub(crate) fn find_pairs(&mut self) {
        self.pairs.find(&self.grid);
    }
}
