import {
  LANDBLOCK_SIZE,
  type LandblockId,
  landblockAt,
  landblockX,
  landblockY,
} from "../../../geometry/cell-id.ts";
import { type Frame, frame } from "../../../geometry/frame.ts";
import { vec3 } from "../../../geometry/vector.ts";
import { groundHeightAt } from "../../../world/terrain.ts";
import { wrap } from "../paint/noise.ts";
import type { Placed } from "../props/prop.ts";
import type { Xy } from "../shapes/hull.ts";
import type { Plot, Site } from "../site.ts";
import type { Country } from "./country.ts";
import { HEIGHT_TABLE, survey } from "./terrain.ts";

function landblockUnder({ home }: Country, [x, y]: Xy): LandblockId {
  return landblockAt(
    landblockX(home) + Math.floor(x / LANDBLOCK_SIZE),
    landblockY(home) + Math.floor(y / LANDBLOCK_SIZE),
  );
}

/** Of the ground as it is stored and walked on, which is up to a metre from the country's own. */
export function groundHeight(country: Country, [x, y]: Xy): number {
  const landblock = landblockUnder(country, [x, y]);
  const { terrain: words, heights: indices } = survey(country, landblock);
  const heights = Float32Array.from(indices, (index) => HEIGHT_TABLE[index]);
  return groundHeightAt(
    { landblock, words, heights },
    wrap(x, LANDBLOCK_SIZE),
    wrap(y, LANDBLOCK_SIZE),
  );
}

/** Sorts things that were placed in a country's own metres into the landblocks under them. */
export function sitesOf(
  country: Country,
  plots: readonly Plot[],
  props: readonly Placed[],
): Site[] {
  const under = ({ frame: { origin } }: { frame: Frame }): LandblockId =>
    landblockUnder(country, [origin.x, origin.y]);
  const localTo = <T extends { frame: Frame }>(landblock: LandblockId, things: readonly T[]): T[] =>
    things
      .filter((thing) => under(thing) === landblock)
      .map((thing) => {
        const { x, y, z } = thing.frame.origin;
        return {
          ...thing,
          frame: frame(
            vec3(wrap(x, LANDBLOCK_SIZE), wrap(y, LANDBLOCK_SIZE), z),
            thing.frame.orientation,
          ),
        };
      });
  return [...new Set([...plots, ...props].map(under))].map((landblock) => ({
    landblock,
    plots: localTo(landblock, plots),
    props: localTo(landblock, props),
  }));
}
