import { CELL_SIZE, landblockOf } from "../geometry/cell-id.ts";
import type { Position } from "../geometry/position.ts";
import { type Vec3, vec3 } from "../geometry/vector.ts";
import type { CollisionCell } from "./cells/collision-cell.ts";
import type { IndoorCell } from "./cells/indoor-cell.ts";
import type { LandCell } from "./cells/land-cell.ts";
import { fromMap, toMap } from "./map-coordinates.ts";
import type { Space } from "./space.ts";

const onMap = vec3();

/**
 * The cell that holds a point of the map, looked for in a cell that is said to, then among those
 * seen from there. The server's positions are often a room out.
 */
export function cellHolding(
  space: Space,
  claimed: CollisionCell,
  point: Vec3,
): CollisionCell | undefined {
  if (claimed.kind === "room") {
    const room = roomHolding(claimed, point);
    if (room || !claimed.cell.seenOutside) return room;
  }
  const land = landUnder(space, point);
  for (const entrance of land?.entrances ?? []) {
    const room = roomHolding(entrance, point);
    if (room) return room;
  }
  return land;
}

function landUnder(space: Space, { x, y }: Vec3): LandCell | undefined {
  return space.landCellAt(Math.floor(x / CELL_SIZE), Math.floor(y / CELL_SIZE));
}

function roomHolding(near: IndoorCell, point: Vec3): IndoorCell | undefined {
  if (near.holds(point)) return near;
  return near.block.roomsAt(near.cell.visibleCells).find((room) => room.holds(point));
}

/**
 * Gives a point that moves without colliding, such as a fly camera, the cell that it is now in.
 * In the rock of a dungeon, or over land that is not loaded, it keeps its cell and gives false.
 */
export function relocate(space: Space, moved: Position): boolean {
  const claimed = space.cellAt(moved.cell);
  toMap(moved.origin, landblockOf(moved.cell), onMap);
  const cell = claimed && cellHolding(space, claimed, onMap);
  if (!cell) return false;
  moved.cell = cell.id;
  fromMap(onMap, landblockOf(cell.id), moved.origin);
  return true;
}
