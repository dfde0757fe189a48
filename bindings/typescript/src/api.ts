/// <reference lib="esnext.disposable" preserve="true" />
// All that the entries export, but for `init`.

export * from "./generated/constants.js";
export * from "./generated/functions.js";
export * from "./generated/tables.js";
export type * from "./generated/types.js";
export type {
  Definitions,
  WorldActors,
  WorldBuilds,
  WorldCombat,
  WorldLevel,
  WorldPaths,
  WorldQueries,
  WorldRoom,
  WorldScripts,
  WorldTerrain,
  WorldTiles,
} from "./generated/methods.js";
export * from "./pools.js";
export * from "./random.js";
export * from "./rules.js";
export * from "./saves.js";
export * from "./world.js";
export { type WasmSource, isReady } from "./load.js";
export type { Bytes, NumberSet } from "./runtime/codecs.js";
export type { Columns, Ids, Rows } from "./runtime/columns.js";
export { StockadeError } from "./runtime/errors.js";
export type { Table } from "./runtime/table.js";
