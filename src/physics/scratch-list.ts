/** A list that is refilled many times a frame. Emptying an array would free its storage. */
export class ScratchList<T> {
  private readonly items: (T | undefined)[] = [];
  count = 0;

  at(index: number): T {
    return this.items[index] as T;
  }

  has(item: T): boolean {
    for (let index = 0; index < this.count; index++) {
      if (this.items[index] === item) return true;
    }
    return false;
  }

  /** Adds an item that the list does not hold yet. */
  add(item: T): void {
    if (!this.has(item)) this.items[this.count++] = item;
  }

  /** An item left in a spare slot would keep its whole landblock alive. */
  clear(): void {
    while (this.count > 0) this.items[--this.count] = undefined;
  }

  equals(other: ScratchList<T>): boolean {
    if (other.count !== this.count) return false;
    for (let index = 0; index < this.count; index++) {
      if (this.items[index] !== other.items[index]) return false;
    }
    return true;
  }

  copy(other: ScratchList<T>): void {
    this.clear();
    this.count = other.count;
    for (let index = 0; index < this.count; index++) this.items[index] = other.items[index];
  }

  toArray(): T[] {
    return this.items.slice(0, this.count) as T[];
  }
}
