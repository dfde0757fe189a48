// States, cues, counters, guns, and projectiles in flight.

import Stockade
import XCTest

private let content = """
  { "version": 1, "signals": "dodge", "counters": "dodges", "pickups": { "gem": {} },
    "projectiles": { "dart": {} },
    "emitters": { "pistol": { "weapon": "dart", "aim": "fixed", "manual": true, "interval": 0.1, "magazine": 3, "reload": 1 } },
    "actors": { "rogue": { "team": 0, "emitters": ["pistol"], "states": {
      "walk": { "exits": { "signal": "dodge", "to": "roll", "do": { "set": { "dodges": "dodges + amount * world.dodges" } } } },
      "roll": { "steering": "forward", "speed": 600, "seconds": 0.5, "next": "walk" } } } } }
  """

final class BehaviourTests: XCTestCase {
  private func start() throws -> (Simulation, ActorID) {
    let sim = try Simulation()
    try sim.load(content: content.utf8)
    return (sim, try sim.spawn(sim.find(.actor, "rogue"), at: .zero))
  }

  func testASignalLeadsToAStateThatEventsAndRowsShow() throws {
    let (sim, rogue) = try start()
    let (roll, dodges) = (try sim.find(.state, "roll"), try sim.find(.counter, "dodges"))
    try sim.setCounter(dodges, to: 3)
    try sim.cue(rogue, with: sim.find(.signal, "dodge"), amount: 2)
    for _ in 0..<15 { try sim.step() }
    XCTAssertEqual(
      try sim.poll().compactMap(\.behaviourDetails),
      [
        .stateEntered(try sim.find(.state, "walk"), actor: rogue, seconds: 0),
        .stateEntered(roll, actor: rogue, seconds: 0.5),
      ])
    let state = try sim.actor(rogue)
    XCTAssertEqual(state.state, roll)
    XCTAssertEqual(state.progress, 0.5)
    assertNear(state.position, [150, 0])
    XCTAssertEqual(try [sim.counter(dodges, of: rogue), sim.counter(dodges)], [6, 3])
    try sim.setCounter(dodges, of: rogue, to: 7)
    XCTAssertEqual(try [sim.counter(dodges, of: rogue), sim.counter(dodges)], [7, 3])
    expectError(.invalid, "what") { try sim.cue(rogue, with: sim.find(.pickup, "gem")) }
  }

  func testAHeldTriggerEmptiesTheMagazineAndItsShotsCanBeEditedAndCleared() throws {
    let (sim, rogue) = try start()
    let pistol = try sim.find(.emitter, "pistol")
    try sim.setGun(pistol, of: rogue, to: .held)
    for _ in 0..<43 { try sim.step() }
    XCTAssertEqual(
      try sim.poll().last { $0.kind != .fired }?.behaviourDetails,
      .reloadStarted(emitter: pistol, actor: rogue, seconds: 1))
    let gun = try sim.gun(pistol, of: rogue)
    XCTAssertEqual(gun.flags, [.held, .reloading])
    XCTAssertEqual([Float(gun.rounds), gun.wait], [0, 0.5])
    XCTAssertEqual(try sim.projectiles().map { $0.position.x.rounded() }.sorted(), [300, 360, 420])
    let first = try XCTUnwrap(sim.projectiles(ProjectileFilter(center: [420, 0], radius: 5)).first)
    try sim.changeProjectile(ProjectileChange(id: first.id, velocity: [0, 60], team: 1))
    XCTAssertEqual(
      try sim.clearProjectiles(ProjectileFilter(teams: [0]), leaving: sim.find(.pickup, "gem")), 2)
    try sim.run(ticks: 10)
    assertNear(try sim.projectiles().first?.position, [420, 10])
    for _ in 0..<21 { try sim.step() }
    XCTAssertEqual(try sim.poll().compactMap(\.behaviourDetails), [.reloaded(emitter: pistol, actor: rogue)])
  }

  func testAFilterOfNoTeamsMatchesNoProjectile() throws {
    let sim = try Stage().sim
    try sim.fire(Volley(weapon: sim.defineProjectile("dart"), position: .zero, direction: [1, 0], team: 1))
    var rows = RowBuffer<ProjectileState>()
    try sim.projectiles(into: &rows)
    XCTAssertEqual(rows.count, 1)
    try sim.projectiles(ProjectileFilter(teams: []), into: &rows)
    XCTAssertEqual(rows.count, 0)
    XCTAssertEqual(try [sim.clearProjectiles(ProjectileFilter(teams: [])), sim.clearProjectiles()], [0, 1])
  }

  func testAGrazeAParryAndAnInterruptedWarningNameWhatTookPart() throws {
    let stage = try Stage()
    let sim = stage.sim
    let player = try sim.spawn(sim.defineActor("ace", flags: .player, team: 0, grazeRadius: 40), at: .zero)
    let caster = try sim.spawn(stage.grunt, at: [0, 900])
    let slam = try sim.defineArea("slam", flags: .interruptible, delay: 5)
    let shield = try sim.defineArea("shield", flags: .reflectsShots, radius: 20, lifetime: 0.4)
    let warning = try XCTUnwrap(sim.spawnArea(Volley(weapon: slam, source: caster)))
    try sim.spawnArea(Volley(weapon: shield, source: player, position: [100, 25]))
    let dart = try XCTUnwrap(
      sim.fire(
        Volley(weapon: sim.defineProjectile("dart"), position: [-80, 25], direction: [1, 0], team: 1)))
    try sim.damage(caster, amount: 10)
    for _ in 0..<24 { try sim.step() }
    XCTAssertEqual(
      try sim.poll().compactMap(\.behaviourDetails),
      [
        .interrupted(warning, source: caster), .grazed(dart, player: player),
        .reflected(dart, source: player),
      ])
  }

  func testAnActorWhoseScriptNeverWaitsIsNamedAsARunaway() throws {
    let (sim, rogue) = try start()
    let spin = #"{ "script": { "repeat": 1e6, "do": { "set": { "dodges": 1 } } } }"#
    let script = try sim.defineBehaviour(.script, "spin", json: spin.utf8)
    try sim.cue(rogue, with: script)
    try sim.step()
    XCTAssertEqual(
      try sim.poll().last?.behaviourDetails, .runaway(count: 1, first: try sim.find(.actor, "rogue")))
  }

  func testAScriptCanBeDefinedAndRunAndABadOneIsRefused() throws {
    let (sim, rogue) = try start()
    let script = try sim.defineBehaviour(.script, "shout", json: #"{ "script": { "signal": "dodge" } }"#.utf8)
    try sim.cue(rogue, with: script)
    XCTAssertEqual(
      try sim.poll().first { $0.kind == .signal }?.behaviourDetails,
      .signalled(try sim.find(.signal, "dodge"), target: rogue, source: rogue, amount: 0))
    expectError(.data, #"did you mean "wait"?"#) {
      try sim.defineBehaviour(.script, "shout", json: #"{ "script": { "wiat": 1 } }"#.utf8)
    }
  }
}
