// Written from api/api.json by `make web-sources`. Do not edit.
import * as C from "../runtime/codecs.js";
import * as P from "../runtime/steps.js";
import type { Rows } from "../runtime/columns.js";
import { usable } from "../runtime/machine.js";
import { plan } from "../runtime/plan.js";
import * as K from "./constants.js";
import * as L from "./layouts.js";
import type * as S from "./types.js";

/** The sine of an angle in radians, with the same bits on every device. */
export function sin(angle: number): number { return usable().exports.stk_sin(angle); }

/** The cosine of an angle in radians, with the same bits on every device. */
export function cos(angle: number): number { return usable().exports.stk_cos(angle); }

/** The direction of (x, y) in -pi..pi, with the same bits on every device. */
export function atan2(y: number, x: number): number { return usable().exports.stk_atan2(y, x); }

/** a + (b - a) t. It extrapolates. */
export function lerp(a: number, b: number, t: number): number { return usable().exports.stk_lerp(a, b, t); }

/** `lerp` with t clamped to 0..1. */
export function lerpClamped(a: number, b: number, t: number): number { return usable().exports.stk_lerp_clamped(a, b, t); }

/** lo if v < lo, else hi if v > hi, else v. */
export function clamp(v: number, lo: number, hi: number): number { return usable().exports.stk_clamp(v, lo, hi); }

/** t^2 (3 - 2t). This and every easing clamps t to 0..1. */
export function smoothstep(t: number): number { return usable().exports.stk_smoothstep(t); }

/** `smoothstep` of the place of x between the edges. Equal edges give 0 below them, else 1. */
export function smoothstepRange(edge0: number, edge1: number, x: number): number { return usable().exports.stk_smoothstep_range(edge0, edge1, x); }

/** t^2. */
export function easeIn(t: number): number { return usable().exports.stk_ease_in(t); }

/** 1 - (1 - t)^2. */
export function easeOut(t: number): number { return usable().exports.stk_ease_out(t); }

/** 2 t^2 below one half, else 1 - 2 (1 - t)^2. */
export function easeInOut(t: number): number { return usable().exports.stk_ease_in_out(t); }

/** 1 - (1 - t)^3. */
export function easeOutCubic(t: number): number { return usable().exports.stk_ease_out_cubic(t); }

/** The distance between two points, without overflow in between. */
export function dist(x1: number, y1: number, x2: number, y2: number): number { return usable().exports.stk_dist(x1, y1, x2, y2); }

/** The square of the distance between two points. */
export function dist2(x1: number, y1: number, x2: number, y2: number): number { return usable().exports.stk_dist2(x1, y1, x2, y2); }

/** The direction from the first point to the second, in -pi..pi. */
export function angle(x1: number, y1: number, x2: number, y2: number): number { return usable().exports.stk_angle(x1, y1, x2, y2); }

/** The same direction in -pi..pi. A value that is already there is left alone. */
export function normalizeAngle(a: number): number { return usable().exports.stk_normalize_angle(a); }

/** The shortest turn from a to b, in -pi..pi. */
export function angleDiff(a: number, b: number): number { return usable().exports.stk_angle_diff(a, b); }

/** Degrees to radians. */
export function deg2rad(degrees: number): number { return usable().exports.stk_deg2rad(degrees); }

/** Radians to degrees. */
export function rad2deg(radians: number): number { return usable().exports.stk_rad2deg(radians); }

/** True if two circles overlap, else false. Touching is not overlap. */
export function circleOverlap(x1: number, y1: number, r1: number, x2: number, y2: number, r2: number): boolean { return usable().exports.stk_circle_overlap(x1, y1, r1, x2, y2, r2) !== 0; }

/** True if a point is strictly inside a circle, else false. */
export function pointInCircle(px: number, py: number, cx: number, cy: number, r: number): boolean { return usable().exports.stk_point_in_circle(px, py, cx, cy, r) !== 0; }

/** The distance from a point to a segment. A segment of no length is a point. */
export function pointToSegDist(px: number, py: number, x1: number, y1: number, x2: number, y2: number): number { return usable().exports.stk_point_to_seg_dist(px, py, x1, y1, x2, y2); }

/** 1.4^(level - 1). */
export function enemyLevelMult(level: number): number { return usable().exports.stk_enemy_level_mult(level); }

/** min(10, floor(progress / 22) + 1). */
export function getEnemyLevel(progress: number): number { return usable().exports.stk_enemy_level(progress); }

/** max(0.25, 1 - 0.003 progress). */
export function spawnDecay(progress: number): number { return usable().exports.stk_spawn_decay(progress); }

/** 0.5 up to 800, 10 from 20000, and between them 0.5 + 9.5 u^2 with u = (distance - 800) / 19200. */
export function distanceDifficultyMult(distance: number): number { return usable().exports.stk_distance_difficulty_mult(distance); }

/**
 * Linear through (1, 20), (20, 400), (40, 1400), (60, 3160) and (100, 9560), then 8% more a level. 20 below
 * level 1.
 */
export function xpForLevel(level: number): number { return usable().exports.stk_xp_for_level(level); }

/** Linear through (0, 0.5), (25, 1), (50, 1.5) and (100, 3), then 0.01 more a point. */
export function spawnRateCurve(progress: number): number { return usable().exports.stk_spawn_rate_curve(progress); }

/** rate (0.75 + 0.25 difficulty) enemy_count_mult, for a game with curves of its own. */
export function spawnRateFrom(rate: number, difficulty: number, enemyCountMult: number): number { return usable().exports.stk_spawn_rate_from(rate, difficulty, enemyCountMult); }

/** `spawnRateFrom` of `spawnRateCurve` and `distanceDifficultyMult`. */
export function spawnRateMult(progress: number, distance: number, enemyCountMult: number): number { return usable().exports.stk_spawn_rate_mult(progress, distance, enemyCountMult); }

/** The library's `ABI_VERSION`. A program can use any library whose version is at least its header's. */
export function abiVersion(): number { return usable().exports.stk_abi_version() >>> 0; }

const stk_content_world_def = /* @__PURE__ */ plan("stk_content_world_def", () => [P.bytes(0, "data"), P.length, P.out(L.WorldDef), P.constant(L.WorldDef.size), P.error], { returns: "status" });
/** Reads the world settings that a content file asks for, over the defaults. */
export function contentSettings(data: C.Bytes): S.WorldDef { return stk_content_world_def.call(undefined, [data]) as S.WorldDef; }

const stk_def_kind = /* @__PURE__ */ plan("stk_def_kind", () => [P.value(0, "id", C.u32)], { returns: "unsigned" });
/** What an id defines, such as whether an emitter's weapon is a projectile or an area. An id of 0 gives 0. */
export function defKind(id: S.DefId): K.DefKind { return stk_def_kind.call(undefined, [id]) as K.DefKind; }

const stk_snapshot_info = /* @__PURE__ */ plan("stk_snapshot_info", () => [P.bytes(0, "data"), P.length, P.out(L.SnapshotInfo), P.constant(L.SnapshotInfo.size), P.error], { returns: "status" });
/** Checks a snapshot's checksum, and reads its tick and where in `data` the host's blob is. */
export function snapshotInfo(data: C.Bytes): S.SnapshotInfo { return stk_snapshot_info.call(undefined, [data]) as S.SnapshotInfo; }

const stk_stat_init = /* @__PURE__ */ plan("stk_stat_init", () => [P.value(0, "base", C.f32), P.one(1, "max", C.f32, true), P.out(L.StatValue), P.error], { returns: "status" });
/** Makes a stat that starts at `base`. A null `max` means no maximum. Both must be finite. */
export function newStat(base: number, max: number | null = null): S.StatValue { return stk_stat_init.call(undefined, [base, max]) as S.StatValue; }

const stk_health_init = /* @__PURE__ */ plan("stk_health_init", () => [P.value(0, "base", C.f32), P.one(1, "max", C.f32, true), P.out(L.StatValue), P.error], { returns: "status" });
/** As `newStat`, for health: a null `max` makes `base` the maximum too. */
export function newHealth(base: number, max: number | null = null): S.StatValue { return stk_health_init.call(undefined, [base, max]) as S.StatValue; }

const stk_stat_clamp_to_min = /* @__PURE__ */ plan("stk_stat_clamp_to_min", () => [P.update(0, "stat", L.StatValue), P.value(1, "floor", C.f32), P.error], { returns: "status" });
/** Raises `current` to `floor` if it is below. The floor, usually 0, must be finite. */
export function clampToMin(stat: S.StatValue, floor: number = 0): void { stk_stat_clamp_to_min.call(undefined, [stat, floor]); }

const stk_stat_clamp_to_max = /* @__PURE__ */ plan("stk_stat_clamp_to_max", () => [P.update(0, "stat", L.StatValue), P.error], { returns: "status" });
/** Lowers `current` to the maximum if there is one and it is above. */
export function clampToMax(stat: S.StatValue): void { stk_stat_clamp_to_max.call(undefined, [stat]); }

const stk_curve_at = /* @__PURE__ */ plan("stk_curve_at", () => [P.rows(0, "points", L.CurvePoint), P.length, P.value(1, "x", C.f64), P.out(C.f64), P.error], { returns: "status" });
/**
 * The value at x of the caller's own curve: linear between the points, and flat beyond the ends. It takes 1 to
 * `Limits.MaxParts` finite points whose x strictly rises.
 */
export function curveAt(points: Rows<S.CurvePoint>, x: number): number { return stk_curve_at.call(undefined, [points, x]) as number; }

const stk_chunk_coords = /* @__PURE__ */ plan("stk_chunk_coords", () => [P.value(0, "x", C.f64), P.value(1, "y", C.f64), P.value(2, "size", C.f64), P.out(C.i32), P.out(C.i32)], { returns: "nothing", names: ["cx", "cy"] });
/** Gives floor(x / size) and floor(y / size). Each stops at the ends of a 32-bit integer, and NaN gives 0. */
export function chunkCoords(x: number, y: number, size: number): { cx: number; cy: number } { return stk_chunk_coords.call(undefined, [x, y, size]) as { cx: number; cy: number }; }

const stk_chunk_key = /* @__PURE__ */ plan("stk_chunk_key", () => [P.value(0, "x", C.f64), P.value(1, "y", C.f64), P.value(2, "size", C.f64), P.textOut, P.capacity, P.needed, P.error], { returns: "status" });
/** Gives the text "cx,cy" of the chunk that holds a point. */
export function chunkKey(x: number, y: number, size: number): string { return stk_chunk_key.call(undefined, [x, y, size]) as string; }

const stk_format_number = /* @__PURE__ */ plan("stk_format_number", () => [P.value(0, "n", C.f64), P.textOut, P.capacity, P.needed, P.error], { returns: "status" });
/** Gives floor(n) with a comma every three digits, in any locale: -1234.5 gives "-1,235". */
export function formatNumber(n: number): string { return stk_format_number.call(undefined, [n]) as string; }

const stk_chunk_seed = /* @__PURE__ */ plan("stk_chunk_seed", () => [P.value(0, "worldSeed", C.u32), P.value(1, "cx", C.i32), P.value(2, "cy", C.i32)], { returns: "unsigned" });
/**
 * world_seed * 73856093 ^ cx * 19349663 ^ cy * 83492791, wrapping. Many mirrored chunks share a seed, so new
 * games should use `mixedChunkSeed`.
 */
export function chunkSeed(worldSeed: number, cx: number, cy: number): number { return stk_chunk_seed.call(undefined, [worldSeed, cx, cy]) as number; }

const stk_mixed_chunk_seed = /* @__PURE__ */ plan("stk_mixed_chunk_seed", () => [P.value(0, "worldSeed", C.u32), P.value(1, "cx", C.i32), P.value(2, "cy", C.i32)], { returns: "unsigned" });
/** A seed for a chunk in which every bit depends on every bit of the input. */
export function mixedChunkSeed(worldSeed: number, cx: number, cy: number): number { return stk_mixed_chunk_seed.call(undefined, [worldSeed, cx, cy]) as number; }

/** An unseeded draw in [0, 1). No world uses it. */
export function rand(): number { return usable().exports.stk_rand(); }

/** 32 unseeded bits, such as a seed for a new run. */
export function randU32(): number { return usable().exports.stk_rand_u32() >>> 0; }

/** `Random.to`, unseeded. */
export function randTo(max: number): number { return usable().exports.stk_rand_to(max); }

/** `Random.range`, unseeded. */
export function randRange(min: number, max: number): number { return usable().exports.stk_rand_range(min, max); }

const stk_rand_int = /* @__PURE__ */ plan("stk_rand_int", () => [P.value(0, "min", C.i32), P.value(1, "max", C.i32)], { returns: "number" });
/** `Random.int`, unseeded. */
export function randInt(min: number, max: number): number { return stk_rand_int.call(undefined, [min, max]) as number; }
