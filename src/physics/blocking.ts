import { PhysicsState } from "../protocol/messages/constants/objects.ts";
import { type Body, hasState, type Role } from "./body.ts";

/** Whether a body stops a mover, lets it through but notices, or is not there for it at all. */
export type Presence = "solid" | "ethereal" | "absent";

export function presenceOf(other: Body, mover: Body): Presence {
  if (other === mover || isIntangible(other) || passEachOther(other.role, mover.role)) {
    return "absent";
  }
  if (hasState(other, PhysicsState.ethereal)) {
    return hasState(mover, PhysicsState.missile) ? "absent" : "ethereal";
  }
  const fixed = hasState(other, PhysicsState.static);
  return hasState(mover, PhysicsState.ethereal) && !fixed ? "ethereal" : "solid";
}

export function blocksCamera(body: Body): boolean {
  return body.role === "object" && !isIntangible(body) && !hasState(body, PhysicsState.ethereal);
}

function isIntangible(body: Body): boolean {
  return (
    hasState(body, PhysicsState.missile) ||
    hasState(body, PhysicsState.hidden) ||
    hasState(body, PhysicsState.ethereal | PhysicsState.ignoreCollisions)
  );
}

/** Players block each other only if they could fight. */
function passEachOther(a: Role, b: Role): boolean {
  return mayBePassed(a) && mayBePassed(b) && (a !== b || a === "player");
}

function mayBePassed(role: Role): boolean {
  return role === "player" || role === "killer" || role === "killerLite";
}
