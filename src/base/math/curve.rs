//! Piecewise linear curves, which let a game replace a tuning curve with its own points.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::easing::{lerp, place};
use crate::base::check;
use crate::base::error::Result;
use crate::base::limits::MAX_PARTS;

/// One point of a piecewise linear curve.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct CurvePoint {
    /// The input. It rises from each point to the next.
    #[cfg_attr(api, range(-1e15, 1e15))]
    pub x: f64,
    /// The curve's value there.
    #[cfg_attr(api, range(-1e15, 1e15))]
    pub y: f64,
}

/// Refuses a curve unless it has 1 to `MAX_PARTS` finite points whose `x` strictly rises.
pub fn check_curve(points: &[CurvePoint]) -> Result<()> {
    let count = points.len();
    let fits = (1..=MAX_PARTS as usize).contains(&count);
    check::that(fits, "points", format_args!("expected 1 to {MAX_PARTS} points, got {count}"))?;
    let mut before = f64::NEG_INFINITY;
    check::rows(points, |&CurvePoint { x, y }| {
        check::that(x.is_finite(), "x", format_args!("expected a finite number, got {x}"))?;
        check::that(y.is_finite(), "y", format_args!("expected a finite number, got {y}"))?;
        check::that(x > before, "x", format_args!("expected more than the {before:?} before it, got {x:?}"))?;
        before = x;
        Ok(())
    })
}

/// The curve's value at `x`: linear between the points, and flat beyond the ends. Points that
/// [`check_curve`] refuses give some number, and no points give 0.
pub fn curve_at(points: &[CurvePoint], x: f64) -> f64 {
    if x.is_nan() {
        return x;
    }
    let (before, after) = points.split_at(points.partition_point(|point| point.x <= x));
    match (before.last(), after.first()) {
        (Some(from), Some(to)) => line_at(from, to, x),
        (Some(end), None) | (None, Some(end)) => end.y,
        (None, None) => 0.0,
    }
}

/// The line through two points, at `x`.
pub(super) fn line_at(from: &CurvePoint, to: &CurvePoint, x: f64) -> f64 {
    // Dividing last keeps whole answers whole, which matters to a game that floors them.
    let (run, product) = (to.x - from.x, (to.y - from.y) * (x - from.x));
    if run.is_finite() && product.is_finite() {
        from.y + product / run
    } else {
        lerp(from.y, to.y, place(from.x, to.x, x))
    }
}
