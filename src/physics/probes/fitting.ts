import type { Sphere } from "../../geometry/shapes.ts";
import { emptyOverlap, findOverlap, isBuried, type Mesh } from "../shapes/mesh.ts";
import { type Round, touchesRound } from "../shapes/round.ts";
import type { Hull } from "../sweep/hull.ts";
import type { Sweep } from "../sweep/sweep.ts";
import type { Probe } from "./probe.ts";
import { restOnTerrain } from "./terrain.ts";

const overlap = emptyOverlap();

/** Is there room for the hull where it is? */
export const fitting: Probe = {
  touchesBodies: true,
  terrain: restOnTerrain,
  mesh: (sweep, mesh) =>
    isInMesh(sweep, mesh, sweep.to.foot) || isInMesh(sweep, mesh, sweep.to.head)
      ? "blocked"
      : "clear",
  round: (sweep, shape) => (hullTouches(shape, sweep.to) ? "blocked" : "clear"),
};

export function hullTouches(shape: Round, { foot, head }: Hull): boolean {
  return touchesRound(shape, foot) || touchesRound(shape, head);
}

function isInMesh(sweep: Sweep, mesh: Mesh, sphere: Sphere): boolean {
  if (findOverlap(mesh, sphere, overlap)) return true;
  // A building's shell is solid all through, except to a body that is entering its rooms.
  if (mesh.role === "building" && sweep.reach.indoors) return false;
  return isBuried(mesh.tree, overlap.sphere);
}
