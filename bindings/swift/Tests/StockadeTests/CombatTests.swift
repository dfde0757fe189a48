// Actors, weapons, pickups and queries.

import Stockade
import XCTest

final class CombatTests: XCTestCase {
  func testZeroOverridesTheArchetypeAndNilDoesNot() throws {
    let sim = try Simulation()
    let knight = try sim.defineActor("knight", speed: 50, armor: 4, contactDamage: 2)
    var spawn = ActorSpawn(archetype: knight, position: [1, 2], speed: 9, contactDamage: 0, armor: 0)
    spawn.speed = nil
    let id = try sim.spawn(spawn)
    try sim.change(ActorChange(id: id, user: 77, mass: 3))
    let state = try sim.actor(id)
    XCTAssertEqual([state.speed, state.armor, state.contactDamage, state.mass], [50, 0, 0, 3])
    XCTAssertEqual(state.position, [1, 2])
    XCTAssertEqual(state.user, 77)
  }

  func testTheLivingAreFoundAndCountedByTeamAndFlags() throws {
    let stage = try Stage()
    let sim = stage.sim
    let ship = try sim.spawn(stage.ship, at: .zero)
    try sim.spawn(stage.grunt, at: [100, 0])
    try sim.damage(sim.spawn(stage.grunt, at: [200, 0]), amount: 10)
    XCTAssertEqual(try sim.countLiving(), 2)
    XCTAssertEqual(try [sim.countLiving(teams: [1]), sim.countLiving(flags: .player)], [1, 1])
    XCTAssertEqual(try [sim.firstActor(flags: .player), sim.firstActor(flags: .boss)], [ship, nil])
  }

  func testAShotLeadsItsTargetAndAnEvenFanFliesTrueOnlyIfAsked() throws {
    let options: [AimFlags] = [.lead, .trueShot, [.lead, .trueShot]]
    let health = try options.map { flags in
      let sim = try Simulation()
      let drifter = try sim.defineActor("drifter", agility: 0)
      let id = try sim.spawn(ActorSpawn(archetype: drifter, position: [400, 0], velocity: [0, 200]))
      try sim.fire(Volley(weapon: sim.defineProjectile("bolt"), count: 2, spread: 2, aimFlags: flags))
      try sim.run(ticks: 60)
      return try sim.actor(id).hp
    }
    XCTAssertEqual(health, [10, 10, 9])
  }

  func testStagesAreTimedOnlyWhileProfiling() throws {
    let sim = try Simulation.starter()
    var stages = RowBuffer<StageTime>()
    try sim.step()
    try sim.profile(into: &stages)
    XCTAssertTrue(stages.isEmpty)
    try sim.setProfiling(true)
    try sim.run(ticks: 29)
    try sim.profile(into: &stages)
    XCTAssertEqual(stages.first?.stage, .timers)
    XCTAssertEqual(try sim.info.encounterTime, 0.5)
  }

  func testEachWayOfMovingAnActorReachesIt() throws {
    let stage = try Stage()
    let sim = stage.sim
    let id = try sim.spawn(ActorSpawn(archetype: stage.grunt, position: .zero, mass: 2))
    let puppet = try sim.spawn(sim.defineActor("puppet", motion: .host), at: [0, 900])
    try sim.teleport([ActorVector(actor: id, vector: [5, 6])])
    try sim.push([ActorVector(actor: id, vector: [10, 0])])
    try sim.move([ActorVector(actor: puppet, vector: [0, 910])])
    try sim.shiftOrigin(to: [5, 0])
    XCTAssertEqual(try [sim.actor(id).position, sim.actor(id).velocity], [[0, 6], [5, 0]])
    XCTAssertEqual(try sim.actor(puppet).position, [-5, 910])
    try sim.drive(id, velocity: [0, -40])
    XCTAssertEqual(try sim.actor(id).steering, .velocity([0, -40]))
    try sim.run(ticks: 300)
    assertNear(try sim.actor(id).velocity, [0, -40], within: 0.1)
  }

  func testAKillingShotReportsWhoWhatAndHowMuch() throws {
    let stage = try Stage()
    let sim = stage.sim
    let player = try sim.spawn(stage.ship, at: .zero)
    let victim = try sim.spawn(stage.grunt, at: [100, 0], user: 42)
    let bolt = try sim.defineProjectile("bolt")
    let shot = try XCTUnwrap(sim.fire(Volley(weapon: bolt, source: player, user: 5, damage: 25)))
    for _ in 0..<20 { try sim.step() }
    let events = try sim.poll()
    XCTAssertEqual(
      events.map(\.details),
      [
        .hit(target: victim, amount: 10, source: player), .projectileEnded(shot, hitSomething: true),
        .death(target: victim, killer: player),
      ])
    XCTAssertEqual([events.first?.targetUser, events.first?.weaponUser], [42, 5])
    XCTAssertEqual(events.first?.flags, .killing)
    XCTAssertEqual(events.first?.weapon, bolt)
  }

  func testAPlayerDiesStaysAndCanBeRevivedAndHealed() throws {
    let stage = try Stage()
    let sim = stage.sim
    let player = try sim.spawn(stage.ship, at: .zero)
    try sim.damage(player, amount: 500)
    try sim.run(ticks: 3)
    XCTAssert(try sim.info.flags.contains(.playerDied))
    try sim.revive(player, hp: 30)
    try sim.heal(player, amount: 500)
    try sim.resetPlayerDied()
    XCTAssertEqual(
      try sim.run(ticks: 1), [.revived(player: player, hp: 30), .healed(target: player, amount: 70)])
    XCTAssertFalse(try sim.info.flags.contains(.playerDied))
  }

  func testAFullWorldSaysHowManyShotsItMade() throws {
    let sim = try Simulation(maxProjectiles: 5)
    let ring = Volley(weapon: try sim.defineProjectile("bolt"), direction: [1, 0], count: 8, spread: 2 * .pi)
    let fired = try sim.fire([ring, ring])
    XCTAssertEqual([fired.batch.applied, fired.batch.dropped], [5, 11])
    XCTAssertNil(try sim.fire(ring))
    XCTAssertEqual(try sim.removeProjectiles([fired.ids[0]]).applied, 1)
    XCTAssertEqual(try sim.removeShots(weapon: ring.weapon), 4)
  }

  func testAreasFollowTheTableOfTeams() throws {
    let stage = try Stage()
    let sim = stage.sim
    let victim = try sim.spawn(stage.grunt, at: [30, 0])
    let blast = Volley(weapon: try sim.defineArea("blast", damage: 4), position: .zero, team: 0)
    let area = try XCTUnwrap(sim.spawnArea(blast))
    XCTAssert(try sim.run(ticks: 1).contains(.areaPulsed(area, radius: 100, actors: 1)))
    XCTAssertEqual(try sim.rules[hurtBy: 0], TeamSet.all.subtracting([0]))
    try sim.updateRules { $0[hurtBy: 0] = [2] }
    XCTAssertEqual(try sim.removeAreas(sim.spawnAreas([blast, blast]).ids.prefix(1)).applied, 1)
    try sim.run(ticks: 1)
    XCTAssertEqual(try sim.actor(victim).hp, 6)
    XCTAssertEqual(try sim.rules[hurtBy: 32], [])
  }

  func testEquipmentOverridesItsEmitter() throws {
    let stage = try Stage()
    let sim = stage.sim
    let bolt = try sim.defineProjectile("bolt")
    let gun = try sim.defineEmitter("gun", weapon: bolt, aim: .fixed)
    try sim.setEmitters([gun], of: stage.ship)
    let player = try sim.spawn(stage.ship, at: .zero)
    try sim.equip([ActorEquipment(actor: player, emitter: gun, count: 3)])
    XCTAssertEqual(try sim.equipment(of: player).map(\.count), [3])
    XCTAssertEqual(try sim.equipment(of: player).map(\.speed), [nil])
    XCTAssertEqual(try sim.equipmentInForce(of: player).map(\.speed), [600])
    XCTAssertEqual(try sim.run(ticks: 5), [.fired(source: player, weapon: bolt, shots: 3)])
    try sim.unequip(sim.equipment(of: player))
    XCTAssertEqual(try sim.run(ticks: 70), [])
  }

  func testAMagnetCollectsWhatWasNotRemoved() throws {
    let stage = try Stage()
    let sim = stage.sim
    let player = try sim.spawn(ActorSpawn(archetype: stage.ship, position: .zero, magnetRadius: 100))
    let gem = try sim.definePickup("gem")
    let ids = try sim.spawnPickups([3, 8].map { PickupSpawn(archetype: gem, position: [80, 0], value: $0) })
    try sim.removePickups([ids[0]])
    XCTAssertEqual(try sim.run(ticks: 30), [.pickupCollected(player: player, archetype: gem, value: 8)])
  }

  func testQueriesFindTheNearestFirst() throws {
    let stage = try Stage()
    let sim = stage.sim
    try sim.spawn(stage.ship, at: .zero)
    let ids = try [[200, 0], [0, 50], [-100, 0]].map { try sim.spawn(stage.grunt, at: $0) }
    XCTAssertEqual(try sim.query(.nearest(to: .zero, teams: [1], limit: 2)).map(\.distance), [50, 100])
    var found = RowBuffer<FoundActor>()
    try sim.query(
      [
        .circle(at: .zero, radius: 60, teams: [1]), .box(at: .zero, halfSize: [300, 5], teams: [1]),
        .cone(at: .zero, direction: [1, 0], radius: 500, angle: 0.5, teams: [1]),
      ], into: &found)
    XCTAssertEqual(found.map(\.actor), [ids[1], ids[2], ids[0], ids[0]])
    XCTAssertEqual(found.map(\.query), [0, 1, 1, 2])
  }

  func testCastsAndSightSeeNewTerrainAtOnce() throws {
    let sim = try Simulation()
    let ray = CircleCast(from: .zero, to: [200, 0])
    XCTAssertNil(try sim.cast(ray))
    let pillar = try sim.addTerrain(.pillar(at: [130, 0], radius: 30, hp: 1))
    XCTAssertEqual(try sim.cast(ray)?.terrain, pillar)
    var hits = RowBuffer<CastHit>()
    try sim.cast([ray, CircleCast(from: .zero, to: [200, 0], radius: 50)], into: &hits)
    XCTAssertEqual(hits.map { ($0.fraction * 100).rounded() }, [50, 25])
    XCTAssertFalse(try sim.inSight(from: .zero, to: [200, 0]))
    var clear = RowBuffer<Bool>()
    let ends: [SIMD2<Float>] = [[200, 0], [0, 200]]
    try sim.inSight(from: [.zero, .zero], to: ends, into: &clear)
    XCTAssertEqual(Array(clear), [false, true])
    expectError(.invalid, "1 points") { try sim.inSight(from: [.zero], to: ends, into: &clear) }
  }
}
