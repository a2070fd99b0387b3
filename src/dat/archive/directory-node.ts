/**
 * The directory is a B-tree. A node is 62 child offsets, a count and 61 entries, all of 32-bit
 * words, and is searched as it lies: a lookup makes no object for the entries that it passes over.
 */
export type DirectoryNode = Uint32Array;

export const MAX_ENTRIES = 61;
const COUNT_AT = MAX_ENTRIES + 1;
const ENTRIES_AT = COUNT_AT + 1;
const ENTRY = { flags: 0, id: 1, offset: 2, size: 3, date: 4, iteration: 5, words: 6 } as const;
export const NODE_SIZE = (ENTRIES_AT + MAX_ENTRIES * ENTRY.words) * Uint32Array.BYTES_PER_ELEMENT;

/** Retail marks a leaf with a first child of zero, and DatReaderWriter with this. */
const UNSET_CHILD = 0xcdcdcdcd;

/** Where a record lies. */
export interface Entry {
  readonly id: number;
  readonly offset: number;
  readonly size: number;
  /** Bit 0 says that the record is compressed; the high half is its format's version. */
  readonly flags: number;
  /** Of the patch that last changed it. A server sends it to a client that lacks that one. */
  readonly iteration: number;
}

export function entryCount(node: DirectoryNode): number {
  return node[COUNT_AT];
}

export function isLeaf(node: DirectoryNode): boolean {
  return node[0] === 0 || node[0] === UNSET_CHILD;
}

/** The offset of the node with the ids below entry `index`, or above the last entry. */
export function childAt(node: DirectoryNode, index: number): number {
  return node[index];
}

export function idAt(node: DirectoryNode, index: number): number {
  return node[ENTRIES_AT + index * ENTRY.words + ENTRY.id];
}

export function entryAt(node: DirectoryNode, index: number): Entry {
  const start = ENTRIES_AT + index * ENTRY.words;
  return {
    id: node[start + ENTRY.id],
    offset: node[start + ENTRY.offset],
    size: node[start + ENTRY.size],
    flags: node[start + ENTRY.flags],
    iteration: node[start + ENTRY.iteration],
  };
}

/** The index of the first entry whose id is at least `id`. */
export function lowerBound(node: DirectoryNode, id: number): number {
  let low = 0;
  let high = entryCount(node);
  while (low < high) {
    const middle = (low + high) >> 1;
    if (idAt(node, middle) < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Entries get no date, so that the same records always make the same file. */
export function makeNode(entries: readonly Entry[], children: readonly number[]): DirectoryNode {
  const node = new Uint32Array(NODE_SIZE / Uint32Array.BYTES_PER_ELEMENT);
  node.set(children);
  node[COUNT_AT] = entries.length;
  entries.forEach((entry, index) => {
    const start = ENTRIES_AT + index * ENTRY.words;
    node[start + ENTRY.flags] = entry.flags;
    node[start + ENTRY.id] = entry.id;
    node[start + ENTRY.offset] = entry.offset;
    node[start + ENTRY.size] = entry.size;
    node[start + ENTRY.iteration] = entry.iteration;
  });
  return node;
}
