import { CELLS_PER_SIDE, type CellId } from "../../geometry/cell-id.ts";
import type { Sphere } from "../../geometry/shapes.ts";
import { vec3 } from "../../geometry/vector.ts";
import type { Cell } from "../../world/cell.ts";
import { cellOf, type Placement } from "../../world/landblock.ts";
import { frameToMap, landblockOfCell, toMap } from "../map-coordinates.ts";
import { type Collider, extentOf, staticCollider } from "../shapes/collider.ts";
import type { Block } from "./block.ts";
import type { CollisionCell } from "./collision-cell.ts";
import { reachesOverCell } from "./land-cell.ts";
import { type Outdoors, Reach } from "./reach.ts";

/** A static's collider, and where it reaches within its own landblock. */
interface Fixture {
  readonly collider: Collider;
  readonly cells: readonly CollisionCell[];
  readonly outdoors: boolean;
}

/**
 * Made only for statics that a body has come near, and shared by all spaces. A landblock with more
 * rooms has the same statics, but cells of its own for them to reach.
 */
const fixtures = new WeakMap<Block, Map<Placement, Fixture>>();
/** Shared by all spaces too: the bots of a fleet walk the same ground. */
const reaching = new WeakMap<Block, WeakMap<CollisionCell, readonly Collider[]>>();
const reach = new Reach();
const bounds: Sphere = { centre: vec3(), radius: 0 };

/** The statics and scenery of a landblock that reach into a cell, its own or a neighbour's. */
export function staticsReaching(block: Block, target: CollisionCell): readonly Collider[] {
  const ofBlock = reaching.get(block) ?? new WeakMap<CollisionCell, readonly Collider[]>();
  reaching.set(block, ofBlock);
  const found = ofBlock.get(target) ?? findReaching(block, target);
  ofBlock.set(target, found);
  return found;
}

function findReaching(block: Block, target: CollisionCell): Collider[] {
  const { landblock } = block;
  const found: Collider[] = [];
  function collect(placements: readonly Placement[], home?: Cell): void {
    for (const placement of placements) {
      if (!mayReach(block, placement, target)) continue;
      const { collider, cells, outdoors } = fixtureOf(block, placement, home);
      if (target.kind === "land" ? outdoors : cells.includes(target)) found.push(collider);
    }
  }

  if (target.kind === "land" || target.cell.seenOutside) {
    collect(landblock.statics);
    collect(landblock.scenery);
  }
  for (const id of new Set(roomsInSight(block, target))) {
    const home = cellOf(landblock, id);
    if (home) collect(home.statics, home);
  }
  return found;
}

function roomsInSight({ landblock }: Block, target: CollisionCell): CellId[] {
  if (target.kind === "room") return [target.id, ...target.cell.visibleCells];
  return landblock.buildings.flatMap(({ entrances }) => entrances.map(({ cell }) => cell));
}

function mayReach(
  block: Block,
  { model, frame, scale }: Placement,
  target: CollisionCell,
): boolean {
  toMap(frame.origin, block.landblock.id, bounds.centre);
  bounds.radius = extentOf(model) * scale;
  if (bounds.radius === 0) return false;
  return target.kind === "land" ? reachesOverCell(target, bounds) : target.isReachedBy(bounds);
}

function fixtureOf(block: Block, placement: Placement, home: Cell | undefined): Fixture {
  const ofBlock = fixtures.get(block) ?? new Map<Placement, Fixture>();
  fixtures.set(block, ofBlock);
  const known = ofBlock.get(placement);
  if (known) return known;

  const { model, frame, scale } = placement;
  const collider = staticCollider(model, frameToMap(frame, block.landblock.id), scale);
  const start = (home && block.roomAt(home.id)) ?? block.landCellAt(0, 0);
  reach.spread(landOf(block), start, collider.bounds);
  const fixture = { collider, cells: reach.cells.toArray(), outdoors: reach.outdoors };
  ofBlock.set(placement, fixture);
  return fixture;
}

/** What a static reaches must not depend on which neighbours one space happens to have loaded. */
function landOf(block: Block): Outdoors {
  return {
    landCellAt: (column, row) =>
      landblockOfCell(column, row) === block.landblock.id
        ? block.landCellAt(column % CELLS_PER_SIDE, row % CELLS_PER_SIDE)
        : undefined,
  };
}
