//! Where something may appear, if a player is to be reached from there.

use glam::{IVec2, Vec2};

use crate::model::defs::ActorFlags;
use crate::rules::lookup::Lookup;
use crate::rules::lookup::charts::atlas::Atlas;
use crate::rules::lookup::charts::ground::Ground;
use crate::state::patch::Window;
use crate::state::{Manner, State};

/// The most players that count. Those with the lowest ids do.
const MOST_PLAYERS: usize = 64;
/// How many cells from its spot a summoned actor may be put instead.
const NEARBY: f32 = 8.0;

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
pub(crate) fn leads_to_player(
    state: &State,
    lookup: &Lookup,
    spot: Vec2,
    radius: f32,
    flags: ActorFlags,
) -> bool {
    let (ground, mut atlas) = (ground_for(state, lookup, radius, flags), lookup.atlas(state));
    spread(&mut atlas, &ground, spot).is_none() || is_joined(&mut atlas, &ground, spot, radius)
}

/// A spot, if a player can be reached from it, and else the nearest from which one can.
fn nearest_joined(ground: &Ground, spot: Vec2, radius: f32) -> Option<Vec2> {
    let mut atlas = ground.lookup.atlas(ground.state);
    let Some(window) = spread(&mut atlas, ground, spot) else { return Some(spot) };
    if ground.fits(spot, 0.0) && is_joined(&mut atlas, ground, spot, 0.0) {
        return Some(spot);
    }
    atlas.nearest_spot(ground, window, spot, true).map(|(_, found)| ground.approach(found, spot, radius))
}

/// Where a summoned actor appears, if it does: at its spot or near that, with nothing between that stops flyers or
/// the summoner.
pub(crate) fn summoned(
    state: &State,
    lookup: &Lookup,
    spot: Vec2,
    (radius, flags): (f32, ActorFlags),
    by: ActorFlags,
) -> Option<Vec2> {
    let ground = ground_for(state, lookup, radius, flags);
    let is_near = |found: &Vec2| found.distance(spot) <= NEARBY * ground.lattice.side + radius;
    let is_open =
        |found: &Vec2| *found == spot || ground_for(state, lookup, radius, by).is_clear(spot, *found, 0.0);
    nearest_joined(&ground, spot, radius).filter(is_near).filter(is_open)
}

/// Where a drop lands: at its spot, or the nearest that the first living player's size can get to.
pub(crate) fn dropped(state: &State, lookup: &Lookup, spot: Vec2) -> Vec2 {
    let Some(row) = lookup.roster.living_players(&state.actors.rows).next() else { return spot };
    let player = &state.actors.rows[row];
    nearest_joined(&ground_for(state, lookup, player.radius, player.flags), spot, player.radius)
        .unwrap_or(spot)
}
