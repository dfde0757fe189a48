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
    try sim.cue(rogue, sim.find(.signal, "dodge"), amount: 2)
    for _ in 0..<15 { try sim.step() }
    XCTAssertEqual(try sim.poll().compactMap(\.state), [try sim.find(.state, "walk"), roll])
    let state = try sim.actor(rogue)
    XCTAssertEqual(state.state, roll)
    XCTAssertEqual(state.progress, 0.5)
    assertNear(state.position, [150, 0])
    XCTAssertEqual(try [sim.counter(dodges, of: rogue), sim.counter(dodges)], [6, 3])
    expectError(.invalid, "what") { try sim.cue(rogue, sim.find(.pickup, "gem")) }
  }

  func testAHeldTriggerEmptiesTheMagazineAndItsShotsCanBeEditedAndCleared() throws {
    let (sim, rogue) = try start()
    let pistol = try sim.find(.emitter, "pistol")
    try sim.setGun(pistol, of: rogue, .held)
    try sim.run(ticks: 43)
    let gun = try sim.gun(pistol, of: rogue)
    XCTAssertEqual(gun.flags, [.held, .reloading])
    XCTAssertEqual([Float(gun.rounds), gun.wait], [0, 0.5])
    XCTAssertEqual(try sim.projectiles().map { $0.position.x.rounded() }.sorted(), [300, 360, 420])
    let first = try XCTUnwrap(sim.projectiles(ProjectileFilter(center: [420, 0], radius: 5)).first)
    try sim.changeProjectiles([ProjectileChange(id: first.id, velocity: [0, 60], team: 1)])
    XCTAssertEqual(
      try sim.clearProjectiles(ProjectileFilter(teams: [0]), leaving: sim.find(.pickup, "gem")), 2)
    try sim.run(ticks: 10)
    assertNear(try sim.projectiles().first?.position, [420, 10])
  }

  func testAScriptCanBeDefinedAndRunAndABadOneIsRefused() throws {
    let (sim, rogue) = try start()
    let script = try sim.defineBehaviour(.script, "shout", json: #"{ "script": { "signal": "dodge" } }"#.utf8)
    try sim.cue(rogue, script)
    XCTAssertEqual(try sim.poll().compactMap(\.signal), [try sim.find(.signal, "dodge")])
    expectError(.data, #"did you mean "wait"?"#) {
      try sim.defineBehaviour(.script, "shout", json: #"{ "script": { "wiat": 1 } }"#.utf8)
    }
  }
}
