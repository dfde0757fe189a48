// Setting, reading, polling and damaging tiles. A cell is a column and a row.

import CStockade

extension Simulation {
  /// Sets boxes of tiles in order, all or none.
  public func setTiles(_ fills: some Collection<TileFill>) throws {
    try fills.pass { stk_tiles_set(handle, $0, $1, TileFill.size, $2) }
  }

  /// Sets one tile to a kind, at its full health. Nil empties it.
  public func setTile(_ cell: SIMD2<Int>, to kind: DefID?) throws {
    try setTiles(Single(TileFill(kind: kind, x: cell.x, y: cell.y)))
  }

  /// Lists the kinds of a box of tiles, row after row from `first`.
  public func tileKinds(
    from first: SIMD2<Int>, width: Int, height: Int, into kinds: inout RowBuffer<TileKindSlot>
  )
    throws
  {
    try kinds.fill {
      stk_tiles_get(handle, first.x.signed, first.y.signed, width.raw, height.raw, $0, $1, $2, $3)
    }
  }

  /// The kind of one tile, or nil if its cell is empty.
  public func tileKind(_ cell: SIMD2<Int>) throws -> DefID? {
    DefID(bits: try value { stk_tiles_get(handle, cell.x.signed, cell.y.signed, 1, 1, $0, 1, nil, $1) }.bits)
      .nonNull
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
  public func damageTile(_ cell: SIMD2<Int>, amount: Double) throws -> Bool {
    try result { stk_tile_damage(handle, cell.x.signed, cell.y.signed, amount, $0, $1) }
  }
}

/// What one cell of a box of tiles holds.
public struct TileKindSlot: Hashable, Sendable, CLayout {
  typealias Raw = StkDefId

  @usableFromInline let id: DefID

  /// The tile's kind, or nil if the cell is empty.
  @inlinable public var kind: DefID? { id.nonNull }
}

extension TileInfo {
  /// Its column and its row.
  @inlinable public var cell: SIMD2<Int> { SIMD2(x, y) }
}

extension CastHit {
  /// The column and the row of the tile, if a tile stopped it.
  @inlinable public var cell: SIMD2<Int>? { kind == .tile ? SIMD2(Int(raw.tile_x), Int(raw.tile_y)) : nil }
}
