// Makes every call of the library through the package, and ends by checking that none was left out.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import * as stk from "stockade";

import { api, library, near, refused, scene } from "./support.mjs";

const { ActorFlags, DefKind, EventKind, ShapeKind, Status, TerrainKind, World } = stk;
const at = (x, y) => ({ x, y });
const steps = (world, count) => Array.from({ length: count }, () => world.step());

after(() => {
  const withoutCounterpart = ["world_set_profiling", "world_profile", "health_scan", "swap_remove"];
  const missed = api.functions.map((it) => it.name).filter((name) => !library.succeeded.has(name));
  assert.deepEqual(missed.sort(), withoutCounterpart.map((name) => `stk_${name}`).sort());
  assert.deepEqual(
    Object.keys(library.exports)
      .filter((name) => name.startsWith("stk_"))
      .sort(),
    api.functions.map((it) => it.name).sort(),
  );
});

test("the clock, the settings and the rules", () => {
  const world = new World({ tickRate: 30, lengthScale: 0.5 });
  assert.deepEqual(
    [world.settings().tickRate, world.settings().maxCatchUp, stk.abiVersion()],
    [30, 8, api.abi_version],
  );
  let ticks = 0;
  near(
    world.advance(3.5 / 30, () => ticks++),
    0.5,
  );
  world.setTimeScale(2);
  assert.deepEqual([ticks, world.info().tick, world.addTime(1 / 30).ticks], [3, 3, 2]);
  world.setPaused(true);
  assert.equal(world.addTime(1).ticks, 0);
  world.setEventMask([EventKind.Death, EventKind.Chosen]);
  assert.deepEqual(world.info().eventMask, [EventKind.Death, EventKind.Chosen]);
  world.setRules({ hazardTeams: [1, 31] });
  world.setRules({ ...world.rules(), difficulty: 2 });
  assert.deepEqual(
    [world.rules().hazardTeams, world.rules().difficulty, world.rules().hurts[0].includes(1)],
    [[1, 31], 2, true],
  );
  world.setView({ min: at(0, 0), max: at(1, 1) });
  world.setView(null);
  world.shiftOrigin(at(100, 0));
  world.resetPlayerDied();
  assert.equal(world.info().originX, 100);
  world.dispose();
  world.dispose();
  refused(Status.State, "this World has been disposed", () => world.step());
  assert.equal(
    World.fromContent('{"version": 1, "world": {"seed": 4, "tick_rate": 20}}', {
      seed: 9,
      tickRate: undefined,
    }).world.settings().tickRate,
    20,
  );
});

test("definitions keep their defaults at the world's length scale, and read back", () => {
  const { defs } = new World({ lengthScale: 0.5 });
  const bolt = defs.defineProjectile("bolt", { pierce: Infinity });
  const rat = defs.defineActor("rat", { hp: 7, steering: { kind: stk.SteeringKind.Chase } });
  assert.deepEqual(
    [defs.getActor(rat).hp, defs.getActor(rat).radius, defs.getProjectile(bolt).pierce],
    [7, 5, Infinity],
  );
  const given = {
    Area: { width: 3 }, Pickup: { value: 4 }, Effect: { burn: 2 }, Emitter: { weapon: bolt, phases: [0, 2] }, Wave: { spawn: rat },
    Encounter: { center: at(1, 2) }, Tile: { hp: 9 }, Place: { teams: [3] }, Level: { width: 6 },
  }; // prettier-ignore
  for (const [kind, def] of Object.entries(given)) {
    const id = defs[`define${kind}`]("é😀", def);
    assert.deepEqual({ ...defs[`get${kind}`](id), ...def }, defs[`get${kind}`](id));
    assert.deepEqual([defs.nameOf(id), stk.defKind(id), defs.list(DefKind[kind])], ["é😀", DefKind[kind], [id]]);
  }
  const pattern = defs.definePattern("one", [{ kind: TerrainKind.Hazard }]);
  assert.deepEqual(
    defs.getPattern(pattern).map((part) => [part.radius, part.dps]),
    [[35, 18]],
  );
  defs.setCurve(stk.CurveKind.SpawnRate, [at(0, 1), at(10, 3)]);
  assert.deepEqual([defs.curveAt(stk.CurveKind.SpawnRate, 5), defs.tryFind(DefKind.Actor, "cat")], [2, undefined]);
});

test("a level, an encounter and a room that locks, all made by calls", () => {
  const { world, def } = scene();
  const { defs, level } = world;
  const [dummy, den, gate] = [def("Actor", "dummy"), defs.definePlace("den"), defs.definePlace("gate")];
  const cellar = defs.defineLevel("cellar", { tileSize: at(16, 16) });
  defs.setTiles(cellar, [{ kind: def("Tile", "wall"), x: 20, y: 0, height: 2 }]);
  defs.setTerrain(cellar, [
    { kind: TerrainKind.Zone, place: den, radius: 100 },
    { kind: TerrainKind.Door, place: gate, shape: ShapeKind.Box, position: at(105, 0), halfSize: at(10, 10) },
  ]);
  const [main, room] = [
    defs.defineEncounter("main", { level: cellar }),
    defs.defineEncounter("room", { zone: den, win: stk.GoalFlags.EnemiesDead }),
  ];
  const wave = defs.defineWave("wave", { spawn: dummy, delay: 99 });
  defs.setEmitters(dummy, [def("Emitter", "gun")]);
  defs.setPhases(dummy, [{ threshold: 0.5, speed: 3 }]);
  defs.setGroups(main, [{ spawn: def("Actor", "hero") }]);
  defs.setGroups(room, [{ spawn: dummy, count: 2 }]);
  defs.setWaves(main, [wave]);
  defs.setEncounters(main, [room]);
  world.startEncounter(main);
  steps(world, 2);
  const [door] = level.listPlace(gate);
  assert.deepEqual([door.alive, level.listEncounters()[0].actors, world.info().waves], [true, 2, 1]);
  assert.deepEqual([level.setDoors(door.id, false), world.terrain.get(door.id).alive], [true, false]);
  assert.deepEqual(
    [world.tiles.poll().y, world.tiles.at([at(325, 20)]).kind[0]],
    [Int32Array.of(0, 1), def("Tile", "wall")],
  );
  assert.deepEqual(world.tiles.kinds(19, 0, 2, 1), [0, def("Tile", "wall")]);
  world.tiles.set({ x: 9, y: 9, kind: def("Tile", "crate") });
  assert.deepEqual(
    [world.tiles.damage(9, 9, 4), world.tiles.damage(9, 9, 1), world.render(1, stk.LayerFlags.Obstacles).id[0]],
    [false, true, door.id],
  );
  const foe = world.actors.first([1]);
  world.actors.damage({ target: foe, amount: 6 });
  world.step();
  assert.deepEqual([world.actors.get(foe).speed, world.actors.equipment(foe).length], [3, 1]);
  level.stopEncounter(room);
  world.endEncounter();
  world.startWave(wave);
  world.stopWave(wave);
  assert.equal(level.info().level, cellar);
  level.load(0);
  assert.deepEqual([level.info().chunks, level.listEncounters()], [0, []]);
});

test("actors, singly and in batches, where only what is given changes", () => {
  const { world, def, spawn } = scene();
  const { actors } = world;
  const [hero, dummy, puppet] = [spawn("hero", -200), spawn("dummy", 0, 0, { hp: 9, armor: 0 }), spawn("puppet", 300)];
  assert.equal(actors.change({ id: dummy, hp: 8, radius: undefined }), true);
  actors.push({ actor: dummy, vector: at(6, 0) });
  assert.deepEqual([actors.get(dummy).hp, actors.get(dummy).radius, actors.get(dummy).velocity], [8, 10, at(3, 0)]);
  actors.change({ ...actors.get(dummy), velocity: at(0, 0) });
  actors.drive({ actor: hero, vector: at(0, 60) });
  actors.move({ actor: puppet, vector: at(310, 0) });
  actors.teleport({ actor: dummy, vector: at(50, 0) });
  steps(world, 60);
  assert.deepEqual(
    [actors.getMany([dummy, puppet]).positionX, actors.list([1])],
    [Float32Array.of(50, 310), [dummy, puppet]],
  );
  near(actors.get(hero).position.y, 60, 1);
  actors.remove(puppet);
  assert.deepEqual(actors.damage([hero, puppet].map((target) => ({ target, amount: 500 }))), {
    applied: 1,
    skipped: 1,
    dropped: 0,
  });
  assert.equal(actors.countLiving("all", ActorFlags.Player), 0);
  actors.revive(hero, 20);
  actors.heal({ target: hero, amount: 5 });
  const emitter = def("Emitter", "gun");
  actors.equip({ actor: hero, emitter, damage: 9 });
  assert.deepEqual(
    [actors.get(hero).hp, actors.equipment(hero)[0].damage, actors.unequip({ actor: hero, emitter })],
    [25, 9, true],
  );
});

test("shots, areas, pickups and queries", () => {
  const { world, def, spawn } = scene();
  const { combat, queries } = world;
  const [hero, dummy] = [spawn("hero"), spawn("dummy", 100)];
  const shot = { weapon: def("Projectile", "bolt"), source: hero, direction: at(1, 0) };
  const [first, second] = combat.fire([shot, shot]);
  combat.changeProjectiles({ id: first, damage: 7 });
  combat.removeProjectiles(second);
  assert.deepEqual(combat.listProjectiles().damage, Float32Array.of(7));
  steps(world, 12);
  const hit = [...world.poll()].find((event) => event.kind === EventKind.Hit);
  assert.deepEqual([hit.target, hit.source, hit.object, hit.amount], [dummy, hero, first, 7]);
  combat.fire({ ...shot, count: 3 });
  const blast = { weapon: def("Area", "blast"), source: hero };
  combat.spawnAreas(blast);
  const removed = [combat.removeAreas(combat.spawnAreas(blast)), combat.clearProjectiles(), combat.removeShots(hero)];
  assert.deepEqual(
    [...removed, combat.removePickups(combat.spawnPickups({ archetype: def("Pickup", "gem"), position: at(900, 0) }))],
    [true, 3, 1, true],
  );

  world.terrain.add({ kind: TerrainKind.Piece, position: at(0, 100), radius: 10 });
  assert.deepEqual(
    queries.find({ kind: stk.QueryKind.Circle, teams: "all", position: at(90, 0), radius: 500 }).actor,
    Float64Array.of(dummy, hero),
  );
  near(queries.cast({ from: at(0, 0), to: at(0, 180), flags: stk.CastFlags.Terrain }).fraction, 0.5);
  assert.deepEqual([queries.inSight(at(0, 0), at(0, 200)), queries.inSight([at(0, 0)], [at(200, 0)])], [false, [true]]);
});

test("behaviours and builds", () => {
  const { world, def, spawn } = scene();
  const { builds, scripts } = world;
  const [hero, boots, speed, emitter] = [
    spawn("hero"),
    def("Modifier", "boots"),
    def("Stat", "move_speed"),
    def("Emitter", "gun"),
  ];
  scripts.setCounter(def("Counter", "score"), 2);
  scripts.setCounter(def("Counter", "score"), 5, hero);
  assert.equal(scripts.counter(def("Counter", "score"), hero), 5);
  scripts.cue({
    actor: hero,
    what: world.defs.defineBehaviour(DefKind.Script, "bump", '{"script": {"set": {"world.score": "world.score * 3"}}}'),
  });
  scripts.cue({ actor: hero, what: def("State", "roll") });
  world.actors.equip({ actor: hero, emitter });
  scripts.setGun({ actor: hero, emitter, flags: stk.GunFlags.Held });
  steps(world, 15);
  assert.deepEqual(
    [scripts.counter(def("Counter", "score")), world.actors.get(hero).progress, scripts.gun(hero, emitter).rounds],
    [6, 0.5, 5],
  );

  builds.addExperience(hero, 20);
  builds.offer(hero, def("Offer", "level_up"));
  assert.deepEqual(
    [builds.experience(hero).level, builds.experience(hero).waiting, builds.choices(hero)[0].modifier],
    [2, 1, boots],
  );
  near(builds.preview(hero, boots)[0].after, 132);
  builds.answer(hero, stk.AnswerKind.Take, boots);
  builds.grant({ actor: hero, modifier: boots });
  near(builds.stat(hero, speed).value, 144);
  assert.deepEqual([builds.modifiers(hero)[0].rank, builds.stats(hero).find((it) => it.stat === speed).base], [2, 120]);
});

test("rooms, terrain and paths", () => {
  const { world, def, spawn } = scene();
  const { room, terrain, paths } = world;
  assert.equal(room.get(), undefined);
  room.close({ center: at(10, 0), start: at(200, 200), target: at(100, 100), seconds: 10 });
  room.advance(5);
  assert.deepEqual([room.get().current.radius, room.radius(), room.playerSpawn()], [150, 100, at(10, 0)]);
  room.seal({ center: at(0, 0), halfSize: 300 });
  near(room.diagonal(), 600 * Math.SQRT2);
  assert.deepEqual(
    [room.bounds().max, room.walls().length, room.cardinals()[1], room.ring(0.5, 2)[0]],
    [at(300, 300), 4, at(0, 300), at(150, 0)],
  );
  assert.deepEqual(
    [room.edge(8).length, room.contains(at(301, 0)), room.clamp(at(999, 5)), room.opposite(at(50, 0)).x],
    [8, false, at(280, 5), -280],
  );
  const [random, position, velocity] = [stk.mulberry32(1), at(400, 0), at(5, 7)];
  assert.ok(room.contains(room.randomPoint(random)) && random.state !== 1);
  room.confine(position, velocity, 10);
  assert.deepEqual([position, velocity], [at(290, 0), at(0, 7)]);
  room.tearDown();
  world.endEncounter();

  const ring = [def("Pattern", "pillar_ring"), ShapeKind.Circle, at(0, 0), at(1000, 1000)];
  terrain.checkPattern(...ring);
  assert.deepEqual(terrain.previewPattern(...ring)[0].position, at(650, 0));
  const corners = [at(0, -50), at(20, -50), at(20, 50), at(0, 50)];
  const wall = terrain.add(
    { kind: TerrainKind.Piece, shape: ShapeKind.Polygon, position: at(100, 0), cornerCount: 4 },
    corners,
  );
  assert.deepEqual(
    [terrain.corners(wall)[0], terrain.chunkAt(at(-1, 1024)), terrain.listChunk(0, 0)[0].id],
    [at(100, -50), { cx: -1, cy: 1 }, wall],
  );

  const query = { from: at(0, 0), to: at(220, 0), radius: 5 };
  spawn("hero", 220);
  assert.ok(
    paths.canReach(query) && paths.measure(query).length > 2 * Math.hypot(100, 50) && paths.find(query).length > 2,
  );
  assert.deepEqual(
    [paths.nearestFree(at(104, 0), 5).x < 100, paths.flow(at(0, 0), [0], 5).kind],
    [true, stk.FlowKind.Route],
  );
  assert.deepEqual([terrain.removeChunk(0, 0), terrain.remove(wall), terrain.list(TerrainKind.Piece)], [1, false, []]);
});

test("the rules of arenas and terrain, one by one", () => {
  const world = new World();
  const room = stk.spawnSealedArena(world, { center: at(100, 0), halfSize: 1000 });
  assert.deepEqual(
    [room.target.width, room.center, stk.applyTerrainPattern(world, "pillar_ring")],
    [2000, at(100, 0), 6],
  );
  const { id } = world.terrain.list(TerrainKind.Pillar)[0];
  assert.deepEqual(
    [299, 1, 1].map((amount) => stk.damageBossPillar(world, id, amount)),
    [false, true, false],
  );
  assert.deepEqual([stk.isBossTerrain(world, id), stk.reapDeadBossPillars(world)], [true, 1]);
  assert.deepEqual(
    [stk.isBossTerrain(world, id), stk.damageBossPillar(world, id, 1), stk.cullTerrainPattern(world)],
    [false, false, 5],
  );

  // The pad on +x is at half the radius, reaches 70, and deals 18 a second. Touching is not overlap.
  stk.applyTerrainPattern(world, "hazard_pads");
  const heard = [];
  const burn = (x) => stk.tickHazardZones(world, { x, y: 0, radius: 10 }, 0.5, (amount) => heard.push(amount));
  assert.deepEqual([burn(679), burn(680), heard, world.terrain.list(TerrainKind.Hazard)[3].phase], [9, 0, [9], 1]);
  stk.clearArenaWalls(world);
  assert.deepEqual([world.room.walls(), world.room.radius()], [[], 1000]);
  refused(Status.NotFound, "pilar_ring", () => stk.applyTerrainPattern(world, "pilar_ring"));
});

test("saves, rollback and replays", () => {
  const { world, spawn } = scene();
  const hero = spawn("hero");
  world.startRecording();
  world.setRollbackWindow(8);
  const [save, light, hash] = [world.save("level 3"), world.saveLight(), world.stateHash()];
  assert.deepEqual([Buffer.from(stk.snapshotBlob(save)).toString(), stk.snapshotInfo(light).light], ["level 3", true]);
  world.actors.drive({ actor: hero, vector: at(99, 0) });
  world.setSyncTest(true);
  world.step();
  world.setSyncTest(false);
  assert.match(stk.snapshotDiff(save, world.save()), /tick/);
  world.restore(light.buffer);
  assert.deepEqual([world.stateHash(), stk.snapshotDiff(save, world.save())], [hash, undefined]);
  assert.deepEqual([world.syncPass(), (world.step(), world.syncPass()), (world.step(), world.syncPass())], [1, 2, 0]);
  steps(world, 9);
  const [replay, viewer] = [new stk.Replay(world.saveRecording()), new World()];
  world.stopRecording();
  replay.seek(viewer, 9);
  replay.step(viewer);
  assert.deepEqual(
    [replay.verify(), replay.info().lastHash, viewer.stateHash()],
    [10, world.stateHash(), world.stateHash()],
  );
  replay.dispose();
  refused(Status.Data, "stk_world_restore", () => world.restore(save.subarray(0, -1)));
});

test("health without a world, and the utilities", () => {
  const [stat, health] = [stk.newStat(5), stk.newHealth(50, 100)];
  [stat.current, health.current] = [-3, 150];
  stk.clampToMin(stat);
  stk.clampToMax(health);
  assert.deepEqual([stat.current, stat.hasMax, health.current], [0, false, 100]);
  assert.deepEqual(stk.scanHealth([1, 0, NaN, -1], [false, false, false, true]), { dead: [1, 2], playerDied: true });
  assert.deepEqual(stk.scanHealth(Float32Array.of(0, 2)), { dead: [0], playerDied: false });
  const worked = {
    sin: [1, Math.sin(1)], cos: [1, Math.cos(1)], atan2: [1, -1, 0.75 * Math.PI], lerp: [0, 10, 2, 20], lerpClamped: [0, 10, 2, 10], clamp: [5, 1, 3, 3],
    smoothstep: [0.25, 0.15625], smoothstepRange: [10, 14, 11, 0.15625], easeIn: [0.5, 0.25], easeOut: [0.5, 0.75], easeInOut: [0.25, 0.125],
    easeOutCubic: [0.5, 0.875], dist: [1, 1, 4, 5, 5], dist2: [1, 1, 4, 5, 25], angle: [1, 1, 1, 9, Math.PI / 2], normalizeAngle: [7, 7 - 2 * Math.PI],
    angleDiff: [1, 3, 2], deg2rad: [180, Math.PI], rad2deg: [Math.PI, 180], pointToSegDist: [1, 3, 0, 0, 5, 0, 3], enemyLevelMult: [3, 1.96],
    getEnemyLevel: [44, 3], spawnDecay: [100, 0.7], distanceDifficultyMult: [20000, 10], xpForLevel: [20, 400], spawnRateCurve: [50, 1.5],
    spawnRateFrom: [2, 1, 3, 6], spawnRateMult: [50, 0, 2, 1.5 * 0.875 * 2], curveAt: [[at(0, 0), at(4, 2)], 1, 0.5],
  }; // prettier-ignore
  for (const [name, values] of Object.entries(worked)) near(stk[name](...values.slice(0, -1)), values.at(-1), 1e-9);
  assert.deepEqual([stk.circleOverlap(0, 0, 1, 2, 0, 1), stk.pointInCircle(0, 0, 1, 0, 2)], [false, true]);
  assert.deepEqual(
    [stk.chunkKey(-1, 20, 10), stk.chunkCoords(-1, 20, 10), stk.formatNumber(-1234.5)],
    ["-1,2", { cx: -1, cy: 2 }, "-1,235"],
  );
  const items = ["a", "b", "c"];
  [0, 7].forEach((index) => stk.swapRemove(items, index));
  assert.deepEqual(items, ["c", "b"]);
});

test("generators and pools", () => {
  const random = stk.mulberry32(42);
  const [first, second, third] = [2581720956, 1925393290, 3661312704];
  assert.deepEqual([random(), random.u32(), random.to(2 ** 32)], [first / 2 ** 32, second, third]);
  const again = () => stk.mulberry32(42);
  assert.deepEqual(
    [again().int(1, 10), again().range(1, 1 + 2 ** 32), again().f32()],
    [7, 1 + first, (first >>> 8) / 2 ** 24],
  );
  assert.equal(stk.seededRandom(7, -1, 2).state, (Math.imul(7, 73856093) ^ -19349663 ^ (2 * 83492791)) >>> 0);
  assert.notEqual(stk.mixedChunkSeed(7, 1, 1), stk.mixedChunkSeed(7, -1, -1));
  // The first draw is 0.601, and so falls in the second of these.
  const entries = [6, 1, 3].map((weight, index) => ({ pool: "perks", entry: "abc"[index], weight }));
  assert.deepEqual([stk.weightedPick(entries, again()), stk.weightedIndex([0, 1, 0])], [entries[1], 1]);
  assert.ok(
    stk.rand() < 1 && stk.randU32() >= 0 && stk.randTo(3) < 3 && stk.randRange(4, 5) >= 4 && stk.randInt(-2, -2) === -2,
  );

  const [pools, copy, world] = [new stk.PoolTable(entries), new stk.PoolTable(), new World()];
  assert.deepEqual(
    [pools.pick("perks", again()), pools.pick("perks", again(), ["b", "z"]), pools.pick("none", random)],
    ["b", "a", undefined],
  );
  assert.deepEqual(
    [pools.pickN("perks", 5, random, stk.PickMode.Strict).sort(), pools.getAll("perks")[2]],
    [["a", "b", "c"], { entry: "c", weight: 3, chance: 0.3 }],
  );
  world.defs.addPools(pools);
  world.defs.copyPoolsTo(copy);
  pools.loadCsv("\ufeffpool,entry,weight\r\nloot,gem,2\r\n");
  assert.deepEqual([copy.names(), pools.has("perks"), pools.has("loot")], [["perks"], false, true]);
  pools.loadCsvColumns("name,odds\ngem,2\n", "=drops", "name", "odds");
  assert.deepEqual(pools.names(), ["drops"]);
  pools.dispose();
  refused(Status.State, "this PoolTable has been disposed", () => world.defs.addPools(pools));
});
