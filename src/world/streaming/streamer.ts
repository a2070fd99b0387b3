import { type CellId, isIndoors, type LandblockId, landblockOf } from "../../geometry/cell-id.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import { cellOf, type Landblock } from "../landblock.ts";
import type { Library } from "../library.ts";
import type { Terrain } from "../terrain.ts";
import type { World } from "../world.ts";
import type { Budget } from "./budget.ts";
import { Ring } from "./ring.ts";

/** In landblocks from the observer's. */
export interface ViewRange {
  /** Loaded whole. */
  near: number;
  /** Loaded as terrain only. */
  far: number;
}

export const PLAYER_VIEW: ViewRange = { near: 4, far: 12 };

export interface StreamListener {
  added(landblock: Landblock): void;
  removed(landblock: Landblock): void;
  failed(landblock: LandblockId, error: unknown): void;
}

export type CellStatus = "loading" | "loaded" | "impossible";

/** Decides which landblocks are loaded, and when each joins or leaves the world. */
export class Streamer implements World {
  revision = 0;
  range: ViewRange;
  readonly #near: Ring<Landblock>;
  readonly #far: Ring<Terrain>;
  #focus: { centre: LandblockId; sealed: boolean; range: ViewRange } | undefined;

  constructor(
    library: Pick<Library, "landblock" | "terrain">,
    range: ViewRange,
    listener: StreamListener,
  ) {
    this.range = range;
    this.#far = new Ring({
      load: (id) => library.terrain(id),
      concurrency: 32,
      added: () => this.revision++,
      removed: () => this.revision++,
      failed: listener.failed,
    });
    this.#near = new Ring({
      load: (id) => library.landblock(id),
      concurrency: 2,
      added: (landblock) => {
        this.revision++;
        this.#far.settle(landblock.id, landblock.terrain);
        listener.added(landblock);
      },
      removed: (landblock) => {
        this.revision++;
        listener.removed(landblock);
      },
      failed: listener.failed,
    });
  }

  get landblocks(): ReadonlyMap<LandblockId, Landblock> {
    return this.#near.loaded;
  }

  get terrain(): ReadonlyMap<LandblockId, Terrain> {
    return this.#far.loaded;
  }

  /** How many loads in range are still to come. */
  get backlog(): number {
    return this.#near.backlog + this.#far.backlog;
  }

  statusOf(cell: CellId): CellStatus {
    const landblock = this.landblocks.get(landblockOf(cell));
    if (landblock) return isIndoors(cell) && !cellOf(landblock, cell) ? "impossible" : "loaded";
    return this.#near.isAbsent(landblockOf(cell)) ? "impossible" : "loading";
  }

  /** Starts and applies loads round the observer. Its own landblock comes before all others. */
  load(observer: CellId, now: Seconds, budget: Budget): void {
    const centre = landblockOf(observer);
    this.#refocus(observer);
    if (!this.#near.isSettled(centre)) {
      this.#near.hurry(centre, now);
      return;
    }
    this.#near.advance(now, budget);
    this.#far.advance(now, budget);
  }

  /** Starts the load that the next `load` would, a frame sooner. It changes nothing in the world. */
  anticipate(observer: CellId, now: Seconds): void {
    if (this.#near.isSettled(landblockOf(observer))) return;
    this.#refocus(observer);
    this.#near.request(landblockOf(observer), now);
  }

  /** Lets go of what the last `load` left out of range. */
  evict(budget: Budget): void {
    this.#near.evict(budget);
    this.#far.evict(budget);
  }

  clear(): void {
    this.#near.clear();
    this.#far.clear();
    this.#focus = undefined;
  }

  #refocus(observer: CellId): void {
    const { range } = this;
    const centre = landblockOf(observer);
    const sealed = isIndoors(observer) && this.landblocks.get(centre)?.isDungeon === true;
    const focus = this.#focus;
    if (focus?.centre === centre && focus.sealed === sealed && focus.range === range) return;

    this.#focus = { centre, sealed, range };
    const slack = sealed ? 0 : 1;
    const near = sealed ? 0 : range.near;
    // The far ring covers the near one too, so a landblock that is demoted leaves no gap.
    const far = sealed ? 0 : Math.max(range.near, range.far);
    this.#near.centreOn(centre, near, near + slack);
    this.#far.centreOn(centre, far, far + slack);
  }
}
