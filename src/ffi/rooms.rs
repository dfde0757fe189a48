//! The room: sealing, closing, and the questions that can be asked of it.

use glam::Vec2;

use super::guard::{call, read, write};
use super::memory::{self, Buffer, answer, answer_record, give};
use super::status::StkError;
use super::world::{StkWorld, init};
use crate::base::layout::Record;
use crate::base::random::Rng;
use crate::base::{Result, check, limits};
use crate::model::defs::{ArenaDef, ClosingRoomDef};
use crate::model::rows::{Bounds, Room};
use crate::world::World;

/// As the margin of a room query: 20 times the length scale.
pub const DEFAULT_MARGIN: f32 = -1.0;

fn margin_in(world: &World, margin: f32) -> Result<f32> {
    let margin = if margin == DEFAULT_MARGIN { world.default_margin() } else { margin };
    world.state.scale().length("margin", margin).map(|()| margin)
}

unsafe fn point_in(world: &World, field: &str, point: *const Vec2) -> Result<Vec2> {
    // SAFETY: passed on from the caller.
    let point = unsafe { memory::value(field, point) }?;
    world.state.scale().point(field, point).map(|()| point)
}

unsafe fn points(out: *mut Vec2, count: u32, points: impl Iterator<Item = Vec2>) -> Result<()> {
    check::limit("rows", count as usize, limits::MAX_ROWS).map_err(|error| error.within("count"))?;
    // SAFETY: passed on from the caller.
    let mut buffer = unsafe { Buffer::values(out, count, std::ptr::null_mut()) }?;
    points.for_each(|point| buffer.push(point));
    Ok(())
}

/// Makes a room, and writes it unless `out` is null.
unsafe fn make_room(out: *mut Room, size: u32, make: impl FnOnce() -> Result<Room>) -> Result<()> {
    if out.is_null() {
        return make().map(drop);
    }
    Room::check_size("size", size as usize)?;
    // SAFETY: passed on from the caller.
    unsafe { answer_record(out, size, make()?) }
}

/// Fills a `StkArenaDef` with its defaults, at the length scale of `world`, or of 1 if that is null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_arena_def_init(
    #[cfg_attr(api, nullable)] world: *const StkWorld,
    #[cfg_attr(api, one(size))] def: *mut ArenaDef,
    size: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { call(error, || init(world, def, size, ArenaDef::new)) }
}

/// Seals an arena in place of the room that there is. It removes the pieces and floaters within 1.1
/// half-sizes, the enemies and their shots, with an event for each piece, floater and enemy, and moves the
/// players to the centre. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_arena_seal(
    world: *mut StkWorld,
    #[cfg_attr(api, one)] def: *const ArenaDef,
    #[cfg_attr(api, one(size), nullable)] out: *mut Room,
    size: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| make_room(out, size, || world.seal_arena(&memory::definition(def)?)))
    }
}

/// Removes the arena's walls, if there are any. The room and the pattern stay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_arena_tear_down(world: *mut StkWorld, error: *mut StkError) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.tear_down_arena()) }
}

/// Lists the arena's walls, at +y, -y, +x and -x: four, or none if nothing is sealed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_arena_walls(
    world: *const StkWorld,
    #[cfg_attr(api, list(capacity, count))] out: *mut Bounds,
    capacity: u32,
    count: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            Buffer::values(out, capacity, count)?
                .fill_from(world.room().ok().and_then(|room| room.walls()).into_iter().flatten())
        })
    }
}

/// Fills a `StkClosingRoomDef` with its defaults, at the length scale of `world`, or of 1 if that is null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_closing_room_def_init(
    #[cfg_attr(api, nullable)] world: *const StkWorld,
    #[cfg_attr(api, one(size))] def: *mut ClosingRoomDef,
    size: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { call(error, || init(world, def, size, ClosingRoomDef::new)) }
}

/// Starts a closing room in place of the room that there is. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_room_close(
    world: *mut StkWorld,
    #[cfg_attr(api, one)] def: *const ClosingRoomDef,
    #[cfg_attr(api, one(size), nullable)] out: *mut Room,
    size: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| make_room(out, size, || world.close_room(&memory::definition(def)?)))
    }
}

/// Closes the room by `seconds` and holds the players in it, as a step would, for a host that never
/// steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_room_advance(
    world: *mut StkWorld,
    #[cfg_attr(api, range(seconds))] seconds: f64,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.advance_room(seconds)) }
}

/// Reads the room. With none, this and every room query gives `STK_ERROR_STATE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_room_get(
    world: *const StkWorld,
    #[cfg_attr(api, one(size))] out: *mut Room,
    size: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { read(world, error, |world| answer_record(out, size, world.room()?)) }
}

/// Gives the room's centre, or the origin if there is no room.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_player_spawn(
    world: *const StkWorld,
    #[cfg_attr(api, one)] out: *mut Vec2,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { read(world, error, |world| answer("out", out, || Ok(world.player_spawn()))) }
}

/// Gives the radius at the target size: for a box, half its shorter side.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_room_radius(
    world: *const StkWorld,
    #[cfg_attr(api, one)] out: *mut f32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { read(world, error, |world| answer("out", out, || Ok(world.room()?.target.radius))) }
}

/// Gives the longest line across the target size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_room_diagonal(
    world: *const StkWorld,
    #[cfg_attr(api, one)] out: *mut f32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { read(world, error, |world| answer("out", out, || Ok(world.room()?.diagonal()))) }
}

/// Gives the box round the target size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_room_bounds(
    world: *const StkWorld,
    #[cfg_attr(api, one)] out: *mut Bounds,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { read(world, error, |world| answer("out", out, || Ok(world.room()?.bounds()))) }
}

/// Writes `count` points evenly round a share of the target radius, the first on +x.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_room_ring(
    world: *const StkWorld,
    #[cfg_attr(api, range(0, 16))] fraction: f32,
    #[cfg_attr(api, array(count))] out: *mut Vec2,
    count: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            check::range("fraction", fraction, 0.0, 16.0)?;
            points(out, count, world.room()?.ring(fraction, count))
        })
    }
}

/// Writes the four points of the target edge at +x, +y, -x and -y.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_room_cardinals(
    world: *const StkWorld,
    #[cfg_attr(api, array(4))] out: *mut Vec2,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { read(world, error, |world| points(out, 4, world.room()?.cardinals().into_iter())) }
}

/// Writes `count` points evenly along the target edge, from +x towards +y.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_room_edge(
    world: *const StkWorld,
    #[cfg_attr(api, array(count))] out: *mut Vec2,
    count: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { read(world, error, |world| points(out, count, world.room()?.edge(count))) }
}

/// Draws a point in the target size, `margin` clear of the edge, with two draws from the caller's
/// generator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_room_random_point(
    world: *const StkWorld,
    #[cfg_attr(api, one, updated)] rng: *mut Rng,
    #[cfg_attr(api, range(length), also(DEFAULT_MARGIN))] margin: f32,
    #[cfg_attr(api, one)] out: *mut Vec2,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            let mut drawn = memory::value("rng", rng)?;
            answer("out", out, || Ok(world.room()?.random_point(&mut drawn, margin_in(world, margin)?)))?;
            give(rng, drawn);
            Ok(())
        })
    }
}

/// Gives 1 if a point is in the current size, its edge included, and else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_room_contains(
    world: *const StkWorld,
    #[cfg_attr(api, one, range(point))] point: *const Vec2,
    #[cfg_attr(api, one, holds(boolean))] out: *mut u8,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            answer("out", out, || Ok(world.room()?.contains(point_in(world, "point", point)?).into()))
        })
    }
}

/// Gives the nearest point that is `margin` clear of the current edge.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_room_clamp(
    world: *const StkWorld,
    #[cfg_attr(api, one, range(point))] point: *const Vec2,
    #[cfg_attr(api, range(length), also(DEFAULT_MARGIN))] margin: f32,
    #[cfg_attr(api, one)] out: *mut Vec2,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            answer("out", out, || {
                Ok(world.room()?.clamp(point_in(world, "point", point)?, margin_in(world, margin)?))
            })
        })
    }
}

/// Gives the point opposite `point`, or the first player if that is null: on their line through the centre,
/// `margin` short of the current far edge.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_room_opposite(
    world: *const StkWorld,
    #[cfg_attr(api, one, nullable, range(point))] point: *const Vec2,
    #[cfg_attr(api, range(length), also(DEFAULT_MARGIN))] margin: f32,
    #[cfg_attr(api, one)] out: *mut Vec2,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            let point =
                if point.is_null() { world.player_position()? } else { point_in(world, "point", point)? };
            answer("out", out, || Ok(world.room()?.opposite(point, margin_in(world, margin)?)))
        })
    }
}

/// The player clamp, for a host's own ship: holds a circle in the current size, and cancels the outward
/// part of its velocity.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_room_confine(
    world: *const StkWorld,
    #[cfg_attr(api, one, updated, range(point))] position: *mut Vec2,
    #[cfg_attr(api, one, updated, range(velocity))] velocity: *mut Vec2,
    #[cfg_attr(api, range(length))] radius: f32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            let (at, moving) = (point_in(world, "position", position)?, memory::value("velocity", velocity)?);
            world.state.scale().velocity("velocity", moving)?;
            world.state.scale().length("radius", radius)?;
            let (at, moving) = world.room()?.confine(at, moving, radius);
            give(position, at);
            give(velocity, moving);
            Ok(())
        })
    }
}
