// A replay may pass through cells that the data files lack. There is nothing in them to collide
// with or to fall through: the floor is wherever the capture last had the body standing.
import { isIndoors } from "../geometry/cell-id.ts";
import type { Frame } from "../geometry/frame.ts";
import { copyPosition, type Position, settleOutdoors } from "../geometry/position.ts";
import { compose, normaliseQuat, rotate } from "../geometry/quaternion.ts";
import type { Seconds } from "../geometry/scalar.ts";
import { add, addScaled, setVector, vec3 } from "../geometry/vector.ts";
import { type Body, hasState } from "../physics/body.ts";
import type { Space } from "../physics/space.ts";
import { GRAVITY } from "../physics/step.ts";
import { PhysicsState } from "../protocol/messages/constants/objects.ts";

const stride = vec3();

/** Whether it is in the loaded world, or adrift. */
export function isPresent(body: Body): boolean {
  return body.cell !== undefined || body.adrift;
}

export function setAdrift(space: Space, body: Body, at: Position): void {
  space.removeBody(body);
  copyPosition(at, body.position);
  normaliseQuat(at.orientation, body.position.orientation);
  body.adrift = true;
  land(body);
}

/** What `stepBody` is to a body in a cell. */
export function driftBody(body: Body, offset: Frame, dt: Seconds): void {
  const { position, contact } = body;
  const { origin, orientation } = position;
  if (body.footing === "standing") {
    add(origin, rotate(orientation, offset.origin, stride), origin);
    contact.plane.offset = -origin.z;
  } else {
    fly(body, dt);
  }
  normaliseQuat(compose(orientation, offset.orientation, orientation), orientation);
  if (!isIndoors(position.cell)) settleOutdoors(position);
}

function fly(body: Body, dt: Seconds): void {
  const { position, velocity, contact } = body;
  const pull = hasState(body, PhysicsState.gravity) ? GRAVITY : 0;
  addScaled(position.origin, velocity, dt, position.origin).z -= (pull * dt * dt) / 2;
  velocity.z -= pull * dt;
  const floor = -contact.plane.offset;
  if (position.origin.z > floor || hasState(body, PhysicsState.missile)) return;
  position.origin.z = floor;
  land(body);
}

function land(body: Body): void {
  body.footing = "standing";
  body.contact.plane.offset = -body.position.origin.z;
  setVector(body.velocity, 0, 0, 0);
}
