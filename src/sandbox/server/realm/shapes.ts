import { offsetBetween, type Position } from "../../../geometry/position.ts";
import { headingOf, headingTowards, turnBetween } from "../../../geometry/quaternion.ts";
import { clamp } from "../../../geometry/scalar.ts";
import { addScaled, dot, length } from "../../../geometry/vector.ts";
import type { Model } from "../../../world/model.ts";
import type { Entity } from "./entity.ts";

/** For reach and touch, every object is an upright cylinder. */
interface Cylinder {
  readonly radius: number;
  readonly height: number;
}

const USUAL_USE_RADIUS = 0.6;

function cylinderOf({ kind, scale }: Entity, radiusOf: (model: Model) => number): Cylinder {
  return {
    radius: radiusOf(kind.model) * scale,
    height: kind.model.height * scale,
  };
}

/** Reach is measured between whole models, and touch between the shapes that collide. */
const modelRadius = ({ radius }: Model): number => radius;
const solidRadius = ({ cylinders, spheres }: Model): number =>
  Math.max(0, ...[...cylinders, ...spheres].map(({ radius }) => radius));

/** The air between the top of the lower and the foot of the higher; negative if they overlap. */
function verticalGap(own: Cylinder, other: Cylinder, rise: number): number {
  return rise >= 0 ? rise - own.height : -rise - other.height;
}

export function useRadiusOf({ kind }: Entity): number {
  return kind.weenie.properties.useRadius ?? USUAL_USE_RADIUS;
}

export function gapBetween(user: Entity, target: Entity): number {
  const [own, other] = [cylinderOf(user, modelRadius), cylinderOf(target, modelRadius)];
  const offset = offsetBetween(user.position, target.position);
  const gap = Math.max(0, length(offset) - own.radius - other.radius);
  const rise = gap > 0 ? Math.max(0, verticalGap(own, other, offset.z)) : 0;
  return Math.hypot(gap, rise);
}

export function isWithinReach(user: Entity, target: Entity): boolean {
  return gapBetween(user, target) <= useRadiusOf(target);
}

export function bearingOf(from: Entity, to: Entity): number {
  const { x, y } = offsetBetween(from.position, to.position);
  return headingTowards(x, y);
}

/** The degrees that one must turn to face the other. Right is positive. */
export function turnTowards(from: Entity, to: Entity): number {
  return turnBetween(headingOf(from.position.orientation), bearingOf(from, to));
}

/** Whether the mover touched the obstacle on a straight way from `from` to where it now is. */
export function passedThrough(mover: Entity, from: Position, obstacle: Entity): boolean {
  const [own, other] = [cylinderOf(mover, solidRadius), cylinderOf(obstacle, solidRadius)];
  const way = offsetBetween(from, mover.position);
  const toObstacle = offsetBetween(from, obstacle.position);
  const nearestAt = clamp(dot(toObstacle, way) / (dot(way, way) || 1), 0, 1);
  const { x, y, z } = addScaled(toObstacle, way, -nearestAt);
  return Math.hypot(x, y) <= own.radius + other.radius && verticalGap(own, other, z) < 0;
}
