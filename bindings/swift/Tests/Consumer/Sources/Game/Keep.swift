// Plays the sample game.

import SpriteKit
import StockadeSpriteKit

/// The sample's scene on a screen.
@MainActor final class Player {
  let scene: KeepScene
  let sim: Simulation
  private var time = 1000.0

  init(content: Data, seed: UInt32 = 1) throws {
    scene = try KeepScene(content: content, seed: seed)
    sim = scene.simulation
  }

  var knight: ActorState {
    get throws { try sim.actor(scene.knight) }
  }

  func show(frames: Int = 1, fps: Double = 60) {
    for _ in 0..<frames {
      time += 1 / fps
      scene.update(time)
    }
  }

  func show(fps: Double = 60, until isDone: () throws -> Bool) throws {
    for _ in 0..<40_000 {
      if try isDone() { return }
      show(fps: fps)
    }
    throw Failure(message: "the game is stuck, and says \(scene.texts)")
  }

  func touch(_ x: CGFloat, _ y: CGFloat) -> Set<UITouch> {
    [UITouch(standInAt: CGPoint(x: x, y: y), in: scene.hud)]
  }

  /// Plays to the end, and gives the line that the C example ends on.
  func finish(fps: Double) throws -> String {
    try show(fps: fps) { try sim.info.outcome != .running }
    show(frames: 30, fps: fps)
    return try
      "tick \(sim.info.tick) hash \(String(format: "%016lx", sim.stateHash)) outcome \(sim.info.outcome)"
  }
}

@MainActor private func checkItEndsAsCDoes(_ content: Data, seed: UInt32, inC: String) throws {
  let player = try Player(content: content, seed: seed)
  for fps in [144.0, 60, 23] {
    let end = try player.finish(fps: fps)
    try expect(end == inC, "at \(fps) frames a second it ends on '\(end)', and C on '\(inC)'")
    try expect(
      player.scene.texts.contains { $0.hasPrefix("The keep stands") }, "it says \(player.scene.texts)")
    player.scene.keyDown(with: NSEvent(standInKey: 49))
  }
  print("The keep with seed \(seed) ends as C does: \(inC)")
}

@MainActor private func checkInputTakesOver(_ content: Data) throws {
  let (byTouch, byKeys) = try (Player(content: content), Player(content: content))
  byTouch.scene.touchesBegan(byTouch.touch(300, -100), with: nil)
  byTouch.scene.touchesMoved(byTouch.touch(300, -180), with: nil)
  byKeys.scene.keyDown(with: NSEvent(standInKey: 125))
  for player in [byTouch, byKeys] {
    player.show(frames: 40)
    let knight = try player.knight
    try expect(knight.velocity.x == 0 && abs(knight.velocity.y + knight.speed) < 1, "he runs down")
  }
  byTouch.scene.touchesEnded(byTouch.touch(300, -180), with: nil)
  byKeys.scene.keyUp(with: NSEvent(standInKey: 125))
  for player in [byTouch, byKeys] {
    player.show(frames: 60)
    try expect(abs(player.knight.velocity.y) < 1, "he stops")
  }
}

@MainActor private func checkAnOfferWaitsForThePlayer(_ content: Data, choose: (Player) -> Void) throws {
  let player = try Player(content: content)
  let (sim, knight) = (player.sim, player.scene.knight)
  player.scene.touchesBegan(player.touch(0, 0), with: nil)
  try sim.addExperience(sim.experience(of: knight).needed, to: knight)
  player.show(frames: 30)
  let choices = try sim.choices(for: knight)
  try expect(
    player.scene.texts == choices.map { try "\(sim.name(of: $0.modifier)) \($0.rank)" }, "a card for each")
  player.scene.touchesBegan(player.touch(0, 150), with: nil)
  player.show(frames: 30)
  try expect(choices.count == 3 && sim.info.tick == 0, "time stands still, even after a tap beside the cards")
  choose(player)
  player.show(frames: 30)
  let taken = try sim.modifiers(of: knight).first { $0.modifier == choices[2].modifier }
  try expect(
    taken?.rank == choices[2].rank && sim.info.tick >= 29, "the third is taken, and the game goes on")
  try expect(player.scene.texts == ["Upgrade: \(sim.name(of: choices[2].modifier))"], "the cards are gone")
}

@MainActor private func drawKeep(_ content: Data, into folder: URL) throws {
  let player = try Player(content: content)
  var rows = RowBuffer<RenderRow>()
  for (name, area, after): (String, String, UInt64) in [("siege", "quake", 1200), ("duel", "ray", 3000)] {
    let area = try player.sim.find(.area, area)
    try player.show {
      try player.sim.render(layers: .areas, into: &rows)
      return try player.sim.info.tick > after && rows.contains { $0.archetype == area && $0.health > 0.6 }
    }
    try Picture(of: player.scene).write(to: folder.appendingPathComponent("spritekit-\(name).png"))
    let actors = player.scene.sprites.filter { (5..<6).contains($0.zPosition) }
    try expect(
      actors.contains { $0.position == player.scene.camera?.position }, "the camera is on the knight")
  }
}

@MainActor func checkKeep(content: Data, endsInC: [String], pictures: URL) throws {
  try expect(!endsInC.isEmpty, "there is a line of C to compare with")
  for (index, line) in endsInC.enumerated() {
    try checkItEndsAsCDoes(content, seed: UInt32(index + 1), inC: line)
  }
  try checkInputTakesOver(content)
  try checkAnOfferWaitsForThePlayer(content) { $0.scene.touchesBegan($0.touch(190, 0), with: nil) }
  try checkAnOfferWaitsForThePlayer(content) { $0.scene.keyDown(with: NSEvent(standInKey: 20)) }
  try checkAnOfferWaitsForThePlayer(content) {
    $0.scene.mouseDown(with: NSEvent(click: $0.touch(190, 0).first))
  }
  try drawKeep(content, into: pictures)
}
