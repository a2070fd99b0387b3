import type { PieceGroup } from "../looks/look.ts";

/** What one pass will draw this frame: pieces, and the instance that each is drawn for. */
export class Queue {
  readonly groups: PieceGroup[] = [];
  readonly instances: number[] = [];
  count = 0;

  push(group: PieceGroup | undefined, instance: number): void {
    if (!group) return;
    this.groups[this.count] = group;
    this.instances[this.count++] = instance;
  }
}

/** Blended pieces are sorted only this many deep. Each may cost a draw call; the rest share some. */
const SORTED_DEPTH = 24;
const INDEX_RANGE = 2 ** 20;

/** Blended pieces, which must be drawn from far to near. */
export class BlendQueue {
  readonly far = new Queue();
  readonly near = new Queue();
  readonly #all = new Queue();
  #keys = new Float64Array(256);

  clear(): void {
    this.#all.count = 0;
  }

  push(group: PieceGroup, instance: number, centimetres: number): void {
    const index = this.#all.count;
    if (index === this.#keys.length) {
      const grown = new Float64Array(index * 2);
      grown.set(this.#keys);
      this.#keys = grown;
    }
    this.#keys[index] = centimetres * INDEX_RANGE + index;
    this.#all.push(group, instance);
  }

  sort(): void {
    const { groups, instances, count } = this.#all;
    this.far.count = 0;
    this.near.count = 0;
    const keys = this.#keys.subarray(0, count).sort();
    for (let rank = count - 1; rank >= 0; rank--) {
      const index = keys[rank] % INDEX_RANGE;
      (rank < SORTED_DEPTH ? this.near : this.far).push(groups[index], instances[index]);
    }
  }
}
