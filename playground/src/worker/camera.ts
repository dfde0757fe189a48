// Chooses what is in view. It alone knows of length scales and of which way is up.

import { ActorFlags, type Bounds, LayerFlags, LevelFlags, type World } from "stockade";
import type { Point, Request } from "../protocol";

/** In lengths at a scale of 1. Waves in open ground mostly spawn further out than this. */
const HALF_DIAGONAL = 820;
/** Pixels to such a length. A place that would be smaller than the first is not shown whole. */
const [LEAST_FIT, GREATEST_FIT, LEAST_FOLLOWING] = [0.22, 1.6, 0.4];
/** A level whose rooms are fought in one at a time is followed from this much closer. */
const ROOM_BY_ROOM = 1.5;
const MARGIN = 1.04;

export function isYUp(world: World): boolean {
  const { level } = world.level.info();
  return Boolean(level && world.defs.getLevel(level).flags & LevelFlags.YUp);
}

function around({ x, y }: Point, halfWidth: number, halfHeight = halfWidth): Bounds {
  return { min: { x: x - halfWidth, y: y - halfHeight }, max: { x: x + halfWidth, y: y + halfHeight } };
}

/** The level, or else the room. */
function boundsOf(world: World): Bounds | undefined {
  const { level, origin, tileSize } = world.level.info();
  const { width = 0, height = 0 } = level ? world.defs.getLevel(level) : {};
  if (width && height)
    return { min: origin, max: { x: origin.x + width * tileSize.x, y: origin.y + height * tileSize.y } };
  return world.room.get() && world.room.bounds();
}

/** Where the player is drawn, which is between two ticks. */
function subjectOf(world: World, alpha: number, unit: number): Point {
  const id = world.actors.first("all", ActorFlags.Player) || world.actors.first();
  if (!id) return { x: 0, y: 0 };
  const { position } = world.actors.get(id)!;
  const rows = world.render(alpha, LayerFlags.Actors, around(position, 50 * unit));
  const index = rows.id.indexOf(id);
  return index < 0 ? position : rows.row(index).position;
}

export class Camera {
  readonly width: number;
  readonly height: number;
  /** The world's length scale. */
  readonly unit: number;
  /** Pixels to one of the world's lengths. */
  readonly scale: number;
  /** -1 if y is upwards. */
  readonly down: 1 | -1;
  readonly subject: Point;
  readonly center: Point;
  /** The level or the room, if there is one. */
  readonly bounds: Bounds | undefined;

  constructor(
    world: World,
    { width, height, zoom }: Request,
    readonly alpha: number,
  ) {
    [this.width, this.height] = [width, height];
    this.unit = world.settings().lengthScale;
    this.down = isYUp(world) ? -1 : 1;
    this.subject = subjectOf(world, alpha, this.unit);

    const box = (this.bounds = boundsOf(world));
    const fit = box
      ? (this.unit * Math.min(width / (box.max.x - box.min.x), height / (box.max.y - box.min.y))) / MARGIN
      : 0;
    const following = Math.max(Math.hypot(width, height) / 2 / HALF_DIAGONAL, LEAST_FOLLOWING);
    const whole = fit >= LEAST_FIT ? Math.min(fit, GREATEST_FIT) : following;
    const closest = world.level.listEncounters().length > 0 ? ROOM_BY_ROOM * following : 0;
    this.scale = (zoom * Math.max(whole, closest)) / this.unit;

    const along = (axis: "x" | "y", pixels: number) => {
      if (!box) return this.subject[axis];
      const [low, high, half] = [box.min[axis], box.max[axis], pixels / 2 / this.scale / MARGIN];
      return high - low <= 2 * half
        ? (low + high) / 2
        : Math.min(Math.max(this.subject[axis], low + half), high - half);
    };
    this.center = { x: along("x", width), y: along("y", height) };
  }

  /** What is in view, and so many pixels round it. */
  view(margin = 0): Bounds {
    return around(this.center, (this.width / 2 + margin) / this.scale, (this.height / 2 + margin) / this.scale);
  }

  x(x: number): number {
    return this.width / 2 + (x - this.center.x) * this.scale;
  }

  y(y: number): number {
    return this.height / 2 + (y - this.center.y) * this.scale * this.down;
  }

  angle(x: number, y: number): number {
    return Math.atan2(y * this.down, x);
  }
}
