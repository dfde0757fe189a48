// The programs of docs/web.md, checked against the packed types and run.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

const folder = join(process.env.OUTSIDE, "game/docs");
const page = readFileSync("docs/web.md", "utf8");
const programs = [...page.matchAll(/```ts\n([^`]*(?:`[^`]+`[^`]*)*)```\n\n```text\n(.*?)```/gs)];
mkdirSync(folder);

function compile(files, ...options) {
  Object.entries(files).forEach(([name, code]) => writeFileSync(join(folder, name), code));
  const flags = ["--strict", "--target", "es2022", "--lib", "es2022,dom", ...options];
  return spawnSync("tsc", [...flags, ...Object.keys(files)], { cwd: folder, encoding: "utf8" }).stdout;
}

test("each program has the right types, and prints what the page says", () => {
  assert.equal(programs.length, page.split("```ts").length - 1);
  assert.equal(
    compile(Object.fromEntries(programs.map(([, code], index) => [`${index}.ts`, code])), "--module", "nodenext"),
    "",
  );
  for (const [index, [, , output]] of programs.entries()) {
    assert.equal(execFileSync(process.execPath, [join(folder, `${index}.js`)], { encoding: "utf8" }), output);
  }
});

test("the types refuse a wrong key, another kind of id and a missing field, under a bundler too", () => {
  const lines = [
    'import { World } from "stockade/inline"; const world = new World();',
    "world.defs.defineActor('a', { max_hp: 1 });",
    "world.terrain.get(world.actors.first()!);",
    "world.actors.damage({ amount: 1 });",
    "world.actors.change([{ id: 0, hp: '3' }]);",
    "world.actors.spawn([{ max_hp: 1 }]);",
    "world.actors.change(world.actors.getMany([]));",
    "world.actors.change({ length: 2, id: new Float64Array(2), hp: 1 });",
    "class Point { x = 0; y = 0; get length() { return 0; } }",
    "const isSeen: boolean = world.queries.inSight(new Point(), new Point());",
    "using other = new World();",
  ];
  const said = compile({ "wrong.ts": lines.join("\n") }, "--module", "preserve", "--noEmit");
  assert.deepEqual(
    [...said.matchAll(/^(\S+)\((\d+),/gm)].map(([, file, line]) => `${file}:${line}`),
    [2, 3, 4, 5, 6, 7].map((line) => `wrong.ts:${line}`),
  );
});

test("the types leave room for later kinds and limits, and refuse what would silently do the wrong thing", () => {
  const right = [
    'import * as stk from "stockade"; const world = new stk.World(); const actor = world.actors.first()!;',
    "const kind: stk.EventKind = world.poll().kind[0], status: stk.Status = 99;",
    "let [most, layers, version] = [stk.Limits.MaxRows, stk.LayerFlags.All, stk.ABI_VERSION]; most = layers = version = 1;",
    "world.actors.teleport({ length: 1, actor: world.actors.list(), vector: { x: [1], y: new Float32Array(1) } });",
    "const tile: stk.Tile = world.tiles.at({ x: 0, y: 0 });",
    "world.actors.change({ ...world.actors.get(actor)!, hp: 1 });",
    'stk.init(new WebAssembly.Module(new Uint8Array())); stk.init(fetch("")); stk.init(new Uint8Array());',
  ];
  const wrong = [
    "world.defs.list(stk.EventKind.Hit);",
    "stk.weightedPick([{ weight: 1 }]).weight;",
    "world.actors.first().toFixed();",
    "world.actors.teleport({ actor });",
    "world.queries.cast({ to: { x: 0, y: 0 } });",
    "world.paths.canReach({ from: { x: 0, y: 0 } });",
    "world.tiles.set({ x: 0, y: 0 });",
    "world.actors.spawn({ archetype: 1, id: actor });",
    "world.actors.change({ hp: 1 });",
    "world.actors.change({ length: 1, id: new Float32Array(1) });",
    "world.actors.remove(new Float32Array(1));",
    "stk.init(42);",
    ...["WorldCalls", "ReplayCalls", "PoolCalls", "StageTime", "Damage"].map((name) => `let a${name}: stk.${name};`),
  ];
  const code = [...right, ...wrong.map((line) => `// @ts-expect-error\n${line}`)].join("\n");
  assert.equal(compile({ "frozen.ts": code }, "--module", "nodenext", "--noEmit"), "");
});

test("the comments that an editor shows have TypeScript's names, results and ids", () => {
  const dist = join(process.env.OUTSIDE, "game/node_modules/stockade/dist/generated");
  for (const name of ["constants", "functions", "methods", "tables", "types"]) {
    const text = readFileSync(join(dist, `${name}.d.ts`), "utf8").replace(/\n *\* /g, " ");
    assert.equal(/.*(stk_|\bNUL\b|null id|or null|` gets|(Writes|Gives|\*) 1 (if|for)).*/i.exec(text)?.[0], undefined);
  }
});
