import type { Frame } from "../../geometry/frame.ts";
import { blendQuats, copyQuat } from "../../geometry/quaternion.ts";
import type { Sphere } from "../../geometry/shapes.ts";
import { copyVector, scale, UP, type Vec3, vec3, ZERO } from "../../geometry/vector.ts";
import { PhysicsState } from "../../protocol/messages/constants/objects.ts";
import { type Body, hasState } from "../body.ts";
import { copyContact, footingOn } from "../contact.ts";
import { TOLERANCE } from "../limits.ts";
import { isAgainst, isShorterThan, isZero, leaves } from "../measures.ts";
import type { Space } from "../space.ts";
import { flyStride } from "./flying.ts";
import { copyHull, fitHull, shiftHull } from "./hull.ts";
import { liftOutOfFloor, steer } from "./sliding.ts";
import { adoptSweep, beginSweep, type Sweep, strideOf } from "./sweep.ts";
import { walkStride } from "./walking.ts";

/** A move that would take more is refused: only a broken velocity or model asks for one. */
const MOST_STRIDES = 1000;

/** After this many failed falls a body is wedged, and is given a floor so that it can jump. */
export const WEDGED = 3;

const wanted = vec3();
const stride = vec3();

/**
 * Takes a body as far as it gets along `move.origin`, an offset on the map, turning it to
 * `move.orientation` on the way. Undefined, with the body unchanged, if the move is refused.
 */
export function travel(space: Space, body: Body, move: Frame): Sweep | undefined {
  if (!body.cell) return undefined;
  const sweep = beginSweep(space, body, body.position, body.cell);
  const strides = stridesFor(move.origin, sweep.from.foot);
  if (!(strides <= MOST_STRIDES)) return undefined;

  resumeContact(sweep);
  if (body.model.turnsFreely) {
    copyQuat(move.orientation, sweep.from.orientation);
    copyQuat(move.orientation, sweep.to.orientation);
  }
  scale(move.origin, 1 / strides, wanted);
  for (let done = 0; done < strides; done++) {
    if (!aimStride(sweep)) break;
    if (!body.model.turnsFreely)
      blendQuats(
        sweep.from.orientation,
        move.orientation,
        1 / (strides - done),
        sweep.to.orientation,
      );
    takeStride(sweep);
    if (body.stalls > 0 || (hasState(body, PhysicsState.missile) && !isZero(sweep.impact))) break;
  }
  adoptSweep(sweep);
  return sweep;
}

function stridesFor({ x, y, z }: Vec3, foot: Sphere): number {
  return Math.ceil(Math.sqrt(x * x + y * y + z * z) / foot.radius);
}

/** A body keeps its contact from the last step, unless its velocity is taking it away. */
function resumeContact(sweep: Sweep): void {
  const { body } = sweep;
  copyContact(body.contact, sweep.lastContact);
  const { velocity, contact } = body;
  if (leaves(velocity, contact.plane.normal)) return;
  copyContact(body.contact, sweep.contact);
  sweep.footing = body.footing;
}

/** False if the ground and the last wall leave nothing of the wanted stride. */
function aimStride(sweep: Sweep): boolean {
  if (!isShorterThan(steer(sweep, sweep.body.wall, wanted, stride), TOLERANCE)) return true;
  // Retail stops here, so a body that faces a door squarely stays stuck once it has opened.
  return !isShorterThan(steer(sweep, ZERO, wanted, stride), TOLERANCE) && isWallGone(sweep);
}

/** Tries the stride, and takes it back. Only a wall from an earlier sweep can have gone. */
function isWallGone(sweep: Sweep): boolean {
  const { from, to, contact, lastContact, impact } = sweep;
  if (sweep.footing === "airborne" || !isZero(impact)) return false;
  shiftHull(to, stride);
  contact.surface = "none";
  const gone = walkStride(sweep) === "clear" && isZero(impact);
  copyHull(from, to);
  copyContact(lastContact, contact);
  if (!gone) copyVector(sweep.body.wall, impact);
  return gone;
}

function takeStride(sweep: Sweep): void {
  const { body, from, to, contact } = sweep;
  fitHull(to, body);
  liftOutOfFloor(sweep);
  shiftHull(to, stride);
  contact.surface = "none";

  const outcome = sweep.footing === "airborne" ? flyStride(sweep) : walkStride(sweep);
  let stalled = isShorterThan(strideOf(sweep, stride), TOLERANCE);
  if (outcome === "clear") copyHull(to, from);
  else stalled = !stayPut(sweep);

  levelNormal(sweep.impact, body.wall);
  if (hasState(body, PhysicsState.gravity)) body.stalls = stalled ? body.stalls + 1 : 0;
  if (body.stalls >= WEDGED) standOnNothing(sweep);
  copyContact(contact, sweep.lastContact);
  sweep.footing = footingOn(contact);
}

/** Undoes a refused stride. Says whether the body still stands where it stood. */
function stayPut(sweep: Sweep): boolean {
  const { from, lastContact } = sweep;
  copyHull(from, sweep.to);
  if (isZero(sweep.impact)) copyVector(UP, sweep.impact);
  if (lastContact.surface === "none") return false;

  sweep.halted = true;
  if (!isAgainst(lastContact.plane, from.foot)) return false;
  copyContact(lastContact, sweep.contact);
  return sweep.footing === "standing";
}

function levelNormal({ x, y }: Vec3, out: Vec3): void {
  const size = Math.sqrt(x * x + y * y);
  out.x = size < TOLERANCE ? 0 : x / size;
  out.y = size < TOLERANCE ? 0 : y / size;
}

function standOnNothing(sweep: Sweep): void {
  const { contact, to } = sweep;
  contact.surface = "firm";
  copyVector(UP, contact.plane.normal);
  contact.plane.offset = to.foot.radius - to.foot.centre.z;
  if (sweep.footing === "airborne") copyVector(UP, sweep.impact);
}
