import {
  type CellId,
  isIndoors,
  LANDBLOCK_SIZE,
  type LandblockId,
  landblockBeside,
  landblockOf,
} from "../../geometry/cell-id.ts";
import type { Position } from "../../geometry/position.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import { cellOf, type Landblock } from "../landblock.ts";
import type { Library, Scope } from "../library.ts";
import { awaitsRoom } from "../rooms.ts";
import type { Terrain } from "../terrain.ts";
import { findCell, isSealed, type World } from "../world.ts";
import type { Budget } from "./budget.ts";
import { Ring } from "./ring.ts";
import { RoomLoads } from "./room-loads.ts";

/** In landblocks from the observer's. */
export interface ViewRange {
  /** Loaded with all that stands on them. */
  near: number;
  /** Loaded as terrain only. */
  far: number;
}

export const PLAYER_VIEW: ViewRange = { near: 4, far: 12 };

/** How long the land is kept round one who walks into a sealed room, and may turn straight back. */
export const LAND_LINGERS: Seconds = 10;

/** An arrival waits for the landblocks within so many metres, and the terrain within so many landblocks. */
const ARRIVAL = { metres: 48, terrain: 4 };

/** The landblocks whose borders are near a place. */
function adjoining({ cell, origin }: Position): LandblockId[] {
  const stepsFrom = (along: number): number[] => {
    if (along < ARRIVAL.metres) return [0, -1];
    return along > LANDBLOCK_SIZE - ARRIVAL.metres ? [0, 1] : [0];
  };
  return stepsFrom(origin.x).flatMap((east) =>
    stepsFrom(origin.y).flatMap((north) => landblockBeside(landblockOf(cell), east, north) ?? []),
  );
}

export interface StreamListener {
  /** Also when it takes the place of one with fewer rooms. */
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
  readonly #rooms: RoomLoads;
  #observer: CellId | undefined;
  /** The landblock from which the observer could last see the outdoors, and when. */
  readonly #lastOpen = { landblock: -1, at: 0 };
  #focus: { centre: LandblockId; sealed: boolean; range: ViewRange } | undefined;
  /** The outdoor landblock round which all is loaded. Most ticks end at this, which matters to a fleet. */
  #restingIn: LandblockId | undefined;
  #restingRange: ViewRange | undefined;

  constructor(
    library: Pick<Library, "landblock" | "terrain">,
    range: ViewRange,
    listener: StreamListener,
  ) {
    this.range = range;
    this.#far = new Ring({
      load: (id) => library.terrain(id),
      concurrency: 80,
      added: () => this.revision++,
      removed: () => this.revision++,
      failed: listener.failed,
    });
    this.#near = new Ring({
      load: (id) => library.landblock(id, this.#firstScopeOf(id)),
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
    this.#rooms = new RoomLoads({
      library,
      loaded: this.#near.loaded,
      enlarged: (landblock) => {
        this.revision++;
        this.#near.loaded.set(landblock.id, landblock);
        listener.added(landblock);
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
    return this.#near.backlog + this.#far.backlog + this.#rooms.backlog;
  }

  /** A room counts as loaded once all that can be seen or entered from it is. */
  statusOf(cell: CellId): CellStatus {
    const landblock = this.landblocks.get(landblockOf(cell));
    if (!landblock) return this.#near.isAbsent(landblockOf(cell)) ? "impossible" : "loading";
    if (this.#rooms.isAwaited(cell)) return "loading";
    return isIndoors(cell) && !cellOf(landblock, cell) ? "impossible" : "loaded";
  }

  /** Whether all has come that an arrival there waits for. It must be where the observer is. */
  isLoadedRound(place: Position): boolean {
    if (this.#far.lacksWithin(ARRIVAL.terrain)) return false;
    return !adjoining(place).some((id) => this.#near.isWanted(id));
  }

  /** Has a room of a loaded landblock loaded too, though the observer does not need it. */
  want(cell: CellId): void {
    const landblock = this.landblocks.get(landblockOf(cell));
    if (!landblock || !awaitsRoom(landblock, cell)) return;
    this.#restingRange = undefined;
    this.#rooms.want(cell);
  }

  /**
   * Starts and applies loads round the observer. What it stands in comes before all else. While an
   * `arrival` is awaited there, whatever it does not wait for is held back.
   */
  load(observer: CellId, now: Seconds, budget: Budget, arrival?: Position): void {
    if (this.#isAtRest(observer)) return;
    this.#wake(now);
    const centre = landblockOf(observer);
    if (this.#rooms.isAwaited(observer)) this.#rooms.hurry(observer, now);
    this.#refocus(observer, now);
    if (!this.#near.isSettled(centre)) {
      this.#near.hurry(centre, now);
      return;
    }
    this.#rooms.advance(observer, now, budget);
    if (this.#rooms.isAwaited(observer)) return;
    if (arrival) this.#hurryRound(arrival, now);
    else this.#near.advance(now, budget);
    this.#far.advance(now, budget, arrival && ARRIVAL.terrain);
    if (isIndoors(observer) || this.#focus?.sealed || this.backlog > 0) return;
    if (this.#near.hasUnwanted || this.#far.hasUnwanted) return;
    this.#restingIn = centre;
    this.#restingRange = this.range;
  }

  /** Starts the load that the next `load` would, a frame sooner. It changes nothing in the world. */
  anticipate(observer: CellId, now: Seconds): void {
    if (this.#isAtRest(observer)) return;
    this.#wake(now);
    if (this.#rooms.isAwaited(observer)) this.#rooms.request(observer, now);
    if (this.#near.isSettled(landblockOf(observer))) return;
    this.#refocus(observer, now);
    this.#near.request(landblockOf(observer), now);
  }

  /** Lets go of what the last `load` left out of range. */
  evict(budget: Budget): void {
    if (this.#restingIn !== undefined) return;
    this.#near.evict(budget);
    this.#far.evict(budget);
  }

  clear(): void {
    this.#near.clear();
    this.#far.clear();
    this.#rooms.clear();
    this.#lastOpen.landblock = -1;
    this.#focus = undefined;
    this.#restingIn = undefined;
  }

  #hurryRound(place: Position, now: Seconds): void {
    for (const id of adjoining(place)) if (this.#near.isWanted(id)) this.#near.hurry(id, now);
  }

  #isAtRest(observer: CellId): boolean {
    const isSamePlace = !isIndoors(observer) && landblockOf(observer) === this.#restingIn;
    return isSamePlace && this.range === this.#restingRange;
  }

  /** The observer has been outdoors all the while. */
  #wake(now: Seconds): void {
    if (this.#restingIn !== undefined) this.#lastOpen.at = now;
    this.#restingIn = undefined;
  }

  #firstScopeOf(landblock: LandblockId): Scope {
    const observer = this.#observer as CellId;
    return isIndoors(observer) && landblockOf(observer) === landblock ? observer : "outdoors";
  }

  /** Whether the observer can do without the land round its landblock. */
  #seals(observer: CellId, now: Seconds): boolean {
    const last = this.#lastOpen;
    const centre = landblockOf(observer);
    if (isSealed(this, observer)) return last.landblock !== centre || now > last.at + LAND_LINGERS;
    if (!isIndoors(observer) || findCell(this, observer)) {
      last.landblock = centre;
      last.at = now;
    }
    return false;
  }

  #refocus(observer: CellId, now: Seconds): void {
    this.#observer = observer;
    const { range } = this;
    const centre = landblockOf(observer);
    const sealed = this.#seals(observer, now);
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
