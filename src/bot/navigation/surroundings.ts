import type { Assets } from "../../game/assets.ts";
import {
  type CellId,
  isIndoors,
  type LandblockId,
  landblockOf,
  landblocksAround,
} from "../../geometry/cell-id.ts";
import { cellOf, type Landblock } from "../../world/landblock.ts";
import { leadsToAwaited } from "../../world/rooms.ts";
import { type Walkable, walkableFrom } from "../../world/walkable.ts";

export type Library = Pick<Assets["library"], "landblock">;

/** What a search needs round one end of a walk, which may be more than the game has loaded. */
export interface Surroundings extends Walkable {
  readonly landblocks: readonly Landblock[];
}

/** Undefined if the files have no such landblock or room. */
export async function surroundingsOf(
  library: Library,
  cell: CellId,
): Promise<Surroundings | undefined> {
  const home = await library.landblock(landblockOf(cell), isIndoors(cell) ? "whole" : "outdoors");
  if (!home || (isIndoors(cell) && !cellOf(home, cell))) return undefined;
  const walkable = walkableFrom(home, cell);
  const landblocks = walkable.realm === "outdoors" ? await loadAround(library, home.id) : [home];
  return { ...walkable, landblocks };
}

/** As in physics, a static may reach in from the next landblock. */
export async function loadAround(library: Library, home: LandblockId): Promise<Landblock[]> {
  const around = await Promise.all(landblocksAround(home, 1).map((id) => loadEntered(library, id)));
  return around.filter((landblock) => landblock !== undefined);
}

/** With every room that can be walked to from outdoors. Most doorways list them all. */
async function loadEntered(library: Library, id: LandblockId): Promise<Landblock | undefined> {
  const listed = await library.landblock(id, "outdoors");
  const goesDeeper = listed?.cells.some((cell) => cell && leadsToAwaited(listed, cell));
  return goesDeeper ? library.landblock(id, "whole") : listed;
}
