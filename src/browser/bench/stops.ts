import { LAND_BLOCK_INFO_NUMBER, LAND_BLOCK_NUMBER } from "../../dat/records/world/land-block.ts";
import type { Records } from "../../game/assets.ts";
import { type CellId, cellId, cellIn, landblockOf } from "../../geometry/cell-id.ts";
import type { World } from "../../world/world.ts";
import { crossing, orbit, type Path, throughRooms } from "./paths.ts";

interface Kind {
  isIn(records: Records, cell: CellId): Promise<boolean>;
  pathIn(world: World, cell: CellId): Path;
}

export interface Stop extends Kind {
  readonly name: string;
  readonly cell: CellId;
}

const TOWN: Kind = {
  async isIn(records, cell) {
    const id = cellIn(landblockOf(cell), LAND_BLOCK_INFO_NUMBER);
    return Boolean((await records.find("LandBlockInfo", id))?.buildings.length);
  },
  pathIn: orbit,
};

const LAND: Kind = {
  isIn: async (records, cell) =>
    Boolean(await records.find("LandBlock", cellIn(landblockOf(cell), LAND_BLOCK_NUMBER))),
  pathIn: crossing,
};

const DUNGEON: Kind = {
  isIn: async (records, cell) => Boolean(await records.find("EnvCell", cell)),
  pathIn: throughRooms,
};

/** Retail's places. Other files may have something else there, so each is named for its kind. */
export const STOPS: readonly Stop[] = [
  // Holtburg, and the land to its north-west.
  { name: "Town", cell: cellId(0xa9b40019), ...TOWN },
  { name: "Open land", cell: cellId(0xa8b50005), ...LAND },
  // The eastern Shoushi outpost, round which most stands.
  { name: "Busy town", cell: cellId(0xde510019), ...TOWN },
  // Holtburg's meeting hall.
  { name: "Hall", cell: cellId(0x01250126), ...DUNGEON },
  // The Ancient Caves, in the landblock with the most cells.
  { name: "Dungeon", cell: cellId(0x00d10e92), ...DUNGEON },
  // A training academy, full of lights and particles.
  { name: "Academy", cell: cellId(0x860301b0), ...DUNGEON },
];
