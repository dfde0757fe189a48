// The lifetime of a world, a replay or a table of pools.

import { Status } from "../generated/constants.js";
import { StockadeError } from "./errors.js";
import type { Machine } from "./machine.js";

const DESTROY = { World: "stk_world_destroy", Replay: "stk_replay_destroy", PoolTable: "stk_pools_destroy" } as const;
export type HandleKind = keyof typeof DESTROY;

/** The collector can't see how much memory a handle holds, so this is only a net for those that are never disposed. */
const forgotten = new FinalizationRegistry<() => void>((free) => free());

export class Handle {
  #pointer: number;
  readonly #free: () => void;

  constructor(
    readonly kind: HandleKind,
    readonly machine: Machine,
    pointer: number,
  ) {
    this.#pointer = pointer;
    this.#free = freeing(kind, machine, pointer);
    forgotten.register(this, this.#free, this);
  }

  get isDisposed(): boolean {
    return this.#pointer === 0;
  }

  get pointer(): number {
    if (this.isDisposed) throw new StockadeError(Status.State, `this ${this.kind} has been disposed`);
    return this.#pointer;
  }

  dispose(): void {
    if (forgotten.unregister(this)) this.#free();
    this.#pointer = 0;
  }
}

/** It is made out here so that it holds no reference to its handle. */
function freeing(kind: HandleKind, machine: Machine, pointer: number): () => void {
  return () => void (machine.trap || machine.exports[DESTROY[kind]](pointer, 0));
}

/** An object whose methods are calls on one handle. */
export class Bound {
  /** @internal */
  declare readonly handle: Handle;

  /** @internal */
  constructor(handle: Handle) {
    // It leads to all of the library's memory, so whatever lists an object's keys must not find it.
    Object.defineProperty(this, "handle", { value: handle });
  }
}

/** Lets `using` dispose of the instances of a class, where the runtime has that. */
export function disposable(type: { prototype: { dispose(): void } }): void {
  Object.defineProperty(type.prototype, Symbol.dispose ?? Symbol.for("Symbol.dispose"), {
    value: type.prototype.dispose,
  });
}
