import { hex } from "../../common/hex.ts";
import { RecentMap } from "../../common/recent-map.ts";
import { DatError } from "../dat-error.ts";
import type { BlockReader } from "./blocks.ts";
import {
  childAt,
  type DirectoryNode,
  type Entry,
  entryAt,
  entryCount,
  idAt,
  isLeaf,
  lowerBound,
  MAX_ENTRIES,
  NODE_SIZE,
} from "./directory-node.ts";

/** About 3.5 MB. Every inner node of retail's largest archive fits, with room for the leaves in use. */
const MAX_CACHED_NODES = 2048;
/** Retail's deepest directory has four levels. */
const MAX_DEPTH = 16;

/** A node's place in the tree. Its ids must lie strictly between `above` and `below`. */
interface Branch {
  readonly offset: number;
  readonly above: number;
  readonly below: number;
  readonly depth: number;
}

function childBranch(parent: Branch, node: DirectoryNode, index: number): Branch {
  return {
    offset: childAt(node, index),
    above: index === 0 ? parent.above : idAt(node, index - 1),
    below: index === entryCount(node) ? parent.below : idAt(node, index),
    depth: parent.depth + 1,
  };
}

function addEntries(leaf: DirectoryNode, entries: Entry[]): Entry[] {
  for (let index = 0; index < entryCount(leaf); index++) entries.push(entryAt(leaf, index));
  return entries;
}

/** An archive's index of records, read a node at a time as lookups need it. */
export class Directory {
  readonly #file: string;
  readonly #blocks: BlockReader;
  readonly #root: Branch;
  /** Promises, so that lookups under way share a read. */
  readonly #cache = new RecentMap<number, Promise<DirectoryNode>>(MAX_CACHED_NODES);

  constructor(file: string, blocks: BlockReader, rootOffset: number) {
    this.#file = file;
    this.#blocks = blocks;
    this.#root = { offset: rootOffset, above: -1, below: Number.POSITIVE_INFINITY, depth: 1 };
  }

  /** The entries that exist for these ids, each once. One descent serves them all. */
  async find(ids: readonly number[]): Promise<Entry[]> {
    const found: Entry[] = [];
    await this.#search(this.#root, [...new Set(ids)], found);
    return found;
  }

  /** Every entry in order of id, some thousands at a time. */
  async *entries(): AsyncGenerator<Entry[]> {
    const root = this.#checkPlace(this.#root, await this.#cached(this.#root.offset));
    if (isLeaf(root)) yield addEntries(root, []);
    else yield* this.#walk(this.#root, root);
  }

  async #search(branch: Branch, ids: readonly number[], found: Entry[]): Promise<void> {
    const node = this.#checkPlace(branch, await this.#cached(branch.offset));
    const idsByChild = new Map<number, number[]>();
    for (const id of ids) {
      const index = lowerBound(node, id);
      if (index < entryCount(node) && idAt(node, index) === id) {
        found.push(entryAt(node, index));
      } else if (!isLeaf(node)) {
        const group = idsByChild.get(index);
        if (group) group.push(id);
        else idsByChild.set(index, [id]);
      }
    }
    await Promise.all(
      Array.from(idsByChild, ([index, group]) =>
        this.#search(childBranch(branch, node, index), group, found),
      ),
    );
  }

  /** A walk sees each node once, so it reads siblings together and leaves the cache alone. */
  async *#walk(branch: Branch, node: DirectoryNode): AsyncGenerator<Entry[]> {
    const count = entryCount(node);
    const branches = Array.from({ length: count + 1 }, (_, index) =>
      childBranch(branch, node, index),
    );
    const children = await this.#load(branches.map(({ offset }) => offset));
    let entries: Entry[] = [];
    for (const [index, child] of children.entries()) {
      if (isLeaf(this.#checkPlace(branches[index], child))) {
        addEntries(child, entries);
      } else {
        yield entries;
        entries = [];
        yield* this.#walk(branches[index], child);
      }
      if (index < count) entries.push(entryAt(node, index));
    }
    yield entries;
  }

  #cached(offset: number): Promise<DirectoryNode> {
    const node = this.#cache.get(offset) ?? this.#loadForCache(offset);
    this.#cache.set(offset, node);
    return node;
  }

  async #loadForCache(offset: number): Promise<DirectoryNode> {
    try {
      const [node] = await this.#load([offset]);
      return node;
    } catch (error) {
      // The disk may answer next time.
      this.#cache.delete(offset);
      throw error;
    }
  }

  async #load(offsets: readonly number[]): Promise<DirectoryNode[]> {
    const read = await this.#blocks.read(offsets.map((offset) => ({ offset, size: NODE_SIZE })));
    return read.map(({ chain, bytes }) => this.#parse(chain.offset, bytes));
  }

  #parse(offset: number, bytes: Uint8Array): DirectoryNode {
    const node = new Uint32Array(
      bytes.buffer,
      bytes.byteOffset,
      bytes.length / Uint32Array.BYTES_PER_ELEMENT,
    );
    const count = entryCount(node);
    if (count > MAX_ENTRIES) {
      throw this.#fault(offset, `it claims ${count} entries, and has room for ${MAX_ENTRIES}`);
    }
    for (let index = 1; index < count; index++) {
      if (idAt(node, index) <= idAt(node, index - 1)) {
        throw this.#fault(offset, "its ids are out of order");
      }
    }
    return node;
  }

  /** The range of ids narrows at every level, so a node met twice is out of range the second time. */
  #checkPlace({ offset, above, below, depth }: Branch, node: DirectoryNode): DirectoryNode {
    const count = entryCount(node);
    const outOfRange = count > 0 && (idAt(node, 0) <= above || idAt(node, count - 1) >= below);
    if (outOfRange || depth > MAX_DEPTH) {
      throw this.#fault(offset, "the directory loops, or is out of order");
    }
    return node;
  }

  #fault(offset: number, reason: string): DatError {
    return new DatError(this.#file, `directory node at ${hex(offset)}: ${reason}`);
  }
}
