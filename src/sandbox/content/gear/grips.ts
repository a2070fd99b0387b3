/** How things sit in a person's hands. Fingers point down a hand's z axis, and its thumb along y. */
import { combine, type Frame, frame } from "../../../geometry/frame.ts";
import { compose } from "../../../geometry/quaternion.ts";
import { vec3 } from "../../../geometry/vector.ts";
import { rotationOf } from "../rigging/joints.ts";
import { framed, type Mesh } from "../shapes/mesh.ts";

function gripped(forward: number, turn: number): Frame {
  return frame(vec3(), compose(rotationOf([forward, 0, 0]), rotationOf([0, 0, turn])));
}

/** Where things are held, within the hand and the left forearm. */
export const FIST = frame(vec3(0, 0, -0.085));
export const SHIELD_STRAP = frame(vec3(-0.065, 0, -0.15));

/** How an upright model is turned there. */
export const GRIPS = {
  weapon: gripped(108, 90),
  bow: gripped(90, 90),
  arrow: gripped(180, 0),
  shield: gripped(90, -90),
} as const;

/** For a creature whose arms are part of it. */
export function inHand(weapon: Mesh): Mesh {
  return framed(weapon, combine(FIST, GRIPS.weapon));
}

export function onForearm(shield: Mesh): Mesh {
  return framed(shield, combine(SHIELD_STRAP, GRIPS.shield));
}
