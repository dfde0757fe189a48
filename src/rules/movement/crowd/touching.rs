//! Finds those of a crowd who may touch terrain or tiles, at a cost that goes by what is among them.

use std::ops::Range;

use glam::Vec2;
use wide::f32x4;

use crate::base::cpu::fastest;
use crate::base::math::vector::{first_lanes, set_bits};
use crate::model::defs::BlockFlags;
use crate::model::rows::Bounds;
use crate::rules::lookup::Lookup;
use crate::rules::lookup::grid::{Grid, Item, center_of};
use crate::rules::lookup::index::Capsule;
use crate::rules::lookup::planes::Planes;
use crate::state::State;
use crate::state::chunk::BARS;

/// Separation moves an actor by at most its radius on each axis, so it stays within this many radii
/// of where the grid has it, its own size included.
pub(super) const DRIFT: f32 = 2.5;

const HUDDLE: usize = 16;
const GAITS: u32 = BlockFlags::WALKERS.union(BlockFlags::FLYERS).bits();

/// Marks their places in the crowd's grid, some more than once.
#[inline(never)]
pub(super) fn find(state: &State, lookup: &Lookup, crowd: &Grid, mut mark: impl FnMut(usize)) {
    let Some(largest) = crowd.levels.last() else { return };
    let ground = Bounds::swept(crowd.bounds.min, crowd.bounds.max - crowd.bounds.min, largest.reach * DRIFT);
    if state.tiles.may_have(BARS) && state.tiles.any(lookup.frame.cells(&ground), BARS, |_| true) {
        fastest(
            #[inline(always)]
            || tiles(state, lookup, crowd, &mut mark),
        );
    }
    let circle = |place: usize| (center_of(&crowd.items[place]), crowd.items[place].as_array()[2]);
    let touches = |row: u32, (center, radius): (Vec2, f32)| {
        let solid = &state.terrain.rows[row as usize];
        solid.shape.may_touch(center, radius) && solid.stands()
    };
    // It goes by the terrain, unless there is so much that going by the actors is cheaper.
    let (solids, mut work) = (&lookup.terrain.solids, 0);
    let is_much = solids.any(&ground, GAITS, |node| {
        // A node costs by the rows of the crowd's grid that it crosses.
        let height = node.bounds.max.y.min(ground.max.y) - node.bounds.min.y.max(ground.min.y);
        work += 2 + ((height / (2.0 * crowd.levels[0].reach)) as usize).min(100);
        work > crowd.len()
    });
    if is_much {
        for place in doubtful(crowd, |bounds| solids.any(bounds, GAITS, |_| true)).flatten() {
            let (center, radius) = circle(place);
            if solids.any(&Bounds::swept(center, Vec2::ZERO, radius), GAITS, |node| {
                touches(node.row, (center, radius))
            }) {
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

/// Marks each actor whose box has a tile in it.
#[inline(always)]
fn tiles(state: &State, lookup: &Lookup, crowd: &Grid, mut mark: impl FnMut(usize)) {
    let mut planes = Planes::new(&state.tiles, BARS);
    let blocks = crowd.items.as_chunks::<4>().0;
    for places in doubtful(crowd, |bounds| state.tiles.any(lookup.frame.cells(bounds), BARS, |_| true)) {
        for first in places.clone().step_by(4) {
            let [x, y, radius, _] = f32x4::transpose(blocks[first / 4]);
            let [low, high] = lookup.frame.cells_of_each([x, y], radius);
            set_bits(planes.within(low, high) & first_lanes(places.end - first))
                .for_each(|lane| mark(first + lane));
        }
    }
}

/// The runs of places whose boxes may hold something. Neighbours in the grid are mostly neighbours on the ground,
/// and can be ruled out together.
#[inline(always)]
fn doubtful(crowd: &Grid, holds: impl Fn(&Bounds) -> bool) -> impl Iterator<Item = Range<usize>> {
    let runs = (0..crowd.len()).step_by(HUDDLE).map(|first| first..crowd.len().min(first + HUDDLE));
    runs.filter(move |places| {
        let items = &crowd.items[places.clone()];
        let widen = |(low, high): (Item, Item), item: &Item| (low.fast_min(*item), high.fast_max(*item));
        let (low, high) = items.iter().fold((items[0], items[0]), widen);
        let (span, radius) = (center_of(&high) - center_of(&low), high.as_array()[2]);
        // The margin is more than that of any one actor's own box.
        let margin = radius * 1.01 + (center_of(&low).abs() + span).max_element() * 1e-5;
        span.max_element() > 128.0 * radius || holds(&Bounds::swept(center_of(&low), span, margin))
    })
}
