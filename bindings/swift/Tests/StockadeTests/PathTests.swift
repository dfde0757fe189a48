// Routes, reach, free points and fields, and actors who follow them.

import Stockade
import XCTest

/// A ring of pits round columns 1 to 7 and rows 1 to 5, of tiles 32 wide. Its one gap is a door in column 4
/// of row 0, which is open. A player stands in the middle.
private struct Vault {
  let sim: Simulation
  let door: TerrainID
  let player: ActorID

  init(flags: SimulationFlags = []) throws {
    sim = try Simulation(flags: flags)
    try sim.setTiles([
      TileFill(kind: sim.defineTile("pit", blocks: .walkers), x: 0, y: 0, width: 9, height: 7),
      TileFill(kind: nil, x: 1, y: 1, width: 7, height: 5), TileFill(kind: nil, x: 4, y: 0),
    ])
    door = try sim.addTerrain(.door(at: [144, 16], halfSize: [16, 16]))
    player = try sim.spawn(sim.defineActor("ship", motion: .host, flags: .player, team: 0), at: [144, 112])
  }
}

private func cells(_ counts: Float...) -> [Float] { counts.map { 32 * $0 } }

/// Six cells, straight through the doorway.
private let straightIn = PathQuery(from: [144, -80], to: [144, 112], radius: 10)
/// Three cells along the outside, two through the doorway, and three back.
private let doublingBack = PathQuery(from: [48, -16], to: [48, 48], radius: 10)

final class PathTests: XCTestCase {
  func testARouteHasTheLengthAndCostOfItsCells() throws {
    let sim = try Vault().sim
    var (routes, flying) = (RowBuffer<MeasuredPath>(), doublingBack)
    flying.flags = .flyer
    try sim.measurePaths([straightIn, doublingBack, flying], into: &routes)
    XCTAssertEqual(routes.map(\.cost), cells(6, 8, 2))
    XCTAssertEqual(routes.map(\.end), [straightIn.to, doublingBack.to, flying.to])
    XCTAssertEqual([routes[0].length, routes[2].length], cells(6, 2))
    XCTAssertTrue(routes.allSatisfy(\.reached))
    XCTAssertEqual(try sim.measurePath(doublingBack), routes[1])
  }

  func testWaypointsComeQueryByQueryAndTheBufferGrows() throws {
    let sim = try Vault().sim
    var waypoints = RowBuffer<PathWaypoint>()
    try sim.findPaths(repeatElement(straightIn, count: 50), into: &waypoints)
    XCTAssertEqual(waypoints.map(\.query), (0..<100).map { $0 / 2 })
    XCTAssertEqual(waypoints.suffix(2).map(\.position), [straightIn.from, straightIn.to])
    XCTAssertEqual(waypoints.suffix(2).map(\.distance), cells(0, 6))
    try sim.findPaths([], into: &waypoints)
    XCTAssertEqual(waypoints.count, 0)

    let (held, next) = try (sim.findPath(doublingBack), sim.findPath(straightIn))
    XCTAssertEqual([held.last?.position, next.last?.position], [doublingBack.to, straightIn.to])
    XCTAssertTrue(held.contains { $0.position.x > 128 }, "it goes by the doorway")
  }

  func testAShutDoorOrTooGreatASizeCutsARouteShort() throws {
    let vault = try Vault()
    var (answers, giant) = (RowBuffer<Bool>(), straightIn)
    giant.radius = 20
    try vault.sim.canReach([straightIn, giant], into: &answers)
    XCTAssertEqual(Array(answers), [true, false])
    XCTAssertTrue(try vault.sim.canReach(straightIn))
    try vault.sim.setDoor(vault.door, shut: true)
    XCTAssertFalse(try vault.sim.canReach(straightIn))
    let route = try vault.sim.measurePath(PathQuery(from: [144, -80], to: [144, 48], radius: 10))
    XCTAssertFalse(route.reached)
    assertNear(route.end, [144, -10], within: 0.5)
  }

  func testAPointInAPitIsMovedOutOfItsNearerSideUnlessItFlies() throws {
    let sim = try Vault().sim
    var free = RowBuffer<SIMD2<Float>>()
    try sim.nearestFree(to: [[80, 4], [80, 28]], radius: 10, into: &free)
    assertNear(free.first, [80, -10], within: 0.5)
    assertNear(free.last, [80, 42], within: 0.5)
    assertNear(try sim.nearestFree(to: [80, 4], radius: 5), [80, -5], within: 0.5)
    try sim.nearestFree(to: [[80, 4]], radius: 10, flags: .flyer, into: &free)
    XCTAssertEqual(
      try [free[0], sim.nearestFree(to: [80, 4], radius: 10, flags: .flyer)], [[80, 4], [80, 4]])
  }

  func testAFieldLeadsToTheTeamThatIsAskedFor() throws {
    let vault = try Vault()
    var samples = RowBuffer<FlowSample>()
    try vault.sim.flow(at: [[48, 112], [48, -16], [48, 16]], toward: [0], radius: 10, into: &samples)
    XCTAssertEqual(samples.map(\.kind), [.clear, .route, .noWay])
    XCTAssertEqual(samples.map(\.target), [vault.player, vault.player, nil])
    XCTAssertEqual(samples.map(\.cost), cells(3, 7, 0))
    assertNear(samples[0].direction, [1, 0])
    XCTAssertEqual(try vault.sim.flow(at: [48, 112], toward: [1], radius: 10).kind, .noWay)
    try vault.sim.flow(at: [[16, 112]], toward: [0], radius: 10, flags: .flyer, into: &samples)
    XCTAssertEqual(samples.map(\.cost), cells(4))
    XCTAssertEqual(try vault.sim.flow(at: [16, 112], toward: [0], radius: 10, flags: .flyer), samples[0])
    try vault.sim.setDoor(vault.door, shut: true)
    XCTAssertEqual(try vault.sim.flow(at: [48, -16], toward: [0], radius: 10).kind, .cutOff)
  }

  func testAChaserFindsTheDoorOnlyWithPaths() throws {
    // The player stands behind the vault, so the door is in the side that is furthest from them.
    func getsOut(_ world: SimulationFlags, _ own: ActorFlags) throws -> Bool {
      let vault = try Vault(flags: world)
      try vault.sim.change(ActorChange(id: vault.player, position: [144, 272]))
      let grunt = try vault.sim.defineActor("grunt", flags: own, steering: .chase())
      let chaser = try vault.sim.spawn(grunt, at: [144, 112])
      try vault.sim.run(ticks: 720)
      return try vault.sim.actor(chaser).position.y > 7 * 32
    }
    XCTAssertEqual(
      try [getsOut(.paths, []), getsOut([], []), getsOut(.paths, .noPaths)], [true, false, false])
  }

  func testTheSettingsReachTheLibrary() throws {
    let settings = try Simulation(flags: .paths, pathCell: 16, pathReach: 100, pathInterval: 0.5).settings
    XCTAssertEqual(settings.flags, .paths)
    XCTAssertEqual([settings.pathCell, Float(settings.pathReach), settings.pathInterval], [16, 100, 0.5])
    expectError(.invalid, "path_reach") { try Simulation(pathReach: StockadeLimits.maxPathReach + 1) }
  }

  func testABadRowThrowsAndKeepsTheBuffer() throws {
    let sim = try Vault().sim
    var routes = RowBuffer<MeasuredPath>()
    try sim.measurePaths([straightIn], into: &routes)
    let queries = [doublingBack, PathQuery(from: .zero, to: .zero, radius: -1)]
    XCTAssertEqual(expectError(.invalid, "radius") { try sim.measurePaths(queries, into: &routes) }?.row, 1)
    XCTAssertEqual(routes.map(\.end), [straightIn.to])
    expectError(.invalid, "to.y") { try sim.findPath(PathQuery(from: .zero, to: [0, .nan])) }
    expectError(.invalid, "teams") { try sim.flow(at: .zero, toward: [], radius: 10) }
  }
}
