//! Which spots are joined, by ways that may go round terrain.

use glam::{IVec2, Vec2};

use crate::model::defs::ActorFlags;
use crate::rules::lookup::Lookup;
use crate::rules::lookup::charts::atlas::Atlas;
use crate::rules::lookup::charts::ground::Ground;
use crate::state::patch::Window;
use crate::state::{Manner, State};

/// The most players that count. Those with the lowest ids do.
const MOST_PLAYERS: usize = 64;

fn ground_for<'a>(state: &'a State, lookup: &'a Lookup, radius: f32, flags: ActorFlags) -> Ground<'a> {
    Ground::new(state, lookup, radius, state.manner(flags, 0u32) & Manner::FLIES)
}

/// Starts a search from the living players, and gives its window. There is none if a spot needs no test: with no
/// player, no terrain, or beyond the reach of paths.
fn spread(atlas: &mut Atlas, ground: &Ground, spot: Vec2) -> Option<Window> {
    let (movers, mut starts, mut count) = (&ground.state.actors.rows, [IVec2::ZERO; MOST_PLAYERS], 0);
    let has_terrain = atlas.has_terrain();
    for row in ground.lookup.roster.living_players(movers).take(MOST_PLAYERS).filter(|_| has_terrain) {
        let position = movers[row].position;
        let anchor = ground.anchor((position, 0.0), ground.corner_rings(), |cell| atlas.node(ground, cell));
        // A player that the host has put in a wall counts as beside it.
        let cell = ground.lattice.cell(position);
        let mut beside = || atlas.nearest_spot(ground, Window::round([cell - 8, cell + 8]), position, false);
        starts[count] = anchor
            .or_else(|| (!ground.fits(position, 0.0)).then(&mut beside).flatten().map(|(cell, _)| cell))
            .unwrap_or(cell);
        count += 1;
    }
    let players =
        starts[..count].iter().map(|cell| [*cell; 2]).reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])?;
    let cell = ground.lattice.cell(spot);
    let window = Some(atlas.window(ground, players, [cell; 2])).filter(|window| window.holds(cell))?;
    atlas.spread_from(ground, window, &starts[..count]);
    Some(window)
}

fn is_joined(atlas: &mut Atlas, ground: &Ground, spot: Vec2, radius: f32) -> bool {
    let anchor = ground.anchor((spot, 0.5 * radius), ground.corner_rings(), |cell| atlas.node(ground, cell));
    anchor.is_some_and(|cell| atlas.is_joined(ground, cell))
}

/// Whether an actor that fits at a spot could get from there to a player.
pub(super) fn leads_to_player(
    state: &State,
    lookup: &Lookup,
    spot: Vec2,
    radius: f32,
    flags: ActorFlags,
) -> bool {
    let (ground, mut atlas) = (ground_for(state, lookup, radius, flags), lookup.atlas(state));
    spread(&mut atlas, &ground, spot).is_none() || is_joined(&mut atlas, &ground, spot, radius)
}

/// Whether an actor could get from one point to another.
pub(super) fn are_joined(
    state: &State,
    lookup: &Lookup,
    ends: [Vec2; 2],
    radius: f32,
    flags: ActorFlags,
) -> bool {
    lookup.atlas(state).can_reach(&ground_for(state, lookup, radius, flags), ends, radius)
}

/// A spot, or the nearest that one of the first living player's size can get to.
pub(super) fn nearest_to_fetch(state: &State, lookup: &Lookup, spot: Vec2) -> Vec2 {
    let Some(row) = lookup.roster.living_players(&state.actors.rows).next() else { return spot };
    let player = &state.actors.rows[row];
    let (ground, mut atlas) = (ground_for(state, lookup, player.radius, player.flags), lookup.atlas(state));
    let Some(window) = spread(&mut atlas, &ground, spot) else { return spot };
    if ground.fits(spot, 0.0) && is_joined(&mut atlas, &ground, spot, 0.0) {
        return spot;
    }
    let found = atlas.nearest_spot(&ground, window, spot, true);
    found.map_or(spot, |(_, found)| ground.approach(found, spot, player.radius))
}
