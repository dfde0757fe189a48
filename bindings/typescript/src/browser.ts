// The entry for browsers, workers and bundlers.

import { type WasmSource, loadOnce } from "./load.js";

export * from "./api.js";

/**
 * Loads the library, which everything else needs. By default it takes the package's own stockade.wasm, which a bundler
 * such as Vite copies. Calling it again does nothing, unless the library has stopped with `Status.Poisoned`.
 */
export function init(source?: WasmSource | Promise<WasmSource>): Promise<void> {
  return loadOnce(() => source ?? new URL("./stockade.wasm", import.meta.url));
}
