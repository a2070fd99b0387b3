import { toParent } from "../../../geometry/frame.ts";
import type { Plane } from "../../../geometry/shapes.ts";
import { mapHull } from "../shapes/hull.ts";
import {
  boundsOf,
  flipped,
  hasArea,
  overlap,
  type Polygon,
  planeOf,
  samePlane,
} from "../shapes/polygon.ts";
import type { Room } from "./room.ts";

export interface Opening {
  /** Faces out of the room, in the coordinates that the rooms share. */
  readonly outline: Polygon;
  /** The index of the face of the room's space that it is in. */
  readonly face: number;
  /** The index of the room beyond. */
  readonly to: number | "outside";
}

interface Side {
  readonly outline: Polygon;
  readonly plane: Plane;
}

type Bounds = ReturnType<typeof boundsOf>;

function sideOf(outline: Polygon): Side {
  return { outline, plane: planeOf(outline) };
}

function near(a: Bounds, b: Bounds): boolean {
  const reaches = ({ high }: Bounds, { low }: Bounds): boolean =>
    Math.min(high.x - low.x, high.y - low.y, high.z - low.z) > -0.01;
  return reaches(a, b) && reaches(b, a);
}

function openingsOnto(own: readonly Side[], others: readonly Side[], to: Opening["to"]): Opening[] {
  return own.flatMap(({ outline, plane }, face) =>
    others
      .filter((other) => samePlane(plane, flipped(other.plane)))
      .map((other) => ({ outline: overlap(outline, other.outline), face, to }))
      .filter((opening) => hasArea(opening.outline)),
  );
}

/** For each room, where it touches another room or reaches one of a building's outer walls. */
export function findOpenings(rooms: readonly Room[], outerWalls: readonly Polygon[]): Opening[][] {
  const spaces = rooms.map(({ space, frame }) => mapHull(space, (point) => toParent(frame, point)));
  const sides = spaces.map((space) => space.map(sideOf));
  const bounds = spaces.map((space) => boundsOf(space.flat()));
  const outdoors = outerWalls.map((wall) => sideOf(wall.toReversed()));
  return sides.map((own, index) => {
    const openings = openingsOnto(own, outdoors, "outside");
    for (let other = 0; other < rooms.length; other++) {
      if (other === index || rooms[other].isOneWay || !near(bounds[index], bounds[other])) continue;
      openings.push(...openingsOnto(own, sides[other], other));
    }
    return openings.sort((a, b) => a.face - b.face);
  });
}
