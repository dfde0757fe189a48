// Health has two writers, the game and the simulation. Each side's change since they last agreed is
// applied to the other, so both count, once. The simulation's Double is the running total: a Float
// would lose a tick of hazard damage on a big boss.

import Stockade

extension StatValue {
  /// The maximum that it asks of an actor.
  var ceiling: Double { Double(max ?? base) }
}

/// The health of one entity and its actor.
struct HealthAccount {
  var component: HealthComponent?

  /// The component's value, and the simulation's maximum, when the two last agreed.
  var agreed = StatValue(base: 0)
  var isPlayer = false

  /// Whether the component has yet to get `hp` and `maxHP`.
  var hasNews = false
  var agreedMaxHP = 0.0

  /// The simulation's health and maximum, as last read.
  var hp = 0.0
  var maxHP = 0.0

  var gameWrote: Bool {
    guard let value = component?.value else { return false }
    return value.current != agreed.current || value.max != agreed.max
  }

  mutating func read(_ state: ActorState) { (hp, maxHP, hasNews) = (state.hp, state.maxHP, true) }

  /// Writes the simulation's health to the component. With none, it is noted for the next to be measured from.
  mutating func land() {
    var value = component?.value ?? agreed
    value.current = Float(hp)
    if maxHP != agreedMaxHP { value.max = Float(maxHP) }
    component?.value = value
    (agreed, agreedMaxHP, hasNews) = (value, maxHP, false)
  }

  /// Takes the actor's health as it is, and drops whatever the game has written.
  mutating func reset(to state: ActorState) {
    component?.value = agreed
    isPlayer = state.flags.contains(.player)
    read(state)
    land()
  }

  /// The health that has both the game's change and the simulation's.
  fileprivate func mergedHP(with state: ActorState) -> Double {
    let current = component?.value.current ?? agreed.current
    // Zero kills, unless the game wrote it to one who has since been revived.
    guard current > 0 || (agreed.current <= 0 && current.isFinite) else { return 0 }
    if state.isAlive { return state.hp + (Double(current) - Double(agreed.current)) }
    // Healing that races a killing blow is too late. Healing a player who was seen dead is a revival.
    return state.flags.contains(.player) && agreed.current <= 0 ? Double(current) : 0
  }

  /// Gives the component the simulation's change of the maximum, and says what the maximum is to be.
  fileprivate mutating func mergeMax(with state: ActorState) -> Double {
    guard let component else { return state.maxHP }
    if state.maxHP != agreedMaxHP {
      component.value.max = Float(state.maxHP + (component.value.ceiling - agreed.ceiling))
      (agreed.max, agreedMaxHP) = (Float(state.maxHP), state.maxHP)
    }
    let ceiling = component.value.ceiling
    return ceiling == Double(Float(state.maxHP)) ? state.maxHP : ceiling
  }
}

struct HealthLedger {
  /// By entity slot.
  var accounts: [HealthAccount] = []

  private let marks = WriteMarks()
  private var written: [(slot: Int, maxHP: Double?)] = []
  private var ids: [ActorID] = []
  private var states = RowBuffer<ActorState>()
  private var changes: [ActorChange] = []

  mutating func open(_ slot: Int, with account: HealthAccount) {
    accounts.reach(slot, filling: HealthAccount())
    follow(account.component, at: slot)
    accounts[slot] = account
  }

  mutating func follow(_ component: HealthComponent?, at slot: Int) {
    marks.watch(component, after: accounts[slot].component, at: slot)
    accounts[slot].component = component
  }

  mutating func rewind(to saved: [HealthAccount]) {
    for slot in accounts.indices { open(slot, with: slot < saved.count ? saved[slot] : HealthAccount()) }
  }

  /// Notes what the roster has just read, and calls `reflagged` for each who became or ceased to be a player.
  mutating func read(_ roster: Roster, reflagged: (_ slot: Int, _ isPlayer: Bool) -> Void) {
    accounts.withUnsafeMutableBufferPointer { accounts in
      roster.table.rows.withContiguousStorageIfAvailable { states in
        for (row, slot) in roster.slots.enumerated() where slot != Roster.none {
          if states[row].hp != accounts[slot].hp || states[row].maxHP != accounts[slot].maxHP {
            accounts[slot].read(states[row])
          }
          if states[row].flags.contains(.player) != accounts[slot].isPlayer {
            accounts[slot].isPlayer.toggle()
            reflagged(slot, accounts[slot].isPlayer)
          }
        }
      } ?? ()
    }
  }

  mutating func land() {
    for slot in accounts.indices where accounts[slot].hasNews { accounts[slot].land() }
  }

  /// Carries the game's writes to the simulation. They go in its own order, which a restore brings back.
  mutating func send(
    _ roster: Roster, to simulation: Simulation, where isDue: (Entity, HealthAccount) -> Bool
  ) throws {
    written.removeAll(keepingCapacity: true)
    ids.removeAll(keepingCapacity: true)
    changes.removeAll(keepingCapacity: true)
    for slot in roster.slots where slot != Roster.none && marks.isUp(slot) {
      if !accounts[slot].gameWrote {
        marks.lower(slot)
      } else if isDue(roster.links[slot].entity, accounts[slot]) {
        written.append((slot, nil))
        ids.append(roster.links[slot].id)
      }
    }
    guard !written.isEmpty else { return }
    try simulation.actors(ids, into: &states)
    for index in written.indices { changes.append(try change(index, in: simulation)) }
    try simulation.change(changes)
    // A script may have answered a kill with a revival.
    try simulation.actors(ids, into: &states)
    for (index, (slot, asked)) in written.enumerated() {
      let state = states[index]
      if state.exists { accounts[slot].read(state) } else { accounts[slot].hp = 0 }
      if let asked { accounts[slot].agreedMaxHP = Float(asked) == Float(state.maxHP) ? state.maxHP : asked }
      accounts[slot].land()
    }
  }

  private mutating func change(_ index: Int, in simulation: Simulation) throws -> ActorChange {
    var state = states[index]
    let (id, slot) = (ids[index], written[index].slot)
    let hp = accounts[slot].mergedHP(with: state)
    guard hp > 0 else { return ActorChange(id: id, hp: 0) }
    if !state.isAlive {
      try simulation.revive(id, hp: hp)
      state = try simulation.actor(id)
    }
    // The simulation holds no health above its maximum, so that makes room for a component that does.
    let maxHP = max(hp, accounts[slot].mergeMax(with: state))
    written[index].maxHP = maxHP
    guard maxHP != state.maxHP else { return ActorChange(id: id, hp: hp) }
    return ActorChange(id: id, hp: hp, maxHP: try Self.base(for: maxHP, of: state, in: simulation))
  }

  /// Writing a maximum sets the base that modifiers work on. This is the base that they turn into `maxHP`.
  private static func base(for maxHP: Double, of state: ActorState, in simulation: Simulation) throws
    -> Double
  {
    let stat = try simulation.stat(simulation.find(.stat, "max_hp"), of: state.id)
    let scale = (1 + stat.percent) * stat.factor
    guard scale > 0, scale != 1 || stat.flat != 0 else { return maxHP }
    let base = max(maxHP / scale - stat.flat, 1e-9)
    // The library takes the value that was read for no change.
    return base == state.maxHP ? base.nextUp : base
  }
}
