//! The parts of a patch that are joined, and how far a search over such parts has got.

use std::collections::{HashSet, VecDeque};

use foldhash::fast::FixedState;
use glam::IVec2;

use crate::base::math::vector::set_bits;
use crate::state::patch::{PATCH_BITS, PATCH_CELLS, Patch, STEPS, Window};
use crate::state::paths::Class;

/// The parts of a patch that are joined within it.
#[derive(Debug)]
pub(super) struct Areas {
    /// For each cell, its part from 1, or 0 if it has no spot.
    pub(super) labels: [u16; PATCH_CELLS],
    /// The cells of other patches that each part links to, from this one's corner. Sorted by part, then patch.
    pub(super) exits: Vec<(u16, IVec2)>,
}

impl Areas {
    pub(super) fn of(patch: &Patch) -> Self {
        let (mut labels, mut exits, mut stack, mut label) = ([0; PATCH_CELLS], Vec::new(), Vec::new(), 0);
        for first in (0..PATCH_CELLS).filter(|index| patch.nodes()[*index].is_open()) {
            if labels[first] == 0 {
                label += 1;
                labels[first] = label;
                stack.push(first);
            }
            while let Some(index) = stack.pop() {
                for step in set_bits(patch.nodes()[index].links.into()) {
                    let other = Patch::offset(index) + STEPS[step];
                    if other >> PATCH_BITS != IVec2::ZERO {
                        exits.push((label, other));
                    } else if std::mem::replace(&mut labels[Patch::index(other)], label) == 0 {
                        stack.push(Patch::index(other));
                    }
                }
            }
        }
        exits.sort_unstable_by_key(|(label, cell)| {
            (*label, (*cell >> PATCH_BITS).to_array(), cell.to_array())
        });
        exits.dedup();
        Self { labels, exits }
    }
}

/// A search for all that is joined to some cells. It goes only as far as it is asked to, and is taken up again.
#[derive(Debug, Default)]
pub(super) struct Spread {
    pub(super) terms: Option<(Class, Window)>,
    pub(super) starts: Vec<IVec2>,
    pub(super) reached: HashSet<(IVec2, u16), FixedState>,
    pub(super) pending: VecDeque<(IVec2, u16)>,
    /// Working memory.
    pub(super) places: Vec<(f32, IVec2)>,
}

impl Spread {
    pub(super) fn forget(&mut self) {
        self.terms = None;
    }

    pub(super) fn reach(&mut self, area: (IVec2, u16)) {
        if area.1 != 0 && self.reached.insert(area) {
            self.pending.push_back(area);
        }
    }
}
