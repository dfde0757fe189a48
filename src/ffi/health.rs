//! Stat values, and the health scan over a host's own arrays, in C.

use super::guard::call;
use super::memory::{Buffer, answer, give, optional, value};
use super::status::StkError;
use crate::base::health::{self, StatValue};
use crate::base::limits::MAX_ROWS;
use crate::base::{Result, check};

/// Makes a stat that starts at `base`. A null `max` means no maximum. Both must be finite.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_stat_init(
    base: f32,
    #[cfg_attr(api, one, nullable)] max: *const f32,
    #[cfg_attr(api, one)] out: *mut StatValue,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { call(error, || answer("out", out, || StatValue::new(base, optional(max)))) }
}

/// As `stk_stat_init`, for health: a null `max` makes `base` the maximum too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_health_init(
    base: f32,
    #[cfg_attr(api, one, nullable)] max: *const f32,
    #[cfg_attr(api, one)] out: *mut StatValue,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { call(error, || answer("out", out, || StatValue::health(base, optional(max)))) }
}

/// Raises `current` to `floor` if it is below. The floor, usually 0, must be finite.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_stat_clamp_to_min(
    #[cfg_attr(api, one, updated)] stat: *mut StatValue,
    floor: f32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers both pointers.
    unsafe {
        call(error, || {
            let mut copy = value("stat", stat)?;
            copy.clamp_to_min(floor).map(|()| give(stat, copy))
        })
    }
}

/// Lowers `current` to the maximum if there is one and it is above.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_stat_clamp_to_max(
    #[cfg_attr(api, one, updated)] stat: *mut StatValue,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers both pointers.
    unsafe {
        call(error, || {
            let mut copy = value("stat", stat)?;
            copy.clamp_to_max();
            give(stat, copy);
            Ok(())
        })
    }
}

/// One field of each of `count` structs, which are `stride` bytes apart and may be misaligned.
unsafe fn strided<T: Copy>(
    field: &str,
    first: *const T,
    stride: u32,
    count: u32,
) -> Result<impl Iterator<Item = T> + Clone> {
    check::limit("rows", count as usize, MAX_ROWS)?;
    if let Some(most) = (i32::MAX as u32).checked_div(count) {
        check::that(!first.is_null(), field, "is null")?;
        check::range("stride", stride, size_of::<T>() as u32, most).map_err(|error| error.within(field))?;
    }
    // SAFETY: the caller's contract makes each of the `count` fields readable.
    Ok((0..count as usize).map(move |row| unsafe { first.byte_add(row * stride as usize).read_unaligned() }))
}

/// The scan for either width of float.
unsafe fn scan<T: Copy + Into<f64>>(
    (current, current_stride): (*const T, u32),
    (is_player, is_player_stride): (*const u8, u32),
    count: u32,
    mut destroy: Buffer<u32>,
    player_died: *mut u8,
) -> Result<()> {
    let flag_count = if is_player.is_null() { 0 } else { count };
    // SAFETY: the caller's contract covers both arrays.
    let (current, flags) = unsafe {
        (
            strided("current", current, current_stride, count)?,
            strided("is_player", is_player, is_player_stride, flag_count)?,
        )
    };
    let entries = current.map(T::into).zip(flags.map(|flag| flag != 0).chain(std::iter::repeat(false)));
    if destroy.capacity() < count as usize {
        let mut needed = 0;
        health::scan(entries.clone(), |_, is_player| needed += usize::from(!is_player));
        destroy.reserve(needed)?;
    }
    health::scan(entries, |index, is_player| {
        if is_player {
            // SAFETY: the caller's contract covers `player_died`.
            unsafe { give(player_died, 1) }
        } else {
            destroy.push(index as u32);
        }
    });
    destroy.finish()
}

/// Finds the dead among `count` entries of the host's: those whose health is not above 0, NaN
/// included. `current` and `is_player` point at the first entry's fields, and each stride is the
/// bytes from one entry to the next. A null `is_player` means that there are no players.
///
/// `out` gets the indices to destroy, rising, and `out_count` their number. A dead player is not
/// listed: it raises `player_died`, which may be null, to 1. Only the host ever clears that flag.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_health_scan(
    #[cfg_attr(api, strided(count, current_stride))] current: *const f32,
    current_stride: u32,
    #[cfg_attr(api, strided(count, is_player_stride), nullable, holds(boolean))] is_player: *const u8,
    is_player_stride: u32,
    count: u32,
    #[cfg_attr(api, list(capacity, out_count))] out: *mut u32,
    capacity: u32,
    out_count: *mut u32,
    #[cfg_attr(api, one, updated, nullable, holds(boolean))] player_died: *mut u8,
    error: *mut StkError,
) -> i32 {
    let (current, is_player) = ((current, current_stride), (is_player, is_player_stride));
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        call(error, || {
            scan(current, is_player, count, Buffer::values(out, capacity, out_count)?, player_died)
        })
    }
}

/// `stk_health_scan` for a host that keeps health as doubles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_health_scan_f64(
    #[cfg_attr(api, strided(count, current_stride))] current: *const f64,
    current_stride: u32,
    #[cfg_attr(api, strided(count, is_player_stride), nullable, holds(boolean))] is_player: *const u8,
    is_player_stride: u32,
    count: u32,
    #[cfg_attr(api, list(capacity, out_count))] out: *mut u32,
    capacity: u32,
    out_count: *mut u32,
    #[cfg_attr(api, one, updated, nullable, holds(boolean))] player_died: *mut u8,
    error: *mut StkError,
) -> i32 {
    let (current, is_player) = ((current, current_stride), (is_player, is_player_stride));
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        call(error, || {
            scan(current, is_player, count, Buffer::values(out, capacity, out_count)?, player_died)
        })
    }
}
