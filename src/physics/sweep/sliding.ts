import { distanceToPlane } from "../../geometry/shapes.ts";
import {
  addScaled,
  copyVector,
  cross,
  dot,
  length,
  scale,
  setVector,
  subtract,
  type Vec3,
  vec3,
} from "../../geometry/vector.ts";
import { TOLERANCE } from "../limits.ts";
import { raiseHull, shiftHull } from "./hull.ts";
import { type Outcome, type Sweep, strideOf } from "./sweep.ts";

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

  if (dot(crease, crease) >= TOLERANCE) {
    scale(crease, dot(crease, stride) / dot(crease, crease), shift);
    // Retail compares a square here, so a slide of under 1.4 cm is no slide.
    if (dot(shift, shift) < TOLERANCE) return "blocked";
    subtract(shift, stride, shift);
  } else if (dot(normal, floor) > 0) {
    scale(normal, -dot(normal, stride), shift);
  } else {
    // A ceiling parallel to the floor leaves no way round.
    scale(stride, -1 / (length(stride) || 1), sweep.impact);
    return "blocked";
  }
  shiftHull(sweep.to, shift);
  contact.surface = "none";
  return "moved";
}

/** Bends a wanted stride to follow the ground, and the wall that the body last slid along. */
export function steer({ contact }: Sweep, wall: Vec3, wanted: Vec3, out: Vec3): Vec3 {
  const intoWall = dot(wanted, wall);
  if (contact.surface === "none") return addScaled(wanted, wall, -Math.min(intoWall, 0), out);

  const floor = contact.plane.normal;
  if (intoWall < 0) {
    const squared = dot(cross(floor, wall, crease), crease);
    return scale(crease, squared < TOLERANCE ** 2 ? 0 : dot(crease, wanted) / squared, out);
  }
  // Going uphill costs speed. Going downhill keeps the whole level distance.
  const offFloor = dot(wanted, floor);
  if (offFloor <= 0) return addScaled(wanted, floor, -offFloor, out);
  const drop = floor.z > TOLERANCE ? offFloor / floor.z : 0;
  return setVector(out, wanted.x, wanted.y, wanted.z - drop);
}

/** On a terrain slope it is the sphere's lowest point that rests, which leaves its side sunk. */
export function liftOutOfFloor({ contact, to }: Sweep): void {
  if (contact.surface !== "firm") return;
  const sunk = to.foot.radius - distanceToPlane(contact.plane, to.foot.centre);
  const rise = sunk / contact.plane.normal.z;
  if (sunk > TOLERANCE && Math.abs(rise) < to.foot.radius) raiseHull(to, rise);
}
