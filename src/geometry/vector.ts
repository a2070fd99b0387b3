/**
 * Metres: x is east, y is north, z is up. Each operation writes to `out`, which may be one of its
 * inputs. Leave `out` off to get a new vector. Those of every step assign it themselves: numbers
 * passed on to `setVector` are boxed wherever that call is not inlined.
 */
export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

export function vec3(x = 0, y = 0, z = 0): Vec3 {
  return { x, y, z };
}

export const ZERO: Readonly<Vec3> = vec3();
export const UP: Readonly<Vec3> = vec3(0, 0, 1);

export function setVector(out: Vec3, x: number, y: number, z: number): Vec3 {
  out.x = x;
  out.y = y;
  out.z = z;
  return out;
}

export function copyVector(a: Vec3, out = vec3()): Vec3 {
  out.x = a.x;
  out.y = a.y;
  out.z = a.z;
  return out;
}

export function add(a: Vec3, b: Vec3, out = vec3()): Vec3 {
  out.x = a.x + b.x;
  out.y = a.y + b.y;
  out.z = a.z + b.z;
  return out;
}

export function subtract(a: Vec3, b: Vec3, out = vec3()): Vec3 {
  out.x = a.x - b.x;
  out.y = a.y - b.y;
  out.z = a.z - b.z;
  return out;
}

export function scale(a: Vec3, factor: number, out = vec3()): Vec3 {
  out.x = a.x * factor;
  out.y = a.y * factor;
  out.z = a.z * factor;
  return out;
}

export function addScaled(a: Vec3, b: Vec3, factor: number, out = vec3()): Vec3 {
  out.x = a.x + b.x * factor;
  out.y = a.y + b.y * factor;
  out.z = a.z + b.z * factor;
  return out;
}

export function lerp(a: Vec3, b: Vec3, t: number, out = vec3()): Vec3 {
  return setVector(out, a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t, a.z + (b.z - a.z) * t);
}

export function cross(a: Vec3, b: Vec3, out = vec3()): Vec3 {
  return setVector(out, a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

export function dot(a: Vec3, b: Vec3): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

export function length(a: Vec3): number {
  return Math.sqrt(dot(a, a));
}

export function distanceSquared(a: Vec3, b: Vec3): number {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2;
}

export function distance(a: Vec3, b: Vec3): number {
  return Math.sqrt(distanceSquared(a, b));
}

/** The zero vector stays zero. */
export function normalise(a: Vec3, out = vec3()): Vec3 {
  return scale(a, 1 / (length(a) || 1), out);
}
