// Written from api/api.json by `make web-sources`. Do not edit.
import * as E from "../runtime/events.js";
import { Table } from "../runtime/table.js";
import * as L from "./layouts.js";
import type * as S from "./types.js";

/** Rows of `RenderRow`, with a typed array for each field. */
export class RenderRows extends Table<S.RenderRow> {
  constructor() { super(L.RenderRow); }
  /** Its id. */
  get id(): Float64Array { return this.column(Float64Array, 0); }
  /** The host's value on it. */
  get user(): Float64Array { return this.wholes(8); }
  /** Its centre. It never slides across a teleport. */
  get positionX(): Float32Array { return this.column(Float32Array, 16); }
  /** Its centre. It never slides across a teleport. */
  get positionY(): Float32Array { return this.column(Float32Array, 20); }
  /** The way that it faces, as a unit vector. */
  get facingX(): Float32Array { return this.column(Float32Array, 24); }
  /** The way that it faces, as a unit vector. */
  get facingY(): Float32Array { return this.column(Float32Array, 28); }
  /** Its radius. */
  get radius(): Float32Array { return this.column(Float32Array, 32); }
  /**
   * The share of its health that is left, or 1 if it has none. For an area, this rises from 0 during its warning,
   * and is 1 from its first pulse. An open door has 0.
   */
  get health(): Float32Array { return this.column(Float32Array, 36); }
  /** Seconds since it was last hit, or an area last pulsed: 1e9 if never. A hazard zone gives its phase. */
  get sinceHit(): Float32Array { return this.column(Float32Array, 40); }
  /** Its archetype. Terrain has its name here, or 0. */
  get archetype(): Uint32Array { return this.column(Uint32Array, 44); }
  /** The one layer that it is in. */
  get layer(): Uint32Array { return this.column(Uint32Array, 48); }
  /** An actor's flags. */
  get flags(): Uint32Array { return this.column(Uint32Array, 52); }
  /** An actor's state, or 0. */
  get state(): Uint32Array { return this.column(Uint32Array, 56); }
  /**
   * How far through that it is, from 0 to 1, or its seconds in it if that has no set time. For a projectile that
   * lands, how far along it is. For a ring or a beam, its width.
   */
  get progress(): Float32Array { return this.column(Float32Array, 60); }
}

/** Rows of `WorldEvent`, with a typed array for each field. */
export class EventRows extends Table<S.WorldEvent> {
  constructor() { super(L.WorldEvent); }
  /** What happened. */
  get kind(): Uint32Array { return this.column(Uint32Array, 0); }
  /** More about it. */
  get flags(): Uint32Array { return this.column(Uint32Array, 4); }
  /** The tick in which it happened. For a call between steps, the last tick. */
  get tick(): Float64Array { return this.wholes(8); }
  /** The actor that it happened to. */
  get target(): Float64Array { return this.column(Float64Array, 16); }
  /** The actor that did it. */
  get source(): Float64Array { return this.column(Float64Array, 24); }
  /** The id of the projectile, area, pickup or terrain that took part. It is 0 for an event of a tile. */
  get object(): Float64Array { return this.column(Float64Array, 32, E.hasObject); }
  /** The host's value on the target, or on the terrain that it happened to. */
  get targetUser(): Float64Array { return this.wholes(40); }
  /** The host's value on the source. */
  get sourceUser(): Float64Array { return this.wholes(48); }
  /** The host's value on the shot, the damage row, the hazard zone or the pickup. */
  get weaponUser(): Float64Array { return this.wholes(56); }
  /** For a hit, the health that was really lost, without overkill. */
  get amount(): Float64Array { return this.column(Float64Array, 64); }
  /** Where it happened. */
  get positionX(): Float32Array { return this.column(Float32Array, 72); }
  /** Where it happened. */
  get positionY(): Float32Array { return this.column(Float32Array, 76); }
  /** The way that the hit or shot went, as a unit vector. */
  get directionX(): Float32Array { return this.column(Float32Array, 80); }
  /** The way that the hit or shot went, as a unit vector. */
  get directionY(): Float32Array { return this.column(Float32Array, 84); }
  /** The target's archetype. */
  get targetDef(): Uint32Array { return this.column(Uint32Array, 88); }
  /** The source's archetype. */
  get sourceDef(): Uint32Array { return this.column(Uint32Array, 92); }
  /** The archetype of the projectile or area, or the definition that the kind names. */
  get weapon(): Uint32Array { return this.column(Uint32Array, 96); }
  /** What dealt the hit. */
  get cause(): Uint32Array { return this.column(Uint32Array, 100); }
  /** The target's team. */
  get team(): Uint32Array { return this.column(Uint32Array, 104); }
  /** A count or a number, as the kind says. */
  get number(): Uint32Array { return this.column(Uint32Array, 108); }
  /** For an event of a tile, its column. For any other it is 0. */
  get cellX(): Int32Array { return this.column(Int32Array, 32, E.hasCell); }
  /** For an event of a tile, its row. For any other it is 0. */
  get cellY(): Int32Array { return this.column(Int32Array, 36, E.hasCell); }
}

/** Rows of `Tile`, with a typed array for each field. */
export class TileRows extends Table<S.Tile> {
  constructor() { super(L.Tile); }
  /** The health that it has left, or 0 if it can't be broken. */
  get hp(): Float64Array { return this.column(Float64Array, 0); }
  /** Its column. */
  get x(): Int32Array { return this.column(Int32Array, 8); }
  /** Its row. */
  get y(): Int32Array { return this.column(Int32Array, 12); }
  /** Its centre. */
  get positionX(): Float32Array { return this.column(Float32Array, 16); }
  /** Its centre. */
  get positionY(): Float32Array { return this.column(Float32Array, 20); }
  /** Its kind, or 0 if it is empty. */
  get kind(): Uint32Array { return this.column(Uint32Array, 24); }
  /** What it blocks. */
  get blocks(): Uint32Array { return this.column(Uint32Array, 28); }
}

/** Rows of `Found`, with a typed array for each field. */
export class FoundRows extends Table<S.Found> {
  constructor() { super(L.Found); }
  /** The actor. */
  get actor(): Float64Array { return this.column(Float64Array, 0); }
  /** The host's value on it. */
  get user(): Float64Array { return this.wholes(8); }
  /** Its centre. */
  get positionX(): Float32Array { return this.column(Float32Array, 16); }
  /** Its centre. */
  get positionY(): Float32Array { return this.column(Float32Array, 20); }
  /** From the query's position to that centre. */
  get distance(): Float32Array { return this.column(Float32Array, 24); }
  /** Its radius. */
  get radius(): Float32Array { return this.column(Float32Array, 28); }
  /** Its archetype. */
  get archetype(): Uint32Array { return this.column(Uint32Array, 32); }
  /** The row of the query that found it. */
  get query(): Uint32Array { return this.column(Uint32Array, 36); }
}

/** Rows of `ProjectileState`, with a typed array for each field. */
export class ProjectileRows extends Table<S.ProjectileState> {
  constructor() { super(L.ProjectileState); }
  /** Its id. */
  get id(): Float64Array { return this.column(Float64Array, 0); }
  /** A value of the host's, which comes back in events and render rows. */
  get user(): Float64Array { return this.wholes(8); }
  /** Read only: who gets the credit for it, or 0. */
  get source(): Float64Array { return this.column(Float64Array, 16); }
  /** Its centre. */
  get positionX(): Float32Array { return this.column(Float32Array, 24); }
  /** Its centre. */
  get positionY(): Float32Array { return this.column(Float32Array, 28); }
  /** Per second. Zero keeps the way that it points. */
  get velocityX(): Float32Array { return this.column(Float32Array, 32); }
  /** Per second. Zero keeps the way that it points. */
  get velocityY(): Float32Array { return this.column(Float32Array, 36); }
  /** Read only: its archetype. */
  get archetype(): Uint32Array { return this.column(Uint32Array, 40); }
  /** Which of the other fields are present. */
  get fields(): Uint32Array { return this.column(Uint32Array, 44); }
  /** Its team. */
  get team(): Uint32Array { return this.column(Uint32Array, 48); }
  /** Its radius. */
  get radius(): Float32Array { return this.column(Float32Array, 52); }
  /** Damage to each that it hits. */
  get damage(): Float32Array { return this.column(Float32Array, 56); }
  /** How many more actors it passes through. */
  get pierce(): Float64Array { return this.counts(60); }
  /** Seconds until it ends, or 0 for no limit. */
  get lifetime(): Float32Array { return this.column(Float32Array, 64); }
}

/** Rows of `Actor`, with a typed array for each field. */
export class ActorRows extends Table<S.Actor> {
  constructor() { super(L.Actor); }
  /** Its id. */
  get id(): Float64Array { return this.column(Float64Array, 0); }
  /** A value of the host's, which comes back in events and render rows. */
  get user(): Float64Array { return this.wholes(8); }
  /** Health. In a spawn, either of this and `maxHp` given alone sets both. A change to 0 kills. */
  get hp(): Float64Array { return this.column(Float64Array, 16); }
  /** The most health that it can have. */
  get maxHp(): Float64Array { return this.column(Float64Array, 24); }
  /** What it wants to do. */
  get steeringKind(): Uint32Array { return this.column(Uint32Array, 32); }
  /** The actor to steer by, or 0. A definition can't name one. */
  get steeringTarget(): Float64Array { return this.column(Float64Array, 40); }
  /** A point or a velocity, for the kinds that take one. */
  get steeringVectorX(): Float32Array { return this.column(Float32Array, 48); }
  /** A point or a velocity, for the kinds that take one. */
  get steeringVectorY(): Float32Array { return this.column(Float32Array, 52); }
  /** A distance, for the kinds that take one. */
  get steeringRange(): Float32Array { return this.column(Float32Array, 56); }
  /** Its centre. */
  get positionX(): Float32Array { return this.column(Float32Array, 64); }
  /** Its centre. */
  get positionY(): Float32Array { return this.column(Float32Array, 68); }
  /** Per second. */
  get velocityX(): Float32Array { return this.column(Float32Array, 72); }
  /** Per second. */
  get velocityY(): Float32Array { return this.column(Float32Array, 76); }
  /** The way that it faces. Setting it holds it there, and setting zero lets it follow the steering again. */
  get facingX(): Float32Array { return this.column(Float32Array, 80); }
  /** The way that it faces. Setting it holds it there, and setting zero lets it follow the steering again. */
  get facingY(): Float32Array { return this.column(Float32Array, 84); }
  /** Its archetype. */
  get archetype(): Uint32Array { return this.column(Uint32Array, 88); }
  /** Which of the other fields are present. */
  get fields(): Uint32Array { return this.column(Uint32Array, 92); }
  /** Read-only flags are ignored when this is written. */
  get flags(): Uint32Array { return this.column(Uint32Array, 96); }
  /** Its team. */
  get team(): Uint32Array { return this.column(Uint32Array, 100); }
  /** Its radius. */
  get radius(): Float32Array { return this.column(Float32Array, 104); }
  /** Its top speed, before any slow. */
  get speed(): Float32Array { return this.column(Float32Array, 108); }
  /** Its mass. */
  get mass(): Float32Array { return this.column(Float32Array, 112); }
  /** Damage to an actor that it touches. */
  get contactDamage(): Float32Array { return this.column(Float32Array, 116); }
  /** Taken off each hit. */
  get armor(): Float32Array { return this.column(Float32Array, 120); }
  /** Multiplies the damage that it takes. */
  get damageTaken(): Float32Array { return this.column(Float32Array, 124); }
  /** How far a player draws in pickups. */
  get magnetRadius(): Float32Array { return this.column(Float32Array, 128); }
  /** Read only: who moves it. */
  get motion(): Uint32Array { return this.column(Uint32Array, 132); }
  /** Read only: its phase. */
  get phase(): Uint32Array { return this.column(Uint32Array, 136); }
  /** Read only: the wave that spawned it, or 0. */
  get wave(): Uint32Array { return this.column(Uint32Array, 140); }
  /** Read only: its state, or 0. */
  get state(): Uint32Array { return this.column(Uint32Array, 144); }
  /** Read only: how far through that it is, from 0 to 1, or its seconds in it if that has no set time. */
  get progress(): Float32Array { return this.column(Float32Array, 148); }
}
