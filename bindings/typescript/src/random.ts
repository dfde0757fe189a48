// Seeded generators, and picks by weight.

import { chunkSeed } from "./generated/functions.js";
import * as internal from "./generated/internal.js";
import type { Rng } from "./generated/types.js";

/** A Mulberry32 generator. Calling it draws from 0 up to 1, and `state` is all that a save of it needs. */
export interface Random extends Rng {
  (): number;
  /** Its next 32 bits. */
  u32(): number;
  /** A draw from 0 up to 1 that a 32-bit float holds exactly. */
  f32(): number;
  /** A draw from 0 up to `max`. */
  to(max: number): number;
  /** A draw from `min` up to `max`. */
  range(min: number, max: number): number;
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
}

/** Makes a generator. The seed is cut to 32 bits, as JavaScript's bit operators do. */
export function mulberry32(seed: number): Random {
  const random: Random = Object.assign(() => internal.rngNext(random), {
    state: seed >>> 0,
    u32: () => internal.rngNextU32(random),
    f32: () => internal.rngNextF32(random),
    to: (max: number) => internal.rngTo(random, max),
    range: (min: number, max: number) => internal.rngRange(random, min, max),
    int: (min: number, max: number) => internal.rngInt(random, min, max),
  });
  return random;
}

/** The generator of one chunk. Mirrored chunks often share one, so a new game should seed `mulberry32` by `mixedChunkSeed`. */
export function seededRandom(worldSeed: number, cx: number, cy: number): Random {
  return mulberry32(chunkSeed(worldSeed >>> 0, cx, cy));
}

/**
 * Picks an index by weight. Without a generator, the draw is unseeded. If no weight is above 0, it takes the first.
 * No weights give undefined.
 */
export function weightedIndex(weights: ArrayLike<number>, random?: Rng): number | undefined {
  const index = random ? internal.rngWeightedPick(random, weights) : internal.weightedPick(weights);
  return index === internal.NO_ENTRY ? undefined : index;
}

/** Picks an entry by its weight, as `weightedIndex` does. An empty list gives undefined. */
export function weightedPick<Entry extends { readonly weight: number }>(
  entries: readonly Entry[],
  random?: Rng,
): Entry | undefined {
  const weights = entries.map((entry) => entry.weight);
  const index = weightedIndex(weights, random);
  return index === undefined ? undefined : entries[index];
}
