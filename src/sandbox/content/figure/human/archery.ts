import { type Frame, frame, toParent } from "../../../../geometry/frame.ts";
import { blendQuats, rotate } from "../../../../geometry/quaternion.ts";
import { clamp, DEGREE } from "../../../../geometry/scalar.ts";
import { cross, normalise, subtract, vec3 } from "../../../../geometry/vector.ts";
import type { Command } from "../../../../motion/commands.ts";
import { only, sound } from "../../effects/script.ts";
import { FIST } from "../../gear/grips.ts";
import { bone } from "../../rigging/joints.ts";
import { cued, keyed } from "../../rigging/take.ts";
import { type Change, type HumanTake, PARTS } from "./skeleton.ts";
import { BOW_READY } from "./stances.ts";

export const RELOAD = 0x40000016;
const [AIM_LEVEL, AIM_LOW] = [0x4000001e, 0x40000025];
const DEGREES_APART = 15;
/** The share of an aim that comes from the waist. The arms do the rest. */
const LEAN = 0.5;

/** Side on, with the bow arm straight at the target and the string drawn to the chin. */
function fullDraw(degrees: number): Change {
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
interface Aim {
  readonly state: Command;
  readonly drawing: HumanTake;
  readonly loosing: HumanTake;
}

const [BOW_HAND, STRING_HAND] = [PARTS.indexOf("leftHand"), PARTS.indexOf("rightHand")];

/** Turns the hand that holds the arrow, by a share of what lays the arrow on the bow. */
function nocked(take: HumanTake, share: (progress: number) => number): HumanTake {
  function unjointed(parts: Frame[], progress: number): Frame[] {
    const { origin, orientation } = parts[STRING_HAND];
    const rest = toParent(parts[BOW_HAND], vec3(0, 0.05, FIST.origin.z));
    const hinge = normalise(cross(rotate(orientation, vec3(0, 1, 0)), subtract(origin, rest)));
    const turned = blendQuats(
      orientation,
      bone(origin, rest, hinge).orientation,
      clamp(share(progress), 0, 1),
    );
    return parts.with(STRING_HAND, frame(origin, turned));
  }
  return { ...take, unjointed };
}

function aim(state: Command, degrees: number): Aim {
  const full = fullDraw(degrees);
  const drawing = keyed(BOW_READY, [
    [0.4, full],
    [0.5, {}],
  ]);
  const loosing = keyed({ ...BOW_READY, ...full }, [
    [0.1, { rightHand: [0.06, 0.14, 0.14] }],
    [0.4, AT_THE_QUIVER],
  ]);
  return {
    state,
    drawing: cued(
      nocked(drawing, (progress) => 2 * progress),
      [0.05, only("Forward", sound("bowPull"))],
    ),
    loosing: nocked(loosing, (progress) => 1 - 3 * progress),
  };
}

export const AIMS: readonly Aim[] = [
  aim(AIM_LEVEL, 0),
  ...[1, 2, 3, 4, 5, 6].flatMap((step) => [
    aim(AIM_LEVEL + step, step * DEGREES_APART),
    aim(AIM_LOW + step - 1, -step * DEGREES_APART),
  ]),
];
