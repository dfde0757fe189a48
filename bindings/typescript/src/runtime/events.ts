// An event keeps either an object's id or a tile's cell in the same eight bytes. Its kind, which comes first, says which.

import { EventKind } from "../generated/constants.js";

export function hasCell(view: DataView, row: number): boolean {
  const kind = view.getUint32(row, true);
  return kind === EventKind.TileHit || kind === EventKind.TileBroken;
}

export function hasObject(view: DataView, row: number): boolean {
  return !hasCell(view, row);
}
