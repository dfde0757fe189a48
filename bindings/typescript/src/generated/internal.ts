// Written from api/api.json by `make web-sources`. Do not edit.
import * as C from "../runtime/codecs.js";
import * as P from "../runtime/steps.js";
import { plan } from "../runtime/plan.js";
import type { PoolTable } from "../pools.js";
import * as L from "./layouts.js";
import type * as S from "./types.js";

export const NO_ENTRY = 4294967295;

const stk_world_create = /* @__PURE__ */ plan("stk_world_create", () => [P.one(0, "def", L.WorldDef, true), P.out(C.u32), P.error], { returns: "status" });
/** Makes a world, which the caller frees with `stk_world_destroy`. A null `def` stands for the defaults. */
export function worldCreate(def: S.WorldDefInput | null = null): number { return stk_world_create.call(undefined, [def]) as number; }

const stk_snapshot_diff = /* @__PURE__ */ plan("stk_snapshot_diff", () => [P.bytes(0, "first"), P.length, P.bytes(1, "second"), P.length, P.error], { returns: "status" });
/**
 * Compares two snapshots in all that the state hash covers. If they differ, the status is `Status.Desync`, and
 * the message names the first entity and field that do, with both values.
 */
export function snapshotDiff(first: C.Bytes, second: C.Bytes): void { stk_snapshot_diff.call(undefined, [first, second]); }

const stk_replay_open = /* @__PURE__ */ plan("stk_replay_open", () => [P.bytes(0, "data"), P.length, P.out(C.u32), P.error], { returns: "status" });
/**
 * Reads and copies a replay, which the caller frees with `stk_replay_destroy`. One from another revision of the
 * simulation opens too, and its info says so.
 */
export function replayOpen(data: C.Bytes): number { return stk_replay_open.call(undefined, [data]) as number; }

const stk_health_scan_f64 = /* @__PURE__ */ plan("stk_health_scan_f64", () => [P.rows(0, "current", C.f64), P.constant(C.f64.size), P.rows(1, "isPlayer", C.bool8, { sameLength: true, nullable: true }), P.constant(C.bool8.size), P.length, P.list(C.u32), P.capacity, P.needed, P.out(C.bool8), P.error], { returns: "status", names: ["out", "playerDied"] });
/** `stk_health_scan` for a host that keeps health as doubles. */
export function healthScanF64(current: ArrayLike<number>, isPlayer: ArrayLike<boolean> | null = null): { out: number[]; playerDied: boolean } { return stk_health_scan_f64.call(undefined, [current, isPlayer]) as { out: number[]; playerDied: boolean }; }

const stk_rng_next = /* @__PURE__ */ plan("stk_rng_next", () => [P.update(0, "rng", L.Rng, true)], { returns: "number" });
/** The next 32 bits divided by 2^32, so in [0, 1). This and the draws below give 0 for a null `rng`. */
export function rngNext(rng: S.Rng | null = null): number { return stk_rng_next.call(undefined, [rng]) as number; }

const stk_rng_next_u32 = /* @__PURE__ */ plan("stk_rng_next_u32", () => [P.update(0, "rng", L.Rng, true)], { returns: "unsigned" });
/** The next 32 bits. */
export function rngNextU32(rng: S.Rng | null = null): number { return stk_rng_next_u32.call(undefined, [rng]) as number; }

const stk_rng_next_f32 = /* @__PURE__ */ plan("stk_rng_next_f32", () => [P.update(0, "rng", L.Rng, true)], { returns: "number" });
/** A draw in [0, 1) as a float. Casting `stk_rng_next` instead could round up to 1. */
export function rngNextF32(rng: S.Rng | null = null): number { return stk_rng_next_f32.call(undefined, [rng]) as number; }

const stk_rng_to = /* @__PURE__ */ plan("stk_rng_to", () => [P.update(0, "rng", L.Rng, true), P.value(1, "max", C.f64)], { returns: "number" });
/** A draw from 0 up to `max`. */
export function rngTo(rng: S.Rng | null, max: number): number { return stk_rng_to.call(undefined, [rng, max]) as number; }

const stk_rng_range = /* @__PURE__ */ plan("stk_rng_range", () => [P.update(0, "rng", L.Rng, true), P.value(1, "min", C.f64), P.value(2, "max", C.f64)], { returns: "number" });
/** A draw from `min` up to `max`. */
export function rngRange(rng: S.Rng | null, min: number, max: number): number { return stk_rng_range.call(undefined, [rng, min, max]) as number; }

const stk_rng_int = /* @__PURE__ */ plan("stk_rng_int", () => [P.update(0, "rng", L.Rng, true), P.value(1, "min", C.i32), P.value(2, "max", C.i32)], { returns: "number" });
/** A whole number from `min` to `max`, both included. The ends may come in either order. */
export function rngInt(rng: S.Rng | null, min: number, max: number): number { return stk_rng_int.call(undefined, [rng, min, max]) as number; }

const stk_rng_weighted_pick = /* @__PURE__ */ plan("stk_rng_weighted_pick", () => [P.update(0, "rng", L.Rng), P.rows(1, "weights", C.f64), P.length, P.out(C.u32), P.error], { returns: "status" });
/**
 * Picks an index in proportion to its weight, with one draw. If the sum is not above zero, it is 0 and nothing
 * is drawn. No weights give `NO_ENTRY`.
 */
export function rngWeightedPick(rng: S.Rng, weights: ArrayLike<number>): number { return stk_rng_weighted_pick.call(undefined, [rng, weights]) as number; }

const stk_weighted_pick = /* @__PURE__ */ plan("stk_weighted_pick", () => [P.rows(0, "weights", C.f64), P.length, P.out(C.u32), P.error], { returns: "status" });
/** `stk_rng_weighted_pick`, unseeded. */
export function weightedPick(weights: ArrayLike<number>): number { return stk_weighted_pick.call(undefined, [weights]) as number; }

const stk_rand_stir = /* @__PURE__ */ plan("stk_rand_stir", () => [P.value(0, "entropy", C.u64)], { returns: "nothing" });
/**
 * Mixes the host's entropy into the unseeded draws. Bare WebAssembly has no other source, and without this call
 * it repeats the same draws on every run.
 */
export function randStir(entropy: number): void { stk_rand_stir.call(undefined, [entropy]); }

const stk_pools_create = /* @__PURE__ */ plan("stk_pools_create", () => [P.out(C.u32), P.error], { returns: "status" });
/** Makes an empty table, which the caller frees with `stk_pools_destroy`. */
export function poolsCreate(): number { return stk_pools_create.call(undefined, []) as number; }

const stk_pools_build = /* @__PURE__ */ plan("stk_pools_build", () => [P.handle(0, "pools", "PoolTable"), P.rows(1, "poolNames", C.text), P.rows(2, "entryNames", C.text, { sameLength: true }), P.rows(3, "weights", C.f64, { sameLength: true }), P.length, P.error], { returns: "status" });
/**
 * Replaces the table with `count` rows, given as three arrays. Pools and entries keep row order. A name is 1 to
 * `Limits.MaxNameBytes` bytes, an entry is in its pool once, and a weight is 0 to 1e15.
 */
export function poolsBuild(pools: PoolTable, poolNames: ArrayLike<string>, entryNames: ArrayLike<string>, weights: ArrayLike<number>): void { stk_pools_build.call(undefined, [pools, poolNames, entryNames, weights]); }

const stk_pools_count = /* @__PURE__ */ plan("stk_pools_count", () => [P.handle(0, "pools", "PoolTable"), P.out(C.u32), P.error], { returns: "status" });
/** Gives the number of pools. */
export function poolsCount(pools: PoolTable): number { return stk_pools_count.call(undefined, [pools]) as number; }

const stk_pools_name = /* @__PURE__ */ plan("stk_pools_name", () => [P.handle(0, "pools", "PoolTable"), P.value(1, "index", C.u32), P.textOut, P.capacity, P.needed, P.error], { returns: "status" });
/** Gives the name of the pool at `index`. */
export function poolsName(pools: PoolTable, index: number): string { return stk_pools_name.call(undefined, [pools, index]) as string; }

const stk_pools_get_all = /* @__PURE__ */ plan("stk_pools_get_all", () => [P.handle(0, "pools", "PoolTable"), P.text(1, "pool"), P.list(L.PoolOdds), P.capacity, P.constant(L.PoolOdds.size), P.needed, P.error], { returns: "status" });
/** Lists the weight and chance of each entry of a pool, by index. An unknown pool has none. */
export function poolsGetAll(pools: PoolTable, pool: string): S.PoolOdds[] { return stk_pools_get_all.call(undefined, [pools, pool]) as S.PoolOdds[]; }

const stk_pools_entry_name = /* @__PURE__ */ plan("stk_pools_entry_name", () => [P.handle(0, "pools", "PoolTable"), P.text(1, "pool"), P.value(2, "index", C.u32), P.textOut, P.capacity, P.needed, P.error], { returns: "status" });
/** Gives the name of a pool's entry. */
export function poolsEntryName(pools: PoolTable, pool: string, index: number): string { return stk_pools_entry_name.call(undefined, [pools, pool, index]) as string; }

const stk_pools_find_entry = /* @__PURE__ */ plan("stk_pools_find_entry", () => [P.handle(0, "pools", "PoolTable"), P.text(1, "pool"), P.text(2, "entry"), P.out(C.u32), P.error], { returns: "status" });
/** Gives the index of a pool's entry, or `NO_ENTRY` if the pool or the entry is unknown. */
export function poolsFindEntry(pools: PoolTable, pool: string, entry: string): number { return stk_pools_find_entry.call(undefined, [pools, pool, entry]) as number; }

const stk_pools_pick = /* @__PURE__ */ plan("stk_pools_pick", () => [P.handle(0, "pools", "PoolTable"), P.text(1, "pool"), P.update(2, "rng", L.Rng), P.rows(3, "exclude", C.u32), P.length, P.out(C.u32), P.error], { returns: "status" });
/**
 * Picks the index of an entry by weight: among those whose indices are not in `exclude`, or among all if that
 * leaves none. Indices that the pool lacks are ignored. An unknown pool gives `NO_ENTRY`. It allocates
 * nothing.
 */
export function poolsPick(pools: PoolTable, pool: string, rng: S.Rng, exclude: ArrayLike<number>): number { return stk_pools_pick.call(undefined, [pools, pool, rng, exclude]) as number; }

const stk_pools_pick_n = /* @__PURE__ */ plan("stk_pools_pick_n", () => [P.handle(0, "pools", "PoolTable"), P.text(1, "pool"), P.value(2, "wanted", C.u32), P.update(3, "rng", L.Rng), P.value(4, "mode", C.u32), P.list(C.u32), P.capacity, P.needed, P.error], { returns: "status" });
/**
 * Picks `wanted` indices in one of the `STK_PICK_` modes. `count` gets the number picked, which is 0 for an
 * unknown pool. A short buffer draws nothing.
 */
export function poolsPickN(pools: PoolTable, pool: string, wanted: number, rng: S.Rng, mode: number): number[] { return stk_pools_pick_n.call(undefined, [pools, pool, wanted, rng, mode]) as number[]; }
