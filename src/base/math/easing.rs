//! Blending and easing.

/// `a + (b - a) t`. It extrapolates.
#[inline]
pub fn lerp(a: f64, b: f64, t: f64) -> f64 {
    let span = b - a;
    if span.is_infinite() && a.is_finite() && b.is_finite() {
        return a * (1.0 - t) + b * t;
    }
    a + span * t
}

/// [`lerp`] with `t` clamped to 0..1.
#[inline]
pub fn lerp_clamped(a: f64, b: f64, t: f64) -> f64 {
    lerp(a, b, unit(t))
}

/// `lo` if `v < lo`, else `hi` if `v > hi`, else `v`. Unlike `f64::clamp`, it accepts `lo > hi`.
#[inline]
pub fn clamp(v: f64, lo: f64, hi: f64) -> f64 {
    if v < lo {
        lo
    } else if v > hi {
        hi
    } else {
        v
    }
}

fn unit(t: f64) -> f64 {
    clamp(t, 0.0, 1.0)
}

/// Where `x` lies between `a` (0) and `b` (1).
pub(super) fn place(a: f64, b: f64, x: f64) -> f64 {
    let scale = if (b - a).is_infinite() { 0.5 } else { 1.0 };
    (x * scale - a * scale) / (b * scale - a * scale)
}

/// `t² (3 - 2t)`, with `t` clamped to 0..1.
pub fn smoothstep(t: f64) -> f64 {
    let t = unit(t);
    t * t * (3.0 - 2.0 * t)
}

/// [`smoothstep`] of the place of `x` between the edges. Equal edges give 0 below them, else 1.
pub fn smoothstep_range(edge0: f64, edge1: f64, x: f64) -> f64 {
    if edge0 == edge1 && !x.is_nan() {
        return if x < edge0 { 0.0 } else { 1.0 };
    }
    smoothstep(place(edge0, edge1, x))
}

/// `t²`, with `t` clamped to 0..1.
pub fn ease_in(t: f64) -> f64 {
    let t = unit(t);
    t * t
}

/// `1 - (1 - t)²`, with `t` clamped to 0..1.
pub fn ease_out(t: f64) -> f64 {
    1.0 - ease_in(1.0 - t)
}

/// `2t²` below one half, else `1 - 2 (1 - t)²`, with `t` clamped to 0..1.
pub fn ease_in_out(t: f64) -> f64 {
    if t < 0.5 { 2.0 * ease_in(t) } else { 1.0 - 2.0 * ease_in(1.0 - t) }
}

/// `1 - (1 - t)³`, with `t` clamped to 0..1.
pub fn ease_out_cubic(t: f64) -> f64 {
    let left = 1.0 - unit(t);
    1.0 - left * left * left
}
