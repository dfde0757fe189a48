// A level that was painted in a tile map.

#if canImport(SpriteKit)
  import SpriteKit
  import Stockade

  /// Defines a level from an `SKTileMapNode`, and writes the simulation's changes back to that map.
  @MainActor public final class PaintedLevel {
    /// The level, to load or to name in an encounter.
    public let level: DefID

    private let map: SKTileMapNode
    private let simulation: Simulation
    private let grid: TileGrid
    /// Each cell as it was painted, row after row.
    private let painted: (arts: [TileArt?], kinds: [DefID?])
    private var palette: TilePalette
    private var mirror: TileMirror

    /// Defines a level whose tiles lie where a map shows them. The level's terrain, if it has any, stays.
    ///
    /// A tile's kind is the string `tile` in its definition's user data, or else the name of its group.
    ///
    /// - Parameters:
    ///   - name: The level's name.
    ///   - map: A map on a square grid, which may be moved, scaled or mirrored, but not rotated.
    ///   - node: The node that draws the simulation, in the same scene.
    ///   - floor: What shows where a tile has gone and left its cell empty.
    ///   - kinds: The kind for each group that is not named after its own, or nil if it is only scenery.
    /// - Throws: A `StockadeError` that names the map and the tile, having defined nothing.
    public init(
      _ name: String, from map: SKTileMapNode, in node: SimulationNode, floor: SKTileGroup? = nil,
      kinds: [String: String?] = [:]
    )
      throws
    {
      let (simulation, subject) = (node.simulation, "tile map \((map.name ?? name).debugDescription)")
      let palette = try naming(subject) {
        try TilePalette(map.tileSet, floor: floor, kinds: kinds, simulation: simulation)
      }
      let grid = try naming(subject) { try Self.grid(of: map, in: node) }
      var painted: (arts: [TileArt?], kinds: [DefID?]) = ([], [])
      for index in 0..<grid.count.x * grid.count.y {
        let tile = grid.convert(SIMD2(index % grid.count.x, index / grid.count.x))
        let art = map.tileGroup(atColumn: tile.x, row: tile.y).map {
          TileArt(group: $0, definition: map.tileDefinition(atColumn: tile.x, row: tile.y))
        }
        let kind = try naming("\(subject), column \(tile.x), row \(tile.y)") {
          try art.flatMap { try palette.kindName(of: $0) }.map { try simulation.find(.tile, $0) }
        }
        painted.arts.append(art)
        painted.kinds.append(kind)
      }
      level = try naming(subject) { try grid.defineLevel(name, kinds: painted.kinds, in: simulation) }
      mirror = TileMirror(count: grid.count, showing: painted.kinds)
      (self.map, self.simulation, self.grid, self.palette, self.painted) = (
        map, simulation, grid, palette, painted
      )
    }

    /// Repaints the tiles that have changed. It takes `pollTiles`, and does nothing unless its level is loaded.
    ///
    /// A cell that is of its first kind again gets the very tile that was painted there. If the tile set has
    /// nothing for a kind, this throws once, after painting all the rest.
    public func update() throws {
      guard try simulation.levelInfo.level == level else { return mirror.lapse() }
      try mirror.update(from: simulation) { cell, kind in
        let index = cell.y * grid.count.x + cell.x
        let art =
          kind == painted.kinds[index]
          ? painted.arts[index] : palette.art(for: kind)
        map.paint(art, at: grid.convert(cell))
      }
      try palette.reportMissing()
    }

    private static func grid(of map: SKTileMapNode, in node: SimulationNode) throws -> TileGrid {
      try require(
        map.scene != nil && map.scene === node.scene, "add it and the SimulationNode to one scene first")
      let count = SIMD2(map.numberOfColumns, map.numberOfRows)
      func point(_ x: Float, _ y: Float) -> SIMD2<Float> {
        let local = (SIMD2(x, y) - SIMD2(map.anchorPoint)) * SIMD2(map.tileSize) * SIMD2(count)
        return SIMD2(node.convert(CGPoint(local), from: map))
      }
      let corner = point(0, 0)
      return try TileGrid(
        count: count, corner: corner, across: point(1, 0) - corner, up: point(0, 1) - corner)
    }
  }
#endif
