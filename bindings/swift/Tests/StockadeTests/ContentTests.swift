// Definitions, content files, waves and pools.

import Stockade
import XCTest

final class ContentTests: XCTestCase {
  let file = """
    {
      "version": 1, // with a comment
      "world": { "seed": 9, "tick_rate": 30 },
      "actors": { "bat": { "hp": 3, "flyer": true } },
      "pools": { "swarm": { "bat": 3, "nothing": 1 } },
      "encounters": { "cave": { "groups": [{ "spawn": "bat", "count": 4 }], "win": "enemies_dead" } },
    }
    """

  func testDefaultsComeFromTheLibraryAtItsLengthScale() throws {
    let sim = try Simulation(lengthScale: 0.5)
    let actor = try sim.actorDef(sim.defineActor("a", hp: 7))
    XCTAssertEqual([actor.radius, actor.speed, Float(actor.hp)], [5, 60, 7])
    XCTAssertNil(actor.drops)
    let bolt = try sim.defineProjectile("b", pierce: StockadeLimits.unlimited)
    XCTAssertEqual(try sim.projectileDef(bolt).pierce, Int(UInt32.max))
    XCTAssertEqual(bolt.kind, .projectile)
    XCTAssertEqual(try sim.areaDef(sim.defineArea("c", shape: .ring)).radius, 50)
    XCTAssertEqual(try sim.pickupDef(sim.definePickup("d")).radius, 3)
    XCTAssertEqual(try sim.effectDef(sim.defineEffect("e", slow: 0.25)).slow, 0.25)
    XCTAssertEqual(
      try sim.emitterDef(sim.defineEmitter("f", weapon: bolt, phases: [1, 2])).phases.rawValue, 6)
    XCTAssertEqual(try sim.waveDef(sim.defineWave("g", spawn: sim.find(.actor, "a"))).distance, 400)
    XCTAssertEqual(try sim.encounterDef(sim.defineEncounter("h")).win, .bossesDead)
    XCTAssertEqual(try sim.patternPart(kind: .hazard).radius, 35)
  }

  func testADefinitionThatIsChangedKeepsItsID() throws {
    let stage = try Stage()
    var def = try stage.sim.actorDef(stage.grunt)
    def.hp = 25
    XCTAssertEqual(try stage.sim.define("grunt", def), stage.grunt)
    XCTAssertEqual(try stage.sim.actor(stage.sim.spawn(stage.grunt, at: .zero)).hp, 25)
    try stage.sim.defineActor("Größe 🦇")
    XCTAssertEqual(try stage.sim.definitions(.actor).map(stage.sim.name), ["ship", "grunt", "Größe 🦇"])
    expectError(.notFound, "ogre") { try stage.sim.find(.actor, "ogre") }
  }

  func testAFileGivesSettingsDefinitionsAndItsStart() throws {
    let sim = try Simulation(settings: SimulationSettings(content: file.utf8))
    XCTAssertEqual([Int(try sim.settings.seed), try sim.settings.tickRate], [9, 30])
    let cave = try XCTUnwrap(sim.load(content: Data(file.utf8)))
    try sim.startEncounter(cave)
    XCTAssertEqual(try sim.actors(flags: .flyer).count, 4)
    XCTAssertEqual(try sim.info.encounter, cave)
    XCTAssertEqual(try sim.copyPools().entries(of: "swarm").map(\.chance), [0.75, 0.25])
    XCTAssertNil(try sim.load(content: #"{"version": 1}"#.utf8))
  }

  func testABadReloadNamesThePlaceAndChangesNothing() throws {
    let sim = try Simulation()
    try sim.load(content: file.utf8)
    let before = try sim.stateHash
    expectError(.data, "line 4") { try sim.load(content: file.replacing("flyer", with: "flier").utf8) }
    XCTAssertEqual(try sim.stateHash, before)
    try sim.load(content: file.replacing("\"hp\": 3", with: "\"hp\": 5").utf8)
    XCTAssertEqual(try sim.actorDef(sim.find(.actor, "bat")).hp, 5)
  }

  func testAnEncounterDefinedByCallsPlaysItsPhasesAndWaves() throws {
    let stage = try Stage()
    let sim = stage.sim
    let ogre = try sim.defineActor("ogre", flags: .boss, hp: 100)
    try sim.setPhases([ActorPhase(threshold: 0.5, speed: 33)], of: ogre)
    let wave = try sim.defineWave("trickle", spawn: stage.grunt, total: 1)
    let fight = try sim.defineEncounter("fight", room: .sealed)
    try sim.setGroups([SpawnGroup(spawn: stage.ship), SpawnGroup(spawn: ogre, offset: [300, 0])], of: fight)
    try sim.setWaves([wave], of: fight)
    try sim.startEncounter(fight)
    let boss = try XCTUnwrap(sim.actors(flags: .boss).first)
    try sim.damage(boss, amount: 50)
    let events = try sim.run(ticks: 59)
    for expected: EventDetails in [
      .encounterStarted(fight), .arenaSealed(center: .zero), .spawned(actor: boss, archetype: ogre),
      .waveStarted(wave), .phase(actor: boss, number: 1),
    ] {
      XCTAssert(events.contains(expected), "\(expected)")
    }
    XCTAssertEqual(try sim.actor(boss).speed, 33)
    try sim.damage(boss, amount: 50)
    XCTAssert(try sim.run(ticks: 1).contains(.encounterWon(fight, seconds: 1)))
  }

  func testAWaveSpawnsFromASpreadsheetsPoolOutsideTheView() throws {
    let stage = try Stage()
    let sim = stage.sim
    try sim.spawn(stage.ship, at: .zero)
    try sim.addPools(PoolTable(csv: "Pool;Entry;Weight\r\nhorde;grunt;1,5\r\n".utf8))
    let wave = try sim.defineWave("w", spawn: sim.find(.pool, "horde"), place: .outsideView, count: 3)
    try sim.setView(Bounds2D(min: [-2000, -2000], max: [2000, 2000]))
    try sim.startWave(wave)
    try sim.run(ticks: 2)
    try sim.stopWave(wave)
    let spawned = try sim.actors(teams: [1])
    XCTAssertEqual(
      try spawned.map { try sim.actor($0).position }.map { max(abs($0.x), abs($0.y)) >= 2000 },
      [true, true, true])
    try sim.removeActors(spawned)
    XCTAssert(try sim.run(ticks: 2).contains(.waveCleared(wave, spawned: 3)))
  }

  func testACurveCanBeReplacedAndRestored() throws {
    let sim = try Simulation()
    try sim.setCurve(.xpForLevel, to: [CurvePoint(x: 0, y: 0), CurvePoint(x: 40, y: 100)])
    XCTAssertEqual(try sim.curve(.xpForLevel, at: 20), 50)
    try sim.setCurve(.xpForLevel, to: [])
    XCTAssertEqual(try sim.curve(.xpForLevel, at: 20), 400)
  }

  func testPoolsPickByWeightAndHonourExclusions() throws {
    let table = try PoolTable(rows: [("loot", "gem", 1), ("loot", "coin", 3), ("perks", "haste", 1)])
    XCTAssertEqual(try table.names, ["loot", "perks"])
    XCTAssertEqual([try table.has("loot"), try table.has("junk")], [true, false])
    // Seed 0 first draws 0.266, and 0.266 of 4 is past the gem's weight of 1.
    var random = SeededRandom(seed: 0)
    XCTAssertEqual(try table.pick(from: "loot", using: &random), "coin")
    for _ in 0..<20 {
      XCTAssertEqual(try table.pick(from: "loot", excluding: ["coin"], using: &random), "gem")
    }
    XCTAssertNil(try table.pick(from: "junk", using: &random))
    XCTAssertEqual(try table.pick(5, from: "loot", mode: .strict, using: &random).sorted(), ["coin", "gem"])
    XCTAssertEqual(try table.pick(3, from: "perks", using: &random), ["haste", "haste", "haste"])
  }

  func testThreadsCanShareAPoolTable() async throws {
    let table = try PoolTable(rows: [("loot", "gem", 1), ("loot", "coin", 3)])
    @Sendable func draw() throws -> [String] {
      var random = SeededRandom(seed: 7)
      return try (0..<2000).flatMap { _ in try table.pick(1, from: "loot", using: &random) }
    }
    async let first = draw()
    async let second = draw()
    let drawn = try await [first, second]
    XCTAssertEqual(drawn, try [draw(), draw()])
  }

  func testNamedColumnsAreReadRecordedAndReplayed() throws {
    let drops = "commodity,group,freq\nore,mine,3\ngem,mine,1\n".utf8
    expectError(.data, #""commodity", "group", "freq"; name the columns"#) { try PoolTable(csv: drops) }
    expectError(.data, #"no column is headed "rate""#) {
      try PoolTable(csv: drops, columns: ("group", "commodity", "rate"))
    }
    let sim = try Simulation()
    try sim.startRecording()
    try sim.addPools(PoolTable(csv: drops, columns: (pool: "group", entry: "commodity", weight: "freq")))
    try sim.run(ticks: 1)
    let viewer = try Simulation()
    try Replay(sim.saveRecording()).seek(viewer, to: 1)
    let entries = try viewer.copyPools().entries(of: "mine")
    XCTAssertEqual(entries.map(\.name), ["ore", "gem"])
    XCTAssertEqual(entries.map(\.chance), [0.75, 0.25])
  }

  func testABadWeightIsRefusedWithItsPlace() {
    expectError(.data, "line 2") { try PoolTable(csv: "loot,gem,1\nloot,coin,-2\n".utf8) }
    XCTAssertEqual(expectError(.invalid) { try PoolTable(rows: [("a", "b", 1), ("a", "c", .nan)]) }?.row, 1)
  }
}
