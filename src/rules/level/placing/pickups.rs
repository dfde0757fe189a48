//! Where a pickup lands.

use glam::Vec2;

use super::{Footprint, ways};
use crate::base::math::vector::lesser;
use crate::model::defs::{ActorFlags, BlockFlags};
use crate::rules::lookup::Lookup;
use crate::rules::lookup::terrain::Solid;
use crate::state::State;
use crate::state::chunk::BREAKS;

/// What the first living player, who stands for them all, needs in order to get to a pickup.
fn footprint(state: &State, lookup: &Lookup, radius: f32) -> Footprint {
    match lookup.roster.living_players(&state.actors.rows).next().map(|row| &state.actors.rows[row]) {
        Some(player) => Footprint::new(lesser(radius, player.radius), player.flags),
        None => Footprint::new(radius, ActorFlags::empty()),
    }
}

/// Where a drop lands: in the room and clear of terrain. With paths, or out of terrain, it also goes where a player
/// can get to it.
pub(crate) fn dropped(state: &State, lookup: &Lookup, spot: Vec2, radius: f32) -> Vec2 {
    let needs = footprint(state, lookup, radius).in_room();
    let spot = needs.held(state, spot, radius);
    let is_lost = state.has_paths() || !lookup.is_free(state, spot, 0.0, needs.shuns);
    needs.settle(state, lookup, if is_lost { ways::nearest_to_fetch(state, lookup, spot) } else { spot })
}

/// The same for one that the host puts down. It moves only out of terrain that can never break.
pub(crate) fn put(state: &State, lookup: &mut Lookup, spot: Vec2, radius: f32) -> Vec2 {
    lookup.sync_terrain(state);
    let spot = state.fence().clamp(spot, radius);
    let is_buried =
        lookup.deepest_solid(state, spot, 0.0, BlockFlags::WALKERS).is_some_and(|(.., solid)| match solid {
            Solid::Shape(row) => !state.terrain.rows[row].kind.has_health(),
            Solid::Tile(cell) => !state.tiles.any([cell; 2], BREAKS, |_| true),
        });
    if !is_buried {
        return spot;
    }
    lookup.sync(state);
    dropped(state, lookup, spot, radius)
}
