export const Limits = {
  MaxRows: 10 as number, // @before
  MaxRows: 20 as number, // @added
  MaxRows: 5 as number, // @breaks MaxRows >= 10
} as const;

export type Kind = number & { readonly __brand?: "Kind" }; // @kept
export type Kind = 1 | 2; // @breaks Kind is number
export const Kind = {
  Light: 1 as Kind, // @kept
  Light: 2 as Kind, // @breaks Kind.Light = 1
  Heavy: 3 as Kind, // @added
} as const;

export type Bytes = string | ArrayBuffer; // @before
export type Bytes = string | ArrayBuffer | DataView; // @added
export type Bytes = string; // @breaks Bytes takes ArrayBuffer

export interface Spawn {
  hp?: number; // @kept
  hp: number; // @breaks Spawn.hp takes undefined
  team?: number | "all"; // @before
  team?: number | "all" | "none"; // @added
  team?: number; // @breaks Spawn.team takes "all"
  mass?: number; // @added
}

export interface Hit {
  target: number;
  amount: number; // @breaks Hit requires only target
}

export interface Actor {
  hp: number; // @kept
  hp?: number; // @breaks Actor.hp gives number
  speed: number; // @kept
  readonly speed: number; // @breaks Actor.speed can be set
  mass: number; // @added
}

class Calls {
  inherited(): void {} // @kept World.inherited
}

export class World extends Calls {
  constructor(seed?: number) { super(); } // @kept
  constructor(seed: number) { super(); } // @breaks new World() for World needs arguments <= 0
  static open(): void {} // @kept static World.open
  spawn(row: Spawn): Actor { throw row; }
  hurt(hit: Hit): void {}
  step(seconds: number): void {} // @before
  step(time: number | bigint, passes?: number): void {} // @added
  step(seconds: number, passes: number): void {} // @breaks step() for void needs arguments <= 1
  cell(): { x: number } { throw 0; } // @before
  cell(): { x: number; y: number } { throw 0; } // @added
  cell(): { y: number } { throw 0; } // @breaks cell().x
  first(): number { return 0; } // @kept
  first(): number | undefined { return 0; } // @breaks first() for number needs
  remove(id: number): boolean;
  remove(ids: number[]): number; // @kept remove() for number
  remove(name: string): string; // @added
  remove(given: unknown): unknown { return given; }
}

export function gone(): void {} // @kept value gone
export function novel(): void {} // @added

class Table {}
export { Table }; // @kept value Table
export type { Table }; // @breaks
