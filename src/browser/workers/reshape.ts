import { type Frame, frame } from "../../geometry/frame.ts";
import { copyQuat, type Quat } from "../../geometry/quaternion.ts";
import type { Plane, Sphere } from "../../geometry/shapes.ts";
import { copyVector, type Vec3 } from "../../geometry/vector.ts";

type Fields = Record<string, unknown>;

function remake(fields: Fields, keys: readonly string[]): unknown {
  if (keys.length > 4) return fields;
  const known = fields as unknown;
  switch (keys.join()) {
    case "x,y,z":
      return copyVector(known as Vec3);
    case "w,x,y,z":
      return copyQuat(known as Quat);
    case "origin,orientation":
      return frame((known as Frame).origin, (known as Frame).orientation);
    case "centre,radius":
      return { centre: (known as Sphere).centre, radius: (known as Sphere).radius };
    case "normal,offset":
      return { normal: (known as Plane).normal, offset: (known as Plane).offset };
    default:
      return fields;
  }
}

/**
 * Makes the geometry in a worker's reply anew. V8 gives a cloned vector one of many hidden classes,
 * by which of its numbers are whole, and code that has met them all boxes every number it touches.
 */
export function reshape<T>(value: T): T {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) value[index] = reshape(value[index]);
    return value;
  }
  if (value instanceof Map) {
    for (const [key, each] of value) value.set(key, reshape(each));
    return value;
  }
  const fields = value as Fields;
  const keys = Object.keys(fields);
  for (const key of keys) if (typeof fields[key] === "object") fields[key] = reshape(fields[key]);
  return remake(fields, keys) as T;
}
