// What the three buttons do for a player, which its content decides.

import { type ActorId, type DefId, DefKind, EmitterFlags, GunFlags, type World } from "stockade";
import type { Button, Input, Player } from "../protocol";

const ACTION = "action";
const ATTACKS = ["first", "second"] as const;

/** Each attack button that has a manual emitter, with that emitter. They come in the order of their definitions. */
function attacksOf(world: World, actor: ActorId): [Button, DefId][] {
  const emitters = world.actors.equipment(actor).map(({ emitter }) => emitter);
  const manual = emitters.filter((emitter) => world.defs.getEmitter(emitter).flags & EmitterFlags.Manual);
  return ATTACKS.slice(0, manual.length).map((button, index) => [button, manual[index]!]);
}

export function labelsOf(world: World, actor: ActorId): Player["buttons"] {
  const labels = attacksOf(world, actor).map(([button, emitter]) => [button, world.defs.nameOf(emitter)]);
  return { ...Object.fromEntries(labels), ...(world.defs.tryFind(DefKind.Signal, ACTION) ? { action: ACTION } : {}) };
}

/** It sends a command only for a change, so a game that has no use for the buttons is sent none. */
export function useButtons(world: World, actor: ActorId, { held, pressed }: Omit<Input, "stick">): void {
  const down = attacksOf(world, actor).filter(([button]) => held.includes(button) || pressed.includes(button));
  // An emitter that an upgrade has moved off its button is released too.
  for (const { emitter } of world.actors.equipment(actor)) {
    const isDown = down.some(([, each]) => each === emitter);
    if (isDown !== Boolean(world.scripts.gun(actor, emitter).flags & GunFlags.Held))
      world.scripts.setGun({ actor, emitter, flags: isDown ? GunFlags.Held : 0 });
  }
  const signal = pressed.includes("action") && world.defs.tryFind(DefKind.Signal, ACTION);
  if (signal) world.scripts.cue({ actor, what: signal });
}
