import type { ParticleEmitter } from "../../../dat/records/effects/particle-emitter.ts";
import { type Quat, rotate } from "../../../geometry/quaternion.ts";
import { add, copyVector, length, type Vec3, vec3, ZERO } from "../../../geometry/vector.ts";
import type { Dice } from "../dice.ts";
import type { Lot } from "./particle.ts";

type Axes = "own" | "map";

/** Whose axes the velocity `a`, the acceleration `b` and the spin `c` are given in, if used at all. */
const THROWS: Readonly<Record<number, readonly [a: Axes, b?: Axes, c?: Axes]>> = {
  2: ["own"],
  3: ["own", "map"],
  4: ["own", "map", "map"],
  8: ["own", "own"],
  9: ["own", "own", "own"],
  10: ["map", "map"],
  11: ["map", "map", "map"],
  12: ["map"],
};
const SWARM = 5;
const EXPLODE = 6;
const IMPLODE = 7;

const SCALE_LIMITS = { least: 0.1, most: 10 };
const TRANSLUCENCY_LIMITS = { least: 0, most: 1 };
const TINY = 0.0002;

const a = vec3();
const b = vec3();
const c = vec3();

/** Draws a particle's lot. Its birthplace is set already, and `mouth` is a point within that. */
export function conceive(lot: Lot, recipe: ParticleEmitter, mouth: Vec3, dice: Dice): void {
  const { offset, birthplace } = lot;
  lot.lifespan = Math.max(0, recipe.lifespan + recipe.lifespanSpread * (2 * dice.roll() - 1));
  drawFade(recipe.scale, SCALE_LIMITS, dice, lot.scale);
  drawFade(recipe.translucency, TRANSLUCENCY_LIMITS, dice, lot.translucency);
  drawOffset(recipe.offset, dice, offset);
  rotate(birthplace.orientation, add(offset, mouth, offset), offset);
  drawVector(recipe.a, dice, a);
  drawVector(recipe.b, dice, b);
  drawVector(recipe.c, dice, c);

  launch(lot, THROWS[recipe.motion]);
  if (recipe.motion === SWARM) swarm(lot);
  if (recipe.motion === EXPLODE) explode(lot, dice);
  if (recipe.motion === IMPLODE) implode(lot);
}

function drawFade(
  { start, end, spread }: ParticleEmitter["scale"],
  { least, most }: typeof SCALE_LIMITS,
  dice: Dice,
  out: Lot["scale"],
): void {
  out.start = Math.min(most, Math.max(least, start + spread * (2 * dice.roll() - 1)));
  out.end = Math.min(most, Math.max(least, end + spread * (2 * dice.roll() - 1)));
}

function drawVector({ vector, min, max }: ParticleEmitter["a"], dice: Dice, out: Vec3): void {
  const size = min + (max - min) * dice.roll();
  out.x = vector.x * size;
  out.y = vector.y * size;
  out.z = vector.z * size;
}

/** Any direction at right angles to the record's vector, or any at all if that is zero. */
function drawOffset({ vector, min, max }: ParticleEmitter["a"], dice: Dice, out: Vec3): void {
  const x = 2 * dice.roll() - 1;
  const y = 2 * dice.roll() - 1;
  const z = 2 * dice.roll() - 1;
  const along = x * vector.x + y * vector.y + z * vector.z;
  out.x = x - vector.x * along;
  out.y = y - vector.y * along;
  out.z = z - vector.z * along;
  const size = length(out);
  const stretch = size < TINY ? 0 : (min + (max - min) * dice.roll()) / size;
  out.x *= stretch;
  out.y *= stretch;
  out.z *= stretch;
}

function alongMap(vector: Vec3, axes: Axes | undefined, own: Quat, out: Vec3): void {
  if (axes === "own") rotate(own, vector, out);
  else copyVector(axes ? vector : ZERO, out);
}

/** With no axes it stays still. */
function launch(lot: Lot, axes: (typeof THROWS)[number] | undefined): void {
  const { velocity, pull, spin, swing, birthplace } = lot;
  alongMap(a, axes?.[0], birthplace.orientation, velocity);
  alongMap(b, axes?.[1], birthplace.orientation, pull);
  alongMap(c, axes?.[2], birthplace.orientation, spin);
  pull.x /= 2;
  pull.y /= 2;
  pull.z /= 2;
  copyVector(ZERO, swing);
}

function swarm(lot: Lot): void {
  rotate(lot.birthplace.orientation, a, lot.velocity);
  copyVector(b, lot.swingRate);
  copyVector(c, lot.swing);
  lot.lag = Math.PI / 2;
}

/** `c` weights its direction. As in retail `a.x` is its speed, `a.z` lifts it, and `b` is not halved. */
function explode({ velocity, pull }: Lot, dice: Dice): void {
  const bearing = 2 * Math.PI * dice.roll();
  const elevation = 2 * Math.PI * dice.roll();
  c.x *= Math.cos(bearing) * Math.cos(elevation);
  c.y *= Math.sin(bearing) * Math.cos(elevation);
  c.z *= Math.sin(elevation);
  const size = length(c);
  const speed = size < TINY ? 0 : a.x / size;
  velocity.x = c.x * speed;
  velocity.y = c.y * speed;
  velocity.z = c.z * speed + a.z;
  copyVector(b, pull);
}

/** It starts at twice its offset, which `c` stretches, and swings in to the centre at the rate `a.x`. */
function implode(lot: Lot): void {
  const { offset, swing, swingRate, pull } = lot;
  offset.x *= c.x;
  offset.y *= c.y;
  offset.z *= c.z;
  copyVector(offset, swing);
  swingRate.x = a.x;
  swingRate.y = a.x;
  swingRate.z = a.x;
  lot.lag = 0;
  copyVector(b, pull);
}
