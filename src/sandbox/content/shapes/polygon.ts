import { distanceToPlane, type Plane, type Sphere } from "../../../geometry/shapes.ts";
import {
  add,
  addScaled,
  cross,
  distance,
  dot,
  length,
  lerp,
  normalise,
  scale,
  setVector,
  subtract,
  type Vec3,
  vec3,
} from "../../../geometry/vector.ts";

/** Flat and convex, and anticlockwise seen from its front, as retail's polygons are. */
export type Polygon = readonly Vec3[];

/** Points this near to a plane lie in it. */
export const TOLERANCE = 1e-4;

/** Points along the normal, and is as long as twice the area. */
function areaVector(polygon: Polygon): Vec3 {
  const [first] = polygon;
  const sum = vec3();
  for (let i = 2; i < polygon.length; i++) {
    add(sum, cross(subtract(polygon[i - 1], first), subtract(polygon[i], first)), sum);
  }
  return sum;
}

export function hasArea(polygon: Polygon): boolean {
  return length(areaVector(polygon)) > TOLERANCE ** 1.5;
}

export function planeThrough(point: Vec3, towards: Vec3): Plane {
  const normal = normalise(towards);
  return { normal, offset: -dot(normal, point) };
}

export function planeOf(polygon: Polygon): Plane {
  return planeThrough(polygon[0], areaVector(polygon));
}

export function flipped({ normal, offset }: Plane): Plane {
  return { normal: scale(normal, -1), offset: -offset };
}

export function samePlane(a: Plane, b: Plane): boolean {
  return distance(a.normal, b.normal) < TOLERANCE && Math.abs(a.offset - b.offset) < TOLERANCE * 10;
}

export function centreOf(points: readonly Vec3[]): Vec3 {
  const sum = points.reduce((total, point) => add(total, point, total), vec3());
  return scale(sum, 1 / points.length);
}

export function boundsOf(points: readonly Vec3[]): { low: Vec3; high: Vec3 } {
  const low = vec3(Infinity, Infinity, Infinity);
  const high = scale(low, -1);
  for (const { x, y, z } of points) {
    setVector(low, Math.min(low.x, x), Math.min(low.y, y), Math.min(low.z, z));
    setVector(high, Math.max(high.x, x), Math.max(high.y, y), Math.max(high.z, z));
  }
  return { low, high };
}

export function sphereAround(points: readonly Vec3[]): Sphere {
  const { low, high } = boundsOf(points);
  const centre = lerp(low, high, 0.5);
  const radius = points.reduce((most, point) => Math.max(most, distance(centre, point)), 0);
  return { centre, radius: radius + TOLERANCE };
}

export function reachesInFront(points: readonly Vec3[], plane: Plane): boolean {
  return points.some((point) => distanceToPlane(plane, point) > TOLERANCE);
}

export function reachesBehind(points: readonly Vec3[], plane: Plane): boolean {
  return points.some((point) => distanceToPlane(plane, point) < -TOLERANCE);
}

/** The part in front of the plane or in it. Empty when there is none. */
export function clip(polygon: Polygon, plane: Plane): Polygon {
  if (!reachesBehind(polygon, plane)) return polygon;
  if (!reachesInFront(polygon, plane)) return [];
  const kept: Vec3[] = [];
  polygon.forEach((point, i) => {
    const next = polygon[(i + 1) % polygon.length];
    const here = distanceToPlane(plane, point);
    const there = distanceToPlane(plane, next);
    if (here >= -TOLERANCE) kept.push(point);
    const crosses = Math.min(here, there) < -TOLERANCE && Math.max(here, there) > TOLERANCE;
    if (crosses) kept.push(lerp(point, next, here / (here - there)));
  });
  return kept;
}

export function edgesOf(polygon: Polygon): [from: Vec3, to: Vec3][] {
  return polygon.map((point, i) => [point, polygon[(i + 1) % polygon.length]]);
}

/** A plane on each edge, square to the polygon and facing its middle. */
function fenceOf(polygon: Polygon): Plane[] {
  const { normal } = planeOf(polygon);
  return edgesOf(polygon).map(([from, to]) =>
    planeThrough(from, cross(normal, subtract(to, from))),
  );
}

/** What two polygons in one plane have in common, facing as the first does. */
export function overlap(polygon: Polygon, other: Polygon): Polygon {
  return fenceOf(other).reduce(clip, polygon);
}

/** Convex pieces that cover the polygon but for the holes, which lie in its plane. */
export function pierce(polygon: Polygon, holes: readonly Polygon[]): Polygon[] {
  const cutOut = (piece: Polygon, hole: Polygon): Polygon[] => {
    if (!hasArea(overlap(piece, hole))) return [piece];
    // Upright cuts come first, so that a floor or a wall's foot is never split into slivers.
    const fence = fenceOf(hole).sort((a, b) => Math.abs(a.normal.z) - Math.abs(b.normal.z));
    return fence.map((plane, i) => clip(fence.slice(0, i).reduce(clip, piece), flipped(plane)));
  };
  return holes.reduce<Polygon[]>(
    (pieces, hole) => pieces.flatMap((piece) => cutOut(piece, hole)).filter(hasArea),
    [polygon],
  );
}

/** Directions that run right and down along a plane, seen from its front. */
export function axesOf(normal: Vec3): { right: Vec3; down: Vec3 } {
  const level = Math.abs(normal.z) > 1 - TOLERANCE;
  const right = level ? vec3(1, 0, 0) : normalise(vec3(-normal.y, normal.x, 0));
  return { right, down: cross(right, normal) };
}

/** A square in the plane that is larger than anything built here. */
export function sheetOn({ normal, offset }: Plane): Polygon {
  const reach = 1000;
  const { right, down } = axesOf(normal);
  const corner = (across: number, below: number): Vec3 =>
    addScaled(addScaled(scale(normal, -offset), right, across * reach), down, below * reach);
  return [corner(-1, -1), corner(-1, 1), corner(1, 1), corner(1, -1)];
}
