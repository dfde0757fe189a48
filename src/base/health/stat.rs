//! A stat with a base, a current value and an optional maximum.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use crate::base::check;
use crate::base::error::Result;

/// A stat such as health or speed. Write `current` freely: nothing clamps it by itself.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct StatValue {
    /// The value that it started with.
    pub base: f32,
    /// The value now.
    pub current: f32,
    /// The maximum, if `has_max` is not 0.
    pub max: f32,
    /// 1 if there is a maximum, else 0.
    #[cfg_attr(api, holds(boolean))]
    pub has_max: u32,
}

fn finite(field: &str, value: f32) -> Result<()> {
    check::that(value.is_finite(), field, format_args!("expected a finite number, got {value}"))
}

impl StatValue {
    /// A stat that starts at `base`. Both numbers must be finite.
    pub fn new(base: f32, max: Option<f32>) -> Result<Self> {
        let stat = Self { base, current: base, max: max.unwrap_or(0.0), has_max: max.is_some().into() };
        finite("base", stat.base)?;
        finite("max", stat.max)?;
        Ok(stat)
    }

    /// Health that starts at `base`. Without a `max`, `base` is the maximum too.
    pub fn health(base: f32, max: Option<f32>) -> Result<Self> {
        Self::new(base, max.or(Some(base)))
    }

    /// The maximum, if there is one.
    pub fn max(&self) -> Option<f32> {
        (self.has_max != 0).then_some(self.max)
    }

    /// Raises `current` to `floor` if it is below. The floor, usually 0, must be finite.
    pub fn clamp_to_min(&mut self, floor: f32) -> Result<()> {
        finite("floor", floor)?;
        if self.current < floor {
            self.current = floor;
        }
        Ok(())
    }

    /// Lowers `current` to the maximum if there is one and it is above.
    pub fn clamp_to_max(&mut self) {
        if self.max().is_some_and(|max| self.current > max) {
            self.current = self.max;
        }
    }
}
