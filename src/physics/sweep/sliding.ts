import {
  copyVector,
  cross,
  normalise,
  scale,
  setVector,
  subtract,
  type Vec3,
  vec3,
} from "../../geometry/vector.ts";
import { TOLERANCE } from "../limits.ts";
import { isShorterThan, opposes, partAlong } from "../measures.ts";
import { shiftHull } from "./hull.ts";
import { type Outcome, type Sweep, strideOf } from "./sweep.ts";

/** Retail compares a square with the tolerance, so a slide of under 1.4 cm is no slide. */
const LEAST_SLIDE = Math.sqrt(TOLERANCE);

const stride = vec3();
const crease = vec3();
const shift = vec3();

/** Keeps only the part of the stride that runs along both an obstacle and the ground. */
export function slideAlong(sweep: Sweep, normal: Vec3): Outcome {
  const { contact, lastContact } = sweep;
  const floor = (contact.surface === "none" ? lastContact : contact).plane.normal;
  copyVector(normal, sweep.impact);
  strideOf(sweep, stride);
  cross(normal, floor, crease);

  if (!isShorterThan(crease, LEAST_SLIDE)) {
    if (isShorterThan(partAlong(stride, crease, shift), LEAST_SLIDE)) return "blocked";
    subtract(shift, stride, shift);
  } else if (!opposes(normal, floor)) {
    scale(partAlong(stride, normal, shift), -1, shift);
  } else {
    // A ceiling parallel to the floor leaves no way round.
    normalise(scale(stride, -1, sweep.impact), sweep.impact);
    return "blocked";
  }
  shiftHull(sweep.to, shift);
  contact.surface = "none";
  return "moved";
}

/** Bends a wanted stride to follow the ground, and the wall that the body last slid along. */
export function steer({ contact }: Sweep, wall: Vec3, wanted: Vec3, out: Vec3): Vec3 {
  const floor = contact.plane.normal;
  if (opposes(wanted, wall)) {
    if (contact.surface !== "none") return partAlong(wanted, cross(floor, wall, crease), out);
    return subtract(wanted, partAlong(wanted, wall, out), out);
  }
  if (contact.surface === "none") return copyVector(wanted, out);
  // Going uphill costs speed. Going downhill keeps the whole level distance.
  if (opposes(wanted, floor)) return subtract(wanted, partAlong(wanted, floor, out), out);
  copyVector(wanted, out);
  if (floor.z > TOLERANCE) out.z = -(wanted.x * floor.x + wanted.y * floor.y) / floor.z;
  return out;
}

/** On a terrain slope it is the sphere's lowest point that rests, which leaves its side sunk. */
export function liftOutOfFloor({ contact, to }: Sweep): void {
  if (contact.surface !== "firm") return;
  const { normal, offset } = contact.plane;
  const { centre, radius } = to.foot;
  const sunk = radius - (normal.x * centre.x + normal.y * centre.y + normal.z * centre.z + offset);
  const rise = sunk / normal.z;
  if (sunk <= TOLERANCE || !(Math.abs(rise) < radius)) return;
  // Passed as an argument, the fraction would be boxed.
  setVector(shift, 0, 0, 0).z = rise;
  shiftHull(to, shift);
}
