import type { Frame } from "../geometry/frame.ts";
import { offsetBetween } from "../geometry/position.ts";
import { facing, headingTowards, unrotate } from "../geometry/quaternion.ts";
import type { Seconds } from "../geometry/scalar.ts";
import { setVector, vec3 } from "../geometry/vector.ts";
import type { Body } from "../physics/body.ts";
import { RUN_SPEED } from "./activity.ts";
import { isPresent } from "./adrift.ts";

/** A server renews it with each swing. */
const DURATION: Seconds = 1;
/** Metres between the two bodies. */
const GAP = 0.3;
/** Times its running speed. Nothing outruns it. */
const PACE = 5;

const toTarget = vec3();

/** Keeps a fighter against its target and facing it, in place of its own motion. */
export class Sticking {
  readonly target: Body;
  readonly #body: Body;
  readonly #speed: number;
  #timeLeft = DURATION;

  constructor(body: Body, target: Body, runRate: number) {
    this.target = target;
    this.#body = body;
    this.#speed = PACE * RUN_SPEED * runRate;
  }

  get isOver(): boolean {
    return this.#timeLeft <= 0 || this.target === this.#body || !isPresent(this.target);
  }

  pull(offset: Frame, dt: Seconds): void {
    const { position, model, scale } = this.#body;
    const { target } = this;
    this.#timeLeft -= dt;
    // The server's copy sticks to where it has the player, and sends no positions meanwhile.
    offsetBetween(position, target.reported ?? target.position, toTarget).z = 0;
    const { x, y } = unrotate(position.orientation, toTarget, toTarget);
    const apart = Math.sqrt(x * x + y * y);
    if (apart === 0) return;
    const slack = apart - model.radius * scale - target.model.radius * target.scale - GAP;
    const share = (Math.sign(slack) * Math.min(Math.abs(slack), this.#speed * dt)) / apart;
    setVector(offset.origin, x * share, y * share, 0);
    facing(headingTowards(x, y), offset.orientation);
  }
}
