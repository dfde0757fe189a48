// The events of states, scripts, magazines, parries and ceilings as an enum to switch over.

/// What an actor, a weapon or a script did. It never gains a case.
public enum BehaviourEventDetails: Hashable, Sendable {
  /// An actor entered a state. The seconds are 0 if that has no set time.
  case stateEntered(DefID, actor: ActorID, seconds: Double)
  /// A script sent a signal. If it went to something that is no actor, that is the event's `object`.
  case signalled(DefID, target: ActorID?, source: ActorID?, amount: Double)
  /// A projectile just missed a player.
  case grazed(ProjectileID, player: ActorID)
  /// An area of the source sent a projectile back.
  case reflected(ProjectileID, source: ActorID?)
  /// An emitter began to reload.
  case reloadStarted(emitter: DefID, actor: ActorID, seconds: Double)
  /// An emitter has reloaded.
  case reloaded(emitter: DefID, actor: ActorID)
  /// An area's warning ended with no pulse, since its source was stunned or died.
  case interrupted(AreaID, source: ActorID?)
  /// This many scripts or triggers passed a limit, and were stopped.
  case runaway(count: Int, first: DefID?)
  /// A tick passed a ceiling, and left this many things undone. The cause says which, as `EventKind.workShed` does.
  case workShed(count: Int, cause: CauseKind)
}

extension SimulationEvent {
  /// The event as an enum to switch over, if it is of a state, a script, a reload, a graze, a parry or a ceiling.
  public var behaviourDetails: BehaviourEventDetails? {
    switch kind {
    case .state: .stateEntered(named, actor: actor, seconds: amount)
    case .signal: .signalled(named, target: target, source: source, amount: amount)
    case .grazed: .grazed(ProjectileID(bits: object), player: actor)
    case .reflected: .reflected(ProjectileID(bits: object), source: source)
    case .reloadStarted: .reloadStarted(emitter: named, actor: actor, seconds: amount)
    case .reloaded: .reloaded(emitter: named, actor: actor)
    case .interrupted: .interrupted(AreaID(bits: object), source: source)
    case .runaway: .runaway(count: number, first: weapon)
    case .workShed: .workShed(count: number, cause: cause)
    default: nil
    }
  }
}
