// Builds, behaviours and paths, through StockadeECS.

import StockadeECS
import XCTest

private let content = """
  "modifiers": { "heart": { "stats": { "max_hp": "+50%" } }, "plate": { "stats": { "max_hp": 20 } } },
  "signals": "leave",
  "actors": {
    "elite": { "modifiers": ["heart"] },
    "phoenix": { "triggers": { "on": "death", "do": { "revive": 25 } } },
    "saint": { "player": true, "team": 0, "triggers": { "on": "death", "do": [{ "wait": 0.5 }, { "revive": 40 }] } },
    "mirage": { "triggers": { "signal": "leave", "do": "end" } },
    "charger": { "states": { "idle": {}, "dash": { "steering": "flee", "seconds": 0.5, "next": "idle" } } } }
  """

final class ECSContentTests: XCTestCase {
  private func start(_ name: String) throws -> (game: ECSGame, entity: Entity, health: HealthComponent) {
    let game = try ECSGame(content: content)
    let (entity, health) = try game.add(name)
    try game.run()
    return (game, entity, health)
  }

  private func grant(_ game: ECSGame, _ entity: Entity, _ name: String, ranks: Int = 1) throws {
    try game.sim.grant(game.sim.find(.modifier, name), to: game.id(entity), ranks: ranks)
  }

  func testAModifierAndAWoundInOneFrameBothCount() throws {
    let (game, entity, health) = try start("ship")
    try grant(game, entity, "heart")
    health.value.current -= 30
    try game.run()
    XCTAssertEqual(game.health(entity), [120, 150])
    try grant(game, entity, "heart", ranks: -1)
    try game.run()
    XCTAssertEqual(game.health(entity), [80, 100])
  }

  func testAMaximumThatTheGameWritesIsTheOneAfterModifiers() throws {
    let (game, entity, health) = try start("ship")
    for name in ["heart", "plate"] { try grant(game, entity, name) }
    try game.run()
    XCTAssertEqual(game.health(entity), [180, 180])
    // Its base is then 180, which is the maximum that it has now.
    health.value.max = 300
    try game.run()
    XCTAssertEqual(game.health(entity), [180, 300])
    XCTAssertEqual(try game.state(entity).maxHP, 300, accuracy: 1e-9)
    try grant(game, entity, "heart", ranks: -1)
    try game.run()
    XCTAssertEqual(game.health(entity), [120, 200])
  }

  func testHealingPastAModifiedMaximumLeavesNoTrace() throws {
    let (game, entity, health) = try start("elite")
    XCTAssertEqual(game.health(entity), [150, 150], "the component gave the base")
    for current in [180, 90] as [Float] {
      health.value.current = current
      try game.run(frames: 2)
      XCTAssertEqual(game.health(entity), [current, 150])
    }
    XCTAssertEqual(try game.state(entity).maxHP, 150, accuracy: 1e-9)
  }

  func testAnEnemyThatAScriptRevivesKeepsItsEntityWhereverTheGameKillsIt() throws {
    for slot in ScriptedSystem.slots {
      let (game, entity, health) = try start("phoenix")
      var kills = 1
      try game.scheduler.add(
        ScriptedSystem(in: slot) {
          if kills > 0 { (health.value.current, kills) = (0, 0) }
        })
      try game.run(frames: 3)
      XCTAssertEqual(game.health(entity), [25, 100])
      try game.sim.damage(game.id(entity), amount: 999)
      try game.run(frames: 3)
      XCTAssertEqual(game.world.entities(with: ActorComponent.self), [entity])
    }
  }

  func testAPlayerWhomAScriptRevivesLaterSurvivesTheGamesDrain() throws {
    let (game, entity, health) = try start("saint")
    health.value.current = 0
    try game.run(frames: 20)
    XCTAssert(game.playerDeath.playerDied)
    try game.scheduler.add(ScriptedSystem(in: ScriptedSystem.slots[1]) { health.value.current -= 1 })
    while try !game.state(entity).isAlive && game.sim.info.tick < 60 { try game.run() }
    XCTAssertEqual(game.health(entity), [39, 100])
  }

  func testAnActorThatAScriptEndsLosesItsEntityWithoutDying() throws {
    let (game, entity, health) = try start("mirage")
    try game.sim.cue(game.id(entity), with: game.sim.find(.signal, "leave"))
    try game.run()
    XCTAssert(game.scheduler.destructionQueue.contains(entity))
    try game.run()
    XCTAssertEqual([game.world.entityCount, game.bridge.map.count, Int(health.value.current)], [0, 0, 100])
  }

  func testAStateSteersUntilItEndsAndThenTheComponentOrItsLackDoes() throws {
    let (game, entity, _) = try start("charger")
    let mind = game.give(EnemyAIComponent(), to: entity)
    let changes: [(() -> Void, Steering)] = [
      ({ mind.steering = .goTo([9, 9]) }, .goTo([9, 9])),
      ({ game.world.removeComponent(type: EnemyAIComponent.self, from: entity) }, .still),
    ]
    for (change, afterwards) in changes {
      try game.sim.cue(game.id(entity), with: game.sim.find(.state, "dash"))
      change()
      try game.run(frames: 15)
      XCTAssertEqual(try game.state(entity).steering.kind, .flee)
      try game.run(frames: 20)
      XCTAssertEqual(try game.state(entity).steering, afterwards)
    }
  }

  func testARestoreInAStateLeavesTheComponentThatTheStateHides() throws {
    let (game, entity, _) = try start("charger")
    let mind = game.give(EnemyAIComponent(steering: .goTo([9, 9])), to: entity)
    try game.sim.cue(game.id(entity), with: game.sim.find(.state, "dash"))
    try game.run(frames: 5)
    try game.sim.restore(game.sim.save())
    try game.run(frames: 30)
    XCTAssertEqual([mind.steering, try game.state(entity).steering], [.goTo([9, 9]), .goTo([9, 9])])
  }

  func testAComponentsTargetIsReachedOutOfAPocketOnlyWithPaths() throws {
    func arrives(_ flags: SimulationFlags) throws -> Bool {
      let game = try ECSGame(Simulation(flags: flags))
      try game.sim.defineActor("ship", motion: .host, flags: .player, team: 0)
      try game.sim.defineActor("grunt")
      let wall = try game.sim.defineTile("wall", blocks: .all)
      try game.sim.setTiles(
        [TileFill(kind: wall, x: 2, y: -4, height: 9)]
          + [-4, 4].map { TileFill(kind: wall, x: -4, y: $0, width: 6) })
      let (ship, enemy) = (try game.add("ship", at: [144, 16]).0, try game.add("grunt", at: [16, 16]).0)
      game.give(EnemyAIComponent(target: ship), to: enemy)
      try game.run(frames: 900)
      return try game.state(enemy).position.x > 96
    }
    XCTAssertEqual(try [arrives(.paths), arrives([])], [true, false])
  }
}
