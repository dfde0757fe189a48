// One play of the content file. It knows nothing of Phaser or the page, so it runs in a worker or on a server too.

import { ActorFlags, AnswerKind, OutcomeKind, World } from "stockade";
import type { ActorId, DefId, HeldModifier, Vec2 } from "stockade";

export class Match {
  readonly world: World;
  readonly knight: ActorId;
  /** Whether the player has taken over from the autopilot. */
  isSteered = false;
  /** The choices of the offer that waits for the player. No tick runs until it is answered. */
  choices: HeldModifier[] = [];

  constructor(content: string) {
    const { world, start } = World.fromContent(content);
    world.startEncounter(start);
    this.world = world;
    this.knight = world.actors.first("all", ActorFlags.Player)!;
  }

  get isRunning(): boolean {
    return this.world.info().outcome === OutcomeKind.Running;
  }

  /** Runs the ticks that are due, with a stick of length 0 to 1. It gives the `alpha` to draw with. */
  advance(seconds: number, stick: Vec2): number {
    this.isSteered ||= stick.x !== 0 || stick.y !== 0;
    // `world.advance` is this loop for a game that never stops between two ticks of a frame.
    const { ticks, alpha } = this.world.addTime(seconds);
    for (let tick = 0; tick < ticks && !this.#isHalted; tick++) {
      if (this.isSteered) this.#drive(stick);
      this.world.step();
      this.#readOffers();
    }
    return this.#isHalted ? 1 : alpha;
  }

  take(upgrade: DefId): void {
    this.world.builds.answer(this.knight, AnswerKind.Take, upgrade);
    this.#readOffers();
  }

  get #isHalted(): boolean {
    return this.choices.length > 0 || !this.isRunning;
  }

  #drive({ x, y }: Vec2): void {
    const { speed } = this.world.actors.get(this.knight)!;
    this.world.actors.drive({ actor: this.knight, vector: { x: x * speed, y: y * speed } });
  }

  /** The autopilot takes the first choice of every offer. */
  #readOffers(): void {
    this.choices = this.isRunning ? this.world.builds.choices(this.knight) : [];
    if (!this.isSteered && this.choices.length > 0) this.take(this.choices[0].modifier);
  }
}
