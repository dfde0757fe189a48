//! Putting one level in the place of another.

use super::zone_runs;
use crate::base::limits::MAX_TERRAIN;
use crate::base::{DefId, DefKind, Result, check};
use crate::model::defs::{TerrainFlags, TerrainKind};
use crate::model::rows::{Event, EventKind};
use crate::rules::level::{terrain, zones};
use crate::rules::lookup::Lookup;
use crate::state::strands::Tie;
use crate::state::{State, TileMap, Tiling};

fn own_rows(state: &State) -> Vec<usize> {
    let kinds: Vec<TerrainKind> = (0..=TerrainKind::DOOR.0).map(TerrainKind).collect();
    terrain::pick(state, &kinds, |terrain| terrain.flags.contains(TerrainFlags::LEVEL))
}

/// Refuses a level that can't be loaded whole. Null stands for none.
pub(crate) fn check(state: &State, level: DefId) -> Result<()> {
    state.catalog.check_optional("level", level, &[DefKind::LEVEL])?;
    if level.is_null() {
        return Ok(());
    }
    let staying = state.terrain.len() - own_rows(state).len();
    check::limit("things of terrain", staying + state.catalog.tables.levels[level].terrain.len(), MAX_TERRAIN)
}

/// Replaces all tiles, and the last level's terrain. The encounters of zones go, with their actors.
pub(crate) fn load(state: &mut State, level: DefId) -> Result<()> {
    check(state, level)?;
    zones::vacate(state);
    zone_runs::stop_where(state, |_| true);
    for row in (0..state.actors.owners.len()).rev() {
        if !state.actors.owner(row).is_null() {
            state.expel(row);
        }
    }
    terrain::remove_rows(state, &own_rows(state));
    (state.tiles, state.tiling) = (TileMap::new(&state.catalog), Tiling::default());
    state.revisions.terrain += 1;
    state.forget_paths();
    let mut event = Event { weapon: level, ..Event::new(EventKind::LEVEL_LOADED) };
    if !level.is_null() {
        let catalog = state.catalog.clone();
        let loaded = &catalog.tables.levels[level];
        let corner = state.globals.origin + loaded.def.origin.as_dvec2();
        (state.tiling, event.position) =
            (Tiling { corner, tile_size: loaded.def.tile_size, level, reserved: 0 }, loaded.def.origin);
        loaded.tiles.iter().for_each(|fill| state.tiles.fill(fill.cells(), fill.kind));
        terrain::add(state, (&loaded.terrain, &loaded.corners), TerrainFlags::LEVEL, &mut Vec::new())?;
    }
    state.emit(event);
    Ok(())
}

/// Removes all that the players leave behind with a level: enemies, shots, areas and pickups.
pub(super) fn leave(state: &mut State, lookup: &Lookup) {
    for row in (0..state.actors.len()).rev() {
        if lookup.roster.is_enemy(state.actors.rows[row].team) {
            state.expel(row);
        }
    }
    state.projectiles.remove_where(|_| true);
    state.areas.remove_where(|area| area.attached == 0);
    state.pickups.remove_where(|_| true);
    for row in (0..state.strands.rows.len()).rev() {
        if state.strands.rows[row].tie == Tie::NONE {
            state.strands.remove(row);
        }
    }
}
