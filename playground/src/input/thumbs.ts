// The buttons on the stage, for touch screens. One thumb may hold one while the other steers.

import { byId } from "../dom";
import { BUTTONS } from "../protocol";
import type { Control, Device } from "./controls";

export function thumbs(press: (control: Control) => void): Device {
  const held = new Map<number, Control>();
  for (const button of BUTTONS) {
    const element = byId(`${button}-button`);
    element.addEventListener("pointerdown", ({ pointerId }) => {
      held.set(pointerId, button);
      press(button);
    });
    // A keyboard or a screen reader clicks with no pointer.
    element.addEventListener("click", ({ detail }) => detail === 0 && press(button));
    element.addEventListener("contextmenu", (event) => event.preventDefault());
  }
  for (const type of ["pointerup", "pointercancel"] as const)
    addEventListener(type, ({ pointerId }) => held.delete(pointerId));
  addEventListener("blur", () => held.clear());
  return () => ({ held: held.values() });
}
