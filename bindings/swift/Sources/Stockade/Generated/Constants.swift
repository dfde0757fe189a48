// Written from api/api.json by `make swift-sources`. Do not edit.
// swift-format-ignore-file

import CStockade

/// A named definition in one world: an archetype, a weapon, a wave and so on.
public struct DefID: Hashable, Sendable, CLayout {
  typealias Raw = StkDefId

  /// Opaque. Store or send it to name the same thing later.
  public let bits: UInt32

  /// The id that has these bits.
  @inlinable public init(bits: UInt32) { self.bits = bits }

  @inlinable var raw: StkDefId { .init(bits: bits) }

  @inlinable var nonNull: Self? { bits == 0 ? nil : self }
}

/// An actor in one world.
public struct ActorID: Hashable, Sendable, CLayout {
  typealias Raw = StkActorId

  /// Opaque. Store or send it to name the same thing later.
  public let bits: UInt64

  /// The id that has these bits.
  @inlinable public init(bits: UInt64) { self.bits = bits }

  @inlinable var raw: StkActorId { .init(bits: bits) }

  @inlinable var nonNull: Self? { bits == 0 ? nil : self }
}

/// A projectile in one world.
public struct ProjectileID: Hashable, Sendable, CLayout {
  typealias Raw = StkProjectileId

  /// Opaque. Store or send it to name the same thing later.
  public let bits: UInt64

  /// The id that has these bits.
  @inlinable public init(bits: UInt64) { self.bits = bits }

  @inlinable var raw: StkProjectileId { .init(bits: bits) }

  @inlinable var nonNull: Self? { bits == 0 ? nil : self }
}

/// An area of effect in one world.
public struct AreaID: Hashable, Sendable, CLayout {
  typealias Raw = StkAreaId

  /// Opaque. Store or send it to name the same thing later.
  public let bits: UInt64

  /// The id that has these bits.
  @inlinable public init(bits: UInt64) { self.bits = bits }

  @inlinable var raw: StkAreaId { .init(bits: bits) }

  @inlinable var nonNull: Self? { bits == 0 ? nil : self }
}

/// A pickup in one world.
public struct PickupID: Hashable, Sendable, CLayout {
  typealias Raw = StkPickupId

  /// Opaque. Store or send it to name the same thing later.
  public let bits: UInt64

  /// The id that has these bits.
  @inlinable public init(bits: UInt64) { self.bits = bits }

  @inlinable var raw: StkPickupId { .init(bits: bits) }

  @inlinable var nonNull: Self? { bits == 0 ? nil : self }
}

/// Terrain of any kind in one world.
public struct TerrainID: Hashable, Sendable, CLayout {
  typealias Raw = StkTerrainId

  /// Opaque. Store or send it to name the same thing later.
  public let bits: UInt64

  /// The id that has these bits.
  @inlinable public init(bits: UInt64) { self.bits = bits }

  @inlinable var raw: StkTerrainId { .init(bits: bits) }

  @inlinable var nonNull: Self? { bits == 0 ? nil : self }
}

/// Switches of a world.
public struct SimulationFlags: OptionSet, Hashable, Sendable {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Never call the physics engine. Bodies then slide along terrain and pass through each other.
  @inlinable public static var noPhysics: Self { Self(rawValue: UInt32(STK_WORLD_FLAG_NO_PHYSICS)) }

  /// Actors find their way round terrain, and waves, summons and drops appear only where a player can be
  /// reached.
  @inlinable public static var paths: Self { Self(rawValue: UInt32(STK_WORLD_FLAG_PATHS)) }
}

/// What is true of a world now.
public struct InfoFlags: OptionSet, Hashable, Sendable {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// It has a room.
  @inlinable public static var hasRoom: Self { Self(rawValue: UInt32(STK_INFO_FLAG_HAS_ROOM)) }

  /// That room is a sealed arena.
  @inlinable public static var sealed: Self { Self(rawValue: UInt32(STK_INFO_FLAG_SEALED)) }

  /// The health scan has found a dead player since the host last reset this.
  @inlinable public static var playerDied: Self { Self(rawValue: UInt32(STK_INFO_FLAG_PLAYER_DIED)) }

  /// Its clock is paused.
  @inlinable public static var paused: Self { Self(rawValue: UInt32(STK_INFO_FLAG_PAUSED)) }
}

/// How an encounter stands.
public struct OutcomeKind: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// None has started, or the host ended it.
  @inlinable public static var idle: Self { Self(rawValue: UInt32(STK_OUTCOME_NONE)) }

  /// It is being played.
  @inlinable public static var running: Self { Self(rawValue: UInt32(STK_OUTCOME_RUNNING)) }

  /// It was won.
  @inlinable public static var won: Self { Self(rawValue: UInt32(STK_OUTCOME_WON)) }

  /// It was lost.
  @inlinable public static var lost: Self { Self(rawValue: UInt32(STK_OUTCOME_LOST)) }

  /// It belongs to a zone, and no player has come in yet.
  @inlinable public static var waiting: Self { Self(rawValue: UInt32(STK_OUTCOME_WAITING)) }

  /// Its name.
  public var description: String {
    switch self {
    case .idle: "idle"
    case .running: "running"
    case .won: "won"
    case .lost: "lost"
    case .waiting: "waiting"
    default: "unknown(\(rawValue))"
    }
  }
}

/// What happened. Later releases add kinds, so ignore those that you don't know.
public struct EventKind: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// `target` lost `amount` of health to `source`, through `object`: a projectile, area or hazard zone. A
  /// tile that hurts is named by `weapon`.
  @inlinable public static var hit: Self { Self(rawValue: UInt32(STK_EVENT_HIT)) }

  /// `target` died. The rest is as in the hit that killed it. Its id is readable until the next step.
  @inlinable public static var death: Self { Self(rawValue: UInt32(STK_EVENT_DEATH)) }

  /// `target` gained `amount` of health.
  @inlinable public static var healed: Self { Self(rawValue: UInt32(STK_EVENT_HEALED)) }

  /// The player `target`, or an actor that a script has revived, lives again, with `amount` of health.
  @inlinable public static var revived: Self { Self(rawValue: UInt32(STK_EVENT_REVIVED)) }

  /// An encounter, a wave, an emitter or the script of a definition, which `weapon` names, spawned
  /// `target`.
  @inlinable public static var spawned: Self { Self(rawValue: UInt32(STK_EVENT_SPAWNED)) }

  /// A room, a change of level or a script removed `target`, without killing it.
  @inlinable public static var removed: Self { Self(rawValue: UInt32(STK_EVENT_REMOVED)) }

  /// `target` entered phase `number`.
  @inlinable public static var phase: Self { Self(rawValue: UInt32(STK_EVENT_PHASE)) }

  /// The emitter `targetDef` of `source`, or a script of that definition, fired `number` shots of `weapon`.
  @inlinable public static var fired: Self { Self(rawValue: UInt32(STK_EVENT_FIRED)) }

  /// The projectile `object` ended. `cause` is `projectile` if it hit something, `area` if one cancelled
  /// it, and otherwise `none`.
  @inlinable public static var projectileEnded: Self { Self(rawValue: UInt32(STK_EVENT_PROJECTILE_ENDED)) }

  /// The area `object` pulsed. `amount` is its radius, and `number` how many actors were in it.
  @inlinable public static var areaPulsed: Self { Self(rawValue: UInt32(STK_EVENT_AREA_PULSED)) }

  /// The player `target` collected the pickup `object`, of archetype `weapon`, worth `amount`.
  @inlinable public static var pickupCollected: Self { Self(rawValue: UInt32(STK_EVENT_PICKUP_COLLECTED)) }

  /// The pillar or prop `object` lost `amount` of health. `number` is its terrain kind.
  @inlinable public static var terrainHit: Self { Self(rawValue: UInt32(STK_EVENT_TERRAIN_HIT)) }

  /// The pillar or prop `object` broke. The rest is as in the hit that broke it.
  @inlinable public static var terrainBroken: Self { Self(rawValue: UInt32(STK_EVENT_TERRAIN_BROKEN)) }

  /// A sealing arena removed the piece or floater `object`. `number` is its terrain kind.
  @inlinable public static var terrainRemoved: Self { Self(rawValue: UInt32(STK_EVENT_TERRAIN_REMOVED)) }

  /// The pattern `weapon` placed `number` things.
  @inlinable public static var patternApplied: Self { Self(rawValue: UInt32(STK_EVENT_PATTERN_APPLIED)) }

  /// An arena sealed round `position`.
  @inlinable public static var arenaSealed: Self { Self(rawValue: UInt32(STK_EVENT_ARENA_SEALED)) }

  /// The arena's walls came down.
  @inlinable public static var arenaOpened: Self { Self(rawValue: UInt32(STK_EVENT_ARENA_OPENED)) }

  /// The closing room reached its target size.
  @inlinable public static var roomLocked: Self { Self(rawValue: UInt32(STK_EVENT_ROOM_LOCKED)) }

  /// The wave `weapon` began to spawn.
  @inlinable public static var waveStarted: Self { Self(rawValue: UInt32(STK_EVENT_WAVE_STARTED)) }

  /// The wave `weapon` has finished spawning, and none of its `number` actors is left.
  @inlinable public static var waveCleared: Self { Self(rawValue: UInt32(STK_EVENT_WAVE_CLEARED)) }

  /// The encounter `weapon` started.
  @inlinable public static var encounterStarted: Self { Self(rawValue: UInt32(STK_EVENT_ENCOUNTER_STARTED)) }

  /// The encounter `weapon` was won, after `amount` seconds.
  @inlinable public static var encounterWon: Self { Self(rawValue: UInt32(STK_EVENT_ENCOUNTER_WON)) }

  /// The encounter `weapon` was lost, after `amount` seconds.
  @inlinable public static var encounterLost: Self { Self(rawValue: UInt32(STK_EVENT_ENCOUNTER_LOST)) }

  /// A tick passed a ceiling, and left `number` things undone. `cause` says which: `none` for impact areas,
  /// drops, phases and triggers, `projectile` for piercing, `contact` for touches, `script` for counters,
  /// swings, modifiers and offers, and `host` for events, which changes no result.
  @inlinable public static var workShed: Self { Self(rawValue: UInt32(STK_EVENT_WORK_SHED)) }

  /// A tile of the kind `targetDef` lost `amount` of health. The low half of `object` is its column, and
  /// the high half its row, each signed.
  @inlinable public static var tileHit: Self { Self(rawValue: UInt32(STK_EVENT_TILE_HIT)) }

  /// The tile whose centre is at `position` broke. The rest is as in the hit that broke it.
  @inlinable public static var tileBroken: Self { Self(rawValue: UInt32(STK_EVENT_TILE_BROKEN)) }

  /// The centre of `target` came into the zone `weapon`.
  @inlinable public static var zoneEntered: Self { Self(rawValue: UInt32(STK_EVENT_ZONE_ENTERED)) }

  /// `target` left the zone `weapon`, or died or was removed there.
  @inlinable public static var zoneLeft: Self { Self(rawValue: UInt32(STK_EVENT_ZONE_LEFT)) }

  /// The door `object`, whose name is `weapon`, shut.
  @inlinable public static var doorShut: Self { Self(rawValue: UInt32(STK_EVENT_DOOR_SHUT)) }

  /// The door `object`, whose name is `weapon`, opened.
  @inlinable public static var doorOpened: Self { Self(rawValue: UInt32(STK_EVENT_DOOR_OPENED)) }

  /// The level `weapon`, which may be nil, replaced the one before.
  @inlinable public static var levelLoaded: Self { Self(rawValue: UInt32(STK_EVENT_LEVEL_LOADED)) }

  /// A zone, a player, a hit or a push woke `target`.
  @inlinable public static var woke: Self { Self(rawValue: UInt32(STK_EVENT_WOKE)) }

  /// `target` entered the state `weapon`.
  @inlinable public static var state: Self { Self(rawValue: UInt32(STK_EVENT_STATE)) }

  /// A script of `source` sent the signal `weapon` to `target` or `object`, with `amount`.
  @inlinable public static var signal: Self { Self(rawValue: UInt32(STK_EVENT_SIGNAL)) }

  /// The projectile `object` just missed the player `target`.
  @inlinable public static var grazed: Self { Self(rawValue: UInt32(STK_EVENT_GRAZED)) }

  /// An area of `source` sent the projectile `object` back along `direction`.
  @inlinable public static var reflected: Self { Self(rawValue: UInt32(STK_EVENT_REFLECTED)) }

  /// The emitter `weapon` of `target` began a reload of `amount` seconds.
  @inlinable public static var reloadStarted: Self { Self(rawValue: UInt32(STK_EVENT_RELOAD_STARTED)) }

  /// The emitter `weapon` of `target` has reloaded.
  @inlinable public static var reloaded: Self { Self(rawValue: UInt32(STK_EVENT_RELOADED)) }

  /// The warning of the area `object` ended with no pulse, since `source` was stunned or died.
  @inlinable public static var interrupted: Self { Self(rawValue: UInt32(STK_EVENT_INTERRUPTED)) }

  /// `number` scripts or triggers passed a limit, and were stopped. The first was of the definition
  /// `weapon`.
  @inlinable public static var runaway: Self { Self(rawValue: UInt32(STK_EVENT_RUNAWAY)) }

  /// `target` now has rank `number` of the modifier `weapon`, which is 0 if it has lost it, for `amount`
  /// seconds or for good.
  @inlinable public static var modifierChanged: Self { Self(rawValue: UInt32(STK_EVENT_MODIFIER_CHANGED)) }

  /// `target` reached level `number`.
  @inlinable public static var levelUp: Self { Self(rawValue: UInt32(STK_EVENT_LEVEL_UP)) }

  /// `target` has `number` new choices from the offer `weapon`, in place of any that it had.
  @inlinable public static var offered: Self { Self(rawValue: UInt32(STK_EVENT_OFFERED)) }

  /// `target` took the upgrade `weapon`, or if that is nil, skipped its offer.
  @inlinable public static var chosen: Self { Self(rawValue: UInt32(STK_EVENT_CHOSEN)) }

  /// Its name.
  public var description: String {
    switch self {
    case .hit: "hit"
    case .death: "death"
    case .healed: "healed"
    case .revived: "revived"
    case .spawned: "spawned"
    case .removed: "removed"
    case .phase: "phase"
    case .fired: "fired"
    case .projectileEnded: "projectileEnded"
    case .areaPulsed: "areaPulsed"
    case .pickupCollected: "pickupCollected"
    case .terrainHit: "terrainHit"
    case .terrainBroken: "terrainBroken"
    case .terrainRemoved: "terrainRemoved"
    case .patternApplied: "patternApplied"
    case .arenaSealed: "arenaSealed"
    case .arenaOpened: "arenaOpened"
    case .roomLocked: "roomLocked"
    case .waveStarted: "waveStarted"
    case .waveCleared: "waveCleared"
    case .encounterStarted: "encounterStarted"
    case .encounterWon: "encounterWon"
    case .encounterLost: "encounterLost"
    case .workShed: "workShed"
    case .tileHit: "tileHit"
    case .tileBroken: "tileBroken"
    case .zoneEntered: "zoneEntered"
    case .zoneLeft: "zoneLeft"
    case .doorShut: "doorShut"
    case .doorOpened: "doorOpened"
    case .levelLoaded: "levelLoaded"
    case .woke: "woke"
    case .state: "state"
    case .signal: "signal"
    case .grazed: "grazed"
    case .reflected: "reflected"
    case .reloadStarted: "reloadStarted"
    case .reloaded: "reloaded"
    case .interrupted: "interrupted"
    case .runaway: "runaway"
    case .modifierChanged: "modifierChanged"
    case .levelUp: "levelUp"
    case .offered: "offered"
    case .chosen: "chosen"
    default: "unknown(\(rawValue))"
    }
  }
}

/// More about an event.
public struct EventFlags: OptionSet, Hashable, Sendable {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// The target is a player.
  @inlinable public static var player: Self { Self(rawValue: UInt32(STK_EVENT_FLAG_PLAYER)) }

  /// The target is a boss.
  @inlinable public static var boss: Self { Self(rawValue: UInt32(STK_EVENT_FLAG_BOSS)) }

  /// The hit took the last of the target's health.
  @inlinable public static var killing: Self { Self(rawValue: UInt32(STK_EVENT_FLAG_KILLING)) }

  /// In report-only mode: nothing was dealt, and `amount` is the weapon's damage, before armour.
  @inlinable public static var reported: Self { Self(rawValue: UInt32(STK_EVENT_FLAG_REPORTED)) }

  /// The host polled this same event before a rollback, so it has already shown it.
  @inlinable public static var repeated: Self { Self(rawValue: UInt32(STK_EVENT_FLAG_REPEAT)) }

  /// The hit was critical.
  @inlinable public static var critical: Self { Self(rawValue: UInt32(STK_EVENT_FLAG_CRITICAL)) }

  /// The target dodged the hit, whose `amount` is 0.
  @inlinable public static var dodged: Self { Self(rawValue: UInt32(STK_EVENT_FLAG_DODGED)) }

  /// The healing was life steal.
  @inlinable public static var lifeSteal: Self { Self(rawValue: UInt32(STK_EVENT_FLAG_LIFE_STEAL)) }

  /// The healing was regeneration.
  @inlinable public static var regeneration: Self { Self(rawValue: UInt32(STK_EVENT_FLAG_REGENERATION)) }

  /// The pickup would not have dropped without luck.
  @inlinable public static var lucky: Self { Self(rawValue: UInt32(STK_EVENT_FLAG_LUCKY)) }
}

/// What dealt a hit.
public struct CauseKind: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// The event is no hit.
  @inlinable public static var noHit: Self { Self(rawValue: UInt32(STK_CAUSE_NONE)) }

  /// A call of the host's.
  @inlinable public static var host: Self { Self(rawValue: UInt32(STK_CAUSE_HOST)) }

  /// A projectile.
  @inlinable public static var projectile: Self { Self(rawValue: UInt32(STK_CAUSE_PROJECTILE)) }

  /// An area.
  @inlinable public static var area: Self { Self(rawValue: UInt32(STK_CAUSE_AREA)) }

  /// An actor's touch.
  @inlinable public static var contact: Self { Self(rawValue: UInt32(STK_CAUSE_CONTACT)) }

  /// A hazard zone, or a tile.
  @inlinable public static var hazard: Self { Self(rawValue: UInt32(STK_CAUSE_HAZARD)) }

  /// Damage over time.
  @inlinable public static var burn: Self { Self(rawValue: UInt32(STK_CAUSE_BURN)) }

  /// A step of a script or a trigger.
  @inlinable public static var script: Self { Self(rawValue: UInt32(STK_CAUSE_SCRIPT)) }

  /// Its name.
  public var description: String {
    switch self {
    case .noHit: "noHit"
    case .host: "host"
    case .projectile: "projectile"
    case .area: "area"
    case .contact: "contact"
    case .hazard: "hazard"
    case .burn: "burn"
    case .script: "script"
    default: "unknown(\(rawValue))"
    }
  }
}

/// The kinds of thing that can be drawn. Rows come in this order, which suits drawing back to front.
public struct LayerFlags: OptionSet, Hashable, Sendable {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Hazard zones.
  @inlinable public static var hazards: Self { Self(rawValue: UInt32(STK_LAYER_FLAG_HAZARDS)) }

  /// Pillars, broken ones included.
  @inlinable public static var pillars: Self { Self(rawValue: UInt32(STK_LAYER_FLAG_PILLARS)) }

  /// Props, pieces, floaters and doors. Read one's shape by its id.
  @inlinable public static var obstacles: Self { Self(rawValue: UInt32(STK_LAYER_FLAG_OBSTACLES)) }

  /// Areas. Their archetypes give their shapes.
  @inlinable public static var areas: Self { Self(rawValue: UInt32(STK_LAYER_FLAG_AREAS)) }

  /// Pickups.
  @inlinable public static var pickups: Self { Self(rawValue: UInt32(STK_LAYER_FLAG_PICKUPS)) }

  /// Actors.
  @inlinable public static var actors: Self { Self(rawValue: UInt32(STK_LAYER_FLAG_ACTORS)) }

  /// Projectiles.
  @inlinable public static var projectiles: Self { Self(rawValue: UInt32(STK_LAYER_FLAG_PROJECTILES)) }

  /// All of these.
  @inlinable public static var all: Self { Self(rawValue: UInt32(STK_LAYER_FLAG_ALL)) }
}

/// What an actor is, and the state that it is in.
public struct ActorFlags: OptionSet, Hashable, Sendable {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Held by rooms, hurt by hazard zones, collects pickups, and stays in the world when dead.
  @inlinable public static var player: Self { Self(rawValue: UInt32(STK_ACTOR_FLAG_PLAYER)) }

  /// Counts towards an encounter's goal, and is left alone by a closing room.
  @inlinable public static var boss: Self { Self(rawValue: UInt32(STK_ACTOR_FLAG_BOSS)) }

  /// Passes over all that does not block flyers, and feels no tile underfoot.
  @inlinable public static var flyer: Self { Self(rawValue: UInt32(STK_ACTOR_FLAG_FLYER)) }

  /// Immune to knockback.
  @inlinable public static var noKnockback: Self { Self(rawValue: UInt32(STK_ACTOR_FLAG_NO_KNOCKBACK)) }

  /// Immune to stun.
  @inlinable public static var noStun: Self { Self(rawValue: UInt32(STK_ACTOR_FLAG_NO_STUN)) }

  /// Takes no damage, and projectiles pass through it.
  @inlinable public static var invulnerable: Self { Self(rawValue: UInt32(STK_ACTOR_FLAG_INVULNERABLE)) }

  /// It does nothing and nothing moves it, until a zone, a player within its wake distance or a hit wakes
  /// it.
  @inlinable public static var asleep: Self { Self(rawValue: UInt32(STK_ACTOR_FLAG_ASLEEP)) }

  /// It steers and spawns as in a world without paths.
  @inlinable public static var noPaths: Self { Self(rawValue: UInt32(STK_ACTOR_FLAG_NO_PATHS)) }

  /// Its health has reached zero.
  @inlinable public static var dead: Self { Self(rawValue: UInt32(STK_ACTOR_FLAG_DEAD)) }

  /// It can't move, fire or deal contact damage.
  @inlinable public static var stunned: Self { Self(rawValue: UInt32(STK_ACTOR_FLAG_STUNNED)) }

  /// A slow is on it.
  @inlinable public static var slowed: Self { Self(rawValue: UInt32(STK_ACTOR_FLAG_SLOWED)) }

  /// It is taking damage over time.
  @inlinable public static var burning: Self { Self(rawValue: UInt32(STK_ACTOR_FLAG_BURNING)) }

  /// It is in the invulnerability frames that follow a hit.
  @inlinable public static var shielded: Self { Self(rawValue: UInt32(STK_ACTOR_FLAG_SHIELDED)) }

  /// The host has set its facing, which no longer follows its steering.
  @inlinable public static var aimed: Self { Self(rawValue: UInt32(STK_ACTOR_FLAG_AIMED)) }

  /// No hit takes its health past the threshold of its next phase, so that none is skipped.
  @inlinable public static var phaseGates: Self { Self(rawValue: UInt32(STK_ACTOR_FLAG_PHASE_GATES)) }

  /// It passes through other actors, and they through it. Hits and touches still count.
  @inlinable public static var ghost: Self { Self(rawValue: UInt32(STK_ACTOR_FLAG_GHOST)) }
}

/// A part of a tick. Later releases may add stages, or move work between them.
public struct StageKind: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Removing the dead, and running effects' timers.
  @inlinable public static var timers: Self { Self(rawValue: UInt32(STK_STAGE_TIMERS)) }

  /// Spawning waves.
  @inlinable public static var waves: Self { Self(rawValue: UInt32(STK_STAGE_WAVES)) }

  /// Moving bodies.
  @inlinable public static var bodies: Self { Self(rawValue: UInt32(STK_STAGE_BODIES)) }

  /// Steering the crowd.
  @inlinable public static var steering: Self { Self(rawValue: UInt32(STK_STAGE_STEERING)) }

  /// Sorting the crowd into its grid.
  @inlinable public static var sorting: Self { Self(rawValue: UInt32(STK_STAGE_SORTING)) }

  /// Finding the crowd's touching pairs.
  @inlinable public static var pairs: Self { Self(rawValue: UInt32(STK_STAGE_PAIRS)) }

  /// Pushing those pairs apart.
  @inlinable public static var separation: Self { Self(rawValue: UInt32(STK_STAGE_SEPARATION)) }

  /// Moving the crowd round bodies, terrain and walls.
  @inlinable public static var obstacles: Self { Self(rawValue: UInt32(STK_STAGE_OBSTACLES)) }

  /// Closing the room, and finding who is in which zone.
  @inlinable public static var room: Self { Self(rawValue: UInt32(STK_STAGE_ROOM)) }

  /// Finding what projectiles will meet.
  @inlinable public static var sweeps: Self { Self(rawValue: UInt32(STK_STAGE_SWEEPS)) }

  /// Moving projectiles, and dealing their hits.
  @inlinable public static var projectiles: Self { Self(rawValue: UInt32(STK_STAGE_PROJECTILES)) }

  /// Pulsing areas.
  @inlinable public static var areas: Self { Self(rawValue: UInt32(STK_STAGE_AREAS)) }

  /// Contact damage, hazard zones and harmful tiles.
  @inlinable public static var contact: Self { Self(rawValue: UInt32(STK_STAGE_CONTACT)) }

  /// Firing emitters.
  @inlinable public static var emitters: Self { Self(rawValue: UInt32(STK_STAGE_EMITTERS)) }

  /// Deaths, drops and bosses' phases.
  @inlinable public static var deaths: Self { Self(rawValue: UInt32(STK_STAGE_DEATHS)) }

  /// Moving and collecting pickups.
  @inlinable public static var pickups: Self { Self(rawValue: UInt32(STK_STAGE_PICKUPS)) }

  /// Starting and judging encounters.
  @inlinable public static var encounter: Self { Self(rawValue: UInt32(STK_STAGE_ENCOUNTER)) }

  /// Building fields, and planning routes. Only a world with paths has it.
  @inlinable public static var paths: Self { Self(rawValue: UInt32(STK_STAGE_PATHS)) }

  /// Leaving states, and running scripts. Only a world with behaviours has it.
  @inlinable public static var scripts: Self { Self(rawValue: UInt32(STK_STAGE_SCRIPTS)) }

  /// Its name.
  public var description: String {
    switch self {
    case .timers: "timers"
    case .waves: "waves"
    case .bodies: "bodies"
    case .steering: "steering"
    case .sorting: "sorting"
    case .pairs: "pairs"
    case .separation: "separation"
    case .obstacles: "obstacles"
    case .room: "room"
    case .sweeps: "sweeps"
    case .projectiles: "projectiles"
    case .areas: "areas"
    case .contact: "contact"
    case .emitters: "emitters"
    case .deaths: "deaths"
    case .pickups: "pickups"
    case .encounter: "encounter"
    case .paths: "paths"
    case .scripts: "scripts"
    default: "unknown(\(rawValue))"
    }
  }
}

/// What a definition defines. Each kind has names of its own.
public struct DefKind: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// An archetype of actors.
  @inlinable public static var actor: Self { Self(rawValue: UInt32(STK_DEF_ACTOR)) }

  /// An archetype of projectiles.
  @inlinable public static var projectile: Self { Self(rawValue: UInt32(STK_DEF_PROJECTILE)) }

  /// An archetype of areas.
  @inlinable public static var area: Self { Self(rawValue: UInt32(STK_DEF_AREA)) }

  /// An archetype of pickups.
  @inlinable public static var pickup: Self { Self(rawValue: UInt32(STK_DEF_PICKUP)) }

  /// What a hit does besides damage.
  @inlinable public static var effect: Self { Self(rawValue: UInt32(STK_DEF_EFFECT)) }

  /// What an actor fires, how often and at what.
  @inlinable public static var emitter: Self { Self(rawValue: UInt32(STK_DEF_EMITTER)) }

  /// Timed spawns.
  @inlinable public static var wave: Self { Self(rawValue: UInt32(STK_DEF_WAVE)) }

  /// A layout of pillars and hazard zones.
  @inlinable public static var pattern: Self { Self(rawValue: UInt32(STK_DEF_PATTERN)) }

  /// A whole fight.
  @inlinable public static var encounter: Self { Self(rawValue: UInt32(STK_DEF_ENCOUNTER)) }

  /// A weighted list of names.
  @inlinable public static var pool: Self { Self(rawValue: UInt32(STK_DEF_POOL)) }

  /// A kind of tile.
  @inlinable public static var tile: Self { Self(rawValue: UInt32(STK_DEF_TILE)) }

  /// A name that markers, zones and doors go by.
  @inlinable public static var place: Self { Self(rawValue: UInt32(STK_DEF_PLACE)) }

  /// Tiles and terrain that are loaded together.
  @inlinable public static var level: Self { Self(rawValue: UInt32(STK_DEF_LEVEL)) }

  /// Steps that other scripts and the host can call.
  @inlinable public static var script: Self { Self(rawValue: UInt32(STK_DEF_SCRIPT)) }

  /// The name of a state, which all archetypes that have one of that name share.
  @inlinable public static var state: Self { Self(rawValue: UInt32(STK_DEF_STATE)) }

  /// The name of a signal.
  @inlinable public static var signal: Self { Self(rawValue: UInt32(STK_DEF_SIGNAL)) }

  /// The name of a number that each thing, and the world, has one of.
  @inlinable public static var counter: Self { Self(rawValue: UInt32(STK_DEF_COUNTER)) }

  /// A word that conditions tell things apart by.
  @inlinable public static var tag: Self { Self(rawValue: UInt32(STK_DEF_TAG)) }

  /// A number that modifiers change. The built-in ones, such as "damage", are found by name in any world.
  @inlinable public static var stat: Self { Self(rawValue: UInt32(STK_DEF_STAT)) }

  /// Something that an actor has for a time or for good: an upgrade, a buff, a curse or a poison.
  @inlinable public static var modifier: Self { Self(rawValue: UInt32(STK_DEF_MODIFIER)) }

  /// The upgrades that an offer is drawn from.
  @inlinable public static var offer: Self { Self(rawValue: UInt32(STK_DEF_OFFER)) }

  /// Its name.
  public var description: String {
    switch self {
    case .actor: "actor"
    case .projectile: "projectile"
    case .area: "area"
    case .pickup: "pickup"
    case .effect: "effect"
    case .emitter: "emitter"
    case .wave: "wave"
    case .pattern: "pattern"
    case .encounter: "encounter"
    case .pool: "pool"
    case .tile: "tile"
    case .place: "place"
    case .level: "level"
    case .script: "script"
    case .state: "state"
    case .signal: "signal"
    case .counter: "counter"
    case .tag: "tag"
    case .stat: "stat"
    case .modifier: "modifier"
    case .offer: "offer"
    default: "unknown(\(rawValue))"
    }
  }
}

/// Switches of the rules.
public struct RuleFlags: OptionSet, Hashable, Sendable {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// The simulation reports its hits and changes no health. Damage that the host deals still lands.
  @inlinable public static var reportOnly: Self { Self(rawValue: UInt32(STK_RULE_FLAG_REPORT_ONLY)) }

  /// Shots rise over terrain that does not block flyers, to reach a flyer that is over it, or to leave one.
  @inlinable public static var shotsReachFlyers: Self { Self(rawValue: UInt32(STK_RULE_FLAG_SHOTS_REACH_FLYERS)) }

  /// A magnet does not pull a pickup through what blocks shots.
  @inlinable public static var wallsStopMagnets: Self { Self(rawValue: UInt32(STK_RULE_FLAG_WALLS_STOP_MAGNETS)) }

  /// A crowd pushes back on bodies by its mass, and so can hold one.
  @inlinable public static var crowdsHoldBodies: Self { Self(rawValue: UInt32(STK_RULE_FLAG_CROWDS_HOLD_BODIES)) }
}

/// A tuning curve that a world can replace with its own points.
public struct CurveKind: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Progress to enemy level.
  @inlinable public static var enemyLevel: Self { Self(rawValue: UInt32(STK_CURVE_ENEMY_LEVEL)) }

  /// Enemy level to a multiplier of strength.
  @inlinable public static var enemyLevelMult: Self { Self(rawValue: UInt32(STK_CURVE_ENEMY_LEVEL_MULT)) }

  /// Progress to a multiplier of the time between spawns.
  @inlinable public static var spawnDecay: Self { Self(rawValue: UInt32(STK_CURVE_SPAWN_DECAY)) }

  /// Distance from the origin to a multiplier of difficulty.
  @inlinable public static var distanceDifficulty: Self { Self(rawValue: UInt32(STK_CURVE_DISTANCE_DIFFICULTY)) }

  /// Player level to the experience that it takes.
  @inlinable public static var xpForLevel: Self { Self(rawValue: UInt32(STK_CURVE_XP_FOR_LEVEL)) }

  /// Progress to a multiplier of the spawn rate.
  @inlinable public static var spawnRate: Self { Self(rawValue: UInt32(STK_CURVE_SPAWN_RATE)) }

  /// Its name.
  public var description: String {
    switch self {
    case .enemyLevel: "enemyLevel"
    case .enemyLevelMult: "enemyLevelMult"
    case .spawnDecay: "spawnDecay"
    case .distanceDifficulty: "distanceDifficulty"
    case .xpForLevel: "xpForLevel"
    case .spawnRate: "spawnRate"
    default: "unknown(\(rawValue))"
    }
  }
}

/// Who moves an actor.
public struct MotionKind: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// The crowd solver: it steers, keeps apart and slides round terrain. For tens of thousands.
  @inlinable public static var crowd: Self { Self(rawValue: UInt32(STK_MOTION_CROWD)) }

  /// The physics engine: mass, bounce and continuous collision. For tens to hundreds.
  @inlinable public static var body: Self { Self(rawValue: UInt32(STK_MOTION_BODY)) }

  /// The host, which sets its position.
  @inlinable public static var host: Self { Self(rawValue: UInt32(STK_MOTION_HOST)) }

  /// Its name.
  public var description: String {
    switch self {
    case .crowd: "crowd"
    case .body: "body"
    case .host: "host"
    default: "unknown(\(rawValue))"
    }
  }
}

/// What an actor wants to do.
public struct SteeringKind: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Stand still.
  @inlinable public static var still: Self { Self(rawValue: UInt32(STK_STEERING_NONE)) }

  /// Head for the target, and stop within `range` of it if that is not zero.
  @inlinable public static var chase: Self { Self(rawValue: UInt32(STK_STEERING_CHASE)) }

  /// Run from the target, but only within `range` of it if that is not zero.
  @inlinable public static var flee: Self { Self(rawValue: UInt32(STK_STEERING_FLEE)) }

  /// Stay `range` from the target.
  @inlinable public static var keepDistance: Self { Self(rawValue: UInt32(STK_STEERING_KEEP_DISTANCE)) }

  /// Go round the target at `range`, from +x towards +y.
  @inlinable public static var circle: Self { Self(rawValue: UInt32(STK_STEERING_CIRCLE)) }

  /// Go to `vector`, and stop within `range` of it.
  @inlinable public static var goTo: Self { Self(rawValue: UInt32(STK_STEERING_GO_TO)) }

  /// Move at the velocity `vector`, whatever the actor's own speed.
  @inlinable public static var velocity: Self { Self(rawValue: UInt32(STK_STEERING_VELOCITY)) }

  /// Play as a simple player would: dodge, gather pickups, and circle a boss at `range`.
  @inlinable public static var autopilot: Self { Self(rawValue: UInt32(STK_STEERING_AUTOPILOT)) }

  /// Its name.
  public var description: String {
    switch self {
    case .still: "still"
    case .chase: "chase"
    case .flee: "flee"
    case .keepDistance: "keepDistance"
    case .circle: "circle"
    case .goTo: "goTo"
    case .velocity: "velocity"
    case .autopilot: "autopilot"
    default: "unknown(\(rawValue))"
    }
  }
}

/// Switches of a projectile.
public struct ProjectileFlags: OptionSet, Hashable, Sendable {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Flies over terrain, but not through the walls of a sealed arena.
  @inlinable public static var ignoreTerrain: Self { Self(rawValue: UInt32(STK_PROJECTILE_FLAG_IGNORE_TERRAIN)) }

  /// Sets off its impact area when its lifetime or range runs out, too.
  @inlinable public static var burstOnExpiry: Self { Self(rawValue: UInt32(STK_PROJECTILE_FLAG_BURST_ON_EXPIRY)) }

  /// The edges of the host's view are walls to it.
  @inlinable public static var staysInView: Self { Self(rawValue: UInt32(STK_PROJECTILE_FLAG_STAYS_IN_VIEW)) }
}

/// The shape of an area.
public struct AreaKind: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// A disc of `radius`.
  @inlinable public static var circle: Self { Self(rawValue: UInt32(STK_AREA_CIRCLE)) }

  /// The outermost `width` of that disc.
  @inlinable public static var ring: Self { Self(rawValue: UInt32(STK_AREA_RING)) }

  /// A slice of that disc, `angle` wide, about the area's direction.
  @inlinable public static var cone: Self { Self(rawValue: UInt32(STK_AREA_CONE)) }

  /// A rectangle, `radius` long and `width` wide, from the area's position along its direction.
  @inlinable public static var beam: Self { Self(rawValue: UInt32(STK_AREA_BEAM)) }

  /// Its name.
  public var description: String {
    switch self {
    case .circle: "circle"
    case .ring: "ring"
    case .cone: "cone"
    case .beam: "beam"
    default: "unknown(\(rawValue))"
    }
  }
}

/// Switches of an area.
public struct AreaFlags: OptionSet, Hashable, Sendable {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Stays centred on its source, and ends when that dies.
  @inlinable public static var attached: Self { Self(rawValue: UInt32(STK_AREA_FLAG_ATTACHED)) }

  /// While attached, points the way that its source faces.
  @inlinable public static var turnsWithSource: Self { Self(rawValue: UInt32(STK_AREA_FLAG_TURNS_WITH_SOURCE)) }

  /// Spares whatever has terrain between its centre and the area's position.
  @inlinable public static var blockedByCover: Self { Self(rawValue: UInt32(STK_AREA_FLAG_BLOCKED_BY_COVER)) }

  /// Heals its own team by `damage`, and hurts nothing.
  @inlinable public static var heals: Self { Self(rawValue: UInt32(STK_AREA_FLAG_HEALS)) }

  /// It hits in every tick of its lifetime, but each thing only once.
  @inlinable public static var swing: Self { Self(rawValue: UInt32(STK_AREA_FLAG_SWING)) }

  /// It ends if its source is stunned or dies before its first pulse.
  @inlinable public static var interruptible: Self { Self(rawValue: UInt32(STK_AREA_FLAG_INTERRUPTIBLE)) }

  /// A source has only one. Setting off another gives that its numbers and lifetime, and keeps its beat.
  @inlinable public static var unique: Self { Self(rawValue: UInt32(STK_AREA_FLAG_UNIQUE)) }

  /// From its first pulse, it ends the hostile projectiles that meet it.
  @inlinable public static var cancelsShots: Self { Self(rawValue: UInt32(STK_AREA_FLAG_CANCELS_SHOTS)) }

  /// From its first pulse, it sends them back, on its own team.
  @inlinable public static var reflectsShots: Self { Self(rawValue: UInt32(STK_AREA_FLAG_REFLECTS_SHOTS)) }
}

/// What a pickup's value is. With neither, the host gives it a meaning.
public struct PickupFlags: OptionSet, Hashable, Sendable {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Experience for its collector.
  @inlinable public static var experience: Self { Self(rawValue: UInt32(STK_PICKUP_FLAG_EXPERIENCE)) }

  /// Health for its collector.
  @inlinable public static var heals: Self { Self(rawValue: UInt32(STK_PICKUP_FLAG_HEALS)) }
}

/// Where an emitter points.
public struct AimKind: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// At the nearest actor that it can hurt, and if there is a choice, reach. It holds fire while there is
  /// none.
  @inlinable public static var nearest: Self { Self(rawValue: UInt32(STK_AIM_NEAREST)) }

  /// The way that its owner faces.
  @inlinable public static var facing: Self { Self(rawValue: UInt32(STK_AIM_FACING)) }

  /// Along +x, so that `angle` and `spin` alone decide.
  @inlinable public static var fixed: Self { Self(rawValue: UInt32(STK_AIM_FIXED)) }

  /// As `nearest`, but the shot starts on that actor: a strike from above.
  @inlinable public static var onNearest: Self { Self(rawValue: UInt32(STK_AIM_ON_NEAREST)) }

  /// At the nearest boss that it can hurt and reach, else as `nearest`.
  @inlinable public static var bossFirst: Self { Self(rawValue: UInt32(STK_AIM_BOSS_FIRST)) }

  /// As `nearest`, but at any one of those in range.
  @inlinable public static var random: Self { Self(rawValue: UInt32(STK_AIM_RANDOM)) }

  /// As `random`, but the shot starts on that actor.
  @inlinable public static var onRandom: Self { Self(rawValue: UInt32(STK_AIM_ON_RANDOM)) }

  /// Its name.
  public var description: String {
    switch self {
    case .nearest: "nearest"
    case .facing: "facing"
    case .fixed: "fixed"
    case .onNearest: "onNearest"
    case .bossFirst: "bossFirst"
    case .random: "random"
    case .onRandom: "onRandom"
    default: "unknown(\(rawValue))"
    }
  }
}

/// Switches of how a volley is aimed.
public struct AimFlags: OptionSet, Hashable, Sendable {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Aims where a moving target will be when the shot lands.
  @inlinable public static var lead: Self { Self(rawValue: UInt32(STK_AIM_FLAG_LEAD)) }

  /// A fan of an even count is turned by half a gap, so that one shot flies true.
  @inlinable public static var trueShot: Self { Self(rawValue: UInt32(STK_AIM_FLAG_TRUE_SHOT)) }
}

/// Switches of an emitter.
public struct EmitterFlags: OptionSet, Hashable, Sendable {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// It fires only while the host holds its trigger.
  @inlinable public static var manual: Self { Self(rawValue: UInt32(STK_EMITTER_FLAG_MANUAL)) }

  /// Each shot of a volley takes a different target, for as long as there are any.
  @inlinable public static var distinct: Self { Self(rawValue: UInt32(STK_EMITTER_FLAG_DISTINCT)) }

  /// A projectile's range ends at the point that it is aimed at.
  @inlinable public static var lands: Self { Self(rawValue: UInt32(STK_EMITTER_FLAG_LANDS)) }

  /// It holds fire while terrain is in the way of every shot.
  @inlinable public static var needsLine: Self { Self(rawValue: UInt32(STK_EMITTER_FLAG_NEEDS_LINE)) }
}

/// Switches of a wave, such as which progression curves it follows.
public struct WaveFlags: OptionSet, Hashable, Sendable {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Multiply health and contact damage by the multiplier of the enemy level at its progress.
  @inlinable public static var scaleStrength: Self { Self(rawValue: UInt32(STK_WAVE_FLAG_SCALE_STRENGTH)) }

  /// Multiply `count` by the spawn rate at its progress and the player's distance from the origin.
  @inlinable public static var scaleCount: Self { Self(rawValue: UInt32(STK_WAVE_FLAG_SCALE_COUNT)) }

  /// Multiply `interval` by the spawn decay at its progress.
  @inlinable public static var scaleInterval: Self { Self(rawValue: UInt32(STK_WAVE_FLAG_SCALE_INTERVAL)) }

  /// What its actors summon is its own too: it is not cleared while they live, and `maxAlive` counts them.
  @inlinable public static var countSummons: Self { Self(rawValue: UInt32(STK_WAVE_FLAG_COUNT_SUMMONS)) }
}

/// Where a wave puts what it spawns.
public struct PlaceKind: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// On a ring of `distance` round a living player.
  @inlinable public static var ring: Self { Self(rawValue: UInt32(STK_PLACE_RING)) }

  /// Just inside the room's edge. With no room, on the ring.
  @inlinable public static var roomEdge: Self { Self(rawValue: UInt32(STK_PLACE_ROOM_EDGE)) }

  /// Just outside the view that the host has set. With none, on the ring.
  @inlinable public static var outsideView: Self { Self(rawValue: UInt32(STK_PLACE_OUTSIDE_VIEW)) }

  /// Its name.
  public var description: String {
    switch self {
    case .ring: "ring"
    case .roomEdge: "roomEdge"
    case .outsideView: "outsideView"
    default: "unknown(\(rawValue))"
    }
  }
}

/// Switches of an encounter.
public struct EncounterFlags: OptionSet, Hashable, Sendable {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// The players that it spawns are on the autopilot, until the host steers them.
  @inlinable public static var autopilot: Self { Self(rawValue: UInt32(STK_ENCOUNTER_FLAG_AUTOPILOT)) }

  /// Leave its room and pattern standing, or its doors shut, when it is won or lost.
  @inlinable public static var keepRoom: Self { Self(rawValue: UInt32(STK_ENCOUNTER_FLAG_KEEP_ROOM)) }

  /// When it ends, so do the projectiles and areas of enemies: all of them, or those in its zone.
  @inlinable public static var clearShots: Self { Self(rawValue: UInt32(STK_ENCOUNTER_FLAG_CLEAR_SHOTS)) }
}

/// The room that an encounter makes.
public struct RoomKind: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// None: it plays in the world as it is.
  @inlinable public static var noRoom: Self { Self(rawValue: UInt32(STK_ROOM_NONE)) }

  /// A sealed arena.
  @inlinable public static var sealed: Self { Self(rawValue: UInt32(STK_ROOM_SEALED)) }

  /// A closing room.
  @inlinable public static var closing: Self { Self(rawValue: UInt32(STK_ROOM_CLOSING)) }

  /// Its name.
  public var description: String {
    switch self {
    case .noRoom: "noRoom"
    case .sealed: "sealed"
    case .closing: "closing"
    default: "unknown(\(rawValue))"
    }
  }
}

/// Switches of a room.
public struct RoomFlags: OptionSet, Hashable, Sendable {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Centre it on `center`, and not on the first player. With no player, `center` is used anyway.
  @inlinable public static var atCenter: Self { Self(rawValue: UInt32(STK_ROOM_FLAG_AT_CENTER)) }

  /// Bring enemies that are outside it in, and remove none.
  @inlinable public static var keepEnemies: Self { Self(rawValue: UInt32(STK_ROOM_FLAG_KEEP_ENEMIES)) }
}

/// The shape of a room or of terrain.
public struct ShapeKind: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// A circle.
  @inlinable public static var circle: Self { Self(rawValue: UInt32(STK_SHAPE_CIRCLE)) }

  /// A rectangle.
  @inlinable public static var box: Self { Self(rawValue: UInt32(STK_SHAPE_BOX)) }

  /// A convex polygon. Terrain only.
  @inlinable public static var polygon: Self { Self(rawValue: UInt32(STK_SHAPE_POLYGON)) }

  /// Its name.
  public var description: String {
    switch self {
    case .circle: "circle"
    case .box: "box"
    case .polygon: "polygon"
    default: "unknown(\(rawValue))"
    }
  }
}

/// What can end an encounter. Any one of a set is enough.
public struct GoalFlags: OptionSet, Hashable, Sendable {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// A boss has lived during it, and none does now.
  @inlinable public static var bossesDead: Self { Self(rawValue: UInt32(STK_GOAL_FLAG_BOSSES_DEAD)) }

  /// Its waves and encounters are over, and nobody lives who is on no player's team.
  @inlinable public static var enemiesDead: Self { Self(rawValue: UInt32(STK_GOAL_FLAG_ENEMIES_DEAD)) }

  /// Its `seconds` have passed.
  @inlinable public static var timeUp: Self { Self(rawValue: UInt32(STK_GOAL_FLAG_TIME_UP)) }

  /// There are players, and all are dead.
  @inlinable public static var playersDead: Self { Self(rawValue: UInt32(STK_GOAL_FLAG_PLAYERS_DEAD)) }

  /// A player is dead.
  @inlinable public static var anyPlayerDead: Self { Self(rawValue: UInt32(STK_GOAL_FLAG_ANY_PLAYER_DEAD)) }

  /// The encounters that it started, and those that followed them, are all won.
  @inlinable public static var encountersWon: Self { Self(rawValue: UInt32(STK_GOAL_FLAG_ENCOUNTERS_WON)) }
}

/// Switches of a group.
public struct GroupFlags: OptionSet, Hashable, Sendable {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Its actors start asleep. In an encounter of a zone, they are there while that waits for a player.
  @inlinable public static var asleep: Self { Self(rawValue: UInt32(STK_GROUP_FLAG_ASLEEP)) }

  /// It has `count` actors at each of the markers or zones that `at` names, and none if there are none.
  @inlinable public static var atEach: Self { Self(rawValue: UInt32(STK_GROUP_FLAG_AT_EACH)) }
}

/// What a piece of terrain is.
public struct TerrainKind: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Boss terrain: a circle that blocks until its health is gone.
  @inlinable public static var pillar: Self { Self(rawValue: UInt32(STK_TERRAIN_PILLAR)) }

  /// Boss terrain: a circle that hurts and does not block.
  @inlinable public static var hazard: Self { Self(rawValue: UInt32(STK_TERRAIN_HAZARD)) }

  /// The host's own destructible, such as a crate.
  @inlinable public static var prop: Self { Self(rawValue: UInt32(STK_TERRAIN_PROP)) }

  /// A fixed obstacle, indexed by chunk.
  @inlinable public static var piece: Self { Self(rawValue: UInt32(STK_TERRAIN_PIECE)) }

  /// A fixed obstacle that is in no chunk.
  @inlinable public static var floater: Self { Self(rawValue: UInt32(STK_TERRAIN_FLOATER)) }

  /// A named point to spawn at. It has no shape.
  @inlinable public static var marker: Self { Self(rawValue: UInt32(STK_TERRAIN_MARKER)) }

  /// A named region, which reports who enters and leaves it. Zones of one place count as one.
  @inlinable public static var zone: Self { Self(rawValue: UInt32(STK_TERRAIN_ZONE)) }

  /// An obstacle that blocks while it is shut.
  @inlinable public static var door: Self { Self(rawValue: UInt32(STK_TERRAIN_DOOR)) }

  /// Its name.
  public var description: String {
    switch self {
    case .pillar: "pillar"
    case .hazard: "hazard"
    case .prop: "prop"
    case .piece: "piece"
    case .floater: "floater"
    case .marker: "marker"
    case .zone: "zone"
    case .door: "door"
    default: "unknown(\(rawValue))"
    }
  }
}

/// How one part of a pattern places its things.
public struct LayoutKind: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// One, at `from`.
  @inlinable public static var point: Self { Self(rawValue: UInt32(STK_LAYOUT_POINT)) }

  /// `count`, evenly round `from` at `distance` times the room's radius, the first at `angle` from +x.
  @inlinable public static var ring: Self { Self(rawValue: UInt32(STK_LAYOUT_RING)) }

  /// `count`, evenly from `from` to `to`. A single one is midway.
  @inlinable public static var row: Self { Self(rawValue: UInt32(STK_LAYOUT_ROW)) }

  /// `count` by `rows`, evenly over the box whose corners are `from` and `to`.
  @inlinable public static var grid: Self { Self(rawValue: UInt32(STK_LAYOUT_GRID)) }

  /// `count`, at random in that box and the room, `gap` clear of each other, of earlier parts and of the
  /// spawn.
  @inlinable public static var scatter: Self { Self(rawValue: UInt32(STK_LAYOUT_SCATTER)) }

  /// Its name.
  public var description: String {
    switch self {
    case .point: "point"
    case .ring: "ring"
    case .row: "row"
    case .grid: "grid"
    case .scatter: "scatter"
    default: "unknown(\(rawValue))"
    }
  }
}

/// Switches of the host's damage.
public struct DamageFlags: OptionSet, Hashable, Sendable {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Armour takes nothing off.
  @inlinable public static var ignoreArmor: Self { Self(rawValue: UInt32(STK_DAMAGE_FLAG_IGNORE_ARMOR)) }

  /// It lands during invulnerability frames, and starts none.
  @inlinable public static var ignoreShield: Self { Self(rawValue: UInt32(STK_DAMAGE_FLAG_IGNORE_SHIELD)) }
}

/// What a query looks for. Shapes find every actor that overlaps them.
public struct QueryKind: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// The `limit` nearest, whose centres are within `radius` if that is not zero.
  @inlinable public static var nearest: Self { Self(rawValue: UInt32(STK_QUERY_NEAREST)) }

  /// A circle of `radius`.
  @inlinable public static var circle: Self { Self(rawValue: UInt32(STK_QUERY_CIRCLE)) }

  /// A box of `halfSize`, whose x axis lies along `direction`.
  @inlinable public static var box: Self { Self(rawValue: UInt32(STK_QUERY_BOX)) }

  /// A slice of a circle of `radius`, `angle` wide, about `direction`.
  @inlinable public static var cone: Self { Self(rawValue: UInt32(STK_QUERY_CONE)) }

  /// Its name.
  public var description: String {
    switch self {
    case .nearest: "nearest"
    case .circle: "circle"
    case .box: "box"
    case .cone: "cone"
    default: "unknown(\(rawValue))"
    }
  }
}

/// Switches of a query.
public struct QueryFlags: OptionSet, Hashable, Sendable {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Only actors whose centres can be seen from `position`.
  @inlinable public static var inSight: Self { Self(rawValue: UInt32(STK_QUERY_FLAG_IN_SIGHT)) }
}

/// Switches of a cast.
public struct CastFlags: OptionSet, Hashable, Sendable {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Pass through terrain and walls.
  @inlinable public static var ignoreTerrain: Self { Self(rawValue: UInt32(STK_CAST_FLAG_IGNORE_TERRAIN)) }
}

/// What an obstacle or a tile stops.
public struct BlockFlags: OptionSet, Hashable, Sendable {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Actors that are no flyers.
  @inlinable public static var walkers: Self { Self(rawValue: UInt32(STK_BLOCK_FLAG_WALKERS)) }

  /// Flyers.
  @inlinable public static var flyers: Self { Self(rawValue: UInt32(STK_BLOCK_FLAG_FLYERS)) }

  /// Projectiles, and areas that cover blocks.
  @inlinable public static var shots: Self { Self(rawValue: UInt32(STK_BLOCK_FLAG_SHOTS)) }

  /// Lines of sight.
  @inlinable public static var sight: Self { Self(rawValue: UInt32(STK_BLOCK_FLAG_SIGHT)) }

  /// All of these.
  @inlinable public static var all: Self { Self(rawValue: UInt32(STK_BLOCK_FLAG_ALL)) }
}

/// What stopped a cast.
public struct StruckKind: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Nothing: it reached its end.
  @inlinable public static var nothing: Self { Self(rawValue: UInt32(STK_STRUCK_NOTHING)) }

  /// An actor.
  @inlinable public static var actor: Self { Self(rawValue: UInt32(STK_STRUCK_ACTOR)) }

  /// Terrain.
  @inlinable public static var terrain: Self { Self(rawValue: UInt32(STK_STRUCK_TERRAIN)) }

  /// A wall of the sealed arena.
  @inlinable public static var wall: Self { Self(rawValue: UInt32(STK_STRUCK_WALL)) }

  /// A tile.
  @inlinable public static var tile: Self { Self(rawValue: UInt32(STK_STRUCK_TILE)) }

  /// Its name.
  public var description: String {
    switch self {
    case .nothing: "nothing"
    case .actor: "actor"
    case .terrain: "terrain"
    case .wall: "wall"
    case .tile: "tile"
    default: "unknown(\(rawValue))"
    }
  }
}

/// How an actor's emitter stands.
public struct GunFlags: OptionSet, Hashable, Sendable {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Its trigger is held.
  @inlinable public static var held: Self { Self(rawValue: UInt32(STK_GUN_FLAG_HELD)) }

  /// It is reloading. Setting this starts a reload, unless its magazine is full.
  @inlinable public static var reloading: Self { Self(rawValue: UInt32(STK_GUN_FLAG_RELOADING)) }
}

/// Whether a room is still moving.
public struct RoomStateKind: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// It is shrinking.
  @inlinable public static var closing: Self { Self(rawValue: UInt32(STK_ROOM_STATE_CLOSING)) }

  /// It is at its target size.
  @inlinable public static var locked: Self { Self(rawValue: UInt32(STK_ROOM_STATE_LOCKED)) }

  /// Its name.
  public var description: String {
    switch self {
    case .closing: "closing"
    case .locked: "locked"
    default: "unknown(\(rawValue))"
    }
  }
}

/// More about terrain.
public struct TerrainFlags: OptionSet, Hashable, Sendable {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// A door is shut until the host opens it, or an encounter of its zone is won.
  @inlinable public static var shut: Self { Self(rawValue: UInt32(STK_TERRAIN_FLAG_SHUT)) }

  /// No encounter moves this door.
  @inlinable public static var manual: Self { Self(rawValue: UInt32(STK_TERRAIN_FLAG_MANUAL)) }

  /// An encounter is holding this door shut.
  @inlinable public static var locked: Self { Self(rawValue: UInt32(STK_TERRAIN_FLAG_LOCKED)) }

  /// It came with the level, and goes with it.
  @inlinable public static var level: Self { Self(rawValue: UInt32(STK_TERRAIN_FLAG_LEVEL)) }
}

/// Switches of a place.
public struct PlaceFlags: OptionSet, Hashable, Sendable {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// A player who enters its zone does not wake those who sleep there.
  @inlinable public static var quiet: Self { Self(rawValue: UInt32(STK_PLACE_FLAG_QUIET)) }
}

/// Switches of a level.
public struct LevelFlags: OptionSet, Hashable, Sendable {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// It is meant to be drawn with +y upwards. In a file, its first row of text then has the greatest y.
  @inlinable public static var yUp: Self { Self(rawValue: UInt32(STK_LEVEL_FLAG_Y_UP)) }
}

/// Who a way is for, beside their size.
public struct PathFlags: OptionSet, Hashable, Sendable {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// It passes over all that does not block flyers, and no tile slows or hurts it.
  @inlinable public static var flyer: Self { Self(rawValue: UInt32(STK_PATH_FLAG_FLYER)) }

  /// Hazard zones and harmful tiles hurt it, and so cost more. So it is for players and the `hazardTeams`.
  @inlinable public static var avoidHazards: Self { Self(rawValue: UInt32(STK_PATH_FLAG_AVOID_HAZARDS)) }
}

/// What a field has an actor do at a point.
public struct FlowKind: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Nothing: the point is in terrain, too tight for the size, or out of reach, or there is no target.
  @inlinable public static var noWay: Self { Self(rawValue: UInt32(STK_FLOW_NONE)) }

  /// Go straight to the target.
  @inlinable public static var clear: Self { Self(rawValue: UInt32(STK_FLOW_CLEAR)) }

  /// Follow a route to the target.
  @inlinable public static var route: Self { Self(rawValue: UInt32(STK_FLOW_ROUTE)) }

  /// With no route, go to the nearest point to the target that can be reached.
  @inlinable public static var cutOff: Self { Self(rawValue: UInt32(STK_FLOW_CUT_OFF)) }

  /// Its name.
  public var description: String {
    switch self {
    case .noWay: "noWay"
    case .clear: "clear"
    case .route: "route"
    case .cutOff: "cutOff"
    default: "unknown(\(rawValue))"
    }
  }
}

/// Why a call failed.
public struct StatusCode: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
  /// The value in C.
  public let rawValue: Int32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: Int32) { self.rawValue = rawValue }

  /// An argument is nil or out of range, or an id is nil or of the wrong kind.
  @inlinable public static var invalid: Self { Self(rawValue: Int32(STK_ERROR_INVALID)) }

  /// An id names something that no longer exists.
  @inlinable public static var staleID: Self { Self(rawValue: Int32(STK_ERROR_STALE_ID)) }

  /// No definition has that name.
  @inlinable public static var notFound: Self { Self(rawValue: Int32(STK_ERROR_NOT_FOUND)) }

  /// The buffer is too small. The count needed was written, and nothing else happened.
  @inlinable public static var shortBuffer: Self { Self(rawValue: Int32(STK_ERROR_SHORT_BUFFER)) }

  /// A stated limit would be passed.
  @inlinable public static var limit: Self { Self(rawValue: Int32(STK_ERROR_LIMIT)) }

  /// The call needs something that the world lacks right now, such as a room.
  @inlinable public static var state: Self { Self(rawValue: Int32(STK_ERROR_STATE)) }

  /// A content file, snapshot or replay can't be read.
  @inlinable public static var data: Self { Self(rawValue: Int32(STK_ERROR_DATA)) }

  /// Two runs that should agree do not.
  @inlinable public static var desync: Self { Self(rawValue: Int32(STK_ERROR_DESYNC)) }

  /// Another thread is using the handle.
  @inlinable public static var busy: Self { Self(rawValue: Int32(STK_ERROR_BUSY)) }

  /// The library met a bug of its own. A world gives this answer until it is restored or destroyed.
  @inlinable public static var poisoned: Self { Self(rawValue: Int32(STK_ERROR_POISONED)) }

  /// Its name.
  public var description: String {
    switch self {
    case .invalid: "invalid"
    case .staleID: "staleID"
    case .notFound: "notFound"
    case .shortBuffer: "shortBuffer"
    case .limit: "limit"
    case .state: "state"
    case .data: "data"
    case .desync: "desync"
    case .busy: "busy"
    case .poisoned: "poisoned"
    default: "unknown(\(rawValue))"
    }
  }
}

/// How several picks treat each other.
public struct PickMode: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
  /// The value in C.
  public let rawValue: UInt32

  /// Takes any value, known to this release or not.
  @inlinable public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// `poolsPickN` excludes earlier picks, and repeats once the pool is exhausted.
  @inlinable public static var distinct: Self { Self(rawValue: UInt32(STK_PICK_DISTINCT)) }

  /// `poolsPickN` excludes nothing.
  @inlinable public static var allowDupes: Self { Self(rawValue: UInt32(STK_PICK_ALLOW_DUPES)) }

  /// `poolsPickN` excludes earlier picks, and stops short once the pool is exhausted.
  @inlinable public static var strict: Self { Self(rawValue: UInt32(STK_PICK_STRICT)) }

  /// Its name.
  public var description: String {
    switch self {
    case .distinct: "distinct"
    case .allowDupes: "allowDupes"
    case .strict: "strict"
    default: "unknown(\(rawValue))"
    }
  }
}

/// The library's stated limits.
public enum StockadeLimits {
  /// Teams are numbered from 0 to one below this. A set of teams has bit `1 << team` for each.
  public static let maxTeams = Int(STK_MAX_TEAMS)

  /// The furthest that anything can be from the origin on either axis, times the length scale.
  public static let maxCoordinate = Int(STK_MAX_COORDINATE)

  /// The greatest radius of an actor, projectile, pickup or piece of terrain, times the length scale.
  public static let maxRadius = Int(STK_MAX_RADIUS)

  /// The greatest speed, per second, times the length scale.
  public static let maxSpeed = Int(STK_MAX_SPEED)

  /// The longest duration, in seconds.
  public static let maxSeconds = Int(STK_MAX_SECONDS)

  /// The most rows in one batch, and the most actors, projectiles, pickups or held modifiers in a world.
  public static let maxRows = Int(STK_MAX_ROWS)

  /// The most terrain in a world.
  public static let maxTerrain = Int(STK_MAX_TERRAIN)

  /// The furthest that a tile's number can be from 0, on either axis.
  public static let maxTileCoordinate = Int(STK_MAX_TILE_COORDINATE)

  /// The most squares of 64 by 64 tiles that are in use in a world.
  public static let maxTileChunks = Int(STK_MAX_TILE_CHUNKS)

  /// The most tiles that one batch or one level sets.
  public static let maxTiles = Int(STK_MAX_TILES)

  /// The most tiles along one side of a level, or of a box that is read or set.
  public static let maxLevelSide = Int(STK_MAX_LEVEL_SIDE)

  /// The most tiles in the rows of a level.
  public static let maxLevelTiles = Int(STK_MAX_LEVEL_TILES)

  /// A world holds this many different states of its terrain and content for light snapshots.
  public static let maxHeldTerrains = Int(STK_MAX_HELD_TERRAINS)

  /// The furthest that paths go from a target on either axis, in cells. It bounds the memory of a field.
  public static let maxPathReach = Int(STK_MAX_PATH_REACH)

  /// The most flow fields at one time. Actors who would need more get routes of their own.
  public static let maxFlowFields = Int(STK_MAX_FLOW_FIELDS)

  /// The most actors that are rigid bodies in a world.
  public static let maxBodies = Int(STK_MAX_BODIES)

  /// The most areas in a world.
  public static let maxAreas = Int(STK_MAX_AREAS)

  /// The most impact areas, drops, changes of phase and triggers that one stage of a tick sets off. More
  /// are shed.
  public static let maxStageActions = Int(STK_MAX_STAGE_ACTIONS)

  /// The most states of one archetype.
  public static let maxStates = Int(STK_MAX_STATES)

  /// The most triggers of one definition, with those of its states.
  public static let maxTriggers = Int(STK_MAX_TRIGGERS)

  /// The most tags that a world declares.
  public static let maxTags = Int(STK_MAX_TAGS)

  /// The most parameters of a script.
  public static let maxArguments = Int(STK_MAX_ARGUMENTS)

  /// The longest expression, in bytes.
  public static let maxExpressionBytes = Int(STK_MAX_EXPRESSION_BYTES)

  /// How deep brackets nest in an expression, calls in a script, and triggers that set each other off.
  public static let maxScriptDepth = Int(STK_MAX_SCRIPT_DEPTH)

  /// The most steps that a script takes without waiting. Each number and operator is one.
  public static let maxScriptSteps = Int(STK_MAX_SCRIPT_STEPS)

  /// The most steps of all scripts in one tick or one call.
  public static let maxTickSteps = Int(STK_MAX_TICK_STEPS)

  /// The most scripts that wait in a world, and the most counters, cooldowns and hits of swings that it
  /// remembers.
  public static let maxWaitingScripts = Int(STK_MAX_WAITING_SCRIPTS)

  /// The most stats that a world adds to the built-in ones.
  public static let maxStats = Int(STK_MAX_STATS)

  /// The most modifiers on one actor, and in one list of a definition.
  public static let maxModifiers = Int(STK_MAX_MODIFIERS)

  /// The most ranks of a modifier.
  public static let maxRanks = Int(STK_MAX_RANKS)

  /// The most changes to stats in one modifier or archetype. Each item of a list by rank is one.
  public static let maxStatChanges = Int(STK_MAX_STAT_CHANGES)

  /// The most choices in one offer.
  public static let maxChoices = Int(STK_MAX_CHOICES)

  /// The last level that experience leads to.
  public static let maxExperienceLevel = Int(STK_MAX_EXPERIENCE_LEVEL)

  /// The most corners of a polygon.
  public static let maxCorners = Int(STK_MAX_CORNERS)

  /// The most definitions of one kind.
  public static let maxDefinitions = Int(STK_MAX_DEFINITIONS)

  /// The most things in one pattern or one volley, and the most points in one curve.
  public static let maxParts = Int(STK_MAX_PARTS)

  /// The most phases of one archetype.
  public static let maxPhases = Int(STK_MAX_PHASES)

  /// The most emitters on one actor.
  public static let maxEmitters = Int(STK_MAX_EMITTERS)

  /// The most emitters on all the actors of a world.
  public static let maxWorldEmitters = Int(STK_MAX_WORLD_EMITTERS)

  /// The most volleys of one emitter, pulses of one area or spawns of one wave in a tick.
  public static let maxBeats = Int(STK_MAX_BEATS)

  /// The most unread events, touches or remembered hits. A tick sheds what would pass this.
  public static let maxOverlaps = Int(STK_MAX_OVERLAPS)

  /// The longest name, in bytes of UTF-8.
  public static let maxNameBytes = Int(STK_MAX_NAME_BYTES)

  /// The largest content file or pool table, in bytes.
  public static let maxContentBytes = Int(STK_MAX_CONTENT_BYTES)

  /// How deep lists and objects can nest in a content file.
  public static let maxContentDepth = Int(STK_MAX_CONTENT_DEPTH)

  /// The most numbers, texts, lists and other values in a content file.
  public static let maxContentValues = Int(STK_MAX_CONTENT_VALUES)

  /// Reading a content file or pool table stops at this many problems.
  public static let maxContentProblems = Int(STK_MAX_CONTENT_PROBLEMS)

  /// The largest snapshot or replay, in bytes.
  public static let maxSaveBytes = Int(STK_MAX_SAVE_BYTES)

  /// As a count of pierces, bounces or ricochets: no limit.
  public static let unlimited = Int(STK_UNLIMITED)
}
