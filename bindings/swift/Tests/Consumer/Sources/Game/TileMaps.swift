// Reading tile maps, and writing to them.

import SpriteKit
import StockadeSpriteKit

private func group(_ name: String?, tiles: [Any?] = [nil]) -> SKTileGroup {
  let definitions = tiles.map { tile in
    let definition = SKTileDefinition(texture: .strip([9, 9, 9]))
    definition.userData = tile.map { ["tile": $0] }
    return definition
  }
  let group = SKTileGroup(rules: [SKTileGroupRule(adjacency: .adjacencyAll, tileDefinitions: definitions)])
  group.name = name
  return group
}

/// A map of 4 by 3 tiles of 16 by 8, with a kind of tile for each way of naming one.
@MainActor private struct Cellar {
  let studio: Studio
  let sim: Simulation
  let map: SKTileMapNode
  let stone = group("Stone")
  let grass = group("Grass")
  let crates = group("crate", tiles: [nil, nil])
  let props = group("Props", tiles: ["", "rubble"])
  let kinds: [String: String?] = ["Stone": "wall", "Grass": nil]
  let wall, rubble, crate: DefID

  init() throws {
    studio = try Studio()
    sim = studio.sim
    (wall, rubble) = try (sim.defineTile("wall", blocks: .all), sim.defineTile("rubble"))
    crate = try sim.defineTile("crate", hp: 1, breaksInto: rubble)
    let tileSet = SKTileSet(tileGroups: [stone, grass, crates, props])
    map = SKTileMapNode(tileSet: tileSet, columns: 4, rows: 3, tileSize: CGSize(width: 16, height: 8))
    map.name = "Walls"
    map.fill(with: grass)
    for (column, row) in [(0, 0), (1, 0), (3, 0), (0, 1)] {
      map.setTileGroup(stone, forColumn: column, row: row)
    }
    map.setTileGroup(crates, andTileDefinition: crates.rules[0].tileDefinitions[1], forColumn: 3, row: 2)
    map.setTileGroup(props, forColumn: 1, row: 1)
    map.setTileGroup(props, andTileDefinition: props.rules[0].tileDefinitions[1], forColumn: 2, row: 1)
    map.setTileGroup(nil, forColumn: 0, row: 2)
    studio.scene.addChild(map)
  }

  func read() throws -> PaintedLevel {
    try PaintedLevel("cellar", from: map, in: studio.node, floor: grass, kinds: kinds)
  }

  /// The simulation's tile under the middle of one of the map's.
  func tile(_ column: Int, _ row: Int) throws -> TileInfo {
    try sim.tile(at: SIMD2(studio.node.convert(map.centerOfTile(atColumn: column, row: row), from: map)))
  }
}

@MainActor private func checkAMapIsReadWhereItShowsAndWrittenBack(scale: SIMD2<Float>) throws {
  let cellar = try Cellar()
  let (sim, map) = (cellar.sim, cellar.map)
  (map.position, map.anchorPoint) = (CGPoint(x: 100, y: 50), CGPoint(x: 0.25, y: 1))
  (map.xScale, map.yScale, map.enableAutomapping) = (CGFloat(scale.x), CGFloat(scale.y), true)
  cellar.studio.node.position = CGPoint(x: 20, y: 0)
  cellar.studio.node.setScale(2)
  let level = try cellar.read()
  let before = map.standInWrites.all
  try level.update()
  try sim.loadLevel(level.level)
  try expect(sim.levelInfo.tileSize == [16, 12], "tiles of 16 by 8, scaled by 2 and 3, in a node of scale 2")
  try expect(
    cellar.tile(0, 0).position == SIMD2<Float>(40, 25) - SIMD2<Float>(4, 10) * scale,
    "by the anchor and the position")
  let (wall, rubble, crate) = (cellar.wall, cellar.rubble, cellar.crate)
  try expect(
    (0..<12).map { try cellar.tile($0 % 4, $0 / 4).kind }
      == [wall, wall, nil, wall, wall, nil, rubble, nil, nil, nil, nil, crate], "each tile has its kind")
  try level.update()
  try expect(map.standInWrites.all == before, "a map that is right is left alone")

  let snapshot = try sim.saveLight()
  try sim.damageTile(cellar.tile(3, 2).cell, amount: 1)
  try sim.setTile(cellar.tile(0, 0).cell, to: nil)
  try sim.setTile(cellar.tile(1, 1).cell, to: wall)
  try sim.setTiles([
    TileFill(kind: wall, x: -1, y: 0), TileFill(kind: wall, x: 4, y: 0), TileFill(kind: wall, x: 0, y: 3),
  ])
  try level.update()
  try expect(map.tileDefinition(atColumn: 3, row: 2) === cellar.props.rules[0].tileDefinitions[1], "rubble")
  try expect(map.tileGroup(atColumn: 0, row: 0) === cellar.grass, "an emptied cell shows the floor")
  try expect(map.tileGroup(atColumn: 1, row: 1) === cellar.stone, "a new wall")

  try sim.restore(snapshot)
  try level.update()
  try expect(
    map.tileDefinition(atColumn: 3, row: 2) === cellar.crates.rules[0].tileDefinitions[1], "the same crate")
  try expect(map.tileGroup(atColumn: 1, row: 1) === cellar.props, "the scenery is back")
  try expect(
    map.standInWrites == (before + 6, 0) && map.enableAutomapping, "three tiles, twice, and no neighbour")

  // Another takes the polls while the level is away.
  try sim.loadLevel(nil)
  try level.update()
  try sim.loadLevel(level.level)
  try sim.setTile(cellar.tile(2, 0).cell, to: crate)
  _ = try sim.pollTiles()
  try level.update()
  try expect(map.tileGroup(atColumn: 2, row: 0) === cellar.crates, "it catches up")
}

@MainActor private func checkWhatCannotBeReadIsRefused() throws {
  func refuses(_ words: String, line: Int = #line, after spoil: (Cellar) -> Void) throws {
    let cellar = try Cellar()
    spoil(cellar)
    try expectRefusal("tile map \"Walls\"", words, line: line) { try cellar.read() }
    try expect(cellar.sim.definitions(.level).isEmpty, "nothing is defined", line: line)
  }
  try refuses("isometric") { $0.map.tileSet.type = .isometric }
  try refuses("hexagonal") { $0.map.tileSet.type = .hexagonalFlat }
  try refuses("hexagonal") { $0.map.tileSet.type = .hexagonalPointy }
  try refuses("rotated") { $0.map.zRotation = 0.01 }
  try refuses("tile_size") { $0.map.setScale(0.01) }
  try refuses("one scene") { $0.map.removeFromParent() }
  try refuses("column 3, row 2: ") { $0.crates.name = "barrel" }
  try refuses("\"barrel\"") { $0.crates.name = "barrel" }
  try refuses("has no name") { $0.crates.name = nil }
  try refuses("not a string") { $0.props.rules[0].tileDefinitions[0].userData = ["tile": 7] }
  try refuses("no group called \"Stone\"") { $0.stone.name = "Rock" }
}

@MainActor private func checkAKindWithNoArtIsNamedOnce() throws {
  let cellar = try Cellar()
  let level = try cellar.read()
  try cellar.sim.loadLevel(level.level)
  try cellar.sim.setTile([0, 0], to: cellar.sim.defineTile("lava"))
  try cellar.sim.setTile([1, 0], to: cellar.crate)
  try expectRefusal("\"lava\"") { try level.update() }
  try expect(cellar.map.tileGroup(atColumn: 0, row: 0) === cellar.grass, "it is drawn as empty")
  try expect(cellar.map.tileGroup(atColumn: 1, row: 0) === cellar.crates, "the rest is painted")
  try cellar.sim.setTile([1, 0], to: cellar.sim.find(.tile, "lava"))
  try level.update()
}

@MainActor private func checkLoadedLevelsAreShown() throws {
  let cellar = try Cellar()
  let (sim, tileSet) = (cellar.sim, cellar.map.tileSet)
  tileSet.defaultTileSize = CGSize(width: 8, height: 8)
  try expectRefusal("floor") { try LevelTilesNode(sim, tileSet: tileSet, floor: group("other")) }
  let tiles = try LevelTilesNode(sim, tileSet: tileSet, floor: cellar.grass, kinds: cellar.kinds)
  cellar.studio.node.addChild(tiles)
  func expectOneWall(columns: Int, at center: SIMD2<Float>, line: Int = #line) throws {
    try tiles.update()
    guard let map = tiles.map, tiles.children.count == 1 else { throw Failure(message: "expected one map") }
    let groups = (0..<map.numberOfColumns).map { map.tileGroup(atColumn: $0, row: 0)?.name }
    try expect(
      groups == ["Grass", "Stone"] + Array(repeating: "Grass", count: columns - 2), "\(groups)", line: line)
    let drawn = SIMD2<Float>(cellar.studio.node.convert(map.centerOfTile(atColumn: 1, row: 0), from: map))
    try expect(drawn == center, "the wall is drawn at \(drawn)", line: line)
  }
  for (name, size, columns): (String, Float, Int) in [("small", 10, 2), ("large", 40, 5)] {
    let level = try sim.defineLevel(
      name, tileSize: [size, 20], origin: [100, 200], width: columns, height: 1)
    try sim.setTiles([TileFill(kind: cellar.wall, x: 1, y: 0)], of: level)
    try sim.loadLevel(level)
    try expectOneWall(columns: columns, at: [100 + 1.5 * size, 210])
  }
  try sim.shiftOrigin(to: [160, 10])
  try expectOneWall(columns: 5, at: [0, 200])
  let grown = try sim.defineLevel("large", tileSize: [40, 20], origin: [-60, 190], width: 7, height: 2)
  try sim.setTiles(
    [TileFill(kind: cellar.wall, x: 1, y: 0), TileFill(kind: cellar.wall, x: 6, y: 1)], of: grown)
  try sim.loadLevel(grown)
  try expectOneWall(columns: 7, at: [0, 200])
  try sim.loadLevel(sim.defineLevel("boundless"))
  try expectRefusal("\"boundless\"", "width") { try tiles.update() }
  try sim.loadLevel(nil)
  try tiles.update()
  try expect(tiles.children.isEmpty, "no level, no map")
}

@MainActor func checkTileMaps() throws {
  for scale: SIMD2<Float> in [[2, 3], [-2, 3], [2, -3]] {
    try checkAMapIsReadWhereItShowsAndWrittenBack(scale: scale)
  }
  try checkWhatCannotBeReadIsRefused()
  try checkAKindWithNoArtIsNamedOnce()
  try checkLoadedLevelsAreShown()
  print("Tile maps are read, and kept in step.")
}
