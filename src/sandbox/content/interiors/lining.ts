import { UP } from "../../../geometry/vector.ts";
import type { Face } from "../shapes/mesh.ts";
import { clip, flipped, hasArea, type Polygon, planeOf } from "../shapes/polygon.ts";
import { flatFace } from "../shapes/primitives.ts";
import type { Course, Lining } from "./room.ts";

function between(panel: Polygon, bottom: number, top: number): Polygon {
  return clip(clip(panel, { normal: UP, offset: -bottom }), flipped({ normal: UP, offset: -top }));
}

/** Keeps the filter off the picture's edges, since a picture that repeats sideways wraps downwards too. */
const INSET = 0.02;

function courseFace(strip: Polygon, { bottom, top, material }: Course): Face {
  const corners = flatFace(strip, material).corners.map((corner) => ({
    ...corner,
    v: INSET + ((1 - 2 * INSET) * (top - corner.point.z)) / (top - bottom),
  }));
  return { corners, material };
}

/** Paints one panel of a room's enclosure, according to the way that it faces. */
export function lined(panel: Polygon, { floor, wall, ceiling, courses = [] }: Lining): Face[] {
  const rise = planeOf(panel).normal.z;
  if (rise > 0.5) return [flatFace(panel, floor)];
  if (rise < -0.1) return [flatFace(panel, ceiling)];
  const edges = [-Infinity, ...courses.flatMap(({ bottom, top }) => [bottom, top]), Infinity];
  return edges.slice(1).flatMap((top, band) => {
    const strip = between(panel, edges[band], top);
    if (top <= edges[band] || !hasArea(strip)) return [];
    return band % 2 ? courseFace(strip, courses[(band - 1) / 2]) : flatFace(strip, wall);
  });
}
