//! Finds those of a crowd who may touch terrain or tiles, at a cost that goes by what is among them.

use glam::Vec2;

use crate::model::defs::BlockFlags;
use crate::model::rows::Bounds;
use crate::rules::lookup::Lookup;
use crate::rules::lookup::grid::{Grid, center_of};
use crate::rules::lookup::index::Capsule;
use crate::state::State;
use crate::state::tiles::{Chunk, columns};

/// Separation moves an actor by at most its radius on each axis, so it stays within this many radii
/// of where the grid has it, its own size included.
pub(super) const DRIFT: f32 = 2.5;

const GAITS: u32 = BlockFlags::WALKERS.union(BlockFlags::FLYERS).bits();

/// Marks their places in the crowd's grid, some more than once. Which way they are found changes nothing.
#[inline(never)]
pub(super) fn find(state: &State, lookup: &Lookup, crowd: &Grid, mut mark: impl FnMut(usize)) {
    let Some(largest) = crowd.levels.last() else { return };
    let ground = Bounds::swept(crowd.bounds.min, crowd.bounds.max - crowd.bounds.min, largest.reach * DRIFT);
    if state.tiles.may_have(GAITS) && state.tiles.any(lookup.frame.cells(&ground), GAITS, |_| true) {
        tiles(state, lookup, crowd, &mut mark);
    }
    let circle = |place: usize| (center_of(&crowd.items[place]), crowd.items[place].as_array()[2]);
    let touches = |row: u32, (center, radius): (Vec2, f32)| {
        let solid = &state.terrain.rows[row as usize];
        solid.shape.may_touch(center, radius) && solid.stands()
    };
    // It goes by the terrain, unless there is so much that going by the actors is cheaper.
    let (solids, mut count) = (&lookup.terrain.solids, 0);
    let is_much = solids.any(&ground, GAITS, |_| {
        count += 1;
        2 * count > crowd.len()
    });
    if is_much {
        for (place, (center, radius)) in (0..crowd.len()).map(|place| (place, circle(place))) {
            let bounds = Bounds::swept(center, Vec2::ZERO, radius);
            if solids.any(&bounds, GAITS, |node| touches(node.row, (center, radius))) {
                mark(place);
            }
        }
        return;
    }
    solids.any(&ground, GAITS, |node| {
        let Capsule { start, step, radius } = *lookup.terrain.capsule(node.row);
        crowd.near_path_within(node.bounds, (start, step, radius), DRIFT, |place| {
            let (center, radius) = circle(place);
            if node.bounds.overlaps(&Bounds::swept(center, Vec2::ZERO, radius))
                && touches(node.row, (center, radius))
            {
                mark(place);
            }
        });
        false
    });
}

/// Marks each actor whose box has a tile in it. Neighbours in the grid mostly share a chunk.
fn tiles(state: &State, lookup: &Lookup, crowd: &Grid, mut mark: impl FnMut(usize)) {
    let mut known: (glam::IVec2, Option<&Chunk>) = (glam::IVec2::MAX, None);
    for (place, item) in crowd.items[..crowd.len()].iter().enumerate() {
        let [low, high] = lookup.frame.cells(&Bounds::swept(center_of(item), Vec2::ZERO, item.as_array()[2]));
        let is_near = if ((low.x ^ high.x) | (low.y ^ high.y)) >> 6 == 0 && high.y - low.y < 3 {
            if known.0 != low >> 6 {
                known = (low >> 6, state.tiles.chunk(low >> 6).map(|chunk| &**chunk));
            }
            known.1.is_some_and(|chunk| {
                let rows = chunk.bits(GAITS, low.y)
                    | chunk.bits(GAITS, (low.y + high.y) >> 1)
                    | chunk.bits(GAITS, high.y);
                rows & columns(low.x, high.x) != 0
            })
        } else {
            state.tiles.any([low, high], GAITS, |_| true)
        };
        if is_near {
            mark(place);
        }
    }
}
