import {
  CELL_SIZE,
  LANDBLOCK_SIZE,
  landblockAt,
  landblockX,
  landblockY,
} from "../../../geometry/cell-id.ts";
import { type Random, seededRandom } from "../../../geometry/random.ts";
import { type Placed, type Prop, put } from "../props/prop.ts";
import type { Xy } from "../shapes/hull.ts";
import { type Plot, plot, type Site } from "../site.ts";
import * as houses from "../town/houses.ts";
import { clutter } from "./clutter.ts";
import { CITY_HEIGHT, PLATEAU, REACH, STREET } from "./plateau.ts";

const MESHES = 300;
const STATICS_PER_LANDBLOCK = 400;
/** Statics stand on a grid this wide, so that none touches another. */
const SPACING = 6;
/** The middle landblock is open for this far each way from its crossroads. */
export const PLAZA_REACH = 48;

const HOUSES = [
  houses.INN,
  houses.COTTAGE,
  houses.MERCHANTS_HOUSE,
  houses.WEAVERS_HOUSE,
  houses.MOOT_HALL,
  houses.STOREHOUSE,
];

/** Each faces the crossroads from the middle of an outdoor cell, `out` metres away. */
function terraces(out: number, asides: readonly number[]): Plot[] {
  const places = asides.flatMap((aside): Xy[] => [
    [aside, out],
    [out, aside],
    [aside, -out],
    [-out, aside],
  ]);
  return places.map(([x, y], i) =>
    plot(HOUSES[i % HOUSES.length], [STREET + x, STREET + y, CITY_HEIGHT], 90 * (i % 4)),
  );
}

/** Sixteen houses, with six more in each landblock that shares a side with it. */
export const CITY_CENTRE = {
  landblock: PLATEAU.home,
  plots: terraces(60, [-36, -12, 12, 36]),
} satisfies Site;

function isVacant([x, y]: Xy, plots: readonly Plot[], open: number): boolean {
  const aside = [x, y].map((along) => Math.abs(along - STREET));
  const isBuiltOn = plots.some(
    ({ frame: { origin } }) =>
      Math.max(Math.abs(x - origin.x), Math.abs(y - origin.y)) < CELL_SIZE / 2,
  );
  return Math.min(...aside) > 8 && Math.max(...aside) > open && !isBuiltOn;
}

function scatter(
  random: Random,
  props: readonly Prop[],
  plots: readonly Plot[],
  open: number,
): Placed[] {
  const lines = Array.from({ length: LANDBLOCK_SIZE / SPACING }, (_, i) => (i + 0.5) * SPACING);
  return lines
    .flatMap((x) => lines.map((y): Xy => [x, y]))
    .filter((point) => isVacant(point, plots, open))
    .map((point) => ({ point, luck: random() }))
    .sort((a, b) => a.luck - b.luck)
    .slice(0, STATICS_PER_LANDBLOCK)
    .map(({ point }, i) => put(props[i % props.length], [...point, CITY_HEIGHT], 360 * random()));
}

/** Twenty-five landblocks, with 40 houses and 10,000 statics between them. */
export function cityBlocks(): Site[] {
  const random = seededRandom(1);
  const props = clutter(MESHES);
  const steps = Array.from({ length: 2 * REACH.city + 1 }, (_, i) => i - REACH.city);
  return steps.flatMap((east) =>
    steps.map((north) => {
      const away = Math.abs(east) + Math.abs(north);
      const plots = [CITY_CENTRE.plots, terraces(36, [-12, 12]).slice(0, 6)][away] ?? [];
      return {
        landblock: landblockAt(landblockX(PLATEAU.home) + east, landblockY(PLATEAU.home) + north),
        plots,
        props: scatter(random, props, plots, away === 0 ? PLAZA_REACH : 0),
      };
    }),
  );
}
