/**
 * Collision works in map coordinates: metres from the map's south-west corner. Doubles resolve
 * far less than the tolerance anywhere on it, so no test needs to know about landblock borders.
 */
import {
  CELLS_PER_SIDE,
  type LandblockId,
  landblockAt,
  landblockBeside,
} from "../geometry/cell-id.ts";
import { type Frame, frame } from "../geometry/frame.ts";
import { rebase } from "../geometry/position.ts";
import { copyQuat } from "../geometry/quaternion.ts";
import type { Vec3 } from "../geometry/vector.ts";

const SOUTH_WEST = landblockAt(0, 0);

export function toMap(point: Vec3, landblock: LandblockId, out?: Vec3): Vec3 {
  return rebase(point, landblock, SOUTH_WEST, out);
}

export function fromMap(point: Vec3, landblock: LandblockId, out?: Vec3): Vec3 {
  return rebase(point, SOUTH_WEST, landblock, out);
}

export function frameToMap(local: Frame, landblock: LandblockId, out = frame()): Frame {
  toMap(local.origin, landblock, out.origin);
  copyQuat(local.orientation, out.orientation);
  return out;
}

/** The landblock of the land cell at a column and row of the whole map, if that is on the map. */
export function landblockOfCell(column: number, row: number): LandblockId | undefined {
  const x = Math.floor(column / CELLS_PER_SIDE);
  return landblockBeside(SOUTH_WEST, x, Math.floor(row / CELLS_PER_SIDE));
}
