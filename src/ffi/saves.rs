//! Snapshots, rollback and sync tests.

use super::guard::{call, read, repair, write};
use super::memory::{self, Buffer, answer, answer_record, give};
use super::status::StkError;
use super::world::StkWorld;
use crate::base::layout::Record;
use crate::base::{Error, ErrorKind, Result};
use crate::files::saves::{SnapshotInfo, snapshot_diff};

/// The first `size` bytes of the caller's buffer, which are then written in full.
pub(super) unsafe fn claim<'a>(
    out: *mut u8,
    capacity: u32,
    length: *mut u32,
    size: usize,
) -> Result<&'a mut [u8]> {
    // SAFETY: the caller's contract makes `capacity` bytes writable, and `reserve` refuses more than that.
    unsafe {
        Buffer::values(out, capacity, length)?.reserve(size)?;
        give(length, size as u32);
        Ok(std::slice::from_raw_parts_mut(out, size))
    }
}

/// Writes a snapshot of everything in a world, with `blob_size` bytes of the host's own. `length`, which may
/// be null, gets the bytes written or needed, so a capacity of 0 asks for the size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_save(
    world: *const StkWorld,
    #[cfg_attr(api, blob(blob_size))] blob: *const u8,
    blob_size: u32,
    #[cfg_attr(api, list(capacity, length))] out: *mut u8,
    capacity: u32,
    length: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            world
                .save_with(memory::bytes("blob", blob, blob_size)?, |size| claim(out, capacity, length, size))
        })
    }
}

/// As `stk_world_save`, for rollback. It leaves out the terrain, the tiles and the content, and so restores only into
/// a world that has the same or still holds them. A world holds those of its last `STK_MAX_HELD_TERRAINS` light
/// snapshots that differ in them, from the last 3600 ticks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_save_light(
    world: *const StkWorld,
    #[cfg_attr(api, blob(blob_size))] blob: *const u8,
    blob_size: u32,
    #[cfg_attr(api, list(capacity, length))] out: *mut u8,
    capacity: u32,
    length: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            world.save_light_with(memory::bytes("blob", blob, blob_size)?, |size| {
                claim(out, capacity, length, size)
            })
        })
    }
}

/// Makes any world the one that a snapshot holds, settings and content included, and cures a poisoned one.
/// Bytes that are damaged, newer or impossible get `STK_ERROR_DATA`, as does a light snapshot that it can't honour.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_restore(
    world: *mut StkWorld,
    #[cfg_attr(api, file(size))] data: *const u8,
    size: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        repair(world, error, |world, poisoned| {
            world.restore_from(memory::bytes("data", data, size)?, poisoned)
        })
    }
}

/// Checks a snapshot's checksum, and reads its tick and where in `data` the host's blob is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_snapshot_info(
    #[cfg_attr(api, file(size))] data: *const u8,
    size: u32,
    #[cfg_attr(api, one(out_size))] out: *mut SnapshotInfo,
    out_size: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        call(error, || {
            SnapshotInfo::check_size("out_size", out_size as usize)?;
            answer_record(out, out_size, SnapshotInfo::read(memory::bytes("data", data, size)?)?)
        })
    }
}

/// Compares two snapshots in all that the state hash covers. If they differ, the status is
/// `STK_ERROR_DESYNC`, and the message names the first entity and field that do, with both values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_snapshot_diff(
    #[cfg_attr(api, file(first_size))] first: *const u8,
    first_size: u32,
    #[cfg_attr(api, file(second_size))] second: *const u8,
    second_size: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        call(error, || {
            let first = memory::bytes("first", first, first_size)?;
            let found = snapshot_diff(first, memory::bytes("second", second, second_size)?)?;
            found.map_or(Ok(()), |found| Err(Error::new(ErrorKind::Desync, found)))
        })
    }
}

/// Sets how far back a restore counts as a rollback, up to 3600 ticks. An event that was polled before a
/// rollback and happens again has `STK_EVENT_FLAG_REPEAT`. With 0, the default, none is marked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_set_rollback_window(
    world: *mut StkWorld,
    #[cfg_attr(api, range(0, 3600))] ticks: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.set_rollback_window(ticks)) }
}

/// While `on` is not 0, each step saves, runs, restores and runs again. If the two runs differ, the step is
/// not taken, and gets `STK_ERROR_DESYNC` with a message that says where.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_set_sync_test(
    world: *mut StkWorld,
    #[cfg_attr(api, holds(boolean))] on: u8,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.set_sync_test(on != 0);
            Ok(())
        })
    }
}

/// A sync test of the host's own tick. Call it until `pass` gets 0. At 1, save your state and run your tick.
/// At 2 the world is back as it was: put your state back, and run the tick again, whose events are repeats.
/// The third call compares both results and both blobs (your state, or empty), and gets `STK_ERROR_DESYNC`
/// if they differ. A failure or a restore ends the round.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_sync_pass(
    world: *mut StkWorld,
    #[cfg_attr(api, blob(blob_size))] blob: *const u8,
    blob_size: u32,
    #[cfg_attr(api, one)] pass: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            answer("pass", pass, || world.sync_pass(memory::bytes("blob", blob, blob_size)?))
        })
    }
}

#[cfg(test)]
mod tests {
    use std::ptr::null_mut;

    use super::super::{
        ERROR_DATA, ERROR_POISONED, OK, guard, stk_world_destroy, stk_world_hash, stk_world_step,
    };
    use super::*;
    use crate::model::defs::ActorDef;
    use crate::model::defs::Fields;
    use crate::model::defs::ProjectileDef;
    use crate::model::defs::WorldDef;
    use crate::model::rows::Actor;
    use crate::model::rows::Shot;
    use crate::world::World;
    use glam::Vec2;

    #[test]
    fn a_panic_in_mid_tick_poisons_a_world_until_it_is_restored() {
        let mut world = World::new(&WorldDef::default()).unwrap();
        let grunt = world.define("grunt", ActorDef::new(1.0)).unwrap();
        let bolt = world.define("bolt", ProjectileDef::new(1.0)).unwrap();
        world.spawn_actors(&[Actor::spawn(grunt, Vec2::X * 30.0); 9]).unwrap();
        world
            .fire_projectiles(&[Shot {
                weapon: bolt,
                count: 2,
                lifetime: 0.01,
                fields: Fields::LIFETIME,
                ..Shot::default()
            }])
            .unwrap();
        let (snapshot, mut healthy) = (world.save(&[]).unwrap(), World::new(&WorldDef::default()).unwrap());
        healthy.restore(&snapshot).unwrap();
        healthy.step().unwrap();
        // The first projectile ends, which leaves a row in the workspace, and then the second panics.
        world.state.projectiles.rows[1].blame.weapon.bits += 1;
        let (world, size, mut hash) = (guard::create::<StkWorld>(world), snapshot.len() as u32, 0);
        // SAFETY: every pointer is null or valid for the size that goes with it.
        unsafe {
            assert_eq!(stk_world_step(world, null_mut()), ERROR_POISONED);
            assert_eq!(stk_world_restore(world, snapshot.as_ptr(), size - 1, null_mut()), ERROR_DATA);
            assert_eq!(stk_world_hash(world, &mut hash, null_mut()), ERROR_POISONED);
            assert_eq!(stk_world_restore(world, snapshot.as_ptr(), size, null_mut()), OK);
            assert_eq!(stk_world_step(world, null_mut()), OK);
            assert_eq!(stk_world_hash(world, &mut hash, null_mut()), OK);
            assert_eq!(stk_world_destroy(world, null_mut()), OK);
        }
        assert_eq!(hash, healthy.hash());
    }
}
