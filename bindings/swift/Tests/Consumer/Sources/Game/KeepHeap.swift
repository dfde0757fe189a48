// What the sample game allocates, and the calls of levels, paths, behaviours and builds in its world.

import SpriteKit
import StockadeSpriteKit

/// Plays the whole game for a second time. A frame may allocate in Swift only to make a new line of news.
@MainActor private func checkWholeGame(_ player: Player) throws {
  _ = try player.finish(fps: 60)
  player.scene.press(card: nil)
  var (frames, withNews, inLibrary, lastLevel) = (0, 0, 0, 1)
  while try player.sim.info.outcome == .running {
    let (news, level) = try (player.scene.hud.texts, player.sim.experience(of: player.scene.knight).level)
    var inSwift = 0
    let all = allocations { inSwift = swiftAllocations { player.show() } }
    // A level is followed by an upgrade, whose news may be the same as the last.
    let hasNews = news != player.scene.hud.texts || level != lastLevel
    lastLevel = level
    try expect(inSwift == 0 || hasNews, "\(inSwift) allocations in Swift in frame \(frames)")
    frames += 1
    withNews += inSwift > 0 ? 1 : 0
    inLibrary += all > inSwift ? 1 : 0
  }
  try expect(frames > 45 * 60 && withNews < 20, "\(frames) frames, \(withNews) with news")
  print(
    "The keep: of \(frames) frames, Swift allocates in the \(withNews) with news, and the library in \(inLibrary)"
  )
}

@MainActor private func checkCalls(_ player: Player) throws {
  player.scene.press(card: nil)
  player.show(frames: 1500)
  let (sim, knight) = (player.sim, player.scene.knight)
  let (bow, boots, damage) = try (
    sim.find(.emitter, "bow"), sim.find(.modifier, "boots"), sim.find(.stat, "damage")
  )
  let (gate, roar, arrow) = try (
    sim.find(.place, "gate"), sim.find(.signal, "roar"), sim.find(.projectile, "arrow")
  )
  let query = try PathQuery(from: player.knight.position, to: [48, 48], radius: 12)
  try sim.offer(sim.find(.offer, "level_up"), to: knight)
  var (held, terrain, shots) = (
    RowBuffer<HeldModifier>(), RowBuffer<TerrainInfo>(), RowBuffer<ProjectileState>()
  )
  var (stats, changes, events) = (
    RowBuffer<StatReading>(), RowBuffer<StatChange>(), RowBuffer<SimulationEvent>()
  )
  var (corners, seen) = (RowBuffer<SIMD2<Float>>(), 0)
  func builds() throws {
    try sim.choices(for: knight, into: &held)
    try sim.modifiers(of: knight, into: &held)
    try sim.stats(of: knight, into: &stats)
    try sim.preview(boots, for: knight, into: &changes)
    _ = try (sim.stat(damage, of: knight, weapon: bow), sim.experience(of: knight))
    try sim.grant(boots, to: knight)
    try sim.grant(boots, to: knight, ranks: -1)
    try sim.addExperience(1e-6, to: knight)
  }
  func paths() throws {
    _ = try (sim.measurePath(query), sim.findPath(query), sim.canReach(query))
    _ = try (sim.nearestFree(to: .zero, radius: 9), sim.flow(at: query.to, toward: [0], radius: 9))
  }
  func behaviours() throws {
    try sim.cue(knight, with: roar)
    try sim.setGun(bow, of: knight, to: sim.gun(bow, of: knight).flags)
    try sim.fire(Volley(weapon: arrow, source: knight))
    try sim.projectiles(ProjectileFilter(teams: [0]), into: &shots)
    try sim.changeProjectile(ProjectileChange(id: shots[0].id, damage: 1))
    try sim.clearProjectiles()
  }
  func levels() throws {
    try sim.terrain(of: gate, into: &terrain)
    try sim.setDoor(terrain[0].id, shut: !terrain[0].flags.contains(.shut))
    try sim.corners(of: terrain[0].id, into: &corners)
    try sim.setAsleep(false, for: knight)
    try sim.poll(into: &events)
    for event in events where event.levelDetails != nil || event.buildDetails != nil { seen += 1 }
  }
  for (name, calls) in [("builds", builds), ("paths", paths), ("behaviours", behaviours), ("levels", levels)]
  {
    for _ in 0..<50 { try calls() }
    var inSwift = 0
    let all = try allocations { inSwift = try swiftAllocations { for _ in 0..<50 { try calls() } } }
    try expect(inSwift == 0, "the calls of \(name) allocate \(inSwift) times in Swift")
    print("The calls of \(name), 50 times: no allocation in Swift, and \(all) in the library")
  }
  try expect(
    seen > 300 && !stats.isEmpty && !changes.isEmpty && corners.count == 4, "the calls did something")
}

@MainActor func checkKeepHeap(content: Data) throws {
  let player = try Player(content: content)
  try checkWholeGame(player)
  try checkCalls(player)

  let still = try Player(content: content)
  still.show(frames: 1230)
  try expectWarm("Drawing the keep") { still.show(fps: .infinity) }
}
