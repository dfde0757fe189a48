// Editing beside the game, and keeping the edits.
import assert from "node:assert/strict";
import { test } from "node:test";
import { example, field, file, tool, visit } from "./site.mjs";

const WITCH = example("witch.json");
const STRONGER = WITCH.replace('"hp": 100,', '"hp": 321,');

const options = ({ page }) => page.locator(".cm-completionLabel").allTextContents();

/** Puts a text in the editor, with the cursor where it has a bar. */
async function editAt(site, text) {
  await site.edit(text.replace("|", ""));
  for (const _ of text.split("|")[1]) await site.page.keyboard.press("ArrowLeft");
}

async function accept(site, typed, label) {
  await site.page.keyboard.type(typed);
  await site.page
    .locator(".cm-tooltip:not(.cm-tooltip-autocomplete-disabled) .cm-completionLabel")
    .getByText(label, { exact: true })
    .click();
}

test("an edit reaches the running game, and a mistake is marked while the last good version runs on", async (t) => {
  const site = await visit(t);
  const { page } = site;
  await site.choose("witch.json");
  await site.playTo(30);
  await site.edit(STRONGER);
  assert.deepEqual([await site.tick(), await site.text("health-text")], [30, "321 / 321"]);
  await site.scrub(10);
  assert.equal(await site.text("health-text"), "100 / 100");
  await site.playTo(20);
  assert.equal(await site.text("health-text"), "321 / 321");

  const broken = STRONGER.replace('"circle"', '"cirkle"');
  const line = broken.split("\n").findIndex((text) => text.includes("cirkle")) + 1;
  await site.edit(broken);
  assert.match(await site.text("verdict-text"), new RegExp(`^Line ${line}, .*did you mean "circle"`));
  await site.press("find-problem");
  assert.equal(await page.textContent(".cm-activeLine .cm-lintRange-error"), '"cirkle"');
  await site.press("restart");
  await site.playTo(15);
  assert.equal(await site.hash(), tool("run", file("stronger.json", STRONGER), "--ticks", 15).hash);

  await site.edit(STRONGER.replace('"half_size": 700', '"half_size": 500'));
  assert.equal(await site.tick(), 0, "a new room starts the game again");
  assert.equal(await page.locator(".cm-lintRange-error").count(), 0);
});

test("keys, words and names are completed and explained, among comments and trailing commas", async (t) => {
  const site = await visit(t);
  const { page } = site;
  const head = '// A note.\n{ "$schema": "https://example.invalid/s.json", "version": 1, /* so */\n';
  await editAt(site, `${head}"pickups": { "gem": {}, },\n"actors": { "rat": { "hp": 3,\n| }, }, }`);
  await accept(site, '"contact_d', "contact_damage");
  await page.keyboard.type("7");
  await page.keyboard.press("Escape");
  await page.keyboard.type(', "motion": "');
  await page.waitForSelector(".cm-completionLabel");
  assert.deepEqual(await options(site), ["body", "crowd", "host"]);
  await accept(site, "cr", "crowd");
  await accept(site, ', "drops": "g', "gem");
  assert.match(await site.content(), /\n"contact_damage": 7, "motion": "crowd", "drops": "gem" }, }, }$/);

  await page.locator(".cm-content").getByText('"hp"').hover();
  assert.equal(await page.textContent(".cm-meaning"), "Its health at the start, and the most that it can have.");
});

test("each example's edits survive a reload, and can be reverted and brought back", async (t) => {
  const site = await visit(t);
  const crypt = `// Mine.\n${example("crypt.json")}`;
  await site.choose("crypt.json");
  await site.edit(crypt);
  await site.choose("witch.json");
  await site.edit(STRONGER);
  await site.reload();
  assert.equal(await site.text("health-text"), "321 / 321");

  await site.press("revert");
  assert.deepEqual([await site.content(), await site.text("health-text")], [WITCH, "100 / 100"]);
  await site.page.press(".cm-content", "ControlOrMeta+Z");
  await site.until("health-text", "321 / 321");
  await site.choose("crypt.json");
  assert.equal(await site.content(), crypt);

  await site.open("crypt.json", field());
  await site.until("file-name", "crypt (2).json");
  await site.press("remove");
  assert.equal(await site.page.locator("option:text('(2)')").count(), 0);
  await site.choose("crypt.json");
  assert.equal(await site.content(), crypt, "a file of the same name leaves the edits alone");
});

test("full storage is told of until the edits are stored, and leaving asks first", async (t) => {
  const site = await visit(t);
  const { page } = site;
  await site.choose("witch.json");
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler${key++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await page.click(".cm-content");
  await site.edit(STRONGER);
  assert.ok(await page.isVisible("#unstored"));
  await site.choose("crypt.json");
  await site.choose("witch.json");
  assert.equal(await site.content(), STRONGER);
  const asking = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  assert.equal((await asking).type(), "beforeunload");
  site.complaints.pop();

  await page.evaluate(() => localStorage.clear());
  await site.edit(`${STRONGER}// More.`);
  assert.ok(await page.isHidden("#unstored"));
  await site.reload();
  await site.choose("witch.json");
  assert.equal(await site.content(), `${STRONGER}// More.`);
});

test("a file can be dropped on the editor, and a second tab's edits to it are followed", async (t) => {
  const site = await visit(t);
  const dataTransfer = await site.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.json"));
    return transfer;
  }, WITCH);
  await site.page.dispatchEvent(".cm-content", "drop", { dataTransfer });
  await site.until("health-text", "100 / 100");
  assert.ok(await site.page.isHidden("#edited"));

  const other = await site.page.context().newPage();
  await other.goto(site.page.url());
  await other.locator(".cm-line", { hasText: "witch" }).first().waitFor();
  await other.press(".cm-content", "ControlOrMeta+A");
  await other.keyboard.insertText(STRONGER);
  await site.until("health-text", "321 / 321");
});

test("a double click on Revert leaves the file, and the edits can be brought back", async (t) => {
  const site = await visit(t);
  await site.open("mine.json", WITCH);
  await site.edit(STRONGER);
  await site.page.dblclick("#revert");
  assert.equal(await site.text("file-name"), "mine.json");
  await site.page.press(".cm-content", "ControlOrMeta+Z");
  assert.equal(await site.content(), STRONGER);
});

test("the inspector leaves the hint clear, and a phone shows a mistake's message beside the first line", async (t) => {
  const site = await visit(t);
  const box = (id) => site.page.locator(`#${id}`).boundingBox();
  await site.press("pick");
  const [hint, inspector] = [await box("hint"), await box("inspector")];
  assert.ok(hint.x + hint.width <= inspector.x);

  await site.page.setViewportSize({ width: 375, height: 667 });
  await site.edit("oops");
  await site.page.evaluate(() => scrollBy(0, document.getElementById("editor").getBoundingClientRect().top - 400));
  const { y, height } = await box("verdict");
  assert.ok(y + height <= 668);
});

test("an edit of a template reaches its heirs, and only `extends` is offered templates", async (t) => {
  const site = await visit(t);
  const family = (hp) =>
    field({ actors: { base: { template: true, hp } } }, { hero: { extends: "base", hp: undefined } });
  await site.open("family.json", family(40));
  await site.playTo(5);
  await site.edit(family(70));
  assert.deepEqual([await site.tick(), await site.text("health-text")], [5, "70 / 70"]);

  const head =
    '{ "version": 1, "pickups": { "gem": {} }, "actors": { "base": { "template": true }, "bat": {}, "rat": {';
  const offered = async (body) => {
    await editAt(site, `${head} ${body} } } }`);
    await site.page.keyboard.type('"');
    await site.page.waitForSelector(".cm-completionLabel");
    return options(site);
  };
  assert.deepEqual(await offered('"extends": |'), ["base", "bat"]);
  assert.deepEqual(await offered('"extends": ["bat", | ]'), ["base", "bat"]);
  assert.deepEqual(await offered('"states": { "idle": {}, "doze": { "extends": | } }'), ["idle"]);
  assert.deepEqual(await offered('"drops": |'), ["bat", "gem", "rat"]);
  const keys = await offered('"hp": 1, |');
  assert.ok(keys.includes("extends") && keys.includes("template"), keys.join());
});
