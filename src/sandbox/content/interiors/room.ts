import { type Frame, toLocal } from "../../../geometry/frame.ts";
import type { Vec3 } from "../../../geometry/vector.ts";
import type { Material } from "../paint/material.ts";
import type { Placed } from "../props/prop.ts";
import { type Hull, holds, type Xyz } from "../shapes/hull.ts";
import { frameAt, type Mesh } from "../shapes/mesh.ts";

/** A level band round the walls. Its picture is stretched from its top to its bottom. */
export interface Course {
  readonly bottom: number;
  readonly top: number;
  readonly material: Material;
}

export interface Lining {
  readonly floor: Material;
  readonly wall: Material;
  readonly ceiling: Material;
  /** Lowest first. They cover `wall`. */
  readonly courses?: readonly Course[];
}

/**
 * A convex space, in its own coordinates. Rooms with the same `space` object share cell structures,
 * so they must have the same lining and fixtures too.
 */
export interface Chamber {
  readonly space: Hull;
  readonly lining: Lining;
  /** Stairs, pillars and beams. Whatever collides must lie within the space. */
  readonly fixtures?: () => Mesh;
  readonly furniture?: readonly Placed[];
}

/**
 * Becomes one indoor cell. Wherever two rooms touch there is an opening between them, so a wall
 * is a gap between rooms, and a doorway is a small room that bridges the gap.
 */
export interface Room extends Chamber {
  readonly frame: Frame;
  /** Swaps materials in the cell's own surface list, as retail does to vary a structure. */
  readonly repaint?: ReadonlyMap<Material, Material>;
  /** Of a building, but too deep to be seen from outdoors: no doorway lists it. */
  readonly isSealed?: boolean;
  /** It opens onto its neighbours, but they have walls there. Retail has such leftovers. */
  readonly isOneWay?: boolean;
}

export function room(chamber: Chamber, at: Xyz = [0, 0, 0], heading = 0): Room {
  return { ...chamber, frame: frameAt(at, heading) };
}

export function furnished(chamber: Chamber, ...furniture: Placed[]): Chamber {
  return { ...chamber, furniture: [...(chamber.furniture ?? []), ...furniture] };
}

export function roomHolds({ space, frame }: Room, point: Vec3): boolean {
  return holds(space, toLocal(frame, point));
}
