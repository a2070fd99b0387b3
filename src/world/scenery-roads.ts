import { CELL_SIZE } from "../geometry/cell-id.ts";
import { hasRoad, type Terrain, vertexAt } from "./terrain.ts";

/** How far a road reaches to each side of the line between its vertices. */
const HALF_WIDTH = 5;

/** A cell's corners, as steps east and north from its first. */
const CORNERS = [
  [0, 0],
  [0, 1],
  [1, 0],
  [1, 1],
] as const;

/** Whether a point of the landblock is on a road, by the rule that keeps scenery off them. */
export function isOnRoad({ words }: Terrain, x: number, y: number): boolean {
  const column = Math.floor(x / CELL_SIZE);
  const row = Math.floor(y / CELL_SIZE);
  const paved = CORNERS.filter(([east, north]) =>
    hasRoad(words[vertexAt(column + east, row + north)]),
  ).map(([east, north]) => ({
    east,
    north,
    across: Math.abs(x - (column + east) * CELL_SIZE),
    along: Math.abs(y - (row + north) * CELL_SIZE),
  }));

  if (paved.length === CORNERS.length) return true;
  // A road that ends at a corner only clips it.
  if (paved.length === 1) return paved[0].across + paved[0].along < HALF_WIDTH;
  // A road follows the sides between its corners, and cuts across only if it has no others.
  return paved.some((from, index) =>
    paved.slice(index + 1).some((to) => {
      if (from.east === to.east) return from.across < HALF_WIDTH;
      if (from.north === to.north) return from.along < HALF_WIDTH;
      return paved.length === 2 && Math.abs(from.across - from.along) < HALF_WIDTH;
    }),
  );
}
