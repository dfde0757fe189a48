// The entry for Node, whose fetch can't read a file.

import { readFile } from "node:fs/promises";

import { type WasmSource, loadOnce } from "./load.js";

export * from "./api.js";

export function init(source?: WasmSource | Promise<WasmSource>): Promise<void> {
  return loadOnce(async () => {
    const given = (await source) ?? new URL("./stockade.wasm", import.meta.url);
    const isFile = (typeof given === "string" || given instanceof URL) && String(given).startsWith("file:");
    return isFile ? readFile(new URL(given)) : given;
  });
}
