//! The default tuning curves: enemy levels, spawn rates and experience.

use super::curve::{CurvePoint, curve_at, line_at};
use super::easing::{clamp, place};

const fn point(x: f64, y: f64) -> CurvePoint {
    CurvePoint { x, y }
}

const XP: [CurvePoint; 5] =
    [point(1.0, 20.0), point(20.0, 400.0), point(40.0, 1400.0), point(60.0, 3160.0), point(100.0, 9560.0)];
const SPAWN_RATE: [CurvePoint; 4] = [point(0.0, 0.5), point(25.0, 1.0), point(50.0, 1.5), point(100.0, 3.0)];

/// `1.4^(level - 1)`.
pub fn enemy_level_mult(level: f64) -> f64 {
    libm::pow(1.4, level - 1.0)
}

/// `min(10, floor(progress / 22) + 1)`.
pub fn enemy_level(progress: f64) -> f64 {
    clamp(libm::floor(progress / 22.0) + 1.0, f64::NEG_INFINITY, 10.0)
}

/// `max(0.25, 1 - 0.003 progress)`.
pub fn spawn_decay(progress: f64) -> f64 {
    clamp(1.0 - 0.003 * progress, 0.25, f64::INFINITY)
}

/// 0.5 up to a distance of 800, 10 from 20000, and a parabola between them.
pub fn distance_difficulty_mult(distance: f64) -> f64 {
    let u = clamp(place(800.0, 20_000.0, distance), 0.0, 1.0);
    0.5 + 9.5 * u * u
}

/// The experience that a level takes: 20 at level 1, 9560 at level 100, then 8% more a level.
pub fn xp_for_level(level: f64) -> f64 {
    let [.., last] = XP;
    if level > last.x { last.y * libm::pow(1.08, level - last.x) } else { curve_at(&XP, level) }
}

/// The share of [`spawn_rate_mult`] that comes from progress: linear through (0, 0.5), (25, 1),
/// (50, 1.5) and (100, 3), then 0.01 more a point. The first piece carries on below 0.
pub fn spawn_rate_curve(progress: f64) -> f64 {
    let [first, second, .., last] = SPAWN_RATE;
    if progress < first.x {
        line_at(&first, &second, progress)
    } else if progress > last.x {
        last.y + 0.01 * (progress - last.x)
    } else {
        curve_at(&SPAWN_RATE, progress)
    }
}

/// `rate × (0.75 + 0.25 difficulty) × enemy_count_mult`, for a game with curves of its own.
pub fn spawn_rate_from(rate: f64, difficulty: f64, enemy_count_mult: f64) -> f64 {
    rate * (0.75 + 0.25 * difficulty) * enemy_count_mult
}

/// [`spawn_rate_from`] of [`spawn_rate_curve`] and [`distance_difficulty_mult`].
pub fn spawn_rate_mult(progress: f64, distance: f64, enemy_count_mult: f64) -> f64 {
    spawn_rate_from(spawn_rate_curve(progress), distance_difficulty_mult(distance), enemy_count_mult)
}
