// The estate's houses are of classes in ACE's own world database, which the sandbox does not define.
// A server that lacks those classes makes none of these objects, and logs a line for each house.
import type { Position } from "../../geometry/position.ts";
import { ESTATE, ESTATE_PLOTS } from "../content/land/estate.ts";
import type { Xyz } from "../content/shapes/hull.ts";
import { spotOnPlot } from "../content/site.ts";

/** An object of a class that is not the sandbox's. ACE makes one that has a parent along with that. */
export interface BorrowedInstance {
  readonly id: number;
  readonly classId: number;
  readonly position: Position;
  readonly parentId?: number;
}

/** Every house is a class of its own. */
const FIRST_COTTAGE_CLASS = 9693;

/** In the plot's own metres. The house recall lands at the crystal, which is outside the barrier. */
const FITTINGS: Readonly<Record<string, readonly [classId: number, at: Xyz, heading: number]>> = {
  crystal: [11_711, [-3, -14, 0], 180],
  bootSpot: [10_707, [0, -18, 0], 0],
  storage: [9687, [2.6, 0.4, 0], 270],
  wallHook: [9686, [-1.2, 2.9, 1.2], 180],
  floorHook: [11_697, [-2.2, -0.6, 0], 90],
};

export const houseInstances: readonly BorrowedInstance[] = ESTATE_PLOTS.flatMap((plot, index) => [
  {
    id: plot.houseId,
    classId: FIRST_COTTAGE_CLASS + index,
    position: spotOnPlot(ESTATE, plot, [0, -8, 0]),
  },
  ...Object.values(FITTINGS).map(([classId, at, heading], serial) => ({
    id: plot.houseId + 1 + serial,
    classId,
    position: spotOnPlot(ESTATE, plot, at, heading),
    parentId: plot.houseId,
  })),
]);
