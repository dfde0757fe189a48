// One instance of the library: its memory, the scratch space that calls pass their values in, and its failures.

import { Status } from "../generated/constants.js";
import type { Exports } from "../generated/exports.js";
import { StockadeError } from "./errors.js";

const PAGE = 65536;
const [ERROR_SIZE, ROW_AT, MESSAGE_AT] = [512, 4, 32];
const decoder = new TextDecoder();

let latest: Machine | undefined;

/** The instance that new worlds and the plain functions use. */
export function current(): Machine {
  if (!latest) throw new StockadeError(Status.State, "Stockade is not loaded yet: await init() first");
  return latest;
}

/** As `current`, for a call that does not `enter`. */
export function usable(): Machine {
  if (current().trap) throw current().poisoned();
  return current();
}

export function isUsable(): boolean {
  return latest !== undefined && !latest.trap;
}

export function install(exports: Exports): void {
  latest = new Machine(exports);
}

export class Machine {
  readonly error: number;
  /** The world of the call that is being made, or 0. Defaults depend on its length scale. */
  world = 0;
  /** What stopped it for good, if anything has. */
  trap: unknown;
  /** Growing the memory detaches these two, so `refresh` comes after anything that may have. */
  view!: DataView;
  bytes = new Uint8Array(0);

  #start = 0;
  #top = 0;
  #end = 0;
  #depth = 0;

  constructor(readonly exports: Exports) {
    this.error = this.#grow(PAGE);
  }

  refresh(): void {
    if (this.bytes.length === 0) {
      this.bytes = new Uint8Array(this.exports.memory.buffer);
      this.view = new DataView(this.exports.memory.buffer);
    }
  }

  /** Begins a call. A getter of the game's may begin another inside it. */
  enter(): void {
    if (this.trap) throw this.poisoned();
    if (this.#depth++ === 0) this.#top = this.#start;
    this.refresh();
  }

  leave(): void {
    this.#depth--;
  }

  /** Room that lasts until the call ends, and holds whatever it held. */
  reserve(size: number): number {
    const rounded = Math.ceil(size / 8) * 8;
    if (this.#top + rounded > this.#end) {
      // Pages can't be given back, so doubling keeps all that are left behind smaller than the last.
      const room =
        Math.ceil(Math.max(rounded + this.#top - this.#start, 2 * (this.#end - this.#start), 1) / PAGE) * PAGE;
      this.#start = this.#top = this.#grow(room);
      this.#end = this.#start + room;
    }
    this.#top += rounded;
    return this.#top - rounded;
  }

  text(at: number): string {
    return decoder.decode(this.bytes.subarray(at, this.bytes.indexOf(0, at)));
  }

  /** Throws the library's error, unless the status is none. */
  check(status: number): void {
    this.refresh();
    if (status !== Status.Ok) {
      const row = this.view.getInt32(this.error + ROW_AT, true);
      this.bytes[this.error + ERROR_SIZE - 1] = 0;
      throw new StockadeError(status, this.text(this.error + MESSAGE_AT), { row: row < 0 ? undefined : row });
    }
  }

  /** A panic or a lack of memory is a trap here, which unwinds nothing, so no later call is safe. */
  trapped(cause: unknown): StockadeError {
    this.trap = cause;
    return this.poisoned();
  }

  poisoned(): StockadeError {
    const advice = "Its worlds are lost. Call init() again, and restore a save into a new world";
    return new StockadeError(Status.Poisoned, `Stockade ran out of memory or met an internal error. ${advice}`, {
      cause: this.trap,
    });
  }

  /** Pages that the library's allocator has not asked for are the host's. */
  #grow(size: number): number {
    try {
      return this.exports.memory.grow(size / PAGE) * PAGE;
    } catch (cause) {
      throw new StockadeError(Status.Limit, `there is no memory for ${size} more bytes`, { cause });
    } finally {
      this.refresh();
    }
  }
}
