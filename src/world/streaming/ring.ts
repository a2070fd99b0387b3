import { type LandblockId, landblocksApart, landblocksAround } from "../../geometry/cell-id.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import type { Budget } from "./budget.ts";

export interface RingOptions<T> {
  /** Undefined if the files have no such landblock. */
  load(landblock: LandblockId): Promise<T | undefined>;
  /** Loads under way cannot be overtaken, so few are started at once. */
  concurrency: number;
  added(value: T): void;
  removed(value: T): void;
  failed(landblock: LandblockId, error: unknown): void;
}

type Load<T> =
  | { kind: "underWay"; failures: number }
  | { kind: "finished"; value: T | undefined }
  | { kind: "failed"; failures: number; error: unknown }
  | { kind: "resting"; failures: number; until: Seconds };

const FIRST_RETRY: Seconds = 0.25;
const LONGEST_RETRY: Seconds = 8;

/** Keeps one level of detail loaded for the landblocks round a centre, nearest first. */
export class Ring<T> {
  readonly loaded = new Map<LandblockId, T>();
  readonly #options: RingOptions<T>;
  readonly #absent = new Set<LandblockId>();
  readonly #loads = new Map<LandblockId, Load<T>>();
  #wanted: LandblockId[] = [];
  #unwanted: LandblockId[] = [];
  #underWay = 0;

  constructor(options: RingOptions<T>) {
    this.#options = options;
  }

  /** How many landblocks in range are still to come. */
  get backlog(): number {
    return this.#wanted.length;
  }

  isAbsent(landblock: LandblockId): boolean {
    return this.#absent.has(landblock);
  }

  isSettled(landblock: LandblockId): boolean {
    return this.loaded.has(landblock) || this.#absent.has(landblock);
  }

  /** What is already loaded stays out to `keptRadius`, so walking along a border reloads nothing. */
  centreOn(centre: LandblockId, radius: number, keptRadius: number): void {
    const isTooFar = (id: LandblockId): boolean => landblocksApart(centre, id) > keptRadius;
    for (const id of this.#absent) if (isTooFar(id)) this.#absent.delete(id);
    for (const id of this.#loads.keys()) {
      if (landblocksApart(centre, id) > radius) this.#loads.delete(id);
    }
    this.#unwanted = [...this.loaded.keys()].filter(isTooFar);
    // The centre is asked for even when it is off the map, so that it is found to be absent.
    const around = new Set([centre, ...landblocksAround(centre, radius)]);
    this.#wanted = [...around].filter((id) => !this.isSettled(id));
  }

  /** Starts to load one landblock, whatever else is waiting. */
  request(landblock: LandblockId, now: Seconds): void {
    if (this.#isDue(landblock, now)) this.#start(landblock);
  }

  /** Requests it, and applies it as soon as it has come. */
  hurry(landblock: LandblockId, now: Seconds): void {
    this.request(landblock, now);
    const load = this.#loads.get(landblock);
    if (load?.kind === "finished") this.settle(landblock, load.value);
  }

  advance(now: Seconds, budget: Budget): void {
    // Settling takes a landblock out of the list, so this walks it by hand.
    for (let index = 0; index < this.#wanted.length; index++) {
      const landblock = this.#wanted[index];
      const load = this.#loads.get(landblock);
      if (load?.kind === "finished") {
        if (!budget.allowsMore()) return;
        this.settle(landblock, load.value);
        index--;
      } else if (this.#isDue(landblock, now) && this.#underWay < this.#options.concurrency) {
        if (!budget.allowsMore()) return;
        this.#start(landblock);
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
    this.#loads.delete(landblock);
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
    this.#loads.clear();
    this.#wanted = [];
    this.#unwanted = [];
  }

  #remove(landblock: LandblockId): void {
    const value = this.loaded.get(landblock) as T;
    this.loaded.delete(landblock);
    this.#options.removed(value);
  }

  /** Whether to load it now. A failure is reported here, the first time, and given a rest. */
  #isDue(landblock: LandblockId, now: Seconds): boolean {
    const load = this.#loads.get(landblock);
    if (load?.kind === "failed") {
      const { failures, error } = load;
      if (failures === 1) this.#options.failed(landblock, error);
      const rest = Math.min(FIRST_RETRY * 2 ** (failures - 1), LONGEST_RETRY);
      this.#loads.set(landblock, { kind: "resting", failures, until: now + rest });
    }
    return !load || (load.kind === "resting" && now >= load.until);
  }

  #start(landblock: LandblockId): void {
    const previous = this.#loads.get(landblock);
    const failures = previous?.kind === "resting" ? previous.failures : 0;
    const started: Load<T> = { kind: "underWay", failures };
    const end = (outcome: Load<T>): void => {
      this.#underWay--;
      if (this.#loads.get(landblock) === started) this.#loads.set(landblock, outcome);
    };
    this.#loads.set(landblock, started);
    this.#underWay++;
    this.#options.load(landblock).then(
      (value) => end({ kind: "finished", value }),
      (error) => end({ kind: "failed", failures: failures + 1, error }),
    );
  }
}
