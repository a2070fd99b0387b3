import { mix } from "../../../geometry/scalar.ts";
import { ease } from "./texel.ts";

/** A fixed number from 0 up to 1 for each point of a whole-number grid. */
export function chance(x: number, y: number, seed = 0): number {
  let mixed = Math.imul(x, 0x27d4eb2f) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed + 1, 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

export function wrap(value: number, period = 1): number {
  return value - period * Math.floor(value / period);
}

/** Rolls between the grid's chances, and repeats after `period`, a power of two. */
function swell(x: number, y: number, seed: number, period: number): number {
  const [west, south] = [Math.floor(x), Math.floor(y)];
  const at = (east: number, north: number): number =>
    chance((west + east) & (period - 1), (south + north) & (period - 1), seed);
  const across = ease(0, 1, x - west);
  const near = mix(at(0, 0), at(1, 0), across);
  return mix(near, mix(at(0, 1), at(1, 1), across), ease(0, 1, y - south));
}

const OCTAVES = 5;
const ROUGHNESS = 0.55;

/** Hills on hills, about one unit across, mostly between 0 and 1. */
export function fractal(x: number, y: number, seed: number, period = 1024): number {
  let sum = 0.5;
  for (let octave = 0; octave < OCTAVES; octave++) {
    const zoom = 1 << octave;
    const height = swell(x * zoom, y * zoom, seed * OCTAVES + octave, period * zoom) - 0.5;
    sum += 0.75 * height * ROUGHNESS ** octave;
  }
  return sum;
}

const FIELD_SIZE = 128;
const FIELD_HILLS = 4;
let field: Float32Array | undefined;

function makeField(): Float32Array {
  const step = FIELD_HILLS / FIELD_SIZE;
  return new Float32Array(FIELD_SIZE ** 2).map((_, i) =>
    fractal((i % FIELD_SIZE) * step, Math.floor(i / FIELD_SIZE) * step, 0, FIELD_HILLS),
  );
}

/**
 * Fractal noise that repeats at each whole number, so a picture that samples it at whole multiples
 * of `u` and `v` tiles. It is read from a table because painters call it millions of times.
 */
export function mottle(u: number, v: number, seed = 0): number {
  field ??= makeField();
  const x = (u + seed * 0.618) * FIELD_SIZE;
  const y = (v + seed * 0.414) * FIELD_SIZE;
  const left = Math.floor(x);
  const top = Math.floor(y);
  const last = FIELD_SIZE - 1;
  const upper = (top & last) * FIELD_SIZE;
  const lower = ((top + 1) & last) * FIELD_SIZE;
  return mix(
    mix(field[upper + (left & last)], field[upper + ((left + 1) & last)], x - left),
    mix(field[lower + (left & last)], field[lower + ((left + 1) & last)], x - left),
    y - top,
  );
}
