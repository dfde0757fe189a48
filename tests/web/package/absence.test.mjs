// Nothing to pick, to find or to match, keys that are left out, and what the package keeps to itself.
import assert from "node:assert/strict";
import { test } from "node:test";

import * as stk from "stockade";

import { refused, scene } from "./support.mjs";

const { Status } = stk;
const at = (x, y) => ({ x, y });

test("a pick among none is undefined", () => {
  for (const random of [undefined, stk.mulberry32(1)])
    assert.deepEqual([stk.weightedIndex([], random), stk.weightedPick([], random)], [undefined, undefined]);
  assert.equal("NO_ENTRY" in stk, false);
});

test("the null id finds nothing, and a world with no actors has no first", () => {
  const { world } = scene();
  assert.deepEqual(
    [world.actors.get(0), world.terrain.get(0), world.actors.first()],
    [undefined, undefined, undefined],
  );
  assert.deepEqual([stk.isBossTerrain(world, 0), stk.damageBossPillar(world, 0, 1)], [false, false]);
  world.dispose();
  refused(Status.State, "disposed", () => world.actors.get(0));
});

test("a row that lacks an essential key is refused", () => {
  const { world, def, spawn } = scene();
  const [actor, kind] = [spawn("hero", 5, 6), def("Tile", "wall")];
  const hash = world.stateHash();
  const calls = [
    [(row) => world.actors.teleport(row), { actor }, { vector: at(1, 1) }],
    [(row) => world.actors.drive({ ...row, length: 1 }), { actor }, { vector: at(1, 1) }],
    [(row) => world.queries.cast(row), {}, { from: at(1, 1), to: at(2, 2) }],
    [(row) => world.paths.canReach([row]), {}, { from: at(1, 1), to: at(2, 2) }],
    [(row) => world.tiles.set(row), {}, { x: 1, y: 1, kind }],
  ];
  for (const [call, rest, essential] of calls) {
    for (const key of Object.keys(essential))
      refused(Status.Invalid, `.${key}: it must be given`, () => call({ ...rest, ...essential, [key]: undefined }));
  }
  refused(Status.Invalid, "archetype", () => world.actors.spawn({ hp: 1 }));
  refused(Status.Invalid, "id", () => world.actors.change({ hp: 1 }));
  assert.equal(world.stateHash(), hash);
});

test("a filter with no teams matches no projectile, and one without the key matches all", () => {
  const { world, def } = scene();
  const { combat } = world;
  combat.fire(
    [0, 1].map((team) => ({ weapon: def("Projectile", "bolt"), team, position: at(0, 0), direction: at(1, 0) })),
  );
  const table = combat.listProjectiles({});
  assert.equal(table.length, 2);
  assert.deepEqual(
    [combat.listProjectiles({ teams: [] }, table).length, combat.clearProjectiles({ teams: [] })],
    [0, 0],
  );
  assert.deepEqual([combat.clearProjectiles({ teams: [1] }), combat.clearProjectiles({ teams: undefined })], [1, 1]);
});

test("one point gives one tile", () => {
  const { world, def } = scene();
  world.tiles.set({ x: 0, y: 0, kind: def("Tile", "crate") });
  assert.deepEqual(world.tiles.at(at(1, 1)), world.tiles.at([at(1, 1)]).row(0));
  assert.equal(world.tiles.at(at(1, 1)).hp, 5);
});

test("a world, a replay and a table of pools say whether they are disposed, and list no handle", () => {
  const { world } = scene();
  world.startRecording();
  for (const each of [new stk.Replay(world.saveRecording()), new stk.PoolTable(), world]) {
    assert.ok(JSON.stringify(each).length < 200);
    assert.deepEqual([each.isDisposed, (each.dispose(), each.isDisposed)], [false, true]);
  }
});
