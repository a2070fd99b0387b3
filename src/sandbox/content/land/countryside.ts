import { landblockAt } from "../../../geometry/cell-id.ts";
import { DEGREE } from "../../../geometry/scalar.ts";
import { haystack } from "../props/farm.ts";
import { windmill } from "../props/landmarks.ts";
import { put } from "../props/prop.ts";
import { standingStone } from "../props/rocks.ts";
import { type Site, spot } from "../site.ts";
import { HEIGHTS } from "./vale.ts";

// Each of these stands on one of the vale's terraces.

const STONE_CIRCLE: Site = {
  landblock: landblockAt(0xa7, 0xb5),
  props: Array.from({ length: 8 }, (_, stone) => {
    const bearing = 22.5 + 45 * stone;
    const [x, y] = [Math.sin(bearing * DEGREE), Math.cos(bearing * DEGREE)];
    return put(standingStone, [100 + 12 * x, 92 + 12 * y, HEIGHTS.stoneCircle], bearing);
  }),
};

const MILL_HILL: Site = {
  landblock: landblockAt(0xa9, 0xb5),
  props: [
    put(windmill, [36, 132, HEIGHTS.windmill], 165),
    put(haystack, [28, 124, HEIGHTS.windmill]),
  ],
};

const BEACH: Site = { landblock: landblockAt(0xab, 0xb0) };

export const COUNTRYSIDE = [STONE_CIRCLE, MILL_HILL];

export const COUNTRY_SPOTS = {
  /** In a ring of stones, on ground that is level for 20 m each way. */
  wilderness: spot(STONE_CIRCLE, [100, 92, HEIGHTS.stoneCircle], 90),
  /** Overlooks the town. */
  millHill: spot(MILL_HILL, [44, 122, HEIGHTS.windmill], 165),
  beach: spot(BEACH, [44, 84, HEIGHTS.beach], 200),
};
