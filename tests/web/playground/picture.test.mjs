// What is drawn, judged by where a scene's pixels differ from those of a scene without the thing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { field, visit } from "./site.mjs";

const BARE = "#screen > :not(#stage), #stage::after { display: none !important }";

async function shoot(site) {
  return (await site.page.screenshot({ clip: await site.page.locator("#stage").boundingBox(), style: BARE })).toString(
    "base64",
  );
}

let scenes = 0;
async function scene(site, text) {
  assert.equal(await site.open(`scene${++scenes}.json`, text), "");
  await site.press("step");
  await site.press("step");
  return shoot(site);
}

/** For each box, as [left, top, right, bottom] in pixels from the middle, the share of its pixels that differ. */
function compare({ page }, first, second, boxes) {
  return page.evaluate(
    async ([pictures, regions]) => {
      const read = async (base64) => {
        const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
        const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
        pen.drawImage(image, 0, 0);
        const [x, y] = [image.width >> 1, image.height >> 1];
        return regions.map(
          ([left, top, right, bottom]) => pen.getImageData(x + left, y + top, right - left, bottom - top).data,
        );
      };
      const [these, those] = await Promise.all(pictures.map(read));
      return these.map((bytes, region) => {
        let count = 0;
        for (let at = 0; at < bytes.length; at += 4)
          count += [0, 1, 2].some((channel) => Math.abs(bytes[at + channel] - those[region][at + channel]) > 6);
        return (4 * count) / bytes.length;
      });
    },
    [[first, second], boxes],
  );
}

/** Pixels to a length in open ground, where the view reaches 820 lengths from its middle to a corner. */
async function scaleOf(site) {
  const { width, height } = await site.page.locator("#stage").boundingBox();
  return Math.hypot(width, height) / 2 / 820;
}

/** One of each thing, each over its point of `SEEN`, in a world whose lengths are multiplied by `k`. */
function gallery(k) {
  const at = (x, y) => [k * x, k * y];
  const lasting = { damage: 0, lifetime: 100 };
  const areas = {
    circle: { radius: 60 * k, ...lasting },
    ring: { shape: "ring", radius: 70 * k, width: 25 * k, ...lasting },
    cone: { shape: "cone", radius: 120 * k, angle: "60deg", ...lasting },
    beam: { shape: "beam", radius: 150 * k, width: 24 * k, ...lasting },
    warning: { radius: 60 * k, delay: 100 },
  };
  const weapons = [...Object.keys(areas), "shot"];
  const emitters = Object.fromEntries(
    weapons.map((weapon) => [
      weapon,
      { weapon: { [weapon in areas ? "area" : "projectile"]: weapon }, aim: "fixed", interval: 100 },
    ]),
  );
  emitters.shot.offset = 80 * k;
  emitters.zap = { weapon: { area: "zap" }, aim: "fixed", interval: 100 };
  const actors = Object.fromEntries(
    [...weapons, "zap"].map((name) => [name, { team: 0, radius: k, emitters: [name] }]),
  );
  const shapes = [
    { position: at(-450, 200), corners: [at(-60, -60), at(60, -60), at(-60, 60)] },
    { position: at(-250, 200), radius: 40 * k, hp: 50 },
    { position: at(-100, 200), radius: 40 * k, dps: 1 },
  ];
  const doors = [{ position: at(100, 200), half_size: at(40, 20), shut: true, manual: true }];
  const groups = [
    ...weapons.map((spawn, index) => ({ spawn, offset: at(-500 + 190 * index, -200) })),
    { spawn: "ogre", offset: at(250, 200) },
    { spawn: "prey", offset: at(450, 200) },
    { spawn: "zap", offset: at(450, 280) },
  ];
  return field(
    {
      world: { length_scale: k },
      actors: { ...actors, ogre: { radius: 30 * k }, prey: { hp: 1, drops: "gem" } },
      emitters,
      areas: { ...areas, zap: { radius: 90 * k } },
      projectiles: { shot: { radius: 20 * k, speed: k } },
      pickups: { gem: { radius: 30 * k } },
      levels: { yard: { shapes, doors } },
    },
    { level: "yard", groups, hero: { speed: 0 } },
  );
}

const SEEN = {
  circle: [-500, -235],
  ring: [-310, -258],
  cone: [-30, -170],
  beam: [195, -200],
  warning: [260, -235],
  projectile: [530, -200],
  polygon: [-485, 165],
  prop: [-250, 200],
  hazard: [-100, 225],
  door: [125, 200],
  actor: [250, 200],
  pickup: [450, 200],
};
const CLEAR = {
  "in the ring": [-310, -222],
  "behind the cone": [-170, -200],
  "beside the beam": [150, -235],
  "the polygon's missing corner": [-410, 240],
};

async function assertSeen(site, without, withThem, seen, clear) {
  const scale = await scaleOf(site);
  const places = Object.entries({ ...seen, ...clear });
  const boxes = places.map(([, [x, y]]) =>
    [x * scale - 2, y * scale - 2, x * scale + 2, y * scale + 2].map(Math.round),
  );
  const shares = await compare(site, without, withThem, boxes);
  const found = places.map(([name], index) => [name, shares[index] > 0.7 ? "seen" : shares[index] ? "faint" : "clear"]);
  assert.deepEqual(
    found,
    places.map(([name]) => [name, name in seen ? "seen" : "clear"]),
  );
}

test("each kind of thing is drawn in its place and shape, at any length scale, and a click picks an actor", async (t) => {
  const site = await visit(t);
  const empty = await scene(site, field({}, { hero: { speed: 0 } }));
  for (const k of [1, 1 / 64]) {
    await assertSeen(site, empty, await scene(site, gallery(k)), SEEN, CLEAR);
    const [{ x, y }, scale] = [await site.middle(), await scaleOf(site)];
    await site.page.mouse.click(x + SEEN.actor[0] * scale, y + SEEN.actor[1] * scale);
    assert.equal((await site.facts()).name, "ogre");
    await site.page.mouse.click(x, y - 50);
    await site.page.waitForSelector("#inspector", { state: "hidden" });
  }
});

test("tiles look as their rows are written whichever way is up, and the path field and rooms are drawn", async (t) => {
  const site = await visit(t);
  const level = (y_up, rows) => {
    const levels = { cell: { y_up, rows, legend: { "#": "wall", "@": { marker: "start" } } } };
    const more = { world: { paths: true }, tiles: { wall: { blocks: "all" } }, levels };
    return field(more, { level: "cell", hero: { speed: 0 } }).replace('"hero"\n', '{ "spawn": "hero", "at": "start" }');
  };
  const [topLeft, bottomLeft, bottomRight] = [
    [-120, -70, -90, -40],
    [-120, 40, -90, 70],
    [60, 20, 125, 75],
  ];
  for (const isYUp of [false, true]) {
    const open = await scene(site, level(isYUp, [".....", "..@..", "....."]));
    const walled = await scene(site, level(isYUp, ["#....", "..@..", "....."]));
    assert.deepEqual(await compare(site, open, walled, [topLeft, bottomLeft, bottomRight]), [1, 0, 0]);

    const hash = await site.hash();
    await site.press("paths");
    const [inWall, onFloor] = await compare(site, walled, await shoot(site), [topLeft, bottomRight]);
    assert.ok(inWall === 0 && onFloor > 0.01, `${inWall} ${onFloor}`);
    assert.equal(await site.hash(), hash);
    await site.press("paths");
  }

  // Both are as wide as the stage is high, so they differ only towards the corners, where the pillar is too.
  const room = (shape, more) => {
    const patterns = { post: [{ from: [0.5, 0], radius: 40 }] };
    const kind = { kind: "closing", shape, start: 400, target: 400 };
    return scene(site, field({ patterns }, { room: kind, hero: { speed: 0 }, ...more }));
  };
  const half = Math.round((await site.page.locator("#stage").boundingBox()).height / 2);
  const near = (x, y) => [x * half - 4, y * half - 4, x * half + 4, y * half + 4].map(Math.round);
  const boxes = [near(0.85, 0.85), near(0.48, 0), near(-0.48, 0)];
  const shares = await compare(site, await room("box"), await room("circle", { pattern: "post" }), boxes);
  assert.deepEqual(shares, [1, 1, 0]);
});

test("an area has the colour of its side, whoever's script made it", async (t) => {
  const site = await visit(t);
  const tintOf = async (team) => {
    const actors = { caster: { team, radius: 1, script: { fire: "fog" } } };
    const areas = { fog: { radius: 150, damage: 0, lifetime: 100 } };
    const picture = await scene(
      site,
      field({ actors, areas }, { groups: [{ spawn: "caster", offset: [0, 100] }], hero: { speed: 0 } }),
    );
    const [red, green] = await site.page.evaluate(async (base64) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      return [...pen.getImageData(image.width / 2 + 25, image.height / 2 + 60, 1, 1).data];
    }, picture);
    return red > green ? "hostile" : "friendly";
  };
  assert.deepEqual([await tintOf(0), await tintOf(1)], ["friendly", "hostile"]);
});

test("an inspector that scrolls leaves the stage above it as it was", async (t) => {
  const site = await visit(t, { viewport: { width: 667, height: 375 }, hasTouch: true, isMobile: true });
  const whole = async () => (await site.page.screenshot()).toString("base64");
  const before = await whole();
  await site.press("pick");
  assert.deepEqual(await compare(site, before, await whole(), [[90, -85, 150, -70]]), [0]);
});
