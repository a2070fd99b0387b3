import { copyVector } from "../../geometry/vector.ts";
import type { Ground } from "../cells/land-cell.ts";
import { setContact } from "../contact.ts";
import { TOLERANCE, WALKABLE_UP } from "../limits.ts";
import { raiseHull } from "../sweep/hull.ts";
import type { Outcome, Sweep } from "../sweep/sweep.ts";

/**
 * Terrain is a height, not a wall: it lifts a hull straight up out of itself. It does not lift a
 * walker onto a slope that is too steep, so that stride runs out of attempts and is refused.
 */
export function restOnTerrain(sweep: Sweep, ground: Ground): Outcome {
  if (ground.clearance > TOLERANCE) return "clear";
  const { normal } = ground.plane;
  const bearing = sweep.footing !== "standing" || normal.z >= WALKABLE_UP;
  if (bearing) setContact(sweep.contact, ground.surface, ground.plane);
  if (sweep.footing === "airborne") copyVector(normal, sweep.impact);
  if (ground.clearance >= -TOLERANCE) return "clear";
  if (bearing) raiseHull(sweep.to, -ground.clearance / normal.z);
  return "moved";
}
