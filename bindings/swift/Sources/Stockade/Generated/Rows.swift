// Written from api/api.json by `make swift-sources`. Do not edit.
// swift-format-ignore-file

import CStockade

/// An actor to spawn. What is left nil comes from its archetype.
public struct ActorSpawn: Sendable, CRecord {
  typealias Raw = StkActor

  @usableFromInline var raw: StkActor

  @inlinable init(raw: StkActor) { self.raw = raw }

  /// Each argument sets the property of its name.
  @inlinable public init(
    archetype: DefID,
    position: SIMD2<Float>,
    user: UInt64 = 0,
    hp: Double? = nil,
    maxHP: Double? = nil,
    steering: Steering? = nil,
    velocity: SIMD2<Float>? = nil,
    facing: SIMD2<Float>? = nil,
    flags: ActorFlags? = nil,
    team: Int? = nil,
    radius: Float? = nil,
    speed: Float? = nil,
    mass: Float? = nil,
    contactDamage: Float? = nil,
    armor: Float? = nil,
    damageTaken: Float? = nil,
    magnetRadius: Float? = nil
  ) {
    self.init(raw: .init())
    self.archetype = archetype
    self.position = position
    self.user = user
    self.hp = hp
    self.maxHP = maxHP
    self.steering = steering
    self.velocity = velocity
    self.facing = facing
    self.flags = flags
    self.team = team
    self.radius = radius
    self.speed = speed
    self.mass = mass
    self.contactDamage = contactDamage
    self.armor = armor
    self.damageTaken = damageTaken
    self.magnetRadius = magnetRadius
  }

  /// Its archetype.
  @inlinable public var archetype: DefID {
    get { DefID(bits: raw.archetype.bits) }
    set { raw.archetype = newValue.raw }
  }

  /// Its centre.
  @inlinable public var position: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.position) }
    set { raw.position = newValue.raw }
  }

  /// A value of the host's, which comes back in events and render rows.
  @inlinable public var user: UInt64 {
    get { raw.user }
    set { raw.user = newValue }
  }

  /// Health. In a spawn, either of this and `maxHP` given alone sets both. A change to 0 kills.
  @inlinable public var hp: Double? {
    get { raw.fields.has(STK_FIELD_HP) ? raw.hp : nil }
    set {
      raw.fields.set(STK_FIELD_HP, to: newValue != nil)
      if let newValue { raw.hp = newValue }
    }
  }

  /// The most health that it can have.
  @inlinable public var maxHP: Double? {
    get { raw.fields.has(STK_FIELD_MAX_HP) ? raw.max_hp : nil }
    set {
      raw.fields.set(STK_FIELD_MAX_HP, to: newValue != nil)
      if let newValue { raw.max_hp = newValue }
    }
  }

  /// How it steers.
  @inlinable public var steering: Steering? {
    get { raw.fields.has(STK_FIELD_STEERING) ? Steering(raw: raw.steering) : nil }
    set {
      raw.fields.set(STK_FIELD_STEERING, to: newValue != nil)
      if let newValue { raw.steering = newValue.raw }
    }
  }

  /// Per second.
  @inlinable public var velocity: SIMD2<Float>? {
    get { raw.fields.has(STK_FIELD_VELOCITY) ? SIMD2<Float>(raw: raw.velocity) : nil }
    set {
      raw.fields.set(STK_FIELD_VELOCITY, to: newValue != nil)
      if let newValue { raw.velocity = newValue.raw }
    }
  }

  /// The way that it faces. Setting it holds it there, and setting zero lets it follow the steering again.
  @inlinable public var facing: SIMD2<Float>? {
    get { raw.fields.has(STK_FIELD_FACING) ? SIMD2<Float>(raw: raw.facing) : nil }
    set {
      raw.fields.set(STK_FIELD_FACING, to: newValue != nil)
      if let newValue { raw.facing = newValue.raw }
    }
  }

  /// Read-only flags are ignored when this is written.
  @inlinable public var flags: ActorFlags? {
    get { raw.fields.has(STK_FIELD_FLAGS) ? ActorFlags(rawValue: raw.flags) : nil }
    set {
      raw.fields.set(STK_FIELD_FLAGS, to: newValue != nil)
      if let newValue { raw.flags = newValue.rawValue }
    }
  }

  /// Its team.
  @inlinable public var team: Int? {
    get { raw.fields.has(STK_FIELD_TEAM) ? Int(raw.team) : nil }
    set {
      raw.fields.set(STK_FIELD_TEAM, to: newValue != nil)
      if let newValue { raw.team = newValue.raw }
    }
  }

  /// Its radius.
  @inlinable public var radius: Float? {
    get { raw.fields.has(STK_FIELD_RADIUS) ? raw.radius : nil }
    set {
      raw.fields.set(STK_FIELD_RADIUS, to: newValue != nil)
      if let newValue { raw.radius = newValue }
    }
  }

  /// Its top speed, before any slow.
  @inlinable public var speed: Float? {
    get { raw.fields.has(STK_FIELD_SPEED) ? raw.speed : nil }
    set {
      raw.fields.set(STK_FIELD_SPEED, to: newValue != nil)
      if let newValue { raw.speed = newValue }
    }
  }

  /// Its mass.
  @inlinable public var mass: Float? {
    get { raw.fields.has(STK_FIELD_MASS) ? raw.mass : nil }
    set {
      raw.fields.set(STK_FIELD_MASS, to: newValue != nil)
      if let newValue { raw.mass = newValue }
    }
  }

  /// Damage to an actor that it touches.
  @inlinable public var contactDamage: Float? {
    get { raw.fields.has(STK_FIELD_DAMAGE) ? raw.contact_damage : nil }
    set {
      raw.fields.set(STK_FIELD_DAMAGE, to: newValue != nil)
      if let newValue { raw.contact_damage = newValue }
    }
  }

  /// Taken off each hit.
  @inlinable public var armor: Float? {
    get { raw.fields.has(STK_FIELD_ARMOR) ? raw.armor : nil }
    set {
      raw.fields.set(STK_FIELD_ARMOR, to: newValue != nil)
      if let newValue { raw.armor = newValue }
    }
  }

  /// Multiplies the damage that it takes.
  @inlinable public var damageTaken: Float? {
    get { raw.fields.has(STK_FIELD_DAMAGE_TAKEN) ? raw.damage_taken : nil }
    set {
      raw.fields.set(STK_FIELD_DAMAGE_TAKEN, to: newValue != nil)
      if let newValue { raw.damage_taken = newValue }
    }
  }

  /// How far a player draws in pickups.
  @inlinable public var magnetRadius: Float? {
    get { raw.fields.has(STK_FIELD_MAGNET_RADIUS) ? raw.magnet_radius : nil }
    set {
      raw.fields.set(STK_FIELD_MAGNET_RADIUS, to: newValue != nil)
      if let newValue { raw.magnet_radius = newValue }
    }
  }
}

extension ActorSpawn: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.archetype == b.archetype else { return false }
    guard a.position == b.position else { return false }
    guard a.user == b.user else { return false }
    guard a.hp == b.hp else { return false }
    guard a.maxHP == b.maxHP else { return false }
    guard a.steering == b.steering else { return false }
    guard a.velocity == b.velocity else { return false }
    guard a.facing == b.facing else { return false }
    guard a.flags == b.flags else { return false }
    guard a.team == b.team else { return false }
    guard a.radius == b.radius else { return false }
    guard a.speed == b.speed else { return false }
    guard a.mass == b.mass else { return false }
    guard a.contactDamage == b.contactDamage else { return false }
    guard a.armor == b.armor else { return false }
    guard a.damageTaken == b.damageTaken else { return false }
    guard a.magnetRadius == b.magnetRadius else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "archetype": archetype as Any,
      "position": position as Any,
      "user": user as Any,
      "hp": hp as Any,
      "maxHP": maxHP as Any,
      "steering": steering as Any,
      "velocity": velocity as Any,
      "facing": facing as Any,
      "flags": flags as Any,
      "team": team as Any,
      "radius": radius as Any,
      "speed": speed as Any,
      "mass": mass as Any,
      "contactDamage": contactDamage as Any,
      "armor": armor as Any,
      "damageTaken": damageTaken as Any,
      "magnetRadius": magnetRadius as Any,
    ], displayStyle: .struct)
  }
}

/// A change to a living actor. What is left nil stays as it is.
public struct ActorChange: Sendable, CRecord {
  typealias Raw = StkActor

  @usableFromInline var raw: StkActor

  @inlinable init(raw: StkActor) { self.raw = raw }

  /// Each argument sets the property of its name.
  @inlinable public init(
    id: ActorID,
    user: UInt64? = nil,
    hp: Double? = nil,
    maxHP: Double? = nil,
    steering: Steering? = nil,
    position: SIMD2<Float>? = nil,
    velocity: SIMD2<Float>? = nil,
    facing: SIMD2<Float>? = nil,
    flags: ActorFlags? = nil,
    team: Int? = nil,
    radius: Float? = nil,
    speed: Float? = nil,
    mass: Float? = nil,
    contactDamage: Float? = nil,
    armor: Float? = nil,
    damageTaken: Float? = nil,
    magnetRadius: Float? = nil
  ) {
    self.init(raw: .init())
    self.id = id
    self.user = user
    self.hp = hp
    self.maxHP = maxHP
    self.steering = steering
    self.position = position
    self.velocity = velocity
    self.facing = facing
    self.flags = flags
    self.team = team
    self.radius = radius
    self.speed = speed
    self.mass = mass
    self.contactDamage = contactDamage
    self.armor = armor
    self.damageTaken = damageTaken
    self.magnetRadius = magnetRadius
  }

  /// Its id.
  @inlinable public var id: ActorID {
    get { ActorID(bits: raw.id.bits) }
    set { raw.id = newValue.raw }
  }

  /// A value of the host's, which comes back in events and render rows.
  @inlinable public var user: UInt64? {
    get { raw.fields.has(STK_FIELD_USER) ? raw.user : nil }
    set {
      raw.fields.set(STK_FIELD_USER, to: newValue != nil)
      if let newValue { raw.user = newValue }
    }
  }

  /// Health. In a spawn, either of this and `maxHP` given alone sets both. A change to 0 kills.
  @inlinable public var hp: Double? {
    get { raw.fields.has(STK_FIELD_HP) ? raw.hp : nil }
    set {
      raw.fields.set(STK_FIELD_HP, to: newValue != nil)
      if let newValue { raw.hp = newValue }
    }
  }

  /// The most health that it can have.
  @inlinable public var maxHP: Double? {
    get { raw.fields.has(STK_FIELD_MAX_HP) ? raw.max_hp : nil }
    set {
      raw.fields.set(STK_FIELD_MAX_HP, to: newValue != nil)
      if let newValue { raw.max_hp = newValue }
    }
  }

  /// How it steers.
  @inlinable public var steering: Steering? {
    get { raw.fields.has(STK_FIELD_STEERING) ? Steering(raw: raw.steering) : nil }
    set {
      raw.fields.set(STK_FIELD_STEERING, to: newValue != nil)
      if let newValue { raw.steering = newValue.raw }
    }
  }

  /// Its centre.
  @inlinable public var position: SIMD2<Float>? {
    get { raw.fields.has(STK_FIELD_POSITION) ? SIMD2<Float>(raw: raw.position) : nil }
    set {
      raw.fields.set(STK_FIELD_POSITION, to: newValue != nil)
      if let newValue { raw.position = newValue.raw }
    }
  }

  /// Per second.
  @inlinable public var velocity: SIMD2<Float>? {
    get { raw.fields.has(STK_FIELD_VELOCITY) ? SIMD2<Float>(raw: raw.velocity) : nil }
    set {
      raw.fields.set(STK_FIELD_VELOCITY, to: newValue != nil)
      if let newValue { raw.velocity = newValue.raw }
    }
  }

  /// The way that it faces. Setting it holds it there, and setting zero lets it follow the steering again.
  @inlinable public var facing: SIMD2<Float>? {
    get { raw.fields.has(STK_FIELD_FACING) ? SIMD2<Float>(raw: raw.facing) : nil }
    set {
      raw.fields.set(STK_FIELD_FACING, to: newValue != nil)
      if let newValue { raw.facing = newValue.raw }
    }
  }

  /// Read-only flags are ignored when this is written.
  @inlinable public var flags: ActorFlags? {
    get { raw.fields.has(STK_FIELD_FLAGS) ? ActorFlags(rawValue: raw.flags) : nil }
    set {
      raw.fields.set(STK_FIELD_FLAGS, to: newValue != nil)
      if let newValue { raw.flags = newValue.rawValue }
    }
  }

  /// Its team.
  @inlinable public var team: Int? {
    get { raw.fields.has(STK_FIELD_TEAM) ? Int(raw.team) : nil }
    set {
      raw.fields.set(STK_FIELD_TEAM, to: newValue != nil)
      if let newValue { raw.team = newValue.raw }
    }
  }

  /// Its radius.
  @inlinable public var radius: Float? {
    get { raw.fields.has(STK_FIELD_RADIUS) ? raw.radius : nil }
    set {
      raw.fields.set(STK_FIELD_RADIUS, to: newValue != nil)
      if let newValue { raw.radius = newValue }
    }
  }

  /// Its top speed, before any slow.
  @inlinable public var speed: Float? {
    get { raw.fields.has(STK_FIELD_SPEED) ? raw.speed : nil }
    set {
      raw.fields.set(STK_FIELD_SPEED, to: newValue != nil)
      if let newValue { raw.speed = newValue }
    }
  }

  /// Its mass.
  @inlinable public var mass: Float? {
    get { raw.fields.has(STK_FIELD_MASS) ? raw.mass : nil }
    set {
      raw.fields.set(STK_FIELD_MASS, to: newValue != nil)
      if let newValue { raw.mass = newValue }
    }
  }

  /// Damage to an actor that it touches.
  @inlinable public var contactDamage: Float? {
    get { raw.fields.has(STK_FIELD_DAMAGE) ? raw.contact_damage : nil }
    set {
      raw.fields.set(STK_FIELD_DAMAGE, to: newValue != nil)
      if let newValue { raw.contact_damage = newValue }
    }
  }

  /// Taken off each hit.
  @inlinable public var armor: Float? {
    get { raw.fields.has(STK_FIELD_ARMOR) ? raw.armor : nil }
    set {
      raw.fields.set(STK_FIELD_ARMOR, to: newValue != nil)
      if let newValue { raw.armor = newValue }
    }
  }

  /// Multiplies the damage that it takes.
  @inlinable public var damageTaken: Float? {
    get { raw.fields.has(STK_FIELD_DAMAGE_TAKEN) ? raw.damage_taken : nil }
    set {
      raw.fields.set(STK_FIELD_DAMAGE_TAKEN, to: newValue != nil)
      if let newValue { raw.damage_taken = newValue }
    }
  }

  /// How far a player draws in pickups.
  @inlinable public var magnetRadius: Float? {
    get { raw.fields.has(STK_FIELD_MAGNET_RADIUS) ? raw.magnet_radius : nil }
    set {
      raw.fields.set(STK_FIELD_MAGNET_RADIUS, to: newValue != nil)
      if let newValue { raw.magnet_radius = newValue }
    }
  }
}

extension ActorChange: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.id == b.id else { return false }
    guard a.user == b.user else { return false }
    guard a.hp == b.hp else { return false }
    guard a.maxHP == b.maxHP else { return false }
    guard a.steering == b.steering else { return false }
    guard a.position == b.position else { return false }
    guard a.velocity == b.velocity else { return false }
    guard a.facing == b.facing else { return false }
    guard a.flags == b.flags else { return false }
    guard a.team == b.team else { return false }
    guard a.radius == b.radius else { return false }
    guard a.speed == b.speed else { return false }
    guard a.mass == b.mass else { return false }
    guard a.contactDamage == b.contactDamage else { return false }
    guard a.armor == b.armor else { return false }
    guard a.damageTaken == b.damageTaken else { return false }
    guard a.magnetRadius == b.magnetRadius else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "id": id as Any,
      "user": user as Any,
      "hp": hp as Any,
      "maxHP": maxHP as Any,
      "steering": steering as Any,
      "position": position as Any,
      "velocity": velocity as Any,
      "facing": facing as Any,
      "flags": flags as Any,
      "team": team as Any,
      "radius": radius as Any,
      "speed": speed as Any,
      "mass": mass as Any,
      "contactDamage": contactDamage as Any,
      "armor": armor as Any,
      "damageTaken": damageTaken as Any,
      "magnetRadius": magnetRadius as Any,
    ], displayStyle: .struct)
  }
}

/// An actor and one vector: a position, a velocity or an impulse, as the call says.
public struct ActorVector: Sendable, CRecord {
  typealias Raw = StkActorVector

  @usableFromInline var raw: StkActorVector

  @inlinable init(raw: StkActorVector) { self.raw = raw }

  /// Each argument sets the property of its name.
  @inlinable public init(actor: ActorID, vector: SIMD2<Float>) {
    self.init(raw: .init())
    self.actor = actor
    self.vector = vector
  }

  /// The actor.
  @inlinable public var actor: ActorID {
    get { ActorID(bits: raw.actor.bits) }
    set { raw.actor = newValue.raw }
  }

  /// The vector.
  @inlinable public var vector: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.vector) }
    set { raw.vector = newValue.raw }
  }
}

extension ActorVector: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.actor == b.actor else { return false }
    guard a.vector == b.vector else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "actor": actor as Any,
      "vector": vector as Any,
    ], displayStyle: .struct)
  }
}

/// A box that lies along the axes.
public struct Bounds2D: Sendable, CRecord {
  typealias Raw = StkBounds

  @usableFromInline var raw: StkBounds

  @inlinable init(raw: StkBounds) { self.raw = raw }

  /// Each argument sets the property of its name.
  @inlinable public init(min: SIMD2<Float>, max: SIMD2<Float>) {
    self.init(raw: .init())
    self.min = min
    self.max = max
  }

  /// Its lowest x and y.
  @inlinable public var min: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.min) }
    set { raw.min = newValue.raw }
  }

  /// Its highest x and y.
  @inlinable public var max: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.max) }
    set { raw.max = newValue.raw }
  }
}

extension Bounds2D: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.min == b.min else { return false }
    guard a.max == b.max else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "min": min as Any,
      "max": max as Any,
    ], displayStyle: .struct)
  }
}

/// A ray or a moving circle.
public struct CircleCast: Sendable, CRecord {
  typealias Raw = StkCast

  @usableFromInline var raw: StkCast

  @inlinable init(raw: StkCast) { self.raw = raw }

  /// Each argument sets the property of its name.
  @inlinable public init(
    from: SIMD2<Float>,
    to: SIMD2<Float>,
    ignore: ActorID? = nil,
    radius: Float = 0,
    teams: TeamSet = [],
    flags: CastFlags = [],
    blocks: BlockFlags = []
  ) {
    self.init(raw: .init())
    self.from = from
    self.to = to
    self.ignore = ignore
    self.radius = radius
    self.teams = teams
    self.flags = flags
    self.blocks = blocks
  }

  /// Where it starts.
  @inlinable public var from: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.from) }
    set { raw.from = newValue.raw }
  }

  /// Where it ends.
  @inlinable public var to: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.to) }
    set { raw.to = newValue.raw }
  }

  /// An actor to pass through, or nil.
  @inlinable public var ignore: ActorID? {
    get { ActorID(bits: raw.ignore.bits).nonNull }
    set { raw.ignore = newValue?.raw ?? .init() }
  }

  /// 0 for a ray.
  @inlinable public var radius: Float {
    get { raw.radius }
    set { raw.radius = newValue }
  }

  /// The set of teams whose living actors stop it. It may be empty.
  @inlinable public var teams: TeamSet {
    get { TeamSet(rawValue: raw.teams) }
    set { raw.teams = newValue.rawValue }
  }

  /// Its switches.
  @inlinable public var flags: CastFlags {
    get { CastFlags(rawValue: raw.flags) }
    set { raw.flags = newValue.rawValue }
  }

  /// It is stopped by what blocks any of these. 0 stands for shots.
  @inlinable public var blocks: BlockFlags {
    get { BlockFlags(rawValue: raw.blocks) }
    set { raw.blocks = newValue.rawValue }
  }
}

extension CircleCast: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.from == b.from else { return false }
    guard a.to == b.to else { return false }
    guard a.ignore == b.ignore else { return false }
    guard a.radius == b.radius else { return false }
    guard a.teams == b.teams else { return false }
    guard a.flags == b.flags else { return false }
    guard a.blocks == b.blocks else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "from": from as Any,
      "to": to as Any,
      "ignore": ignore as Any,
      "radius": radius as Any,
      "teams": teams as Any,
      "flags": flags as Any,
      "blocks": blocks as Any,
    ], displayStyle: .struct)
  }
}

/// Something for an actor to do now.
public struct ActorCue: Sendable, CRecord {
  typealias Raw = StkActorCue

  @usableFromInline var raw: StkActorCue

  @inlinable init(raw: StkActorCue) { self.raw = raw }

  /// Each argument sets the property of its name.
  @inlinable public init(actor: ActorID, what: DefID, other: ActorID? = nil, amount: Double = 0) {
    self.init(raw: .init())
    self.actor = actor
    self.what = what
    self.other = other
    self.amount = amount
  }

  /// The actor.
  @inlinable public var actor: ActorID {
    get { ActorID(bits: raw.actor.bits) }
    set { raw.actor = newValue.raw }
  }

  /// A signal for its triggers, a state to enter, a script to run, or a counter to set.
  @inlinable public var what: DefID {
    get { DefID(bits: raw.what.bits) }
    set { raw.what = newValue.raw }
  }

  /// The `other` of the triggers or the script, or nil.
  @inlinable public var other: ActorID? {
    get { ActorID(bits: raw.other.bits).nonNull }
    set { raw.other = newValue?.raw ?? .init() }
  }

  /// The `amount` of the triggers or the script, or the counter's new value.
  @inlinable public var amount: Double {
    get { raw.amount }
    set { raw.amount = newValue }
  }
}

extension ActorCue: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.actor == b.actor else { return false }
    guard a.what == b.what else { return false }
    guard a.other == b.other else { return false }
    guard a.amount == b.amount else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "actor": actor as Any,
      "what": what as Any,
      "other": other as Any,
      "amount": amount as Any,
    ], displayStyle: .struct)
  }
}

/// One point of a piecewise linear curve.
public struct CurvePoint: Sendable, CRecord {
  typealias Raw = StkCurvePoint

  @usableFromInline var raw: StkCurvePoint

  @inlinable init(raw: StkCurvePoint) { self.raw = raw }

  /// Each argument sets the property of its name.
  @inlinable public init(x: Double, y: Double) {
    self.init(raw: .init())
    self.x = x
    self.y = y
  }

  /// The input. It rises from each point to the next.
  @inlinable public var x: Double {
    get { raw.x }
    set { raw.x = newValue }
  }

  /// The curve's value there.
  @inlinable public var y: Double {
    get { raw.y }
    set { raw.y = newValue }
  }
}

extension CurvePoint: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.x == b.x else { return false }
    guard a.y == b.y else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "x": x as Any,
      "y": y as Any,
    ], displayStyle: .struct)
  }
}

/// Damage or healing that the host deals. The table of teams does not apply.
public struct ActorDamage: Sendable, CRecord {
  typealias Raw = StkDamage

  @usableFromInline var raw: StkDamage

  @inlinable init(raw: StkDamage) { self.raw = raw }

  /// Each argument sets the property of its name.
  @inlinable public init(
    target: ActorID,
    amount: Double,
    source: ActorID? = nil,
    user: UInt64 = 0,
    direction: SIMD2<Float> = .zero,
    weapon: DefID? = nil,
    effect: DefID? = nil,
    flags: DamageFlags = []
  ) {
    self.init(raw: .init())
    self.target = target
    self.amount = amount
    self.source = source
    self.user = user
    self.direction = direction
    self.weapon = weapon
    self.effect = effect
    self.flags = flags
  }

  /// Who takes it.
  @inlinable public var target: ActorID {
    get { ActorID(bits: raw.target.bits) }
    set { raw.target = newValue.raw }
  }

  /// How much.
  @inlinable public var amount: Double {
    get { raw.amount }
    set { raw.amount = newValue }
  }

  /// Who gets the credit, or nil. It may no longer exist.
  @inlinable public var source: ActorID? {
    get { ActorID(bits: raw.source.bits).nonNull }
    set { raw.source = newValue?.raw ?? .init() }
  }

  /// A value of the host's, which comes back as the event's `weaponUser`.
  @inlinable public var user: UInt64 {
    get { raw.user }
    set { raw.user = newValue }
  }

  /// The way that it pushes, of any length. Zero is away from the source.
  @inlinable public var direction: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.direction) }
    set { raw.direction = newValue.raw }
  }

  /// Any definition, which comes back in the event, or nil.
  @inlinable public var weapon: DefID? {
    get { DefID(bits: raw.weapon.bits).nonNull }
    set { raw.weapon = newValue?.raw ?? .init() }
  }

  /// An effect to apply, or nil. Healing applies none.
  @inlinable public var effect: DefID? {
    get { DefID(bits: raw.effect.bits).nonNull }
    set { raw.effect = newValue?.raw ?? .init() }
  }

  /// Healing ignores these.
  @inlinable public var flags: DamageFlags {
    get { DamageFlags(rawValue: raw.flags) }
    set { raw.flags = newValue.rawValue }
  }
}

extension ActorDamage: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.target == b.target else { return false }
    guard a.amount == b.amount else { return false }
    guard a.source == b.source else { return false }
    guard a.user == b.user else { return false }
    guard a.direction == b.direction else { return false }
    guard a.weapon == b.weapon else { return false }
    guard a.effect == b.effect else { return false }
    guard a.flags == b.flags else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "target": target as Any,
      "amount": amount as Any,
      "source": source as Any,
      "user": user as Any,
      "direction": direction as Any,
      "weapon": weapon as Any,
      "effect": effect as Any,
      "flags": flags as Any,
    ], displayStyle: .struct)
  }
}

/// One emitter on one actor, with what upgrades have changed.
public struct ActorEquipment: Sendable, CRecord {
  typealias Raw = StkEquipment

  @usableFromInline var raw: StkEquipment

  @inlinable init(raw: StkEquipment) { self.raw = raw }

  /// Each argument sets the property of its name.
  @inlinable public init(
    actor: ActorID,
    emitter: DefID,
    interval: Float? = nil,
    count: Int? = nil,
    damage: Float? = nil,
    radius: Float? = nil,
    speed: Float? = nil,
    pierce: Int? = nil,
    lifetime: Float? = nil
  ) {
    self.init(raw: .init())
    self.actor = actor
    self.emitter = emitter
    self.interval = interval
    self.count = count
    self.damage = damage
    self.radius = radius
    self.speed = speed
    self.pierce = pierce
    self.lifetime = lifetime
  }

  /// Its owner.
  @inlinable public var actor: ActorID {
    get { ActorID(bits: raw.actor.bits) }
    set { raw.actor = newValue.raw }
  }

  /// The emitter.
  @inlinable public var emitter: DefID {
    get { DefID(bits: raw.emitter.bits) }
    set { raw.emitter = newValue.raw }
  }

  /// Seconds between bursts.
  @inlinable public var interval: Float? {
    get { raw.fields.has(STK_FIELD_INTERVAL) ? raw.interval : nil }
    set {
      raw.fields.set(STK_FIELD_INTERVAL, to: newValue != nil)
      if let newValue { raw.interval = newValue }
    }
  }

  /// Shots in a volley.
  @inlinable public var count: Int? {
    get { raw.fields.has(STK_FIELD_COUNT) ? Int(raw.count) : nil }
    set {
      raw.fields.set(STK_FIELD_COUNT, to: newValue != nil)
      if let newValue { raw.count = newValue.raw }
    }
  }

  /// Each shot's damage.
  @inlinable public var damage: Float? {
    get { raw.fields.has(STK_FIELD_DAMAGE) ? raw.damage : nil }
    set {
      raw.fields.set(STK_FIELD_DAMAGE, to: newValue != nil)
      if let newValue { raw.damage = newValue }
    }
  }

  /// Each shot's radius.
  @inlinable public var radius: Float? {
    get { raw.fields.has(STK_FIELD_RADIUS) ? raw.radius : nil }
    set {
      raw.fields.set(STK_FIELD_RADIUS, to: newValue != nil)
      if let newValue { raw.radius = newValue }
    }
  }

  /// A projectile's speed.
  @inlinable public var speed: Float? {
    get { raw.fields.has(STK_FIELD_SPEED) ? raw.speed : nil }
    set {
      raw.fields.set(STK_FIELD_SPEED, to: newValue != nil)
      if let newValue { raw.speed = newValue }
    }
  }

  /// How many actors a projectile passes through.
  @inlinable public var pierce: Int? {
    get { raw.fields.has(STK_FIELD_PIERCE) ? Int(raw.pierce) : nil }
    set {
      raw.fields.set(STK_FIELD_PIERCE, to: newValue != nil)
      if let newValue { raw.pierce = newValue.raw }
    }
  }

  /// Each shot's lifetime.
  @inlinable public var lifetime: Float? {
    get { raw.fields.has(STK_FIELD_LIFETIME) ? raw.lifetime : nil }
    set {
      raw.fields.set(STK_FIELD_LIFETIME, to: newValue != nil)
      if let newValue { raw.lifetime = newValue }
    }
  }
}

extension ActorEquipment: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.actor == b.actor else { return false }
    guard a.emitter == b.emitter else { return false }
    guard a.interval == b.interval else { return false }
    guard a.count == b.count else { return false }
    guard a.damage == b.damage else { return false }
    guard a.radius == b.radius else { return false }
    guard a.speed == b.speed else { return false }
    guard a.pierce == b.pierce else { return false }
    guard a.lifetime == b.lifetime else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "actor": actor as Any,
      "emitter": emitter as Any,
      "interval": interval as Any,
      "count": count as Any,
      "damage": damage as Any,
      "radius": radius as Any,
      "speed": speed as Any,
      "pierce": pierce as Any,
      "lifetime": lifetime as Any,
    ], displayStyle: .struct)
  }
}

/// A change to a projectile. What is left nil stays as it is.
public struct ProjectileChange: Sendable, CRecord {
  typealias Raw = StkProjectileState

  @usableFromInline var raw: StkProjectileState

  @inlinable init(raw: StkProjectileState) { self.raw = raw }

  /// Each argument sets the property of its name.
  @inlinable public init(
    id: ProjectileID,
    user: UInt64? = nil,
    position: SIMD2<Float>? = nil,
    velocity: SIMD2<Float>? = nil,
    team: Int? = nil,
    radius: Float? = nil,
    damage: Float? = nil,
    pierce: Int? = nil,
    lifetime: Float? = nil
  ) {
    self.init(raw: .init())
    self.id = id
    self.user = user
    self.position = position
    self.velocity = velocity
    self.team = team
    self.radius = radius
    self.damage = damage
    self.pierce = pierce
    self.lifetime = lifetime
  }

  /// Its id.
  @inlinable public var id: ProjectileID {
    get { ProjectileID(bits: raw.id.bits) }
    set { raw.id = newValue.raw }
  }

  /// A value of the host's, which comes back in events and render rows.
  @inlinable public var user: UInt64? {
    get { raw.fields.has(STK_FIELD_USER) ? raw.user : nil }
    set {
      raw.fields.set(STK_FIELD_USER, to: newValue != nil)
      if let newValue { raw.user = newValue }
    }
  }

  /// Its centre.
  @inlinable public var position: SIMD2<Float>? {
    get { raw.fields.has(STK_FIELD_POSITION) ? SIMD2<Float>(raw: raw.position) : nil }
    set {
      raw.fields.set(STK_FIELD_POSITION, to: newValue != nil)
      if let newValue { raw.position = newValue.raw }
    }
  }

  /// Per second. Zero keeps the way that it points.
  @inlinable public var velocity: SIMD2<Float>? {
    get { raw.fields.has(STK_FIELD_VELOCITY) ? SIMD2<Float>(raw: raw.velocity) : nil }
    set {
      raw.fields.set(STK_FIELD_VELOCITY, to: newValue != nil)
      if let newValue { raw.velocity = newValue.raw }
    }
  }

  /// Its team.
  @inlinable public var team: Int? {
    get { raw.fields.has(STK_FIELD_TEAM) ? Int(raw.team) : nil }
    set {
      raw.fields.set(STK_FIELD_TEAM, to: newValue != nil)
      if let newValue { raw.team = newValue.raw }
    }
  }

  /// Its radius.
  @inlinable public var radius: Float? {
    get { raw.fields.has(STK_FIELD_RADIUS) ? raw.radius : nil }
    set {
      raw.fields.set(STK_FIELD_RADIUS, to: newValue != nil)
      if let newValue { raw.radius = newValue }
    }
  }

  /// Damage to each that it hits.
  @inlinable public var damage: Float? {
    get { raw.fields.has(STK_FIELD_DAMAGE) ? raw.damage : nil }
    set {
      raw.fields.set(STK_FIELD_DAMAGE, to: newValue != nil)
      if let newValue { raw.damage = newValue }
    }
  }

  /// How many more actors it passes through.
  @inlinable public var pierce: Int? {
    get { raw.fields.has(STK_FIELD_PIERCE) ? Int(raw.pierce) : nil }
    set {
      raw.fields.set(STK_FIELD_PIERCE, to: newValue != nil)
      if let newValue { raw.pierce = newValue.raw }
    }
  }

  /// Seconds until it ends, or 0 for no limit.
  @inlinable public var lifetime: Float? {
    get { raw.fields.has(STK_FIELD_LIFETIME) ? raw.lifetime : nil }
    set {
      raw.fields.set(STK_FIELD_LIFETIME, to: newValue != nil)
      if let newValue { raw.lifetime = newValue }
    }
  }
}

extension ProjectileChange: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.id == b.id else { return false }
    guard a.user == b.user else { return false }
    guard a.position == b.position else { return false }
    guard a.velocity == b.velocity else { return false }
    guard a.team == b.team else { return false }
    guard a.radius == b.radius else { return false }
    guard a.damage == b.damage else { return false }
    guard a.pierce == b.pierce else { return false }
    guard a.lifetime == b.lifetime else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "id": id as Any,
      "user": user as Any,
      "position": position as Any,
      "velocity": velocity as Any,
      "team": team as Any,
      "radius": radius as Any,
      "damage": damage as Any,
      "pierce": pierce as Any,
      "lifetime": lifetime as Any,
    ], displayStyle: .struct)
  }
}

/// Which projectiles a call is about. The defaults match all.
public struct ProjectileFilter: Sendable, CRecord {
  typealias Raw = StkProjectileFilter

  @usableFromInline var raw: StkProjectileFilter

  @inlinable init(raw: StkProjectileFilter) { self.raw = raw }

  /// Each argument sets the property of its name.
  @inlinable public init(
    source: ActorID? = nil,
    center: SIMD2<Float> = .zero,
    radius: Float = 0,
    teams: TeamSet = .all,
    archetype: DefID? = nil
  ) {
    self.init(raw: .init())
    self.source = source
    self.center = center
    self.radius = radius
    self.teams = teams
    self.archetype = archetype
  }

  /// Those that this actor gets the credit for, or nil for any.
  @inlinable public var source: ActorID? {
    get { ActorID(bits: raw.source.bits).nonNull }
    set { raw.source = newValue?.raw ?? .init() }
  }

  /// The centre of a circle.
  @inlinable public var center: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.center) }
    set { raw.center = newValue.raw }
  }

  /// Those that overlap the circle of this radius, or 0 for anywhere.
  @inlinable public var radius: Float {
    get { raw.radius }
    set { raw.radius = newValue }
  }

  /// Those of this set of teams. An empty set matches none.
  @inlinable public var teams: TeamSet {
    get { TeamSet(rawValue: raw.teams) }
    set { raw.teams = newValue.rawValue }
  }

  /// Those of this archetype, or nil for any.
  @inlinable public var archetype: DefID? {
    get { DefID(bits: raw.archetype.bits).nonNull }
    set { raw.archetype = newValue?.raw ?? .init() }
  }
}

extension ProjectileFilter: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.source == b.source else { return false }
    guard a.center == b.center else { return false }
    guard a.radius == b.radius else { return false }
    guard a.teams == b.teams else { return false }
    guard a.archetype == b.archetype else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "source": source as Any,
      "center": center as Any,
      "radius": radius as Any,
      "teams": teams as Any,
      "archetype": archetype as Any,
    ], displayStyle: .struct)
  }
}

/// Ranks of a modifier to give an actor, or to take from it.
public struct ModifierGrant: Sendable, CRecord {
  typealias Raw = StkModifierGrant

  @usableFromInline var raw: StkModifierGrant

  @inlinable init(raw: StkModifierGrant) { self.raw = raw }

  /// Each argument sets the property of its name.
  @inlinable public init(
    actor: ActorID,
    modifier: DefID,
    source: ActorID? = nil,
    ranks: Int = 1,
    seconds: Float = 0
  ) {
    self.init(raw: .init())
    self.actor = actor
    self.modifier = modifier
    self.source = source
    self.ranks = ranks
    self.seconds = seconds
  }

  /// The actor.
  @inlinable public var actor: ActorID {
    get { ActorID(bits: raw.actor.bits) }
    set { raw.actor = newValue.raw }
  }

  /// The modifier. Its requirements are not asked for.
  @inlinable public var modifier: DefID {
    get { DefID(bits: raw.modifier.bits) }
    set { raw.modifier = newValue.raw }
  }

  /// Who gets the credit for what the modifier deals. Null, or one that is gone, stands for the actor
  /// itself.
  @inlinable public var source: ActorID? {
    get { ActorID(bits: raw.source.bits).nonNull }
    set { raw.source = newValue?.raw ?? .init() }
  }

  /// How many to add, up to its last rank, or if negative, to take. 0 counts as 1.
  @inlinable public var ranks: Int {
    get { Int(raw.ranks) }
    set { raw.ranks = newValue.signed }
  }

  /// How long they last, or 0 for the modifier's own time.
  @inlinable public var seconds: Float {
    get { raw.seconds }
    set { raw.seconds = newValue }
  }
}

extension ModifierGrant: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.actor == b.actor else { return false }
    guard a.modifier == b.modifier else { return false }
    guard a.source == b.source else { return false }
    guard a.ranks == b.ranks else { return false }
    guard a.seconds == b.seconds else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "actor": actor as Any,
      "modifier": modifier as Any,
      "source": source as Any,
      "ranks": ranks as Any,
      "seconds": seconds as Any,
    ], displayStyle: .struct)
  }
}

/// Actors that an encounter starts with. Players are spawned only in a world that has none.
public struct SpawnGroup: Sendable, CRecord {
  typealias Raw = StkGroup

  @usableFromInline var raw: StkGroup

  @inlinable init(raw: StkGroup) { self.raw = raw }

  /// Each argument sets the property of its name.
  @inlinable public init(
    spawn: DefID,
    count: Int = 1,
    offset: SIMD2<Float> = .zero,
    minDistance: Float = 0,
    maxDistance: Float = 0,
    at: DefID? = nil,
    flags: GroupFlags = [],
    modifier: DefID? = nil
  ) {
    self.init(raw: .init())
    self.spawn = spawn
    self.count = count
    self.offset = offset
    self.minDistance = minDistance
    self.maxDistance = maxDistance
    self.at = at
    self.flags = flags
    self.modifier = modifier
  }

  /// An archetype of actors, or a pool of their names (and "nothing").
  @inlinable public var spawn: DefID {
    get { DefID(bits: raw.spawn.bits) }
    set { raw.spawn = newValue.raw }
  }

  /// How many, at least 1.
  @inlinable public var count: Int {
    get { Int(raw.count) }
    set { raw.count = newValue.raw }
  }

  /// The group's place, from its marker or else from the encounter's centre.
  @inlinable public var offset: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.offset) }
    set { raw.offset = newValue.raw }
  }

  /// They are scattered no nearer to that place than this.
  @inlinable public var minDistance: Float {
    get { raw.min_distance }
    set { raw.min_distance = newValue }
  }

  /// They are scattered no further from that place than this.
  @inlinable public var maxDistance: Float {
    get { raw.max_distance }
    set { raw.max_distance = newValue }
  }

  /// Its actors take the markers of this place in turn, or are scattered over its zone. Or nil.
  @inlinable public var at: DefID? {
    get { DefID(bits: raw.at.bits).nonNull }
    set { raw.at = newValue?.raw ?? .init() }
  }

  /// Its switches.
  @inlinable public var flags: GroupFlags {
    get { GroupFlags(rawValue: raw.flags) }
    set { raw.flags = newValue.rawValue }
  }

  /// A modifier that each of them starts with, a pool of their names (and "nothing") to draw from, or nil.
  @inlinable public var modifier: DefID? {
    get { DefID(bits: raw.modifier.bits).nonNull }
    set { raw.modifier = newValue?.raw ?? .init() }
  }
}

extension SpawnGroup: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.spawn == b.spawn else { return false }
    guard a.count == b.count else { return false }
    guard a.offset == b.offset else { return false }
    guard a.minDistance == b.minDistance else { return false }
    guard a.maxDistance == b.maxDistance else { return false }
    guard a.at == b.at else { return false }
    guard a.flags == b.flags else { return false }
    guard a.modifier == b.modifier else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "spawn": spawn as Any,
      "count": count as Any,
      "offset": offset as Any,
      "minDistance": minDistance as Any,
      "maxDistance": maxDistance as Any,
      "at": at as Any,
      "flags": flags as Any,
      "modifier": modifier as Any,
    ], displayStyle: .struct)
  }
}

/// What a player does with one emitter.
public struct GunControl: Sendable, CRecord {
  typealias Raw = StkGunState

  @usableFromInline var raw: StkGunState

  @inlinable init(raw: StkGunState) { self.raw = raw }

  /// Each argument sets the property of its name.
  @inlinable public init(actor: ActorID, emitter: DefID, flags: GunFlags) {
    self.init(raw: .init())
    self.actor = actor
    self.emitter = emitter
    self.flags = flags
  }

  /// Its owner.
  @inlinable public var actor: ActorID {
    get { ActorID(bits: raw.actor.bits) }
    set { raw.actor = newValue.raw }
  }

  /// The emitter.
  @inlinable public var emitter: DefID {
    get { DefID(bits: raw.emitter.bits) }
    set { raw.emitter = newValue.raw }
  }

  /// How it stands.
  @inlinable public var flags: GunFlags {
    get { GunFlags(rawValue: raw.flags) }
    set { raw.flags = newValue.rawValue }
  }
}

extension GunControl: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.actor == b.actor else { return false }
    guard a.emitter == b.emitter else { return false }
    guard a.flags == b.flags else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "actor": actor as Any,
      "emitter": emitter as Any,
      "flags": flags as Any,
    ], displayStyle: .struct)
  }
}

/// A circle that wants to get from one point to another.
public struct PathQuery: Sendable, CRecord {
  typealias Raw = StkPathQuery

  @usableFromInline var raw: StkPathQuery

  @inlinable init(raw: StkPathQuery) { self.raw = raw }

  /// Each argument sets the property of its name.
  @inlinable public init(from: SIMD2<Float>, to: SIMD2<Float>, radius: Float = 0, flags: PathFlags = []) {
    self.init(raw: .init())
    self.from = from
    self.to = to
    self.radius = radius
    self.flags = flags
  }

  /// Where it starts.
  @inlinable public var from: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.from) }
    set { raw.from = newValue.raw }
  }

  /// Where it wants to be.
  @inlinable public var to: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.to) }
    set { raw.to = newValue.raw }
  }

  /// Its size. 0 is a point.
  @inlinable public var radius: Float {
    get { raw.radius }
    set { raw.radius = newValue }
  }

  /// Who it is.
  @inlinable public var flags: PathFlags {
    get { PathFlags(rawValue: raw.flags) }
    set { raw.flags = newValue.rawValue }
  }
}

extension PathQuery: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.from == b.from else { return false }
    guard a.to == b.to else { return false }
    guard a.radius == b.radius else { return false }
    guard a.flags == b.flags else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "from": from as Any,
      "to": to as Any,
      "radius": radius as Any,
      "flags": flags as Any,
    ], displayStyle: .struct)
  }
}

/// A part of an actor's life. It starts in phase 0, and enters the next at each threshold.
public struct ActorPhase: Sendable, CRecord {
  typealias Raw = StkPhase

  @usableFromInline var raw: StkPhase

  @inlinable init(raw: StkPhase) { self.raw = raw }

  /// Each argument sets the property of its name.
  @inlinable public init(
    threshold: Float,
    steering: Steering? = nil,
    speed: Float? = nil,
    pattern: DefID? = nil
  ) {
    self.init(raw: .init())
    self.threshold = threshold
    self.steering = steering
    self.speed = speed
    self.pattern = pattern
  }

  /// It begins when the share of health left falls to this. Each is below the one before.
  @inlinable public var threshold: Float {
    get { raw.threshold }
    set { raw.threshold = newValue }
  }

  /// The actor's new steering.
  @inlinable public var steering: Steering? {
    get { raw.fields.has(STK_FIELD_STEERING) ? Steering(raw: raw.steering) : nil }
    set {
      raw.fields.set(STK_FIELD_STEERING, to: newValue != nil)
      if let newValue { raw.steering = newValue.raw }
    }
  }

  /// The actor's new speed.
  @inlinable public var speed: Float? {
    get { raw.fields.has(STK_FIELD_SPEED) ? raw.speed : nil }
    set {
      raw.fields.set(STK_FIELD_SPEED, to: newValue != nil)
      if let newValue { raw.speed = newValue }
    }
  }

  /// A pattern to apply to the room, or nil. It is passed over if there is no room that it fits.
  @inlinable public var pattern: DefID? {
    get { DefID(bits: raw.pattern.bits).nonNull }
    set { raw.pattern = newValue?.raw ?? .init() }
  }
}

extension ActorPhase: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.threshold == b.threshold else { return false }
    guard a.steering == b.steering else { return false }
    guard a.speed == b.speed else { return false }
    guard a.pattern == b.pattern else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "threshold": threshold as Any,
      "steering": steering as Any,
      "speed": speed as Any,
      "pattern": pattern as Any,
    ], displayStyle: .struct)
  }
}

/// A pickup to drop.
public struct PickupSpawn: Sendable, CRecord {
  typealias Raw = StkPickupSpawn

  @usableFromInline var raw: StkPickupSpawn

  @inlinable init(raw: StkPickupSpawn) { self.raw = raw }

  /// Each argument sets the property of its name.
  @inlinable public init(archetype: DefID, position: SIMD2<Float>, user: UInt64 = 0, value: Double? = nil) {
    self.init(raw: .init())
    self.archetype = archetype
    self.position = position
    self.user = user
    self.value = value
  }

  /// Its archetype.
  @inlinable public var archetype: DefID {
    get { DefID(bits: raw.archetype.bits) }
    set { raw.archetype = newValue.raw }
  }

  /// Where it lies.
  @inlinable public var position: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.position) }
    set { raw.position = newValue.raw }
  }

  /// A value of the host's. It is lost if the pickup merges into another.
  @inlinable public var user: UInt64 {
    get { raw.user }
    set { raw.user = newValue }
  }

  /// Overrides the archetype's.
  @inlinable public var value: Double? {
    get { raw.fields.has(STK_FIELD_VALUE) ? raw.value : nil }
    set {
      raw.fields.set(STK_FIELD_VALUE, to: newValue != nil)
      if let newValue { raw.value = newValue }
    }
  }
}

extension PickupSpawn: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.archetype == b.archetype else { return false }
    guard a.position == b.position else { return false }
    guard a.user == b.user else { return false }
    guard a.value == b.value else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "archetype": archetype as Any,
      "position": position as Any,
      "user": user as Any,
      "value": value as Any,
    ], displayStyle: .struct)
  }
}

/// A search for living actors. They come nearest centre first, with ties broken by id.
public struct ActorQuery: Sendable, CRecord {
  typealias Raw = StkQuery

  @usableFromInline var raw: StkQuery

  @inlinable init(raw: StkQuery) { self.raw = raw }

  /// Each argument sets the property of its name.
  @inlinable public init(
    kind: QueryKind,
    teams: TeamSet,
    position: SIMD2<Float>,
    flags: QueryFlags = [],
    limit: Int = 0,
    ignore: ActorID? = nil,
    direction: SIMD2<Float> = .zero,
    halfSize: SIMD2<Float> = .zero,
    radius: Float = 0,
    angle: Float = 0
  ) {
    self.init(raw: .init())
    self.kind = kind
    self.teams = teams
    self.position = position
    self.flags = flags
    self.limit = limit
    self.ignore = ignore
    self.direction = direction
    self.halfSize = halfSize
    self.radius = radius
    self.angle = angle
  }

  /// What it looks for.
  @inlinable public var kind: QueryKind {
    get { QueryKind(rawValue: raw.kind) }
    set { raw.kind = newValue.rawValue }
  }

  /// The set of teams to look among. It can't be empty.
  @inlinable public var teams: TeamSet {
    get { TeamSet(rawValue: raw.teams) }
    set { raw.teams = newValue.rawValue }
  }

  /// Its centre.
  @inlinable public var position: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.position) }
    set { raw.position = newValue.raw }
  }

  /// Its switches.
  @inlinable public var flags: QueryFlags {
    get { QueryFlags(rawValue: raw.flags) }
    set { raw.flags = newValue.rawValue }
  }

  /// The most actors to find. 0 is all for a shape, and 1 for the nearest.
  @inlinable public var limit: Int {
    get { Int(raw.limit) }
    set { raw.limit = newValue.raw }
  }

  /// An actor to pass over, or nil.
  @inlinable public var ignore: ActorID? {
    get { ActorID(bits: raw.ignore.bits).nonNull }
    set { raw.ignore = newValue?.raw ?? .init() }
  }

  /// Of any length. Zero is +x.
  @inlinable public var direction: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.direction) }
    set { raw.direction = newValue.raw }
  }

  /// For a box.
  @inlinable public var halfSize: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.half_size) }
    set { raw.half_size = newValue.raw }
  }

  /// For the other kinds.
  @inlinable public var radius: Float {
    get { raw.radius }
    set { raw.radius = newValue }
  }

  /// For a cone.
  @inlinable public var angle: Float {
    get { raw.angle }
    set { raw.angle = newValue }
  }
}

extension ActorQuery: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.kind == b.kind else { return false }
    guard a.teams == b.teams else { return false }
    guard a.position == b.position else { return false }
    guard a.flags == b.flags else { return false }
    guard a.limit == b.limit else { return false }
    guard a.ignore == b.ignore else { return false }
    guard a.direction == b.direction else { return false }
    guard a.halfSize == b.halfSize else { return false }
    guard a.radius == b.radius else { return false }
    guard a.angle == b.angle else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "kind": kind as Any,
      "teams": teams as Any,
      "position": position as Any,
      "flags": flags as Any,
      "limit": limit as Any,
      "ignore": ignore as Any,
      "direction": direction as Any,
      "halfSize": halfSize as Any,
      "radius": radius as Any,
      "angle": angle as Any,
    ], displayStyle: .struct)
  }
}

/// A volley of projectiles or areas. Its source gives the position and the team that are left nil.
public struct Volley: Sendable, CRecord {
  typealias Raw = StkShot

  @usableFromInline var raw: StkShot

  @inlinable init(raw: StkShot) { self.raw = raw }

  /// Each argument sets the property of its name.
  @inlinable public init(
    weapon: DefID,
    source: ActorID? = nil,
    target: ActorID? = nil,
    user: UInt64 = 0,
    position: SIMD2<Float>? = nil,
    direction: SIMD2<Float> = .zero,
    team: Int? = nil,
    count: Int = 1,
    spread: Float = 0,
    damage: Float? = nil,
    radius: Float? = nil,
    speed: Float? = nil,
    pierce: Int? = nil,
    lifetime: Float? = nil,
    aimFlags: AimFlags = []
  ) {
    self.init(raw: .init())
    self.weapon = weapon
    self.source = source
    self.target = target
    self.user = user
    self.position = position
    self.direction = direction
    self.team = team
    self.count = count
    self.spread = spread
    self.damage = damage
    self.radius = radius
    self.speed = speed
    self.pierce = pierce
    self.lifetime = lifetime
    self.aimFlags = aimFlags
  }

  /// The archetype of the projectiles or areas.
  @inlinable public var weapon: DefID {
    get { DefID(bits: raw.weapon.bits) }
    set { raw.weapon = newValue.raw }
  }

  /// Who fires it, or nil. An orbit or an attached area needs a living one. Otherwise it may be dead if
  /// `position` is present, and gone if `team` is too.
  @inlinable public var source: ActorID? {
    get { ActorID(bits: raw.source.bits).nonNull }
    set { raw.source = newValue?.raw ?? .init() }
  }

  /// Whom to aim at and home on, or nil.
  @inlinable public var target: ActorID? {
    get { ActorID(bits: raw.target.bits).nonNull }
    set { raw.target = newValue?.raw ?? .init() }
  }

  /// A value of the host's, which comes back in events and render rows.
  @inlinable public var user: UInt64 {
    get { raw.user }
    set { raw.user = newValue }
  }

  /// Where it starts.
  @inlinable public var position: SIMD2<Float>? {
    get { raw.fields.has(STK_FIELD_POSITION) ? SIMD2<Float>(raw: raw.position) : nil }
    set {
      raw.fields.set(STK_FIELD_POSITION, to: newValue != nil)
      if let newValue { raw.position = newValue.raw }
    }
  }

  /// Of any length. Zero aims at `target`, else at the one that an emitter would pick, else as the source
  /// faces.
  @inlinable public var direction: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.direction) }
    set { raw.direction = newValue.raw }
  }

  /// Its team.
  @inlinable public var team: Int? {
    get { raw.fields.has(STK_FIELD_TEAM) ? Int(raw.team) : nil }
    set {
      raw.fields.set(STK_FIELD_TEAM, to: newValue != nil)
      if let newValue { raw.team = newValue.raw }
    }
  }

  /// Shots in the volley. 0 counts as 1.
  @inlinable public var count: Int {
    get { Int(raw.count) }
    set { raw.count = newValue.raw }
  }

  /// The angle that the volley fans across. A full turn makes an even ring.
  @inlinable public var spread: Float {
    get { raw.spread }
    set { raw.spread = newValue }
  }

  /// Overrides the archetype's.
  @inlinable public var damage: Float? {
    get { raw.fields.has(STK_FIELD_DAMAGE) ? raw.damage : nil }
    set {
      raw.fields.set(STK_FIELD_DAMAGE, to: newValue != nil)
      if let newValue { raw.damage = newValue }
    }
  }

  /// Overrides the archetype's.
  @inlinable public var radius: Float? {
    get { raw.fields.has(STK_FIELD_RADIUS) ? raw.radius : nil }
    set {
      raw.fields.set(STK_FIELD_RADIUS, to: newValue != nil)
      if let newValue { raw.radius = newValue }
    }
  }

  /// Overrides a projectile archetype's.
  @inlinable public var speed: Float? {
    get { raw.fields.has(STK_FIELD_SPEED) ? raw.speed : nil }
    set {
      raw.fields.set(STK_FIELD_SPEED, to: newValue != nil)
      if let newValue { raw.speed = newValue }
    }
  }

  /// Overrides a projectile archetype's.
  @inlinable public var pierce: Int? {
    get { raw.fields.has(STK_FIELD_PIERCE) ? Int(raw.pierce) : nil }
    set {
      raw.fields.set(STK_FIELD_PIERCE, to: newValue != nil)
      if let newValue { raw.pierce = newValue.raw }
    }
  }

  /// Overrides the archetype's.
  @inlinable public var lifetime: Float? {
    get { raw.fields.has(STK_FIELD_LIFETIME) ? raw.lifetime : nil }
    set {
      raw.fields.set(STK_FIELD_LIFETIME, to: newValue != nil)
      if let newValue { raw.lifetime = newValue }
    }
  }

  /// How it is aimed. It leads a target only if `direction` is zero.
  @inlinable public var aimFlags: AimFlags {
    get { AimFlags(rawValue: raw.aim_flags) }
    set { raw.aim_flags = newValue.rawValue }
  }
}

extension Volley: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.weapon == b.weapon else { return false }
    guard a.source == b.source else { return false }
    guard a.target == b.target else { return false }
    guard a.user == b.user else { return false }
    guard a.position == b.position else { return false }
    guard a.direction == b.direction else { return false }
    guard a.team == b.team else { return false }
    guard a.count == b.count else { return false }
    guard a.spread == b.spread else { return false }
    guard a.damage == b.damage else { return false }
    guard a.radius == b.radius else { return false }
    guard a.speed == b.speed else { return false }
    guard a.pierce == b.pierce else { return false }
    guard a.lifetime == b.lifetime else { return false }
    guard a.aimFlags == b.aimFlags else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "weapon": weapon as Any,
      "source": source as Any,
      "target": target as Any,
      "user": user as Any,
      "position": position as Any,
      "direction": direction as Any,
      "team": team as Any,
      "count": count as Any,
      "spread": spread as Any,
      "damage": damage as Any,
      "radius": radius as Any,
      "speed": speed as Any,
      "pierce": pierce as Any,
      "lifetime": lifetime as Any,
      "aimFlags": aimFlags as Any,
    ], displayStyle: .struct)
  }
}

/// How an actor steers. Distances are between centres.
public struct Steering: Sendable, CRecord {
  typealias Raw = StkSteering

  @usableFromInline var raw: StkSteering

  @inlinable init(raw: StkSteering) { self.raw = raw }

  /// Each argument sets the property of its name.
  @inlinable public init(
    kind: SteeringKind,
    teams: TeamSet = [],
    target: ActorID? = nil,
    vector: SIMD2<Float> = .zero,
    range: Float = 0
  ) {
    self.init(raw: .init())
    self.kind = kind
    self.teams = teams
    self.target = target
    self.vector = vector
    self.range = range
  }

  /// What it wants to do.
  @inlinable public var kind: SteeringKind {
    get { SteeringKind(rawValue: raw.kind) }
    set { raw.kind = newValue.rawValue }
  }

  /// Without a living `target`, it takes the nearest of this set of teams. 0: those that it hurts.
  @inlinable public var teams: TeamSet {
    get { TeamSet(rawValue: raw.teams) }
    set { raw.teams = newValue.rawValue }
  }

  /// The actor to steer by, or nil. A definition can't name one.
  @inlinable public var target: ActorID? {
    get { ActorID(bits: raw.target.bits).nonNull }
    set { raw.target = newValue?.raw ?? .init() }
  }

  /// A point or a velocity, for the kinds that take one.
  @inlinable public var vector: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.vector) }
    set { raw.vector = newValue.raw }
  }

  /// A distance, for the kinds that take one.
  @inlinable public var range: Float {
    get { raw.range }
    set { raw.range = newValue }
  }
}

extension Steering: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.kind == b.kind else { return false }
    guard a.teams == b.teams else { return false }
    guard a.target == b.target else { return false }
    guard a.vector == b.vector else { return false }
    guard a.range == b.range else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "kind": kind as Any,
      "teams": teams as Any,
      "target": target as Any,
      "vector": vector as Any,
      "range": range as Any,
    ], displayStyle: .struct)
  }
}

/// Terrain to add. Only the fields that its kind and shape use are read.
public struct TerrainSpawn: Sendable, CRecord {
  typealias Raw = StkTerrain

  @usableFromInline var raw: StkTerrain

  @inlinable init(raw: StkTerrain) { self.raw = raw }

  /// Each argument sets the property of its name.
  @inlinable public init(
    kind: TerrainKind,
    position: SIMD2<Float>,
    user: UInt64 = 0,
    hp: Double = 0,
    shape: ShapeKind = .circle,
    halfSize: SIMD2<Float> = .zero,
    radius: Float = 0,
    angle: Float = 0,
    dps: Float = 0,
    firstCorner: Int = 0,
    cornerCount: Int = 0,
    blocks: BlockFlags = [],
    flags: TerrainFlags = [],
    place: DefID? = nil,
    zone: DefID? = nil
  ) {
    self.init(raw: .init())
    self.kind = kind
    self.position = position
    self.user = user
    self.hp = hp
    self.shape = shape
    self.halfSize = halfSize
    self.radius = radius
    self.angle = angle
    self.dps = dps
    self.firstCorner = firstCorner
    self.cornerCount = cornerCount
    self.blocks = blocks
    self.flags = flags
    self.place = place
    self.zone = zone
  }

  /// What it is.
  @inlinable public var kind: TerrainKind {
    get { TerrainKind(rawValue: raw.kind) }
    set { raw.kind = newValue.rawValue }
  }

  /// Its centre. A polygon is added with its corners' origin here, and read with its centroid.
  @inlinable public var position: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.position) }
    set { raw.position = newValue.raw }
  }

  /// A value of the host's.
  @inlinable public var user: UInt64 {
    get { raw.user }
    set { raw.user = newValue }
  }

  /// The health of a pillar or a prop.
  @inlinable public var hp: Double {
    get { raw.hp }
    set { raw.hp = newValue }
  }

  /// Pillars and hazard zones are circles.
  @inlinable public var shape: ShapeKind {
    get { ShapeKind(rawValue: raw.shape) }
    set { raw.shape = newValue.rawValue }
  }

  /// Half a box's width and height.
  @inlinable public var halfSize: SIMD2<Float> {
    get { SIMD2<Float>(raw: raw.half_size) }
    set { raw.half_size = newValue.raw }
  }

  /// A circle's radius. For other shapes, a read gives the distance to the furthest corner.
  @inlinable public var radius: Float {
    get { raw.radius }
    set { raw.radius = newValue }
  }

  /// How far a box or a polygon is turned.
  @inlinable public var angle: Float {
    get { raw.angle }
    set { raw.angle = newValue }
  }

  /// A hazard zone's damage a second.
  @inlinable public var dps: Float {
    get { raw.dps }
    set { raw.dps = newValue }
  }

  /// Where a polygon's corners begin in the array that is added with it.
  @inlinable public var firstCorner: Int {
    get { Int(raw.first_corner) }
    set { raw.first_corner = newValue.raw }
  }

  /// How many corners a polygon has, 3 to 16, wound either way.
  @inlinable public var cornerCount: Int {
    get { Int(raw.corner_count) }
    set { raw.corner_count = newValue.raw }
  }

  /// What an obstacle blocks. 0 stands for all but flyers, and in a door for all.
  @inlinable public var blocks: BlockFlags {
    get { BlockFlags(rawValue: raw.blocks) }
    set { raw.blocks = newValue.rawValue }
  }

  /// Read-only flags are ignored when it is added.
  @inlinable public var flags: TerrainFlags {
    get { TerrainFlags(rawValue: raw.flags) }
    set { raw.flags = newValue.rawValue }
  }

  /// The place that it goes by. A marker or a zone needs one, and other kinds may have one.
  @inlinable public var place: DefID? {
    get { DefID(bits: raw.place.bits).nonNull }
    set { raw.place = newValue?.raw ?? .init() }
  }

  /// The zone whose encounters move a door. If it is nil, those of every zone that the door touches do.
  @inlinable public var zone: DefID? {
    get { DefID(bits: raw.zone.bits).nonNull }
    set { raw.zone = newValue?.raw ?? .init() }
  }
}

extension TerrainSpawn: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.kind == b.kind else { return false }
    guard a.position == b.position else { return false }
    guard a.user == b.user else { return false }
    guard a.hp == b.hp else { return false }
    guard a.shape == b.shape else { return false }
    guard a.halfSize == b.halfSize else { return false }
    guard a.radius == b.radius else { return false }
    guard a.angle == b.angle else { return false }
    guard a.dps == b.dps else { return false }
    guard a.firstCorner == b.firstCorner else { return false }
    guard a.cornerCount == b.cornerCount else { return false }
    guard a.blocks == b.blocks else { return false }
    guard a.flags == b.flags else { return false }
    guard a.place == b.place else { return false }
    guard a.zone == b.zone else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "kind": kind as Any,
      "position": position as Any,
      "user": user as Any,
      "hp": hp as Any,
      "shape": shape as Any,
      "halfSize": halfSize as Any,
      "radius": radius as Any,
      "angle": angle as Any,
      "dps": dps as Any,
      "firstCorner": firstCorner as Any,
      "cornerCount": cornerCount as Any,
      "blocks": blocks as Any,
      "flags": flags as Any,
      "place": place as Any,
      "zone": zone as Any,
    ], displayStyle: .struct)
  }
}

/// Sets a box of tiles to one kind, at its full health.
public struct TileFill: Sendable, CRecord {
  typealias Raw = StkTileFill

  @usableFromInline var raw: StkTileFill

  @inlinable init(raw: StkTileFill) { self.raw = raw }

  /// Each argument sets the property of its name.
  @inlinable public init(kind: DefID?, x: Int, y: Int, width: Int = 1, height: Int = 1) {
    self.init(raw: .init())
    self.kind = kind
    self.x = x
    self.y = y
    self.width = width
    self.height = height
  }

  /// The kind, or nil to empty them.
  @inlinable public var kind: DefID? {
    get { DefID(bits: raw.kind.bits).nonNull }
    set { raw.kind = newValue?.raw ?? .init() }
  }

  /// Its first column.
  @inlinable public var x: Int {
    get { Int(raw.x) }
    set { raw.x = newValue.signed }
  }

  /// Its first row.
  @inlinable public var y: Int {
    get { Int(raw.y) }
    set { raw.y = newValue.signed }
  }

  /// How many columns. 0 stands for 1.
  @inlinable public var width: Int {
    get { Int(raw.width) }
    set { raw.width = newValue.raw }
  }

  /// How many rows. 0 stands for 1.
  @inlinable public var height: Int {
    get { Int(raw.height) }
    set { raw.height = newValue.raw }
  }
}

extension TileFill: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.kind == b.kind else { return false }
    guard a.x == b.x else { return false }
    guard a.y == b.y else { return false }
    guard a.width == b.width else { return false }
    guard a.height == b.height else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "kind": kind as Any,
      "x": x as Any,
      "y": y as Any,
      "width": width as Any,
      "height": height as Any,
    ], displayStyle: .struct)
  }
}

/// A world at a glance.
public struct SimulationInfo: Sendable, CRecord {
  typealias Raw = StkWorldInfo

  @usableFromInline var raw: StkWorldInfo

  @inlinable init(raw: StkWorldInfo) { self.raw = raw }

  /// Steps taken.
  @inlinable public var tick: UInt64 { raw.tick }

  /// The same, in game seconds.
  @inlinable public var time: Double { raw.time }

  /// Seconds since the running encounter started, or 0 if none is running.
  @inlinable public var encounterTime: Double { raw.encounter_time }

  /// The clock's time scale.
  @inlinable public var timeScale: Double { raw.time_scale }

  /// The sum of all shifts of the origin, along x.
  @inlinable public var originX: Double { raw.origin_x }

  /// The same along y.
  @inlinable public var originY: Double { raw.origin_y }

  /// Grows by one each time that the chunk index changes.
  @inlinable public var chunkRevision: UInt64 { raw.chunk_revision }

  /// The set of event kinds that are on.
  @inlinable public var eventMask: EventKindSet { EventKindSet(rawValue: raw.event_mask) }

  /// What is true of it now.
  @inlinable public var flags: InfoFlags { InfoFlags(rawValue: raw.flags) }

  /// The last encounter that started and belongs to no zone, or nil.
  @inlinable public var encounter: DefID? { DefID(bits: raw.encounter.bits).nonNull }

  /// How that stands.
  @inlinable public var outcome: OutcomeKind { OutcomeKind(rawValue: raw.outcome) }

  /// Actors, the dead that are still readable included.
  @inlinable public var actors: Int { Int(raw.actors) }

  /// Projectiles.
  @inlinable public var projectiles: Int { Int(raw.projectiles) }

  /// Areas.
  @inlinable public var areas: Int { Int(raw.areas) }

  /// Pickups.
  @inlinable public var pickups: Int { Int(raw.pickups) }

  /// Terrain of all kinds.
  @inlinable public var terrain: Int { Int(raw.terrain) }

  /// Waves that are not yet cleared.
  @inlinable public var waves: Int { Int(raw.waves) }

  /// Events that are waiting to be polled.
  @inlinable public var events: Int { Int(raw.events) }
}

extension SimulationInfo: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.tick == b.tick else { return false }
    guard a.time == b.time else { return false }
    guard a.encounterTime == b.encounterTime else { return false }
    guard a.timeScale == b.timeScale else { return false }
    guard a.originX == b.originX else { return false }
    guard a.originY == b.originY else { return false }
    guard a.chunkRevision == b.chunkRevision else { return false }
    guard a.eventMask == b.eventMask else { return false }
    guard a.flags == b.flags else { return false }
    guard a.encounter == b.encounter else { return false }
    guard a.outcome == b.outcome else { return false }
    guard a.actors == b.actors else { return false }
    guard a.projectiles == b.projectiles else { return false }
    guard a.areas == b.areas else { return false }
    guard a.pickups == b.pickups else { return false }
    guard a.terrain == b.terrain else { return false }
    guard a.waves == b.waves else { return false }
    guard a.events == b.events else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "tick": tick as Any,
      "time": time as Any,
      "encounterTime": encounterTime as Any,
      "timeScale": timeScale as Any,
      "originX": originX as Any,
      "originY": originY as Any,
      "chunkRevision": chunkRevision as Any,
      "eventMask": eventMask as Any,
      "flags": flags as Any,
      "encounter": encounter as Any,
      "outcome": outcome as Any,
      "actors": actors as Any,
      "projectiles": projectiles as Any,
      "areas": areas as Any,
      "pickups": pickups as Any,
      "terrain": terrain as Any,
      "waves": waves as Any,
      "events": events as Any,
    ], displayStyle: .struct)
  }
}

/// What adding time to the clock gave.
public struct DueTicks: Sendable, CRecord {
  typealias Raw = StkDue

  @usableFromInline var raw: StkDue

  @inlinable init(raw: StkDue) { self.raw = raw }

  /// How many times to step now.
  @inlinable public var ticks: Int { Int(raw.ticks) }

  /// How far the clock is into the next tick, 0 to 1. Pass it on when you ask for render rows.
  @inlinable public var alpha: Float { raw.alpha }

  /// Game seconds that were thrown away, because they were past the catch-up limit.
  @inlinable public var dropped: Double { raw.dropped }
}

extension DueTicks: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.ticks == b.ticks else { return false }
    guard a.alpha == b.alpha else { return false }
    guard a.dropped == b.dropped else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "ticks": ticks as Any,
      "alpha": alpha as Any,
      "dropped": dropped as Any,
    ], displayStyle: .struct)
  }
}

/// One thing that happened. It holds all that is needed to react, even when its actors are gone. Fields
/// that its kind has no use for are zero.
public struct SimulationEvent: Sendable, CRecord {
  typealias Raw = StkEvent

  @usableFromInline var raw: StkEvent

  @inlinable init(raw: StkEvent) { self.raw = raw }

  /// What happened.
  @inlinable public var kind: EventKind { EventKind(rawValue: raw.kind) }

  /// More about it.
  @inlinable public var flags: EventFlags { EventFlags(rawValue: raw.flags) }

  /// The tick in which it happened. For a call between steps, the last tick.
  @inlinable public var tick: UInt64 { raw.tick }

  /// The actor that it happened to.
  @inlinable public var target: ActorID? { ActorID(bits: raw.target.bits).nonNull }

  /// The actor that did it.
  @inlinable public var source: ActorID? { ActorID(bits: raw.source.bits).nonNull }

  /// The `bits` of the id of the projectile, area, pickup or terrain that took part.
  @inlinable public var object: UInt64 { raw.object }

  /// The host's value on the target, or on the terrain that it happened to.
  @inlinable public var targetUser: UInt64 { raw.target_user }

  /// The host's value on the source.
  @inlinable public var sourceUser: UInt64 { raw.source_user }

  /// The host's value on the shot, the damage row, the hazard zone or the pickup.
  @inlinable public var weaponUser: UInt64 { raw.weapon_user }

  /// For a hit, the health that was really lost, without overkill.
  @inlinable public var amount: Double { raw.amount }

  /// Where it happened.
  @inlinable public var position: SIMD2<Float> { SIMD2<Float>(raw: raw.position) }

  /// The way that the hit or shot went, as a unit vector.
  @inlinable public var direction: SIMD2<Float> { SIMD2<Float>(raw: raw.direction) }

  /// The target's archetype.
  @inlinable public var targetDef: DefID? { DefID(bits: raw.target_def.bits).nonNull }

  /// The source's archetype.
  @inlinable public var sourceDef: DefID? { DefID(bits: raw.source_def.bits).nonNull }

  /// The archetype of the projectile or area, or the definition that the kind names.
  @inlinable public var weapon: DefID? { DefID(bits: raw.weapon.bits).nonNull }

  /// What dealt the hit.
  @inlinable public var cause: CauseKind { CauseKind(rawValue: raw.cause) }

  /// The target's team.
  @inlinable public var team: Int { Int(raw.team) }

  /// A count or a number, as the kind says.
  @inlinable public var number: Int { Int(raw.number) }
}

extension SimulationEvent: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.kind == b.kind else { return false }
    guard a.flags == b.flags else { return false }
    guard a.tick == b.tick else { return false }
    guard a.target == b.target else { return false }
    guard a.source == b.source else { return false }
    guard a.object == b.object else { return false }
    guard a.targetUser == b.targetUser else { return false }
    guard a.sourceUser == b.sourceUser else { return false }
    guard a.weaponUser == b.weaponUser else { return false }
    guard a.amount == b.amount else { return false }
    guard a.position == b.position else { return false }
    guard a.direction == b.direction else { return false }
    guard a.targetDef == b.targetDef else { return false }
    guard a.sourceDef == b.sourceDef else { return false }
    guard a.weapon == b.weapon else { return false }
    guard a.cause == b.cause else { return false }
    guard a.team == b.team else { return false }
    guard a.number == b.number else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "kind": kind as Any,
      "flags": flags as Any,
      "tick": tick as Any,
      "target": target as Any,
      "source": source as Any,
      "object": object as Any,
      "targetUser": targetUser as Any,
      "sourceUser": sourceUser as Any,
      "weaponUser": weaponUser as Any,
      "amount": amount as Any,
      "position": position as Any,
      "direction": direction as Any,
      "targetDef": targetDef as Any,
      "sourceDef": sourceDef as Any,
      "weapon": weapon as Any,
      "cause": cause as Any,
      "team": team as Any,
      "number": number as Any,
    ], displayStyle: .struct)
  }
}

/// One thing to draw, between the last two ticks.
public struct RenderRow: Sendable, CRecord {
  typealias Raw = StkRenderRow

  @usableFromInline var raw: StkRenderRow

  @inlinable init(raw: StkRenderRow) { self.raw = raw }

  /// The `bits` of its id.
  @inlinable public var id: UInt64 { raw.id }

  /// The host's value on it.
  @inlinable public var user: UInt64 { raw.user }

  /// Its centre. It never slides across a teleport.
  @inlinable public var position: SIMD2<Float> { SIMD2<Float>(raw: raw.position) }

  /// The way that it faces, as a unit vector.
  @inlinable public var facing: SIMD2<Float> { SIMD2<Float>(raw: raw.facing) }

  /// Its radius.
  @inlinable public var radius: Float { raw.radius }

  /// The share of its health that is left, or 1 if it has none. For an area, this rises from 0 during its
  /// warning, and is 1 from its first pulse. An open door has 0.
  @inlinable public var health: Float { raw.health }

  /// Seconds since it was last hit, or an area last pulsed: 1e9 if never. A hazard zone gives its phase.
  @inlinable public var sinceHit: Float { raw.since_hit }

  /// Its archetype. Terrain has its name here, or nil.
  @inlinable public var archetype: DefID? { DefID(bits: raw.archetype.bits).nonNull }

  /// The one layer that it is in.
  @inlinable public var layer: LayerFlags { LayerFlags(rawValue: raw.layer) }

  /// An actor's flags.
  @inlinable public var flags: ActorFlags { ActorFlags(rawValue: raw.flags) }

  /// An actor's state, or nil.
  @inlinable public var state: DefID? { DefID(bits: raw.state.bits).nonNull }

  /// How far through that it is, from 0 to 1, or its seconds in it if that has no set time. For a
  /// projectile that lands, how far along it is. For a ring or a beam, its width.
  @inlinable public var progress: Float { raw.progress }
}

extension RenderRow: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.id == b.id else { return false }
    guard a.user == b.user else { return false }
    guard a.position == b.position else { return false }
    guard a.facing == b.facing else { return false }
    guard a.radius == b.radius else { return false }
    guard a.health == b.health else { return false }
    guard a.sinceHit == b.sinceHit else { return false }
    guard a.archetype == b.archetype else { return false }
    guard a.layer == b.layer else { return false }
    guard a.flags == b.flags else { return false }
    guard a.state == b.state else { return false }
    guard a.progress == b.progress else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "id": id as Any,
      "user": user as Any,
      "position": position as Any,
      "facing": facing as Any,
      "radius": radius as Any,
      "health": health as Any,
      "sinceHit": sinceHit as Any,
      "archetype": archetype as Any,
      "layer": layer as Any,
      "flags": flags as Any,
      "state": state as Any,
      "progress": progress as Any,
    ], displayStyle: .struct)
  }
}

/// The time that one stage of the last tick took.
public struct StageTime: Sendable, CRecord {
  typealias Raw = StkStageTime

  @usableFromInline var raw: StkStageTime

  @inlinable init(raw: StkStageTime) { self.raw = raw }

  /// Which stage.
  @inlinable public var stage: StageKind { StageKind(rawValue: raw.stage) }

  /// Seconds of real time.
  @inlinable public var seconds: Float { raw.seconds }
}

extension StageTime: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.stage == b.stage else { return false }
    guard a.seconds == b.seconds else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "stage": stage as Any,
      "seconds": seconds as Any,
    ], displayStyle: .struct)
  }
}

/// One actor, as it was when it was read.
public struct ActorState: Sendable, CRecord {
  typealias Raw = StkActor

  @usableFromInline var raw: StkActor

  @inlinable init(raw: StkActor) { self.raw = raw }

  /// Its id.
  @inlinable public var id: ActorID { ActorID(bits: raw.id.bits) }

  /// A value of the host's, which comes back in events and render rows.
  @inlinable public var user: UInt64 { raw.user }

  /// Health. In a spawn, either of this and `maxHP` given alone sets both. A change to 0 kills.
  @inlinable public var hp: Double { raw.hp }

  /// The most health that it can have.
  @inlinable public var maxHP: Double { raw.max_hp }

  /// How it steers.
  @inlinable public var steering: Steering { Steering(raw: raw.steering) }

  /// Its centre.
  @inlinable public var position: SIMD2<Float> { SIMD2<Float>(raw: raw.position) }

  /// Per second.
  @inlinable public var velocity: SIMD2<Float> { SIMD2<Float>(raw: raw.velocity) }

  /// The way that it faces. Setting it holds it there, and setting zero lets it follow the steering again.
  @inlinable public var facing: SIMD2<Float> { SIMD2<Float>(raw: raw.facing) }

  /// Its archetype.
  @inlinable public var archetype: DefID { DefID(bits: raw.archetype.bits) }

  /// Read-only flags are ignored when this is written.
  @inlinable public var flags: ActorFlags { ActorFlags(rawValue: raw.flags) }

  /// Its team.
  @inlinable public var team: Int { Int(raw.team) }

  /// Its radius.
  @inlinable public var radius: Float { raw.radius }

  /// Its top speed, before any slow.
  @inlinable public var speed: Float { raw.speed }

  /// Its mass.
  @inlinable public var mass: Float { raw.mass }

  /// Damage to an actor that it touches.
  @inlinable public var contactDamage: Float { raw.contact_damage }

  /// Taken off each hit.
  @inlinable public var armor: Float { raw.armor }

  /// Multiplies the damage that it takes.
  @inlinable public var damageTaken: Float { raw.damage_taken }

  /// How far a player draws in pickups.
  @inlinable public var magnetRadius: Float { raw.magnet_radius }

  /// Who moves it.
  @inlinable public var motion: MotionKind { MotionKind(rawValue: raw.motion) }

  /// Its phase.
  @inlinable public var phase: Int { Int(raw.phase) }

  /// The wave that spawned it, or nil.
  @inlinable public var wave: DefID? { DefID(bits: raw.wave.bits).nonNull }

  /// Its state, or nil.
  @inlinable public var state: DefID? { DefID(bits: raw.state.bits).nonNull }

  /// How far through that it is, from 0 to 1, or its seconds in it if that has no set time.
  @inlinable public var progress: Float { raw.progress }
}

extension ActorState: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.id == b.id else { return false }
    guard a.user == b.user else { return false }
    guard a.hp == b.hp else { return false }
    guard a.maxHP == b.maxHP else { return false }
    guard a.steering == b.steering else { return false }
    guard a.position == b.position else { return false }
    guard a.velocity == b.velocity else { return false }
    guard a.facing == b.facing else { return false }
    guard a.archetype == b.archetype else { return false }
    guard a.flags == b.flags else { return false }
    guard a.team == b.team else { return false }
    guard a.radius == b.radius else { return false }
    guard a.speed == b.speed else { return false }
    guard a.mass == b.mass else { return false }
    guard a.contactDamage == b.contactDamage else { return false }
    guard a.armor == b.armor else { return false }
    guard a.damageTaken == b.damageTaken else { return false }
    guard a.magnetRadius == b.magnetRadius else { return false }
    guard a.motion == b.motion else { return false }
    guard a.phase == b.phase else { return false }
    guard a.wave == b.wave else { return false }
    guard a.state == b.state else { return false }
    guard a.progress == b.progress else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "id": id as Any,
      "user": user as Any,
      "hp": hp as Any,
      "maxHP": maxHP as Any,
      "steering": steering as Any,
      "position": position as Any,
      "velocity": velocity as Any,
      "facing": facing as Any,
      "archetype": archetype as Any,
      "flags": flags as Any,
      "team": team as Any,
      "radius": radius as Any,
      "speed": speed as Any,
      "mass": mass as Any,
      "contactDamage": contactDamage as Any,
      "armor": armor as Any,
      "damageTaken": damageTaken as Any,
      "magnetRadius": magnetRadius as Any,
      "motion": motion as Any,
      "phase": phase as Any,
      "wave": wave as Any,
      "state": state as Any,
      "progress": progress as Any,
    ], displayStyle: .struct)
  }
}

/// What a batch did.
public struct BatchResult: Sendable, CRecord {
  typealias Raw = StkBatch

  @usableFromInline var raw: StkBatch

  @inlinable init(raw: StkBatch) { self.raw = raw }

  /// Rows that were applied. For shots, the projectiles or areas that were made.
  @inlinable public var applied: Int { Int(raw.applied) }

  /// Rows that were passed over, because they name something that is dead or gone.
  @inlinable public var skipped: Int { Int(raw.skipped) }

  /// Projectiles or areas that were not made, because the world is full.
  @inlinable public var dropped: Int { Int(raw.dropped) }
}

extension BatchResult: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.applied == b.applied else { return false }
    guard a.skipped == b.skipped else { return false }
    guard a.dropped == b.dropped else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "applied": applied as Any,
      "skipped": skipped as Any,
      "dropped": dropped as Any,
    ], displayStyle: .struct)
  }
}

/// One projectile, as it was when it was read.
public struct ProjectileState: Sendable, CRecord {
  typealias Raw = StkProjectileState

  @usableFromInline var raw: StkProjectileState

  @inlinable init(raw: StkProjectileState) { self.raw = raw }

  /// Its id.
  @inlinable public var id: ProjectileID { ProjectileID(bits: raw.id.bits) }

  /// A value of the host's, which comes back in events and render rows.
  @inlinable public var user: UInt64 { raw.user }

  /// Who gets the credit for it, or nil.
  @inlinable public var source: ActorID? { ActorID(bits: raw.source.bits).nonNull }

  /// Its centre.
  @inlinable public var position: SIMD2<Float> { SIMD2<Float>(raw: raw.position) }

  /// Per second. Zero keeps the way that it points.
  @inlinable public var velocity: SIMD2<Float> { SIMD2<Float>(raw: raw.velocity) }

  /// Its archetype.
  @inlinable public var archetype: DefID? { DefID(bits: raw.archetype.bits).nonNull }

  /// Its team.
  @inlinable public var team: Int { Int(raw.team) }

  /// Its radius.
  @inlinable public var radius: Float { raw.radius }

  /// Damage to each that it hits.
  @inlinable public var damage: Float { raw.damage }

  /// How many more actors it passes through.
  @inlinable public var pierce: Int { Int(raw.pierce) }

  /// Seconds until it ends, or 0 for no limit.
  @inlinable public var lifetime: Float { raw.lifetime }
}

extension ProjectileState: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.id == b.id else { return false }
    guard a.user == b.user else { return false }
    guard a.source == b.source else { return false }
    guard a.position == b.position else { return false }
    guard a.velocity == b.velocity else { return false }
    guard a.archetype == b.archetype else { return false }
    guard a.team == b.team else { return false }
    guard a.radius == b.radius else { return false }
    guard a.damage == b.damage else { return false }
    guard a.pierce == b.pierce else { return false }
    guard a.lifetime == b.lifetime else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "id": id as Any,
      "user": user as Any,
      "source": source as Any,
      "position": position as Any,
      "velocity": velocity as Any,
      "archetype": archetype as Any,
      "team": team as Any,
      "radius": radius as Any,
      "damage": damage as Any,
      "pierce": pierce as Any,
      "lifetime": lifetime as Any,
    ], displayStyle: .struct)
  }
}

/// An actor that a query found.
public struct FoundActor: Sendable, CRecord {
  typealias Raw = StkFound

  @usableFromInline var raw: StkFound

  @inlinable init(raw: StkFound) { self.raw = raw }

  /// The actor.
  @inlinable public var actor: ActorID { ActorID(bits: raw.actor.bits) }

  /// The host's value on it.
  @inlinable public var user: UInt64 { raw.user }

  /// Its centre.
  @inlinable public var position: SIMD2<Float> { SIMD2<Float>(raw: raw.position) }

  /// From the query's position to that centre.
  @inlinable public var distance: Float { raw.distance }

  /// Its radius.
  @inlinable public var radius: Float { raw.radius }

  /// Its archetype.
  @inlinable public var archetype: DefID { DefID(bits: raw.archetype.bits) }

  /// The row of the query that found it.
  @inlinable public var query: Int { Int(raw.query) }
}

extension FoundActor: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.actor == b.actor else { return false }
    guard a.user == b.user else { return false }
    guard a.position == b.position else { return false }
    guard a.distance == b.distance else { return false }
    guard a.radius == b.radius else { return false }
    guard a.archetype == b.archetype else { return false }
    guard a.query == b.query else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "actor": actor as Any,
      "user": user as Any,
      "position": position as Any,
      "distance": distance as Any,
      "radius": radius as Any,
      "archetype": archetype as Any,
      "query": query as Any,
    ], displayStyle: .struct)
  }
}

/// Where a cast stopped.
public struct CastHit: Sendable, CRecord {
  typealias Raw = StkCastHit

  @usableFromInline var raw: StkCastHit

  @inlinable init(raw: StkCastHit) { self.raw = raw }

  /// What stopped it.
  @inlinable public var kind: StruckKind { StruckKind(rawValue: raw.kind) }

  /// How much of the way it got, 0 to 1.
  @inlinable public var fraction: Float { raw.fraction }

  /// Its centre there.
  @inlinable public var position: SIMD2<Float> { SIMD2<Float>(raw: raw.position) }

  /// The unit vector out of what stopped it, or zero.
  @inlinable public var normal: SIMD2<Float> { SIMD2<Float>(raw: raw.normal) }

  /// The actor, or nil.
  @inlinable public var actor: ActorID? { ActorID(bits: raw.actor.bits).nonNull }

  /// The terrain, or nil.
  @inlinable public var terrain: TerrainID? { TerrainID(bits: raw.terrain.bits).nonNull }

  /// The host's value on either.
  @inlinable public var user: UInt64 { raw.user }

  /// The kind of the tile, or nil.
  @inlinable public var tile: DefID? { DefID(bits: raw.tile.bits).nonNull }
}

extension CastHit: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.kind == b.kind else { return false }
    guard a.fraction == b.fraction else { return false }
    guard a.position == b.position else { return false }
    guard a.normal == b.normal else { return false }
    guard a.actor == b.actor else { return false }
    guard a.terrain == b.terrain else { return false }
    guard a.user == b.user else { return false }
    guard a.tile == b.tile else { return false }
    guard a.cell == b.cell else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "kind": kind as Any,
      "fraction": fraction as Any,
      "position": position as Any,
      "normal": normal as Any,
      "actor": actor as Any,
      "terrain": terrain as Any,
      "user": user as Any,
      "tile": tile as Any,
      "cell": cell as Any,
    ], displayStyle: .struct)
  }
}

/// The trigger and the magazine of one emitter on one actor.
public struct GunState: Sendable, CRecord {
  typealias Raw = StkGunState

  @usableFromInline var raw: StkGunState

  @inlinable init(raw: StkGunState) { self.raw = raw }

  /// Its owner.
  @inlinable public var actor: ActorID { ActorID(bits: raw.actor.bits) }

  /// The emitter.
  @inlinable public var emitter: DefID { DefID(bits: raw.emitter.bits) }

  /// How it stands.
  @inlinable public var flags: GunFlags { GunFlags(rawValue: raw.flags) }

  /// The volleys left in its magazine, or 0 if it has none.
  @inlinable public var rounds: Int { Int(raw.rounds) }

  /// Seconds until it has reloaded, or can fire again.
  @inlinable public var wait: Float { raw.wait }
}

extension GunState: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.actor == b.actor else { return false }
    guard a.emitter == b.emitter else { return false }
    guard a.flags == b.flags else { return false }
    guard a.rounds == b.rounds else { return false }
    guard a.wait == b.wait else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "actor": actor as Any,
      "emitter": emitter as Any,
      "flags": flags as Any,
      "rounds": rounds as Any,
      "wait": wait as Any,
    ], displayStyle: .struct)
  }
}

/// A modifier that an actor has, or is offered.
public struct HeldModifier: Sendable, CRecord {
  typealias Raw = StkHeldModifier

  @usableFromInline var raw: StkHeldModifier

  @inlinable init(raw: StkHeldModifier) { self.raw = raw }

  /// Who gave it, which is the actor itself unless another did.
  @inlinable public var source: ActorID? { ActorID(bits: raw.source.bits).nonNull }

  /// The modifier.
  @inlinable public var modifier: DefID { DefID(bits: raw.modifier.bits) }

  /// Its rank. For a choice, what taking it would make that.
  @inlinable public var rank: Int { Int(raw.rank) }

  /// Its last rank.
  @inlinable public var maxRank: Int { Int(raw.max_rank) }

  /// The seconds that it has left, or 0 for no limit.
  @inlinable public var seconds: Float { raw.seconds }
}

extension HeldModifier: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.source == b.source else { return false }
    guard a.modifier == b.modifier else { return false }
    guard a.rank == b.rank else { return false }
    guard a.maxRank == b.maxRank else { return false }
    guard a.seconds == b.seconds else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "source": source as Any,
      "modifier": modifier as Any,
      "rank": rank as Any,
      "maxRank": maxRank as Any,
      "seconds": seconds as Any,
    ], displayStyle: .struct)
  }
}

/// One stat of an actor or of one of its weapons.
public struct StatReading: Sendable, CRecord {
  typealias Raw = StkStatReading

  @usableFromInline var raw: StkStatReading

  @inlinable init(raw: StkStatReading) { self.raw = raw }

  /// The stat.
  @inlinable public var stat: DefID { DefID(bits: raw.stat.bits) }

  /// What it was read for, or nil.
  @inlinable public var weapon: DefID? { DefID(bits: raw.weapon.bits).nonNull }

  /// `(base + flat) * (1 + percent) * factor`, within the stat's bounds.
  @inlinable public var value: Double { raw.value }

  /// What it is with no modifier. With no weapon, a stat that multiplies weapons' numbers has 1, and no
  /// `flat`.
  @inlinable public var base: Double { raw.base }

  /// The sum of what is added.
  @inlinable public var flat: Double { raw.flat }

  /// The sum of the percents, as a share.
  @inlinable public var percent: Double { raw.percent }

  /// The product of the factors.
  @inlinable public var factor: Double { raw.factor }
}

extension StatReading: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.stat == b.stat else { return false }
    guard a.weapon == b.weapon else { return false }
    guard a.value == b.value else { return false }
    guard a.base == b.base else { return false }
    guard a.flat == b.flat else { return false }
    guard a.percent == b.percent else { return false }
    guard a.factor == b.factor else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "stat": stat as Any,
      "weapon": weapon as Any,
      "value": value as Any,
      "base": base as Any,
      "flat": flat as Any,
      "percent": percent as Any,
      "factor": factor as Any,
    ], displayStyle: .struct)
  }
}

/// What a modifier would do to one stat.
public struct StatChange: Sendable, CRecord {
  typealias Raw = StkStatChange

  @usableFromInline var raw: StkStatChange

  @inlinable init(raw: StkStatChange) { self.raw = raw }

  /// The stat.
  @inlinable public var stat: DefID { DefID(bits: raw.stat.bits) }

  /// The emitter that it is of, the tag that a resistance is against, or nil for the actor itself.
  @inlinable public var weapon: DefID? { DefID(bits: raw.weapon.bits).nonNull }

  /// Its value now. It is 0 for an emitter that would be gained.
  @inlinable public var before: Double { raw.before }

  /// Its value then. It is 0 for an emitter that would be lost.
  @inlinable public var after: Double { raw.after }
}

extension StatChange: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.stat == b.stat else { return false }
    guard a.weapon == b.weapon else { return false }
    guard a.before == b.before else { return false }
    guard a.after == b.after else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "stat": stat as Any,
      "weapon": weapon as Any,
      "before": before as Any,
      "after": after as Any,
    ], displayStyle: .struct)
  }
}

/// How far an actor has come, and what it has to choose.
public struct ActorExperience: Sendable, CRecord {
  typealias Raw = StkActorExperience

  @usableFromInline var raw: StkActorExperience

  @inlinable init(raw: StkActorExperience) { self.raw = raw }

  /// What it has gained since its last level.
  @inlinable public var experience: Double { raw.experience }

  /// What that must reach for the next.
  @inlinable public var needed: Double { raw.needed }

  /// From 1.
  @inlinable public var level: Int { Int(raw.level) }

  /// The offer that is open, or nil.
  @inlinable public var offer: DefID? { DefID(bits: raw.offer.bits).nonNull }

  /// How many more wait behind that.
  @inlinable public var waiting: Int { Int(raw.waiting) }

  /// The rerolls that it has left.
  @inlinable public var rerolls: Int { Int(raw.rerolls) }

  /// The skips that it has left.
  @inlinable public var skips: Int { Int(raw.skips) }

  /// The banishes that it has left.
  @inlinable public var banishes: Int { Int(raw.banishes) }
}

extension ActorExperience: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.experience == b.experience else { return false }
    guard a.needed == b.needed else { return false }
    guard a.level == b.level else { return false }
    guard a.offer == b.offer else { return false }
    guard a.waiting == b.waiting else { return false }
    guard a.rerolls == b.rerolls else { return false }
    guard a.skips == b.skips else { return false }
    guard a.banishes == b.banishes else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "experience": experience as Any,
      "needed": needed as Any,
      "level": level as Any,
      "offer": offer as Any,
      "waiting": waiting as Any,
      "rerolls": rerolls as Any,
      "skips": skips as Any,
      "banishes": banishes as Any,
    ], displayStyle: .struct)
  }
}

/// The size of a room.
public struct RoomSize: Sendable, CRecord {
  typealias Raw = StkRoomSize

  @usableFromInline var raw: StkRoomSize

  @inlinable init(raw: StkRoomSize) { self.raw = raw }

  /// Along x. For a circle, its diameter.
  @inlinable public var width: Float { raw.width }

  /// Along y.
  @inlinable public var height: Float { raw.height }

  /// For a box, half its shorter side.
  @inlinable public var radius: Float { raw.radius }
}

extension RoomSize: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.width == b.width else { return false }
    guard a.height == b.height else { return false }
    guard a.radius == b.radius else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "width": width as Any,
      "height": height as Any,
      "radius": radius as Any,
    ], displayStyle: .struct)
  }
}

/// A world's one room.
public struct RoomInfo: Sendable, CRecord {
  typealias Raw = StkRoom

  @usableFromInline var raw: StkRoom

  @inlinable init(raw: StkRoom) { self.raw = raw }

  /// The game time at which it was made, in seconds.
  @inlinable public var createdAt: Double { raw.created_at }

  /// Seconds that it has been closing for.
  @inlinable public var elapsed: Double { raw.elapsed }

  /// A circle or a box.
  @inlinable public var shape: ShapeKind { ShapeKind(rawValue: raw.shape) }

  /// Closing or locked.
  @inlinable public var state: RoomStateKind { RoomStateKind(rawValue: raw.state) }

  /// Its centre.
  @inlinable public var center: SIMD2<Float> { SIMD2<Float>(raw: raw.center) }

  /// Its size now.
  @inlinable public var current: RoomSize { RoomSize(raw: raw.current) }

  /// Its size when locked.
  @inlinable public var target: RoomSize { RoomSize(raw: raw.target) }

  /// Its size when it was made.
  @inlinable public var start: RoomSize { RoomSize(raw: raw.start) }

  /// Seconds that it takes to close.
  @inlinable public var seconds: Float { raw.seconds }

  /// The thickness of its walls, or 0 if it is not sealed.
  @inlinable public var wallThickness: Float { raw.wall_thickness }

  /// The flags that it was made with.
  @inlinable public var flags: RoomFlags { RoomFlags(rawValue: raw.flags) }
}

extension RoomInfo: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.createdAt == b.createdAt else { return false }
    guard a.elapsed == b.elapsed else { return false }
    guard a.shape == b.shape else { return false }
    guard a.state == b.state else { return false }
    guard a.center == b.center else { return false }
    guard a.current == b.current else { return false }
    guard a.target == b.target else { return false }
    guard a.start == b.start else { return false }
    guard a.seconds == b.seconds else { return false }
    guard a.wallThickness == b.wallThickness else { return false }
    guard a.flags == b.flags else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "createdAt": createdAt as Any,
      "elapsed": elapsed as Any,
      "shape": shape as Any,
      "state": state as Any,
      "center": center as Any,
      "current": current as Any,
      "target": target as Any,
      "start": start as Any,
      "seconds": seconds as Any,
      "wallThickness": wallThickness as Any,
      "flags": flags as Any,
    ], displayStyle: .struct)
  }
}

/// Terrain of any kind, as it was when it was read.
public struct TerrainInfo: Sendable, CRecord {
  typealias Raw = StkTerrain

  @usableFromInline var raw: StkTerrain

  @inlinable init(raw: StkTerrain) { self.raw = raw }

  /// Its id.
  @inlinable public var id: TerrainID { TerrainID(bits: raw.id.bits) }

  /// A value of the host's.
  @inlinable public var user: UInt64 { raw.user }

  /// The health of a pillar or a prop.
  @inlinable public var hp: Double { raw.hp }

  /// The health that it started with.
  @inlinable public var maxHP: Double { raw.max_hp }

  /// The seconds that a hazard zone has been ticked for, to draw its pulse by.
  @inlinable public var phase: Double { raw.phase }

  /// What it is.
  @inlinable public var kind: TerrainKind { TerrainKind(rawValue: raw.kind) }

  /// Pillars and hazard zones are circles.
  @inlinable public var shape: ShapeKind { ShapeKind(rawValue: raw.shape) }

  /// Its centre. A polygon is added with its corners' origin here, and read with its centroid.
  @inlinable public var position: SIMD2<Float> { SIMD2<Float>(raw: raw.position) }

  /// Half a box's width and height.
  @inlinable public var halfSize: SIMD2<Float> { SIMD2<Float>(raw: raw.half_size) }

  /// A circle's radius. For other shapes, a read gives the distance to the furthest corner.
  @inlinable public var radius: Float { raw.radius }

  /// How far a box or a polygon is turned.
  @inlinable public var angle: Float { raw.angle }

  /// A hazard zone's damage a second.
  @inlinable public var dps: Float { raw.dps }

  /// False for a broken pillar or prop and for an open door.
  @inlinable public var alive: Bool { raw.alive != 0 }

  /// Where a polygon's corners begin in the array that is added with it.
  @inlinable public var firstCorner: Int { Int(raw.first_corner) }

  /// How many corners a polygon has, 3 to 16, wound either way.
  @inlinable public var cornerCount: Int { Int(raw.corner_count) }

  /// The chunk that a piece's centroid is in. Shifting the origin does not change it.
  @inlinable public var chunkX: Int32 { raw.chunk_x }

  /// As `chunkX`.
  @inlinable public var chunkY: Int32 { raw.chunk_y }

  /// What an obstacle blocks. 0 stands for all but flyers, and in a door for all.
  @inlinable public var blocks: BlockFlags { BlockFlags(rawValue: raw.blocks) }

  /// Read-only flags are ignored when it is added.
  @inlinable public var flags: TerrainFlags { TerrainFlags(rawValue: raw.flags) }

  /// The place that it goes by. A marker or a zone needs one, and other kinds may have one.
  @inlinable public var place: DefID? { DefID(bits: raw.place.bits).nonNull }

  /// The zone whose encounters move a door. If it is nil, those of every zone that the door touches do.
  @inlinable public var zone: DefID? { DefID(bits: raw.zone.bits).nonNull }
}

extension TerrainInfo: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.id == b.id else { return false }
    guard a.user == b.user else { return false }
    guard a.hp == b.hp else { return false }
    guard a.maxHP == b.maxHP else { return false }
    guard a.phase == b.phase else { return false }
    guard a.kind == b.kind else { return false }
    guard a.shape == b.shape else { return false }
    guard a.position == b.position else { return false }
    guard a.halfSize == b.halfSize else { return false }
    guard a.radius == b.radius else { return false }
    guard a.angle == b.angle else { return false }
    guard a.dps == b.dps else { return false }
    guard a.alive == b.alive else { return false }
    guard a.firstCorner == b.firstCorner else { return false }
    guard a.cornerCount == b.cornerCount else { return false }
    guard a.chunkX == b.chunkX else { return false }
    guard a.chunkY == b.chunkY else { return false }
    guard a.blocks == b.blocks else { return false }
    guard a.flags == b.flags else { return false }
    guard a.place == b.place else { return false }
    guard a.zone == b.zone else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "id": id as Any,
      "user": user as Any,
      "hp": hp as Any,
      "maxHP": maxHP as Any,
      "phase": phase as Any,
      "kind": kind as Any,
      "shape": shape as Any,
      "position": position as Any,
      "halfSize": halfSize as Any,
      "radius": radius as Any,
      "angle": angle as Any,
      "dps": dps as Any,
      "alive": alive as Any,
      "firstCorner": firstCorner as Any,
      "cornerCount": cornerCount as Any,
      "chunkX": chunkX as Any,
      "chunkY": chunkY as Any,
      "blocks": blocks as Any,
      "flags": flags as Any,
      "place": place as Any,
      "zone": zone as Any,
    ], displayStyle: .struct)
  }
}

/// What one hazard zone does to a ship in one tick.
public struct HazardHit: Sendable, CRecord {
  typealias Raw = StkHazardHit

  @usableFromInline var raw: StkHazardHit

  @inlinable init(raw: StkHazardHit) { self.raw = raw }

  /// The zone.
  @inlinable public var zone: TerrainID { TerrainID(bits: raw.zone.bits) }

  /// The host's value on it.
  @inlinable public var user: UInt64 { raw.user }

  /// Its damage a second, times the time.
  @inlinable public var amount: Double { raw.amount }
}

extension HazardHit: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.zone == b.zone else { return false }
    guard a.user == b.user else { return false }
    guard a.amount == b.amount else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "zone": zone as Any,
      "user": user as Any,
      "amount": amount as Any,
    ], displayStyle: .struct)
  }
}

/// The level that is loaded, and the grid that tiles lie on.
public struct LevelInfo: Sendable, CRecord {
  typealias Raw = StkLevelInfo

  @usableFromInline var raw: StkLevelInfo

  @inlinable init(raw: StkLevelInfo) { self.raw = raw }

  /// The level, or nil.
  @inlinable public var level: DefID? { DefID(bits: raw.level.bits).nonNull }

  /// The width and the height of a tile.
  @inlinable public var tileSize: SIMD2<Float> { SIMD2<Float>(raw: raw.tile_size) }

  /// Where the tile (0, 0) has its least x and y. It follows shifts of the world's origin.
  @inlinable public var origin: SIMD2<Float> { SIMD2<Float>(raw: raw.origin) }

  /// How many squares of 64 by 64 tiles are in use.
  @inlinable public var chunks: Int { Int(raw.chunks) }
}

extension LevelInfo: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.level == b.level else { return false }
    guard a.tileSize == b.tileSize else { return false }
    guard a.origin == b.origin else { return false }
    guard a.chunks == b.chunks else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "level": level as Any,
      "tileSize": tileSize as Any,
      "origin": origin as Any,
      "chunks": chunks as Any,
    ], displayStyle: .struct)
  }
}

/// One cell of the tile map.
public struct TileInfo: Sendable, CRecord {
  typealias Raw = StkTile

  @usableFromInline var raw: StkTile

  @inlinable init(raw: StkTile) { self.raw = raw }

  /// The health that it has left, or 0 if it can't be broken.
  @inlinable public var hp: Double { raw.hp }

  /// Its column.
  @inlinable public var x: Int { Int(raw.x) }

  /// Its row.
  @inlinable public var y: Int { Int(raw.y) }

  /// Its centre.
  @inlinable public var position: SIMD2<Float> { SIMD2<Float>(raw: raw.position) }

  /// Its kind, or nil if it is empty.
  @inlinable public var kind: DefID? { DefID(bits: raw.kind.bits).nonNull }

  /// What it blocks.
  @inlinable public var blocks: BlockFlags { BlockFlags(rawValue: raw.blocks) }
}

extension TileInfo: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.hp == b.hp else { return false }
    guard a.x == b.x else { return false }
    guard a.y == b.y else { return false }
    guard a.position == b.position else { return false }
    guard a.kind == b.kind else { return false }
    guard a.blocks == b.blocks else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "hp": hp as Any,
      "x": x as Any,
      "y": y as Any,
      "position": position as Any,
      "kind": kind as Any,
      "blocks": blocks as Any,
    ], displayStyle: .struct)
  }
}

/// How one encounter of a zone stands.
public struct ZoneEncounter: Sendable, CRecord {
  typealias Raw = StkZoneEncounter

  @usableFromInline var raw: StkZoneEncounter

  @inlinable init(raw: StkZoneEncounter) { self.raw = raw }

  /// Seconds since it started, or 0 if it is not running.
  @inlinable public var time: Double { raw.time }

  /// The encounter.
  @inlinable public var encounter: DefID { DefID(bits: raw.encounter.bits) }

  /// Its zone.
  @inlinable public var zone: DefID? { DefID(bits: raw.zone.bits).nonNull }

  /// Whether it waits, runs or is over.
  @inlinable public var outcome: OutcomeKind { OutcomeKind(rawValue: raw.outcome) }

  /// How many of its own actors and their offspring are alive.
  @inlinable public var actors: Int { Int(raw.actors) }
}

extension ZoneEncounter: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.time == b.time else { return false }
    guard a.encounter == b.encounter else { return false }
    guard a.zone == b.zone else { return false }
    guard a.outcome == b.outcome else { return false }
    guard a.actors == b.actors else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "time": time as Any,
      "encounter": encounter as Any,
      "zone": zone as Any,
      "outcome": outcome as Any,
      "actors": actors as Any,
    ], displayStyle: .struct)
  }
}

/// A route at a glance.
public struct MeasuredPath: Sendable, CRecord {
  typealias Raw = StkMeasuredPath

  @usableFromInline var raw: StkMeasuredPath

  @inlinable init(raw: StkMeasuredPath) { self.raw = raw }

  /// Where it ends: at `to`, or as near to that as the circle can get.
  @inlinable public var end: SIMD2<Float> { SIMD2<Float>(raw: raw.end) }

  /// The sum of its straight legs.
  @inlinable public var length: Float { raw.length }

  /// That of the cheapest steps between the eight neighbours of cells, with slow and harmful floor counted
  /// as longer.
  @inlinable public var cost: Float { raw.cost }

  /// True if the circle touches `to` at its end.
  @inlinable public var reached: Bool { raw.reached != 0 }

  /// How many waypoints it has.
  @inlinable public var waypoints: Int { Int(raw.waypoints) }
}

extension MeasuredPath: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.end == b.end else { return false }
    guard a.length == b.length else { return false }
    guard a.cost == b.cost else { return false }
    guard a.reached == b.reached else { return false }
    guard a.waypoints == b.waypoints else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "end": end as Any,
      "length": length as Any,
      "cost": cost as Any,
      "reached": reached as Any,
      "waypoints": waypoints as Any,
    ], displayStyle: .struct)
  }
}

/// The start of a route, one of its corners, or its end.
public struct PathWaypoint: Sendable, CRecord {
  typealias Raw = StkPathWaypoint

  @usableFromInline var raw: StkPathWaypoint

  @inlinable init(raw: StkPathWaypoint) { self.raw = raw }

  /// Where the circle's centre passes.
  @inlinable public var position: SIMD2<Float> { SIMD2<Float>(raw: raw.position) }

  /// The length of the route up to here.
  @inlinable public var distance: Float { raw.distance }

  /// The row of the query that it answers.
  @inlinable public var query: Int { Int(raw.query) }
}

extension PathWaypoint: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.position == b.position else { return false }
    guard a.distance == b.distance else { return false }
    guard a.query == b.query else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "position": position as Any,
      "distance": distance as Any,
      "query": query as Any,
    ], displayStyle: .struct)
  }
}

/// A field at one point.
public struct FlowSample: Sendable, CRecord {
  typealias Raw = StkFlowSample

  @usableFromInline var raw: StkFlowSample

  @inlinable init(raw: StkFlowSample) { self.raw = raw }

  /// The target that is nearest by route, or nil. It may have gone since the field was planned.
  @inlinable public var target: ActorID? { ActorID(bits: raw.target.bits).nonNull }

  /// The unit vector that an actor there steers along, or zero.
  @inlinable public var direction: SIMD2<Float> { SIMD2<Float>(raw: raw.direction) }

  /// What is left of the way from the point's cell, counted as a route's `cost` is.
  @inlinable public var cost: Float { raw.cost }

  /// What kind of way that is.
  @inlinable public var kind: FlowKind { FlowKind(rawValue: raw.kind) }
}

extension FlowSample: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.target == b.target else { return false }
    guard a.direction == b.direction else { return false }
    guard a.cost == b.cost else { return false }
    guard a.kind == b.kind else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "target": target as Any,
      "direction": direction as Any,
      "cost": cost as Any,
      "kind": kind as Any,
    ], displayStyle: .struct)
  }
}

/// A snapshot at a glance.
public struct SnapshotInfo: Sendable, CRecord {
  typealias Raw = StkSnapshotInfo

  @usableFromInline var raw: StkSnapshotInfo

  @inlinable init(raw: StkSnapshotInfo) { self.raw = raw }

  /// The steps that its world had taken.
  @inlinable public var tick: UInt64 { raw.tick }

  /// The version of its format.
  @inlinable public var format: Int { Int(raw.format) }

  /// The revision of the simulation that saved it.
  @inlinable public var revision: Int { Int(raw.revision) }

  /// Where the host's blob begins in it, in bytes. The blob is not aligned.
  @inlinable public var blobOffset: Int { Int(raw.blob_offset) }

  /// The size of the host's blob.
  @inlinable public var blobSize: Int { Int(raw.blob_size) }

  /// True if it is light, and so needs a world that holds its terrain and content.
  @inlinable public var light: Bool { raw.light != 0 }
}

extension SnapshotInfo: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.tick == b.tick else { return false }
    guard a.format == b.format else { return false }
    guard a.revision == b.revision else { return false }
    guard a.blobOffset == b.blobOffset else { return false }
    guard a.blobSize == b.blobSize else { return false }
    guard a.light == b.light else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "tick": tick as Any,
      "format": format as Any,
      "revision": revision as Any,
      "blobOffset": blobOffset as Any,
      "blobSize": blobSize as Any,
      "light": light as Any,
    ], displayStyle: .struct)
  }
}

/// A replay at a glance.
public struct ReplayInfo: Sendable, CRecord {
  typealias Raw = StkReplayInfo

  @usableFromInline var raw: StkReplayInfo

  @inlinable init(raw: StkReplayInfo) { self.raw = raw }

  /// The tick at which the recording began.
  @inlinable public var firstTick: UInt64 { raw.first_tick }

  /// The tick at which it was saved.
  @inlinable public var lastTick: UInt64 { raw.last_tick }

  /// The state hash with which it ended.
  @inlinable public var lastHash: UInt64 { raw.last_hash }

  /// The version of its format.
  @inlinable public var format: Int { Int(raw.format) }

  /// The revision of the simulation that recorded it.
  @inlinable public var revision: Int { Int(raw.revision) }

  /// This library's revision. If it is another, the replay plays, but may not do what it did.
  @inlinable public var libraryRevision: Int { Int(raw.library_revision) }

  /// The host's commands in it, steps aside.
  @inlinable public var commands: Int { Int(raw.commands) }

  /// The state hashes in it, the last included.
  @inlinable public var hashes: Int { Int(raw.hashes) }
}

extension ReplayInfo: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.firstTick == b.firstTick else { return false }
    guard a.lastTick == b.lastTick else { return false }
    guard a.lastHash == b.lastHash else { return false }
    guard a.format == b.format else { return false }
    guard a.revision == b.revision else { return false }
    guard a.libraryRevision == b.libraryRevision else { return false }
    guard a.commands == b.commands else { return false }
    guard a.hashes == b.hashes else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "firstTick": firstTick as Any,
      "lastTick": lastTick as Any,
      "lastHash": lastHash as Any,
      "format": format as Any,
      "revision": revision as Any,
      "libraryRevision": libraryRevision as Any,
      "commands": commands as Any,
      "hashes": hashes as Any,
    ], displayStyle: .struct)
  }
}

/// The odds of one entry of a pool.
public struct PoolOdds: Sendable, CRecord {
  typealias Raw = StkPoolOdds

  @usableFromInline var raw: StkPoolOdds

  @inlinable init(raw: StkPoolOdds) { self.raw = raw }

  /// The weight that it was given.
  @inlinable public var weight: Double { raw.weight }

  /// Its chance, from 0 to 1, in a pick that excludes nothing.
  @inlinable public var chance: Double { raw.chance }
}

extension PoolOdds: Equatable, CustomReflectable {
  /// Whether every property is equal.
  public static func == (a: Self, b: Self) -> Bool {
    guard a.weight == b.weight else { return false }
    guard a.chance == b.chance else { return false }
    return true
  }

  /// Its properties, for `print`, `dump` and the debugger.
  public var customMirror: Mirror {
    Mirror(self, children: [
      "weight": weight as Any,
      "chance": chance as Any,
    ], displayStyle: .struct)
  }
}
