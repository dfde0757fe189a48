// The game on the stage: what replaces it, and the loop that asks for its frames.

import wasmUrl from "stockade/stockade.wasm?url";
import type { Button, Input, Picture, Problem, Report, Request, Source } from "./protocol";
import { Simulation } from "./simulation";

const LONGEST_FRAME = 0.25;
const REWIND_SPEED = 2;

export type Order = Pick<Request, "step" | "seek" | "answer" | "pick">;

export interface Settings {
  isPaused: boolean;
  isAutopilot: boolean;
  showsPaths: boolean;
  speed: number;
  zoom: number;
  width: number;
  height: number;
}

export interface Audience {
  /** `order` is the one that this frame has carried out. It is settled if no seek is still to come. */
  show(picture: Picture, report: Report, order: Order, isSettled: boolean): void;
  /** The settings or the source have changed. */
  follow(game: Game): void;
  fail(problem: Problem): void;
}

export class Game {
  readonly settings: Settings = {
    isPaused: matchMedia("(prefers-reduced-motion: reduce)").matches,
    isAutopilot: true,
    showsPaths: false,
    speed: 1,
    zoom: 1,
    width: 1,
    height: 1,
  };
  /** The last good version of what is being played. */
  source: Source | undefined;

  readonly #module = fetch(wasmUrl).then(async (response) => WebAssembly.compile(await response.arrayBuffer()));
  #running: Simulation | undefined;
  #candidate: Simulation | undefined;
  #layout: string | undefined;
  #orders: Order[] = [];
  readonly #pressed = new Set<Button>();
  #isStale = true;
  #isAsking = false;
  #seconds = 0;

  constructor(readonly audience: Audience) {}

  /** Whether something that was asked for is not on the stage yet. */
  get isBusy(): boolean {
    const isBehind = this.#isStale || this.#orders.length > 0 || (this.#isAsking && this.settings.isPaused);
    return Boolean(this.#candidate || (this.#running && isBehind));
  }

  set(settings: Partial<Settings>): void {
    Object.assign(this.settings, settings);
    this.#isStale = true;
    this.audience.follow(this);
  }

  order(order: Order): void {
    if (order.seek !== undefined) this.#orders = this.#orders.filter(({ seek }) => seek === undefined);
    if (this.#running) this.#orders.push(order);
  }

  /** A press takes over from the autopilot, and is kept until a frame is asked for. */
  press(button: Button): void {
    this.#pressed.add(button);
    this.set({ isAutopilot: false });
  }

  /**
   * Tries a source in a new worker, so that the game goes on if it is bad. It rejects with a `Problem`, and gives false
   * if a later source has overtaken it. An edit is loaded into the running game where it can be.
   */
  async play(source: Source, isEdit = false): Promise<boolean> {
    this.#candidate?.end();
    const candidate = (this.#candidate = new Simulation());
    try {
      const layout = await candidate.call("open", await this.#module, source);
      if (isEdit && source.kind === "content" && this.#running && layout === this.#layout) {
        await this.#running.call("edit", source.text);
        if (candidate !== this.#candidate) return false;
      } else {
        this.#running?.end();
        [this.#running, this.#layout, this.#orders] = [candidate, layout, []];
      }
      this.source = source;
      this.set(source.kind === "save" ? { isPaused: true } : {});
      return true;
    } catch (problem) {
      this.#isStale = true;
      if (candidate === this.#candidate) throw problem;
      return false;
    } finally {
      if (candidate === this.#candidate) this.#candidate = undefined;
      if (candidate !== this.#running) candidate.end();
    }
  }

  /** A source that is being tried takes the place of the last good one. */
  async restart(): Promise<void> {
    if (this.#candidate) this.#layout = undefined;
    else if (this.source) await this.play(this.source);
  }

  async write(kind: "save" | "replay"): Promise<Uint8Array<ArrayBuffer>> {
    if (!this.#running) throw new Error("No game is running.");
    return this.#running.call("write", kind);
  }

  /** Passes a frame's time. One frame is asked for at a time, and none while nothing moves. */
  async advance(seconds: number, devices: Omit<Input, "pressed">, isRewinding: boolean): Promise<void> {
    const { isPaused, isAutopilot, speed, ...view } = this.settings;
    const rate = isRewinding ? -REWIND_SPEED : isPaused ? 0 : speed;
    const running = this.#running;
    this.#seconds = rate && Math.min(this.#seconds + seconds, LONGEST_FRAME);
    if (!running || this.#isAsking || !(rate || this.#isStale || this.#orders.length > 0)) return;

    const input = isAutopilot ? null : { ...devices, pressed: [...this.#pressed] };
    const request = { ...view, seconds: rate * this.#seconds, input, wantsHash: !rate };
    this.#pressed.clear();
    [this.#seconds, this.#isAsking, this.#isStale] = [0, true, isRewinding];
    try {
      const order = this.#orders.shift() ?? {};
      const { picture, report } = await running.call("frame", { ...request, ...order });
      this.#isStale ||= report.isSeeking;
      this.audience.show(picture, report, order, !report.isSeeking && this.#orders.length === 0);
    } catch (problem) {
      if (running === this.#running) this.#halt(problem as Problem);
    } finally {
      this.#isAsking = false;
    }
  }

  #halt(problem: Problem): void {
    if (problem.isFatal) [this.#running, this.#orders] = [undefined, []];
    else if (!this.settings.isPaused) this.set({ isPaused: true });
    this.audience.fail(problem);
  }
}
