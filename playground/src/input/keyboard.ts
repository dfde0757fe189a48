// The keys. They work anywhere on the page but where they have a meaning of their own.

import type { Control, Device } from "./controls";

/** These go by their place on the keyboard. */
const PLACES: Record<string, Control> = {
  KeyW: "up",
  KeyA: "left",
  KeyS: "down",
  KeyD: "right",
  KeyJ: "first",
  KeyK: "second",
  KeyL: "action",
  ShiftLeft: "creep",
  ShiftRight: "creep",
  ArrowUp: "up",
  ArrowLeft: "left",
  ArrowDown: "down",
  ArrowRight: "right",
  ...Object.fromEntries(Array.from({ length: 8 }, (_, index) => [`Digit${index + 1}`, `choose${index}`])),
};

/** These go by what they type. */
const LETTERS: Record<string, Control> = {
  p: "pause",
  ",": "back",
  ".": "step",
  r: "rewind",
  o: "autopilot",
  f: "paths",
  "[": "nearer",
  "]": "further",
  "-": "zoomOut",
  "=": "zoomIn",
  "+": "zoomIn",
  escape: "unpick",
};
const ON_STAGE: Record<string, Control> = { " ": "pause", enter: "confirm" };
const REPEATING: Control[] = ["back", "step", "nearer", "further", "zoomIn", "zoomOut"];

export function keyboard(stage: HTMLElement, press: (control: Control) => void): Device {
  const held = new Map<string, Control>();
  addEventListener("keydown", (event) => {
    const [target, key] = [event.target as Element, event.key.toLowerCase()];
    const owners = `#editor, select, dialog${event.code.startsWith("Arrow") ? ", input" : ""}`;
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest(owners)) return;
    const control = PLACES[event.code] ?? LETTERS[key] ?? (target === stage ? ON_STAGE[key] : undefined);
    if (!control) return;
    if (key !== "escape") event.preventDefault();
    held.set(event.code, control);
    if (!event.repeat || REPEATING.includes(control)) press(control);
  });
  addEventListener("keyup", (event) => held.delete(event.code));
  // A list that was used with a pointer would keep the keys, and the next W or arrow would choose from it again.
  let isPointing = false;
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (isPointing = type === "pointerdown"));
  addEventListener("change", ({ target }) => {
    if (isPointing && target instanceof HTMLSelectElement) stage.focus({ preventScroll: true });
  });
  addEventListener("blur", () => held.clear());
  return () => ({ held: held.values() });
}
