import { clamp, type Seconds } from "../../../geometry/scalar.ts";
import { STANCE } from "../../../motion/commands.ts";
import { chargeTimeIn } from "../../../motion/pilot.ts";
import { type AttackHeight, CombatMode } from "../../../protocol/messages/constants/combat.ts";
import type { Context } from "./feature.ts";
import { fightingModeOf, type Mode } from "./modes.ts";

export type Height = keyof typeof AttackHeight;

/** An attack that has been ordered and has not ended. */
export interface AttackUnderWay {
  readonly targetId: number;
  readonly stopper: AbortController;
}

type Surroundings = Pick<Context, "inventory" | "now">;

const MODES = Object.keys(CombatMode) as Mode[];

export class Combat {
  /** What the next blow will use. */
  height: Height = "medium";
  /** From 0 to 1. For a missile it is accuracy. More takes longer, and costs more stamina. */
  power = 0.5;
  attackUnderWay: AttackUnderWay | undefined;
  /** From the killing blow until the character has arrived at its lifestone and has health again. */
  isDead = false;
  /** The CombatMode that the server last named, or zero. */
  declaredMode = 0;
  stance: number = STANCE.peace;
  /** What the last tick saw, by which a death and the return from it are told. */
  readonly seen = { liesDead: false, hasArrived: false, hasLeftCorpse: false };
  readonly #game: Surroundings;
  #charge: { since: Seconds; limit: number } | undefined;

  constructor(game: Surroundings) {
    this.#game = game;
  }

  /** ACE says which it is. Retail's servers left the client to tell from the stance. */
  get mode(): Mode {
    const mode = MODES.find((name) => CombatMode[name] === this.declaredMode);
    if (mode) return mode;
    return this.stance === STANCE.peace ? "peace" : fightingModeOf(this.#game);
  }

  /** From 0 to 1 while a blow is building up. It changes with time, and raises no revision. */
  get charge(): number | undefined {
    if (!this.#charge) return undefined;
    const { since, limit } = this.#charge;
    return Math.min((this.#game.now - since) / chargeTimeIn(this.stance), limit);
  }

  aim(height = this.height, power = this.power): void {
    this.height = height;
    this.power = clamp(power, 0, 1) || 0;
  }

  /** For a key that is held: an attack counts the time since this as charged already. */
  beginCharge(limit = 1): void {
    this.#charge = { since: this.#charge?.since ?? this.#game.now, limit };
  }

  endCharge(): void {
    this.#charge = undefined;
  }
}
