import { clamp, type Seconds } from "../../geometry/scalar.ts";

/** A machine that draws fewer frames than this would take minutes to load at the usual allowance. */
const SLOW_FRAME: Seconds = 0.1;
const SHARE_OF_SLOWNESS = 0.1;
const MOST_EXTRA: Seconds = 0.03;

/** The time that one frame may spend on work that can wait for the next. */
export class Budget {
  readonly #clock: () => Seconds;
  readonly #usual: Seconds;
  #allowance: Seconds;
  #endsAt: Seconds | undefined;

  constructor(clock: () => Seconds, allowance: Seconds) {
    this.#clock = clock;
    this.#usual = this.#allowance = allowance;
  }

  /** `dt` is how long the last frame took. */
  renew(dt: Seconds = 0, allowance = this.#usual): void {
    this.#allowance = allowance + clamp((dt - SLOW_FRAME) * SHARE_OF_SLOWNESS, 0, MOST_EXTRA);
    this.#endsAt = undefined;
  }

  /** Ask before each piece of work. The first of a frame is always allowed, so nothing starves. */
  allowsMore(): boolean {
    if (this.#endsAt !== undefined) return this.#clock() < this.#endsAt;
    this.#endsAt = this.#clock() + this.#allowance;
    return true;
  }
}
