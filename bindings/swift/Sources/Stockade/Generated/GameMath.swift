// Written from api/api.json by `make swift-sources`. Do not edit.
// swift-format-ignore-file

import CStockade

/// Easing, geometry and progression curves, with the same bits on every device. None can fail.
public enum GameMath {
  /// The sine of an angle in radians, with the same bits on every device.
  @inlinable public static func sin(_ angle: Double) -> Double {
    stk_sin(angle)
  }

  /// The cosine of an angle in radians, with the same bits on every device.
  @inlinable public static func cos(_ angle: Double) -> Double {
    stk_cos(angle)
  }

  /// The direction of (x, y) in -pi..pi, with the same bits on every device.
  @inlinable public static func atan2(_ y: Double, _ x: Double) -> Double {
    stk_atan2(y, x)
  }

  /// a + (b - a) t. It extrapolates.
  @inlinable public static func lerp(_ a: Double, _ b: Double, _ t: Double) -> Double {
    stk_lerp(a, b, t)
  }

  /// `lerp` with t clamped to 0..1.
  @inlinable public static func lerpClamped(_ a: Double, _ b: Double, _ t: Double) -> Double {
    stk_lerp_clamped(a, b, t)
  }

  /// lo if v < lo, else hi if v > hi, else v.
  @inlinable public static func clamp(_ v: Double, _ lo: Double, _ hi: Double) -> Double {
    stk_clamp(v, lo, hi)
  }

  /// t^2 (3 - 2t). This and every easing clamps t to 0..1.
  @inlinable public static func smoothstep(_ t: Double) -> Double {
    stk_smoothstep(t)
  }

  /// `smoothstep` of the place of x between the edges. Equal edges give 0 below them, else 1.
  @inlinable public static func smoothstepRange(_ edge0: Double, _ edge1: Double, _ x: Double) -> Double {
    stk_smoothstep_range(edge0, edge1, x)
  }

  /// t^2.
  @inlinable public static func easeIn(_ t: Double) -> Double {
    stk_ease_in(t)
  }

  /// 1 - (1 - t)^2.
  @inlinable public static func easeOut(_ t: Double) -> Double {
    stk_ease_out(t)
  }

  /// 2 t^2 below one half, else 1 - 2 (1 - t)^2.
  @inlinable public static func easeInOut(_ t: Double) -> Double {
    stk_ease_in_out(t)
  }

  /// 1 - (1 - t)^3.
  @inlinable public static func easeOutCubic(_ t: Double) -> Double {
    stk_ease_out_cubic(t)
  }

  /// The distance between two points, without overflow in between.
  @inlinable public static func dist(x1: Double, y1: Double, x2: Double, y2: Double) -> Double {
    stk_dist(x1, y1, x2, y2)
  }

  /// The square of the distance between two points.
  @inlinable public static func dist2(x1: Double, y1: Double, x2: Double, y2: Double) -> Double {
    stk_dist2(x1, y1, x2, y2)
  }

  /// The direction from the first point to the second, in -pi..pi.
  @inlinable public static func angle(x1: Double, y1: Double, x2: Double, y2: Double) -> Double {
    stk_angle(x1, y1, x2, y2)
  }

  /// The same direction in -pi..pi. A value that is already there is left alone.
  @inlinable public static func normalizeAngle(_ a: Double) -> Double {
    stk_normalize_angle(a)
  }

  /// The shortest turn from a to b, in -pi..pi.
  @inlinable public static func angleDiff(_ a: Double, _ b: Double) -> Double {
    stk_angle_diff(a, b)
  }

  /// Degrees to radians.
  @inlinable public static func deg2rad(_ degrees: Double) -> Double {
    stk_deg2rad(degrees)
  }

  /// Radians to degrees.
  @inlinable public static func rad2deg(_ radians: Double) -> Double {
    stk_rad2deg(radians)
  }

  /// Whether two circles overlap. Touching is not overlap.
  @inlinable public static func circleOverlap(
    x1: Double,
    y1: Double,
    r1: Double,
    x2: Double,
    y2: Double,
    r2: Double
  ) -> Bool {
    stk_circle_overlap(x1, y1, r1, x2, y2, r2) != 0
  }

  /// Whether a point is strictly inside a circle.
  @inlinable public static func pointInCircle(
    px: Double,
    py: Double,
    cx: Double,
    cy: Double,
    r: Double
  ) -> Bool {
    stk_point_in_circle(px, py, cx, cy, r) != 0
  }

  /// The distance from a point to a segment. A segment of no length is a point.
  @inlinable public static func pointToSegDist(
    px: Double,
    py: Double,
    x1: Double,
    y1: Double,
    x2: Double,
    y2: Double
  ) -> Double {
    stk_point_to_seg_dist(px, py, x1, y1, x2, y2)
  }

  /// 1.4^(level - 1).
  @inlinable public static func enemyLevelMult(_ level: Double) -> Double {
    stk_enemy_level_mult(level)
  }

  /// min(10, floor(progress / 22) + 1).
  @inlinable public static func enemyLevel(_ progress: Double) -> Double {
    stk_enemy_level(progress)
  }

  /// max(0.25, 1 - 0.003 progress).
  @inlinable public static func spawnDecay(_ progress: Double) -> Double {
    stk_spawn_decay(progress)
  }

  /// 0.5 up to 800, 10 from 20000, and between them 0.5 + 9.5 u^2 with u = (distance - 800) / 19200.
  @inlinable public static func distanceDifficultyMult(_ distance: Double) -> Double {
    stk_distance_difficulty_mult(distance)
  }

  /// Linear through (1, 20), (20, 400), (40, 1400), (60, 3160) and (100, 9560), then 8% more a level. 20
  /// below level 1.
  @inlinable public static func xpForLevel(_ level: Double) -> Double {
    stk_xp_for_level(level)
  }

  /// Linear through (0, 0.5), (25, 1), (50, 1.5) and (100, 3), then 0.01 more a point.
  @inlinable public static func spawnRateCurve(_ progress: Double) -> Double {
    stk_spawn_rate_curve(progress)
  }

  /// rate (0.75 + 0.25 difficulty) enemy_count_mult, for a game with curves of its own.
  @inlinable public static func spawnRateFrom(
    rate: Double,
    difficulty: Double,
    enemyCountMult: Double
  ) -> Double {
    stk_spawn_rate_from(rate, difficulty, enemyCountMult)
  }

  /// `spawnRateFrom` of `spawnRateCurve` and `distanceDifficultyMult`.
  @inlinable public static func spawnRateMult(
    progress: Double,
    distance: Double,
    enemyCountMult: Double
  ) -> Double {
    stk_spawn_rate_mult(progress, distance, enemyCountMult)
  }
}
