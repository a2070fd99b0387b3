import type { Seconds } from "../geometry/scalar.ts";

const SHORTEST_STEP: Seconds = 1 / 30;
export const LONGEST_STEP: Seconds = 0.2;
const LONGEST_GAP: Seconds = 2;
/** Two frames at 60 a second may add up to a hair under one step. */
const ROUNDING: Seconds = 1e-6;

/** Turns frames of any length into physics steps of retail's lengths. */
export class StepClock {
  /** The sum of all deltas. */
  time: Seconds = 0;
  /** The last frame's delta, made sound. */
  delta: Seconds = 0;
  /** Time that has passed and has not been stepped yet. */
  sinceStep: Seconds = 0;

  /** The sum of all steps. */
  get stepped(): Seconds {
    return this.time - this.sinceStep;
  }

  advance(delta: Seconds): void {
    this.delta = delta > 0 && delta <= LONGEST_GAP ? delta : 0;
    this.time += this.delta;
    this.sinceStep += this.delta;
  }

  /** The length of the next step, or zero if none is due. */
  takeStep(): Seconds {
    if (this.sinceStep < SHORTEST_STEP - ROUNDING) return 0;
    const step = Math.min(this.sinceStep, LONGEST_STEP);
    this.sinceStep -= step;
    return step;
  }
}
