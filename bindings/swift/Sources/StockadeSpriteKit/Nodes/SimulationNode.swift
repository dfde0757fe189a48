// The node that draws a simulation.

#if canImport(SpriteKit)
  import SpriteKit
  import Stockade

  /// How a kind of thing is drawn.
  public typealias SpriteLook = GenericSpriteLook<SKTexture, SKColor>

  /// Some frames, and what moves them on.
  public typealias SpriteClip = GenericSpriteClip<SKTexture>

  /// Draws a simulation with pooled sprites. Its coordinates are the simulation's, so move or scale it freely.
  public final class SimulationNode: SKNode {
    /// What it draws.
    public let simulation: Simulation

    /// How far outside the view a thing is still drawn, for frames that are larger than their things.
    ///
    /// It starts at 64 times the simulation's length scale.
    public var cullMargin: Float

    /// The colour of an arena's walls and of a closing room's edge, or nil to draw them yourself.
    public var roomColor: SKColor? {
      get { planner.roomColor }
      set { planner.roomColor = newValue }
    }

    /// Is given each thing's sprites in each frame, once they are set, for what a look can't say.
    ///
    /// A sprite shows another thing in the next frame. Its position, scale, rotation, anchor point, texture,
    /// colour, alpha, blend mode and `isHidden` are set afresh, and nothing else is.
    public var decorate: (@MainActor (RenderRow, SKSpriteNode) -> Void)?

    private let planner: SpritePlanner<SKTexture, SKColor>
    private var pool = SpritePool()

    /// A node that draws each thing as its shape until it has a look, with this many sprites made in advance.
    public init(_ simulation: Simulation, capacity: Int = 0) throws {
      self.simulation = simulation
      cullMargin = try 64 * simulation.settings.lengthScale
      planner = try SpritePlanner(simulation) { SIMD2($0.size()) }
      super.init()
      roomColor = .gray
      pool.reserve(capacity)
      addChild(pool.root)
    }

    /// Fails, since an archive holds no simulation.
    public required init?(coder: NSCoder) { nil }

    /// Sets or removes the look of an actor, a projectile, an area or a pickup, or of the terrain of a place.
    public func setLook(_ look: SpriteLook?, for kind: DefKind, _ name: String) throws {
      try planner.looks.set(look, for: kind, name)
    }

    /// Sets or removes the look of a kind of terrain, for what has none by its place.
    public func setLook(_ look: SpriteLook?, forTerrain kind: TerrainKind) throws {
      try planner.looks.set(look, forTerrain: kind)
    }

    /// Sets or removes the look of all in some layers that has no other.
    public func setLook(_ look: SpriteLook?, forLayers layers: LayerFlags) throws {
      try planner.looks.set(look, forLayers: layers)
    }

    /// The `zPosition` that puts a child of your own, such as a tree, among the actors.
    public func zPosition(atY y: CGFloat) -> CGFloat { CGFloat(planner.z(atY: Float(y))) }

    /// The box round what its scene can show, through its camera if it has one. Nil if it is in no scene.
    public var visibleBounds: Bounds2D? {
      guard let scene else { return nil }
      let (size, anchor) = (
        SIMD2(scene.size), scene.camera == nil ? SIMD2(scene.anchorPoint) : SIMD2(0.5, 0.5)
      )
      var bounds = Bounds2D(min: SIMD2(repeating: .infinity), max: SIMD2(repeating: -.infinity))
      for index in 0..<4 {
        let corner = (SIMD2(Float(index % 2), Float(index / 2)) - anchor) * size
        let point = SIMD2<Float>(convert(CGPoint(corner), from: scene.camera ?? scene))
        bounds = Bounds2D(min: pointwiseMin(bounds.min, point), max: pointwiseMax(bounds.max, point))
      }
      return bounds
    }

    /// Shows what is in view. Pass the driver's `alpha`, after you have moved the camera.
    public func draw(alpha: Float = 1) throws {
      try require(cullMargin >= 0 && cullMargin.isFinite, "cullMargin: expected 0 or more, got \(cullMargin)")
      let view = visibleBounds.map { Bounds2D(min: $0.min - cullMargin, max: $0.max + cullMargin) }
      try planner.plan(alpha: alpha, view: view)
      let nodes = pool.show(planner.sprites)
      guard let decorate else { return }
      for (sprite, node) in zip(planner.sprites, nodes) {
        if let row = sprite.row { decorate(row, node) }
      }
    }
  }
#endif
