/**
 * V8 allocates for each fraction that goes into or out of a call that it has not inlined, and it
 * stops inlining long before the bottom of a sweep. So the questions that every stride asks are
 * worked out in full here, and answered with a boolean, a whole number or a vector.
 */
import type { Plane, Sphere } from "../geometry/shapes.ts";
import { setVector, type Vec3 } from "../geometry/vector.ts";
import { TOLERANCE } from "./limits.ts";

/** Metres: more than a double loses anywhere on the map. */
const ROUNDING = 1e-9;

export function isZero({ x, y, z }: Vec3): boolean {
  return x === 0 && y === 0 && z === 0;
}

export function isShorterThan({ x, y, z }: Vec3, limit: number): boolean {
  return x * x + y * y + z * z < limit * limit;
}

/** Whether a direction leads into a surface with that normal. */
export function opposes(direction: Vec3, normal: Vec3): boolean {
  return direction.x * normal.x + direction.y * normal.y + direction.z * normal.z < 0;
}

/** As `opposes`, but never for a stride that only rounding keeps from running along the surface. */
export function runsInto(stride: Vec3, normal: Vec3): boolean {
  return stride.x * normal.x + stride.y * normal.y + stride.z * normal.z < -ROUNDING;
}

/** Whether a velocity takes a body away from a surface with that normal. */
export function leaves(velocity: Vec3, normal: Vec3): boolean {
  return velocity.x * normal.x + velocity.y * normal.y + velocity.z * normal.z > TOLERANCE;
}

/** The part of a vector that lies along an axis of any length; zero if the axis has none. */
export function partAlong(vector: Vec3, { x, y, z }: Vec3, out: Vec3): Vec3 {
  const squared = x * x + y * y + z * z;
  const share =
    squared < TOLERANCE ** 2 ? 0 : (vector.x * x + vector.y * y + vector.z * z) / squared;
  return setVector(out, x * share, y * share, z * share);
}

export function isBehind({ normal, offset }: Plane, point: Vec3): boolean {
  return normal.x * point.x + normal.y * point.y + normal.z * point.z + offset < 0;
}

/** 1 if the sphere is wholly in front of the plane, -1 if wholly behind, and 0 if cut by it. */
export function sideOf({ normal, offset }: Plane, { centre, radius }: Sphere): -1 | 0 | 1 {
  const height = normal.x * centre.x + normal.y * centre.y + normal.z * centre.z + offset;
  if (height >= radius - TOLERANCE) return 1;
  return height <= TOLERANCE - radius ? -1 : 0;
}

/** Whether the sphere is cut by the plane, or rests on it. */
export function isAgainst({ normal, offset }: Plane, { centre, radius }: Sphere): boolean {
  const height = normal.x * centre.x + normal.y * centre.y + normal.z * centre.z + offset;
  return Math.abs(height) < radius + TOLERANCE;
}

export function spheresMeet(a: Sphere, b: Sphere): boolean {
  const from = a.centre;
  const to = b.centre;
  return (
    (to.x - from.x) ** 2 + (to.y - from.y) ** 2 + (to.z - from.z) ** 2 < (a.radius + b.radius) ** 2
  );
}

/** Whether two spheres overlap as seen from above. */
export function shadowsMeet(a: Sphere, b: Sphere): boolean {
  const apart = (a.centre.x - b.centre.x) ** 2 + (a.centre.y - b.centre.y) ** 2;
  return apart <= (a.radius + b.radius) ** 2;
}
