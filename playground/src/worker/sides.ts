// Tells the player's areas from hostile ones. A render row has no team, but an area's pulse says whose it is.

import { ActorFlags, type DefId, DefKind, EventKind, type EventRows, type World, defKind } from "stockade";
import { firstActor } from "./players";

export class Sides {
  /** For each archetype of area, that of the source of the last one to pulse. */
  readonly #sources = new Map<DefId, DefId>();

  learn({ length, kind, weapon, sourceDef }: EventRows): void {
    for (let row = 0; row < length; row++)
      if (kind[row] === EventKind.AreaPulsed) this.#sources.set(weapon[row]!, sourceDef[row]!);
  }

  /** Until one has been seen to pulse, as in a game that has just been opened, only the player's weapons are friendly. */
  isFriendly(world: World, area: DefId): boolean {
    const [player, source] = [firstActor(world, ActorFlags.Player), this.#sources.get(area)];
    if (!player) return false;
    if (source === undefined)
      return world.actors.equipment(player.id).some(({ emitter }) => world.defs.getEmitter(emitter).weapon === area);
    if (source === player.archetype) return true;
    return defKind(source) === DefKind.Actor && world.defs.getActor(source).team === player.team;
  }
}
