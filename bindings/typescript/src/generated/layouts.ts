// Written from api/api.json by `make web-sources`. Do not edit.
import * as C from "../runtime/codecs.js";
import * as E from "../runtime/events.js";
import { struct, vector } from "../runtime/struct.js";
import type * as S from "./types.js";

export const WorldDef = /* @__PURE__ */ struct<S.WorldDef>(60, {
  flags: { codec: C.bits32, at: 4 },
  seed: { codec: C.bits32, at: 8 },
  tickRate: { codec: C.u32, at: 12 },
  maxCatchUp: { codec: C.u32, at: 16 },
  lengthScale: { codec: C.f32, at: 20 },
  chunkSize: { codec: C.f32, at: 24 },
  crowdPasses: { codec: C.u32, at: 28 },
  maxActors: { codec: C.u32, at: 32 },
  maxProjectiles: { codec: C.u32, at: 36 },
  maxPickups: { codec: C.u32, at: 40 },
  maxEvents: { codec: C.u32, at: 44 },
  pathCell: { codec: C.f32, at: 48 },
  pathReach: { codec: C.u32, at: 52 },
  pathInterval: { codec: C.f32, at: 56 },
}, { init: (m, at) => m.exports.stk_world_def_init(at, 60, m.error) });

export const WorldInfo = /* @__PURE__ */ struct<S.WorldInfo>(104, {
  tick: { codec: C.u64, at: 0 },
  time: { codec: C.f64, at: 8 },
  encounterTime: { codec: C.f64, at: 16 },
  timeScale: { codec: C.f64, at: 24 },
  originX: { codec: C.f64, at: 32 },
  originY: { codec: C.f64, at: 40 },
  chunkRevision: { codec: C.u64, at: 48 },
  eventMask: { codec: C.set64, at: 56 },
  flags: { codec: C.bits32, at: 64 },
  encounter: { codec: C.u32, at: 68 },
  outcome: { codec: C.u32, at: 72 },
  actors: { codec: C.u32, at: 76 },
  projectiles: { codec: C.u32, at: 80 },
  areas: { codec: C.u32, at: 84 },
  pickups: { codec: C.u32, at: 88 },
  terrain: { codec: C.u32, at: 92 },
  waves: { codec: C.u32, at: 96 },
  events: { codec: C.u32, at: 100 },
});

export const Due = /* @__PURE__ */ struct<S.Due>(32, {
  ticks: { codec: C.u32, at: 0 },
  alpha: { codec: C.f32, at: 4 },
  dropped: { codec: C.f64, at: 8 },
});

export const Vec2 = /* @__PURE__ */ vector(/* @__PURE__ */ struct<S.Vec2>(8, {
  x: { codec: C.f32, at: 0 },
  y: { codec: C.f32, at: 4 },
}, { whole: true }));

export const WorldEvent = /* @__PURE__ */ struct<S.WorldEvent>(112, {
  kind: { codec: C.u32, at: 0 },
  flags: { codec: C.bits32, at: 4 },
  tick: { codec: C.u64, at: 8 },
  target: { codec: C.id, at: 16 },
  source: { codec: C.id, at: 24 },
  object: { codec: C.id, at: 32, inUse: E.hasObject },
  targetUser: { codec: C.u64, at: 40 },
  sourceUser: { codec: C.u64, at: 48 },
  weaponUser: { codec: C.u64, at: 56 },
  amount: { codec: C.f64, at: 64 },
  position: { codec: Vec2, at: 72 },
  direction: { codec: Vec2, at: 80 },
  targetDef: { codec: C.u32, at: 88 },
  sourceDef: { codec: C.u32, at: 92 },
  weapon: { codec: C.u32, at: 96 },
  cause: { codec: C.u32, at: 100 },
  team: { codec: C.u32, at: 104 },
  number: { codec: C.u32, at: 108 },
  cellX: { codec: C.i32, at: 32, inUse: E.hasCell },
  cellY: { codec: C.i32, at: 36, inUse: E.hasCell },
});

export const Bounds = /* @__PURE__ */ struct<S.Bounds>(16, {
  min: { codec: Vec2, at: 0 },
  max: { codec: Vec2, at: 8 },
}, { whole: true });

export const RenderRow = /* @__PURE__ */ struct<S.RenderRow>(64, {
  id: { codec: C.id, at: 0 },
  user: { codec: C.u64, at: 8 },
  position: { codec: Vec2, at: 16 },
  facing: { codec: Vec2, at: 24 },
  radius: { codec: C.f32, at: 32 },
  health: { codec: C.f32, at: 36 },
  sinceHit: { codec: C.f32, at: 40 },
  archetype: { codec: C.u32, at: 44 },
  layer: { codec: C.bits32, at: 48 },
  flags: { codec: C.bits32, at: 52 },
  state: { codec: C.u32, at: 56 },
  progress: { codec: C.f32, at: 60 },
});

export const Rules = /* @__PURE__ */ struct<S.Rules>(144, {
  flags: { codec: C.bits32, at: 4 },
  hazardTeams: { codec: C.set32, at: 8 },
  hurts: { codec: C.fixed(C.set32, 32), at: 12 },
  difficulty: { codec: C.f32, at: 140 },
}, { init: (m, at) => m.exports.stk_world_rules(m.world, at, 144, m.error) });

export const CurvePoint = /* @__PURE__ */ struct<S.CurvePoint>(16, {
  x: { codec: C.f64, at: 0 },
  y: { codec: C.f64, at: 8 },
}, { whole: true });

export const Steering = /* @__PURE__ */ struct<S.Steering>(32, {
  kind: { codec: C.u32, at: 0 },
  teams: { codec: C.set32, at: 4 },
  target: { codec: C.id, at: 8 },
  vector: { codec: Vec2, at: 16 },
  range: { codec: C.f32, at: 24 },
});

export const ActorDef = /* @__PURE__ */ struct<S.ActorDef>(120, {
  motion: { codec: C.u32, at: 4 },
  flags: { codec: C.bits32, at: 8 },
  team: { codec: C.u32, at: 12 },
  hp: { codec: C.f64, at: 16 },
  steering: { codec: Steering, at: 24 },
  radius: { codec: C.f32, at: 56 },
  speed: { codec: C.f32, at: 60 },
  agility: { codec: C.f32, at: 64 },
  mass: { codec: C.f32, at: 68 },
  bounce: { codec: C.f32, at: 72 },
  armor: { codec: C.f32, at: 76 },
  damageTaken: { codec: C.f32, at: 80 },
  invulnerability: { codec: C.f32, at: 84 },
  contactDamage: { codec: C.f32, at: 88 },
  contactCooldown: { codec: C.f32, at: 92 },
  contactEffect: { codec: C.u32, at: 96 },
  magnetRadius: { codec: C.f32, at: 100 },
  drops: { codec: C.u32, at: 104 },
  wakeDistance: { codec: C.f32, at: 108 },
  revivalInvulnerability: { codec: C.f32, at: 112 },
  grazeRadius: { codec: C.f32, at: 116 },
}, { init: (m, at) => m.exports.stk_actor_def_init(m.world, at, 120, m.error) });

export const Phase = /* @__PURE__ */ struct<object>(48, {
  threshold: { codec: C.f32, at: 0 },
  fields: { codec: C.bits32, at: 4, readOnly: true },
  steering: { codec: Steering, at: 8, marks: 32768 },
  speed: { codec: C.f32, at: 40, marks: 512 },
  pattern: { codec: C.u32, at: 44 },
}, { marksAt: 4 });

export const ProjectileDef = /* @__PURE__ */ struct<S.ProjectileDef>(68, {
  flags: { codec: C.bits32, at: 4 },
  radius: { codec: C.f32, at: 8 },
  speed: { codec: C.f32, at: 12 },
  acceleration: { codec: C.f32, at: 16 },
  damage: { codec: C.f32, at: 20 },
  lifetime: { codec: C.f32, at: 24 },
  range: { codec: C.f32, at: 28 },
  pierce: { codec: C.unlimited, at: 32 },
  rehit: { codec: C.f32, at: 36 },
  bounces: { codec: C.unlimited, at: 40 },
  ricochets: { codec: C.unlimited, at: 44 },
  turnRate: { codec: C.f32, at: 48 },
  seekRange: { codec: C.f32, at: 52 },
  orbitRadius: { codec: C.f32, at: 56 },
  impactArea: { codec: C.u32, at: 60 },
  effect: { codec: C.u32, at: 64 },
}, { init: (m, at) => m.exports.stk_projectile_def_init(m.world, at, 68, m.error) });

export const AreaDef = /* @__PURE__ */ struct<S.AreaDef>(52, {
  shape: { codec: C.u32, at: 4 },
  flags: { codec: C.bits32, at: 8 },
  radius: { codec: C.f32, at: 12 },
  width: { codec: C.f32, at: 16 },
  angle: { codec: C.f32, at: 20 },
  damage: { codec: C.f32, at: 24 },
  delay: { codec: C.f32, at: 28 },
  lifetime: { codec: C.f32, at: 32 },
  interval: { codec: C.f32, at: 36 },
  spin: { codec: C.f32, at: 40 },
  effect: { codec: C.u32, at: 44 },
  maxHits: { codec: C.u32, at: 48 },
}, { init: (m, at) => m.exports.stk_area_def_init(m.world, at, 52, m.error) });

export const PickupDef = /* @__PURE__ */ struct<S.PickupDef>(32, {
  radius: { codec: C.f32, at: 4 },
  value: { codec: C.f64, at: 8 },
  speed: { codec: C.f32, at: 16 },
  lifetime: { codec: C.f32, at: 20 },
  flags: { codec: C.bits32, at: 24 },
  modifier: { codec: C.u32, at: 28 },
}, { init: (m, at) => m.exports.stk_pickup_def_init(m.world, at, 32, m.error) });

export const EffectDef = /* @__PURE__ */ struct<S.EffectDef>(40, {
  knockback: { codec: C.f32, at: 4 },
  knockbackSeconds: { codec: C.f32, at: 8 },
  slow: { codec: C.f32, at: 12 },
  slowSeconds: { codec: C.f32, at: 16 },
  stunSeconds: { codec: C.f32, at: 20 },
  burn: { codec: C.f32, at: 24 },
  burnSeconds: { codec: C.f32, at: 28 },
  burnInterval: { codec: C.f32, at: 32 },
  modifier: { codec: C.u32, at: 36 },
}, { init: (m, at) => m.exports.stk_effect_def_init(m.world, at, 40, m.error) });

export const EmitterDef = /* @__PURE__ */ struct<S.EmitterDef>(80, {
  weapon: { codec: C.u32, at: 4 },
  aim: { codec: C.u32, at: 8 },
  phases: { codec: C.set32, at: 12 },
  delay: { codec: C.f32, at: 16 },
  interval: { codec: C.f32, at: 20 },
  burst: { codec: C.u32, at: 24 },
  burstGap: { codec: C.f32, at: 28 },
  count: { codec: C.u32, at: 32 },
  spread: { codec: C.f32, at: 36 },
  angle: { codec: C.f32, at: 40 },
  spin: { codec: C.f32, at: 44 },
  jitter: { codec: C.f32, at: 48 },
  range: { codec: C.f32, at: 52 },
  offset: { codec: C.f32, at: 56 },
  aimFlags: { codec: C.bits32, at: 60 },
  flags: { codec: C.bits32, at: 64 },
  randomDelay: { codec: C.f32, at: 68 },
  magazine: { codec: C.u32, at: 72 },
  reload: { codec: C.f32, at: 76 },
}, { init: (m, at) => m.exports.stk_emitter_def_init(m.world, at, 80, m.error) });

export const WaveDef = /* @__PURE__ */ struct<S.WaveDef>(68, {
  flags: { codec: C.bits32, at: 4 },
  spawn: { codec: C.u32, at: 8 },
  place: { codec: C.u32, at: 12 },
  delay: { codec: C.f32, at: 16 },
  seconds: { codec: C.f32, at: 20 },
  interval: { codec: C.f32, at: 24 },
  count: { codec: C.u32, at: 28 },
  total: { codec: C.u32, at: 32 },
  maxAlive: { codec: C.u32, at: 36 },
  distance: { codec: C.f32, at: 40 },
  depth: { codec: C.f32, at: 44 },
  recallDistance: { codec: C.f32, at: 48 },
  progress: { codec: C.f32, at: 52 },
  progressRate: { codec: C.f32, at: 56 },
  at: { codec: C.u32, at: 60 },
  modifier: { codec: C.u32, at: 64 },
}, { init: (m, at) => m.exports.stk_wave_def_init(m.world, at, 68, m.error) });

export const EncounterDef = /* @__PURE__ */ struct<S.EncounterDef>(84, {
  flags: { codec: C.bits32, at: 4 },
  room: { codec: C.u32, at: 8 },
  roomFlags: { codec: C.bits32, at: 12 },
  center: { codec: Vec2, at: 16 },
  shape: { codec: C.u32, at: 24 },
  halfSize: { codec: C.f32, at: 28 },
  wallThickness: { codec: C.f32, at: 32 },
  closingSeconds: { codec: C.f32, at: 36 },
  start: { codec: Vec2, at: 40 },
  target: { codec: Vec2, at: 48 },
  pattern: { codec: C.u32, at: 56 },
  win: { codec: C.bits32, at: 60 },
  lose: { codec: C.bits32, at: 64 },
  seconds: { codec: C.f32, at: 68 },
  next: { codec: C.u32, at: 72 },
  level: { codec: C.u32, at: 76 },
  zone: { codec: C.u32, at: 80 },
}, { init: (m, at) => m.exports.stk_encounter_def_init(m.world, at, 84, m.error) });

export const Group = /* @__PURE__ */ struct<object>(36, {
  spawn: { codec: C.u32, at: 0 },
  count: { codec: C.u32, at: 4, fallback: 1 },
  offset: { codec: Vec2, at: 8 },
  minDistance: { codec: C.f32, at: 16 },
  maxDistance: { codec: C.f32, at: 20 },
  at: { codec: C.u32, at: 24 },
  flags: { codec: C.bits32, at: 28 },
  modifier: { codec: C.u32, at: 32 },
});

export const PatternPart = /* @__PURE__ */ struct<S.PatternPart>(64, {
  hp: { codec: C.f64, at: 0 },
  kind: { codec: C.u32, at: 8 },
  layout: { codec: C.u32, at: 12 },
  radius: { codec: C.f32, at: 16 },
  dps: { codec: C.f32, at: 20 },
  from: { codec: Vec2, at: 24 },
  to: { codec: Vec2, at: 32 },
  count: { codec: C.u32, at: 40 },
  rows: { codec: C.u32, at: 44 },
  distance: { codec: C.f32, at: 48 },
  angle: { codec: C.f32, at: 52 },
  gap: { codec: C.f32, at: 56 },
  seed: { codec: C.bits32, at: 60 },
}, { init: (m, at, row) => m.exports.stk_pattern_part_init(m.world, C.u32.pass(row.kind), at, 64, m.error) });

export const Actor = /* @__PURE__ */ struct<S.Actor>(152, {
  id: { codec: C.id, at: 0 },
  user: { codec: C.u64, at: 8, marks: 8 },
  hp: { codec: C.f64, at: 16, marks: 64 },
  maxHp: { codec: C.f64, at: 24, marks: 128 },
  steering: { codec: Steering, at: 32, marks: 32768 },
  position: { codec: Vec2, at: 64, marks: 1 },
  velocity: { codec: Vec2, at: 72, marks: 2 },
  facing: { codec: Vec2, at: 80, marks: 4 },
  archetype: { codec: C.u32, at: 88 },
  fields: { codec: C.bits32, at: 92, readOnly: true },
  flags: { codec: C.bits32, at: 96, marks: 32 },
  team: { codec: C.u32, at: 100, marks: 16 },
  radius: { codec: C.f32, at: 104, marks: 256 },
  speed: { codec: C.f32, at: 108, marks: 512 },
  mass: { codec: C.f32, at: 112, marks: 1024 },
  contactDamage: { codec: C.f32, at: 116, marks: 2048 },
  armor: { codec: C.f32, at: 120, marks: 4096 },
  damageTaken: { codec: C.f32, at: 124, marks: 8192 },
  magnetRadius: { codec: C.f32, at: 128, marks: 16384 },
  motion: { codec: C.u32, at: 132, readOnly: true },
  phase: { codec: C.u32, at: 136, readOnly: true },
  wave: { codec: C.u32, at: 140, readOnly: true },
  state: { codec: C.u32, at: 144, readOnly: true },
  progress: { codec: C.f32, at: 148, readOnly: true },
}, { marksAt: 92 });

export const Batch = /* @__PURE__ */ struct<S.Batch>(32, {
  applied: { codec: C.u32, at: 0 },
  skipped: { codec: C.u32, at: 4 },
  dropped: { codec: C.u32, at: 8 },
});

export const ActorVector = /* @__PURE__ */ struct<object>(16, {
  actor: { codec: C.id, at: 0 },
  vector: { codec: Vec2, at: 8, isEssential: true },
});

export const Damage = /* @__PURE__ */ struct<object>(56, {
  target: { codec: C.id, at: 0 },
  source: { codec: C.id, at: 8 },
  user: { codec: C.u64, at: 16 },
  amount: { codec: C.f64, at: 24 },
  direction: { codec: Vec2, at: 32 },
  weapon: { codec: C.u32, at: 40 },
  effect: { codec: C.u32, at: 44 },
  flags: { codec: C.bits32, at: 48 },
});

export const Equipment = /* @__PURE__ */ struct<S.Equipment>(48, {
  actor: { codec: C.id, at: 0 },
  emitter: { codec: C.u32, at: 8 },
  fields: { codec: C.bits32, at: 12, readOnly: true },
  interval: { codec: C.f32, at: 16, marks: 262144 },
  count: { codec: C.u32, at: 20, marks: 524288 },
  damage: { codec: C.f32, at: 24, marks: 2048 },
  radius: { codec: C.f32, at: 28, marks: 256 },
  speed: { codec: C.f32, at: 32, marks: 512 },
  pierce: { codec: C.unlimited, at: 36, marks: 65536 },
  lifetime: { codec: C.f32, at: 40, marks: 131072 },
}, { marksAt: 12 });

export const Shot = /* @__PURE__ */ struct<object>(88, {
  weapon: { codec: C.u32, at: 0 },
  fields: { codec: C.bits32, at: 4, readOnly: true },
  source: { codec: C.id, at: 8 },
  target: { codec: C.id, at: 16 },
  user: { codec: C.u64, at: 24 },
  position: { codec: Vec2, at: 32, marks: 1 },
  direction: { codec: Vec2, at: 40 },
  team: { codec: C.u32, at: 48, marks: 16 },
  count: { codec: C.u32, at: 52 },
  spread: { codec: C.f32, at: 56 },
  damage: { codec: C.f32, at: 60, marks: 2048 },
  radius: { codec: C.f32, at: 64, marks: 256 },
  speed: { codec: C.f32, at: 68, marks: 512 },
  pierce: { codec: C.unlimited, at: 72, marks: 65536 },
  lifetime: { codec: C.f32, at: 76, marks: 131072 },
  aimFlags: { codec: C.bits32, at: 80 },
}, { marksAt: 4 });

export const ProjectileFilter = /* @__PURE__ */ struct<object>(32, {
  source: { codec: C.id, at: 0 },
  center: { codec: Vec2, at: 8 },
  radius: { codec: C.f32, at: 16 },
  teams: { codec: C.set32, at: 20 },
  archetype: { codec: C.u32, at: 24 },
});

export const ProjectileState = /* @__PURE__ */ struct<S.ProjectileState>(72, {
  id: { codec: C.id, at: 0 },
  user: { codec: C.u64, at: 8, marks: 8 },
  source: { codec: C.id, at: 16, readOnly: true },
  position: { codec: Vec2, at: 24, marks: 1 },
  velocity: { codec: Vec2, at: 32, marks: 2 },
  archetype: { codec: C.u32, at: 40, readOnly: true },
  fields: { codec: C.bits32, at: 44, readOnly: true },
  team: { codec: C.u32, at: 48, marks: 16 },
  radius: { codec: C.f32, at: 52, marks: 256 },
  damage: { codec: C.f32, at: 56, marks: 2048 },
  pierce: { codec: C.unlimited, at: 60, marks: 65536 },
  lifetime: { codec: C.f32, at: 64, marks: 131072 },
}, { marksAt: 44 });

export const PickupSpawn = /* @__PURE__ */ struct<object>(32, {
  archetype: { codec: C.u32, at: 0 },
  fields: { codec: C.bits32, at: 4, readOnly: true },
  position: { codec: Vec2, at: 8 },
  user: { codec: C.u64, at: 16 },
  value: { codec: C.f64, at: 24, marks: 1048576 },
}, { marksAt: 4 });

export const Query = /* @__PURE__ */ struct<object>(56, {
  kind: { codec: C.u32, at: 0 },
  flags: { codec: C.bits32, at: 4 },
  teams: { codec: C.set32, at: 8 },
  limit: { codec: C.u32, at: 12 },
  ignore: { codec: C.id, at: 16 },
  position: { codec: Vec2, at: 24 },
  direction: { codec: Vec2, at: 32 },
  halfSize: { codec: Vec2, at: 40 },
  radius: { codec: C.f32, at: 48 },
  angle: { codec: C.f32, at: 52 },
});

export const Found = /* @__PURE__ */ struct<S.Found>(40, {
  actor: { codec: C.id, at: 0 },
  user: { codec: C.u64, at: 8 },
  position: { codec: Vec2, at: 16 },
  distance: { codec: C.f32, at: 24 },
  radius: { codec: C.f32, at: 28 },
  archetype: { codec: C.u32, at: 32 },
  query: { codec: C.u32, at: 36 },
});

export const Cast = /* @__PURE__ */ struct<object>(40, {
  from: { codec: Vec2, at: 0, isEssential: true },
  to: { codec: Vec2, at: 8, isEssential: true },
  ignore: { codec: C.id, at: 16 },
  radius: { codec: C.f32, at: 24 },
  teams: { codec: C.set32, at: 28 },
  flags: { codec: C.bits32, at: 32 },
  blocks: { codec: C.bits32, at: 36 },
});

export const CastHit = /* @__PURE__ */ struct<S.CastHit>(64, {
  kind: { codec: C.u32, at: 0 },
  fraction: { codec: C.f32, at: 4 },
  position: { codec: Vec2, at: 8 },
  normal: { codec: Vec2, at: 16 },
  actor: { codec: C.id, at: 24 },
  terrain: { codec: C.id, at: 32 },
  user: { codec: C.u64, at: 40 },
  tile: { codec: C.u32, at: 48 },
  tileX: { codec: C.i32, at: 52 },
  tileY: { codec: C.i32, at: 56 },
});

export const ActorCue = /* @__PURE__ */ struct<object>(32, {
  actor: { codec: C.id, at: 0 },
  other: { codec: C.id, at: 8 },
  amount: { codec: C.f64, at: 16 },
  what: { codec: C.u32, at: 24 },
});

export const GunState = /* @__PURE__ */ struct<S.GunState>(24, {
  actor: { codec: C.id, at: 0 },
  emitter: { codec: C.u32, at: 8 },
  flags: { codec: C.bits32, at: 12 },
  rounds: { codec: C.u32, at: 16, readOnly: true },
  wait: { codec: C.f32, at: 20, readOnly: true },
});

export const ModifierGrant = /* @__PURE__ */ struct<object>(32, {
  actor: { codec: C.id, at: 0 },
  source: { codec: C.id, at: 8 },
  modifier: { codec: C.u32, at: 16 },
  ranks: { codec: C.i32, at: 20, fallback: 1 },
  seconds: { codec: C.f32, at: 24 },
});

export const HeldModifier = /* @__PURE__ */ struct<S.HeldModifier>(24, {
  source: { codec: C.id, at: 0 },
  modifier: { codec: C.u32, at: 8 },
  rank: { codec: C.u32, at: 12 },
  maxRank: { codec: C.u32, at: 16 },
  seconds: { codec: C.f32, at: 20 },
});

export const StatReading = /* @__PURE__ */ struct<S.StatReading>(48, {
  stat: { codec: C.u32, at: 0 },
  weapon: { codec: C.u32, at: 4 },
  value: { codec: C.f64, at: 8 },
  base: { codec: C.f64, at: 16 },
  flat: { codec: C.f64, at: 24 },
  percent: { codec: C.f64, at: 32 },
  factor: { codec: C.f64, at: 40 },
});

export const StatChange = /* @__PURE__ */ struct<S.StatChange>(24, {
  stat: { codec: C.u32, at: 0 },
  weapon: { codec: C.u32, at: 4 },
  before: { codec: C.f64, at: 8 },
  after: { codec: C.f64, at: 16 },
});

export const ActorExperience = /* @__PURE__ */ struct<S.ActorExperience>(40, {
  experience: { codec: C.f64, at: 0 },
  needed: { codec: C.f64, at: 8 },
  level: { codec: C.u32, at: 16 },
  offer: { codec: C.u32, at: 20 },
  waiting: { codec: C.u32, at: 24 },
  rerolls: { codec: C.u32, at: 28 },
  skips: { codec: C.u32, at: 32 },
  banishes: { codec: C.u32, at: 36 },
});

export const ArenaDef = /* @__PURE__ */ struct<object>(24, {
  flags: { codec: C.bits32, at: 4 },
  center: { codec: Vec2, at: 8, marks: 1 },
  halfSize: { codec: C.f32, at: 16 },
  wallThickness: { codec: C.f32, at: 20 },
}, { marksAt: 4, init: (m, at) => m.exports.stk_arena_def_init(m.world, at, 24, m.error) });

export const RoomSize = /* @__PURE__ */ struct<S.RoomSize>(12, {
  width: { codec: C.f32, at: 0 },
  height: { codec: C.f32, at: 4 },
  radius: { codec: C.f32, at: 8 },
}, { whole: true });

export const Room = /* @__PURE__ */ struct<S.Room>(80, {
  createdAt: { codec: C.f64, at: 0 },
  elapsed: { codec: C.f64, at: 8 },
  shape: { codec: C.u32, at: 16 },
  state: { codec: C.u32, at: 20 },
  center: { codec: Vec2, at: 24 },
  current: { codec: RoomSize, at: 32 },
  target: { codec: RoomSize, at: 44 },
  start: { codec: RoomSize, at: 56 },
  seconds: { codec: C.f32, at: 68 },
  wallThickness: { codec: C.f32, at: 72 },
  flags: { codec: C.bits32, at: 76 },
});

export const ClosingRoomDef = /* @__PURE__ */ struct<object>(40, {
  flags: { codec: C.bits32, at: 4 },
  center: { codec: Vec2, at: 8, marks: 1 },
  shape: { codec: C.u32, at: 16 },
  seconds: { codec: C.f32, at: 20 },
  start: { codec: Vec2, at: 24 },
  target: { codec: Vec2, at: 32 },
}, { marksAt: 4, init: (m, at) => m.exports.stk_closing_room_def_init(m.world, at, 40, m.error) });

export const Rng = /* @__PURE__ */ struct<S.Rng>(4, {
  state: { codec: C.bits32, at: 0 },
}, { whole: true });

export const Terrain = /* @__PURE__ */ struct<S.Terrain>(112, {
  id: { codec: C.id, at: 0, readOnly: true },
  user: { codec: C.u64, at: 8 },
  hp: { codec: C.f64, at: 16 },
  maxHp: { codec: C.f64, at: 24, readOnly: true },
  phase: { codec: C.f64, at: 32, readOnly: true },
  kind: { codec: C.u32, at: 40 },
  shape: { codec: C.u32, at: 44 },
  position: { codec: Vec2, at: 48 },
  halfSize: { codec: Vec2, at: 56 },
  radius: { codec: C.f32, at: 64 },
  angle: { codec: C.f32, at: 68 },
  dps: { codec: C.f32, at: 72 },
  alive: { codec: C.bool32, at: 76, readOnly: true },
  firstCorner: { codec: C.u32, at: 80 },
  cornerCount: { codec: C.u32, at: 84 },
  chunkX: { codec: C.i32, at: 88, readOnly: true },
  chunkY: { codec: C.i32, at: 92, readOnly: true },
  blocks: { codec: C.bits32, at: 96 },
  flags: { codec: C.bits32, at: 100 },
  place: { codec: C.u32, at: 104 },
  zone: { codec: C.u32, at: 108 },
});

export const HazardHit = /* @__PURE__ */ struct<S.HazardHit>(24, {
  zone: { codec: C.id, at: 0 },
  user: { codec: C.u64, at: 8 },
  amount: { codec: C.f64, at: 16 },
});

export const TileDef = /* @__PURE__ */ struct<S.TileDef>(32, {
  blocks: { codec: C.bits32, at: 4 },
  hp: { codec: C.f64, at: 8 },
  breaksInto: { codec: C.u32, at: 16 },
  dps: { codec: C.f32, at: 20 },
  speed: { codec: C.f32, at: 24 },
}, { init: (m, at) => m.exports.stk_tile_def_init(m.world, at, 32, m.error) });

export const PlaceDef = /* @__PURE__ */ struct<S.PlaceDef>(12, {
  flags: { codec: C.bits32, at: 4 },
  teams: { codec: C.set32, at: 8 },
}, { init: (m, at) => m.exports.stk_place_def_init(m.world, at, 12, m.error) });

export const LevelDef = /* @__PURE__ */ struct<S.LevelDef>(32, {
  flags: { codec: C.bits32, at: 4 },
  tileSize: { codec: Vec2, at: 8 },
  origin: { codec: Vec2, at: 16 },
  width: { codec: C.u32, at: 24 },
  height: { codec: C.u32, at: 28 },
}, { init: (m, at) => m.exports.stk_level_def_init(m.world, at, 32, m.error) });

export const TileFill = /* @__PURE__ */ struct<object>(20, {
  x: { codec: C.i32, at: 0, isEssential: true },
  y: { codec: C.i32, at: 4, isEssential: true },
  width: { codec: C.u32, at: 8, fallback: 1 },
  height: { codec: C.u32, at: 12, fallback: 1 },
  kind: { codec: C.u32, at: 16, isEssential: true },
});

export const LevelInfo = /* @__PURE__ */ struct<S.LevelInfo>(24, {
  level: { codec: C.u32, at: 0 },
  tileSize: { codec: Vec2, at: 4 },
  origin: { codec: Vec2, at: 12 },
  chunks: { codec: C.u32, at: 20 },
});

export const Tile = /* @__PURE__ */ struct<S.Tile>(32, {
  hp: { codec: C.f64, at: 0 },
  x: { codec: C.i32, at: 8 },
  y: { codec: C.i32, at: 12 },
  position: { codec: Vec2, at: 16 },
  kind: { codec: C.u32, at: 24 },
  blocks: { codec: C.bits32, at: 28 },
});

export const ZoneEncounter = /* @__PURE__ */ struct<S.ZoneEncounter>(24, {
  time: { codec: C.f64, at: 0 },
  encounter: { codec: C.u32, at: 8 },
  zone: { codec: C.u32, at: 12 },
  outcome: { codec: C.u32, at: 16 },
  actors: { codec: C.u32, at: 20 },
});

export const PathQuery = /* @__PURE__ */ struct<object>(24, {
  from: { codec: Vec2, at: 0, isEssential: true },
  to: { codec: Vec2, at: 8, isEssential: true },
  radius: { codec: C.f32, at: 16 },
  flags: { codec: C.bits32, at: 20 },
});

export const MeasuredPath = /* @__PURE__ */ struct<S.MeasuredPath>(24, {
  end: { codec: Vec2, at: 0 },
  length: { codec: C.f32, at: 8 },
  cost: { codec: C.f32, at: 12 },
  reached: { codec: C.bool32, at: 16 },
  waypoints: { codec: C.u32, at: 20 },
});

export const PathWaypoint = /* @__PURE__ */ struct<S.PathWaypoint>(16, {
  position: { codec: Vec2, at: 0 },
  distance: { codec: C.f32, at: 8 },
  query: { codec: C.u32, at: 12 },
});

export const FlowSample = /* @__PURE__ */ struct<S.FlowSample>(24, {
  target: { codec: C.id, at: 0 },
  direction: { codec: Vec2, at: 8 },
  cost: { codec: C.f32, at: 16 },
  kind: { codec: C.u32, at: 20 },
});

export const SnapshotInfo = /* @__PURE__ */ struct<S.SnapshotInfo>(32, {
  tick: { codec: C.u64, at: 0 },
  format: { codec: C.u32, at: 8 },
  revision: { codec: C.u32, at: 12 },
  blobOffset: { codec: C.u32, at: 16 },
  blobSize: { codec: C.u32, at: 20 },
  light: { codec: C.bool32, at: 24 },
});

export const ReplayInfo = /* @__PURE__ */ struct<S.ReplayInfo>(48, {
  firstTick: { codec: C.u64, at: 0 },
  lastTick: { codec: C.u64, at: 8 },
  lastHash: { codec: C.hash, at: 16 },
  format: { codec: C.u32, at: 24 },
  revision: { codec: C.u32, at: 28 },
  libraryRevision: { codec: C.u32, at: 32 },
  commands: { codec: C.u32, at: 36 },
  hashes: { codec: C.u32, at: 40 },
});

export const StatValue = /* @__PURE__ */ struct<S.StatValue>(16, {
  base: { codec: C.f32, at: 0 },
  current: { codec: C.f32, at: 4 },
  max: { codec: C.f32, at: 8 },
  hasMax: { codec: C.bool32, at: 12 },
}, { whole: true });

export const PoolOdds = /* @__PURE__ */ struct<S.PoolOdds>(16, {
  weight: { codec: C.f64, at: 0 },
  chance: { codec: C.f64, at: 8 },
});
