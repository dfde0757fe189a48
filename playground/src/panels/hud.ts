// Shows a report: the bars over the stage, the timeline and the figures.

import { byId, make, reveal, write } from "../dom";
import { BUTTONS, type Player, type Point, type Report } from "../protocol";

const counted = (count: number) => count.toLocaleString("en");
const clock = (seconds: number) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

function fill(id: string, share: number | undefined): void {
  reveal(id, share !== undefined);
  byId<HTMLProgressElement>(id).value = share || 0;
}

let shownTallies = "";

function showTallies(tallies: Player["tallies"]): void {
  if (shownTallies === (shownTallies = JSON.stringify(tallies))) return;
  byId("tallies").replaceChildren(...tallies.map(([name, value]) => make("li", make("span", name), ` ${value}`)));
}

/** A plate fades while the player is within this many pixels of it. */
const CLEARANCE = 40;

export function uncover({ x, y }: Point): void {
  const stage = byId("stage").getBoundingClientRect();
  const [across, down] = [stage.left + x, stage.top + y];
  for (const plate of ["player", "heading", "hint"].map((id) => byId(id))) {
    const { left, right, top, bottom } = plate.getBoundingClientRect();
    plate.classList.toggle("faded", Math.max(left - across, across - right, top - down, down - bottom) < CLEARANCE);
  }
}

export function showButtons(labels: Player["buttons"]): void {
  for (const button of BUTTONS) {
    reveal(`${button}-button`, button in labels);
    write(`${button}-button`, labels[button] ?? "");
  }
}

export function showHud({ player, encounter, secondsLeft, bossHealth, outcome }: Report): void {
  reveal("player", player);
  if (player) {
    const hasBuild = player.build.length > 0 || player.experience > 0 || player.level > 1;
    write("health-text", `${Math.ceil(player.hp)} / ${Math.ceil(player.maxHp)}`);
    write("level", hasBuild ? `Level ${player.level}` : "");
    write("build", player.build.join(" · "));
    showTallies(player.tallies);
    fill("health", player.hp / player.maxHp);
    fill("experience", hasBuild ? player.experience : undefined);
  }
  reveal("heading", encounter);
  write("encounter", encounter);
  write("countdown", secondsLeft === undefined ? "" : clock(Math.ceil(Math.max(secondsLeft, 0))));
  fill("boss", bossHealth);

  const ending = outcome ? (outcome === "won" ? "Victory" : "Defeat") : "";
  if (ending && byId("ending").hidden) write("spoken", ending);
  reveal("ending", ending);
  write("outcome", ending);
}

export function showFigures({ tick, first, last, time, enemies, shots, tickMs }: Report, movesThumb: boolean): void {
  const scrubber = byId<HTMLInputElement>("scrubber");
  Object.assign(scrubber, { min: first, max: last }, movesThumb ? { value: tick } : {});
  write("clock", clock(time));
  write("tick", String(tick));
  write("enemies", counted(enemies));
  write("shots", counted(shots));
  write("tick-ms", tickMs ? tickMs.toFixed(2) : "–");
}
