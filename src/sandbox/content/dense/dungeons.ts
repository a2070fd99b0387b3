import type { LandblockId } from "../../../geometry/cell-id.ts";
import { put } from "../props/prop.ts";
import { votiveCandles } from "../props/relics.ts";
import type { Xyz } from "../shapes/hull.ts";
import type { Site } from "../site.ts";
import { DUNGEONS, ISLETS } from "./map.ts";
import { decorated, maze } from "./maze.ts";
import type { TakeStock } from "./ornaments.ts";
import { around, beside } from "./plateau.ts";
import { type Scale, times } from "./scale.ts";

/** Like retail's, a dungeon lies east and south of its landblock's corner, and may be wider than that. */
export const MIDDLES = {
  large: [300, -300, 0],
  small: [110, -110, 0],
} as const satisfies Record<string, Xyz>;

/** Every named spot but the network's is within so many cells of its maze's first. */
export const FEWEST_CELLS = 40;
/** Its size is the same at any scale. */
export const NETWORK = { cells: 498, statedCells: 205 } as const;

/** As many lights as retail's brightest cell has. */
const CANDLE_RING = times(26, (index) => {
  const angle = (2 * Math.PI * index) / 26;
  return put(votiveCandles, [2 * Math.sin(angle), 2 * Math.cos(angle), 0]);
});

interface DungeonPlan {
  readonly cells: number;
  readonly statedCells?: number;
  readonly middle: Xyz;
  /** How many different ornaments it has. */
  readonly variety: number;
}

export function dungeons(scale: Scale, take: TakeStock): Site[] {
  const site = (landblock: LandblockId, { variety, statedCells, ...plan }: DungeonPlan) => ({
    landblock,
    statedCells,
    dungeon: decorated(maze({ ...plan, oneWayFrom: statedCells }), take(variety)),
  });
  const sized = (cells: number): number => scale(cells, FEWEST_CELLS);
  const { large, small } = MIDDLES;

  const academy = site(DUNGEONS.academy, {
    cells: sized(2250),
    statedCells: scale(568),
    middle: large,
    variety: 150,
  });
  academy.dungeon[0] = { ...academy.dungeon[0], furniture: CANDLE_RING };
  const undersea = [ISLETS.corner, ISLETS.shore].flatMap(({ home }) =>
    around(beside(home, -2, 0), 1),
  );
  return [
    site(DUNGEONS.maze, { cells: sized(1000), middle: large, variety: 60 }),
    site(DUNGEONS.labyrinth, { cells: sized(4213), middle: large, variety: 200 }),
    academy,
    site(DUNGEONS.network, { ...NETWORK, middle: small, variety: 40 }),
    ...undersea.map(({ landblock }) =>
      site(landblock, { cells: sized(420), middle: small, variety: 40 }),
    ),
  ];
}
