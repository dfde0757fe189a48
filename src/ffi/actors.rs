//! Actors, in batches.

use super::guard::{read, write};
use super::memory::{self, Buffer, answer_record, give, give_all};
use super::status::StkError;
use super::world::StkWorld;
use crate::base::{ActorId, check};
use crate::model::defs::ActorFlags;
use crate::model::rows::{Actor, ActorVector, Batch, Damage, Equipment};

/// Spawns actors, all or none. `ids`, which may be null, gets one for each row.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actors_spawn(
    world: *mut StkWorld,
    #[cfg_attr(api, array(count, row_size))] rows: *const Actor,
    count: u32,
    row_size: u32,
    #[cfg_attr(api, array(count), nullable)] ids: *mut ActorId,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.spawn_actors(&memory::rows("rows", rows, count, row_size)?).map(|made| give_all(ids, made))
        })
    }
}

/// Reads one actor. A stale id is an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actor_get(
    world: *const StkWorld,
    actor: ActorId,
    #[cfg_attr(api, one(size))] out: *mut Actor,
    size: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { read(world, error, |world| answer_record(out, size, world.actor(actor)?)) }
}

/// Reads one row for each id. That of an actor who is gone is all zero, and counts as skipped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actors_get(
    world: *const StkWorld,
    #[cfg_attr(api, array(count))] ids: *const ActorId,
    count: u32,
    #[cfg_attr(api, array(count, row_size))] out: *mut Actor,
    row_size: u32,
    #[cfg_attr(api, one, nullable)] batch: *mut Batch,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            let (ids, mut skipped) = (memory::values("ids", ids, count)?, 0);
            let mut buffer = Buffer::rows(out, count, row_size, std::ptr::null_mut())?;
            for actor in world.get_actors(&ids)? {
                skipped += u32::from(actor.is_none());
                buffer.push(actor.unwrap_or_default());
            }
            give(batch, Batch { applied: count - skipped, skipped, ..Batch::default() });
            Ok(())
        })
    }
}

/// Lists the actors of a set of teams that have all of `flags`, the dead included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actors_list(
    world: *const StkWorld,
    #[cfg_attr(api, holds(teams))] teams: u32,
    flags: ActorFlags,
    #[cfg_attr(api, list(capacity, count))] out: *mut ActorId,
    capacity: u32,
    count: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            check::bits("flags", flags.bits(), ActorFlags::all().bits())?;
            Buffer::values(out, capacity, count)?.fill_from(world.list_actors(teams, flags))
        })
    }
}

/// Gives the first living actor of a set of teams that has all of `flags`, such as the player or the boss.
/// With none it gives the first dead one, or else a null id.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actors_first(
    world: *const StkWorld,
    #[cfg_attr(api, holds(teams))] teams: u32,
    flags: ActorFlags,
    #[cfg_attr(api, one)] out: *mut ActorId,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            check::bits("flags", flags.bits(), ActorFlags::all().bits())?;
            memory::answer("out", out, || Ok(world.first_actor(teams, flags).unwrap_or_default()))
        })
    }
}

/// Counts the living actors of a set of teams that have all of `flags`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actors_count_living(
    world: *const StkWorld,
    #[cfg_attr(api, holds(teams))] teams: u32,
    flags: ActorFlags,
    #[cfg_attr(api, one)] out: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            check::bits("flags", flags.bits(), ActorFlags::all().bits())?;
            memory::answer("out", out, || Ok(world.count_living(teams, flags)))
        })
    }
}

/// Writes the fields that each row names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actors_change(
    world: *mut StkWorld,
    #[cfg_attr(api, array(count, row_size))] rows: *const Actor,
    count: u32,
    row_size: u32,
    #[cfg_attr(api, one, nullable)] batch: *mut Batch,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.change_actors(&memory::rows("rows", rows, count, row_size)?).map(|done| give(batch, done))
        })
    }
}

/// Steers each actor to a velocity, until it is steered otherwise. This is a player's input.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actors_drive(
    world: *mut StkWorld,
    #[cfg_attr(api, array(count, row_size))] rows: *const ActorVector,
    count: u32,
    row_size: u32,
    #[cfg_attr(api, one, nullable)] batch: *mut Batch,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.drive_actors(&memory::rows("rows", rows, count, row_size)?).map(|done| give(batch, done))
        })
    }
}

/// Sets the positions of actors that the host moves. They are drawn sliding there, and face that way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actors_move(
    world: *mut StkWorld,
    #[cfg_attr(api, array(count, row_size))] rows: *const ActorVector,
    count: u32,
    row_size: u32,
    #[cfg_attr(api, one, nullable)] batch: *mut Batch,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.move_actors(&memory::rows("rows", rows, count, row_size)?).map(|done| give(batch, done))
        })
    }
}

/// Sets actors' positions, with nothing drawn in between. They keep their velocities.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actors_teleport(
    world: *mut StkWorld,
    #[cfg_attr(api, array(count, row_size))] rows: *const ActorVector,
    count: u32,
    row_size: u32,
    #[cfg_attr(api, one, nullable)] batch: *mut Batch,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.teleport_actors(&memory::rows("rows", rows, count, row_size)?).map(|done| give(batch, done))
        })
    }
}

/// Adds an impulse, divided by its mass, to each actor's velocity.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actors_push(
    world: *mut StkWorld,
    #[cfg_attr(api, array(count, row_size))] rows: *const ActorVector,
    count: u32,
    row_size: u32,
    #[cfg_attr(api, one, nullable)] batch: *mut Batch,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.push_actors(&memory::rows("rows", rows, count, row_size)?).map(|done| give(batch, done))
        })
    }
}

/// Removes actors, dead or alive, with no event and no drop.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actors_remove(
    world: *mut StkWorld,
    #[cfg_attr(api, array(count))] ids: *const ActorId,
    count: u32,
    #[cfg_attr(api, one, nullable)] batch: *mut Batch,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.remove_actors(&memory::values("ids", ids, count)?).map(|done| give(batch, done))
        })
    }
}

/// Deals damage now. The next step reports the deaths.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actors_damage(
    world: *mut StkWorld,
    #[cfg_attr(api, array(count, row_size))] rows: *const Damage,
    count: u32,
    row_size: u32,
    #[cfg_attr(api, one, nullable)] batch: *mut Batch,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.damage_actors(&memory::rows("rows", rows, count, row_size)?).map(|done| give(batch, done))
        })
    }
}

/// Heals the living, up to their most.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actors_heal(
    world: *mut StkWorld,
    #[cfg_attr(api, array(count, row_size))] rows: *const Damage,
    count: u32,
    row_size: u32,
    #[cfg_attr(api, one, nullable)] batch: *mut Batch,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.heal_actors(&memory::rows("rows", rows, count, row_size)?).map(|done| give(batch, done))
        })
    }
}

/// Brings a dead player back with some health.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actor_revive(
    world: *mut StkWorld,
    player: ActorId,
    #[cfg_attr(api, range(health))] hp: f64,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.revive(player, hp)) }
}

/// Gives actors emitters, or replaces the overrides of those that they have, which keep their timing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actors_equip(
    world: *mut StkWorld,
    #[cfg_attr(api, array(count, row_size))] rows: *const Equipment,
    count: u32,
    row_size: u32,
    #[cfg_attr(api, one, nullable)] batch: *mut Batch,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.equip(&memory::rows("rows", rows, count, row_size)?).map(|done| give(batch, done))
        })
    }
}

/// Takes emitters from actors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actors_unequip(
    world: *mut StkWorld,
    #[cfg_attr(api, array(count, row_size))] rows: *const Equipment,
    count: u32,
    row_size: u32,
    #[cfg_attr(api, one, nullable)] batch: *mut Batch,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.unequip(&memory::rows("rows", rows, count, row_size)?).map(|done| give(batch, done))
        })
    }
}

/// Lists the emitters that an actor has, with the values in force. `fields` says which are overrides.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actor_equipment(
    world: *const StkWorld,
    actor: ActorId,
    #[cfg_attr(api, list(capacity, count, row_size))] out: *mut Equipment,
    capacity: u32,
    row_size: u32,
    count: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            Buffer::rows(out, capacity, row_size, count)?.fill_from(world.equipment(actor)?)
        })
    }
}
