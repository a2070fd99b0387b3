import { type CellId, isIndoors } from "../../geometry/cell-id.ts";
import { copyPosition, offsetBetween, type Position, position } from "../../geometry/position.ts";
import { dot, vec3 } from "../../geometry/vector.ts";
import type { Cell } from "../../world/cell.ts";
import { findCell, type World } from "../../world/world.ts";

/** Retail stops an emitter at 100 m unless its mesh says otherwise. Ours wake a little sooner. */
const RANGE = 120;

/** Where effects are worth running: near the viewer, in a cell that could be seen from there. */
export class Vicinity {
  readonly centre = position();
  readonly #world: World;
  readonly #offset = vec3();
  #room: Cell | undefined;
  #visible: ReadonlySet<CellId> = new Set();

  constructor(world: World) {
    this.#world = world;
  }

  get includesOutdoors(): boolean {
    return !isIndoors(this.centre.cell) || this.#room?.seenOutside === true;
  }

  moveTo(viewer: Position): void {
    copyPosition(viewer, this.centre);
    const room = findCell(this.#world, viewer.cell);
    if (room === this.#room) return;
    this.#room = room;
    this.#visible = new Set(room && [room.id, ...room.visibleCells]);
  }

  includes(place: Position): boolean {
    if (!this.reaches(place)) return false;
    if (!isIndoors(place.cell)) return this.includesOutdoors;
    if (this.#visible.has(place.cell)) return true;
    return this.includesOutdoors && findCell(this.#world, place.cell)?.seenOutside === true;
  }

  /** By distance alone, as sound travels. */
  reaches(place: Position): boolean {
    const offset = offsetBetween(this.centre, place, this.#offset);
    return dot(offset, offset) < RANGE * RANGE;
  }
}
