import type { Frame } from "../../geometry/frame.ts";
import { distanceBetween, offsetBetween, type Position } from "../../geometry/position.ts";
import {
  compose,
  facing,
  headingOf,
  quat,
  turnBetween,
  unrotate,
} from "../../geometry/quaternion.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import { add, length, scale, vec3 } from "../../geometry/vector.ts";
import type { Mover } from "../../motion/mover.ts";

const SPREAD: Seconds = 0.3;
/** An object at rest ends within this distance of the server's position. */
export const RESTING_TOLERANCE = 0.05;

const nudge = vec3();
const twist = quat();

/**
 * Makes up the gap between where an object was simulated and where the server says it was. The gap
 * is spread over the next steps, on top of the object's own motion, so that it never jerks or stops.
 */
export class Correction {
  readonly #mover: Mover;
  readonly #gap = vec3();
  #turn = 0;
  #timeLeft: Seconds = 0;
  /** Whether nothing but this has moved the object since it was aimed. */
  #isAlone = false;

  constructor(mover: Mover) {
    this.#mover = mover;
    mover.adjustOffset = (offset, dt) => this.#adjust(offset, dt);
  }

  aimAt(target: Position): void {
    const { body, errand } = this.#mover;
    offsetBetween(body.position, target, this.#gap);
    // On an errand it steers itself.
    const heading = headingOf(body.position.orientation);
    this.#turn = errand ? 0 : turnBetween(heading, headingOf(target.orientation));
    this.#timeLeft = SPREAD;
    this.#isAlone = true;
  }

  cancel(): void {
    this.#timeLeft = 0;
    this.#isAlone = false;
  }

  /** True once, when the glide of an object that was otherwise at rest has ended somewhere else. */
  hasFallenShortOf(target: Position): boolean {
    if (!this.#isAlone || this.#timeLeft > 0) return false;
    this.#isAlone = false;
    return distanceBetween(this.#mover.body.position, target) > RESTING_TOLERANCE;
  }

  #adjust(offset: Frame, dt: Seconds): void {
    if (this.#timeLeft <= 0) return;
    if (length(offset.origin) > 0 || this.#mover.airborne) this.#isAlone = false;
    const share = Math.min(1, dt / this.#timeLeft);
    unrotate(this.#mover.body.position.orientation, scale(this.#gap, share, nudge), nudge);
    add(offset.origin, nudge, offset.origin);
    compose(offset.orientation, facing(this.#turn * share, twist), offset.orientation);
    scale(this.#gap, 1 - share, this.#gap);
    this.#turn *= 1 - share;
    this.#timeLeft -= dt;
  }
}
