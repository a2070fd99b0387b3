import { compose, normaliseQuat, type Quat, quat, unrotate } from "../../geometry/quaternion.ts";
import { type Vec3, vec3 } from "../../geometry/vector.ts";

const FACE_THE_EYE = 2;
const X = vec3(1, 0, 0);
const Y = vec3(0, 1, 0);
const Z = vec3(0, 0, 1);

/** The axis that a part spins on, the axis that it aims, and the third. */
type Spin = Readonly<Record<"pivot" | "aimed" | "towards", Vec3>>;

/** By a degrade level's mode. */
const SPINS = new Map<number, Spin>([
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

/** From its half angle too. The sums are written out, since a call would box their results. */
function spinToEye({ pivot, aimed, towards }: Spin, { x, y, z }: Vec3, out: Quat): Quat {
  const ahead = x * aimed.x + y * aimed.y + z * aimed.z;
  const aside = x * towards.x + y * towards.y + z * towards.z;
  out.w = Math.sqrt(ahead * ahead + aside * aside) + ahead;
  const isBehind = out.w === 0 && ahead < 0;
  const sine = isBehind ? 1 : aside;
  out.x = pivot.x * sine;
  out.y = pivot.y * sine;
  out.z = pivot.z * sine;
  return normaliseQuat(out, out);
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
  compose(orientation, spinToEye(spin, local, turn), orientation);
}
