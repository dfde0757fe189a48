//! One line of the table of targets, and how its result is decided.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Verdict {
    AimMet,
    FloorMet,
    FloorMissed,
    /// Of a target that is one bound, with no floor and aim.
    Met,
    Missed,
}

impl Verdict {
    pub const ALL: [Self; 5] = [Self::AimMet, Self::FloorMet, Self::FloorMissed, Self::Met, Self::Missed];

    pub fn words(self) -> &'static str {
        match self {
            Self::AimMet => "aim met",
            Self::FloorMet => "floor met",
            Self::FloorMissed => "**floor missed**",
            Self::Met => "met",
            Self::Missed => "**missed**",
        }
    }
}

/// A figure must reach the floor, and should reach the aim. Smaller is better if the aim is below the floor.
#[derive(Clone, Copy)]
pub struct Goal {
    pub floor: f64,
    pub aim: f64,
    pub unit: &'static str,
}

impl Goal {
    pub const fn times(floor: f64, aim: f64) -> Self {
        Self { floor, aim, unit: "×" }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Row {
    pub what: String,
    pub figure: String,
    /// The target and the result, unless the figure is only for reference.
    pub target: Option<(String, Verdict)>,
}

impl Row {
    pub fn new(what: impl Into<String>, figure: String) -> Self {
        Self { what: what.into(), figure, target: None }
    }

    /// With a target that is one bound.
    pub fn target(self, target: &str, met: bool) -> Self {
        Self { target: Some((target.into(), if met { Verdict::Met } else { Verdict::Missed })), ..self }
    }

    pub fn graded(self, value: f64, Goal { floor, aim, unit }: Goal) -> Self {
        let reaches = |bound: f64| if aim < floor { value <= bound } else { value >= bound };
        let verdict = match (reaches(floor), reaches(aim)) {
            (_, true) => Verdict::AimMet,
            (true, false) => Verdict::FloorMet,
            (false, false) => Verdict::FloorMissed,
        };
        Self { target: Some((format!("floor {floor}{unit}, aim {aim}{unit}"), verdict)), ..self }
    }

    /// Adds a condition to a graded row. Unless it holds, the floor is missed whatever the figure.
    pub fn provided(mut self, condition: &str, holds: bool) -> Self {
        let (target, verdict) = self.target.as_mut().expect("the row is graded");
        *target += &format!(", with {condition}");
        if !holds {
            *verdict = Verdict::FloorMissed;
            self.figure += "; the condition fails";
        }
        self
    }

    /// One time over another.
    pub fn ratio(what: impl Into<String>, ms: f64, base: f64, goal: Goal) -> Self {
        Self::new(what, format!("{:.2}×: {ms:.3} ms against {base:.3}", ms / base)).graded(ms / base, goal)
    }

    /// A scene's 99th-percentile frame over its mean.
    pub fn slow_frames(scene: &str, ms_p99: f64, ms: f64) -> Self {
        let what: String = format!("99th-percentile frame in `{scene}`, against the mean");
        Self::ratio(what, ms_p99, ms, Goal::times(2.5, 2.0))
    }
}
