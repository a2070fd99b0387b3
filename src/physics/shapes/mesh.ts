import type { Frame } from "../../geometry/frame.ts";
import type { Sphere } from "../../geometry/shapes.ts";
import { vec3 } from "../../geometry/vector.ts";
import type { CollisionTree, Polygon } from "../../world/collision-tree.ts";
import { isBehind, sideOf, spheresMeet } from "../measures.ts";
import { ScratchList } from "../scratch-list.ts";
import { touchesPolygon } from "./polygon.ts";
import { emptyTransform, pointToLocal, setTransform, type Transform } from "./transform.ts";

/** A BSP tree of polygons, standing somewhere on the map. */
export interface Mesh {
  readonly kind: "mesh";
  readonly tree: CollisionTree;
  readonly transform: Transform;
  readonly role: "room" | "building" | "object";
}

export function placeMesh(tree: CollisionTree, onMap: Frame, role: Mesh["role"]): Mesh {
  return { kind: "mesh", tree, transform: setTransform(emptyTransform(), onMap), role };
}

/** A sphere in a mesh's own coordinates, and the polygons that it overlaps there. */
export interface Overlap {
  readonly sphere: Sphere;
  /** In the tree's order, which decides what a body in a corner slides along first. */
  readonly polygons: ScratchList<Polygon>;
}

export function emptyOverlap(): Overlap {
  return { sphere: { centre: vec3(), radius: 0 }, polygons: new ScratchList() };
}

export function sphereToLocal({ transform }: Mesh, sphere: Sphere, out: Sphere): Sphere {
  pointToLocal(transform, sphere.centre, out.centre);
  out.radius = sphere.radius / transform.scale;
  return out;
}

/** Fills `out`, and says whether the sphere overlaps any polygon. */
export function findOverlap(mesh: Mesh, sphere: Sphere, out: Overlap): boolean {
  sphereToLocal(mesh, sphere, out.sphere);
  out.polygons.clear();
  gather(mesh.tree, out);
  return out.polygons.count > 0;
}

function gather(node: CollisionTree, overlap: Overlap): void {
  const { sphere } = overlap;
  if (!spheresMeet(node.bounds, sphere)) return;
  if (node.kind === "leaf") {
    for (const polygon of node.polygons) {
      if (touchesPolygon(polygon, sphere)) overlap.polygons.add(polygon);
    }
    return;
  }
  const side = sideOf(node.plane, sphere);
  if (side >= 0) gather(node.front, overlap);
  if (side <= 0) gather(node.back, overlap);
}

/** Whether the centre of a sphere, given in the tree's coordinates, is in solid matter. */
export function isBuried(tree: CollisionTree, sphere: Sphere): boolean {
  let node = tree;
  while (node.kind !== "leaf") {
    if (!spheresMeet(node.bounds, sphere)) return false;
    node = isBehind(node.plane, sphere.centre) ? node.back : node.front;
  }
  return node.solid && node.polygons.length > 0;
}
