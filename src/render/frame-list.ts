/** A list that is refilled every frame. Emptying an array would free its storage. */
export class FrameList<T> {
  /** Only the first `count` belong to this frame. */
  readonly items: T[] = [];
  count = 0;

  push(item: T): void {
    this.items[this.count++] = item;
  }

  /** Unlike lowering `count`, this and `clear` let go of items, which may hold a whole landblock. */
  pop(): T {
    const item = this.items[--this.count];
    (this.items as unknown[])[this.count] = undefined;
    return item;
  }

  clear(): void {
    while (this.count > 0) this.pop();
  }

  includes(item: T): boolean {
    return this.count > 0 && this.items.lastIndexOf(item, this.count - 1) >= 0;
  }

  toArray(): T[] {
    return this.items.slice(0, this.count);
  }
}
