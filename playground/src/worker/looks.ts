// Gives each archetype a colour and a figure, from what it is and where it comes in its file.

import { ActorFlags, DefKind, type DefId, PickupFlags, type World } from "stockade";
import type { Figure } from "../protocol";
import { firstActor } from "./players";
import type { Sides } from "./sides";
import { COLOR } from "./sketch";

const FOES = [0xf0466e, 0x9b82ff, 0xff9440, 0xd9e84a, 0xff7ad9, 0xc9b79a];
const FRIENDS = [0x7df3ff, 0x6dffc0, 0x86a8ff, 0xc8fff4];
const HOSTILE_SHOTS = [0xffb030, 0xff6a3d, 0xff7ad9, 0xfff08a, 0xff4f7b];

export interface Look {
  figure: Figure;
  color: number;
}

export class Looks {
  readonly #known = new Map<DefId, Look>();
  readonly #team: number;
  readonly #friendlyShots: Set<number>;

  constructor(
    readonly world: World,
    readonly sides: Sides,
  ) {
    this.#team = firstActor(world, ActorFlags.Player)?.team ?? 0;
    this.#friendlyShots = new Set(world.combat.listProjectiles({ teams: [this.#team] }).id);
  }

  of(id: DefId, kind: DefKind): Look {
    if (!this.#known.has(id)) this.#known.set(id, this.#choose(id, kind));
    return this.#known.get(id)!;
  }

  /** A shot that has been reflected changes sides, and others of its archetype do not. */
  ofShot(shot: number, archetype: DefId): Look {
    if (!this.#friendlyShots.has(shot)) return this.of(archetype, DefKind.Projectile);
    return { figure: "bolt", color: FRIENDS[archetype % FRIENDS.length]! };
  }

  #choose(id: DefId, kind: DefKind): Look {
    const { defs } = this.world;
    // Ids of one kind rise by one, and the first actor is mostly the player.
    const from = (colors: number[]) => colors[(id - defs.list(kind)[0]! + colors.length - 1) % colors.length]!;
    if (kind === DefKind.Pickup) {
      const { flags } = defs.getPickup(id);
      return {
        figure: "gem",
        color: flags & PickupFlags.Heals ? 0xff9ecb : flags & PickupFlags.Experience ? 0x3ee67a : COLOR.white,
      };
    }
    if (kind === DefKind.Area)
      return { figure: "bolt", color: this.sides.isFriendly(this.world, id) ? from(FRIENDS) : COLOR.danger };
    if (kind === DefKind.Projectile) return { figure: "orb", color: from(HOSTILE_SHOTS) };

    const { flags, team, mass } = defs.getActor(id);
    if (flags & ActorFlags.Player) return { figure: "player", color: COLOR.player };
    const figure =
      flags & ActorFlags.Boss ? "boss" : flags & ActorFlags.Flyer ? "flyer" : mass > 3 ? "brute" : "walker";
    return { figure, color: from(team === this.#team ? FRIENDS : FOES) };
  }
}
