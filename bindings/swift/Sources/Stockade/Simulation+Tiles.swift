// Setting, reading, polling and damaging tiles. A cell is a column and a row.

import CStockade

extension Simulation {
  /// Sets boxes of tiles in order, all or none.
  public func setTiles(_ fills: some Collection<TileFill>) throws {
    try fills.pass { stk_tiles_set(handle, $0, $1, TileFill.size, $2) }
  }

  /// Sets one tile to a kind, at its full health. Nil empties it.
  public func setTile(_ cell: SIMD2<Int32>, to kind: DefID?) throws {
    try setTiles(Single(TileFill(kind: kind, x: cell.x, y: cell.y)))
  }

  /// Lists the kinds of a box of tiles, row after row from `first`. An empty cell's `bits` are 0.
  public func tileKinds(from first: SIMD2<Int32>, width: Int, height: Int, into kinds: inout RowBuffer<DefID>)
    throws
  {
    try kinds.fill { stk_tiles_get(handle, first.x, first.y, width.raw, height.raw, $0, $1, $2, $3) }
  }

  /// The kind of one tile, or nil if its cell is empty.
  public func tileKind(_ cell: SIMD2<Int32>) throws -> DefID? {
    DefID(bits: try value { stk_tiles_get(handle, cell.x, cell.y, 1, 1, $0, 1, nil, $1) }.bits).nonNull
  }

  /// Reads the tile that each of some points is in.
  public func tiles(at points: some Collection<SIMD2<Float>>, into tiles: inout RowBuffer<TileInfo>) throws {
    try points.lend { points, count in
      try tiles.fill(count: count) { stk_tiles_at(handle, points, count, $0, TileInfo.size, $1) }
    }
  }

  /// Reads the tile that a point is in.
  public func tile(at point: SIMD2<Float>) throws -> TileInfo {
    var point = point.raw
    return try record { stk_tiles_at(handle, &point, 1, $0, $1, $2) }
  }

  /// Takes each tile whose kind has changed since the last poll: by an edit, a hit, a level or a restore.
  ///
  /// The first poll takes every tile that is not empty.
  public func pollTiles(into tiles: inout RowBuffer<TileInfo>) throws {
    try tiles.fill { stk_tiles_poll(handle, $0, $1, TileInfo.size, $2, $3) }
  }

  /// As ``pollTiles(into:)``, in a new array.
  public func pollTiles() throws -> [TileInfo] {
    try Array { try pollTiles(into: &$0) }
  }

  /// Damages a tile, and gives true if that breaks it. One that can't be broken is left as it is.
  @discardableResult
  public func damageTile(_ cell: SIMD2<Int32>, amount: Double) throws -> Bool {
    try result { stk_tile_damage(handle, cell.x, cell.y, amount, $0, $1) }
  }
}

extension TileInfo {
  /// Its column and its row.
  @inlinable public var cell: SIMD2<Int32> { SIMD2(x, y) }
}

extension CastHit {
  /// The column and the row of the tile, if a tile stopped it.
  @inlinable public var cell: SIMD2<Int32>? { kind == .tile ? SIMD2(tileX, tileY) : nil }
}

extension SimulationEvent {
  /// The column and the row of the tile that was hit or broke. Nil for other kinds.
  @inlinable public var cell: SIMD2<Int32>? {
    guard kind == .tileHit || kind == .tileBroken else { return nil }
    return SIMD2(Int32(truncatingIfNeeded: object), Int32(truncatingIfNeeded: object >> 32))
  }
}
