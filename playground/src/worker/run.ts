// What a live game and a replay have in common.

import { EventKind, type EventRows, type World } from "stockade";
import type { Answer, Input } from "../protocol";

const MOST_THINGS = 50_000;

/** The only events that the picture needs. */
export const EVENTS = [EventKind.Death, EventKind.AreaPulsed];

export interface Tick {
  events: EventRows;
  ms: number;
}

export interface Run {
  /** The world at the tick that is shown. */
  readonly world: World;
  /** The ticks that can be sought. */
  readonly first: number;
  readonly last: number;
  /** Plays a tick, or gives nothing if it is over or waits for an answer. */
  step(input: Input | null): Tick | undefined;
  /** Goes to a tick, or part of the way there. */
  seek(tick: number): void;
  /** Only a live game has these two. */
  answer?(answer: Answer): void;
  edit?(text: string): void;
  replay(): Uint8Array<ArrayBuffer>;
}

/** Times a step alone, and takes its events. */
export function timed(world: World, step: () => void): Tick {
  const began = performance.now();
  step();
  return { ms: performance.now() - began, events: world.poll() };
}

export function refuseIfCrowded(world: World): void {
  const { actors, projectiles, areas, pickups } = world.info();
  const things = actors + projectiles + areas + pickups;
  if (things > MOST_THINGS) {
    const [count, most] = [things, MOST_THINGS].map((number) => number.toLocaleString("en"));
    throw new Error(`Too heavy for the playground: ${count} things are alive, and it plays up to ${most}.`);
  }
}
