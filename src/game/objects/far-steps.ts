// Most of what a server shows outdoors is so far off that its limbs are a pixel or two. Such an
// object takes one long step for three of the others', and is drawn on its way in between.
import { offsetBetween, type Position } from "../../geometry/position.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import { vec3 } from "../../geometry/vector.ts";
import { hasState } from "../../physics/body.ts";
import { PhysicsState } from "../../protocol/messages/constants/objects.ts";
import type { Core } from "../core.ts";
import { LONGEST_STEP } from "../step-clock.ts";
import type { GameObject, Motion } from "./game-object.ts";
import { advanceObject, INTERPOLATION_RANGE } from "./positions.ts";

/** A little under three of the shortest steps. */
const FAR_STEP: Seconds = 0.09;

const offset = vec3();

/** After each step of the near objects. A lazy game has its own way to put steps off. */
export function stepFarObjects(game: Core, dt: Seconds, onFault: (error: unknown) => void): void {
  const { farLag, known } = game.objects;
  if (game.settings.isLazy) return;
  farLag.seconds += dt;
  if (farLag.seconds < FAR_STEP) return;
  const steps = Math.ceil(farLag.seconds / LONGEST_STEP);
  // A closure holds the length in one box. An argument would be boxed anew for each object.
  const length = farLag.seconds / steps;
  function step(object: GameObject): void {
    const { motion, serverPosition } = object;
    if (!motion) return;
    try {
      for (let taken = 0; taken < steps && motion.mover.lag && serverPosition; taken++)
        advanceObject(game, object, motion, length);
    } catch (error) {
      onFault(error);
    }
    // It is now at the same moment as the near ones, so it may change sides.
    motion.mover.lag = serverPosition && isFar(game, motion) ? farLag : undefined;
  }
  known.forEach(step);
  farLag.seconds = 0;
}

function isFar({ player, objects }: Core, { mover: { body } }: Motion): boolean {
  if (!player || hasState(body, PhysicsState.missile)) return false;
  if (!areApart(player.position, body.position)) return false;
  const viewer = objects.effects?.viewer;
  return !viewer || areApart(viewer, body.position);
}

/** Written out, since a distance that is returned would be boxed for every object. */
function areApart(a: Position, b: Position): boolean {
  const { x, y, z } = offsetBetween(a, b, offset);
  return x * x + y * y + z * z > INTERPOLATION_RANGE ** 2;
}
