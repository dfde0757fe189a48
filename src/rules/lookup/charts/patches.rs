//! Reads the atlas. A patch is surveyed when it is first asked for, and again where it is spoilt.

use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::areas::Areas;
use super::atlas::{Atlas, Chart, Entry, cells_of};
use super::ground::Ground;
use super::survey::survey;
use crate::base::limits::MAX_PATH_REACH;
use crate::model::rows::Bounds;
use crate::state::patch::{Node, PATCH_BITS, PATCH_CELLS, Patch, Window};
use crate::state::paths::Class;

/// The cells of free ground that a window leaves round all that it holds.
const MARGIN: i32 = 2;

impl Chart {
    fn entry(&mut self, ground: &Ground, place: IVec2) -> &mut Entry {
        let entry = self.entries.entry(place).or_insert_with(|| {
            let mut nodes = [Node::default(); PATCH_CELLS];
            survey(ground, cells_of(place), &mut nodes);
            self.last.take_if(|last| *last.nodes() != nodes);
            let patch = Arc::clone(self.last.get_or_insert_with(|| Arc::new(Patch::new(nodes))));
            Entry { patch, stale: None, areas: None, is_used: true }
        });
        if let Some(cells) = entry.stale.take() {
            let mut nodes = *entry.patch.nodes();
            survey(ground, cells, &mut nodes);
            if nodes != *entry.patch.nodes() {
                (entry.patch, entry.areas) = (Arc::new(Patch::new(nodes)), None);
            }
        }
        entry.is_used = true;
        entry
    }
}

impl Atlas {
    fn chart(&mut self, class: Class) -> &mut Chart {
        let index = self.charts.iter().position(|chart| chart.class == class).unwrap_or_else(|| {
            self.charts.push(Chart { class, ..Chart::default() });
            self.charts.len() - 1
        });
        &mut self.charts[index]
    }

    pub(crate) fn patch(&mut self, ground: &Ground, place: IVec2) -> &Arc<Patch> {
        &self.chart(ground.class).entry(ground, place).patch
    }

    pub(crate) fn node(&mut self, ground: &Ground, cell: IVec2) -> Node {
        self.patch(ground, cell >> PATCH_BITS).nodes()[Patch::index(cell)]
    }

    pub(super) fn areas(&mut self, ground: &Ground, place: IVec2) -> Arc<Areas> {
        let entry = self.chart(ground.class).entry(ground, place);
        Arc::clone(entry.areas.get_or_insert_with(|| Arc::new(Areas::of(&entry.patch))))
    }

    /// The patches that routes between two boxes of cells may use: those round both and round the terrain, as far
    /// as they are in the arena and within reach of the `targets`. Of targets that are further apart than the
    /// reach, it keeps to a box of that size by the `others`.
    pub(crate) fn window(&self, ground: &Ground, targets: [IVec2; 2], others: [IVec2; 2]) -> Window {
        let (lattice, margin) = (&ground.lattice, MARGIN + ground.corner_rings());
        let limit = Bounds::around(Vec2::ZERO, Vec2::splat(2.0 * ground.state.scale().max_coordinate()));
        let clip = |it: Bounds| Bounds {
            min: it.min.clamp(limit.min, limit.max),
            max: it.max.clamp(limit.min, limit.max),
        };
        let terrain = self.seen.bounds.map_or(targets, |bounds| lattice.cells(&clip(bounds)));
        let mut low = terrain[0].min(targets[0]).min(others[0]) - margin;
        let mut high = terrain[1].max(targets[1]).max(others[1]) + margin;
        if let Some(arena) = ground.state.arena() {
            let [first, last] = lattice.cells(&arena.bounds());
            (low, high) = (low.clamp(first, last), high.clamp(first, last));
        }
        let half = ((targets[1] - targets[0] + 1) / 2).min(IVec2::splat(lattice.reach / 2));
        let middle = (others[0] + (others[1] - others[0]) / 2).min(targets[1] - half).max(targets[0] + half);
        let reach = (half + lattice.reach + 1).min(IVec2::splat(MAX_PATH_REACH as i32));
        Window::round([low, high].map(|corner| corner.clamp(middle - reach, middle + reach)))
    }
}
