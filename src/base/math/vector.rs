//! The simulation's `f32` helpers. They compare and select where `min` and `max` would let the
//! CPU choose the sign of a zero.

use glam::{Vec2, vec2};
use wide::f32x4;

#[inline(always)]
pub(crate) fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

#[inline(always)]
pub(crate) fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[inline(always)]
pub(crate) fn between(value: f32, low: f32, high: f32) -> f32 {
    lesser(greater(value, low), high)
}

/// Brings each part of a vector within `±limit`.
#[inline(always)]
pub(crate) fn within(value: Vec2, limit: Vec2) -> Vec2 {
    vec2(between(value.x, -limit.x, limit.x), between(value.y, -limit.y, limit.y))
}

/// Shortens a vector to at most `length`.
#[inline]
pub(crate) fn capped(value: Vec2, length: f32) -> Vec2 {
    let squared = value.length_squared();
    if squared > length * length { value * (length / squared.sqrt()) } else { value }
}

/// A vector whose squared length is no more than this has no direction.
pub(crate) const TOO_SHORT: f32 = 1e-30;

/// A vector's direction, unless it is too short to have one.
#[inline]
pub(crate) fn heading(value: Vec2) -> Option<Vec2> {
    let squared = value.length_squared();
    (squared > TOO_SHORT).then(|| value / squared.sqrt())
}

/// `heading` for four vectors, with the lanes that have one.
#[inline(always)]
pub(crate) fn unit_lanes([x, y]: [f32x4; 2]) -> ([f32x4; 2], f32x4) {
    let squared = x * x + y * y;
    ([x / squared.sqrt(), y / squared.sqrt()], squared.simd_gt(f32x4::splat(TOO_SHORT)))
}

/// The unit vector at an angle. Quarter turns come out exactly on the axes.
pub(crate) fn unit(angle: f64) -> Vec2 {
    let snap = |part: f64| if part.abs() < 1e-12 { 0.0 } else { part as f32 };
    let (sin, cos) = libm::sincos(angle);
    vec2(snap(cos), snap(sin))
}

/// Turns a unit vector, and keeps it one however often that is done.
pub(crate) fn turned(direction: Vec2, angle: f32) -> Vec2 {
    heading(unit(f64::from(angle)).rotate(direction)).unwrap_or(Vec2::X)
}

/// A direction that depends only on `key`, to part things that are on the very same point.
pub(crate) fn any_heading(key: u32) -> Vec2 {
    let mixed = (key ^ key >> 15).wrapping_add(1).wrapping_mul(0x9e37_79b1);
    let mixed = (mixed ^ mixed >> 13).wrapping_mul(0x85eb_ca6b);
    heading(vec2(f32::from(mixed as i16) + 0.5, f32::from((mixed >> 16) as i16) + 0.5)).unwrap_or(Vec2::X)
}

/// `map` for four things. The standard library's is often left as a call.
#[inline(always)]
pub(crate) fn each<T, U>([a, b, c, d]: [T; 4], change: impl Fn(T) -> U) -> [U; 4] {
    [change(a), change(b), change(c), change(d)]
}

/// Four fields of four rows, as one vector for each field. It is fastest when they are neighbours in memory.
#[inline(always)]
pub(crate) fn lanes<T>(rows: [T; 4], fields: impl Fn(T) -> [f32; 4]) -> [f32x4; 4] {
    f32x4::transpose(each(each(rows, fields), f32x4::from))
}

/// The four points whose parts are in two vectors.
#[inline(always)]
pub(crate) fn points(x: f32x4, y: f32x4) -> [Vec2; 4] {
    bytemuck::cast([x.interleave_low(y), x.interleave_high(y)])
}

/// The mask of the first lanes of four.
#[inline(always)]
pub(crate) fn first_lanes(count: usize) -> u32 {
    (1 << count.min(4)) - 1
}

/// The numbers of the bits that are set, from the lowest.
#[inline(always)]
pub(crate) fn set_bits(mut mask: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}
