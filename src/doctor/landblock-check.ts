import { messageOf } from "../common/errors.ts";
import { hex } from "../common/hex.ts";
import type { RecordReader } from "../dat/record-reader.ts";
import { recordTypeOf } from "../dat/record-types.ts";
import { cellId, type LandblockId, landblockOf } from "../geometry/cell-id.ts";
import { isDungeon } from "../world/landblock.ts";
import { Library } from "../world/library.ts";
import { WorldDecoder } from "../world/loading/world-decoder.ts";
import { type Check, Problems } from "./check.ts";

const SAMPLE_OF_EACH_KIND = 40;

/** Evenly spaced, with the first and the last. */
function spread<T>(items: readonly T[]): readonly T[] {
  if (items.length <= SAMPLE_OF_EACH_KIND) return items;
  const step = (items.length - 1) / (SAMPLE_OF_EACH_KIND - 1);
  return Array.from({ length: SAMPLE_OF_EACH_KIND }, (_, index) => items[Math.round(index * step)]);
}

/** Landblocks with rooms, from fewest to most; those with other things on them; and open country. */
function choose(cellArchiveIds: Iterable<number>, isAll: boolean): Set<LandblockId> {
  const rooms = new Map<LandblockId, number>();
  const furnished: LandblockId[] = [];
  const all: LandblockId[] = [];
  for (const id of cellArchiveIds) {
    const landblock = landblockOf(cellId(id));
    const type = recordTypeOf("cell", id);
    if (type === "EnvCell") rooms.set(landblock, (rooms.get(landblock) ?? 0) + 1);
    if (type === "LandBlockInfo" && !rooms.has(landblock)) furnished.push(landblock);
    if (type === "LandBlock") all.push(landblock);
  }
  const byRooms = [...rooms].sort(([, a], [, b]) => a - b).map(([landblock]) => landblock);
  return new Set([byRooms, furnished, all].flatMap((kind) => (isAll ? kind : spread(kind))));
}

/** Builds landblocks as the game would. The same files always give the same sample. */
export async function checkLandblocks(
  records: RecordReader,
  cellArchiveIds: Iterable<number>,
  isAll: boolean,
  onProgress: (fraction: number) => void,
): Promise<Check> {
  const library = new Library(new WorldDecoder(records));
  const chosen = [...choose(cellArchiveIds, isAll)];
  const faults = new Set<string>(chosen.length === 0 ? ["the files have no landblocks"] : []);
  const built = { landblocks: 0, dungeons: 0, rooms: 0 };
  for (const [index, id] of chosen.entries()) {
    try {
      const landblock = await library.landblock(id);
      if (!landblock) throw new Error(`landblock ${hex(id, 4)} has no terrain record`);
      built.landblocks++;
      built.dungeons += Number(isDungeon(landblock));
      built.rooms += landblock.cells.filter((cell) => cell !== undefined).length;
      for (const fault of landblock.faults) faults.add(fault);
    } catch (error) {
      faults.add(messageOf(error));
    }
    onProgress((index + 1) / chosen.length);
  }

  const problems = new Problems();
  for (const fault of faults) problems.add(fault);
  const { landblocks, dungeons, rooms } = built;
  return problems.toCheck(
    "landblocks",
    `${landblocks} of ${isAll ? "all" : "a sample of"} ${chosen.length} built, with ${dungeons} dungeons and ${rooms} rooms`,
  );
}
