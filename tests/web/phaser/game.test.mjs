// The Phaser example, from `vite build` and under `vite dev`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { LayerFlags } from "stockade";

import { launch, open, serve } from "../browser.mjs";
import { begin, knight, paint, play } from "./driver.mjs";
import { PROJECT, develop, install, npm } from "./project.mjs";

const printed = execFileSync("build/examples/keep", { encoding: "utf8" });
const [, lastTick, hash, outcome] = /^tick (\d+) hash (\w+) outcome (\w+)$/m.exec(printed);
const [, kills] = /(\d+) killed/.exec(printed);
const content = JSON.parse(readFileSync("examples-c/content/keep.json", "utf8").replace(/^\/\/.*/gm, ""));

let browser, built;

before(async () => {
  install();
  npm("run", "build", "--", "--logLevel", "error");
  [browser, built] = await Promise.all([launch(), serve(join(PROJECT, "dist"))]);
});
after(() => Promise.all([browser?.close(), built?.close()]));

async function endsAsC(page, ticks) {
  await play(page, Number(lastTick), { ticks, until: () => !match.isRunning });
  assert.equal(await page.innerText("#result"), `The knight ${outcome} at tick ${lastTick}, hash ${hash}`);
  assert.match(await page.innerText("#status"), new RegExp(` ${kills} killed`));
}

function modulesFetched(page) {
  return page.evaluate(
    () => performance.getEntriesByType("resource").filter(({ name }) => name.includes(".wasm")).length,
  );
}

/** Checks that each of the world's kinds has one picture in Phaser's tilemap, and gives a counter of a kind's cells. */
async function tilesDrawn(page) {
  const cells = await page.evaluate(() => {
    const { layer } = game.scene.getScene("keep").tiles;
    return layer.getTilesWithin().map((tile) => {
      const [kind] = match.world.tiles.at([{ x: tile.getCenterX(), y: -tile.getCenterY() }]).kind;
      return [kind ? match.world.defs.nameOf(kind) : "floor", tile.index];
    });
  });
  const pictures = new Map(cells);
  assert.equal(new Set(pictures.values()).size, pictures.size, "two kinds look alike");
  for (const [kind, index] of cells)
    assert.equal(index, pictures.get(kind), `a tile of ${kind} looks like another kind`);
  return (kind) => cells.filter(([name]) => name === kind).length;
}

test("it passes the type checker with the packed types", () => npm("run", "check"));

test("under vite dev, it loads and ends as C does", async (t) => {
  const server = await develop();
  t.after(server.close);
  const page = await begin(t, browser, server.url);
  // Vite 5 to 7 would look for the file in the wrong place.
  assert.equal(await modulesFetched(page), 0);
  await endsAsC(page, 8);
});

test("built, it ends as C does, and the tilemap follows the crates that break", async (t) => {
  const page = await begin(t, browser, built.url);
  assert.equal(await modulesFetched(page), 1);
  const crates = content.levels.keep.rows.join("").split("x").length - 1;
  assert.equal((await tilesDrawn(page))("crate"), crates);
  await endsAsC(page, 2.7);
  const [count, broken] = [await tilesDrawn(page), printed.match(/a crate breaks/g).length];
  assert.deepEqual([count("crate"), count("rubble")], [crates - broken, broken]);
});

test("it runs on Phaser's own clock", async (t) => {
  const { page, complaints } = await open(browser, built.url, { viewport: { width: 320, height: 200 } });
  t.after(() => page.context().close());
  await page.waitForFunction(() => window.match?.world.info().tick > 10, null, { timeout: 300_000 });
  assert.deepEqual(complaints, []);
});

test("sprites and warnings show what the world holds", async (t) => {
  const page = await begin(t, browser, built.url);
  const isStomping = ({ sprites }) => {
    const ogre = sprites.pool.find((image) => image.visible && image.frame.name === "ogre/stomp/1");
    return ogre && { x: ogre.x, y: -ogre.y };
  };
  const ogre = await play(page, Number(lastTick), { until: isStomping });
  assert.ok(ogre, "no ogre was drawn in its stomp");

  const { images, actors, rows } = await page.evaluate(
    (layers) => {
      const { children, sprites } = game.scene.getScene("keep");
      const { world } = match;
      const isShown = (image) => image.visible && sprites.pool.includes(image);
      const { actors: bodies, pickups, projectiles } = world.info();
      sprites.draw(world.render(1, layers));
      children.depthSort();
      return {
        images: children.list.filter(isShown).map(({ x, y, flipX, frame }) => ({ x, y, flipX, name: frame.name })),
        actors: [...world.actors.getMany(world.actors.list())].map((one) => ({
          ...one,
          name: world.defs.nameOf(one.archetype),
        })),
        rows: bodies + pickups + projectiles,
      };
    },
    LayerFlags.Actors | LayerFlags.Pickups | LayerFlags.Projectiles,
  );
  assert.equal(images.length, rows);
  const drawn = images.filter(({ name }) => name.split("/")[0] in content.actors);
  const text = (name, x, y, isFlipped) => `${name} ${x.toFixed(1)} ${y.toFixed(1)} ${isFlipped}`;
  assert.deepEqual(
    drawn.map(({ name, x, y, flipX }) => text(name.split("/")[0], x, -y, flipX)).sort(),
    actors.map(({ name, position, facing }) => text(name, position.x, position.y, facing.x < 0)).sort(),
  );
  assert.ok(drawn.some(({ flipX }) => flipX) && drawn.some(({ flipX }) => !flipX));
  assert.ok(
    drawn.every(({ y }, index) => index === 0 || y >= drawn[index - 1].y),
    "actors are not drawn from the top down",
  );

  const within = { x: ogre.x, y: ogre.y + 0.8 * content.areas.quake.radius };
  const [warned] = await paint(page, within);
  await page.evaluate(() => game.scene.getScene("keep").areas.graphics.setVisible(false));
  assert.ok(warned > (await paint(page, within))[0], "the warning does not redden the ground");
});

test("a hit flashes, and death ends the game", async (t) => {
  const page = await begin(t, browser, built.url);
  const hurt = (amount) =>
    page.evaluate((row) => match.world.actors.damage({ ...row, target: match.knight }), { amount });
  const isWhite = async () => (await paint(page, (await knight(page)).position)).every((part) => part === 255);
  assert.equal(await isWhite(), false);
  await hurt(1);
  assert.equal(await isWhite(), true);
  await play(page, 60);
  assert.equal(await isWhite(), false);
  await hurt(content.actors.knight.hp);
  await play(page, 3);
  assert.match(await page.innerText("#result"), /^The knight lost/);
});

/** After half a second, the knight goes at its speed along a unit vector, or stands. */
async function heads(page, x, y) {
  await play(page, 30);
  const { velocity } = await knight(page);
  const { speed } = content.actors.knight;
  assert.ok(
    Math.hypot(velocity.x / speed - x, velocity.y / speed - y) < 0.02,
    `it goes at ${JSON.stringify(velocity)}`,
  );
}

test("keys take over, and then an offer waits for the player", async (t) => {
  const page = await begin(t, browser, built.url);
  for (const [key, x, y] of [
    ["ArrowUp", 0, 1],
    ["d", 1, 0],
    ["s", 0, -1],
    ["ArrowLeft", -1, 0],
  ]) {
    await page.keyboard.down(key);
    await heads(page, x, y);
    await page.keyboard.up(key);
  }
  await heads(page, 0, 0);

  for (const answer of [() => page.keyboard.press("2"), () => page.getByRole("button", { name: /^2\./ }).click()]) {
    await page.evaluate(() => {
      const { needed, experience } = match.world.builds.experience(match.knight);
      match.world.builds.addExperience(match.knight, needed - experience);
    });
    const tick = () => page.evaluate(() => match.world.info().tick);
    await play(page, 3);
    const [offeredAt, card] = [await tick(), (await page.locator("#offer button").nth(1).innerText()).slice(3)];
    await play(page, 10);
    assert.equal(await tick(), offeredAt);
    assert.ok(!(await page.innerText("#build")).includes(card));
    await answer();
    await play(page, 3);
    assert.ok((await page.innerText("#build")).includes(card), `the knight lacks ${card}`);
    assert.ok((await tick()) > offeredAt && (await page.isHidden("#offer")));
  }
});

test("a drag of a finger takes over", async (t) => {
  const page = await begin(t, browser, built.url, { hasTouch: true, viewport: { width: 390, height: 700 } });
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 200, y: 400 });
  await touch("touchMove", { x: 260, y: 320 });
  await page.waitForFunction(() => game.input.activePointer.x === 260);
  await heads(page, 0.6, 0.8);
  await touch("touchEnd");
  await page.waitForFunction(() => !game.input.activePointer.isDown);
  await heads(page, 0, 0);
});
