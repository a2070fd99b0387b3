import type { Seconds } from "../../geometry/scalar.ts";

interface Finished<T> {
  readonly kind: "finished";
  readonly value: T;
}

type Load<T> =
  | { kind: "underWay"; failures: number }
  | Finished<T>
  | { kind: "failed"; failures: number; error: unknown }
  | { kind: "resting"; failures: number; until: Seconds };

const FIRST_RETRY: Seconds = 0.25;
const LONGEST_RETRY: Seconds = 8;

/** Loads whose outcomes wait for a frame to take them. One that fails is tried ever less often. */
export class Loads<Key, T> {
  underWay = 0;
  readonly #load: (key: Key) => Promise<T>;
  readonly #failed: (key: Key, error: unknown) => void;
  readonly #loads = new Map<Key, Load<T>>();

  constructor(load: (key: Key) => Promise<T>, failed: (key: Key, error: unknown) => void) {
    this.#load = load;
    this.#failed = failed;
  }

  finished(key: Key): Finished<T> | undefined {
    const load = this.#loads.get(key);
    return load?.kind === "finished" ? load : undefined;
  }

  /** Whether to load it now. A failure is reported here, the first time, and given a rest. */
  isDue(key: Key, now: Seconds): boolean {
    const load = this.#loads.get(key);
    if (load?.kind === "failed") {
      const { failures, error } = load;
      if (failures === 1) this.#failed(key, error);
      const rest = Math.min(FIRST_RETRY * 2 ** (failures - 1), LONGEST_RETRY);
      this.#loads.set(key, { kind: "resting", failures, until: now + rest });
    }
    return !load || (load.kind === "resting" && now >= load.until);
  }

  /** Starts it, if it is due. */
  request(key: Key, now: Seconds): void {
    if (this.isDue(key, now)) this.#start(key);
  }

  /** If it is under way, its outcome is dropped. */
  forget(key: Key): void {
    this.#loads.delete(key);
  }

  forgetAll(isUnwanted: (key: Key) => boolean = () => true): void {
    for (const key of this.#loads.keys()) if (isUnwanted(key)) this.forget(key);
  }

  #start(key: Key): void {
    const previous = this.#loads.get(key);
    const failures = previous?.kind === "resting" ? previous.failures : 0;
    const started: Load<T> = { kind: "underWay", failures };
    const end = (outcome: Load<T>): void => {
      this.underWay--;
      if (this.#loads.get(key) === started) this.#loads.set(key, outcome);
    };
    this.#loads.set(key, started);
    this.underWay++;
    this.#load(key).then(
      (value) => end({ kind: "finished", value }),
      (error) => end({ kind: "failed", failures: failures + 1, error }),
    );
  }
}
