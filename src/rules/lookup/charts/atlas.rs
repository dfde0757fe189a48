//! Keeps each class's patches, and marks those that a change of terrain has spoilt.

use std::collections::HashMap;
use std::sync::Arc;

use foldhash::fast::FixedState;
use glam::IVec2;

use super::areas::{Areas, Spread};
use super::changes::Seen;
use super::lattice::Lattice;
use super::search::Search;
use crate::rules::lookup::tiles::Frame;
use crate::state::State;
use crate::state::patch::{PATCH_BITS, PATCH_SIDE, Patch, Window};
use crate::state::paths::Class;

/// A patch that nothing has asked for is let go after this many seconds, or up to twice that.
const KEPT_FOR: f32 = 30.0;
/// A spot keeps this many radii from terrain, where there is room.
pub(super) const COMFORT: f32 = 1.25;

#[derive(Debug)]
pub(super) struct Entry {
    pub(super) patch: Arc<Patch>,
    /// The box of its cells that must be surveyed again.
    pub(super) stale: Option<[IVec2; 2]>,
    pub(super) areas: Option<Arc<Areas>>,
    pub(super) is_used: bool,
}

#[derive(Debug, Default)]
pub(super) struct Chart {
    pub(super) class: Class,
    pub(super) entries: HashMap<IVec2, Entry, FixedState>,
    /// The last patch that was surveyed, which the next shares if it is the same.
    pub(super) last: Option<Arc<Patch>>,
}

#[derive(Debug, Default)]
pub(crate) struct Atlas {
    pub(super) seen: Seen,
    pub(super) charts: Vec<Chart>,
    /// The tick at which unused patches last went.
    tidied_at: u64,
    pub(super) spread: Spread,
    pub(super) search: Search,
}

/// How many cells from a change of terrain a node may change.
fn influence(size: u32, tile_in_cells: f32) -> i32 {
    // The way out of a wall is looked for up to four tiles on.
    let digging = if tile_in_cells == 1.0 { 0.0 } else { 5.0 * tile_in_cells };
    (size as f32 / 8.0 * COMFORT + digging) as i32 + 3
}

pub(super) fn cells_of(place: IVec2) -> [IVec2; 2] {
    [place << PATCH_BITS, (place << PATCH_BITS) + (PATCH_SIDE - 1)]
}

impl Chart {
    fn spoil(&mut self, [low, high]: [IVec2; 2]) {
        let mark = |place: IVec2, entry: &mut Entry| {
            let [first, last] = cells_of(place);
            let [known_low, known_high] = entry.stale.unwrap_or([low, high]);
            entry.stale = Some([low.min(known_low).max(first), high.max(known_high).min(last)]);
        };
        let window = Window::round([low, high]);
        if (window.high - window.low).max_element() > 8 {
            let inside = self.entries.iter_mut().filter(|(place, _)| window.number(**place).is_some());
            return inside.for_each(|(place, entry)| mark(*place, entry));
        }
        window.places().for_each(|place| _ = self.entries.get_mut(&place).map(|entry| mark(place, entry)));
    }
}

impl Atlas {
    pub(super) fn sync(&mut self, state: &State) {
        let Self { seen, charts, spread, .. } = self;
        let mut known = None;
        let is_new = seen.update(state, &mut |bounds| {
            let (lattice, tile) =
                *known.get_or_insert_with(|| (Lattice::of(state), Frame::tile_size(state).max_element()));
            let [low, high] = lattice.cells(&bounds);
            for chart in charts.iter_mut() {
                let reach = influence(chart.class.size, tile / lattice.side);
                chart.spoil([low - reach, high + reach]);
            }
        });
        if is_new {
            charts.clear();
        }
        if is_new || known.is_some() {
            spread.forget();
        }
        if state.now().abs_diff(self.tidied_at) > state.ticks(KEPT_FOR) {
            self.tidied_at = state.now();
            charts.retain_mut(|chart| {
                chart.entries.retain(|_, entry| std::mem::take(&mut entry.is_used));
                !chart.entries.is_empty()
            });
        }
    }

    /// False if nothing in the world can be in an actor's way, or slow or hurt it.
    pub(crate) fn has_terrain(&self) -> bool {
        self.seen.bounds.is_some()
    }
}
