import { type CellId, type LandblockId, landblockOf } from "../geometry/cell-id.ts";
import type { Cell } from "./cell.ts";
import { cellOf, type Landblock } from "./landblock.ts";
import type { Terrain } from "./terrain.ts";

/** What is loaded now. */
export interface World {
  /** The near landblocks. Each is replaced by a fuller one as more of its rooms load. */
  readonly landblocks: ReadonlyMap<LandblockId, Landblock>;
  /** The ground of every landblock in view, near and far. */
  readonly terrain: ReadonlyMap<LandblockId, Terrain>;
  /** Rises whenever either map changes. */
  readonly revision: number;
}

/** Undefined for an outdoor cell, and for one that is not loaded. */
export function findCell(world: World, id: CellId): Cell | undefined {
  const landblock = world.landblocks.get(landblockOf(id));
  return landblock && cellOf(landblock, id);
}

/** Whether the cell is a loaded room from which the outdoors cannot be seen. */
export function isSealed(world: World, id: CellId): boolean {
  return findCell(world, id)?.seenOutside === false;
}
