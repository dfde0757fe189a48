// Makes a frame: moves the run in time, and then draws it and reports on it.

import type { ActorId } from "stockade";
import type { Button, Input, Picture, Report, Request } from "../protocol";
import { Camera } from "./camera";
import { describe, pickActor } from "./inspect";
import { Sides } from "./sides";
import { offerOf, standingOf } from "./report";
import type { Run } from "./run";
import { drawScene } from "./scene";
import { Sparks } from "./sparks";

/** A frame stops stepping after this long, so a heavy game slows down and still answers. */
const BUDGET_MS = 40;

export class Director {
  readonly #sparks = new Sparks();
  readonly #sides = new Sides();
  /** Presses wait here through frames that have no tick. */
  #pressed: Button[] = [];
  /** Ticks that are due. */
  #owed = 0;
  #alpha = 1;
  /** Whether the last step was not taken. Nothing slides then. */
  #isHeld = false;
  #goal: number | undefined;
  #tickMs = 0;
  #picked: ActorId = 0;

  constructor(readonly run: Run) {}

  edit(text: string): void {
    this.run.edit?.(text);
  }

  frame(request: Request): { picture: Picture; report: Report } {
    if (request.answer !== undefined) this.run.answer?.(request.answer);
    this.#travel(request);

    const { world, first, last } = this.run;
    const camera = new Camera(world, request, this.#alpha);
    if (request.pick !== undefined) this.#picked = pickActor(world, camera, request.pick, this.#picked);
    const picked = this.#picked ? world.actors.get(this.#picked) : undefined;
    return {
      picture: drawScene(world, camera, {
        picked,
        sparks: this.#sparks,
        sides: this.#sides,
        showsPaths: request.showsPaths,
      }),
      report: {
        ...standingOf(world),
        subject: { x: camera.x(camera.subject.x), y: camera.y(camera.subject.y) },
        first,
        last,
        isSeeking: this.#goal !== undefined,
        tickMs: this.#tickMs,
        hash: request.wantsHash ? world.stateHash() : "",
        offer: request.input && this.run.answer && request.seconds >= 0 ? offerOf(world) : undefined,
        picked: this.#picked ? describe(world, picked) : undefined,
      },
    };
  }

  get #tick(): number {
    return this.run.world.info().tick;
  }

  #travel({ seconds, step, seek, input }: Request): void {
    const deadline = performance.now() + BUDGET_MS;
    this.#pressed = input ? [...new Set([...this.#pressed, ...input.pressed])] : [];
    this.#owed += seconds * this.run.world.settings().tickRate;
    let due = Math.trunc(this.#owed);
    this.#owed -= due;
    due += step ?? 0;
    this.#alpha = seconds > 0 && this.#owed >= 0 ? this.#owed : 1;

    // Stepping through a past that is kept leaves its future as it is.
    const isBrowsing = due < 0 || (step && this.#tick < this.run.last);
    const goal = seek ?? (isBrowsing ? this.#tick + due : this.#goal);
    if (goal !== undefined) return this.#approach(Math.min(Math.max(goal, this.run.first), this.run.last), deadline);
    for (; due > 0; due--) {
      this.#step(input);
      if (this.#isHeld || performance.now() > deadline) break;
    }
    if (this.#isHeld) this.#alpha = 1;
  }

  #step(input: Input | null): void {
    const tick = this.run.step(input && { ...input, pressed: this.#pressed });
    this.#pressed = [];
    this.#isHeld = !tick;
    if (!tick) return;
    const { ms, events } = tick;
    this.#tickMs = this.#tickMs ? this.#tickMs + 0.1 * (ms - this.#tickMs) : ms;
    this.#sparks.add(events);
    this.#sides.learn(events);
  }

  #approach(goal: number, deadline: number): void {
    [this.#goal, this.#alpha, this.#pressed] = [undefined, 1, []];
    this.#sparks.clear();
    while (this.#tick !== goal) {
      this.run.seek(goal);
      if (performance.now() > deadline) break;
    }
    if (this.#tick !== goal) this.#goal = goal;
  }
}
