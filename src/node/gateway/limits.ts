export interface GatewayLimits {
  /** Players at once. */
  readonly connections: number;
  /** Of those, from one address. */
  readonly perAddress: number;
  /** Datagrams a second from one player. */
  readonly rate: number;
  /** How long a player may send nothing. A running client sends every few seconds. */
  readonly idleSeconds: number;
}

export const USUAL_LIMITS: GatewayLimits = {
  // One core is all but full with twice as many.
  connections: 500,
  perAddress: 16,
  rate: 200,
  idleSeconds: 60,
};

/** A stalled line delivers several seconds of a player's datagrams at once. */
export const BURST_SECONDS = 3;
export const MAX_UNSENT_BYTES = 1024 * 1024;

/** Fills at a steady rate, up to what may be spent at once. */
export class Allowance {
  readonly #perSecond: number;
  readonly #most: number;
  #left: number;
  #filledAt = performance.now();

  constructor(perSecond: number, most: number) {
    this.#perSecond = perSecond;
    this.#most = most;
    this.#left = most;
  }

  get isFull(): boolean {
    return this.#fill() === this.#most;
  }

  spend(amount: number): boolean {
    if (this.#fill() < amount) return false;
    this.#left -= amount;
    return true;
  }

  #fill(): number {
    const now = performance.now();
    const earned = ((now - this.#filledAt) / 1000) * this.#perSecond;
    this.#filledAt = now;
    this.#left = Math.min(this.#most, this.#left + earned);
    return this.#left;
  }
}
