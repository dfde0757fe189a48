// What everything looks like. With an atlas of your own, `atlas.frames(named:)` takes the place of `KeepPixels`.

import SpriteKit
import StockadeSpriteKit

@MainActor enum KeepArt {
  static func dress(_ world: SimulationNode) throws {
    let art = KeepPixels.sheet()
    func dress(_ actor: String, _ clip: SpriteClip, states: [String: SpriteClip] = [:])
      throws
    {
      try world.setLook(SpriteLook(clip, states: states, scale: 1.3, anchor: [0.5, 0.4]), for: .actor, actor)
    }
    try dress("knight", .loop(art(.knight), fps: 6))
    try dress("bones", .loop(art(.bones), fps: 6))
    try dress("ogre", .loop(art(.ogre), fps: 3), states: ["stomp": .stretched(art(.stomp))])
    let casting = SpriteClip.loop(art(.casting))
    try dress("warlock", .loop(art(.warlock)), states: ["scorch": casting, "scatter": casting])
    try world.setLook(SpriteLook(.loop(art(.bat)), scale: 1.3, depth: .flat(5.995)), for: .actor, "bat")
    try world.setLook(SpriteLook(.loop(art(.arrow)), size: [18, 18]), for: .projectile, "arrow")
    try world.setLook(SpriteLook(.loop(art(.gem)), size: [14, 14]), forLayers: .pickups)

    // A look with no frames colours the shape that the thing has in the rules.
    try world.setLook(SpriteLook(tint: .magenta), for: .projectile, "orb")
    try world.setLook(SpriteLook(tint: .white, alpha: 0.35), for: .area, "slash")
    try world.setLook(SpriteLook(tint: .cyan, alpha: 0.3, isAdditive: true), for: .area, "frost")
    try world.setLook(SpriteLook(tint: .magenta, alpha: 0.7), for: .area, "ray")
    try world.setLook(SpriteLook(tint: .orange), forTerrain: .door)
  }

  /// A tile set whose groups have the names of the content file's tiles.
  static func tiles(of simulation: Simulation) throws -> LevelTilesNode {
    let art = KeepPixels.sheet()
    let groups = [KeepPixels.floor, .wall, .pit, .crate, .rubble].map { picture in
      let group = SKTileGroup(tileDefinition: SKTileDefinition(texture: art(picture)[0]))
      group.name = "\(picture)"
      return group
    }
    let tileSet = SKTileSet(tileGroups: groups)
    tileSet.defaultTileSize = art(.floor)[0].size()
    return try LevelTilesNode(simulation, tileSet: tileSet, floor: groups[0])
  }
}
