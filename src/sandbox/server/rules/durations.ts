import { offsetBetween } from "../../../geometry/position.ts";
import { headingOf, headingTowards, turnBetween } from "../../../geometry/quaternion.ts";
import { DEGREE, type Seconds } from "../../../geometry/scalar.ts";
import { type Command, STANCE, STATE } from "../../../motion/commands.ts";
import type { Entity } from "../realm/entity.ts";

const RUNNING_TURN_PACE = 1.5;

/** How long the object's animation takes from one state into another, or through an action. */
export function timeToPlay({ kind }: Entity, to: Command, from: Command = STATE.ready): Seconds {
  const clips = kind.motions.link(STANCE.peace, from, to)?.clips ?? [];
  return clips.reduce(
    (sum, { first, last, framesPerSecond }) => sum + (last + 1 - first) / Math.abs(framesPerSecond),
    0,
  );
}

export function timeToFace({ kind, position }: Entity, target: Entity): Seconds {
  const spin = kind.motions.cycle(STANCE.peace, STATE.turnRight)?.spin.z;
  if (!spin) return 0;
  const { x, y } = offsetBetween(position, target.position);
  const degrees = turnBetween(headingOf(position.orientation), headingTowards(x, y));
  return Math.abs((degrees * DEGREE) / (spin * RUNNING_TURN_PACE));
}
