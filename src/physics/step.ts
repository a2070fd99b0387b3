import { pointingAlong } from "../geometry/direction.ts";
import { type Frame, frame } from "../geometry/frame.ts";
import {
  aboutAxis,
  compose,
  copyQuat,
  normaliseQuat,
  quat,
  rotate,
} from "../geometry/quaternion.ts";
import { clamp, DEGREE, type Seconds } from "../geometry/scalar.ts";
import { addScaled, dot, length, normalise, scale, setVector, vec3 } from "../geometry/vector.ts";
import { PhysicsState } from "../protocol/messages/constants/objects.ts";
import { type Body, hasState } from "./body.ts";
import { solidifyIfClear } from "./ethereal.ts";
import { TOLERANCE } from "./limits.ts";
import { isShorterThan, isZero } from "./measures.ts";
import type { Space } from "./space.ts";
import { travel, WEDGED } from "./sweep/travel.ts";

export const GRAVITY = 9.8;

const TOP_SPEED = 50;
const RESTING_SPEED = 0.25;
/** Retail compares the squares, and with its tolerance. */
const STOPS_BELOW = Math.sqrt(RESTING_SPEED ** 2 + TOLERANCE);
const MOST_ELASTICITY = 0.1;

/** A sled stops dead below one speed, and above another hardly slows on a slope. */
const SLED = { stopsBelow: 1.25, glidesFrom: 2.5, slopeUp: Math.cos(10 * DEGREE), friction: 0.2 };

const IN_FLIGHT = PhysicsState.missile | PhysicsState.alignPath | PhysicsState.pathClipped;

const move = frame();
const turn = quat();
const axis = vec3();

/**
 * Advances a body by one step of 1/30 to 0.2 s: by `offset`, its own motion in its own frame,
 * and by its velocity. A body whose cell is not loaded stays as it is, so it cannot fall for ever.
 */
export function stepBody(space: Space, body: Body, offset: Frame, dt: Seconds): void {
  body.touched.clear();
  setVector(body.impact, 0, 0, 0);
  if (!body.cell || hasState(body, PhysicsState.frozen)) return;
  if (body.solidifying) solidifyIfClear(space, body);

  const { orientation } = body.position;
  rotate(orientation, offset.origin, move.origin);
  normaliseQuat(compose(orientation, offset.orientation, move.orientation), move.orientation);
  if (!hasState(body, PhysicsState.hidden)) coast(body, dt);

  const moves = body.model.spheres.length > 0 && !isShorterThan(move.origin, TOLERANCE);
  if (!moves || !collide(space, body)) copyQuat(move.orientation, orientation);
}

/** Adds what velocity, gravity and spin do to the move. */
function coast(body: Body, dt: Seconds): void {
  const { velocity, spin } = body;
  const standing = body.footing === "standing";
  const pull = !standing && hasState(body, PhysicsState.gravity) ? GRAVITY : 0;
  // A body at rest only gathers speed in its first step, as in retail.
  if (!isZero(velocity)) {
    limitVelocity(body, dt);
    addScaled(move.origin, velocity, dt, move.origin);
    move.origin.z -= (pull * dt * dt) / 2;
  }
  velocity.z -= pull * dt;

  if (standing) setVector(spin, 0, 0, 0);
  if (isZero(spin)) return;
  aboutAxis(normalise(spin, axis), length(spin) * dt, turn);
  compose(turn, move.orientation, move.orientation);
}

function limitVelocity(body: Body, dt: Seconds): void {
  const { velocity } = body;
  if (isShorterThan(velocity, STOPS_BELOW) || !isShorterThan(velocity, Infinity)) {
    setVector(velocity, 0, 0, 0);
    return;
  }
  if (!isShorterThan(velocity, TOP_SPEED))
    scale(normalise(velocity, velocity), TOP_SPEED, velocity);
  if (body.footing === "standing") rub(body, dt);
}

/** Friction, for a body that is not on its way off the ground. */
function rub(body: Body, dt: Seconds): void {
  const { velocity } = body;
  const { normal } = body.contact.plane;
  const rising = dot(velocity, normal);
  if (rising >= RESTING_SPEED) return;
  const friction = hasState(body, PhysicsState.sledding) ? sledFriction(body) : body.friction;
  addScaled(velocity, normal, -rising, velocity);
  scale(velocity, clamp(1 - friction, 0, 1) ** dt, velocity);
}

function sledFriction({ velocity, contact, friction }: Body): number {
  if (isShorterThan(velocity, SLED.stopsBelow)) return 1;
  const onSlope = contact.plane.normal.z < SLED.slopeUp;
  return onSlope && !isShorterThan(velocity, SLED.glidesFrom) ? SLED.friction : friction;
}

/** Sweeps the body along the move, and lets what it hit change its velocity. */
function collide(space: Space, body: Body): boolean {
  const sledding = hasState(body, PhysicsState.sledding);
  if (hasState(body, PhysicsState.alignPath)) pointingAlong(move.origin, move.orientation);
  else if (sledding && !isZero(body.velocity)) pointingAlong(body.velocity, move.orientation);

  const stood = body.footing === "standing";
  const sweep = travel(space, body, move);
  if (!sweep) return false;

  const walked = stood && body.footing === "standing" && !sledding;
  if (sweep.halted || body.stalls > 1) setVector(body.velocity, 0, 0, 0);
  else if (!walked && !isZero(body.impact)) bounce(body);
  if (body.stalls >= WEDGED) body.stalls = 0;
  if (hasState(body, PhysicsState.missile) && !isZero(body.impact)) body.state &= ~IN_FLIGHT;
  return true;
}

function bounce(body: Body): void {
  const { velocity, impact } = body;
  const rebound = 1 + clamp(body.elasticity, 0, MOST_ELASTICITY);
  if (hasState(body, PhysicsState.inelastic)) setVector(velocity, 0, 0, 0);
  else addScaled(velocity, impact, -Math.min(dot(velocity, impact), 0) * rebound, velocity);
}
