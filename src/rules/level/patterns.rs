//! Laying a pattern out in a room, checking that it fits, and applying it.

use std::f64::consts::TAU;

use glam::{Vec2, vec2};

use super::terrain;
use crate::base::limits::MAX_TERRAIN;
use crate::base::math::vector::unit;
use crate::base::random::Rng;
use crate::base::{DefId, DefKind, Error, Result, check};
use crate::model::defs::{LayoutKind, Pattern, PatternPart, Terrain, TerrainFlags, TerrainKind};
use crate::model::rows::{Event, EventKind, Room};
use crate::state::State;

/// How often a scatter tries to place each thing before it gives up.
const ATTEMPTS: u32 = 200;

/// Where a pattern's things go in a room, at its target size.
pub(crate) fn lay_out(pattern: &Pattern, room: &Room) -> Result<Vec<Terrain>> {
    let (half, room) = (room.target.half(), Room { current: room.target, ..*room });
    // A part's x lies along the long axis, which is x itself on a tie.
    let at = |share: Vec2| {
        room.center + if half.x >= half.y { share * half } else { vec2(share.y, share.x) * half }
    };
    let mut things: Vec<Terrain> = Vec::new();
    for (number, part) in pattern.parts.iter().enumerate() {
        let mut rng = Rng::new(part.seed);
        let evenly = |index: u32, count: u32| if count > 1 { index as f32 / (count - 1) as f32 } else { 0.5 };
        let in_box = |share: Vec2| at(part.from * (1.0 - share) + part.to * share);
        for index in 0..part.total() as u32 {
            let position = match part.layout {
                LayoutKind::POINT => at(part.from),
                LayoutKind::RING => {
                    let angle = f64::from(part.angle) + TAU * f64::from(index) / f64::from(part.count);
                    at(part.from) + unit(angle) * (part.distance * room.target.radius)
                }
                LayoutKind::ROW => in_box(Vec2::splat(evenly(index, part.count))),
                LayoutKind::GRID => in_box(vec2(
                    evenly(index % part.count, part.count),
                    evenly(index / part.count, part.rows),
                )),
                _ => {
                    let clear = |spot: Vec2, other: Vec2, radius: f32| {
                        spot.distance(other) >= part.radius + radius + part.gap
                    };
                    let free = |spot: &Vec2| {
                        room.clamp(*spot, part.radius) == *spot
                            && clear(*spot, room.center, 0.0)
                            && things.iter().all(|thing| clear(*spot, thing.position, thing.radius))
                    };
                    let spot = (0..ATTEMPTS).map(|_| in_box(vec2(rng.next_f32(), rng.next_f32()))).find(free);
                    let cause = format_args!(
                        "only {index} of {} fit in this room with a gap of {}",
                        part.count, part.gap
                    );
                    spot.ok_or_else(|| Error::invalid("parts.count", cause).at_row(number))?
                }
            };
            things.push(thing(part, position));
        }
    }
    Ok(things)
}

fn thing(part: &PatternPart, position: Vec2) -> Terrain {
    let (hp, dps) = if part.kind == TerrainKind::PILLAR { (part.hp, 0.0) } else { (0.0, part.dps) };
    Terrain {
        kind: part.kind,
        position,
        radius: part.radius,
        hp,
        max_hp: hp,
        dps,
        alive: 1,
        ..Terrain::default()
    }
}

/// The layout, unless it puts a pillar's centre outside the room or a pillar over the players' spawn.
pub(crate) fn fit(state: &State, id: DefId, room: &Room) -> Result<Vec<Terrain>> {
    let (pattern, name) = (&state.catalog.tables.patterns[id], state.catalog.name(id).unwrap_or_default());
    let things = lay_out(pattern, room).map_err(|error| error.within("pattern"))?;
    // A pillar that is meant to stand on the edge may round to a hair beyond it.
    let roomy = Room::new(room.shape, room.center, room.target.half() * 1.0001);
    for Terrain { position: at, radius, kind, .. } in &things {
        state.scale().point("pattern", *at)?;
        let fault = match *kind == TerrainKind::PILLAR {
            true if !roomy.contains(*at) => "outside the room",
            true if at.distance(room.center) < *radius => "on the player's spawn",
            _ => continue,
        };
        return Err(Error::invalid(
            "pattern",
            format_args!("{name:?} puts a pillar {fault}, at ({}, {})", at.x, at.y),
        ));
    }
    Ok(things)
}

/// Replaces the boss terrain with a pattern. A failure changes nothing.
pub(crate) fn apply(state: &mut State, id: DefId) -> Result<u32> {
    state.catalog.check("pattern", id, &[DefKind::PATTERN])?;
    let room = *state.need_room()?;
    let things = fit(state, id, &room)?;
    let staying = state.terrain.len() - terrain::boss_rows(state).len();
    check::limit("things of terrain", staying + things.len(), MAX_TERRAIN)?;
    terrain::cull(state);
    terrain::add(state, (&things, &[]), TerrainFlags::empty(), &mut Vec::new())?;
    let number = things.len() as u32;
    state.emit(Event { weapon: id, number, position: room.center, ..Event::new(EventKind::PATTERN_APPLIED) });
    Ok(number)
}
