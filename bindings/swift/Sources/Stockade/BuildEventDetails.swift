// The events of modifiers, experience and offers as an enum to switch over.

/// What happened to an actor's build. It never gains a case.
public enum BuildEventDetails: Hashable, Sendable {
  /// An actor now has this rank of a modifier, which is 0 if it has lost it. The seconds are 0 for good.
  case modifierChanged(DefID, actor: ActorID, rank: Int, seconds: Double)
  /// An actor reached a level.
  case levelUp(actor: ActorID, level: Int)
  /// An actor has new choices from an offer, in place of any that it had.
  case offered(DefID, actor: ActorID, choices: Int)
  /// An actor took an upgrade.
  case chosen(DefID, actor: ActorID)
  /// An actor skipped its offer.
  case skipped(actor: ActorID)
}

extension SimulationEvent {
  /// The event as an enum to switch over, if it is of a modifier, a level-up or an offer.
  public var buildDetails: BuildEventDetails? {
    switch kind {
    case .modifierChanged: .modifierChanged(named, actor: actor, rank: number, seconds: amount)
    case .levelUp: .levelUp(actor: actor, level: number)
    case .offered: .offered(named, actor: actor, choices: number)
    case .chosen: weapon == nil ? .skipped(actor: actor) : .chosen(named, actor: actor)
    default: nil
    }
  }
}
