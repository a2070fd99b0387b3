import { headingOf, headingTowards, turnBetween } from "../../geometry/quaternion.ts";
import { clamp, DEGREE } from "../../geometry/scalar.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import { RUN_SPEED } from "../../motion/activity.ts";
import type { Mover } from "../../motion/mover.ts";
import { type Controls, FASTEST_TURN, NO_CONTROLS } from "../../motion/pilot.ts";
import { flatDistance } from "./flat.ts";
import type { Helm } from "./helm.ts";

/** Radians a second for a runner with a turn key down. */
const TURN_RATE = 2.25;
/** How far a runner may swing wide in a turn. For a sharper one it stops. */
const MOST_SWING = 0.15;
/** Each change of the controls is reported to the server, so small errors are let be. */
const CLOSE_ENOUGH = 1 * DEGREE;

/** How far a runner goes before its controls can be changed. */
export function strideOf({ mover, period }: Helm): number {
  return RUN_SPEED * mover.runRate * period;
}

/** Radians to the right, from the way that the mover faces to a heading. */
function errorFrom({ body }: Mover, heading: number): number {
  return turnBetween(headingOf(body.position.orientation), heading) * DEGREE;
}

/** Turns on the spot. Gives no controls once the mover has the heading. */
export function turnTo({ mover, period }: Helm, heading: number): Controls {
  const error = errorFrom(mover, heading);
  if (Math.abs(error) < CLOSE_ENOUGH) return NO_CONTROLS;
  return { ...NO_CONTROLS, turn: clamp(error / (TURN_RATE * period), -FASTEST_TURN, FASTEST_TURN) };
}

/** The controls that take a mover from `here` to a point, which it must not overshoot by `margin`. */
export function steerTo(helm: Helm, here: Vec3, point: Vec3, margin: number): Controls {
  const { mover, period } = helm;
  const heading = headingTowards(point.x - here.x, point.y - here.y);
  const left = flatDistance(here, point);
  const error = Math.abs(errorFrom(mover, heading));
  const stride = strideOf(helm);
  const circle = stride / period / (TURN_RATE * FASTEST_TURN);
  const swing = Math.max(circle * (1 - Math.cos(error)), Math.min(stride, left) * Math.sin(error));
  // A point inside its turning circle would be run round for ever.
  const canCurve = swing < MOST_SWING && 2 * circle * Math.sin(error) < left;
  const pace = stride > left + margin ? left / stride : 1;
  return { ...turnTo(helm, heading), forward: canCurve ? pace : 0 };
}
