import { RecentMap } from "../common/recent-map.ts";

/**
 * Loads each value once, for all who ask. A value stays shared while anyone holds it, and the
 * latest few are kept beyond that, so the cache itself never pins more than its capacity.
 */
export class SharedCache<Key, Value extends object | undefined> {
  readonly #load: (key: Key) => Promise<Value>;
  readonly #loading = new Map<Key, Promise<Value>>();
  readonly #held = new Map<Key, WeakRef<Value & object>>();
  readonly #recent: RecentMap<Key, Value>;
  readonly #collected = new FinalizationRegistry<Key>((key) => {
    if (!this.#held.get(key)?.deref()) this.#held.delete(key);
  });

  constructor(capacity: number, load: (key: Key) => Promise<Value>) {
    this.#recent = new RecentMap(capacity);
    this.#load = load;
  }

  /** How many values the cache keeps alive by itself. */
  get size(): number {
    return this.#recent.size;
  }

  /** One of the latest values, with no wait. It does not count as a use. */
  peek(key: Key): Value | undefined {
    return this.#recent.get(key);
  }

  /** A value that anything still holds, with no wait. It does not count as a use. */
  held(key: Key): Value | undefined {
    return this.#held.get(key)?.deref();
  }

  /** A failure is not remembered: asking again loads again. */
  get(key: Key): Promise<Value> {
    const held = this.held(key);
    if (held) return Promise.resolve(this.#touch(key, held));
    const loading = this.#loading.get(key) ?? this.#loadAndKeep(key);
    this.#loading.set(key, loading);
    return loading;
  }

  #loadAndKeep(key: Key): Promise<Value> {
    return this.#load(key)
      .then((value) => {
        if (!value) return value;
        this.#held.set(key, new WeakRef(value));
        this.#collected.register(value, key);
        return this.#touch(key, value);
      })
      .finally(() => this.#loading.delete(key));
  }

  #touch(key: Key, value: Value): Value {
    this.#recent.set(key, value);
    return value;
  }
}
