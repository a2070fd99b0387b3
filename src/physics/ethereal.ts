import { PhysicsState } from "../protocol/messages/constants/objects.ts";
import { presenceOf } from "./blocking.ts";
import { type Body, hasState } from "./body.ts";
import { fitting } from "./probes/fitting.ts";
import { colliderOf } from "./shapes/collider.ts";
import type { Space } from "./space.ts";
import { probeCollider } from "./sweep/settle.ts";
import { beginSweep } from "./sweep/sweep.ts";

/** A door opens at once, but shuts only when nobody stands in it; its steps keep trying. */
export function setEthereal(space: Space, body: Body, ethereal: boolean): void {
  body.state |= PhysicsState.ethereal;
  body.solidifying = !ethereal;
  if (!ethereal) solidifyIfClear(space, body);
}

export function solidifyIfClear(space: Space, body: Body): void {
  for (let index = 0; index < body.reached.count; index++) {
    for (const other of space.contentsOf(body.reached.at(index)).bodies) {
      if (standsIn(space, other, body)) return;
    }
  }
  body.state &= ~PhysicsState.ethereal;
  body.solidifying = false;
}

function standsIn(space: Space, other: Body, door: Body): boolean {
  const passesThrough = hasState(other, PhysicsState.ethereal);
  if (!other.cell || passesThrough || hasState(other, PhysicsState.static)) return false;
  if (presenceOf(other, door) === "absent") return false;
  const sweep = beginSweep(space, other, other.position, other.cell);
  return probeCollider(sweep, fitting, colliderOf(door)) !== "clear";
}
