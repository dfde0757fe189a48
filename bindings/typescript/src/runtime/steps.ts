// What each parameter of a C function does to get its value, and to give its result.

import { Limits } from "../generated/constants.js";
import { type Codec, type Scalar, putText, readRows, toBytes, u32, writeRows } from "./codecs.js";
import { writeColumns } from "./columns.js";
import { Misfit } from "./errors.js";
import { Bound, type Handle, type HandleKind } from "./handle.js";
import type { Machine } from "./machine.js";
import { Table } from "./table.js";

/** One call in the making. */
export interface Frame {
  readonly machine: Machine;
  readonly own: Handle | undefined;
  readonly given: readonly unknown[];
  readonly into: unknown;
  /** The caller gave one row in place of a batch, and gets one result. */
  readonly isSingle: boolean;
  /** The rows or bytes of the last parameter that had some, and the rows of the first. */
  length: number;
  batch: number;
  /** The rows that a list has room for, and the address of how many it has. */
  readonly capacity: number;
  needed: number;
  /** The arguments select nothing, which C has no way to say. The library is not called. */
  isMoot: boolean;
}

export interface Step {
  /** The argument that it takes, for messages. */
  readonly name?: string;
  /** It runs after the others: since a getter of the game's may dispose a handle, or since it needs the batch's length. */
  readonly isLate?: boolean;
  pass(frame: Frame): number | bigint;
  /** Takes what `pass` gave, and gives a result or nothing. */
  collect?(frame: Frame, at: number): unknown;
}

export const own: Step = { isLate: true, pass: (frame) => frame.own!.pointer };
export const error: Step = { pass: (frame) => frame.machine.error };
export const length: Step = { pass: (frame) => frame.length };
export const capacity: Step = { pass: (frame) => frame.capacity };
export const needed: Step = { pass: (frame) => (frame.needed = zeroed(frame.machine, 4)) };

export function constant(passed: number): Step {
  return { pass: () => passed };
}

export function handle(index: number, name: string, kind: HandleKind): Step {
  return {
    name,
    isLate: true,
    pass({ given, machine }) {
      const other = given[index];
      if (!(other instanceof Bound) || other.handle.kind !== kind) throw Misfit.of(`a ${kind}`, other);
      if (other.handle.machine !== machine) throw new Misfit("it was made before init() was called again");
      return other.handle.pointer;
    },
  };
}

export function value(index: number, name: string, codec: Scalar<unknown, number | bigint>): Step {
  return { name, pass: (frame) => codec.pass(frame.given[index]) };
}

/** The id of something to look up. A null one finds nothing. */
export function sought(index: number, name: string, codec: Scalar<unknown, bigint>): Step {
  return {
    name,
    pass(frame) {
      frame.isMoot = frame.given[index] === 0;
      return codec.pass(frame.given[index]);
    },
  };
}

/** How many results the caller asks for. */
export function wanted(index: number, name: string): Step {
  return { name, pass: (frame) => (frame.batch = limited(u32.pass(frame.given[index]), Limits.MaxRows, "rows")) };
}

export function text(index: number, name: string): Step {
  return { name, pass: (frame) => putText(frame.machine, frame.given[index]) };
}

export function bytes(index: number, name: string): Step {
  return {
    name,
    pass(frame) {
      const source = toBytes(frame.given[index]);
      frame.length = limited(source.length, Limits.MaxSaveBytes, "bytes");
      const at = frame.machine.reserve(source.length);
      frame.machine.bytes.set(source, at);
      return at;
    },
  };
}

export function one(index: number, name: string, codec: Codec, nullable = false): Step {
  return {
    name,
    pass({ given, machine }) {
      if (nullable && given[index] === null) return 0;
      const at = zeroed(machine, codec.size);
      codec.write(machine, at, given[index]);
      return at;
    },
  };
}

/** In C, a filter with no teams matches all. Here an empty list matches none, and leaving the key out matches all. */
export function filter(index: number, name: string, codec: Codec): Step {
  const { pass } = one(index, name, codec);
  return {
    name,
    pass(frame) {
      const at = pass(frame);
      const { teams } = frame.given[index] as { teams?: unknown };
      frame.isMoot = Array.isArray(teams) && teams.length === 0;
      return at;
    },
  };
}

/** An object that the library changes. */
export function update(index: number, name: string, codec: Codec, nullable = false): Step {
  return {
    ...one(index, name, codec, nullable),
    collect: ({ given, machine }, at) =>
      void (at && Object.assign(given[index] as object, codec.read(machine.view, at))),
  };
}

export function rows(index: number, name: string, codec: Codec, { sameLength = false, nullable = false } = {}): Step {
  return {
    name,
    pass(frame) {
      const given = frame.given[index];
      if (nullable && given === null) return 0;
      // A polygon's corners stay a list when the polygon comes alone.
      const list = frame.isSingle && (frame.batch < 0 || sameLength) ? [given] : given;
      const isPlain = Array.isArray(list) || ArrayBuffer.isView(list);
      if (!isList(list) || list instanceof Table || !(isPlain || codec.fields)) throw Misfit.of("a list", list);
      const count = limited(list.length, Limits.MaxRows, "rows");
      if (sameLength && count !== frame.batch)
        throw new Misfit(`has ${count} rows, and the list before it has ${frame.batch}`);
      const at = zeroed(frame.machine, count * codec.size);
      (isPlain ? writeRows : writeColumns)(codec, frame.machine, at, list, count);
      frame.length = count;
      frame.batch = frame.batch < 0 ? count : frame.batch;
      return at;
    },
  };
}

export function out<T>(codec: Codec<T>): Step {
  return {
    pass: (frame) => zeroed(frame.machine, codec.size),
    collect: (frame, at) => codec.read(frame.machine.view, at),
  };
}

/** What became of a batch. For one row, that is whether it was applied. */
export function batch(codec: Codec<{ applied: number }>): Step {
  return {
    ...out(codec),
    collect(frame, at) {
      const counts = codec.read(frame.machine.view, at);
      return frame.isSingle ? counts.applied > 0 : counts;
    },
  };
}

/** One result for each row of the batch, or a fixed number of them. */
export function rowsOut(codec: Codec, fixedCount: number): Step {
  return {
    isLate: true,
    pass: (frame) => roomFor(frame, codec, fixedCount || frame.batch),
    collect: (frame, at) =>
      frame.isSingle ? codec.read(frame.machine.view, at) : gather(frame, codec, at, fixedCount || frame.batch),
  };
}

export function list(codec: Codec): Step {
  return {
    pass: (frame) => roomFor(frame, codec, frame.capacity),
    collect: (frame, at) => gather(frame, codec, at, written(frame)),
  };
}

export const textOut: Step = {
  pass: (frame) => frame.machine.reserve(frame.capacity),
  collect: (frame, at) => frame.machine.text(at),
};
export const bytesOut: Step = {
  ...textOut,
  collect: (frame, at) => frame.machine.bytes.slice(at, at + written(frame)),
};

export function written(frame: Frame): number {
  return frame.machine.view.getUint32(frame.needed, true);
}

/** An array, a typed array, or columns. No row has a field called `length`, but an engine's vector may inherit one. */
export function isList(given: unknown): given is ArrayLike<unknown> {
  const length = typeof given === "object" ? (given as Partial<ArrayLike<unknown>> | null)?.length : undefined;
  if (!Number.isInteger(length) || length! < 0) return false;
  const { x, y } = given as { x?: unknown; y?: unknown };
  return typeof x !== "number" || typeof y !== "number" || Object.hasOwn(given as object, "length");
}

function limited(count: number, most: number, noun: string): number {
  if (count > most) throw new Misfit(`${count} ${noun} are more than the limit of ${most}`, true);
  return count;
}

function zeroed(machine: Machine, size: number): number {
  const at = machine.reserve(size);
  machine.bytes.fill(0, at, at + size);
  return at;
}

/** The table is checked before the call, since a poll takes what it gives. */
function roomFor({ into, machine }: Frame, codec: Codec, count: number): number {
  if (into !== undefined && !(into instanceof Table && into.holds(codec)))
    throw Misfit.of("a table of this call's rows to fill", into);
  return machine.reserve(count * codec.size);
}

function gather({ into, machine }: Frame, codec: Codec, at: number, count: number): unknown {
  if (!(into instanceof Table)) return readRows(codec, machine.view, at, count);
  into.fill(machine.bytes.buffer, at, count);
  return into;
}
