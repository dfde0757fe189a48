// Projectiles, areas, pickups, queries and casts.

import CStockade

/// What a batch of volleys made.
public struct VolleyResult<ID: Sendable>: Sendable {
  /// How many shots were made, and how many rows were skipped or shots dropped.
  public let batch: BatchResult

  /// The first shot of each volley. Where a volley made none, its `bits` are 0.
  public let ids: RowBuffer<ID>
}

extension Simulation {
  /// Fires volleys of projectiles, as far as the world's limit allows.
  @discardableResult
  public func fire(_ volleys: some Collection<Volley>) throws -> VolleyResult<ProjectileID> {
    try launch(volleys, &projectileIDs, stk_projectiles_fire)
  }

  /// Fires one volley, and gives its first projectile if any was made.
  @discardableResult
  public func fire(_ volley: Volley) throws -> ProjectileID? {
    try fire(Single(volley)).ids[0].nonNull
  }

  /// Sets off volleys of areas, which first pulse in the next step.
  @discardableResult
  public func spawnAreas(_ volleys: some Collection<Volley>) throws -> VolleyResult<AreaID> {
    try launch(volleys, &areaIDs, stk_areas_spawn)
  }

  /// Sets off one volley of areas, and gives the first if any was made.
  @discardableResult
  public func spawnArea(_ volley: Volley) throws -> AreaID? {
    try spawnAreas(Single(volley)).ids[0].nonNull
  }

  /// Drops pickups, and gives each one's id, or that of the pickup that it merged into.
  @discardableResult
  public func spawnPickups(_ pickups: some Collection<PickupSpawn>) throws -> RowBuffer<PickupID> {
    try pickups.lend { rows, count in
      try pickupIDs.fill(count: count) { stk_pickups_spawn(handle, rows, count, PickupSpawn.size, $0, $1) }
    }
    return pickupIDs
  }

  /// Lists the projectiles that a filter matches.
  public func projectiles(_ filter: ProjectileFilter = .init(), into rows: inout RowBuffer<ProjectileState>)
    throws
  {
    // To the library, no teams are all teams.
    guard filter.teams != [] else { return rows.clear() }
    var filter = filter.raw
    try rows.fill { stk_projectiles_list(handle, &filter, $0, $1, ProjectileState.size, $2, $3) }
  }

  /// Lists the projectiles that a filter matches, in a new array.
  public func projectiles(_ filter: ProjectileFilter = .init()) throws -> [ProjectileState] {
    try Array { try projectiles(filter, into: &$0) }
  }

  /// Writes what each row sets. Their scripts go on from there.
  @discardableResult
  public func changeProjectiles(_ rows: some Collection<ProjectileChange>) throws -> BatchResult {
    try apply(rows, stk_projectiles_change)
  }

  /// Writes what one row sets.
  @discardableResult
  public func changeProjectile(_ row: ProjectileChange) throws -> BatchResult {
    try changeProjectiles(Single(row))
  }

  /// Ends and counts the projectiles that a filter matches. Each has an event, and may leave a pickup.
  @discardableResult
  public func clearProjectiles(_ filter: ProjectileFilter = .init(), leaving pickup: DefID? = nil) throws
    -> Int
  {
    guard filter.teams != [] else { return 0 }
    var filter = filter.raw
    return try counted { stk_projectiles_clear(handle, &filter, pickup?.raw ?? .init(), $0, $1) }
  }

  /// Removes projectiles, with no event.
  @discardableResult
  public func removeProjectiles(_ ids: some Collection<ProjectileID>) throws -> BatchResult {
    try remove(ids, stk_projectiles_remove)
  }

  /// Removes areas.
  @discardableResult
  public func removeAreas(_ ids: some Collection<AreaID>) throws -> BatchResult {
    try remove(ids, stk_areas_remove)
  }

  /// Removes pickups, uncollected.
  @discardableResult
  public func removePickups(_ ids: some Collection<PickupID>) throws -> BatchResult {
    try remove(ids, stk_pickups_remove)
  }

  /// Removes the projectiles and areas of a source and a weapon, and counts them. Nil matches any.
  @discardableResult
  public func removeShots(source: ActorID? = nil, weapon: DefID? = nil) throws -> Int {
    try counted { stk_shots_remove(handle, source?.raw ?? .init(), weapon?.raw ?? .init(), $0, $1) }
  }

  /// Answers queries. Each one's results are together, nearest first.
  public func query(_ queries: some Collection<ActorQuery>, into found: inout RowBuffer<FoundActor>) throws {
    try queries.lend { rows, count in
      try found.fill {
        stk_world_query(handle, rows, count, ActorQuery.size, $0, $1, FoundActor.size, $2, $3)
      }
    }
  }

  /// Answers one query, nearest first. It allocates only to grow, or if the last answer is still held.
  public func query(_ query: ActorQuery) throws -> RowBuffer<FoundActor> {
    try self.query(Single(query), into: &found)
    return found
  }

  /// Casts rays and circles, and writes one row for each.
  public func cast(_ casts: some Collection<CircleCast>, into hits: inout RowBuffer<CastHit>) throws {
    try casts.lend { rows, count in
      try hits.fill(count: count) {
        stk_world_cast(handle, rows, count, CircleCast.size, $0, CastHit.size, $1)
      }
    }
  }

  /// Casts one ray or circle. Nil means that it reached its end.
  public func cast(_ cast: CircleCast) throws -> CastHit? {
    var cast = cast.raw
    let hit: CastHit = try record { stk_world_cast(handle, &cast, 1, CircleCast.size, $0, $1, $2) }
    return hit.kind == .nothing ? nil : hit
  }

  /// Says for each pair of points whether there is no terrain or wall between them.
  public func inSight(
    from: some Collection<SIMD2<Float>>, to: some Collection<SIMD2<Float>>, into clear: inout RowBuffer<Bool>
  ) throws {
    try from.lend { from, count in
      try to.lend { to, toCount in
        guard count == toCount else {
          throw StockadeError(code: .invalid, message: "inSight: from has \(count) points, and to \(toCount)")
        }
        try clear.fill(count: count) { stk_world_in_sight(handle, from, to, count, $0, $1) }
      }
    }
  }

  /// Whether there is no terrain or wall between two points.
  public func inSight(from: SIMD2<Float>, to: SIMD2<Float>) throws -> Bool {
    var (from, to) = (from.raw, to.raw)
    return try result { stk_world_in_sight(handle, &from, &to, 1, $0, $1) }
  }

  private func launch<ID: CLayout>(
    _ volleys: some Collection<Volley>, _ ids: inout RowBuffer<ID>,
    _ call: (OpaquePointer?, UnsafePointer<StkShot>?, UInt32, UInt32, RowBuffer<ID>.Out, BatchOut, ErrorOut)
      -> Int32
  ) throws -> VolleyResult<ID> {
    var batch = StkBatch()
    try volleys.lend { rows, count in
      try ids.fill(count: count) { call(handle, rows, count, Volley.size, $0, &batch, $1) }
    }
    return VolleyResult(batch: BatchResult(raw: batch), ids: ids)
  }
}

extension ActorQuery {
  /// The `limit` nearest to a point, whose centres are within `radius` if that is not zero.
  public static func nearest(
    to point: SIMD2<Float>, teams: TeamSet = .all, limit: Int = 1, radius: Float = 0, ignore: ActorID? = nil
  ) -> Self {
    Self(kind: .nearest, teams: teams, position: point, limit: limit, ignore: ignore, radius: radius)
  }

  /// Those who overlap a circle.
  public static func circle(at center: SIMD2<Float>, radius: Float, teams: TeamSet = .all) -> Self {
    Self(kind: .circle, teams: teams, position: center, radius: radius)
  }

  /// Those who overlap a box, whose x axis lies along `direction`.
  public static func box(
    at center: SIMD2<Float>, halfSize: SIMD2<Float>, direction: SIMD2<Float> = .zero, teams: TeamSet = .all
  ) -> Self {
    Self(kind: .box, teams: teams, position: center, direction: direction, halfSize: halfSize)
  }

  /// Those who overlap a slice of a circle, `angle` wide, about `direction`.
  public static func cone(
    at tip: SIMD2<Float>, direction: SIMD2<Float>, radius: Float, angle: Float, teams: TeamSet = .all
  ) -> Self {
    Self(kind: .cone, teams: teams, position: tip, direction: direction, radius: radius, angle: angle)
  }
}
