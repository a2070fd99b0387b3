import { aboutAxis, compose, facing, type Quat, quat } from "../../geometry/quaternion.ts";
import { DEGREE } from "../../geometry/scalar.ts";
import { vec3 } from "../../geometry/vector.ts";

/** From top to bottom, in degrees. */
export const FIELD_OF_VIEW = 60;
export const DEGREES_PER_PIXEL = 0.2;
/** For the keys that turn a camera. */
export const DEGREES_PER_SECOND = 100;
export const STEEPEST_PITCH = 85;

const RIGHT = vec3(1, 0, 0);
const tilt = quat();

/** Degrees: a compass heading, and a pitch that is positive upward. */
export function aimed(heading: number, pitch: number, out: Quat): Quat {
  return compose(facing(heading, out), aboutAxis(RIGHT, pitch * DEGREE, tilt), out);
}
