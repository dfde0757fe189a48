// Draws what lies flat: the floor's lines, the tiles and the path field.

import { type Actor, ActorFlags, BlockFlags, FlowKind, PathFlags, type TileDef, type World } from "stockade";
import type { Camera } from "./camera";
import { firstActor } from "./players";
import { COLOR, type Sprites, mix } from "./sketch";

const LINES_APART = 96;
/** Tiles that are smaller than this many pixels are sampled. */
const LEAST_TILE = 7;
const LEAST_ARROW_GAP = 15;
const [NEAR, FAR, CUT_OFF] = [0xffe66d, 0x4aa8ff, 0xff7ad9];

/** The multiples of a gap, from an origin, whose cells meet a span. */
function cells(low: number, high: number, origin: number, gap: number): [number, number] {
  return [Math.floor((low - origin) / gap), Math.ceil((high - origin) / gap)];
}

export function drawFloor(camera: Camera, sprites: Sprites): void {
  const [{ min, max }, gap, x, y] = [camera.view(), LINES_APART * camera.unit, camera.width / 2, camera.height / 2];
  for (let [line, end] = cells(min.x, max.x, 0, gap); line < end; line++)
    sprites.add("slab", camera.x(line * gap), y, 0.5, 0, COLOR.grid, 1, y);
  for (let [line, end] = cells(min.y, max.y, 0, gap); line < end; line++)
    sprites.add("slab", x, camera.y(line * gap), x, 0, COLOR.grid, 1, 0.5);
}

function lookOf({ blocks, hp, dps, speed }: TileDef): { figure: "block" | "slab"; color: number } {
  // The frailer it is, the redder.
  if (hp > 0) return { figure: "block", color: mix(COLOR.danger, COLOR.wood, hp / 10) };
  if (blocks & BlockFlags.Walkers) {
    if (!(blocks & BlockFlags.Shots)) return { figure: "slab", color: 0x010208 };
    return { figure: "block", color: blocks & BlockFlags.Sight ? 0x4a5890 : 0x3d6a78 };
  }
  if (dps > 0) return { figure: "slab", color: 0x7a2430 };
  if (blocks) return { figure: "block", color: 0x27584a };
  return { figure: "slab", color: speed < 1 ? 0x33371f : speed > 1 ? 0x1b4258 : 0x1a2038 };
}

export function drawTiles(world: World, camera: Camera, sprites: Sprites): void {
  const { level, origin, tileSize, chunks } = world.level.info();
  if (chunks === 0) return;
  const def = level ? world.defs.getLevel(level) : undefined;
  const view = camera.view();
  const span = (axis: "x" | "y", count = 0) => {
    const [low, high] = cells(view.min[axis], view.max[axis], origin[axis], tileSize[axis]);
    const [from, to] = count ? [Math.max(low, 0), Math.min(high, count)] : [low, Math.min(high, low + 4096)];
    const stride = Math.ceil(LEAST_TILE / (tileSize[axis] * camera.scale));
    return { from, to, stride, half: (stride * tileSize[axis] * camera.scale) / 2 };
  };
  const [across, down] = [span("x", def?.width), span("y", def?.height)];
  const looks = new Map<number, ReturnType<typeof lookOf>>();

  for (let row = down.from; row < down.to && across.from < across.to; row += down.stride) {
    const kinds = world.tiles.kinds(across.from, row, across.to - across.from, 1);
    const y = camera.y(origin.y + (row + down.stride / 2) * tileSize.y);
    for (let column = 0; column < kinds.length; column += across.stride) {
      const kind = kinds[column];
      if (!kind) continue;
      if (!looks.has(kind)) looks.set(kind, lookOf(world.defs.getTile(kind)));
      const { figure, color } = looks.get(kind)!;
      const x = camera.x(origin.x + (across.from + column + across.stride / 2) * tileSize.x);
      sprites.add(figure, x, y, across.half, 0, color, 1, down.half);
    }
  }
}

/** The field that leads to the players: that of the picked enemy, or else that of the first that walks. */
export function drawField(world: World, camera: Camera, sprites: Sprites, picked: Actor | undefined): void {
  const player = firstActor(world, ActorFlags.Player);
  if (!player) return;
  let follower = picked?.team === player.team ? undefined : picked;
  for (const id of follower ? [] : world.actors.list().slice(0, 100)) {
    const actor = world.actors.get(id)!;
    if (actor.team !== player.team && !(actor.flags & ActorFlags.Flyer)) follower ??= actor;
  }
  const { radius, flags } = follower ?? player;

  const [{ origin, tileSize }, view] = [world.level.info(), camera.view()];
  const bounds = camera.bounds ?? view;
  const min = { x: Math.max(view.min.x, bounds.min.x), y: Math.max(view.min.y, bounds.min.y) };
  const max = { x: Math.min(view.max.x, bounds.max.x), y: Math.min(view.max.y, bounds.max.y) };
  const cell = world.settings().pathCell || Math.min(tileSize.x, tileSize.y);
  const gap = cell * Math.ceil(LEAST_ARROW_GAP / (cell * camera.scale));
  const points = [];
  for (let [row, rows] = cells(min.y, max.y, origin.y, gap); row < rows; row++)
    for (let [column, columns] = cells(min.x, max.x, origin.x, gap); column < columns; column++)
      points.push({ x: origin.x + column * gap + cell / 2, y: origin.y + row * gap + cell / 2 });

  const samples = world.paths.flow(points, [player.team], radius, flags & ActorFlags.Flyer ? PathFlags.Flyer : 0);
  const furthest = samples.reduce((most, { kind, cost }) => Math.max(most, kind === FlowKind.CutOff ? 0 : cost), cell);
  const size = Math.min(0.36 * gap * camera.scale, 10);
  for (const [index, { kind, cost, direction }] of samples.entries()) {
    if (kind === FlowKind.None) continue;
    const [{ x, y }, color] = [points[index]!, kind === FlowKind.CutOff ? CUT_OFF : mix(NEAR, FAR, cost / furthest)];
    sprites.add("arrow", camera.x(x), camera.y(y), size, camera.angle(direction.x, direction.y), color, 0.9);
  }
}
