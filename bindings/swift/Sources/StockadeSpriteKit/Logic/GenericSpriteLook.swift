// How a kind of thing is drawn.

/// How a sprite follows the way that its thing faces.
public struct SpriteFacing: Hashable, Sendable {
  enum Kind: Hashable { case fixed, flips, turns }

  let kind: Kind

  /// It stays as it was painted.
  public static var fixed: Self { Self(kind: .fixed) }

  /// It is mirrored to look left or right.
  public static var flips: Self { Self(kind: .flips) }

  /// It is rotated.
  public static var turns: Self { Self(kind: .turns) }
}

/// Where a sprite is among the others.
public struct SpriteDepth: Hashable, Sendable {
  enum Kind: Hashable {
    case flat(Float)
    case byY
  }

  let kind: Kind

  /// At this `zPosition`. Hazards are at 1, other terrain at 2, areas at 3, pickups at 4 and projectiles at 6.
  public static func flat(_ z: Float) -> Self { Self(kind: .flat(z)) }

  /// Among the actors, between 5 and 6: the lower on the screen, the further in front.
  public static var byY: Self { Self(kind: .byY) }
}

/// How a kind of thing is drawn. With SpriteKit's textures and colours, it is called `SpriteLook`.
public struct GenericSpriteLook<Texture, Color> {
  /// Its frames, unless its state has others. With none, it is drawn as the shape that it has in the rules.
  public var clip: GenericSpriteClip<Texture>?

  /// An actor's frames by the name of its state.
  public var states: [String: GenericSpriteClip<Texture>]

  /// The size of the first frame in world units. If nil, it is as wide as the thing, or fills a box or a beam.
  ///
  /// Other frames keep their sizes in proportion to the first.
  public var size: SIMD2<Float>?

  /// Multiplies the size of its frames.
  public var scale: Float

  /// The point of a frame that is at the thing's centre, from (0, 0) at the bottom left to (1, 1).
  ///
  /// A beam ignores it, and starts at the middle of its frame's left edge.
  public var anchor: SIMD2<Float>

  /// If nil, actors flip, pickups are fixed and all else turns.
  public var facing: SpriteFacing?

  /// The way that its frames are painted to face, in radians from the right. Upwards is `.pi / 2`.
  ///
  /// A box or a beam that turns ignores it.
  public var paintedAngle: Float

  /// The colour of its shape, or what its frames are multiplied by.
  public var tint: Color?

  /// Its opacity, and 0 to draw nothing. If nil, it is 1, or 0.5 for the shape of an area or a hazard zone.
  public var alpha: Float?

  /// Its tint just after a hit. If nil, frames turn red and shapes white.
  public var flash: Color?

  /// A frame to show just after a hit, such as a white silhouette. It is tinted only by `flash`.
  public var flashFrame: Texture?

  /// How long a flash lasts, or 0 for none.
  public var flashSeconds: Float

  /// Whether it adds light to what is behind it.
  public var isAdditive: Bool

  /// If nil, actors go by y, and all else is flat at the height of its layer.
  public var depth: SpriteDepth?

  /// Each argument sets the property of its name.
  public init(
    _ clip: GenericSpriteClip<Texture>? = nil, states: [String: GenericSpriteClip<Texture>] = [:],
    size: SIMD2<Float>? = nil,
    scale: Float = 1, anchor: SIMD2<Float> = [0.5, 0.5], facing: SpriteFacing? = nil, paintedAngle: Float = 0,
    tint: Color? = nil, alpha: Float? = nil, flash: Color? = nil, flashFrame: Texture? = nil,
    flashSeconds: Float = 0.1, isAdditive: Bool = false, depth: SpriteDepth? = nil
  ) {
    self.clip = clip
    self.states = states
    self.size = size
    self.scale = scale
    self.anchor = anchor
    self.facing = facing
    self.paintedAngle = paintedAngle
    self.tint = tint
    self.alpha = alpha
    self.flash = flash
    self.flashFrame = flashFrame
    self.flashSeconds = flashSeconds
    self.isAdditive = isAdditive
    self.depth = depth
  }

  /// A look that draws nothing.
  public static var hidden: Self { Self(alpha: 0) }
}
