// Reads how a game stands, for the panels round the picture.

import { type Actor, ActorFlags, DefKind, GoalFlags, GunFlags, OutcomeKind, type World, WorldFlags } from "stockade";
import type { Offer, Player } from "../protocol";
import { labelsOf } from "./buttons";
import { choicesOf, firstActor } from "./players";

const MOST_CHANGES = 4;

export const rounded = (value: number) => String(Number(value.toFixed(2)));

export function buildOf(world: World, actor: Actor): string[] {
  return world.builds.modifiers(actor.id).map(({ modifier, rank }) => `${world.defs.nameOf(modifier)} ${rank}`);
}

function talliesOf({ actors, defs, scripts }: World, { id }: Actor): Player["tallies"] {
  const tallies: Player["tallies"] = [];
  for (const { emitter } of actors.equipment(id)) {
    const [{ magazine }, { rounds, flags }] = [defs.getEmitter(emitter), scripts.gun(id, emitter)];
    if (magazine)
      tallies.push([defs.nameOf(emitter), flags & GunFlags.Reloading ? "reloading" : `${rounds} / ${magazine}`]);
  }
  for (const counter of defs.list(DefKind.Counter)) {
    const value = scripts.counter(counter, id);
    if (value !== 0) tallies.push([defs.nameOf(counter), rounded(value)]);
  }
  return tallies;
}

function playerOf(world: World, player: Actor): Player {
  const { level, experience, needed } = world.builds.experience(player.id);
  const { hp, maxHp } = player;
  return {
    hp,
    maxHp,
    level,
    experience: needed ? experience / needed : 0,
    build: buildOf(world, player),
    tallies: talliesOf(world, player),
    buttons: labelsOf(world, player.id),
  };
}

export function standingOf(world: World) {
  const { tick, time, projectiles, encounter, encounterTime, outcome } = world.info();
  const [player, boss] = [firstActor(world, ActorFlags.Player), firstActor(world, ActorFlags.Boss)];
  const def = encounter && outcome === OutcomeKind.Running ? world.defs.getEncounter(encounter) : undefined;
  return {
    tick,
    time,
    enemies: world.actors.countLiving() - (player ? world.actors.countLiving([player.team]) : 0),
    shots: projectiles,
    hasPaths: Boolean(world.settings().flags & WorldFlags.Paths),
    encounter: encounter ? world.defs.nameOf(encounter) : "",
    outcome: outcome === OutcomeKind.Won ? "won" : outcome === OutcomeKind.Lost ? "lost" : undefined,
    secondsLeft: def && (def.win | def.lose) & GoalFlags.TimeUp ? def.seconds - encounterTime : undefined,
    bossHealth: boss && !(boss.flags & ActorFlags.Asleep) ? boss.hp / boss.maxHp : undefined,
    player: player && playerOf(world, player),
  } as const;
}

export function offerOf(world: World): Offer | undefined {
  const [player, offered] = [world.actors.first("all", ActorFlags.Player), choicesOf(world)];
  if (!player || offered.length === 0) return undefined;
  const { rerolls, skips } = world.builds.experience(player);
  const choices = offered.map(({ modifier, rank }) => {
    const changes = world.builds.preview(player, modifier).map(({ stat, before, after }) => {
      const name = world.defs.nameOf(stat).replaceAll("_", " ");
      return before ? `${name} ${rounded(before)} → ${rounded(after)}` : `${name} ${rounded(after)}`;
    });
    return { name: world.defs.nameOf(modifier), rank, changes: changes.slice(0, MOST_CHANGES) };
  });
  return { choices, rerolls, skips };
}
