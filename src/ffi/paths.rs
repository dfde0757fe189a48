//! Routes, reach and fields.

use glam::Vec2;

use super::guard::read;
use super::memory::{self, Buffer};
use super::status::StkError;
use super::world::StkWorld;
use crate::base::layout::Record;
use crate::model::rows::{FlowSample, MeasuredPath, PathFlags, PathQuery, PathWaypoint};

/// Writes one row for each query: its route's length, cost and end. Like the other calls on paths, it sees the terrain
/// as it is now, and works whether or not the world has `STK_WORLD_FLAG_PATHS`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_paths_measure(
    world: *const StkWorld,
    #[cfg_attr(api, array(count, query_size))] queries: *const PathQuery,
    count: u32,
    query_size: u32,
    #[cfg_attr(api, array(count, row_size))] out: *mut MeasuredPath,
    row_size: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            PathQuery::check_size("query_size", query_size as usize)?;
            let mut buffer = Buffer::rows(out, count, row_size, std::ptr::null_mut())?;
            world.measure_paths(&memory::rows("queries", queries, count, query_size)?, |route| {
                buffer.push(route)
            })
        })
    }
}

/// Lists the waypoints of each query's route in turn, from its start to its end. One that can't get to its `to` ends
/// as near as it can, or at the edge of the reach of paths. One that starts inside terrain has only its start.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_paths_find(
    world: *const StkWorld,
    #[cfg_attr(api, array(query_count, query_size))] queries: *const PathQuery,
    query_count: u32,
    query_size: u32,
    #[cfg_attr(api, list(capacity, count, row_size))] out: *mut PathWaypoint,
    capacity: u32,
    row_size: u32,
    count: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            PathQuery::check_size("query_size", query_size as usize)?;
            let queries = memory::rows("queries", queries, query_count, query_size)?;
            let buffer = Buffer::rows(out, capacity, row_size, count)?;
            world
                .spares
                .waypoints
                .lend(|found| world.find_paths(&queries, found).and_then(|()| buffer.fill(found)))
        })
    }
}

/// Writes 1 for each query whose circle can get to touch its `to`, and 0 for the rest. It costs far less than a route.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_paths_reachable(
    world: *const StkWorld,
    #[cfg_attr(api, array(count, query_size))] queries: *const PathQuery,
    count: u32,
    query_size: u32,
    #[cfg_attr(api, array(count), holds(boolean))] out: *mut u8,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            PathQuery::check_size("query_size", query_size as usize)?;
            let mut buffer = Buffer::values(out, count, std::ptr::null_mut())?;
            world.can_reach(&memory::rows("queries", queries, count, query_size)?, |can| {
                buffer.push(can.into())
            })
        })
    }
}

/// Writes, for each point, the nearest at which a circle is clear of terrain and walls. With none in the reach of
/// paths, it is the point itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_paths_nearest_free(
    world: *const StkWorld,
    #[cfg_attr(api, array(count), range(point))] points: *const Vec2,
    count: u32,
    #[cfg_attr(api, range(length))] radius: f32,
    flags: PathFlags,
    #[cfg_attr(api, array(count))] out: *mut Vec2,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            world.spares.points.lend(|copy| {
                // So `out` may be `points`.
                copy.extend_from_slice(&memory::values("points", points, count)?);
                let mut buffer = Buffer::values(out, count, std::ptr::null_mut())?;
                world.nearest_free(copy, radius, flags, |free| buffer.push(free))
            })
        })
    }
}

/// Writes one row for each point, from the field that leads a circle to the nearest living actor of a set of teams,
/// which can't be empty. It is the field that actors follow, or if none does, one that is built for this call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_paths_flow(
    world: *const StkWorld,
    #[cfg_attr(api, array(count), range(point))] points: *const Vec2,
    count: u32,
    #[cfg_attr(api, range(1, ALL_TEAMS))] teams: u32,
    #[cfg_attr(api, range(length))] radius: f32,
    flags: PathFlags,
    #[cfg_attr(api, array(count, row_size))] out: *mut FlowSample,
    row_size: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            let mut buffer = Buffer::rows(out, count, row_size, std::ptr::null_mut())?;
            world.read_flow(&memory::values("points", points, count)?, teams, radius, flags, |sample| {
                buffer.push(sample)
            })
        })
    }
}
