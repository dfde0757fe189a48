// Brings an edit of the content into a running game.

import { parse } from "jsonc-parser";
import { ActorFlags, type ActorChange, DefKind, type World } from "stockade";

/** The numbers that a living actor would keep through a reload, and that can be changed for it. */
const RENEWED = ["hp", "radius", "speed", "mass", "armor", "damageTaken", "contactDamage", "magnetRadius"] as const;
const RENEWED_KEYS = RENEWED.map((name) => name.replace(/[A-Z]/, (letter) => `_${letter.toLowerCase()}`));

/** The parts of a file that are read only as a game starts or an actor appears. An edit of these starts it again. */
export function layoutOf(text: string): string {
  const { start, world, levels, encounters, patterns, actors = {} } = parse(text);
  const kept = Object.entries<object>(actors).map(([name, actor]) => [
    name,
    Object.entries(actor).filter(([key]) => !RENEWED_KEYS.includes(key)),
  ]);
  return JSON.stringify([start, world, levels, encounters, patterns, kept]);
}

export function loadEdit(world: World, text: string): void {
  const before = new Map(world.defs.list(DefKind.Actor).map((id) => [id, world.defs.getActor(id)]));
  world.loadContent(text);

  const changes = new Map<number, Partial<Record<(typeof RENEWED)[number], number>>>();
  for (const [id, old] of before) {
    const def = world.defs.getActor(id);
    const changed = RENEWED.filter((name) => def[name] !== old[name]);
    if (changed.length > 0) changes.set(id, Object.fromEntries(changed.map((name) => [name, def[name]])));
  }
  if (changes.size === 0) return;

  const rows: ActorChange[] = [];
  for (const { id, archetype, flags, hp, maxHp } of world.actors.getMany(world.actors.list())) {
    const change = changes.get(archetype);
    if (!change || flags & ActorFlags.Dead) continue;
    rows.push({ id, ...change, ...(change.hp ? { maxHp: change.hp, hp: (change.hp * hp) / maxHp } : {}) });
  }
  world.actors.change(rows);
}
