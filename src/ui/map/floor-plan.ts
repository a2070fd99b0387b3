import { toParent } from "../../geometry/frame.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import type { Cell } from "../../world/cell.ts";
import type { CollisionTree, Polygon } from "../../world/collision-tree.ts";
import type { Landblock } from "../../world/landblock.ts";
import { kept } from "./kept.ts";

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
const NEARBY = 1;
const STOREY = 2;

function polygonsIn(tree: CollisionTree): readonly Polygon[] {
  return tree.kind === "leaf"
    ? tree.polygons
    : [...polygonsIn(tree.front), ...polygonsIn(tree.back)];
}

/** The lowest of the floor's nearest corners, since a stair's room has floors at many heights. */
function floorBeside({ x, y }: Vec3, corners: readonly Vec3[]): number {
  const gaps = corners.map((corner) => Math.hypot(corner.x - x, corner.y - y));
  const reach = Math.min(...gaps) + NEARBY;
  return Math.min(...corners.filter((_, at) => gaps[at] <= reach).map(({ z }) => z));
}

function roomOf({ structure, frame }: Cell): Room {
  const polygons = [...new Set(polygonsIn(structure.collision))];
  const placed = (isWanted: (upward: number) => boolean): Vec3[][] =>
    polygons
      .filter(({ plane }) => isWanted(plane.normal.z))
      .map(({ vertices }) => vertices.map((vertex) => toParent(frame, vertex)));
  const floors = placed((upward) => upward > FLOOR);
  const corners = floors.flat();
  const heights = corners.map(({ z }) => z);
  const walls = placed((upward) => Math.abs(upward) < WALL).filter((wall) =>
    wall.some((point) => point.z < floorBeside(point, corners) + LINTEL),
  );
  return { floors, walls, lowest: Math.min(...heights), highest: Math.max(...heights) };
}

/** From the bottom up. */
export const roomsOf = kept(({ cells }: Landblock): readonly Room[] =>
  cells
    .flatMap((cell) => (cell ? roomOf(cell) : []))
    .filter(({ floors }) => floors.length > 0)
    .sort((a, b) => a.lowest - b.lowest),
);

export function isLevelWith({ lowest, highest }: Room, height: number): boolean {
  return height > lowest - STOREY && height < highest + STOREY;
}
