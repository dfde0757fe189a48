// What passes between the page and the worker that runs a game.

export type Point = { x: number; y: number };

export type Source = { kind: "content"; text: string } | { kind: "save" | "replay"; bytes: Uint8Array };

export type Answer = number | "reroll" | "skip";

/** The triggers of the player's first two manual emitters, and the signal named "action". */
export const BUTTONS = ["first", "second", "action"] as const;
export type Button = (typeof BUTTONS)[number];

/** What the devices ask of the player. */
export interface Input {
  stick: Point;
  held: Button[];
  /** Those that have gone down since the last input, even if they are up again. */
  pressed: Button[];
}

/** All that the page wants of the next frame. Lengths are CSS pixels. */
export interface Request {
  /** Game seconds to play, or to rewind if negative. */
  seconds: number;
  /** One tick forwards or back. */
  step?: 1 | -1;
  seek?: number;
  answer?: Answer;
  /** The actor to read: the one at a point, the next or the last by distance, or none. */
  pick?: Point | 1 | -1 | null;
  /** With none, the autopilot plays. */
  input: Input | null;
  width: number;
  height: number;
  zoom: number;
  showsPaths: boolean;
  wantsHash: boolean;
}

export const FIGURES = [
  "slab",
  "block",
  "arrow",
  "walker",
  "flyer",
  "brute",
  "boss",
  "player",
  "gem",
  "bolt",
  "orb",
  "glow",
  "ring",
] as const;
export type Figure = (typeof FIGURES)[number];

/** A sprite is this many numbers: its figure, x, y, half width, half height, angle, colour and opacity. */
export const SPRITE_SIZE = 8;

/** A closed outline, as x and y in turn. */
export interface Shape {
  points: number[];
  fill?: { color: number; alpha: number };
  stroke?: { color: number; alpha: number; width: number };
}

/** From the back to the front. */
export interface Picture {
  ground: Float32Array;
  terrain: Shape[];
  bodies: Float32Array;
  areas: Shape[];
  lights: Float32Array;
  leads: Float32Array;
}

export interface Offer {
  choices: { name: string; rank: number; changes: string[] }[];
  rerolls: number;
  skips: number;
}

export interface Player {
  hp: number;
  maxHp: number;
  level: number;
  experience: number;
  build: string[];
  /** Its magazines and counters, each as a name and a value. */
  tallies: [string, string][];
  /** The label of each button that does something. */
  buttons: Partial<Record<Button, string>>;
}

export interface Report {
  tick: number;
  /** The ticks that can be scrubbed to. */
  first: number;
  last: number;
  time: number;
  /** Whether a seek has further to go. */
  isSeeking: boolean;
  tickMs: number;
  hash: string;
  enemies: number;
  shots: number;
  hasPaths: boolean;
  encounter: string;
  outcome: "won" | "lost" | undefined;
  secondsLeft: number | undefined;
  bossHealth: number | undefined;
  player: Player | undefined;
  /** Where the player is on the stage. */
  subject: Point;
  offer: Offer | undefined;
  picked: { name: string; facts: [string, string][] } | undefined;
}

export interface Calls {
  /** Gives what an edit must share with this content to be loaded into its game, which is nothing for other sources. */
  open(module: WebAssembly.Module, source: Source): Promise<string | undefined>;
  edit(text: string): void;
  frame(request: Request): { picture: Picture; report: Report };
  write(kind: "save" | "replay"): Uint8Array<ArrayBuffer>;
}

export interface Problem {
  message: string;
  place?: { line: number; column: number } | undefined;
  /** Whether the game is lost with it. */
  isFatal?: boolean;
}

export type Reply = { value: unknown } | { problem: Problem };
