import { type Frame, toParent } from "../../geometry/frame.ts";
import { rotate } from "../../geometry/quaternion.ts";
import { distanceToPlane, type Plane, type Sphere } from "../../geometry/shapes.ts";
import {
  add,
  copyVector,
  distance,
  dot,
  lerp,
  scale,
  subtract,
  type Vec3,
  vec3,
} from "../../geometry/vector.ts";
import type { Portal } from "../../world/cell.ts";
import { type ScreenRect, WHOLE_SCREEN } from "../screen-rect.ts";
import type { View } from "../view.ts";

/** A cell's portal, in its landblock's coordinates. */
export interface Doorway {
  readonly portal: Portal;
  readonly corners: readonly Vec3[];
  /** Its normal points into the cell. */
  readonly plane: Plane;
  readonly bounds: Sphere;
}

export function doorwayOf(portal: Portal, cellFrame: Frame): Doorway {
  const { vertices, plane } = portal.polygon;
  const corners = vertices.map((vertex) => toParent(cellFrame, vertex));
  const sum = corners.reduce((total, corner) => add(total, corner), vec3());
  const centre = scale(sum, 1 / corners.length);
  const normal = scale(rotate(cellFrame.orientation, plane.normal), portal.side);
  const radius = Math.max(...corners.map((corner) => distance(corner, centre)));
  return {
    portal,
    corners,
    plane: { normal, offset: -dot(normal, centre) },
    bounds: { centre, radius },
  };
}

/** Corners nearer than this to the eye's plane are cut off, since they cannot be projected. */
const LEAST_DEPTH = 0.001;
/** An eye this near a doorway's plane sees it edge on, yet may be looking straight through it. */
const THRESHOLD_DEPTH = 0.05;

const point = vec3();
/** Clip-space x and y, with w in z. */
const previous = vec3();
const current = vec3();

function project({ matrix: m }: View, corner: Vec3, offset: Vec3, out: Vec3): void {
  const { x, y, z } = add(corner, offset, point);
  out.x = m[0] * x + m[4] * y + m[8] * z + m[12];
  out.y = m[1] * x + m[5] * y + m[9] * z + m[13];
  out.z = m[3] * x + m[7] * y + m[11] * z + m[15];
}

/** The part of the screen that the doorway covers. `offset` is where its landblock's corner is. */
export function outline(doorway: Doorway, view: View, offset: Vec3, out: ScreenRect): ScreenRect {
  const { corners, plane, bounds } = doorway;
  out.clear();
  const eye = subtract(view.eye, offset, point);
  const isWithinFrame = distance(eye, bounds.centre) < bounds.radius;
  if (isWithinFrame && Math.abs(distanceToPlane(plane, eye)) < THRESHOLD_DEPTH) {
    out.cover(WHOLE_SCREEN);
    return out;
  }
  project(view, corners[corners.length - 1], offset, current);
  for (let index = 0; index < corners.length; index++) {
    copyVector(current, previous);
    project(view, corners[index], offset, current);
    if (current.z > LEAST_DEPTH) out.include(current.x / current.z, current.y / current.z);
    if (current.z > LEAST_DEPTH !== previous.z > LEAST_DEPTH) {
      lerp(previous, current, (LEAST_DEPTH - previous.z) / (current.z - previous.z), point);
      out.include(point.x / LEAST_DEPTH, point.y / LEAST_DEPTH);
    }
  }
  return out;
}
