// Replays, and reading snapshots without a world.

import { Status } from "./generated/constants.js";
import { snapshotInfo } from "./generated/functions.js";
import * as internal from "./generated/internal.js";
import { ReplayCalls } from "./generated/methods.js";
import { type Bytes, toBytes } from "./runtime/codecs.js";
import { StockadeError } from "./runtime/errors.js";
import { Handle, disposable } from "./runtime/handle.js";
import { current } from "./runtime/machine.js";

/** A recording that has been read and checked. Any number of worlds can play it at once. */
export class Replay extends ReplayCalls implements Disposable {
  declare [Symbol.dispose]: () => void;

  /** Reads what `World.saveRecording` or the tool wrote. */
  constructor(file: Bytes) {
    super(new Handle("Replay", current(), internal.replayOpen(file)));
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

disposable(Replay);

/** A copy of the bytes that the game saved with a snapshot. */
export function snapshotBlob(snapshot: Bytes): Uint8Array<ArrayBuffer> {
  const { blobOffset, blobSize } = snapshotInfo(snapshot);
  return toBytes(snapshot).slice(blobOffset, blobOffset + blobSize);
}

/** Names the first entity and field in which two snapshots differ, or gives undefined if they agree. */
export function snapshotDiff(first: Bytes, second: Bytes): string | undefined {
  try {
    internal.snapshotDiff(first, second);
    return undefined;
  } catch (thrown) {
    if (thrown instanceof StockadeError && thrown.status === Status.Desync) return thrown.message;
    throw thrown;
  }
}
