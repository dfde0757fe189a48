// How each kind of value is checked, and read from and written to the library's memory.

import { Misfit, within } from "./errors.js";
import type { Machine } from "./machine.js";

/** A file or a blob. Text is taken as UTF-8. */
export type Bytes = string | ArrayBuffer | ArrayBufferView;

/** Teams, phases or kinds of event, by their numbers. */
export type NumberSet = "all" | readonly number[];

/** What can read a value out of any bytes. */
export interface Reader<T> {
  readonly size: number;
  read(view: DataView, at: number): T;
}

/** Whether a field that shares its bytes with another is the one that the row at an offset holds. If not, it reads as 0. */
export type InUse = (view: DataView, row: number) => boolean;

export interface Codec<T = unknown> extends Reader<T> {
  /** One value of it is an array, so an array is not a column of it. */
  readonly isList?: boolean;
  /** A struct's fields, by their keys. */
  readonly fields?: ReadonlyMap<string, { codec: Codec; at: number; readOnly?: boolean }> | undefined;
  write(machine: Machine, at: number, value: unknown): void;
}

/** A value that a function can take as it is. */
export interface Scalar<T, Passed = number> extends Codec<T> {
  pass(value: unknown): Passed;
}

const TWO_32 = 2 ** 32;
const encoder = new TextEncoder();
const pun = new DataView(new ArrayBuffer(8));

function number(value: unknown): number {
  if (typeof value !== "number") throw Misfit.of("a number", value);
  return value;
}

function whole(value: unknown, min: number, max: number): number {
  if (!Number.isInteger(value) || (value as number) < min || (value as number) > max) {
    throw Misfit.of(`a whole number from ${min} to ${max}`, value);
  }
  return value as number;
}

function truth(value: unknown): number {
  if (typeof value !== "boolean") throw Misfit.of("true or false", value);
  return Number(value);
}

function word<T>(pass: (value: unknown) => number, convert: (bits: number) => T): Scalar<T> {
  return {
    size: 4,
    pass,
    read: (view, at) => convert(view.getUint32(at, true)),
    write: (machine, at, value) => machine.view.setUint32(at, pass(value), true),
  };
}

function wide<T>(pass: (value: unknown) => bigint, convert: (bits: bigint) => T): Scalar<T, bigint> {
  return {
    size: 8,
    pass,
    read: (view, at) => convert(view.getBigUint64(at, true)),
    write: (machine, at, value) => machine.view.setBigUint64(at, pass(value), true),
  };
}

function members(value: unknown, size: number): readonly number[] {
  if (value === "all") return Array.from({ length: size }, (_, member) => member);
  if (!Array.isArray(value)) throw Misfit.of('a list of numbers, or "all"', value);
  return value.map((member) => whole(member, 0, size - 1));
}

export const f32: Scalar<number> = {
  size: 4,
  pass: number,
  read: (view, at) => view.getFloat32(at, true),
  write: (machine, at, value) => machine.view.setFloat32(at, number(value), true),
};

export const f64: Scalar<number> = {
  size: 8,
  pass: number,
  read: (view, at) => view.getFloat64(at, true),
  write: (machine, at, value) => machine.view.setFloat64(at, number(value), true),
};

export const u32 = word((value) => whole(value, 0, TWO_32 - 1), Number);
export const i32 = word(
  (value) => whole(value, -TWO_32 / 2, TWO_32 / 2 - 1),
  (bits) => bits | 0,
);
/** JavaScript's bit operators give signed results. */
export const bits32 = word((value) => whole(value, -TWO_32 / 2, TWO_32 - 1), Number);
export const bool32 = word(truth, Boolean);
export const unlimited = word(
  (value) => (value === Infinity ? TWO_32 - 1 : u32.pass(value)),
  (bits) => (bits === TWO_32 - 1 ? Infinity : bits),
);

export const bool8: Scalar<boolean> = {
  size: 1,
  pass: truth,
  read: (view, at) => view.getUint8(at) !== 0,
  write: (machine, at, value) => machine.view.setUint8(at, truth(value)),
};

export const set32: Scalar<number[]> = {
  ...word(
    (value) => members(value, 32).reduce((bits, member) => bits | (1 << member), 0),
    (bits) => members("all", 32).filter((member) => (bits >>> member) & 1),
  ),
  isList: true,
};

export const set64: Scalar<number[], bigint> = {
  ...wide(
    (value) => members(value, 64).reduce((bits, member) => bits | (1n << BigInt(member)), 0n),
    (bits) => members("all", 64).filter((member) => (bits >> BigInt(member)) & 1n),
  ),
  isList: true,
};

/** As the tool prints it. */
export const hash = wide(
  (value) => u64.pass(value),
  (bits) => bits.toString(16).padStart(16, "0"),
);

/** A tick or a value of the host's, which is exact up to 2^53. */
export const u64: Scalar<number, bigint> = {
  size: 8,
  pass: (value) => BigInt(whole(value, 0, Number.MAX_SAFE_INTEGER)),
  read: (view, at) => view.getUint32(at, true) + view.getUint32(at + 4, true) * TWO_32,
  write(machine, at, value) {
    const checked = whole(value, 0, Number.MAX_SAFE_INTEGER);
    machine.view.setUint32(at, checked, true);
    machine.view.setUint32(at + 4, checked / TWO_32, true);
  },
};

/**
 * An id is the double that has its 64 bits. Its top byte is a small tag, so that double is a normal number, is never
 * NaN, and is 0 only for a null id. It loses nothing, and needs no BigInt until a function takes it by value.
 */
export const id: Scalar<number, bigint> = {
  ...f64,
  pass(value) {
    pun.setFloat64(0, number(value));
    return pun.getBigUint64(0);
  },
};

/** Copies a name into scratch space, and gives its address. */
export function putText(machine: Machine, value: unknown): number {
  if (typeof value !== "string") throw Misfit.of("text", value);
  // Half of a surrogate pair would be replaced, and two different names would become one.
  if (/\0|\p{Surrogate}/u.test(value)) throw new Misfit("a name can't hold a NUL, or half of a surrogate pair");
  const at = machine.reserve(3 * value.length + 1);
  machine.bytes[at + encoder.encodeInto(value, machine.bytes.subarray(at)).written] = 0;
  return at;
}

/** A pointer to a name, in a list of them. */
export const text: Codec<number> = {
  ...u32,
  write(machine, at, value) {
    const address = putText(machine, value);
    machine.view.setUint32(at, address, true);
  },
};

export function toBytes(value: unknown): Uint8Array {
  if (typeof value === "string") return encoder.encode(value);
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  throw Misfit.of("text or bytes", value);
}

export function readRows<T>(codec: Reader<T>, view: DataView, at: number, count: number): T[] {
  // This is several times as fast as `Array.from`.
  const rows: T[] = [];
  for (let row = 0; row < count; row++) rows.push(codec.read(view, at + row * codec.size));
  return rows;
}

/** Any other typed array has already turned its ids to 0. */
export function refuseLostIds(codec: Codec, given: ArrayLike<unknown>): void {
  if (codec === id && ArrayBuffer.isView(given) && Reflect.get(given, Symbol.toStringTag) !== "Float64Array")
    throw new Misfit("only a Float64Array or a plain array can hold ids");
}

export function writeRows(codec: Codec, machine: Machine, at: number, rows: ArrayLike<unknown>, count: number): void {
  refuseLostIds(codec, rows);
  let row = 0;
  try {
    for (; row < count; row++) codec.write(machine, at + row * codec.size, rows[row]);
  } catch (thrown) {
    throw within(thrown, row);
  }
}

/** An array inside a struct. */
export function fixed<T>(codec: Codec<T>, length: number): Codec<T[]> {
  return {
    size: codec.size * length,
    isList: true,
    read: (view, at) => readRows(codec, view, at, length),
    write(machine, at, value) {
      if (!Array.isArray(value) || value.length !== length) throw Misfit.of(`a list of ${length}`, value);
      writeRows(codec, machine, at, value, length);
    },
  };
}
