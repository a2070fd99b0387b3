import { copyFrame, type Frame, frame, toParent } from "../../geometry/frame.ts";
import type { Sphere } from "../../geometry/shapes.ts";
import { add, copyVector, scale, type Vec3, vec3 } from "../../geometry/vector.ts";
import type { Body } from "../body.ts";
import type { CollisionCell } from "../cells/collision-cell.ts";
import { shadowsMeet } from "../measures.ts";

/**
 * What moves: a lower and an upper sphere, on the map. A body with only one sphere has it twice.
 * The lower one stands on the ground and decides which cell the body is in.
 */
export interface Hull extends Frame {
  cell: CollisionCell;
  foot: Sphere;
  head: Sphere;
}

/** Stands in for the spheres of a model that has none, such as a chest's, when it is placed. */
const STAND_IN: Sphere = { centre: vec3(0, 0, 0.1), radius: 0.1 };

export function createHull(cell: CollisionCell): Hull {
  const { origin, orientation } = frame();
  return {
    origin,
    orientation,
    cell,
    foot: { centre: vec3(), radius: 0 },
    head: { centre: vec3(), radius: 0 },
  };
}

export function copyHull(from: Hull, out: Hull): void {
  copyFrame(from, out);
  out.cell = from.cell;
  copySphere(from.foot, out.foot);
  copySphere(from.head, out.head);
}

export function copySphere(from: Sphere, out: Sphere): void {
  copyVector(from.centre, out.centre);
  out.radius = from.radius;
}

/** Gives the hull the body's spheres, around the frame that it has now. */
export function fitHull(hull: Hull, body: Body): void {
  const { spheres } = body.model;
  const foot = spheres.length > 0 ? spheres[0] : STAND_IN;
  fitSphere(hull, body, foot, hull.foot);
  fitSphere(hull, body, spheres.length > 1 ? spheres[1] : foot, hull.head);
}

function fitSphere(hull: Hull, body: Body, local: Sphere, out: Sphere): void {
  toParent(hull, scale(local.centre, body.scale, out.centre), out.centre);
  out.radius = local.radius * body.scale;
}

export function shiftHull(hull: Hull, offset: Vec3): void {
  add(hull.origin, offset, hull.origin);
  add(hull.foot.centre, offset, hull.foot.centre);
  add(hull.head.centre, offset, hull.head.centre);
}

export function raiseHull(hull: Hull, height: number): void {
  hull.origin.z += height;
  hull.foot.centre.z += height;
  hull.head.centre.z += height;
}

/** A quick first test. It ignores height, as a cylinder's square rim reaches past any sphere. */
export function isNear(bounds: Sphere, { foot, head }: Hull): boolean {
  return shadowsMeet(bounds, foot) || shadowsMeet(bounds, head);
}

/** Remembers a hull while something is tried with it. */
export class Bookmark {
  #saved: Hull | undefined = undefined;

  save(hull: Hull): void {
    this.#saved ??= createHull(hull.cell);
    copyHull(hull, this.#saved);
  }

  restore(hull: Hull): void {
    if (this.#saved) copyHull(this.#saved, hull);
  }
}
