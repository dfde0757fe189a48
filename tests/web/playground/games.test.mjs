// The attack and action buttons, and the three games that are played with them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { example, field, tool, visit } from "./site.mjs";

/** The hero counts his actions. He has no foe, so the autopilot never fires. */
const ARMED = field(
  {
    signals: ["action"],
    counters: ["acts", "unused"],
    projectiles: { shot: { lifetime: 0.1 } },
    emitters: {
      aura: { weapon: "shot", aim: "fixed" },
      sling: { weapon: "shot", aim: "fixed", manual: true, interval: 1 / 60, magazine: 900 },
      bow: { weapon: "shot", aim: "fixed", manual: true, interval: 1 / 60, magazine: 800 },
    },
  },
  {
    hero: {
      agility: 50,
      emitters: ["aura", "sling", "bow"],
      triggers: { signal: "action", do: { set: { acts: "acts + 1" } } },
    },
  },
);

const tallies = ({ page }) => page.locator("#tallies li").allTextContents();
const isOnAutopilot = async ({ page }) => (await page.getAttribute("#autopilot", "aria-pressed")) === "true";

async function armed(t, options) {
  const site = await visit(t, options);
  assert.equal(await site.open("armed.json", ARMED), "");
  await site.press("step");
  await site.page.focus("#stage");
  return site;
}

async function after(site, ticks) {
  for (let tick = 0; tick < ticks; tick++) await site.press("step");
  return tallies(site);
}

test("keys hold triggers and act, a tap counts once, and scrubbing and replays keep it all", async (t) => {
  const site = await armed(t);
  const { keyboard } = site.page;
  assert.deepEqual(await tallies(site), ["sling 900 / 900", "bow 800 / 800"]);
  await keyboard.press("j");
  assert.equal(await isOnAutopilot(site), false);
  await site.settle();
  assert.deepEqual(await after(site, 2), ["sling 899 / 900", "bow 800 / 800"]);
  await keyboard.down("k");
  await keyboard.down("l");
  assert.deepEqual(await after(site, 3), ["sling 899 / 900", "bow 797 / 800", "acts 1"]);
  const [held, hash] = [await site.tick(), await site.hash()];

  await keyboard.press("o");
  assert.deepEqual(await after(site, 2), ["sling 899 / 900", "bow 797 / 800", "acts 1"], "the autopilot lets go");
  const replay = await site.save("replay");
  assert.equal(tool("replay", replay).hash, await site.hash());
  await site.scrub(held);
  assert.equal(await site.hash(), hash);
  await site.open("armed.replay", readFileSync(replay));
  await site.scrub(held);
  assert.deepEqual([await site.hash(), (await tallies(site)).at(-1)], [hash, "acts 1"]);
});

test("a press that comes in a frame with no tick counts in the next", async (t) => {
  const site = await visit(t);
  await site.open("slow.json", ARMED.replace('"version": 1', '"version": 1, "world": { "tick_rate": 10 }'));
  await site.page.selectOption("#speed", "0.25");
  await site.page.focus("#stage");
  await site.press("pause");
  for (const count of [1, 2]) {
    await site.page.keyboard.press("l");
    await site.until("tallies", `acts ${count}`);
  }
});

test("Shift halves the stick", async (t) => {
  const site = await armed(t);
  await site.page.keyboard.down("Shift");
  await site.page.keyboard.down("KeyD");
  await site.press("pick");
  await site.playTo(60);
  assert.equal((await site.facts()).Velocity, "100, 0");
});

test("a gamepad attacks with X and the right trigger, and acts with A or the left", async (t) => {
  const site = await armed(t);
  const hold = async (...down) => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) }));
    await site.page.evaluate((pad) => void (navigator.getGamepads = () => [pad]), { axes: [0, 0], buttons });
    await site.settle();
    return after(site, 1);
  };
  const [A, X, LT, RT] = [0, 2, 6, 7];
  assert.deepEqual(await hold(X, A), ["sling 899 / 900", "bow 800 / 800", "acts 1"]);
  assert.deepEqual(await hold(RT, LT), ["sling 899 / 900", "bow 799 / 800", "acts 2"]);
});

test("a touch screen has a button for each thing that the player has", async (t) => {
  const site = await armed(t, { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });
  const { page } = site;
  const labels = () => page.locator("#thumbs button:visible").allTextContents();
  assert.deepEqual(await labels(), ["sling", "bow", "action"]);
  await page.tap("#action-button");
  const { x, y } = await page.locator("#second-button").boundingBox();
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 30, y: y + 30 }] });
  assert.deepEqual(await after(site, 2), ["sling 900 / 900", "bow 798 / 800", "acts 1"]);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.deepEqual(await after(site, 1), ["sling 900 / 900", "bow 798 / 800", "acts 1"]);

  await site.choose("danmaku.json");
  assert.deepEqual(await labels(), ["action"]);
  await site.choose("game.json");
  assert.deepEqual(await labels(), []);
});

test("a game that has no use for the buttons stays on the autopilot, with the tool's hash", async (t) => {
  const site = await visit(t);
  await site.choose("witch.json");
  await site.page.focus("#stage");
  for (const key of "jkl") await site.page.keyboard.press(key);
  await after(site, 2);
  assert.equal(await site.hash(), tool("run", "examples-c/content/witch.json", "--ticks", 2).hash);
});

test("the autopilot takes a player back with the range of its archetype", async (t) => {
  const site = await visit(t);
  const hero = { steering: { kind: "autopilot", range: 500 } };
  const text = field({ actors: { post: { speed: 0 } } }, { hero, groups: [{ spawn: "post", offset: [300, 0] }] });
  await site.open("wary.json", text);
  await site.press("autopilot");
  await site.press("step");
  await site.press("autopilot");
  await site.press("pick");
  await site.playTo(91);
  const { Position } = await site.facts();
  assert.ok(parseFloat(Position) < -50, `it backs away from a foe within its range, and is at ${Position}`);
});

for (const name of ["game.json", "dungeon.json", "danmaku.json"]) {
  const hasOffers = example(name).includes('"offers"');
  test(`${name} plays on the autopilot, and ${hasOffers ? "the tool agrees with its replay" : "reaches the tool's hash"}`, async (t) => {
    const site = await visit(t);
    await site.choose(name);
    await site.playTo(600);
    assert.equal(await site.text("notice-text"), "");
    if (hasOffers) await site.scrub(await site.page.getAttribute("#scrubber", "max"));
    const words = hasOffers
      ? ["replay", await site.save("replay")]
      : ["run", `examples-c/content/${name}`, "--ticks", 600];
    assert.equal(await site.hash(), tool(...words).hash);
  });
}

test("a panel fades while the player is under it", async (t) => {
  const site = await visit(t);
  const room = { kind: "sealed", half_size: 400, at_center: true };
  for (const [x, count] of [
    [0, 0],
    [-380, 1],
  ]) {
    const text = JSON.parse(field({}, { room }));
    text.encounters.main.groups = [{ spawn: "hero", offset: [x, x] }];
    await site.open(`corner${count}.json`, JSON.stringify(text));
    assert.equal(await site.page.locator("#player.faded").count(), count);
  }
});

test("the action is a roll in the dungeon, and a bomb in the bullet hell", async (t) => {
  const site = await visit(t);
  for (const [name, state] of [
    ["dungeon.json", "roll"],
    ["danmaku.json", "bomb"],
  ]) {
    await site.choose(name);
    await after(site, 2);
    await site.page.press("#stage", "l");
    await after(site, 2);
    await site.press("pick");
    assert.equal((await site.facts()).State, state);
  }
  assert.match(await site.text("tallies"), /bombs \d/);
});
