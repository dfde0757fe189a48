// Content files, definitions by name, rules, curves, waves and encounters.

import CStockade

extension SimulationSettings {
  /// The settings that a JSON content file asks for, over the defaults.
  public init(content: some Collection<UInt8>) throws {
    try StockadeLibrary.checkVersion()
    self = try content.lend { bytes, size in try record { stk_content_world_def(bytes, size, $0, $1, $2) } }
  }
}

extension DamageRules {
  /// The teams that a team hurts. A team that can't exist hurts none, and setting that does nothing.
  public subscript(hurtBy team: Int) -> TeamSet {
    get {
      guard TeamSet.all.contains(team) else { return [] }
      return withUnsafeBytes(of: raw.hurts) { $0.assumingMemoryBound(to: TeamSet.self)[team] }
    }
    set {
      guard TeamSet.all.contains(team) else { return }
      withUnsafeMutableBytes(of: &raw.hurts) { $0.assumingMemoryBound(to: TeamSet.self)[team] = newValue }
    }
  }
}

extension Simulation {
  /// Adds the definitions of a JSON content file, replacing those of the same names.
  ///
  /// - Parameter content: The file's bytes, such as `Data` or a string's `utf8`.
  /// - Returns: The encounter that the file starts with, if it has one.
  @discardableResult
  public func load(content: some Collection<UInt8>) throws -> DefID? {
    let start = try content.lend { bytes, size in try value { stk_content_load(handle, bytes, size, $0, $1) }
    }
    return DefID(bits: start.bits).nonNull
  }

  /// Finds a definition by its kind and name, and throws if there is none.
  public func find(_ kind: DefKind, _ name: String) throws -> DefID {
    try makeID(name) { stk_def_find(handle, kind.rawValue, $0, $1, $2) }
  }

  /// A definition's name.
  public func name(of definition: DefID) throws -> String {
    try text { stk_def_name(handle, definition.raw, $0, $1, $2, $3) }
  }

  /// The definitions of a kind, in the order that their names were first given.
  public func definitions(_ kind: DefKind) throws -> [DefID] {
    try list { stk_defs_list(handle, kind.rawValue, $0, $1, $2, $3) }
  }

  /// Sets the emitters that actors of an archetype start with.
  public func setEmitters(_ emitters: [DefID], of archetype: DefID) throws {
    try emitters.pass { stk_actor_def_set_emitters(handle, archetype.raw, $0, $1, $2) }
  }

  /// Sets an archetype's phases, from phase 1 up.
  public func setPhases(_ phases: [ActorPhase], of archetype: DefID) throws {
    try phases.pass { stk_actor_def_set_phases(handle, archetype.raw, $0, $1, ActorPhase.size, $2) }
  }

  /// Sets the actors that an encounter starts with.
  public func setGroups(_ groups: [SpawnGroup], of encounter: DefID) throws {
    try groups.pass { stk_encounter_def_set_groups(handle, encounter.raw, $0, $1, SpawnGroup.size, $2) }
  }

  /// Sets the waves that start and stop with an encounter.
  public func setWaves(_ waves: [DefID], of encounter: DefID) throws {
    try waves.pass { stk_encounter_def_set_waves(handle, encounter.raw, $0, $1, $2) }
  }

  /// Sets the encounters of zones that start and stop with an encounter.
  public func setEncounters(_ encounters: [DefID], of encounter: DefID) throws {
    try encounters.pass { stk_encounter_def_set_encounters(handle, encounter.raw, $0, $1, $2) }
  }

  /// Sets a level's tiles, which lie in the columns and rows from 0 to 4095.
  public func setTiles(_ tiles: some Collection<TileFill>, of level: DefID) throws {
    try tiles.pass { stk_level_def_set_tiles(handle, level.raw, $0, $1, TileFill.size, $2) }
  }

  /// Sets a level's shapes, markers, zones and doors. Polygons take their corners from `corners`.
  public func setTerrain(
    _ terrain: some Collection<TerrainSpawn>, corners: [SIMD2<Float>] = [], of level: DefID
  ) throws {
    try terrain.lend { rows, count in
      try corners.pass {
        stk_level_def_set_terrain(handle, level.raw, rows, count, TerrainSpawn.size, $0, $1, $2)
      }
    }
  }

  /// Defines a pattern, or replaces the one of that name, which keeps its id.
  @discardableResult
  public func definePattern(_ name: String, parts: [PatternPart]) throws -> DefID {
    try parts.lend { parts, count in
      try makeID(name) { stk_pattern_define(handle, $0, parts, count, PatternPart.size, $1, $2) }
    }
  }

  /// Reads a pattern's parts back.
  public func parts(of pattern: DefID) throws -> [PatternPart] {
    try list { stk_pattern_parts(handle, pattern.raw, $0, $1, PatternPart.size, $2, $3) }
  }

  /// Copies a table's pools into the world, replacing those of the same names.
  public func addPools(_ table: PoolTable) throws {
    try check { stk_world_add_pools(handle, table.handle, $0) }
  }

  /// A copy of the world's pools, for the game's own picks.
  public func copyPools() throws -> PoolTable {
    let table = try PoolTable()
    try check { stk_world_copy_pools(handle, table.handle, $0) }
    return table
  }

  /// Who can hurt whom.
  public var rules: DamageRules {
    get throws { try record { stk_world_rules(handle, $0, $1, $2) } }
  }

  /// Changes who can hurt whom.
  public func updateRules(_ change: (inout DamageRules) throws -> Void) throws {
    var rules = try rules
    try change(&rules)
    try check { stk_world_set_rules(handle, &rules.raw, $0) }
  }

  /// Replaces a tuning curve with points whose x rises. With none, it is the built-in one again.
  public func setCurve(_ kind: CurveKind, to points: [CurvePoint]) throws {
    try points.pass { stk_world_set_curve(handle, kind.rawValue, $0, $1, $2) }
  }

  /// The height of a tuning curve as this world has it.
  public func curve(_ kind: CurveKind, at x: Double) throws -> Double {
    try value { stk_world_curve_at(handle, kind.rawValue, x, $0, $1) }
  }

  /// Starts a wave, or starts it again.
  public func startWave(_ wave: DefID) throws {
    try check { stk_wave_start(handle, wave.raw, $0) }
  }

  /// Ends a wave's spawning. It is cleared when the last of its actors is gone.
  public func stopWave(_ wave: DefID) throws {
    try check { stk_wave_stop(handle, wave.raw, $0) }
  }

  /// Sets up an encounter's room, pattern, actors and waves, in place of the one that is running.
  public func startEncounter(_ encounter: DefID) throws {
    try check { stk_encounter_start(handle, encounter.raw, $0) }
  }

  /// Removes the walls, the boss terrain and the room, and stops the encounter if one is running.
  public func endEncounter() throws {
    try check { stk_encounter_end(handle, $0) }
  }

  typealias Name = UnsafePointer<CChar>?
  typealias IDOut = UnsafeMutablePointer<StkDefId>?

  func define<Def>(
    _ name: String, _ def: Def,
    with call: (OpaquePointer?, Name, UnsafePointer<Def>?, IDOut, ErrorOut) -> Int32
  ) throws -> DefID {
    try withUnsafePointer(to: def) { def in try makeID(name) { call(handle, $0, def, $1, $2) } }
  }

  func makeID(_ name: String, _ call: (Name, IDOut, ErrorOut) -> Int32) throws -> DefID {
    try name.lend { name in DefID(bits: try value { call(name, $0, $1) }.bits) }
  }
}

extension DefID {
  /// What it defines, such as whether an emitter's weapon is a projectile or an area.
  public var kind: DefKind { DefKind(rawValue: stk_def_kind(raw)) }
}
