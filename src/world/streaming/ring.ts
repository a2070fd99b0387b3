import {
  type LandblockId,
  landblockAt,
  landblocksApart,
  landblocksAround,
} from "../../geometry/cell-id.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import type { Budget } from "./budget.ts";
import { Loads } from "./loads.ts";

export interface RingOptions<T> {
  /** Undefined if the files have no such landblock. */
  load(landblock: LandblockId): Promise<T | undefined>;
  /** Loads under way cannot be overtaken, so few are started at once. */
  concurrency: number;
  added(value: T): void;
  removed(value: T): void;
  failed(landblock: LandblockId, error: unknown): void;
}

/** Keeps one level of detail loaded for the landblocks round a centre, nearest first. */
export class Ring<T> {
  readonly loaded = new Map<LandblockId, T>();
  readonly #options: RingOptions<T>;
  readonly #absent = new Set<LandblockId>();
  readonly #loads: Loads<LandblockId, T | undefined>;
  #centre = landblockAt(0, 0);
  /** The nearest first. */
  #wanted: LandblockId[] = [];
  #unwanted: LandblockId[] = [];

  constructor(options: RingOptions<T>) {
    this.#options = options;
    this.#loads = new Loads(options.load, options.failed);
  }

  /** How many landblocks in range are still to come. */
  get backlog(): number {
    return this.#wanted.length;
  }

  /** Whether `evict` has anything to let go of. */
  get hasUnwanted(): boolean {
    return this.#unwanted.length > 0;
  }

  lacksWithin(radius: number): boolean {
    return this.#wanted.length > 0 && landblocksApart(this.#centre, this.#wanted[0]) <= radius;
  }

  isWanted(landblock: LandblockId): boolean {
    return this.#wanted.includes(landblock);
  }

  isAbsent(landblock: LandblockId): boolean {
    return this.#absent.has(landblock);
  }

  isSettled(landblock: LandblockId): boolean {
    return this.loaded.has(landblock) || this.#absent.has(landblock);
  }

  /** What is already loaded stays out to `keptRadius`, so walking along a border reloads nothing. */
  centreOn(centre: LandblockId, radius: number, keptRadius: number): void {
    this.#centre = centre;
    const isTooFar = (id: LandblockId): boolean => landblocksApart(centre, id) > keptRadius;
    for (const id of this.#absent) if (isTooFar(id)) this.#absent.delete(id);
    this.#loads.forgetAll((id) => landblocksApart(centre, id) > radius);
    this.#unwanted = [...this.loaded.keys()].filter(isTooFar);
    // The centre is asked for even when it is off the map, so that it is found to be absent.
    const around = new Set([centre, ...landblocksAround(centre, radius)]);
    this.#wanted = [...around].filter((id) => !this.isSettled(id));
  }

  /** Starts to load one landblock, whatever else is waiting. */
  request(landblock: LandblockId, now: Seconds): void {
    this.#loads.request(landblock, now);
  }

  /** Requests it, and applies it as soon as it has come. */
  hurry(landblock: LandblockId, now: Seconds): void {
    this.request(landblock, now);
    const load = this.#loads.finished(landblock);
    if (load) this.settle(landblock, load.value);
  }

  /** Starts and applies loads, out to so many landblocks. */
  advance(now: Seconds, budget: Budget, radius = Infinity): void {
    const loads = this.#loads;
    // Settling takes a landblock out of the list, so this walks it by hand.
    for (let index = 0; index < this.#wanted.length; index++) {
      const landblock = this.#wanted[index];
      if (landblocksApart(this.#centre, landblock) > radius) return;
      const load = loads.finished(landblock);
      if (load) {
        if (!budget.allowsMore()) return;
        this.settle(landblock, load.value);
        index--;
      } else if (loads.isDue(landblock, now) && loads.underWay < this.#options.concurrency) {
        if (!budget.allowsMore()) return;
        loads.request(landblock, now);
      }
    }
  }

  evict(budget: Budget): void {
    while (this.#unwanted.length > 0 && budget.allowsMore()) {
      this.#remove(this.#unwanted.pop() as LandblockId);
    }
  }

  settle(landblock: LandblockId, value: T | undefined): void {
    const index = this.#wanted.indexOf(landblock);
    if (index < 0) return;
    this.#wanted.splice(index, 1);
    this.#loads.forget(landblock);
    if (value === undefined) {
      this.#absent.add(landblock);
    } else {
      this.loaded.set(landblock, value);
      this.#options.added(value);
    }
  }

  clear(): void {
    for (const landblock of this.loaded.keys()) this.#remove(landblock);
    this.#absent.clear();
    this.#loads.forgetAll();
    this.#wanted = [];
    this.#unwanted = [];
  }

  #remove(landblock: LandblockId): void {
    const value = this.loaded.get(landblock) as T;
    this.loaded.delete(landblock);
    this.#options.removed(value);
  }
}
