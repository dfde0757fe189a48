// The first gamepad, in the standard layout.

import { type Control, DIRECTIONS, type Device } from "./controls";

const BUTTONS: Record<number, Control> = {
  0: "confirmOrAct",
  1: "autopilot",
  2: "first",
  3: "paths",
  4: "rewind",
  5: "further",
  6: "action",
  7: "second",
  9: "pause",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};
const DEAD_ZONE = 0.2;
const FLICK = 0.6;

export function gamepad(press: (control: Control) => void): Device {
  let before: Control[] = [];
  return () => {
    // A page that is served without TLS from another machine may not have this.
    const pad = navigator.getGamepads?.().find(Boolean);
    const [x = 0, y = 0] = pad?.axes ?? [];
    const held = pad?.buttons.flatMap(({ pressed }, index) => (pressed && BUTTONS[index]) || []) ?? [];
    // Among cards, a flick of the stick is a press.
    const flicks = Object.entries(DIRECTIONS).filter(([, way]) => way[0] * x + way[1] * y > FLICK);
    const now = [...held, ...flicks.map(([name]) => name as Control)];
    for (const control of now) if (!before.includes(control)) press(control);
    before = now;
    return Math.hypot(x, y) > DEAD_ZONE ? { held, stick: { x, y } } : { held };
  };
}
