// A house's barrier is the boundary of each cell that the files give to that house.
import { CELL_SIZE } from "../../geometry/cell-id.ts";
import { distanceToPlane } from "../../geometry/shapes.ts";
import { dot, scale, setVector, type Vec3, vec3 } from "../../geometry/vector.ts";
import type { CollisionCell } from "../cells/collision-cell.ts";
import type { IndoorCell } from "../cells/indoor-cell.ts";
import type { LandCell } from "../cells/land-cell.ts";
import { type Sweep, strideOf } from "./sweep.ts";

/** What rounding leaves of a stride's inward part, once it has been turned along the barrier. */
const GRAZE = 1e-6;

const stride = vec3();

/**
 * Whether the stride leads further into a house's cell that the body may not enter. If so, `normal`
 * points out of it. One who is inside, or astride the boundary, can always walk out.
 */
export function meetsBarrier(sweep: Sweep, cell: CollisionCell, normal: Vec3): boolean {
  const { body, from } = sweep;
  if (cell.houseId === from.cell.houseId || !body.isKeptOutOf?.(cell.houseId)) return false;
  const { centre } = from.foot;
  const gap =
    cell.kind === "land" ? gapToLand(cell, centre, normal) : gapToRoom(cell, centre, normal);
  if (gap <= 0 || dot(strideOf(sweep, stride), normal) > -GRAZE) return false;
  body.barredBy = cell.houseId;
  return true;
}

/** From the side that the point is farthest outside of. */
function gapToLand({ corner }: LandCell, { x, y }: Vec3, normal: Vec3): number {
  const half = CELL_SIZE / 2;
  const east = x - corner.x - half;
  const north = y - corner.y - half;
  if (Math.abs(east) > Math.abs(north)) setVector(normal, Math.sign(east), 0, 0);
  else setVector(normal, 0, Math.sign(north), 0);
  return Math.max(Math.abs(east), Math.abs(north)) - half;
}

function gapToRoom({ boundary }: IndoorCell, point: Vec3, normal: Vec3): number {
  let widest = 0;
  for (const plane of boundary) {
    const gap = -distanceToPlane(plane, point);
    if (gap <= widest) continue;
    widest = gap;
    scale(plane.normal, -1, normal);
  }
  return widest;
}
