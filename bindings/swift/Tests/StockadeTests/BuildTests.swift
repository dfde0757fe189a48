// Modifiers, stats, experience and offers.

import Stockade
import XCTest

private let content = """
  { "version": 1, "projectiles": { "dart": { "damage": 10 } }, "emitters": { "gun": { "weapon": "dart", "aim": "fixed" } },
    "actors": { "knight": { "team": 0, "emitters": ["gun"], "offer": "level_up", "stats": { "skips": 1, "rerolls": 1, "banishes": 1 } } },
    "modifiers": { "might": { "ranks": 3, "stats": { "damage": "+50%" } }, "haste": { "seconds": 2, "stats": { "move_speed": "x2" } } },
    "offers": { "level_up": { "upgrades": ["might"] }, "chest": { "choices": 1, "upgrades": ["might", "haste"] } } }
  """

final class BuildTests: XCTestCase {
  private func start() throws -> (Simulation, ActorID) {
    let sim = try Simulation()
    try sim.load(content: content.utf8)
    return (sim, try sim.spawn(sim.find(.actor, "knight"), at: .zero))
  }

  func testALevelBringsAnOfferThatIsPreviewedAndTaken() throws {
    let (sim, knight) = try start()
    let (might, gun) = (try sim.find(.modifier, "might"), try sim.find(.emitter, "gun"))
    try sim.addExperience(25, to: knight)
    let progress = try sim.experience(of: knight)
    XCTAssertEqual([progress.level, progress.skips], [2, 1])
    XCTAssertEqual(try sim.choices(for: knight).map(\.modifier), [might])
    XCTAssertEqual(try sim.preview(might, for: knight).map(\.after), [1.5, 15])
    expectError(.invalid, "upgrade") { try sim.answer(.take(sim.find(.modifier, "haste")), for: knight) }
    try sim.answer(.take(might), for: knight)
    XCTAssertEqual(try sim.stat(sim.find(.stat, "damage"), of: knight, weapon: gun).value, 15)
    let offer = try XCTUnwrap(progress.offer)
    XCTAssertEqual(
      Set(try sim.poll().map(\.buildDetails)),
      [
        .levelUp(actor: knight, level: 2), .offered(offer, actor: knight, choices: 1),
        .chosen(might, actor: knight), .modifierChanged(might, actor: knight, rank: 1, seconds: 0),
      ])
    try sim.offer(offer, to: knight)
    try sim.answer(.skip, for: knight)
    XCTAssertNil(try sim.experience(of: knight).offer)
    XCTAssertEqual(try sim.poll().last?.buildDetails, .skipped(actor: knight))
  }

  func testARerollAndABanishEachSpendOneAndBringAnotherChoice() throws {
    let (sim, knight) = try start()
    var choices = RowBuffer<HeldModifier>()
    func choice() throws -> DefID {
      try sim.choices(for: knight, into: &choices)
      return try XCTUnwrap(choices.first).modifier
    }
    try sim.offer(sim.find(.offer, "chest"), to: knight)
    let first = try choice()
    try sim.answer(.reroll, for: knight)
    XCTAssertNotEqual(try choice(), first)
    XCTAssertEqual(try [sim.experience(of: knight).rerolls, sim.experience(of: knight).banishes], [0, 1])
    try sim.answer(.banish(choice()), for: knight)
    XCTAssertEqual(try choice(), first)
    XCTAssertEqual(try sim.experience(of: knight).banishes, 0)
  }

  func testAModifierFromTheHostIsListedUntilItRunsOut() throws {
    let (sim, knight) = try start()
    let speed = try sim.find(.stat, "move_speed")
    try sim.grant(sim.find(.modifier, "haste"), to: knight)
    for _ in 0..<30 { try sim.step() }
    XCTAssertEqual(try sim.modifiers(of: knight).map(\.seconds), [1.5])
    XCTAssertEqual(try sim.stats(of: knight).first { $0.stat == speed }?.value, 240)
    for _ in 0..<91 { try sim.step() }
    XCTAssertEqual(try sim.actor(knight).speed, 120)
  }
}
