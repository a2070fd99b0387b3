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
function swell(x: number, y: number, seed: number, period = 1024): number {
  const last = period - 1;
  const west = Math.floor(x);
  const south = Math.floor(y);
  const east = (west + 1) & last;
  const north = (south + 1) & last;
  const across = ease(0, 1, x - west);
  return mix(
    mix(chance(west & last, south & last, seed), chance(east, south & last, seed), across),
    mix(chance(west & last, north, seed), chance(east, north, seed), across),
    ease(0, 1, y - south),
  );
}

const OCTAVES = 5;
const ROUGHNESS = 0.55;

/** Hills on hills, about one unit across, mostly between 0 and 1. */
export function fractal(x: number, y: number, seed: number, period = 1024): number {
  let sum = 0.5;
  for (let octave = 0, weight = 0.75; octave < OCTAVES; octave++, weight *= ROUGHNESS) {
    const zoom = 1 << octave;
    const height = swell(x * zoom, y * zoom, seed * OCTAVES + octave, period * zoom) - 0.5;
    sum += height * weight;
  }
  return sum;
}

/**
 * Fine noise that tiles with a picture and has no broad blotches or repeats within it, so that no
 * grid shows when a whole field of it is seen. `count`, a power of two, is its lumps to a side.
 */
export function speckle(u: number, v: number, count: number, seed: number): number {
  const coarse = swell(u * count, v * count, seed, count);
  // Along the diagonals, which hides the rows of the coarse lumps.
  const fine = swell((u + v) * 2 * count, (u - v) * 2 * count, seed + 1, 2 * count);
  return 0.55 * (coarse + fine) - 0.05;
}

/** Sharp crests with spurs and gullies down their sides, from 0 to about 1. */
export function ridges(x: number, y: number, seed: number): number {
  let sum = 0;
  for (let octave = 0, weight = 0.6; octave < 4; octave++) {
    const crest = 1 - Math.abs(2 * swell(x, y, seed * OCTAVES + octave) - 1);
    sum += crest * crest * weight;
    weight *= 0.25 + 0.35 * crest;
    // Each octave is turned, or the crests would all follow the grid.
    [x, y] = [1.7 * x - 1.2 * y, 1.2 * x + 1.7 * y];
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
