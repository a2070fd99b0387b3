// Only the dense preset has these places. Cheap to import: it generates no records.
import { landblockAt, landblockX, landblockY } from "../../../geometry/cell-id.ts";
import type { Position } from "../../../geometry/position.ts";
import { spot, spotOnPlot } from "../site.ts";
import { DOORSTEP } from "../town/houses.ts";
import { CITY_CENTRE, PLAZA_REACH } from "./city.ts";
import { CROSSING, junctions } from "./maze.ts";
import { CITY_HEIGHT, PLATEAU, REACH, STREET } from "./plateau.ts";

const WEST_END = {
  landblock: landblockAt(landblockX(PLATEAU.home) - REACH.city, landblockY(PLATEAU.home)),
};

export const denseSpots = {
  /** The middle of the plaza, and of the crowd. */
  city: spot(CITY_CENTRE, [STREET, STREET, CITY_HEIGHT]),
  /** On a level street, which runs clear for 1,000 m ahead. The first border is 22 m away. */
  cityStreet: spot(WEST_END, [170, STREET, CITY_HEIGHT], 90),
  /** In an inn, facing its doorway onto the plaza. */
  cityHouse: spotOnPlot(CITY_CENTRE, CITY_CENTRE.plots[0], [0, -2, DOORSTEP], 180),
  /** Looks 110 m along an avenue. */
  maze: spot(junctions(), CROSSING),
};

/** Level, open ground for a server to fill with creatures. */
interface Crowd {
  readonly centre: Position;
  readonly radius: number;
  readonly count: number;
}

export const crowds: readonly Crowd[] = [
  { centre: denseSpots.city, radius: PLAZA_REACH - 3, count: 300 },
];
