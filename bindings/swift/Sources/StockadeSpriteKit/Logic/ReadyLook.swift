// A look that has been checked, with its states found and its frames measured.

import Stockade

final class ReadyLook<Texture, Color> {
  struct Frame {
    let texture: Texture
    /// Its width and height over those of the look's first frame.
    let proportion: SIMD2<Float>
  }

  let look: GenericSpriteLook<Texture, Color>
  /// The height of the first frame over its width.
  private(set) var aspect: Float = 1
  private(set) var flashFrame: Frame?
  private var clip: GenericSpriteClip<Frame>?
  private var states: [DefID: GenericSpriteClip<Frame>] = [:]

  /// The look of what has been given none.
  init() { look = GenericSpriteLook() }

  init(
    _ look: GenericSpriteLook<Texture, Color>, in simulation: Simulation, measure: (Texture) -> SIMD2<Float>
  )
    throws
  {
    self.look = look
    try checkNumbers()
    try look.clip?.check("clip")
    guard let first = look.clip.map({ measure($0.frames[0]) }) else {
      try require(
        look.states.isEmpty && look.flashFrame == nil, "clip: a look that has other frames needs one")
      return
    }
    func frame(_ texture: Texture) throws -> Frame {
      let size = measure(texture)
      try require(size.x > 0 && size.y > 0, "frames: a texture has no size")
      return Frame(texture: texture, proportion: size / first)
    }
    aspect = first.y / first.x
    clip = try look.clip?.map(frame)
    flashFrame = try look.flashFrame.map(frame)
    for (name, clip) in look.states {
      try clip.check("states[\(name.debugDescription)]")
      states[try simulation.find(.state, name)] = try clip.map(frame)
    }
  }

  func clip(for state: DefID?) -> GenericSpriteClip<Frame>? { state.flatMap { states[$0] } ?? clip }

  private func checkNumbers() throws {
    func check(_ field: String, _ value: Float?, _ range: ClosedRange<Float>) throws {
      guard let value else { return }
      try require(
        range.contains(value), "\(field): expected \(range.lowerBound) to \(range.upperBound), got \(value)")
    }
    let (positive, any) = (Float(0)...1e9, Float(-1e9)...1e9)
    try check("size.x", look.size?.x, positive)
    try check("size.y", look.size?.y, positive)
    try check("scale", look.scale, positive)
    try check("anchor.x", look.anchor.x, any)
    try check("anchor.y", look.anchor.y, any)
    try check("paintedAngle", look.paintedAngle, any)
    try check("alpha", look.alpha, 0...1)
    try check("flashSeconds", look.flashSeconds, 0...60)
    if case .flat(let z) = look.depth?.kind { try check("depth", z, any) }
  }
}
