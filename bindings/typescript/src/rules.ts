// The rules of arenas, terrain and health one by one, for a game that moves its own things and never steps a world.

import { DefKind } from "./generated/constants.js";
import * as internal from "./generated/internal.js";
import type { ArenaDefInput, DefId, HazardHit, Room, TerrainId, Vec2 } from "./generated/types.js";
import type { World } from "./world.js";

/** Seals a square arena round the first player, or round `center`, and gives its room. */
export function spawnSealedArena(world: World, arena: ArenaDefInput = {}): Room {
  return world.room.seal(arena);
}

/** Removes the arena's walls, if there are any. The room and the pattern stay. */
export function clearArenaWalls(world: World): void {
  world.room.tearDown();
}

/** Replaces the boss terrain with a pattern in the room, by its name or its id, and counts what it placed. */
export function applyTerrainPattern(world: World, pattern: string | DefId): number {
  return world.terrain.applyPattern(typeof pattern === "string" ? world.defs.find(DefKind.Pattern, pattern) : pattern);
}

/** Removes and counts all pillars and hazard zones but a level's own, with no events. */
export function cullTerrainPattern(world: World): number {
  return world.terrain.cull();
}

/** Damages a pillar. It gives true exactly once: when that breaks. One that has been reaped gives false. */
export function damageBossPillar(world: World, pillar: TerrainId, amount: number): boolean {
  return world.terrain.get(pillar) !== undefined && world.terrain.damage(pillar, amount);
}

/** Removes and counts the broken pillars. */
export function reapDeadBossPillars(world: World): number {
  return world.terrain.reap();
}

/** Whether some terrain is there, and is a pillar or a hazard zone. */
export function isBossTerrain(world: World, terrain: TerrainId): boolean {
  return world.terrain.get(terrain) !== undefined && world.terrain.isBossTerrain(terrain);
}

/**
 * Grows every hazard zone's phase, and gives the damage that those under a ship do to it in these seconds. It deals
 * none itself. `onDamage` is called once for each such zone.
 */
export function tickHazardZones(
  world: World,
  ship: Vec2 & { radius: number },
  seconds: number,
  onDamage?: (amount: number, hit: HazardHit) => void,
): number {
  let total = 0;
  for (const hit of world.terrain.tickHazards(ship, ship.radius, seconds)) {
    total += hit.amount;
    onDamage?.(hit.amount, hit);
  }
  return total;
}

/** Finds the dead among a game's own healths. A dead player is not listed, and sets `playerDied`. */
export function scanHealth(
  current: ArrayLike<number>,
  isPlayer: readonly boolean[] | null = null,
): { dead: number[]; playerDied: boolean } {
  const { out, playerDied } = internal.healthScanF64(current, isPlayer);
  return { dead: out, playerDied };
}

/** Writes the last item over the one at an index, and shortens the array by one. An index that it lacks changes nothing. */
export function swapRemove(items: unknown[], index: number): void {
  if (Number.isInteger(index) && index >= 0 && index < items.length) {
    items[index] = items.at(-1);
    items.pop();
  }
}
