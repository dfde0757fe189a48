// Turns a world's render rows into a picture.

import { type Actor, ActorFlags, DefKind, LayerFlags, type RenderRows, type World, WorldFlags } from "stockade";
import type { Picture, Shape } from "../protocol";
import type { Camera } from "./camera";
import { drawField, drawFloor, drawTiles } from "./ground";
import { Looks } from "./looks";
import { areaShapes, roomShapes, terrainShapes } from "./outlines";
import type { Sides } from "./sides";
import { COLOR, Sprites, arc, mix } from "./sketch";
import type { Sparks } from "./sparks";

/** Outlines are costly for the page to draw, so those of a layer past this many are left out. */
const MOST_SHAPES = 2000;
/** In pixels, so that nothing is too small to see. */
const [LEAST_RADIUS, LEAST_PLAYER] = [1.6, 9];

interface Extras {
  picked: Actor | undefined;
  sparks: Sparks;
  sides: Sides;
  showsPaths: boolean;
}

function tint(color: number, flags: number, sinceHit: number, id: number): number {
  let shown = mix(color, COLOR.floor, 0.12 * (id % 3));
  if (flags & (ActorFlags.Slowed | ActorFlags.Stunned)) shown = mix(shown, COLOR.ice, 0.65);
  if (flags & ActorFlags.Burning) shown = mix(shown, COLOR.gold, 0.6);
  return mix(shown, flags & ActorFlags.Player ? COLOR.danger : COLOR.white, 0.7 - 5 * sinceHit);
}

class Scene {
  readonly ground = new Sprites();
  readonly bodies = new Sprites();
  readonly lights = new Sprites();
  readonly leads = new Sprites();
  readonly terrain: Shape[] = [];
  readonly areas: Shape[] = [];
  readonly #looks: Looks;

  constructor(
    readonly world: World,
    readonly camera: Camera,
    sides: Sides,
  ) {
    this.#looks = new Looks(world, sides);
  }

  draw(rows: RenderRows, picked: Actor | undefined): void {
    const { world, camera, areas, terrain } = this;
    const { id, layer, archetype, positionX, positionY, facingX, facingY, radius, flags, sinceHit } = rows;
    const tiny: [x: number, y: number, size: number, alpha: number][] = [];
    for (let row = 0; row < rows.length; row++) {
      const [x, y, kind] = [camera.x(positionX[row]!), camera.y(positionY[row]!), archetype[row]!];
      const size = Math.max(radius[row]! * camera.scale, LEAST_RADIUS);
      const angle = camera.angle(facingX[row]!, facingY[row]!);
      if (layer[row] === LayerFlags.Actors) {
        const { figure, color } = this.#looks.of(kind, DefKind.Actor);
        const shown = tint(color, flags[row]!, sinceHit[row]!, id[row]!);
        const alpha = flags[row]! & (ActorFlags.Asleep | ActorFlags.Dead) ? 0.45 : 1;
        if (figure === "player" || figure === "boss") {
          this.lights.add("glow", x, y, 2 * size + 24, 0, color, 0.6 * alpha);
          this.leads.add(figure, x, y, Math.max(1.25 * size, LEAST_PLAYER), angle, shown, alpha);
          if (figure === "player" && 2 * size < LEAST_PLAYER) tiny.push([x, y, size, alpha]);
        } else {
          (figure === "flyer" ? this.leads : this.bodies).add(figure, x, y, size, angle, shown, alpha);
        }
        if (id[row] === picked?.id)
          areas.push({ points: arc(x, y, 1.25 * size + 5), stroke: { color: COLOR.white, alpha: 1, width: 2 } });
      } else if (layer[row] === LayerFlags.Projectiles) {
        const { figure, color } = this.#looks.ofShot(id[row]!, kind);
        this.lights.add("glow", x, y, 2 * size + 5, 0, color, 0.55);
        this.leads.add(figure, x, y, size + (figure === "bolt" ? 5 : 1), angle, color, 1, size + 1);
      } else if (layer[row] === LayerFlags.Pickups) {
        this.bodies.add("gem", x, y, size, 0, this.#looks.of(kind, DefKind.Pickup).color);
      } else if (layer[row] === LayerFlags.Areas) {
        const { color } = this.#looks.of(kind, DefKind.Area);
        if (areas.length < MOST_SHAPES) areas.push(...areaShapes(world, camera, rows.row(row), color));
      } else if (terrain.length < MOST_SHAPES) {
        terrain.push(...terrainShapes(world, camera, rows.row(row)));
      }
    }
    // Over the shots, a tiny player gets a ring to find it by, and a dot that shows what can be hit.
    for (const [x, y, size, alpha] of tiny) {
      this.leads.add("ring", x, y, 2 * LEAST_PLAYER, 0, COLOR.player, alpha);
      this.leads.add("orb", x, y, size, 0, COLOR.white, alpha);
    }
  }
}

export function drawScene(world: World, camera: Camera, { picked, sparks, sides, showsPaths }: Extras): Picture {
  const scene = new Scene(world, camera, sides);
  drawFloor(camera, scene.ground);
  drawTiles(world, camera, scene.ground);
  if (showsPaths && world.settings().flags & WorldFlags.Paths) drawField(world, camera, scene.leads, picked);
  scene.draw(world.render(camera.alpha, LayerFlags.All, camera.view(40)), picked);
  sparks.draw(camera, world.info().tick, scene.lights);
  return {
    ground: scene.ground.pack(),
    terrain: scene.terrain,
    bodies: scene.bodies.pack(),
    areas: [...roomShapes(world, camera), ...scene.areas],
    lights: scene.lights.pack(),
    leads: scene.leads.pack(),
  };
}
