import { DEGREE } from "./scalar.ts";
import { type Vec3, vec3 } from "./vector.ts";

/** A rotation. Unrotated, an object faces north (+y), with +x on its right. */
export interface Quat {
  w: number;
  x: number;
  y: number;
  z: number;
}

export function quat(w = 1, x = 0, y = 0, z = 0): Quat {
  return { w, x, y, z };
}

export function setQuat(out: Quat, w: number, x: number, y: number, z: number): Quat {
  out.w = w;
  out.x = x;
  out.y = y;
  out.z = z;
  return out;
}

export function copyQuat(q: Quat, out = quat()): Quat {
  out.w = q.w;
  out.x = q.x;
  out.y = q.y;
  out.z = q.z;
  return out;
}

/** Anticlockwise about a unit axis, seen from its tip. */
export function aboutAxis(axis: Vec3, radians: number, out = quat()): Quat {
  const sine = Math.sin(radians / 2);
  return setQuat(out, Math.cos(radians / 2), axis.x * sine, axis.y * sine, axis.z * sine);
}

/** The rotation `inner`, followed by `outer`. */
export function compose(outer: Quat, inner: Quat, out = quat()): Quat {
  const { w, x, y, z } = outer;
  const { w: iw, x: ix, y: iy, z: iz } = inner;
  out.w = w * iw - x * ix - y * iy - z * iz;
  out.x = w * ix + x * iw + y * iz - z * iy;
  out.y = w * iy - x * iz + y * iw + z * ix;
  out.z = w * iz + x * iy - y * ix + z * iw;
  return out;
}

/** A quaternion with no length, as a careless server may send, becomes no rotation. */
export function normaliseQuat(q: Quat, out = quat()): Quat {
  const size = Math.sqrt(q.w * q.w + q.x * q.x + q.y * q.y + q.z * q.z);
  if (!(size > 0 && size < Infinity)) return setQuat(out, 1, 0, 0, 0);
  out.w = q.w / size;
  out.x = q.x / size;
  out.y = q.y / size;
  out.z = q.z / size;
  return out;
}

/** Blends the shorter way round. Its speed is even enough for neighbouring poses. */
export function blendQuats(a: Quat, b: Quat, t: number, out = quat()): Quat {
  const from = 1 - t;
  const to = a.w * b.w + a.x * b.x + a.y * b.y + a.z * b.z < 0 ? -t : t;
  setQuat(
    out,
    a.w * from + b.w * to,
    a.x * from + b.x * to,
    a.y * from + b.y * to,
    a.z * from + b.z * to,
  );
  return normaliseQuat(out, out);
}

function turn(q: Quat, way: 1 | -1, v: Vec3, out: Vec3): Vec3 {
  const { x, y, z } = q;
  const w = q.w * way;
  const tx = 2 * (y * v.z - z * v.y);
  const ty = 2 * (z * v.x - x * v.z);
  const tz = 2 * (x * v.y - y * v.x);
  out.x = v.x + w * tx + y * tz - z * ty;
  out.y = v.y + w * ty + z * tx - x * tz;
  out.z = v.z + w * tz + x * ty - y * tx;
  return out;
}

export function rotate(q: Quat, v: Vec3, out = vec3()): Vec3 {
  return turn(q, 1, v, out);
}

export function unrotate(q: Quat, v: Vec3, out = vec3()): Vec3 {
  return turn(q, -1, v, out);
}

/** A heading is in degrees clockwise from north, from 0 up to 360. */
export function headingTowards(east: number, north: number): number {
  return (Math.atan2(east, north) / DEGREE + 360) % 360;
}

export function headingOf({ w, x, y, z }: Quat): number {
  return headingTowards(2 * (x * y - w * z), 1 - 2 * (x * x + z * z));
}

/** The upright rotation with that heading. */
export function facing(heading: number, out = quat()): Quat {
  const half = (-heading * DEGREE) / 2;
  return setQuat(out, Math.cos(half), 0, 0, Math.sin(half));
}

/** The shorter turn between two headings: positive to the right, at most 180 either way. */
export function turnBetween(from: number, to: number): number {
  const turn = to - from;
  return turn - 360 * Math.round(turn / 360);
}
