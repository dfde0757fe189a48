//! The level that is loaded: its tiles, its doors and the encounters of its zones.

use glam::Vec2;

use super::guard::{read, write};
use super::memory::{self, Buffer, answer_record, give};
use super::status::StkError;
use super::world::StkWorld;
use crate::base::{DefId, TerrainId};
use crate::model::defs::{Terrain, TileFill};
use crate::model::rows::{Batch, LevelInfo, Tile, ZoneEncounter};

/// Replaces all tiles and the last level's terrain with a level's, or with nothing if `level` is null. The
/// encounters of zones go, with their actors. All else stays where it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_level_load(world: *mut StkWorld, level: DefId, error: *mut StkError) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.load_level(level)) }
}

/// Reads which level is loaded, and the grid that tiles lie on. With none, tiles are 32 times the length scale.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_level_info(
    world: *const StkWorld,
    #[cfg_attr(api, one(size))] out: *mut LevelInfo,
    size: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { read(world, error, |world| answer_record(out, size, world.level_info())) }
}

/// Sets boxes of tiles in order, all or none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_tiles_set(
    world: *mut StkWorld,
    #[cfg_attr(api, array(count, row_size))] rows: *const TileFill,
    count: u32,
    row_size: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.set_tiles(&memory::rows("rows", rows, count, row_size)?)) }
}

/// Lists the kinds of a box of tiles, row after row from (`x`, `y`). An empty cell has null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_tiles_get(
    world: *const StkWorld,
    #[cfg_attr(api, range(-MAX_TILE_COORDINATE, MAX_TILE_COORDINATE), narrowed)] x: i32,
    #[cfg_attr(api, range(-MAX_TILE_COORDINATE, MAX_TILE_COORDINATE), narrowed)] y: i32,
    #[cfg_attr(api, range(0, MAX_LEVEL_SIDE))] width: u32,
    #[cfg_attr(api, range(0, MAX_LEVEL_SIDE))] height: u32,
    #[cfg_attr(api, list(capacity, count))] out: *mut DefId,
    capacity: u32,
    count: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            let (mut buffer, kinds) =
                (Buffer::values(out, capacity, count)?, world.tile_kinds([x, y], [width, height])?);
            buffer.reserve(kinds.len())?;
            kinds.for_each(|kind| buffer.push(kind));
            buffer.finish()
        })
    }
}

/// Reads the tile that each of some points is in.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_tiles_at(
    world: *const StkWorld,
    #[cfg_attr(api, array(count), range(point))] points: *const Vec2,
    count: u32,
    #[cfg_attr(api, array(count, row_size))] out: *mut Tile,
    row_size: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            let points = memory::values("points", points, count)?;
            Buffer::rows(out, count, row_size, std::ptr::null_mut())?.fill_from(world.tiles_at(&points)?)
        })
    }
}

/// Takes each tile whose kind is not what the last call left it as, whatever changed it: an edit, a hit, a level or
/// a restore. The first call takes every tile that is not empty. It changes nothing that follows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_tiles_poll(
    world: *mut StkWorld,
    #[cfg_attr(api, list(capacity, count, row_size))] out: *mut Tile,
    capacity: u32,
    row_size: u32,
    count: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            let (mut buffer, mut needed) = (Buffer::rows(out, capacity, row_size, count)?, 0);
            world.changed_tiles(&mut |_| needed += 1);
            buffer.reserve(needed)?;
            world.poll_tiles(|tile| buffer.push(tile));
            buffer.finish()
        })
    }
}

/// Damages a tile. `broke`, which may be null, gets 1 if that breaks it. One that can't be broken is left as it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_tile_damage(
    world: *mut StkWorld,
    #[cfg_attr(api, range(-MAX_TILE_COORDINATE, MAX_TILE_COORDINATE))] x: i32,
    #[cfg_attr(api, range(-MAX_TILE_COORDINATE, MAX_TILE_COORDINATE))] y: i32,
    #[cfg_attr(api, range(amount))] amount: f64,
    #[cfg_attr(api, one, nullable, holds(boolean))] broke: *mut u8,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.damage_tile([x, y], amount).map(|broken| give(broke, broken.into()))
        })
    }
}

/// Lists all terrain that goes by a place: its markers, the parts of its zone, its doors and its shapes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_place_list(
    world: *const StkWorld,
    place: DefId,
    #[cfg_attr(api, list(capacity, count, row_size))] out: *mut Terrain,
    capacity: u32,
    row_size: u32,
    count: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            let mut buffer = Buffer::rows(out, capacity, row_size, count)?;
            world.with_place(place, |needed, rows| {
                buffer.reserve(needed)?;
                rows.for_each(|row| buffer.push(row));
                buffer.finish()
            })
        })
    }
}

/// Shuts doors, or with `shut` 0 opens them, even if an encounter is holding them. `batch` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_doors_set(
    world: *mut StkWorld,
    #[cfg_attr(api, array(count))] doors: *const TerrainId,
    count: u32,
    #[cfg_attr(api, holds(boolean))] shut: u8,
    #[cfg_attr(api, one, nullable)] batch: *mut Batch,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.set_doors(&memory::values("doors", doors, count)?, shut != 0).map(|done| give(batch, done))
        })
    }
}

/// Lists the encounters of zones that wait, run or are over, in the order that they began to wait.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_zone_encounters_list(
    world: *const StkWorld,
    #[cfg_attr(api, list(capacity, count, row_size))] out: *mut ZoneEncounter,
    capacity: u32,
    row_size: u32,
    count: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            Buffer::rows(out, capacity, row_size, count)?.fill_from(world.list_zone_encounters())
        })
    }
}

/// Forgets the encounter of a zone, if it is listed. Its waves stop and it lets go of its doors. Its actors stay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_zone_encounter_stop(
    world: *mut StkWorld,
    encounter: DefId,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.stop_zone_encounter(encounter)) }
}
