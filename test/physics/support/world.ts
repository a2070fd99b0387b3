import { RecordReader } from "../../../src/dat/record-reader.ts";
import type { RecordSource } from "../../../src/dat/record-source.ts";
import { type LandblockId, landblockOf, landblocksAround } from "../../../src/geometry/cell-id.ts";
import { Space } from "../../../src/physics/space.ts";
import { FIGURE } from "../../../src/sandbox/content/figure/ids.ts";
import { spots } from "../../../src/sandbox/content/places.ts";
import type { Landblock } from "../../../src/world/landblock.ts";
import { Library } from "../../../src/world/library.ts";
import { WorldDecoder } from "../../../src/world/loading/world-decoder.ts";
import type { Model } from "../../../src/world/model.ts";
import { folder } from "../../support/sandbox-assets.ts";

export interface TestWorld {
  library: Library;
  landblocks: Landblock[];
  space: Space;
  figure: Model;
}

export async function loadWorld(source: RecordSource, ids: LandblockId[]): Promise<TestWorld> {
  const library = new Library(new WorldDecoder(new RecordReader(source)));
  const loaded = await Promise.all([...new Set(ids)].map((id) => library.landblock(id)));
  const landblocks = loaded.filter((landblock) => landblock !== undefined);
  const figure = await library.model(FIGURE.setup);
  return { library, landblocks, space: spaceOf(landblocks), figure };
}

export function spaceOf(landblocks: Landblock[]): Space {
  const space = new Space();
  for (const landblock of landblocks) space.addLandblock(landblock);
  return space;
}

/** The sandbox's town and obstacle course, the land round them, and its two dungeons. */
export async function loadSandbox(): Promise<TestWorld> {
  const outdoors = [spots.town, spots.borderBuilding].flatMap(({ cell }) =>
    landblocksAround(landblockOf(cell), 1),
  );
  const dungeons = [spots.dungeon, spots.undercroft].map(({ cell }) => landblockOf(cell));
  return loadWorld(folder, [...outdoors, ...dungeons]);
}
