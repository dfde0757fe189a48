//! The clock, which turns the host's frame times into whole ticks. It is saved, but is not part of the state hash.

use bytemuck::{Pod, Zeroable};

use crate::base::{Result, check};
use crate::model::defs::WorldDef;
use crate::model::rows::Due;

const MOST_SCALE: f64 = 1000.0;
/// A frame that is one tick long, but for rounding, must never give none and then two.
const ROUNDING: f64 = 1e-6;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub(crate) struct Clock {
    /// How far it is into the next tick, as a share of one.
    pub(crate) remainder: f64,
    pub(crate) scale: f64,
    pub(crate) paused: u64,
}

impl Default for Clock {
    fn default() -> Self {
        Self { remainder: 0.0, scale: 1.0, paused: 0 }
    }
}

impl Clock {
    /// Refuses a stored clock that no calls could have made.
    pub(crate) fn check(&self) -> Result<()> {
        check::range("remainder", self.remainder, -ROUNDING, 1.0)?;
        check::range("scale", self.scale, 0.0, MOST_SCALE)
    }

    pub(crate) fn set_scale(&mut self, scale: f64) -> Result<()> {
        check::range("scale", scale, 0.0, MOST_SCALE).map(|()| self.scale = scale)
    }

    pub(crate) fn add(&mut self, seconds: f64, settings: &WorldDef) -> Due {
        let rate = f64::from(settings.tick_rate);
        let total = self.remainder + if self.paused == 0 { seconds * self.scale * rate } else { 0.0 };
        let whole = (total + ROUNDING).floor();
        let ticks = whole.min(settings.max_catch_up.into());
        self.remainder = (total - whole).max(-ROUNDING / 2.0);
        Due {
            ticks: ticks as u32,
            alpha: self.remainder.max(0.0) as f32,
            dropped: (whole - ticks) / rate,
            ..Due::default()
        }
    }
}
