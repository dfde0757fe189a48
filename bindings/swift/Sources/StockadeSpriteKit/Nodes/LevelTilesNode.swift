// The tiles of a level that came from a content file or from calls.

#if canImport(SpriteKit)
  import SpriteKit
  import Stockade

  /// Shows the level that is loaded in a tile map of its own. Add it to the `SimulationNode`.
  public final class LevelTilesNode: SKNode {
    /// The map, which is made anew for each level. Nil while none is loaded.
    public private(set) var map: SKTileMapNode?

    private let simulation: Simulation
    private let tileSet: SKTileSet
    private var palette: TilePalette
    private var mirror = TileMirror(count: .zero, showing: [])
    private var shown: (level: DefID?, tileSize: SIMD2<Float>) = (nil, .zero)

    /// A node that finds each kind of tile in a tile set as `PaintedLevel` does, and shows `floor` in empty cells.
    public init(
      _ simulation: Simulation, tileSet: SKTileSet, floor: SKTileGroup? = nil, kinds: [String: String?] = [:]
    ) throws {
      palette = try naming("LevelTilesNode") {
        try TilePalette(tileSet, floor: floor, kinds: kinds, simulation: simulation)
      }
      self.simulation = simulation
      self.tileSet = tileSet
      super.init()
    }

    /// Fails, since an archive holds no simulation.
    public required init?(coder: NSCoder) { nil }

    /// Follows a change of level or of origin, and repaints the tiles that have changed. It takes `pollTiles`.
    ///
    /// If the tile set has nothing for a kind, this throws once, after painting all the rest.
    public func update() throws {
      let info = try simulation.levelInfo
      if shown != (info.level, info.tileSize) { try replaceMap(info) }
      guard map != nil else { return }
      try repaint(info)
      // The level may have been defined again, and larger.
      if mirror.missedSome, let level = info.level, try extent(of: level) != mirror.count {
        try replaceMap(info)
        try repaint(info)
      }
      try palette.reportMissing()
    }

    private func extent(of level: DefID) throws -> SIMD2<Int> {
      let def = try simulation.levelDef(level)
      return SIMD2(def.width, def.height)
    }

    private func repaint(_ info: LevelInfo) throws {
      map?.position = CGPoint(info.origin)
      try mirror.update(from: simulation) { cell, kind in
        map?.paint(palette.art(for: kind), at: cell)
      }
    }

    private func replaceMap(_ info: LevelInfo) throws {
      map?.removeFromParent()
      (map, shown) = (nil, (info.level, info.tileSize))
      guard let level = info.level else { return }
      let (name, count) = try (simulation.name(of: level), extent(of: level))
      try require(
        count.min() > 0, "the level \(name.debugDescription) needs a width and a height to be drawn")
      // The map keeps the size of the art and is scaled, since a definition has a size of its own.
      let art = SIMD2(tileSet.defaultTileSize).min() > 0 ? SIMD2(tileSet.defaultTileSize) : info.tileSize
      let map = SKTileMapNode(
        tileSet: tileSet, columns: count.x, rows: count.y,
        tileSize: CGSize(width: CGFloat(art.x), height: CGFloat(art.y)))
      map.enableAutomapping = false
      map.anchorPoint = .zero
      map.xScale = CGFloat(info.tileSize.x / art.x)
      map.yScale = CGFloat(info.tileSize.y / art.y)
      map.fill(with: palette.art(for: nil)?.group)
      addChild(map)
      self.map = map
      mirror = TileMirror(
        count: count, showing: Array(repeating: nil, count: count.x * count.y))
    }
  }
#endif
