import { clamp } from "../../geometry/scalar.ts";
import { distanceToPlane, type Sphere } from "../../geometry/shapes.ts";
import {
  addScaled,
  cross,
  dot,
  normalise,
  subtract,
  type Vec3,
  vec3,
} from "../../geometry/vector.ts";
import type { Polygon } from "../../world/collision-tree.ts";
import { TOLERANCE } from "../limits.ts";

const edge = vec3();
const inward = vec3();
const fromCorner = vec3();
const shadow: Sphere = { centre: vec3(), radius: 0 };

/** Whether a point is on the outer side of an edge. Leaves that edge in the scratch vectors. */
function isPastEdge({ vertices, plane }: Polygon, index: number, point: Vec3): boolean {
  const corner = vertices[index === 0 ? vertices.length - 1 : index - 1];
  cross(plane.normal, subtract(vertices[index], corner, edge), inward);
  return dot(subtract(point, corner, fromCorner), inward) < 0;
}

export function touchesPolygon(polygon: Polygon, sphere: Sphere): boolean {
  const reach = sphere.radius - TOLERANCE;
  if (Math.abs(distanceToPlane(polygon.plane, sphere.centre)) > reach) return false;

  let overFace = true;
  for (let index = 0; index < polygon.vertices.length; index++) {
    if (!isPastEdge(polygon, index, sphere.centre)) continue;
    overFace = false;
    const along = clamp(dot(fromCorner, edge) / dot(edge, edge), 0, 1);
    const gap = addScaled(fromCorner, edge, -along, fromCorner);
    if (dot(gap, gap) <= reach * reach) return true;
  }
  return overFace;
}

/** The middle of the sphere, to half its radius, as it falls on the polygon's plane from above. */
function shadowOn({ plane }: Polygon, sphere: Sphere, up: Vec3): Sphere {
  const height = distanceToPlane(plane, sphere.centre) / dot(plane.normal, up);
  addScaled(sphere.centre, up, -height, shadow.centre);
  shadow.radius = sphere.radius / 2;
  return shadow;
}

/** A body may lean out over an edge by half its radius before the floor stops bearing it. */
export function bears(floor: Polygon, sphere: Sphere, up: Vec3): boolean {
  return touchesPolygon(floor, shadowOn(floor, sphere, up));
}

/** The inward normal of the first edge that the sphere has gone out over, if there is one. */
export function edgeCrossed(floor: Polygon, sphere: Sphere, up: Vec3, out: Vec3): Vec3 | undefined {
  const { centre } = shadowOn(floor, sphere, up);
  for (let index = 0; index < floor.vertices.length; index++) {
    if (isPastEdge(floor, index, centre)) return normalise(inward, out);
  }
  return undefined;
}
