// Playing, with each device, and moving in time.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { field, file, tool, visit } from "./site.mjs";

/** Two gems drop at the hero's feet at once, and each is worth a level. */
const OFFERS = field(
  {
    actors: { prey: { hp: 1, drops: "gem" } },
    emitters: { zap: { weapon: "zap", aim: "fixed" } },
    areas: { zap: { damage: 5 } },
    pickups: { gem: { experience: true } },
    curves: {
      xp_for_level: [
        [1, 1],
        [9, 1],
      ],
    },
    modifiers: { boots: { ranks: 5, stats: { move_speed: "+50%" } }, mail: { ranks: 5, stats: { max_hp: "+100%" } } },
    offers: { up: { upgrades: { boots: 1, mail: 1 } } },
  },
  {
    hero: { emitters: ["zap"], offer: "up", magnet_radius: 300 },
    groups: [{ spawn: "prey", count: 2, offset: [40, 0] }],
  },
);

async function untilVelocity({ page }, x, y) {
  const isNear = ([wantedX, wantedY]) => {
    const [, nowX, nowY] = /Velocity(\S+), (-?[\d.]+)/.exec(document.getElementById("facts").textContent) ?? [];
    return Math.hypot(nowX - wantedX, nowY - wantedY) < 1;
  };
  await page.waitForFunction(isNear, [x, y]);
}

async function playField(site, name, text) {
  await site.open(name, text);
  await site.press("pick");
  await site.press("pause");
}

async function untilOffer(site) {
  await site.open("offers.json", OFFERS);
  await site.press("autopilot");
  await site.page.focus("#stage");
  await site.press("pause");
  await site.page.waitForSelector("#cards button");
  return site.page.locator("#cards b").allTextContents();
}

test("it opens on 5000 enemies and the autopilot, and every example plays", async (t) => {
  const site = await visit(t, { reducedMotion: "no-preference" });
  await site.untilTick(2);
  await site.press("pause");
  await site.scrub(1);
  assert.equal(await site.text("enemies"), "5,000");
  assert.equal(await site.page.getAttribute("#autopilot", "aria-pressed"), "true");
  assert.ok(Number(await site.text("tick-ms")) > 0);

  for (const name of readdirSync("examples-c/content").filter((each) => each.endsWith(".json"))) {
    await site.choose(name);
    await site.press("step");
    assert.equal(await site.hash(), tool("run", `examples-c/content/${name}`, "--ticks", 1).hash, name);
  }
});

test("keys take over from the autopilot, and up is up in any level", async (t) => {
  const site = await visit(t);
  await playField(site, "plain.json", field({}, { hero: { agility: 50 } }));
  await site.page.keyboard.down("d");
  await untilVelocity(site, 200, 0);
  assert.equal(await site.page.getAttribute("#autopilot", "aria-pressed"), "false");
  await site.page.keyboard.down("ArrowUp");
  await untilVelocity(site, 200 * Math.SQRT1_2, -200 * Math.SQRT1_2);
  await site.page.keyboard.up("d");

  const levels = { hill: { y_up: true, rows: ["."] } };
  await site.open("upwards.json", field({ levels }, { level: "hill", hero: { agility: 50 } }));
  await site.page.keyboard.up("ArrowUp");
  await site.press("restart");
  await site.press("pick");
  await site.page.keyboard.down("w");
  await untilVelocity(site, 0, 200);
  await site.page.keyboard.up("w");
  await site.page.keyboard.press("o");
  await site.until("facts", "Steeringautopilot");
});

test("an offer holds the game until a key or a click chooses, and the autopilot chooses for itself", async (t) => {
  const site = await visit(t);
  const names = await untilOffer(site);
  assert.deepEqual(names.toSorted(), ["boots", "mail"]);
  assert.match(await site.text("cards"), /move speed 200 → 300/);
  const tick = await site.tick();
  await site.press("step");
  assert.equal(await site.tick(), tick);

  await site.page.keyboard.press(String(names.indexOf("mail") + 1));
  await site.until("health-text", "200 / 200");
  await site.press("pause");
  await site.page.click("#cards button:has-text('boots')");
  await site.until("build", /^(?=.*mail 1)(?=.*boots 1)/);
  await site.untilTick(tick + 10);

  await site.press("autopilot");
  await site.press("restart");
  await site.until("build", / 2$| 1 · /);
  assert.ok(await site.page.isHidden("#offer"));
});

test("a gamepad steers, chooses, pauses and rewinds", async (t) => {
  const site = await visit(t);
  const { page } = site;
  const hold = (axes, ...down) =>
    page.evaluate(
      async (pad) => {
        navigator.getGamepads = () => [null, pad];
        await new Promise(requestAnimationFrame);
      },
      { axes, buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) })) },
    );
  const [A, LB, RB, START, RIGHT] = [0, 4, 5, 9, 15];
  const names = await untilOffer(site);
  await hold([0, 0], RIGHT);
  await hold([0, 0], A);
  await site.until("build", `${names[1]} 1`);

  await site.open("plain.json", field({}, { hero: { agility: 50 } }));
  await hold([0, 0.5], RB);
  await untilVelocity(site, 0, 100);
  await hold([0.1, 0.1]);
  await untilVelocity(site, 0, 0);
  await hold([0, 0], START);
  await site.until("hint", "Paused");
  await hold([0, 0], LB);
  await site.until("tick", /^0$/);
});

test("a phone shows it all without sideways scrolling, and a finger steers and picks", async (t) => {
  const site = await visit(t, { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });
  const { page } = site;
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  for (const control of await page.locator("header :is(button, select):visible, #game button:visible").all()) {
    const { x, y, width, height } = await control.boundingBox();
    assert.ok(width >= 40 && height >= 40 && x + width <= 360 && y + height <= 700, await control.ariaSnapshot());
  }

  await site.open("plain.json", field({}, { hero: { agility: 50 } }));
  const { x, y } = await site.middle();
  await page.touchscreen.tap(x, y);
  assert.equal((await site.facts()).name, "hero");
  await site.press("pause");
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y: y - 60 });
  await touch("touchMove", { x: x - 90, y: y - 60 });
  await untilVelocity(site, -200, 0);
  await touch("touchEnd");
  await untilVelocity(site, 0, 0);
});

test("stepping and scrubbing reach the tool's hashes, and playing on from the past records the new game", async (t) => {
  const site = await visit(t);
  const hashAt = (tick) => tool("run", "examples-c/content/witch.json", "--ticks", tick).hash;
  await site.choose("witch.json");
  await site.playTo(130);
  assert.equal(await site.hash(), hashAt(130));
  await site.scrub(60);
  await site.press("back");
  assert.equal(await site.hash(), hashAt(59));
  await site.press("step");
  assert.equal(await site.hash(), hashAt(60));
  await site.scrub(125);
  assert.equal(await site.hash(), hashAt(125));

  await site.scrub(70);
  await site.page.focus("#stage");
  await site.page.keyboard.down("a");
  await site.playTo(100);
  await site.page.keyboard.up("a");
  const steered = await site.hash();
  assert.notEqual(steered, hashAt(100));
  await site.scrub(await site.page.getAttribute("#scrubber", "max"));
  const replay = await site.save("replay");
  const { first_tick, tick, hash } = tool("replay", replay);
  assert.deepEqual([first_tick, tick, hash], [0, await site.tick(), await site.hash()]);
  await site.open("steered.replay", readFileSync(replay));
  await site.scrub(100);
  assert.equal(await site.hash(), steered);
});

test("a fight ends where the tool ends it, and can be played again", async (t) => {
  const site = await visit(t);
  const short = field({}, { seconds: 0.25 });
  await playField(site, "short.json", short);
  await site.until("outcome", "Victory");
  await site.press("pause");
  assert.equal(await site.hash(), tool("run", file("short.json")).hash);
  await site.press("again");
  assert.equal(await site.tick(), 0);
  assert.ok(await site.page.isHidden("#ending"));
});

test("the keyboard alone reaches every control, leaves the editor, and reads actors", async (t) => {
  const site = await visit(t);
  const { page } = site;
  const groups = [
    { spawn: "far", offset: [0, 200] },
    { spawn: "near", offset: [100, 0] },
  ];
  await site.open("three.json", field({ actors: { near: { hp: 7, states: { lurk: {} } }, far: {} } }, { groups }));

  const stops = [];
  for (let stop = 0; stop < 19; stop++) {
    await page.keyboard.press("Tab");
    stops.push(/"(.*?)"/.exec(await page.locator(":focus").ariaSnapshot())?.[1]);
    const hasRing = await page.evaluate(() => {
      const focused = document.activeElement.closest(".cm-editor") ?? document.activeElement;
      return (
        getComputedStyle(focused).outlineStyle === "solid" ||
        getComputedStyle(focused, "::after").borderStyle === "solid"
      );
    });
    assert.ok(hasRing, stops.at(-1));
    if (stops.at(-1) === "Content editor") break;
  }
  const order =
    "Content file, Open, Save, Help, Stage, Play, Step back, Step forward, Tick, Speed, Restart, Autopilot, Paths, " +
    "Inspect, Zoom out, Zoom in, Remove, Content editor";
  assert.equal(stops.join(", "), order);
  await page.keyboard.press("Tab");
  assert.equal(await page.locator(".cm-content:focus").count(), 0);
  assert.ok(await page.isHidden("#edited"));

  await page.focus("#stage");
  for (const key of ["]", "]", "]", "[", "."]) await page.keyboard.press(key);
  const { name, Health, State, Position } = await site.facts();
  assert.deepEqual([name, Health, State, Position, await site.tick()], ["near", "7 of 7", "lurk", "100, 0", 1]);
  assert.match(await site.text("spoken"), /^near\. Health 7 of 7/);
  await page.keyboard.press("Escape");
  await page.waitForSelector("#inspector", { state: "hidden" });
});

test("the keys steer after an example is chosen with the mouse, and stay with a list that they were using", async (t) => {
  const site = await visit(t);
  const { page } = site;
  await page.focus("#documents");
  await page.dispatchEvent("#documents", "pointerdown");
  await site.choose("crypt.json");
  await page.keyboard.press("w");
  assert.equal(await site.text("file-name"), "crypt.json");

  await page.press("#speed", "ArrowDown");
  assert.equal(await page.evaluate(() => document.activeElement.id), "speed");
});
