// A brief flash where each actor died.

import { EventKind, type EventRows } from "stockade";
import type { Camera } from "./camera";
import type { Sprites } from "./sketch";

const MOST = 400;
const TICKS = 16;

export class Sparks {
  #sparks: { x: number; y: number; tick: number }[] = [];

  add({ length, kind, positionX, positionY, tick }: EventRows): void {
    for (let index = 0; index < length; index++)
      if (kind[index] === EventKind.Death)
        this.#sparks.push({ x: positionX[index]!, y: positionY[index]!, tick: tick[index]! });
    this.#sparks.splice(0, this.#sparks.length - MOST);
  }

  clear(): void {
    this.#sparks = [];
  }

  draw(camera: Camera, now: number, sprites: Sprites): void {
    for (const { x, y, tick } of this.#sparks) {
      const age = (now + camera.alpha - tick) / TICKS;
      const radius = (14 + 22 * age) * camera.unit * camera.scale;
      if (age < 1) sprites.add("glow", camera.x(x), camera.y(y), radius, 0, 0xffb060, 0.8 * (1 - age));
    }
  }
}
