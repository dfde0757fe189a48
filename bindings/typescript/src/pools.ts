// Weighted lists of names.

import { PickMode } from "./generated/constants.js";
import * as internal from "./generated/internal.js";
import { PoolCalls } from "./generated/methods.js";
import type { PoolOdds, Rng } from "./generated/types.js";
import { Handle, disposable } from "./runtime/handle.js";
import { current } from "./runtime/machine.js";

/** One entry of one pool. */
export interface PoolRow {
  pool: string;
  entry: string;
  weight: number;
}

/** A table of pools. An unknown pool is no error: it has no entries. */
export class PoolTable extends PoolCalls implements Disposable {
  declare [Symbol.dispose]: () => void;

  constructor(rows: readonly PoolRow[] = []) {
    super(new Handle("PoolTable", current(), internal.poolsCreate()));
    this.build(rows);
  }

  /** Replaces the table. Pools and entries keep the order of the rows. */
  build(rows: readonly PoolRow[]): void {
    internal.poolsBuild(
      this,
      rows.map((row) => row.pool),
      rows.map((row) => row.entry),
      rows.map((row) => row.weight),
    );
  }

  /** The names of its pools. */
  names(): string[] {
    return Array.from({ length: internal.poolsCount(this) }, (_, index) => internal.poolsName(this, index));
  }

  /** A pool's entries, with their weights and chances. */
  getAll(pool: string): (PoolOdds & { entry: string })[] {
    return internal
      .poolsGetAll(this, pool)
      .map((odds, index) => ({ entry: internal.poolsEntryName(this, pool, index), ...odds }));
  }

  /** Picks among the entries that are not excluded, or among all if that leaves none. */
  pick(pool: string, random: Rng, exclude: Iterable<string> = []): string | undefined {
    const index = internal.poolsPick(
      this,
      pool,
      random,
      Array.from(exclude, (entry) => internal.poolsFindEntry(this, pool, entry)),
    );
    return index === internal.NO_ENTRY ? undefined : internal.poolsEntryName(this, pool, index);
  }

  /** Picks several entries. */
  pickN(pool: string, count: number, random: Rng, mode: PickMode = PickMode.Distinct): string[] {
    return internal
      .poolsPickN(this, pool, count, random, mode)
      .map((index) => internal.poolsEntryName(this, pool, index));
  }

  /** Whether it has been disposed, after which every call throws. */
  get isDisposed(): boolean {
    return this.handle.isDisposed;
  }

  /** Frees it. Doing so again is harmless. */
  dispose(): void {
    this.handle.dispose();
  }
}

disposable(PoolTable);
