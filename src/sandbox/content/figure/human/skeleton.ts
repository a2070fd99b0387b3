import { combine, type Frame, frame, toParent } from "../../../../geometry/frame.ts";
import { compose, rotate } from "../../../../geometry/quaternion.ts";
import { clamp } from "../../../../geometry/scalar.ts";
import { add, cross, subtract, type Vec3, vec3 } from "../../../../geometry/vector.ts";
import { type Limb, reach, rotationOf } from "../../rigging/joints.ts";
import type { Key, Posture, Take, Triple } from "../../rigging/take.ts";

/** Retail's order, on which clothing and the server's changes of head rely. */
// biome-ignore format: a row for each limb
export const PARTS = [
  "abdomen",
  "leftThigh", "leftShin", "leftFoot", "leftToes",
  "rightThigh", "rightShin", "rightFoot", "rightToes",
  "chest",
  "leftUpperArm", "leftForearm", "leftHand",
  "rightUpperArm", "rightForearm", "rightHand",
  "head",
] as const;

export const HEAD_PART = PARTS.indexOf("head");

export type Side = "left" | "right";

/**
 * Places are metres right, forward and up; turns are as `rotationOf` takes them. A limb's handles
 * have "outward" for "right", so that the same numbers serve both sides.
 *
 * - hips: their place.
 * - Foot: the place of the ground under the ankle, as it would be with the foot flat.
 * - FootTurn: heel raised (or toes, if negative), knee splayed, toes turned out.
 * - Hand: the place of the wrist, from the shoulder. Elbow: the way that it points.
 */
export type Handle =
  | "hips"
  | `${"hips" | "chest" | "head"}Turn`
  | `${Side}${"Foot" | "FootTurn" | "Hand" | "HandTurn" | "Elbow"}`;

export type HumanPosture = Posture<Handle>;
export type Change = Partial<HumanPosture>;
export type HumanTake = Take<Handle>;
export type HumanKey = Key<Handle>;

const LEG: Limb = { upper: 0.44, lower: 0.425, points: 1 };
const ARM: Limb = { upper: 0.3, lower: 0.265, points: -1 };
export const ANKLE_HEIGHT = 0.085;
/** Where a foot rolls on the ground, from the point under its ankle. */
export const BALL = 0.125;
export const HEEL = -0.06;

const HIP_SOCKET: Triple = [0.086, 0, -0.03];
const WAIST = vec3(0, 0, 0.1);
const SHOULDER: Triple = [0.186, -0.005, 0.388];
const NECK = vec3(0, 0, 0.468);
/** Toes bend with the ground until the foot is this far off it. */
const TOE_CLEARANCE = 0.12;

function outward(side: Side, [x, y, z]: Triple): Vec3 {
  return vec3(side === "left" ? -x : x, y, z);
}

function turnedOut(side: Side, [forward, right, out]: Triple): Triple {
  return side === "left" ? [forward, -right, out] : [forward, right, -out];
}

function leg(posture: HumanPosture, side: Side, hips: Frame): Frame[] {
  const [pitch, splay, toesOut] = posture[`${side}FootTurn`];
  const ground = frame(
    outward(side, posture[`${side}Foot`]),
    rotationOf(turnedOut(side, [0, 0, toesOut])),
  );
  const pivot = pitch > 0 ? BALL : HEEL;
  const rolled = combine(ground, frame(vec3(0, pivot, 0), rotationOf([pitch, 0, 0])));
  const socket = toParent(hips, outward(side, HIP_SOCKET));
  const goal = toParent(rolled, vec3(0, -pivot, ANKLE_HEIGHT));
  const kneeAxis = rotate(rotationOf(turnedOut(side, [0, 0, toesOut + splay])), vec3(1, 0, 0));
  const [thigh, shin, ankle] = reach(LEG, socket, goal, cross(kneeAxis, subtract(goal, socket)));
  const foot = frame(ankle, rolled.orientation);
  const toeBend = Math.max(0, pitch) * clamp(1 - ground.origin.z / TOE_CLEARANCE, 0, 1);
  const toes = combine(foot, frame(vec3(0, BALL, -ANKLE_HEIGHT), rotationOf([-toeBend, 0, 0])));
  return [thigh, shin, foot, toes];
}

function arm(posture: HumanPosture, side: Side, chest: Frame): Frame[] {
  const shoulder = toParent(chest, outward(side, SHOULDER));
  const goal = add(shoulder, rotate(chest.orientation, outward(side, posture[`${side}Hand`])));
  const elbow = rotate(chest.orientation, outward(side, posture[`${side}Elbow`]));
  const [upperArm, forearm, wrist] = reach(ARM, shoulder, goal, elbow);
  const turn = rotationOf(turnedOut(side, posture[`${side}HandTurn`]));
  return [upperArm, forearm, frame(wrist, compose(forearm.orientation, turn))];
}

/** The frame of each part, in the order of `PARTS`. */
export function arrange(posture: HumanPosture): Frame[] {
  const hips = frame(vec3(...posture.hips), rotationOf(posture.hipsTurn));
  const chest = combine(hips, frame(WAIST, rotationOf(posture.chestTurn)));
  return [
    hips,
    ...leg(posture, "left", hips),
    ...leg(posture, "right", hips),
    chest,
    ...arm(posture, "left", chest),
    ...arm(posture, "right", chest),
    combine(chest, frame(NECK, rotationOf(posture.headTurn))),
  ];
}

type LimbHandles = Partial<Record<"Foot" | "FootTurn" | "Hand" | "HandTurn" | "Elbow", Triple>>;

/** The same handles for the left and the right. */
export function both(handles: LimbHandles): Change {
  return Object.fromEntries(
    Object.entries(handles).flatMap(([name, value]) => [
      [`left${name}`, value],
      [`right${name}`, value],
    ]),
  );
}
