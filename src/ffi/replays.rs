//! Recording a world, and playing, seeking and verifying a replay.

use super::guard::{self, Handle, call, opaque, read, with_read, write};
use super::memory::{self, answer, answer_record, give};
use super::saves::claim;
use super::status::StkError;
use super::world::StkWorld;
use crate::base::Error;
use crate::world::replays::{Replay, ReplayInfo};

/// A recording that has been read and checked. Any number of worlds can play it at once.
pub struct StkReplay(Handle<Replay>);
opaque!(StkReplay, Replay, "replay");

/// Starts to record every change to a world, with a state hash every `hash_interval` ticks (0 stands for 60).
/// Restoring a snapshot from this recording cuts it back to there. Restoring any other starts it afresh.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_recording_start(
    world: *mut StkWorld,
    #[cfg_attr(api, range(any))] hash_interval: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.start_recording(hash_interval)) }
}

/// Writes the recording so far as a replay, and goes on recording. `length`, which may be null, gets the
/// bytes written or needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_recording_save(
    world: *const StkWorld,
    #[cfg_attr(api, list(capacity, length))] out: *mut u8,
    capacity: u32,
    length: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| world.save_recording_with(|size| claim(out, capacity, length, size)))
    }
}

/// Stops recording, if the world is, and forgets the recording.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_recording_stop(world: *mut StkWorld, error: *mut StkError) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.stop_recording();
            Ok(())
        })
    }
}

/// Reads and copies a replay, which the caller frees with `stk_replay_destroy`. One from another revision of
/// the simulation opens too, and its info says so.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_replay_open(
    #[cfg_attr(api, file(size))] data: *const u8,
    size: u32,
    out: *mut *mut StkReplay,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        call(error, || {
            answer("out", out, || Replay::open(memory::bytes("data", data, size)?).map(guard::create))
        })
    }
}

/// Frees a replay, unless another thread is in a call on it. Null is accepted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_replay_destroy(
    #[cfg_attr(api, destroyed, nullable)] replay: *mut StkReplay,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { call(error, || guard::destroy(replay)) }
}

/// Reads a replay at a glance.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_replay_info(
    replay: *const StkReplay,
    #[cfg_attr(api, one(size))] out: *mut ReplayInfo,
    size: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { read(replay, error, |replay| answer_record(out, size, replay.info())) }
}

/// Makes any world what the recorded one was just after the step of `tick`, from the replay's first to its
/// last. The world keeps its own clock and event mask, and is left with no unread events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_replay_seek(
    replay: *const StkReplay,
    world: *mut StkWorld,
    #[cfg_attr(api, range(any), narrowed)] tick: u64,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| with_read(replay, |replay| replay.seek(world, tick))) }
}

/// Plays the next tick's commands and step into a world that a seek has placed, and queues the events. It
/// gets `STK_ERROR_STATE` at the last tick, or if the host has changed the world since.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_replay_step(
    replay: *const StkReplay,
    world: *mut StkWorld,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| with_read(replay, |replay| replay.step(world))) }
}

/// Plays a whole replay in a world of its own, and checks every hash. `tick`, which may be null, gets the
/// last tick, or with `STK_ERROR_DESYNC`, the first at which it is found to part from the recording.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_replay_verify(
    replay: *const StkReplay,
    #[cfg_attr(api, one, nullable)] tick: *mut u64,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(replay, error, |replay| {
            let result = replay.verify();
            give(tick, result.as_ref().err().and_then(Error::tick).unwrap_or(replay.info().last_tick));
            result
        })
    }
}
