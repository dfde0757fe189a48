//! Which cells are joined to which, found a patch at a time.

use glam::{IVec2, Vec2};

use super::atlas::Atlas;
use super::ground::Ground;
use crate::model::rows::Bounds;
use crate::rules::lookup::tiles::gap;
use crate::state::patch::{PATCH_BITS, PATCH_SIDE, Patch, Window};

impl Atlas {
    fn area(&mut self, ground: &Ground, cell: IVec2) -> (IVec2, u16) {
        (cell >> PATCH_BITS, self.areas(ground, cell >> PATCH_BITS).labels[Patch::index(cell)])
    }

    /// Chooses the cells that `is_joined` and `nearest_spot` ask about.
    pub(crate) fn spread_from(&mut self, ground: &Ground, window: Window, starts: &[IVec2]) {
        if self.spread.terms == Some((ground.class, window)) && self.spread.starts == starts {
            return;
        }
        self.spread.terms = Some((ground.class, window));
        starts.clone_into(&mut self.spread.starts);
        self.spread.reached.clear();
        self.spread.pending.clear();
        for cell in starts.iter().filter(|cell| window.holds(**cell)) {
            let area = self.area(ground, *cell);
            self.spread.reach(area);
        }
    }

    pub(crate) fn is_joined(&mut self, ground: &Ground, cell: IVec2) -> bool {
        let Some((_, window)) = self.spread.terms.filter(|(_, window)| window.holds(cell)) else {
            return false;
        };
        let wanted = self.area(ground, cell);
        while wanted.1 != 0 && !self.spread.reached.contains(&wanted) {
            let Some((place, label)) = self.spread.pending.pop_front() else { return false };
            let own = self.areas(ground, place);
            let exits = &own.exits[own.exits.partition_point(|exit| exit.0 < label)..];
            let exits = &exits[..exits.partition_point(|exit| exit.0 == label)];
            for side in exits.chunk_by(|a, b| a.1 >> PATCH_BITS == b.1 >> PATCH_BITS) {
                let beside = place + (side[0].1 >> PATCH_BITS);
                let Some(theirs) = window.number(beside).map(|_| self.areas(ground, beside)) else {
                    continue;
                };
                let label_of = |exit: &(u16, IVec2)| theirs.labels[Patch::index(exit.1)];
                for run in side.chunk_by(|a, b| label_of(a) == label_of(b)) {
                    self.spread.reach((beside, label_of(&run[0])));
                }
            }
        }
        wanted.1 != 0
    }

    /// The cell of a window whose spot is nearest to a point, of all or of those that are joined, and that spot.
    pub(crate) fn nearest_spot(
        &mut self,
        ground: &Ground,
        window: Window,
        point: Vec2,
        must_join: bool,
    ) -> Option<(IVec2, Vec2)> {
        let (lattice, mut places) = (&ground.lattice, std::mem::take(&mut self.spread.places));
        let distance = |place: IVec2| {
            let min = lattice.middle(place << PATCH_BITS) - 0.5 * lattice.side;
            gap(&Bounds { min, max: min + PATCH_SIDE as f32 * lattice.side }, point).length_squared()
        };
        places.clear();
        places.extend(window.places().map(|place| (distance(place), place)));
        places.sort_unstable_by_key(|(squared, place)| (squared.to_bits(), place.to_array()));
        let (mut least, mut best) = (f32::MAX, None);
        for &(squared, place) in &places {
            if squared >= least {
                break;
            }
            let (patch, areas) = (self.patch(ground, place).clone(), self.areas(ground, place));
            let mut refused = 0;
            for (index, node) in patch.nodes().iter().enumerate().filter(|(_, node)| node.is_open()) {
                let cell = (place << PATCH_BITS) + Patch::offset(index);
                let spot = lattice.spot(cell, *node);
                if areas.labels[index] == refused || spot.distance_squared(point) >= least {
                    continue;
                }
                match !must_join || self.is_joined(ground, cell) {
                    true => (least, best) = (spot.distance_squared(point), Some((cell, spot))),
                    false => refused = areas.labels[index],
                }
            }
        }
        self.spread.places = places;
        best
    }
}
