//! Stateless utilities in `f64`: easing, geometry, tuning curves and text.
//!
//! None of them fails or hangs, whatever it is given. NaN passes through, which is why they
//! compare by hand where `f64::min` and `f64::max` would swallow it.

mod curve;
mod easing;
mod geometry;
mod progression;
mod text;
pub(crate) mod vector;

pub use curve::{CurvePoint, check_curve, curve_at};
pub use easing::*;
pub use geometry::*;
pub use progression::*;
pub use text::*;

/// Overwrites slot `index` with the last element, and shortens the array by one. An index past the
/// end changes nothing and gives `None`.
pub fn swap_remove<T>(array: &mut Vec<T>, index: usize) -> Option<T> {
    (index < array.len()).then(|| array.swap_remove(index))
}
