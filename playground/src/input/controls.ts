// What every device comes down to.

import { BUTTONS, type Button, type Point } from "../protocol";

export const DIRECTIONS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const;

export type Control =
  | keyof typeof DIRECTIONS
  | `choose${number}`
  | Button
  | "creep"
  | "confirm"
  | "confirmOrAct"
  | "pause"
  | "back"
  | "step"
  | "rewind"
  | "autopilot"
  | "paths"
  | "nearer"
  | "further"
  | "unpick"
  | "zoomIn"
  | "zoomOut";

export interface Reading {
  held: Iterable<Control>;
  stick?: Point;
}

export type Device = () => Reading;

/** Adds up the devices. The stick is no longer than 1, and creeping halves it. */
export function readAll(devices: Device[]): { stick: Point; held: Button[]; isRewinding: boolean } {
  const readings = devices.map((read) => read());
  const held = new Set(readings.flatMap((reading) => [...reading.held]));
  let [x, y] = [0, 0];
  for (const { stick } of readings) [x, y] = [x + (stick?.x ?? 0), y + (stick?.y ?? 0)];
  for (const [name, way] of Object.entries(DIRECTIONS))
    if (held.has(name as Control)) [x, y] = [x + way[0], y + way[1]];
  const length = Math.max(Math.hypot(x, y), 1) * (held.has("creep") ? 2 : 1);
  return {
    stick: { x: x / length, y: y / length },
    held: BUTTONS.filter((button) => held.has(button)),
    isRewinding: held.has("rewind"),
  };
}
