//! A world's life, its clock, and what comes out of it: events and render rows.

use glam::Vec2;

use super::guard::{self, Handle, call, opaque, read, with_read, write};
use super::memory::{self, Buffer, answer, answer_record};
use super::status::StkError;
use crate::base::Result;
use crate::base::layout::Record;
use crate::model::defs::WorldDef;
use crate::model::rows::{Bounds, Due, Event, LayerFlags, RenderRow, StageTime, WorldInfo};
use crate::world::World;

/// The version of this header. It grows whenever something is added, and nothing is ever taken away.
pub const ABI_VERSION: u32 = 2;

/// One game's worth of actors, weapons, terrain and content.
pub struct StkWorld(pub(super) Handle<World>);
opaque!(StkWorld, World, "world");

/// The library's `STK_ABI_VERSION`. A program can use any library whose version is at least its header's.
#[unsafe(no_mangle)]
pub extern "C" fn stk_abi_version() -> u32 {
    ABI_VERSION
}

/// Fills a definition struct with the defaults at a world's length scale, and stamps it with `size`.
pub(super) unsafe fn init<T: Record>(
    world: *const StkWorld,
    def: *mut T,
    size: u32,
    make: impl FnOnce(f32) -> T,
) -> Result<()> {
    // SAFETY: passed on from the caller.
    unsafe { memory::answer_definition(def, size, make(length_scale(world)?)) }
}

/// A world's length scale, or 1 for null.
pub(super) unsafe fn length_scale(world: *const StkWorld) -> Result<f32> {
    // SAFETY: passed on from the caller.
    if world.is_null() { Ok(1.0) } else { unsafe { with_read(world, |world| Ok(world.def().length_scale)) } }
}

/// Fills a `StkWorldDef` with its defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_def_init(
    #[cfg_attr(api, one(size))] def: *mut WorldDef,
    size: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { call(error, || memory::answer_definition(def, size, WorldDef::default())) }
}

/// Makes a world, which the caller frees with `stk_world_destroy`. A null `def` stands for the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_create(
    #[cfg_attr(api, one, nullable)] def: *const WorldDef,
    out: *mut *mut StkWorld,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        call(error, || {
            let def = if def.is_null() { WorldDef::default() } else { memory::definition(def)? };
            answer("out", out, || World::new(&def).map(guard::create))
        })
    }
}

/// Frees a world, unless another thread is in a call on it. Null is accepted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_destroy(
    #[cfg_attr(api, destroyed, nullable)] world: *mut StkWorld,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { call(error, || guard::destroy(world)) }
}

/// Reads the settings that a world was made with. `chunk_size` is the one in force, and never 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_def_get(
    world: *const StkWorld,
    #[cfg_attr(api, one(size))] out: *mut WorldDef,
    size: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { read(world, error, |world| memory::answer_definition(out, size, *world.def())) }
}

/// Reads a world at a glance.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_info(
    world: *const StkWorld,
    #[cfg_attr(api, one(size))] out: *mut WorldInfo,
    size: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { read(world, error, |world| answer_record(out, size, world.info())) }
}

/// Hashes all that decides the future. It leaves out unread events, the event mask, the clock and what is
/// kept only for drawing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_hash(
    world: *const StkWorld,
    #[cfg_attr(api, one)] out: *mut u64,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { read(world, error, |world| answer("out", out, || Ok(world.hash()))) }
}

/// Adds a frame's real time, in seconds, and says how many times to step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_add_time(
    world: *mut StkWorld,
    #[cfg_attr(api, range(seconds))] seconds: f64,
    #[cfg_attr(api, one)] out: *mut Due,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| answer("out", out, || world.add_time(seconds))) }
}

/// Runs one tick, whatever the clock says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_step(world: *mut StkWorld, error: *mut StkError) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.step()) }
}

/// Pauses the clock, or resumes it with 0. While it is paused, added time makes no tick due.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_set_paused(
    world: *mut StkWorld,
    #[cfg_attr(api, holds(boolean))] paused: u8,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.set_paused(paused != 0);
            Ok(())
        })
    }
}

/// Sets the game seconds that pass in each real one, from 0 to 1000.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_set_time_scale(
    world: *mut StkWorld,
    #[cfg_attr(api, range(0, 1000))] scale: f64,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.set_time_scale(scale)) }
}

/// Chooses which kinds of event are queued from now on, with bit `1 << kind` for each. All are at first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_set_event_mask(
    world: *mut StkWorld,
    #[cfg_attr(api, holds(events))] mask: u64,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.set_event_mask(mask);
            Ok(())
        })
    }
}

/// Takes all the unread events, oldest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_poll(
    world: *mut StkWorld,
    #[cfg_attr(api, list(capacity, count, row_size))] out: *mut Event,
    capacity: u32,
    row_size: u32,
    count: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            let mut buffer = Buffer::rows(out, capacity, row_size, count)?;
            buffer.reserve(world.state.events.len())?;
            buffer.extend(world.poll_events().as_slice());
            buffer.finish()
        })
    }
}

/// Lists what to draw in some layers, and within `view` if that is not null. `alpha` runs from 0, the tick
/// before last, to 1, the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_render(
    world: *const StkWorld,
    #[cfg_attr(api, range(share))] alpha: f32,
    layers: LayerFlags,
    #[cfg_attr(api, one, nullable)] view: *const Bounds,
    #[cfg_attr(api, list(capacity, count, row_size))] out: *mut RenderRow,
    capacity: u32,
    row_size: u32,
    count: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            let (mut buffer, view) = (Buffer::rows(out, capacity, row_size, count)?, memory::optional(view));
            if buffer.capacity() < world.most_rows(layers, view) {
                let mut needed = 0;
                world.render(alpha, layers, view, |_| needed += 1)?;
                buffer.reserve(needed)?;
            }
            world.render_terrain(alpha, layers, view, &mut |row| buffer.push(row))?;
            draw(world, (alpha, layers, view), buffer)
        })
    }
}

/// Finishes `stk_world_render`. It owns the buffer, so that its length can stay in a register.
#[inline(never)]
fn draw(
    world: &World,
    (alpha, layers, view): (f32, LayerFlags, Option<Bounds>),
    buffer: Buffer<RenderRow>,
) -> Result<()> {
    let mut own = buffer;
    world.render_the_rest(
        alpha,
        layers,
        view,
        #[inline(always)]
        |row| own.push_quickly(row),
    );
    own.finish()
}

/// Says what the players can see, for waves that spawn outside it, or with a null `view` forgets that. It
/// is part of the state, so peers must agree on it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_set_view(
    world: *mut StkWorld,
    #[cfg_attr(api, one, nullable)] view: *const Bounds,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.set_view(memory::optional(view))) }
}

/// Makes the point `offset` the new origin, by taking it from every position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_shift_origin(
    world: *mut StkWorld,
    #[cfg_attr(api, one, range(point), narrowed)] offset: *const Vec2,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.shift_origin(memory::value("offset", offset)?)) }
}

/// Lowers the player-died flag. The next step raises it again if a player is still dead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_reset_player_died(world: *mut StkWorld, error: *mut StkError) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.reset_player_died()) }
}

/// While `on` is not 0, each step times its stages. The times never enter the state, and cost nothing while
/// off. Bare WebAssembly has no clock, and gets `STK_ERROR_STATE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_set_profiling(
    world: *mut StkWorld,
    #[cfg_attr(api, holds(boolean))] on: u8,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.set_profiling(on != 0)) }
}

/// Lists the time that each stage of the last step took, in the order that they ran. There are none unless
/// profiling was on for that step.
#[cfg_attr(api, varies)]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_profile(
    world: *const StkWorld,
    #[cfg_attr(api, list(capacity, count, row_size))] out: *mut StageTime,
    capacity: u32,
    row_size: u32,
    count: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { read(world, error, |world| Buffer::rows(out, capacity, row_size, count)?.fill(world.profile())) }
}
