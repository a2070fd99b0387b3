import type { Sphere } from "../../geometry/shapes.ts";
import {
  addScaled,
  copyVector,
  dot,
  normalise,
  setVector,
  subtract,
  UP,
  type Vec3,
  vec3,
} from "../../geometry/vector.ts";
import { TOLERANCE } from "../limits.ts";

export interface Ball {
  readonly kind: "ball";
  readonly centre: Vec3;
  radius: number;
  /** Nobody can stand on a creature's spheres. */
  standable: boolean;
}

/** Always upright, however its owner is turned. Its rim is square to a moving sphere. */
export interface Cylinder {
  readonly kind: "cylinder";
  readonly base: Vec3;
  radius: number;
  height: number;
}

export type Round = Ball | Cylinder;

const apart = vec3();

export function touchesRound(shape: Round, sphere: Sphere): boolean {
  return shape.kind === "ball" ? touchesBall(shape, sphere) : touchesCylinder(shape, sphere);
}

function touchesBall(ball: Ball, sphere: Sphere): boolean {
  const { x, y, z } = subtract(sphere.centre, ball.centre, apart);
  return x * x + y * y + z * z <= (ball.radius + sphere.radius - TOLERANCE) ** 2;
}

function touchesCylinder(cylinder: Cylinder, sphere: Sphere): boolean {
  const halfHeight = cylinder.height / 2;
  const fromMiddle = Math.abs(sphere.centre.z - cylinder.base.z - halfHeight);
  return fromMiddle <= halfHeight + sphere.radius - TOLERANCE && isInColumn(cylinder, sphere);
}

/** Whether the sphere is in, over or under the cylinder, and not beside it. */
function isInColumn({ base, radius }: Cylinder, sphere: Sphere): boolean {
  const reach = radius + sphere.radius - TOLERANCE;
  return (sphere.centre.x - base.x) ** 2 + (sphere.centre.y - base.y) ** 2 <= reach * reach;
}

export function topOf(shape: Round): number {
  return shape.kind === "ball" ? shape.centre.z + shape.radius : shape.base.z + shape.height;
}

/** The normal of the side that a sphere meets on its way from one place to another. */
export function sideMet(shape: Round, from: Sphere, to: Sphere, out: Vec3): Vec3 {
  if (shape.kind === "ball") return normalise(subtract(from.centre, shape.centre, out), out);
  if (isInColumn(shape, from)) return setVector(out, 0, 0, to.centre.z > from.centre.z ? -1 : 1);
  subtract(from.centre, shape.base, out).z = 0;
  return normalise(out, out);
}

/** Where a sphere comes to rest on a shape when it is drawn back out of it. */
export interface Perch {
  /** How much of the way back it has to go. NaN if that way does not lead out. */
  share: number;
  readonly normal: Vec3;
}

const perched: Sphere = { centre: vec3(), radius: 0 };

/** False if the sphere would come out beside the shape, not on it. */
export function findPerch(shape: Round, sphere: Sphere, back: Vec3, out: Perch): boolean {
  if (shape.kind === "ball") {
    perchOnBall(shape, sphere, back, out);
    return true;
  }
  copyVector(UP, out.normal);
  out.share =
    Math.abs(back.z) < TOLERANCE ? NaN : (topOf(shape) + sphere.radius - sphere.centre.z) / back.z;
  addScaled(sphere.centre, back, out.share, perched.centre);
  perched.radius = sphere.radius;
  return Number.isNaN(out.share) || isInColumn(shape, perched);
}

function perchOnBall(ball: Ball, sphere: Sphere, back: Vec3, out: Perch): void {
  const reach = ball.radius + sphere.radius;
  const outward = dot(subtract(sphere.centre, ball.centre, apart), back);
  const backSquared = dot(back, back);
  const depth = reach * reach - dot(apart, apart);
  out.share = (Math.sqrt(outward * outward + depth * backSquared) - outward) / backSquared;
  normalise(addScaled(apart, back, out.share, apart), out.normal);
}
