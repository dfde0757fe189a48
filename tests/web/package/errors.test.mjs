// Bad input, from a file or from a call.
import assert from "node:assert/strict";
import { test } from "node:test";

import * as stk from "stockade";

import { CONTENT, refused, scene } from "./support.mjs";

const { Status, World } = stk;

test("a fault in a file has the library's message, with its line and column", () => {
  const error = refused(Status.Data, 'did you mean "chase"?', () =>
    World.fromContent('{"version": 1,\n "actors": {"a": {"steering": "chace"}}}'),
  );
  assert.deepEqual(error.place, { line: 2, column: 31 });
  refused(Status.Data, "16777216", () => World.fromContent(new Uint8Array(2 ** 24 + 1).fill(32)));
});

test("a file reads the same as text, or as the bytes that editors save", () => {
  const spaced = JSON.stringify(JSON.parse(CONTENT), null, 1).replaceAll("\n", "\r\n");
  const forms = [
    CONTENT,
    `\ufeff${spaced}`,
    Buffer.from(`\ufeff${spaced}`, "utf16le"),
    Buffer.from(`junk${CONTENT}`).subarray(4),
  ];
  assert.equal(new Set(forms.map((form) => World.fromContent(form).world.stateHash())).size, 1);
});

test("a bad row is named, by the library or before it, and no row of its batch is applied", () => {
  const { world, def } = scene();
  const good = { archetype: def("Actor", "dummy") };
  const faults = [
    [{ radius: -1 }, "row 1: radius"],
    [{ hp: "9" }, 'rows[1].hp: expected a number, got "9"'],
    [{ max_hp: 9 }, "rows[1].max_hp: unknown key. The keys are id, user, hp, maxHp"],
    [{ team: 1.5 }, "rows[1].team: expected a whole number"],
    [{ user: 2 ** 53 }, "rows[1].user: expected a whole number"],
    [{ position: [1, 2] }, "rows[1].position: expected { x, y }, got a list"],
    [{ position: { x: 1 } }, "rows[1].position.y: expected a number, got undefined"],
    [{ steering: { teams: 1 } }, 'rows[1].steering.teams: expected a list of numbers, or "all", got 1'],
  ];
  for (const [fault, message] of faults) {
    assert.equal(refused(Status.Invalid, message, () => world.actors.spawn([good, { ...good, ...fault }])).row, 1);
  }
  assert.equal(world.info().actors, 0);
  refused(Status.Limit, "1000001 rows", () => world.actors.remove(new Float64Array(1_000_001)));
  refused(Status.Invalid, "has 0 rows, and the list before it has 1", () =>
    world.queries.inSight([{ x: 0, y: 0 }], []),
  );
  for (const name of ["dummy\0x", "\ud800"]) refused(Status.Invalid, "a name can't hold", () => def("Actor", name));
});

test("a row may be an instance of the game's own class", () => {
  const { world, def } = scene();
  class Spawn {
    archetype = def("Actor", "dummy");
    get hp() {
      return 3;
    }
    describe() {}
  }
  assert.equal(world.actors.get(world.actors.spawn(new Spawn())).hp, 3);
});

test("no junk in any argument of any method gives another error, changes anything or stops the library", () => {
  const { world, def, spawn } = scene();
  const hero = spawn("hero");
  const junk = [
    undefined,
    null,
    NaN,
    -1,
    0,
    1,
    2 ** 32,
    1e300,
    "",
    "x",
    true,
    [],
    [null],
    [[]],
    {},
    { x: 1, y: 1 },
    { length: 2 },
    { length: 2 ** 40 },
    5n,
    Symbol("s"),
    () => 1,
    world,
    hero,
    def("Actor", "hero"),
  ];
  const parts = [world, ...Object.values(world)];
  const [random, save] = [stk.mulberry32(1), world.save()];
  let refusals = 0;
  for (const part of parts) {
    const calls = Object.getPrototypeOf(part === world ? World.prototype : part);
    for (const method of Object.getOwnPropertyNames(calls).filter((name) => name !== "constructor")) {
      for (let round = 0; round < 60; round++) {
        const [given, hash] = [
          Array.from({ length: 5 }, () => junk[random.int(0, junk.length - 1)]),
          world.stateHash(),
        ];
        try {
          part[method](...given.slice(0, random.int(part[method].length, 5)));
          world.restore(save);
        } catch (thrown) {
          assert.ok(
            thrown instanceof stk.StockadeError && thrown.status !== Status.Poisoned,
            `${method}: ${thrown.stack}`,
          );
          assert.equal(world.stateHash(), hash, method);
          refusals++;
        }
      }
    }
  }
  assert.ok(refusals > 5000);
});
