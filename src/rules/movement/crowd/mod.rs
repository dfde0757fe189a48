//! The crowd solver: steer, keep apart, give way to bodies, and slide round terrain.
//!
//! An actor's velocity is its last real displacement, moved part of the way to the one that it wants.
//! That inertia is what stops a horde from collapsing into itself. The displacement is a sum of
//! moves and never a difference of positions, which would round away far from the origin.
//!
//! Each rank of a crowd that has stalled would lean on the one in front, and crush the first. So an actor that is slow
//! and squeezed has a strain, and wants that share less of its velocity.

mod fours;
mod land;
mod list;
mod pairs;
mod quarry;
mod separate;
mod steer;
mod steps;
mod touching;

use self::list::Pairs;
use self::steer::Steerer;
use self::steps::Steps;
use crate::rules::lookup::Lookup;
use crate::rules::lookup::grid::{Grid, Item};
use crate::rules::paths::guide::Guide;
use crate::state::State;

/// The solver's working memory. Nothing in it lasts from one tick to the next. Its slots and its grid are on loan from
/// the lookup while the crowd moves.
#[derive(Debug, Default)]
pub(crate) struct Crowd {
    /// Until the sort, in roster order: where each actor would be if it were alone, with how readily it yields.
    /// After it, by place in the grid: the sum of the pushes on each, and then its `Shove`.
    slots: Vec<Item>,
    grid: Grid,
    pairs: Pairs,
    steerer: Steerer,
    /// How many of this tick's steps it has taken.
    steps: u32,
    long_tick: Steps,
}

impl Crowd {
    pub(crate) fn steer(&mut self, state: &mut State, lookup: &mut Lookup, guide: &mut Guide) {
        let count = lookup.roster.crowd.len();
        if state.crowd_steps() > 1 {
            self.long_tick.prepare(state, lookup);
        }
        std::mem::swap(&mut self.slots, &mut lookup.items);
        // Separation needs a spare slot.
        self.slots.resize((count + 1).next_multiple_of(4), Item::ZERO);
        self.steerer.steer(state, lookup, guide, &mut self.slots);
        self.slots.truncate(count);
        self.steps = 0;
    }

    /// Begins a step.
    pub(crate) fn sort(&mut self, state: &mut State, lookup: &mut Lookup) {
        if self.steps > 0 {
            std::mem::swap(&mut self.slots, &mut lookup.items);
        }
        if state.crowd_steps() > 1 {
            self.long_tick.begin(state, lookup, self.steps, &mut self.slots);
        }
        lookup.swap_grid(&mut self.grid);
        self.grid.build_square(&self.slots);
    }

    /// Whether it has moved, and has more of this tick's steps to take.
    pub(crate) fn is_midway(&self, state: &State, lookup: &Lookup) -> bool {
        self.steps < state.crowd_steps() && !lookup.roster.crowd.is_empty()
    }

    pub(crate) fn find_pairs(&mut self) {
        pairs::find(&self.grid, &mut self.pairs);
    }
}
