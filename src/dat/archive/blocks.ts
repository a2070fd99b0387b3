import { hex } from "../../common/hex.ts";
import { DatError } from "../dat-error.ts";
import type { ByteSource } from "./byte-source.ts";

/** Every block starts with the offset of the next one of its chain, or zero in the last. */
export const LINK_SIZE = 4;
/** Retail's largest records are a few megabytes. */
export const MAX_RECORD_SIZE = 64 * 2 ** 20;

const FREE_BLOCK = 0x80000000;
/** Reading through a gap this small is cheaper than a second request. */
const MAX_GAP = 8 * 2 ** 10;
const MAX_SHARED_READ = 2 ** 20;

/** The blocks that hold one record, or one directory node if there is no id. */
export interface Chain {
  readonly offset: number;
  readonly size: number;
  readonly id?: number;
}

/** A stretch of the file that is in memory. */
interface Window {
  readonly offset: number;
  readonly bytes: Uint8Array;
  readonly links: DataView;
}

export interface Content<C extends Chain> {
  readonly chain: C;
  readonly bytes: Uint8Array;
}

/** A chain being copied out: `next` is the block to go on with. */
interface Copy<C extends Chain = Chain> extends Content<C> {
  filled: number;
  next: number;
}

interface SharedRead {
  readonly offset: number;
  end: number;
  readonly copies: Copy[];
}

export function blockCount(size: number, blockSize: number): number {
  return Math.max(1, Math.ceil(size / (blockSize - LINK_SIZE)));
}

/**
 * Follows block chains. Chains mostly run straight on, so it reads all the blocks that a chain
 * would then take in one request, shared with its neighbours, and asks again only where one jumps.
 */
export class BlockReader {
  readonly #source: ByteSource;
  readonly #blockSize: number;

  constructor(source: ByteSource, blockSize: number) {
    this.#source = source;
    this.#blockSize = blockSize;
  }

  /**
   * The content of each chain, in order. Rejects if any is damaged. The contents lie end to end in
   * one new buffer: a buffer for each would cost more than all the rest of reading a small record.
   */
  async read<C extends Chain>(chains: readonly C[]): Promise<Content<C>[]> {
    const buffer = new ArrayBuffer(this.#totalSize(chains));
    let start = 0;
    const copies = chains.map((chain): Copy<C> => {
      const bytes = new Uint8Array(buffer, start, chain.size);
      start += chain.size;
      return { chain, bytes, filled: 0, next: chain.offset };
    });
    await Promise.all(this.#share(copies).map((shared) => this.#complete(shared)));
    return copies;
  }

  /** Sizes come from the file, so they are checked before anything is allocated for them. */
  #totalSize(chains: readonly Chain[]): number {
    let total = 0;
    for (const chain of chains) {
      total += chain.size;
      if (total > this.#source.size) {
        throw this.#fault(chain, `its size, ${chain.size} bytes, is more than the file holds`);
      }
      if (chain.size > MAX_RECORD_SIZE) {
        throw this.#fault(chain, `its size, ${chain.size} bytes, is over the limit of 64 MiB`);
      }
    }
    return total;
  }

  #share(copies: readonly Copy[]): SharedRead[] {
    const reads: SharedRead[] = [];
    for (const copy of copies.toSorted((a, b) => a.next - b.next)) {
      const end = copy.next + this.#remainingSpan(copy);
      const last = reads.at(-1);
      if (last && copy.next - last.end <= MAX_GAP && end - last.offset <= MAX_SHARED_READ) {
        last.end = Math.max(last.end, end);
        last.copies.push(copy);
      } else {
        reads.push({ offset: copy.next, end, copies: [copy] });
      }
    }
    return reads;
  }

  async #complete({ offset, end, copies }: SharedRead): Promise<void> {
    const shared = await this.#window(offset, end - offset);
    for (const copy of copies) {
      let used = this.#follow(copy, shared);
      while (copy.filled < copy.bytes.length) {
        // Guessing at twice the last straight run keeps a scattered chain's cost linear.
        const guess = Math.min(this.#remainingSpan(copy), 2 * Math.max(1, used) * this.#blockSize);
        used = this.#follow(copy, await this.#window(copy.next, guess));
        if (used === 0) throw this.#fault(copy.chain, "the file was cut short while it was open");
      }
    }
  }

  #remainingSpan(copy: Copy): number {
    return blockCount(copy.bytes.length - copy.filled, this.#blockSize) * this.#blockSize;
  }

  async #window(offset: number, length: number): Promise<Window> {
    const available = Math.min(length, this.#source.size - offset);
    const bytes = available > 0 ? await this.#source.read(offset, available) : new Uint8Array();
    return { offset, bytes, links: new DataView(bytes.buffer, bytes.byteOffset, bytes.length) };
  }

  /** Copies blocks for as long as the chain stays inside the window, and says how many. */
  #follow(copy: Copy, { offset, bytes, links }: Window): number {
    let used = 0;
    while (copy.filled < copy.bytes.length) {
      const length = Math.min(this.#blockSize - LINK_SIZE, copy.bytes.length - copy.filled);
      this.#checkNext(copy, length);
      const start = copy.next - offset + LINK_SIZE;
      if (start < LINK_SIZE || start + length > bytes.length) return used;
      copy.bytes.set(bytes.subarray(start, start + length), copy.filled);
      copy.filled += length;
      copy.next = links.getUint32(start - LINK_SIZE, true);
      used += 1;
    }
    // A chain that loops has no last block, so this finds loops without a list of blocks seen.
    if (used > 0 && copy.next !== 0) {
      throw this.#fault(copy.chain, "its block chain loops, or runs on past its size");
    }
    return used;
  }

  #checkNext({ chain, next, filled }: Copy, length: number): void {
    if (next === 0) {
      throw this.#fault(chain, `its block chain ends after ${filled} of ${chain.size} bytes`);
    }
    if (next >= FREE_BLOCK) throw this.#fault(chain, "its block chain leads into free space");
    if (next + LINK_SIZE + length > this.#source.size) {
      throw this.#fault(chain, `its block at ${hex(next)} is past the end of the file`);
    }
  }

  #fault({ id, offset }: Chain, reason: string): DatError {
    const where = id === undefined ? `directory node at ${hex(offset)}: ` : "";
    return new DatError(this.#source.name, where + reason, id);
  }
}
