import type { Seconds } from "../../../geometry/scalar.ts";
import type { Basics } from "../../basics.ts";
import { type KillerStatus, killerStatusOf } from "./status.ts";

/** ACE's defaults. A server sends neither these nor the times that they run from. */
export const KILLER_TIMES = {
  /** After a blow, no recall or portal works, and jumps cost more. */
  fight: 20,
  /** After a blow, a logout is delayed. */
  logoutRisk: 120,
  logoutDelay: 20,
  /** After dying to a player, a killer is none. */
  respite: 300,
} as const satisfies Record<string, Seconds>;

export class PlayerKilling {
  /** These are on the game's clock. */
  foughtAt: Seconds = -Infinity;
  respiteEndsAt: Seconds = -Infinity;
  /** Set once a logout has begun that the server delays. */
  leavesAt: Seconds | undefined = undefined;
  /** The status that listeners last heard of. */
  announced: KillerStatus | undefined = undefined;
  readonly #game: Basics;

  constructor(game: Basics) {
    this.#game = game;
  }

  get status(): KillerStatus {
    const self = this.#game.player?.object.weenie;
    return self ? killerStatusOf(self) : "peaceful";
  }

  get secondsInFight(): Seconds {
    return this.#afterFight(KILLER_TIMES.fight);
  }

  get secondsUntilSafeLogout(): Seconds {
    return this.#afterFight(KILLER_TIMES.logoutRisk);
  }

  get secondsOfRespite(): Seconds {
    return this.status === "peaceful" ? this.#until(this.respiteEndsAt) : 0;
  }

  /** Undefined unless a delayed logout is under way. */
  get secondsUntilLogout(): Seconds | undefined {
    return this.leavesAt === undefined ? undefined : this.#until(this.leavesAt);
  }

  #afterFight(length: Seconds): Seconds {
    const { status } = this;
    return status === "killer" || status === "lite" ? this.#until(this.foughtAt + length) : 0;
  }

  #until(time: Seconds): Seconds {
    return Math.max(0, time - this.#game.now);
  }
}
