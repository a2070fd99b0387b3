// A landblock comes with only some of its rooms, and is replaced by a fuller one as more are needed.
import { type CellId, cellNumber, FIRST_INDOOR_CELL, isIndoors } from "../geometry/cell-id.ts";
import type { Cell } from "./cell.ts";
import { cellOf, type Landblock, type Rooms } from "./landblock.ts";

/** A copy with more rooms. It keeps its own where both have one. */
export function withRooms(landblock: Landblock, ...more: Rooms[]): Landblock {
  const parts = [landblock, ...more];
  const cells: (Cell | undefined)[] = [];
  for (const cell of parts.flatMap((part) => part.cells)) {
    if (cell) cells[cellNumber(cell.id) - FIRST_INDOOR_CELL] ??= cell;
  }
  return {
    ...landblock,
    cells: Array.from(cells),
    lacking: [...new Set(parts.flatMap(({ lacking }) => lacking))],
    faults: [...new Set(parts.flatMap(({ faults }) => faults))],
  };
}

/** Whether the cell is a room that is not here, and may be in the files. */
export function awaitsRoom(landblock: Landblock, id: CellId): boolean {
  if (!landblock.isPartial || !isIndoors(id)) return false;
  return !cellOf(landblock, id) && !landblock.lacking.includes(id);
}

/** Whether it awaits the room itself, or one that can be seen or entered from there. */
export function awaitsSight(landblock: Landblock, id: CellId): boolean {
  const room = landblock.isPartial && cellOf(landblock, id);
  if (!room) return awaitsRoom(landblock, id);
  for (const seen of room.visibleCells) if (awaitsRoom(landblock, seen)) return true;
  return leadsToAwaited(landblock, room);
}

export function leadsToAwaited(landblock: Landblock, { portals }: Cell): boolean {
  for (const { otherCell } of portals) {
    if (otherCell !== undefined && awaitsRoom(landblock, otherCell)) return true;
  }
  return false;
}
