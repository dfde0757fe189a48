//! Checks on input. Each names the field, the value and what was expected.

use std::fmt::{Debug, Display};

use glam::Vec2;

use super::error::{Error, ErrorKind, Result};
use super::limits::{
    MAX_COORDINATE, MAX_NAME_BYTES, MAX_RADIUS, MAX_ROWS, MAX_SECONDS, MAX_SPEED, MAX_TEAMS,
};

/// The most health, damage or value. Whole numbers up to it are exact in `f64`.
pub(crate) const MAX_AMOUNT: f64 = 1e15;

/// Refuses a value outside `low..=high`, and so NaN too.
#[inline]
pub(crate) fn range<T: PartialOrd + Debug + Copy>(field: &str, value: T, low: T, high: T) -> Result<()> {
    if value >= low && value <= high { Ok(()) } else { Err(out_of_range(field, value, low, high)) }
}

#[cold]
#[inline(never)]
fn out_of_range<T: Debug>(field: &str, value: T, low: T, high: T) -> Error {
    Error::invalid(field, format_args!("expected {low:?} to {high:?}, got {value:?}"))
}

#[inline]
pub(crate) fn that(holds: bool, field: &str, cause: impl Display) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::invalid(field, cause)) }
}

#[inline]
pub(crate) fn seconds(field: &str, value: impl Into<f64>) -> Result<()> {
    range(field, value.into(), 0.0, f64::from(MAX_SECONDS))
}

/// Health, damage or value.
#[inline]
pub(crate) fn amount(field: &str, value: impl Into<f64>) -> Result<()> {
    range(field, value.into(), 0.0, MAX_AMOUNT)
}

/// Health to start with, which can't be zero.
#[inline]
pub(crate) fn health(field: &str, value: f64) -> Result<()> {
    range(field, value, 1e-6, MAX_AMOUNT)
}

/// An angle, or an angle per second.
#[inline]
pub(crate) fn angle(field: &str, value: f32) -> Result<()> {
    range(field, value, -1e6, 1e6)
}

#[inline]
pub(crate) fn team(field: &str, value: u32) -> Result<()> {
    range(field, value, 0, MAX_TEAMS - 1)
}

/// Refuses a vector with a part beyond `±limit`.
#[inline]
pub(crate) fn vector(field: &str, value: Vec2, limit: f32) -> Result<()> {
    range("x", value.x, -limit, limit)
        .and_then(|()| range("y", value.y, -limit, limit))
        .map_err(|e| e.within(field))
}

/// A direction of any length. Zero is allowed, and each caller gives it a meaning.
#[inline]
pub(crate) fn direction(field: &str, value: Vec2) -> Result<()> {
    vector(field, value, 1e12)
}

/// Refuses bits outside `allowed`.
#[inline]
pub(crate) fn bits(field: &str, value: u32, allowed: u32) -> Result<()> {
    let unknown = value & !allowed;
    that(unknown == 0, field, format_args!("bits {unknown:#x} have no meaning here"))
}

pub(crate) fn name(field: &str, value: &str) -> Result<()> {
    let length = value.len();
    let fits = (1..=MAX_NAME_BYTES as usize).contains(&length);
    that(fits, field, format_args!("expected 1 to {MAX_NAME_BYTES} bytes, got {length}"))?;
    that(!value.contains('\0'), field, "holds a NUL character")
}

/// Refuses to have more than `most` of `what`.
#[inline]
pub(crate) fn limit(what: &str, wanted: usize, most: u32) -> Result<()> {
    if wanted <= most as usize {
        return Ok(());
    }
    Err(Error::new(ErrorKind::Limit, format_args!("{wanted} {what} would pass the limit of {most}")))
}

/// Checks every row of a batch, and names the first bad one.
#[inline]
pub(crate) fn rows<'a, T>(rows: &'a [T], mut check: impl FnMut(&'a T) -> Result<()>) -> Result<()> {
    limit("rows", rows.len(), MAX_ROWS)?;
    rows.iter().enumerate().try_for_each(|(index, row)| check(row).map_err(|error| error.at_row(index)))
}

/// A world's length scale, and the checks that depend on it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Scale(pub(crate) f32);

impl Scale {
    pub(crate) fn max_coordinate(self) -> f32 {
        MAX_COORDINATE as f32 * self.0
    }

    pub(crate) fn max_speed(self) -> f32 {
        MAX_SPEED as f32 * self.0
    }

    #[inline]
    pub(crate) fn point(self, field: &str, value: Vec2) -> Result<()> {
        vector(field, value, self.max_coordinate())
    }

    #[inline]
    pub(crate) fn velocity(self, field: &str, value: Vec2) -> Result<()> {
        vector(field, value, self.max_speed())
    }

    /// A distance that may be zero.
    #[inline]
    pub(crate) fn length(self, field: &str, value: f32) -> Result<()> {
        range(field, value, 0.0, 2.0 * self.max_coordinate())
    }

    /// A size that can't be zero.
    #[inline]
    pub(crate) fn radius(self, field: &str, value: f32) -> Result<()> {
        range(field, value, self.0 / 128.0, MAX_RADIUS as f32 * self.0)
    }

    #[inline]
    pub(crate) fn speed(self, field: &str, value: f32) -> Result<()> {
        range(field, value, 0.0, self.max_speed())
    }
}

/// Refuses a kind constant past the last that this release knows.
#[inline]
pub(crate) fn kind(field: &str, value: u32, last: u32) -> Result<()> {
    range(field, value, 0, last)
}

/// A field kept for a later release.
#[inline]
pub(crate) fn reserved(value: u32) -> Result<()> {
    that(value == 0, "reserved", format_args!("expected 0, got {value}"))
}

/// A share, from 0 to 1.
#[inline]
pub(crate) fn share(field: &str, value: f32) -> Result<()> {
    range(field, value, 0.0, 1.0)
}

/// A multiplier, a rate or another number that has no unit of length.
#[inline]
pub(crate) fn factor(field: &str, value: f32) -> Result<()> {
    range(field, value, 0.0, 1e6)
}

#[inline]
pub(crate) fn mass(field: &str, value: f32) -> Result<()> {
    range(field, value, 1e-3, 1e9)
}
