import { DEGREE } from "../../../../geometry/scalar.ts";
import type { Command } from "../../../../motion/commands.ts";
import { only, sound } from "../../effects/script.ts";
import { cued, keyed } from "../rigging/take.ts";
import type { Change, HumanTake } from "./skeleton.ts";
import { BOW_READY } from "./stances.ts";

export const RELOAD = 0x40000016;
const [AIM_LEVEL, AIM_LOW] = [0x4000001e, 0x40000025];
const DEGREES_APART = 15;
/** The share of an aim that comes from the waist. The arms do the rest. */
const LEAN = 0.5;

/** Side on, with the bow arm straight at the target and the string drawn to the chin. */
function drawn(degrees: number): Change {
  const lift = degrees * (1 - LEAN) * DEGREE;
  const [out, up] = [Math.cos(lift), Math.sin(lift)];
  return {
    hipsTurn: [0, 0, -58],
    chestTurn: [0, degrees * LEAN, -22],
    headTurn: [-degrees * (1 - LEAN), 0, 76],
    leftHand: [0.54 * out, 0.2, 0.12 + 0.54 * up],
    leftElbow: [0, 0, -1],
    leftHandTurn: [10, 0, 0],
    rightHand: [-0.13, 0.15, 0.12],
    rightHandTurn: [34, 0, 0],
    rightElbow: [out, 0.35, 0.12 - up],
  };
}

const AT_THE_QUIVER: Change = {
  ...BOW_READY,
  rightHand: [0.02, -0.04, 0.22],
  rightElbow: [0.6, 1, 0.3],
};

export const RELOADING = keyed(BOW_READY, [[0.4, AT_THE_QUIVER]]);

/** An aim is a state, which the shot ends by going on to reload. */
export interface Aim {
  readonly state: Command;
  readonly drawing: HumanTake;
  readonly loosing: HumanTake;
}

function aim(state: Command, degrees: number): Aim {
  const full = drawn(degrees);
  return {
    state,
    drawing: cued(
      keyed(BOW_READY, [
        [0.4, full],
        [0.5, {}],
      ]),
      [0.05, only("Forward", sound("bowPull"))],
    ),
    loosing: keyed({ ...BOW_READY, ...full }, [
      [0.1, { rightHand: [0.06, 0.14, 0.14] }],
      [0.4, AT_THE_QUIVER],
    ]),
  };
}

export const AIMS: readonly Aim[] = [
  aim(AIM_LEVEL, 0),
  ...[1, 2, 3, 4, 5, 6].flatMap((step) => [
    aim(AIM_LEVEL + step, step * DEGREES_APART),
    aim(AIM_LOW + step - 1, -step * DEGREES_APART),
  ]),
];
