import { quat as matrixQuat } from "gl-matrix";
import { type Frame, frame } from "../../../geometry/frame.ts";
import { aboutAxis, compose, type Quat, quat } from "../../../geometry/quaternion.ts";
import { clamp, DEGREE } from "../../../geometry/scalar.ts";
import {
  addScaled,
  cross,
  distance,
  normalise,
  subtract,
  UP,
  type Vec3,
  vec3,
} from "../../../geometry/vector.ts";
import type { Triple } from "./take.ts";

/** Degrees: the top tipped forward, then tipped to the right, then the whole turned to the left. */
export function rotationOf([forward, right, left]: Triple): Quat {
  const pitch = aboutAxis(vec3(1, 0, 0), -forward * DEGREE);
  const roll = aboutAxis(vec3(0, 1, 0), right * DEGREE);
  return compose(aboutAxis(UP, left * DEGREE), compose(roll, pitch));
}

/** Two bones with a hinge between them. Each hangs down its own z axis and swings about its x. */
export interface Limb {
  readonly upper: number;
  readonly lower: number;
  /** 1 if the hinge points to the bones' front, as a knee does; -1 for an elbow. */
  readonly points: 1 | -1;
}

/** A part that hangs from one point towards another, and swings about `hinge`. */
export function bone(from: Vec3, to: Vec3, hinge: Vec3): Frame {
  const up = normalise(subtract(from, to));
  const front = cross(up, hinge);
  const axes = [hinge.x, hinge.y, hinge.z, front.x, front.y, front.z, up.x, up.y, up.z];
  const [x, y, z, w] = matrixQuat.fromMat3([0, 0, 0, 0], axes);
  return frame(from, quat(w, x, y, z));
}

/**
 * The two bones that reach from `root` to `goal`, or as near as they can, with the hinge pushed
 * towards `bend`; and where they end.
 */
export function reach(
  { upper, lower, points }: Limb,
  root: Vec3,
  goal: Vec3,
  bend: Vec3,
): [upper: Frame, lower: Frame, end: Vec3] {
  const line = normalise(subtract(goal, root));
  const span = clamp(distance(root, goal), Math.abs(upper - lower) + 0.01, upper + lower);
  const across = normalise(cross(line, bend));
  const along = (span * span + upper * upper - lower * lower) / (2 * span);
  const out = Math.sqrt(Math.max(0, upper * upper - along * along));
  const joint = addScaled(addScaled(root, line, along), cross(across, line), out);
  const end = addScaled(root, line, span);
  const hinge = addScaled(vec3(), across, points);
  return [bone(root, joint, hinge), bone(joint, end, hinge), end];
}
