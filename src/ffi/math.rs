//! The utilities in C. Pure maths can't fail or panic, so it returns its value with no guard.

use super::guard::call;
use super::memory::{answer, answer_text, give, value, values};
use super::status::StkError;
use super::types::{c_char, c_void};
use crate::base::check;
use crate::base::math::{self, CurvePoint};

/// The sine of an angle in radians, with the same bits on every device.
#[unsafe(no_mangle)]
pub extern "C" fn stk_sin(angle: f64) -> f64 {
    math::sin(angle)
}

/// The cosine of an angle in radians, with the same bits on every device.
#[unsafe(no_mangle)]
pub extern "C" fn stk_cos(angle: f64) -> f64 {
    math::cos(angle)
}

/// The direction of (x, y) in -pi..pi, with the same bits on every device.
#[unsafe(no_mangle)]
pub extern "C" fn stk_atan2(y: f64, x: f64) -> f64 {
    math::atan2(y, x)
}

/// a + (b - a) t. It extrapolates.
#[unsafe(no_mangle)]
pub extern "C" fn stk_lerp(a: f64, b: f64, t: f64) -> f64 {
    math::lerp(a, b, t)
}

/// `stk_lerp` with t clamped to 0..1.
#[unsafe(no_mangle)]
pub extern "C" fn stk_lerp_clamped(a: f64, b: f64, t: f64) -> f64 {
    math::lerp_clamped(a, b, t)
}

/// lo if v < lo, else hi if v > hi, else v.
#[unsafe(no_mangle)]
pub extern "C" fn stk_clamp(v: f64, lo: f64, hi: f64) -> f64 {
    math::clamp(v, lo, hi)
}

/// t^2 (3 - 2t). This and every easing clamps t to 0..1.
#[unsafe(no_mangle)]
pub extern "C" fn stk_smoothstep(t: f64) -> f64 {
    math::smoothstep(t)
}

/// `stk_smoothstep` of the place of x between the edges. Equal edges give 0 below them, else 1.
#[unsafe(no_mangle)]
pub extern "C" fn stk_smoothstep_range(edge0: f64, edge1: f64, x: f64) -> f64 {
    math::smoothstep_range(edge0, edge1, x)
}

/// t^2.
#[unsafe(no_mangle)]
pub extern "C" fn stk_ease_in(t: f64) -> f64 {
    math::ease_in(t)
}

/// 1 - (1 - t)^2.
#[unsafe(no_mangle)]
pub extern "C" fn stk_ease_out(t: f64) -> f64 {
    math::ease_out(t)
}

/// 2 t^2 below one half, else 1 - 2 (1 - t)^2.
#[unsafe(no_mangle)]
pub extern "C" fn stk_ease_in_out(t: f64) -> f64 {
    math::ease_in_out(t)
}

/// 1 - (1 - t)^3.
#[unsafe(no_mangle)]
pub extern "C" fn stk_ease_out_cubic(t: f64) -> f64 {
    math::ease_out_cubic(t)
}

/// The distance between two points, without overflow in between.
#[unsafe(no_mangle)]
pub extern "C" fn stk_dist(x1: f64, y1: f64, x2: f64, y2: f64) -> f64 {
    math::dist(x1, y1, x2, y2)
}

/// The square of the distance between two points.
#[unsafe(no_mangle)]
pub extern "C" fn stk_dist2(x1: f64, y1: f64, x2: f64, y2: f64) -> f64 {
    math::dist2(x1, y1, x2, y2)
}

/// The direction from the first point to the second, in -pi..pi.
#[unsafe(no_mangle)]
pub extern "C" fn stk_angle(x1: f64, y1: f64, x2: f64, y2: f64) -> f64 {
    math::angle(x1, y1, x2, y2)
}

/// The same direction in -pi..pi. A value that is already there is left alone.
#[unsafe(no_mangle)]
pub extern "C" fn stk_normalize_angle(a: f64) -> f64 {
    math::normalize_angle(a)
}

/// The shortest turn from a to b, in -pi..pi.
#[unsafe(no_mangle)]
pub extern "C" fn stk_angle_diff(a: f64, b: f64) -> f64 {
    math::angle_diff(a, b)
}

/// Degrees to radians.
#[unsafe(no_mangle)]
pub extern "C" fn stk_deg2rad(degrees: f64) -> f64 {
    math::deg2rad(degrees)
}

/// Radians to degrees.
#[unsafe(no_mangle)]
pub extern "C" fn stk_rad2deg(radians: f64) -> f64 {
    math::rad2deg(radians)
}

/// 1 if two circles overlap, else 0. Touching is not overlap.
#[cfg_attr(api, holds(boolean))]
#[unsafe(no_mangle)]
pub extern "C" fn stk_circle_overlap(x1: f64, y1: f64, r1: f64, x2: f64, y2: f64, r2: f64) -> u8 {
    math::circle_overlap(x1, y1, r1, x2, y2, r2).into()
}

/// 1 if a point is strictly inside a circle, else 0.
#[cfg_attr(api, holds(boolean))]
#[unsafe(no_mangle)]
pub extern "C" fn stk_point_in_circle(px: f64, py: f64, cx: f64, cy: f64, r: f64) -> u8 {
    math::point_in_circle(px, py, cx, cy, r).into()
}

/// The distance from a point to a segment. A segment of no length is a point.
#[unsafe(no_mangle)]
pub extern "C" fn stk_point_to_seg_dist(px: f64, py: f64, x1: f64, y1: f64, x2: f64, y2: f64) -> f64 {
    math::point_to_seg_dist(px, py, x1, y1, x2, y2)
}

/// 1.4^(level - 1).
#[unsafe(no_mangle)]
pub extern "C" fn stk_enemy_level_mult(level: f64) -> f64 {
    math::enemy_level_mult(level)
}

/// min(10, floor(progress / 22) + 1).
#[unsafe(no_mangle)]
pub extern "C" fn stk_enemy_level(progress: f64) -> f64 {
    math::enemy_level(progress)
}

/// max(0.25, 1 - 0.003 progress).
#[unsafe(no_mangle)]
pub extern "C" fn stk_spawn_decay(progress: f64) -> f64 {
    math::spawn_decay(progress)
}

/// 0.5 up to 800, 10 from 20000, and between them 0.5 + 9.5 u^2 with u = (distance - 800) / 19200.
#[unsafe(no_mangle)]
pub extern "C" fn stk_distance_difficulty_mult(distance: f64) -> f64 {
    math::distance_difficulty_mult(distance)
}

/// Linear through (1, 20), (20, 400), (40, 1400), (60, 3160) and (100, 9560), then 8% more a
/// level. 20 below level 1.
#[unsafe(no_mangle)]
pub extern "C" fn stk_xp_for_level(level: f64) -> f64 {
    math::xp_for_level(level)
}

/// Linear through (0, 0.5), (25, 1), (50, 1.5) and (100, 3), then 0.01 more a point.
#[unsafe(no_mangle)]
pub extern "C" fn stk_spawn_rate_curve(progress: f64) -> f64 {
    math::spawn_rate_curve(progress)
}

/// rate (0.75 + 0.25 difficulty) enemy_count_mult, for a game with curves of its own.
#[unsafe(no_mangle)]
pub extern "C" fn stk_spawn_rate_from(rate: f64, difficulty: f64, enemy_count_mult: f64) -> f64 {
    math::spawn_rate_from(rate, difficulty, enemy_count_mult)
}

/// `stk_spawn_rate_from` of `stk_spawn_rate_curve` and `stk_distance_difficulty_mult`.
#[unsafe(no_mangle)]
pub extern "C" fn stk_spawn_rate_mult(progress: f64, distance: f64, enemy_count_mult: f64) -> f64 {
    math::spawn_rate_mult(progress, distance, enemy_count_mult)
}

/// The value at x of the caller's own curve: linear between the points, and flat beyond the ends.
/// It takes 1 to `STK_MAX_PARTS` finite points whose x strictly rises.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_curve_at(
    #[cfg_attr(api, array(count))] points: *const CurvePoint,
    count: u32,
    x: f64,
    #[cfg_attr(api, one)] out: *mut f64,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        call(error, || {
            let points = values("points", points, count)?;
            math::check_curve(&points)?;
            answer("out", out, || Ok(math::curve_at(&points, x)))
        })
    }
}

/// Writes floor(x / size) and floor(y / size). Each stops at the ends of `int32_t`, and NaN gives
/// 0. Either pointer may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_chunk_coords(
    x: f64,
    y: f64,
    size: f64,
    #[cfg_attr(api, one, nullable)] cx: *mut i32,
    #[cfg_attr(api, one, nullable)] cy: *mut i32,
) {
    let chunk = math::chunk_coords(x, y, size);
    // SAFETY: the caller's contract covers both pointers.
    unsafe {
        give(cx, chunk.0);
        give(cy, chunk.1);
    }
}

/// Writes the text "cx,cy" of the chunk that holds a point. `length`, which may be null, gets its
/// bytes with the NUL. A capacity of `STK_CHUNK_KEY_BYTES` is always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_chunk_key(
    x: f64,
    y: f64,
    size: f64,
    #[cfg_attr(api, list(capacity, length))] out: *mut c_char,
    capacity: u32,
    length: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { call(error, || answer_text(out, capacity, length, &math::chunk_key(x, y, size))) }
}

/// Writes floor(n) with a comma every three digits, in any locale: -1234.5 gives "-1,235". `length`,
/// which may be null, gets its bytes with the NUL. `STK_NUMBER_TEXT_BYTES` is always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_format_number(
    n: f64,
    #[cfg_attr(api, list(capacity, length))] out: *mut c_char,
    capacity: u32,
    length: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { call(error, || answer_text(out, capacity, length, &math::format_number(n))) }
}

/// Overwrites row `index` of any array with its last row, and takes one from `*count`. An index
/// past the end is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_swap_remove(
    #[cfg_attr(api, strided(count, row_size), updated)] array: *mut c_void,
    #[cfg_attr(api, updated)] count: *mut u32,
    row_size: u32,
    #[cfg_attr(api, range(any), narrowed)] index: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract makes `*count` rows writable, and both rows are among them.
    unsafe {
        call(error, || {
            let rows = value("count", count)?;
            check::that(index < rows, "index", format_args!("is {index}, and there are {rows} rows"))?;
            check::that(!array.is_null(), "array", "is null")?;
            check::that(row_size > 0, "row_size", "is 0")?;
            let row = |at: u32| array.cast::<u8>().add(at as usize * row_size as usize);
            std::ptr::copy(row(rows - 1), row(index), row_size as usize);
            give(count, rows - 1);
            Ok(())
        })
    }
}
