// Written from api/api.json by `make web-sources`. Do not edit.

/** Switches of a world. */
export const WorldFlags = {
  /** Never call the physics engine. Bodies then slide along terrain and pass through each other. */
  NoPhysics: 1 as WorldFlags,
  /** Actors find their way round terrain, and waves, summons and drops appear only where a player can be reached. */
  Paths: 2 as WorldFlags,
} as const;
export type WorldFlags = number;

/** What is true of a world now. */
export const InfoFlags = {
  /** It has a room. */
  HasRoom: 1 as InfoFlags,
  /** That room is a sealed arena. */
  Sealed: 2 as InfoFlags,
  /** The health scan has found a dead player since the host last reset this. */
  PlayerDied: 4 as InfoFlags,
  /** Its clock is paused. */
  Paused: 8 as InfoFlags,
} as const;
export type InfoFlags = number;

/** How an encounter stands. */
export const OutcomeKind = {
  /** None has started, or the host ended it. */
  None: 0 as OutcomeKind,
  /** It is being played. */
  Running: 1 as OutcomeKind,
  /** It was won. */
  Won: 2 as OutcomeKind,
  /** It was lost. */
  Lost: 3 as OutcomeKind,
  /** It belongs to a zone, and no player has come in yet. */
  Waiting: 4 as OutcomeKind,
} as const;
export type OutcomeKind = number & { readonly __brand?: "OutcomeKind" };

/** What happened. Later releases add kinds, so ignore those that you don't know. */
export const EventKind = {
  /**
   * `target` lost `amount` of health to `source`, through `object`: a projectile, area or hazard zone. A tile that
   * hurts is named by `weapon`.
   */
  Hit: 1 as EventKind,
  /** `target` died. The rest is as in the hit that killed it. Its id is readable until the next step. */
  Death: 2 as EventKind,
  /** `target` gained `amount` of health. */
  Healed: 3 as EventKind,
  /** The player `target`, or an actor that a script has revived, lives again, with `amount` of health. */
  Revived: 4 as EventKind,
  /** An encounter, a wave, an emitter or the script of a definition, which `weapon` names, spawned `target`. */
  Spawned: 5 as EventKind,
  /** A room, a change of level or a script removed `target`, without killing it. */
  Removed: 6 as EventKind,
  /** `target` entered phase `number`. */
  Phase: 7 as EventKind,
  /** The emitter `targetDef` of `source`, or a script of that definition, fired `number` shots of `weapon`. */
  Fired: 8 as EventKind,
  /**
   * The projectile `object` ended. `cause` is `PROJECTILE` if it hit something, `AREA` if one cancelled it, and
   * otherwise `NONE`.
   */
  ProjectileEnded: 9 as EventKind,
  /** The area `object` pulsed. `amount` is its radius, and `number` how many actors were in it. */
  AreaPulsed: 10 as EventKind,
  /** The player `target` collected the pickup `object`, of archetype `weapon`, worth `amount`. */
  PickupCollected: 11 as EventKind,
  /** The pillar or prop `object` lost `amount` of health. `number` is its terrain kind. */
  TerrainHit: 12 as EventKind,
  /** The pillar or prop `object` broke. The rest is as in the hit that broke it. */
  TerrainBroken: 13 as EventKind,
  /** A sealing arena removed the piece or floater `object`. `number` is its terrain kind. */
  TerrainRemoved: 14 as EventKind,
  /** The pattern `weapon` placed `number` things. */
  PatternApplied: 15 as EventKind,
  /** An arena sealed round `position`. */
  ArenaSealed: 16 as EventKind,
  /** The arena's walls came down. */
  ArenaOpened: 17 as EventKind,
  /** The closing room reached its target size. */
  RoomLocked: 18 as EventKind,
  /** The wave `weapon` began to spawn. */
  WaveStarted: 19 as EventKind,
  /** The wave `weapon` has finished spawning, and none of its `number` actors is left. */
  WaveCleared: 20 as EventKind,
  /** The encounter `weapon` started. */
  EncounterStarted: 21 as EventKind,
  /** The encounter `weapon` was won, after `amount` seconds. */
  EncounterWon: 22 as EventKind,
  /** The encounter `weapon` was lost, after `amount` seconds. */
  EncounterLost: 23 as EventKind,
  /**
   * A tick passed a ceiling, and left `number` things undone. `cause` says which: `NONE` for impact areas, drops,
   * phases and triggers, `PROJECTILE` for piercing, `CONTACT` for touches, `SCRIPT` for counters, swings,
   * modifiers and offers, and `HOST` for events, which changes no result.
   */
  WorkShed: 24 as EventKind,
  /** A tile of the kind `targetDef` lost `amount` of health. It is at `cellX`, `cellY`. */
  TileHit: 25 as EventKind,
  /** The tile whose centre is at `position` broke. The rest is as in the hit that broke it. */
  TileBroken: 26 as EventKind,
  /** The centre of `target` came into the zone `weapon`. */
  ZoneEntered: 27 as EventKind,
  /** `target` left the zone `weapon`, or died or was removed there. */
  ZoneLeft: 28 as EventKind,
  /** The door `object`, whose name is `weapon`, shut. */
  DoorShut: 29 as EventKind,
  /** The door `object`, whose name is `weapon`, opened. */
  DoorOpened: 30 as EventKind,
  /** The level `weapon` replaced the one before. */
  LevelLoaded: 31 as EventKind,
  /** A zone, a player, a hit or a push woke `target`. */
  Woke: 32 as EventKind,
  /** `target` entered the state `weapon`. */
  State: 33 as EventKind,
  /** A script of `source` sent the signal `weapon` to `target` or `object`, with `amount`. */
  Signal: 34 as EventKind,
  /** The projectile `object` just missed the player `target`. */
  Grazed: 35 as EventKind,
  /** An area of `source` sent the projectile `object` back along `direction`. */
  Reflected: 36 as EventKind,
  /** The emitter `weapon` of `target` began a reload of `amount` seconds. */
  ReloadStarted: 37 as EventKind,
  /** The emitter `weapon` of `target` has reloaded. */
  Reloaded: 38 as EventKind,
  /** The warning of the area `object` ended with no pulse, since `source` was stunned or died. */
  Interrupted: 39 as EventKind,
  /** `number` scripts or triggers passed a limit, and were stopped. The first was of the definition `weapon`. */
  Runaway: 40 as EventKind,
  /**
   * `target` now has rank `number` of the modifier `weapon`, which is 0 if it has lost it, for `amount` seconds or
   * for good.
   */
  ModifierChanged: 41 as EventKind,
  /** `target` reached level `number`. */
  LevelUp: 42 as EventKind,
  /** `target` has `number` new choices from the offer `weapon`, in place of any that it had. */
  Offered: 43 as EventKind,
  /** `target` took the upgrade `weapon`, or if that is 0, skipped its offer. */
  Chosen: 44 as EventKind,
} as const;
export type EventKind = number & { readonly __brand?: "EventKind" };

/** More about an event. */
export const EventFlags = {
  /** The target is a player. */
  Player: 1 as EventFlags,
  /** The target is a boss. */
  Boss: 2 as EventFlags,
  /** The hit took the last of the target's health. */
  Killing: 4 as EventFlags,
  /** In report-only mode: nothing was dealt, and `amount` is the weapon's damage, before armour. */
  Reported: 8 as EventFlags,
  /** The host polled this same event before a rollback, so it has already shown it. */
  Repeat: 16 as EventFlags,
  /** The hit was critical. */
  Critical: 32 as EventFlags,
  /** The target dodged the hit, whose `amount` is 0. */
  Dodged: 64 as EventFlags,
  /** The healing was life steal. */
  LifeSteal: 128 as EventFlags,
  /** The healing was regeneration. */
  Regeneration: 256 as EventFlags,
  /** The pickup would not have dropped without luck. */
  Lucky: 512 as EventFlags,
} as const;
export type EventFlags = number;

/** What dealt a hit. */
export const CauseKind = {
  /** The event is no hit. */
  None: 0 as CauseKind,
  /** A call of the host's. */
  Host: 1 as CauseKind,
  /** A projectile. */
  Projectile: 2 as CauseKind,
  /** An area. */
  Area: 3 as CauseKind,
  /** An actor's touch. */
  Contact: 4 as CauseKind,
  /** A hazard zone, or a tile. */
  Hazard: 5 as CauseKind,
  /** Damage over time. */
  Burn: 6 as CauseKind,
  /** A step of a script or a trigger. */
  Script: 7 as CauseKind,
} as const;
export type CauseKind = number & { readonly __brand?: "CauseKind" };

/** The kinds of thing that can be drawn. Rows come in this order, which suits drawing back to front. */
export const LayerFlags = {
  /** Hazard zones. */
  Hazards: 1 as LayerFlags,
  /** Pillars, broken ones included. */
  Pillars: 2 as LayerFlags,
  /** Props, pieces, floaters and doors. Read one's shape by its id. */
  Obstacles: 4 as LayerFlags,
  /** Areas. Their archetypes give their shapes. */
  Areas: 8 as LayerFlags,
  /** Pickups. */
  Pickups: 16 as LayerFlags,
  /** Actors. */
  Actors: 32 as LayerFlags,
  /** Projectiles. */
  Projectiles: 64 as LayerFlags,
  /** All of these. */
  All: 127 as LayerFlags,
} as const;
export type LayerFlags = number;

/** What an actor is, and the state that it is in. */
export const ActorFlags = {
  /** Held by rooms, hurt by hazard zones, collects pickups, and stays in the world when dead. */
  Player: 1 as ActorFlags,
  /** Counts towards an encounter's goal, and is left alone by a closing room. */
  Boss: 2 as ActorFlags,
  /** Passes over all that does not block flyers, and feels no tile underfoot. */
  Flyer: 4 as ActorFlags,
  /** Immune to knockback. */
  NoKnockback: 8 as ActorFlags,
  /** Immune to stun. */
  NoStun: 16 as ActorFlags,
  /** Takes no damage, and projectiles pass through it. */
  Invulnerable: 32 as ActorFlags,
  /** It does nothing and nothing moves it, until a zone, a player within its wake distance or a hit wakes it. */
  Asleep: 64 as ActorFlags,
  /** It steers and spawns as in a world without paths. */
  NoPaths: 128 as ActorFlags,
  /** Read only: its health has reached zero. */
  Dead: 256 as ActorFlags,
  /** Read only: it can't move, fire or deal contact damage. */
  Stunned: 512 as ActorFlags,
  /** Read only: a slow is on it. */
  Slowed: 1024 as ActorFlags,
  /** Read only: it is taking damage over time. */
  Burning: 2048 as ActorFlags,
  /** Read only: it is in the invulnerability frames that follow a hit. */
  Shielded: 4096 as ActorFlags,
  /** Read only: the host has set its facing, which no longer follows its steering. */
  Aimed: 8192 as ActorFlags,
  /** No hit takes its health past the threshold of its next phase, so that none is skipped. */
  PhaseGates: 16384 as ActorFlags,
  /** It passes through other actors, and they through it. Hits and touches still count. */
  Ghost: 32768 as ActorFlags,
} as const;
export type ActorFlags = number;

/** What a definition defines. Each kind has names of its own. */
export const DefKind = {
  /** An archetype of actors. */
  Actor: 1 as DefKind,
  /** An archetype of projectiles. */
  Projectile: 2 as DefKind,
  /** An archetype of areas. */
  Area: 3 as DefKind,
  /** An archetype of pickups. */
  Pickup: 4 as DefKind,
  /** What a hit does besides damage. */
  Effect: 5 as DefKind,
  /** What an actor fires, how often and at what. */
  Emitter: 6 as DefKind,
  /** Timed spawns. */
  Wave: 7 as DefKind,
  /** A layout of pillars and hazard zones. */
  Pattern: 8 as DefKind,
  /** A whole fight. */
  Encounter: 9 as DefKind,
  /** A weighted list of names. */
  Pool: 10 as DefKind,
  /** A kind of tile. */
  Tile: 11 as DefKind,
  /** A name that markers, zones and doors go by. */
  Place: 12 as DefKind,
  /** Tiles and terrain that are loaded together. */
  Level: 13 as DefKind,
  /** Steps that other scripts and the host can call. */
  Script: 14 as DefKind,
  /** The name of a state, which all archetypes that have one of that name share. */
  State: 15 as DefKind,
  /** The name of a signal. */
  Signal: 16 as DefKind,
  /** The name of a number that each thing, and the world, has one of. */
  Counter: 17 as DefKind,
  /** A word that conditions tell things apart by. */
  Tag: 18 as DefKind,
  /** A number that modifiers change. The built-in ones, such as "damage", are found by name in any world. */
  Stat: 19 as DefKind,
  /** Something that an actor has for a time or for good: an upgrade, a buff, a curse or a poison. */
  Modifier: 20 as DefKind,
  /** The upgrades that an offer is drawn from. */
  Offer: 21 as DefKind,
} as const;
export type DefKind = number & { readonly __brand?: "DefKind" };

/** Switches of the rules. */
export const RuleFlags = {
  /** The simulation reports its hits and changes no health. Damage that the host deals still lands. */
  ReportOnly: 1 as RuleFlags,
  /** Shots rise over terrain that does not block flyers, to reach a flyer that is over it, or to leave one. */
  ShotsReachFlyers: 2 as RuleFlags,
  /** A magnet does not pull a pickup through what blocks shots. */
  WallsStopMagnets: 4 as RuleFlags,
  /** A crowd pushes back on bodies by its mass, and so can hold one. */
  CrowdsHoldBodies: 8 as RuleFlags,
} as const;
export type RuleFlags = number;

/** A tuning curve that a world can replace with its own points. */
export const CurveKind = {
  /** Progress to enemy level. */
  EnemyLevel: 0 as CurveKind,
  /** Enemy level to a multiplier of strength. */
  EnemyLevelMult: 1 as CurveKind,
  /** Progress to a multiplier of the time between spawns. */
  SpawnDecay: 2 as CurveKind,
  /** Distance from the origin to a multiplier of difficulty. */
  DistanceDifficulty: 3 as CurveKind,
  /** Player level to the experience that it takes. */
  XpForLevel: 4 as CurveKind,
  /** Progress to a multiplier of the spawn rate. */
  SpawnRate: 5 as CurveKind,
} as const;
export type CurveKind = number & { readonly __brand?: "CurveKind" };

/** Who moves an actor. */
export const MotionKind = {
  /** The crowd solver: it steers, keeps apart and slides round terrain. For tens of thousands. */
  Crowd: 0 as MotionKind,
  /** The physics engine: mass, bounce and continuous collision. For tens to hundreds. */
  Body: 1 as MotionKind,
  /** The host, which sets its position. */
  Host: 2 as MotionKind,
} as const;
export type MotionKind = number & { readonly __brand?: "MotionKind" };

/** What an actor wants to do. */
export const SteeringKind = {
  /** Stand still. */
  None: 0 as SteeringKind,
  /** Head for the target, and stop within `range` of it if that is not zero. */
  Chase: 1 as SteeringKind,
  /** Run from the target, but only within `range` of it if that is not zero. */
  Flee: 2 as SteeringKind,
  /** Stay `range` from the target. */
  KeepDistance: 3 as SteeringKind,
  /** Go round the target at `range`, from +x towards +y. */
  Circle: 4 as SteeringKind,
  /** Go to `vector`, and stop within `range` of it. */
  GoTo: 5 as SteeringKind,
  /** Move at the velocity `vector`, whatever the actor's own speed. */
  Velocity: 6 as SteeringKind,
  /** Play as a simple player would: dodge, gather pickups, and circle a boss at `range`. */
  Autopilot: 7 as SteeringKind,
} as const;
export type SteeringKind = number & { readonly __brand?: "SteeringKind" };

/** The optional fields of a row that are present. A mask is needed because zero is a value. */
export const Fields = {
  /** `position`. */
  Position: 1 as Fields,
  /** `velocity`. */
  Velocity: 2 as Fields,
  /** `facing`. */
  Facing: 4 as Fields,
  /** `user`. */
  User: 8 as Fields,
  /** `team`. */
  Team: 16 as Fields,
  /** `flags`. */
  Flags: 32 as Fields,
  /** `hp`. */
  Hp: 64 as Fields,
  /** `maxHp`. */
  MaxHp: 128 as Fields,
  /** `radius`. */
  Radius: 256 as Fields,
  /** `speed`. */
  Speed: 512 as Fields,
  /** `mass`. */
  Mass: 1024 as Fields,
  /** `damage`, or an actor's `contactDamage`. */
  Damage: 2048 as Fields,
  /** `armor`. */
  Armor: 4096 as Fields,
  /** `damageTaken`. */
  DamageTaken: 8192 as Fields,
  /** `magnetRadius`. */
  MagnetRadius: 16384 as Fields,
  /** `steering`. */
  Steering: 32768 as Fields,
  /** `pierce`. */
  Pierce: 65536 as Fields,
  /** `lifetime`. */
  Lifetime: 131072 as Fields,
  /** `interval`. */
  Interval: 262144 as Fields,
  /** `count`. */
  Count: 524288 as Fields,
  /** `value`. */
  Value: 1048576 as Fields,
} as const;
export type Fields = number;

/** Switches of a projectile. */
export const ProjectileFlags = {
  /** Flies over terrain, but not through the walls of a sealed arena. */
  IgnoreTerrain: 1 as ProjectileFlags,
  /** Sets off its impact area when its lifetime or range runs out, too. */
  BurstOnExpiry: 2 as ProjectileFlags,
  /** The edges of the host's view are walls to it. */
  StaysInView: 4 as ProjectileFlags,
} as const;
export type ProjectileFlags = number;

/** The shape of an area. */
export const AreaKind = {
  /** A disc of `radius`. */
  Circle: 0 as AreaKind,
  /** The outermost `width` of that disc. */
  Ring: 1 as AreaKind,
  /** A slice of that disc, `angle` wide, about the area's direction. */
  Cone: 2 as AreaKind,
  /** A rectangle, `radius` long and `width` wide, from the area's position along its direction. */
  Beam: 3 as AreaKind,
} as const;
export type AreaKind = number & { readonly __brand?: "AreaKind" };

/** Switches of an area. */
export const AreaFlags = {
  /** Stays centred on its source, and ends when that dies. */
  Attached: 1 as AreaFlags,
  /** While attached, points the way that its source faces. */
  TurnsWithSource: 2 as AreaFlags,
  /** Spares whatever has terrain between its centre and the area's position. */
  BlockedByCover: 4 as AreaFlags,
  /** Heals its own team by `damage`, and hurts nothing. */
  Heals: 8 as AreaFlags,
  /** It hits in every tick of its lifetime, but each thing only once. */
  Swing: 16 as AreaFlags,
  /** It ends if its source is stunned or dies before its first pulse. */
  Interruptible: 32 as AreaFlags,
  /** A source has only one. Setting off another gives that its numbers and lifetime, and keeps its beat. */
  Unique: 64 as AreaFlags,
  /** From its first pulse, it ends the hostile projectiles that meet it. */
  CancelsShots: 128 as AreaFlags,
  /** From its first pulse, it sends them back, on its own team. */
  ReflectsShots: 256 as AreaFlags,
} as const;
export type AreaFlags = number;

/** What a pickup's value is. With neither, the host gives it a meaning. */
export const PickupFlags = {
  /** Experience for its collector. */
  Experience: 1 as PickupFlags,
  /** Health for its collector. */
  Heals: 2 as PickupFlags,
} as const;
export type PickupFlags = number;

/** Where an emitter points. */
export const AimKind = {
  /** At the nearest actor that it can hurt, and if there is a choice, reach. It holds fire while there is none. */
  Nearest: 0 as AimKind,
  /** The way that its owner faces. */
  Facing: 1 as AimKind,
  /** Along +x, so that `angle` and `spin` alone decide. */
  Fixed: 2 as AimKind,
  /** As `NEAREST`, but the shot starts on that actor: a strike from above. */
  OnNearest: 3 as AimKind,
  /** At the nearest boss that it can hurt and reach, else as `NEAREST`. */
  BossFirst: 4 as AimKind,
  /** As `NEAREST`, but at any one of those in range. */
  Random: 5 as AimKind,
  /** As `RANDOM`, but the shot starts on that actor. */
  OnRandom: 6 as AimKind,
} as const;
export type AimKind = number & { readonly __brand?: "AimKind" };

/** Switches of how a volley is aimed. */
export const AimFlags = {
  /** Aims where a moving target will be when the shot lands. */
  Lead: 1 as AimFlags,
  /** A fan of an even count is turned by half a gap, so that one shot flies true. */
  TrueShot: 2 as AimFlags,
} as const;
export type AimFlags = number;

/** Switches of an emitter. */
export const EmitterFlags = {
  /** It fires only while the host holds its trigger. */
  Manual: 1 as EmitterFlags,
  /** Each shot of a volley takes a different target, for as long as there are any. */
  Distinct: 2 as EmitterFlags,
  /** A projectile's range ends at the point that it is aimed at. */
  Lands: 4 as EmitterFlags,
  /** It holds fire while terrain is in the way of every shot. */
  NeedsLine: 8 as EmitterFlags,
} as const;
export type EmitterFlags = number;

/** Switches of a wave, such as which progression curves it follows. */
export const WaveFlags = {
  /** Multiply health and contact damage by the multiplier of the enemy level at its progress. */
  ScaleStrength: 1 as WaveFlags,
  /** Multiply `count` by the spawn rate at its progress and the player's distance from the origin. */
  ScaleCount: 2 as WaveFlags,
  /** Multiply `interval` by the spawn decay at its progress. */
  ScaleInterval: 4 as WaveFlags,
  /** What its actors summon is its own too: it is not cleared while they live, and `maxAlive` counts them. */
  CountSummons: 8 as WaveFlags,
} as const;
export type WaveFlags = number;

/** Where a wave puts what it spawns. */
export const PlaceKind = {
  /** On a ring of `distance` round a living player. */
  Ring: 0 as PlaceKind,
  /** Just inside the room's edge. With no room, on the ring. */
  RoomEdge: 1 as PlaceKind,
  /** Just outside the view that the host has set. With none, on the ring. */
  OutsideView: 2 as PlaceKind,
} as const;
export type PlaceKind = number & { readonly __brand?: "PlaceKind" };

/** Switches of an encounter. */
export const EncounterFlags = {
  /** The players that it spawns are on the autopilot, until the host steers them. */
  Autopilot: 1 as EncounterFlags,
  /** Leave its room and pattern standing, or its doors shut, when it is won or lost. */
  KeepRoom: 2 as EncounterFlags,
  /** When it ends, so do the projectiles and areas of enemies: all of them, or those in its zone. */
  ClearShots: 4 as EncounterFlags,
} as const;
export type EncounterFlags = number;

/** The room that an encounter makes. */
export const RoomKind = {
  /** None: it plays in the world as it is. */
  None: 0 as RoomKind,
  /** A sealed arena. */
  Sealed: 1 as RoomKind,
  /** A closing room. */
  Closing: 2 as RoomKind,
} as const;
export type RoomKind = number & { readonly __brand?: "RoomKind" };

/** Switches of a room. */
export const RoomFlags = {
  /** Centre it on `center`, and not on the first player. With no player, `center` is used anyway. */
  AtCenter: 1 as RoomFlags,
  /** Bring enemies that are outside it in, and remove none. */
  KeepEnemies: 2 as RoomFlags,
} as const;
export type RoomFlags = number;

/** The shape of a room or of terrain. */
export const ShapeKind = {
  /** A circle. */
  Circle: 0 as ShapeKind,
  /** A rectangle. */
  Box: 1 as ShapeKind,
  /** A convex polygon. Terrain only. */
  Polygon: 2 as ShapeKind,
} as const;
export type ShapeKind = number & { readonly __brand?: "ShapeKind" };

/** What can end an encounter. Any one of a set is enough. */
export const GoalFlags = {
  /** A boss has lived during it, and none does now. */
  BossesDead: 1 as GoalFlags,
  /** Its waves and encounters are over, and nobody lives who is on no player's team. */
  EnemiesDead: 2 as GoalFlags,
  /** Its `seconds` have passed. */
  TimeUp: 4 as GoalFlags,
  /** There are players, and all are dead. */
  PlayersDead: 8 as GoalFlags,
  /** A player is dead. */
  AnyPlayerDead: 16 as GoalFlags,
  /** The encounters that it started, and those that followed them, are all won. */
  EncountersWon: 32 as GoalFlags,
} as const;
export type GoalFlags = number;

/** Switches of a group. */
export const GroupFlags = {
  /** Its actors start asleep. In an encounter of a zone, they are there while that waits for a player. */
  Asleep: 1 as GroupFlags,
  /** It has `count` actors at each of the markers or zones that `at` names, and none if there are none. */
  AtEach: 2 as GroupFlags,
} as const;
export type GroupFlags = number;

/** What a piece of terrain is. */
export const TerrainKind = {
  /** Boss terrain: a circle that blocks until its health is gone. */
  Pillar: 0 as TerrainKind,
  /** Boss terrain: a circle that hurts and does not block. */
  Hazard: 1 as TerrainKind,
  /** The host's own destructible, such as a crate. */
  Prop: 2 as TerrainKind,
  /** A fixed obstacle, indexed by chunk. */
  Piece: 3 as TerrainKind,
  /** A fixed obstacle that is in no chunk. */
  Floater: 4 as TerrainKind,
  /** A named point to spawn at. It has no shape. */
  Marker: 5 as TerrainKind,
  /** A named region, which reports who enters and leaves it. Zones of one place count as one. */
  Zone: 6 as TerrainKind,
  /** An obstacle that blocks while it is shut. */
  Door: 7 as TerrainKind,
} as const;
export type TerrainKind = number & { readonly __brand?: "TerrainKind" };

/** How one part of a pattern places its things. */
export const LayoutKind = {
  /** One, at `from`. */
  Point: 0 as LayoutKind,
  /** `count`, evenly round `from` at `distance` times the room's radius, the first at `angle` from +x. */
  Ring: 1 as LayoutKind,
  /** `count`, evenly from `from` to `to`. A single one is midway. */
  Row: 2 as LayoutKind,
  /** `count` by `rows`, evenly over the box whose corners are `from` and `to`. */
  Grid: 3 as LayoutKind,
  /** `count`, at random in that box and the room, `gap` clear of each other, of earlier parts and of the spawn. */
  Scatter: 4 as LayoutKind,
} as const;
export type LayoutKind = number & { readonly __brand?: "LayoutKind" };

/** Switches of the host's damage. */
export const DamageFlags = {
  /** Armour takes nothing off. */
  IgnoreArmor: 1 as DamageFlags,
  /** It lands during invulnerability frames, and starts none. */
  IgnoreShield: 2 as DamageFlags,
} as const;
export type DamageFlags = number;

/** What a query looks for. Shapes find every actor that overlaps them. */
export const QueryKind = {
  /** The `limit` nearest, whose centres are within `radius` if that is not zero. */
  Nearest: 0 as QueryKind,
  /** A circle of `radius`. */
  Circle: 1 as QueryKind,
  /** A box of `halfSize`, whose x axis lies along `direction`. */
  Box: 2 as QueryKind,
  /** A slice of a circle of `radius`, `angle` wide, about `direction`. */
  Cone: 3 as QueryKind,
} as const;
export type QueryKind = number & { readonly __brand?: "QueryKind" };

/** Switches of a query. */
export const QueryFlags = {
  /** Only actors whose centres can be seen from `position`. */
  InSight: 1 as QueryFlags,
} as const;
export type QueryFlags = number;

/** Switches of a cast. */
export const CastFlags = {
  /** Pass through terrain and walls. */
  IgnoreTerrain: 1 as CastFlags,
} as const;
export type CastFlags = number;

/** What an obstacle or a tile stops. */
export const BlockFlags = {
  /** Actors that are no flyers. */
  Walkers: 1 as BlockFlags,
  /** Flyers. */
  Flyers: 2 as BlockFlags,
  /** Projectiles, and areas that cover blocks. */
  Shots: 4 as BlockFlags,
  /** Lines of sight. */
  Sight: 8 as BlockFlags,
  /** All of these. */
  All: 15 as BlockFlags,
} as const;
export type BlockFlags = number;

/** What stopped a cast. */
export const StruckKind = {
  /** Nothing: it reached its end. */
  Nothing: 0 as StruckKind,
  /** An actor. */
  Actor: 1 as StruckKind,
  /** Terrain. */
  Terrain: 2 as StruckKind,
  /** A wall of the sealed arena. */
  Wall: 3 as StruckKind,
  /** A tile. */
  Tile: 4 as StruckKind,
} as const;
export type StruckKind = number & { readonly __brand?: "StruckKind" };

/** How an actor's emitter stands. */
export const GunFlags = {
  /** Its trigger is held. */
  Held: 1 as GunFlags,
  /** It is reloading. Setting this starts a reload, unless its magazine is full. */
  Reloading: 2 as GunFlags,
} as const;
export type GunFlags = number;

/** What is done with an offer. */
export const AnswerKind = {
  /** Take one of its choices. */
  Take: 0 as AnswerKind,
  /** Draw it again, with other choices as far as there are any. */
  Reroll: 1 as AnswerKind,
  /** Take nothing. */
  Skip: 2 as AnswerKind,
  /** Never offer this actor one of its choices again, and draw another in its place. */
  Banish: 3 as AnswerKind,
} as const;
export type AnswerKind = number & { readonly __brand?: "AnswerKind" };

/** Whether a room is still moving. */
export const RoomStateKind = {
  /** It is shrinking. */
  Closing: 0 as RoomStateKind,
  /** It is at its target size. */
  Locked: 1 as RoomStateKind,
} as const;
export type RoomStateKind = number & { readonly __brand?: "RoomStateKind" };

/** More about terrain. */
export const TerrainFlags = {
  /** A door is shut until the host opens it, or an encounter of its zone is won. */
  Shut: 1 as TerrainFlags,
  /** No encounter moves this door. */
  Manual: 2 as TerrainFlags,
  /** Read only: an encounter is holding this door shut. */
  Locked: 256 as TerrainFlags,
  /** Read only: it came with the level, and goes with it. */
  Level: 512 as TerrainFlags,
} as const;
export type TerrainFlags = number;

/** Switches of a place. */
export const PlaceFlags = {
  /** A player who enters its zone does not wake those who sleep there. */
  Quiet: 1 as PlaceFlags,
} as const;
export type PlaceFlags = number;

/** Switches of a level. */
export const LevelFlags = {
  /** It is meant to be drawn with +y upwards. In a file, its first row of text then has the greatest y. */
  YUp: 1 as LevelFlags,
} as const;
export type LevelFlags = number;

/** Who a way is for, beside their size. */
export const PathFlags = {
  /** It passes over all that does not block flyers, and no tile slows or hurts it. */
  Flyer: 1 as PathFlags,
  /** Hazard zones and harmful tiles hurt it, and so cost more. So it is for players and the `hazardTeams`. */
  AvoidHazards: 2 as PathFlags,
} as const;
export type PathFlags = number;

/** What a field has an actor do at a point. */
export const FlowKind = {
  /** Nothing: the point is in terrain, too tight for the size, or out of reach, or there is no target. */
  None: 0 as FlowKind,
  /** Go straight to the target. */
  Clear: 1 as FlowKind,
  /** Follow a route to the target. */
  Route: 2 as FlowKind,
  /** With no route, go to the nearest point to the target that can be reached. */
  CutOff: 3 as FlowKind,
} as const;
export type FlowKind = number & { readonly __brand?: "FlowKind" };

/** What a call came to. */
export const Status = {
  /** The call succeeded. */
  Ok: 0 as Status,
  /** An argument is missing or out of range, or an id is 0 or of the wrong kind. */
  Invalid: 1 as Status,
  /** An id names something that no longer exists. */
  StaleId: 2 as Status,
  /** No definition has that name. */
  NotFound: 3 as Status,
  /** The buffer is too small. The count needed was written, and nothing else happened. */
  ShortBuffer: 4 as Status,
  /** A stated limit would be passed. */
  Limit: 5 as Status,
  /** The call needs something that the world lacks right now, such as a room. */
  State: 6 as Status,
  /** A content file, snapshot or replay can't be read. */
  Data: 7 as Status,
  /** Two runs that should agree do not. */
  Desync: 8 as Status,
  /** Another thread is using the handle. */
  Busy: 9 as Status,
  /** The library met a bug of its own. A world gives this answer until it is restored or destroyed. */
  Poisoned: 10 as Status,
} as const;
export type Status = number & { readonly __brand?: "Status" };

/** The library's stated limits. */
export const Limits = {
  /** Teams are numbered from 0 to one below this. */
  MaxTeams: 32 as number,
  /** The furthest that anything can be from the origin on either axis, times the length scale. */
  MaxCoordinate: 500000 as number,
  /** The greatest radius of an actor, projectile, pickup or piece of terrain, times the length scale. */
  MaxRadius: 50000 as number,
  /** The greatest speed, per second, times the length scale. */
  MaxSpeed: 100000 as number,
  /** The longest duration, in seconds. */
  MaxSeconds: 10000000 as number,
  /** The most rows in one batch, and the most actors, projectiles, pickups or held modifiers in a world. */
  MaxRows: 1000000 as number,
  /** The most terrain in a world. */
  MaxTerrain: 200000 as number,
  /** The furthest that a tile's number can be from 0, on either axis. */
  MaxTileCoordinate: 1000000000 as number,
  /** The most squares of 64 by 64 tiles that are in use in a world. */
  MaxTileChunks: 16384 as number,
  /** The most tiles that one batch or one level sets. */
  MaxTiles: 67108864 as number,
  /** The most tiles along one side of a level, or of a box that is read or set. */
  MaxLevelSide: 4096 as number,
  /** The most tiles in the rows of a level. */
  MaxLevelTiles: 4194304 as number,
  /** A world holds this many different states of its terrain and content for light snapshots. */
  MaxHeldTerrains: 256 as number,
  /** The furthest that paths go from a target on either axis, in cells. It bounds the memory of a field. */
  MaxPathReach: 2048 as number,
  /** The most flow fields at one time. Actors who would need more get routes of their own. */
  MaxFlowFields: 32 as number,
  /** The most actors that are rigid bodies in a world. */
  MaxBodies: 2000 as number,
  /** The most areas in a world. */
  MaxAreas: 10000 as number,
  /** The most impact areas, drops, changes of phase and triggers that one stage of a tick sets off. More are shed. */
  MaxStageActions: 1000000 as number,
  /** The most states of one archetype. */
  MaxStates: 256 as number,
  /** The most triggers of one definition, with those of its states. */
  MaxTriggers: 256 as number,
  /** The most tags that a world declares. */
  MaxTags: 60 as number,
  /** The most parameters of a script. */
  MaxArguments: 16 as number,
  /** The longest expression, in bytes. */
  MaxExpressionBytes: 2048 as number,
  /** How deep brackets nest in an expression, calls in a script, and triggers that set each other off. */
  MaxScriptDepth: 32 as number,
  /** The most steps that a script takes without waiting. Each number and operator is one. */
  MaxScriptSteps: 250000 as number,
  /** The most steps of all scripts in one tick or one call. */
  MaxTickSteps: 8000000 as number,
  /** The most scripts that wait in a world, and the most counters, cooldowns and hits of swings that it remembers. */
  MaxWaitingScripts: 2000000 as number,
  /** The most stats that a world adds to the built-in ones. */
  MaxStats: 64 as number,
  /** The most modifiers on one actor, and in one list of a definition. */
  MaxModifiers: 128 as number,
  /** The most ranks of a modifier. */
  MaxRanks: 10000 as number,
  /** The most changes to stats in one modifier or archetype. Each item of a list by rank is one. */
  MaxStatChanges: 256 as number,
  /** The most choices in one offer. */
  MaxChoices: 8 as number,
  /** The last level that experience leads to. */
  MaxExperienceLevel: 10000 as number,
  /** The most corners of a polygon. */
  MaxCorners: 16 as number,
  /** The most definitions of one kind. */
  MaxDefinitions: 10000 as number,
  /** The most things in one pattern or one volley, and the most points in one curve. */
  MaxParts: 4096 as number,
  /** The most phases of one archetype. */
  MaxPhases: 31 as number,
  /** The most emitters on one actor. */
  MaxEmitters: 31 as number,
  /** The most emitters on all the actors of a world. */
  MaxWorldEmitters: 4000000 as number,
  /** The most volleys of one emitter, pulses of one area or spawns of one wave in a tick. */
  MaxBeats: 64 as number,
  /** The most unread events, touches or remembered hits. A tick sheds what would pass this. */
  MaxOverlaps: 8388608 as number,
  /** The longest name, in bytes of UTF-8. */
  MaxNameBytes: 255 as number,
  /** The largest content file or pool table, in bytes. */
  MaxContentBytes: 16777216 as number,
  /** How deep lists and objects can nest in a content file. */
  MaxContentDepth: 16 as number,
  /** The most numbers, texts, lists and other values in a content file. */
  MaxContentValues: 1000000 as number,
  /** Reading a content file or pool table stops at this many problems. */
  MaxContentProblems: 1000 as number,
  /** The largest snapshot or replay, in bytes. */
  MaxSaveBytes: 1073741824 as number,
} as const;

/** How a pool gives several entries. */
export const PickMode = {
  /** `pickN` excludes earlier picks, and repeats once the pool is exhausted. */
  Distinct: 0 as PickMode,
  /** `pickN` excludes nothing. */
  AllowDupes: 1 as PickMode,
  /** `pickN` excludes earlier picks, and stops short once the pool is exhausted. */
  Strict: 2 as PickMode,
} as const;
export type PickMode = number & { readonly __brand?: "PickMode" };

/** The version of this header. It grows whenever something is added, and nothing is ever taken away. */
export const ABI_VERSION: number = 2;

/** The newest version of the content format that this release reads. */
export const CONTENT_VERSION: number = 1;

/** As the margin of a room query: 20 times the length scale. */
export const DEFAULT_MARGIN: number = -1.0;
