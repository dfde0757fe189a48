// The installed package in Node, and bundled by Vite in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import { build } from "vite";

import { launch, open, serve } from "../browser.mjs";

const site = join(process.env.OUTSIDE, "game/site");
const content = readFileSync("examples-c/content/keep.json", "utf8");
const inC = execFileSync("build/examples/keep", { encoding: "utf8" }).trimEnd().split("\n").at(-1);
const bundle = (options) => build({ configFile: false, logLevel: "error", root: site, base: "./", build: options });

cpSync(join(import.meta.dirname, "site"), site, { recursive: true });
await bundle({});
const [server, browser] = [await serve(join(site, "dist")), await launch()];
after(() => Promise.all([browser.close(), server.close()]));

function inNode(code) {
  const options = { cwd: site, input: content, encoding: "utf8" };
  return execFileSync(process.execPath, ["--input-type=module", "--eval", code], options).trim();
}

for (const entry of ["stockade", "stockade/inline"]) {
  test(`${entry} reaches C's hash in Node`, () => {
    const imports = `import * as it from "${entry}"; import { play } from "./keep.js"; import fs from "node:fs";`;
    assert.match(inC, /outcome won$/);
    assert.equal(
      inNode(`${imports} await Promise.all([it.init(), it.init()]); console.log(play(it, fs.readFileSync(0)))`),
      inC,
    );
  });
}

test("unseeded draws differ from run to run, and a call before init says what is missing", () => {
  const draw = () => inNode('import { init, rand } from "stockade"; await init(); console.log(rand())');
  assert.notEqual(draw(), draw());
  assert.match(
    inNode('import { World } from "stockade"; try { new World() } catch (e) { console.log(e.message) }'),
    /await init\(\) first/,
  );
});

for (const way of ["default", "url", "bytes", "inline", "worker"]) {
  test(`it reaches C's hash in Chromium: ${way}`, async () => {
    const { page, complaints } = await open(browser, server.url);
    const modules = [];
    page.context().on("request", (request) => request.url().endsWith(".wasm") && modules.push(request.url()));
    assert.equal(await page.evaluate(([name, file]) => globalThis.ways[name](file), [way, content]), inC);
    assert.deepEqual([complaints, modules.length], [[], way === "inline" ? 0 : 1]);
  });
}

test("a module that is missing, a web page, damaged or another's is named, and init can be tried again", async () => {
  const { page } = await open(browser, server.url);
  const messages = await page.evaluate(async () => {
    const { init, isReady } = globalThis.stockade;
    const said = [];
    for (const source of [
      "absent.wasm",
      "index.html",
      42,
      new Uint8Array(9),
      Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0),
      undefined,
    ]) {
      said.push(await init(source).then(() => String(isReady()), String));
    }
    return said;
  });
  const expected = [
    /absent.wasm gave the status 404/,
    /index.html is a web page/,
    /expected a URL, a response, bytes or a module, got 42/,
    /did not load: .*magic/,
    /has ABI version none/,
    /^true$/,
  ];
  expected.forEach((pattern, index) => assert.match(messages[index], pattern));
});

for (const entry of ["stockade", "stockade/inline"]) {
  test(`all of ${entry} is at most 1 MB gzipped in a game's bundle`, async (t) => {
    writeFileSync(join(site, "all.js"), `import * as all from "${entry}"; globalThis.all = all;`);
    const { output } = await bundle({ write: false, rollupOptions: { input: join(site, "all.js") } });
    const bytes = output.reduce((sum, file) => sum + gzipSync(file.code ?? file.source, { level: 9 }).length, 0);
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes > 500_000 && bytes <= 1_000_000, `${bytes} bytes`);
  });
}
