// Paths go round the grounds of houses that would not let the walker in.
import { KEPT_OUT } from "../../game/features/housing/barriers.ts";
import type { GameError } from "../../game/waiting.ts";
import { CELL_SIZE, cellId, landblockOf, outdoorCellAt } from "../../geometry/cell-id.ts";
import type { Position } from "../../geometry/position.ts";
import { type Vec3, vec3 } from "../../geometry/vector.ts";
import type { Body } from "../../physics/body.ts";
import { Block } from "../../physics/cells/block.ts";
import type { LandCell } from "../../physics/cells/land-cell.ts";
import { cellOf, type Landblock } from "../../world/landblock.ts";
import { unreachable } from "./find-path.ts";
import { pointOf } from "./flat.ts";
import type { Surroundings } from "./surroundings.ts";

/** Above and below the grounds' own corners. */
const FENCE_REACH = 6;

export function keptOut(): GameError {
  return unreachable(KEPT_OUT);
}

/** One who is inside can walk about, and out. */
function bars({ isKeptOutOf, cell }: Body, houseId: number | undefined): boolean {
  return !!houseId && houseId !== cell?.houseId && !!isKeptOutOf?.(houseId);
}

export function groundsClosedTo(walker: Body, landblocks: readonly Landblock[]): LandCell[] {
  return [...new Set(landblocks)].flatMap((landblock) =>
    [...(landblock.houseIds ?? [])]
      .filter(([, houseId]) => bars(walker, houseId))
      .map(([cell]) => Block.of(landblock).landCellWith(cellId(cell))),
  );
}

/** How many metres behind a barrier the place is. Undefined if it is behind none. */
export function depthBehindBarrier(
  walker: Body,
  place: Position,
  { realm, landblocks }: Surroundings,
): number | undefined {
  const home = landblocks.find(({ id }) => id === landblockOf(place.cell));
  if (!home) return undefined;
  if (bars(walker, cellOf(home, place.cell)?.houseId)) return Infinity;
  if (realm !== "outdoors") return undefined;
  const under = Block.of(home).landCellWith(outdoorCellAt(home.id, place.origin.x, place.origin.y));
  if (!bars(walker, under.houseId)) return undefined;
  const { x, y } = pointOf(place);
  const [east, north] = [x - under.corner.x, y - under.corner.y];
  return Math.min(east, north, CELL_SIZE - east, CELL_SIZE - north);
}

/** The four sides of an outdoor cell, as upright rectangles. */
export function fenceRound({ corner, southTriangle: { normal, offset } }: LandCell): Vec3[][] {
  const posts = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ].map(([east, north]) => {
    const [x, y] = [corner.x + east * CELL_SIZE, corner.y + north * CELL_SIZE];
    return vec3(x, y, -(normal.x * x + normal.y * y + offset) / normal.z);
  });
  const raised = ({ x, y, z }: Vec3, by: number): Vec3 => vec3(x, y, z + by * FENCE_REACH);
  return posts.map((post, index) => {
    const next = posts[(index + 1) % posts.length];
    return [raised(post, -1), raised(next, -1), raised(next, 1), raised(post, 1)];
  });
}
