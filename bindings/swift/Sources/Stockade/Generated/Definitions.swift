// Written from api/api.json by `make swift-sources`. Do not edit.
// swift-format-ignore-file

import CStockade

/// The settings that a world keeps for life.
public struct SimulationSettings: Sendable, CRecord {
  typealias Raw = StkWorldDef

  @usableFromInline var raw: StkWorldDef

  @inlinable init(raw: StkWorldDef) { self.raw = raw }

  /// Default: none.
  @inlinable public var flags: SimulationFlags {
    get { SimulationFlags(rawValue: raw.flags) }
    set { raw.flags = newValue.rawValue }
  }

  /// The seed of all the world's randomness. Default 0.
  @inlinable public var seed: UInt32 {
    get { raw.seed }
    set { raw.seed = newValue }
  }

  /// Ticks a second, 1 to 400. Default 60.
  @inlinable public var tickRate: Int {
    get { Int(raw.tick_rate) }
    set { raw.tick_rate = newValue.raw }
  }

  /// The most ticks that adding time makes due at once. The rest is dropped. Default 8.
  @inlinable public var maxCatchUp: Int {
    get { Int(raw.max_catch_up) }
    set { raw.max_catch_up = newValue.raw }
  }

  /// Scales every default length, tolerance and limit. 1 suits pixels, and 1/64 metres. Default 1.
  @inlinable public var lengthScale: Float {
    get { raw.length_scale }
    set { raw.length_scale = newValue }
  }

  /// The side of a terrain chunk. The default, 0, stands for 1024 times the length scale.
  @inlinable public var chunkSize: Float {
    get { raw.chunk_size }
    set { raw.chunk_size = newValue }
  }

  /// Passes of crowd separation a tick, 1 to 16. More make a firmer crowd. Default 2.
  @inlinable public var crowdPasses: Int {
    get { Int(raw.crowd_passes) }
    set { raw.crowd_passes = newValue.raw }
  }

  /// A batch that would pass this many actors is refused. Default 100,000.
  @inlinable public var maxActors: Int {
    get { Int(raw.max_actors) }
    set { raw.max_actors = newValue.raw }
  }

  /// Shots past this many projectiles are not fired. Default 100,000.
  @inlinable public var maxProjectiles: Int {
    get { Int(raw.max_projectiles) }
    set { raw.max_projectiles = newValue.raw }
  }

  /// Pickups past this many merge into others of their archetype. Default 2000.
  @inlinable public var maxPickups: Int {
    get { Int(raw.max_pickups) }
    set { raw.max_pickups = newValue.raw }
  }

  /// With this many events unread, the world refuses to change until they are polled. Default 1,000,000.
  @inlinable public var maxEvents: Int {
    get { Int(raw.max_events) }
    set { raw.max_events = newValue.raw }
  }

  /// The side of the cells that paths are found on. The default, 0, stands for the shorter side of a tile.
  @inlinable public var pathCell: Float {
    get { raw.path_cell }
    set { raw.path_cell = newValue }
  }

  /// How far from a target paths go on each axis, in cells. The default, 0, stands for 512.
  @inlinable public var pathReach: Int {
    get { Int(raw.path_reach) }
    set { raw.path_reach = newValue.raw }
  }

  /// Seconds that a field takes to build. Actors reroute within twice this. The default, 0, stands for
  /// 0.25.
  @inlinable public var pathInterval: Float {
    get { raw.path_interval }
    set { raw.path_interval = newValue }
  }
}

/// Who can hurt whom. It may change at any time.
public struct DamageRules: Sendable, CRecord {
  typealias Raw = StkRules

  @usableFromInline var raw: StkRules

  @inlinable init(raw: StkRules) { self.raw = raw }

  /// Default: none.
  @inlinable public var flags: RuleFlags {
    get { RuleFlags(rawValue: raw.flags) }
    set { raw.flags = newValue.rawValue }
  }

  /// The set of teams that hazard zones hurt, besides all players. Default: none.
  @inlinable public var hazardTeams: TeamSet {
    get { TeamSet(rawValue: raw.hazard_teams) }
    set { raw.hazard_teams = newValue.rawValue }
  }

  /// What expressions read as `difficulty`. Default 0.
  @inlinable public var difficulty: Float {
    get { raw.difficulty }
    set { raw.difficulty = newValue }
  }
}

/// An archetype of actors. Default lengths are times the length scale.
public struct ActorDef: Sendable, CRecord {
  typealias Raw = StkActorDef

  @usableFromInline var raw: StkActorDef

  @inlinable init(raw: StkActorDef) { self.raw = raw }

  /// Default: the crowd.
  @inlinable public var motion: MotionKind {
    get { MotionKind(rawValue: raw.motion) }
    set { raw.motion = newValue.rawValue }
  }

  /// Default: none.
  @inlinable public var flags: ActorFlags {
    get { ActorFlags(rawValue: raw.flags) }
    set { raw.flags = newValue.rawValue }
  }

  /// Default 1. By custom, players are on team 0.
  @inlinable public var team: Int {
    get { Int(raw.team) }
    set { raw.team = newValue.raw }
  }

  /// Health at the start, and the most that it can have. Default 10.
  @inlinable public var hp: Double {
    get { raw.hp }
    set { raw.hp = newValue }
  }

  /// Default: stand still.
  @inlinable public var steering: Steering {
    get { Steering(raw: raw.steering) }
    set { raw.steering = newValue.raw }
  }

  /// Default 10.
  @inlinable public var radius: Float {
    get { raw.radius }
    set { raw.radius = newValue }
  }

  /// Its top speed when it steers, per second. Default 120.
  @inlinable public var speed: Float {
    get { raw.speed }
    set { raw.speed = newValue }
  }

  /// How fast its velocity nears the one it wants, per second. 0 coasts. A horde needs about 3, the
  /// default.
  @inlinable public var agility: Float {
    get { raw.agility }
    set { raw.agility = newValue }
  }

  /// Divides knockback and pushes, and decides who gives way among actors of one motion. Default 1.
  @inlinable public var mass: Float {
    get { raw.mass }
    set { raw.mass = newValue }
  }

  /// A body's restitution, 0 to 1. Default 0.
  @inlinable public var bounce: Float {
    get { raw.bounce }
    set { raw.bounce = newValue }
  }

  /// Taken off each hit, before `damageTaken`. Default 0.
  @inlinable public var armor: Float {
    get { raw.armor }
    set { raw.armor = newValue }
  }

  /// Multiplies the damage that it takes. Default 1.
  @inlinable public var damageTaken: Float {
    get { raw.damage_taken }
    set { raw.damage_taken = newValue }
  }

  /// Seconds of invulnerability after a hit. Default 0.
  @inlinable public var invulnerability: Float {
    get { raw.invulnerability }
    set { raw.invulnerability = newValue }
  }

  /// Damage to an actor that it touches and can hurt. Default 0.
  @inlinable public var contactDamage: Float {
    get { raw.contact_damage }
    set { raw.contact_damage = newValue }
  }

  /// Seconds between its contact hits. Default 0.5.
  @inlinable public var contactCooldown: Float {
    get { raw.contact_cooldown }
    set { raw.contact_cooldown = newValue }
  }

  /// The effect of its contact hits, or nil.
  @inlinable public var contactEffect: DefID? {
    get { DefID(bits: raw.contact_effect.bits).nonNull }
    set { raw.contact_effect = newValue?.raw ?? .init() }
  }

  /// A player draws in the pickups within this distance. Default 0.
  @inlinable public var magnetRadius: Float {
    get { raw.magnet_radius }
    set { raw.magnet_radius = newValue }
  }

  /// What it leaves when it dies: a pickup, a pool of pickups' names (and "nothing"), or nil.
  @inlinable public var drops: DefID? {
    get { DefID(bits: raw.drops.bits).nonNull }
    set { raw.drops = newValue?.raw ?? .init() }
  }

  /// While it is asleep, a player whose centre comes this near wakes it. Default 0, which is never.
  @inlinable public var wakeDistance: Float {
    get { raw.wake_distance }
    set { raw.wake_distance = newValue }
  }

  /// Seconds after a revival in which nothing in the simulation hurts it. Default 0.
  @inlinable public var revivalInvulnerability: Float {
    get { raw.revival_invulnerability }
    set { raw.revival_invulnerability = newValue }
  }

  /// A player grazes each hostile projectile that misses it, and comes this near its centre. Default 0:
  /// none.
  @inlinable public var grazeRadius: Float {
    get { raw.graze_radius }
    set { raw.graze_radius = newValue }
  }
}

/// An archetype of projectiles. Default lengths are times the length scale.
public struct ProjectileDef: Sendable, CRecord {
  typealias Raw = StkProjectileDef

  @usableFromInline var raw: StkProjectileDef

  @inlinable init(raw: StkProjectileDef) { self.raw = raw }

  /// Default: none.
  @inlinable public var flags: ProjectileFlags {
    get { ProjectileFlags(rawValue: raw.flags) }
    set { raw.flags = newValue.rawValue }
  }

  /// Default 3.
  @inlinable public var radius: Float {
    get { raw.radius }
    set { raw.radius = newValue }
  }

  /// Per second. Default 600.
  @inlinable public var speed: Float {
    get { raw.speed }
    set { raw.speed = newValue }
  }

  /// Added to its speed each second. A negative one slows it to a stop. Default 0.
  @inlinable public var acceleration: Float {
    get { raw.acceleration }
    set { raw.acceleration = newValue }
  }

  /// Damage to each actor, pillar or prop that it hits. Default 1.
  @inlinable public var damage: Float {
    get { raw.damage }
    set { raw.damage = newValue }
  }

  /// Seconds until it ends, or 0 for no limit. Default 5.
  @inlinable public var lifetime: Float {
    get { raw.lifetime }
    set { raw.lifetime = newValue }
  }

  /// The distance after which it ends, or 0 for no limit. Default 0.
  @inlinable public var range: Float {
    get { raw.range }
    set { raw.range = newValue }
  }

  /// How many actors it passes through. It ends on the next. Default 0.
  @inlinable public var pierce: Int {
    get { Int(raw.pierce) }
    set { raw.pierce = newValue.raw }
  }

  /// Seconds before it can hit the same actor again, or 0 for never. Default 0.
  @inlinable public var rehit: Float {
    get { raw.rehit }
    set { raw.rehit = newValue }
  }

  /// How many times it bounces off walls and terrain. Default 0.
  @inlinable public var bounces: Int {
    get { Int(raw.bounces) }
    set { raw.bounces = newValue.raw }
  }

  /// How many times a hit turns it to the next target, before any pierce is spent. Default 0.
  @inlinable public var ricochets: Int {
    get { Int(raw.ricochets) }
    set { raw.ricochets = newValue.raw }
  }

  /// Radians a second that it turns towards its target, or 0 to fly straight. Default 0.
  @inlinable public var turnRate: Float {
    get { raw.turn_rate }
    set { raw.turn_rate = newValue }
  }

  /// How far it looks for a target to home on or ricochet to. Default 400.
  @inlinable public var seekRange: Float {
    get { raw.seek_range }
    set { raw.seek_range = newValue }
  }

  /// If not 0, it circles its source at this distance, over terrain and walls, while the source lives.
  @inlinable public var orbitRadius: Float {
    get { raw.orbit_radius }
    set { raw.orbit_radius = newValue }
  }

  /// An area that it sets off at each hit, or nil.
  @inlinable public var impactArea: DefID? {
    get { DefID(bits: raw.impact_area.bits).nonNull }
    set { raw.impact_area = newValue?.raw ?? .init() }
  }

  /// The effect of its hits, or nil.
  @inlinable public var effect: DefID? {
    get { DefID(bits: raw.effect.bits).nonNull }
    set { raw.effect = newValue?.raw ?? .init() }
  }
}

/// An archetype of areas. Default lengths are times the length scale.
public struct AreaDef: Sendable, CRecord {
  typealias Raw = StkAreaDef

  @usableFromInline var raw: StkAreaDef

  @inlinable init(raw: StkAreaDef) { self.raw = raw }

  /// Default: a circle.
  @inlinable public var shape: AreaKind {
    get { AreaKind(rawValue: raw.shape) }
    set { raw.shape = newValue.rawValue }
  }

  /// Default: none.
  @inlinable public var flags: AreaFlags {
    get { AreaFlags(rawValue: raw.flags) }
    set { raw.flags = newValue.rawValue }
  }

  /// How far it reaches. Default 100.
  @inlinable public var radius: Float {
    get { raw.radius }
    set { raw.radius = newValue }
  }

  /// The width of a ring or a beam. Default 20.
  @inlinable public var width: Float {
    get { raw.width }
    set { raw.width = newValue }
  }

  /// The whole angle of a cone. Default a quarter turn.
  @inlinable public var angle: Float {
    get { raw.angle }
    set { raw.angle = newValue }
  }

  /// Damage to each actor, pillar and prop in it, at each pulse. Default 1.
  @inlinable public var damage: Float {
    get { raw.damage }
    set { raw.damage = newValue }
  }

  /// Seconds of warning before its first pulse. Default 0.
  @inlinable public var delay: Float {
    get { raw.delay }
    set { raw.delay = newValue }
  }

  /// Seconds that it lasts from its first pulse, or 0 for that pulse alone. Default 0.
  @inlinable public var lifetime: Float {
    get { raw.lifetime }
    set { raw.lifetime = newValue }
  }

  /// Seconds between pulses. Default 0.5.
  @inlinable public var interval: Float {
    get { raw.interval }
    set { raw.interval = newValue }
  }

  /// Radians a second that it turns, from its first pulse. Default 0.
  @inlinable public var spin: Float {
    get { raw.spin }
    set { raw.spin = newValue }
  }

  /// The effect of its hits, or nil.
  @inlinable public var effect: DefID? {
    get { DefID(bits: raw.effect.bits).nonNull }
    set { raw.effect = newValue?.raw ?? .init() }
  }

  /// The most actors that a pulse or a whole swing hits, nearest first. Default 0, which is no limit.
  @inlinable public var maxHits: Int {
    get { Int(raw.max_hits) }
    set { raw.max_hits = newValue.raw }
  }
}

/// An archetype of pickups. Default lengths are times the length scale.
public struct PickupDef: Sendable, CRecord {
  typealias Raw = StkPickupDef

  @usableFromInline var raw: StkPickupDef

  @inlinable init(raw: StkPickupDef) { self.raw = raw }

  /// Default 6.
  @inlinable public var radius: Float {
    get { raw.radius }
    set { raw.radius = newValue }
  }

  /// What it is worth. Default 1.
  @inlinable public var value: Double {
    get { raw.value }
    set { raw.value = newValue }
  }

  /// How fast it flies to a player whose magnet has caught it. Default 600.
  @inlinable public var speed: Float {
    get { raw.speed }
    set { raw.speed = newValue }
  }

  /// Seconds until it vanishes, or 0 for never. Default 0.
  @inlinable public var lifetime: Float {
    get { raw.lifetime }
    set { raw.lifetime = newValue }
  }

  /// Default: none.
  @inlinable public var flags: PickupFlags {
    get { PickupFlags(rawValue: raw.flags) }
    set { raw.flags = newValue.rawValue }
  }

  /// A modifier that its collector gains a rank of, a pool of their names, or nil.
  @inlinable public var modifier: DefID? {
    get { DefID(bits: raw.modifier.bits).nonNull }
    set { raw.modifier = newValue?.raw ?? .init() }
  }
}

/// What a hit does besides damage. A part whose duration is 0 does nothing.
public struct EffectDef: Sendable, CRecord {
  typealias Raw = StkEffectDef

  @usableFromInline var raw: StkEffectDef

  @inlinable init(raw: StkEffectDef) { self.raw = raw }

  /// Speed times mass, added along the hit. A negative one pulls. Knockbacks add up. Default 0.
  @inlinable public var knockback: Float {
    get { raw.knockback }
    set { raw.knockback = newValue }
  }

  /// Seconds that the victim coasts, before it drops back to its own speed. Default 0.15.
  @inlinable public var knockbackSeconds: Float {
    get { raw.knockback_seconds }
    set { raw.knockback_seconds = newValue }
  }

  /// The share of speed taken away, 0 to 1. Of those on an actor, the strongest counts.
  @inlinable public var slow: Float {
    get { raw.slow }
    set { raw.slow = newValue }
  }

  /// Default 1.
  @inlinable public var slowSeconds: Float {
    get { raw.slow_seconds }
    set { raw.slow_seconds = newValue }
  }

  /// Seconds in which the victim can't move, fire or deal contact damage. The latest end wins. Default 0.
  @inlinable public var stunSeconds: Float {
    get { raw.stun_seconds }
    set { raw.stun_seconds = newValue }
  }

  /// Damage a second. The same effect starts its time again, and up to four different ones add up.
  @inlinable public var burn: Float {
    get { raw.burn }
    set { raw.burn = newValue }
  }

  /// Default 3.
  @inlinable public var burnSeconds: Float {
    get { raw.burn_seconds }
    set { raw.burn_seconds = newValue }
  }

  /// Seconds between the hits of a burn. Default 0.5.
  @inlinable public var burnInterval: Float {
    get { raw.burn_interval }
    set { raw.burn_interval = newValue }
  }

  /// A modifier that the victim gains a rank of, a pool of their names, or nil. A healing area gives it
  /// too.
  @inlinable public var modifier: DefID? {
    get { DefID(bits: raw.modifier.bits).nonNull }
    set { raw.modifier = newValue?.raw ?? .init() }
  }
}

/// What an actor fires by itself, how often and at what.
public struct EmitterDef: Sendable, CRecord {
  typealias Raw = StkEmitterDef

  @usableFromInline var raw: StkEmitterDef

  @inlinable init(raw: StkEmitterDef) { self.raw = raw }

  /// A projectile, an area, or an archetype of actors to summon. It must be set.
  @inlinable public var weapon: DefID {
    get { DefID(bits: raw.weapon.bits) }
    set { raw.weapon = newValue.raw }
  }

  /// Default: at the nearest.
  @inlinable public var aim: AimKind {
    get { AimKind(rawValue: raw.aim) }
    set { raw.aim = newValue.rawValue }
  }

  /// The set of its owner's phases in which it runs. Default 0: all.
  @inlinable public var phases: PhaseSet {
    get { PhaseSet(rawValue: raw.phases) }
    set { raw.phases = newValue.rawValue }
  }

  /// Seconds before it first fires. Default 0.
  @inlinable public var delay: Float {
    get { raw.delay }
    set { raw.delay = newValue }
  }

  /// Seconds from the last volley of one burst to the first of the next. Default 1.
  @inlinable public var interval: Float {
    get { raw.interval }
    set { raw.interval = newValue }
  }

  /// Volleys in a burst. Default 1.
  @inlinable public var burst: Int {
    get { Int(raw.burst) }
    set { raw.burst = newValue.raw }
  }

  /// Seconds between the volleys of a burst. Default 0.1.
  @inlinable public var burstGap: Float {
    get { raw.burst_gap }
    set { raw.burst_gap = newValue }
  }

  /// Shots in a volley. Default 1.
  @inlinable public var count: Int {
    get { Int(raw.count) }
    set { raw.count = newValue.raw }
  }

  /// The angle that a volley fans across. A full turn makes an even ring. Default 0.
  @inlinable public var spread: Float {
    get { raw.spread }
    set { raw.spread = newValue }
  }

  /// Added to the aim. Default 0.
  @inlinable public var angle: Float {
    get { raw.angle }
    set { raw.angle = newValue }
  }

  /// Added to that angle after each volley, for spirals. Default 0.
  @inlinable public var spin: Float {
    get { raw.spin }
    set { raw.spin = newValue }
  }

  /// Each volley turns by a random angle of up to this, either way. Default 0.
  @inlinable public var jitter: Float {
    get { raw.jitter }
    set { raw.jitter = newValue }
  }

  /// If not 0, it holds fire until the edge of a target is this near. Default 0.
  @inlinable public var range: Float {
    get { raw.range }
    set { raw.range = newValue }
  }

  /// How far along its direction each shot starts, or less if what stops it is in the way. Default 0.
  @inlinable public var offset: Float {
    get { raw.offset }
    set { raw.offset = newValue }
  }

  /// Default: none.
  @inlinable public var aimFlags: AimFlags {
    get { AimFlags(rawValue: raw.aim_flags) }
    set { raw.aim_flags = newValue.rawValue }
  }

  /// Default: none.
  @inlinable public var flags: EmitterFlags {
    get { EmitterFlags(rawValue: raw.flags) }
    set { raw.flags = newValue.rawValue }
  }

  /// Up to this many more seconds, at random, before it first fires. Default 0.
  @inlinable public var randomDelay: Float {
    get { raw.random_delay }
    set { raw.random_delay = newValue }
  }

  /// The volleys that it fires before it must reload. Default 0, which is no limit.
  @inlinable public var magazine: Int {
    get { Int(raw.magazine) }
    set { raw.magazine = newValue.raw }
  }

  /// Seconds that a reload takes. Default 0: it stays empty until the host reloads it, or its state begins
  /// again.
  @inlinable public var reload: Float {
    get { raw.reload }
    set { raw.reload = newValue }
  }
}

/// Timed spawns. Default lengths are times the length scale.
public struct WaveDef: Sendable, CRecord {
  typealias Raw = StkWaveDef

  @usableFromInline var raw: StkWaveDef

  @inlinable init(raw: StkWaveDef) { self.raw = raw }

  /// Default: none.
  @inlinable public var flags: WaveFlags {
    get { WaveFlags(rawValue: raw.flags) }
    set { raw.flags = newValue.rawValue }
  }

  /// An archetype of actors, or a pool of their names (and "nothing"). It must be set.
  @inlinable public var spawn: DefID {
    get { DefID(bits: raw.spawn.bits) }
    set { raw.spawn = newValue.raw }
  }

  /// Default: on a ring.
  @inlinable public var place: PlaceKind {
    get { PlaceKind(rawValue: raw.place) }
    set { raw.place = newValue.rawValue }
  }

  /// Seconds before its first spawn. Default 0.
  @inlinable public var delay: Float {
    get { raw.delay }
    set { raw.delay = newValue }
  }

  /// Seconds that it spawns for after that, or 0 for no limit. Default 0.
  @inlinable public var seconds: Float {
    get { raw.seconds }
    set { raw.seconds = newValue }
  }

  /// Seconds between spawns. Default 1.
  @inlinable public var interval: Float {
    get { raw.interval }
    set { raw.interval = newValue }
  }

  /// Actors in each spawn. Default 1.
  @inlinable public var count: Int {
    get { Int(raw.count) }
    set { raw.count = newValue.raw }
  }

  /// It stops after this many actors, or 0 for no limit. Default 0.
  @inlinable public var total: Int {
    get { Int(raw.total) }
    set { raw.total = newValue.raw }
  }

  /// It holds back while this many of its actors are alive, or 0 for no limit. Default 0.
  @inlinable public var maxAlive: Int {
    get { Int(raw.max_alive) }
    set { raw.max_alive = newValue.raw }
  }

  /// The ring's radius. Default 800.
  @inlinable public var distance: Float {
    get { raw.distance }
    set { raw.distance = newValue }
  }

  /// The depth of the band that spawns are spread over. Default 100.
  @inlinable public var depth: Float {
    get { raw.depth }
    set { raw.depth = newValue }
  }

  /// Its actors further than this from every player are placed afresh, or 0 for never. Default 0.
  @inlinable public var recallDistance: Float {
    get { raw.recall_distance }
    set { raw.recall_distance = newValue }
  }

  /// Its progress at its first spawn. Default 0.
  @inlinable public var progress: Float {
    get { raw.progress }
    set { raw.progress = newValue }
  }

  /// Progress gained each second. Default 0.
  @inlinable public var progressRate: Float {
    get { raw.progress_rate }
    set { raw.progress_rate = newValue }
  }

  /// It spawns at the markers or in the zone of this place, if there are any, whatever `place` says. Or
  /// nil.
  @inlinable public var at: DefID? {
    get { DefID(bits: raw.at.bits).nonNull }
    set { raw.at = newValue?.raw ?? .init() }
  }

  /// A modifier that each of its actors starts with, a pool of their names (and "nothing") to draw from, or
  /// nil.
  @inlinable public var modifier: DefID? {
    get { DefID(bits: raw.modifier.bits).nonNull }
    set { raw.modifier = newValue?.raw ?? .init() }
  }
}

/// A whole fight.
public struct EncounterDef: Sendable, CRecord {
  typealias Raw = StkEncounterDef

  @usableFromInline var raw: StkEncounterDef

  @inlinable init(raw: StkEncounterDef) { self.raw = raw }

  /// Default: none.
  @inlinable public var flags: EncounterFlags {
    get { EncounterFlags(rawValue: raw.flags) }
    set { raw.flags = newValue.rawValue }
  }

  /// Default: none.
  @inlinable public var room: RoomKind {
    get { RoomKind(rawValue: raw.room) }
    set { raw.room = newValue.rawValue }
  }

  /// The flags of its room. Default: none.
  @inlinable public var roomFlags: RoomFlags {
    get { RoomFlags(rawValue: raw.room_flags) }
    set { raw.room_flags = newValue.rawValue }
  }

  /// The centre of its room, and of its actors when it has no room. Default (0, 0).
  @inlinable public var center: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.center) }
    set { raw.center = newValue.raw }
  }

  /// The shape of a closing room. Default: a circle.
  @inlinable public var shape: ShapeKind {
    get { ShapeKind(rawValue: raw.shape) }
    set { raw.shape = newValue.rawValue }
  }

  /// Half the side of a sealed arena. The default is an arena's.
  @inlinable public var halfSize: Float {
    get { raw.half_size }
    set { raw.half_size = newValue }
  }

  /// The thickness of a sealed arena's walls. The default is an arena's.
  @inlinable public var wallThickness: Float {
    get { raw.wall_thickness }
    set { raw.wall_thickness = newValue }
  }

  /// Seconds that a closing room takes. The default is a closing room's.
  @inlinable public var closingSeconds: Float {
    get { raw.closing_seconds }
    set { raw.closing_seconds = newValue }
  }

  /// A closing room's half-size at the start. The default is a closing room's.
  @inlinable public var start: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.start) }
    set { raw.start = newValue.raw }
  }

  /// A closing room's half-size at the end. The default is a closing room's.
  @inlinable public var target: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.target) }
    set { raw.target = newValue.raw }
  }

  /// The pattern for its room, or nil.
  @inlinable public var pattern: DefID? {
    get { DefID(bits: raw.pattern.bits).nonNull }
    set { raw.pattern = newValue?.raw ?? .init() }
  }

  /// What wins it. Default: the bosses are dead.
  @inlinable public var win: GoalFlags {
    get { GoalFlags(rawValue: raw.win) }
    set { raw.win = newValue.rawValue }
  }

  /// What loses it. If both come in one tick, it is lost. Default: the players are dead.
  @inlinable public var lose: GoalFlags {
    get { GoalFlags(rawValue: raw.lose) }
    set { raw.lose = newValue.rawValue }
  }

  /// When time is up. Default 0.
  @inlinable public var seconds: Float {
    get { raw.seconds }
    set { raw.seconds = newValue }
  }

  /// The encounter that starts when this one is won, or nil.
  @inlinable public var next: DefID? {
    get { DefID(bits: raw.next.bits).nonNull }
    set { raw.next = newValue?.raw ?? .init() }
  }

  /// The level that it loads as it starts, or nil.
  @inlinable public var level: DefID? {
    get { DefID(bits: raw.level.bits).nonNull }
    set { raw.level = newValue?.raw ?? .init() }
  }

  /// The place whose zone it belongs to, or nil. It then waits for a player to come in, shuts the zone's
  /// doors, counts only its own actors, and runs beside other encounters.
  @inlinable public var zone: DefID? {
    get { DefID(bits: raw.zone.bits).nonNull }
    set { raw.zone = newValue?.raw ?? .init() }
  }
}

/// One part of a pattern. In a point, x is a share of the room's long half-extent and y of its short one.
public struct PatternPart: Sendable, CRecord {
  typealias Raw = StkPatternPart

  @usableFromInline var raw: StkPatternPart

  @inlinable init(raw: StkPatternPart) { self.raw = raw }

  /// A pillar's health. Default 300.
  @inlinable public var hp: Double {
    get { raw.hp }
    set { raw.hp = newValue }
  }

  /// A pillar or a hazard zone.
  @inlinable public var kind: TerrainKind {
    get { TerrainKind(rawValue: raw.kind) }
    set { raw.kind = newValue.rawValue }
  }

  /// Default: one point.
  @inlinable public var layout: LayoutKind {
    get { LayoutKind(rawValue: raw.layout) }
    set { raw.layout = newValue.rawValue }
  }

  /// The radius of each. Default 30 for a pillar and 70 for a hazard zone, times the length scale.
  @inlinable public var radius: Float {
    get { raw.radius }
    set { raw.radius = newValue }
  }

  /// A hazard zone's damage a second. Default 18.
  @inlinable public var dps: Float {
    get { raw.dps }
    set { raw.dps = newValue }
  }

  /// See the layouts. Default (0, 0).
  @inlinable public var from: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.from) }
    set { raw.from = newValue.raw }
  }

  /// See the layouts. Default (0, 0).
  @inlinable public var to: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.to) }
    set { raw.to = newValue.raw }
  }

  /// See the layouts. Default 1.
  @inlinable public var count: Int {
    get { Int(raw.count) }
    set { raw.count = newValue.raw }
  }

  /// See the layouts. Default 1.
  @inlinable public var rows: Int {
    get { Int(raw.rows) }
    set { raw.rows = newValue.raw }
  }

  /// See the layouts. Default 0.5.
  @inlinable public var distance: Float {
    get { raw.distance }
    set { raw.distance = newValue }
  }

  /// See the layouts. Default 0.
  @inlinable public var angle: Float {
    get { raw.angle }
    set { raw.angle = newValue }
  }

  /// See the layouts. It is a length, from edge to edge. Default 0.
  @inlinable public var gap: Float {
    get { raw.gap }
    set { raw.gap = newValue }
  }

  /// A scatter's seed. The same seed gives the same layout in the same room. Default 0.
  @inlinable public var seed: UInt32 {
    get { raw.seed }
    set { raw.seed = newValue }
  }
}

/// A sealed arena: a walled square that appears at full size. Default lengths are times the length scale.
public struct ArenaDef: Sendable, CRecord {
  typealias Raw = StkArenaDef

  @usableFromInline var raw: StkArenaDef

  @inlinable init(raw: StkArenaDef) { self.raw = raw }

  /// Default: none.
  @inlinable public var flags: RoomFlags {
    get { RoomFlags(rawValue: raw.flags) }
    set { raw.flags = newValue.rawValue }
  }

  /// Default (0, 0).
  @inlinable public var center: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.center) }
    set { raw.center = newValue.raw }
  }

  /// Half the side of the square. Default 1400.
  @inlinable public var halfSize: Float {
    get { raw.half_size }
    set { raw.half_size = newValue }
  }

  /// Default 2000.
  @inlinable public var wallThickness: Float {
    get { raw.wall_thickness }
    set { raw.wall_thickness = newValue }
  }
}

/// A room that shrinks at an even rate, then locks. Default lengths are times the length scale.
public struct ClosingRoomDef: Sendable, CRecord {
  typealias Raw = StkClosingRoomDef

  @usableFromInline var raw: StkClosingRoomDef

  @inlinable init(raw: StkClosingRoomDef) { self.raw = raw }

  /// Default: none.
  @inlinable public var flags: RoomFlags {
    get { RoomFlags(rawValue: raw.flags) }
    set { raw.flags = newValue.rawValue }
  }

  /// Default (0, 0).
  @inlinable public var center: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.center) }
    set { raw.center = newValue.raw }
  }

  /// A circle, the default, or a box.
  @inlinable public var shape: ShapeKind {
    get { ShapeKind(rawValue: raw.shape) }
    set { raw.shape = newValue.rawValue }
  }

  /// Seconds to close. With 0 it is locked from the start. Default 30.
  @inlinable public var seconds: Float {
    get { raw.seconds }
    set { raw.seconds = newValue }
  }

  /// Half its width and height at the start. A circle's radius is `x`. Default 2000 each.
  @inlinable public var start: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.start) }
    set { raw.start = newValue.raw }
  }

  /// The same when it has closed, and no larger. Default 800 each.
  @inlinable public var target: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.target) }
    set { raw.target = newValue.raw }
  }
}

/// A kind of tile. With its defaults it is plain floor.
public struct TileDef: Sendable, CRecord {
  typealias Raw = StkTileDef

  @usableFromInline var raw: StkTileDef

  @inlinable init(raw: StkTileDef) { self.raw = raw }

  /// Default: nothing.
  @inlinable public var blocks: BlockFlags {
    get { BlockFlags(rawValue: raw.blocks) }
    set { raw.blocks = newValue.rawValue }
  }

  /// The health of each tile, or 0 if it can't be broken. Default 0.
  @inlinable public var hp: Double {
    get { raw.hp }
    set { raw.hp = newValue }
  }

  /// The kind that a broken one becomes, or nil to leave its cell empty.
  @inlinable public var breaksInto: DefID? {
    get { DefID(bits: raw.breaks_into.bits).nonNull }
    set { raw.breaks_into = newValue?.raw ?? .init() }
  }

  /// Damage a second to a walker whose centre is on it, if hazard zones hurt that one. Default 0.
  @inlinable public var dps: Float {
    get { raw.dps }
    set { raw.dps = newValue }
  }

  /// Multiplies the speed of a walker whose centre is on it. Default 1.
  @inlinable public var speed: Float {
    get { raw.speed }
    set { raw.speed = newValue }
  }
}

/// A name for markers, zones and doors, by which waves, groups and encounters find them in any level.
public struct PlaceDef: Sendable, CRecord {
  typealias Raw = StkPlaceDef

  @usableFromInline var raw: StkPlaceDef

  @inlinable init(raw: StkPlaceDef) { self.raw = raw }

  /// Default: none.
  @inlinable public var flags: PlaceFlags {
    get { PlaceFlags(rawValue: raw.flags) }
    set { raw.flags = newValue.rawValue }
  }

  /// The set of teams whose coming and going its zone reports, besides all players'. Default: none.
  @inlinable public var teams: TeamSet {
    get { TeamSet(rawValue: raw.teams) }
    set { raw.teams = newValue.rawValue }
  }
}

/// A level's grid. Default lengths are times the length scale.
public struct LevelDef: Sendable, CRecord {
  typealias Raw = StkLevelDef

  @usableFromInline var raw: StkLevelDef

  @inlinable init(raw: StkLevelDef) { self.raw = raw }

  /// Default: none.
  @inlinable public var flags: LevelFlags {
    get { LevelFlags(rawValue: raw.flags) }
    set { raw.flags = newValue.rawValue }
  }

  /// The width and the height of a tile. Default (32, 32).
  @inlinable public var tileSize: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.tile_size) }
    set { raw.tile_size = newValue.raw }
  }

  /// Where the tile (0, 0) has its least x and y. Default (0, 0).
  @inlinable public var origin: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.origin) }
    set { raw.origin = newValue.raw }
  }

  /// How many columns there are to draw. It bounds nothing. Default 0.
  @inlinable public var width: Int {
    get { Int(raw.width) }
    set { raw.width = newValue.raw }
  }

  /// The same for rows. Default 0.
  @inlinable public var height: Int {
    get { Int(raw.height) }
    set { raw.height = newValue.raw }
  }
}

extension Simulation {
  /// Makes an empty world. What is left nil takes its default: see ``SimulationSettings``.
  public convenience init(
    flags: SimulationFlags? = nil,
    seed: UInt32? = nil,
    tickRate: Int? = nil,
    maxCatchUp: Int? = nil,
    lengthScale: Float? = nil,
    chunkSize: Float? = nil,
    crowdPasses: Int? = nil,
    maxActors: Int? = nil,
    maxProjectiles: Int? = nil,
    maxPickups: Int? = nil,
    maxEvents: Int? = nil,
    pathCell: Float? = nil,
    pathReach: Int? = nil,
    pathInterval: Float? = nil
  ) throws {
    try StockadeLibrary.checkVersion()
    var def = SimulationSettings(raw: .init())
    try check { stk_world_def_init(&def.raw, SimulationSettings.size, $0) }
    if let flags { def.flags = flags }
    if let seed { def.seed = seed }
    if let tickRate { def.tickRate = tickRate }
    if let maxCatchUp { def.maxCatchUp = maxCatchUp }
    if let lengthScale { def.lengthScale = lengthScale }
    if let chunkSize { def.chunkSize = chunkSize }
    if let crowdPasses { def.crowdPasses = crowdPasses }
    if let maxActors { def.maxActors = maxActors }
    if let maxProjectiles { def.maxProjectiles = maxProjectiles }
    if let maxPickups { def.maxPickups = maxPickups }
    if let maxEvents { def.maxEvents = maxEvents }
    if let pathCell { def.pathCell = pathCell }
    if let pathReach { def.pathReach = pathReach }
    if let pathInterval { def.pathInterval = pathInterval }
    try self.init(settings: def)
  }

  /// Makes one part of a pattern, of pillars or of hazard zones. What is left nil takes its default: see
  /// ``PatternPart``.
  public func patternPart(
    kind: TerrainKind,
    hp: Double? = nil,
    layout: LayoutKind? = nil,
    radius: Float? = nil,
    dps: Float? = nil,
    from: SIMD2<Float>? = nil,
    to: SIMD2<Float>? = nil,
    count: Int? = nil,
    rows: Int? = nil,
    distance: Float? = nil,
    angle: Float? = nil,
    gap: Float? = nil,
    seed: UInt32? = nil
  ) throws -> PatternPart {
    var def = PatternPart(raw: .init())
    try check { stk_pattern_part_init(handle, kind.rawValue, &def.raw, PatternPart.size, $0) }
    def.kind = kind
    if let hp { def.hp = hp }
    if let layout { def.layout = layout }
    if let radius { def.radius = radius }
    if let dps { def.dps = dps }
    if let from { def.from = from }
    if let to { def.to = to }
    if let count { def.count = count }
    if let rows { def.rows = rows }
    if let distance { def.distance = distance }
    if let angle { def.angle = angle }
    if let gap { def.gap = gap }
    if let seed { def.seed = seed }
    return def
  }

  /// Seals an arena in place of the room that there is. It removes the pieces and floaters within 1.1 half-
  /// sizes, the enemies and their shots, with an event for each piece, floater and enemy, and moves the
  /// players to the centre. Without a `center`, it is centred on the first player. What is left nil takes
  /// its default: see ``ArenaDef``.
  @discardableResult public func sealArena(
    flags: RoomFlags? = nil,
    center: SIMD2<Float>? = nil,
    halfSize: Float? = nil,
    wallThickness: Float? = nil
  ) throws -> RoomInfo {
    var def = ArenaDef(raw: .init())
    try check { stk_arena_def_init(handle, &def.raw, ArenaDef.size, $0) }
    if let flags { def.flags = flags }
    if let center { def.center = center }
    if let halfSize { def.halfSize = halfSize }
    if let wallThickness { def.wallThickness = wallThickness }
    if center != nil { def.flags.insert(.atCenter) }
    return try record { stk_arena_seal(handle, &def.raw, $0, $1, $2) }
  }

  /// Starts a closing room in place of the room that there is. Without a `center`, it is centred on the
  /// first player. What is left nil takes its default: see ``ClosingRoomDef``.
  @discardableResult public func closeRoom(
    flags: RoomFlags? = nil,
    center: SIMD2<Float>? = nil,
    shape: ShapeKind? = nil,
    seconds: Float? = nil,
    start: SIMD2<Float>? = nil,
    target: SIMD2<Float>? = nil
  ) throws -> RoomInfo {
    var def = ClosingRoomDef(raw: .init())
    try check { stk_closing_room_def_init(handle, &def.raw, ClosingRoomDef.size, $0) }
    if let flags { def.flags = flags }
    if let center { def.center = center }
    if let shape { def.shape = shape }
    if let seconds { def.seconds = seconds }
    if let start { def.start = start }
    if let target { def.target = target }
    if center != nil { def.flags.insert(.atCenter) }
    return try record { stk_room_close(handle, &def.raw, $0, $1, $2) }
  }

  /// Defines an archetype of actors, or replaces the one of that name, which keeps its id, emitters and
  /// phases. What is left nil takes its default: see ``ActorDef``.
  @discardableResult public func defineActor(
    _ name: String,
    motion: MotionKind? = nil,
    flags: ActorFlags? = nil,
    team: Int? = nil,
    hp: Double? = nil,
    steering: Steering? = nil,
    radius: Float? = nil,
    speed: Float? = nil,
    agility: Float? = nil,
    mass: Float? = nil,
    bounce: Float? = nil,
    armor: Float? = nil,
    damageTaken: Float? = nil,
    invulnerability: Float? = nil,
    contactDamage: Float? = nil,
    contactCooldown: Float? = nil,
    contactEffect: DefID? = nil,
    magnetRadius: Float? = nil,
    drops: DefID? = nil,
    wakeDistance: Float? = nil,
    revivalInvulnerability: Float? = nil,
    grazeRadius: Float? = nil
  ) throws -> DefID {
    var def = ActorDef(raw: .init())
    try check { stk_actor_def_init(handle, &def.raw, ActorDef.size, $0) }
    if let motion { def.motion = motion }
    if let flags { def.flags = flags }
    if let team { def.team = team }
    if let hp { def.hp = hp }
    if let steering { def.steering = steering }
    if let radius { def.radius = radius }
    if let speed { def.speed = speed }
    if let agility { def.agility = agility }
    if let mass { def.mass = mass }
    if let bounce { def.bounce = bounce }
    if let armor { def.armor = armor }
    if let damageTaken { def.damageTaken = damageTaken }
    if let invulnerability { def.invulnerability = invulnerability }
    if let contactDamage { def.contactDamage = contactDamage }
    if let contactCooldown { def.contactCooldown = contactCooldown }
    if let contactEffect { def.contactEffect = contactEffect }
    if let magnetRadius { def.magnetRadius = magnetRadius }
    if let drops { def.drops = drops }
    if let wakeDistance { def.wakeDistance = wakeDistance }
    if let revivalInvulnerability { def.revivalInvulnerability = revivalInvulnerability }
    if let grazeRadius { def.grazeRadius = grazeRadius }
    return try define(name, def)
  }

  /// Defines an archetype of actors, or replaces the one of that name, which keeps its id, emitters and
  /// phases.
  @discardableResult public func define(_ name: String, _ def: ActorDef) throws -> DefID {
    try define(name, def.raw, with: stk_actor_define)
  }

  /// Reads a definition back, to inspect it or to change it and define it again.
  public func actorDef(_ id: DefID) throws -> ActorDef {
    try record { stk_actor_def_get(handle, id.raw, $0, $1, $2) }
  }

  /// Defines an archetype of projectiles, or replaces the one of that name, which keeps its id. What is
  /// left nil takes its default: see ``ProjectileDef``.
  @discardableResult public func defineProjectile(
    _ name: String,
    flags: ProjectileFlags? = nil,
    radius: Float? = nil,
    speed: Float? = nil,
    acceleration: Float? = nil,
    damage: Float? = nil,
    lifetime: Float? = nil,
    range: Float? = nil,
    pierce: Int? = nil,
    rehit: Float? = nil,
    bounces: Int? = nil,
    ricochets: Int? = nil,
    turnRate: Float? = nil,
    seekRange: Float? = nil,
    orbitRadius: Float? = nil,
    impactArea: DefID? = nil,
    effect: DefID? = nil
  ) throws -> DefID {
    var def = ProjectileDef(raw: .init())
    try check { stk_projectile_def_init(handle, &def.raw, ProjectileDef.size, $0) }
    if let flags { def.flags = flags }
    if let radius { def.radius = radius }
    if let speed { def.speed = speed }
    if let acceleration { def.acceleration = acceleration }
    if let damage { def.damage = damage }
    if let lifetime { def.lifetime = lifetime }
    if let range { def.range = range }
    if let pierce { def.pierce = pierce }
    if let rehit { def.rehit = rehit }
    if let bounces { def.bounces = bounces }
    if let ricochets { def.ricochets = ricochets }
    if let turnRate { def.turnRate = turnRate }
    if let seekRange { def.seekRange = seekRange }
    if let orbitRadius { def.orbitRadius = orbitRadius }
    if let impactArea { def.impactArea = impactArea }
    if let effect { def.effect = effect }
    return try define(name, def)
  }

  /// Defines an archetype of projectiles, or replaces the one of that name, which keeps its id.
  @discardableResult public func define(_ name: String, _ def: ProjectileDef) throws -> DefID {
    try define(name, def.raw, with: stk_projectile_define)
  }

  /// Reads a definition back, to inspect it or to change it and define it again.
  public func projectileDef(_ id: DefID) throws -> ProjectileDef {
    try record { stk_projectile_def_get(handle, id.raw, $0, $1, $2) }
  }

  /// Defines an archetype of areas, or replaces the one of that name, which keeps its id. What is left nil
  /// takes its default: see ``AreaDef``.
  @discardableResult public func defineArea(
    _ name: String,
    shape: AreaKind? = nil,
    flags: AreaFlags? = nil,
    radius: Float? = nil,
    width: Float? = nil,
    angle: Float? = nil,
    damage: Float? = nil,
    delay: Float? = nil,
    lifetime: Float? = nil,
    interval: Float? = nil,
    spin: Float? = nil,
    effect: DefID? = nil,
    maxHits: Int? = nil
  ) throws -> DefID {
    var def = AreaDef(raw: .init())
    try check { stk_area_def_init(handle, &def.raw, AreaDef.size, $0) }
    if let shape { def.shape = shape }
    if let flags { def.flags = flags }
    if let radius { def.radius = radius }
    if let width { def.width = width }
    if let angle { def.angle = angle }
    if let damage { def.damage = damage }
    if let delay { def.delay = delay }
    if let lifetime { def.lifetime = lifetime }
    if let interval { def.interval = interval }
    if let spin { def.spin = spin }
    if let effect { def.effect = effect }
    if let maxHits { def.maxHits = maxHits }
    return try define(name, def)
  }

  /// Defines an archetype of areas, or replaces the one of that name, which keeps its id.
  @discardableResult public func define(_ name: String, _ def: AreaDef) throws -> DefID {
    try define(name, def.raw, with: stk_area_define)
  }

  /// Reads a definition back, to inspect it or to change it and define it again.
  public func areaDef(_ id: DefID) throws -> AreaDef {
    try record { stk_area_def_get(handle, id.raw, $0, $1, $2) }
  }

  /// Defines an archetype of pickups, or replaces the one of that name, which keeps its id. What is left
  /// nil takes its default: see ``PickupDef``.
  @discardableResult public func definePickup(
    _ name: String,
    radius: Float? = nil,
    value: Double? = nil,
    speed: Float? = nil,
    lifetime: Float? = nil,
    flags: PickupFlags? = nil,
    modifier: DefID? = nil
  ) throws -> DefID {
    var def = PickupDef(raw: .init())
    try check { stk_pickup_def_init(handle, &def.raw, PickupDef.size, $0) }
    if let radius { def.radius = radius }
    if let value { def.value = value }
    if let speed { def.speed = speed }
    if let lifetime { def.lifetime = lifetime }
    if let flags { def.flags = flags }
    if let modifier { def.modifier = modifier }
    return try define(name, def)
  }

  /// Defines an archetype of pickups, or replaces the one of that name, which keeps its id.
  @discardableResult public func define(_ name: String, _ def: PickupDef) throws -> DefID {
    try define(name, def.raw, with: stk_pickup_define)
  }

  /// Reads a definition back, to inspect it or to change it and define it again.
  public func pickupDef(_ id: DefID) throws -> PickupDef {
    try record { stk_pickup_def_get(handle, id.raw, $0, $1, $2) }
  }

  /// Defines an effect, or replaces the one of that name, which keeps its id. What is left nil takes its
  /// default: see ``EffectDef``.
  @discardableResult public func defineEffect(
    _ name: String,
    knockback: Float? = nil,
    knockbackSeconds: Float? = nil,
    slow: Float? = nil,
    slowSeconds: Float? = nil,
    stunSeconds: Float? = nil,
    burn: Float? = nil,
    burnSeconds: Float? = nil,
    burnInterval: Float? = nil,
    modifier: DefID? = nil
  ) throws -> DefID {
    var def = EffectDef(raw: .init())
    try check { stk_effect_def_init(handle, &def.raw, EffectDef.size, $0) }
    if let knockback { def.knockback = knockback }
    if let knockbackSeconds { def.knockbackSeconds = knockbackSeconds }
    if let slow { def.slow = slow }
    if let slowSeconds { def.slowSeconds = slowSeconds }
    if let stunSeconds { def.stunSeconds = stunSeconds }
    if let burn { def.burn = burn }
    if let burnSeconds { def.burnSeconds = burnSeconds }
    if let burnInterval { def.burnInterval = burnInterval }
    if let modifier { def.modifier = modifier }
    return try define(name, def)
  }

  /// Defines an effect, or replaces the one of that name, which keeps its id.
  @discardableResult public func define(_ name: String, _ def: EffectDef) throws -> DefID {
    try define(name, def.raw, with: stk_effect_define)
  }

  /// Reads a definition back, to inspect it or to change it and define it again.
  public func effectDef(_ id: DefID) throws -> EffectDef {
    try record { stk_effect_def_get(handle, id.raw, $0, $1, $2) }
  }

  /// Defines an emitter, or replaces the one of that name, which keeps its id. What is left nil takes its
  /// default: see ``EmitterDef``.
  @discardableResult public func defineEmitter(
    _ name: String,
    weapon: DefID,
    aim: AimKind? = nil,
    phases: PhaseSet? = nil,
    delay: Float? = nil,
    interval: Float? = nil,
    burst: Int? = nil,
    burstGap: Float? = nil,
    count: Int? = nil,
    spread: Float? = nil,
    angle: Float? = nil,
    spin: Float? = nil,
    jitter: Float? = nil,
    range: Float? = nil,
    offset: Float? = nil,
    aimFlags: AimFlags? = nil,
    flags: EmitterFlags? = nil,
    randomDelay: Float? = nil,
    magazine: Int? = nil,
    reload: Float? = nil
  ) throws -> DefID {
    var def = EmitterDef(raw: .init())
    try check { stk_emitter_def_init(handle, &def.raw, EmitterDef.size, $0) }
    def.weapon = weapon
    if let aim { def.aim = aim }
    if let phases { def.phases = phases }
    if let delay { def.delay = delay }
    if let interval { def.interval = interval }
    if let burst { def.burst = burst }
    if let burstGap { def.burstGap = burstGap }
    if let count { def.count = count }
    if let spread { def.spread = spread }
    if let angle { def.angle = angle }
    if let spin { def.spin = spin }
    if let jitter { def.jitter = jitter }
    if let range { def.range = range }
    if let offset { def.offset = offset }
    if let aimFlags { def.aimFlags = aimFlags }
    if let flags { def.flags = flags }
    if let randomDelay { def.randomDelay = randomDelay }
    if let magazine { def.magazine = magazine }
    if let reload { def.reload = reload }
    return try define(name, def)
  }

  /// Defines an emitter, or replaces the one of that name, which keeps its id.
  @discardableResult public func define(_ name: String, _ def: EmitterDef) throws -> DefID {
    try define(name, def.raw, with: stk_emitter_define)
  }

  /// Reads a definition back, to inspect it or to change it and define it again.
  public func emitterDef(_ id: DefID) throws -> EmitterDef {
    try record { stk_emitter_def_get(handle, id.raw, $0, $1, $2) }
  }

  /// Defines a wave, or replaces the one of that name, which keeps its id. What is left nil takes its
  /// default: see ``WaveDef``.
  @discardableResult public func defineWave(
    _ name: String,
    spawn: DefID,
    flags: WaveFlags? = nil,
    place: PlaceKind? = nil,
    delay: Float? = nil,
    seconds: Float? = nil,
    interval: Float? = nil,
    count: Int? = nil,
    total: Int? = nil,
    maxAlive: Int? = nil,
    distance: Float? = nil,
    depth: Float? = nil,
    recallDistance: Float? = nil,
    progress: Float? = nil,
    progressRate: Float? = nil,
    at: DefID? = nil,
    modifier: DefID? = nil
  ) throws -> DefID {
    var def = WaveDef(raw: .init())
    try check { stk_wave_def_init(handle, &def.raw, WaveDef.size, $0) }
    def.spawn = spawn
    if let flags { def.flags = flags }
    if let place { def.place = place }
    if let delay { def.delay = delay }
    if let seconds { def.seconds = seconds }
    if let interval { def.interval = interval }
    if let count { def.count = count }
    if let total { def.total = total }
    if let maxAlive { def.maxAlive = maxAlive }
    if let distance { def.distance = distance }
    if let depth { def.depth = depth }
    if let recallDistance { def.recallDistance = recallDistance }
    if let progress { def.progress = progress }
    if let progressRate { def.progressRate = progressRate }
    if let at { def.at = at }
    if let modifier { def.modifier = modifier }
    return try define(name, def)
  }

  /// Defines a wave, or replaces the one of that name, which keeps its id.
  @discardableResult public func define(_ name: String, _ def: WaveDef) throws -> DefID {
    try define(name, def.raw, with: stk_wave_define)
  }

  /// Reads a definition back, to inspect it or to change it and define it again.
  public func waveDef(_ id: DefID) throws -> WaveDef {
    try record { stk_wave_def_get(handle, id.raw, $0, $1, $2) }
  }

  /// Defines an encounter, or replaces the one of that name, which keeps its id, groups and waves. What is
  /// left nil takes its default: see ``EncounterDef``.
  @discardableResult public func defineEncounter(
    _ name: String,
    flags: EncounterFlags? = nil,
    room: RoomKind? = nil,
    roomFlags: RoomFlags? = nil,
    center: SIMD2<Float>? = nil,
    shape: ShapeKind? = nil,
    halfSize: Float? = nil,
    wallThickness: Float? = nil,
    closingSeconds: Float? = nil,
    start: SIMD2<Float>? = nil,
    target: SIMD2<Float>? = nil,
    pattern: DefID? = nil,
    win: GoalFlags? = nil,
    lose: GoalFlags? = nil,
    seconds: Float? = nil,
    next: DefID? = nil,
    level: DefID? = nil,
    zone: DefID? = nil
  ) throws -> DefID {
    var def = EncounterDef(raw: .init())
    try check { stk_encounter_def_init(handle, &def.raw, EncounterDef.size, $0) }
    if let flags { def.flags = flags }
    if let room { def.room = room }
    if let roomFlags { def.roomFlags = roomFlags }
    if let center { def.center = center }
    if let shape { def.shape = shape }
    if let halfSize { def.halfSize = halfSize }
    if let wallThickness { def.wallThickness = wallThickness }
    if let closingSeconds { def.closingSeconds = closingSeconds }
    if let start { def.start = start }
    if let target { def.target = target }
    if let pattern { def.pattern = pattern }
    if let win { def.win = win }
    if let lose { def.lose = lose }
    if let seconds { def.seconds = seconds }
    if let next { def.next = next }
    if let level { def.level = level }
    if let zone { def.zone = zone }
    return try define(name, def)
  }

  /// Defines an encounter, or replaces the one of that name, which keeps its id, groups and waves.
  @discardableResult public func define(_ name: String, _ def: EncounterDef) throws -> DefID {
    try define(name, def.raw, with: stk_encounter_define)
  }

  /// Reads a definition back, to inspect it or to change it and define it again.
  public func encounterDef(_ id: DefID) throws -> EncounterDef {
    try record { stk_encounter_def_get(handle, id.raw, $0, $1, $2) }
  }

  /// Defines a kind of tile, or replaces the one of that name, which keeps its id and changes its tiles at
  /// once. What is left nil takes its default: see ``TileDef``.
  @discardableResult public func defineTile(
    _ name: String,
    blocks: BlockFlags? = nil,
    hp: Double? = nil,
    breaksInto: DefID? = nil,
    dps: Float? = nil,
    speed: Float? = nil
  ) throws -> DefID {
    var def = TileDef(raw: .init())
    try check { stk_tile_def_init(handle, &def.raw, TileDef.size, $0) }
    if let blocks { def.blocks = blocks }
    if let hp { def.hp = hp }
    if let breaksInto { def.breaksInto = breaksInto }
    if let dps { def.dps = dps }
    if let speed { def.speed = speed }
    return try define(name, def)
  }

  /// Defines a kind of tile, or replaces the one of that name, which keeps its id and changes its tiles at
  /// once.
  @discardableResult public func define(_ name: String, _ def: TileDef) throws -> DefID {
    try define(name, def.raw, with: stk_tile_define)
  }

  /// Reads a definition back, to inspect it or to change it and define it again.
  public func tileDef(_ id: DefID) throws -> TileDef {
    try record { stk_tile_def_get(handle, id.raw, $0, $1, $2) }
  }

  /// Defines a name for markers, zones and doors, or replaces the one of that name, which keeps its id.
  /// What is left nil takes its default: see ``PlaceDef``.
  @discardableResult public func definePlace(
    _ name: String,
    flags: PlaceFlags? = nil,
    teams: TeamSet? = nil
  ) throws -> DefID {
    var def = PlaceDef(raw: .init())
    try check { stk_place_def_init(handle, &def.raw, PlaceDef.size, $0) }
    if let flags { def.flags = flags }
    if let teams { def.teams = teams }
    return try define(name, def)
  }

  /// Defines a name for markers, zones and doors, or replaces the one of that name, which keeps its id.
  @discardableResult public func define(_ name: String, _ def: PlaceDef) throws -> DefID {
    try define(name, def.raw, with: stk_place_define)
  }

  /// Reads a definition back, to inspect it or to change it and define it again.
  public func placeDef(_ id: DefID) throws -> PlaceDef {
    try record { stk_place_def_get(handle, id.raw, $0, $1, $2) }
  }

  /// Defines a level, or replaces the one of that name, which keeps its id, tiles and terrain. The world
  /// changes only when it is loaded. What is left nil takes its default: see ``LevelDef``.
  @discardableResult public func defineLevel(
    _ name: String,
    flags: LevelFlags? = nil,
    tileSize: SIMD2<Float>? = nil,
    origin: SIMD2<Float>? = nil,
    width: Int? = nil,
    height: Int? = nil
  ) throws -> DefID {
    var def = LevelDef(raw: .init())
    try check { stk_level_def_init(handle, &def.raw, LevelDef.size, $0) }
    if let flags { def.flags = flags }
    if let tileSize { def.tileSize = tileSize }
    if let origin { def.origin = origin }
    if let width { def.width = width }
    if let height { def.height = height }
    return try define(name, def)
  }

  /// Defines a level, or replaces the one of that name, which keeps its id, tiles and terrain. The world
  /// changes only when it is loaded.
  @discardableResult public func define(_ name: String, _ def: LevelDef) throws -> DefID {
    try define(name, def.raw, with: stk_level_define)
  }

  /// Reads a definition back, to inspect it or to change it and define it again.
  public func levelDef(_ id: DefID) throws -> LevelDef {
    try record { stk_level_def_get(handle, id.raw, $0, $1, $2) }
  }
}
