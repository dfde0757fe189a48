// What the tests share.

import Foundation
import Stockade
import XCTest

/// Expects an error of a code, whose message has some words.
@discardableResult
func expectError<Result>(
  _ code: StatusCode, _ words: String = "", file: StaticString = #filePath, line: UInt = #line,
  _ body: () throws -> Result
) -> StockadeError? {
  do {
    _ = try body()
    XCTFail("expected \(code), and nothing was thrown", file: file, line: line)
    return nil
  } catch {
    let error = error as? StockadeError
    XCTAssertEqual(error?.code, code, "\(error?.message ?? "")", file: file, line: line)
    if let message = error?.message, !words.isEmpty, !message.contains(words) {
      XCTFail("\"\(words)\" is not in \"\(message)\"", file: file, line: line)
    }
    return error
  }
}

func assertNear(
  _ actual: SIMD2<Float>?, _ expected: SIMD2<Float>, within: Float = 0.01, file: StaticString = #filePath,
  line: UInt = #line
) {
  XCTAssertEqual(actual?.x ?? .nan, expected.x, accuracy: within, file: file, line: line)
  XCTAssertEqual(actual?.y ?? .nan, expected.y, accuracy: within, file: file, line: line)
}

/// A world with a 100 hp player's archetype and a 10 hp enemy's, both of radius 10 and standing still.
struct Stage {
  let sim: Simulation
  let ship: DefID
  let grunt: DefID

  init() throws {
    sim = try Simulation()
    ship = try sim.defineActor("ship", flags: .player, team: 0, hp: 100)
    grunt = try sim.defineActor("grunt")
  }
}

extension Simulation {
  /// Steps, and gives what happened since the last poll.
  @discardableResult
  func run(ticks: Int) throws -> [EventDetails] {
    for _ in 0..<ticks { try step() }
    return try poll().map(\.details)
  }

  /// The C example's boss fight, just started.
  static func bossFight() throws -> Simulation { try playing("examples-c/content/boss.json") }

  /// The encounter that `stockade new` writes, just started.
  static func starter() throws -> Simulation { try playing("src/bin/stockade/starter.json") }

  /// The C example's dungeon, just started.
  static func crypt() throws -> Simulation { try playing("examples-c/content/crypt.json", seed: 1) }

  private static func playing(_ path: String, seed: UInt32? = nil) throws -> Simulation {
    let root = (0..<5).reduce(URL(fileURLWithPath: #filePath)) { url, _ in url.deletingLastPathComponent() }
    let content = try Data(contentsOf: root.appendingPathComponent(path))
    var settings = try SimulationSettings(content: content)
    settings.seed = seed ?? settings.seed
    let sim = try Simulation(settings: settings)
    try sim.startEncounter(XCTUnwrap(sim.load(content: content)))
    return sim
  }
}
