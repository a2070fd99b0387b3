import { clamp, type Seconds } from "../../geometry/scalar.ts";
import { STANCE } from "../../motion/commands.ts";
import { chargeTimeIn } from "../../motion/pilot.ts";
import { type AttackHeight, CombatMode } from "../../protocol/messages/constants/combat.ts";
import { IntegerId } from "../../protocol/messages/constants/properties.ts";
import type { Game } from "../game.ts";
import type { News } from "../news.ts";
import { isDead } from "../things.ts";
import { blowIn } from "./blows.ts";
import { fightingModeOf, type Mode } from "./modes.ts";

export type Height = keyof typeof AttackHeight;

/** An attack that has been ordered and has not ended. */
export interface Assault {
  readonly targetId: number;
  readonly stopper: AbortController;
}

const MODES = Object.keys(CombatMode) as Mode[];

export class Combat {
  /** What the next blow will use. */
  height: Height = "medium";
  /** From 0 to 1. For a missile it is accuracy. More takes longer, and costs more stamina. */
  power = 0.5;
  assault: Assault | undefined;
  /** From the killing blow until the character has arrived at its lifestone and has health again. */
  isDead = false;
  readonly #game: Game;
  #charge: { since: Seconds; limit: number } | undefined;
  #layDead = false;
  #hasLeftCorpse = false;

  constructor(game: Game) {
    this.#game = game;
  }

  /** ACE says which it is. Retail's servers left the client to tell from the stance. */
  get mode(): Mode {
    const said = this.#game.character.integer("combatMode");
    const mode = MODES.find((name) => CombatMode[name] === said);
    if (mode) return mode;
    return this.#stance === STANCE.peace ? "peace" : fightingModeOf(this.#game);
  }

  /** From 0 to 1 while a blow is building up. It changes with time, and raises no revision. */
  get charge(): number | undefined {
    if (!this.#charge) return undefined;
    const { since, limit } = this.#charge;
    return Math.min((this.#game.now - since) / chargeTimeIn(this.#stance), limit);
  }

  aim(height = this.height, power = this.power): void {
    this.height = height;
    this.power = clamp(power, 0, 1) || 0;
    this.#game.revisions.combat++;
  }

  /** For a key that is held: an attack counts the time since this as charged already. */
  beginCharge(limit = 1): void {
    this.#charge = { since: this.#charge?.since ?? this.#game.now, limit };
  }

  endCharge(): void {
    this.#charge = undefined;
  }

  hear(news: News): void {
    const { events, revisions } = this.#game;
    const blow = blowIn(news);
    if (blow) {
      events.post("blow", blow);
    } else if (news.type === "AttackDone" && news.code === 0 && this.assault) {
      this.beginCharge(this.power);
    } else if (news.type === "AttackBegun") {
      this.endCharge();
    } else if (news.type === "Killed") {
      events.post("killed", news.text);
    } else if (news.type === "Died") {
      this.#die(news.text);
    } else if (news.type === "SetOwnInteger" && news.key === IntegerId.combatMode) {
      revisions.combat++;
    }
  }

  /** ACE tells nobody of a death by their own hand. The body just falls. */
  advance(): void {
    const { player, character } = this.#game;
    const liesDead = player !== undefined && isDead(player.object);
    if (liesDead && !this.#layDead) this.#die("You have died.");
    this.#layDead = liesDead;
    // ACE gives the vitals back 3 s after the teleport, which can be long after the arrival.
    if (this.#hasLeftCorpse && character.vitals.health.current > 0) this.#revive();
  }

  #die(account: string): void {
    if (this.isDead) return;
    this.isDead = true;
    this.#game.revisions.combat++;
    this.#game.events.post("died", account);
  }

  get #stance(): number {
    return this.#game.player?.pilot?.mover.activity.stance ?? STANCE.peace;
  }

  noteArrival(): void {
    this.#hasLeftCorpse = this.isDead;
  }

  #revive(): void {
    this.isDead = false;
    this.#hasLeftCorpse = false;
    this.#game.revisions.combat++;
  }
}
