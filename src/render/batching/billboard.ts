import {
  aboutAxis,
  compose,
  normaliseQuat,
  type Quat,
  quat,
  unrotate,
} from "../../geometry/quaternion.ts";
import { dot, type Vec3, vec3 } from "../../geometry/vector.ts";

const FACE_THE_EYE = 2;
const X = vec3(1, 0, 0);
const Y = vec3(0, 1, 0);
const Z = vec3(0, 0, 1);

/** By a degrade level's mode: the axis that it spins on, the axis that it aims, and the third. */
const SPINS = new Map([
  [3, { pivot: X, aimed: Z, towards: vec3(0, -1, 0) }],
  [4, { pivot: Y, aimed: X, towards: vec3(0, 0, -1) }],
  [5, { pivot: Z, aimed: Y, towards: vec3(-1, 0, 0) }],
]);

const turn = quat();
const local = vec3();

export function isBillboard(mode: number): boolean {
  return mode >= FACE_THE_EYE;
}

/** A heading and then a pitch, from their half angles: every particle comes here. */
function faceEye({ x, y, z }: Vec3, out: Quat): void {
  const level = Math.sqrt(x * x + y * y);
  const isDueSouth = level + y === 0;
  const headingW = level + y;
  const headingZ = isDueSouth ? 1 : -x;
  const pitchW = Math.sqrt(level * level + z * z) + level;
  out.w = headingW * pitchW;
  out.x = headingW * z;
  out.y = headingZ * z;
  out.z = headingZ * pitchW;
  normaliseQuat(out, out);
}

/** Turns `orientation` as its mode says. `sight` runs from the eye to the part. */
export function turnToEye(mode: number, sight: Vec3, orientation: Quat): void {
  if (mode === FACE_THE_EYE) {
    faceEye(sight, orientation);
    return;
  }
  const spin = SPINS.get(mode);
  if (!spin) return;
  unrotate(orientation, sight, local);
  const angle = Math.atan2(dot(local, spin.towards), dot(local, spin.aimed));
  compose(orientation, aboutAxis(spin.pivot, angle, turn), orientation);
}
