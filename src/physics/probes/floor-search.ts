import type { Plane, Sphere } from "../../geometry/shapes.ts";
import {
  copyVector,
  dot,
  scale,
  setVector,
  subtract,
  type Vec3,
  vec3,
} from "../../geometry/vector.ts";
import type { CollisionTree, Polygon } from "../../world/collision-tree.ts";
import type { Ground } from "../cells/land-cell.ts";
import { setContact } from "../contact.ts";
import { LANDING_UP, TOLERANCE } from "../limits.ts";
import { sideOf, spheresMeet } from "../measures.ts";
import { type Mesh, sphereToLocal } from "../shapes/mesh.ts";
import { touchesPolygon } from "../shapes/polygon.ts";
import { findPerch, type Perch, type Round } from "../shapes/round.ts";
import { planeToMap } from "../shapes/transform.ts";
import { raiseHull, shiftHull } from "../sweep/hull.ts";
import type { Outcome, Sweep } from "../sweep/sweep.ts";
import { hullTouches } from "./fitting.ts";
import type { Probe } from "./probe.ts";
import { restOnTerrain } from "./terrain.ts";

/** How far past the end of its way back a hull may be drawn, as a share of that way. */
const POLYGON_OVERRUN = 0.5;
const OTHER_OVERRUN = 0.1;

const localFoot: Sphere = { centre: vec3(), radius: 0 };
const back = vec3();
const shift = vec3();
const plane: Plane = { normal: vec3(), offset: 0 };
const perch: Perch = { share: 0, normal: vec3() };

/**
 * Draws a hull that is sunk in the ground back until it rests on the highest floor there. A step
 * draws it straight up, and a landing back the way it fell.
 */
export class FloorSearch implements Probe {
  readonly touchesBodies: boolean;
  /** The polygon that the hull was last put on, if any, and its mesh. */
  floor: Polygon | undefined = undefined;
  floorMesh: Mesh | undefined = undefined;
  /** Floors whose normals point up less than this do not count. */
  leastUp = LANDING_UP;
  /** How far up a step may draw the hull. */
  height = 0;

  readonly #way: "step" | "landing";
  /** The share of the way back that is not used up yet. */
  #remaining = 1;

  constructor(way: "step" | "landing") {
    this.#way = way;
    this.touchesBodies = way === "landing";
  }

  restart(): void {
    this.#remaining = 1;
  }

  terrain(sweep: Sweep, ground: Ground): Outcome {
    if (this.#way === "landing") return restOnTerrain(sweep, ground);
    if (ground.clearance > TOLERANCE) return "clear";
    setContact(sweep.contact, ground.surface, ground.plane);
    if (ground.clearance >= -TOLERANCE) return "clear";
    const rise = -ground.clearance / ground.plane.normal.z;
    const share = rise / this.#wayBack(sweep).z;
    if (!this.#allows(share, OTHER_OVERRUN)) return "blocked";
    this.#remaining *= 1 - share;
    raiseHull(sweep.to, rise);
    return "moved";
  }

  mesh(sweep: Sweep, mesh: Mesh): Outcome {
    this.#wayBack(sweep);
    sphereToLocal(mesh, sweep.to.foot, localFoot);
    return this.#restInTree(sweep, mesh, mesh.tree) ? "moved" : "clear";
  }

  round(sweep: Sweep, shape: Round): Outcome {
    if ((shape.kind === "ball" && !shape.standable) || !hullTouches(shape, sweep.to))
      return "clear";
    const { foot } = sweep.to;
    if (!findPerch(shape, foot, this.#wayBack(sweep), perch)) return "clear";
    if (!this.#allows(perch.share, OTHER_OVERRUN)) return "blocked";
    if (perch.normal.z <= this.leastUp) return "clear";
    this.#remaining *= 1 - perch.share;
    shiftHull(sweep.to, scale(back, perch.share, shift));
    copyVector(perch.normal, plane.normal);
    plane.offset = foot.radius - dot(perch.normal, foot.centre);
    setContact(sweep.contact, "round", plane);
    return "moved";
  }

  /** The hull rises as the search goes on, so it can come to a stair that it did not touch at first. */
  #restInTree(sweep: Sweep, mesh: Mesh, node: CollisionTree): boolean {
    if (!spheresMeet(node.bounds, localFoot)) return false;
    let moved = false;
    if (node.kind === "leaf") {
      for (const polygon of node.polygons) {
        if (this.#restOnPolygon(sweep, mesh, polygon)) moved = true;
      }
      return moved;
    }
    const side = sideOf(node.plane, localFoot);
    if (side >= 0) moved = this.#restInTree(sweep, mesh, node.front);
    return (side <= 0 && this.#restInTree(sweep, mesh, node.back)) || moved;
  }

  #restOnPolygon(sweep: Sweep, mesh: Mesh, polygon: Polygon): boolean {
    const { foot } = sweep.to;
    if (!touchesPolygon(polygon, localFoot)) return false;
    if (planeToMap(mesh.transform, polygon.plane, plane).normal.z <= this.leastUp) return false;

    const { normal, offset } = plane;
    const approach = back.x * normal.x + back.y * normal.y + back.z * normal.z;
    // A body that is rising past a floor does not land on it.
    if (approach <= TOLERANCE) return false;
    const { x, y, z } = foot.centre;
    const share = (foot.radius - x * normal.x - y * normal.y - z * normal.z - offset) / approach;
    if (!this.#allows(share, POLYGON_OVERRUN)) return false;

    this.#remaining *= 1 - share;
    shiftHull(sweep.to, scale(back, share, shift));
    sphereToLocal(mesh, foot, localFoot);
    setContact(sweep.contact, "firm", plane);
    if (mesh.transform.scale !== 1) misplaceContact(sweep, mesh);
    this.floor = polygon;
    this.floorMesh = mesh;
    return true;
  }

  #wayBack({ from, to }: Sweep): Vec3 {
    if (this.#way === "landing") return subtract(from.foot.centre, to.foot.centre, back);
    setVector(back, 0, 0, 0).z = this.height * this.#remaining;
    return back;
  }

  #allows(share: number, overrun: number): boolean {
    const left = (1 - share) * this.#remaining;
    return left < this.#remaining && left >= -overrun;
  }
}

/**
 * Retail scales a floor's plane from the landblock's corner, not from the object's origin. So a
 * body that is stopped on a scaled boulder loses its footing for a moment, and slides off.
 */
function misplaceContact({ contact: { plane }, to }: Sweep, { transform }: Mesh): void {
  const fromCorner = subtract(transform.origin, to.cell.block.corner, shift);
  plane.offset -= (transform.scale - 1) * dot(plane.normal, fromCorner);
}
