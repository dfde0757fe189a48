// Joins the game to its stage, its panels, its buttons and the devices that steer it.

import { byId, onClick, write } from "./dom";
import { type Audience, Game, type Order } from "./game";
import { type Control, readAll } from "./input/controls";
import { gamepad } from "./input/gamepad";
import { keyboard } from "./input/keyboard";
import { pointer } from "./input/pointer";
import { thumbs } from "./input/thumbs";
import { showButtons, showFigures, showHud, uncover } from "./panels/hud";
import { showInspector } from "./panels/inspector";
import { notify } from "./panels/notice";
import { OfferPanel } from "./panels/offer";
import type { Button, Picture, Player, Problem, Report } from "./protocol";

const [LEAST_ZOOM, GREATEST_ZOOM, ZOOM_STEP] = [0.25, 8, 1.25];
const IS_TOUCHED = matchMedia("(pointer: coarse)").matches;
const HOW_TO_MOVE = IS_TOUCHED ? "Drag" : "Press WASD or the arrows";
const KEYS: Record<Button, string> = { first: "J", second: "K", action: "L" };

const BUTTONS: Record<string, Control> = {
  pause: "pause",
  back: "back",
  step: "step",
  autopilot: "autopilot",
  paths: "paths",
  pick: "further",
  unpick: "unpick",
  "zoom-in": "zoomIn",
  "zoom-out": "zoomOut",
};

export class Desk implements Audience {
  readonly game = new Game(this);
  readonly #offer = new OfferPanel((answer) => this.game.order({ answer }));
  #wasMoving = false;
  #buttons: Player["buttons"] = {};

  constructor(readonly paint: (picture: Picture) => void) {
    const { game } = this;
    const [stage, scrubber, speed] = [byId("stage"), byId("scrubber"), byId("speed")];
    const press = (control: Control) => this.#press(control);
    for (const [id, control] of Object.entries(BUTTONS)) onClick(id, () => press(control));
    for (const id of ["restart", "again"]) onClick(id, () => this.#restart());
    scrubber.addEventListener("input", () => this.#pauseFor({ seek: Number(scrubber.value) }));
    scrubber.addEventListener("pointerdown", () => game.set({ isPaused: true }));
    speed.addEventListener("change", () => game.set({ speed: Number(speed.value) }));
    const onWheel = (event: WheelEvent) => {
      event.preventDefault();
      this.#zoom(ZOOM_STEP ** -Math.max(-1, Math.min(event.deltaY / 100, 1)));
    };
    stage.addEventListener("wheel", onWheel, { passive: false });
    new ResizeObserver(() => game.set({ width: stage.clientWidth, height: stage.clientHeight })).observe(stage);
    stage.addEventListener("webglcontextrestored", () => game.set({}), { capture: true });

    const tap = pointer(stage, byId("stick"), (pick) => game.order({ pick }));
    const devices = [keyboard(stage, press), gamepad(press), thumbs(press), tap];
    let before = performance.now();
    const frame = (now: number) => {
      requestAnimationFrame(frame);
      const { stick, held, isRewinding } = readAll(devices);
      const isMoving = stick.x !== 0 || stick.y !== 0;
      if (isMoving && !this.#wasMoving && game.source?.kind !== "replay") game.set({ isAutopilot: false });
      void game.advance(Math.max(now - before, 0) / 1000, { stick, held }, isRewinding);
      stage.ariaBusy = String(game.isBusy);
      [before, this.#wasMoving] = [now, isMoving];
    };
    requestAnimationFrame(frame);
  }

  show(picture: Picture, report: Report, order: Order, isSettled: boolean): void {
    this.paint(picture);
    this.#buttons = (this.game.source?.kind !== "replay" && !report.outcome && report.player?.buttons) || {};
    showHud(report);
    showButtons(this.#buttons);
    showFigures(report, isSettled);
    showInspector(report, Boolean(order.pick));
    this.#offer.show(report.offer);
    write("hint", this.#hint(report));
    uncover(report.subject);
  }

  follow({ settings, source }: Game): void {
    byId("pause").ariaLabel = settings.isPaused ? "Play" : "Pause";
    byId("autopilot").ariaPressed = String(settings.isAutopilot);
    byId("autopilot").disabled = source?.kind === "replay";
    byId("paths").ariaPressed = String(settings.showsPaths);
  }

  fail({ message, isFatal }: Problem): void {
    notify(isFatal ? `${message} Your edits are kept. Change them, or press Restart.` : message);
  }

  #hint({ hash, hasPaths, outcome, offer }: Report): string {
    const { settings, source } = this.game;
    if (settings.showsPaths && !hasPaths) return 'This game has no paths. Set "paths" in its "world".';
    if (hash && settings.isPaused) return `Paused · hash ${hash}`;
    if (source?.kind === "replay") return "Replay";
    if (outcome || offer) return "";
    const keys = Object.entries(IS_TOUCHED ? {} : this.#buttons).map(
      ([button, label]) => `${KEYS[button as Button]} ${label}`,
    );
    return [...(settings.isAutopilot ? [`${HOW_TO_MOVE} to take over`] : []), ...keys].join(" · ");
  }

  #press(control: Control): void {
    const { game } = this;
    const { isPaused, isAutopilot, showsPaths } = game.settings;
    const offer = this.#offer.isOpen ? this.#offer : undefined;
    const actions: Partial<Record<Control, () => unknown>> = {
      left: () => offer?.move(-1),
      up: () => offer?.move(-1),
      right: () => offer?.move(1),
      down: () => offer?.move(1),
      confirm: () => (offer ? offer.confirm() : byId("ending").hidden || this.#restart()),
      confirmOrAct: () => this.#press(offer || !byId("ending").hidden ? "confirm" : "action"),
      first: () => this.#use("first"),
      second: () => this.#use("second"),
      action: () => this.#use("action"),
      pause: () => game.set({ isPaused: !isPaused }),
      back: () => this.#pauseFor({ step: -1 }),
      step: () => this.#pauseFor({ step: 1 }),
      autopilot: () => game.set({ isAutopilot: !isAutopilot }),
      paths: () => game.set({ showsPaths: !showsPaths }),
      nearer: () => game.order({ pick: -1 }),
      further: () => game.order({ pick: 1 }),
      unpick: () => game.order({ pick: null }),
      zoomIn: () => this.#zoom(ZOOM_STEP),
      zoomOut: () => this.#zoom(1 / ZOOM_STEP),
    };
    if (offer && control.startsWith("choose")) offer.answer(Number(control.at(-1)));
    else actions[control]?.();
  }

  /** A button that this game has no use for leaves the autopilot in charge. */
  #use(button: Button): void {
    if (button in this.#buttons) this.game.press(button);
  }

  #pauseFor(order: Order): void {
    this.game.set({ isPaused: true });
    this.game.order(order);
  }

  #zoom(factor: number): void {
    this.game.set({ zoom: Math.min(Math.max(this.game.settings.zoom * factor, LEAST_ZOOM), GREATEST_ZOOM) });
  }

  #restart(): void {
    notify("");
    this.game.restart().catch((problem: Problem) => notify(problem.message));
  }
}
