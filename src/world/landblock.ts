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

/** Some of a landblock's rooms. */
export interface Rooms {
  readonly cells: readonly (Cell | undefined)[];
  /** Those that were asked for, and are missing from the files or damaged. */
  readonly lacking: readonly CellId[];
  /** What was left out because its records could not be read, a line each. */
  readonly faults: readonly string[];
}

/** Plain data that every game in a process shares, and none changes. */
export interface Landblock extends Rooms {
  readonly id: LandblockId;
  readonly terrain: Terrain;
  readonly statics: readonly Placement[];
  /** Trees and rocks, scattered by rule. */
  readonly scenery: readonly Placement[];
  readonly buildings: readonly Building[];
  /** For each outdoor cell that is part of a house, the object that says who may enter it. */
  readonly houseIds?: ReadonlyMap<number, number> | undefined;
  /** By their numbers. One that is not loaded, or could not be read, leaves a hole. */
  readonly cells: readonly (Cell | undefined)[];
  /** Whether the files may have rooms for it that have not been asked for. */
  readonly isPartial: boolean;
}

/** Undefined for an outdoor cell, and for a room that the landblock does not hold. */
export function cellOf(landblock: Landblock, id: CellId): Cell | undefined {
  const index = cellNumber(id) - FIRST_INDOOR_CELL;
  return index >= 0 ? landblock.cells[index] : undefined;
}

/** Of a whole landblock: it has rooms, and none has to do with the outdoors. Many are a bit of both. */
export function isDungeon({ buildings, cells }: Landblock): boolean {
  return buildings.length === 0 && cells.length > 0 && !cells.some((cell) => cell?.seenOutside);
}
