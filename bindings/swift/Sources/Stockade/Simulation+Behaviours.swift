// Behaviours: defining them, cues, counters, and emitters' triggers and magazines.

import CStockade

extension Simulation {
  /// Replaces a definition's script, triggers and states with those of a JSON object. A new script is defined.
  @discardableResult
  public func defineBehaviour(_ kind: DefKind, _ name: String, json: some Collection<UInt8>) throws -> DefID {
    try json.lend { bytes, size in
      try makeID(name) { stk_behaviour_define(handle, kind.rawValue, $0, bytes, size, $1, $2) }
    }
  }

  /// Sends actors signals, puts them in states, has them run scripts, or sets their counters.
  @discardableResult
  public func cue(_ rows: some Collection<ActorCue>) throws -> BatchResult {
    try apply(rows, stk_actors_cue)
  }

  /// Gives one actor a signal, a state, a script or a counter's value.
  @discardableResult
  public func cue(_ actor: ActorID, with what: DefID, amount: Double = 0, other: ActorID? = nil) throws
    -> BatchResult
  {
    try cue(Single(ActorCue(actor: actor, what: what, other: other, amount: amount)))
  }

  /// A counter of an actor, or with none, of the world. It is 0 until it is set.
  public func counter(_ counter: DefID, of actor: ActorID? = nil) throws -> Double {
    try value { stk_counter_get(handle, actor?.raw ?? .init(), counter.raw, $0, $1) }
  }

  /// Sets a counter of an actor, or with none, of the world. That of a dead actor stays as it is.
  public func setCounter(_ counter: DefID, of actor: ActorID? = nil, to value: Double) throws {
    try check { stk_counter_set(handle, actor?.raw ?? .init(), counter.raw, value, $0) }
  }

  /// Holds and releases the triggers of actors' emitters, and starts reloads.
  @discardableResult
  public func setGuns(_ rows: some Collection<GunControl>) throws -> BatchResult {
    try apply(rows, stk_actors_set_guns)
  }

  /// Holds or releases one trigger, and perhaps starts a reload.
  @discardableResult
  public func setGun(_ emitter: DefID, of actor: ActorID, to flags: GunFlags) throws -> BatchResult {
    try setGuns(Single(GunControl(actor: actor, emitter: emitter, flags: flags)))
  }

  /// How one of an actor's emitters stands.
  public func gun(_ emitter: DefID, of actor: ActorID) throws -> GunState {
    try record { stk_actor_gun(handle, actor.raw, emitter.raw, $0, $1, $2) }
  }
}
