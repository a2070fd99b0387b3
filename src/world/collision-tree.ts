import type { PhysicsBsp } from "../dat/records/models/bsp.ts";
import type { Polygon as PolygonRecord } from "../dat/records/models/polygon.ts";
import type { Vertices } from "../dat/records/models/vertices.ts";
import type { Plane, Sphere } from "../geometry/shapes.ts";
import { add, cross, dot, normalise, subtract, type Vec3, vec3 } from "../geometry/vector.ts";

/** Convex. Its vertices run anticlockwise, seen from the side that the normal points to. */
export interface Polygon {
  readonly vertices: readonly Vec3[];
  readonly plane: Plane;
}

/** A physics BSP whose leaves hold their polygons, and whose every split has both children. */
export type CollisionTree =
  | {
      readonly kind: "split";
      readonly bounds: Sphere;
      readonly plane: Plane;
      readonly front: CollisionTree;
      readonly back: CollisionTree;
    }
  | {
      readonly kind: "leaf";
      readonly bounds: Sphere;
      readonly solid: boolean;
      readonly polygons: readonly Polygon[];
    };

const OPEN_AIR: CollisionTree = {
  kind: "leaf",
  bounds: { centre: vec3(), radius: 0 },
  solid: false,
  polygons: [],
};

/** Follows an index from one part of a record to another. */
export function itemAt<T>(items: readonly T[], index: number, what: string): T {
  if (index in items) return items[index];
  throw new Error(`it names ${what} ${index}, but has only ${items.length}`);
}

export function pointsOf({ positions }: Vertices): Vec3[] {
  return Array.from({ length: positions.length / 3 }, (_, index) =>
    vec3(positions[index * 3], positions[index * 3 + 1], positions[index * 3 + 2]),
  );
}

/** Records store no plane. Like retail, this averages over the corners, which need not be flat. */
export function polygonOf(record: PolygonRecord, points: readonly Vec3[]): Polygon {
  const vertices = record.vertices.map((index) => itemAt(points, index, "vertex"));
  const spokes = vertices.map((vertex) => subtract(vertex, vertices[0]));
  const normal = vec3();
  for (let index = 2; index < spokes.length; index++) {
    add(normal, cross(spokes[index - 1], spokes[index]), normal);
  }
  normalise(normal, normal);
  const offset = -vertices.reduce((sum, vertex) => sum + dot(normal, vertex), 0) / vertices.length;
  return { vertices, plane: { normal, offset } };
}

export function collisionTreeOf(
  bsp: PhysicsBsp,
  records: readonly PolygonRecord[],
  points: readonly Vec3[],
): CollisionTree {
  const all = records.map((record) => polygonOf(record, points));
  function resolve(node: PhysicsBsp | undefined): CollisionTree {
    if (!node) return OPEN_AIR;
    const { bounds } = node;
    if (node.type === "split") {
      const { plane, front, back } = node;
      return { kind: "split", bounds, plane, front: resolve(front), back: resolve(back) };
    }
    if (node.polygons.length === 0 && !node.solid) return OPEN_AIR;
    const polygons = node.polygons.map((index) => itemAt(all, index, "polygon"));
    return { kind: "leaf", bounds, solid: node.solid, polygons };
  }
  return resolve(bsp);
}

/** Each once, although a tree may hold it in several leaves. */
export function polygonsOf(tree: CollisionTree, found = new Set<Polygon>()): Set<Polygon> {
  if (tree.kind === "split") return polygonsOf(tree.back, polygonsOf(tree.front, found));
  for (const polygon of tree.polygons) found.add(polygon);
  return found;
}
