import { CELL_SIZE, LANDBLOCK_SIZE } from "../../../geometry/cell-id.ts";
import { type Random, seededRandom } from "../../../geometry/random.ts";
import { brazier } from "../props/fire.ts";
import { type Placed, type Prop, put } from "../props/prop.ts";
import type { Xy } from "../shapes/hull.ts";
import { fittingsOf, type Plot, plot, type Site } from "../site.ts";
import * as houses from "../town/houses.ts";
import { clutter } from "./clutter.ts";
import { CITY, MARKET } from "./map.ts";
import type { Stock } from "./ornaments.ts";
import { around, CITY_HEIGHT, STREET } from "./plateau.ts";
import { type Scale, times } from "./scale.ts";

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
  landblock: CITY.home,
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

/** Stands each of the props once. */
function scatter(
  random: Random,
  props: readonly Prop[],
  plots: readonly Plot[],
  open: number,
): Placed[] {
  const lines = times(LANDBLOCK_SIZE / SPACING, (i) => (i + 0.5) * SPACING);
  return lines
    .flatMap((x) => lines.map((y): Xy => [x, y]))
    .filter((point) => isVacant(point, plots, open))
    .map((point) => ({ point, luck: random() }))
    .sort((a, b) => a.luck - b.luck)
    .slice(0, props.length)
    .map(({ point }, i) => put(props[i], [...point, CITY_HEIGHT], 360 * random()));
}

function plotsAt(away: number): readonly Plot[] {
  return [CITY_CENTRE.plots, terraces(36, [-12, 12]).slice(0, 6)][away] ?? [];
}

function inTurn(props: readonly Prop[], count: number, first = 0): Prop[] {
  return times(count, (i) => props[(first + i) % props.length]);
}

/** Twenty-five landblocks, with 40 houses and 10,000 statics of 300 meshes between them. */
export function cityBlocks(scale: Scale): Site[] {
  const random = seededRandom(1);
  const props = inTurn(clutter(scale(300)), scale(400));
  return around(CITY.home, CITY.reach.built).map(({ landblock, away }) => {
    const plots = plotsAt(away);
    return { landblock, plots, props: scatter(random, props, plots, away ? 0 : PLAZA_REACH) };
  });
}

/** As Holtburg's, the middle landblock's count of cells is this many short. */
const UNSTATED_CELLS = 15;

/** Nine landblocks, as busy as retail's busiest: houses with smoke and lamps, fires and ornaments. */
export function marketBlocks(scale: Scale, stock: Stock): Site[] {
  const random = seededRandom(4);
  return around(MARKET.home, MARKET.reach.built).map(({ landblock, away }, index) => {
    const plots = plotsAt(away);
    const ornaments = inTurn(stock.props, scale(225), scale(225) * index);
    const props = [...inTurn([brazier], scale(12)), ...ornaments];
    const cells = plots.flatMap(({ building }) => building.rooms).length;
    return {
      landblock,
      plots,
      props: [...fittingsOf(plots), ...scatter(random, props, plots, 0)],
      statedCells: away ? cells : cells - UNSTATED_CELLS,
    };
  });
}
