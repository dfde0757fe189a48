// A game that is being played and recorded.

import { OutcomeKind, World } from "stockade";
import type { Answer, Input } from "../protocol";
import { loadEdit } from "./edits";
import { type Deed, History } from "./history";
import { answerOffer, choicesOf, steer } from "./players";
import { EVENTS, type Run, type Tick, refuseIfCrowded, timed } from "./run";

export class Live implements Run {
  world: World;
  readonly #present: World;
  /** Scrubbing shows this one, because a restore would cut the recording of the other. */
  readonly #past = new World();
  readonly #history: History;
  #lastEdit: { tick: number; text: string } | undefined;

  constructor(world: World) {
    refuseIfCrowded(world);
    world.setEventMask(EVENTS);
    world.poll();
    world.startRecording();
    this.world = this.#present = world;
    this.#history = new History(world);

    // A rehearsal finds a first tick that is too heavy while the game before this one is still there.
    this.#history.recall(this.#past, this.first);
    this.#past.step();
    refuseIfCrowded(this.#past);
  }

  get first(): number {
    return this.#history.first;
  }

  get last(): number {
    return this.#history.last;
  }

  step(input: Input | null): Tick | undefined {
    const { outcome } = this.world.info();
    if (outcome === OutcomeKind.Won || outcome === OutcomeKind.Lost) return undefined;
    if (input && choicesOf(this.world).length > 0) return undefined;
    refuseIfCrowded(this.world);
    this.#do((world) => steer(world, input));
    const tick = timed(this.world, () => this.world.step());
    this.#history.keep(this.world);
    return tick;
  }

  seek(tick: number): void {
    this.world = tick === this.last ? this.#present : this.#past;
    if (this.world === this.#past) this.#history.recall(this.#past, tick);
  }

  answer(answer: Answer): void {
    this.#do((world) => answerOffer(world, answer));
  }

  edit(text: string): void {
    this.#do((world) => loadEdit(world, text));
    this.#lastEdit = { tick: this.last, text };
  }

  replay(): Uint8Array<ArrayBuffer> {
    return this.#present.saveRecording();
  }

  /** Acting in the past makes it the present. The content stays as the editor has it. */
  #do(deed: Deed): void {
    if (this.world === this.#past) {
      const { tick } = this.#past.info();
      this.#history.recall((this.world = this.#present), tick);
      this.#history.forgetAfter(tick);
      if (this.#lastEdit && this.#lastEdit.tick >= tick) this.edit(this.#lastEdit.text);
    }
    this.#history.do(this.world, deed);
  }
}
