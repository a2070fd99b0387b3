import { copyPosition, offsetBetween, type Position } from "../../geometry/position.ts";
import { unrotate } from "../../geometry/quaternion.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import { scale, setVector, vec3 } from "../../geometry/vector.ts";
import { gaitFor } from "../../motion/activity.ts";
import type { Mover } from "../../motion/mover.ts";

export const FRESH_FOR: Seconds = 0.6;
/** ACE's pace. Positions that come closer together were held up on the way. */
const SHORTEST_INTERVAL: Seconds = 0.2;
/** Retail's pace is a second. Positions further apart than this are not one movement. */
const LONGEST_INTERVAL: Seconds = 1.5;

const pace = vec3();

/**
 * The velocity of an object that the server moves by positions alone. A creature takes the gait
 * that suits it, so as not to slide. It is never carried on past the last position: one that was
 * only knocked aside would overshoot.
 */
export class InferredVelocity {
  /** Along the map's axes. Zero when there is none, or it has gone stale. */
  readonly value = vec3();
  /** Since the last position. */
  age: Seconds = Infinity;
  readonly #mover: Mover;
  #last: Position | undefined;
  /** Whether the next position may follow on from it. */
  #isLastOnCourse = false;
  #isFresh = false;

  constructor(mover: Mover) {
    this.#mover = mover;
  }

  /** False if nothing follows from this position and the one before. */
  learn(position: Position): boolean {
    const interval = Math.max(this.age, SHORTEST_INTERVAL);
    const last = this.#isLastOnCourse && interval <= LONGEST_INTERVAL ? this.#last : undefined;
    if (last) scale(offsetBetween(last, position, this.value), 1 / interval, this.value);
    this.#last = copyPosition(position, this.#last);
    this.#isLastOnCourse = true;
    this.age = 0;
    if (!last) return false;
    this.#isFresh = true;
    const { activity, body } = this.#mover;
    const ownAxes = unrotate(position.orientation, scale(this.value, 1 / body.scale, pace), pace);
    if (body.role !== "object") this.#mover.mime(gaitFor(activity.stance, ownAxes));
    return true;
  }

  /** For a teleport, and for movement that orders account for. */
  forget(): void {
    this.#isLastOnCourse = false;
    this.#expire();
  }

  advance(dt: Seconds): void {
    this.age += dt;
    if (this.age > FRESH_FOR) this.#expire();
  }

  #expire(): void {
    if (!this.#isFresh) return;
    this.#isFresh = false;
    setVector(this.value, 0, 0, 0);
    this.#mover.mime(undefined);
  }
}
