import type { Seconds } from "../../geometry/scalar.ts";

/** The time that one frame may spend on work that can wait for the next. */
export class Budget {
  readonly #clock: () => Seconds;
  readonly #allowance: Seconds;
  #endsAt: Seconds | undefined;

  constructor(clock: () => Seconds, allowance: Seconds) {
    this.#clock = clock;
    this.#allowance = allowance;
  }

  renew(): void {
    this.#endsAt = undefined;
  }

  /** Ask before each piece of work. The first of a frame is always allowed, so nothing starves. */
  allowsMore(): boolean {
    if (this.#endsAt !== undefined) return this.#clock() < this.#endsAt;
    this.#endsAt = this.#clock() + this.#allowance;
    return true;
  }
}
