import { type Frame, frame } from "../../geometry/frame.ts";
import { type Quat, quat } from "../../geometry/quaternion.ts";
import type { Plane, Sphere } from "../../geometry/shapes.ts";
import { type Vec3, vec3 } from "../../geometry/vector.ts";

type Fields = Record<string, unknown>;

/** Undefined unless it has just the fields of a piece of geometry. */
function remake(fields: Fields, first: string, count: number): unknown {
  const known = fields as unknown;
  // Not `copyVector` or `copyQuat`: they would meet all those hidden classes themselves.
  if (first === "x" && count === 3 && "z" in fields) {
    const { x, y, z } = known as Vec3;
    return vec3(x, y, z);
  }
  if (first === "w" && count === 4 && "z" in fields) {
    const { w, x, y, z } = known as Quat;
    return quat(w, x, y, z);
  }
  if (count !== 2) return undefined;
  if (first === "origin" && "orientation" in fields) {
    return frame((known as Frame).origin, (known as Frame).orientation);
  }
  if (first === "centre" && "radius" in fields) {
    return { centre: (known as Sphere).centre, radius: (known as Sphere).radius };
  }
  if (first === "normal" && "offset" in fields) {
    return { normal: (known as Plane).normal, offset: (known as Plane).offset };
  }
  return undefined;
}

/**
 * Makes the geometry in a worker's reply anew. V8 gives a cloned vector one of many hidden classes,
 * by which of its numbers are whole, and code that has met them all boxes every number it touches.
 */
export function reshape<T>(value: T): T {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  if (Array.isArray(value)) {
    if (typeof value[0] === "number") return value;
    for (let index = 0; index < value.length; index++) value[index] = reshape(value[index]);
    return value;
  }
  if (value instanceof Map) {
    for (const [key, each] of value) value.set(key, reshape(each));
    return value;
  }
  return reshapeFields(value as Fields) as T;
}

function reshapeFields(fields: Fields): unknown {
  let first = "";
  let count = 0;
  for (const key in fields) {
    if (count++ === 0) first = key;
    const field = fields[key];
    if (typeof field === "object") fields[key] = reshape(field);
  }
  return remake(fields, first, count) ?? fields;
}
