import type { DrawingBsp } from "../../../dat/records/models/bsp.ts";
import { distanceToPlane } from "../../../geometry/shapes.ts";
import { centreOf, type Polygon, planeOf, sphereAround, TOLERANCE } from "../shapes/polygon.ts";

interface DrawingTree {
  readonly bsp: DrawingBsp;
  readonly leafCount: number;
}

/**
 * Splits at each opening and nowhere else: the finer splits in retail's trees served to draw
 * without a depth buffer. The last `openingCount` polygons are the openings, in portal order.
 */
export function drawingTree(polygons: readonly Polygon[], openingCount = 0): DrawingTree {
  const firstOpening = polygons.length - openingCount;
  let leafCount = 0;

  const grow = (indices: number[]): DrawingBsp => {
    if (indices.length === 0) return { type: "leaf", index: leafCount++ };
    const bounds = sphereAround(indices.flatMap((index) => polygons[index]));
    const last = indices[indices.length - 1];
    const plane = planeOf(polygons[last]);
    if (last < firstOpening) return { type: "split", plane, bounds, polygons: indices };

    const sides = indices.map((index) => {
      const distance = distanceToPlane(plane, centreOf(polygons[index]));
      return Math.abs(distance) < TOLERANCE ? 0 : Math.sign(distance);
    });
    const onSide = (side: number): number[] => indices.filter((_, i) => sides[i] === side);
    return {
      type: "portal",
      plane,
      front: grow(onSide(1)),
      back: grow(onSide(-1)),
      bounds,
      polygons: onSide(0).filter((index) => index < firstOpening),
      portals: onSide(0)
        .filter((index) => index >= firstOpening)
        .map((polygon) => ({ polygon, portal: polygon - firstOpening })),
    };
  };

  const bsp = grow([...polygons.keys()]);
  return { bsp, leafCount };
}
