export interface Range {
  start: number;
  length: number;
}

/** Hands out runs of an endless row of slots, reusing the lowest that fit. */
export class RangeAllocator {
  /** One past the last slot in use. */
  end = 0;
  /** In order, and never touching each other or the end. */
  readonly #gaps: Range[] = [];

  allocate(length: number): Range {
    const index = this.#gaps.findIndex((gap) => gap.length >= length);
    if (index < 0) {
      this.end += length;
      return { start: this.end - length, length };
    }
    const gap = this.#gaps[index];
    const range = { start: gap.start, length };
    gap.start += length;
    gap.length -= length;
    if (gap.length === 0) this.#gaps.splice(index, 1);
    return range;
  }

  release({ start, length }: Range): void {
    if (length === 0) return;
    const gaps = this.#gaps;
    const freed = { start, length };
    let index = gaps.findLastIndex((gap) => gap.start < start) + 1;
    if (gaps[index]?.start === start + length) freed.length += gaps.splice(index, 1)[0].length;
    const before = gaps[index - 1];
    if (before && before.start + before.length === start) {
      freed.start = before.start;
      freed.length += before.length;
      gaps.splice(--index, 1);
    }
    if (freed.start + freed.length === this.end) this.end = freed.start;
    else gaps.splice(index, 0, freed);
  }
}
