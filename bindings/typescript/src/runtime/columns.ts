// A batch that is given as arrays of numbers, with no object for each row.

import type { ActorId, AreaId, PickupId, ProjectileId, TerrainId } from "../generated/types.js";
import { type Codec, f32, refuseLostIds } from "./codecs.js";
import { Misfit, within } from "./errors.js";
import type { Machine } from "./machine.js";

type Numbers =
  Float32Array | Float64Array | Uint32Array | Int32Array | Uint16Array | Int16Array | Uint8Array | Int8Array;
/** Ids need all 64 bits. The ids of definitions need more than a 32-bit float has, and kinds go with them. */
type Typed<T> = "__brand" extends keyof T
  ? T extends ActorId | AreaId | PickupId | ProjectileId | TerrainId
    ? Float64Array
    : Exclude<Numbers, Float32Array>
  : Numbers;
type Spread<T> = T extends number
  ? T | readonly T[] | Typed<T>
  : T extends readonly unknown[]
    ? T
    : { [Key in keyof T]: Spread<T[Key]> };

/** Some rows of a batch. Each number in it is one for all of them, or an array, plain or typed, with one for each. */
export type Columns<Row> = Spread<Row> & {
  length: number;
  /** An array has a length too, and would pass for columns whatever it held. */
  [Symbol.iterator]?: never;
};

/** A batch, as objects or as columns. */
export type Rows<Row> = readonly Row[] | Columns<Row>;

/** Some ids. No other typed array can hold them. */
export type Ids<Id> = readonly Id[] | Float64Array;

/** Writes the first row as any other, which checks its keys. The rest are copies of it, but for their columns. */
export function writeColumns(codec: Codec, machine: Machine, at: number, given: object, count: number): void {
  if (count === 0) return;
  const fills: (() => void)[] = [];

  function first(part: Codec, value: unknown, offset: number, path: string): unknown {
    if (ArrayBuffer.isView(value) || (Array.isArray(value) && !part.isList && !part.fields)) {
      const column = value as ArrayLike<number>;
      try {
        if (!(column.length >= count)) throw new Misfit(`has ${column.length} numbers, and length is ${count}`);
        refuseLostIds(part, column);
      } catch (thrown) {
        throw within(thrown, path);
      }
      fills.push(() => fill(part, machine, at + offset, codec.size, column, count, path));
      return column[0];
    }
    if (!part.fields || typeof value !== "object" || value === null) return value;
    const copy: Record<string, unknown> = { ...value };
    for (const [key, field] of part.fields) {
      if (field.readOnly) continue;
      copy[key] = first(field.codec, Reflect.get(value, key), offset + field.at, path ? `${path}.${key}` : key);
    }
    if (value === given) delete copy.length;
    return copy;
  }

  codec.write(machine, at, first(codec, given, 0, ""));
  for (let done = 1; done < count; done *= 2) {
    machine.bytes.copyWithin(at + done * codec.size, at, at + Math.min(done, count - done) * codec.size);
  }
  for (const each of fills) each();
}

function fill(
  codec: Codec,
  machine: Machine,
  at: number,
  stride: number,
  column: ArrayLike<number>,
  count: number,
  path: string,
): void {
  // A first value that is undefined has passed for a key that is left out, so it is written again.
  let row = 0;
  try {
    if (codec === f32 && ArrayBuffer.isView(column)) {
      for (const { view } = machine; row < count; row++) view.setFloat32(at + row * stride, column[row]!, true);
    }
    for (; row < count; row++) codec.write(machine, at + row * stride, column[row]);
  } catch (thrown) {
    throw within(within(thrown, row), path);
  }
}
