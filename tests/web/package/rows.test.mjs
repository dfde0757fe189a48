// Rows, events and ids, and what becomes of them when the memory grows or the library traps.
import assert from "node:assert/strict";
import { test } from "node:test";
import { getHeapSpaceStatistics } from "node:v8";

import { DefKind, EventKind, EventRows, LayerFlags, RenderRows, Status, World, init, isReady, lerp } from "stockade";

import { library, refused, scene } from "./support.mjs";

function horde(count) {
  const { world, def } = scene();
  const archetype = def("Actor", "dummy");
  const rows = Array.from({ length: count }, (_, i) => ({
    archetype,
    position: { x: 30 * (i % 1000), y: -i },
    user: 2 ** 40 + i,
  }));
  return { world, ids: world.actors.spawn(rows) };
}

test("each column is a typed array as long as the rows, and agrees with their objects", () => {
  const { world, ids } = horde(3);
  const rows = world.render();
  assert.deepEqual(rows.positionX, Float32Array.of(0, 30, 60));
  assert.deepEqual(rows.id, Float64Array.from(ids));
  assert.deepEqual(rows.user, Float64Array.of(2 ** 40, 2 ** 40 + 1, 2 ** 40 + 2));
  assert.deepEqual(rows.layer, new Uint32Array(3).fill(LayerFlags.Actors));
  assert.deepEqual(
    [...rows].map((row) => row.position.y),
    [...rows.positionY],
  );
  assert.throws(() => rows.row(3), RangeError);
  world.actors.remove(ids.slice(1));
  assert.deepEqual(world.render().id, Float64Array.of(ids[0]));
});

test("a batch of columns is the same as its rows would be, and a fault in one is named", () => {
  const [x, hp] = [Float32Array.of(1, 2, 3, 4, 5, 99), Float64Array.of(5, 6, 7, 8, 9)];
  const [first, second] = [scene(), scene()];
  const [archetype, steering] = [first.def("Actor", "dummy"), { teams: [0, 2] }];
  const columns = { length: 5, archetype, steering, hp, position: { x, y: -1 } };
  const ids = first.world.actors.spawn(columns);
  second.world.actors.spawn(
    [...hp].map((each, i) => ({ archetype, steering, hp: each, position: { x: x[i], y: -1 } })),
  );
  assert.deepEqual([first.world.stateHash(), first.world.actors.get(ids[4]).hp], [second.world.stateHash(), 9]);
  const { actors } = first.world;
  actors.teleport({ length: 5, actor: Float64Array.from(ids), vector: { x: 0, y: x } });
  assert.deepEqual([actors.getMany(ids).positionY, actors.spawn({ ...columns, length: 0 })], [x.slice(0, 5), []]);
  refused(Status.Invalid, "rows.hp: has 5 numbers, and length is 6", () => actors.spawn({ ...columns, length: 6 }));
  const teams = { ...columns, length: 2, team: Int32Array.of(1, -1) };
  assert.equal(refused(Status.Invalid, "rows.team[1]: expected a whole number", () => actors.spawn(teams)).row, 1);
  refused(Status.Invalid, "rows.hq: unknown key", () => actors.spawn({ ...columns, hq: hp }));
  assert.equal(first.world.info().actors, 5);
});

test("a table of one's own is left alone by the world's, and one of other rows is refused before a poll takes anything", () => {
  const { world, ids } = horde(2);
  const kept = world.render(1, LayerFlags.All, null, new RenderRows());
  world.actors.damage({ target: ids[0], amount: 1 });
  world.render(1, LayerFlags.Pickups);
  assert.equal(kept.length, 2);
  refused(Status.Invalid, "a table of this call's rows", () => world.poll(kept));
  assert.ok(world.poll(new EventRows()).kind.includes(EventKind.Hit));
});

test("an id survives a map, JSON and a slot that has been used a great many times", () => {
  const { world, spawn } = scene();
  const seen = new Set(Array.from({ length: 3000 }, () => [spawn("dummy")].find((id) => world.actors.remove(id))));
  const last = spawn("dummy", 7);
  assert.deepEqual([seen.size, seen.has(last), seen.has(0), seen.has(NaN)], [3000, false, false, false]);
  assert.equal(world.actors.get(JSON.parse(JSON.stringify(last))).position.x, 7);
  assert.equal(world.actors.get([...seen][0]), undefined);
  refused(Status.Invalid, "the id of an actor", () => world.actors.get(5));
});

test("a tile's event has its cell, and no object, and any other has no cell", () => {
  const { world, def, spawn } = scene();
  const shot = world.combat.fire({
    weapon: def("Projectile", "bolt"),
    team: 0,
    position: { x: 0, y: 0 },
    direction: { x: 1, y: 0 },
  });
  spawn("dummy", 5);
  world.step();
  world.tiles.set({ x: -3, y: -1, kind: def("Tile", "crate") });
  world.tiles.damage(-3, -1, 5);
  const events = world.poll();
  for (const [kind, expected] of [
    [EventKind.TileHit, [-3, -1, 0]],
    [EventKind.TileBroken, [-3, -1, 0]],
    [EventKind.Hit, [0, 0, shot]],
  ]) {
    const row = events.kind.indexOf(kind);
    const { cellX, cellY, object } = events.row(row);
    assert.deepEqual([cellX, cellY, object], expected);
    assert.deepEqual([events.cellX[row], events.cellY[row], events.object[row]], expected);
  }
});

test("columns and saves outlive a growth of the memory, before or after they are read", () => {
  const { world } = horde(100);
  const [rows, save, before] = [world.render(), world.save(), library.exports.memory.buffer];
  const { positionX } = rows;
  horde(100_000).world.dispose();
  assert.equal(before.byteLength, 0);
  assert.deepEqual([positionX[99], rows.positionY[99]], [2970, -99]);
  world.restore(save);
});

test("a frame makes no more garbage for 5000 rows and events than for 50", () => {
  const used = () => getHeapSpaceStatistics().find((space) => space.space_name === "new_space").space_used_size;
  function bytesOfFrame(count) {
    const { world, ids } = horde(count);
    const hits = ids.map((target) => ({ target, amount: 1e-3 }));
    const samples = Array.from({ length: 300 }, () => {
      world.actors.damage(hits);
      const start = used();
      world.advance(1 / 60);
      const [{ id, positionX, user }, { target, amount, tick }] = [world.render(), world.poll()];
      const grown = used() - start;
      assert.ok([id, positionX, user, target, amount, tick].every((column) => column.length >= count));
      return grown;
    });
    // The least that was not cut short by a collection.
    return Math.min(...samples.filter((bytes) => bytes > 0));
  }
  const [few, many] = [bytesOfFrame(50), bytesOfFrame(5000)];
  assert.ok(many - few < 5000, `${few} bytes, and then ${many}`);
});

test("worlds that are disposed or forgotten give their memory back", async () => {
  const size = () => library.exports.memory.buffer.byteLength;
  const before = size();
  for (let round = 0; round < 150; round++) horde(2000).world[Symbol.dispose]();
  assert.ok(size() - before < 2 ** 22);

  await (async () => void new World())();
  library.succeeded.delete("stk_world_destroy");
  while (!library.succeeded.has("stk_world_destroy")) {
    globalThis.gc();
    await new Promise(setImmediate);
  }
});

test("a getter may call the library, or dispose the world, in the middle of a call", () => {
  const { world, def } = scene();
  const archetype = def("Actor", "dummy");
  const meddling = (meddle) => [
    { archetype, position: { x: 1, y: 2 } },
    {
      archetype,
      get hp() {
        return (meddle(), 3);
      },
    },
  ];
  const ids = world.actors.spawn(meddling(() => horde(100_000).world.dispose()));
  assert.deepEqual([world.actors.get(ids[0]).position, world.actors.get(ids[1]).hp], [{ x: 1, y: 2 }, 3]);
  refused(Status.State, "disposed", () => world.actors.spawn(meddling(() => world.dispose())));
});

test("after a trap every call says so, and init brings back a library that takes a save", async () => {
  const { world, ids } = horde(3);
  const [save, hash, { stk_world_hash: real }] = [world.save(), world.stateHash(), library.exports];
  library.exports.stk_world_hash = (pointer, _, error) => real(pointer, 2 ** 32 - 16, error);
  assert.ok(
    refused(Status.Poisoned, "Call init() again", () => world.stateHash()).cause instanceof WebAssembly.RuntimeError,
  );
  for (const call of [() => world.step(), () => new World(), () => lerp(0, 1, 0.5)])
    refused(Status.Poisoned, "init()", call);
  assert.equal(isReady(), false);

  await init();
  const again = new World();
  again.restore(save);
  assert.deepEqual([again.stateHash(), again.defs.nameOf(again.actors.get(ids[0]).archetype)], [hash, "dummy"]);
  refused(Status.Poisoned, "init()", () => world.defs.list(DefKind.Actor));
  world.dispose();
});

test("columns may be the getters of a class", () => {
  const { world, ids } = horde(2);
  class Wounds {
    length = 2;
    id = Float64Array.from(ids);
    get hp() {
      return Float32Array.of(3, 4);
    }
  }
  world.actors.change(new Wounds());
  assert.deepEqual(world.actors.getMany(ids).hp, Float64Array.of(3, 4));
  refused(Status.Invalid, "expected a list", () => world.actors.change(world.actors.getMany(ids)));
});

test("a vector whose class gives it a length is one row", () => {
  class Point {
    constructor(x, y) {
      Object.assign(this, { x, y });
    }
    get length() {
      return Math.hypot(this.x, this.y);
    }
  }
  const { world } = scene();
  assert.equal(world.queries.inSight(new Point(0, 0), new Point(3, 4)), true);
  assert.deepEqual(world.paths.nearestFree(new Point(3, 4), 1), { x: 3, y: 4 });
});

test("an unlimited count is Infinity in a column too", () => {
  const { world, def } = scene();
  const shot = { weapon: def("Projectile", "bolt"), team: 0, position: { x: 0, y: 0 }, direction: { x: 1, y: 0 } };
  world.combat.fire([2, Infinity].map((pierce) => ({ ...shot, pierce })));
  assert.deepEqual([...world.combat.listProjectiles().pierce], [2, Infinity]);
});

test("a column may be a plain array, whose every value is checked, and a set of teams is no column", () => {
  const { world, ids } = horde(2);
  const { actors } = world;
  actors.change({ length: 2, id: actors.list(), position: { x: [7, 8], y: 0 }, steering: { teams: [3, 4] } });
  assert.deepEqual([actors.getMany(ids).positionX, actors.get(ids[1]).steering.teams], [Float32Array.of(7, 8), [3, 4]]);
  const change = (speed) => () => actors.change({ length: 2, id: ids, speed });
  refused(Status.Invalid, 'rows.speed[1]: expected a number, got "2"', change([1, "2"]));
  refused(Status.Invalid, "rows.speed[0]: expected a number, got undefined", change([undefined, 2]));
  refused(Status.Invalid, "rows.speed: has 0 numbers, and length is 2", change([]));
});

test("ids are refused in a typed array that has lost them", () => {
  const { world, ids } = horde(2);
  const lost = Float32Array.from(ids);
  refused(Status.Invalid, "rows.id: only a Float64Array", () => world.actors.change({ length: 2, id: lost, hp: 1 }));
  refused(Status.Invalid, "ids: only a Float64Array", () => world.actors.remove(lost));
});
