// Plain objects to and from C structs.

import type { Vec2 } from "../generated/types.js";
import type { Codec, InUse } from "./codecs.js";
import { Misfit, within } from "./errors.js";
import type { Machine } from "./machine.js";

type Row = Record<string, unknown>;

interface Field {
  codec: Codec;
  at: number;
  /** The bit that says that this field is given. */
  marks?: number;
  /** It is accepted and passed over, so that a row that was read can be given back. */
  readOnly?: boolean;
  fallback?: number;
  /** It must be given, since the library would take its zero for a value. */
  isEssential?: boolean;
  inUse?: InUse;
}

interface Options {
  /** Every field must be given, and other properties are ignored. */
  whole?: boolean;
  marksAt?: number;
  /** Fills in the library's defaults, and gives a status. */
  init?: (machine: Machine, at: number, row: Row) => number;
}

/** It writes over zeroes, or over the defaults of the struct that it is in. */
export function struct<T>(
  size: number,
  fields: Record<keyof T & string, Field>,
  { whole, marksAt, init }: Options = {},
): Codec<T> {
  const entries: [string, Field][] = Object.entries(fields);
  const named = new Map(entries);
  const blank = Object.fromEntries(entries.map(([key]) => [key, undefined]));
  const fallbacks = entries.filter(([, field]) => field.fallback !== undefined).map(([, field]) => field);
  const essentials = entries.filter(([, field]) => field.isEssential).map(([key]) => key);
  const shared = entries.filter(([, field]) => field.inUse);

  // The rows of a batch nearly always have the same keys in the same order, and comparing is quicker than looking up.
  const lastKeys: string[] = [];
  const lastFields: (Field | undefined)[] = [];

  function find(key: string, place: number): Field | undefined {
    if (place < lastKeys.length && lastKeys[place] === key) return lastFields[place];
    lastKeys[place] = key;
    return (lastFields[place] = named.get(key));
  }

  function writeWhole(machine: Machine, at: number, row: Row): void {
    for (const entry of entries) put(machine, at, entry[1], entry[0], row[entry[0]]);
  }

  function writeGiven(machine: Machine, at: number, row: Row): void {
    if (init) machine.check(init(machine, at, row));
    for (const field of fallbacks) field.codec.write(machine, at + field.at, field.fallback);
    let marks = 0;
    let place = 0;
    let lacking = essentials.length;
    // The getters of a class are not among its instance's keys.
    for (const key in row.constructor === Object ? row : { ...row, ...blank }) {
      const field = find(key, place++);
      if (!field) throw within(new Misfit(`unknown key. The keys are ${[...named.keys()].join(", ")}`), key);
      const value = row[key];
      if (value === undefined || field.readOnly) continue;
      put(machine, at, field, key, value);
      marks |= field.marks ?? 0;
      if (field.isEssential) lacking--;
    }
    if (lacking > 0)
      throw within(new Misfit("it must be given"), essentials.find((key) => row[key] === undefined) ?? "");
    if (marksAt !== undefined)
      machine.view.setUint32(at + marksAt, machine.view.getUint32(at + marksAt, true) | marks, true);
  }

  return {
    size,
    fields: named,
    read(view, at) {
      const row: Row = {};
      for (const entry of entries) row[entry[0]] = entry[1].codec.read(view, at + entry[1].at);
      for (const entry of shared) if (!entry[1].inUse!(view, at)) row[entry[0]] = 0;
      return row as T;
    },
    write(machine, at, value) {
      // A generator is a function that has a state.
      const isRow =
        (typeof value === "object" && value !== null && !Array.isArray(value)) ||
        (whole && typeof value === "function");
      if (!isRow) throw Misfit.of(whole ? `{ ${[...named.keys()].join(", ")} }` : "an object", value);
      (whole ? writeWhole : writeGiven)(machine, at, value as Row);
    },
  };
}

/** A quicker codec for vectors, which most rows hold. It leaves whatever is not one to `general`, to refuse. */
export function vector(general: Codec<Vec2>): Codec<Vec2> {
  return {
    size: general.size,
    fields: general.fields,
    read: (view, at) => ({ x: view.getFloat32(at, true), y: view.getFloat32(at + 4, true) }),
    write(machine, at, value) {
      const x = (value as Partial<Vec2> | null | undefined)?.x;
      const y = (value as Partial<Vec2> | null | undefined)?.y;
      if (typeof x !== "number" || typeof y !== "number") return general.write(machine, at, value);
      machine.view.setFloat32(at, x, true);
      machine.view.setFloat32(at + 4, y, true);
    },
  };
}

function put(machine: Machine, at: number, field: Field, key: string, value: unknown): void {
  try {
    field.codec.write(machine, at + field.at, value);
  } catch (thrown) {
    throw within(thrown, key);
  }
}
