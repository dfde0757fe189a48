//! Where a pickup lands.

use glam::Vec2;

use super::{Footprint, ways};
use crate::base::math::vector::lesser;
use crate::model::defs::{ActorFlags, BlockFlags, TerrainKind};
use crate::rules::lookup::Lookup;
use crate::rules::lookup::terrain::Solid;
use crate::state::chunk::BREAKS;
use crate::state::{Pickup, State};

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

/// The same for one that the host puts down. It moves only if it is buried.
pub(crate) fn put(state: &State, lookup: &mut Lookup, spot: Vec2, radius: f32) -> Vec2 {
    lookup.sync_terrain(state);
    let spot = state.fence().clamp(spot, radius);
    if !is_buried(state, lookup, spot) {
        return spot;
    }
    lookup.sync(state);
    dropped(state, lookup, spot, radius)
}

/// Moves the pickups that terrain has been put on.
pub(crate) fn dig_out(state: &mut State, lookup: &mut Lookup) {
    if state.pickups.len() > 0 {
        lookup.sync_terrain(state);
    }
    for row in 0..state.pickups.len() {
        let Pickup { position, archetype, collector, .. } = state.pickups.rows[row];
        if collector.is_null() && is_buried(state, lookup, position) {
            let spot = put(state, lookup, position, state.catalog.tables.pickups[archetype].radius);
            (state.pickups.rows[row].position, state.pickups.looks[row]) = (spot, spot);
        }
    }
}

/// Loot may be hidden in a prop, or in a tile that can be broken.
fn is_buried(state: &State, lookup: &Lookup, spot: Vec2) -> bool {
    lookup.deepest_solid(state, spot, 0.0, BlockFlags::WALKERS).is_some_and(|(.., solid)| match solid {
        Solid::Shape(row) => state.terrain.rows[row].kind != TerrainKind::PROP,
        Solid::Tile(cell) => !state.tiles.any([cell; 2], BREAKS, |_| true),
    })
}
