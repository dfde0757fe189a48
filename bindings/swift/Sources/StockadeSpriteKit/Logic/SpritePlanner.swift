// Turns render rows into sprites.

import Foundation
import Stockade

/// All that a node needs to show one sprite.
struct PlannedSprite<Texture, Color> {
  enum Picture {
    case frame(Texture)
    case shape(ShapeMask)
  }

  /// What it shows. Nil for a room's wall.
  var row: RenderRow?
  var picture: Picture
  var quad: Quad
  var z: Float
  var alpha: Float = 1
  var tint: Color?
  /// Whether it is flashing, and its look leaves the colour of that open.
  var hasPlainFlash = false
  var isAdditive = false
}

final class SpritePlanner<Texture, Color> {
  typealias Sprite = PlannedSprite<Texture, Color>
  private typealias Ready = ReadyLook<Texture, Color>

  var looks: LookBook<Texture, Color>
  /// The colour of a room's walls, or nil to leave them out.
  var roomColor: Color?
  /// The sprites of the last plan.
  private(set) var sprites: [Sprite] = []

  private let simulation: Simulation
  private let lengthScale: Float
  private var rows = RowBuffer<RenderRow>()
  private var corners = RowBuffer<SIMD2<Float>>()

  init(_ simulation: Simulation, measure: @escaping (Texture) -> SIMD2<Float>) throws {
    self.simulation = simulation
    lengthScale = try simulation.settings.lengthScale
    looks = LookBook(simulation, measure: measure)
  }

  /// The height of something that is sorted by y. It falls all the way, and does not depend on the view.
  func z(atY y: Float) -> Float { 5.5 - 0.49 * y / (abs(y) + 4096 * lengthScale) }

  func plan(alpha: Float, view: Bounds2D?) throws {
    try simulation.render(alpha: alpha, view: view, into: &rows)
    let time = try simulation.info.time
    sprites.removeAll(keepingCapacity: true)
    for row in rows { try add(row, time: time) }
    guard let roomColor, let room = try simulation.room else { return }
    Quad.walls(of: room, thickness: room.wallThickness > 0 ? room.wallThickness : 4 * lengthScale) {
      sprites.append(Sprite(picture: .shape(.box), quad: $0, z: z(of: .obstacles), tint: roomColor))
    }
  }

  private func add(_ row: RenderRow, time: Double) throws {
    let footprint = try Footprint(of: row, in: simulation)
    let ready = looks.look(of: row, terrain: footprint.terrain)
    guard ready.look.alpha != 0 else { return }
    let isFloor = row.layer == .areas || row.layer == .hazards
    let flashes = !isFloor && row.sinceHit < ready.look.flashSeconds
    var sprite = Sprite(
      row: row, picture: .shape(footprint.mask ?? .wedge), quad: footprint.quad, z: z(of: row, ready),
      alpha: ready.look.alpha ?? (isFloor ? 0.5 : 1), tint: flashes ? ready.look.flash : ready.look.tint,
      hasPlainFlash: flashes && ready.look.flash == nil, isAdditive: ready.look.isAdditive)
    if row.layer == .areas && row.health < 1 { return addWarning(sprite, gone: row.health, footprint) }

    let clip = ready.clip(for: row.state)
    let isTerrain = footprint.terrain != nil
    if let clip {
      let progress = isTerrain ? 1 - row.health : row.layer == .areas ? row.sinceHit : row.progress
      var frame = clip.frame(time: time, progress: progress, id: row.id)
      if flashes, let flashFrame = ready.flashFrame { (frame, sprite.hasPlainFlash) = (flashFrame, false) }
      (sprite.picture, sprite.alpha) = (.frame(frame.texture), ready.look.alpha ?? 1)
      sprite.quad = quad(of: frame, row, ready, footprint)
    }
    // An open door or a broken pillar fades, unless its last frame shows that.
    if isTerrain && row.health == 0 && clip?.timing != .stretched { sprite.alpha *= 0.25 }

    guard clip == nil, footprint.mask == nil, let polygon = row.terrain else { return append(sprite) }
    try simulation.corners(of: polygon, into: &corners)
    Quad.wedges(of: corners) {
      sprite.quad = $0
      append(sprite)
    }
  }

  /// All that will be hit, faintly, and over it a copy that grows to fill it.
  private func addWarning(_ whole: Sprite, gone: Float, _ footprint: Footprint) {
    var sprite = whole
    sprite.alpha *= 0.4
    append(sprite)
    switch footprint.mask {
    case .box: sprite.quad.size.y *= gone
    // A smaller ring would lie on safe ground.
    case .ring: sprite.alpha *= gone
    default: sprite.quad.size *= gone
    }
    append(sprite)
  }

  private func quad(of frame: Ready.Frame, _ row: RenderRow, _ ready: Ready, _ footprint: Footprint) -> Quad {
    var quad = footprint.quad
    let isBeam = footprint.mask == .box && footprint.terrain == nil
    if footprint.mask != .box { quad.size.y = quad.size.x * ready.aspect }
    if !isBeam { quad.anchor = ready.look.anchor }
    quad.size = (ready.look.size ?? quad.size) * ready.look.scale * frame.proportion
    let usual: SpriteFacing = row.layer == .actors ? .flips : row.layer == .pickups ? .fixed : .turns
    switch (ready.look.facing ?? usual).kind {
    case .turns: quad.angle = row.facing.angle - (footprint.mask == .box ? 0 : ready.look.paintedAngle)
    case .flips:
      quad.angle = 0
      if (row.facing.x < 0) != (cos(ready.look.paintedAngle) < -1e-3) { quad.size.x.negate() }
    case .fixed: quad.angle = 0
    }
    return quad
  }

  private func append(_ sprite: Sprite) {
    if abs(sprite.quad.size.x) > 0 && sprite.quad.size.y > 0 { sprites.append(sprite) }
  }

  private func z(of row: RenderRow, _ ready: Ready) -> Float {
    switch ready.look.depth?.kind ?? (row.layer == .actors ? .byY : .flat(z(of: row.layer))) {
    case .flat(let z): z
    case .byY: z(atY: row.position.y)
    }
  }

  private func z(of layer: LayerFlags) -> Float {
    switch layer {
    case .hazards: 1
    case .pillars, .obstacles: 2
    case .areas: 3
    case .pickups: 4
    default: 6
    }
  }
}
