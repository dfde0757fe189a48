// Opens what the tool draws in headless Chromium. Usage: chromium.sh node page.mjs PATH_OF_STOCKADE
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";

import { launch } from "./browser.mjs";

const NAME = `</script><script>x()</script><!--"'&lt;{{data}}`;
const desk = mkdtempSync(join(tmpdir(), "stockade-"));
const stockade = (...args) => execFileSync(resolve(process.argv[2]), args, { cwd: desk });

// The boss crosses a room of 1000 by 1000 from (-400, 300), at 100 a second, for 8 seconds.
const steering = { kind: "velocity", vector: [100, 0] };
const content = {
  version: 1,
  actors: {
    hero: { player: true, team: 0, speed: 0, radius: 20, emitters: ["gun"] },
    [NAME]: { boss: true, hp: 1000, radius: 40, agility: 1000, steering, phases: [{ threshold: 0.96 }] },
  },
  emitters: { gun: { weapon: { area: NAME }, aim: "on_nearest", delay: 4, interval: 99 } },
  areas: { [NAME]: { damage: 50 } },
  patterns: { [NAME]: [{ from: [0.5, -0.5] }] },
  encounters: {
    [NAME]: {
      room: { kind: "sealed", half_size: 500 },
      pattern: NAME,
      groups: ["hero", { spawn: NAME, offset: [-400, 300] }],
    },
  },
};
writeFileSync(join(desk, "a.json"), JSON.stringify(content));
stockade("run", "a.json", "--ticks", "480", "--record", "a.replay");
stockade("replay", "a.replay", "--html", "a.html");
stockade("run", "a.json", "--ticks", "0", "--record", "still.replay");
stockade("replay", "still.replay", "--html", "still.html");
stockade("preview", "a.json", "--pattern", NAME, "--arena", "circle:500", "-o", "preview.svg");
stockade("balance", "a.json", "--runs", "2", "--ticks", "300", "-o", "balance.svg");

// In a level whose y runs down, a room shuts for 3 seconds and the hero shoots a crate after 1. After 5 seconds
// comes a level whose y runs up, with other tiles, whose wall is in its second square of 64.
const cellar = ["#######", "#@.x.1+", "#1....#", "#s#####"];
const attic = [`${".".repeat(64)}###.`, `${"o".repeat(4)}${".".repeat(63)}@`];
const legend = { "#": NAME, o: "pit", x: "crate", "+": { door: NAME }, 1: { zone: NAME }, "@": { marker: NAME }, s: { marker: "bed" } };
const hero = { spawn: "hero", at: NAME };
const levels = {
  version: 1,
  tiles: { [NAME]: { blocks: "all" }, pit: { blocks: "walkers" }, crate: { blocks: "all", hp: 1, breaks_into: "pit" } },
  levels: {
    [NAME]: { tile_size: 100, legend, rows: cellar },
    attic: { tile_size: 40, origin: [-5000, 300], y_up: true, legend, rows: attic },
  },
  actors: { hero: { player: true, team: 0, speed: 0, radius: 20, emitters: ["gun"] }, ogre: { boss: true, radius: 30 } },
  emitters: { gun: { weapon: "bolt", aim: "fixed", delay: 1, interval: 99 } },
  projectiles: { bolt: { damage: 1, speed: 1000 } },
  encounters: {
    down: { level: NAME, groups: [hero, { spawn: "ogre", at: "bed", asleep: true }], encounters: ["room"], win: "time_up", seconds: 5, next: "up" },
    room: { zone: NAME, win: "time_up", seconds: 3 },
    up: { level: "attic", groups: [hero] },
  },
};
writeFileSync(join(desk, "levels.json"), JSON.stringify(levels));
stockade("run", "levels.json", "--ticks", "400", "--record", "levels.replay");
stockade("replay", "levels.replay", "--html", "levels.html");
stockade("preview", "levels.json", "-o", "level.svg");
stockade("preview", "levels.json", "--to", NAME, "-o", "field.svg");
stockade("preview", "levels.json", "--level", "attic", "-o", "attic.svg");

const tab = await launch(join(desk, "profile"));
after(async () => {
  await tab.close();
  rmSync(desk, { recursive: true, force: true, maxRetries: 5 });
});

// Every test also demands a silent console, and no request but for the file itself.
function inPage(file, rule, body) {
  test(rule, { timeout: 120_000 }, async () => {
    await tab.open(join(desk, file));
    await body();
    assert.deepEqual(tab.complaints.splice(0), []);
    assert.equal(tab.requests.filter((url) => !url.startsWith("data:")).length, 1);
  });
}

const scrubTo = (tick) =>
  tab.run((value) => Object.assign(document.getElementById("scrub"), { value }).dispatchEvent(new Event("input")), tick);
const tickNow = () => tab.run(() => Number(document.getElementById("scrub").value));
const textOf = (query) => tab.run((all) => [...document.querySelectorAll(all)].map((node) => node.textContent), query);
const click = (query) => tab.run((one) => document.querySelector(one).click(), query);
const nextFrame = () => tab.run(() => new Promise((done) => requestAnimationFrame(done)));

// Finds the middle of the pixels of one colour, in the world's terms. The room fills 96% of the view.
async function assertDrawnAt(colour, expected) {
  const found = await tab.run((ink) => {
    const canvas = document.getElementById("view");
    // Reading the page's own canvas twice would make Chromium log advice.
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    const { data, width, height } = copy.getImageData(0, 0, canvas.width, canvas.height);
    let [x, y, count] = [0, 0, 0];
    for (let pixel = 0; pixel < width * height; pixel++) {
      if (((data[4 * pixel] << 16) | (data[4 * pixel + 1] << 8) | data[4 * pixel + 2]) !== ink) continue;
      [x, y, count] = [x + (pixel % width), y + Math.floor(pixel / width), count + 1];
    }
    const unit = 1000 / (0.96 * Math.min(width, height));
    return [(x / count + 0.5 - width / 2) * unit, (height / 2 - y / count - 0.5) * unit];
  }, colour);
  assert.ok(found.every((value, axis) => value !== null && Math.abs(value - expected[axis]) < 1.5), `${found} is not ${expected}`);
}

const [PLAYER, BOSS, PILLAR] = [0x4db8ff, 0xff5470, 0x8b94a5];

inPage("a.html", "scrubbing either way draws things where they were, between frames too", async () => {
  for (const tick of [0, 480, 120, 302]) {
    await scrubTo(tick);
    await assertDrawnAt(BOSS, [-400 + (100 * tick) / 60, 300]);
  }
  await assertDrawnAt(PLAYER, [0, 0]);
  await assertDrawnAt(PILLAR, [250, -250]);
  assert.deepEqual(await textOf("#clock"), ["0:05.0 of 0:08.0, tick 302"]);
});

inPage("a.html", "it plays until it is paused", async () => {
  await scrubTo(10);
  await click("#play");
  while ((await tickNow()) === 10) await nextFrame();
  await click("#play");
  const paused = await tickNow();
  for (let frame = 0; frame < 5; frame++) await nextFrame();
  assert.ok(paused > 10);
  assert.equal(await tickNow(), paused);
  assert.deepEqual(await textOf("#play"), ["Play"]);
});

inPage("a.html", "an event jumps to its tick", async () => {
  await click("#events li:last-child button");
  assert.deepEqual(await textOf("#events .now span"), [`${NAME} enters phase 1`]);
  assert.ok(Math.abs((await tickNow()) - 4 * 60) <= 1);
});

inPage("a.html", "names stay text in the page", async () => {
  assert.deepEqual(await textOf("title, h1"), [NAME, NAME]);
  assert.ok((await textOf("#key li")).includes(NAME));
  assert.equal((await textOf("script")).length, 2);
});

inPage("still.html", "a recording of no ticks is one picture", () => assertDrawnAt(BOSS, [-400, 300]));

const [FLOOR, WALL, PIT, CRATE, DOOR, ZONE] = [0x20242d, 0x5b6372, 0x05060a, 0x8a6a42, 0xc2418c, 0x9b7be0];
const channels = (ink) => [16, 8, 0].map((shift) => (ink >> shift) & 255);
const washed = (under, over, share) =>
  channels(under).reduce((ink, part, index) => (ink << 8) | Math.round(part + (channels(over)[index] - part) * share), 0);

// Compares the colour at a character of a level's rows, a little off its middle. The level fills 96% of the view.
async function assertCell(rows, [column, row], ink) {
  const found = await tab.run(
    (x, y, across, down) => {
      const canvas = document.getElementById("view");
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      const side = 0.96 * Math.min(canvas.width / across, canvas.height / down);
      const at = [canvas.width / 2 + (x - across / 2) * side, canvas.height / 2 + (y - down / 2) * side];
      return [...copy.getImageData(...at, 1, 1).data];
    },
    column + 0.4, row + 0.4, rows[0].length, rows.length,
  );
  assert.ok(channels(ink).every((part, index) => Math.abs(part - found[index]) <= 2), `${found} is not ${channels(ink)}`);
}

inPage("levels.html", "tiles, doors and levels are as they were, whichever way it seeks", async () => {
  for (const tick of [30, 400, 240, 30, 120, 400, 0]) {
    await scrubTo(tick);
    if (tick > 300) {
      for (const [cell, ink] of [[[65, 0], WALL], [[65, 1], FLOOR], [[1, 1], PIT], [[1, 0], FLOOR], [[67, 1], PLAYER]]) {
        await assertCell(attic, cell, ink);
      }
      continue;
    }
    await assertCell(cellar, [0, 0], WALL);
    await assertCell(cellar, [1, 1], PLAYER);
    await assertCell(cellar, [3, 1], washed(tick < 60 ? CRATE : PIT, ZONE, 0.08));
    await assertCell(cellar, [6, 1], tick > 0 && tick < 180 ? DOOR : washed(FLOOR, DOOR, 0.18));
    await assertCell(cellar, [1, 3], washed(FLOOR, BOSS, 0.35));
  }
});

inPage("levels.html", "a level's names stay text in the page", async () => {
  assert.ok((await textOf("#events span")).includes(`the door ${NAME} shuts`));
  assert.ok((await textOf("#key li")).includes(NAME));
  assert.equal((await textOf("script")).length, 2);
});

for (const [file, rows] of [["level.svg", cellar], ["attic.svg", attic]]) {
  inPage(file, `the tiles of ${file} lie as its rows are written`, async () => {
    const drawn = await tab.run((across, down) => {
      const { x, y, width, height } = document.querySelector(".ground").getBoundingClientRect();
      const letter = (column, row) => {
        const under = document.elementsFromPoint(x + ((column + 0.5) * width) / across, y + ((row + 0.5) * height) / down);
        return { wall: "#", pit: "o", breakable: "x" }[under.find((node) => node.tagName === "path")?.classList[0]] ?? ".";
      };
      return Array.from({ length: down }, (_, row) => Array.from({ length: across }, (__, column) => letter(column, row)).join(""));
    }, rows[0].length, rows.length);
    assert.deepEqual(drawn, rows.map((row) => row.replaceAll(/[^#ox]/g, ".")));
  });
}

for (const [file, tip] of [["preview.svg", NAME], ["level.svg", NAME], ["field.svg", NAME], ["balance.svg", `hero: ${NAME}`]]) {
  inPage(file, `names stay text in ${file}`, async () => {
    assert.deepEqual(await textOf("script, parsererror"), []);
    assert.ok((await textOf("title")).includes(tip));
    assert.match((await textOf(".title"))[0], /^<\/script><script>/);
  });
}
