// A knight holds a courtyard. Add this folder's files and examples-c/content/keep.json to an app, and present
// `KeepScene(content:)`. The autopilot plays until a touch or a key takes over.

import SpriteKit
import StockadeSpriteKit

final class KeepScene: KeepControls {
  let simulation: Simulation
  let knight: ActorID

  private let driver: FrameDriver
  private let world: SimulationNode
  private let tiles: LevelTilesNode
  private let eye = SKCameraNode()
  private let start: [UInt8]
  private var choices = RowBuffer<HeldModifier>()

  init(content: Data, seed: UInt32 = 1) throws {
    var settings = try SimulationSettings(content: content)
    settings.seed = seed
    let simulation = try Simulation(settings: settings)
    if let siege = try simulation.load(content: content) { try simulation.startEncounter(siege) }
    guard let knight = try simulation.firstActor(flags: .player) else { throw NoPlayer() }
    self.simulation = simulation
    self.knight = knight
    start = try simulation.save()
    driver = FrameDriver(simulation)
    world = try SimulationNode(simulation, capacity: 500)
    tiles = try KeepArt.tiles(of: simulation)
    super.init(size: CGSize(width: 800, height: 450))

    try KeepArt.dress(world)
    scaleMode = .aspectFit
    backgroundColor = .black
    addChild(world)
    world.addChild(tiles)
    addChild(eye)
    eye.addChild(hud)
    camera = eye
  }

  required init?(coder: NSCoder) { nil }

  override func update(_ currentTime: TimeInterval) {
    reportingErrors {
      try driver.advance(to: currentTime) { try beforeTick() }
      for event in driver.events { try react(to: event) }
      if let position = try driver.position(of: knight) { eye.position = CGPoint(position) }
      try tiles.update()
      try world.draw(alpha: driver.alpha)
      try hud.show(simulation.actor(knight), simulation.experience(of: knight))
    }
  }

  /// Takes a choice of the offer that is showing, or plays again once the game is over.
  override func press(card: Int?) {
    reportingErrors {
      if try simulation.info.outcome != .running {
        try simulation.restore(start)
        stick = nil
        hud.announce(nil)
      } else if driver.isPaused, let card, card < choices.count {
        try simulation.answer(.take(choices[card].modifier), for: knight)
      } else {
        return
      }
      hud.offer([])
      driver.isPaused = false
    }
  }

  private func beforeTick() throws {
    let outcome = try simulation.info.outcome
    guard outcome == .running else {
      driver.isPaused = true
      return hud.announce(
        outcome == .won ? "The keep stands. Tap or press space." : "The keep falls. Tap or press space.")
    }
    try simulation.choices(for: knight, into: &choices)
    guard let stick else {
      // The autopilot takes the first choice of each offer, as examples-c/keep.c does.
      while let first = choices.first {
        try simulation.answer(.take(first.modifier), for: knight)
        try simulation.choices(for: knight, into: &choices)
      }
      return
    }
    if choices.isEmpty {
      try simulation.drive(knight, velocity: stick * simulation.actor(knight).speed)
    } else {
      driver.isPaused = true
      hud.offer(try choices.map { "\(try simulation.name(of: $0.modifier)) \($0.rank)" })
    }
  }

  /// Sounds and particles would start from here too.
  private func react(to event: SimulationEvent) throws {
    if case .chosen(let upgrade, knight) = event.buildDetails {
      hud.announce("Upgrade: \(try simulation.name(of: upgrade))")
    } else if case .spawned(_, let archetype) = event.details, event.flags.contains(.boss) {
      hud.announce("The \(try simulation.name(of: archetype)) comes")
    }
  }

  private func reportingErrors(_ body: () throws -> Void) {
    do {
      try body()
    } catch {
      driver.isPaused = true
      hud.announce("\(error)")
    }
  }
}

private struct NoPlayer: Error, CustomStringConvertible {
  let description = "The content file has no encounter with a player."
}
