//! Whether a crowd is sound: a fast one that collapses or jams is no result.

use std::fmt::{self, Display, Formatter};

use rapier2d::math::Vector;
use serde::{Deserialize, Serialize};

use crate::scene::Scene;
use crate::steering::SPEED;
use crate::timing::{mean, percentile};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Quality {
    /// The depth of overlapping pairs, in diameters.
    pub overlap: f64,
    pub overlap_p99: f64,
    /// The mean change in displacement from tick to tick, in strides.
    pub jitter: f64,
    /// The mean displacement, in strides.
    pub pace: f64,
    /// Enemies whose centres are in an obstacle or outside the room.
    pub escaped: usize,
}

impl Quality {
    /// The crowd neither shakes nor jams, and none of it has escaped.
    pub fn flows(&self) -> bool {
        self.jitter <= 0.03 && self.pace >= 0.7 && self.escaped == 0
    }

    pub fn is_sound(&self) -> bool {
        self.overlap <= 0.05 && self.overlap_p99 <= 0.2 && self.flows()
    }
}

impl Display for Quality {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Self { overlap, overlap_p99, jitter, pace, escaped } = self;
        write!(out, "{overlap:.3} {overlap_p99:.2} {jitter:.3} {pace:.2} {escaped}")
    }
}

/// Judges the enemies' positions over the last ticks of a run.
pub fn measure(scene: &Scene, ticks: &[Vec<Vector>]) -> Quality {
    let outside = |at: Vector| scene.walls > 0.0 && at.abs().max_element() > scene.walls;
    let has_escaped = |at: Vector| outside(at) || scene.obstacles.iter().any(|shape| shape.contains(at));
    judge(ticks, scene.dt(), scene.enemies.iter().map(|enemy| enemy.radius), has_escaped)
}

/// The same for any crowd on any ground.
pub fn judge(
    ticks: &[Vec<Vector>],
    dt: f32,
    radii: impl Iterator<Item = f32>,
    has_escaped: impl Fn(Vector) -> bool,
) -> Quality {
    let (stride, last) = (SPEED * dt, &ticks[ticks.len() - 1]);
    let (mut paces, mut jitters) = (Vec::new(), Vec::new());
    for three in ticks.windows(3) {
        for ((a, b), c) in three[0].iter().zip(&three[1]).zip(&three[2]) {
            // A jump this long is a respawn.
            if a.distance(*b).max(b.distance(*c)) < 25.0 * stride {
                paces.push(f64::from(b.distance(*c) / stride));
                jitters.push(f64::from((*c - *b).distance(*b - *a) / stride));
            }
        }
    }
    let mut circles: Vec<(Vector, f32)> = last.iter().copied().zip(radii).collect();
    circles.sort_by(|a, b| (a.0.x - a.1).total_cmp(&(b.0.x - b.1)));
    let mut depths: Vec<f64> = Vec::new();
    for (index, (a, own)) in circles.iter().enumerate() {
        let others = circles[index + 1..].iter().take_while(|(b, radius)| b.x - radius < a.x + own);
        depths.extend(
            others
                .map(|(b, radius)| f64::from(1.0 - a.distance(*b) / (own + radius)))
                .filter(|depth| *depth > 0.0),
        );
    }
    Quality {
        overlap: mean(&depths),
        overlap_p99: percentile(&depths, 0.99),
        jitter: mean(&jitters),
        pace: mean(&paces),
        escaped: last.iter().filter(|at| has_escaped(**at)).count(),
    }
}
