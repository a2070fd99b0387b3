import {
  type CellId,
  cellId,
  LANDBLOCK_SIZE,
  type LandblockId,
  landblockBeside,
  landblockOf,
  landblockX,
  landblockY,
  outdoorCellAt,
} from "./cell-id.ts";
import { copyFrame, type Frame } from "./frame.ts";
import { facing, quat } from "./quaternion.ts";
import { length, subtract, type Vec3, vec3 } from "./vector.ts";

/** A cell, and a frame local to that cell's landblock (not to the cell). */
export interface Position extends Frame {
  cell: CellId;
}

/** A position without a direction, in the form that scripts use. */
export interface Place {
  cell: number;
  x: number;
  y: number;
  z: number;
}

export function position(cell = cellId(0), origin = vec3(), orientation = quat()): Position {
  return { cell, origin, orientation };
}

export function copyPosition(from: Position, out = position()): Position {
  out.cell = from.cell;
  copyFrame(from, out);
  return out;
}

export function positionAt({ cell, x, y, z }: Place, heading = 0): Position {
  return position(cellId(cell), vec3(x, y, z), facing(heading));
}

export function placeOf({ cell, origin }: Position): Place {
  return { cell, x: origin.x, y: origin.y, z: origin.z };
}

/** A point of landblock `from`, in the coordinates of landblock `to`. */
export function rebase(point: Vec3, from: LandblockId, to: LandblockId, out = vec3()): Vec3 {
  out.x = point.x + (landblockX(from) - landblockX(to)) * LANDBLOCK_SIZE;
  out.y = point.y + (landblockY(from) - landblockY(to)) * LANDBLOCK_SIZE;
  out.z = point.z;
  return out;
}

export function offsetBetween(from: Position, to: Position, out = vec3()): Vec3 {
  rebase(to.origin, landblockOf(to.cell), landblockOf(from.cell), out);
  return subtract(out, from.origin, out);
}

const offset = vec3();

export function distanceBetween(a: Position, b: Position): number {
  return length(offsetBetween(a, b, offset));
}

/**
 * Gives a position the outdoor cell under it, in another landblock if it has left its own.
 * Past the edge of the map it changes nothing and returns false.
 */
export function settleOutdoors(moved: Position): boolean {
  const { origin } = moved;
  const from = landblockOf(moved.cell);
  const east = Math.floor(origin.x / LANDBLOCK_SIZE);
  const north = Math.floor(origin.y / LANDBLOCK_SIZE);
  const to = landblockBeside(from, east, north);
  if (to === undefined) return false;
  rebase(origin, from, to, origin);
  moved.cell = outdoorCellAt(to, origin.x, origin.y);
  return true;
}
