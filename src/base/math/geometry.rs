//! Distances, angles and overlaps, with the same bits on every device.

use std::f64::consts::{PI, TAU};

/// The sine of an angle in radians.
#[inline]
pub fn sin(angle: f64) -> f64 {
    libm::sin(angle)
}

/// The cosine of an angle in radians.
#[inline]
pub fn cos(angle: f64) -> f64 {
    libm::cos(angle)
}

/// The direction of `(x, y)`, in -π..π.
#[inline]
pub fn atan2(y: f64, x: f64) -> f64 {
    libm::atan2(y, x)
}

/// The distance between two points, without overflow in between.
pub fn dist(x1: f64, y1: f64, x2: f64, y2: f64) -> f64 {
    libm::hypot(x2 - x1, y2 - y1)
}

/// The square of the distance between two points.
#[inline]
pub fn dist2(x1: f64, y1: f64, x2: f64, y2: f64) -> f64 {
    let (dx, dy) = (x2 - x1, y2 - y1);
    dx * dx + dy * dy
}

/// The direction from the first point to the second.
pub fn angle(x1: f64, y1: f64, x2: f64, y2: f64) -> f64 {
    atan2(y2 - y1, x2 - x1)
}

/// The same direction in -π..π. A value that is already there is left alone.
pub fn normalize_angle(a: f64) -> f64 {
    let part = if a.abs() < TAU { a } else { libm::fmod(a, TAU) };
    if part.abs() > PI { part - TAU.copysign(part) } else { part }
}

/// The shortest turn from `a` to `b`, in -π..π.
pub fn angle_diff(a: f64, b: f64) -> f64 {
    normalize_angle(b - a)
}

/// Degrees to radians.
pub fn deg2rad(degrees: f64) -> f64 {
    degrees * (PI / 180.0)
}

/// Radians to degrees.
pub fn rad2deg(radians: f64) -> f64 {
    radians * (180.0 / PI)
}

/// Whether two circles overlap. Touching is not overlap.
#[inline]
pub fn circle_overlap(x1: f64, y1: f64, r1: f64, x2: f64, y2: f64, r2: f64) -> bool {
    point_in_circle(x1, y1, x2, y2, r1 + r2)
}

/// Whether a point is strictly inside a circle.
#[inline]
pub fn point_in_circle(px: f64, py: f64, cx: f64, cy: f64, r: f64) -> bool {
    let square = r * r;
    // Squares are quicker, but say nothing once they overflow or underflow.
    if square.is_normal() { dist2(px, py, cx, cy) < square } else { dist(px, py, cx, cy) < r.abs() }
}

/// The distance from a point to a segment. A segment of no length is a point.
pub fn point_to_seg_dist(px: f64, py: f64, x1: f64, y1: f64, x2: f64, y2: f64) -> f64 {
    let length = dist(x1, y1, x2, y2);
    if length == 0.0 {
        return dist(px, py, x1, y1);
    }
    let (ux, uy) = ((x2 - x1) / length, (y2 - y1) / length);
    let along = (px - x1) * ux + (py - y1) * uy;
    if along <= 0.0 {
        dist(px, py, x1, y1)
    } else if along >= length {
        dist(px, py, x2, y2)
    } else {
        ((px - x1) * uy - (py - y1) * ux).abs()
    }
}

/// The chunk that holds a point: `floor(x / size)` and `floor(y / size)`. Each stops at the ends
/// of `i32`, and NaN gives 0.
#[inline]
pub fn chunk_coords(x: f64, y: f64, size: f64) -> (i32, i32) {
    (chunk_along(x, size) as i32, chunk_along(y, size) as i32)
}

#[inline]
pub(super) fn chunk_along(position: f64, size: f64) -> f64 {
    libm::floor(position / size)
}
