import {
  addScaled,
  cross,
  distance,
  dot,
  normalise,
  scale,
  subtract,
  type Vec3,
  vec3,
} from "../../../geometry/vector.ts";
import type { Material } from "../paint/material.ts";
import type { Xyz } from "./hull.ts";
import { type Corner, drawn, type Face, type Mesh } from "./mesh.ts";

/** A point on a tube's axis, with its half width and half depth there. No width closes the tube. */
export type Knot = readonly [x: number, y: number, z: number, width: number, depth?: number];

/** The rings of points round the knots, and the way that the tube runs at each. */
function ringsAround(knots: readonly Knot[], sides: number): { points: Vec3[]; along: Vec3 }[] {
  const centres = knots.map(([x, y, z]) => vec3(x, y, z));
  let side = vec3(1, 0, 0);
  return knots.map(([, , , width, depth = width], at) => {
    const along = normalise(
      subtract(centres[at + 1] ?? centres[at], centres[at - 1] ?? centres[0]),
    );
    if (Math.abs(dot(side, along)) > 0.99) side = vec3(0, 1, 0);
    side = normalise(addScaled(side, along, -dot(side, along)));
    const front = cross(along, side);
    const points = Array.from({ length: sides }, (_, step) => {
      const angle = (2 * Math.PI * step) / sides;
      const across = addScaled(centres[at], side, width * Math.sin(angle));
      return addScaled(across, front, -depth * Math.cos(angle));
    });
    return { points, along };
  });
}

/**
 * A smooth skin along a path. Its width lies along x where it can. The picture runs down its
 * length, and the picture's middle faces north on a tube that rises, and down on one that runs north.
 */
export function tube(knots: readonly Knot[], sides: number, material: Material): Mesh {
  const rings = ringsAround(knots, sides);
  const last = knots.length - 1;
  const reached = [0];
  for (let at = 1; at <= last; at++) {
    reached.push(reached[at - 1] + distance(rings[at].points[0], rings[at - 1].points[0]));
  }
  const isTip = (at: number): boolean => knots[at][3] === 0;
  const grid = rings.map(({ points, along }, at) =>
    Array.from({ length: sides + 1 }, (_, side): Corner => {
      const step = side % sides;
      const round = subtract(points[(step + 1) % sides], points[(step + sides - 1) % sides]);
      const [before, after] = [Math.max(at - 1, 0), Math.min(at + 1, last)];
      const onward = subtract(rings[after].points[step], rings[before].points[step]);
      const normal = isTip(at) ? scale(along, at === 0 ? -1 : 1) : normalise(cross(round, onward));
      const v = reached[at] / (material.tile ?? reached[last]);
      return { point: points[step], normal, u: side / sides, v };
    }),
  );
  const faces: Face[] = [];
  for (let at = 0; at < last; at++) {
    const [near, far] = [grid[at], grid[at + 1]];
    for (let side = 0; side < sides; side++) {
      if (!isTip(at))
        faces.push({ corners: [near[side], near[side + 1], far[side + 1]], material });
      if (!isTip(at + 1)) faces.push({ corners: [near[side], far[side + 1], far[side]], material });
    }
  }
  return drawn(faces);
}

/** Knots at even steps from 0 to 1. */
export function curve(steps: number, knot: (progress: number) => Knot): Knot[] {
  return Array.from({ length: steps + 1 }, (_, step) => knot(step / steps));
}

/** A ring that stands on edge and faces south. */
export function hoop(radius: number, thickness: number, material: Material, steps = 12): Mesh {
  const knots = curve(steps, (round) => {
    const angle = 2 * Math.PI * round;
    return [radius * Math.cos(angle), 0, radius * Math.sin(angle), thickness];
  });
  return tube(knots, 4, material);
}

export function spike(from: Xyz, to: Xyz, width: number, material: Material, depth = width): Mesh {
  return tube(
    [
      [...from, width, depth],
      [...to, 0],
    ],
    4,
    material,
  );
}

/** Upright between two heights, with a blunt point beyond each. */
export function rod(from: number, to: number, radius: number, material: Material): Mesh {
  const cap = radius / 2;
  return tube(
    [
      [0, 0, from - cap, 0],
      [0, 0, from, radius],
      [0, 0, to, radius],
      [0, 0, to + cap, 0],
    ],
    6,
    material,
  );
}
