//! Seconds as ticks. A duration is rounded, and a rate is not: its gaps vary by a tick so as to keep it.

use super::State;
use crate::base::limits::MAX_BEATS;

impl State {
    #[inline]
    pub(crate) fn dt(&self) -> f32 {
        1.0 / self.settings.tick_rate as f32
    }

    /// The crowd is only firm in steps of about a sixtieth of a second, so a longer tick is cut into several.
    #[inline]
    pub(crate) fn crowd_steps(&self) -> u32 {
        ((60 + self.settings.tick_rate / 3) / self.settings.tick_rate).clamp(1, 6)
    }

    /// The seconds of one.
    #[inline]
    pub(crate) fn crowd_step(&self) -> f32 {
        self.dt() / self.crowd_steps() as f32
    }

    #[inline]
    pub(crate) fn now(&self) -> u64 {
        self.globals.tick
    }

    #[inline]
    pub(crate) fn seconds(&self, ticks: u64) -> f64 {
        ticks as f64 / f64::from(self.settings.tick_rate)
    }

    /// A duration to the nearest tick. Only zero gives zero.
    #[inline]
    pub(crate) fn ticks(&self, seconds: f32) -> u64 {
        let nearest = (f64::from(seconds) * f64::from(self.settings.tick_rate) + 0.5) as i64 as u64;
        nearest.max(u64::from(seconds > 0.0))
    }

    /// The tick at which a lifetime that starts after this tick ends. 0 seconds is for ever.
    #[inline]
    pub(crate) fn deadline(&self, seconds: f32) -> u64 {
        if seconds > 0.0 { self.now() + self.ticks(seconds) } else { u64::MAX }
    }

    /// A duration in ticks and parts of one. It is whole if only the rounding of an `f32` says otherwise.
    #[inline]
    pub(crate) fn exact_ticks(&self, seconds: f32) -> f64 {
        let exact = f64::from(seconds) * f64::from(self.settings.tick_rate);
        let whole = (exact + 0.5) as i64 as f64;
        if (exact - whole).abs() <= exact * f64::from(f32::EPSILON) { whole } else { exact }
    }

    /// The ticks until the next beat of an interval, which are 0 if it falls in this tick too. `lag` carries the
    /// rounding from one beat to the next. An interval of 0 is one tick.
    #[inline]
    pub(crate) fn beat(&self, interval: f32, lag: &mut f32) -> u64 {
        let exact = if interval > 0.0 { self.exact_ticks(interval) } else { 1.0 };
        let due = exact.max(1.0 / f64::from(MAX_BEATS)) + f64::from(*lag);
        // Slow beats take the nearest tick, and quick ones the tick that they fall in.
        let ticks = (due + if exact < 1.0 { 1e-4 } else { 0.5 }) as i64 as u64;
        *lag = (due - ticks as f64) as f32;
        ticks
    }

    /// The tick at which a rest that starts now ends, for what has nowhere to keep a lag. It borrows the gap of a
    /// beat that has run since tick 0, so rests that follow each other keep the rate, up to one a tick.
    #[inline]
    pub(crate) fn rest(&self, seconds: f32) -> u64 {
        let (exact, now) = (self.exact_ticks(seconds).max(1.0), self.now());
        let tick_of = |beat: u64| (beat as f64 * exact) as u64;
        let beat = (now as f64 / exact) as u64;
        let beat = beat + u64::from(tick_of(beat + 1) <= now);
        now + (tick_of(beat + 1) - tick_of(beat)).max(1)
    }
}
