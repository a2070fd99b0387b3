// Only the dense preset and its miniature have these places. Cheap to import: it generates no records.
import type { LandblockId } from "../../../geometry/cell-id.ts";
import type { Place } from "../../../geometry/position.ts";
import { type Position, placeOf } from "../../../geometry/position.ts";
import type { Country } from "../land/country.ts";
import type { Xyz } from "../shapes/hull.ts";
import { spot, spotOnPlot } from "../site.ts";
import { floorOf } from "../town/house-plan.ts";
import { DOORSTEP } from "../town/houses.ts";
import { CITY_CENTRE, PLAZA_REACH } from "./city.ts";
import { FEWEST_CELLS, MIDDLES, NETWORK } from "./dungeons.ts";
import { CITY, DUNGEONS, ISLETS, MARKET, TOWERS } from "./map.ts";
import { isJunction, maze } from "./maze.ts";
import { beside, CITY_HEIGHT, ISLET_HEIGHT, STREET } from "./plateau.ts";
import { DEPTHS, TOWER_PLAN, towerOver } from "./tower.ts";

/** In the last junction among so many of a maze's first cells. */
function inMaze(landblock: LandblockId, middle: Xyz, cells = 1): Position {
  const dungeon = maze({ cells, middle });
  const { x, y, z } = (dungeon.findLast(isJunction) ?? dungeon[0]).frame.origin;
  return spot({ landblock, dungeon }, [x, y, z]);
}

function onIslet({ home }: Country, x: number, y: number, heading: number): Position {
  return spot({ landblock: home }, [x, y, ISLET_HEIGHT], heading);
}

const TOWER = towerOver(FEWEST_CELLS);

function atTower(at: Xyz, heading: number): Position {
  return spotOnPlot({ landblock: TOWERS.home, plots: [TOWER] }, TOWER, at, heading);
}

const { large, small } = MIDDLES;
const WEST_END = { landblock: beside(CITY.home, -CITY.reach.built, 0) };
const MARKET_CENTRE = { ...CITY_CENTRE, landblock: MARKET.home };

export const denseSpots = {
  /** The middle of the plaza, and of the crowd. */
  city: spot(CITY_CENTRE, [STREET, STREET, CITY_HEIGHT]),
  /** On a level street, which runs clear for 1,000 m ahead. The first border is 22 m away. */
  cityStreet: spot(WEST_END, [170, STREET, CITY_HEIGHT], 90),
  /** In an inn, facing its doorway onto the plaza. */
  cityHouse: spotOnPlot(CITY_CENTRE, CITY_CENTRE.plots[0], [0, -2, DOORSTEP], 180),
  market: spot(MARKET_CENTRE, [STREET, STREET, CITY_HEIGHT]),
  /** Faces all of the people in dyed outfits. */
  fair: onIslet(ISLETS.fair, STREET, STREET - 24, 0),
  emptyFair: onIslet(ISLETS.emptyFair, STREET, STREET - 24, 0),

  /** Looks 140 m along an avenue. */
  maze: inMaze(DUNGEONS.maze, large),
  /** A junction like most. */
  labyrinth: inMaze(DUNGEONS.labyrinth, large, FEWEST_CELLS),
  /** Where the avenues cross, which has the most cells in sight. */
  labyrinthCrossing: inMaze(DUNGEONS.labyrinth, large),
  /** In a ring of 26 lights. */
  academy: inMaze(DUNGEONS.academy, large),
  network: inMaze(DUNGEONS.network, small),
  /** In a cell past its landblock's stated count. */
  networkOutskirts: inMaze(DUNGEONS.network, small, 2 * NETWORK.statedCells),

  /** Each is in the middle one of nine dungeons. */
  cornerDungeon: inMaze(beside(ISLETS.corner.home, -2, 0), small),
  seaDungeon: inMaze(beside(ISLETS.shore.home, -2, 0), small),
  /** Each faces the sea over those dungeons. */
  corner: onIslet(ISLETS.corner, 30, STREET, 270),
  shore: onIslet(ISLETS.shore, 30, STREET, 270),

  /** Faces its open doorway. */
  outsideTower: atTower([0, -12, 0], 0),
  insideTower: atTower([0, -2, DOORSTEP], 0),
  towerTop: atTower([0, 0, floorOf(TOWER_PLAN, TOWER_PLAN.storeys.length - 1)], 180),
  /** Faces the ramp down to the dungeon. */
  towerCellar: atTower([0, 0, floorOf(TOWER_PLAN, -1)], 180),
  /** At the ramp's foot, in the first cell that is not seen from outside. */
  underTower: atTower(DEPTHS, 180),
};

export type DensePlaceName = keyof typeof denseSpots;

export const densePlaces = Object.fromEntries(
  Object.entries(denseSpots).map(([name, position]) => [name, placeOf(position)]),
) as Record<DensePlaceName, Place>;

/** Level, open ground for a server to fill. */
export interface Crowd {
  readonly centre: Position;
  readonly radius: number;
  readonly count: number;
}

export const crowds = {
  beasts: { centre: denseSpots.city, radius: PLAZA_REACH - 3, count: 300 },
  wearers: { centre: onIslet(ISLETS.fair, STREET, STREET, 0), radius: 14, count: 100 },
} as const satisfies Record<string, Crowd>;
