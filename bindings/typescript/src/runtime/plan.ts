// Makes one call of a C function from the steps of its parameters.

import { Status } from "../generated/constants.js";
import type { Exports } from "../generated/exports.js";
import { Misfit, StockadeError } from "./errors.js";
import type { Handle } from "./handle.js";
import { type Machine, current } from "./machine.js";
import { type Frame, type Step, isList, written } from "./steps.js";

interface Options {
  returns: "status" | "nothing" | "boolean" | "number" | "unsigned";
  /** The argument that may be one row in place of a batch. */
  single?: number;
  /** The keys of the object that holds its results, if it has several. */
  names?: string[];
}

export interface Plan {
  /** With the status that is tolerated, it gives undefined. */
  call(own: Handle | undefined, given: readonly unknown[], into?: unknown, tolerated?: Status): unknown;
}

/** The steps are made at the first call, so that a bundler can drop a plan that is never used. */
export function plan(
  name: Exclude<keyof Exports, "memory">,
  describe: () => Step[],
  { returns, single, names }: Options,
): Plan {
  let steps: Step[] | undefined;
  let capacity = 64;

  function prepare(frame: Frame, all: Step[]): (number | bigint)[] {
    const passed: (number | bigint)[] = all.map(() => 0);
    let index = 0;
    try {
      for (; index < all.length; index++) if (!all[index]!.isLate) passed[index] = all[index]!.pass(frame);
      for (index = 0; index < all.length; index++) if (all[index]!.isLate) passed[index] = all[index]!.pass(frame);
    } catch (thrown) {
      if (!(thrown instanceof Misfit)) throw thrown;
      const status = thrown.isPastLimit ? Status.Limit : Status.Invalid;
      throw new StockadeError(status, `${name}: ${all[index]!.name ?? "into"}${thrown.path}: ${thrown.problem}`, {
        row: thrown.row,
      });
    }
    return passed;
  }

  function finish(frame: Frame, all: Step[], passed: (number | bigint)[], returned: number): unknown {
    const results: unknown[] = [];
    for (let index = 0; index < all.length; index++) {
      const result = all[index]!.collect?.(frame, passed[index] as number);
      if (result !== undefined) results.push(result);
    }
    if (returns === "number") return returned;
    if (returns === "unsigned") return returned >>> 0;
    if (returns === "boolean") return returned !== 0;
    return names ? Object.fromEntries(names.map((key, index) => [key, results[index]])) : results[0];
  }

  function call(own: Handle | undefined, given: readonly unknown[], into?: unknown, tolerated?: Status): unknown {
    const machine = own?.machine ?? current();
    const isSingle = single !== undefined && !isList(given[single]);
    const all = (steps ??= describe());
    // A list that is too short changes nothing, and says how long it must be.
    for (;;) {
      const frame: Frame = {
        machine,
        own,
        given,
        into,
        isSingle,
        length: 0,
        batch: -1,
        capacity,
        needed: 0,
        isMoot: false,
      };
      const outer = machine.world;
      machine.enter();
      try {
        machine.world = own?.kind === "World" ? own.pointer : 0;
        const passed = prepare(frame, all);
        if (frame.isMoot) return tolerated === undefined ? finish(frame, all, passed, Status.Ok) : undefined;
        const returned = invoke(machine, name, passed);
        if (returns !== "status" || returned === Status.Ok) return finish(frame, all, passed, returned);
        if (returned === tolerated) return undefined;
        if (returned !== Status.ShortBuffer || written(frame) <= capacity) machine.check(returned);
        capacity = Math.min(Math.ceil(1.5 * written(frame)), written(frame) + 2 ** 20);
      } finally {
        machine.world = outer;
        machine.leave();
      }
    }
  }

  return { call };
}

function invoke(machine: Machine, name: keyof Exports, passed: (number | bigint)[]): number {
  try {
    return (machine.exports[name] as (...passed: (number | bigint)[]) => number)(...passed);
  } catch (trap) {
    throw machine.trapped(trap);
  } finally {
    machine.refresh();
  }
}
