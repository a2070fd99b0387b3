import { headingOf, headingTowards, turnBetween } from "../../geometry/quaternion.ts";
import { clamp, DEGREE, type Seconds } from "../../geometry/scalar.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import { RUN_SPEED } from "../../motion/activity.ts";
import type { Mover } from "../../motion/mover.ts";
import { type Controls, FASTEST_TURN, NO_CONTROLS } from "../../motion/pilot.ts";
import { flatDistance } from "./flat.ts";

/** Radians a second with a turn key down. */
const TURN_RATE = { walking: 1.5, running: 2.25 };
/** How far a runner may swing wide in a turn. For a sharper one it stops. */
const MOST_SWING = 0.15;
/** Each change of the controls is reported to the server, so small errors are let be. */
const CLOSE_ENOUGH = 1 * DEGREE;
const SHORTEST_STEP: Seconds = 1 / 30;

/** How far the mover runs in one step. */
export function strideOf(mover: Mover): number {
  return RUN_SPEED * mover.runRate * Math.max(mover.lastStep, SHORTEST_STEP);
}

/** Radians to the right, from the way that the mover faces to a heading. */
export function errorFrom({ body }: Mover, heading: number): number {
  return turnBetween(headingOf(body.position.orientation), heading) * DEGREE;
}

/** Turns on the spot. Gives no controls once the mover has the heading. */
export function turnTo(mover: Mover, heading: number, walk = false): Controls {
  const error = errorFrom(mover, heading);
  if (Math.abs(error) < CLOSE_ENOUGH) return NO_CONTROLS;
  const rate = walk ? TURN_RATE.walking : TURN_RATE.running;
  const turn = error / (rate * Math.max(mover.lastStep, SHORTEST_STEP));
  return { ...NO_CONTROLS, walk, turn: clamp(turn, -FASTEST_TURN, FASTEST_TURN) };
}

/** The controls that take a mover from `here` to a point, which it must not overshoot by `margin`. */
export function steerTo(mover: Mover, here: Vec3, point: Vec3, margin: number): Controls {
  const heading = headingTowards(point.x - here.x, point.y - here.y);
  const left = flatDistance(here, point);
  const walk = strideOf(mover) > left + margin;
  const error = Math.abs(errorFrom(mover, heading));
  const circle = (RUN_SPEED * mover.runRate) / (TURN_RATE.running * FASTEST_TURN);
  // A point inside its turning circle would be run round for ever.
  const canCurve =
    circle * (1 - Math.cos(error)) < MOST_SWING && 2 * circle * Math.sin(error) < left;
  return { ...turnTo(mover, heading, walk), walk, forward: canCurve ? 1 : 0 };
}
