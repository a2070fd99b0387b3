import { formatLocation } from "../../../src/geometry/locations.ts";
import { copyPosition, distanceBetween, positionAt } from "../../../src/geometry/position.ts";
import { rotate } from "../../../src/geometry/quaternion.ts";
import { addScaled, vec3 } from "../../../src/geometry/vector.ts";

/** Takes a spot, a place, or anything that has a position. So do the others here. */
export function positionOf(where) {
  if (where.origin) return where;
  return where.position ? positionOf(where.position) : positionAt(where);
}

export const distance = (from, to) => distanceBetween(positionOf(from), positionOf(to));

export const teleloc = (where) => `@teleloc ${formatLocation(positionOf(where))}`;

/** The spot so many metres in front. It keeps the cell, which a server corrects. */
export function ahead(where, metres) {
  const spot = copyPosition(positionOf(where));
  addScaled(spot.origin, rotate(spot.orientation, vec3(0, 1, 0)), metres, spot.origin);
  return spot;
}
