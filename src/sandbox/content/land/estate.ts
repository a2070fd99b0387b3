// Two cottages that a server may sell. The files say only which cells are each house's.
import { landblockAt } from "../../../geometry/cell-id.ts";
import { staticId } from "../objects/weenie.ts";
import { hedge } from "../props/farm.ts";
import { put } from "../props/prop.ts";
import { fittingsOf, type Plot, plot, type Site } from "../site.ts";
import { COTTAGE } from "../town/houses.ts";
import { HEIGHTS } from "./vale.ts";

const LANDBLOCK = landblockAt(0xa7, 0xb2);

/** A house's other objects take the ids that follow its own. */
const IDS_PER_HOUSE = 0x10;

/** Each stands in the middle of an outdoor cell, with its doorway to the south. */
export const ESTATE_PLOTS: readonly Required<Plot>[] = [84, 132].map((x, index) => ({
  ...plot(COTTAGE, [x, 84, HEIGHTS.estate]),
  houseId: staticId(LANDBLOCK, index * IDS_PER_HOUSE),
}));

/** They show where the barrier runs, on each side of the way in. */
const HEDGES = ESTATE_PLOTS.flatMap(({ frame: { origin } }) =>
  [-9, 9].map((east) => put(hedge, [origin.x + east, origin.y - 11.5, origin.z])),
);

export const ESTATE: Site = {
  landblock: LANDBLOCK,
  plots: ESTATE_PLOTS,
  props: [...HEDGES, ...fittingsOf(ESTATE_PLOTS)],
};
