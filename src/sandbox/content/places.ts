// Cheap to import: it reads the layouts, and generates no records.
import { type Position, placeOf } from "../../geometry/position.ts";
import { COURSE_SPOTS } from "./course/course.ts";
import { BARROW, LEVELS } from "./dungeons/barrow.ts";
import { UNDERCROFT_EXIT, UNDERCROFT_SPOTS } from "./dungeons/undercroft.ts";
import { COUNTRY_SPOTS } from "./land/countryside.ts";
import { HEIGHTS } from "./land/vale.ts";
import { doorsOf, spot, spotOnPlot } from "./site.ts";
import { STOREY } from "./town/house-plan.ts";
import { DOORSTEP } from "./town/houses.ts";
import { COTTAGE_PLOT, INN_PLOT, SHOP_PLOT, TOWN } from "./town/town.ts";

export function inTown(x: number, y: number, heading: number): Position {
  return spot(TOWN, [x, y, HEIGHTS.town], heading);
}

/** Named points on the ground or on a floor, each with a useful heading. */
export const spots = {
  /** The portal to the dungeon is 12 m straight ahead. */
  town: inTown(84, 74, 0),
  /** The lifestone stands by the inn's front wall, and `besideLifestone` faces that wall. */
  lifestone: inTown(77.5, 96.5, 180),
  besideLifestone: inTown(79.6, 97.5, 0),
  sign: inTown(88.5, 78, 200),
  greeter: inTown(80.5, 79, 145),
  warden: inTown(94.5, 82.5, 250),
  /** On a level road, 10 m from the next landblock, and facing it. */
  beforeBorder: inTown(70, 10, 180),

  /** Faces an open doorway, 3 m away. */
  outsideCottage: spotOnPlot(TOWN, COTTAGE_PLOT, [0, -6.6, 0]),
  /** Faces a window. */
  insideCottage: spotOnPlot(TOWN, COTTAGE_PLOT, [0, 0, 0]),
  /** Faces the inn's door, 3 m away. */
  outsideInn: spotOnPlot(TOWN, INN_PLOT, [0, -7.8, 0]),
  insideInn: spotOnPlot(TOWN, INN_PLOT, [0, -2, DOORSTEP]),
  /** Each faces along its flight. */
  innStairsUp: spotOnPlot(TOWN, INN_PLOT, [-4.8, 3.7, DOORSTEP], 90),
  innStairsDown: spotOnPlot(TOWN, INN_PLOT, [4.8, 3.7, DOORSTEP], 270),
  innUpstairs: spotOnPlot(TOWN, INN_PLOT, [0, 1, DOORSTEP + STOREY], 180),
  innCellar: spotOnPlot(TOWN, INN_PLOT, [0, 1, DOORSTEP - STOREY], 180),
  innkeeper: spotOnPlot(TOWN, INN_PLOT, [-2.2, 2.1, DOORSTEP], 180),
  /** Faces the shop's door, 3 m away. */
  outsideShop: spotOnPlot(TOWN, SHOP_PLOT, [-1.2, -6.6, 0]),
  /** These two face each other across the counter. */
  insideShop: spotOnPlot(TOWN, SHOP_PLOT, [1.6, -1.9, DOORSTEP]),
  shopkeeper: spotOnPlot(TOWN, SHOP_PLOT, [1.6, 0.1, DOORSTEP], 180),

  /** Straight ahead are two more rooms, and then a wall 45 m away. */
  dungeon: spot(BARROW, [30, -60, LEVELS.upper]),
  guardRoom: spot(BARROW, [30, -45, LEVELS.upper]),
  pillaredHall: spot(BARROW, [30, -32, LEVELS.upper]),
  stairHead: spot(BARROW, [38, -25, LEVELS.upper], 90),
  stairFoot: spot(BARROW, [53.5, -25, LEVELS.lower], 270),
  pitEdge: spot(BARROW, [65, -31, LEVELS.lower]),
  pitBottom: spot(BARROW, [65, -27, LEVELS.pit], 180),
  /** Faces the place of the tomb's locked door, 3 m away. That door is not among `doors`. */
  beforeTombDoor: spot(BARROW, [65, -8.5, LEVELS.lower]),
  tombDoor: spot(BARROW, [65, -5.5, LEVELS.lower]),
  tomb: spot(BARROW, [65, -3, LEVELS.lower]),

  ...COUNTRY_SPOTS,
  ...COURSE_SPOTS,
  ...UNDERCROFT_SPOTS,
};

export const places = {
  town: placeOf(spots.town),
  wilderness: placeOf(spots.wilderness),
  dungeon: placeOf(spots.dungeon),
};

interface PortalSpot {
  readonly name: string;
  readonly position: Position;
  readonly destination: Position;
}

export const portals: readonly PortalSpot[] = [
  { name: "Portal to the Barrow", position: inTown(84, 86, 180), destination: spots.dungeon },
  {
    name: "Portal to Town",
    position: spot(BARROW, [14, -60, LEVELS.upper], 90),
    destination: spots.town,
  },
  {
    name: "Portal to the Undercroft",
    position: spot(BARROW, [44, 2, LEVELS.lower], 90),
    destination: spots.undercroft,
  },
  { name: "Undercroft Exit", position: UNDERCROFT_EXIT, destination: spots.town },
  {
    name: "Portal to Town",
    position: spot(BARROW, [86, 2, LEVELS.lower], 270),
    destination: spots.town,
  },
];

/** The inn's is first. */
export const doors: readonly Position[] = [
  ...doorsOf(TOWN),
  spot(BARROW, [35.5, -45, LEVELS.upper], 90),
];
