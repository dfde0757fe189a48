// Which sprites a world comes to, with words for textures and colours.

import XCTest

@testable import StockadeSpriteKit

private typealias Look = GenericSpriteLook<String, String>

private let content = """
  { "version": 1, "places": { "gate": {} }, "pickups": { "gem": {} }, "projectiles": { "dart": { "radius": 5 } },
    "areas": { "ray": { "shape": "beam", "radius": 200, "width": 20, "delay": 1, "lifetime": 5 } },
    "actors": { "bat": {}, "ogre": { "states": { "idle": {}, "stomp": { "seconds": 1, "next": "idle" } } } } }
  """

/// A frame is 16 by 32, unless its name says that it is wide or empty.
private struct Plan {
  let sim: Simulation
  let planner: SpritePlanner<String, String>

  init() throws {
    sim = try Simulation()
    try sim.load(content: content.utf8)
    planner = try SpritePlanner(sim) { ["wide": [48, 32], "empty": .zero][$0] ?? [16, 32] }
  }

  @discardableResult
  func spawn(_ name: String, at position: SIMD2<Float> = .zero, facing: SIMD2<Float> = [1, 0]) throws
    -> ActorID
  {
    try sim.spawn(ActorSpawn(archetype: sim.find(.actor, name), position: position, facing: facing))
  }

  func sprites(after ticks: Int = 0) throws -> [PlannedSprite<String, String>] {
    try sim.run(ticks: ticks)
    try planner.plan(alpha: 0, view: nil)
    return planner.sprites
  }

  func frames(after ticks: Int = 0) throws -> [String] {
    try sprites(after: ticks).map { if case .frame(let name) = $0.picture { name } else { "shape" } }
  }
}

final class SpritePlannerTests: XCTestCase {
  func testADefinitionsLookComesBeforeThatOfItsKindOfTerrainAndItsLayer() throws {
    let plan = try Plan()
    try plan.sim.addTerrain([
      .door(plan.sim.find(.place, "gate"), at: .zero, halfSize: [9, 9]), .door(at: .zero, halfSize: [9, 9]),
      .box(at: .zero, halfSize: [9, 9]), .pillar(at: .zero, radius: 9, hp: 1),
    ])
    try plan.planner.looks.set(Look(.still("gate")), for: .place, "gate")
    try plan.planner.looks.set(Look(.still("door")), forTerrain: .door)
    try plan.planner.looks.set(Look(.still("rock")), forLayers: [.obstacles, .actors])
    XCTAssertEqual(try plan.frames().sorted(), ["door", "gate", "rock", "shape"])
    try plan.planner.looks.set(nil, for: .place, "gate")
    try plan.planner.looks.set(.hidden, forLayers: .pillars)
    XCTAssertEqual(try plan.frames().sorted(), ["door", "door", "rock"])
  }

  func testAStateStretchesItsFramesOverItsTimeOrPlaysThemOnce() throws {
    let plan = try Plan()
    let states: [String: GenericSpriteClip] = [
      "stomp": .stretched(["a", "b", "c"]), "idle": .once(["x", "y"], fps: 2),
    ]
    try plan.planner.looks.set(Look(.still("plain"), states: states), forLayers: .actors)
    try plan.sim.cue(plan.spawn("ogre"), with: plan.sim.find(.state, "stomp"))
    try plan.spawn("bat", at: [100, 0])
    XCTAssertEqual(try plan.frames(after: 10), ["a", "plain"])
    XCTAssertEqual(try (0..<9).map { _ in try plan.frames(after: 24)[0] }.joined(), "bcxyyyyyy")
  }

  func testALoopGoesRoundAtItsRateAndAHordeIsOutOfStep() throws {
    let plan = try Plan()
    try plan.planner.looks.set(Look(.loop(["0", "1", "2", "3"], fps: 4)), for: .actor, "bat")
    for index in 0..<40 { try plan.spawn("bat", at: [Float(index) * 50, 0]) }
    let first = try plan.frames().compactMap { Int($0) }
    XCTAssertEqual(Set(first), [0, 1, 2, 3])
    XCTAssertEqual(try plan.frames(after: 45), first.map { "\(($0 + 3) % 4)" })
  }

  func testAFrameIsAsWideAsItsThingAndOthersKeepTheirProportion() throws {
    let plan = try Plan()
    let bat = try plan.spawn("bat")
    let width = try 2 * plan.sim.actor(bat).radius
    var look = Look(.still("bat"), scale: 2, anchor: [0.5, 0], flashFrame: "wide")
    try plan.planner.looks.set(look, for: .actor, "bat")
    XCTAssertEqual(
      try plan.sprites()[0].quad, Quad(position: .zero, size: [2, 4] * width, anchor: [0.5, 0]))
    look.size = [7, 9]
    try plan.planner.looks.set(look, for: .actor, "bat")
    try plan.sim.damage(bat, amount: 1)
    XCTAssertEqual(try plan.sprites()[0].quad.size, [42, 18])
  }

  func testTheFrameOfABoxTurnsWithItAboutTheLooksAnchor() throws {
    let plan = try Plan()
    try plan.sim.addTerrain([.box(at: .zero, halfSize: [9, 2], angle: 1)])
    let look = Look(.still("gate"), size: [18, 30], anchor: [0.5, 0])
    try plan.planner.looks.set(look, forLayers: .obstacles)
    let quad = try plan.sprites()[0].quad
    XCTAssertEqual([quad.size, quad.anchor], [[18, 30], [0.5, 0]])
    XCTAssertEqual(quad.angle, 1, accuracy: 1e-4)
  }

  func testFacingAllowsForTheWayThatAFrameIsPainted() throws {
    let plan = try Plan()
    try plan.spawn("bat", facing: [-1, 0])
    func quad(_ facing: SpriteFacing?, painted: Float) throws -> [Float] {
      let look = Look(.still("bat"), size: [1, 1], facing: facing, paintedAngle: painted)
      try plan.planner.looks.set(look, forLayers: .actors)
      return try plan.sprites().flatMap { [$0.quad.size.x, ($0.quad.angle * 180 / .pi).rounded()] }
    }
    XCTAssertEqual(try quad(nil, painted: 0), [-1, 0])
    XCTAssertEqual(try quad(.flips, painted: .pi), [1, 0])
    XCTAssertEqual(try quad(.turns, painted: .pi / 2), [1, 90])
    XCTAssertEqual(try quad(.fixed, painted: 0), [1, 0])
  }

  func testAFlashReplacesTheTintForItsSeconds() throws {
    let plan = try Plan()
    try plan.planner.looks.set(Look(tint: "green", flash: "pink", flashSeconds: 0.5), for: .actor, "bat")
    try plan.planner.looks.set(Look(tint: "brown", flash: "pink", flashSeconds: 0), for: .actor, "ogre")
    try plan.planner.looks.set(Look(tint: "lava", flash: "pink"), forLayers: .hazards)
    try plan.sim.addTerrain(.hazard(at: [900, 0], radius: 9, dps: 1))
    for actor in try [plan.spawn("bat"), plan.spawn("ogre", at: [99, 0])] {
      try plan.sim.damage(actor, amount: 1)
    }
    XCTAssertEqual(try plan.sprites().map(\.tint), ["lava", "pink", "brown"])
    XCTAssertEqual(try plan.sprites(after: 29)[1].tint, "pink")
    XCTAssertEqual(try plan.sprites(after: 2)[1].tint, "green")
  }

  func testLayersRiseInOrderAndActorsByHowLowTheyStand() throws {
    let plan = try Plan()
    try plan.sim.addTerrain([.hazard(at: .zero, radius: 9, dps: 1), .pillar(at: .zero, radius: 9, hp: 1)])
    try plan.sim.spawnPickups([PickupSpawn(archetype: plan.sim.find(.pickup, "gem"), position: .zero)])
    for y: Float in [90_000, 1, 0, -3000, -90_000] { try plan.spawn("bat", at: [0, y]) }
    try plan.sim.fire(Volley(weapon: plan.sim.find(.projectile, "dart"), team: 0))
    let heights = try plan.sprites().map(\.z)
    XCTAssertEqual(heights.map { $0.rounded(.down) }, [1, 2, 4, 5, 5, 5, 5, 5, 6])
    XCTAssertEqual(heights, Set(heights).sorted())
    try plan.planner.looks.set(Look(depth: .byY), forLayers: .pillars)
    XCTAssertEqual(try plan.sprites()[1].z, heights[5])
  }

  func testAWarningFillsItsShapeBeforeTheAreasOwnFramesShow() throws {
    let plan = try Plan()
    try plan.planner.looks.set(Look(.still("ray")), for: .area, "ray")
    try plan.sim.spawnArea(Volley(weapon: plan.sim.find(.area, "ray"), direction: [1, 0], team: 0))
    let whole = Quad(position: .zero, size: [200, 20], anchor: [0, 0.5])
    XCTAssertEqual(try plan.frames(after: 31), ["shape", "shape"])
    XCTAssertEqual(try plan.sprites()[0].quad, whole)
    assertNear(try plan.sprites()[1].quad.size, [200, 10], within: 0.5)
    XCTAssertEqual(try plan.frames(after: 31), ["ray"])
    XCTAssertEqual(try plan.sprites()[0].quad, whole)
  }

  func testAnOpenDoorFadesUnlessItsFramesShowIt() throws {
    let plan = try Plan()
    let door = try plan.sim.addTerrain(.door(at: .zero, halfSize: [5, 30], flags: .shut))
    try plan.planner.looks.set(Look(.still("bars")), forTerrain: .door)
    XCTAssertEqual(try plan.sprites().map(\.quad.size), [[10, 60]])
    XCTAssertEqual(try plan.sprites().map(\.alpha), [1])
    try plan.sim.setDoor(door, shut: false)
    XCTAssertEqual(try plan.sprites().map(\.alpha), [0.25])
    try plan.planner.looks.set(Look(.stretched(["shut", "open"])), forTerrain: .door)
    XCTAssertEqual(try plan.frames(), ["open"])
    XCTAssertEqual(try plan.sprites().map(\.alpha), [1])
  }

  func testABadLookIsRefusedByNameAndTheLastOneStays() throws {
    let plan = try Plan()
    try plan.spawn("bat")
    try plan.planner.looks.set(Look(.still("bat")), for: .actor, "bat")
    let bad: [String: Look] = [
      "at least one frame": Look(.loop([])), "fps": Look(.loop(["a"], fps: .nan)),
      "no size": Look(.still("empty")),
      "scale": Look(scale: -1), "size.y": Look(size: [1, .infinity]), "alpha": Look(alpha: 2),
      "depth": Look(depth: .flat(.nan)), "needs one": Look(states: ["idle": .still("a")]),
      "stmop": Look(.still("a"), states: ["stmop": .still("b")]),
      #"states["idle"]"#: Look(.still("a"), states: ["idle": .once([])]),
    ]
    for (words, look) in bad {
      XCTAssertThrowsError(try plan.planner.looks.set(look, for: .actor, "bat")) {
        XCTAssert("\($0)".contains(words), "\($0)")
      }
    }
    XCTAssertThrowsError(try plan.planner.looks.set(Look(), for: .actor, "rat")) {
      XCTAssert("\($0)".contains("rat"))
    }
    expectError(.invalid, "got state") { try plan.planner.looks.set(Look(), for: .state, "idle") }
    expectError(.invalid, "zone is not drawn") { try plan.planner.looks.set(Look(), forTerrain: .zone) }
    XCTAssertEqual(try plan.frames(), ["bat"])
  }

  func testAnAtlasGivesNumberedFramesInOrderAndOnceEach() throws {
    let names = [
      "bat_10.png", "bat_2@2x.png", "bat_2@3x.png", "bat-1~ipad", "bat_hurt_1", "baton", "gem.PNG",
    ]
    XCTAssertEqual(try FrameNames.matching("bat", in: names), ["bat-1", "bat_2", "bat_10"])
    XCTAssertEqual(try FrameNames.matching("gem", in: names), ["gem"])
    expectError(.invalid, #"no "rat""#) { try FrameNames.matching("rat", in: names) }
  }
}
