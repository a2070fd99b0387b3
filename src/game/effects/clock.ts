import type { Seconds } from "../../geometry/scalar.ts";

/** The time of effects. They change only in steps, and are worked out for any moment between. */
export class EffectClock {
  /** The sum of all steps. */
  stepped: Seconds = 0;
  /** How far past that the present is. Zero during a step. */
  sinceStep: Seconds = 0;
  now: Seconds = 0;
  /** Rises whenever anything may have moved, so that a pose is worked out once for each. */
  moment = 0;

  step(dt: Seconds): void {
    this.stepped += dt;
    this.lookAhead(0);
  }

  lookAhead(ahead: Seconds): void {
    this.sinceStep = ahead;
    this.now = this.stepped + ahead;
    this.moment++;
  }
}
