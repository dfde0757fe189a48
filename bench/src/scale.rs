//! How large and how long the runs are.

/// The size at which the targets are set.
pub const USUAL: usize = 5000;
pub const LARGEST: usize = 100_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    Real,
    /// Small crowds and a tenth of the ticks, to try the benchmark itself. Its figures mean nothing.
    Rehearsal,
}

impl Scale {
    pub fn crowd(self, n: usize) -> usize {
        if self == Self::Real { n } else { 500 + n / 50 }
    }

    pub fn ticks(self, ticks: u32) -> u32 {
        if self == Self::Real { ticks } else { ticks / 10 }
    }

    /// The ticks before any is timed.
    pub fn warm_up(self) -> u32 {
        self.ticks(600)
    }

    /// Whatever is compared takes turns of this many ticks, so that a slow spell of the machine falls on all.
    pub fn turn(self) -> u32 {
        self.ticks(50)
    }
}

/// The turns that are timed after the warm-up.
pub const TURNS: u32 = 12;
