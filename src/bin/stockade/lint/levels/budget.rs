//! A bound on the search of a file's levels, whose work could otherwise grow as the square of the file.

use std::cell::Cell;

/// Enough to walk round a million tiles of rooms. A step is a look at one cell or one box.
const STEPS: usize = 100_000_000;

#[derive(Default)]
pub struct Budget(Cell<usize>);

impl Budget {
    /// The steps that it takes to follow a name to its definition.
    pub const LINK: usize = 16;
    /// The steps that it takes to measure from one edge to another.
    pub const EDGES: usize = 8;

    pub fn spend(&self, steps: usize) {
        self.0.set(self.0.get().saturating_add(steps));
    }

    /// A search may be cut short once this is true, so its answer then means nothing.
    pub fn is_spent(&self) -> bool {
        self.0.get() > STEPS
    }

    /// Spends some steps, and says whether to go on.
    pub fn allows(&self, steps: usize) -> bool {
        self.spend(steps);
        !self.is_spent()
    }
}
