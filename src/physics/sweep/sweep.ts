import type { Position } from "../../geometry/position.ts";
import { copyQuat } from "../../geometry/quaternion.ts";
import { copyVector, setVector, subtract, type Vec3, vec3 } from "../../geometry/vector.ts";
import type { Body } from "../body.ts";
import type { CollisionCell } from "../cells/collision-cell.ts";
import { Reach } from "../cells/reach.ts";
import { type Contact, copyContact, type Footing, footingOn, noContact } from "../contact.ts";
import { frameToMap, fromMap } from "../map-coordinates.ts";
import type { Space } from "../space.ts";
import { copyHull, createHull, fitHull, type Hull } from "./hull.ts";

/**
 * One body on its way through a space. It goes in strides no longer than its radius: each puts
 * the hull at the stride's end, and lets what it overlaps there correct or refuse that.
 */
export interface Sweep {
  space: Space;
  body: Body;

  /** Where the last stride ended, and how the body was supported there. */
  readonly from: Hull;
  footing: Footing;
  readonly lastContact: Contact;

  /** Where this stride would end, and the support found there so far. */
  readonly to: Hull;
  readonly contact: Contact;
  readonly reach: Reach;

  /** The normal of the latest thing hit, or zero. */
  readonly impact: Vec3;
  /** Whether the body ran into something that takes all its velocity. */
  halted: boolean;
}

/** What became of the hull at `to` when it was tested. */
export type Outcome =
  /** It can stay. */
  | "clear"
  /** It was pushed elsewhere, where it must be tested again. */
  | "moved"
  | "blocked"
  /** No loaded cell holds it. */
  | "lost";

/** Sweeps never overlap in time, so all spaces share one. */
let shared: Sweep | undefined;

/** Both hulls start at `position`, with nothing under them. */
export function beginSweep(
  space: Space,
  body: Body,
  position: Position,
  cell: CollisionCell,
): Sweep {
  shared ??= createSweep(space, body, cell);
  const sweep = shared;
  sweep.space = space;
  sweep.body = body;
  sweep.from.cell = cell;
  frameToMap(position, cell.block.landblock.id, sweep.from);
  fitHull(sweep.from, body);
  copyHull(sweep.from, sweep.to);
  sweep.footing = "airborne";
  sweep.lastContact.surface = "none";
  sweep.contact.surface = "none";
  sweep.reach.clear();
  setVector(sweep.impact, 0, 0, 0);
  sweep.halted = false;
  return sweep;
}

function createSweep(space: Space, body: Body, cell: CollisionCell): Sweep {
  return {
    space,
    body,
    from: createHull(cell),
    footing: "airborne",
    lastContact: noContact(),
    to: createHull(cell),
    contact: noContact(),
    reach: new Reach(),
    impact: vec3(),
    halted: false,
  };
}

export function strideOf({ from, to }: Sweep, out: Vec3): Vec3 {
  return subtract(to.foot.centre, from.foot.centre, out);
}

/** Moves the body to where the sweep's last stride ended. */
export function adoptSweep({ space, body, from, contact, impact }: Sweep): void {
  const { position } = body;
  // Half of all cell ids are too large for V8 to copy without allocating.
  if (body.cell !== from.cell) position.cell = from.cell.id;
  fromMap(from.origin, from.cell.block.landblock.id, position.origin);
  copyQuat(from.orientation, position.orientation);
  copyContact(contact, body.contact);
  body.footing = footingOn(contact);
  copyVector(impact, body.impact);
  space.track(body, from.cell);
}
