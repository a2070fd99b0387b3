import type { Plane } from "../../../geometry/shapes.ts";
import { add, scale, type Vec3, vec3 } from "../../../geometry/vector.ts";
import {
  centreOf,
  clip,
  edgesOf,
  flipped,
  hasArea,
  type Polygon,
  planeOf,
  reachesBehind,
  reachesInFront,
  sheetOn,
} from "./polygon.ts";

/** A convex body, given by its outward faces. */
export type Hull = readonly Polygon[];

/** A point as layouts write it. */
export type Xyz = readonly [x: number, y: number, z: number];
export type Xy = readonly [x: number, y: number];

export function pointAt([x, y, z]: Xyz): Vec3 {
  return vec3(x, y, z);
}

/** What a polygon passes through as it moves along `path`. Its winding does not matter. */
export function sweep(outline: Polygon, path: Vec3): Hull {
  const start = reachesInFront([add(centreOf(outline), path)], planeOf(outline))
    ? outline.toReversed()
    : outline;
  const end = start.map((point) => add(point, path)).reverse();
  const sides = edgesOf(start).map(([from, to]) => [to, from, add(from, path), add(to, path)]);
  return [start, end, ...sides];
}

/** An upright body on a convex ground plan. */
export function uprightHull(plan: readonly Xy[], bottom: number, top: number): Hull {
  return sweep(
    plan.map(([x, y]) => vec3(x, y, bottom)),
    vec3(0, 0, top - bottom),
  );
}

export function boxHull([west, south, bottom]: Xyz, [east, north, top]: Xyz): Hull {
  const plan: Xy[] = [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
  ];
  return uprightHull(plan, bottom, top);
}

/** A convex cross-section of (x, z) points, drawn out from south to north. */
export function hullAlongY(section: readonly Xy[], south: number, north: number): Hull {
  return sweep(
    section.map(([x, z]) => vec3(x, south, z)),
    vec3(0, north - south, 0),
  );
}

/** A convex cross-section of (y, z) points, drawn out from west to east. */
export function hullAlongX(section: readonly Xy[], west: number, east: number): Hull {
  return sweep(
    section.map(([y, z]) => vec3(west, y, z)),
    vec3(east - west, 0, 0),
  );
}

/** The matter that lies just behind a polygon. */
export function slabBehind(polygon: Polygon, depth: number): Hull {
  return sweep(polygon, scale(planeOf(polygon).normal, -depth));
}

/** The part behind the plane, closed with a new face. Empty when there is none. */
export function trim(hull: Hull, plane: Plane): Hull {
  const points = hull.flat();
  if (!reachesInFront(points, plane)) return hull;
  if (!reachesBehind(points, plane)) return [];
  const lid = hull.map((face) => flipped(planeOf(face))).reduce(clip, sheetOn(plane));
  return [...hull.map((face) => clip(face, flipped(plane))), lid].filter(hasArea);
}

export function holds(hull: Hull, point: Vec3): boolean {
  return hull.every((face) => !reachesInFront([point], planeOf(face)));
}

export function mapHull(hull: Hull, move: (point: Vec3) => Vec3): Hull {
  return hull.map((face) => face.map((point) => move(point)));
}
