import type { Plane } from "../geometry/shapes.ts";
import { copyVector, vec3 } from "../geometry/vector.ts";
import { WALKABLE_UP } from "./limits.ts";

/** The surface that a body rests against. */
export interface Contact {
  /**
   * A body stays a full radius from a firm surface. It may sink into water, and the plane of a
   * round object is only a tangent.
   */
  surface: "none" | "firm" | "water" | "round";
  /** In map coordinates. */
  readonly plane: Plane;
}

/** On ground that can be walked on, against something too steep for that, or in the air. */
export type Footing = "standing" | "leaning" | "airborne";

export function noContact(): Contact {
  return { surface: "none", plane: { normal: vec3(), offset: 0 } };
}

export function setContact(out: Contact, surface: Contact["surface"], plane: Plane): void {
  out.surface = surface;
  copyVector(plane.normal, out.plane.normal);
  out.plane.offset = plane.offset;
}

export function copyContact(from: Contact, out: Contact): void {
  setContact(out, from.surface, from.plane);
}

export function footingOn({ surface, plane }: Contact): Footing {
  if (surface === "none") return "airborne";
  return plane.normal.z >= WALKABLE_UP ? "standing" : "leaning";
}
