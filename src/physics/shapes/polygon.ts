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
import { opposes, sideOf } from "../measures.ts";

const edge = vec3();
const inward = vec3();
const fromCorner = vec3();
const shadow: Sphere = { centre: vec3(), radius: 0 };

/** Whether a point is on the outer side of an edge. Leaves that edge in the scratch vectors. */
function isPastEdge({ vertices, plane }: Polygon, index: number, point: Vec3): boolean {
  const corner = vertices[index === 0 ? vertices.length - 1 : index - 1];
  cross(plane.normal, subtract(vertices[index], corner, edge), inward);
  return opposes(subtract(point, corner, fromCorner), inward);
}

export function touchesPolygon(polygon: Polygon, sphere: Sphere): boolean {
  if (sideOf(polygon.plane, sphere) !== 0) return false;
  let overFace = true;
  for (let index = 0; index < polygon.vertices.length; index++) {
    if (!isPastEdge(polygon, index, sphere.centre)) continue;
    if (reachesEdge(sphere)) return true;
    overFace = false;
  }
  return overFace;
}

/** Whether the sphere reaches the edge that its centre was just found to be past. */
function reachesEdge({ radius }: Sphere): boolean {
  const { x, y, z } = fromCorner;
  const along = (x * edge.x + y * edge.y + z * edge.z) / (edge.x ** 2 + edge.y ** 2 + edge.z ** 2);
  const share = Math.min(1, Math.max(0, along));
  const gap = (x - edge.x * share) ** 2 + (y - edge.y * share) ** 2 + (z - edge.z * share) ** 2;
  return gap <= (radius - TOLERANCE) ** 2;
}

/** The middle of the sphere, to half its radius, as it falls on the polygon's plane from above. */
function shadowOn({ plane }: Polygon, sphere: Sphere, up: Vec3): Sphere {
  const height = distanceToPlane(plane, sphere.centre) / dot(plane.normal, up);
  addScaled(sphere.centre, up, -height, shadow.centre);
  // Unlike an overlap, this is measured with no tolerance.
  shadow.radius = sphere.radius / 2 + TOLERANCE;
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
