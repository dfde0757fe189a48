// Routes, reach and fields. None of these changes the world, or needs it to have `.paths`.

import CStockade

extension Simulation {
  /// Writes one row for each query: its route's length, cost and end.
  public func measurePaths(_ queries: some Collection<PathQuery>, into routes: inout RowBuffer<MeasuredPath>)
    throws
  {
    try queries.lend { rows, count in
      try routes.fill(count: count) {
        stk_paths_measure(handle, rows, count, PathQuery.size, $0, MeasuredPath.size, $1)
      }
    }
  }

  /// The length, cost and end of one route.
  public func measurePath(_ query: PathQuery) throws -> MeasuredPath {
    var query = query.raw
    return try record { stk_paths_measure(handle, &query, 1, PathQuery.size, $0, $1, $2) }
  }

  /// Lists the waypoints of each query's route in turn. One that can't get to its `to` ends as near as it can.
  public func findPaths(
    _ queries: some Collection<PathQuery>, into waypoints: inout RowBuffer<PathWaypoint>
  ) throws {
    try queries.lend { rows, count in
      try waypoints.fill {
        stk_paths_find(handle, rows, count, PathQuery.size, $0, $1, PathWaypoint.size, $2, $3)
      }
    }
  }

  /// The waypoints of one route, from its start to its end. The next call reuses them once they are dropped.
  public func findPath(_ query: PathQuery) throws -> RowBuffer<PathWaypoint> {
    try findPaths(Single(query), into: &waypoints)
    return waypoints
  }

  /// Says for each query whether its circle can get to touch its `to`. It costs far less than a route.
  public func canReach(_ queries: some Collection<PathQuery>, into answers: inout RowBuffer<Bool>) throws {
    try queries.lend { rows, count in
      try answers.fill(count: count) { stk_paths_reachable(handle, rows, count, PathQuery.size, $0, $1) }
    }
  }

  /// Whether a query's circle can get to touch its `to`. It costs far less than a route.
  public func canReach(_ query: PathQuery) throws -> Bool {
    var query = query.raw
    return try result { stk_paths_reachable(handle, &query, 1, PathQuery.size, $0, $1) }
  }

  /// Writes, for each point, the nearest at which a circle is clear of terrain and walls.
  ///
  /// With none in the reach of paths, it is the point itself.
  public func nearestFree(
    to points: some Collection<SIMD2<Float>>, radius: Float, flags: PathFlags = [],
    into free: inout RowBuffer<SIMD2<Float>>
  ) throws {
    try points.lend { points, count in
      try free.fill(count: count) {
        stk_paths_nearest_free(handle, points, count, radius, flags.rawValue, $0, $1)
      }
    }
  }

  /// The nearest point at which a circle is clear of terrain and walls.
  ///
  /// With none in the reach of paths, it is the point itself.
  public func nearestFree(to point: SIMD2<Float>, radius: Float, flags: PathFlags = []) throws -> SIMD2<Float>
  {
    var point = point.raw
    return try result { stk_paths_nearest_free(handle, &point, 1, radius, flags.rawValue, $0, $1) }
  }

  /// Reads, at each point, the field that leads a circle to the nearest living actor of some teams.
  ///
  /// It is the field that actors follow, or if none does, one that is built for this call.
  public func flow(
    at points: some Collection<SIMD2<Float>>, toward teams: TeamSet, radius: Float, flags: PathFlags = [],
    into samples: inout RowBuffer<FlowSample>
  ) throws {
    try points.lend { points, count in
      try samples.fill(count: count) {
        stk_paths_flow(
          handle, points, count, teams.rawValue, radius, flags.rawValue, $0, FlowSample.size, $1)
      }
    }
  }

  /// Reads that field at one point. Each call may build it, so ask for many points in one batch.
  public func flow(
    at point: SIMD2<Float>, toward teams: TeamSet, radius: Float, flags: PathFlags = []
  ) throws -> FlowSample {
    var point = point.raw
    return try record {
      stk_paths_flow(handle, &point, 1, teams.rawValue, radius, flags.rawValue, $0, $1, $2)
    }
  }
}
