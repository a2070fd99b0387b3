import { CELLS_PER_SIDE, type CellId, cellNumber } from "../../geometry/cell-id.ts";
import { type Vec3, ZERO } from "../../geometry/vector.ts";
import type { Cell } from "../../world/cell.ts";
import { cellOf, type Landblock } from "../../world/landblock.ts";
import { toMap } from "../map-coordinates.ts";
import { IndoorCell } from "./indoor-cell.ts";
import { createLandCell, type LandCell } from "./land-cell.ts";

const blocks = new WeakMap<Landblock, Block>();

/** A landblock's collision cells, each made when a body first comes to it. */
export class Block {
  readonly landblock: Landblock;
  /** Its south-west corner, on the map. */
  readonly corner: Vec3;
  readonly #land = new Array<LandCell | undefined>(CELLS_PER_SIDE ** 2).fill(undefined);
  readonly #rooms = new Map<Cell, IndoorCell>();

  /** The one that all spaces share. It lives as long as the landblock does. */
  static of(landblock: Landblock): Block {
    const block = blocks.get(landblock) ?? new Block(landblock);
    blocks.set(landblock, block);
    return block;
  }

  private constructor(landblock: Landblock) {
    this.landblock = landblock;
    this.corner = toMap(ZERO, landblock.id);
  }

  landCellAt(column: number, row: number): LandCell {
    const index = column * CELLS_PER_SIDE + row;
    this.#land[index] ??= createLandCell(this, column, row);
    return this.#land[index];
  }

  /** For the id of one of its outdoor cells. */
  landCellWith(id: CellId): LandCell {
    const index = cellNumber(id) - 1;
    return this.landCellAt(Math.floor(index / CELLS_PER_SIDE), index % CELLS_PER_SIDE);
  }

  roomAt(id: CellId): IndoorCell | undefined {
    const cell = cellOf(this.landblock, id);
    if (!cell) return undefined;
    const room = this.#rooms.get(cell) ?? new IndoorCell(this, cell);
    this.#rooms.set(cell, room);
    return room;
  }

  /** Leaves out any that the landblock lacks. */
  roomsAt(ids: readonly CellId[]): IndoorCell[] {
    return ids.flatMap((id) => this.roomAt(id) ?? []);
  }
}
