import {
  type CellId,
  cellNumber,
  FIRST_INDOOR_CELL,
  type LandblockId,
} from "../geometry/cell-id.ts";
import type { Frame } from "../geometry/frame.ts";
import type { Cell } from "./cell.ts";
import type { Model } from "./model.ts";
import type { Terrain } from "./terrain.ts";

/** A model that never moves. Its frame is local to the landblock. */
export interface Placement {
  readonly model: Model;
  readonly frame: Frame;
  readonly scale: number;
}

/** A way from outdoors into a building: one of its cells, and that cell's portal. */
export interface Entrance {
  readonly cell: CellId;
  readonly portal: number;
  readonly visibleCells: readonly CellId[];
}

export interface Building extends Placement {
  readonly entrances: readonly Entrance[];
}

/** Plain data that every game in a process shares, and none changes. */
export interface Landblock {
  readonly id: LandblockId;
  readonly terrain: Terrain;
  readonly statics: readonly Placement[];
  /** Trees and rocks, scattered by rule. */
  readonly scenery: readonly Placement[];
  readonly buildings: readonly Building[];
  /** In order of their numbers. One that could not be read leaves a hole. */
  readonly cells: readonly (Cell | undefined)[];
  /** It has rooms, and no outdoors worth the name. */
  readonly isDungeon: boolean;
  /** What was left out of it because its records could not be read, a line each. */
  readonly faults: readonly string[];
}

/** Undefined for an outdoor cell, and for one that the landblock lacks. */
export function cellOf(landblock: Landblock, id: CellId): Cell | undefined {
  const index = cellNumber(id) - FIRST_INDOOR_CELL;
  return index >= 0 ? landblock.cells[index] : undefined;
}
