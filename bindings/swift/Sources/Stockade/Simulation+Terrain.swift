// Terrain, chunks, patterns and the hazard tick.

import CStockade

extension Simulation {
  /// Adds terrain, all or none, and gives its ids. Polygons take their corners from `corners`.
  @discardableResult
  public func addTerrain(
    _ terrain: some Collection<TerrainSpawn>, corners: [SIMD2<Float>] = []
  ) throws -> RowBuffer<TerrainID> {
    try terrain.lend { rows, count in
      try corners.lend { corners, cornerCount in
        try terrainIDs.fill(count: count) {
          stk_terrain_add(handle, rows, count, TerrainSpawn.size, corners, cornerCount, $0, $1)
        }
      }
    }
    return terrainIDs
  }

  /// Adds one piece of terrain.
  @discardableResult
  public func addTerrain(_ terrain: TerrainSpawn) throws -> TerrainID {
    try addTerrain(Single(terrain))[0]
  }

  /// Adds one convex polygon, whose corners are measured from `position`.
  @discardableResult
  public func addPolygon(
    _ corners: [SIMD2<Float>], at position: SIMD2<Float>, kind: TerrainKind = .piece, user: UInt64 = 0
  ) throws -> TerrainID {
    let row = TerrainSpawn(
      kind: kind, position: position, user: user, shape: .polygon, cornerCount: corners.count)
    return try addTerrain(Single(row), corners: corners)[0]
  }

  /// Removes terrain of any kind, with no event.
  @discardableResult
  public func removeTerrain(_ ids: some Collection<TerrainID>) throws -> BatchResult {
    try remove(ids, stk_terrain_remove)
  }

  /// Reads one piece of terrain, and throws if it is gone.
  public func terrain(_ id: TerrainID) throws -> TerrainInfo {
    try record { stk_terrain_get(handle, id.raw, $0, $1, $2) }
  }

  /// Lists all terrain of one kind, in an order that is the same on every device.
  public func terrain(ofKind kind: TerrainKind, into rows: inout RowBuffer<TerrainInfo>) throws {
    try rows.fill { stk_terrain_list(handle, kind.rawValue, $0, $1, TerrainInfo.size, $2, $3) }
  }

  /// Lists all terrain of one kind in a new array.
  public func terrain(ofKind kind: TerrainKind) throws -> [TerrainInfo] {
    try Array { try terrain(ofKind: kind, into: &$0) }
  }

  /// Lists the corners of a box or a polygon, where they are in the world. A circle has none.
  public func corners(of terrain: TerrainID, into corners: inout RowBuffer<SIMD2<Float>>) throws {
    try corners.fill { stk_terrain_corners(handle, terrain.raw, $0, $1, $2, $3) }
  }

  /// The corners of a box or a polygon, where they are in the world. A circle has none.
  public func corners(of terrain: TerrainID) throws -> [SIMD2<Float>] {
    try Array { try corners(of: terrain, into: &$0) }
  }

  /// Whether terrain is a pillar or a hazard zone.
  public func isBossTerrain(_ terrain: TerrainID) throws -> Bool {
    try result { stk_terrain_is_boss(handle, terrain.raw, $0, $1) }
  }

  /// Damages a pillar or a prop, and gives true exactly once: when it breaks. It stays listed.
  @discardableResult
  public func damageTerrain(_ terrain: TerrainID, amount: Double) throws -> Bool {
    try result { stk_terrain_damage(handle, terrain.raw, amount, $0, $1) }
  }

  /// Removes all pillars and hazard zones but the level's own, with no events, and counts them.
  @discardableResult
  public func cullTerrain() throws -> Int {
    try counted { stk_terrain_cull(handle, $0, $1) }
  }

  /// Removes broken pillars and nothing else, and counts them.
  @discardableResult
  public func reapTerrain() throws -> Int {
    try counted { stk_terrain_reap(handle, $0, $1) }
  }

  /// The chunk that a point is in.
  public func chunk(at point: SIMD2<Float>) throws -> SIMD2<Int32> {
    var (point, x, y) = (point.raw, Int32(0), Int32(0))
    try check { stk_chunk_at(handle, &point, &x, &y, $0) }
    return SIMD2(x, y)
  }

  /// The pieces whose centroids are in a chunk.
  public func pieces(inChunk chunk: SIMD2<Int32>) throws -> [TerrainInfo] {
    try list { stk_chunk_list(handle, chunk.x, chunk.y, $0, $1, TerrainInfo.size, $2, $3) }
  }

  /// Removes a chunk's pieces, and counts them.
  @discardableResult
  public func removeChunk(_ chunk: SIMD2<Int32>) throws -> Int {
    try counted { stk_chunk_remove(handle, chunk.x, chunk.y, $0, $1) }
  }

  /// Replaces the boss terrain with a pattern, laid out in the room, and counts what it placed.
  @discardableResult
  public func applyPattern(_ pattern: DefID) throws -> Int {
    try counted { stk_pattern_apply(handle, pattern.raw, $0, $1) }
  }

  /// Where a pattern would put its things in any room. A circle's radius is `halfSize.x`.
  public func previewPattern(
    _ pattern: DefID, shape: ShapeKind, center: SIMD2<Float> = .zero, halfSize: SIMD2<Float>
  ) throws -> [TerrainInfo] {
    var (center, half) = (center.raw, halfSize.raw)
    return try list {
      stk_pattern_preview(
        handle, pattern.raw, shape.rawValue, &center, &half, $0, $1, TerrainInfo.size, $2, $3)
    }
  }

  /// Throws if a pattern would put a pillar outside such a room, or on the player's spawn.
  public func checkPattern(
    _ pattern: DefID, shape: ShapeKind, center: SIMD2<Float> = .zero, halfSize: SIMD2<Float>
  ) throws {
    var (center, half) = (center.raw, halfSize.raw)
    try check { stk_pattern_check(handle, pattern.raw, shape.rawValue, &center, &half, $0) }
  }

  /// The hazard tick for the game's own ship: grows every zone's phase, and deals no damage.
  ///
  /// `onHit` is called once for each zone that overlaps the ship. It may use the simulation.
  public func tickHazards(
    at position: SIMD2<Float>, radius: Float, deltaTime: Double, onHit: (HazardHit) throws -> Void
  ) throws {
    var position = position.raw
    try hazardHits.fill {
      stk_hazards_tick(handle, &position, radius, deltaTime, $0, $1, HazardHit.size, $2, $3)
    }
    try hazardHits.forEach(onHit)
  }
}

extension TerrainSpawn {
  /// A circle that blocks until its health is gone.
  public static func pillar(at center: SIMD2<Float>, radius: Float, hp: Double, user: UInt64 = 0) -> Self {
    Self(kind: .pillar, position: center, user: user, hp: hp, radius: radius)
  }

  /// A circle that hurts and does not block.
  public static func hazard(at center: SIMD2<Float>, radius: Float, dps: Float, user: UInt64 = 0) -> Self {
    Self(kind: .hazard, position: center, user: user, radius: radius, dps: dps)
  }

  /// A fixed box. With no `blocks`, it blocks all but flyers.
  public static func box(
    at center: SIMD2<Float>, halfSize: SIMD2<Float>, angle: Float = 0, blocks: BlockFlags = []
  ) -> Self {
    Self(kind: .piece, position: center, shape: .box, halfSize: halfSize, angle: angle, blocks: blocks)
  }

  /// A point of a place, to spawn at.
  public static func marker(_ place: DefID, at point: SIMD2<Float>) -> Self {
    Self(kind: .marker, position: point, place: place)
  }

  /// A box of a place's zone.
  public static func zone(_ place: DefID, at center: SIMD2<Float>, halfSize: SIMD2<Float>) -> Self {
    Self(kind: .zone, position: center, shape: .box, halfSize: halfSize, place: place)
  }

  /// A box that blocks while it is shut. With no `zone`, the encounters of each zone that it touches move it.
  public static func door(
    _ place: DefID? = nil, at center: SIMD2<Float>, halfSize: SIMD2<Float>, flags: TerrainFlags = [],
    zone: DefID? = nil
  ) -> Self {
    Self(
      kind: .door, position: center, shape: .box, halfSize: halfSize, flags: flags, place: place, zone: zone)
  }
}
