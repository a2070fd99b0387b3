export interface Lease<T> {
  /** Undefined until it has loaded, and for good if it failed. */
  readonly value: T | undefined;
  readonly loaded: Promise<T | undefined>;
}

interface Entry<T> extends Lease<T> {
  value: T | undefined;
  readonly key: string;
  users: number;
}

export interface PoolOptions<Request, T> {
  create(request: Request): Promise<T>;
  destroy(value: T): void;
  failed(error: unknown): void;
  /** How many stay loaded after their last user has gone, in case another comes. */
  spare: number;
}

/** GPU resources, shared by all who make the same request and destroyed when none is left. */
export class Pool<Request, T> {
  /** How many are still on their way. */
  loading = 0;
  readonly #options: PoolOptions<Request, T>;
  readonly #entries = new Map<string, Entry<T>>();
  /** The longest unused first. */
  readonly #unused = new Set<Entry<T>>();

  constructor(options: PoolOptions<Request, T>) {
    this.#options = options;
  }

  get size(): number {
    return this.#entries.size;
  }

  acquire(request: Request): Lease<T> {
    const key = JSON.stringify(request);
    const entry = this.#entries.get(key) ?? this.#load(key, request);
    entry.users++;
    this.#unused.delete(entry);
    return entry;
  }

  release(lease: Lease<T>): void {
    const entry = lease as Entry<T>;
    if (--entry.users > 0) return;
    this.#unused.add(entry);
    this.trim(this.#options.spare);
  }

  /** Destroys those that nobody uses, but for the `spare` that were used last. */
  trim(spare: number): void {
    for (const oldest of this.#unused) {
      if (this.#unused.size <= spare) break;
      this.#unused.delete(oldest);
      this.#entries.delete(oldest.key);
      void oldest.loaded.then((value) => value && this.#options.destroy(value));
    }
  }

  #load(key: string, request: Request): Entry<T> {
    const load = async (): Promise<T | undefined> => {
      this.loading++;
      const value = await this.#options.create(request).catch(this.#options.failed);
      this.loading--;
      entry.value = value ?? undefined;
      return entry.value;
    };
    const entry: Entry<T> = { key, users: 0, value: undefined, loaded: load() };
    this.#entries.set(key, entry);
    return entry;
  }
}
