import { persistently } from "../../world/loading/faults.ts";

/** A record that may still be on its way. */
export interface Pending<T> {
  readonly isLoading: boolean;
  /** Stays undefined if the files lack it or it is damaged. */
  readonly value: T | undefined;
}

export const NOTHING: Pending<never> = { isLoading: false, value: undefined };

const CAPACITY = 512;

/** Answers at once, since a tick cannot wait. Whoever holds an answer keeps it past its eviction. */
export class RecordCache<T> {
  /** How many are on their way. */
  loading = 0;
  readonly #load: (id: number) => Promise<T | undefined>;
  readonly #warn: (problem: unknown) => void;
  /** The oldest first. */
  readonly #items = new Map<number, Pending<T>>();

  constructor(load: (id: number) => Promise<T | undefined>, warn: (problem: unknown) => void) {
    this.#load = load;
    this.#warn = warn;
  }

  /** An id of zero means none. */
  get(id: number): Pending<T> {
    return id ? (this.#items.get(id) ?? this.#fetch(id)) : NOTHING;
  }

  #fetch(id: number): Pending<T> {
    const item = { isLoading: true, value: undefined as T | undefined };
    this.loading++;
    void persistently(() => this.#load(id))
      .catch((error) => void this.#warn(error))
      .then((value) => {
        item.value = value;
        item.isLoading = false;
        this.loading--;
      });
    this.#items.set(id, item);
    const [oldest] = this.#items.keys();
    if (this.#items.size > CAPACITY) this.#items.delete(oldest);
    return item;
  }
}
