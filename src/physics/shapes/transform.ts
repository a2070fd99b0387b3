import type { Frame } from "../../geometry/frame.ts";
import { normaliseQuat, quat, rotate } from "../../geometry/quaternion.ts";
import type { Plane } from "../../geometry/shapes.ts";
import { copyVector, cross, dot, setVector, UP, type Vec3, vec3 } from "../../geometry/vector.ts";

/** Where a mesh stands on the map. Its axes convert points more cheaply than a quaternion. */
export interface Transform {
  origin: Vec3;
  right: Vec3;
  forward: Vec3;
  up: Vec3;
  scale: number;
}

const EAST = vec3(1, 0, 0);
const rotation = quat();

export function emptyTransform(): Transform {
  return { origin: vec3(), right: vec3(), forward: vec3(), up: vec3(), scale: 1 };
}

export function setTransform(out: Transform, { origin, orientation }: Frame): Transform {
  normaliseQuat(orientation, rotation);
  copyVector(origin, out.origin);
  cross(rotate(rotation, UP, out.up), rotate(rotation, EAST, out.right), out.forward);
  return out;
}

export function pointToLocal(transform: Transform, point: Vec3, out: Vec3): Vec3 {
  const { origin, right, forward, up, scale } = transform;
  const x = (point.x - origin.x) / scale;
  const y = (point.y - origin.y) / scale;
  const z = (point.z - origin.z) / scale;
  out.x = x * right.x + y * right.y + z * right.z;
  out.y = x * forward.x + y * forward.y + z * forward.z;
  out.z = x * up.x + y * up.y + z * up.z;
  return out;
}

/** The map's upward direction, as the mesh sees it. */
export function localUp({ right, forward, up }: Transform, out: Vec3): Vec3 {
  return setVector(out, right.z, forward.z, up.z);
}

export function directionToMap({ right, forward, up }: Transform, local: Vec3, out: Vec3): Vec3 {
  const { x, y, z } = local;
  out.x = x * right.x + y * forward.x + z * up.x;
  out.y = x * right.y + y * forward.y + z * up.y;
  out.z = x * right.z + y * forward.z + z * up.z;
  return out;
}

export function planeToMap(transform: Transform, local: Plane, out: Plane): Plane {
  directionToMap(transform, local.normal, out.normal);
  out.offset = local.offset * transform.scale - dot(out.normal, transform.origin);
  return out;
}
