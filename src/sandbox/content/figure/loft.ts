import { normalise, vec3 } from "../../../geometry/vector.ts";
import type { Material } from "../paint/material.ts";
import { type Mesh, mapCorners, triangulated } from "../shapes/mesh.ts";
import { lathe } from "../shapes/primitives.ts";

/** An oval cross-section. One of no width closes the shape. */
export type Ring = readonly [z: number, halfWidth: number, halfDepth: number, forward?: number];

/**
 * A smooth skin over rings, lowest first. Its `u` runs round from the back, and its `v` is the
 * height in metres, so that a picture can then be fitted by where things are on the body.
 */
export function loft(rings: readonly Ring[], sides: number, material: Material): Mesh {
  const round = lathe(
    rings.map(([z, halfWidth]) => [halfWidth, z]),
    sides,
    material,
  );
  const oval = mapCorners(round, ({ point, normal, u }) => {
    const [z, halfWidth, halfDepth, forward = 0] = rings.find(([z]) => z === point.z) ?? rings[0];
    const depth = halfWidth > 0 ? halfDepth / halfWidth : 1;
    return {
      point: vec3(point.x, point.y * depth + forward, z),
      normal: normalise(vec3(normal.x, normal.y / depth, normal.z)),
      u,
      v: z,
    };
  });
  return triangulated(oval);
}
