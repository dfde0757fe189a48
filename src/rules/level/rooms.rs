//! Making, closing and removing the room, and what that does to everything in the world.

use glam::Vec2;

use super::placing::{Footprint, pickups};
use super::terrain;
use crate::base::math::vector::within;
use crate::model::defs::{ActorFlags, ArenaDef, ClosingRoomDef, RoomFlags, ShapeKind, TerrainKind};
use crate::model::rows::{Event, EventKind, Room, RoomSize, RoomStateKind};
use crate::rules::lookup::Lookup;
use crate::state::{Pickup, State, TerrainState};

/// Sealing clears terrain this far out, as a share of the half-size, to catch what straddles a wall.
const CLEARED: f32 = 1.1;
/// The gap between players who are set side by side, at a length scale of 1.
const ELBOW_ROOM: f32 = 8.0;

/// A locked room, on the first player or on `center`, and moved if need be to lie within the coordinate limit.
fn site(
    state: &State,
    lookup: &Lookup,
    flags: RoomFlags,
    center: Vec2,
    shape: ShapeKind,
    half: Vec2,
) -> Room {
    let movers = &state.actors.rows;
    let leader = lookup.roster.leader(movers).filter(|_| !flags.contains(RoomFlags::AT_CENTER));
    let room = Room::new(shape, leader.map_or(center, |row| movers[row].position), half);
    let center = within(room.center, Vec2::splat(state.scale().max_coordinate()) - room.current.half());
    Room { center, flags, created_at: state.seconds(state.now()), ..room }
}

/// The room that sealing an arena would make now.
pub(crate) fn plan_arena(state: &State, lookup: &Lookup, def: &ArenaDef) -> Room {
    let room = site(state, lookup, def.flags, def.center, ShapeKind::BOX, Vec2::splat(def.half_size));
    Room { wall_thickness: def.wall_thickness, ..room }
}

/// The closing room that would be made now.
pub(crate) fn plan_closing(state: &State, lookup: &Lookup, def: &ClosingRoomDef) -> Room {
    let room = site(state, lookup, def.flags, def.center, def.shape, def.start);
    Room {
        state: RoomStateKind::CLOSING,
        target: RoomSize::new(def.shape, def.target),
        seconds: def.seconds,
        ..room
    }
}

/// Puts a planned room in place of the one that there is.
pub(crate) fn install(state: &mut State, lookup: &mut Lookup, room: Room) {
    if !room.is_sealed() {
        tear_down(state);
    }
    (state.globals.room, state.globals.has_room) = (room, 1);
    if room.is_sealed() {
        state.forget_paths();
        clear_terrain(state, &room);
        lookup.sync(state);
        gather_players(state, lookup, &room);
        sweep(state, lookup, &room);
        state.emit(Event { position: room.center, ..Event::new(EventKind::ARENA_SEALED) });
    } else if room.seconds == 0.0 {
        advance(state, lookup, 0.0);
    }
}

fn clear_terrain(state: &mut State, room: &Room) {
    let reach = Vec2::splat(CLEARED * room.target.radius);
    let inside = |terrain: &TerrainState| (terrain.shape.center - room.center).abs().cmple(reach).all();
    let rows = terrain::pick(state, &[TerrainKind::PIECE, TerrainKind::FLOATER], inside);
    for row in rows.iter().rev() {
        let terrain = &state.terrain.rows[*row];
        let event = Event { position: terrain.shape.center, ..Event::new(EventKind::TERRAIN_REMOVED) };
        state.emit(terrain::about(terrain, event));
    }
    terrain::remove_rows(state, &rows);
}

/// Puts the first player on the centre, or as near as terrain allows, and the rest to either side of it in turn.
fn gather_players(state: &mut State, lookup: &Lookup, room: &Room) {
    let Some(leader) = lookup.roster.leader(&state.actors.rows) else { return };
    let center = Footprint::of(&state.actors.rows[leader]).settle(state, lookup, room.center);
    state.teleport(leader, center);
    let mut taken = [state.actors.rows[leader].radius; 2];
    let others = lookup.roster.players.iter().map(|row| *row as usize).filter(|row| *row != leader);
    for (row, (side, direction)) in others.zip([(0, Vec2::X), (1, -Vec2::X)].into_iter().cycle()) {
        let radius = state.actors.rows[row].radius;
        let distance = taken[side] + state.length(ELBOW_ROOM) + radius;
        let needs = Footprint::of(&state.actors.rows[row]).beside(state, lookup, center, ActorFlags::empty());
        let spot = needs.near(state, lookup, center + direction * distance, distance + radius, 0);
        state.teleport(row, spot.unwrap_or(center));
        taken[side] = distance + radius;
    }
}

/// Removes the enemies and their shots, and brings everything else inside the walls.
fn sweep(state: &mut State, lookup: &mut Lookup, room: &Room) {
    let goes = |team: u32| !room.flags.contains(RoomFlags::KEEP_ENEMIES) && lookup.roster.is_enemy(team);
    for row in (0..state.actors.len()).rev() {
        let mover = state.actors.rows[row];
        if goes(mover.team.into()) {
            state.expel(row);
        } else if room.clamp(mover.position, mover.radius) != mover.position {
            state.teleport(row, Footprint::of(&mover).settle(state, lookup, mover.position));
        }
    }
    state.projectiles.remove_where(|shot| goes(shot.team.into()));
    state.areas.remove_where(|area| goes(area.team));
    lookup.sync(state);
    for row in 0..state.pickups.len() {
        let Pickup { position, archetype, .. } = state.pickups.rows[row];
        let radius = state.catalog.tables.pickups[archetype].radius;
        if room.clamp(position, radius) != position {
            let spot = pickups::dropped(state, lookup, position, radius);
            (state.pickups.rows[row].position, state.pickups.looks[row]) = (spot, spot);
        }
    }
}

/// Removes the walls, and leaves the room and the pattern.
pub(crate) fn tear_down(state: &mut State) {
    if let Some(&Room { center, .. }) = state.arena() {
        state.globals.room.wall_thickness = 0.0;
        state.emit(Event { position: center, ..Event::new(EventKind::ARENA_OPENED) });
    }
}

/// Removes the walls, the boss terrain and the room.
pub(crate) fn clear(state: &mut State) {
    tear_down(state);
    terrain::cull(state);
    (state.globals.room, state.globals.has_room) = (Room::default(), 0);
}

/// Closes the room by `dt`, and holds the players inside it.
pub(crate) fn advance(state: &mut State, lookup: &mut Lookup, dt: f64) {
    let Some(mut room) = state.room().copied() else { return };
    if room.state == RoomStateKind::CLOSING {
        room.elapsed += dt;
        // Sums of a tick's length fall a hair short of the whole.
        let share = if room.elapsed + 1e-9 < f64::from(room.seconds) {
            room.elapsed / f64::from(room.seconds)
        } else {
            1.0
        };
        let half = room.target.half() + (room.start.half() - room.target.half()) * (1.0 - share) as f32;
        room.current = RoomSize::new(room.shape, half);
        if share == 1.0 {
            (room.state, room.elapsed) = (RoomStateKind::LOCKED, room.seconds.into());
        }
        state.globals.room = room;
        squeeze_enemies(state, lookup, &room);
        if share == 1.0 {
            state.emit(Event { position: room.center, ..Event::new(EventKind::ROOM_LOCKED) });
        }
        lookup.sync(state);
    }
    lookup.roster.players.iter().for_each(|row| hold(state, lookup, *row as usize, &room));
}

fn squeeze_enemies(state: &mut State, lookup: &Lookup, room: &Room) {
    for row in (0..state.actors.len()).rev() {
        let mover = &state.actors.rows[row];
        if !lookup.roster.is_enemy(mover.team) || mover.is(ActorFlags::BOSS | ActorFlags::DEAD) {
            continue;
        }
        if room.flags.contains(RoomFlags::KEEP_ENEMIES) {
            hold(state, lookup, row, room);
        } else if !room.contains(mover.position) {
            state.expel(row);
        }
    }
}

/// Keeps an actor in the room. One that its edge would push into terrain goes to the nearest free ground inside, and
/// with none, is left where it is.
fn hold(state: &mut State, lookup: &Lookup, row: usize, room: &Room) {
    let mover = state.actors.rows[row];
    let (mut position, velocity) = room.confine(mover.position, mover.velocity, mover.radius);
    if position == mover.position {
        return;
    }
    let is_stuck = !lookup.is_free(state, position, 0.95 * mover.radius, mover.gait());
    if is_stuck {
        let across = room.current.width + room.current.height;
        let Some(spot) = Footprint::of(&mover).in_room().near(state, lookup, position, across, 0) else {
            return;
        };
        position = spot;
    }
    if mover.is(ActorFlags::ASLEEP) || (is_stuck && position.distance(mover.position) > mover.radius) {
        state.teleport(row, position);
    }
    let mover = &mut state.actors.rows[row];
    (mover.position, mover.velocity) = (position, velocity);
    state.revisions.positions += 1;
}
