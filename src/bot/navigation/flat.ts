// Navigation works in map coordinates, and mostly as seen from above.
import type { Vec3 as NavPoint } from "navcat";
import { landblockOf } from "../../geometry/cell-id.ts";
import type { Position } from "../../geometry/position.ts";
import { clamp } from "../../geometry/scalar.ts";
import { lerp, type Vec3, vec3 } from "../../geometry/vector.ts";
import { toMap } from "../../physics/map-coordinates.ts";

export function pointOf({ origin, cell }: Position): Vec3 {
  return toMap(origin, landblockOf(cell));
}

export function flatDistance(a: Vec3, b: Vec3): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The point between `from` and `to` that passes closest to `point`. */
export function nearestOnLeg(from: Vec3, to: Vec3, point: Vec3): Vec3 {
  const along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
  return lerp(from, to, clamp(along / (flatDistance(from, to) ** 2 || 1), 0, 1));
}

/** In navcat, y is up. */
export function toNav({ x, y, z }: Vec3): NavPoint {
  return [x, z, y];
}

export function fromNav([x, z, y]: NavPoint): Vec3 {
  return vec3(x, y, z);
}
