//! Content as a whole: files, names, pools, rules and curves, and starting what it describes.

use super::guard::{call, read, with_read, with_write, write};
use super::memory::{self, Buffer, answer, answer_text, give};
use super::pools::StkPools;
use super::status::StkError;
use super::types::c_char;
use super::world::StkWorld;
use crate::base::layout::Record;
use crate::base::math::CurvePoint;
use crate::base::{DefId, DefKind};
use crate::files::content;
use crate::model::defs::{CurveKind, Rules, WorldDef};

/// Adds the definitions of a JSON content file, replacing those of the same names. `start`, which may be
/// null, gets the encounter that the file starts with, or a null id.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_content_load(
    world: *mut StkWorld,
    #[cfg_attr(api, file(size))] data: *const u8,
    size: u32,
    #[cfg_attr(api, one, nullable)] start: *mut DefId,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        write(world, error, |world| {
            world.load_content(memory::bytes("data", data, size)?).map(|first| give(start, first))
        })
    }
}

/// Reads the world settings that a content file asks for, over the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_content_world_def(
    #[cfg_attr(api, file(size))] data: *const u8,
    size: u32,
    #[cfg_attr(api, one(def_size))] def: *mut WorldDef,
    def_size: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        call(error, || {
            WorldDef::check_size("def_size", def_size as usize)?;
            memory::answer_definition(def, def_size, content::world_def(memory::bytes("data", data, size)?)?)
        })
    }
}

/// Finds a definition by its kind and name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_def_find(
    world: *const StkWorld,
    kind: DefKind,
    name: *const c_char,
    #[cfg_attr(api, one)] out: *mut DefId,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| answer("out", out, || world.find(kind, memory::text("name", name)?)))
    }
}

/// Writes a definition's name and a NUL. `length`, which may be null, gets the bytes that this takes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_def_name(
    world: *const StkWorld,
    id: DefId,
    #[cfg_attr(api, list(capacity, length))] out: *mut c_char,
    capacity: u32,
    length: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { read(world, error, |world| answer_text(out, capacity, length, world.name(id)?)) }
}

/// What an id defines, such as whether an emitter's weapon is a projectile or an area. A null id gives 0.
#[unsafe(no_mangle)]
pub extern "C" fn stk_def_kind(id: DefId) -> DefKind {
    id.kind()
}

/// Lists the definitions of a kind, in the order that their names were first given.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_defs_list(
    world: *const StkWorld,
    kind: DefKind,
    #[cfg_attr(api, list(capacity, count))] out: *mut DefId,
    capacity: u32,
    count: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            kind.check()?;
            Buffer::values(out, capacity, count)?.fill_from(world.list_definitions(kind))
        })
    }
}

/// Copies a table's pools into a world, replacing those of the same names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_add_pools(
    world: *mut StkWorld,
    pools: *const StkPools,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| with_read(pools, |pools| world.add_pools(pools))) }
}

/// Replaces a table's pools with a copy of a world's, for the host's own picks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_copy_pools(
    world: *const StkWorld,
    pools: *mut StkPools,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(world, error, |world| {
            with_write(pools, |pools| {
                pools.clone_from(world.pools());
                Ok(())
            })
        })
    }
}

/// Reads who can hurt whom. This also fills a `StkRules` for `stk_world_set_rules`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_rules(
    world: *const StkWorld,
    #[cfg_attr(api, one(size))] out: *mut Rules,
    size: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { read(world, error, |world| memory::answer_definition(out, size, *world.rules())) }
}

/// Changes who can hurt whom.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_set_rules(
    world: *mut StkWorld,
    #[cfg_attr(api, one)] def: *const Rules,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.set_rules(&memory::definition(def)?)) }
}

/// Replaces a tuning curve with points whose x rises. With none, it is the built-in one again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_set_curve(
    world: *mut StkWorld,
    kind: CurveKind,
    #[cfg_attr(api, array(count))] points: *const CurvePoint,
    count: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.set_curve(kind, &memory::values("points", points, count)?)) }
}

/// Reads the height of a tuning curve as this world has it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_world_curve_at(
    world: *const StkWorld,
    kind: CurveKind,
    #[cfg_attr(api, range(-1e15, 1e15))] x: f64,
    #[cfg_attr(api, one)] out: *mut f64,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { read(world, error, |world| answer("out", out, || world.curve_at(kind, x))) }
}

/// Starts a wave, or starts it again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_wave_start(world: *mut StkWorld, wave: DefId, error: *mut StkError) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.start_wave(wave)) }
}

/// Ends a wave's spawning. It is cleared when the last of its actors is gone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_wave_stop(world: *mut StkWorld, wave: DefId, error: *mut StkError) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.stop_wave(wave)) }
}

/// Sets up an encounter's room, pattern, actors and waves, in place of the one that is running.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_encounter_start(
    world: *mut StkWorld,
    encounter: DefId,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.start_encounter(encounter)) }
}

/// Removes the walls, the boss terrain and the room, and stops the encounter if one is running.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_encounter_end(world: *mut StkWorld, error: *mut StkError) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { write(world, error, |world| world.end_encounter()) }
}
