import type { Vec3 } from "../../geometry/vector.ts";
import type { Ground } from "../cells/land-cell.ts";
import type { Mesh } from "../shapes/mesh.ts";
import type { Round } from "../shapes/round.ts";
import type { Outcome, Sweep } from "../sweep/sweep.ts";

/**
 * One question that a sweep asks of everything near its hull, such as "can I walk here?" or
 * "where is the floor?". Each method answers it for one kind of shape, and may move the hull.
 */
export interface Probe {
  /** Feeling for the ground is no collision: it touches no body, and ignores ethereal ones. */
  readonly touchesBodies: boolean;
  terrain(sweep: Sweep, ground: Ground): Outcome;
  mesh(sweep: Sweep, mesh: Mesh): Outcome;
  round(sweep: Sweep, shape: Round): Outcome;
  /** Only walking and flying mind a house's barrier, so a body can be placed behind one. */
  barrier?(sweep: Sweep, normal: Vec3): Outcome;
}
