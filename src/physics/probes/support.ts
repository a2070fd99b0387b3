import { dot, vec3 } from "../../geometry/vector.ts";
import { TOLERANCE, WALKABLE_UP } from "../limits.ts";
import { emptyOverlap, findOverlap, type Mesh } from "../shapes/mesh.ts";
import { bears } from "../shapes/polygon.ts";
import { localUp } from "../shapes/transform.ts";
import type { Outcome, Sweep } from "../sweep/sweep.ts";
import { fitting } from "./fitting.ts";
import type { Probe } from "./probe.ts";

const overlap = emptyOverlap();
const up = vec3();

/** Would anything bear a lowered hull? If so, it is "blocked". */
export const support: Probe = {
  touchesBodies: false,
  terrain: (_sweep, ground) => (ground.clearance < -TOLERANCE ? "blocked" : "clear"),
  mesh: findBearingPolygon,
  round: fitting.round,
};

function findBearingPolygon(sweep: Sweep, mesh: Mesh): Outcome {
  findOverlap(mesh, sweep.to.foot, overlap);
  localUp(mesh.transform, up);
  for (let index = 0; index < overlap.polygons.count; index++) {
    const polygon = overlap.polygons.at(index);
    const walkable = dot(polygon.plane.normal, up) > WALKABLE_UP;
    if (walkable && bears(polygon, overlap.sphere, up)) return "blocked";
  }
  return "clear";
}
