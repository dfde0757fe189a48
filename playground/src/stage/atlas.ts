// Paints the figures once, in greys that take a tint. Each faces +x, and has a radius of 1.

import { CanvasSource, Rectangle, Texture } from "pixi.js";
import { FIGURES, type Figure } from "../protocol";

type Pen = CanvasRenderingContext2D;

/** Pixels to a figure's radius, and how many radii its texture reaches. */
export const RADIUS = 32;
const REACH = 1.5;
const CELL = 4 * RADIUS;
const [LIGHT, MIDDLE, DARK] = ["#fff", "#aaa", "#16161e"];

function disc(pen: Pen, color: string | CanvasGradient, radius: number, x = 0, y = 0): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function path(pen: Pen, color: string, outline: string): void {
  pen.fillStyle = color;
  pen.fill(new Path2D(outline));
}

function mirrored(pen: Pen, paint: () => void): void {
  paint();
  pen.scale(1, -1);
  paint();
}

function walker(pen: Pen): void {
  disc(pen, DARK, 1.08);
  disc(pen, LIGHT, 0.92);
  mirrored(pen, () => disc(pen, DARK, 0.17, 0.42, 0.32));
}

const PAINTERS: Record<Figure, (pen: Pen) => void> = {
  slab: (pen) => path(pen, LIGHT, "M-2-2h4v4h-4z"),
  block(pen) {
    path(pen, "#8c8c8c", "M-2-2h4v4h-4z");
    path(pen, LIGHT, "M-.9-.9h1.8v1.8h-1.8z");
    path(pen, "#d0d0d0", "M-.9-.7h1.8v1.6h-1.8z");
  },
  arrow: (pen) => path(pen, LIGHT, "M1 0L0 .65V.18H-1V-.18H0V-.65z"),
  walker,
  flyer(pen) {
    mirrored(pen, () => path(pen, LIGHT, "M.7 0L.1 1.4-.3.7-.9.9-.5 0z"));
    disc(pen, MIDDLE, 0.45, 0.2);
  },
  brute(pen) {
    mirrored(pen, () => path(pen, LIGHT, "M0 .9L1.4.8.6.3z"));
    walker(pen);
  },
  boss(pen) {
    for (let spike = 0; spike < 10; spike++) {
      path(pen, LIGHT, "M.6-.25L1.2 0 .6.25z");
      pen.rotate(Math.PI / 5);
    }
    disc(pen, LIGHT, 0.8);
    disc(pen, DARK, 0.66);
    disc(pen, LIGHT, 0.34, 0.16);
    disc(pen, DARK, 0.14, 0.26);
  },
  player(pen) {
    disc(pen, DARK, 1.1);
    path(pen, LIGHT, "M1.4 0L-.8.95-.35 0-.8-.95z");
    path(pen, MIDDLE, "M1.4 0L-.8.95-.35 0z");
  },
  gem(pen) {
    path(pen, LIGHT, "M0-1.2L.8 0 0 1.2-.8 0z");
    path(pen, MIDDLE, "M0-1.2L.8 0 0 1.2z");
  },
  bolt: (pen) => path(pen, LIGHT, "M1 0Q.5 1.2-1.5 0Q.5-1.2 1 0z"),
  orb(pen) {
    disc(pen, DARK, 1.25);
    disc(pen, "#ccc", 1);
    disc(pen, LIGHT, 0.6);
  },
  glow(pen) {
    const fade = pen.createRadialGradient(0, 0, 0, 0, 0, REACH);
    fade.addColorStop(0, LIGHT);
    fade.addColorStop(0.4, "#fff4");
    fade.addColorStop(1, "#fff0");
    disc(pen, fade, REACH);
  },
  ring(pen) {
    Object.assign(pen, { strokeStyle: LIGHT, lineWidth: 0.1 });
    pen.stroke(new Path2D("M1 0A1 1 0 0 0-1 0A1 1 0 0 0 1 0"));
  },
};

/** A texture for each of `FIGURES`, all in one image. */
export function paintAtlas(): Texture[] {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16 * CELL, height: CELL });
  const pen = canvas.getContext("2d")!;
  for (const [index, figure] of FIGURES.entries()) {
    pen.setTransform(RADIUS, 0, 0, RADIUS, (index + 0.5) * CELL, CELL / 2);
    PAINTERS[figure](pen);
  }
  const source = new CanvasSource({ resource: canvas, autoGenerateMipmaps: true });
  return FIGURES.map((figure, index) => {
    const half = figure === "slab" || figure === "block" ? RADIUS : RADIUS * REACH;
    const frame = new Rectangle((index + 0.5) * CELL - half, CELL / 2 - half, 2 * half, 2 * half);
    return new Texture({ source, frame });
  });
}
