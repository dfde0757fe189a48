// Levels, places, doors, rooms that lock, and sleep.

import Foundation
import Stockade
import XCTest

final class LevelTests: XCTestCase {
  func testTheDungeonEndsAsTheCExampleDoes() throws {
    guard let inC = ProcessInfo.processInfo.environment["DUNGEON_IN_C"] else {
      throw XCTSkip("`make test-swift` puts the C example's last line in DUNGEON_IN_C")
    }
    let sim = try Simulation.crypt()
    let knight = try XCTUnwrap(sim.firstActor(flags: .player))
    while try sim.info.outcome == .running && sim.info.tick < 36_000 {
      try sim.step()
      _ = try sim.poll()
      let stands = try sim.zoneEncounters().contains { $0.outcome == .running && $0.time >= 1 }
      try sim.drive(knight, velocity: [stands ? 0 : 160, 0])
    }
    XCTAssertEqual(try sim.zoneEncounters().map(\.outcome), [.won, .won, .won])
    XCTAssertEqual(
      try "tick \(sim.info.tick) hash \(String(format: "%016lx", sim.stateHash)) outcome won", inC)
  }

  func testALevelBringsItsGridTilesAndTerrainAndTakesThemAway() throws {
    let sim = try Simulation()
    let (wall, altar) = try (sim.defineTile("wall", blocks: .all), sim.definePlace("altar", flags: .quiet))
    let level = try sim.defineLevel("cell", tileSize: [10, 20], origin: [100, 200], width: 5)
    let wedge = TerrainSpawn(kind: .piece, position: .zero, shape: .polygon, cornerCount: 3, place: altar)
    try sim.setTiles([TileFill(kind: wall, x: 2, y: 1)], of: level)
    try sim.setTerrain(
      [.marker(altar, at: [5, 6]), wedge], corners: [[0, 0], [30, 0], [0, 30]], of: level)
    XCTAssertEqual(try sim.levelDef(level).width, 5)
    XCTAssertEqual(try sim.placeDef(altar).flags, .quiet)
    XCTAssertNil(try sim.levelInfo.level)

    try sim.loadLevel(level)
    XCTAssertEqual(try sim.levelInfo.level, level)
    XCTAssertEqual(try sim.levelInfo.tileSize, [10, 20])
    XCTAssertEqual(try sim.pollTiles().map(\.position), [[125, 230]])
    let named = try sim.terrain(of: altar)
    XCTAssertEqual(named.map(\.flags), [.level, .level])
    assertNear(named.first { $0.kind == .marker }?.position, [5, 6])
    assertNear(named.first { $0.kind == .piece }?.position, [10, 10])

    try sim.loadLevel(nil)
    XCTAssertEqual(try sim.pollTiles().map(\.kind), [nil])
    XCTAssertEqual(try sim.terrain(of: altar), [])
    XCTAssertEqual(try sim.poll().map(\.levelDetails), [.levelLoaded(level), .levelLoaded(nil)])
  }

  func testADoorBlocksWhileItIsShutAndItsEventsNameIt() throws {
    let sim = try Simulation()
    let gate = try sim.definePlace("gate")
    let door = try sim.addTerrain(.door(gate, at: [100, 0], halfSize: [10, 50], flags: [.shut, .manual]))
    let zone = try sim.addTerrain(.zone(gate, at: [50, 0], halfSize: [10, 50]))
    XCTAssertFalse(try sim.inSight(from: .zero, to: [200, 0]))
    try sim.setDoor(door, shut: false)
    XCTAssertTrue(try sim.inSight(from: .zero, to: [200, 0]))
    XCTAssertEqual(try sim.setDoors([door], shut: true).applied, 1)
    expectError(.invalid, "is no door") { try sim.setDoor(zone, shut: true) }
    XCTAssertEqual(
      try sim.poll().map(\.levelDetails), [.doorOpened(door, place: gate), .doorShut(door, place: gate)])
    var rows = RowBuffer<RenderRow>()
    try sim.render(into: &rows)
    XCTAssertEqual(rows.map(\.terrain), [door])
  }

  func testARoomWaitsLocksAndLetsGoWhenItIsStopped() throws {
    let stage = try Stage()
    let sim = stage.sim
    let (den, nest) = try (sim.definePlace("den"), sim.definePlace("nest"))
    try sim.addTerrain([.zone(den, at: [400, 0], halfSize: [200, 100]), .marker(nest, at: [500, 50])])
    let door = try sim.addTerrain(.door(at: [-900, 0], halfSize: [10, 100], zone: den))
    let fight = try sim.defineEncounter("fight", win: .enemiesDead, zone: den)
    let all = try sim.defineEncounter("all", win: .encountersWon)
    try sim.setGroups([SpawnGroup(spawn: stage.grunt, at: nest, flags: .asleep)], of: fight)
    try sim.setEncounters([fight], of: all)
    let ship = try sim.spawn(stage.ship, at: .zero)
    try sim.startEncounter(all)
    try sim.run(ticks: 2)
    XCTAssertEqual(try sim.zoneEncounters().map(\.outcome), [.waiting])
    let sleeper = try XCTUnwrap(sim.firstActor(flags: .asleep))
    assertNear(try sim.actor(sleeper).position, [500, 50])

    try sim.teleport([ActorVector(actor: ship, vector: [300, 0])])
    try sim.step()
    XCTAssertEqual(
      Set(try sim.poll().compactMap(\.levelDetails)),
      [.zoneEntered(den, actor: ship), .woke(actor: sleeper), .doorShut(door, place: nil)])
    XCTAssertEqual(try sim.zoneEncounters().map(\.outcome), [.running])
    XCTAssertEqual(try sim.terrain(door).flags, .locked)
    XCTAssertFalse(try sim.actor(sleeper).isAsleep)

    try sim.stopZoneEncounter(fight)
    XCTAssertEqual(try sim.zoneEncounters(), [])
    XCTAssertFalse(try sim.terrain(door).alive)
    try sim.teleport([ActorVector(actor: ship, vector: .zero)])
    try sim.step()
    XCTAssertEqual(
      try sim.poll().compactMap(\.levelDetails), [.doorOpened(door, place: nil), .zoneLeft(den, actor: ship)])
  }

  func testASleeperStandsStillUntilItIsWokenAndKeepsItsOtherFlags() throws {
    let stage = try Stage()
    let bat = try stage.sim.defineActor("bat", flags: .flyer, steering: .chase(), wakeDistance: 100)
    let sleeper = try stage.sim.spawn(bat, at: .zero)
    try stage.sim.spawn(stage.ship, at: [101, 0])
    try stage.sim.setAsleep(true, for: sleeper)
    try stage.sim.run(ticks: 10)
    XCTAssertEqual(try stage.sim.actor(sleeper).flags, [.flyer, .asleep])
    XCTAssertEqual(try stage.sim.actor(sleeper).position, .zero)
    try stage.sim.setAsleep(false, for: sleeper)
    try stage.sim.run(ticks: 10)
    XCTAssertEqual(try stage.sim.actor(sleeper).flags, .flyer)
    XCTAssertLessThan(try stage.sim.actor(sleeper).position.x, 101)
    XCTAssertGreaterThan(try stage.sim.actor(sleeper).position.x, 1)

    // It is now within its wake distance.
    try stage.sim.setAsleep(true, for: sleeper)
    XCTAssertEqual(try stage.sim.run(ticks: 1), [.unknown(.woke)])
  }
}
