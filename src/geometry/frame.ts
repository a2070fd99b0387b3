import { compose, copyQuat, type Quat, quat, rotate, unrotate } from "./quaternion.ts";
import { copyVector, setVector, subtract, type Vec3, vec3 } from "./vector.ts";

/** Where something stands and how it is turned, within its parent. */
export interface Frame {
  origin: Vec3;
  orientation: Quat;
}

export function frame(origin = vec3(), orientation = quat()): Frame {
  return { origin, orientation };
}

export function copyFrame(from: Frame, out = frame()): Frame {
  copyVector(from.origin, out.origin);
  copyQuat(from.orientation, out.orientation);
  return out;
}

export function toParent({ origin, orientation }: Frame, point: Vec3, out = vec3()): Vec3 {
  const { x, y, z } = origin;
  rotate(orientation, point, out);
  return setVector(out, out.x + x, out.y + y, out.z + z);
}

export function toLocal({ origin, orientation }: Frame, point: Vec3, out = vec3()): Vec3 {
  return unrotate(orientation, subtract(point, origin, out), out);
}

/** The frame of `child`, which is given within `parent`, as the parent's own parent sees it. */
export function combine(parent: Frame, child: Frame, out = frame()): Frame {
  toParent(parent, child.origin, out.origin);
  compose(parent.orientation, child.orientation, out.orientation);
  return out;
}
