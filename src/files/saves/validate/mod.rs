//! Decides whether a state that came from outside is safe to step, query and draw.
//!
//! Links and indices must be exact. Numbers get more room than commands allow them, since play
//! rounds and adds: no state that play can reach is refused.

mod actors;
mod behaviour;
mod builds;
mod level;
mod paths;
mod things;
mod values;

use glam::Vec2;

pub(super) use self::level::terrain;
use self::values::{LAST_TICK, each, event, extent, place, sum};
use crate::base::check::{self, Scale};
use crate::base::{DefKind, Result};
use crate::model::defs::{RoomFlags, ShapeKind};
use crate::model::rows::{Bounds, OutcomeKind, Room, RoomStateKind};
use crate::state::State;

pub(super) fn all(state: &State) -> Result<()> {
    globals(state).map_err(|error| error.within("world"))?;
    actors::all(state)?;
    level::all(state)?;
    things::all(state)?;
    behaviour::all(state)?;
    builds::all(state)?;
    paths::all(state)?;
    each("unread event", &state.events, event)
}

fn globals(state: &State) -> Result<()> {
    let (globals, scale) = (&state.globals, state.scale());
    check::range("tick", globals.tick, 0, LAST_TICK)?;
    check::range("chunk_revision", globals.chunk_revision, 0, LAST_TICK)?;
    check::range("encounter_start", globals.encounter_start, 0, globals.tick)?;
    globals.origin.to_array().into_iter().try_for_each(|part| sum("origin", part.abs()))?;
    check::kind("outcome", globals.outcome.0, OutcomeKind::LOST.0)?;
    if globals.outcome != OutcomeKind::NONE || !globals.encounter.is_null() {
        state.catalog.check("encounter", globals.encounter, &[DefKind::ENCOUNTER])?;
    }
    let Bounds { min, max } = globals.view;
    place(scale, "view.min", min)?;
    place(scale, "view.max", max)?;
    check::that(min.cmple(max).all(), "view", "its corners are in the wrong order")?;
    match state.room() {
        Some(found) => room(scale, found).map_err(|error| error.within("room")),
        None => check::that(globals.room == Room::default(), "room", "expected zeros, as there is none"),
    }
}

fn room(scale: Scale, room: &Room) -> Result<()> {
    check::kind("shape", room.shape.0, ShapeKind::BOX.0)?;
    check::kind("state", room.state.0, RoomStateKind::LOCKED.0)?;
    check::bits("flags", room.flags.bits(), RoomFlags::all().bits())?;
    scale.point("center", room.center)?;
    sum("created_at", room.created_at)?;
    check::seconds("elapsed", room.elapsed)?;
    check::seconds("seconds", room.seconds)?;
    for (field, size) in [("current", room.current), ("target", room.target), ("start", room.start)] {
        [size.width, size.height, size.radius].into_iter().try_for_each(|part| extent(scale, field, part))?;
    }
    if room.wall_thickness != 0.0 {
        scale.radius("wall_thickness", room.wall_thickness)?;
        let square = room.shape == ShapeKind::BOX && room.current.half() == Vec2::splat(room.target.radius);
        let locked = room.state == RoomStateKind::LOCKED && room.current == room.target;
        check::that(square && locked, "wall_thickness", "only a locked square has walls")?;
    }
    Ok(())
}
