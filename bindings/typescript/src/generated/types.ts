// Written from api/api.json by `make web-sources`. Do not edit.
import * as C from "../runtime/codecs.js";
import * as K from "./constants.js";

/** A named definition in one world: an archetype, a weapon, a wave and so on. 0 stands for none. */
export type DefId = number & { readonly __brand?: "DefId" };

/** An actor in one world. 0 stands for none. */
export type ActorId = number & { readonly __brand?: "ActorId" };

/** A projectile in one world. 0 stands for none. */
export type ProjectileId = number & { readonly __brand?: "ProjectileId" };

/** An area of effect in one world. 0 stands for none. */
export type AreaId = number & { readonly __brand?: "AreaId" };

/** A pickup in one world. 0 stands for none. */
export type PickupId = number & { readonly __brand?: "PickupId" };

/** Terrain of any kind in one world. 0 stands for none. */
export type TerrainId = number & { readonly __brand?: "TerrainId" };

/** The settings that a world keeps for life. */
export interface WorldDef {
  /** Default: none. */
  flags: K.WorldFlags;
  /** The seed of all the world's randomness. Default 0. */
  seed: number;
  /** Ticks a second, 1 to 400. Default 60. */
  tickRate: number;
  /** The most ticks that adding time makes due at once. The rest is dropped. Default 8. */
  maxCatchUp: number;
  /** Scales every default length, tolerance and limit. 1 suits pixels, and 1/64 metres. Default 1. */
  lengthScale: number;
  /** The side of a terrain chunk. The default, 0, stands for 1024 times the length scale. */
  chunkSize: number;
  /** Passes of crowd separation a tick, 1 to 16. More make a firmer crowd. Default 2. */
  crowdPasses: number;
  /** A batch that would pass this many actors is refused. Default 100,000. */
  maxActors: number;
  /** Shots past this many projectiles are not fired. Default 100,000. */
  maxProjectiles: number;
  /** Pickups past this many merge into others of their archetype. Default 2000. */
  maxPickups: number;
  /** With this many events unread, the world refuses to change until they are polled. Default 1,000,000. */
  maxEvents: number;
  /** The side of the cells that paths are found on. The default, 0, stands for the shorter side of a tile. */
  pathCell: number;
  /** How far from a target paths go on each axis, in cells. The default, 0, stands for 512. */
  pathReach: number;
  /** Seconds that a field takes to build. Actors reroute within twice this. The default, 0, stands for 0.25. */
  pathInterval: number;
}

/** The settings that a world keeps for life. */
export interface WorldDefInput {
  /** Default: none. */
  flags?: K.WorldFlags;
  /** The seed of all the world's randomness. Default 0. */
  seed?: number;
  /** Ticks a second, 1 to 400. Default 60. */
  tickRate?: number;
  /** The most ticks that adding time makes due at once. The rest is dropped. Default 8. */
  maxCatchUp?: number;
  /** Scales every default length, tolerance and limit. 1 suits pixels, and 1/64 metres. Default 1. */
  lengthScale?: number;
  /** The side of a terrain chunk. The default, 0, stands for 1024 times the length scale. */
  chunkSize?: number;
  /** Passes of crowd separation a tick, 1 to 16. More make a firmer crowd. Default 2. */
  crowdPasses?: number;
  /** A batch that would pass this many actors is refused. Default 100,000. */
  maxActors?: number;
  /** Shots past this many projectiles are not fired. Default 100,000. */
  maxProjectiles?: number;
  /** Pickups past this many merge into others of their archetype. Default 2000. */
  maxPickups?: number;
  /** With this many events unread, the world refuses to change until they are polled. Default 1,000,000. */
  maxEvents?: number;
  /** The side of the cells that paths are found on. The default, 0, stands for the shorter side of a tile. */
  pathCell?: number;
  /** How far from a target paths go on each axis, in cells. The default, 0, stands for 512. */
  pathReach?: number;
  /** Seconds that a field takes to build. Actors reroute within twice this. The default, 0, stands for 0.25. */
  pathInterval?: number;
}

/** A world at a glance. */
export interface WorldInfo {
  /** Steps taken. */
  tick: number;
  /** The same, in game seconds. */
  time: number;
  /** Seconds since the running encounter started, or 0 if none is running. */
  encounterTime: number;
  /** The clock's time scale. */
  timeScale: number;
  /** The sum of all shifts of the origin, along x. */
  originX: number;
  /** The same along y. */
  originY: number;
  /** Grows by one each time that the chunk index changes. */
  chunkRevision: number;
  /** The set of event kinds that are on. */
  eventMask: number[];
  /** What is true of it now. */
  flags: K.InfoFlags;
  /** The last encounter that started and belongs to no zone, or 0. */
  encounter: DefId;
  /** How that stands. */
  outcome: K.OutcomeKind;
  /** Actors, the dead that are still readable included. */
  actors: number;
  /** Projectiles. */
  projectiles: number;
  /** Areas. */
  areas: number;
  /** Pickups. */
  pickups: number;
  /** Terrain of all kinds. */
  terrain: number;
  /** Waves that are not yet cleared. */
  waves: number;
  /** Events that are waiting to be polled. */
  events: number;
}

/** What adding time to the clock gave. */
export interface Due {
  /** How many times to step now. */
  ticks: number;
  /** How far the clock is into the next tick, 0 to 1. Pass it on when you ask for render rows. */
  alpha: number;
  /** Game seconds that were thrown away, because they were past the catch-up limit. */
  dropped: number;
}

/** A point or a vector, in the host's units. */
export interface Vec2 {
  x: number;
  y: number;
}

/**
 * One thing that happened. It holds all that is needed to react, even when its actors are gone. Fields that its
 * kind has no use for are zero.
 */
export interface WorldEvent {
  /** What happened. */
  kind: K.EventKind;
  /** More about it. */
  flags: K.EventFlags;
  /** The tick in which it happened. For a call between steps, the last tick. */
  tick: number;
  /** The actor that it happened to. */
  target: ActorId;
  /** The actor that did it. */
  source: ActorId;
  /** The id of the projectile, area, pickup or terrain that took part. It is 0 for an event of a tile. */
  object: number;
  /** The host's value on the target, or on the terrain that it happened to. */
  targetUser: number;
  /** The host's value on the source. */
  sourceUser: number;
  /** The host's value on the shot, the damage row, the hazard zone or the pickup. */
  weaponUser: number;
  /** For a hit, the health that was really lost, without overkill. */
  amount: number;
  /** Where it happened. */
  position: Vec2;
  /** The way that the hit or shot went, as a unit vector. */
  direction: Vec2;
  /** The target's archetype. */
  targetDef: DefId;
  /** The source's archetype. */
  sourceDef: DefId;
  /** The archetype of the projectile or area, or the definition that the kind names. */
  weapon: DefId;
  /** What dealt the hit. */
  cause: K.CauseKind;
  /** The target's team. */
  team: number;
  /** A count or a number, as the kind says. */
  number: number;
  /** For an event of a tile, its column. For any other it is 0. */
  cellX: number;
  /** For an event of a tile, its row. For any other it is 0. */
  cellY: number;
}

/** A box that lies along the axes. */
export interface Bounds {
  /** Its lowest x and y. */
  min: Vec2;
  /** Its highest x and y. */
  max: Vec2;
}

/** One thing to draw, between the last two ticks. */
export interface RenderRow {
  /** Its id. */
  id: number;
  /** The host's value on it. */
  user: number;
  /** Its centre. It never slides across a teleport. */
  position: Vec2;
  /** The way that it faces, as a unit vector. */
  facing: Vec2;
  /** Its radius. */
  radius: number;
  /**
   * The share of its health that is left, or 1 if it has none. For an area, this rises from 0 during its warning,
   * and is 1 from its first pulse. An open door has 0.
   */
  health: number;
  /** Seconds since it was last hit, or an area last pulsed: 1e9 if never. A hazard zone gives its phase. */
  sinceHit: number;
  /** Its archetype. Terrain has its name here, or 0. */
  archetype: DefId;
  /** The one layer that it is in. */
  layer: K.LayerFlags;
  /** An actor's flags. */
  flags: K.ActorFlags;
  /** An actor's state, or 0. */
  state: DefId;
  /**
   * How far through that it is, from 0 to 1, or its seconds in it if that has no set time. For a projectile that
   * lands, how far along it is. For a ring or a beam, its width.
   */
  progress: number;
}

/** Who can hurt whom. It may change at any time. */
export interface Rules {
  /** Default: none. */
  flags: K.RuleFlags;
  /** The set of teams that hazard zones hurt, besides all players. Default: none. */
  hazardTeams: number[];
  /** For each team, the set of teams that it hurts. Default: every team but itself. */
  hurts: number[][];
  /** What expressions read as `difficulty`. Default 0. */
  difficulty: number;
}

/** Who can hurt whom. It may change at any time. */
export interface RulesInput {
  /** Default: none. */
  flags?: K.RuleFlags;
  /** The set of teams that hazard zones hurt, besides all players. Default: none. */
  hazardTeams?: C.NumberSet;
  /** For each team, the set of teams that it hurts. Default: every team but itself. */
  hurts?: readonly C.NumberSet[];
  /** What expressions read as `difficulty`. Default 0. */
  difficulty?: number;
}

/** One point of a piecewise linear curve. */
export interface CurvePoint {
  /** The input. It rises from each point to the next. */
  x: number;
  /** The curve's value there. */
  y: number;
}

/** How an actor steers. Distances are between centres. */
export interface Steering {
  /** What it wants to do. */
  kind: K.SteeringKind;
  /** Without a living `target`, it takes the nearest of this set of teams. 0: those that it hurts. */
  teams: number[];
  /** The actor to steer by, or 0. A definition can't name one. */
  target: ActorId;
  /** A point or a velocity, for the kinds that take one. */
  vector: Vec2;
  /** A distance, for the kinds that take one. */
  range: number;
}

/** How an actor steers. Distances are between centres. */
export interface SteeringInput {
  /** What it wants to do. */
  kind?: K.SteeringKind;
  /** Without a living `target`, it takes the nearest of this set of teams. 0: those that it hurts. */
  teams?: C.NumberSet;
  /** The actor to steer by, or 0. A definition can't name one. */
  target?: ActorId;
  /** A point or a velocity, for the kinds that take one. */
  vector?: Vec2;
  /** A distance, for the kinds that take one. */
  range?: number;
}

/** An archetype of actors. Default lengths are times the length scale. */
export interface ActorDef {
  /** Default: the crowd. */
  motion: K.MotionKind;
  /** Default: none. */
  flags: K.ActorFlags;
  /** Default 1. By custom, players are on team 0. */
  team: number;
  /** Health at the start, and the most that it can have. Default 10. */
  hp: number;
  /** Default: stand still. */
  steering: Steering;
  /** Default 10. */
  radius: number;
  /** Its top speed when it steers, per second. Default 120. */
  speed: number;
  /** How fast its velocity nears the one it wants, per second. 0 coasts. A horde needs about 3, the default. */
  agility: number;
  /** Divides knockback and pushes, and decides who gives way among actors of one motion. Default 1. */
  mass: number;
  /** A body's restitution, 0 to 1. Default 0. */
  bounce: number;
  /** Taken off each hit, before `damageTaken`. Default 0. */
  armor: number;
  /** Multiplies the damage that it takes. Default 1. */
  damageTaken: number;
  /** Seconds of invulnerability after a hit. Default 0. */
  invulnerability: number;
  /** Damage to an actor that it touches and can hurt. Default 0. */
  contactDamage: number;
  /** Seconds between its contact hits. Default 0.5. */
  contactCooldown: number;
  /** The effect of its contact hits, or 0. */
  contactEffect: DefId;
  /** A player draws in the pickups within this distance. Default 0. */
  magnetRadius: number;
  /** What it leaves when it dies: a pickup, a pool of pickups' names (and "nothing"), or 0. */
  drops: DefId;
  /** While it is asleep, a player whose centre comes this near wakes it. Default 0, which is never. */
  wakeDistance: number;
  /** Seconds after a revival in which nothing in the simulation hurts it. Default 0. */
  revivalInvulnerability: number;
  /** A player grazes each hostile projectile that misses it, and comes this near its centre. Default 0: none. */
  grazeRadius: number;
}

/** An archetype of actors. Default lengths are times the length scale. */
export interface ActorDefInput {
  /** Default: the crowd. */
  motion?: K.MotionKind;
  /** Default: none. */
  flags?: K.ActorFlags;
  /** Default 1. By custom, players are on team 0. */
  team?: number;
  /** Health at the start, and the most that it can have. Default 10. */
  hp?: number;
  /** Default: stand still. */
  steering?: SteeringInput;
  /** Default 10. */
  radius?: number;
  /** Its top speed when it steers, per second. Default 120. */
  speed?: number;
  /** How fast its velocity nears the one it wants, per second. 0 coasts. A horde needs about 3, the default. */
  agility?: number;
  /** Divides knockback and pushes, and decides who gives way among actors of one motion. Default 1. */
  mass?: number;
  /** A body's restitution, 0 to 1. Default 0. */
  bounce?: number;
  /** Taken off each hit, before `damageTaken`. Default 0. */
  armor?: number;
  /** Multiplies the damage that it takes. Default 1. */
  damageTaken?: number;
  /** Seconds of invulnerability after a hit. Default 0. */
  invulnerability?: number;
  /** Damage to an actor that it touches and can hurt. Default 0. */
  contactDamage?: number;
  /** Seconds between its contact hits. Default 0.5. */
  contactCooldown?: number;
  /** The effect of its contact hits, or 0. */
  contactEffect?: DefId;
  /** A player draws in the pickups within this distance. Default 0. */
  magnetRadius?: number;
  /** What it leaves when it dies: a pickup, a pool of pickups' names (and "nothing"), or 0. */
  drops?: DefId;
  /** While it is asleep, a player whose centre comes this near wakes it. Default 0, which is never. */
  wakeDistance?: number;
  /** Seconds after a revival in which nothing in the simulation hurts it. Default 0. */
  revivalInvulnerability?: number;
  /** A player grazes each hostile projectile that misses it, and comes this near its centre. Default 0: none. */
  grazeRadius?: number;
}

/** A part of an actor's life. It starts in phase 0, and enters the next at each threshold. */
export interface PhaseInput {
  /** It begins when the share of health left falls to this. Each is below the one before. */
  threshold?: number;
  /** The actor's new steering. */
  steering?: SteeringInput;
  /** The actor's new speed. */
  speed?: number;
  /** A pattern to apply to the room, or 0. It is passed over if there is no room that it fits. */
  pattern?: DefId;
}

/** An archetype of projectiles. Default lengths are times the length scale. */
export interface ProjectileDef {
  /** Default: none. */
  flags: K.ProjectileFlags;
  /** Default 3. */
  radius: number;
  /** Per second. Default 600. */
  speed: number;
  /** Added to its speed each second. A negative one slows it to a stop. Default 0. */
  acceleration: number;
  /** Damage to each actor, pillar or prop that it hits. Default 1. */
  damage: number;
  /** Seconds until it ends, or 0 for no limit. Default 5. */
  lifetime: number;
  /** The distance after which it ends, or 0 for no limit. Default 0. */
  range: number;
  /** How many actors it passes through. It ends on the next. Default 0. */
  pierce: number;
  /** Seconds before it can hit the same actor again, or 0 for never. Default 0. */
  rehit: number;
  /** How many times it bounces off walls and terrain. Default 0. */
  bounces: number;
  /** How many times a hit turns it to the next target, before any pierce is spent. Default 0. */
  ricochets: number;
  /** Radians a second that it turns towards its target, or 0 to fly straight. Default 0. */
  turnRate: number;
  /** How far it looks for a target to home on or ricochet to. Default 400. */
  seekRange: number;
  /** If not 0, it circles its source at this distance, over terrain and walls, while the source lives. */
  orbitRadius: number;
  /** An area that it sets off at each hit, or 0. */
  impactArea: DefId;
  /** The effect of its hits, or 0. */
  effect: DefId;
}

/** An archetype of projectiles. Default lengths are times the length scale. */
export interface ProjectileDefInput {
  /** Default: none. */
  flags?: K.ProjectileFlags;
  /** Default 3. */
  radius?: number;
  /** Per second. Default 600. */
  speed?: number;
  /** Added to its speed each second. A negative one slows it to a stop. Default 0. */
  acceleration?: number;
  /** Damage to each actor, pillar or prop that it hits. Default 1. */
  damage?: number;
  /** Seconds until it ends, or 0 for no limit. Default 5. */
  lifetime?: number;
  /** The distance after which it ends, or 0 for no limit. Default 0. */
  range?: number;
  /** How many actors it passes through. It ends on the next. Default 0. */
  pierce?: number;
  /** Seconds before it can hit the same actor again, or 0 for never. Default 0. */
  rehit?: number;
  /** How many times it bounces off walls and terrain. Default 0. */
  bounces?: number;
  /** How many times a hit turns it to the next target, before any pierce is spent. Default 0. */
  ricochets?: number;
  /** Radians a second that it turns towards its target, or 0 to fly straight. Default 0. */
  turnRate?: number;
  /** How far it looks for a target to home on or ricochet to. Default 400. */
  seekRange?: number;
  /** If not 0, it circles its source at this distance, over terrain and walls, while the source lives. */
  orbitRadius?: number;
  /** An area that it sets off at each hit, or 0. */
  impactArea?: DefId;
  /** The effect of its hits, or 0. */
  effect?: DefId;
}

/** An archetype of areas. Default lengths are times the length scale. */
export interface AreaDef {
  /** Default: a circle. */
  shape: K.AreaKind;
  /** Default: none. */
  flags: K.AreaFlags;
  /** How far it reaches. Default 100. */
  radius: number;
  /** The width of a ring or a beam. Default 20. */
  width: number;
  /** The whole angle of a cone. Default a quarter turn. */
  angle: number;
  /** Damage to each actor, pillar and prop in it, at each pulse. Default 1. */
  damage: number;
  /** Seconds of warning before its first pulse. Default 0. */
  delay: number;
  /** Seconds that it lasts from its first pulse, or 0 for that pulse alone. Default 0. */
  lifetime: number;
  /** Seconds between pulses. Default 0.5. */
  interval: number;
  /** Radians a second that it turns, from its first pulse. Default 0. */
  spin: number;
  /** The effect of its hits, or 0. */
  effect: DefId;
  /** The most actors that a pulse or a whole swing hits, nearest first. Default 0, which is no limit. */
  maxHits: number;
}

/** An archetype of areas. Default lengths are times the length scale. */
export interface AreaDefInput {
  /** Default: a circle. */
  shape?: K.AreaKind;
  /** Default: none. */
  flags?: K.AreaFlags;
  /** How far it reaches. Default 100. */
  radius?: number;
  /** The width of a ring or a beam. Default 20. */
  width?: number;
  /** The whole angle of a cone. Default a quarter turn. */
  angle?: number;
  /** Damage to each actor, pillar and prop in it, at each pulse. Default 1. */
  damage?: number;
  /** Seconds of warning before its first pulse. Default 0. */
  delay?: number;
  /** Seconds that it lasts from its first pulse, or 0 for that pulse alone. Default 0. */
  lifetime?: number;
  /** Seconds between pulses. Default 0.5. */
  interval?: number;
  /** Radians a second that it turns, from its first pulse. Default 0. */
  spin?: number;
  /** The effect of its hits, or 0. */
  effect?: DefId;
  /** The most actors that a pulse or a whole swing hits, nearest first. Default 0, which is no limit. */
  maxHits?: number;
}

/** An archetype of pickups. Default lengths are times the length scale. */
export interface PickupDef {
  /** Default 6. */
  radius: number;
  /** What it is worth. Default 1. */
  value: number;
  /** How fast it flies to a player whose magnet has caught it. Default 600. */
  speed: number;
  /** Seconds until it vanishes, or 0 for never. Default 0. */
  lifetime: number;
  /** Default: none. */
  flags: K.PickupFlags;
  /** A modifier that its collector gains a rank of, a pool of their names, or 0. */
  modifier: DefId;
}

/** An archetype of pickups. Default lengths are times the length scale. */
export interface PickupDefInput {
  /** Default 6. */
  radius?: number;
  /** What it is worth. Default 1. */
  value?: number;
  /** How fast it flies to a player whose magnet has caught it. Default 600. */
  speed?: number;
  /** Seconds until it vanishes, or 0 for never. Default 0. */
  lifetime?: number;
  /** Default: none. */
  flags?: K.PickupFlags;
  /** A modifier that its collector gains a rank of, a pool of their names, or 0. */
  modifier?: DefId;
}

/** What a hit does besides damage. A part whose duration is 0 does nothing. */
export interface EffectDef {
  /** Speed times mass, added along the hit. A negative one pulls. Knockbacks add up. Default 0. */
  knockback: number;
  /** Seconds that the victim coasts, before it drops back to its own speed. Default 0.15. */
  knockbackSeconds: number;
  /** The share of speed taken away, 0 to 1. Of those on an actor, the strongest counts. */
  slow: number;
  /** Default 1. */
  slowSeconds: number;
  /** Seconds in which the victim can't move, fire or deal contact damage. The latest end wins. Default 0. */
  stunSeconds: number;
  /** Damage a second. The same effect starts its time again, and up to four different ones add up. */
  burn: number;
  /** Default 3. */
  burnSeconds: number;
  /** Seconds between the hits of a burn. Default 0.5. */
  burnInterval: number;
  /** A modifier that the victim gains a rank of, a pool of their names, or 0. A healing area gives it too. */
  modifier: DefId;
}

/** What a hit does besides damage. A part whose duration is 0 does nothing. */
export interface EffectDefInput {
  /** Speed times mass, added along the hit. A negative one pulls. Knockbacks add up. Default 0. */
  knockback?: number;
  /** Seconds that the victim coasts, before it drops back to its own speed. Default 0.15. */
  knockbackSeconds?: number;
  /** The share of speed taken away, 0 to 1. Of those on an actor, the strongest counts. */
  slow?: number;
  /** Default 1. */
  slowSeconds?: number;
  /** Seconds in which the victim can't move, fire or deal contact damage. The latest end wins. Default 0. */
  stunSeconds?: number;
  /** Damage a second. The same effect starts its time again, and up to four different ones add up. */
  burn?: number;
  /** Default 3. */
  burnSeconds?: number;
  /** Seconds between the hits of a burn. Default 0.5. */
  burnInterval?: number;
  /** A modifier that the victim gains a rank of, a pool of their names, or 0. A healing area gives it too. */
  modifier?: DefId;
}

/** What an actor fires by itself, how often and at what. */
export interface EmitterDef {
  /** A projectile, an area, or an archetype of actors to summon. It must be set. */
  weapon: DefId;
  /** Default: at the nearest. */
  aim: K.AimKind;
  /** The set of its owner's phases in which it runs. Default 0: all. */
  phases: number[];
  /** Seconds before it first fires. Default 0. */
  delay: number;
  /** Seconds from the last volley of one burst to the first of the next. Default 1. */
  interval: number;
  /** Volleys in a burst. Default 1. */
  burst: number;
  /** Seconds between the volleys of a burst. Default 0.1. */
  burstGap: number;
  /** Shots in a volley. Default 1. */
  count: number;
  /** The angle that a volley fans across. A full turn makes an even ring. Default 0. */
  spread: number;
  /** Added to the aim. Default 0. */
  angle: number;
  /** Added to that angle after each volley, for spirals. Default 0. */
  spin: number;
  /** Each volley turns by a random angle of up to this, either way. Default 0. */
  jitter: number;
  /** If not 0, it holds fire until the edge of a target is this near. Default 0. */
  range: number;
  /** How far along its direction each shot starts, or less if what stops it is in the way. Default 0. */
  offset: number;
  /** Default: none. */
  aimFlags: K.AimFlags;
  /** Default: none. */
  flags: K.EmitterFlags;
  /** Up to this many more seconds, at random, before it first fires. Default 0. */
  randomDelay: number;
  /** The volleys that it fires before it must reload. Default 0, which is no limit. */
  magazine: number;
  /** Seconds that a reload takes. Default 0: it stays empty until the host reloads it, or its state begins again. */
  reload: number;
}

/** What an actor fires by itself, how often and at what. */
export interface EmitterDefInput {
  /** A projectile, an area, or an archetype of actors to summon. It must be set. */
  weapon: DefId;
  /** Default: at the nearest. */
  aim?: K.AimKind;
  /** The set of its owner's phases in which it runs. Default 0: all. */
  phases?: C.NumberSet;
  /** Seconds before it first fires. Default 0. */
  delay?: number;
  /** Seconds from the last volley of one burst to the first of the next. Default 1. */
  interval?: number;
  /** Volleys in a burst. Default 1. */
  burst?: number;
  /** Seconds between the volleys of a burst. Default 0.1. */
  burstGap?: number;
  /** Shots in a volley. Default 1. */
  count?: number;
  /** The angle that a volley fans across. A full turn makes an even ring. Default 0. */
  spread?: number;
  /** Added to the aim. Default 0. */
  angle?: number;
  /** Added to that angle after each volley, for spirals. Default 0. */
  spin?: number;
  /** Each volley turns by a random angle of up to this, either way. Default 0. */
  jitter?: number;
  /** If not 0, it holds fire until the edge of a target is this near. Default 0. */
  range?: number;
  /** How far along its direction each shot starts, or less if what stops it is in the way. Default 0. */
  offset?: number;
  /** Default: none. */
  aimFlags?: K.AimFlags;
  /** Default: none. */
  flags?: K.EmitterFlags;
  /** Up to this many more seconds, at random, before it first fires. Default 0. */
  randomDelay?: number;
  /** The volleys that it fires before it must reload. Default 0, which is no limit. */
  magazine?: number;
  /** Seconds that a reload takes. Default 0: it stays empty until the host reloads it, or its state begins again. */
  reload?: number;
}

/** Timed spawns. Default lengths are times the length scale. */
export interface WaveDef {
  /** Default: none. */
  flags: K.WaveFlags;
  /** An archetype of actors, or a pool of their names (and "nothing"). It must be set. */
  spawn: DefId;
  /** Default: on a ring. */
  place: K.PlaceKind;
  /** Seconds before its first spawn. Default 0. */
  delay: number;
  /** Seconds that it spawns for after that, or 0 for no limit. Default 0. */
  seconds: number;
  /** Seconds between spawns. Default 1. */
  interval: number;
  /** Actors in each spawn. Default 1. */
  count: number;
  /** It stops after this many actors, or 0 for no limit. Default 0. */
  total: number;
  /** It holds back while this many of its actors are alive, or 0 for no limit. Default 0. */
  maxAlive: number;
  /** The ring's radius. Default 800. */
  distance: number;
  /** The depth of the band that spawns are spread over. Default 100. */
  depth: number;
  /** Its actors further than this from every player are placed afresh, or 0 for never. Default 0. */
  recallDistance: number;
  /** Its progress at its first spawn. Default 0. */
  progress: number;
  /** Progress gained each second. Default 0. */
  progressRate: number;
  /** It spawns at the markers or in the zone of this place, if there are any, whatever `place` says. Or 0. */
  at: DefId;
  /** A modifier that each of its actors starts with, a pool of their names (and "nothing") to draw from, or 0. */
  modifier: DefId;
}

/** Timed spawns. Default lengths are times the length scale. */
export interface WaveDefInput {
  /** Default: none. */
  flags?: K.WaveFlags;
  /** An archetype of actors, or a pool of their names (and "nothing"). It must be set. */
  spawn: DefId;
  /** Default: on a ring. */
  place?: K.PlaceKind;
  /** Seconds before its first spawn. Default 0. */
  delay?: number;
  /** Seconds that it spawns for after that, or 0 for no limit. Default 0. */
  seconds?: number;
  /** Seconds between spawns. Default 1. */
  interval?: number;
  /** Actors in each spawn. Default 1. */
  count?: number;
  /** It stops after this many actors, or 0 for no limit. Default 0. */
  total?: number;
  /** It holds back while this many of its actors are alive, or 0 for no limit. Default 0. */
  maxAlive?: number;
  /** The ring's radius. Default 800. */
  distance?: number;
  /** The depth of the band that spawns are spread over. Default 100. */
  depth?: number;
  /** Its actors further than this from every player are placed afresh, or 0 for never. Default 0. */
  recallDistance?: number;
  /** Its progress at its first spawn. Default 0. */
  progress?: number;
  /** Progress gained each second. Default 0. */
  progressRate?: number;
  /** It spawns at the markers or in the zone of this place, if there are any, whatever `place` says. Or 0. */
  at?: DefId;
  /** A modifier that each of its actors starts with, a pool of their names (and "nothing") to draw from, or 0. */
  modifier?: DefId;
}

/** A whole fight. */
export interface EncounterDef {
  /** Default: none. */
  flags: K.EncounterFlags;
  /** Default: none. */
  room: K.RoomKind;
  /** The flags of its room. Default: none. */
  roomFlags: K.RoomFlags;
  /** The centre of its room, and of its actors when it has no room. Default (0, 0). */
  center: Vec2;
  /** The shape of a closing room. Default: a circle. */
  shape: K.ShapeKind;
  /** Half the side of a sealed arena. The default is an arena's. */
  halfSize: number;
  /** The thickness of a sealed arena's walls. The default is an arena's. */
  wallThickness: number;
  /** Seconds that a closing room takes. The default is a closing room's. */
  closingSeconds: number;
  /** A closing room's half-size at the start. The default is a closing room's. */
  start: Vec2;
  /** A closing room's half-size at the end. The default is a closing room's. */
  target: Vec2;
  /** The pattern for its room, or 0. */
  pattern: DefId;
  /** What wins it. Default: the bosses are dead. */
  win: K.GoalFlags;
  /** What loses it. If both come in one tick, it is lost. Default: the players are dead. */
  lose: K.GoalFlags;
  /** When time is up. Default 0. */
  seconds: number;
  /** The encounter that starts when this one is won, or 0. */
  next: DefId;
  /** The level that it loads as it starts, or 0. */
  level: DefId;
  /**
   * The place whose zone it belongs to, or 0. It then waits for a player to come in, shuts the zone's doors,
   * counts only its own actors, and runs beside other encounters.
   */
  zone: DefId;
}

/** A whole fight. */
export interface EncounterDefInput {
  /** Default: none. */
  flags?: K.EncounterFlags;
  /** Default: none. */
  room?: K.RoomKind;
  /** The flags of its room. Default: none. */
  roomFlags?: K.RoomFlags;
  /** The centre of its room, and of its actors when it has no room. Default (0, 0). */
  center?: Vec2;
  /** The shape of a closing room. Default: a circle. */
  shape?: K.ShapeKind;
  /** Half the side of a sealed arena. The default is an arena's. */
  halfSize?: number;
  /** The thickness of a sealed arena's walls. The default is an arena's. */
  wallThickness?: number;
  /** Seconds that a closing room takes. The default is a closing room's. */
  closingSeconds?: number;
  /** A closing room's half-size at the start. The default is a closing room's. */
  start?: Vec2;
  /** A closing room's half-size at the end. The default is a closing room's. */
  target?: Vec2;
  /** The pattern for its room, or 0. */
  pattern?: DefId;
  /** What wins it. Default: the bosses are dead. */
  win?: K.GoalFlags;
  /** What loses it. If both come in one tick, it is lost. Default: the players are dead. */
  lose?: K.GoalFlags;
  /** When time is up. Default 0. */
  seconds?: number;
  /** The encounter that starts when this one is won, or 0. */
  next?: DefId;
  /** The level that it loads as it starts, or 0. */
  level?: DefId;
  /**
   * The place whose zone it belongs to, or 0. It then waits for a player to come in, shuts the zone's doors,
   * counts only its own actors, and runs beside other encounters.
   */
  zone?: DefId;
}

/** Actors that an encounter starts with. Players are spawned only in a world that has none. */
export interface GroupInput {
  /** An archetype of actors, or a pool of their names (and "nothing"). */
  spawn: DefId;
  /** How many, at least 1. */
  count?: number;
  /** The group's place, from its marker or else from the encounter's centre. */
  offset?: Vec2;
  /** They are scattered no nearer to that place than this. */
  minDistance?: number;
  /** They are scattered no further from that place than this. */
  maxDistance?: number;
  /** Its actors take the markers of this place in turn, or are scattered over its zone. Or 0. */
  at?: DefId;
  /** Its switches. */
  flags?: K.GroupFlags;
  /** A modifier that each of them starts with, a pool of their names (and "nothing") to draw from, or 0. */
  modifier?: DefId;
}

/** One part of a pattern. In a point, x is a share of the room's long half-extent and y of its short one. */
export interface PatternPart {
  /** A pillar's health. Default 300. */
  hp: number;
  /** A pillar or a hazard zone. */
  kind: K.TerrainKind;
  /** Default: one point. */
  layout: K.LayoutKind;
  /** The radius of each. Default 30 for a pillar and 70 for a hazard zone, times the length scale. */
  radius: number;
  /** A hazard zone's damage a second. Default 18. */
  dps: number;
  /** See the layouts. Default (0, 0). */
  from: Vec2;
  /** See the layouts. Default (0, 0). */
  to: Vec2;
  /** See the layouts. Default 1. */
  count: number;
  /** See the layouts. Default 1. */
  rows: number;
  /** See the layouts. Default 0.5. */
  distance: number;
  /** See the layouts. Default 0. */
  angle: number;
  /** See the layouts. It is a length, from edge to edge. Default 0. */
  gap: number;
  /** A scatter's seed. The same seed gives the same layout in the same room. Default 0. */
  seed: number;
}

/** One part of a pattern. In a point, x is a share of the room's long half-extent and y of its short one. */
export interface PatternPartInput {
  /** A pillar's health. Default 300. */
  hp?: number;
  /** A pillar or a hazard zone. */
  kind: K.TerrainKind;
  /** Default: one point. */
  layout?: K.LayoutKind;
  /** The radius of each. Default 30 for a pillar and 70 for a hazard zone, times the length scale. */
  radius?: number;
  /** A hazard zone's damage a second. Default 18. */
  dps?: number;
  /** See the layouts. Default (0, 0). */
  from?: Vec2;
  /** See the layouts. Default (0, 0). */
  to?: Vec2;
  /** See the layouts. Default 1. */
  count?: number;
  /** See the layouts. Default 1. */
  rows?: number;
  /** See the layouts. Default 0.5. */
  distance?: number;
  /** See the layouts. Default 0. */
  angle?: number;
  /** See the layouts. It is a length, from edge to edge. Default 0. */
  gap?: number;
  /** A scatter's seed. The same seed gives the same layout in the same room. Default 0. */
  seed?: number;
}

/**
 * One actor. A spawn reads `archetype`, `position`, `user` and whatever else is given. A change reads `id` and
 * whatever else is given. A read fills in everything but `fields`.
 */
export interface Actor {
  /** Its id. */
  id: ActorId;
  /** A value of the host's, which comes back in events and render rows. */
  user: number;
  /** Health. In a spawn, either of this and `maxHp` given alone sets both. A change to 0 kills. */
  hp: number;
  /** The most health that it can have. */
  maxHp: number;
  /** How it steers. */
  steering: Steering;
  /** Its centre. */
  position: Vec2;
  /** Per second. */
  velocity: Vec2;
  /** The way that it faces. Setting it holds it there, and setting zero lets it follow the steering again. */
  facing: Vec2;
  /** Its archetype. */
  archetype: DefId;
  /** Which of the other fields are present. */
  fields: K.Fields;
  /** Read-only flags are ignored when this is written. */
  flags: K.ActorFlags;
  /** Its team. */
  team: number;
  /** Its radius. */
  radius: number;
  /** Its top speed, before any slow. */
  speed: number;
  /** Its mass. */
  mass: number;
  /** Damage to an actor that it touches. */
  contactDamage: number;
  /** Taken off each hit. */
  armor: number;
  /** Multiplies the damage that it takes. */
  damageTaken: number;
  /** How far a player draws in pickups. */
  magnetRadius: number;
  /** Read only: who moves it. */
  motion: K.MotionKind;
  /** Read only: its phase. */
  phase: number;
  /** Read only: the wave that spawned it, or 0. */
  wave: DefId;
  /** Read only: its state, or 0. */
  state: DefId;
  /** Read only: how far through that it is, from 0 to 1, or its seconds in it if that has no set time. */
  progress: number;
}

/**
 * One actor. A spawn reads `archetype`, `position`, `user` and whatever else is given. A change reads `id` and
 * whatever else is given. A read fills in everything but `fields`.
 */
export interface ActorSpawn {
  /** A value of the host's, which comes back in events and render rows. */
  user?: number;
  /** Health. In a spawn, either of this and `maxHp` given alone sets both. A change to 0 kills. */
  hp?: number;
  /** The most health that it can have. */
  maxHp?: number;
  /** How it steers. */
  steering?: SteeringInput;
  /** Its centre. */
  position?: Vec2;
  /** Per second. */
  velocity?: Vec2;
  /** The way that it faces. Setting it holds it there, and setting zero lets it follow the steering again. */
  facing?: Vec2;
  /** Its archetype. */
  archetype: DefId;
  /** Read-only flags are ignored when this is written. */
  flags?: K.ActorFlags;
  /** Its team. */
  team?: number;
  /** Its radius. */
  radius?: number;
  /** Its top speed, before any slow. */
  speed?: number;
  /** Its mass. */
  mass?: number;
  /** Damage to an actor that it touches. */
  contactDamage?: number;
  /** Taken off each hit. */
  armor?: number;
  /** Multiplies the damage that it takes. */
  damageTaken?: number;
  /** How far a player draws in pickups. */
  magnetRadius?: number;
}

/**
 * One actor. A spawn reads `archetype`, `position`, `user` and whatever else is given. A change reads `id` and
 * whatever else is given. A read fills in everything but `fields`.
 */
export interface ActorChange {
  /** Its id. */
  id: ActorId;
  /** A value of the host's, which comes back in events and render rows. */
  user?: number;
  /** Health. In a spawn, either of this and `maxHp` given alone sets both. A change to 0 kills. */
  hp?: number;
  /** The most health that it can have. */
  maxHp?: number;
  /** How it steers. */
  steering?: SteeringInput;
  /** Its centre. */
  position?: Vec2;
  /** Per second. */
  velocity?: Vec2;
  /** The way that it faces. Setting it holds it there, and setting zero lets it follow the steering again. */
  facing?: Vec2;
  /** Read-only flags are ignored when this is written. */
  flags?: K.ActorFlags;
  /** Its team. */
  team?: number;
  /** Its radius. */
  radius?: number;
  /** Its top speed, before any slow. */
  speed?: number;
  /** Its mass. */
  mass?: number;
  /** Damage to an actor that it touches. */
  contactDamage?: number;
  /** Taken off each hit. */
  armor?: number;
  /** Multiplies the damage that it takes. */
  damageTaken?: number;
  /** How far a player draws in pickups. */
  magnetRadius?: number;
}

/** What a batch did. */
export interface Batch {
  /** Rows that were applied. For shots, the projectiles or areas that were made. */
  applied: number;
  /** Rows that were passed over, because they name something that is dead or gone. */
  skipped: number;
  /** Projectiles or areas that were not made, because the world is full. */
  dropped: number;
}

/** An actor and one vector: a position, a velocity or an impulse, as the call says. */
export interface ActorVectorInput {
  /** The actor. */
  actor: ActorId;
  /** The vector. */
  vector: Vec2;
}

/** Damage or healing that the host deals. The table of teams does not apply. */
export interface DamageInput {
  /** Who takes it. */
  target: ActorId;
  /** Who gets the credit, or 0. It may no longer exist. */
  source?: ActorId;
  /** A value of the host's, which comes back as the event's `weaponUser`. */
  user?: number;
  /** How much. */
  amount?: number;
  /** The way that it pushes, of any length. Zero is away from the source. */
  direction?: Vec2;
  /** Any definition, which comes back in the event, or 0. */
  weapon?: DefId;
  /** An effect to apply, or 0. Healing applies none. */
  effect?: DefId;
  /** Healing ignores these. */
  flags?: K.DamageFlags;
}

/** One emitter on one actor, with what upgrades have changed. */
export interface Equipment {
  /** Its owner. */
  actor: ActorId;
  /** The emitter. */
  emitter: DefId;
  /** Which of the fields below are present. The rest come from the emitter and its weapon. */
  fields: K.Fields;
  /** Seconds between bursts. */
  interval: number;
  /** Shots in a volley. */
  count: number;
  /** Each shot's damage. */
  damage: number;
  /** Each shot's radius. */
  radius: number;
  /** A projectile's speed. */
  speed: number;
  /** How many actors a projectile passes through. */
  pierce: number;
  /** Each shot's lifetime. */
  lifetime: number;
}

/** One emitter on one actor, with what upgrades have changed. */
export interface EquipmentInput {
  /** Its owner. */
  actor: ActorId;
  /** The emitter. */
  emitter: DefId;
  /** Seconds between bursts. */
  interval?: number;
  /** Shots in a volley. */
  count?: number;
  /** Each shot's damage. */
  damage?: number;
  /** Each shot's radius. */
  radius?: number;
  /** A projectile's speed. */
  speed?: number;
  /** How many actors a projectile passes through. */
  pierce?: number;
  /** Each shot's lifetime. */
  lifetime?: number;
}

/**
 * A volley of projectiles or areas. Its source gives the position and the team, unless they are given; with no
 * source, both are always read.
 */
export interface ShotInput {
  /** The archetype of the projectiles or areas. */
  weapon: DefId;
  /**
   * Who fires it, or 0. An orbit or an attached area needs a living one. Otherwise it may be dead if `position` is
   * present, and gone if `team` is too.
   */
  source?: ActorId;
  /** Whom to aim at and home on, or 0. */
  target?: ActorId;
  /** A value of the host's, which comes back in events and render rows. */
  user?: number;
  /** Where it starts. */
  position?: Vec2;
  /** Of any length. Zero aims at `target`, else at the one that an emitter would pick, else as the source faces. */
  direction?: Vec2;
  /** Its team. */
  team?: number;
  /** Shots in the volley. 0 counts as 1. */
  count?: number;
  /** The angle that the volley fans across. A full turn makes an even ring. */
  spread?: number;
  /** Overrides the archetype's. */
  damage?: number;
  /** Overrides the archetype's. */
  radius?: number;
  /** Overrides a projectile archetype's. */
  speed?: number;
  /** Overrides a projectile archetype's. */
  pierce?: number;
  /** Overrides the archetype's. */
  lifetime?: number;
  /** How it is aimed. It leads a target only if `direction` is zero. */
  aimFlags?: K.AimFlags;
}

/** Which projectiles a call is about. A key that is left out matches all. */
export interface ProjectileFilterInput {
  /** Those that this actor gets the credit for, or 0 for any. */
  source?: ActorId;
  /** The centre of a circle. */
  center?: Vec2;
  /** Those that overlap the circle of this radius, or 0 for anywhere. */
  radius?: number;
  /** Those of this set of teams. An empty list matches none. */
  teams?: C.NumberSet;
  /** Those of this archetype, or 0 for any. */
  archetype?: DefId;
}

/** One projectile. A change reads `id` and whatever else is given. A read fills in everything but `fields`. */
export interface ProjectileState {
  /** Its id. */
  id: ProjectileId;
  /** A value of the host's, which comes back in events and render rows. */
  user: number;
  /** Read only: who gets the credit for it, or 0. */
  source: ActorId;
  /** Its centre. */
  position: Vec2;
  /** Per second. Zero keeps the way that it points. */
  velocity: Vec2;
  /** Read only: its archetype. */
  archetype: DefId;
  /** Which of the other fields are present. */
  fields: K.Fields;
  /** Its team. */
  team: number;
  /** Its radius. */
  radius: number;
  /** Damage to each that it hits. */
  damage: number;
  /** How many more actors it passes through. */
  pierce: number;
  /** Seconds until it ends, or 0 for no limit. */
  lifetime: number;
}

/** One projectile. A change reads `id` and whatever else is given. A read fills in everything but `fields`. */
export interface ProjectileStateInput {
  /** Its id. */
  id: ProjectileId;
  /** A value of the host's, which comes back in events and render rows. */
  user?: number;
  /** Its centre. */
  position?: Vec2;
  /** Per second. Zero keeps the way that it points. */
  velocity?: Vec2;
  /** Its team. */
  team?: number;
  /** Its radius. */
  radius?: number;
  /** Damage to each that it hits. */
  damage?: number;
  /** How many more actors it passes through. */
  pierce?: number;
  /** Seconds until it ends, or 0 for no limit. */
  lifetime?: number;
}

/** A pickup to drop. */
export interface PickupSpawnInput {
  /** Its archetype. */
  archetype: DefId;
  /** Where it lies. */
  position?: Vec2;
  /** A value of the host's. It is lost if the pickup merges into another. */
  user?: number;
  /** Overrides the archetype's. */
  value?: number;
}

/** A search for living actors. They come nearest centre first, with ties broken by id. */
export interface QueryInput {
  /** What it looks for. */
  kind?: K.QueryKind;
  /** Its switches. */
  flags?: K.QueryFlags;
  /** The set of teams to look among. It can't be empty. */
  teams: C.NumberSet;
  /** The most actors to find. 0 is all for a shape, and 1 for the nearest. */
  limit?: number;
  /** An actor to pass over, or 0. */
  ignore?: ActorId;
  /** Its centre. */
  position?: Vec2;
  /** Of any length. Zero is +x. */
  direction?: Vec2;
  /** For a box. */
  halfSize?: Vec2;
  /** For the other kinds. */
  radius?: number;
  /** For a cone. */
  angle?: number;
}

/** An actor that a query found. */
export interface Found {
  /** The actor. */
  actor: ActorId;
  /** The host's value on it. */
  user: number;
  /** Its centre. */
  position: Vec2;
  /** From the query's position to that centre. */
  distance: number;
  /** Its radius. */
  radius: number;
  /** Its archetype. */
  archetype: DefId;
  /** The row of the query that found it. */
  query: number;
}

/** A ray or a moving circle. */
export interface CastInput {
  /** Where it starts. */
  from: Vec2;
  /** Where it ends. */
  to: Vec2;
  /** An actor to pass through, or 0. */
  ignore?: ActorId;
  /** 0 for a ray. */
  radius?: number;
  /** The set of teams whose living actors stop it. It may be empty. */
  teams?: C.NumberSet;
  /** Its switches. */
  flags?: K.CastFlags;
  /** It is stopped by what blocks any of these. 0 stands for shots. */
  blocks?: K.BlockFlags;
}

/** Where a cast stopped. */
export interface CastHit {
  /** What stopped it. */
  kind: K.StruckKind;
  /** How much of the way it got, 0 to 1. */
  fraction: number;
  /** Its centre there. */
  position: Vec2;
  /** The unit vector out of what stopped it, or zero. */
  normal: Vec2;
  /** The actor, or 0. */
  actor: ActorId;
  /** The terrain, or 0. */
  terrain: TerrainId;
  /** The host's value on either. */
  user: number;
  /** The kind of the tile, or 0. */
  tile: DefId;
  /** The tile's column. */
  tileX: number;
  /** The tile's row. */
  tileY: number;
}

/** Something for an actor to do now. */
export interface ActorCueInput {
  /** The actor. */
  actor: ActorId;
  /** The `other` of the triggers or the script, or 0. */
  other?: ActorId;
  /** The `amount` of the triggers or the script, or the counter's new value. */
  amount?: number;
  /** A signal for its triggers, a state to enter, a script to run, or a counter to set. */
  what: DefId;
}

/** The trigger and the magazine of one emitter on one actor. */
export interface GunState {
  /** Its owner. */
  actor: ActorId;
  /** The emitter. */
  emitter: DefId;
  /** How it stands. */
  flags: K.GunFlags;
  /** Read only: the volleys left in its magazine, or 0 if it has none. */
  rounds: number;
  /** Read only: seconds until it has reloaded, or can fire again. */
  wait: number;
}

/** The trigger and the magazine of one emitter on one actor. */
export interface GunStateInput {
  /** Its owner. */
  actor: ActorId;
  /** The emitter. */
  emitter: DefId;
  /** How it stands. */
  flags?: K.GunFlags;
}

/** Ranks of a modifier to give an actor, or to take from it. */
export interface ModifierGrantInput {
  /** The actor. */
  actor: ActorId;
  /** Who gets the credit for what the modifier deals. 0, or one that is gone, stands for the actor itself. */
  source?: ActorId;
  /** The modifier. Its requirements are not asked for. */
  modifier: DefId;
  /** How many to add, up to its last rank, or if negative, to take. 0 counts as 1. */
  ranks?: number;
  /** How long they last, or 0 for the modifier's own time. */
  seconds?: number;
}

/** A modifier that an actor has, or is offered. */
export interface HeldModifier {
  /** Who gave it, which is the actor itself unless another did. */
  source: ActorId;
  /** The modifier. */
  modifier: DefId;
  /** Its rank. For a choice, what taking it would make that. */
  rank: number;
  /** Its last rank. */
  maxRank: number;
  /** The seconds that it has left, or 0 for no limit. */
  seconds: number;
}

/** One stat of an actor or of one of its weapons. */
export interface StatReading {
  /** The stat. */
  stat: DefId;
  /** What it was read for, or 0. */
  weapon: DefId;
  /** `(base + flat) * (1 + percent) * factor`, within the stat's bounds. */
  value: number;
  /** What it is with no modifier. With no weapon, a stat that multiplies weapons' numbers has 1, and no `flat`. */
  base: number;
  /** The sum of what is added. */
  flat: number;
  /** The sum of the percents, as a share. */
  percent: number;
  /** The product of the factors. */
  factor: number;
}

/** What a modifier would do to one stat. */
export interface StatChange {
  /** The stat. */
  stat: DefId;
  /** The emitter that it is of, the tag that a resistance is against, or 0 for the actor itself. */
  weapon: DefId;
  /** Its value now. It is 0 for an emitter that would be gained. */
  before: number;
  /** Its value then. It is 0 for an emitter that would be lost. */
  after: number;
}

/** How far an actor has come, and what it has to choose. */
export interface ActorExperience {
  /** What it has gained since its last level. */
  experience: number;
  /** What that must reach for the next. */
  needed: number;
  /** From 1. */
  level: number;
  /** The offer that is open, or 0. */
  offer: DefId;
  /** How many more wait behind that. */
  waiting: number;
  /** The rerolls that it has left. */
  rerolls: number;
  /** The skips that it has left. */
  skips: number;
  /** The banishes that it has left. */
  banishes: number;
}

/** A sealed arena: a walled square that appears at full size. Default lengths are times the length scale. */
export interface ArenaDefInput {
  /** Default: none. */
  flags?: K.RoomFlags;
  /** Default (0, 0). */
  center?: Vec2;
  /** Half the side of the square. Default 1400. */
  halfSize?: number;
  /** Default 2000. */
  wallThickness?: number;
}

/** The size of a room. */
export interface RoomSize {
  /** Along x. For a circle, its diameter. */
  width: number;
  /** Along y. */
  height: number;
  /** For a box, half its shorter side. */
  radius: number;
}

/** A world's one room. */
export interface Room {
  /** The game time at which it was made, in seconds. */
  createdAt: number;
  /** Seconds that it has been closing for. */
  elapsed: number;
  /** A circle or a box. */
  shape: K.ShapeKind;
  /** Closing or locked. */
  state: K.RoomStateKind;
  /** Its centre. */
  center: Vec2;
  /** Its size now. */
  current: RoomSize;
  /** Its size when locked. */
  target: RoomSize;
  /** Its size when it was made. */
  start: RoomSize;
  /** Seconds that it takes to close. */
  seconds: number;
  /** The thickness of its walls, or 0 if it is not sealed. */
  wallThickness: number;
  /** The flags that it was made with. */
  flags: K.RoomFlags;
}

/** A room that shrinks at an even rate, then locks. Default lengths are times the length scale. */
export interface ClosingRoomDefInput {
  /** Default: none. */
  flags?: K.RoomFlags;
  /** Default (0, 0). */
  center?: Vec2;
  /** A circle, the default, or a box. */
  shape?: K.ShapeKind;
  /** Seconds to close. With 0 it is locked from the start. Default 30. */
  seconds?: number;
  /** Half its width and height at the start. A circle's radius is `x`. Default 2000 each. */
  start?: Vec2;
  /** The same when it has closed, and no larger. Default 800 each. */
  target?: Vec2;
}

/** A Mulberry32 generator. Copy it to save it. It is not for secrets. */
export interface Rng {
  /** The whole state. The seed is the first state, and any value will do. */
  state: number;
}

/** Terrain of any kind. Adding one reads the fields that its kind and shape use. */
export interface Terrain {
  /** Read only: its id. */
  id: TerrainId;
  /** A value of the host's. */
  user: number;
  /** The health of a pillar or a prop. */
  hp: number;
  /** Read only: the health that it started with. */
  maxHp: number;
  /** Read only: the seconds that a hazard zone has been ticked for, to draw its pulse by. */
  phase: number;
  /** What it is. */
  kind: K.TerrainKind;
  /** Pillars and hazard zones are circles. */
  shape: K.ShapeKind;
  /** Its centre. A polygon is added with its corners' origin here, and read with its centroid. */
  position: Vec2;
  /** Half a box's width and height. */
  halfSize: Vec2;
  /** A circle's radius. For other shapes, a read gives the distance to the furthest corner. */
  radius: number;
  /** How far a box or a polygon is turned. */
  angle: number;
  /** A hazard zone's damage a second. */
  dps: number;
  /** Read only: 0 for a broken pillar or prop and for an open door, else 1. */
  alive: boolean;
  /** Where a polygon's corners begin in the array that is added with it. */
  firstCorner: number;
  /** How many corners a polygon has, 3 to 16, wound either way. */
  cornerCount: number;
  /** Read only: the chunk that a piece's centroid is in. Shifting the origin does not change it. */
  chunkX: number;
  /** Read only: as `chunkX`. */
  chunkY: number;
  /** What an obstacle blocks. 0 stands for all but flyers, and in a door for all. */
  blocks: K.BlockFlags;
  /** Read-only flags are ignored when it is added. */
  flags: K.TerrainFlags;
  /** The place that it goes by. A marker or a zone needs one, and other kinds may have one. */
  place: DefId;
  /** The zone whose encounters move a door. If it is 0, those of every zone that the door touches do. */
  zone: DefId;
}

/** Terrain of any kind. Adding one reads the fields that its kind and shape use. */
export interface TerrainInput {
  /** A value of the host's. */
  user?: number;
  /** The health of a pillar or a prop. */
  hp?: number;
  /** What it is. */
  kind?: K.TerrainKind;
  /** Pillars and hazard zones are circles. */
  shape?: K.ShapeKind;
  /** Its centre. A polygon is added with its corners' origin here, and read with its centroid. */
  position?: Vec2;
  /** Half a box's width and height. */
  halfSize?: Vec2;
  /** A circle's radius. For other shapes, a read gives the distance to the furthest corner. */
  radius?: number;
  /** How far a box or a polygon is turned. */
  angle?: number;
  /** A hazard zone's damage a second. */
  dps?: number;
  /** Where a polygon's corners begin in the array that is added with it. */
  firstCorner?: number;
  /** How many corners a polygon has, 3 to 16, wound either way. */
  cornerCount?: number;
  /** What an obstacle blocks. 0 stands for all but flyers, and in a door for all. */
  blocks?: K.BlockFlags;
  /** Read-only flags are ignored when it is added. */
  flags?: K.TerrainFlags;
  /** The place that it goes by. A marker or a zone needs one, and other kinds may have one. */
  place?: DefId;
  /** The zone whose encounters move a door. If it is 0, those of every zone that the door touches do. */
  zone?: DefId;
}

/** What one hazard zone does to a ship in one tick. */
export interface HazardHit {
  /** The zone. */
  zone: TerrainId;
  /** The host's value on it. */
  user: number;
  /** Its damage a second, times the time. */
  amount: number;
}

/** A kind of tile. With its defaults it is plain floor. */
export interface TileDef {
  /** Default: nothing. */
  blocks: K.BlockFlags;
  /** The health of each tile, or 0 if it can't be broken. Default 0. */
  hp: number;
  /** The kind that a broken one becomes, or 0 to leave its cell empty. */
  breaksInto: DefId;
  /** Damage a second to a walker whose centre is on it, if hazard zones hurt that one. Default 0. */
  dps: number;
  /** Multiplies the speed of a walker whose centre is on it. Default 1. */
  speed: number;
}

/** A kind of tile. With its defaults it is plain floor. */
export interface TileDefInput {
  /** Default: nothing. */
  blocks?: K.BlockFlags;
  /** The health of each tile, or 0 if it can't be broken. Default 0. */
  hp?: number;
  /** The kind that a broken one becomes, or 0 to leave its cell empty. */
  breaksInto?: DefId;
  /** Damage a second to a walker whose centre is on it, if hazard zones hurt that one. Default 0. */
  dps?: number;
  /** Multiplies the speed of a walker whose centre is on it. Default 1. */
  speed?: number;
}

/** A name for markers, zones and doors, by which waves, groups and encounters find them in any level. */
export interface PlaceDef {
  /** Default: none. */
  flags: K.PlaceFlags;
  /** The set of teams whose coming and going its zone reports, besides all players'. Default: none. */
  teams: number[];
}

/** A name for markers, zones and doors, by which waves, groups and encounters find them in any level. */
export interface PlaceDefInput {
  /** Default: none. */
  flags?: K.PlaceFlags;
  /** The set of teams whose coming and going its zone reports, besides all players'. Default: none. */
  teams?: C.NumberSet;
}

/** A level's grid. Default lengths are times the length scale. */
export interface LevelDef {
  /** Default: none. */
  flags: K.LevelFlags;
  /** The width and the height of a tile. Default (32, 32). */
  tileSize: Vec2;
  /** Where the tile (0, 0) has its least x and y. Default (0, 0). */
  origin: Vec2;
  /** How many columns there are to draw. It bounds nothing. Default 0. */
  width: number;
  /** The same for rows. Default 0. */
  height: number;
}

/** A level's grid. Default lengths are times the length scale. */
export interface LevelDefInput {
  /** Default: none. */
  flags?: K.LevelFlags;
  /** The width and the height of a tile. Default (32, 32). */
  tileSize?: Vec2;
  /** Where the tile (0, 0) has its least x and y. Default (0, 0). */
  origin?: Vec2;
  /** How many columns there are to draw. It bounds nothing. Default 0. */
  width?: number;
  /** The same for rows. Default 0. */
  height?: number;
}

/** Sets a box of tiles to one kind, at its full health. */
export interface TileFillInput {
  /** Its first column. */
  x: number;
  /** Its first row. */
  y: number;
  /** How many columns. 0 stands for 1. */
  width?: number;
  /** How many rows. 0 stands for 1. */
  height?: number;
  /** The kind, or 0 to empty them. */
  kind: DefId;
}

/** The level that is loaded, and the grid that tiles lie on. */
export interface LevelInfo {
  /** The level, or 0. */
  level: DefId;
  /** The width and the height of a tile. */
  tileSize: Vec2;
  /** Where the tile (0, 0) has its least x and y. It follows shifts of the world's origin. */
  origin: Vec2;
  /** How many squares of 64 by 64 tiles are in use. */
  chunks: number;
}

/** One cell of the tile map. */
export interface Tile {
  /** The health that it has left, or 0 if it can't be broken. */
  hp: number;
  /** Its column. */
  x: number;
  /** Its row. */
  y: number;
  /** Its centre. */
  position: Vec2;
  /** Its kind, or 0 if it is empty. */
  kind: DefId;
  /** What it blocks. */
  blocks: K.BlockFlags;
}

/** How one encounter of a zone stands. */
export interface ZoneEncounter {
  /** Seconds since it started, or 0 if it is not running. */
  time: number;
  /** The encounter. */
  encounter: DefId;
  /** Its zone. */
  zone: DefId;
  /** Whether it waits, runs or is over. */
  outcome: K.OutcomeKind;
  /** How many of its own actors and their offspring are alive. */
  actors: number;
}

/** A circle that wants to get from one point to another. */
export interface PathQueryInput {
  /** Where it starts. */
  from: Vec2;
  /** Where it wants to be. */
  to: Vec2;
  /** Its size. 0 is a point. */
  radius?: number;
  /** Who it is. */
  flags?: K.PathFlags;
}

/** A route at a glance. */
export interface MeasuredPath {
  /** Where it ends: at `to`, or as near to that as the circle can get. */
  end: Vec2;
  /** The sum of its straight legs. */
  length: number;
  /**
   * That of the cheapest steps between the eight neighbours of cells, with slow and harmful floor counted as
   * longer.
   */
  cost: number;
  /** True if the circle touches `to` at its end. */
  reached: boolean;
  /** How many waypoints it has. */
  waypoints: number;
}

/** The start of a route, one of its corners, or its end. */
export interface PathWaypoint {
  /** Where the circle's centre passes. */
  position: Vec2;
  /** The length of the route up to here. */
  distance: number;
  /** The row of the query that it answers. */
  query: number;
}

/** A field at one point. */
export interface FlowSample {
  /** The target that is nearest by route, or 0. It may have gone since the field was planned. */
  target: ActorId;
  /** The unit vector that an actor there steers along, or zero. */
  direction: Vec2;
  /** What is left of the way from the point's cell, counted as a route's `cost` is. */
  cost: number;
  /** What kind of way that is. */
  kind: K.FlowKind;
}

/** A snapshot at a glance. */
export interface SnapshotInfo {
  /** The steps that its world had taken. */
  tick: number;
  /** The version of its format. */
  format: number;
  /** The revision of the simulation that saved it. */
  revision: number;
  /** Where the host's blob begins in it, in bytes. The blob is not aligned. */
  blobOffset: number;
  /** The size of the host's blob. */
  blobSize: number;
  /** True if it is light, and so needs a world that holds its terrain and content. */
  light: boolean;
}

/** A replay at a glance. */
export interface ReplayInfo {
  /** The tick at which the recording began. */
  firstTick: number;
  /** The tick at which it was saved. */
  lastTick: number;
  /** The state hash with which it ended. */
  lastHash: string;
  /** The version of its format. */
  format: number;
  /** The revision of the simulation that recorded it. */
  revision: number;
  /** This library's revision. If it is another, the replay plays, but may not do what it did. */
  libraryRevision: number;
  /** The host's commands in it, steps aside. */
  commands: number;
  /** The state hashes in it, the last included. */
  hashes: number;
}

/** A stat such as health or speed. Write `current` freely: nothing clamps it by itself. */
export interface StatValue {
  /** The value that it started with. */
  base: number;
  /** The value now. */
  current: number;
  /** The maximum, if `hasMax` is not 0. */
  max: number;
  /** True if there is a maximum, else false. */
  hasMax: boolean;
}

/** The odds of one entry of a pool. */
export interface PoolOdds {
  /** The weight that it was given. */
  weight: number;
  /** Its chance, from 0 to 1, in a pick that excludes nothing. */
  chance: number;
}
