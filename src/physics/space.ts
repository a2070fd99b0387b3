import {
  CELL_SIZE,
  CELLS_PER_SIDE,
  type CellId,
  cellNumber,
  isIndoors,
  LANDBLOCK_SIZE,
  type LandblockId,
  landblockOf,
  landblocksApart,
  landblocksAround,
} from "../geometry/cell-id.ts";
import { rebase } from "../geometry/position.ts";
import { vec3 } from "../geometry/vector.ts";
import type { Landblock } from "../world/landblock.ts";
import { awaitsRoom } from "../world/rooms.ts";
import type { Body } from "./body.ts";
import { Block } from "./cells/block.ts";
import type { CollisionCell } from "./cells/collision-cell.ts";
import type { LandCell } from "./cells/land-cell.ts";
import { Reach } from "./cells/reach.ts";
import { staticsReaching } from "./cells/statics.ts";
import { landblockOfCell, toMap } from "./map-coordinates.ts";
import { type Collider, extentOf } from "./shapes/collider.ts";

/** What there is to run into in a cell, besides its own ground and walls. */
interface Contents {
  statics: readonly Collider[];
  /** The space's revision when the statics were gathered. */
  revision: number;
  readonly bodies: Body[];
}

const reach = new Reach();
const spot = vec3();

/** One game's collision world: the landblocks that it has loaded, and the bodies among them. */
export class Space {
  readonly #blocks = new Map<LandblockId, Block>();
  readonly #bodies = new Set<Body>();
  readonly #contents = new WeakMap<CollisionCell, Contents>();
  #revision = 0;
  /** A sweep asks about one cell many times over. */
  #lastCell: CollisionCell | undefined;
  #lastContents: Contents | undefined;

  /**
   * Cheap, whatever the landblock's size: its cells are prepared as bodies come to them. It may
   * take the place of one with fewer rooms, and the bodies in that stay as they are.
   */
  addLandblock(landblock: Landblock): void {
    this.#blocks.set(landblock.id, Block.of(landblock));
    this.#revise(landblock.id);
  }

  /** Its bodies stay where they are, and collide again when it returns. */
  removeLandblock(id: LandblockId): void {
    if (this.#blocks.delete(id)) this.#revise(id);
  }

  /** Whether the cell may yet load, though `cellAt` does not find it now. */
  awaits(id: CellId): boolean {
    const block = this.#blocks.get(landblockOf(id));
    return !block || awaitsRoom(block.landblock, id);
  }

  hasLandblock(id: LandblockId): boolean {
    return this.#blocks.has(id);
  }

  /** Takes in a body at the position that it has, whatever else is there. */
  addBody(body: Body): void {
    this.#bodies.add(body);
    body.adrift = false;
    this.track(body, this.cellAt(body.position.cell));
  }

  removeBody(body: Body): void {
    this.#bodies.delete(body);
    body.adrift = false;
    this.track(body, undefined);
  }

  /** Keeps a body in the world, but out of the way of all others until it is next placed. */
  setAside(body: Body): void {
    if (body.reached.count > 0) this.track(body, undefined);
    body.cell = this.cellAt(body.position.cell);
  }

  /** Undefined if it is not loaded, or there is no such cell. */
  cellAt(id: CellId): CollisionCell | undefined {
    const block = this.#blocks.get(landblockOf(id));
    if (isIndoors(id)) return block?.roomAt(id);
    const index = cellNumber(id) - 1;
    if (index < 0 || index >= CELLS_PER_SIDE ** 2) return undefined;
    return block?.landCellWith(id);
  }

  landCellAt(column: number, row: number): LandCell | undefined {
    const id = landblockOfCell(column, row);
    const block = id === undefined ? undefined : this.#blocks.get(id);
    return block?.landCellAt(column % CELLS_PER_SIDE, row % CELLS_PER_SIDE);
  }

  contentsOf(cell: CollisionCell): Contents {
    const contents = this.#entryFor(cell);
    if (contents.revision !== this.#revision) {
      contents.statics = this.#gatherStatics(cell);
      contents.revision = this.#revision;
    }
    return contents;
  }

  /** Notes that a body has moved, and lists it in every cell that it now reaches. */
  track(body: Body, cell: CollisionCell | undefined): void {
    const { position, bounds, reached } = body;
    body.cell = cell;
    const landblock = cell ? cell.block.landblock.id : landblockOf(position.cell);
    toMap(position.origin, landblock, bounds.centre);
    bounds.radius = extentOf(body.model) * body.scale;
    if (cell && bounds.radius > 0) reach.spread(this, cell, bounds);
    else reach.clear();

    if (reached.equals(reach.cells)) return;
    for (let index = 0; index < reached.count; index++) {
      if (!reach.cells.has(reached.at(index))) this.#unlist(body, reached.at(index));
    }
    for (let index = 0; index < reach.cells.count; index++) {
      const entered = reach.cells.at(index);
      if (!reached.has(entered)) this.#entryFor(entered).bodies.push(body);
    }
    reached.copy(reach.cells);
  }

  #unlist(body: Body, cell: CollisionCell): void {
    const { bodies } = this.#entryFor(cell);
    bodies.copyWithin(bodies.indexOf(body), bodies.indexOf(body) + 1);
    bodies.pop();
  }

  #entryFor(cell: CollisionCell): Contents {
    if (cell === this.#lastCell) return this.#lastContents as Contents;
    let contents = this.#contents.get(cell);
    if (!contents) {
      contents = { statics: [], revision: -1, bodies: [] };
      this.#contents.set(cell, contents);
    }
    this.#lastCell = cell;
    this.#lastContents = contents;
    return contents;
  }

  #gatherStatics(cell: CollisionCell): Collider[] {
    return landblocksAround(cell.block.landblock.id, cell.kind === "land" ? 1 : 0).flatMap((id) => {
      const block = this.#blocks.get(id);
      return block ? staticsReaching(block, cell) : [];
    });
  }

  #revise(changed: LandblockId): void {
    this.#revision++;
    for (const body of this.#bodies) {
      if (mayReach(body, changed)) this.track(body, this.cellAt(body.position.cell));
    }
    // They would keep a landblock that has gone alive.
    this.#lastCell = this.#lastContents = undefined;
  }
}

/** Whether the body is in a landblock, or near enough to reach over its border. */
function mayReach({ position: { cell, origin }, bounds }: Body, landblock: LandblockId): boolean {
  const apart = landblocksApart(landblockOf(cell), landblock);
  if (apart !== 1) return apart === 0;
  const { x, y } = rebase(origin, landblockOf(cell), landblock, spot);
  return Math.max(-x, -y, x - LANDBLOCK_SIZE, y - LANDBLOCK_SIZE) <= bounds.radius + CELL_SIZE;
}
