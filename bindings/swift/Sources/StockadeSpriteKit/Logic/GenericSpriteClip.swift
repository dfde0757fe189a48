// Frames, and which of them shows.

import Stockade

enum ClipTiming: Equatable {
  case loop(fps: Double)
  case once(fps: Double)
  case stretched
}

/// Some frames, and what moves them on. With SpriteKit's textures, it is called `SpriteClip`.
public struct GenericSpriteClip<Texture> {
  let frames: [Texture]
  let timing: ClipTiming

  /// One frame.
  public static func still(_ frame: Texture) -> Self { loop([frame]) }

  /// Frames that go round in game time. Each thing starts at its own, so that a horde is out of step.
  public static func loop(_ frames: [Texture], fps: Double = 10) -> Self {
    Self(frames: frames, timing: .loop(fps: fps))
  }

  /// Frames that play from the start of a state that has no set time, or from an area's pulse, and stop.
  public static func once(_ frames: [Texture], fps: Double = 10) -> Self {
    Self(frames: frames, timing: .once(fps: fps))
  }

  /// Frames that are spread over a state's set time, a lobbed shot's flight, or the damage to terrain.
  public static func stretched(_ frames: [Texture]) -> Self { Self(frames: frames, timing: .stretched) }

  /// The same clip with other frames.
  func map<Other>(_ convert: (Texture) throws -> Other) rethrows -> GenericSpriteClip<Other> {
    GenericSpriteClip<Other>(frames: try frames.map(convert), timing: timing)
  }

  func check(_ field: String) throws {
    try require(!frames.isEmpty, "\(field): expected at least one frame")
    switch timing {
    case .loop(let fps), .once(let fps):
      try require(fps > 0 && fps <= 1000, "\(field): expected an fps above 0 and up to 1000, got \(fps)")
    case .stretched: break
    }
  }

  func frame(time: Double, progress: Float, id: UInt64) -> Texture {
    let last = Double(frames.count - 1)
    switch timing {
    case .loop(let fps):
      let head = Double((id &* 0x9E37_79B9_7F4A_7C15) >> 48) / 256
      return frames[Int(time * fps + head) % frames.count]
    case .once(let fps): return frames[Int(min(max(Double(progress) * fps, 0), last))]
    case .stretched: return frames[Int(min(max(Double(progress) * (last + 1), 0), last))]
    }
  }
}
