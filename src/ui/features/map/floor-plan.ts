import { toParent } from "../../../geometry/frame.ts";
import { length, type Vec3 } from "../../../geometry/vector.ts";
import type { Cell, Structure } from "../../../world/cell.ts";
import { polygonsOf } from "../../../world/collision-tree.ts";
import type { Rooms } from "../../../world/landblock.ts";
import { kept } from "./kept.ts";

export type Cells = Pick<Rooms, "cells">;

/** A cell seen from above, in its landblock's coordinates. */
export interface PlanCell {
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
/** An excerpt reaches this much further than its picture, so that it lasts while that moves. */
const SPARE = 1.5;

/** About the height of the lowest floor by a point. A room may have stairs, ledges and galleries. */
function floorBeside(point: Vec3, floors: PlanCell["floors"]): number {
  const gapTo = ({ x, y }: Vec3): number => Math.hypot(x - point.x, y - point.y);
  const reaches = (floor: readonly Vec3[], axis: "x" | "y"): boolean =>
    floor.some((corner) => corner[axis] < point[axis] + NEARBY) &&
    floor.some((corner) => corner[axis] > point[axis] - NEARBY);
  const heights = floors
    .filter((floor) => reaches(floor, "x") && reaches(floor, "y"))
    .map((floor) => floor.reduce((a, b) => (gapTo(a) < gapTo(b) ? a : b)).z);
  return Math.min(...heights);
}

/** In the room's own coordinates. A dungeon of a thousand cells has only a few structures. */
const outlineOf = kept(({ collision }: Structure): Pick<PlanCell, "floors" | "walls"> => {
  const polygons = [...polygonsOf(collision)];
  const facing = (isWanted: (upward: number) => boolean): PlanCell["floors"] =>
    polygons.filter(({ plane }) => isWanted(plane.normal.z)).map(({ vertices }) => vertices);
  const floors = facing((upward) => upward > FLOOR);
  const walls = facing((upward) => Math.abs(upward) < WALL).filter((wall) =>
    wall.some((point) => point.z < floorBeside(point, floors) + LINTEL),
  );
  return { floors, walls };
});

function roomOf({ structure, frame }: Cell): PlanCell {
  const placed = (polygon: readonly Vec3[]): Vec3[] => polygon.map((each) => toParent(frame, each));
  const outline = outlineOf(structure);
  const floors = outline.floors.map(placed);
  const heights = floors.flat().map(({ z }) => z);
  const walls = outline.walls.map(placed);
  return { floors, walls, lowest: Math.min(...heights), highest: Math.max(...heights) };
}

/** From the bottom up. */
export const roomsOf = kept(({ cells }: Cells): readonly PlanCell[] =>
  cells
    .flatMap((cell) => (cell ? roomOf(cell) : []))
    .filter(({ floors }) => floors.length > 0)
    .sort((a, b) => a.lowest - b.lowest),
);

/** The cells that a picture shows. To outline a dungeon's thousands would stall the game. */
export class Excerpt {
  #last: (Cells & { source: Cells; x: number; y: number; reach: number }) | undefined;

  /** Those within `reach` of a point, and some more. It is the same object for as long as that will do. */
  of(source: Cells, x: number, y: number, reach: number): Cells {
    const last = this.#last;
    if (last?.source === source && Math.hypot(x - last.x, y - last.y) + reach <= last.reach) {
      return last;
    }
    const cells = source.cells.filter((cell) => cell && gapBetween(cell, x, y) < SPARE * reach);
    this.#last = { source, x, y, reach: SPARE * reach, cells };
    return this.#last;
  }
}

/** Seen from above, and erring on the short side. */
function gapBetween({ frame: { origin }, structure }: Cell, x: number, y: number): number {
  const { centre, radius } = structure.collision.bounds;
  return Math.hypot(origin.x - x, origin.y - y) - length(centre) - radius;
}

export function isLevelWith({ lowest, highest }: PlanCell, height: number): boolean {
  return height > lowest - STOREY && height < highest + STOREY;
}
