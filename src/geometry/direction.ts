import { aboutAxis, compose, facing, headingTowards, type Quat, quat } from "./quaternion.ts";
import { type Vec3, vec3 } from "./vector.ts";

const RIGHT = vec3(1, 0, 0);
const pitch = quat();

/** The rotation that points an object's front along a direction, without rolling it. */
export function pointingAlong({ x, y, z }: Vec3, out = quat()): Quat {
  aboutAxis(RIGHT, Math.atan2(z, Math.sqrt(x * x + y * y)), pitch);
  return compose(facing(headingTowards(x, y), out), pitch, out);
}
