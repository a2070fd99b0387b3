import type { Seconds } from "../geometry/scalar.ts";

const LONGEST_WAIT: Seconds = 4;
const FADE: Seconds = 0.2;

/**
 * Keeps the tunnel on screen after an arrival until there is something to see. The game waits only
 * for collision, and on a slow machine its pictures come later.
 */
export class Curtain {
  /** When it starts to open, at the latest. */
  #opensAt: Seconds = -Infinity;

  /** How far portal space should cover the picture, given how far the game says that it does. */
  cover(tunnel: number, isPresentable: boolean, now: Seconds): number {
    if (tunnel >= 1) this.#opensAt = now + LONGEST_WAIT;
    else if (isPresentable) this.#opensAt = Math.min(this.#opensAt, now);
    return Math.max(tunnel, Math.min(1, 1 - (now - this.#opensAt) / FADE));
  }
}
