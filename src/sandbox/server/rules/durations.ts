import { DEGREE, type Seconds } from "../../../geometry/scalar.ts";
import type { Clip } from "../../../motion/animation/motion-set.ts";
import { type Command, STATE } from "../../../motion/commands.ts";
import type { Entity } from "../realm/entity.ts";
import { turnTowards } from "../realm/shapes.ts";

const RUNNING_TURN_PACE = 1.5;
/** For a swing whose animation does not say when it lands. */
const USUAL_MOMENT_OF_IMPACT = 1 / 3;

function clipsOf({ kind, stance }: Entity, to: Command, from: Command): readonly Clip[] {
  return kind.motions.link(stance, from, to)?.clips ?? [];
}

/** How long the object's animation takes from one state into another state, action or stance. */
export function timeToPlay(entity: Entity, to: Command, from: Command = STATE.ready): Seconds {
  return clipsOf(entity, to, from).reduce(
    (sum, { first, last, framesPerSecond }) => sum + (last + 1 - first) / Math.abs(framesPerSecond),
    0,
  );
}

/** How far through a swing its blow lands, from 0 to 1. */
export function momentOfImpact(entity: Entity, swing: Command): number {
  const frames = clipsOf(entity, swing, STATE.ready).flatMap(({ reel }) => reel.hooks);
  const frame = frames.findIndex((hooks) => hooks.some(({ type }) => type === "Attack"));
  return frame < 0 ? USUAL_MOMENT_OF_IMPACT : frame / frames.length;
}

export function timeToFace(turner: Entity, target: Entity): Seconds {
  const spin = turner.kind.motions.cycle(turner.stance, STATE.turnRight)?.spin.z;
  return spin ? Math.abs((turnTowards(turner, target) * DEGREE) / (spin * RUNNING_TURN_PACE)) : 0;
}
