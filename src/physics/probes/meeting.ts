import type { Sphere } from "../../geometry/shapes.ts";
import { type Vec3, vec3 } from "../../geometry/vector.ts";
import { runsInto } from "../measures.ts";
import { emptyOverlap, findOverlap, type Mesh } from "../shapes/mesh.ts";
import { directionToMap } from "../shapes/transform.ts";
import { type Sweep, strideOf } from "../sweep/sweep.ts";

/** A sphere runs into a polygon's front. It only brushes one that it moves along or away from. */
export type Meeting = "none" | "brushed" | "struck";

const overlap = emptyOverlap();
const stride = vec3();

/** Gives the normal of the first polygon struck, or else of the last one brushed. */
export function meetMesh(sweep: Sweep, mesh: Mesh, sphere: Sphere, normal: Vec3): Meeting {
  if (!findOverlap(mesh, sphere, overlap)) return "none";
  strideOf(sweep, stride);
  for (let index = 0; index < overlap.polygons.count; index++) {
    directionToMap(mesh.transform, overlap.polygons.at(index).plane.normal, normal);
    if (runsInto(stride, normal)) return "struck";
  }
  return "brushed";
}
