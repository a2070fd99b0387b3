import { type CellId, isIndoors, type LandblockId, landblockOf } from "../../geometry/cell-id.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import type { Landblock } from "../landblock.ts";
import type { Library } from "../library.ts";
import { awaitsSight, withRooms } from "../rooms.ts";
import type { Budget } from "./budget.ts";
import { Loads } from "./loads.ts";

export interface RoomLoadOptions {
  readonly library: Pick<Library, "landblock">;
  readonly loaded: ReadonlyMap<LandblockId, Landblock>;
  /** To take the place of the one that is loaded. */
  enlarged(landblock: Landblock): void;
  failed(landblock: LandblockId, error: unknown): void;
}

/** How long the observer is indoors before the rooms out of sight load. An arrival is over by then. */
export const REST_AFTER: Seconds = 2;

/** Gives loaded landblocks more rooms: those in sight of a cell that needs them, and later the rest. */
export class RoomLoads {
  readonly #options: RoomLoadOptions;
  readonly #sights: Loads<CellId, Landblock | undefined>;
  readonly #wholes: Loads<LandblockId, Landblock | undefined>;
  readonly #wanted = new Set<CellId>();
  /** The landblock that the observer is indoors in, until that is whole. */
  #visit: { landblock: LandblockId; restAt: Seconds } | undefined;

  constructor(options: RoomLoadOptions) {
    const { library, failed } = options;
    this.#options = options;
    this.#sights = new Loads(
      (cell) => library.landblock(landblockOf(cell), cell),
      (cell, error) => failed(landblockOf(cell), error),
    );
    this.#wholes = new Loads((id) => library.landblock(id, "whole"), failed);
  }

  get backlog(): number {
    return this.#wanted.size + this.#wholes.underWay;
  }

  /** Whether its landblock is loaded, and still to be given rooms in sight of it. */
  isAwaited(cell: CellId): boolean {
    const landblock = this.#options.loaded.get(landblockOf(cell));
    return landblock !== undefined && awaitsSight(landblock, cell);
  }

  /** Has the rooms in sight of a cell loaded in their turn. */
  want(cell: CellId): void {
    this.#wanted.add(cell);
  }

  /** Starts to load them, whatever else is waiting. */
  request(cell: CellId, now: Seconds): void {
    this.want(cell);
    this.#sights.request(cell, now);
  }

  /** Requests them, and applies them as soon as they have come. */
  hurry(cell: CellId, now: Seconds): void {
    this.request(cell, now);
    const load = this.#sights.finished(cell);
    if (!load) return;
    this.#drop(cell);
    this.#enlarge(landblockOf(cell), load.value);
  }

  advance(observer: CellId, now: Seconds, budget: Budget): void {
    if (this.#wanted.size > 0) this.#loadWanted(now, budget);
    const id = landblockOf(observer);
    if (isIndoors(observer) && this.#options.loaded.get(id)?.isPartial) {
      this.#loadRest(id, now, budget);
    } else {
      this.#endVisit();
    }
  }

  clear(): void {
    for (const cell of this.#wanted) this.#drop(cell);
    this.#endVisit();
  }

  #loadWanted(now: Seconds, budget: Budget): void {
    for (const cell of this.#wanted) {
      if (!this.isAwaited(cell)) this.#drop(cell);
      else if (budget.allowsMore()) this.hurry(cell, now);
    }
  }

  #loadRest(id: LandblockId, now: Seconds, budget: Budget): void {
    if (this.#visit?.landblock !== id) this.#endVisit();
    this.#visit ??= { landblock: id, restAt: now + REST_AFTER };
    if (now < this.#visit.restAt) return;
    this.#wholes.request(id, now);
    const load = this.#wholes.finished(id);
    if (load && budget.allowsMore()) this.#enlarge(id, load.value);
  }

  #endVisit(): void {
    if (this.#visit) this.#wholes.forget(this.#visit.landblock);
    this.#visit = undefined;
  }

  #drop(cell: CellId): void {
    this.#wanted.delete(cell);
    this.#sights.forget(cell);
  }

  #enlarge(id: LandblockId, arrived: Landblock | undefined): void {
    const held = this.#options.loaded.get(id) as Landblock;
    // Where nothing came, no more will. A whole landblock is taken as it is, so that games share it.
    if (!arrived) this.#options.enlarged({ ...held, isPartial: false });
    else this.#options.enlarged(arrived.isPartial ? withRooms(held, arrived) : arrived);
  }
}
