// Most of what a server shows outdoors is so far off that its limbs are a pixel or two. Such an
// object takes one long step for three of the others', and is drawn on its way in between.
import { offsetBetween, type Position } from "../../geometry/position.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import { vec3 } from "../../geometry/vector.ts";
import { hasState } from "../../physics/body.ts";
import { PhysicsState } from "../../protocol/messages/constants/objects.ts";
import type { Core } from "../core.ts";
import { LONGEST_STEP } from "../step-clock.ts";
import type { Motion } from "./game-object.ts";
import { advanceObject, INTERPOLATION_RANGE } from "./positions.ts";

/** A little under three of the shortest steps. */
const FAR_STEP: Seconds = 0.09;

const offset = vec3();

/** After each step of the near objects. A lazy game has its own way to put steps off. */
export function stepFarObjects(game: Core, dt: Seconds, onFault: (error: unknown) => void): void {
  const { farLag } = game.objects;
  if (game.settings.isLazy) return;
  farLag.seconds += dt;
  if (farLag.seconds < FAR_STEP) return;
  const steps = Math.ceil(farLag.seconds / LONGEST_STEP);
  for (let step = 1; step <= steps; step++) {
    stepEach(game, farLag.seconds / steps, step === steps, onFault);
  }
  farLag.seconds = 0;
}

/** After the last step all are at the same moment, so any may change sides. */
function stepEach(
  game: Core,
  dt: Seconds,
  isLast: boolean,
  onFault: (error: unknown) => void,
): void {
  const { known, farLag } = game.objects;
  for (let index = 0; index < known.length; index++) {
    const object = known[index];
    const { motion, serverPosition } = object;
    if (!motion) continue;
    try {
      if (motion.mover.lag && serverPosition) advanceObject(game, object, motion, dt);
    } catch (error) {
      onFault(error);
    }
    if (isLast) motion.mover.lag = serverPosition && isFar(game, motion) ? farLag : undefined;
  }
}

function isFar({ player, objects }: Core, { mover: { body } }: Motion): boolean {
  if (!player || hasState(body, PhysicsState.missile)) return false;
  const viewer = objects.effects?.viewer;
  return areApart(player.position, body.position) && (!viewer || areApart(viewer, body.position));
}

/** Written out, since a distance that is returned would be boxed for every object. */
function areApart(a: Position, b: Position): boolean {
  const { x, y, z } = offsetBetween(a, b, offset);
  return x * x + y * y + z * z > INTERPOLATION_RANGE ** 2;
}
