import { dot, type Vec3 } from "./vector.ts";

/** The points where `normal · point + offset` is zero. */
export interface Plane {
  normal: Vec3;
  offset: number;
}

export interface Sphere {
  centre: Vec3;
  radius: number;
}

/** Positive on the side that the normal points to. */
export function distanceToPlane(plane: Plane, point: Vec3): number {
  return dot(plane.normal, point) + plane.offset;
}

/** For hot loops: a distance is boxed wherever the call that returns it is not inlined. */
export function isBehind({ normal, offset }: Plane, { x, y, z }: Vec3): boolean {
  return normal.x * x + normal.y * y + normal.z * z + offset < 0;
}
