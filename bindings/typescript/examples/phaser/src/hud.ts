// The bars, the offers and the result. They are plain elements of the page, so they work with keys and screen readers.

import { type HeldModifier, OutcomeKind } from "stockade";

import type { Match } from "./match";

function element<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

function write(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
}

export function showFailure(failure: unknown): void {
  console.error(failure);
  write("status", String(failure));
}

export class Hud {
  #shown: HeldModifier[] = [];

  constructor(readonly match: Match) {
    element("again").onclick = () => location.reload();
    addEventListener("keydown", ({ key, repeat }) => {
      const choice = match.choices[Number(key) - 1];
      if (choice && !repeat) match.take(choice.modifier);
    });
  }

  draw(kills: number): void {
    const { world, knight, isSteered } = this.match;
    const { hp, maxHp } = world.actors.get(knight)!;
    const { level, experience, needed } = world.builds.experience(knight);
    const { time, tick, outcome } = world.info();
    element<HTMLProgressElement>("health").value = hp / maxHp;
    element<HTMLProgressElement>("experience").value = experience / needed;
    write("status", `${Math.floor(time)} s, level ${level}, ${kills} killed`);
    write(
      "build",
      world.builds
        .modifiers(knight)
        .map((held) => this.#label(held))
        .join(", "),
    );
    element("hint").hidden = isSteered;
    this.#drawOffer();

    if (outcome !== OutcomeKind.Running && element("end").hidden) {
      write(
        "result",
        `The knight ${outcome === OutcomeKind.Won ? "won" : "lost"} at tick ${tick}, hash ${world.stateHash()}`,
      );
      element("end").hidden = false;
      element("again").focus();
    }
  }

  #drawOffer(): void {
    const { choices } = this.match;
    element("offer").hidden = choices.length === 0;
    if (choices.length === 0 || choices === this.#shown) return;
    this.#shown = choices;
    const cards = choices.map((choice, index) => {
      const card = document.createElement("button");
      card.textContent = `${index + 1}. ${this.#label(choice)}`;
      // A second click may come before the next frame has taken the card away.
      card.onclick = () => this.match.choices === choices && this.match.take(choice.modifier);
      return card;
    });
    element("offer").replaceChildren(...cards);
    cards[0].focus();
  }

  #label({ modifier, rank, maxRank }: HeldModifier): string {
    return `${this.match.world.defs.nameOf(modifier)} ${rank}/${maxRank}`;
  }
}
