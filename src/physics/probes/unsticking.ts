import { distanceToPlane, type Plane, type Sphere } from "../../geometry/shapes.ts";
import { scale, vec3 } from "../../geometry/vector.ts";
import { emptyOverlap, findOverlap, type Mesh } from "../shapes/mesh.ts";
import { planeToMap } from "../shapes/transform.ts";
import { shiftHull } from "../sweep/hull.ts";
import type { Outcome, Sweep } from "../sweep/sweep.ts";
import type { Probe } from "./probe.ts";
import { restOnTerrain } from "./terrain.ts";

const MOST_PUSHES = 20;

const overlap = emptyOverlap();
const plane: Plane = { normal: vec3(), offset: 0 };
const push = vec3();

/** Pushes a newly placed hull out of the ground and the walls. Objects do not move it. */
export const unsticking: Probe = {
  touchesBodies: false,
  terrain: restOnTerrain,
  mesh: pushOutOfWalls,
  round: () => "clear",
};

function pushOutOfWalls(sweep: Sweep, mesh: Mesh): Outcome {
  if (mesh.role === "object") return "clear";
  const { foot, head } = sweep.to;
  for (let pushes = 0; pushes < MOST_PUSHES; pushes++) {
    if (!findPush(mesh, foot) && !findPush(mesh, head)) return pushes > 0 ? "moved" : "clear";
    shiftHull(sweep.to, push);
  }
  return "blocked";
}

/** Takes the shortest push, so that a sphere caught on an edge is not thrown round it. */
function findPush(mesh: Mesh, sphere: Sphere): boolean {
  let shortest = Infinity;
  findOverlap(mesh, sphere, overlap);
  for (let index = 0; index < overlap.polygons.count; index++) {
    planeToMap(mesh.transform, overlap.polygons.at(index).plane, plane);
    const depth = sphere.radius - distanceToPlane(plane, sphere.centre);
    if (depth < shortest) scale(plane.normal, depth, push);
    shortest = Math.min(shortest, depth);
  }
  return shortest < Infinity;
}
