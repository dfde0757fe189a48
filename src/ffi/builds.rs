//! Builds: modifiers, stats, experience and offers. `stk_behaviour_define` and content files define them.

use super::guard::{read, write};
use super::memory::{self, Buffer, answer_record, give};
use super::status::StkError;
use super::world::StkWorld;
use crate::base::{ActorId, DefId};
use crate::model::rows::{
    ActorExperience, AnswerKind, Batch, HeldModifier, ModifierGrant, StatChange, StatReading,
};

/// Gives actors ranks of modifiers, or takes them away, in the order of the rows. The dead can only lose them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actors_grant(
    world: *mut StkWorld,
    #[cfg_attr(api, array(count, row_size))] rows: *const ModifierGrant,
    count: u32,
    row_size: u32,
    #[cfg_attr(api, one, nullable)] batch: *mut Batch,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.grant_modifiers(&memory::rows("rows", rows, count, row_size)?).map(|done| give(batch, done))
        })
    }
}

/// Lists an actor's modifiers, in the order that they were defined.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actor_modifiers(
    world: *const StkWorld,
    actor: ActorId,
    #[cfg_attr(api, list(capacity, count, row_size))] out: *mut HeldModifier,
    capacity: u32,
    row_size: u32,
    count: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            Buffer::rows(out, capacity, row_size, count)?.fill_from(world.modifiers(actor)?)
        })
    }
}

/// With a null `weapon`, lists all an actor's stats. With an emitter, it lists the stats of weapons as that one fires
/// with them, and with a tag, the resistance to that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actor_stats(
    world: *const StkWorld,
    actor: ActorId,
    weapon: DefId,
    #[cfg_attr(api, list(capacity, count, row_size))] out: *mut StatReading,
    capacity: u32,
    row_size: u32,
    count: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            let buffer = Buffer::rows(out, capacity, row_size, count)?;
            world
                .spares
                .readings
                .lend(|rows| world.add_stats(actor, weapon, rows).and_then(|()| buffer.fill(rows)))
        })
    }
}

/// Lists the stats that would change if an actor gained some ranks of a modifier, or if they are negative, lost them.
/// 0 counts as 1. What the modifier's triggers would do is not foreseen.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actor_preview(
    world: *const StkWorld,
    actor: ActorId,
    modifier: DefId,
    #[cfg_attr(api, range(any))] ranks: i32,
    #[cfg_attr(api, list(capacity, count, row_size))] out: *mut StatChange,
    capacity: u32,
    row_size: u32,
    count: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            let buffer = Buffer::rows(out, capacity, row_size, count)?;
            world
                .spares
                .changes
                .lend(|rows| world.add_preview(actor, modifier, ranks, rows).and_then(|()| buffer.fill(rows)))
        })
    }
}

/// Lists the choices of an actor's open offer. There are none if it has no offer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actor_choices(
    world: *const StkWorld,
    actor: ActorId,
    #[cfg_attr(api, list(capacity, count, row_size))] out: *mut HeldModifier,
    capacity: u32,
    row_size: u32,
    count: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            Buffer::rows(out, capacity, row_size, count)?.fill_from(world.choices(actor)?)
        })
    }
}

/// Reads one stat of an actor. `weapon` is null, an emitter to read that weapon's number, or for `resistance` a tag.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actor_stat(
    world: *const StkWorld,
    actor: ActorId,
    stat: DefId,
    weapon: DefId,
    #[cfg_attr(api, one(size))] out: *mut StatReading,
    size: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { read(world, error, |world| answer_record(out, size, world.stat(actor, stat, weapon)?)) }
}

/// Reads an actor's level and experience, and how its offers stand.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actor_experience(
    world: *const StkWorld,
    actor: ActorId,
    #[cfg_attr(api, one(size))] out: *mut ActorExperience,
    size: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { read(world, error, |world| answer_record(out, size, world.experience(actor)?)) }
}

/// Gives a living actor experience, which its `experience_gain` multiplies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actor_add_experience(
    world: *mut StkWorld,
    actor: ActorId,
    #[cfg_attr(api, range(amount))] amount: f64,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.add_experience(actor, amount)) }
}

/// Adds an offer to the end of a living actor's queue.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actor_offer(
    world: *mut StkWorld,
    actor: ActorId,
    offer: DefId,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.offer(actor, offer)) }
}

/// Answers a living actor's open offer. `upgrade` is one of its choices to take or banish, and otherwise null. The
/// next offer in its queue opens at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actor_answer(
    world: *mut StkWorld,
    actor: ActorId,
    kind: AnswerKind,
    upgrade: DefId,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.answer(actor, kind, upgrade)) }
}
