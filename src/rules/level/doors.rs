//! Doors: whose they are, and shutting and opening them.

use super::{terrain, zones};
use crate::base::DefId;
use crate::model::defs::{TerrainFlags, TerrainKind};
use crate::model::rows::{Bounds, Event, EventKind};
use crate::rules::lookup::Lookup;
use crate::rules::lookup::index::DOOR;
use crate::state::State;

/// A door this near a zone, at a length scale of 1, touches it.
const TOUCH: f32 = 1.0;

/// The rows of the doors that a zone's encounters move, in order.
pub(crate) fn of_zone(state: &State, lookup: &Lookup, zone: DefId) -> Vec<usize> {
    let (rows, gap) = (&state.terrain.rows, state.length(TOUCH));
    let mut doors: Vec<usize> = lookup.terrain.mentions(zone).filter(|row| rows[*row].zone == zone).collect();
    for part in zones::named(state, lookup, zone, TerrainKind::ZONE) {
        lookup.terrain.solids.any(&Bounds::of(&part.shape, gap), DOOR, |node| {
            let door = &rows[node.row as usize];
            doors.extend(
                (door.zone.is_null() && door.shape.is_near(&part.shape, gap)).then_some(node.row as usize),
            );
            false
        });
    }
    doors.retain(|row| !rows[*row].flags.contains(TerrainFlags::MANUAL));
    doors.sort_unstable();
    doors.dedup();
    doors
}

/// Shuts the door in a row, or opens it, even if an encounter has locked it.
pub(crate) fn work(state: &mut State, row: usize, shut: bool) {
    match shut {
        true => change(state, row, TerrainFlags::SHUT, TerrainFlags::empty()),
        false => change(state, row, TerrainFlags::empty(), TerrainFlags::SHUT | TerrainFlags::LOCKED),
    }
}

/// Sets and clears flags of the door in a row, and tells the host if that moves it.
pub(crate) fn change(state: &mut State, row: usize, set: TerrainFlags, clear: TerrainFlags) {
    let before = state.terrain.rows[row];
    let flags = (before.flags - clear) | set;
    if flags == before.flags {
        return;
    }
    state.terrain.rows[row].flags = flags;
    if state.terrain.rows[row].stands() != before.stands() {
        state.revisions.barriers += 1;
        let kind = if before.stands() { EventKind::DOOR_OPENED } else { EventKind::DOOR_SHUT };
        let event = Event { weapon: before.place, position: before.shape.center, ..Event::new(kind) };
        state.emit(terrain::about(&before, event));
    }
}
