import type { Sphere } from "../../geometry/shapes.ts";
import {
  copyVector,
  cross,
  dot,
  normalise,
  scale,
  setVector,
  subtract,
  vec3,
} from "../../geometry/vector.ts";
import { WALKABLE_UP } from "../limits.ts";
import { runsInto } from "../measures.ts";
import { sphereToLocal } from "../shapes/mesh.ts";
import { edgeCrossed } from "../shapes/polygon.ts";
import { directionToMap, localUp } from "../shapes/transform.ts";
import { Bookmark, shiftHull } from "./hull.ts";
import { slideAlong } from "./sliding.ts";
import { dropOnce, mindsEdges, stepDown, stepSearch } from "./stepping.ts";
import { type Outcome, type Sweep, strideOf } from "./sweep.ts";

const level = new Bookmark();
const localFoot: Sphere = { centre: vec3(), radius: 0 };
const normal = vec3();
const stride = vec3();
const shift = vec3();
const up = vec3();

/**
 * Brings a walker whose stride ended in the air back to the ground. Where there is none, a body
 * that minds edges is turned along the edge, and any other goes over: "clear", with no contact.
 */
export function followGround(sweep: Sweep): Outcome {
  level.save(sweep.to);
  if (stepDown(sweep)) return "clear";

  const { contact } = sweep;
  const found = contact.surface !== "none";
  if (mindsEdges(sweep) && !found && !stepSearch.floor) findFloorLeft(sweep);
  level.restore(sweep.to);
  contact.surface = "none";

  if (!mindsEdges(sweep)) return "clear";
  if (found && contact.plane.normal.z < WALKABLE_UP) return turnFromSlope(sweep);
  return found && !stepSearch.floor ? "clear" : turnFromLedge(sweep);
}

/** With nothing at all below, the edge must belong to the floor where the stride began. */
function findFloorLeft(sweep: Sweep): void {
  shiftHull(sweep.to, subtract(sweep.from.foot.centre, sweep.to.foot.centre, shift));
  dropOnce(sweep);
}

function turnFromLedge(sweep: Sweep): Outcome {
  const { floor, floorMesh } = stepSearch;
  if (!floor || !floorMesh) return "blocked";
  sphereToLocal(floorMesh, sweep.to.foot, localFoot);
  if (!edgeCrossed(floor, localFoot, localUp(floorMesh.transform, up), normal)) return "blocked";

  directionToMap(floorMesh.transform, normal, normal);
  const outward = scale(normal, -1, shift);
  if (runsInto(strideOf(sweep, stride), outward)) copyVector(outward, normal);
  return slideAlong(sweep, normal);
}

/** Keeps the body on its side of the line where its ground meets a slope too steep to walk. */
function turnFromSlope(sweep: Sweep): Outcome {
  const brink = cross(sweep.contact.plane.normal, sweep.lastContact.plane.normal, normal);
  const downhill = normalise(setVector(normal, -brink.y, brink.x, 0), normal);
  const over = dot(downhill, strideOf(sweep, stride));
  // As in retail, the shift is uphill whichever way the body was going.
  shiftHull(sweep.to, scale(downhill, -Math.abs(over), shift));
  scale(downhill, over > 0 ? -1 : 1, sweep.impact);
  return "moved";
}
