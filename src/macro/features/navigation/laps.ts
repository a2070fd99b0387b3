import type { Place, RouteNode } from "../../../bot/index.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import type { Macro } from "../../macro.ts";
import { metresOf, metresOfPoint, strayOf } from "./metres.ts";
import { type Cursor, isWalkedTo, Navigation } from "./state.ts";

/** With its fights. ACE keeps a corpse for its killer for 120 s. */
export const SHORT_LAP: Seconds = 90;
/** Metres from a leg. */
const BY_THE_WAY = 3;

const keyOf = ({ index, isBackwards }: Cursor): number => 2 * index + Number(isBackwards);

/** Knows from the last lap whether the route will soon bring the character back. */
export class Laps {
  readonly #macro: Macro;
  readonly #navigation: Navigation;
  readonly #passedAt = new Map<number, Seconds>();
  #revision = -1;

  constructor(macro: Macro) {
    this.#macro = macro;
    this.#navigation = macro.stateOf(Navigation);
  }

  /** A meta may take up another route at any moment. */
  get areShort(): boolean {
    const { bot, options } = this.#macro;
    const { cursor, revision, problem } = this.#navigation;
    if (!cursor || problem || revision !== this.#revision) return false;
    if (!options.get("EnableNav") || options.get("EnableMeta")) return false;
    return bot.now - (this.#passedAt.get(keyOf(cursor)) ?? -Infinity) < SHORT_LAP;
  }

  notePassed(cursor: Cursor): void {
    const { revision } = this.#navigation;
    if (revision !== this.#revision) this.#passedAt.clear();
    this.#revision = revision;
    this.#passedAt.set(keyOf(cursor), this.#macro.bot.now);
  }

  comeSoonBy(place: Place): boolean {
    const { type } = this.#navigation.route;
    const nodes: readonly RouteNode[] = this.#navigation.route.nodes;
    if (!this.areShort || !nodes.every(isWalkedTo)) return false;
    const [spot, points] = [metresOf(place), nodes.map(metresOfPoint)];
    const ends = type === "circular" ? [...points.slice(1), points[0]] : points.slice(1);
    return ends.some((end, leg) => strayOf(spot, points[leg], end) <= BY_THE_WAY);
  }
}
