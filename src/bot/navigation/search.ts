// navcat's own search needs the whole mesh beforehand. This one says which tiles it needs next.
import * as nav from "navcat";
import { distance, lerp, type Vec3 } from "../../geometry/vector.ts";
import { flatDistance, fromNav, nearestOnLeg, toNav } from "./flat.ts";

/** A point on the mesh. */
export interface Footing {
  readonly polygon: nav.NodeRef;
  readonly point: Vec3;
}

/** A path may be this much longer than the shortest, which saves building most tiles beside it. */
const HASTE = 1.25;

const left: nav.Vec3 = [0, 0, 0];
const right: nav.Vec3 = [0, 0, 0];

/** A* over the mesh's polygons, from any of several footings to any of several. */
export class Search {
  readonly #mesh: nav.NavMesh;
  readonly #ends: readonly Footing[];
  readonly #nodes = new Map<nav.NodeRef, nav.SearchNode>();
  readonly #queue: nav.SearchNodeQueue = [];

  /** The nearest start and end come first. */
  constructor(mesh: nav.NavMesh, starts: readonly Footing[], ends: readonly Footing[]) {
    this.#mesh = mesh;
    this.#ends = ends;
    for (const { polygon, point } of starts)
      this.#reach(polygon, point, undefined, 2 * distance(point, starts[0].point));
  }

  /** The tile of the polygon that comes next, whose neighbours must be in the mesh by then. */
  get frontier(): nav.NavMeshTile | undefined {
    const next = this.#queue.at(0);
    return next && this.#mesh.tiles[nav.getNodeByRef(this.#mesh, next.nodeRef).tileId];
  }

  /** Takes the next polygon. If that is an end, gives the corners of the way to it. */
  advance(): Footing[] | undefined {
    const mesh = this.#mesh;
    const node = nav.popNodeFromQueue(this.#queue) as nav.SearchNode;
    node.flags = nav.NODE_FLAG_CLOSED;
    const here = fromNav(node.position);
    const end = this.#ends.find(({ polygon }) => polygon === node.nodeRef);
    if (end) return this.#cornersTo(node, end.point);

    for (const link of nav.getNodeByRef(mesh, node.nodeRef).links) {
      const { toNodeRef } = mesh.links[link];
      if (this.#nodes.get(toNodeRef)?.flags === nav.NODE_FLAG_CLOSED) continue;
      nav.getPortalPoints(mesh, node.nodeRef, toNodeRef, left, right);
      const crossing = this.#bestCrossing(here, fromNav(left), fromNav(right));
      this.#reach(toNodeRef, crossing, node, node.cost + distance(here, crossing));
    }
    return undefined;
  }

  /** The middle of a 12 m edge would make paths over open ground zigzag. */
  #bestCrossing(here: Vec3, left: Vec3, right: Vec3): Vec3 {
    const goal = this.#ends[0].point;
    const [near, far] = [here, goal].map((point) => nearestOnLeg(left, right, point));
    const [before, after] = [flatDistance(here, near), flatDistance(goal, far)];
    return lerp(near, far, before / (before + after || 1));
  }

  #reach(
    polygon: nav.NodeRef,
    point: Vec3,
    parent: nav.SearchNode | undefined,
    cost: number,
  ): void {
    const total = cost + HASTE * distance(point, this.#ends[0].point);
    const known = this.#nodes.get(polygon);
    if (known && known.total <= total) return;
    const way = { position: toNav(point), cost, total, parentNodeRef: parent?.nodeRef ?? null };
    if (known) {
      nav.reindexNodeInQueue(this.#queue, Object.assign(known, way));
      return;
    }
    const node = { ...way, nodeRef: polygon, flags: nav.NODE_FLAG_OPEN, state: 0, parentState: 0 };
    this.#nodes.set(polygon, node);
    nav.pushNodeToQueue(this.#queue, node);
  }

  #cornersTo(last: nav.SearchNode, end: Vec3): Footing[] {
    const trail = [last];
    for (let node = last; node.parentNodeRef !== null; trail.push(node)) {
      node = this.#nodes.get(node.parentNodeRef) as nav.SearchNode;
    }
    const polygons = trail.reverse().map(({ nodeRef }) => nodeRef);
    const { path } = nav.findStraightPath(this.#mesh, trail[0].position, toNav(end), polygons);
    return path.map(({ nodeRef, position }) => ({
      polygon: nodeRef ?? last.nodeRef,
      point: fromNav(position),
    }));
  }
}
