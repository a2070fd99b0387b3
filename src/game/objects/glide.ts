import type { Frame } from "../../geometry/frame.ts";
import { offsetBetween, type Position } from "../../geometry/position.ts";
import { compose, headingOf, quat, turnBetween, unrotate } from "../../geometry/quaternion.ts";
import { DEGREE, type Seconds } from "../../geometry/scalar.ts";
import { add, length, scale, vec3 } from "../../geometry/vector.ts";
import type { Mover } from "../../motion/mover.ts";

/** A runner strays for as long as it faces the wrong way, so the turn is made up first. */
const TURN_TIME: Seconds = 0.15;

const nudge = vec3();
const twist = quat();

/**
 * Makes up the gap between where an object was simulated and where the server says it was. The gap
 * is spread over the next steps, on top of the object's own motion, so that it never jerks or stops.
 */
export class Glide {
  readonly #mover: Mover;
  readonly #gap = vec3();
  #turn = 0;
  #timeLeft: Seconds = 0;
  #turnTimeLeft: Seconds = 0;

  constructor(mover: Mover) {
    this.#mover = mover;
  }

  get isUnderWay(): boolean {
    return this.#timeLeft > 0;
  }

  /** The metres that it has still to make up. */
  get remaining(): number {
    return this.isUnderWay ? length(this.#gap) : 0;
  }

  aimAt(target: Position, duration: Seconds): void {
    const { body, moveTo, stuckTo } = this.#mover;
    offsetBetween(body.position, target, this.#gap);
    // The ground gives a walker its height. Lifting it too would have it hop up every slope.
    if (body.footing === "standing" && !body.adrift) this.#gap.z = 0;
    const steersItself = moveTo !== undefined || stuckTo !== undefined;
    this.#turn = 0;
    if (!steersItself) {
      this.#turn = turnBetween(headingOf(body.position.orientation), headingOf(target.orientation));
    }
    this.#timeLeft = duration;
    this.#turnTimeLeft = TURN_TIME;
  }

  stop(): void {
    this.#timeLeft = 0;
  }

  addTo(offset: Frame, dt: Seconds): void {
    if (this.#timeLeft <= 0) return;
    const share = Math.min(1, dt / this.#timeLeft);
    unrotate(this.#mover.body.position.orientation, scale(this.#gap, share, nudge), nudge);
    add(offset.origin, nudge, offset.origin);
    scale(this.#gap, 1 - share, this.#gap);
    this.#timeLeft -= dt;
    if (this.#turnTimeLeft <= 0 || this.#turn === 0) return;
    const turn = this.#turn * Math.min(1, dt / this.#turnTimeLeft);
    // `facing`, written out: a number passed to it would be boxed at every step.
    twist.w = Math.cos((turn * DEGREE) / 2);
    twist.z = -Math.sin((turn * DEGREE) / 2);
    compose(offset.orientation, twist, offset.orientation);
    this.#turn -= turn;
    this.#turnTimeLeft -= dt;
  }
}
