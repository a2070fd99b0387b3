import { landblockAt, landblocksApart } from "../../src/geometry/cell-id.ts";
import { positionAt, settleOutdoors } from "../../src/geometry/position.ts";

const MIDDLE = landblockAt(0x20, 0x20);
const REACH = 3;
const HEIGHT = 10;

/** So many metres east, north and up from the middle of the field, facing north. */
export function onField(east, north, up = 0) {
  const spot = positionAt({ cell: 0x20200001, x: 96 + east, y: 96 + north, z: HEIGHT + up });
  settleOutdoors(spot);
  return spot;
}

export const FIELD = onField(0, 0);

/** Assets with a bare, level plain added, on which distances are what they seem. */
export function withField(assets) {
  const isField = (id) => landblocksApart(id, MIDDLE) <= REACH;
  const terrain = (landblock) => ({
    landblock,
    heights: new Float32Array(81).fill(HEIGHT),
    words: new Uint16Array(81),
  });
  const empty = {
    statics: [],
    scenery: [],
    buildings: [],
    cells: [],
    faults: [],
  };
  const { library } = assets;
  return {
    ...assets,
    library: {
      landblock: async (id, scope) =>
        isField(id) ? { ...empty, id, terrain: terrain(id) } : library.landblock(id, scope),
      terrain: async (id) => (isField(id) ? terrain(id) : library.terrain(id)),
      model: (id) => library.model(id),
    },
  };
}
