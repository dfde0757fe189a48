// Written from api/api.json by `make web-sources`. Do not edit.
import * as C from "../runtime/codecs.js";
import * as P from "../runtime/steps.js";
import type { Rows } from "../runtime/columns.js";
import type { Ids } from "../runtime/columns.js";
import { Bound } from "../runtime/handle.js";
import { plan } from "../runtime/plan.js";
import type { PoolTable } from "../pools.js";
import type { World } from "../world.js";
import * as K from "./constants.js";
import * as L from "./layouts.js";
import * as T from "./tables.js";
import type * as S from "./types.js";

const stk_world_def_get = /* @__PURE__ */ plan("stk_world_def_get", () => [P.own, P.out(L.WorldDef), P.constant(L.WorldDef.size), P.error], { returns: "status" });
const stk_world_info = /* @__PURE__ */ plan("stk_world_info", () => [P.own, P.out(L.WorldInfo), P.constant(L.WorldInfo.size), P.error], { returns: "status" });
const stk_world_hash = /* @__PURE__ */ plan("stk_world_hash", () => [P.own, P.out(C.hash), P.error], { returns: "status" });
const stk_world_add_time = /* @__PURE__ */ plan("stk_world_add_time", () => [P.own, P.value(0, "seconds", C.f64), P.out(L.Due), P.error], { returns: "status" });
const stk_world_step = /* @__PURE__ */ plan("stk_world_step", () => [P.own, P.error], { returns: "status" });
const stk_world_set_paused = /* @__PURE__ */ plan("stk_world_set_paused", () => [P.own, P.value(0, "paused", C.bool8), P.error], { returns: "status" });
const stk_world_set_time_scale = /* @__PURE__ */ plan("stk_world_set_time_scale", () => [P.own, P.value(0, "scale", C.f64), P.error], { returns: "status" });
const stk_world_set_event_mask = /* @__PURE__ */ plan("stk_world_set_event_mask", () => [P.own, P.value(0, "mask", C.set64), P.error], { returns: "status" });
const stk_world_poll = /* @__PURE__ */ plan("stk_world_poll", () => [P.own, P.list(L.WorldEvent), P.capacity, P.constant(L.WorldEvent.size), P.needed, P.error], { returns: "status" });
const stk_world_render = /* @__PURE__ */ plan("stk_world_render", () => [P.own, P.value(0, "alpha", C.f32), P.value(1, "layers", C.bits32), P.one(2, "view", L.Bounds, true), P.list(L.RenderRow), P.capacity, P.constant(L.RenderRow.size), P.needed, P.error], { returns: "status" });
const stk_world_set_view = /* @__PURE__ */ plan("stk_world_set_view", () => [P.own, P.one(0, "view", L.Bounds, true), P.error], { returns: "status" });
const stk_world_shift_origin = /* @__PURE__ */ plan("stk_world_shift_origin", () => [P.own, P.one(0, "offset", L.Vec2), P.error], { returns: "status" });
const stk_world_reset_player_died = /* @__PURE__ */ plan("stk_world_reset_player_died", () => [P.own, P.error], { returns: "status" });
const stk_content_load = /* @__PURE__ */ plan("stk_content_load", () => [P.own, P.bytes(0, "data"), P.length, P.out(C.u32), P.error], { returns: "status" });
const stk_world_rules = /* @__PURE__ */ plan("stk_world_rules", () => [P.own, P.out(L.Rules), P.constant(L.Rules.size), P.error], { returns: "status" });
const stk_world_set_rules = /* @__PURE__ */ plan("stk_world_set_rules", () => [P.own, P.one(0, "def", L.Rules), P.error], { returns: "status" });
const stk_wave_start = /* @__PURE__ */ plan("stk_wave_start", () => [P.own, P.value(0, "wave", C.u32), P.error], { returns: "status" });
const stk_wave_stop = /* @__PURE__ */ plan("stk_wave_stop", () => [P.own, P.value(0, "wave", C.u32), P.error], { returns: "status" });
const stk_encounter_start = /* @__PURE__ */ plan("stk_encounter_start", () => [P.own, P.value(0, "encounter", C.u32), P.error], { returns: "status" });
const stk_encounter_end = /* @__PURE__ */ plan("stk_encounter_end", () => [P.own, P.error], { returns: "status" });
const stk_world_save = /* @__PURE__ */ plan("stk_world_save", () => [P.own, P.bytes(0, "blob"), P.length, P.bytesOut, P.capacity, P.needed, P.error], { returns: "status" });
const stk_world_save_light = /* @__PURE__ */ plan("stk_world_save_light", () => [P.own, P.bytes(0, "blob"), P.length, P.bytesOut, P.capacity, P.needed, P.error], { returns: "status" });
const stk_world_restore = /* @__PURE__ */ plan("stk_world_restore", () => [P.own, P.bytes(0, "data"), P.length, P.error], { returns: "status" });
const stk_world_set_rollback_window = /* @__PURE__ */ plan("stk_world_set_rollback_window", () => [P.own, P.value(0, "ticks", C.u32), P.error], { returns: "status" });
const stk_world_set_sync_test = /* @__PURE__ */ plan("stk_world_set_sync_test", () => [P.own, P.value(0, "on", C.bool8), P.error], { returns: "status" });
const stk_world_sync_pass = /* @__PURE__ */ plan("stk_world_sync_pass", () => [P.own, P.bytes(0, "blob"), P.length, P.out(C.u32), P.error], { returns: "status" });
const stk_recording_start = /* @__PURE__ */ plan("stk_recording_start", () => [P.own, P.value(0, "hashInterval", C.u32), P.error], { returns: "status" });
const stk_recording_save = /* @__PURE__ */ plan("stk_recording_save", () => [P.own, P.bytesOut, P.capacity, P.needed, P.error], { returns: "status" });
const stk_recording_stop = /* @__PURE__ */ plan("stk_recording_stop", () => [P.own, P.error], { returns: "status" });

/** The calls on a world as a whole. */
export class WorldCalls extends Bound {
  #worldPoll: T.EventRows | undefined;
  #worldRender: T.RenderRows | undefined;

  /** Reads the settings that a world was made with. `chunkSize` is the one in force, and never 0. */
  settings(): S.WorldDef { return stk_world_def_get.call(this.handle, []) as S.WorldDef; }

  /** Reads a world at a glance. */
  info(): S.WorldInfo { return stk_world_info.call(this.handle, []) as S.WorldInfo; }

  /**
   * Hashes all that decides the future. It leaves out unread events, the event mask, the clock and what is kept
   * only for drawing.
   */
  stateHash(): string { return stk_world_hash.call(this.handle, []) as string; }

  /** Adds a frame's real time, in seconds, and says how many times to step. */
  addTime(seconds: number): S.Due { return stk_world_add_time.call(this.handle, [seconds]) as S.Due; }

  /** Runs one tick, whatever the clock says. */
  step(): void { stk_world_step.call(this.handle, []); }

  /** Pauses the clock, or resumes it with false. While it is paused, added time makes no tick due. */
  setPaused(paused: boolean): void { stk_world_set_paused.call(this.handle, [paused]); }

  /** Sets the game seconds that pass in each real one, from 0 to 1000. */
  setTimeScale(scale: number): void { stk_world_set_time_scale.call(this.handle, [scale]); }

  /** Chooses which kinds of event are queued from now on. All are at first. */
  setEventMask(mask: C.NumberSet): void { stk_world_set_event_mask.call(this.handle, [mask]); }

  /** Takes all the unread events, oldest first. */
  poll(into: T.EventRows = (this.#worldPoll ??= new T.EventRows())): T.EventRows { return stk_world_poll.call(this.handle, [], into) as T.EventRows; }

  /**
   * Lists what to draw in some layers, and within `view` if that is not null. `alpha` runs from 0, the tick before
   * last, to 1, the last.
   */
  render(alpha: number = 1, layers: K.LayerFlags = K.LayerFlags.All, view: S.Bounds | null = null, into: T.RenderRows = (this.#worldRender ??= new T.RenderRows())): T.RenderRows { return stk_world_render.call(this.handle, [alpha, layers, view], into) as T.RenderRows; }

  /**
   * Says what the players can see, for waves that spawn outside it, or with a null `view` forgets that. It is part
   * of the state, so peers must agree on it.
   */
  setView(view: S.Bounds | null = null): void { stk_world_set_view.call(this.handle, [view]); }

  /** Makes the point `offset` the new origin, by taking it from every position. */
  shiftOrigin(offset: S.Vec2): void { stk_world_shift_origin.call(this.handle, [offset]); }

  /** Lowers the player-died flag. The next step raises it again if a player is still dead. */
  resetPlayerDied(): void { stk_world_reset_player_died.call(this.handle, []); }

  /**
   * Adds the definitions of a JSON content file, replacing those of the same names. It gives the encounter that
   * the file starts with, or an id of 0.
   */
  loadContent(data: C.Bytes): S.DefId { return stk_content_load.call(this.handle, [data]) as S.DefId; }

  /** Reads who can hurt whom. This also fills a `Rules` for `setRules`. */
  rules(): S.Rules { return stk_world_rules.call(this.handle, []) as S.Rules; }

  /** Changes who can hurt whom. */
  setRules(def: S.RulesInput): void { stk_world_set_rules.call(this.handle, [def]); }

  /** Starts a wave, or starts it again. */
  startWave(wave: S.DefId): void { stk_wave_start.call(this.handle, [wave]); }

  /** Ends a wave's spawning. It is cleared when the last of its actors is gone. */
  stopWave(wave: S.DefId): void { stk_wave_stop.call(this.handle, [wave]); }

  /** Sets up an encounter's room, pattern, actors and waves, in place of the one that is running. */
  startEncounter(encounter: S.DefId): void { stk_encounter_start.call(this.handle, [encounter]); }

  /** Removes the walls, the boss terrain and the room, and stops the encounter if one is running. */
  endEncounter(): void { stk_encounter_end.call(this.handle, []); }

  /** Gives a snapshot of everything in a world, with a `blob` of the host's own. */
  save(blob: C.Bytes = ""): Uint8Array<ArrayBuffer> { return stk_world_save.call(this.handle, [blob]) as Uint8Array<ArrayBuffer>; }

  /**
   * As `save`, for rollback. It leaves out the terrain, the tiles and the content, and so restores only
   * into a world that has the same or still holds them. A world holds those of its last `Limits.MaxHeldTerrains`
   * light snapshots that differ in them, from the last 3600 ticks.
   */
  saveLight(blob: C.Bytes = ""): Uint8Array<ArrayBuffer> { return stk_world_save_light.call(this.handle, [blob]) as Uint8Array<ArrayBuffer>; }

  /**
   * Makes any world the one that a snapshot holds, settings and content included, and cures a poisoned one. Bytes
   * that are damaged, newer or impossible throw `Status.Data`, as does a light snapshot that it can't honour.
   */
  restore(data: C.Bytes): void { stk_world_restore.call(this.handle, [data]); }

  /**
   * Sets how far back a restore counts as a rollback, up to 3600 ticks. An event that was polled before a rollback
   * and happens again has `EventFlags.Repeat`. With 0, the default, none is marked.
   */
  setRollbackWindow(ticks: number): void { stk_world_set_rollback_window.call(this.handle, [ticks]); }

  /**
   * While `on` is true, each step saves, runs, restores and runs again. If the two runs differ, the step is not
   * taken, and throws `Status.Desync` with a message that says where.
   */
  setSyncTest(on: boolean): void { stk_world_set_sync_test.call(this.handle, [on]); }

  /**
   * A sync test of the host's own tick. Call it until it gives 0. At 1, save your state and run your tick. At 2
   * the world is back as it was: put your state back, and run the tick again, whose events are repeats. The third
   * call compares both results and both blobs (your state, or empty), and throws `Status.Desync` if they differ. A
   * failure or a restore ends the round.
   */
  syncPass(blob: C.Bytes = ""): number { return stk_world_sync_pass.call(this.handle, [blob]) as number; }

  /**
   * Starts to record every change to a world, with a state hash every `hashInterval` ticks (0 stands for 60).
   * Restoring a snapshot from this recording cuts it back to there. Restoring any other starts it afresh.
   */
  startRecording(hashInterval: number = 0): void { stk_recording_start.call(this.handle, [hashInterval]); }

  /** Gives the recording so far as a replay, and goes on recording. */
  saveRecording(): Uint8Array<ArrayBuffer> { return stk_recording_save.call(this.handle, []) as Uint8Array<ArrayBuffer>; }

  /** Stops recording, if the world is, and forgets the recording. */
  stopRecording(): void { stk_recording_stop.call(this.handle, []); }
}

const stk_def_find = /* @__PURE__ */ plan("stk_def_find", () => [P.own, P.value(0, "kind", C.u32), P.text(1, "name"), P.out(C.u32), P.error], { returns: "status" });
const stk_def_name = /* @__PURE__ */ plan("stk_def_name", () => [P.own, P.value(0, "id", C.u32), P.textOut, P.capacity, P.needed, P.error], { returns: "status" });
const stk_defs_list = /* @__PURE__ */ plan("stk_defs_list", () => [P.own, P.value(0, "kind", C.u32), P.list(C.u32), P.capacity, P.needed, P.error], { returns: "status" });
const stk_world_add_pools = /* @__PURE__ */ plan("stk_world_add_pools", () => [P.own, P.handle(0, "pools", "PoolTable"), P.error], { returns: "status" });
const stk_world_copy_pools = /* @__PURE__ */ plan("stk_world_copy_pools", () => [P.own, P.handle(0, "pools", "PoolTable"), P.error], { returns: "status" });
const stk_world_set_curve = /* @__PURE__ */ plan("stk_world_set_curve", () => [P.own, P.value(0, "kind", C.u32), P.rows(1, "points", L.CurvePoint), P.length, P.error], { returns: "status" });
const stk_world_curve_at = /* @__PURE__ */ plan("stk_world_curve_at", () => [P.own, P.value(0, "kind", C.u32), P.value(1, "x", C.f64), P.out(C.f64), P.error], { returns: "status" });
const stk_actor_define = /* @__PURE__ */ plan("stk_actor_define", () => [P.own, P.text(0, "name"), P.one(1, "def", L.ActorDef), P.out(C.u32), P.error], { returns: "status" });
const stk_projectile_define = /* @__PURE__ */ plan("stk_projectile_define", () => [P.own, P.text(0, "name"), P.one(1, "def", L.ProjectileDef), P.out(C.u32), P.error], { returns: "status" });
const stk_area_define = /* @__PURE__ */ plan("stk_area_define", () => [P.own, P.text(0, "name"), P.one(1, "def", L.AreaDef), P.out(C.u32), P.error], { returns: "status" });
const stk_pickup_define = /* @__PURE__ */ plan("stk_pickup_define", () => [P.own, P.text(0, "name"), P.one(1, "def", L.PickupDef), P.out(C.u32), P.error], { returns: "status" });
const stk_effect_define = /* @__PURE__ */ plan("stk_effect_define", () => [P.own, P.text(0, "name"), P.one(1, "def", L.EffectDef), P.out(C.u32), P.error], { returns: "status" });
const stk_emitter_define = /* @__PURE__ */ plan("stk_emitter_define", () => [P.own, P.text(0, "name"), P.one(1, "def", L.EmitterDef), P.out(C.u32), P.error], { returns: "status" });
const stk_wave_define = /* @__PURE__ */ plan("stk_wave_define", () => [P.own, P.text(0, "name"), P.one(1, "def", L.WaveDef), P.out(C.u32), P.error], { returns: "status" });
const stk_encounter_define = /* @__PURE__ */ plan("stk_encounter_define", () => [P.own, P.text(0, "name"), P.one(1, "def", L.EncounterDef), P.out(C.u32), P.error], { returns: "status" });
const stk_tile_define = /* @__PURE__ */ plan("stk_tile_define", () => [P.own, P.text(0, "name"), P.one(1, "def", L.TileDef), P.out(C.u32), P.error], { returns: "status" });
const stk_place_define = /* @__PURE__ */ plan("stk_place_define", () => [P.own, P.text(0, "name"), P.one(1, "def", L.PlaceDef), P.out(C.u32), P.error], { returns: "status" });
const stk_level_define = /* @__PURE__ */ plan("stk_level_define", () => [P.own, P.text(0, "name"), P.one(1, "def", L.LevelDef), P.out(C.u32), P.error], { returns: "status" });
const stk_actor_def_get = /* @__PURE__ */ plan("stk_actor_def_get", () => [P.own, P.value(0, "id", C.u32), P.out(L.ActorDef), P.constant(L.ActorDef.size), P.error], { returns: "status" });
const stk_projectile_def_get = /* @__PURE__ */ plan("stk_projectile_def_get", () => [P.own, P.value(0, "id", C.u32), P.out(L.ProjectileDef), P.constant(L.ProjectileDef.size), P.error], { returns: "status" });
const stk_area_def_get = /* @__PURE__ */ plan("stk_area_def_get", () => [P.own, P.value(0, "id", C.u32), P.out(L.AreaDef), P.constant(L.AreaDef.size), P.error], { returns: "status" });
const stk_pickup_def_get = /* @__PURE__ */ plan("stk_pickup_def_get", () => [P.own, P.value(0, "id", C.u32), P.out(L.PickupDef), P.constant(L.PickupDef.size), P.error], { returns: "status" });
const stk_effect_def_get = /* @__PURE__ */ plan("stk_effect_def_get", () => [P.own, P.value(0, "id", C.u32), P.out(L.EffectDef), P.constant(L.EffectDef.size), P.error], { returns: "status" });
const stk_emitter_def_get = /* @__PURE__ */ plan("stk_emitter_def_get", () => [P.own, P.value(0, "id", C.u32), P.out(L.EmitterDef), P.constant(L.EmitterDef.size), P.error], { returns: "status" });
const stk_wave_def_get = /* @__PURE__ */ plan("stk_wave_def_get", () => [P.own, P.value(0, "id", C.u32), P.out(L.WaveDef), P.constant(L.WaveDef.size), P.error], { returns: "status" });
const stk_encounter_def_get = /* @__PURE__ */ plan("stk_encounter_def_get", () => [P.own, P.value(0, "id", C.u32), P.out(L.EncounterDef), P.constant(L.EncounterDef.size), P.error], { returns: "status" });
const stk_tile_def_get = /* @__PURE__ */ plan("stk_tile_def_get", () => [P.own, P.value(0, "id", C.u32), P.out(L.TileDef), P.constant(L.TileDef.size), P.error], { returns: "status" });
const stk_place_def_get = /* @__PURE__ */ plan("stk_place_def_get", () => [P.own, P.value(0, "id", C.u32), P.out(L.PlaceDef), P.constant(L.PlaceDef.size), P.error], { returns: "status" });
const stk_level_def_get = /* @__PURE__ */ plan("stk_level_def_get", () => [P.own, P.value(0, "id", C.u32), P.out(L.LevelDef), P.constant(L.LevelDef.size), P.error], { returns: "status" });
const stk_actor_def_set_emitters = /* @__PURE__ */ plan("stk_actor_def_set_emitters", () => [P.own, P.value(0, "id", C.u32), P.rows(1, "emitters", C.u32), P.length, P.error], { returns: "status" });
const stk_actor_def_set_phases = /* @__PURE__ */ plan("stk_actor_def_set_phases", () => [P.own, P.value(0, "id", C.u32), P.rows(1, "phases", L.Phase), P.length, P.constant(L.Phase.size), P.error], { returns: "status" });
const stk_encounter_def_set_groups = /* @__PURE__ */ plan("stk_encounter_def_set_groups", () => [P.own, P.value(0, "id", C.u32), P.rows(1, "groups", L.Group), P.length, P.constant(L.Group.size), P.error], { returns: "status" });
const stk_encounter_def_set_waves = /* @__PURE__ */ plan("stk_encounter_def_set_waves", () => [P.own, P.value(0, "id", C.u32), P.rows(1, "waves", C.u32), P.length, P.error], { returns: "status" });
const stk_encounter_def_set_encounters = /* @__PURE__ */ plan("stk_encounter_def_set_encounters", () => [P.own, P.value(0, "id", C.u32), P.rows(1, "encounters", C.u32), P.length, P.error], { returns: "status" });
const stk_level_def_set_tiles = /* @__PURE__ */ plan("stk_level_def_set_tiles", () => [P.own, P.value(0, "id", C.u32), P.rows(1, "tiles", L.TileFill), P.length, P.constant(L.TileFill.size), P.error], { returns: "status" });
const stk_level_def_set_terrain = /* @__PURE__ */ plan("stk_level_def_set_terrain", () => [P.own, P.value(0, "id", C.u32), P.rows(1, "terrain", L.Terrain), P.length, P.constant(L.Terrain.size), P.rows(2, "corners", L.Vec2), P.length, P.error], { returns: "status" });
const stk_pattern_define = /* @__PURE__ */ plan("stk_pattern_define", () => [P.own, P.text(0, "name"), P.rows(1, "parts", L.PatternPart), P.length, P.constant(L.PatternPart.size), P.out(C.u32), P.error], { returns: "status" });
const stk_pattern_parts = /* @__PURE__ */ plan("stk_pattern_parts", () => [P.own, P.value(0, "id", C.u32), P.list(L.PatternPart), P.capacity, P.constant(L.PatternPart.size), P.needed, P.error], { returns: "status" });
const stk_behaviour_define = /* @__PURE__ */ plan("stk_behaviour_define", () => [P.own, P.value(0, "kind", C.u32), P.text(1, "name"), P.bytes(2, "data"), P.length, P.out(C.u32), P.error], { returns: "status" });

/** A world's named definitions. What a definition leaves out has its default. */
export class Definitions extends Bound {

  /** Finds a definition by its kind and name. */
  find(kind: K.DefKind, name: string): S.DefId { return stk_def_find.call(this.handle, [kind, name]) as S.DefId; }

  /** Finds a definition by its kind and name. If there is none, it gives undefined. */
  tryFind(kind: K.DefKind, name: string): S.DefId | undefined { return stk_def_find.call(this.handle, [kind, name], undefined, K.Status.NotFound) as S.DefId | undefined; }

  /** Gives a definition's name. */
  nameOf(id: S.DefId): string { return stk_def_name.call(this.handle, [id]) as string; }

  /** Lists the definitions of a kind, in the order that their names were first given. */
  list(kind: K.DefKind): S.DefId[] { return stk_defs_list.call(this.handle, [kind]) as S.DefId[]; }

  /** Copies a table's pools into a world, replacing those of the same names. */
  addPools(pools: PoolTable): void { stk_world_add_pools.call(this.handle, [pools]); }

  /** Replaces a table's pools with a copy of a world's, for the host's own picks. */
  copyPoolsTo(pools: PoolTable): void { stk_world_copy_pools.call(this.handle, [pools]); }

  /** Replaces a tuning curve with points whose x rises. With none, it is the built-in one again. */
  setCurve(kind: K.CurveKind, points: Rows<S.CurvePoint>): void { stk_world_set_curve.call(this.handle, [kind, points]); }

  /** Reads the height of a tuning curve as this world has it. */
  curveAt(kind: K.CurveKind, x: number): number { return stk_world_curve_at.call(this.handle, [kind, x]) as number; }

  /** Defines an archetype of actors, or replaces the one of that name, which keeps its id, emitters and phases. */
  defineActor(name: string, def: S.ActorDefInput = {}): S.DefId { return stk_actor_define.call(this.handle, [name, def]) as S.DefId; }

  /** Defines an archetype of projectiles, or replaces the one of that name, which keeps its id. */
  defineProjectile(name: string, def: S.ProjectileDefInput = {}): S.DefId { return stk_projectile_define.call(this.handle, [name, def]) as S.DefId; }

  /** Defines an archetype of areas, or replaces the one of that name, which keeps its id. */
  defineArea(name: string, def: S.AreaDefInput = {}): S.DefId { return stk_area_define.call(this.handle, [name, def]) as S.DefId; }

  /** Defines an archetype of pickups, or replaces the one of that name, which keeps its id. */
  definePickup(name: string, def: S.PickupDefInput = {}): S.DefId { return stk_pickup_define.call(this.handle, [name, def]) as S.DefId; }

  /** Defines an effect, or replaces the one of that name, which keeps its id. */
  defineEffect(name: string, def: S.EffectDefInput = {}): S.DefId { return stk_effect_define.call(this.handle, [name, def]) as S.DefId; }

  /** Defines an emitter, or replaces the one of that name, which keeps its id. */
  defineEmitter(name: string, def: S.EmitterDefInput): S.DefId { return stk_emitter_define.call(this.handle, [name, def]) as S.DefId; }

  /** Defines a wave, or replaces the one of that name, which keeps its id. */
  defineWave(name: string, def: S.WaveDefInput): S.DefId { return stk_wave_define.call(this.handle, [name, def]) as S.DefId; }

  /** Defines an encounter, or replaces the one of that name, which keeps its id, groups and waves. */
  defineEncounter(name: string, def: S.EncounterDefInput = {}): S.DefId { return stk_encounter_define.call(this.handle, [name, def]) as S.DefId; }

  /** Defines a kind of tile, or replaces the one of that name, which keeps its id and changes its tiles at once. */
  defineTile(name: string, def: S.TileDefInput = {}): S.DefId { return stk_tile_define.call(this.handle, [name, def]) as S.DefId; }

  /** Defines a name for markers, zones and doors, or replaces the one of that name, which keeps its id. */
  definePlace(name: string, def: S.PlaceDefInput = {}): S.DefId { return stk_place_define.call(this.handle, [name, def]) as S.DefId; }

  /**
   * Defines a level, or replaces the one of that name, which keeps its id, tiles and terrain. The world changes
   * only when it is loaded.
   */
  defineLevel(name: string, def: S.LevelDefInput = {}): S.DefId { return stk_level_define.call(this.handle, [name, def]) as S.DefId; }

  /** Reads an `ActorDef` back. */
  getActor(id: S.DefId): S.ActorDef { return stk_actor_def_get.call(this.handle, [id]) as S.ActorDef; }

  /** Reads a `ProjectileDef` back. */
  getProjectile(id: S.DefId): S.ProjectileDef { return stk_projectile_def_get.call(this.handle, [id]) as S.ProjectileDef; }

  /** Reads an `AreaDef` back. */
  getArea(id: S.DefId): S.AreaDef { return stk_area_def_get.call(this.handle, [id]) as S.AreaDef; }

  /** Reads a `PickupDef` back. */
  getPickup(id: S.DefId): S.PickupDef { return stk_pickup_def_get.call(this.handle, [id]) as S.PickupDef; }

  /** Reads an `EffectDef` back. */
  getEffect(id: S.DefId): S.EffectDef { return stk_effect_def_get.call(this.handle, [id]) as S.EffectDef; }

  /** Reads an `EmitterDef` back. */
  getEmitter(id: S.DefId): S.EmitterDef { return stk_emitter_def_get.call(this.handle, [id]) as S.EmitterDef; }

  /** Reads a `WaveDef` back. */
  getWave(id: S.DefId): S.WaveDef { return stk_wave_def_get.call(this.handle, [id]) as S.WaveDef; }

  /** Reads an `EncounterDef` back. */
  getEncounter(id: S.DefId): S.EncounterDef { return stk_encounter_def_get.call(this.handle, [id]) as S.EncounterDef; }

  /** Reads a `TileDef` back. */
  getTile(id: S.DefId): S.TileDef { return stk_tile_def_get.call(this.handle, [id]) as S.TileDef; }

  /** Reads a `PlaceDef` back. */
  getPlace(id: S.DefId): S.PlaceDef { return stk_place_def_get.call(this.handle, [id]) as S.PlaceDef; }

  /** Reads a `LevelDef` back. */
  getLevel(id: S.DefId): S.LevelDef { return stk_level_def_get.call(this.handle, [id]) as S.LevelDef; }

  /** Sets the emitters that actors of an archetype start with. */
  setEmitters(id: S.DefId, emitters: ArrayLike<S.DefId>): void { stk_actor_def_set_emitters.call(this.handle, [id, emitters]); }

  /** Sets an archetype's phases, from phase 1 up. */
  setPhases(id: S.DefId, phases: Rows<S.PhaseInput>): void { stk_actor_def_set_phases.call(this.handle, [id, phases]); }

  /** Sets the actors that an encounter starts with. */
  setGroups(id: S.DefId, groups: Rows<S.GroupInput>): void { stk_encounter_def_set_groups.call(this.handle, [id, groups]); }

  /** Sets the waves that start and stop with an encounter. */
  setWaves(id: S.DefId, waves: ArrayLike<S.DefId>): void { stk_encounter_def_set_waves.call(this.handle, [id, waves]); }

  /**
   * Sets the encounters of zones that start and stop with an encounter. Each must have a zone by the time it
   * starts.
   */
  setEncounters(id: S.DefId, encounters: ArrayLike<S.DefId>): void { stk_encounter_def_set_encounters.call(this.handle, [id, encounters]); }

  /** Sets a level's tiles, which lie in the columns and rows from 0 to 4095. */
  setTiles(id: S.DefId, tiles: Rows<S.TileFillInput>): void { stk_level_def_set_tiles.call(this.handle, [id, tiles]); }

  /** Sets a level's shapes, markers, zones and doors, as `add` takes them. */
  setTerrain(id: S.DefId, terrain: Rows<S.TerrainInput>, corners: Rows<S.Vec2> = []): void { stk_level_def_set_terrain.call(this.handle, [id, terrain, corners]); }

  /** Defines a pattern, or replaces the one of that name, which keeps its id. */
  definePattern(name: string, parts: Rows<S.PatternPartInput>): S.DefId { return stk_pattern_define.call(this.handle, [name, parts]) as S.DefId; }

  /** Reads a pattern's parts back. */
  getPattern(id: S.DefId): S.PatternPart[] { return stk_pattern_parts.call(this.handle, [id]) as S.PatternPart[]; }

  /**
   * Replaces the behaviour of a definition with the `script`, `triggers`, `states` and so on of a JSON object, as
   * a content file has them. The object may declare `signals` and `counters` too. A script is defined if it is
   * new. So is a stat, a modifier or an offer, for which the object is the whole definition. Any other kind must
   * be defined already, and defining its numbers again keeps its behaviour.
   */
  defineBehaviour(kind: K.DefKind, name: string, data: C.Bytes): S.DefId { return stk_behaviour_define.call(this.handle, [kind, name, data]) as S.DefId; }
}

const stk_actor_get = /* @__PURE__ */ plan("stk_actor_get", () => [P.own, P.sought(0, "actor", C.id), P.out(L.Actor), P.constant(L.Actor.size), P.error], { returns: "status" });
const stk_actors_get = /* @__PURE__ */ plan("stk_actors_get", () => [P.own, P.rows(0, "ids", C.id), P.length, P.rowsOut(L.Actor, 0), P.constant(L.Actor.size), P.constant(0), P.error], { returns: "status" });
const stk_actors_count_living = /* @__PURE__ */ plan("stk_actors_count_living", () => [P.own, P.value(0, "teams", C.set32), P.value(1, "flags", C.bits32), P.out(C.u32), P.error], { returns: "status" });
const stk_actor_revive = /* @__PURE__ */ plan("stk_actor_revive", () => [P.own, P.value(0, "player", C.id), P.value(1, "hp", C.f64), P.error], { returns: "status" });
const stk_actor_equipment = /* @__PURE__ */ plan("stk_actor_equipment", () => [P.own, P.value(0, "actor", C.id), P.list(L.Equipment), P.capacity, P.constant(L.Equipment.size), P.needed, P.error], { returns: "status" });
const stk_actors_spawn = /* @__PURE__ */ plan("stk_actors_spawn", () => [P.own, P.rows(0, "rows", L.Actor), P.length, P.constant(L.Actor.size), P.rowsOut(C.id, 0), P.error], { returns: "status", single: 0 });
const stk_actors_list = /* @__PURE__ */ plan("stk_actors_list", () => [P.own, P.value(0, "teams", C.set32), P.value(1, "flags", C.bits32), P.list(C.id), P.capacity, P.needed, P.error], { returns: "status" });
const stk_actors_first = /* @__PURE__ */ plan("stk_actors_first", () => [P.own, P.value(0, "teams", C.set32), P.value(1, "flags", C.bits32), P.out(C.id), P.error], { returns: "status" });
const stk_actors_change = /* @__PURE__ */ plan("stk_actors_change", () => [P.own, P.rows(0, "rows", L.Actor), P.length, P.constant(L.Actor.size), P.batch(L.Batch), P.error], { returns: "status", single: 0 });
const stk_actors_drive = /* @__PURE__ */ plan("stk_actors_drive", () => [P.own, P.rows(0, "rows", L.ActorVector), P.length, P.constant(L.ActorVector.size), P.batch(L.Batch), P.error], { returns: "status", single: 0 });
const stk_actors_move = /* @__PURE__ */ plan("stk_actors_move", () => [P.own, P.rows(0, "rows", L.ActorVector), P.length, P.constant(L.ActorVector.size), P.batch(L.Batch), P.error], { returns: "status", single: 0 });
const stk_actors_teleport = /* @__PURE__ */ plan("stk_actors_teleport", () => [P.own, P.rows(0, "rows", L.ActorVector), P.length, P.constant(L.ActorVector.size), P.batch(L.Batch), P.error], { returns: "status", single: 0 });
const stk_actors_push = /* @__PURE__ */ plan("stk_actors_push", () => [P.own, P.rows(0, "rows", L.ActorVector), P.length, P.constant(L.ActorVector.size), P.batch(L.Batch), P.error], { returns: "status", single: 0 });
const stk_actors_remove = /* @__PURE__ */ plan("stk_actors_remove", () => [P.own, P.rows(0, "ids", C.id), P.length, P.batch(L.Batch), P.error], { returns: "status", single: 0 });
const stk_actors_damage = /* @__PURE__ */ plan("stk_actors_damage", () => [P.own, P.rows(0, "rows", L.Damage), P.length, P.constant(L.Damage.size), P.batch(L.Batch), P.error], { returns: "status", single: 0 });
const stk_actors_heal = /* @__PURE__ */ plan("stk_actors_heal", () => [P.own, P.rows(0, "rows", L.Damage), P.length, P.constant(L.Damage.size), P.batch(L.Batch), P.error], { returns: "status", single: 0 });
const stk_actors_equip = /* @__PURE__ */ plan("stk_actors_equip", () => [P.own, P.rows(0, "rows", L.Equipment), P.length, P.constant(L.Equipment.size), P.batch(L.Batch), P.error], { returns: "status", single: 0 });
const stk_actors_unequip = /* @__PURE__ */ plan("stk_actors_unequip", () => [P.own, P.rows(0, "rows", L.Equipment), P.length, P.constant(L.Equipment.size), P.batch(L.Batch), P.error], { returns: "status", single: 0 });

/** A world's actors. */
export class WorldActors extends Bound {

  /** Reads one actor. If there is none, it gives undefined. */
  get(actor: S.ActorId): S.Actor | undefined { return stk_actor_get.call(this.handle, [actor], undefined, K.Status.StaleId) as S.Actor | undefined; }

  /** Reads one row for each id. That of an actor who is gone is all zero. */
  getMany(ids: Ids<S.ActorId>, into: T.ActorRows = new T.ActorRows()): T.ActorRows { return stk_actors_get.call(this.handle, [ids], into) as T.ActorRows; }

  /** Counts the living actors of a set of teams that have all of `flags`. */
  countLiving(teams: C.NumberSet = "all", flags: K.ActorFlags = 0): number { return stk_actors_count_living.call(this.handle, [teams, flags]) as number; }

  /** Brings a dead player back with some health. */
  revive(player: S.ActorId, hp: number): void { stk_actor_revive.call(this.handle, [player, hp]); }

  /** Lists the emitters that an actor has, with the values in force. `fields` says which are overrides. */
  equipment(actor: S.ActorId): S.Equipment[] { return stk_actor_equipment.call(this.handle, [actor]) as S.Equipment[]; }

  /** Spawns actors, all or none. It gives an id for each row. */
  spawn(rows: Rows<S.ActorSpawn>): S.ActorId[];
  /** Spawns actors, all or none. It gives an id for each row. */
  spawn(rows: S.ActorSpawn): S.ActorId;
  spawn(rows: Rows<S.ActorSpawn> | S.ActorSpawn): unknown { return stk_actors_spawn.call(this.handle, [rows]); }

  /** Lists the actors of a set of teams that have all of `flags`, the dead included. */
  list(teams: C.NumberSet = "all", flags: K.ActorFlags = 0): S.ActorId[] { return stk_actors_list.call(this.handle, [teams, flags]) as S.ActorId[]; }

  /**
   * Gives the first living actor of a set of teams that has all of `flags`, such as the player or the boss. With
   * none it gives the first dead one, or else undefined.
   */
  first(teams: C.NumberSet = "all", flags: K.ActorFlags = 0): S.ActorId | undefined { return (stk_actors_first.call(this.handle, [teams, flags]) || undefined) as S.ActorId | undefined; }

  /** Writes the fields that each row names. */
  change(rows: Rows<S.ActorChange>): S.Batch;
  /** Writes the fields that each row names. */
  change(rows: S.ActorChange): boolean;
  change(rows: Rows<S.ActorChange> | S.ActorChange): unknown { return stk_actors_change.call(this.handle, [rows]); }

  /** Steers each actor to a velocity, until it is steered otherwise. This is a player's input. */
  drive(rows: Rows<S.ActorVectorInput>): S.Batch;
  /** Steers each actor to a velocity, until it is steered otherwise. This is a player's input. */
  drive(rows: S.ActorVectorInput): boolean;
  drive(rows: Rows<S.ActorVectorInput> | S.ActorVectorInput): unknown { return stk_actors_drive.call(this.handle, [rows]); }

  /** Sets the positions of actors that the host moves. They are drawn sliding there, and face that way. */
  move(rows: Rows<S.ActorVectorInput>): S.Batch;
  /** Sets the positions of actors that the host moves. They are drawn sliding there, and face that way. */
  move(rows: S.ActorVectorInput): boolean;
  move(rows: Rows<S.ActorVectorInput> | S.ActorVectorInput): unknown { return stk_actors_move.call(this.handle, [rows]); }

  /** Sets actors' positions, with nothing drawn in between. They keep their velocities. */
  teleport(rows: Rows<S.ActorVectorInput>): S.Batch;
  /** Sets actors' positions, with nothing drawn in between. They keep their velocities. */
  teleport(rows: S.ActorVectorInput): boolean;
  teleport(rows: Rows<S.ActorVectorInput> | S.ActorVectorInput): unknown { return stk_actors_teleport.call(this.handle, [rows]); }

  /** Adds an impulse, divided by its mass, to each actor's velocity. */
  push(rows: Rows<S.ActorVectorInput>): S.Batch;
  /** Adds an impulse, divided by its mass, to each actor's velocity. */
  push(rows: S.ActorVectorInput): boolean;
  push(rows: Rows<S.ActorVectorInput> | S.ActorVectorInput): unknown { return stk_actors_push.call(this.handle, [rows]); }

  /** Removes actors, dead or alive, with no event and no drop. */
  remove(ids: Ids<S.ActorId>): S.Batch;
  /** Removes actors, dead or alive, with no event and no drop. */
  remove(ids: S.ActorId): boolean;
  remove(ids: Ids<S.ActorId> | S.ActorId): unknown { return stk_actors_remove.call(this.handle, [ids]); }

  /** Deals damage now. The next step reports the deaths. */
  damage(rows: Rows<S.DamageInput>): S.Batch;
  /** Deals damage now. The next step reports the deaths. */
  damage(rows: S.DamageInput): boolean;
  damage(rows: Rows<S.DamageInput> | S.DamageInput): unknown { return stk_actors_damage.call(this.handle, [rows]); }

  /** Heals the living, up to their most. */
  heal(rows: Rows<S.DamageInput>): S.Batch;
  /** Heals the living, up to their most. */
  heal(rows: S.DamageInput): boolean;
  heal(rows: Rows<S.DamageInput> | S.DamageInput): unknown { return stk_actors_heal.call(this.handle, [rows]); }

  /** Gives actors emitters, or replaces the overrides of those that they have, which keep their timing. */
  equip(rows: Rows<S.EquipmentInput>): S.Batch;
  /** Gives actors emitters, or replaces the overrides of those that they have, which keep their timing. */
  equip(rows: S.EquipmentInput): boolean;
  equip(rows: Rows<S.EquipmentInput> | S.EquipmentInput): unknown { return stk_actors_equip.call(this.handle, [rows]); }

  /** Takes emitters from actors. */
  unequip(rows: Rows<S.EquipmentInput>): S.Batch;
  /** Takes emitters from actors. */
  unequip(rows: S.EquipmentInput): boolean;
  unequip(rows: Rows<S.EquipmentInput> | S.EquipmentInput): unknown { return stk_actors_unequip.call(this.handle, [rows]); }
}

const stk_projectiles_fire = /* @__PURE__ */ plan("stk_projectiles_fire", () => [P.own, P.rows(0, "shots", L.Shot), P.length, P.constant(L.Shot.size), P.rowsOut(C.id, 0), P.constant(0), P.error], { returns: "status", single: 0 });
const stk_projectiles_remove = /* @__PURE__ */ plan("stk_projectiles_remove", () => [P.own, P.rows(0, "ids", C.id), P.length, P.batch(L.Batch), P.error], { returns: "status", single: 0 });
const stk_projectiles_list = /* @__PURE__ */ plan("stk_projectiles_list", () => [P.own, P.filter(0, "filter", L.ProjectileFilter), P.list(L.ProjectileState), P.capacity, P.constant(L.ProjectileState.size), P.needed, P.error], { returns: "status" });
const stk_projectiles_change = /* @__PURE__ */ plan("stk_projectiles_change", () => [P.own, P.rows(0, "rows", L.ProjectileState), P.length, P.constant(L.ProjectileState.size), P.batch(L.Batch), P.error], { returns: "status", single: 0 });
const stk_projectiles_clear = /* @__PURE__ */ plan("stk_projectiles_clear", () => [P.own, P.filter(0, "filter", L.ProjectileFilter), P.value(1, "pickup", C.u32), P.out(C.u32), P.error], { returns: "status" });
const stk_areas_spawn = /* @__PURE__ */ plan("stk_areas_spawn", () => [P.own, P.rows(0, "shots", L.Shot), P.length, P.constant(L.Shot.size), P.rowsOut(C.id, 0), P.constant(0), P.error], { returns: "status", single: 0 });
const stk_areas_remove = /* @__PURE__ */ plan("stk_areas_remove", () => [P.own, P.rows(0, "ids", C.id), P.length, P.batch(L.Batch), P.error], { returns: "status", single: 0 });
const stk_pickups_spawn = /* @__PURE__ */ plan("stk_pickups_spawn", () => [P.own, P.rows(0, "rows", L.PickupSpawn), P.length, P.constant(L.PickupSpawn.size), P.rowsOut(C.id, 0), P.error], { returns: "status", single: 0 });
const stk_pickups_remove = /* @__PURE__ */ plan("stk_pickups_remove", () => [P.own, P.rows(0, "ids", C.id), P.length, P.batch(L.Batch), P.error], { returns: "status", single: 0 });
const stk_shots_remove = /* @__PURE__ */ plan("stk_shots_remove", () => [P.own, P.value(0, "source", C.id), P.value(1, "weapon", C.u32), P.out(C.u32), P.error], { returns: "status" });

/** A world's projectiles, areas and pickups. */
export class WorldCombat extends Bound {

  /** Fires volleys, as far as the limit allows. It gives each row's first projectile, or an id of 0. */
  fire(shots: Rows<S.ShotInput>): S.ProjectileId[];
  /** Fires volleys, as far as the limit allows. It gives each row's first projectile, or an id of 0. */
  fire(shots: S.ShotInput): S.ProjectileId;
  fire(shots: Rows<S.ShotInput> | S.ShotInput): unknown { return stk_projectiles_fire.call(this.handle, [shots]); }

  /** Removes projectiles, with no event. */
  removeProjectiles(ids: Ids<S.ProjectileId>): S.Batch;
  /** Removes projectiles, with no event. */
  removeProjectiles(ids: S.ProjectileId): boolean;
  removeProjectiles(ids: Ids<S.ProjectileId> | S.ProjectileId): unknown { return stk_projectiles_remove.call(this.handle, [ids]); }

  /** Lists the projectiles that a filter matches. */
  listProjectiles(filter: S.ProjectileFilterInput = {}, into: T.ProjectileRows = new T.ProjectileRows()): T.ProjectileRows { return stk_projectiles_list.call(this.handle, [filter], into) as T.ProjectileRows; }

  /** Writes the fields that each row names. Their scripts go on from there. */
  changeProjectiles(rows: Rows<S.ProjectileStateInput>): S.Batch;
  /** Writes the fields that each row names. Their scripts go on from there. */
  changeProjectiles(rows: S.ProjectileStateInput): boolean;
  changeProjectiles(rows: Rows<S.ProjectileStateInput> | S.ProjectileStateInput): unknown { return stk_projectiles_change.call(this.handle, [rows]); }

  /**
   * Ends the projectiles that a filter matches, each with an event. Each leaves `pickup`, which may be a pool or
   * 0.
   */
  clearProjectiles(filter: S.ProjectileFilterInput = {}, pickup: S.DefId = 0): number { return stk_projectiles_clear.call(this.handle, [filter, pickup]) as number; }

  /** Sets off areas, which first pulse in the next step. It gives each row's first area, or an id of 0. */
  spawnAreas(shots: Rows<S.ShotInput>): S.AreaId[];
  /** Sets off areas, which first pulse in the next step. It gives each row's first area, or an id of 0. */
  spawnAreas(shots: S.ShotInput): S.AreaId;
  spawnAreas(shots: Rows<S.ShotInput> | S.ShotInput): unknown { return stk_areas_spawn.call(this.handle, [shots]); }

  /** Removes areas. */
  removeAreas(ids: Ids<S.AreaId>): S.Batch;
  /** Removes areas. */
  removeAreas(ids: S.AreaId): boolean;
  removeAreas(ids: Ids<S.AreaId> | S.AreaId): unknown { return stk_areas_remove.call(this.handle, [ids]); }

  /** Drops pickups. It gives each one's id, or that of the pickup that it merged into. */
  spawnPickups(rows: Rows<S.PickupSpawnInput>): S.PickupId[];
  /** Drops pickups. It gives each one's id, or that of the pickup that it merged into. */
  spawnPickups(rows: S.PickupSpawnInput): S.PickupId;
  spawnPickups(rows: Rows<S.PickupSpawnInput> | S.PickupSpawnInput): unknown { return stk_pickups_spawn.call(this.handle, [rows]); }

  /** Removes pickups, uncollected. */
  removePickups(ids: Ids<S.PickupId>): S.Batch;
  /** Removes pickups, uncollected. */
  removePickups(ids: S.PickupId): boolean;
  removePickups(ids: Ids<S.PickupId> | S.PickupId): unknown { return stk_pickups_remove.call(this.handle, [ids]); }

  /** Removes the projectiles and areas of a source and an archetype. An id of 0 matches any. */
  removeShots(source: S.ActorId = 0, weapon: S.DefId = 0): number { return stk_shots_remove.call(this.handle, [source, weapon]) as number; }
}

const stk_world_query = /* @__PURE__ */ plan("stk_world_query", () => [P.own, P.rows(0, "queries", L.Query), P.length, P.constant(L.Query.size), P.list(L.Found), P.capacity, P.constant(L.Found.size), P.needed, P.error], { returns: "status", single: 0 });
const stk_world_cast = /* @__PURE__ */ plan("stk_world_cast", () => [P.own, P.rows(0, "casts", L.Cast), P.length, P.constant(L.Cast.size), P.rowsOut(L.CastHit, 0), P.constant(L.CastHit.size), P.error], { returns: "status", single: 0 });
const stk_world_in_sight = /* @__PURE__ */ plan("stk_world_in_sight", () => [P.own, P.rows(0, "from", L.Vec2), P.rows(1, "to", L.Vec2, { sameLength: true }), P.length, P.rowsOut(C.bool8, 0), P.error], { returns: "status", single: 0 });

/** Searches, casts and lines of sight. */
export class WorldQueries extends Bound {

  /** Answers queries. Each one's results are together, nearest first. */
  find(queries: Rows<S.QueryInput>, into?: T.FoundRows): T.FoundRows;
  /** Answers queries. Each one's results are together, nearest first. */
  find(queries: S.QueryInput, into?: T.FoundRows): T.FoundRows;
  find(queries: Rows<S.QueryInput> | S.QueryInput, into: T.FoundRows = new T.FoundRows()): unknown { return stk_world_query.call(this.handle, [queries], into); }

  /** Casts rays and circles, and gives one row for each. */
  cast(casts: Rows<S.CastInput>): S.CastHit[];
  /** Casts rays and circles, and gives one row for each. */
  cast(casts: S.CastInput): S.CastHit;
  cast(casts: Rows<S.CastInput> | S.CastInput): unknown { return stk_world_cast.call(this.handle, [casts]); }

  /** Gives true for each pair of points that has no terrain or wall between them, and false for the rest. */
  inSight(from: S.Vec2, to: S.Vec2): boolean;
  /** Gives true for each pair of points that has no terrain or wall between them, and false for the rest. */
  inSight(from: Rows<S.Vec2>, to: Rows<S.Vec2>): boolean[];
  inSight(from: Rows<S.Vec2> | S.Vec2, to: Rows<S.Vec2> | S.Vec2): unknown { return stk_world_in_sight.call(this.handle, [from, to]); }
}

const stk_actors_cue = /* @__PURE__ */ plan("stk_actors_cue", () => [P.own, P.rows(0, "rows", L.ActorCue), P.length, P.constant(L.ActorCue.size), P.batch(L.Batch), P.error], { returns: "status", single: 0 });
const stk_counter_get = /* @__PURE__ */ plan("stk_counter_get", () => [P.own, P.value(0, "actor", C.id), P.value(1, "counter", C.u32), P.out(C.f64), P.error], { returns: "status" });
const stk_counter_set = /* @__PURE__ */ plan("stk_counter_set", () => [P.own, P.value(0, "actor", C.id), P.value(1, "counter", C.u32), P.value(2, "value", C.f64), P.error], { returns: "status" });
const stk_actors_set_guns = /* @__PURE__ */ plan("stk_actors_set_guns", () => [P.own, P.rows(0, "rows", L.GunState), P.length, P.constant(L.GunState.size), P.batch(L.Batch), P.error], { returns: "status", single: 0 });
const stk_actor_gun = /* @__PURE__ */ plan("stk_actor_gun", () => [P.own, P.value(0, "actor", C.id), P.value(1, "emitter", C.u32), P.out(L.GunState), P.constant(L.GunState.size), P.error], { returns: "status" });

/** Cues, counters, and the triggers and magazines of emitters. */
export class WorldScripts extends Bound {

  /**
   * Sends actors signals, puts them in states, has them run scripts, or sets their counters. States and counters
   * change in the order of the rows, and then the triggers and scripts run. A script's first argument is `amount`.
   */
  cue(rows: Rows<S.ActorCueInput>): S.Batch;
  /**
   * Sends actors signals, puts them in states, has them run scripts, or sets their counters. States and counters
   * change in the order of the rows, and then the triggers and scripts run. A script's first argument is `amount`.
   */
  cue(rows: S.ActorCueInput): boolean;
  cue(rows: Rows<S.ActorCueInput> | S.ActorCueInput): unknown { return stk_actors_cue.call(this.handle, [rows]); }

  /** Reads a counter of an actor, or with an id of 0, of the world. It is 0 until it is set. */
  counter(counter: S.DefId, actor: S.ActorId = 0): number { return stk_counter_get.call(this.handle, [actor, counter]) as number; }

  /** Sets a counter of an actor, or with an id of 0, of the world. That of a dead actor stays as it is. */
  setCounter(counter: S.DefId, value: number, actor: S.ActorId = 0): void { stk_counter_set.call(this.handle, [actor, counter, value]); }

  /**
   * Holds and releases the triggers of actors' emitters, and starts reloads. A trigger that is held and released
   * between two steps counts as held in the next. A row whose actor lacks its emitter is skipped.
   */
  setGun(rows: Rows<S.GunStateInput>): S.Batch;
  /**
   * Holds and releases the triggers of actors' emitters, and starts reloads. A trigger that is held and released
   * between two steps counts as held in the next. A row whose actor lacks its emitter is skipped.
   */
  setGun(rows: S.GunStateInput): boolean;
  setGun(rows: Rows<S.GunStateInput> | S.GunStateInput): unknown { return stk_actors_set_guns.call(this.handle, [rows]); }

  /** Reads how one of an actor's emitters stands. */
  gun(actor: S.ActorId, emitter: S.DefId): S.GunState { return stk_actor_gun.call(this.handle, [actor, emitter]) as S.GunState; }
}

const stk_actors_grant = /* @__PURE__ */ plan("stk_actors_grant", () => [P.own, P.rows(0, "rows", L.ModifierGrant), P.length, P.constant(L.ModifierGrant.size), P.batch(L.Batch), P.error], { returns: "status", single: 0 });
const stk_actor_add_experience = /* @__PURE__ */ plan("stk_actor_add_experience", () => [P.own, P.value(0, "actor", C.id), P.value(1, "amount", C.f64), P.error], { returns: "status" });
const stk_actor_modifiers = /* @__PURE__ */ plan("stk_actor_modifiers", () => [P.own, P.value(0, "actor", C.id), P.list(L.HeldModifier), P.capacity, P.constant(L.HeldModifier.size), P.needed, P.error], { returns: "status" });
const stk_actor_stats = /* @__PURE__ */ plan("stk_actor_stats", () => [P.own, P.value(0, "actor", C.id), P.value(1, "weapon", C.u32), P.list(L.StatReading), P.capacity, P.constant(L.StatReading.size), P.needed, P.error], { returns: "status" });
const stk_actor_stat = /* @__PURE__ */ plan("stk_actor_stat", () => [P.own, P.value(0, "actor", C.id), P.value(1, "stat", C.u32), P.value(2, "weapon", C.u32), P.out(L.StatReading), P.constant(L.StatReading.size), P.error], { returns: "status" });
const stk_actor_preview = /* @__PURE__ */ plan("stk_actor_preview", () => [P.own, P.value(0, "actor", C.id), P.value(1, "modifier", C.u32), P.value(2, "ranks", C.i32), P.list(L.StatChange), P.capacity, P.constant(L.StatChange.size), P.needed, P.error], { returns: "status" });
const stk_actor_choices = /* @__PURE__ */ plan("stk_actor_choices", () => [P.own, P.value(0, "actor", C.id), P.list(L.HeldModifier), P.capacity, P.constant(L.HeldModifier.size), P.needed, P.error], { returns: "status" });
const stk_actor_experience = /* @__PURE__ */ plan("stk_actor_experience", () => [P.own, P.value(0, "actor", C.id), P.out(L.ActorExperience), P.constant(L.ActorExperience.size), P.error], { returns: "status" });
const stk_actor_offer = /* @__PURE__ */ plan("stk_actor_offer", () => [P.own, P.value(0, "actor", C.id), P.value(1, "offer", C.u32), P.error], { returns: "status" });
const stk_actor_answer = /* @__PURE__ */ plan("stk_actor_answer", () => [P.own, P.value(0, "actor", C.id), P.value(1, "kind", C.u32), P.value(2, "upgrade", C.u32), P.error], { returns: "status" });

/** Modifiers, stats, experience and offers. */
export class WorldBuilds extends Bound {

  /** Gives actors ranks of modifiers, or takes them away, in the order of the rows. The dead can only lose them. */
  grant(rows: Rows<S.ModifierGrantInput>): S.Batch;
  /** Gives actors ranks of modifiers, or takes them away, in the order of the rows. The dead can only lose them. */
  grant(rows: S.ModifierGrantInput): boolean;
  grant(rows: Rows<S.ModifierGrantInput> | S.ModifierGrantInput): unknown { return stk_actors_grant.call(this.handle, [rows]); }

  /** Gives a living actor experience, which its `experienceGain` multiplies. */
  addExperience(actor: S.ActorId, amount: number): void { stk_actor_add_experience.call(this.handle, [actor, amount]); }

  /** Lists an actor's modifiers, in the order that they were defined. */
  modifiers(actor: S.ActorId): S.HeldModifier[] { return stk_actor_modifiers.call(this.handle, [actor]) as S.HeldModifier[]; }

  /**
   * With a `weapon` of 0, lists all an actor's stats. With an emitter, it lists the stats of weapons as that one
   * fires with them, and with a tag, the resistance to that.
   */
  stats(actor: S.ActorId, weapon: S.DefId = 0): S.StatReading[] { return stk_actor_stats.call(this.handle, [actor, weapon]) as S.StatReading[]; }

  /** Reads one stat of an actor. `weapon` is 0, an emitter to read that weapon's number, or for `resistance` a tag. */
  stat(actor: S.ActorId, stat: S.DefId, weapon: S.DefId = 0): S.StatReading { return stk_actor_stat.call(this.handle, [actor, stat, weapon]) as S.StatReading; }

  /**
   * Lists the stats that would change if an actor gained some ranks of a modifier, or if they are negative, lost
   * them. 0 counts as 1. What the modifier's triggers would do is not foreseen.
   */
  preview(actor: S.ActorId, modifier: S.DefId, ranks: number = 1): S.StatChange[] { return stk_actor_preview.call(this.handle, [actor, modifier, ranks]) as S.StatChange[]; }

  /** Lists the choices of an actor's open offer. There are none if it has no offer. */
  choices(actor: S.ActorId): S.HeldModifier[] { return stk_actor_choices.call(this.handle, [actor]) as S.HeldModifier[]; }

  /** Reads an actor's level and experience, and how its offers stand. */
  experience(actor: S.ActorId): S.ActorExperience { return stk_actor_experience.call(this.handle, [actor]) as S.ActorExperience; }

  /** Adds an offer to the end of a living actor's queue. */
  offer(actor: S.ActorId, offer: S.DefId): void { stk_actor_offer.call(this.handle, [actor, offer]); }

  /**
   * Answers a living actor's open offer. `upgrade` is one of its choices to take or banish, and otherwise 0. The
   * next offer in its queue opens at once.
   */
  answer(actor: S.ActorId, kind: K.AnswerKind, upgrade: S.DefId = 0): void { stk_actor_answer.call(this.handle, [actor, kind, upgrade]); }
}

const stk_arena_seal = /* @__PURE__ */ plan("stk_arena_seal", () => [P.own, P.one(0, "def", L.ArenaDef), P.out(L.Room), P.constant(L.Room.size), P.error], { returns: "status" });
const stk_arena_tear_down = /* @__PURE__ */ plan("stk_arena_tear_down", () => [P.own, P.error], { returns: "status" });
const stk_arena_walls = /* @__PURE__ */ plan("stk_arena_walls", () => [P.own, P.list(L.Bounds), P.capacity, P.needed, P.error], { returns: "status" });
const stk_room_random_point = /* @__PURE__ */ plan("stk_room_random_point", () => [P.own, P.update(0, "rng", L.Rng), P.value(1, "margin", C.f32), P.out(L.Vec2), P.error], { returns: "status" });
const stk_world_player_spawn = /* @__PURE__ */ plan("stk_world_player_spawn", () => [P.own, P.out(L.Vec2), P.error], { returns: "status" });
const stk_room_close = /* @__PURE__ */ plan("stk_room_close", () => [P.own, P.one(0, "def", L.ClosingRoomDef), P.out(L.Room), P.constant(L.Room.size), P.error], { returns: "status" });
const stk_room_advance = /* @__PURE__ */ plan("stk_room_advance", () => [P.own, P.value(0, "seconds", C.f64), P.error], { returns: "status" });
const stk_room_get = /* @__PURE__ */ plan("stk_room_get", () => [P.own, P.out(L.Room), P.constant(L.Room.size), P.error], { returns: "status" });
const stk_room_radius = /* @__PURE__ */ plan("stk_room_radius", () => [P.own, P.out(C.f32), P.error], { returns: "status" });
const stk_room_diagonal = /* @__PURE__ */ plan("stk_room_diagonal", () => [P.own, P.out(C.f32), P.error], { returns: "status" });
const stk_room_bounds = /* @__PURE__ */ plan("stk_room_bounds", () => [P.own, P.out(L.Bounds), P.error], { returns: "status" });
const stk_room_ring = /* @__PURE__ */ plan("stk_room_ring", () => [P.own, P.value(0, "fraction", C.f32), P.rowsOut(L.Vec2, 0), P.wanted(1, "count"), P.error], { returns: "status" });
const stk_room_cardinals = /* @__PURE__ */ plan("stk_room_cardinals", () => [P.own, P.rowsOut(L.Vec2, 4), P.error], { returns: "status" });
const stk_room_edge = /* @__PURE__ */ plan("stk_room_edge", () => [P.own, P.rowsOut(L.Vec2, 0), P.wanted(0, "count"), P.error], { returns: "status" });
const stk_room_contains = /* @__PURE__ */ plan("stk_room_contains", () => [P.own, P.one(0, "point", L.Vec2), P.out(C.bool8), P.error], { returns: "status" });
const stk_room_clamp = /* @__PURE__ */ plan("stk_room_clamp", () => [P.own, P.one(0, "point", L.Vec2), P.value(1, "margin", C.f32), P.out(L.Vec2), P.error], { returns: "status" });
const stk_room_opposite = /* @__PURE__ */ plan("stk_room_opposite", () => [P.own, P.one(0, "point", L.Vec2, true), P.value(1, "margin", C.f32), P.out(L.Vec2), P.error], { returns: "status" });
const stk_room_confine = /* @__PURE__ */ plan("stk_room_confine", () => [P.own, P.update(0, "position", L.Vec2), P.update(1, "velocity", L.Vec2), P.value(2, "radius", C.f32), P.error], { returns: "status" });

/** A world's sealed arena or closing room. */
export class WorldRoom extends Bound {

  /**
   * Seals an arena in place of the room that there is. It removes the pieces and floaters within 1.1 half-sizes,
   * the enemies and their shots, with an event for each piece, floater and enemy, and moves the players to the
   * centre.
   */
  seal(def: S.ArenaDefInput = {}): S.Room { return stk_arena_seal.call(this.handle, [def]) as S.Room; }

  /** Removes the arena's walls, if there are any. The room and the pattern stay. */
  tearDown(): void { stk_arena_tear_down.call(this.handle, []); }

  /** Lists the arena's walls, at +y, -y, +x and -x: four, or none if nothing is sealed. */
  walls(): S.Bounds[] { return stk_arena_walls.call(this.handle, []) as S.Bounds[]; }

  /** Draws a point in the target size, `margin` clear of the edge, with two draws from the caller's generator. */
  randomPoint(rng: S.Rng, margin: number = K.DEFAULT_MARGIN): S.Vec2 { return stk_room_random_point.call(this.handle, [rng, margin]) as S.Vec2; }

  /** Gives the room's centre, or the origin if there is no room. */
  playerSpawn(): S.Vec2 { return stk_world_player_spawn.call(this.handle, []) as S.Vec2; }

  /** Starts a closing room in place of the room that there is. */
  close(def: S.ClosingRoomDefInput = {}): S.Room { return stk_room_close.call(this.handle, [def]) as S.Room; }

  /** Closes the room by `seconds` and holds the players in it, as a step would, for a host that never steps. */
  advance(seconds: number): void { stk_room_advance.call(this.handle, [seconds]); }

  /** Reads the room. With none, every other room query throws `Status.State`. If there is none, it gives undefined. */
  get(): S.Room | undefined { return stk_room_get.call(this.handle, [], undefined, K.Status.State) as S.Room | undefined; }

  /** Gives the radius at the target size: for a box, half its shorter side. */
  radius(): number { return stk_room_radius.call(this.handle, []) as number; }

  /** Gives the longest line across the target size. */
  diagonal(): number { return stk_room_diagonal.call(this.handle, []) as number; }

  /** Gives the box round the target size. */
  bounds(): S.Bounds { return stk_room_bounds.call(this.handle, []) as S.Bounds; }

  /** Gives `count` points evenly round a share of the target radius, the first on +x. */
  ring(fraction: number, count: number): S.Vec2[] { return stk_room_ring.call(this.handle, [fraction, count]) as S.Vec2[]; }

  /** Gives the four points of the target edge at +x, +y, -x and -y. */
  cardinals(): S.Vec2[] { return stk_room_cardinals.call(this.handle, []) as S.Vec2[]; }

  /** Gives `count` points evenly along the target edge, from +x towards +y. */
  edge(count: number): S.Vec2[] { return stk_room_edge.call(this.handle, [count]) as S.Vec2[]; }

  /** Gives true if a point is in the current size, its edge included, and else false. */
  contains(point: S.Vec2): boolean { return stk_room_contains.call(this.handle, [point]) as boolean; }

  /** Gives the nearest point that is `margin` clear of the current edge. */
  clamp(point: S.Vec2, margin: number = K.DEFAULT_MARGIN): S.Vec2 { return stk_room_clamp.call(this.handle, [point, margin]) as S.Vec2; }

  /**
   * Gives the point opposite `point`, or the first player if that is null: on their line through the centre,
   * `margin` short of the current far edge.
   */
  opposite(point: S.Vec2 | null = null, margin: number = K.DEFAULT_MARGIN): S.Vec2 { return stk_room_opposite.call(this.handle, [point, margin]) as S.Vec2; }

  /**
   * The player clamp, for a host's own ship: holds a circle in the current size, and cancels the outward part of
   * its velocity.
   */
  confine(position: S.Vec2, velocity: S.Vec2, radius: number): void { stk_room_confine.call(this.handle, [position, velocity, radius]); }
}

const stk_terrain_add = /* @__PURE__ */ plan("stk_terrain_add", () => [P.own, P.rows(0, "rows", L.Terrain), P.length, P.constant(L.Terrain.size), P.rows(1, "corners", L.Vec2), P.length, P.rowsOut(C.id, 0), P.error], { returns: "status", single: 0 });
const stk_terrain_remove = /* @__PURE__ */ plan("stk_terrain_remove", () => [P.own, P.rows(0, "ids", C.id), P.length, P.batch(L.Batch), P.error], { returns: "status", single: 0 });
const stk_terrain_get = /* @__PURE__ */ plan("stk_terrain_get", () => [P.own, P.sought(0, "terrain", C.id), P.out(L.Terrain), P.constant(L.Terrain.size), P.error], { returns: "status" });
const stk_terrain_corners = /* @__PURE__ */ plan("stk_terrain_corners", () => [P.own, P.value(0, "terrain", C.id), P.list(L.Vec2), P.capacity, P.needed, P.error], { returns: "status" });
const stk_terrain_list = /* @__PURE__ */ plan("stk_terrain_list", () => [P.own, P.value(0, "kind", C.u32), P.list(L.Terrain), P.capacity, P.constant(L.Terrain.size), P.needed, P.error], { returns: "status" });
const stk_terrain_damage = /* @__PURE__ */ plan("stk_terrain_damage", () => [P.own, P.value(0, "terrain", C.id), P.value(1, "amount", C.f64), P.out(C.bool8), P.error], { returns: "status" });
const stk_terrain_cull = /* @__PURE__ */ plan("stk_terrain_cull", () => [P.own, P.out(C.u32), P.error], { returns: "status" });
const stk_terrain_reap = /* @__PURE__ */ plan("stk_terrain_reap", () => [P.own, P.out(C.u32), P.error], { returns: "status" });
const stk_terrain_is_boss = /* @__PURE__ */ plan("stk_terrain_is_boss", () => [P.own, P.value(0, "terrain", C.id), P.out(C.bool8), P.error], { returns: "status" });
const stk_chunk_at = /* @__PURE__ */ plan("stk_chunk_at", () => [P.own, P.one(0, "point", L.Vec2), P.out(C.i32), P.out(C.i32), P.error], { returns: "status", names: ["cx", "cy"] });
const stk_chunk_list = /* @__PURE__ */ plan("stk_chunk_list", () => [P.own, P.value(0, "cx", C.i32), P.value(1, "cy", C.i32), P.list(L.Terrain), P.capacity, P.constant(L.Terrain.size), P.needed, P.error], { returns: "status" });
const stk_chunk_remove = /* @__PURE__ */ plan("stk_chunk_remove", () => [P.own, P.value(0, "cx", C.i32), P.value(1, "cy", C.i32), P.out(C.u32), P.error], { returns: "status" });
const stk_pattern_apply = /* @__PURE__ */ plan("stk_pattern_apply", () => [P.own, P.value(0, "pattern", C.u32), P.out(C.u32), P.error], { returns: "status" });
const stk_pattern_preview = /* @__PURE__ */ plan("stk_pattern_preview", () => [P.own, P.value(0, "pattern", C.u32), P.value(1, "shape", C.u32), P.one(2, "center", L.Vec2), P.one(3, "halfSize", L.Vec2), P.list(L.Terrain), P.capacity, P.constant(L.Terrain.size), P.needed, P.error], { returns: "status" });
const stk_pattern_check = /* @__PURE__ */ plan("stk_pattern_check", () => [P.own, P.value(0, "pattern", C.u32), P.value(1, "shape", C.u32), P.one(2, "center", L.Vec2), P.one(3, "halfSize", L.Vec2), P.error], { returns: "status" });
const stk_hazards_tick = /* @__PURE__ */ plan("stk_hazards_tick", () => [P.own, P.one(0, "position", L.Vec2), P.value(1, "radius", C.f32), P.value(2, "seconds", C.f64), P.list(L.HazardHit), P.capacity, P.constant(L.HazardHit.size), P.needed, P.error], { returns: "status" });

/** A world's pillars, hazard zones, obstacles, markers, zones and doors. */
export class WorldTerrain extends Bound {

  /** Adds terrain, all or none. Polygons take their corners from `corners`. It gives an id for each row. */
  add(rows: Rows<S.TerrainInput>, corners?: Rows<S.Vec2>): S.TerrainId[];
  /** Adds terrain, all or none. Polygons take their corners from `corners`. It gives an id for each row. */
  add(rows: S.TerrainInput, corners?: Rows<S.Vec2>): S.TerrainId;
  add(rows: Rows<S.TerrainInput> | S.TerrainInput, corners: Rows<S.Vec2> = []): unknown { return stk_terrain_add.call(this.handle, [rows, corners]); }

  /** Removes terrain of any kind, with no event. */
  remove(ids: Ids<S.TerrainId>): S.Batch;
  /** Removes terrain of any kind, with no event. */
  remove(ids: S.TerrainId): boolean;
  remove(ids: Ids<S.TerrainId> | S.TerrainId): unknown { return stk_terrain_remove.call(this.handle, [ids]); }

  /** Reads one piece of terrain. If there is none, it gives undefined. */
  get(terrain: S.TerrainId): S.Terrain | undefined { return stk_terrain_get.call(this.handle, [terrain], undefined, K.Status.StaleId) as S.Terrain | undefined; }

  /** Lists the corners of a box or a polygon, where they are in the world. A circle has none. */
  corners(terrain: S.TerrainId): S.Vec2[] { return stk_terrain_corners.call(this.handle, [terrain]) as S.Vec2[]; }

  /** Lists all terrain of one kind, in an order that is the same on every device. */
  list(kind: K.TerrainKind): S.Terrain[] { return stk_terrain_list.call(this.handle, [kind]) as S.Terrain[]; }

  /**
   * Damages a pillar or a prop. It gives true exactly once: when it breaks. It then stops blocking, and stays
   * listed.
   */
  damage(terrain: S.TerrainId, amount: number): boolean { return stk_terrain_damage.call(this.handle, [terrain, amount]) as boolean; }

  /** Removes all pillars and hazard zones but the level's own, with no events. */
  cull(): number { return stk_terrain_cull.call(this.handle, []) as number; }

  /** Removes broken pillars, and nothing else. */
  reap(): number { return stk_terrain_reap.call(this.handle, []) as number; }

  /** Gives true for a pillar or a hazard zone, and false for other terrain. */
  isBossTerrain(terrain: S.TerrainId): boolean { return stk_terrain_is_boss.call(this.handle, [terrain]) as boolean; }

  /** Gives the chunk that a point is in. */
  chunkAt(point: S.Vec2): { cx: number; cy: number } { return stk_chunk_at.call(this.handle, [point]) as { cx: number; cy: number }; }

  /** Lists the pieces whose centroids are in a chunk. */
  listChunk(cx: number, cy: number): S.Terrain[] { return stk_chunk_list.call(this.handle, [cx, cy]) as S.Terrain[]; }

  /** Removes a chunk's pieces. */
  removeChunk(cx: number, cy: number): number { return stk_chunk_remove.call(this.handle, [cx, cy]) as number; }

  /**
   * Replaces the boss terrain with a pattern, laid out in the room's target size. It is refused as
   * `checkPattern` would.
   */
  applyPattern(pattern: S.DefId): number { return stk_pattern_apply.call(this.handle, [pattern]) as number; }

  /**
   * Lists where a pattern would put its things in any room, whether or not they fit. A circle's radius is
   * `halfSize.x`.
   */
  previewPattern(pattern: S.DefId, shape: K.ShapeKind, center: S.Vec2, halfSize: S.Vec2): S.Terrain[] { return stk_pattern_preview.call(this.handle, [pattern, shape, center, halfSize]) as S.Terrain[]; }

  /** Refuses a pattern that would put a pillar's centre outside such a room, or a pillar on the player's spawn. */
  checkPattern(pattern: S.DefId, shape: K.ShapeKind, center: S.Vec2, halfSize: S.Vec2): void { stk_pattern_check.call(this.handle, [pattern, shape, center, halfSize]); }

  /**
   * The hazard tick, for a host's own ship: grows every zone's phase by `seconds`, and lists what each zone that
   * overlaps the ship does to it. It deals no damage.
   */
  tickHazards(position: S.Vec2, radius: number, seconds: number): S.HazardHit[] { return stk_hazards_tick.call(this.handle, [position, radius, seconds]) as S.HazardHit[]; }
}

const stk_tile_damage = /* @__PURE__ */ plan("stk_tile_damage", () => [P.own, P.value(0, "x", C.i32), P.value(1, "y", C.i32), P.value(2, "amount", C.f64), P.out(C.bool8), P.error], { returns: "status" });
const stk_tiles_get = /* @__PURE__ */ plan("stk_tiles_get", () => [P.own, P.value(0, "x", C.i32), P.value(1, "y", C.i32), P.value(2, "width", C.u32), P.value(3, "height", C.u32), P.list(C.u32), P.capacity, P.needed, P.error], { returns: "status" });
const stk_tiles_set = /* @__PURE__ */ plan("stk_tiles_set", () => [P.own, P.rows(0, "rows", L.TileFill), P.length, P.constant(L.TileFill.size), P.error], { returns: "status", single: 0 });
const stk_tiles_at = /* @__PURE__ */ plan("stk_tiles_at", () => [P.own, P.rows(0, "points", L.Vec2), P.length, P.rowsOut(L.Tile, 0), P.constant(L.Tile.size), P.error], { returns: "status", single: 0 });
const stk_tiles_poll = /* @__PURE__ */ plan("stk_tiles_poll", () => [P.own, P.list(L.Tile), P.capacity, P.constant(L.Tile.size), P.needed, P.error], { returns: "status" });

/** A world's tile map. */
export class WorldTiles extends Bound {
  #tilesPoll: T.TileRows | undefined;

  /** Damages a tile. It gives true if that breaks it. One that can't be broken is left as it is. */
  damage(x: number, y: number, amount: number): boolean { return stk_tile_damage.call(this.handle, [x, y, amount]) as boolean; }

  /** Lists the kinds of a box of tiles, row after row from (`x`, `y`). An empty cell has 0. */
  kinds(x: number, y: number, width: number, height: number): S.DefId[] { return stk_tiles_get.call(this.handle, [x, y, width, height]) as S.DefId[]; }

  /** Sets boxes of tiles in order, all or none. */
  set(rows: Rows<S.TileFillInput>): void;
  /** Sets boxes of tiles in order, all or none. */
  set(rows: S.TileFillInput): void;
  set(rows: Rows<S.TileFillInput> | S.TileFillInput): unknown { return stk_tiles_set.call(this.handle, [rows]); }

  /** Reads the tile that each of some points is in. */
  at(points: S.Vec2): S.Tile;
  /** Reads the tile that each of some points is in. */
  at(points: Rows<S.Vec2>, into?: T.TileRows): T.TileRows;
  at(points: Rows<S.Vec2> | S.Vec2, into: T.TileRows = new T.TileRows()): unknown { return stk_tiles_at.call(this.handle, [points], into); }

  /**
   * Takes each tile whose kind is not what the last call left it as, whatever changed it: an edit, a hit, a level
   * or a restore. The first call takes every tile that is not empty. It changes nothing that follows.
   */
  poll(into: T.TileRows = (this.#tilesPoll ??= new T.TileRows())): T.TileRows { return stk_tiles_poll.call(this.handle, [], into) as T.TileRows; }
}

const stk_level_load = /* @__PURE__ */ plan("stk_level_load", () => [P.own, P.value(0, "level", C.u32), P.error], { returns: "status" });
const stk_level_info = /* @__PURE__ */ plan("stk_level_info", () => [P.own, P.out(L.LevelInfo), P.constant(L.LevelInfo.size), P.error], { returns: "status" });
const stk_place_list = /* @__PURE__ */ plan("stk_place_list", () => [P.own, P.value(0, "place", C.u32), P.list(L.Terrain), P.capacity, P.constant(L.Terrain.size), P.needed, P.error], { returns: "status" });
const stk_doors_set = /* @__PURE__ */ plan("stk_doors_set", () => [P.own, P.rows(0, "doors", C.id), P.length, P.value(1, "shut", C.bool8), P.batch(L.Batch), P.error], { returns: "status", single: 0 });
const stk_zone_encounters_list = /* @__PURE__ */ plan("stk_zone_encounters_list", () => [P.own, P.list(L.ZoneEncounter), P.capacity, P.constant(L.ZoneEncounter.size), P.needed, P.error], { returns: "status" });
const stk_zone_encounter_stop = /* @__PURE__ */ plan("stk_zone_encounter_stop", () => [P.own, P.value(0, "encounter", C.u32), P.error], { returns: "status" });

/** The level that is loaded: its places, its doors and the encounters of its zones. */
export class WorldLevel extends Bound {

  /**
   * Replaces all tiles and the last level's terrain with a level's, or with nothing if `level` is 0. The
   * encounters of zones go, with their actors. All else stays where it is.
   */
  load(level: S.DefId): void { stk_level_load.call(this.handle, [level]); }

  /** Reads which level is loaded, and the grid that tiles lie on. With none, tiles are 32 times the length scale. */
  info(): S.LevelInfo { return stk_level_info.call(this.handle, []) as S.LevelInfo; }

  /** Lists all terrain that goes by a place: its markers, the parts of its zone, its doors and its shapes. */
  listPlace(place: S.DefId): S.Terrain[] { return stk_place_list.call(this.handle, [place]) as S.Terrain[]; }

  /** Shuts doors, or with `shut` false opens them, even if an encounter is holding them. */
  setDoors(doors: Ids<S.TerrainId>, shut: boolean): S.Batch;
  /** Shuts doors, or with `shut` false opens them, even if an encounter is holding them. */
  setDoors(doors: S.TerrainId, shut: boolean): boolean;
  setDoors(doors: Ids<S.TerrainId> | S.TerrainId, shut: boolean): unknown { return stk_doors_set.call(this.handle, [doors, shut]); }

  /** Lists the encounters of zones that wait, run or are over, in the order that they began to wait. */
  listEncounters(): S.ZoneEncounter[] { return stk_zone_encounters_list.call(this.handle, []) as S.ZoneEncounter[]; }

  /** Forgets the encounter of a zone, if it is listed. Its waves stop and it lets go of its doors. Its actors stay. */
  stopEncounter(encounter: S.DefId): void { stk_zone_encounter_stop.call(this.handle, [encounter]); }
}

const stk_paths_reachable = /* @__PURE__ */ plan("stk_paths_reachable", () => [P.own, P.rows(0, "queries", L.PathQuery), P.length, P.constant(L.PathQuery.size), P.rowsOut(C.bool8, 0), P.error], { returns: "status", single: 0 });
const stk_paths_nearest_free = /* @__PURE__ */ plan("stk_paths_nearest_free", () => [P.own, P.rows(0, "points", L.Vec2), P.length, P.value(1, "radius", C.f32), P.value(2, "flags", C.bits32), P.rowsOut(L.Vec2, 0), P.error], { returns: "status", single: 0 });
const stk_paths_measure = /* @__PURE__ */ plan("stk_paths_measure", () => [P.own, P.rows(0, "queries", L.PathQuery), P.length, P.constant(L.PathQuery.size), P.rowsOut(L.MeasuredPath, 0), P.constant(L.MeasuredPath.size), P.error], { returns: "status", single: 0 });
const stk_paths_find = /* @__PURE__ */ plan("stk_paths_find", () => [P.own, P.rows(0, "queries", L.PathQuery), P.length, P.constant(L.PathQuery.size), P.list(L.PathWaypoint), P.capacity, P.constant(L.PathWaypoint.size), P.needed, P.error], { returns: "status", single: 0 });
const stk_paths_flow = /* @__PURE__ */ plan("stk_paths_flow", () => [P.own, P.rows(0, "points", L.Vec2), P.length, P.value(1, "teams", C.set32), P.value(2, "radius", C.f32), P.value(3, "flags", C.bits32), P.rowsOut(L.FlowSample, 0), P.constant(L.FlowSample.size), P.error], { returns: "status", single: 0 });

/** Routes, reach and fields. */
export class WorldPaths extends Bound {

  /**
   * Gives true for each query whose circle can get to touch its `to`, and false for the rest. It costs far less
   * than a route.
   */
  canReach(queries: Rows<S.PathQueryInput>): boolean[];
  /**
   * Gives true for each query whose circle can get to touch its `to`, and false for the rest. It costs far less
   * than a route.
   */
  canReach(queries: S.PathQueryInput): boolean;
  canReach(queries: Rows<S.PathQueryInput> | S.PathQueryInput): unknown { return stk_paths_reachable.call(this.handle, [queries]); }

  /**
   * Gives, for each point, the nearest at which a circle is clear of terrain and walls. With none in the reach of
   * paths, it is the point itself.
   */
  nearestFree(points: S.Vec2, radius: number, flags?: K.PathFlags): S.Vec2;
  /**
   * Gives, for each point, the nearest at which a circle is clear of terrain and walls. With none in the reach of
   * paths, it is the point itself.
   */
  nearestFree(points: Rows<S.Vec2>, radius: number, flags?: K.PathFlags): S.Vec2[];
  nearestFree(points: Rows<S.Vec2> | S.Vec2, radius: number, flags: K.PathFlags = 0): unknown { return stk_paths_nearest_free.call(this.handle, [points, radius, flags]); }

  /**
   * Gives one row for each query: its route's length, cost and end. Like the other calls on paths, it sees the
   * terrain as it is now, and works whether or not the world has `WorldFlags.Paths`.
   */
  measure(queries: Rows<S.PathQueryInput>): S.MeasuredPath[];
  /**
   * Gives one row for each query: its route's length, cost and end. Like the other calls on paths, it sees the
   * terrain as it is now, and works whether or not the world has `WorldFlags.Paths`.
   */
  measure(queries: S.PathQueryInput): S.MeasuredPath;
  measure(queries: Rows<S.PathQueryInput> | S.PathQueryInput): unknown { return stk_paths_measure.call(this.handle, [queries]); }

  /**
   * Lists the waypoints of each query's route in turn, from its start to its end. One that can't get to its `to`
   * ends as near as it can, or at the edge of the reach of paths. One that starts inside terrain has only its
   * start.
   */
  find(queries: Rows<S.PathQueryInput>): S.PathWaypoint[];
  /**
   * Lists the waypoints of each query's route in turn, from its start to its end. One that can't get to its `to`
   * ends as near as it can, or at the edge of the reach of paths. One that starts inside terrain has only its
   * start.
   */
  find(queries: S.PathQueryInput): S.PathWaypoint[];
  find(queries: Rows<S.PathQueryInput> | S.PathQueryInput): unknown { return stk_paths_find.call(this.handle, [queries]); }

  /**
   * Gives one row for each point, from the field that leads a circle to the nearest living actor of a set of
   * teams, which can't be empty. It is the field that actors follow, or if none does, one that is built for this
   * call.
   */
  flow(points: S.Vec2, teams: C.NumberSet, radius: number, flags?: K.PathFlags): S.FlowSample;
  /**
   * Gives one row for each point, from the field that leads a circle to the nearest living actor of a set of
   * teams, which can't be empty. It is the field that actors follow, or if none does, one that is built for this
   * call.
   */
  flow(points: Rows<S.Vec2>, teams: C.NumberSet, radius: number, flags?: K.PathFlags): S.FlowSample[];
  flow(points: Rows<S.Vec2> | S.Vec2, teams: C.NumberSet, radius: number, flags: K.PathFlags = 0): unknown { return stk_paths_flow.call(this.handle, [points, teams, radius, flags]); }
}

const stk_replay_info = /* @__PURE__ */ plan("stk_replay_info", () => [P.own, P.out(L.ReplayInfo), P.constant(L.ReplayInfo.size), P.error], { returns: "status" });
const stk_replay_seek = /* @__PURE__ */ plan("stk_replay_seek", () => [P.own, P.handle(0, "world", "World"), P.value(1, "tick", C.u64), P.error], { returns: "status" });
const stk_replay_step = /* @__PURE__ */ plan("stk_replay_step", () => [P.own, P.handle(0, "world", "World"), P.error], { returns: "status" });
const stk_replay_verify = /* @__PURE__ */ plan("stk_replay_verify", () => [P.own, P.out(C.u64), P.error], { returns: "status" });

/** The calls on a recording. */
export class ReplayCalls extends Bound {

  /** Reads a replay at a glance. */
  info(): S.ReplayInfo { return stk_replay_info.call(this.handle, []) as S.ReplayInfo; }

  /**
   * Makes any world what the recorded one was just after the step of `tick`, from the replay's first to its last.
   * The world keeps its own clock and event mask, and is left with no unread events.
   */
  seek(world: World, tick: number): void { stk_replay_seek.call(this.handle, [world, tick]); }

  /**
   * Plays the next tick's commands and step into a world that a seek has placed, and queues the events. It throws
   * `Status.State` at the last tick, or if the host has changed the world since.
   */
  step(world: World): void { stk_replay_step.call(this.handle, [world]); }

  /**
   * Plays a whole replay in a world of its own, and checks every hash. It gives the last tick, or throws
   * `Status.Desync` and names the first at which it is found to part from the recording.
   */
  verify(): number { return stk_replay_verify.call(this.handle, []) as number; }
}

const stk_pools_has = /* @__PURE__ */ plan("stk_pools_has", () => [P.own, P.text(0, "pool"), P.out(C.bool8), P.error], { returns: "status" });
const stk_pools_load_csv = /* @__PURE__ */ plan("stk_pools_load_csv", () => [P.own, P.bytes(0, "data"), P.length, P.error], { returns: "status" });
const stk_pools_load_csv_columns = /* @__PURE__ */ plan("stk_pools_load_csv_columns", () => [P.own, P.bytes(0, "data"), P.length, P.text(1, "poolColumn"), P.text(2, "entryColumn"), P.text(3, "weightColumn"), P.error], { returns: "status" });

/** The calls on a table of pools that need no more than C's. */
export class PoolCalls extends Bound {

  /** Gives true if the pool exists, else false. */
  has(pool: string): boolean { return stk_pools_has.call(this.handle, [pool]) as boolean; }

  /**
   * Replaces the table with a CSV file of pool, entry and weight, as a spreadsheet saves it. A bad file throws
   * `Status.Data` with its line and column, or with its headings if they leave the columns in doubt.
   */
  loadCsv(data: C.Bytes): void { stk_pools_load_csv.call(this.handle, [data]); }

  /**
   * As `loadCsv`, from the columns that are named. Each is a heading, or a column's number from 1 as
   * text. For a file with no pool column, `poolColumn` is `=` and the name of its one pool.
   */
  loadCsvColumns(data: C.Bytes, poolColumn: string, entryColumn: string, weightColumn: string): void { stk_pools_load_csv_columns.call(this.handle, [data, poolColumn, entryColumn, weightColumn]); }
}
