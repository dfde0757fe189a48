// Builds: modifiers, stats, experience and offers.

import CStockade

extension Simulation {
  /// Gives actors ranks of modifiers, or takes them away.
  @discardableResult
  public func grant(_ rows: some Collection<ModifierGrant>) throws -> BatchResult {
    try apply(rows, stk_actors_grant)
  }

  /// Gives one actor ranks of a modifier, or if they are negative, takes them away.
  @discardableResult
  public func grant(_ modifier: DefID, to actor: ActorID, ranks: Int = 1) throws -> BatchResult {
    try grant(Single(ModifierGrant(actor: actor, modifier: modifier, ranks: ranks)))
  }

  /// Lists an actor's modifiers, in the order that they were defined.
  public func modifiers(of actor: ActorID, into rows: inout RowBuffer<HeldModifier>) throws {
    try rows.fill { stk_actor_modifiers(handle, actor.raw, $0, $1, HeldModifier.size, $2, $3) }
  }

  /// Lists an actor's modifiers in a new array.
  public func modifiers(of actor: ActorID) throws -> [HeldModifier] {
    try Array { try modifiers(of: actor, into: &$0) }
  }

  /// One stat of an actor. `weapon` is an emitter to read that weapon's number, or for `resistance` a tag.
  public func stat(_ stat: DefID, of actor: ActorID, weapon: DefID? = nil) throws -> StatReading {
    try record { stk_actor_stat(handle, actor.raw, stat.raw, weapon?.raw ?? .init(), $0, $1, $2) }
  }

  /// Lists all an actor's stats. With an emitter, they are those of that weapon, and with a tag, `resistance`.
  public func stats(of actor: ActorID, weapon: DefID? = nil, into rows: inout RowBuffer<StatReading>) throws {
    try rows.fill {
      stk_actor_stats(handle, actor.raw, weapon?.raw ?? .init(), $0, $1, StatReading.size, $2, $3)
    }
  }

  /// Lists all an actor's stats in a new array.
  public func stats(of actor: ActorID, weapon: DefID? = nil) throws -> [StatReading] {
    try Array { try stats(of: actor, weapon: weapon, into: &$0) }
  }

  /// Lists the stats that would change if an actor gained some ranks of a modifier, or lost them.
  public func preview(
    _ modifier: DefID, for actor: ActorID, ranks: Int = 1, into rows: inout RowBuffer<StatChange>
  ) throws {
    try rows.fill {
      stk_actor_preview(handle, actor.raw, modifier.raw, ranks.signed, $0, $1, StatChange.size, $2, $3)
    }
  }

  /// Lists the stats that a modifier would change in a new array.
  public func preview(_ modifier: DefID, for actor: ActorID, ranks: Int = 1) throws -> [StatChange] {
    try Array { try preview(modifier, for: actor, ranks: ranks, into: &$0) }
  }

  /// An actor's level and experience, and how its offers stand.
  public func experience(of actor: ActorID) throws -> ActorExperience {
    try record { stk_actor_experience(handle, actor.raw, $0, $1, $2) }
  }

  /// Gives a living actor experience, which its `experience_gain` multiplies.
  public func addExperience(_ amount: Double, to actor: ActorID) throws {
    try check { stk_actor_add_experience(handle, actor.raw, amount, $0) }
  }

  /// Adds an offer to the end of a living actor's queue.
  public func offer(_ offer: DefID, to actor: ActorID) throws {
    try check { stk_actor_offer(handle, actor.raw, offer.raw, $0) }
  }

  /// Lists the choices of an actor's open offer. There are none if it has no offer.
  public func choices(for actor: ActorID, into rows: inout RowBuffer<HeldModifier>) throws {
    try rows.fill { stk_actor_choices(handle, actor.raw, $0, $1, HeldModifier.size, $2, $3) }
  }

  /// Lists the choices of an actor's open offer in a new array.
  public func choices(for actor: ActorID) throws -> [HeldModifier] {
    try Array { try choices(for: actor, into: &$0) }
  }

  /// Answers an actor's open offer.
  public func answer(_ answer: OfferAnswer, for actor: ActorID) throws {
    try check { stk_actor_answer(handle, actor.raw, UInt32(answer.kind), answer.upgrade?.raw ?? .init(), $0) }
  }
}

/// What a player does with an offer.
public struct OfferAnswer: Hashable, Sendable {
  let kind: Int32
  var upgrade: DefID?

  /// Takes one of its choices.
  public static func take(_ upgrade: DefID) -> Self { Self(kind: STK_ANSWER_TAKE, upgrade: upgrade) }

  /// Draws it again, with other choices as far as there are any.
  public static var reroll: Self { Self(kind: STK_ANSWER_REROLL) }

  /// Takes nothing.
  public static var skip: Self { Self(kind: STK_ANSWER_SKIP) }

  /// Never offers this actor one of its choices again, and draws another in its place.
  public static func banish(_ upgrade: DefID) -> Self { Self(kind: STK_ANSWER_BANISH, upgrade: upgrade) }
}
