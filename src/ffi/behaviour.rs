//! Behaviours: defining them, cues, counters, and emitters' triggers and magazines.

use super::guard::{read, write};
use super::memory::{self, answer, answer_record, give};
use super::status::StkError;
use super::types::c_char;
use super::world::StkWorld;
use crate::base::{ActorId, DefId, DefKind};
use crate::model::rows::{ActorCue, Batch, GunState};

/// Replaces the behaviour of a definition with the `script`, `triggers`, `states` and so on of a JSON object, as a
/// content file has them. The object may declare `signals` and `counters` too. A script is defined if it is new.
/// So is a stat, a modifier or an offer, for which the object is the whole definition. Any other kind must be defined
/// already, and defining its numbers again keeps its behaviour. `id` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_behaviour_define(
    world: *mut StkWorld,
    kind: DefKind,
    name: *const c_char,
    #[cfg_attr(api, file(size))] data: *const u8,
    size: u32,
    #[cfg_attr(api, one, nullable)] id: *mut DefId,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            let (name, json) = (memory::text("name", name)?, memory::bytes("data", data, size)?);
            world.define_behaviour(kind, name, json).map(|made| give(id, made))
        })
    }
}

/// Sends actors signals, puts them in states, has them run scripts, or sets their counters. States and counters
/// change in the order of the rows, and then the triggers and scripts run. A script's first argument is `amount`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actors_cue(
    world: *mut StkWorld,
    #[cfg_attr(api, array(count, row_size))] rows: *const ActorCue,
    count: u32,
    row_size: u32,
    #[cfg_attr(api, one, nullable)] batch: *mut Batch,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.cue_actors(&memory::rows("rows", rows, count, row_size)?).map(|done| give(batch, done))
        })
    }
}

/// Reads a counter of an actor, or with a null id, of the world. It is 0 until it is set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_counter_get(
    world: *const StkWorld,
    actor: ActorId,
    counter: DefId,
    #[cfg_attr(api, one)] value: *mut f64,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { read(world, error, |world| answer("value", value, || world.counter(actor, counter))) }
}

/// Sets a counter of an actor, or with a null id, of the world. That of a dead actor stays as it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_counter_set(
    world: *mut StkWorld,
    actor: ActorId,
    counter: DefId,
    #[cfg_attr(api, range(-1e15, 1e15))] value: f64,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.set_counter(actor, counter, value)) }
}

/// Holds and releases the triggers of actors' emitters, and starts reloads. A trigger that is held and released between
/// two steps counts as held in the next. A row whose actor lacks its emitter is skipped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actors_set_guns(
    world: *mut StkWorld,
    #[cfg_attr(api, array(count, row_size))] rows: *const GunState,
    count: u32,
    row_size: u32,
    #[cfg_attr(api, one, nullable)] batch: *mut Batch,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.set_guns(&memory::rows("rows", rows, count, row_size)?).map(|done| give(batch, done))
        })
    }
}

/// Reads how one of an actor's emitters stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_actor_gun(
    world: *const StkWorld,
    actor: ActorId,
    emitter: DefId,
    #[cfg_attr(api, one(size))] out: *mut GunState,
    size: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { read(world, error, |world| answer_record(out, size, world.gun(actor, emitter)?)) }
}
