const NOTHING: readonly never[] = [];

/** Collects items until their reader takes them all. Taking from an empty one allocates nothing. */
export class Mailbox<Item> {
  #items: Item[] = [];
  readonly #capacity: number;

  constructor(capacity = Number.POSITIVE_INFINITY) {
    this.#capacity = capacity;
  }

  /** An item that does not fit is dropped. */
  put(item: Item): void {
    if (this.#items.length < this.#capacity) this.#items.push(item);
  }

  take(): readonly Item[] {
    const items = this.#items;
    if (items.length === 0) return NOTHING;
    this.#items = [];
    return items;
  }
}
