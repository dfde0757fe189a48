// Builds: modifiers, stats, experience and offers.

import CStockade

extension Simulation {
  /// Gives actors ranks of modifiers, or takes them away.
  @discardableResult
  public func modify(_ rows: some Collection<ModifierGrant>) throws -> BatchResult {
    try apply(rows, stk_actors_modify)
  }

  /// Gives one actor ranks of a modifier, or if they are negative, takes them away.
  @discardableResult
  public func modify(_ actor: ActorID, _ modifier: DefID, ranks: Int32 = 1) throws -> BatchResult {
    try modify(Single(ModifierGrant(actor: actor, modifier: modifier, ranks: ranks)))
  }

  /// An actor's modifiers, in the order that they were defined.
  public func modifiers(of actor: ActorID) throws -> [HeldModifier] {
    try list { stk_actor_modifiers(handle, actor.raw, $0, $1, HeldModifier.size, $2, $3) }
  }

  /// One stat of an actor. `weapon` is an emitter to read that weapon's number, or for `resistance` a tag.
  public func stat(_ stat: DefID, of actor: ActorID, weapon: DefID? = nil) throws -> StatReading {
    try record { stk_actor_stat(handle, actor.raw, stat.raw, weapon?.raw ?? .init(), $0, $1, $2) }
  }

  /// All an actor's stats. With an emitter, they are those of that weapon, and with a tag, `resistance`.
  public func stats(of actor: ActorID, weapon: DefID? = nil) throws -> [StatReading] {
    try list { stk_actor_stats(handle, actor.raw, weapon?.raw ?? .init(), $0, $1, StatReading.size, $2, $3) }
  }

  /// The stats that would change if an actor gained some ranks of a modifier, or lost them.
  public func preview(_ modifier: DefID, for actor: ActorID, ranks: Int32 = 1) throws -> [StatChange] {
    try list { stk_actor_preview(handle, actor.raw, modifier.raw, ranks, $0, $1, StatChange.size, $2, $3) }
  }

  /// An actor's level and experience, and how its offers stand.
  public func progress(of actor: ActorID) throws -> ActorProgress {
    try record { stk_actor_progress(handle, actor.raw, $0, $1, $2) }
  }

  /// Gives a living actor experience, which its `experience_gain` multiplies.
  public func addExperience(_ amount: Double, to actor: ActorID) throws {
    try check { stk_actor_add_experience(handle, actor.raw, amount, $0) }
  }

  /// Adds an offer to the end of a living actor's queue.
  public func offer(_ offer: DefID, to actor: ActorID) throws {
    try check { stk_actor_offer(handle, actor.raw, offer.raw, $0) }
  }

  /// The choices of an actor's open offer. There are none if it has no offer.
  public func choices(for actor: ActorID) throws -> [HeldModifier] {
    try list { stk_actor_choices(handle, actor.raw, $0, $1, HeldModifier.size, $2, $3) }
  }

  /// Answers an actor's open offer. `upgrade` is the choice to take or to banish.
  public func answer(_ kind: AnswerKind, _ upgrade: DefID? = nil, for actor: ActorID) throws {
    try check { stk_actor_answer(handle, actor.raw, kind.rawValue, upgrade?.raw ?? .init(), $0) }
  }
}

extension SimulationEvent {
  /// The modifier whose rank changed, or the upgrade that was taken. Nil for other kinds.
  @inlinable public var modifier: DefID? { kind == .modified || kind == .chosen ? weapon : nil }
}
