// Steers the players, and answers their offers.

import {
  type Actor,
  ActorFlags,
  AnswerKind,
  EncounterFlags,
  type HeldModifier,
  MotionKind,
  SteeringKind,
  type World,
} from "stockade";
import type { Answer, Input, Point } from "../protocol";
import { useButtons } from "./buttons";
import { isYUp } from "./camera";

/** An upgrade may bring another offer, without end. */
const MOST_ANSWERS = 64;

const isAlive = (actor: Actor) => !(actor.flags & ActorFlags.Dead);

export function firstActor(world: World, flags: ActorFlags): Actor | undefined {
  const id = world.actors.first("all", flags);
  return id ? world.actors.get(id) : undefined;
}

/** What the first player is being offered. */
export function choicesOf(world: World): HeldModifier[] {
  const player = firstActor(world, ActorFlags.Player);
  return player && isAlive(player) ? world.builds.choices(player.id) : [];
}

export function answerOffer(world: World, answer: Answer): void {
  const [player, choices] = [world.actors.first("all", ActorFlags.Player), choicesOf(world)];
  if (!player || choices.length === 0) return;
  if (typeof answer === "string") world.builds.answer(player, answer === "skip" ? AnswerKind.Skip : AnswerKind.Reroll);
  else if (choices[answer]) world.builds.answer(player, AnswerKind.Take, choices[answer].modifier);
}

/** The input drives the first living player, and the autopilot has the others. */
export function steer(world: World, input: Input | null): void {
  const players = [...world.actors.getMany(world.actors.list("all", ActorFlags.Player))].filter(isAlive);
  for (const [index, player] of players.entries()) {
    if (input && index === 0) {
      drive(world, player, input.stick);
      useButtons(world, player.id, input);
    } else {
      fly(world, player);
    }
  }
}

function drive(world: World, { id, speed, motion, position }: Actor, stick: Point): void {
  const [x, y] = [stick.x * speed, stick.y * speed * (isYUp(world) ? -1 : 1)];
  if (motion === MotionKind.Host) {
    const { tickRate } = world.settings();
    world.actors.move({ actor: id, vector: { x: position.x + x / tickRate, y: position.y + y / tickRate } });
  } else {
    world.actors.drive({ actor: id, vector: { x, y } });
  }
}

/** It gives the commands that the tool gives, so without offers the two reach the same hashes. */
function fly(world: World, { id, archetype, steering }: Actor): void {
  const { encounter, tick } = world.info();
  const fliesItself = encounter && world.defs.getEncounter(encounter).flags & EncounterFlags.Autopilot;
  const isDriven = steering.kind === SteeringKind.Velocity;
  if (fliesItself ? isDriven : steering.kind !== SteeringKind.Autopilot) {
    // Driving zeroes the range, and so does a state that steers "forward", such as a roll.
    const own = isDriven ? world.defs.getActor(archetype).steering : steering;
    world.actors.change({ id, steering: { ...own, kind: SteeringKind.Autopilot } });
  }
  useButtons(world, id, { held: [], pressed: [] });

  for (let answers = 0; answers < MOST_ANSWERS; answers++) {
    const choices = world.builds.choices(id);
    if (choices.length === 0 || !isAlive(world.actors.get(id)!)) break;
    world.builds.answer(id, AnswerKind.Take, choices[tick % choices.length]!.modifier);
  }
}
