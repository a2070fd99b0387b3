import { LAND_BLOCK_INFO_NUMBER } from "../../dat/records/world/land-block.ts";
import { cellIn, FIRST_INDOOR_CELL } from "../../geometry/cell-id.ts";
import type { Landblock, Rooms } from "../landblock.ts";
import { leadsToAwaited, withRooms } from "../rooms.ts";
import { assembleRooms, type Shapes } from "./assemble.ts";
import type { WorldDecoder } from "./world-decoder.ts";

/** A worker's reply cannot be opened in parts, and a portal's destination may be waiting behind it. */
const ROOMS_AT_A_TIME = 64;

/** Reads on until the rooms run out, since the count that a landblock states may be far too low. */
export async function withEveryRoom(
  landblock: Landblock,
  decoder: Pick<WorldDecoder, "roomsFrom" | "roomsInSight">,
  shapes: Shapes,
): Promise<Landblock> {
  const batches: Rooms[] = [];
  for (let first = FIRST_INDOOR_CELL; first < LAND_BLOCK_INFO_NUMBER; first += ROOMS_AT_A_TIME) {
    const plan = await decoder.roomsFrom(cellIn(landblock.id, first), ROOMS_AT_A_TIME);
    if (plan.records.size === 0) break;
    batches.push(await assembleRooms(plan, shapes));
  }
  const numbered = withRooms(landblock, ...batches);

  // A gap in the numbers is a fault only if something leads there.
  const looseEnds = numbered.cells.flatMap((cell) =>
    cell && leadsToAwaited(numbered, cell) ? cell.id : [],
  );
  const beyond = await Promise.all(
    looseEnds.map(async (id) => assembleRooms(await decoder.roomsInSight(id), shapes)),
  );
  return { ...(beyond.length > 0 ? withRooms(numbered, ...beyond) : numbered), isPartial: false };
}
