// Loads the WebAssembly module.

import { ABI_VERSION, Status } from "./generated/constants.js";
import type { Exports } from "./generated/exports.js";
import * as internal from "./generated/internal.js";
import { StockadeError } from "./runtime/errors.js";
import { install, isUsable } from "./runtime/machine.js";

/** stockade.wasm: its URL, the response to a fetch of it, its bytes, or the module that it compiles to. */
export type WasmSource = string | URL | Response | ArrayBuffer | ArrayBufferView | (WebAssembly.Module & object);

let loading: Promise<void> | undefined;

/** Whether the library is loaded, and has not stopped for good. */
export function isReady(): boolean {
  return isUsable();
}

/** Calls `get` only if there is no usable instance, and none on its way. */
export function loadOnce(get: () => WasmSource | Promise<WasmSource>): Promise<void> {
  if (isUsable()) return Promise.resolve();
  return (loading ??= load(get).finally(() => (loading = undefined)));
}

async function load(get: () => WasmSource | Promise<WasmSource>): Promise<void> {
  let exports: Exports;
  try {
    exports = (await WebAssembly.instantiate(await compile(await get()))).exports as unknown as Exports;
  } catch (cause) {
    throw new StockadeError(
      Status.Data,
      `stockade.wasm did not load: ${cause instanceof Error ? cause.message : String(cause)}`,
      { cause },
    );
  }
  const version = exports.stk_abi_version?.() ?? "none";
  if (!(version >= ABI_VERSION)) {
    throw new StockadeError(
      Status.Data,
      `this stockade.wasm has ABI version ${version}, and the package needs version ${ABI_VERSION}`,
    );
  }
  install(exports);
  internal.randStir(Math.floor(Math.random() * Number.MAX_SAFE_INTEGER));
}

async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source === "string" || source instanceof URL) return compile(await fetch(source));
  if (typeof source !== "object")
    throw new Error(`expected a URL, a response, bytes or a module, got ${String(source)}`);
  if (!(source instanceof Response)) return WebAssembly.compile(source as BufferSource);
  if (!source.ok) throw new Error(`${source.url} gave the status ${source.status}`);
  // A server that lacks the file often sends its front page instead.
  if (source.headers.get("content-type")?.startsWith("text/html"))
    throw new Error(`${source.url} is a web page. Give init() the file's URL`);
  return WebAssembly.compile(await source.arrayBuffer());
}
