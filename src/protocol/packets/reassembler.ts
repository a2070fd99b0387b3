import { Writer } from "../../codec/writer.ts";
import type { Fragment } from "./fragment.ts";

/** About 8 MB, which is also the largest message that can arrive. */
const MOST_FRAGMENTS_HELD = 18_000;

/** Joins fragments, in any order, into messages. Memory follows what came, not what was claimed. */
export class Reassembler {
  readonly #unfinished = new Map<string, Map<number, Uint8Array>>();
  #held = 0;

  /** Returns the message that this fragment completes, if any. */
  add({ number, stamp, count, index, bytes }: Fragment): Uint8Array | undefined {
    if (count === 1) return bytes;
    if (this.#held >= MOST_FRAGMENTS_HELD) this.#forgetOldest();

    const name = `${number}/${stamp}/${count}`;
    const parts = this.#unfinished.get(name) ?? new Map<number, Uint8Array>();
    if (!parts.has(index)) this.#held++;
    this.#unfinished.set(name, parts.set(index, bytes));
    if (parts.size < count) return undefined;

    this.#unfinished.delete(name);
    this.#held -= count;
    const message = new Writer();
    for (const [, part] of [...parts].sort(([a], [b]) => a - b)) message.put(part);
    return message.finish();
  }

  #forgetOldest(): void {
    const [[name, parts]] = this.#unfinished;
    this.#unfinished.delete(name);
    this.#held -= parts.size;
  }
}
