// The entry for a bundler's development server. Before version 8, Vite's moves a package's JavaScript away from its
// stockade.wasm, so this takes the copy that needs no URL. A build for release takes browser.ts.

import { type WasmSource, loadOnce } from "./load.js";
import { unpack } from "./unpack.js";

export * from "./api.js";

export function init(source?: WasmSource | Promise<WasmSource>): Promise<void> {
  return loadOnce(() => source ?? unpack());
}
