import { LANDBLOCK_SIZE, landblockAt } from "../../../geometry/cell-id.ts";
import type { Position } from "../../../geometry/position.ts";
import { HEIGHTS } from "../land/vale.ts";
import { put } from "../props/prop.ts";
import { fittingsOf, plot, type Site, spot } from "../site.ts";
import { COTTAGE, COTTAGE_REACH } from "../town/houses.ts";
import { bridge, HALF_LENGTH } from "./bridge.ts";
import { APPROACHES, PLATFORM, platform, step } from "./obstacles.ts";

const GROUND = HEIGHTS.town;
const RIVER_X = 48;
/** The platform's south face, and the steps', are on this line. */
const LINE = 96;
const X = { platform: 132, lowStep: 150, highStep: 158, tooHighStep: 166 };

// Its front wall is on the border, and its eaves are over it. A building that reached any further
// would not collide there.
const PLOTS = [plot(COTTAGE, [LANDBLOCK_SIZE - COTTAGE_REACH, 60, GROUND], 270)];

/** The outdoor half of the obstacle course, over the river from the town. */
export const COURSE: Site = {
  landblock: landblockAt(0xaa, 0xb4),
  plots: PLOTS,
  props: [
    ...fittingsOf(PLOTS),
    put(bridge, [RIVER_X, 72, HEIGHTS.river], 90),
    put(platform, [X.platform, LINE, GROUND]),
    put(step(0.5), [X.lowStep, LINE, GROUND]),
    put(step(0.7), [X.highStep, LINE, GROUND]),
    put(step(1), [X.tooHighStep, LINE, GROUND]),
  ],
};

function below({ x, run }: { x: number; run: number }): Position {
  return spot(COURSE, [X.platform + x, LINE - run - 2.5, GROUND]);
}

/** Each faces its obstacle, 2 to 3 m away. */
export const COURSE_SPOTS = {
  /** The risers are 0.3 m, and the platform is 3 m high. */
  outdoorStairs: below(APPROACHES.stairs),
  /** 46 degrees. */
  walkableRamp: below(APPROACHES.walkable),
  /** 51 degrees. */
  steepRamp: below(APPROACHES.steep),
  /** A standing figure's origin is 5 mm above its floor. */
  outdoorLedge: spot(COURSE, [
    X.platform,
    LINE + PLATFORM.depth - 2.5,
    GROUND + PLATFORM.height + 0.005,
  ]),
  /** 0.5 m. */
  lowStep: spot(COURSE, [X.lowStep, LINE - 2.5, GROUND]),
  /** 0.7 m. */
  highStep: spot(COURSE, [X.highStep, LINE - 2.5, GROUND]),
  /** 1 m. */
  tooHighStep: spot(COURSE, [X.tooHighStep, LINE - 2.5, GROUND]),
  /** On the bank, which falls 2 m in 24 m. */
  bridge: spot(COURSE, [RIVER_X - HALF_LENGTH - 3, 72, HEIGHTS.river + 0.5], 90),
  /** In the river, facing the middle arch. */
  underBridge: spot(COURSE, [RIVER_X + 1, 62, HEIGHTS.river]),
  shallowWater: spot(COURSE, [21, 130, HEIGHTS.river + 0.25], 90),
  /** In the shallows, facing a cell that is wet at all four corners. */
  deepWater: spot(COURSE, [36, 27, HEIGHTS.river], 180),
  /** In the next landblock, facing an open doorway. */
  borderBuilding: spot({ landblock: landblockAt(0xab, 0xb4) }, [3, 60, GROUND], 270),
  /** 53 degrees. */
  steepHill: spot(COURSE, [180, 165, GROUND]),
};
