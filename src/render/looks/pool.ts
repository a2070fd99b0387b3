export interface Lease<T> {
  /** Undefined until it has loaded, and for good if it failed. */
  readonly value: T | undefined;
  readonly loaded: Promise<T | undefined>;
  readonly isLoading: boolean;
  /** What it counts for in a cache. */
  readonly bytes: number;
}

interface Entry<T> extends Lease<T> {
  value: T | undefined;
  isLoading: boolean;
  bytes: number;
  readonly key: string;
  users: number;
}

export interface PoolOptions<Request, T> {
  /** `giveUp` says whether all its users have gone. If so it has been forgotten, and need not be made. */
  create(request: Request, giveUp: () => boolean): Promise<T | undefined>;
  destroy(value: T): void;
  failed(error: unknown): void;
  /** How much stays loaded after its last user has gone, in case another comes. */
  spareBytes: number;
  /** Nothing counts for less, or there would be no end to the empty. */
  leastBytes?: number;
}

const LEAST_BYTES = 64 << 10;

/** GPU resources, shared by all who make the same request and destroyed when none is left. */
export class Pool<Request, T extends { readonly bytes: number }> {
  /** How many are still on their way. */
  loading = 0;
  readonly #options: PoolOptions<Request, T>;
  readonly #entries = new Map<string, Entry<T>>();
  /** The longest unused first. */
  readonly #unused = new Set<Entry<T>>();
  #unusedBytes = 0;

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
    if (this.#unused.delete(entry)) this.#unusedBytes -= entry.bytes;
    return entry;
  }

  release(lease: Lease<T>): void {
    const entry = lease as Entry<T>;
    if (--entry.users > 0) return;
    this.#unused.add(entry);
    this.#unusedBytes += entry.bytes;
    // What has failed is tried again by its next user.
    if (!entry.isLoading && !entry.value) this.#forget(entry);
    this.trim(this.#options.spareBytes);
  }

  /** Destroys those that nobody uses, but for those used last that fit in `spareBytes`. */
  trim(spareBytes: number): void {
    for (const oldest of this.#unused) {
      if (this.#unusedBytes <= spareBytes) break;
      this.#forget(oldest);
      if (oldest.value) this.#options.destroy(oldest.value);
      else void oldest.loaded.then((value) => value && this.#options.destroy(value));
    }
  }

  #forget(entry: Entry<T>): void {
    if (!this.#unused.delete(entry)) return;
    this.#unusedBytes -= entry.bytes;
    this.#entries.delete(entry.key);
  }

  #load(key: string, request: Request): Entry<T> {
    const giveUp = (): boolean => {
      this.#forget(entry);
      return entry.users === 0;
    };
    const load = async (): Promise<T | undefined> => {
      this.loading++;
      const value = await this.#options.create(request, giveUp).catch(this.#options.failed);
      this.loading--;
      entry.value = value ?? undefined;
      entry.isLoading = false;
      this.#weigh(entry);
      return entry.value;
    };
    const entry: Entry<T> = {
      key,
      users: 0,
      value: undefined,
      isLoading: true,
      bytes: this.#options.leastBytes ?? LEAST_BYTES,
      loaded: load(),
    };
    this.#entries.set(key, entry);
    return entry;
  }

  /** Its last user may have gone while it loaded. */
  #weigh(entry: Entry<T>): void {
    const more = Math.max(0, (entry.value?.bytes ?? 0) - entry.bytes);
    entry.bytes += more;
    if (!this.#unused.has(entry)) return;
    this.#unusedBytes += more;
    this.trim(this.#options.spareBytes);
  }
}
