import { toParent } from "../../geometry/frame.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import type { Cell } from "../../world/cell.ts";
import type { CollisionTree, Polygon } from "../../world/collision-tree.ts";
import type { Landblock } from "../../world/landblock.ts";

/** A cell seen from above, in its landblock's coordinates. */
export interface Room {
  readonly floors: readonly (readonly Vec3[])[];
  readonly walls: readonly (readonly Vec3[])[];
  /** The heights of its floor. */
  readonly lowest: number;
  readonly highest: number;
}

/** The upward part of a normal: more than this can be stood on. */
const FLOOR = 0.6;
const WALL = 0.3;
/** Metres. A wall that begins higher above the floor is a lintel, and bars no way. */
const LINTEL = 1;
const STOREY = 2;

function polygonsIn(tree: CollisionTree): readonly Polygon[] {
  return tree.kind === "leaf"
    ? tree.polygons
    : [...polygonsIn(tree.front), ...polygonsIn(tree.back)];
}

function roomOf({ structure, frame }: Cell): Room {
  const polygons = [...new Set(polygonsIn(structure.collision))];
  const placed = (isWanted: (upward: number) => boolean): Vec3[][] =>
    polygons
      .filter(({ plane }) => isWanted(plane.normal.z))
      .map(({ vertices }) => vertices.map((vertex) => toParent(frame, vertex)));
  const floors = placed((upward) => upward > FLOOR);
  const heights = floors.flat().map(({ z }) => z);
  const [lowest, highest] = [Math.min(...heights), Math.max(...heights)];
  const walls = placed((upward) => Math.abs(upward) < WALL).filter((wall) =>
    wall.some(({ z }) => z < highest + LINTEL),
  );
  return { floors, walls, lowest, highest };
}

const plans = new WeakMap<Landblock, readonly Room[]>();

/** From the bottom up. */
export function roomsOf(landblock: Landblock): readonly Room[] {
  const rooms =
    plans.get(landblock) ??
    landblock.cells
      .flatMap((cell) => (cell ? roomOf(cell) : []))
      .filter(({ floors }) => floors.length > 0)
      .sort((a, b) => a.lowest - b.lowest);
  plans.set(landblock, rooms);
  return rooms;
}

export function isLevelWith({ lowest, highest }: Room, height: number): boolean {
  return height > lowest - STOREY && height < highest + STOREY;
}
