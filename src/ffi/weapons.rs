//! Projectiles, areas, pickups and queries, in batches.

use glam::Vec2;

use super::guard::{read, write};
use super::memory::{self, Buffer, give, give_all};
use super::status::StkError;
use super::world::StkWorld;
use crate::base::layout::Record;
use crate::base::{ActorId, AreaId, DefId, PickupId, ProjectileId};
use crate::model::rows::{
    Batch, Cast, CastHit, Found, PickupSpawn, ProjectileFilter, ProjectileState, Query, Shot,
};

/// Fires volleys, as far as the limit allows. `ids`, which may be null, gets each row's first projectile,
/// or a null id.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_projectiles_fire(
    world: *mut StkWorld,
    #[cfg_attr(api, array(count, row_size))] shots: *const Shot,
    count: u32,
    row_size: u32,
    #[cfg_attr(api, array(count), nullable)] ids: *mut ProjectileId,
    #[cfg_attr(api, one, nullable)] batch: *mut Batch,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            let (done, made) = world.fire_projectiles(&memory::rows("shots", shots, count, row_size)?)?;
            give_all(ids, made);
            give(batch, done);
            Ok(())
        })
    }
}

/// Removes projectiles, with no event.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_projectiles_remove(
    world: *mut StkWorld,
    #[cfg_attr(api, array(count))] ids: *const ProjectileId,
    count: u32,
    #[cfg_attr(api, one, nullable)] batch: *mut Batch,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.remove_projectiles(&memory::values("ids", ids, count)?).map(|done| give(batch, done))
        })
    }
}

/// Lists the projectiles that a filter matches.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_projectiles_list(
    world: *const StkWorld,
    #[cfg_attr(api, one)] filter: *const ProjectileFilter,
    #[cfg_attr(api, list(capacity, count, row_size))] out: *mut ProjectileState,
    capacity: u32,
    row_size: u32,
    count: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            let filter = memory::value("filter", filter)?;
            Buffer::rows(out, capacity, row_size, count)?.fill_from(world.list_projectiles(&filter)?)
        })
    }
}

/// Writes the fields that each row names. Their scripts go on from there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_projectiles_change(
    world: *mut StkWorld,
    #[cfg_attr(api, array(count, row_size))] rows: *const ProjectileState,
    count: u32,
    row_size: u32,
    #[cfg_attr(api, one, nullable)] batch: *mut Batch,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world
                .change_projectiles(&memory::rows("rows", rows, count, row_size)?)
                .map(|done| give(batch, done))
        })
    }
}

/// Ends the projectiles that a filter matches, each with an event. Each leaves `pickup`, which may be a pool or null.
/// `cleared` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_projectiles_clear(
    world: *mut StkWorld,
    #[cfg_attr(api, one)] filter: *const ProjectileFilter,
    pickup: DefId,
    #[cfg_attr(api, one, nullable)] cleared: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            let filter = memory::value("filter", filter)?;
            world.clear_projectiles(&filter, pickup).map(|count| give(cleared, count))
        })
    }
}

/// Sets off areas, which first pulse in the next step. `ids`, which may be null, gets each row's first
/// area, or a null id.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_areas_spawn(
    world: *mut StkWorld,
    #[cfg_attr(api, array(count, row_size))] shots: *const Shot,
    count: u32,
    row_size: u32,
    #[cfg_attr(api, array(count), nullable)] ids: *mut AreaId,
    #[cfg_attr(api, one, nullable)] batch: *mut Batch,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            let (done, made) = world.spawn_areas(&memory::rows("shots", shots, count, row_size)?)?;
            give_all(ids, made);
            give(batch, done);
            Ok(())
        })
    }
}

/// Removes areas.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_areas_remove(
    world: *mut StkWorld,
    #[cfg_attr(api, array(count))] ids: *const AreaId,
    count: u32,
    #[cfg_attr(api, one, nullable)] batch: *mut Batch,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.remove_areas(&memory::values("ids", ids, count)?).map(|done| give(batch, done))
        })
    }
}

/// Removes the projectiles and areas of a source and an archetype. A null id matches any. `removed` may be
/// null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_shots_remove(
    world: *mut StkWorld,
    source: ActorId,
    weapon: DefId,
    #[cfg_attr(api, one, nullable)] removed: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| world.remove_shots(source, weapon).map(|count| give(removed, count)))
    }
}

/// Drops pickups. `ids`, which may be null, gets each one's id, or that of the pickup that it merged into.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_pickups_spawn(
    world: *mut StkWorld,
    #[cfg_attr(api, array(count, row_size))] rows: *const PickupSpawn,
    count: u32,
    row_size: u32,
    #[cfg_attr(api, array(count), nullable)] ids: *mut PickupId,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.spawn_pickups(&memory::rows("rows", rows, count, row_size)?).map(|made| give_all(ids, made))
        })
    }
}

/// Removes pickups, uncollected.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_pickups_remove(
    world: *mut StkWorld,
    #[cfg_attr(api, array(count))] ids: *const PickupId,
    count: u32,
    #[cfg_attr(api, one, nullable)] batch: *mut Batch,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.remove_pickups(&memory::values("ids", ids, count)?).map(|done| give(batch, done))
        })
    }
}

/// Answers queries. Each one's results are together, nearest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_query(
    world: *const StkWorld,
    #[cfg_attr(api, array(query_count, query_size))] queries: *const Query,
    query_count: u32,
    query_size: u32,
    #[cfg_attr(api, list(capacity, count, row_size))] out: *mut Found,
    capacity: u32,
    row_size: u32,
    count: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            Query::check_size("query_size", query_size as usize)?;
            let (queries, buffer) = (
                memory::rows("queries", queries, query_count, query_size)?,
                Buffer::rows(out, capacity, row_size, count)?,
            );
            world.spares.found.lend(|found| world.query(&queries, found).and_then(|()| buffer.fill(found)))
        })
    }
}

/// Casts rays and circles, and writes one row for each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_cast(
    world: *const StkWorld,
    #[cfg_attr(api, array(count, cast_size))] casts: *const Cast,
    count: u32,
    cast_size: u32,
    #[cfg_attr(api, array(count, row_size))] out: *mut CastHit,
    row_size: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            Cast::check_size("cast_size", cast_size as usize)?;
            let mut buffer = Buffer::rows(out, count, row_size, std::ptr::null_mut())?;
            world.cast(&memory::rows("casts", casts, count, cast_size)?, |hit| buffer.push(hit))
        })
    }
}

/// Writes 1 for each pair of points that has no terrain or wall between them, and 0 for the rest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_in_sight(
    world: *const StkWorld,
    #[cfg_attr(api, array(count), range(point))] from: *const Vec2,
    #[cfg_attr(api, array(count), range(point))] to: *const Vec2,
    count: u32,
    #[cfg_attr(api, array(count), holds(boolean))] out: *mut u8,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            let mut buffer = Buffer::values(out, count, std::ptr::null_mut())?;
            world.in_sight(
                &memory::values("from", from, count)?,
                &memory::values("to", to, count)?,
                |clear| buffer.push(clear.into()),
            )
        })
    }
}
