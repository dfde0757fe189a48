//! Terrain, chunks, patterns and the hazard tick.

use glam::Vec2;

use super::guard::{read, write};
use super::memory::{self, Buffer, answer, answer_record, give, give_all};
use super::status::StkError;
use super::world::StkWorld;
use crate::base::{DefId, Result, TerrainId, check};
use crate::model::defs::{ShapeKind, Terrain, TerrainKind};
use crate::model::rows::{Batch, HazardHit, Room};

unsafe fn room_of(shape: ShapeKind, center: *const Vec2, half_size: *const Vec2) -> Result<Room> {
    // SAFETY: passed on from the caller.
    unsafe { Ok(Room::new(shape, memory::value("center", center)?, memory::value("half_size", half_size)?)) }
}

/// Adds terrain, all or none. Polygons take their corners from `corners`. `ids`, which may be null, gets
/// one for each row.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_terrain_add(
    world: *mut StkWorld,
    #[cfg_attr(api, array(count, row_size))] rows: *const Terrain,
    count: u32,
    row_size: u32,
    #[cfg_attr(api, array(corner_count), range(-MAX_RADIUS, MAX_RADIUS), scaled, narrowed)]
    corners: *const Vec2,
    corner_count: u32,
    #[cfg_attr(api, array(count), nullable)] ids: *mut TerrainId,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            let (rows, corners) = (
                memory::rows("rows", rows, count, row_size)?,
                memory::values("corners", corners, corner_count)?,
            );
            world.add_terrain(&rows, &corners).map(|made| give_all(ids, made))
        })
    }
}

/// Removes terrain of any kind, with no event.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_terrain_remove(
    world: *mut StkWorld,
    #[cfg_attr(api, array(count))] ids: *const TerrainId,
    count: u32,
    #[cfg_attr(api, one, nullable)] batch: *mut Batch,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.remove_terrain(&memory::values("ids", ids, count)?).map(|done| give(batch, done))
        })
    }
}

/// Reads one piece of terrain.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_terrain_get(
    world: *const StkWorld,
    terrain: TerrainId,
    #[cfg_attr(api, one(size))] out: *mut Terrain,
    size: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { read(world, error, |world| answer_record(out, size, world.terrain(terrain)?)) }
}

/// Lists the corners of a box or a polygon, where they are in the world. A circle has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_terrain_corners(
    world: *const StkWorld,
    terrain: TerrainId,
    #[cfg_attr(api, list(capacity, count))] out: *mut Vec2,
    capacity: u32,
    count: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            Buffer::values(out, capacity, count)?.fill_from(world.terrain_corners(terrain)?)
        })
    }
}

/// Gives 1 for a pillar or a hazard zone, and 0 for other terrain.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_terrain_is_boss(
    world: *const StkWorld,
    terrain: TerrainId,
    #[cfg_attr(api, one, holds(boolean))] out: *mut u8,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            answer("out", out, || Ok(world.terrain(terrain)?.kind.is_boss_terrain().into()))
        })
    }
}

/// Lists all terrain of one kind, in an order that is the same on every device.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_terrain_list(
    world: *const StkWorld,
    kind: TerrainKind,
    #[cfg_attr(api, list(capacity, count, row_size))] out: *mut Terrain,
    capacity: u32,
    row_size: u32,
    count: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            check::kind("kind", kind.0, TerrainKind::DOOR.0)?;
            Buffer::rows(out, capacity, row_size, count)?.fill_from(world.list_terrain(kind))
        })
    }
}

/// Damages a pillar or a prop. `broke`, which may be null, gets 1 exactly once: when it breaks. It then
/// stops blocking, and stays listed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_terrain_damage(
    world: *mut StkWorld,
    terrain: TerrainId,
    #[cfg_attr(api, range(amount))] amount: f64,
    #[cfg_attr(api, one, nullable, holds(boolean))] broke: *mut u8,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.damage_terrain(terrain, amount).map(|broken| give(broke, broken.into()))
        })
    }
}

/// Removes all pillars and hazard zones but the level's own, with no events. `removed` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_terrain_cull(
    world: *mut StkWorld,
    #[cfg_attr(api, one, nullable)] removed: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.cull_terrain().map(|count| give(removed, count))) }
}

/// Removes broken pillars, and nothing else. `removed` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_terrain_reap(
    world: *mut StkWorld,
    #[cfg_attr(api, one, nullable)] removed: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.reap_terrain().map(|count| give(removed, count))) }
}

/// Gives the chunk that a point is in.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_chunk_at(
    world: *const StkWorld,
    #[cfg_attr(api, one, range(point))] point: *const Vec2,
    #[cfg_attr(api, one)] cx: *mut i32,
    #[cfg_attr(api, one)] cy: *mut i32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            let [chunk_x, chunk_y] = world.chunk_at(memory::value("point", point)?)?;
            check::that(!cy.is_null(), "cy", "is null")?;
            answer("cx", cx, || Ok(chunk_x)).map(|()| give(cy, chunk_y))
        })
    }
}

/// Lists the pieces whose centroids are in a chunk.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_chunk_list(
    world: *const StkWorld,
    #[cfg_attr(api, range(any))] cx: i32,
    #[cfg_attr(api, range(any))] cy: i32,
    #[cfg_attr(api, list(capacity, count, row_size))] out: *mut Terrain,
    capacity: u32,
    row_size: u32,
    count: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            Buffer::rows(out, capacity, row_size, count)?.fill(&world.list_chunk([cx, cy]))
        })
    }
}

/// Removes a chunk's pieces. `removed` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_chunk_remove(
    world: *mut StkWorld,
    #[cfg_attr(api, range(any))] cx: i32,
    #[cfg_attr(api, range(any))] cy: i32,
    #[cfg_attr(api, one, nullable)] removed: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.remove_chunk([cx, cy]).map(|count| give(removed, count))) }
}

/// Replaces the boss terrain with a pattern, laid out in the room's target size. It is refused as
/// `stk_pattern_check` would. `placed` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_pattern_apply(
    world: *mut StkWorld,
    pattern: DefId,
    #[cfg_attr(api, one, nullable)] placed: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.apply_pattern(pattern).map(|count| give(placed, count))) }
}

/// Lists where a pattern would put its things in any room, whether or not they fit. A circle's radius is
/// `half_size.x`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_pattern_preview(
    world: *const StkWorld,
    pattern: DefId,
    shape: ShapeKind,
    #[cfg_attr(api, one, range(point))] center: *const Vec2,
    #[cfg_attr(api, one, range(radius), narrowed)] half_size: *const Vec2,
    #[cfg_attr(api, list(capacity, count, row_size))] out: *mut Terrain,
    capacity: u32,
    row_size: u32,
    count: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            Buffer::rows(out, capacity, row_size, count)?
                .fill(&world.preview_pattern(pattern, &room_of(shape, center, half_size)?)?)
        })
    }
}

/// Refuses a pattern that would put a pillar's centre outside such a room, or a pillar on the player's
/// spawn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_pattern_check(
    world: *const StkWorld,
    pattern: DefId,
    shape: ShapeKind,
    #[cfg_attr(api, one, range(point), narrowed)] center: *const Vec2,
    #[cfg_attr(api, one, range(radius), narrowed)] half_size: *const Vec2,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { read(world, error, |world| world.check_pattern(pattern, &room_of(shape, center, half_size)?)) }
}

/// The hazard tick, for a host's own ship: grows every zone's phase by `seconds`, and lists what each
/// zone that overlaps the ship does to it. It deals no damage.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_hazards_tick(
    world: *mut StkWorld,
    #[cfg_attr(api, one, range(point))] position: *const Vec2,
    #[cfg_attr(api, range(length))] radius: f32,
    #[cfg_attr(api, range(seconds))] seconds: f64,
    #[cfg_attr(api, list(capacity, count, row_size))] out: *mut HazardHit,
    capacity: u32,
    row_size: u32,
    count: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            let (mut buffer, position, mut needed) =
                (Buffer::rows(out, capacity, row_size, count)?, memory::value("position", position)?, 0);
            world.hazard_hits(position, radius, seconds, |_| needed += 1)?;
            buffer.reserve(needed)?;
            world.tick_hazards(position, radius, seconds, |hit| buffer.push(hit))?;
            buffer.finish()
        })
    }
}
